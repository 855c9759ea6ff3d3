import { relative, resolve } from "node:path";
import picomatch from "picomatch";
import { withPlainParentheses } from "../base/glob.ts";
import type { Tool } from "../tools/toolbox.ts";
import { readPage } from "./front-matter.ts";
import type { DueLessons } from "./lessons.ts";

/** In each folder, the first of these that it has is its guide. */
const GUIDE_NAMES = ["AGENTS.md", "CLAUDE.md"];
const DESIGN = /^design\.md$/i;
const COPILOT = /^\.github\/copilot-instructions\.md$/i;
const PATH_INSTRUCTIONS = /^\.github\/instructions\/(?:.*\/)?([^/]+)\.instructions\.md$/i;
const FILE_CHARS = 16_000;
/** Guides survive compaction, so many of them could fill the context window for good. */
const CONVERSATION_CHARS = 96_000;

/** Where agents keep skills. Of two skills with one name, the one in the earlier folder counts. */
export const SKILL_FOLDERS = [".github/skills/", ".claude/skills/", ".agents/skills/"];

export const isSkill = (path: string): boolean =>
  SKILL_FOLDERS.some((folder) => path.startsWith(folder)) && /\/skills\/.+\/skill\.md$/i.test(path);

/** Below the root the letter case must match, since a page such as `docs/agents.md` is about something else. */
const isNamed = (path: string, name: string) =>
  path.includes("/") ? path.endsWith(`/${name}`) : path.toLowerCase() === name.toLowerCase();

/** Whether roles take this file as the team's instructions. */
export const isGuide = (path: string): boolean =>
  GUIDE_NAMES.some((name) => isNamed(path, name)) ||
  DESIGN.test(path) ||
  COPILOT.test(path) ||
  PATH_INSTRUCTIONS.test(path) ||
  isSkill(path);

/** With its slash, and empty for the root. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

/** One guide for each folder that has any. */
function guidesAmong(paths: string[]): string[] {
  const ranked = GUIDE_NAMES.flatMap((name) => paths.filter((path) => isNamed(path, name)));
  return paths.filter((path) => path === ranked.find((first) => folderOf(first) === folderOf(path)));
}

/** The guides to a whole repository. */
export const rootGuidesAmong = (paths: string[]): string[] => [
  ...guidesAmong(paths).filter((path) => folderOf(path) === ""),
  ...paths.filter((path) => COPILOT.test(path)),
  ...paths.filter((path) => DESIGN.test(path)),
];

export function contextFile(path: string, text: string): string {
  const clean = text.replaceAll("\r\n", "\n").trim();
  if (clean === "") return "";
  return `# ${path}\n${clean.slice(0, FILE_CHARS)}${clean.length > FILE_CHARS ? "\n(cut: read the file for the rest)" : ""}`;
}

/** Instructions for some of the paths. */
export interface Guide {
  text: string;
  /** The empty path stands for the work as a whole. */
  covers(path: string): boolean;
  /** Copilot's `excludeAgent` keeps a file from those who review, or from all others. */
  isFor?(role: { isReviewing: boolean }): boolean;
}

/** The guides among a repository's files. `prefix` is its folder in the work tree, with a slash. */
export function guidesIn(texts: Map<string, string>, prefix = ""): Guide[] {
  const paths = [...texts.keys()].filter((path) => texts.get(path)?.trim());
  const ofFolder = (path: string): Guide => ({
    text: contextFile(prefix + path, texts.get(path) ?? ""),
    covers: (used) => `${used}/`.startsWith(prefix + (COPILOT.test(path) ? "" : folderOf(path))),
  });
  const ofPaths = (path: string): Guide[] => {
    const { field, body } = readPage(texts.get(path) ?? "");
    const { patterns, ignore } = patternsIn(field("applyTo"));
    if (patterns.length === 0 || body === "") return [];
    const isForAll = ignore.length === 0 && patterns.some((pattern) => /^[*/]+$/.test(pattern));
    const matches = picomatch(patterns, { dot: true, nocase: true, ignore });
    const excluded = field("excludeAgent");
    return [
      {
        text: contextFile(`${prefix}${path}, for ${field("applyTo")}`, body),
        covers: (used) => used.startsWith(prefix) && (isForAll || matches(used.slice(prefix.length))),
        isFor: ({ isReviewing }) => !(isReviewing ? /review/i : /agent/i).test(excluded),
      },
    ];
  };
  return [
    ...[...guidesAmong(paths), ...paths.filter((path) => COPILOT.test(path))].map(ofFolder),
    ...paths.filter((path) => PATH_INSTRUCTIONS.test(path)).flatMap(ofPaths),
  ];
}

