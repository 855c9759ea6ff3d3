import { posix } from "node:path";
import type { Listing } from "./listing.ts";

/** An action is named by its commit, since it runs in the job that holds the keys. */
export type WorkflowStep = { uses: string; with: Record<string, string | boolean> } | { run: string };

/** What a language needs on the runner. */
export interface Toolchain {
  name: string;
  steps: WorkflowStep[];
  /** The files that the steps read a version from. */
  reads: string[];
  /** How the language's setup action names the cache that the repository's CI saves. Paths start at the home folder. */
  caches: { key: string; paths: string[] }[];
}

export interface Survey {
  listing: Listing;
  /** The text of `.tool-versions`. */
  toolVersions: string;
  /** Every set-up and gate command, a line each. */
  commands: string;
}

/** A path goes into the workflow, where GitHub would evaluate an expression in it. */
const PLAIN_PATH = /^[\w./-]+$/;

/** The first of these files, at the root if it is there. */
export function fileNamed({ listing }: Survey, ...names: string[]): string | undefined {
  const inFolders = (name: string) =>
    listing.foldersWith(new RegExp(`^${name.replaceAll(".", "\\.")}$`)).map((dir) => posix.join(dir, name));
  return names.find((name) => listing.has(".", name)) ?? names.flatMap(inFolders).find((path) => PLAIN_PATH.test(path));
}

export const asdfFile = ({ toolVersions }: Survey, tool: RegExp) =>
  tool.test(toolVersions) ? ".tool-versions" : undefined;

export const highest = (versions: string[]) =>
  versions.toSorted((a, b) => a.localeCompare(b, "en", { numeric: true })).at(-1);

export const manifests = ({ listing }: Survey, name: RegExp) =>
  listing.named(name).map((path) => listing.text(".", path));
