import type { Message } from "../../agent/conversation-options.ts";
import { orElse } from "../../base/or-else.ts";

export interface Call {
  kind: "call";
  name: string;
  args: Record<string, unknown>;
  /** Missing where the call was still under way at the last checkpoint. */
  result?: string;
  isError: boolean;
  seconds: number;
}

/** `told` is what Castle or the team said to the role, and `fault` what went wrong with a reply or the record. */
export type Entry = { at: number } & (Call | { kind: "told" | "said" | "thought" | "fault"; text: string });

/** One role's or one subagent's conversation, including the turns that compaction removed. */
export interface Conversation {
  /** Its transcript's name, such as `4-developer.c1`. */
  name: string;
  title: string;
  /** 0 for a role, 1 for its subagent, 2 for the subagent's reviewer. */
  depth: number;
  models: string[];
  entries: Entry[];
  turns: number;
  tokens: number;
  usd: number;
  /** Epoch milliseconds. */
  start: number;
  end: number;
}

const TRANSCRIPT = /^transcripts\/(.+?)(?:\.until-(\d+))?\.jsonl$/;
const NAME = /^(\d+-(.+?)(?:-\d{13})?)(?:\.(c\d+)(-review-\d+)?)?$/;

/** The conversations in a record's `transcripts/`, by path and text: oldest first, each subagent after its parent. */
export function conversationsIn(files: Map<string, string>): Conversation[] {
  const parts = [...files].flatMap(([path, text]) => {
    const [, name, until] = TRANSCRIPT.exec(path) ?? [];
    return name ? { name, text, until: Number(until ?? Number.MAX_SAFE_INTEGER) } : [];
  });
  const all = [...new Set(parts.map(({ name }) => name))].map((name) => {
    const own = parts.filter((part) => part.name === name).toSorted((a, b) => a.until - b.until);
    return { ...labelOf(name, files), ...read(own.map(({ text }) => text)), name };
  });
  const startOf = (parent: string) => all.find(({ name }) => name === parent)?.start ?? 0;
  return all
    .toSorted(
      (a, b) =>
        parseInt(a.name) - parseInt(b.name) ||
        startOf(a.parent) - startOf(b.parent) ||
        a.name.localeCompare(b.name, "en", { numeric: true }),
    )
    .map(({ parent, ...conversation }) => conversation);
}

function labelOf(name: string, files: Map<string, string>) {
  const [, parent = name, role = name, id, review] = NAME.exec(name) ?? [];
  if (!id) return { parent, title: role, depth: 0 };
  if (review) return { parent, title: `reviewer of ${id}`, depth: 2 };
  return { parent, title: childTitle(files.get(`transcripts/${parent}.children.json`), id), depth: 1 };
}

function childTitle(subagents = "[]", id: string): string {
  const find = () => (JSON.parse(subagents) as Record<string, string>[]).find((each) => each.id === id);
  const child = orElse(find, undefined);
  return child ? `${child.kind} child ${id}: ${child.title}` : `child ${id}`;
}

type Read = Omit<Conversation, "name" | "title" | "depth">;

/** Each text but the last is the conversation before a compaction, and shares some messages with the next. */
function read(texts: string[]): Read {
  const conversation: Read = { models: [], entries: [], turns: 0, tokens: 0, usd: 0, start: 0, end: 0 };
  const calls = new Map<string, Entry & Call>();
  const earlier = new Set<string>();
  for (const text of texts) {
    const keys: string[] = [];
    for (const [index, line] of text.split("\n").entries()) {
      if (line.trim() === "") continue;
      try {
        const message = JSON.parse(line) as Message;
        keys.push(keyOf(message));
        if (!earlier.has(keyOf(message))) take(conversation, message, calls);
      } catch {
        conversation.entries.push({
          kind: "fault",
          at: conversation.end,
          text: `Line ${index + 1} of the transcript cannot be read.`,
        });
      }
    }
    for (const key of keys) earlier.add(key);
  }
  return conversation;
}

/** Compaction may cut a message's text or drop its counts, but leaves its time. */
const keyOf = (message: Message) =>
  `${message.role} ${message.timestamp} ${message.role === "toolResult" ? message.toolCallId : textOf(message).slice(0, 100)}`;

function textOf({ content }: Message): string {
  if (typeof content === "string") return content;
  return content
    .flatMap((block) => (block.type === "text" ? block.text : block.type === "image" ? "[a picture]" : []))
    .join("\n");
}

function take(conversation: Read, message: Message, calls: Map<string, Entry & Call>): void {
  const at = Number.isNaN(new Date(message.timestamp).getTime()) ? conversation.end : Number(message.timestamp);
  conversation.start ||= at;
  conversation.end = Math.max(conversation.end, at);
  const add = (kind: "told" | "said" | "thought" | "fault", text = "") =>
    text.trim() !== "" && conversation.entries.push({ kind, at, text });
  const call = message.role === "toolResult" ? calls.get(message.toolCallId) : undefined;
  if (call && message.role === "toolResult") {
    Object.assign(call, {
      result: textOf(message),
      isError: message.isError,
      seconds: Math.max(0, at - call.at) / 1000,
    });
  } else if (message.role !== "assistant") add("told", textOf(message));
  if (message.role !== "assistant") return;

  // A reply bears the time of its request, and its calls start when it ends.
  const answeredAt = at + (Number(message.durationMs) || 0);
  for (const block of message.content) {
    if (block.type === "text") add("said", block.text);
    else if (block.type === "thinking") add("thought", block.thinking);
    else {
      const [name, args] = [String(block.name), Object(block.arguments) as Call["args"]];
      const entry = { kind: "call", at: answeredAt, name, args, isError: false, seconds: 0 } as const;
      calls.set(block.id, entry);
      conversation.entries.push(entry);
    }
  }
  add("fault", message.errorMessage);
  conversation.turns++;
  const { input, output, cacheRead, cacheWrite, cost } = message.usage;
  conversation.tokens += input + output + cacheRead + cacheWrite || 0;
  conversation.usd += Number(cost.total) || 0;
  const model = `${message.provider}/${message.model}`;
  if (!conversation.models.includes(model)) conversation.models.push(model);
}