/** The name of a file of path instructions that names no paths. Copilot picks such a one by its description. */
export const unboundInstructions = (path: string, text: string): string | undefined =>
  PATH_INSTRUCTIONS.test(path) && !readPage(text).field("applyTo") ? PATH_INSTRUCTIONS.exec(path)?.[1] : undefined;

/** Commas or semicolons separate the patterns, except between braces. One that opens with ! takes paths away. */
function patternsIn(applyTo: string): { patterns: string[]; ignore: string[] } {
  const typed = (applyTo.match(/(?:\{[^{}]*\}|[^,;])+/g) ?? [])
    .map((pattern) => pattern.replace(/["']/g, "").replace(/,\s+/g, ",").trim())
    .filter(Boolean);
  const isNegated = (pattern: string) => /^!(?!\()/.test(pattern);
  const ignore = typed.filter(isNegated).flatMap((pattern) => globsOf(pattern.slice(1)));
  const patterns = typed.filter((pattern) => !isNegated(pattern)).flatMap(globsOf);
  return { patterns: patterns.length === 0 && ignore.length > 0 ? ["**"] : patterns, ignore };
}

/** As in .gitignore, a pattern with no slash matches at any depth, and a folder stands for all that is in it. */
function globsOf(typed: string): string[] {
  const slashed = typed.replace(/\\+(?![()[\]\\])/g, "/").replace(/\*\*(?=[^*/])/g, "**/*");
  const placed = slashed.includes("/") ? slashed.replace(/^\.?\//, "") : `**/${slashed}`;
  const glob = withPlainParentheses(placed.replace(/(?<=^|\/)$/, "**"));
  return glob.endsWith("*") ? [glob] : [glob, `${glob}/**`];
}

/** The guides and lessons that a conversation has yet to see. Each is handed over once, when it first touches a path that it covers. */
export class NestedGuides {
  #unseen: Guide[];
  readonly #lessons: DueLessons | undefined;
  #room: number;

  /** `said` is the conversation so far, in which some of them may stand already. */
  constructor(guides: Guide[], said: string, lessons?: DueLessons) {
    this.#lessons = lessons;
    this.#unseen = guides.filter(({ text }) => !said.includes(text));
    this.#room = guides.reduce(
      (room, guide) => room - (this.#unseen.includes(guide) ? 0 : guide.text.length),
      CONVERSATION_CHARS,
    );
  }

  for(paths: string[]): string {
    const due = this.#unseen.filter((guide) => ["", ...paths].some((path) => guide.covers(path)));
    this.#unseen = this.#unseen.filter((guide) => !due.includes(guide));
    return [...due.map(({ text }) => this.#fitted(text)), this.#lessons?.for(paths)].filter(Boolean).join("\n\n");
  }

  #fitted(text: string): string {
    if (text.length > this.#room) return `${text.split("\n")[0]}\n(not shown: read the file if it bears on your work)`;
    this.#room -= text.length;
    return text;
  }

  /** The tools, which now queue the guides for the paths that they are called on. */
  watching(tools: Tool[], root: string, queue: string[]): Tool[] {
    return tools.map((tool) => ({
      ...tool,
      call: (args, signal) => {
        const { path } = args as { path?: unknown };
        if (typeof path === "string") queue.push(this.for([relative(root, resolve(root, path))]));
        return tool.call(args, signal);
      },
    }));
  }
}
