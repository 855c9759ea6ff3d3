import { distance } from "fastest-levenshtein";
import { nearest } from "../config/nearest.ts";
import type { Config } from "../config/schema.ts";
import { STAGE_IDS } from "../config/stages.ts";
import { crewOrderIn, type CrewOrder } from "./crew.ts";
import { idsIn, type MemoryCommand } from "./memory/commands.ts";
import { readWords } from "./plain-words.ts";
import { stageNamed, type StageId } from "./stages.ts";

/** What a person can ask of the pipeline. */
export type Command =
  | { kind: "run"; stage?: StageId }
  | { kind: "retry"; guidance: string }
  | { kind: "budget"; usd: number }
  | { kind: "model"; name?: string }
  | { kind: "fix"; guidance: string; thread?: string }
  | { kind: "review"; guidance: string }
  /** `role` is empty where none is named. It may be only the first of the `words`, which a job finds out. */
  | { kind: "ask"; role: string; task: string; words?: string }
  | { kind: "say"; text: string }
  | { kind: "stop"; text?: string }
  | CrewOrder
  | MemoryCommand
  | { kind: "approve" | "draft" | "check" };

/** What the router answers by itself. `problem` may quote the person's words. */
export type Query = { kind: "help" | "status" } | { kind: "mistake"; problem: string; stage?: string };

export const COMMANDS = {
  run: { usage: "run [stage]", does: "Start, or redo the work from a stage" },
  retry: { usage: "retry [guidance]", does: "Go on from where the work ended" },
  stop: {
    usage: "stop [id]",
    does: "Stop now and keep the work. With an id from the status, stop only that child or job",
  },
  steer: { usage: "steer <id> <words>", does: "Add to the task of one child that is at work" },
  approve: { usage: "approve", does: "Accept the plan, an outsider's text, or a held change" },
  check: { usage: "check", does: "On any pull request: run the gates and post the evidence, with no model" },
  review: { usage: "review [guidance]", does: "On any pull request: post the evidence and a review of the code" },
  fix: {
    usage: "fix [guidance]",
    does: "Work on the open review threads, failed checks and conflicts; in a thread, on that one. With no pull request yet, start or go on",
  },
  ask: { usage: "ask [role] <question>", does: "Answer a question, or hand one task to one role" },
  draft: { usage: "draft", does: "Publish the work so far as a draft" },
  budget: { usage: "budget <usd>", does: "Set this issue's spending cap" },
  model: { usage: "model <name>", does: "Set this issue's model; `default` undoes that" },
  remember: { usage: "remember <rule>", does: "Keep a lesson for later work in this repository" },
  forget: { usage: "forget <id>", does: "Remove a lesson" },
  status: { usage: "status", does: "Say where the work stands" },
  help: { usage: "help", does: "List these commands" },
};

const SYNONYMS = new Map(
  Object.entries({
    run: ["start", "go", "begin"],
    retry: ["continue", "resume", "restart"],
    stop: ["cancel", "abort", "pause"],
    approve: ["lgtm", "ok", "yes"],
  }).flatMap(([command, words]) => words.map((word) => [word, command] as const)),
);

const FILLER = new Set(
  "please pls thanks thank you thx cheers now it this that me the plan pr ok lgtm looks good go ahead".split(" "),
);

/** Whether there is more to these words than manners. */
export const saysMore = (words: string): boolean =>
  (words.toLowerCase().match(/\p{L}+/gu) ?? []).some((word) => !FILLER.has(word));

const MAX_BUDGET_USD = 10_000;
/** Any further ones in a comment are words that follow the last. */
const MOST_COMMANDS = 10;

/** Castle's own comments open with a marker, whoever's token posted them. */
export const isCastles = (body: string): boolean => body.startsWith("<!-- castle:");

export const isCommand = (parsed: Command | Query): parsed is Command =>
  !["help", "status", "mistake"].includes(parsed.kind);

export const isQuery = (parsed: Command | Query): parsed is Query => !isCommand(parsed);

const QUOTED_MAIL = /^On .{1,200}(?:\n.{1,200})?\bwrote:[ \t]*\n(?:[ \t]*\n){0,3}(?:>.*(?:\n|$))+/m;
const MAIL_TRAIL = /^(?:-+ ?Original Message ?-+|_{20,}[ \t]*\n+From: )[^]*/m;
const SIGNATURE = /^Sent from my \w+(?: \w+){0,2}\.?\s*$(?![^])/m;

/** A comment without the message that a mail client has put into it. A reply may stand below the quotation too. */
export const ownWords = (comment: string): string =>
  comment.replace(/\r\n?/g, "\n").replace(MAIL_TRAIL, "").replace(QUOTED_MAIL, "").replace(SIGNATURE, "");

