import { parseIssueAddress } from "../admin/address.ts";
import type { Invocation } from "../admin/locate.ts";
import { findIssue, NoRecord, type Where } from "../admin/logs/find.ts";
import { flat } from "../admin/status/display.ts";
import { commentFor, HostedSource } from "../admin/status/hosted.ts";
import { Overview } from "../admin/status/overview.ts";
import type { IssueStatus } from "../admin/status/scanner.ts";
import { hostedSource } from "../admin/status/sources.ts";
import { nameOf } from "../admin/status/table.ts";
import { Mailbox } from "../local/mailbox.ts";
import { UsageError } from "../local/usage-error.ts";
import { isActive } from "../pipeline/state.ts";
import { runLocally, type RunOptions } from "./run.ts";

// `castle stop`, `castle retry` and `castle run --github`. On GitHub each is a comment in the user's name.

export function isUnderWay({ source, ref, state, live }: IssueStatus): boolean {
  if (source.kind === "github") return isActive(state);
  // A run that was killed seems alive for some seconds more, but has lost its lock.
  const unlock = live && new Mailbox(source.records.home, ref).lock();
  unlock?.();
  return live !== undefined && !unlock;
}

/** The issue on GitHub that was typed, whether or not Castle has a record of it. */
export async function onGitHub(typed: string, { repo }: Where, invocation: Invocation) {
  const address = parseIssueAddress(typed);
  if (!address) throw new UsageError(`--github takes an issue's number or address, not ${JSON.stringify(typed)}.`);
  return { source: await hostedSource(invocation, address.repo ?? repo), number: address.number };
}

async function commandOnGitHub(typed: string, body: string, where: Where, invocation: Invocation) {
  const { source, number } = await onGitHub(typed, where, invocation);
  console.log(flat((await source.comment(number, body)).report));
}

const capLine = ({ budget }: RunOptions) => (budget === undefined ? "" : `/castle budget ${budget}\n`);

export function runOnGitHub(typed: string, options: RunOptions & Where, invocation: Invocation): Promise<void> {
  return commandOnGitHub(
    typed,
    `${capLine(options)}/castle run ${flat(options.from ?? "")}`.trim(),
    options,
    invocation,
  );
}

/** Nothing, if Castle has no record of it. */
export const recordOf = (typed: string, where: Where, invocation: Invocation): Promise<IssueStatus | undefined> =>
  findIssue(typed, invocation, where).catch((error: unknown) => {
    if (error instanceof NoRecord) return undefined;
    throw error;
  });

export async function stop(typed: string | undefined, where: Where, invocation: Invocation): Promise<void> {
  // Its first job may not have saved a record yet.
  if (typed !== undefined && where.github) return commandOnGitHub(typed, "/castle stop", where, invocation);
  const issue = await (typed === undefined ? onlyLocalRun(invocation) : findIssue(typed, invocation, where));
  const { status } = issue.row;
  if (issue.source.kind === "local" && !isUnderWay(issue)) return console.log("No run is under way.");
  const isOver = issue.source.kind === "github" && ["done", "stopped", "failed"].includes(status);
  console.log(
    flat(isOver ? `There is nothing to stop: ${nameOf(issue.row)} is ${status}.` : await issue.source.stop(issue)),
  );
}

/** Work on GitHub may be a colleague's, so it is stopped only by name. */
async function onlyLocalRun(invocation: Invocation): Promise<IssueStatus> {
  const overview = await Overview.open(invocation, { local: true });
  await Promise.all(overview.scanners.map((scanner) => overview.refresh(scanner)));
  const [first, ...others] = overview.issues.filter(isUnderWay);
  if (first && others.length === 0) return first;
  if (!first) throw new UsageError('No local run is under way. Name an issue on GitHub, as in "castle stop 12".');
  const names = [first, ...others].map(({ row }) => `  castle stop ${row.id}`);
  throw new UsageError(["Several runs are under way. Name one:", ...names].join("\n"));
}

/** Goes on from where the work ended: here for a local run, and otherwise on GitHub. Returns the exit code. */
export async function retry(
  typed: string,
  words: string[],
  options: RunOptions & Where,
  invocation: Invocation,
): Promise<number> {
  const guidance = words.join(" ").trim();
  const issue = await findIssue(typed, invocation, options);
  const { source, state } = issue;
  if (source instanceof HostedSource) refuseLocalOptions(options);
  if (isUnderWay(issue) && guidance === "" && options.budget === undefined)
    console.log(`${flat(nameOf(issue.row))} is under way already.`);
  else if (source instanceof HostedSource) {
    const body = capLine(options) + (guidance ? commentFor(state, guidance) : "/castle retry");
    console.log(flat((await source.comment(state.issue.number, body)).report));
  } else if (isUnderWay(issue) && options.budget === undefined) console.log(await source.steer(issue, guidance));
  else return runLocally(typed, { ...options, guidance }, invocation, issue);
  return 0;
}

/** An option that only a local run could obey must not be dropped in silence. */
export function refuseLocalOptions({ model, json, approve, sandbox, org }: RunOptions): void {
  const given = Object.entries({ model, json, approve, org, sandbox: sandbox === "off" }).find(([, value]) => value);
  if (given) throw new UsageError(`--${given[0]} is for local runs, and this issue's work is on GitHub.`);
}
