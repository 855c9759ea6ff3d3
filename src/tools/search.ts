import { stat } from "node:fs/promises";
import { posix, relative } from "node:path";
import picomatch from "picomatch";
import { withPlainParentheses } from "../base/glob.ts";
import { grep, MATCH_MARKS, PatternError, scopesOf, type Scope } from "./git-grep.ts";
import { clip } from "./lines.ts";
import { Matches } from "./matches.ts";
import type { Arguments } from "./toolbox.ts";
import { withUtf8Copies } from "./utf8-copies.ts";
import { confine, contains, type Workspace } from "./workspace.ts";

const MAX_FILES = 200;
const MOST_CONTEXT = 200;
/** A longer line is shown only around its first matches. */
const LONG_LINE = { chars: 500, margin: 200, matches: 3, matchChars: 2000 };

/** No text file holds this, so asking which files lack it lists them all, empty ones too. */
const LIST_FILES = ["--files-without-match", "--fixed-strings", "-e", "\u0001\u0002castle\u0003"];
const UNIGNORED = "--exclude-standard";

export async function search(workspace: Workspace, args: Arguments<"search">, signal?: AbortSignal): Promise<string> {
  const context = Math.min(Math.max(0, args.context ?? 0), MOST_CONTEXT);
  try {
    const matches = await collect(workspace, { ...args, context }, signal);
    if (matches.isEmpty) return noMatches(args);
    return matches.render() + (context < (args.context ?? 0) ? `\n[context is at most ${MOST_CONTEXT}.]` : "");
  } catch (error) {
    if (!(error instanceof PatternError) || args.literal) throw error;
    const note = `[Not a Perl-style regular expression (${error.message}), so it was taken as plain text.]`;
    return `${note}\n${await search(workspace, { ...args, literal: true }, signal)}`;
  }
}

/** Names the habit from another searcher that would explain an empty result. */
function noMatches({ pattern, literal }: Arguments<"search">): string {
  if (literal) return "No matches.";
  if (pattern.includes("\\|")) return "No matches. \\| matches a bar: write a|b for alternatives.";
  if (pattern.includes("\\n")) return "No matches. A match cannot span lines: search for one line, with context.";
  if (/\w\((?!\?)[^|]*\)/.test(pattern)) return "No matches. Brackets form a group: escape them, or set literal.";
  return "No matches.";
}

async function collect(workspace: Workspace, args: Arguments<"search">, signal?: AbortSignal): Promise<Matches> {
  const real = await confine(workspace, args.path ?? ".");
  const isFile = (await stat(real)).isFile();
  const wanted = args.glob ? matcher(workspace.root, args.glob) : () => true;
  const matches = new Matches({ ...args, isFile });
  const options = optionsFor(args);

  for (const scope of await scopesOf(workspace, real, signal)) {
    const isWanted = (file: string) =>
      wanted(posix.join(scope.prefix, file)) || wanted(posix.relative(scope.inner, file));
    const take = async (batches: AsyncIterable<string[]>, accepts: (file: string) => boolean) => {
      let last = { file: "", path: "", isAccepted: false };
      for await (const batch of batches) {
        for (const row of batch) {
          // A matching line has a column before its text, and a line of context has none.
          const [file = "", line, ...rest] = row.split("\0");
          if (rest.length === 0) continue;
          if (file !== last.file) last = { file, path: posix.join(scope.prefix, file), isAccepted: accepts(file) };
          const textOf = () => shown(rest.length > 1 ? rest.slice(1).join(" ") : rest.join(""));
          if (last.isAccepted) matches.add(last.path, Number(line), textOf, { isMatch: rest.length > 1 });
        }
      }
    };
    // A path that is ignored as a whole, such as one dependency, was asked for on purpose.
    const wantsIgnored = isFile || (scope.inner !== "" && !(await hasUnignoredFile(scope)));
    const ignoring = wantsIgnored ? [] : [UNIGNORED];
    const narrowed = isFile ? scope : { ...scope, glob: args.glob };
    await withUtf8Copies(workspace, narrowed, ignoring, async (copied, copies) => {
      await take(grep(narrowed, [...ignoring, ...options]), (file) => isWanted(file) && !copied.has(file));
      if (copies) await take(grep(copies, options), isWanted);
    });
  }
  return matches;
}

