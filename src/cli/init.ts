import { confirm, isCancel, password, select, text } from "@clack/prompts";
import type { Invocation } from "../admin/locate.ts";
import { init } from "../admin/init/init.ts";
import type { Asker, InitOptions } from "../admin/init/options.ts";
import { UsageError } from "../local/usage-error.ts";
import { logText } from "../render/log-text.ts";

async function answer<Value>(prompt: Promise<Value | symbol>): Promise<Value> {
  const value = await prompt;
  if (isCancel(value)) throw new UsageError('Stopped. "castle init" goes on from here.');
  return value as Value;
}

const typedIn =
  (prompt: typeof text | typeof password): Asker["text"] =>
  async (question, fits, hint) => {
    const validate = (typed = "") => (fits(typed.trim()) ? undefined : hint);
    return ((await answer<string | undefined>(prompt({ message: logText(question), validate }))) ?? "").trim();
  };

const terminal: Asker = {
  async choose(message, choices) {
    const options = choices.map(({ label }, value) => ({ value, label: logText(label) }));
    return (choices[await answer<number>(select({ message, options }))] as (typeof choices)[number]).value;
  },
  confirm: (message) => answer<boolean>(confirm({ message })),
  text: typedIn(text),
  secret: typedIn(password),
};

export function setUp(options: InitOptions, invocation: Invocation): Promise<void> {
  return init(options, invocation, {
    say: (lines) => console.log(logText(lines)),
    asker: process.stdin.isTTY && process.stdout.isTTY ? terminal : undefined,
    doctor: async () =>
      (await (await import("./doctor.ts")).doctor({ repo: options.repo, sandbox: "on" }, invocation)) === 0,
  });
}