const NAME = String.raw`@([a-z\d][a-z\d-]{0,38}(?:\/[\w-]+)?)(?![\w/@(<{=-]|\.\w)`;
const OPENS_WITH_NAME = new RegExp(
  String.raw`^((?:hey|hi|hello|cc|ping|fyi|thanks|thank you)\b[\s,:!]*)?${NAME}(.{0,200})`,
  "i",
);
const ENDS_WITH_NAME = new RegExp(String.raw`(?:(\bcc:?)|[,.?!\n])\s*${NAME}([\s.?!]*)$`, "i");
const TO_A_PERSON =
  /^(?:[\s,:]|@[\w/-]+ )*(?:(?:(?:what|why|how|when) )?(?:can|could|would|will|do|did|are|have) (?:you|u)|ptal|wdyt|fyi|(?:any )?thoughts|thanks|thank you|please (?:review|take a look|have a look))\b/i;

/**
 * Whether a comment opens or ends by addressing someone other than Castle. Code has such names too (`@types/node`,
 * `@Override`, `@media`, `@param`), so the name must be that of one of the `people`, or be spoken to as one.
 * Only the teams of the repository's `owner` can be mentioned, so any other name with a slash is a package.
 */
export function isForSomeoneElse(comment: string, people: string[] = [], owner = ""): boolean {
  const { name, isSpokenTo } = addresseeOf(comment) ?? {};
  if (name?.includes("/") && !name.toLowerCase().startsWith(`${owner.toLowerCase()}/`)) return false;
  return name !== undefined && (isSpokenTo || people.some((login) => login.toLowerCase() === name.toLowerCase()));
}

/** The name that a comment opens or ends with, unless that is Castle's. A name in the middle is only a mention. */
export function addresseeOf(comment: string): { name: string; isSpokenTo: boolean } | undefined {
  const text = ownWords(comment)
    .replace(/^ {0,3}>.*/gm, "")
    .trim();
  const [, greeting, first, after = ""] = OPENS_WITH_NAME.exec(text) ?? [];
  const [, copy, last] = ENDS_WITH_NAME.exec(text.slice(-200)) ?? [];
  if (/castle/i.test(first ?? last ?? "castle")) return undefined;
  // "Hi, @types/node is missing" greets no one.
  const isGreeted = greeting !== undefined && (/^(?:cc|ping)/i.test(greeting) || /^(?:[,:!]|\s*$)/.test(after));
  if (first && (isGreeted || TO_A_PERSON.test(after))) return { name: first, isSpokenTo: true };
  return last && copy ? { name: last, isSpokenTo: true } : { name: first ?? last ?? "", isSpokenTo: false };
}

/** A command, and the words around it that it does not take itself. */
interface Typed {
  said: Command | Query;
  besides: string;
}

const GREETING = String.raw`(?:(?:hey|hi|hello|ok|okay|thanks|thank you)[ ,.!]{1,3})?`;
const LINE_START = String.raw`^[ \u00a0\ufeff]{0,3}`;
/** A mention may also follow a greeting or a sentence. */
const START = new RegExp(
  String.raw`(?:${LINE_START}\/|(?:${LINE_START}|(?<=^ {0,3}[^\s>].{0,300}[.!?] ))${GREETING}@)castle(?:\[bot\])?[:,!]?(?=\s|$)`,
  "gim",
);
const CLOSING_MENTION = /(?<![\s,])[\s,]+@castle(?:\[bot\])?(?=[\s.?!]*$)/i;

/** A comment in which the App's own name, such as `@acme-castle`, reads `@castle`. */
export function withUsualName(comment: string, appLogin = ""): string {
  const slug = appLogin.replace(/\[bot\]$/, "").toLowerCase();
  return comment.replace(/@[\w-]+/g, (name) => (slug && name.toLowerCase() === `@${slug}` ? "@castle" : name));
}

