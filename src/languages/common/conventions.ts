/**
 * The part of a language that is plain data, and so costs nothing to load. Patterns are tried on whole paths from the
 * repository's root.
 */
export interface Conventions {
  /** The name of its folder. */
  name: string;
  /** Its code. */
  sources: RegExp;
  /** Code that no test would run, such as settings and declarations. */
  notRun?: RegExp;
  /** Tests and their helpers, beyond the folders that all languages use. */
  testPaths?: RegExp;
  /** Files that hold tests which a runner finds. */
  collected: RegExp;
  /** The same, where only its name tells a helper from a test, as in `test/cart.js` and `test/utils.js`. */
  collectedUnlessHelper?: RegExp;
  /** Whether tests may live in the source files. */
  hasInlineTests?: boolean;
  /** Files that say what to install and run. Detection is given their text. */
  manifests: RegExp;
  /** By file name, the command that makes a lock file again from its manifest and runs no package's code. */
  lockFiles?: Record<string, string>;
  /** Files that decide where packages come from, or what a package manager's command does. */
  managerSettings?: RegExp;
  /** The hosts of its public registries. */
  registries: string[];
  /** Under the home folder, where package managers keep what they downloaded, and no settings or tokens. */
  stores: string[];
  /** Under the home folder, what the base's runs may leave for later ones. */
  caches?: string[];
  /** Under a project's folder, where its own programs are installed. */
  programFolders?: string[];
  /** The names of folders inside a project that hold installed packages. */
  packageFolders?: string[];
  /** Its toolchain's programs. The sandbox shows an installation on PATH that has one. */
  programs?: string[];
  /** Variables that name an installation, each with its default under the home folder, or "" for none. */
  homes?: Record<string, string>;
  /** Under the home folder, where its tools install programs and nothing private. */
  installFolders?: string[];
}
