import { dirname, relative } from "node:path";
import { runAstGrep, scopeOf, type Range } from "./ast-grep/run.ts";
import { clip } from "./lines.ts";
import { Relevance } from "./relevance.ts";
import type { Arguments } from "./toolbox.ts";
import type { Workspace } from "./workspace.ts";

/** About 2,000 tokens. */
const BUDGET_CHARS = 7000;
/** What each file gets when there are too many to share the budget evenly. */
const FILE_CHARS = 500;
const SIGNATURE_CHARS = 110;
const MAX_FOLDERS = 15;

interface Item {
  name: string;
  signature: string;
  range: Range;
  isExported?: boolean;
  isPublic?: boolean;
  symbolType: string;
  members?: Item[];
}

interface Entry {
  name: string;
  text: string;
  /** What decides between entries that are equally relevant. */
  rank: number;
  isField: boolean;
  parent?: Entry;
}

interface Outline {
  path: string;
  names: string[];
  entries: Entry[];
}

export async function map(workspace: Workspace, { path }: Arguments<"map">, signal?: AbortSignal): Promise<string> {
  const scope = await scopeOf(workspace, path);
  const files: Outline[] = [];
  const add = (row: { path: string; items: Item[] }) => {
    const entries = row.items.flatMap((item) => entriesOf(item));
    const names = entries.map(({ name }) => name);
    if (entries.length > 0) files.push({ path: relative(workspace.root, row.path), names, entries });
  };
  await runAstGrep(workspace, ["outline", "--items=structure", "--view=expanded", ...scope.args], add, { signal });
  if (files.length === 0) return "Nothing to outline there. Use find and read.";

  const relevance = new Relevance(workspace.issueText ?? "", files);
  const ranked = files
    .map((file) => ({ ...file, score: relevance.ofFile(file) }))
    .sort((a, b) => b.score - a.score || (a.path < b.path ? -1 : 1));
  const share = Math.max((BUDGET_CHARS * 0.9) / files.length, FILE_CHARS);
  const shown: string[] = [];
  let room = BUDGET_CHARS;
  for (const file of ranked) {
    const text = render(file, relevance, share, scope.isFile);
    room -= text.length + 1;
    if (room < 0 && shown.length > 0) break;
    shown.push(text);
  }
  return [...shown, ...summarise(ranked.slice(shown.length))].join("\n");
}

function entriesOf({ name, signature, range, members = [], ...item }: Item, parent?: Entry): Entry[] {
  const head = (signature || name).trim().replace(/^export (default )?|\s*(=>\s*)?[{:]$/g, "");
  const text = `${parent ? " " : ""}${range.start.line + 1}: ${clip(head, SIGNATURE_CHARS)}`;
  const isData = ["field", "property", "constant", "variable", "enumMember"].includes(item.symbolType);
  const rank = (item.isExported || item.isPublic ? 0.4 : 0) + (isData ? 0 : 0.3) + (parent ? 0 : 0.2);
  const entry = { name, text, rank, isField: isData && parent !== undefined, parent };
  return [entry, ...members.flatMap((member) => entriesOf(member, entry))];
}

/** The most relevant entries that fit in `room`, in the file's order, each member under its parent. */
function render({ path, entries }: Outline, relevance: Relevance, room: number, withFields: boolean): string {
  const byWorth = entries
    .filter(({ isField, name }) => withFields || !isField || relevance.ofName(name) > 0)
    .map((entry) => ({ entry, worth: relevance.ofName(entry.name) + entry.rank }))
    .sort((a, b) => b.worth - a.worth);
  const chosen = new Set<Entry>();
  for (const { entry } of byWorth) {
    const added = [entry.parent ?? [], entry].flat().filter((each) => !chosen.has(each));
    room -= added.reduce((sum, { text }) => sum + text.length + 1, 0);
    if (room < 0) break;
    for (const each of added) chosen.add(each);
  }
  const more = entries.length > chosen.size ? ` [${entries.length - chosen.size} more]` : "";
  return [path + more, ...entries.filter((entry) => chosen.has(entry)).map(({ text }) => text)].join("\n");
}

/** Where the files that did not fit are, in the order of their best one. */
function summarise(files: Outline[]): string[] {
  if (files.length === 0) return [];
  const counts = new Map<string, number>();
  for (const { path } of files) counts.set(dirname(path), (counts.get(dirname(path)) ?? 0) + 1);
  const folders = [...counts].slice(0, MAX_FOLDERS).map(([folder, count]) => `${folder}/ ${count}`);
  return [
    `[${files.length} more files; give a path: ${clip(folders.join(", "), 600)}${counts.size > MAX_FOLDERS ? ", …" : ""}]`,
  ];
}