/** Each line of a comment that starts with `/castle` or `@castle`, outside quotations, code and hidden markup. */
export function commandsIn(comment: string, config?: Config): Typed[] {
  if (isCastles(comment) || !/[/@]castle/i.test(comment)) return [];
  const text = ownWords(comment);
  const spoken = text.replace(
    /^ {0,3}(```+|~~~+)[^]*?(?:\n {0,3}\1|$(?![^]))|<!--[^]*?(?:-->|$(?![^]))|<(blockquote|pre|code)\b[^]*?(?:<\/\2>|$(?![^]))/gim,
    (aside) => aside.replace(/[^\n]/g, "."),
  );
  const unquoted = spoken.replace(/^ {0,3}>.*|`[^`\n]+`/gm, (aside) => "_".repeat(aside.length));
  const starts = [...unquoted.matchAll(START)].slice(0, MOST_COMMANDS);
  // "Use a Map, @castle" is addressed to Castle, but its first word is no command.
  const closing = starts.length <= 1 ? CLOSING_MENTION.exec(unquoted) : null;
  if (closing?.index && starts.every(({ index }) => index >= closing.index)) {
    const words = text.slice(0, closing.index) + text.slice(closing.index + closing[0].length);
    return [{ said: { kind: "say", text: words.trim() }, besides: "" }];
  }
  return starts.map(({ 0: start, index }, order) => {
    const typed = text.slice(index + start.length, starts[order + 1]?.index);
    // People often put a name on a line of its own.
    const words = start.includes("@") ? typed.trimStart() : typed;
    // "@castle remember to add a test" is about the work in hand.
    const isReminder = start.includes("@") && /^(?:please,? )?remember to\b/i.test(words);
    const said = isReminder ? ({ kind: "say", text: words.trim() } as const) : parseCommand(words, config);
    const takesAll = ["guidance", "task", "member", "text", "rule"].some((key) => key in said);
    const around = [order === 0 ? text.slice(0, index) : "", takesAll ? "" : words.replace(/^.*/, "")];
    return {
      said,
      besides: around
        .filter(saysMore)
        .map((part) => part.trim())
        .join("\n\n"),
    };
  });
}

/** A comment's first command, or else its first query. */
export function commandIn(comment: string, config?: Config): Command | Query | undefined {
  const all = commandsIn(comment, config).map(({ said }) => said);
  return all.find(isCommand) ?? all[0];
}

/** A `/castle fix` with no word on what to change. */
export const isBareFix = (comment: string): boolean =>
  commandIn(comment)?.kind === "fix" && !saysMore(ownWords(comment).replace(/[/@]castle\b.{0,20}?\bfix\b/i, ""));

/** Reads what follows `/castle`. */
export function parseCommand(text: string, config?: Config): Command | Query {
  if (TAKE_IT_ON.test(text.trim())) return { kind: "run" };
  const request = POLITELY.exec(text)?.[1];
  if (request === undefined) return parseWords(text, config);
  // "Can you retry?" is that command, but "can you stop using lodash?" is an instruction.
  const said = parseWords(request.replace(/^(.{0,60}?)(?:,? please)?\?(?=\s*$)/i, "$1"), config);
  return said.kind === "mistake" || "text" in said || /^remember to\b/i.test(request)
    ? { kind: "say", text: text.trim() }
    : said;
}

const POLITELY = /^[^\S\n]*(?:can|could|would|will) (?:you|u) ([^]+)$/i;
const TAKE_IT_ON =
  /^(?:(?:can|could|would|will) you )?(?:please,? )?(?:implement|work on|take|handle|solve|resolve|tackle|pick up) (?:this|it|the)(?: issue| bug| one)?(?:,? please)?[.!?]*$/i;

function parseWords(text: string, config: Config | undefined): Command | Query {
  const [, typed = "", rest = ""] = /^[^\S\n]*(?:please,?[^\S\n]+)?(\S*)([^]*)$/i.exec(text) ?? [];
  const word = typed.toLowerCase().replace(/(?<![.,:;!?])[.,:;!?]+$/, "");
  const argument = (rest.split("\n")[0] ?? "").trim().replace(/(?<![.!])[.!]+$/, "");
  switch (word) {
    case "":
      return { kind: "help" };
    case "run":
      return parseRun(argument, config);
    case "retry":
    case "fix":
    case "review":
      return { kind: word, guidance: rest.trim() };
    case "ask":
      return parseAsk(rest);
    case "remember":
      return rest.trim() ? { kind: word, rule: rest.trim() } : mistake("Say what to remember.", "remember <rule>");
    case "forget":
      return parseForget(argument) ?? { kind: "say", text: text.trim() };
    case "budget":
      return parseBudget(argument);
    case "model":
      return parseModel(argument) ?? { kind: "say", text: text.trim() };
    case "check":
      // "Check that the totals add up" is an instruction.
      return saysMore(argument.replace(/\b(again|pull request)\b/gi, ""))
        ? { kind: "say", text: text.trim() }
        : { kind: word };
    case "steer":
      // "Steer clear of lodash" is an instruction.
      if (rest.trim() === "")
        return mistake("Name a child from the status, then what it should do.", "steer c1 <words>");
      return crewOrderIn(text) ?? { kind: "say", text: text.trim() };
    case "stop":
      return crewOrderIn(text) ?? (saysMore(argument) ? { kind: word, text: text.trim() } : { kind: word });
    case "approve":
    case "draft":
      return saysMore(argument)
        ? mistake(`Nothing was done: "${word}" takes no other words, and an instruction must not open with it.`, word)
        : { kind: word };
    case "status":
    case "help":
      return saysMore(argument) && !Object.hasOwn(COMMANDS, argument)
        ? { kind: "say", text: text.trim() }
        : { kind: word };
    default: {
      // To suggest a bare `stop` for "cancel j1" would end all the work.
      const order = SYNONYMS.get(word) === "stop" || word === "kill" ? crewOrderIn(`stop${rest}`) : undefined;
      if (order) return mistake(`There is no command "${typed}".`, `stop ${order.member}`);
      const isSentence = /\S\s+\S/.test(rest);
      const isTalk = readWords(text, true).instruction === "" && (rest.trim() !== "" || !SYNONYMS.has(word));
      if (isTalk) return { kind: "say", text: text.trim() };
      const meant = meantBy(word, isSentence);
      // Several words that resemble no command are an instruction.
      return meant || rest.trim() === ""
        ? mistake(`There is no command "${typed}".`, meant ?? "help")
        : { kind: "say", text: text.trim() };
    }
  }
}

/** In a sentence only a slip of the finger counts: "improve the names" is not meant as `approve`. */
function meantBy(word: string, isSentence: boolean): string | undefined {
  const names = Object.keys(COMMANDS);
  if (!isSentence) return SYNONYMS.get(word) ?? nearest(word, names);
  return names.find((name) => name[0] === word[0] && (distance(word, name) <= 1 || swapsOf(name).includes(word)));
}

const swapsOf = (name: string) =>
  Array.from(name.slice(1), (next, at) => name.slice(0, at) + next + name.charAt(at) + name.slice(at + 2));

function parseRun(argument: string, config: Config | undefined): Command | Query {
  if (!/\d/.test(argument) && !saysMore(argument.replace(/\bagain\b/i, ""))) return { kind: "run" };
  const stage = stageNamed(argument, config);
  if (stage) return { kind: "run", stage };
  const problem = `There is no stage "${argument}" (there are: ${STAGE_IDS.join(", ")}).`;
  return { ...mistake(problem, `run ${nearest(argument.toLowerCase(), STAGE_IDS) ?? ""}`.trim()), stage: argument };
}

function parseAsk(text: string): Command | Query {
  const words = text.trim();
  const [, typed = "", task = ""] = /^(?:the\s+)?([^\s:,]*)[:,]?([^]*)$/i.exec(words) ?? [];
  // Only a job knows the roster, so it is the one to say whether the first word names a role.
  if (typed !== "" && task.trim() !== "")
    return { kind: "ask", role: typed.toLowerCase().replace(/^@/, ""), task: task.trim(), words };
  if (/.[?？]$/.test(words)) return { kind: "ask", role: "", task: words };
  return mistake("Say what you want to know.", "ask <question>");
}

/** Nothing for a sentence that only starts with the word, such as "forget the cache". */
function parseForget(argument: string): Command | Query | undefined {
  const ids = idsIn(argument);
  if (ids) return { kind: "forget", ids };
  const isSentence = /\s/.test(argument) && !/^(?:lesson|`?[\da-f]{6}\b)/i.test(argument);
  return isSentence
    ? undefined
    : mistake("Give only the ids of lessons, which `castle memory` lists.", "forget 3fa92c");
}

function parseBudget(argument: string): Command | Query {
  const usd = Number(/^\$? ?(\d+(?:\.\d\d?)?) ?(?:\$|usd|dollars)?$/i.exec(argument)?.[1]);
  if (usd > 0 && usd <= MAX_BUDGET_USD) return { kind: "budget", usd };
  return mistake(`A budget is a number of US dollars up to ${MAX_BUDGET_USD}, not "${argument}".`, "budget 20");
}

/** A name in several words, such as "gemini flash" or "to GPT-5 mini". */
const SPOKEN_MODEL =
  /^(?:to )?((?:claude|opus|sonnet|haiku|gpt|gemini|grok|deepseek|mistral|kimi|glm)(?![a-z])[\w.-]*(?: [\w.-]+){0,2})$/i;

/** Nothing for a sentence that only starts with the word, such as "model the cart as a list". */
function parseModel(argument: string): Command | Query | undefined {
  const name = argument.replace(/,? please$/i, "").replace(/^[`"'“]|[`"'”]$/g, "");
  if (/^(default|reset)$/i.test(name)) return { kind: "model" };
  const spoken = SPOKEN_MODEL.exec(name)?.[1];
  if (spoken) return { kind: "model", name: spoken };
  // Only a job knows the providers and their keys, so it is the one to say that there is no such model.
  if (/^(?:claude )?\w[\w.:@/-]{0,200}(?: [\d.]{1,8})?$/i.test(name) && !name.includes("//"))
    return { kind: "model", name };
  return /\s/.test(name) ? undefined : mistake("Give a model's short name, or its provider/id.", "model opus");
}

const mistake = (problem: string, instead: string): Extract<Query, { kind: "mistake" }> => ({
  kind: "mistake",
  problem: `${problem} Try \`/castle ${instead}\`.`,
});
