import type { Script, Scripts, Step } from "./project.ts";
import type { Preparation } from "./runner.ts";

/** A package script, and what to run in its place. */
export interface Replacement extends Script {
  instead: string;
}

/** For a language whose manifests hold named commands, which its package managers run. */
export interface PackageScripts {
  /** The name of the file that holds a package's scripts. */
  manifest: string;
  /** The scripts that a command runs, directly or through others. */
  behind: (step: Step, scripts: Scripts) => Script[];
  /** The manifest's text, with the base's version of the `used` scripts and of those that an install runs. */
  withBase: (text: string, base: Record<string, string>, used: string[]) => string;
  /** Has package managers run other text for these scripts while `commands` run. */
  replace: (replacements: Replacement[], commands: string[], root: string) => Preparation | undefined;
  /** A command whose scripts can start programs that are in no folder on PATH. */
  findsOwnPrograms?: RegExp;
}
