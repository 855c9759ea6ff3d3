import { join } from "node:path";
import type { KeptSetUps } from "../gates/kept.ts";
import type { Background, Tool } from "../tools/toolbox.ts";

/** A work tree as a role and its subagents have it. */
export interface ToolWorkspace {
  root: string;
  /** All the tools that work here, for one conversation. */
  openSession(): { tools: Tool[]; background?: Background; close?(): Promise<void> };
  /** Only where files can change: the gates' commands, and the tree as it stands. */
  writing?: { gates: string[]; snapshot(): Promise<string> };
}

/** The machine that a job runs on, as far as commands and work trees need it. */
export interface Machine {
  /** The job's own folder, removed at its end. */
  dir: string;
  /** Only where one process runs several jobs. */
  kept?: KeptSetUps;
  /** The dist folder. */
  bundle: string;
  env: NodeJS.ProcessEnv;
  sandbox: "on" | "off";
  /** Variables that only set-up gets. */
  setupEnv: Record<string, string>;
  astGrep(): Promise<string | undefined>;
}

/** Where the files of loaded skills lie. The developer's commands can read them there. */
export const skillsFolder = ({ dir }: Machine): string => join(dir, "skills");
