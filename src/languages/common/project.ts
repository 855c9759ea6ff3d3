/** A shell command. `dir` is relative to the repository's root, which is `.`. */
export interface Step {
  run: string;
  dir: string;
}

export type GateKind = "build" | "types" | "lint" | "test";

/** The base's package scripts, by folder and name. */
export type Scripts = Map<string, Record<string, string>>;

export interface Script extends Step {
  name: string;
}

/** Something that must be there after set-up for a command to start. */
export interface Requirement {
  /** Its name in a message. */
  what: string;
  /** A shell command that passes if it is there. */
  test: string;
  /** A sentence, without its full stop, that says how to supply it. */
  remedy?: string;
}

/** A dependency manifest or lock file that the change touches. A side on which it does not exist is empty. */
export interface Edit {
  path: string;
  before: string;
  after: string;
}

/** One package manager in one folder. */
export interface Installer {
  dir: string;
  /** Installs the package manager itself into `~/.local/bin`, unless the machine has a version that does. */
  provide?: string;
  /** Installs exactly what the lock file says. */
  install: string;
  /** Installs what the manifests say, from the cache if it can, whatever state the lock file is in. */
  update: string;
  /** The base has nothing to install, though a change might. */
  isIdle?: boolean;
  /** The project keeps no lock file, and the package manager would write one. */
  isLockless?: boolean;
  /** A folder of build output that the tool itself keeps up to date. */
  cache?: string;
  manifests: RegExp;
  /** Whether an edit changes what is installed. Default: every edit does. */
  matters?(edit: Edit): boolean;
  /** Installs what the edits add that `install` and `update` would miss. */
  extra?(edits: Edit[]): string | undefined;
  /**
   * Downloads what the edits add, in a tree that is the base plus `files`. This runs with secrets, so it may take
   * nothing from the change but packages' names and versions, and may run none of their scripts.
   */
  fetch(edits: Edit[]): { run: string; files?: Record<string, string> };
}

export interface Formatter {
  dir: string;
  files: RegExp;
  /** A command that finds the files in `"$@"`. */
  run: string;
  /** The config names it, so the project is known to use it. */
  isConfigured?: boolean;
}

/** A check that the project may not run itself, or not in this form. It counts only if the base passes it. */
export interface ExtraGate {
  name: string;
  kind: GateKind;
  run: string;
  /** It runs only when such a file changes. Tried on paths from the project's folder. */
  onlyFor?: RegExp;
}

/** No test needs this build, so it is not of the kind `build`, which runs before the tests wherever they run. */
export const packagingGate = (run: string, onlyFor: RegExp): ExtraGate => ({
  name: "build:package",
  kind: "lint",
  run,
  onlyFor,
});

/** A package, crate or module. */
export interface Project {
  dir: string;
  language: string;
  /** The folders of the repository's projects that it depends on. */
  uses: string[];
  commands: Partial<Record<GateKind, string>>;
  /** The commands that are Castle's guess. Each counts only if the base passes it. */
  guessed?: GateKind[];
  extras?: ExtraGate[];
}

/** What one language's detection finds. */
export interface Found {
  projects: Project[];
  installers: Installer[];
  formatters: Formatter[];
  scripts?: Scripts;
  /** For the agent's own commands. */
  env?: Record<string, string>;
}

/** The entries that `list` finds after the edits and not before. */
export const addedBy = (edits: Edit[], list: (text: string, path: string) => string[]): string[] => [
  ...new Set(
    edits.flatMap(({ path, before, after }) => {
      const old = new Set(list(before, path));
      return list(after, path).filter((entry) => !old.has(entry));
    }),
  ),
];

/** One script that tries every command, whatever fails. */
export const eachOf = (commands: string[]) => commands.join("\n") || "true";
