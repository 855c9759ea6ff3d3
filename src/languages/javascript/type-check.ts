import { isWithin, nearest } from "../common/folders.ts";
import type { Listing } from "../common/listing.ts";
import type { Requirement, Scripts } from "../common/project.ts";
import { linksOf } from "../common/shell.ts";
import { scriptsBehind } from "./scripts.ts";

export const TYPE_CHECKER = /(?<![\w:.-])((vue-)?tsc|tsgo|svelte-check|astro check)(?![\w:.-])/;

const TYPES_SCRIPT = /^(type-?checks?|check-types|types|tsc|(check|test|lint)[:-](types?|ts|tsc|type-?check))$/;
const TSC_CALL = /^(npx )?(vue-)?tsc\b[^|;&>]*$/;
const NOT_A_CHECK = / (-w|--watch|--clean|--init|--version|--noCheck)\b/;

/** tsc checks no types after an error in its settings, or in a file's syntax. */
export const STOPS_TSC =
  /^error TS\d+|^\S*tsconfig[\w.-]*\.json\(\d+,\d+\): error|: error TS1(?:00[2-5]|109|128|136|16[01]|434):/m;

export function requirement([first = "", second = ""]: string[]): Requirement | undefined {
  const compiler = first === "npx" ? second : first;
  if (!/^(vue-)?tsc$/.test(compiler)) return undefined;
  const remedy = `Add \`${compiler === "tsc" ? "typescript" : compiler}\` to the project's devDependencies`;
  return { what: `\`${compiler}\``, test: `command -v ${compiler}`, remedy };
}

/** Whether a command checks types, itself or through scripts. */
export const checksTypes = (run: string, dir: string, scripts: Scripts) =>
  [{ run }, ...scriptsBehind({ run, dir }, scripts)].some((step) => TYPE_CHECKER.test(step.run));

/** The package's script for checking types. */
export function typesScriptIn(dir: string, scripts: Scripts): string | undefined {
  const own = scripts.get(dir) ?? {};
  const isOne = (name: string) => /type-?check/.test(name) || checksTypes(own[name] ?? "", dir, scripts);
  const named = Object.keys(own).filter((name) => TYPES_SCRIPT.test(name) && !NOT_A_CHECK.test(own[name] ?? ""));
  return named.find(isOne) ?? (TSC_CALL.test(own.check ?? "") ? "check" : undefined);
}

/** The call of tsc that some other script makes, such as `build`, without its output. */
export function tscInScripts(listing: Listing, dir: string, scripts: Scripts): string | undefined {
  const { build = "", ...others } = scripts.get(dir) ?? {};
  const call = [build, ...Object.values(others)]
    .flatMap(linksOf)
    .map((link) => link.trim())
    .find((link) => TSC_CALL.test(link) && !NOT_A_CHECK.test(link))
    ?.replace(/^npx /, "");
  if (!call || / (-b|--build|--noEmit)\b/.test(call)) return call;
  const isForDeclarations = /emitDeclarationOnly/.test(call + listing.text(dir, "tsconfig.json"));
  return `${call} --noEmit${isForDeclarations ? " --emitDeclarationOnly false" : ""}`;
}

/** For each tsconfig.json that has TypeScript of its own, the flags that check it. */
export function tscFlags(listing: Listing, packages: string[]): Map<string, string> {
  const configs = listing.foldersWith(/^tsconfig\.json$/);
  const all = [...new Set([...configs, ...packages.filter((dir) => listing.has(dir, "tsconfig.json"))])];
  const outer = (dir: string) => all.filter((other) => other !== dir && isWithin(other, dir));
  const chosen = all.filter((dir) => packages.includes(dir) || outer(dir).length === 0);
  const sources = listing.named(/(?<!\.config|\.workspace|\.d)\.([cm]?tsx?|vue)$/);
  const owners = new Set(sources.map((path) => nearest(chosen, path)));
  // With project references, plain tsc checks none of them.
  const hasReferences = (dir: string) => /^[^/\n]*"references"\s*:/m.test(listing.text(dir, "tsconfig.json"));
  return new Map(
    chosen.filter((dir) => owners.has(dir)).map((dir) => [dir, hasReferences(dir) ? "--build" : "--noEmit"]),
  );
}
