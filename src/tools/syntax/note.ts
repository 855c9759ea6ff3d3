import { clip } from "../lines.ts";
import type { Workspace } from "../workspace.ts";
import { faultsIn, type SyntaxFault } from "./parsers.ts";

const MAX_CHECKED_BYTES = 500_000;
const MAX_SHOWN = 3;

/** What to add to an edit's result: the syntax errors that it brought in, or nothing. */
export async function syntaxNote(workspace: Workspace, path: string, before: string, after: string): Promise<string> {
  if (after.length > MAX_CHECKED_BYTES) return "";
  // The file is written by now, so a parser that fails must not make the edit look failed.
  const check = async (text: string) =>
    text.trim() ? faultsIn(workspace, path, text.replace(/^\ufeff/, "")).catch(() => []) : [];
  const found = await check(after);
  const faults = found.length > 0 ? newOnes(found, await check(before), changedLines(before, after)) : [];
  if (faults.length === 0) return "";
  const lines = after.split("\n");
  const shown = faults.slice(0, MAX_SHOWN).map(({ message, line }) => {
    const code = line && clip(lines[line - 1]?.trim() ?? "", 100);
    return [line && `line ${line}`, clip(message, 150), code].filter(Boolean).join(": ");
  });
  const more = faults.length > MAX_SHOWN ? [`[${faults.length - MAX_SHOWN} more]`] : [];
  return ["", `New syntax error${faults.length > 1 ? "s" : ""}:`, ...shown, ...more].join("\n");
}

/** Most parsers stop at the first error, so mending one uncovers the next. That one is outside the change. */
function newOnes(found: SyntaxFault[], old: SyntaxFault[], changed: { first: number; last: number }): SyntaxFault[] {
  if (old.length === 0) return found;
  const count = (faults: SyntaxFault[], message: string) => faults.filter((fault) => fault.message === message).length;
  return found.filter(
    ({ message, line = 0, lastLine = line }) =>
      line <= changed.last + 1 && lastLine >= changed.first && count(found, message) > count(old, message),
  );
}

function changedLines(before: string, after: string): { first: number; last: number } {
  const [old, next] = [before.split("\n"), after.split("\n")];
  const shortest = Math.min(old.length, next.length);
  let head = 0;
  while (head < shortest && old[head] === next[head]) head++;
  let tail = 0;
  while (tail < shortest - head && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { first: head + 1, last: next.length - tail };
}