function optionsFor({ pattern, literal, ignoreCase, context }: Arguments<"search">): string[] {
  // The model reads every line end as LF, so `$` must match before a CR too.
  const regex = pattern.includes("$") ? `(*ANYCRLF)${pattern}` : pattern;
  return [
    ...["--line-number", "--column", "--null", "-I", "--color=always"],
    ...(ignoreCase ? ["--ignore-case"] : []),
    ...(context ? [`--context=${context}`] : []),
    ...(literal ? ["--fixed-strings", "-e", pattern] : ["--perl-regexp", "-e", regex]),
  ];
}

/** A line without git's marks. A long one, such as a paragraph or minified code, keeps its matches whole. */
function shown(marked: string): string {
  const { chars, margin, matches, matchChars } = LONG_LINE;
  const [lead = "", ...parts] = marked.replace(/^\ufeff/, "").split(MATCH_MARKS.start);
  const spans: { from: number; to: number }[] = [];
  let text = lead;
  for (const part of parts) {
    const [from, last] = [Math.max(0, text.length - margin), spans.at(-1)];
    const to = text.length + part.indexOf(MATCH_MARKS.end) + margin;
    if (last && from <= last.to) last.to = to;
    else spans.push({ from, to });
    text += part.replace(MATCH_MARKS.end, "");
  }
  if (text.length <= chars || spans.length === 0) return clip(text.trimEnd(), chars);
  const kept = spans.slice(0, matches);
  const pieces = kept.map(({ from, to }) => clip(text.slice(from, to), matchChars));
  const [before, after] = [kept[0]?.from ? "…" : "", (kept.at(-1)?.to ?? 0) < text.length ? "…" : ""];
  const more = spans.length > matches ? " [more matches in this line]" : "";
  return (before + pieces.join(" … ") + after + more).replace(/\p{Surrogate}/gu, "");
}

export async function find(workspace: Workspace, args: Arguments<"find">, signal?: AbortSignal): Promise<string> {
  const { glob, path = ".", offset = 0 } = args;
  const wanted = matcher(workspace.root, glob);
  const files: string[] = [];
  for (const scope of await scopesOf(workspace, await confine(workspace, path), signal)) {
    const pathOf = (file: string) => posix.join(scope.prefix, file);
    const isWanted = (file: string) => wanted(pathOf(file)) || wanted(posix.relative(scope.inner, file));
    for await (const batch of grep({ ...scope, glob }, [UNIGNORED, ...LIST_FILES]))
      files.push(...batch.filter(isWanted).map(pathOf));
  }
  if (files.length === 0) return "No files match. Ignored files are not listed.";
  if (offset >= files.length) return `offset ${offset} is past the ${files.length} files that match.`;
  const end = Math.max(0, offset) + MAX_FILES;
  const more =
    files.length > end ? [`[${files.length - end} more; repeat with offset ${end}, or narrow the glob]`] : [];
  return [...files.slice(end - MAX_FILES, end), ...more].join("\n");
}

/** As in .gitignore, a glob without a slash matches at any depth. */
function matcher(root: string, glob: string): (file: string) => boolean {
  const inner = (contains(root, glob) ? relative(root, glob) : glob).replace(/\/$/, "/**") || "**";
  const matches = picomatch(withPlainParentheses(inner), { dot: true, basename: !inner.includes("/") });
  return (file) => file !== "" && matches(file);
}

async function hasUnignoredFile(scope: Scope): Promise<boolean> {
  for await (const batch of grep(scope, [UNIGNORED, ...LIST_FILES])) if (batch.length > 0) return true;
  return false;
}
