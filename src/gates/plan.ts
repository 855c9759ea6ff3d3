import type { Config } from "../config/schema.ts";
import type { Formatter, GateKind, Installer, Script, Scripts, Step } from "../languages/common/project.ts";

export { isWithin } from "../languages/common/folders.ts";
export type { Edit, Formatter, Installer, Step } from "../languages/common/project.ts";

export interface Gate extends Step {
  name: string;
  /** Tests may need what a build makes, so a build runs before them wherever they run. */
  kind: GateKind;
  /** The command for the baseline, where the base cannot take all of `run`. */
  runOnBase?: string;
  timeoutSeconds: number;
  /** Whether it runs a test runner that reports each test. */
  isPerTest: boolean;
  /** Whether each test file gets a process or module registry of its own, so that none can affect another. */
  isolatesFiles: boolean;
  /** The package scripts that it runs. */
  scripts: Script[];
  /** Set once Castle's additions have been seen to make it fail. */
  isAsWritten?: boolean;
  /** Whether a change to this file calls for the gate. Without it, every change does. */
  scope?: (path: string) => boolean;
  /** Castle chose it, not the project, so it is dropped if the base does not pass it. */
  isOptional?: boolean;
  /** Few changes call for it, so it is measured on the base only when one does. */
  isOnDemand?: boolean;
}

/** A repository in the tree, with the config of its default branch. */
export interface Part {
  dir: string;
  config: Config;
}

/** The submodules in a tree, parents first. Castle only reads the `foreign` ones, and runs nothing of theirs. */
export interface Layout {
  foreign: string[];
  submodules: Part[];
}

/** All that Castle runs in a repository, as the base defines it. */
export interface Plan {
  setup: Step[];
  installers: Installer[];
  /** In the order in which they run. */
  gates: Gate[];
  /** The folders of its packages. */
  projects: string[];
  formatters: Formatter[];
  scripts: Scripts;
  /** For the agent's own commands. */
  env: Record<string, string>;
}

export const isTest = ({ kind }: Gate) => kind === "test";
export const isBuild = ({ kind }: Gate) => kind === "build";

export const covers = ({ scope }: Gate, path: string) => scope?.(path) ?? true;

export const describeStep = ({ run, dir }: Step) => (dir === "." ? `\`${run}\`` : `\`${run}\` in \`${dir}\``);
