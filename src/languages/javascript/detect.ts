import { posix } from "node:path";
import picomatch from "picomatch";
import { parseDocument } from "yaml";
import { BUILDS, linksOf } from "../common/shell.ts";
import { callIn } from "../common/call.ts";
import { isTable } from "../common/json.ts";
import { dependenciesOf, parsePackage, type Package } from "./package-json.ts";
import { launchers, runners } from "./runners.ts";
import { delegates, scriptsBehind } from "./scripts.ts";
import { isWithin, nearest } from "../common/folders.ts";
import type { Listing } from "../common/listing.ts";
import { managerOf, nodeInstaller, type Manager } from "./installer.ts";
import { packagingGate } from "../common/project.ts";
import type { ExtraGate, Formatter, Found, Project, Script, Scripts, Step } from "../common/project.ts";
import { checksTypes, tscFlags, tscInScripts, TYPE_CHECKER, typesScriptIn } from "./type-check.ts";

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
/** These rewrite files, never end, or answer by the day and not by the code. */
const NOT_A_CHECK = / --(write|apply|watch)\b|\b(audit|outdated|ncu|npm-check(-updates)?)\b/;
/** Entry points, and the settings of compilers and bundlers. */
const PACKAGING =
  /^(package\.json|\.npmignore|\.babelrc[^/]*|\.swcrc|tsconfig[^/]*\.json|(scripts\/)?(build|bundle|esbuild)\.[cm]?[jt]s|(babel|build|esbuild|rolldown|rollup|rslib|rspack|tsdown|tsup|vite|webpack)(\.[\w-]+)*\.config(\.[\w-]+)+)$/;
const FORMATTERS = [
  {
    name: "@biomejs/biome",
    call: /\bbiome (format|check|ci)\b/,
    files: /\.([cm]?[jt]sx?|jsonc?|css)$/,
    run: "biome format --write --no-errors-on-unmatched",
  },
  { name: "prettier", call: /\bprettier\b/, files: /./, run: "prettier --write --ignore-unknown" },
  { name: "oxfmt", call: /\boxfmt\b/, files: /./, run: "oxfmt --no-error-on-unmatched-pattern" },
];

export function detectNode(listing: Listing): Found {
  const members = membersIn(listing);
  const scripts: Scripts = new Map(members.map(({ dir, manifest }) => [dir, manifest.scripts ?? {}]));
  const projects = members.map((member) => projectOf(member, members, listing, scripts));
  addTypeChecks(projects, members, listing, scripts);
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
  const commands: Project["commands"] = {
    build: build && command(build),
    lint: command("lint"),
    test: command(PLACEHOLDER.test(manifest.scripts?.test ?? "") ? "test:unit" : "test"),
  };
  const covered = () => Object.values(commands).flatMap((run) => (run ? scriptsBehind({ dir, run }, scripts) : []));
  const isCovered = (name: string) => covered().some((script) => script.dir === dir && script.name === name);
  const types = typesScriptIn(dir, scripts);
  const isSecondTsc = /^tsc( --noEmit)?$/.test(manifest.scripts?.[types ?? ""] ?? "") && covered().some(isTypeCheck);
  if (types && !isCovered(types) && !isSecondTsc) commands.types = command(types);

  const extras: ExtraGate[] = [];
  const check = command("check");
  const rest = check && !isCovered("check") && restOfCheck({ dir, run: check }, scripts, covered());
  if (rest) extras.push({ name: "check", kind: "lint", run: rest });
  const packing = command("build");
  if (packing && !isCovered("build")) extras.push(packagingGate(packing, PACKAGING));
  return { dir, language: "js", uses: uses.map((other) => other.dir), commands, extras };
}

const isTypeCheck = ({ run }: Step) => TYPE_CHECKER.test(run);

