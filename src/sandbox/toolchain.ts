import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join } from "node:path";
import { LRUCache } from "lru-cache";
import { orElse } from "../base/or-else.ts";
import { CONVENTIONS, isManifest } from "../languages/conventions.ts";
import { contains } from "../tools/workspace.ts";
import type { Boundary, SandboxFolders } from "./boundary.ts";

// PATH mixes toolchains with a person's own scripts and with other projects. A toolchain is shown whole. Of any other
// folder, commands see single programs at most.

/** Variables that name a whole installation, each with the folder under the home that its tool falls back on. */
const HOMES: Record<string, string> = Object.assign(
  { RUNNER_TOOL_CACHE: "", ASDF_DATA_DIR: ".asdf" },
  ...CONVENTIONS.map(({ homes }) => homes),
);
const TOOLCHAIN_PROGRAMS = new Set(CONVENTIONS.flatMap(({ programs = [] }) => programs));
const INSTALL_FOLDERS = CONVENTIONS.flatMap(({ installFolders = [] }) => installFolders);
const CERTIFICATES = [
  ...["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "SSL_CERT_DIR", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE"],
  ...["PIP_CERT", "GIT_SSL_CAINFO", "CARGO_HTTP_CAINFO"],
];
const SYSTEM = ["/usr", "/bin", "/sbin", "/opt", "/nix/store", "/snap"];
/** What a single program needs from the folder above its `bin`. */
const LIBRARIES = ["lib", "lib64", "libexec"];
/** The same for a toolchain. Tools keep their tokens there too, hence a list. */
const PREFIX_PARTS = [
  ...[...LIBRARIES, "bin", "include", "share", "Cellar", "opt", "pyvenv.cfg", "ssl/cacert.pem"],
  ...["versions", "version", "installs", "plugins", "release", "boot"],
];
/** A JDK, Maven and Groovy do not start without their `conf`. Anyone else's may hold an application's passwords. */
const NEEDS_CONF = ["bin/java", "bin/mvn", "bin/groovy"];
/** These mark what a package or version manager has installed, even where it is a git clone. */
const MANAGED = ["conda-meta", "Cellar", "shims", "go.env", "pyvenv.cfg"];

/** The installed programs that commands may use. Paths are real. */
export interface Toolchain {
  /** Files and folders to show, read-only. */
  paths: string[];
  /** Links on PATH, in folders that are not shown. */
  links: { path: string; target: string }[];
  /** Folders to hide even where they lie inside one that is shown. */
  hidden: string[];
  /** PATH and the variables that locate installations and certificates. */
  env: Record<string, string>;
}

export function findToolchain(
  { env, programs = [] }: Pick<Boundary, "env" | "programs">,
  own: SandboxFolders,
): Toolchain {
  const machine = new Machine(env, own);
  const paths = new Set([...Object.values(machine.variables), ...machine.installed]);
  const links: Toolchain["links"] = [];
  const wholeFolders = new Set<string>();
  const show = (found: string[]) => real(found).forEach((path) => machine.isSafe(path) && paths.add(path));

  function showFolder(folder: string): void {
    if (wholeFolders.has(folder)) return;
    wholeFolders.add(folder);
    const parts = has(dirname(folder), NEEDS_CONF) ? [...PREFIX_PARTS, "conf"] : PREFIX_PARTS;
    show([folder, ...machine.besides(folder, parts)]);
    // Installers often put only a link on PATH.
    for (const { name, target } of linksIn(folder)) showProgram(target, programs.includes(name));
  }

  /** Returns whether it is shown. */
  function showProgram(program: string, isNeeded: boolean): boolean {
    const folder = dirname(program);
    const modules = /^.*?\/node_modules(?=\/)/.exec(program)?.[0];
    if (!machine.isSafe(program)) return false;
    if (modules && (isNeeded || !machine.isInProject(modules))) show([modules]);
    else if (machine.isToolchain(folder) && basename(folder) === "bin") showFolder(folder);
    else if (machine.isToolchain(folder)) show([contains("/opt", dirname(folder)) ? folder : program]);
    else if (isNeeded)
      show([program, ...(programs.includes(basename(program)) ? machine.besides(folder, LIBRARIES) : [])]);
    else return false;
    return true;
  }

  const folders = real(env.PATH?.split(delimiter) ?? []).filter((folder) => !machine.isSecret(folder));
  const toolchains = folders.filter((folder) => machine.isToolchain(folder));
  toolchains.forEach(showFolder);
  const PATH = folders.filter((folder) => {
    if (toolchains.includes(folder)) return true;
    const isInProject = machine.isInProject(folder);
    const isWanted = (name: string) =>
      isInProject
        ? programs.includes(name) && !toolchains.some((other) => existsSync(join(other, name)))
        : programs.includes(name) || TOOLCHAIN_PROGRAMS.has(name) || !machine.isPersonal(folder);
    const shown = programsIn(folder).filter(({ name, target }) => isWanted(name) && showProgram(target, true));
    links.push(...shown.filter(({ path, target }) => path !== target));
    return shown.length > 0;
  });
  const node = realpathSync.native(process.execPath);
  showProgram(node, true);
  return {
    paths: [...paths, node],
    links,
    hidden: machine.hidden,
    env: { ...machine.variables, PATH: PATH.join(delimiter) },
  };
}

/** Classifies real paths on this machine: secret, personal, part of a project, or part of a toolchain. */
class Machine {
  readonly hidden: string[];
  readonly variables: Record<string, string> = {};
  /** Folders of the home that hold only what toolchains have installed. */
  readonly installed: string[];
  /** Nothing in these may be shown. */
  readonly #secret: string[];
  readonly #homes: string[];
  /** What is on PATH in these was put there for this job. */
  readonly #jobs: string[];
  /** Hundreds of links on PATH lead into the same few folders. */
  readonly #inProject = new LRUCache<string, boolean>({ max: 500, memoMethod: (path) => this.#findProject(path) });

