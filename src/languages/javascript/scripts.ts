import picomatch from "picomatch";
import { parsePackage } from "./package-json.ts";
import type { Script, Scripts, Step } from "../common/project.ts";
import { linksOf, wordsOf } from "../common/shell.ts";

const RUNS_SCRIPTS = /\b(npm|pnpm|yarn|bun|run-[sp]|npm-run-all2?|concurrently|turbo|lerna|nx)\b|\bnode --run\b/;
const IN_OTHER_PACKAGES =
  /\b(?:npm|pnpm|yarn)\b.* (-r|--recursive|-ws?|--workspaces?|workspaces?|--filter|-F|--prefix|-C|--cwd)(?=[ =]|$)|\b(turbo|lerna|nx) |\bcd \S+ && (npm|pnpm|yarn) /;
/** What a package manager runs of its own accord during an install. */
const LIFECYCLE = ["install", "prepare", "prepublish", "dependencies", "pnpm:devPreinstall"];

export const delegates = (script: string) => IN_OTHER_PACKAGES.test(script);

const withHooks = (name: string) => [`pre${name}`, name, `post${name}`];

/** The scripts that a command runs, directly or through others. */
export function scriptsBehind(step: Step, scripts: Scripts, found: Script[] = []): Script[] {
  const words = linksOf(step.run)
    .filter((link) => RUNS_SCRIPTS.test(link))
    .flatMap(wordsOf)
    .map((word) => word.replace(/^(npm|pnpm|yarn):|;$/g, "").replace(/^t$/, "test"))
    .flatMap((word) => word.split(" "))
    .filter((word) => /^\w/.test(word));
  if (words.length === 0) return found;
  const isNamed = picomatch(words);
  for (const dir of delegates(step.run) ? scripts.keys() : [step.dir]) {
    const own = scripts.get(dir) ?? {};
    const names = Object.keys(own).filter((name) => isNamed(name));
    for (const name of names.flatMap(withHooks)) {
      const run = own[name];
      if (run === undefined || found.some((script) => script.dir === dir && script.name === name)) continue;
      found.push({ dir, name, run });
      scriptsBehind({ dir, run }, scripts, found);
    }
  }
  return found;
}

/**
 * A package.json in which the scripts that gates and installs run are the base's, and have gained no hooks.
 */
export function withBaseScripts(text: string, base: Record<string, string>, used: string[]): string {
  const manifest = parsePackage(text);
  if (!manifest) return text;
  const scripts = { ...manifest.scripts };
  for (const name of [...used, ...LIFECYCLE].flatMap(withHooks)) {
    const original = base[name];
    if (original === undefined) delete scripts[name];
    else scripts[name] = original;
  }
  if (JSON.stringify(scripts) === JSON.stringify(manifest.scripts ?? {})) return text;
  // The layout is kept, since a linter may check this file too.
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0];
  return JSON.stringify({ ...manifest, scripts }, null, indent) + (text.endsWith("\n") ? "\n" : "");
}