/** The command for what a `check` script does beyond the other gates, tests and rewriting files aside. */
function restOfCheck({ dir, run }: Step, scripts: Scripts, covered: Script[]): string | undefined {
  const links = linksOf(scripts.get(dir)?.check ?? "");
  const rest = links.filter((link) => {
    const behind = scriptsBehind({ dir, run: link }, scripts);
    const commands = [link, ...behind.map((script) => script.run)];
    if (commands.some((text) => NOT_A_CHECK.test(text) || runners.some(({ call }) => call.test(text)))) return false;
    const isNew = (script: Script) => !covered.some(({ dir, name }) => dir === script.dir && name === script.name);
    return behind.length > 0 ? behind.some(isNew) : !covered.some((script) => script.run === link.trim());
  });
  return rest.length === links.length ? run : rest.join(" && ") || undefined;
}

/** Whether a script checks anything that is not left to other packages or other scripts. */
function checksItself({ dir, run }: Script, scripts: Scripts): boolean {
  const links = run.split(/&&|\|\||;|\s&\s|\n/).map((link) => link.trim());
  return links.some((link) => {
    if (delegates(link) || CHORE.test(link)) return false;
    if (callIn(link, [{ runners, launchers }])) return true;
    const isBuild = BUILDS.test(link) && !/lint|test/.test(link);
    return !isBuild && scriptsBehind({ dir, run: link }, scripts).length === 0;
  });
}

/** Tests would otherwise find no build output, or the base's. */
function buildScriptOf({ dir, manifest }: Member, members: Member[], listing: Listing): string | undefined {
  const { scripts = {}, main, exports, name } = manifest;
  const onInstall = ["prepare", "postinstall"].find((hook) => BUILDS.test(scripts[hook] ?? ""));
  const entries = JSON.stringify([main, exports]).match(/(?<=")[^"*]+\.[cm]?js(?=")/g) ?? [];
  const isUsed = members.some((other) => dependenciesOf(other.manifest).includes(String(name)));
  return isUsed && scripts.build && entries.some((entry) => !listing.has(dir, entry)) ? "build" : onInstall;
}

/** Where no gate checks types yet: tsc as some script calls it, or else as tsconfig.json lays it out. */
function addTypeChecks(projects: Project[], members: Member[], listing: Listing, scripts: Scripts): void {
  const packages = members.map(({ dir }) => dir);
  const flags = tscFlags(listing, packages);
  const isChecked = ({ dir, commands, extras = [] }: Project) =>
    Boolean(commands.types) ||
    [...Object.values(commands), ...extras.flatMap(({ run, onlyFor }) => (onlyFor ? [] : run))].some(
      (run) => run && checksTypes(run, dir, scripts),
    );
  const checked = projects.filter(isChecked).map(({ dir }) => dir);
  for (const dir of new Set([...packages, ...flags.keys()])) {
    const owner = members.find((member) => member.dir === nearest(packages, dir));
    if (checked.some((other) => other === owner?.dir || other === owner?.root)) continue;
    const declaring = members.filter((member) => member === owner || member.dir === owner?.root);
    // tsc cannot resolve an import of a .vue file.
    const compiler = declaring.some(({ manifest }) => dependenciesOf(manifest).includes("vue-tsc")) ? "vue-tsc" : "tsc";
    const call = tscInScripts(listing, dir, scripts) ?? (flags.has(dir) && `${compiler} ${flags.get(dir)}`);
    if (!call) continue;
    const gate: ExtraGate = {
      name: "tsc",
      kind: "types",
      run: `${owner?.manager === "berry" ? "yarn run -T" : "npx"} ${call}`,
    };
    const project = projects.find((found) => found.dir === dir);
    if (project) project.extras?.push(gate);
    else projects.push({ dir, language: "js", uses: [], commands: {}, extras: [gate] });
  }
}

/** The later of two formatters gets the files that both take. One that a script calls is the one in use. */
function formatterOf({ dir, manifest, manager }: Member): Formatter[] {
  const scripts = Object.values(manifest.scripts ?? {}).join("\n");
  // Among a package's dependencies proper, it is a library that the product calls.
  const declared = FORMATTERS.filter(({ name }) => manifest.devDependencies?.[name]);
  const called = declared.filter(({ call }) => call.test(scripts));
  return (called.length > 0 ? called : declared).map(({ files, run }) => ({
    dir,
    files,
    run: `${manager === "berry" ? "yarn " : ""}${run} "$@"`,
  }));
}
