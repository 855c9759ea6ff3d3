import { diffLines } from "diff";
import { stringify } from "yaml";
import { describeCall } from "../../agent/compaction.ts";
import { orElse } from "../../base/or-else.ts";
import { plural } from "../../pipeline/plural.ts";
import { approves, type Extra } from "../../pipeline/reports.ts";
import { dollars, duration, tokens } from "../../render/figures.ts";
import type { Call, Conversation } from "./conversation.ts";

// What the terminal and the page both say.

export const NO_RESULT = "No result was saved.";
export const NO_CONVERSATION = "No conversation is saved yet. A stage saves its own every few minutes, and at its end.";

export const moment = (at: number): string => `${new Date(at).toISOString().slice(0, 19).replace("T", " ")} UTC`;

export const lengthOf = ({ start, end }: Conversation): string => duration(Math.round((end - start) / 1000));

/** The outcome of the report with which it ended, if it did. That is the role's own word, which may have been overruled. */
export function outcomeOf({ entries }: Conversation): string | undefined {
  const last = entries.findLast((entry) => entry.kind === "call");
  const outcome = last?.name === "submit" && last.result !== undefined && !last.isError && last.args.outcome;
  if (outcome === "approved" && !orElse(() => approves(last?.args as Extra), false)) return "rejected";
  // The gates judge the work only after the developer has called it done.
  return outcome === "done" ? "submitted" : typeof outcome === "string" ? outcome : undefined;
}

export const figuresOf = (conversation: Conversation): string =>
  [
    plural(conversation.turns, "turn"),
    conversation.tokens > 0 && `${tokens(conversation.tokens)} tokens`,
    conversation.usd > 0 && dollars(conversation.usd),
    lengthOf(conversation),
  ]
    .filter(Boolean)
    .join(" · ");

/** A call in three parts, which between them hold every argument. */
interface ShownCall {
  heading: string;
  /** The other arguments, as YAML. */
  rest: string;
  /** What an edit or a write was to change, each line behind `+`, `-` or a space. */
  change: string[];
}

const HEADING_CHARS = 160;
/** Finding the least difference between two long, unrelated texts would take minutes. */
const MOST_EDITS = 1000;

export function shownCall({ name, args }: Call): ShownCall {
  const [first = ""] = describeCall(name, args).split("\n");
  const heading = first.slice(0, HEADING_CHARS);
  const { old = "", new: after = args.content } = args;
  const isChange = ["edit", "write"].includes(name) && typeof old === "string" && typeof after === "string";
  const isShown = ([key, value]: [string, unknown]) =>
    (isChange && ["old", "new", "content"].includes(key)) ||
    (typeof value === "string" && heading.endsWith(` ${value}`));
  const rest = Object.entries(args).filter((entry) => !isShown(entry));
  return {
    heading,
    rest: rest.length > 0 ? stringify(Object.fromEntries(rest), { lineWidth: 0 }).trimEnd() : "",
    change: isChange ? changeOf(old, after) : [],
  };
}

function changeOf(before: string, after: string): string[] {
  const marked = (mark: string, text: string) =>
    text
      .replace(/\n$/, "")
      .split("\n")
      .map((line) => mark + line);
  const parts = diffLines(before, after, { maxEditLength: MOST_EDITS, ignoreNewlineAtEof: true });
  if (!parts) return [...(before ? marked("-", before) : []), ...marked("+", after)];
  return parts.flatMap(({ added, removed, value }) => marked(added ? "+" : removed ? "-" : " ", value));
}
