import { relative, resolve } from "node:path";
import type { Tool } from "../tools/toolbox.ts";

/** In each folder, the first of these that it has is its guide. */
const GUIDE_NAMES = ["AGENTS.md", "CLAUDE.md"];

const FILE_CHARS = 16_000;

export const isGuide = (path: string): boolean =>
  GUIDE_NAMES.includes(path.split("/").at(-1) ?? "") || path === "DESIGN.md";

/** With its slash, and empty for the root. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

/** One guide for each folder that has any. */
export const guidesAmong = (paths: string[]): string[] =>
  paths.filter((path) => path === GUIDE_NAMES.map((name) => folderOf(path) + name).find((own) => paths.includes(own)));

export function contextFile(path: string, text: string): string {
  const clean = text.replaceAll("\r\n", "\n").trim();
  if (clean === "") return "";
  return `# ${path}\n${clean.slice(0, FILE_CHARS)}${clean.length > FILE_CHARS ? "\n(cut: read the file for the rest)" : ""}`;
}

/** The guides of a repository's subfolders, each handed to a conversation once, when it first touches that folder. */
export class NestedGuides {
  /** By folder, with its slash. */
  readonly #unseen: Map<string, string>;

  /** `said` is the conversation so far, in which some of them may stand already. */
  constructor(guides: Map<string, string>, said: string) {
    this.#unseen = new Map([...guides].filter(([, text]) => !said.includes(text)));
  }

  for(paths: string[]): string {
    const due = [...this.#unseen].filter(([folder]) => paths.some((path) => `${path}/`.startsWith(folder)));
    for (const [folder] of due) this.#unseen.delete(folder);
    return due.map(([, text]) => text).join("\n\n");
  }

  /** The tools, which now queue the guides for the paths that they are called on. */
  watching(tools: Tool[], root: string, queue: string[]): Tool[] {
    return tools.map((tool) => ({
      ...tool,
      call: (args, signal) => {
        const { path } = args as { path?: string };
        if (path) queue.push(this.for([relative(root, resolve(root, path))]));
        return tool.call(args, signal);
      },
    }));
  }
}