  constructor(env: NodeJS.ProcessEnv, { root, home: scratch }: SandboxFolders) {
    const home = env.HOME ?? homedir();
    this.#secret = real([env.GITHUB_WORKSPACE, checkoutAround(process.cwd(), home), "/run"]);
    this.#homes = real([home, homedir()]);
    this.#jobs = env.RUNNER_ENVIRONMENT === "github-hosted" ? ["/"] : real([env.RUNNER_TEMP]);
    // These hold toolchains among private files, so only parts of them may be shown.
    const mixed = real([env.RUNNER_TEMP, tmpdir(), "/tmp", process.cwd(), dirname(root), dirname(scratch)]);
    this.hidden = [...this.#secret, ...this.#homes, ...mixed];
    for (const name of [...Object.keys(HOMES), ...CERTIFICATES]) {
      // A tool would look for its default under $HOME, which is another folder inside.
      const [path] = real([env[name] ?? (HOMES[name] && join(home, HOMES[name]))]);
      if (path && (this.isSafe(path) || (CERTIFICATES.includes(name) && statSync(path).isFile())))
        this.variables[name] = path;
    }
    this.installed = real(INSTALL_FOLDERS.map((folder) => join(home, folder))).filter((path) => this.isSafe(path));
  }

  isSecret = (path: string) => isInside(this.#secret, path);
  isSafe = (path: string) => !this.#holdsPrivate(path) && !this.isSecret(path);
  isPersonal = (path: string) => isInside(this.#homes, path) && !isInside(this.#jobs, path);
  #holdsPrivate = (path: string) => this.hidden.some((folder) => contains(path, folder));

  isToolchain(folder: string): boolean {
    if (!this.isSafe(folder)) return false;
    if (isInside([...Object.values(this.variables), ...this.installed], folder)) return true;
    if (isInside(this.#jobs, folder)) return programsIn(folder).length > 0;
    if (this.isInProject(folder)) return false;
    if (isInside(SYSTEM, folder) && !isInside(this.hidden, folder)) return true;
    const prefix = this.#prefixOf(folder);
    if (!prefix) return false;
    const isOwn = (name: string) => real([join(folder, name)]).some((program) => contains(prefix, program));
    return has(prefix, MANAGED) || (has(prefix, LIBRARIES) && [...TOOLCHAIN_PROGRAMS].some(isOwn));
  }

  /** Whether it lies in a repository or a package, which is then someone's work and not an installation. */
  isInProject(path: string): boolean {
    return this.#inProject.memo(path);
  }

  #findProject(path: string): boolean {
    if (this.#holdsPrivate(path) || dirname(path) === "/" || ["/usr/bin", "/usr/sbin"].includes(path)) return false;
    if (isInside([...Object.values(this.variables), ...this.#jobs], path)) return false;
    const names = namesIn(path);
    const isRoot = names.some((name) => name === ".git" || isManifest(name));
    return (isRoot && !MANAGED.some((name) => names.includes(name))) || this.isInProject(dirname(path));
  }

  /** These parts of the installation that a folder of programs belongs to. */
  besides(folder: string, parts: string[]): string[] {
    if (basename(folder) === ".bin") return [dirname(folder)];
    const prefix = this.#prefixOf(folder);
    if (!prefix || this.installed.includes(folder)) return [];
    return has(prefix, ["go.env"]) ? [prefix] : parts.map((part) => join(prefix, part));
  }

  #prefixOf(folder: string): string | undefined {
    const prefix = dirname(folder);
    // Every application keeps its data in ~/.local, keyrings included.
    const isShared = this.#holdsPrivate(prefix) || basename(prefix) === ".local";
    return ["bin", "sbin", "shims"].includes(basename(folder)) && !isShared ? prefix : undefined;
  }
}

export const isInside = (folders: string[], path: string) => folders.some((folder) => contains(folder, path));
const has = (folder: string, names: string[]) => names.some((name) => existsSync(join(folder, name)));

/** The real paths of those that are absolute and exist. */
function real(paths: (string | undefined)[]): string[] {
  return [
    ...new Set(
      paths.flatMap((path) => (path && isAbsolute(path) && existsSync(path) ? realpathSync.native(path) : [])),
    ),
  ];
}

/** The repository that Castle was started in. One that holds the whole home folder is for dotfiles. */
function checkoutAround(folder: string, home: string): string | undefined {
  if (contains(folder, home) || folder === dirname(folder)) return undefined;
  return existsSync(join(folder, ".git")) ? folder : checkoutAround(dirname(folder), home);
}

/** A shell skips an entry of PATH that it cannot read, too. */
const namesIn = (folder: string): string[] => orElse(() => readdirSync(folder), []);

interface Program {
  name: string;
  path: string;
  /** Its real path. */
  target: string;
}

/** /usr/bin alone has a thousand, and a job opens many sandboxes. */
const listings = new LRUCache<string, Program[], string>({
  max: 500,
  memoMethod: (_key, _old, { context: folder }) =>
    namesIn(folder).flatMap((name) => {
      const path = join(folder, name);
      return real([path]).flatMap((target) => (isProgram(target) ? { name, path, target } : []));
    }),
});

const programsIn = (folder: string) => listings.memo(`${statSync(folder).mtimeMs} ${folder}`, { context: folder });

function isProgram(path: string): boolean {
  const stats = statSync(path);
  return stats.isFile() && (stats.mode & 0o111) !== 0;
}

const linksIn = (folder: string) => programsIn(folder).filter(({ target }) => dirname(target) !== folder);
