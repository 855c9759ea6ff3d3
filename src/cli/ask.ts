import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseIssueAddress } from "../admin/address.ts";
import type { Invocation } from "../admin/locate.ts";
import { isRunName, type Where } from "../admin/logs/find.ts";
import { flat } from "../admin/status/display.ts";
import { HostedSource } from "../admin/status/hosted.ts";
import { Scanner, type IssueStatus } from "../admin/status/scanner.ts";
import { Mailbox } from "../local/mailbox.ts";
import { UsageError } from "../local/usage-error.ts";
import type { Command } from "../pipeline/commands.ts";
import { recordRef } from "../pipeline/state.ts";
import { isUnderWay, onGitHub, recordOf, refuseLocalOptions } from "./control.ts";
import { printAnswer } from "./result.ts";
import { runLocally, type RunOptions } from "./run.ts";

export interface AskOptions extends RunOptions, Where {
  role?: string;
  wait: boolean;
}

type Question = Extract<Command, { kind: "ask" }>;

const MOST_CHARACTERS = 60_000;
const POLL_MS = { local: 500, github: 3000 };
const PATIENCE_MS = 30 * 60_000;
const AFTER_STAGE = "Work is under way, so the answer comes when its stage has ended.";

/** Has a role answer a question about the repository or an issue, and prints the answer. Returns the exit code. */
export async function ask(words: string[], options: AskOptions, invocation: Invocation): Promise<number> {
  const [first = ""] = words;
  const isFile = /\.(?:md|markdown|txt)$/i.test(first) && existsSync(resolve(invocation.cwd, first));
  const typed = isFile || isRunName(first) || parseIssueAddress(first) ? first : undefined;
  const question = questionIn(words.slice(typed ? 1 : 0), options.role);
  if (typed === undefined && options.github) throw new UsageError("--github needs an issue's number or address.");
  if (typed === undefined) return runLocally(undefined, { ...options, question }, invocation);

  const issue = await recordOf(typed, options, invocation);
  if (issue?.source instanceof HostedSource || options.github) {
    refuseLocalOptions(options);
    const { source, number } =
      issue?.source instanceof HostedSource
        ? { source: issue.source, number: issue.state.issue.number }
        : await onGitHub(typed, options, invocation);
    const { id, report } = await source.comment(
      number,
      `/castle ask ${question.words ?? `${question.role} ${question.task}`}`,
    );
    console.error(flat(report));
    if (issue && isUnderWay(issue)) console.error(AFTER_STAGE);
    return options.wait ? answerOnGitHub(source, number, `comment:${id}`) : 0;
  }
  if (issue && isUnderWay(issue)) return askRun(issue, question, options.wait);
  return runLocally(typed, { ...options, question }, invocation, issue);
}

/** As in a comment, the first word may be a role's name. The job knows the roles, and decides. */
function questionIn(words: string[], role: string | undefined): Question {
  const text = words.join(" ").trim();
  if (text === "") throw new UsageError('Give a question, as in: castle ask 12 "Why is the total wrong?"');
  if (text.length > MOST_CHARACTERS) throw new UsageError(`A question may have ${MOST_CHARACTERS} characters.`);
  if (role !== undefined) return { kind: "ask", role: role.trim().toLowerCase(), task: text };
  const [, name = "", task = text] = /^([\w-]+)[:,]?\s+([^]+)$/.exec(text) ?? [];
  return { kind: "ask", role: name.toLowerCase(), task, words: text };
}

/** The record names the comment that answers, so no one else's comment can pass for it. */
async function answerOnGitHub(source: HostedSource, number: number, request: string): Promise<number> {
  console.error("Waiting for the answer. Ctrl-C stops waiting, and the answer still appears on GitHub.");
  const scanner = new Scanner(source);
  for (const until = Date.now() + PATIENCE_MS; Date.now() < until; await sleep(POLL_MS.github)) {
    const { state } = (await scanner.scan(recordRef(number)).catch(() => undefined))?.issues[0] ?? {};
    if (!state?.consumed.includes(request)) continue;
    const answer = state.comments[`answer:${request}`];
    if (answer) return printAnswer(await source.textOf(answer));
    if (state.asks.some(({ id }) => id === request) || state.owed.some(({ kind }) => kind === "answer")) continue;
    console.log(`Castle has taken it as a task, or was stopped. See ${source.urlOf(recordRef(number))}`);
    return 0;
  }
  throw new Error(`No answer has come in ${PATIENCE_MS / 60_000} minutes. See ${source.urlOf(recordRef(number))}`);
}

/** A run in another terminal holds the record, so it is the one to answer. */
async function askRun({ source, ref }: IssueStatus, question: Question, waits: boolean): Promise<number> {
  const mailbox = new Mailbox(source.records.home, ref);
  const request = await mailbox.post(question);
  console.error(AFTER_STAGE);
  for (let isAlive = waits; isAlive; await sleep(POLL_MS.local)) {
    isAlive = (await mailbox.presence()) !== undefined;
    const answer = await mailbox.takeAnswer(request);
    if (answer !== undefined) return printAnswer(answer);
  }
  if (waits) console.log('The run has ended with no answer. "castle status" says how.');
  return waits ? 1 : 0;
}
