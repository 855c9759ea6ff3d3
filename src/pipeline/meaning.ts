import type { Config } from "../config/schema.ts";
import { commandsIn, isCommand, ownWords, type Command } from "./commands.ts";
import type { Request } from "./tracker.ts";

interface Context {
  /** The review thread that it was written in. */
  thread?: string;
  /** A review that requests changes is a request even without words. */
  requestsChanges?: boolean;
  visible: (markdown: string) => string;
  config: Config;
}

interface Meaning {
  commands: Request["command"][];
  /** The words that join the task. */
  text: string;
  /** What is wrong with those of its commands that the router does not answer. */
  mistakes: string[];
}

const LONGEST_MISTAKE = 200;

/** What a writer's comment or review asks for. Nothing, if it is plain talk. */
export function meaningOf(body: string, context: Context): Meaning | undefined {
  const { thread, requestsChanges, visible, config } = context;
  const typed = commandsIn(body, config);
  const hasCommand = typed.some(({ said }) => isCommand(said));
  if (!hasCommand && requestsChanges) {
    const text = visible(ownWords(body));
    return { commands: [{ kind: "fix", guidance: text }], text, mistakes: [] };
  }
  if (typed.length === 0) return undefined;

  const parts = typed.map(({ said, besides }) =>
    isCommand(said) ? commandWith(said, besides, context) : { command: [], text: thread ? "" : visible(besides) },
  );
  const unanswered = hasCommand ? typed : typed.slice(1);
  return {
    commands: parts.flatMap(({ command }) => command),
    text: joined(...parts.map(({ text }) => text)),
    mistakes: unanswered.flatMap(({ said }) => (said.kind === "mistake" ? said.problem.slice(0, LONGEST_MISTAKE) : [])),
  };
}

function commandWith(
  said: Command,
  besides: string,
  { thread, requestsChanges, visible }: Context,
): { command: Request["command"]; text?: string } {
  const all = (own = "") => visible(joined(besides, own));
  switch (said.kind) {
    case "say": {
      const text = all(said.text);
      return { command: requestsChanges ? { kind: "fix", guidance: text } : { kind: "reply" }, text };
    }
    case "stop":
      return { command: { kind: "stop" }, text: all(said.text) };
    case "ask":
      return { command: { ...said, task: joined(visible(said.task), visible(besides)) } };
    case "fix":
    case "review":
    case "retry": {
      if (said.kind === "fix" && thread) return { command: { ...said, thread } };
      const text = all(said.guidance);
      return { command: { ...said, guidance: text }, text };
    }
    default:
      return { command: said, text: all() };
  }
}

const joined = (...texts: (string | undefined)[]) => texts.filter(Boolean).join("\n\n");
