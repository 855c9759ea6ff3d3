import { plural } from "../../pipeline/plural.ts";
import { titleOf } from "../../pipeline/stages.ts";
import { duration } from "../../render/figures.ts";
import { flat, type Line } from "../status/display.ts";
import { nameOf, pullName, spendOf } from "../status/table.ts";
import type { Row } from "../status/row.ts";
import type { Call, Conversation, Entry } from "./conversation.ts";
import { figuresOf, moment, NO_RESULT, NO_CONVERSATION, shownCall } from "./wording.ts";

/** Transcript text is always indented, so that it cannot be mistaken for a heading or a call. */
const MARGINS = { told: "> ", said: "  ", thought: "  ~ ", fault: "! ", argument: "    ", result: "  │ " };

export function headOf(row: Row): Line[] {
  return [
    { text: flat(`${nameOf(row)} ${row.title}`), tone: "bold" },
    { text: flat([row.status, titleOf(row.stage), duration(row.seconds), spendOf(row), row.activity].join(" · ")) },
    ...row.pulls.map((pull) => ({ text: flat(`${pull.url ?? pullName(pull)} (${pull.state})`) })),
  ];
}

/** Conversations as lines for a terminal. Of a briefing, a change or a result, only the first `most` are kept. */
export function linesOf(conversations: Conversation[], most = Infinity): Line[] {
  if (conversations.length === 0) return [{ text: "" }, { text: NO_CONVERSATION, tone: "dim" }];
  return conversations.flatMap((conversation): Line[] => [
    { text: "" },
    { text: `${"#".repeat(conversation.depth + 2)} ${flat(conversation.title)}`, tone: "bold" },
    {
      text: flat(
        [conversation.name, moment(conversation.start), ...conversation.models, figuresOf(conversation)].join(" · "),
      ),
      tone: "dim",
    },
    ...conversation.entries.flatMap((entry) => [{ text: "" }, ...entryLines(entry, most)]),
  ]);
}

function entryLines(entry: Entry, most: number): Line[] {
  if (entry.kind === "call") return callLines(entry, most);
  const tone = ({ told: "yellow", said: undefined, thought: "dim", fault: "red" } as const)[entry.kind];
  return firstOf(split(entry.text, { margin: MARGINS[entry.kind], tone }), entry.kind === "said" ? Infinity : most);
}

function callLines(call: Call, most: number): Line[] {
  const { heading, rest, change } = shownCall(call);
  const margin = MARGINS.argument;
  const toneOf = (text: string) => (text.startsWith("+") ? "green" : text.startsWith("-") ? "red" : undefined);
  const after = [call.isError && "failed", call.seconds >= 1 && duration(Math.round(call.seconds))].filter(Boolean);
  return [
    {
      text: `● ${flat(heading)}${after.length > 0 ? ` (${after.join(", ")})` : ""}`,
      tone: call.isError ? "red" : "cyan",
    },
    ...firstOf(rest ? split(rest, { margin }) : [], 2 * most),
    ...firstOf(
      change.map((text) => ({ text, margin, tone: toneOf(text) })),
      2 * most,
    ),
    ...firstOf(split(call.result ?? NO_RESULT, { margin: MARGINS.result, tone: "dim" }), most),
  ];
}

const split = (text: string, look: Omit<Line, "text">): Line[] =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => ({ ...look, text: line.replace(/\r$/, "") }));

const SHORT_LINE_CHARS = 400;

function firstOf(lines: Line[], most: number): Line[] {
  if (most === Infinity) return lines;
  const kept = lines
    .slice(0, lines.length > most + 1 ? most : undefined)
    .map((line) =>
      line.text.length > SHORT_LINE_CHARS ? { ...line, text: `${line.text.slice(0, SHORT_LINE_CHARS)}…` } : line,
    );
  const more: Line = { text: `… ${plural(lines.length - most, "more line")}`, margin: lines[0]?.margin, tone: "dim" };
  return kept.length < lines.length ? [...kept, more] : kept;
}
