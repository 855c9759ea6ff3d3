import { confirm, isCancel, select, text } from "@clack/prompts";
import type { Invocation } from "../admin/locate.ts";
import { init } from "../admin/init/init.ts";
import type { Asker, InitOptions } from "../admin/init/options.ts";
import { logText } from "../render/log-text.ts";

async function answer<Value>(prompt: Promise<Value | symbol>): Promise<Value> {
  const value = await prompt;
  if (isCancel(value)) throw new Error("Nothing was changed.");
  return value as Value;
}

const terminal: Asker = {
  async choose(message, choices) {
    const options = choices.map(({ label }, value) => ({ value, label: logText(label) }));
    return (choices[await answer<number>(select({ message, options }))] as (typeof choices)[number]).value;
  },
  confirm: (message) => answer<boolean>(confirm({ message })),
  text: async (message, fits, hint) => {
    const validate = (typed = "") => (fits(typed.trim()) ? undefined : hint);
    return (await answer<string>(text({ message, validate }))).trim();
  },
};

export function setUp(options: InitOptions, invocation: Invocation): Promise<void> {
  const asker = process.stdin.isTTY && process.stdout.isTTY ? terminal : undefined;
  return init(options, invocation, { say: (lines) => console.log(logText(lines)), asker });
}
