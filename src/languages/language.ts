import type { Report } from "./common/case.ts";
import type { CheckSettings } from "./common/check-settings.ts";
import type { Conventions } from "./common/conventions.ts";
import type { DevServer } from "./common/dev-server.ts";
import type { LanguageServers } from "./common/language-server.ts";
import type { Listing } from "./common/listing.ts";
import type { Mirrors, UserSettings } from "./common/mirrors.ts";
import type { Noise } from "./common/noise.ts";
import type { PackageScripts } from "./common/package-scripts.ts";
import type { Found, Requirement } from "./common/project.ts";
import type { Preparation, Runner } from "./common/runner.ts";
import type { Syntax } from "./common/syntax.ts";
import type { Survey, Toolchain } from "./common/toolchain.ts";
import type { TestVariants } from "./common/variants.ts";

export interface Language extends Conventions {
  /** Its projects, with their gates, installers and formatters. `setup` is the config's. */
  detect: (listing: Listing, setup: string | false | undefined) => Found;
  runners: Runner[];
  /** Its runners that are programs of their own. A wrapper script may start any of them. */
  runnerPrograms?: string[];
  testVariants?: TestVariants;
  syntax: Syntax;
  checkSettings: CheckSettings[];
  /** Programs that start the one named in their arguments, each with the words that may come between. */
  launchers?: Record<string, string[]>;
  packageScripts?: PackageScripts;
  /** Programs that run a project's named tasks, as in `<program> test`. */
  taskRunners?: string[];
  /** In a command: a linter or type checker, which makes nothing that tests need. */
  checkers?: RegExp;
  /** In a command: a program that only checks types. */
  typeChecker?: RegExp;
  /** In a checker's output: an error after which it looks no further, so that its findings cannot be compared. */
  stopsChecker?: RegExp;
  /** A glob for the names of compiled files that its runtime may take for current after their source was edited. */
  compiledFiles?: string;
  /** What a command needs beyond its first program, given its words. It is checked before any model call. */
  requirement?: (words: string[]) => Requirement | undefined;
  /** A command with what keeps its output readable, whether or not it calls a runner. */
  rewrite?: (command: string) => string;
  /**
   * Reaches runners by other means than their arguments. `called` are those that the command is seen to call. If there
   * is none, a script of the project's may start any.
   */
  prepare?: (called: Runner[]) => Preparation | undefined;
  /** The tests in a command's output. TAP is read for every language. */
  readOutput?: (output: string) => Report;
  /** The tests in a file that a runner wrote, or none if it is not this language's. JUnit is read for every language. */
  readReport?: (text: string) => Report;
  /** Code could not be imported. It means the same from inside a test that has started. */
  importError?: RegExp;
  /** Code could not be compiled. */
  compileError?: RegExp;
  noise?: Noise;
  languageServers?: LanguageServers;
  /** Adds the registry mirrors that the user's own settings name. */
  mirrors?: (user: UserSettings, found: Mirrors) => void;
  /** The server of a web project, which `castle init` proposes as the `preview`. */
  devServer?: (listing: Listing) => DevServer | undefined;
  /** The workflow steps that install it, if the repository needs it. */
  toolchain?: (survey: Survey) => Toolchain | undefined;
}
