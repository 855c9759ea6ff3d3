import type { Runner } from "./runner.ts";
import { tokensOf } from "./shell.ts";

interface Runners {
  runners: Runner[];
  launchers?: Record<string, string[]>;
}

/** A command that starts a runner, in three parts. */
export interface Call<Owner> {
  language: Owner;
  runner: Runner;
  before: string;
  call: string;
  after: string;
}

const ANY_LANGUAGE = { env: [], time: [], timeout: [], exec: [], "xvfb-run": [] };
/** Launchers' options whose value may be a runner's name. */
const NAMES_PACKAGE = /^(-p|-r|--(package|require|import|with|group|extra|filter))$/;
/** Launchers' options that the program follows at once. */
const TAKES_NO_VALUE = /=|^(--|-m|-y|--yes|--no(-\S+)?)$/;

/** The runner that a command starts, itself or through launchers. One that it only mentions does not count. */
export function callIn<Owner extends Runners>(command: string, languages: Owner[]): Call<Owner> | undefined {
  const launchers = new Map<string, string[]>(
    [ANY_LANGUAGE, ...languages.map((language) => language.launchers ?? {})].flatMap((each) => Object.entries(each)),
  );
  let between: string[] = [];
  let previous = "";
  for (const { text, index } of tokensOf(command)) {
    const option = previous.startsWith("-") ? previous : "";
    previous = text;
    if (/^(-|\w+=|\d+[smh]?$)/.test(text) || between.includes(text) || NAMES_PACKAGE.test(option)) continue;
    const start = index + text.lastIndexOf("/") + 1;
    for (const language of languages) {
      for (const runner of language.runners) {
        const [call] = runner.call.exec(command.slice(start)) ?? [];
        if (call)
          return { language, runner, before: command.slice(0, start), call, after: command.slice(start + call.length) };
      }
    }
    const next = launchers.get(text.replace(/.*\/|(?<=[a-z]{2})[\d.]+$/g, ""));
    if (next) between = next;
    else if (!option || TAKES_NO_VALUE.test(option)) return undefined;
  }
  return undefined;
}
