import type { Config } from "../config/schema.ts";
import { commandsIn, isCommand, ownWords, saysMore, type Command } from "./commands.ts";
import { isMemoryCommand } from "./memory/commands.ts";
import { splitRule } from "./memory/text.ts";
import { readWords } from "./plain-words.ts";
import type { Request } from "./tracker.ts";

interface Context {
  /** The review thread that it was written in. */
  thread?: string;
  /** Its address. */
  url?: string;
  /** A review that requests changes is a request even without words. */
  requestsChanges?: boolean;
  visible: (markdown: string) => string;
  config: Config;
}

export interface Meaning {
  commands: Request["command"][];
  /** The words that join the task. */
  text: string;
}

/** What a writer's comment or review asks for. Nothing, if it is plain talk. */
export function meaningOf(body: string, context: Context): Meaning | undefined {
  const { thread, requestsChanges, visible, config } = context;
  const typed = commandsIn(body, config);
  const hasCommand = typed.some(({ said }) => isCommand(said) && !isMemoryCommand(said));
  if (!hasCommand && requestsChanges) {
    const text = visible(ownWords(body));
    const also = typed.flatMap(({ said }) => (isMemoryCommand(said) ? commandWith(said, "", context).command : []));
    return { commands: [{ kind: "fix", guidance: text }, ...also], text };
  }
  if (typed.length === 0) return undefined;

  const parts = typed.map(({ said, besides }) =>
    isCommand(said) ? commandWith(said, besides, context) : { command: [], text: thread ? "" : visible(besides) },
  );
  return {
    commands: parts.flatMap(({ command }) => command),
    text: joined(...parts.map(({ text }) => text)),
  };
}

/** What words with no command in them ask for. A question is answered, and so is no part of the task. */
export function meaningOfWords(words: string, isToCastle = false): Meaning {
  const { asks, assents, instruction } = readWords(words, isToCastle);
  const commands: Meaning["commands"] = [];
  if (instruction && !assents) commands.push({ kind: "reply" });
  if (asks) commands.push({ kind: "ask", role: "", task: words });
  if (assents) commands.push({ kind: "assent", text: instruction ? "" : words });
  return { commands, text: instruction };
}

function commandWith(
  said: Command,
  besides: string,
  { thread, url, requestsChanges, visible }: Context,
): { command: Request["command"] | Request["command"][]; text?: string } {
  const all = (own = "") => visible(joined(besides, own));
  switch (said.kind) {
    case "say": {
      const text = all(said.text);
      if (requestsChanges) return { command: { kind: "fix", guidance: text }, text };
      const meaning = meaningOfWords(text, true);
      return { command: meaning.commands, text: meaning.text };
    }
    case "stop":
      return { command: { kind: "stop" }, text: all(said.text) };
    case "crew":
      return { command: { ...said, words: visible(said.words) }, text: all() };
    case "remember": {
      const { rule, rest } = splitRule(visible(said.rule));
      return { command: { kind: "remember", rule, url }, text: joined(all(), saysMore(rest) ? rest : "") };
    }
    case "ask": {
      const whole = (own: string) => joined(visible(own), visible(besides));
      return { command: { ...said, task: whole(said.task), ...(said.words && { words: whole(said.words) }) } };
    }
    case "fix":
    case "review":
    case "retry": {
      if (said.kind === "fix" && thread) return { command: { ...said, thread } };
      const text = all(said.guidance);
      return {
        command: { ...said, guidance: text },
        text: saysMore(text) || /\d/.test(text) || said.kind === "retry" ? text : "",
      };
    }
    default:
      return { command: said, text: readWords(all()).instruction && all() };
  }
}

const joined = (...texts: (string | undefined)[]) => texts.filter(Boolean).join("\n\n");
