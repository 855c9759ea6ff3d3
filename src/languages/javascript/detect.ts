import { posix } from "node:path";
import picomatch from "picomatch";
import { parseDocument } from "yaml";
import { BUILDS } from "../common/shell.ts";
import { isTable } from "../common/json.ts";
import { dependenciesOf, parsePackage, type Package } from "./package-json.ts";
import { runners } from "./runners.ts";
import { delegates, scriptsBehind } from "./scripts.ts";
import { isWithin, nearest } from "../common/folders.ts";
import type { Listing } from "../common/listing.ts";
import { managerOf, nodeInstaller, type Manager } from "./installer.ts";
import type { Formatter, Found, Project, Script, Scripts } from "../common/project.ts";

interface Member {
  dir: string;
  manifest: Package;
  /** The folder in which it is installed. */
  root: string;
  manager: Manager;
}

/** npm's own `echo "Error: no test specified" && exit 1`, and the like. */
const PLACEHOLDER = /^(\s*(echo\s*("[^"]*"|'[^']*'|[^&;|]*)|exit \d+|true|:)\s*(&&|;|$))*$/;
const CHORE = /^((cd|echo|exit|export|rm|rimraf|mkdir|cp|true)\b|$)/;

export function detectNode(listing: Listing): Found {
  const members = membersIn(listing);
  const scripts: Scripts = new Map(members.map(({ dir, manifest }) => [dir, manifest.scripts ?? {}]));
  const projects = members.map((member) => projectOf(member, members, listing, scripts));
  addTypeChecks(projects, members, listing);
  const installers = members
    .filter(({ dir, root }) => dir === root)
    .map(({ dir, manager }) => {
      const manifests = members.filter(({ root }) => root === dir).map(({ manifest }) => manifest);
      return nodeInstaller(listing, dir, manager, manifests);
    });
  // The setting holds in every folder, and would keep a lock file that is there from being updated.
  const isLockless = installers.length > 0 && installers.every((installer) => installer.isLockless);
  const env = isLockless ? { npm_config_package_lock: "false" } : undefined;
  return { projects, installers, formatters: members.flatMap(formatterOf), scripts, env };
}

function membersIn(listing: Listing): Member[] {
  const all = listing.paths.filter((path) => /(^|\/)package\.json$/.test(path)).map((path) => posix.dirname(path));
  const members = new Map<string, Member>();
  for (const root of listing.foldersWith(/^package\.json$/)) {
    const manifest = parsePackage(listing.text(root, "package.json"));
    // A nested package.json that only sets `type`, or a vendored library's, is no project.
    const isProject = root === "." || manifest?.scripts || listing.has(root, "tsconfig.json");
    if (!manifest || !isProject || members.has(root)) continue;
    const manager = managerOf(listing, root, manifest);
    members.set(root, { dir: root, manifest, root, manager });
    const isMember = workspaceMatcher(listing, root, manifest);
    for (const dir of all.filter((dir) => dir !== root && isWithin(root, dir) && isMember(posix.relative(root, dir)))) {
      const own = parsePackage(listing.text(dir, "package.json"));
      if (own) members.set(dir, { dir, manifest: own, root, manager });
    }
  }
  return [...members.values()];
}

function workspaceMatcher(listing: Listing, dir: string, { workspaces }: Package): (path: string) => boolean {
  const declared: unknown = parseDocument(listing.text(dir, "pnpm-workspace.yaml")).toJS() ?? workspaces;
  const list = isTable(declared) ? declared.packages : declared;
  const globs = (Array.isArray(list) ? list : []).map((glob) => String(glob).replace(/(?<=^!?)\.\/|\/$/g, ""));
  const ignore = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  return picomatch(
    globs.filter((glob) => /^[^!]/.test(glob)),
    { ignore },
  );
}

function projectOf(member: Member, members: Member[], listing: Listing, scripts: Scripts): Project {
  const { dir, manifest, manager } = member;
  const program = manager === "berry" ? "yarn" : manager;
  const children = members.filter((other) => other.root === dir && other !== member);
  const command = (name: string) => {
    const run = name === "test" ? `${program} test` : `${program} run ${name}`;
    if (PLACEHOLDER.test(manifest.scripts?.[name] ?? "")) return undefined;
    // The packages' own scripts can be chosen by what changed, which one that runs them all cannot.
    const behind = scriptsBehind({ dir, run }, scripts).filter((script) => script.dir === dir);
    const onlyDelegates =
      behind.some(({ run }) => delegates(run)) && !behind.some((script) => checksItself(script, scripts));
    return onlyDelegates && children.some((child) => child.manifest.scripts?.[name]) ? undefined : run;
  };
  const needed = new Set(dependenciesOf(manifest));
  const uses = members.filter((other) => other !== member && needed.has(String(other.manifest.name)));
  const build = buildScriptOf(member, members, listing);
  const types = typesScriptOf(manifest);
  return {
    dir,
    language: "js",
    uses: uses.map((other) => other.dir),
    commands: {
      build: build && command(build),
      types: types && command(types),
      lint: command("lint"),
      test: command(PLACEHOLDER.test(manifest.scripts?.test ?? "") ? "test:unit" : "test"),
    },
  };
}

/** Whether a script checks anything that is not left to other packages or other scripts. */
function checksItself({ dir, run }: Script, scripts: Scripts): boolean {
  const links = run.split(/&&|\|\||;|\s&\s|\n/).map((link) => link.trim());
  return links.some((link) => {
    if (delegates(link) || CHORE.test(link)) return false;
    if (runners.some(({ call }) => call.test(link))) return true;
    const isBuild = BUILDS.test(link) && !/lint|test/.test(link);
    return !isBuild && scriptsBehind({ dir, run: link }, scripts).length === 0;
  });
}

/** A script that only calls tsc adds nothing to Castle's own call, which also follows references. */
const typesScriptOf = ({ scripts = {} }: Package) =>
  ["type-check", "typecheck"].find((name) => scripts[name] && !/^tsc\b[^&;]*$/.test(scripts[name]));

/** Tests would otherwise find no build output, or the base's. */
function buildScriptOf({ dir, manifest }: Member, members: Member[], listing: Listing): string | undefined {
  const { scripts = {}, main, exports, name } = manifest;
  const onInstall = ["prepare", "postinstall"].find((hook) => BUILDS.test(scripts[hook] ?? ""));
  const entries = JSON.stringify([main, exports]).match(/(?<=")[^"*]+\.[cm]?js(?=")/g) ?? [];
  const isUsed = members.some((other) => dependenciesOf(other.manifest).includes(String(name)));
  return isUsed && scripts.build && entries.some((entry) => !listing.has(dir, entry)) ? "build" : onInstall;
}

function addTypeChecks(projects: Project[], members: Member[], listing: Listing): void {
  const packages = members.map(({ dir }) => dir);
  const configs = listing.foldersWith(/^tsconfig\.json$/);
  const all = [...new Set([...configs, ...packages.filter((dir) => listing.has(dir, "tsconfig.json"))])];
  const outer = (dir: string) => all.filter((other) => other !== dir && isWithin(other, dir));
  const has = (dir: string, keys: string) =>
    new RegExp(`^[^/\\n]*"(${keys})"\\s*:`, "m").test(listing.text(dir, "tsconfig.json"));
  const chosen = all.filter((dir) => packages.includes(dir) || outer(dir).length === 0);
  for (const dir of chosen) {
    const isOnlyExtended = !has(dir, "include|files|references") && chosen.some((other) => outer(other).includes(dir));
    if (isOnlyExtended && !hasOwnSource(dir, chosen, listing)) continue;
    const owner = members.find((member) => member.dir === nearest(packages, dir));
    // With project references, plain tsc checks none of them.
    const flags = has(dir, "references") ? "--build" : "--noEmit";
    // tsc cannot resolve an import of a .vue file.
    const declaring = members.filter((member) => member === owner || member.dir === owner?.root);
    const compiler = declaring.some(({ manifest }) => dependenciesOf(manifest).includes("vue-tsc")) ? "vue-tsc" : "tsc";
    const types = `${owner?.manager === "berry" ? "yarn run -T" : "npx"} ${compiler} ${flags}`;
    const project = projects.find((found) => found.dir === dir);
    if (project) project.commands.types ??= types;
    else projects.push({ dir, language: "js", uses: [], commands: { types } });
  }
}

const hasOwnSource = (dir: string, configs: string[], listing: Listing) =>
  listing.named(/(?<!\.config|\.workspace|\.d)\.[cm]?tsx?$/).some((path) => nearest(configs, path) === dir);

function formatterOf({ dir, manifest, manager }: Member): Formatter[] {
  const needed = dependenciesOf(manifest);
  const via = manager === "berry" ? "yarn " : "";
  if (manifest.devDependencies?.prettier)
    return [{ dir, files: /./, run: `${via}prettier --write --ignore-unknown "$@"` }];
  if (!needed.includes("@biomejs/biome")) return [];
  return [
    { dir, files: /\.([cm]?[jt]sx?|jsonc?|css)$/, run: `${via}biome format --write --no-errors-on-unmatched "$@"` },
  ];
}
