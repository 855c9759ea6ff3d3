import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseIssueAddress } from "../admin/address.ts";
import { connect, locate, type Connection, type Terminal } from "../admin/locate.ts";
import type { IssueStatus } from "../admin/status/scanner.ts";
import type { Config } from "../config/schema.ts";
import { statusOf } from "../github/api.ts";
import { linkSource } from "../github/links/source.ts";
import { trustedText } from "../github/observe/trusted-text.ts";
import { trustedAmong } from "../github/people.ts";
import { readPicture } from "../github/pictures.ts";
import { readRecord } from "../github/route/stored.ts";
import { readSnapshot } from "../github/snapshot/snapshot.ts";
import { readIssueFile, recordRefOfIssue } from "../local/issue-file.ts";
import type { IssueReading, LocalIssue } from "../local/tracker.ts";
import { UsageError } from "../local/usage-error.ts";
import type { State } from "../pipeline/state.ts";
import type { Redactor } from "../redact/redact.ts";

export interface IssueContext {
  terminal: Terminal;
  redactor: Redactor;
  /** `--repo`. */
  repo?: string;
  warn: (text: string) => void;
}

/** The issue that a local run works on: a file, or else an issue on GitHub by its number or address. */
export async function issueNamed(typed: string, context: IssueContext): Promise<LocalIssue> {
  const path = resolve(context.terminal.cwd, typed);
  const address = existsSync(path) ? undefined : parseIssueAddress(typed);
  if (address) return issueOnGitHub(address.number, { ...context, repo: address.repo ?? context.repo });
  return readIssueFile(path, context.redactor);
}

/** The issue of a run that is known only by its name. A file's text is in the record, and GitHub is read again. */
export async function issueOfRun({ ref, state, row }: IssueStatus, context: IssueContext): Promise<LocalIssue> {
  const { number, title, body, leftOut } = state.issue;
  if (number === 0) return { title, body, leftOut: [...leftOut], recordRef: ref };
  const issue = await issueOnGitHub(number, context);
  if (issue.recordRef === ref) return issue;
  throw new UsageError(`${row.id} works on issue ${number} of another repository. Give that issue's address.`);
}

async function issueOnGitHub(number: number, context: IssueContext): Promise<LocalIssue> {
  const connection = await connect(context.terminal, context.repo);
  const here = await locate(context.terminal).catch(() => undefined);
  const reference = `${here?.url.toLowerCase() === connection.url.toLowerCase() ? "" : connection.name}#${number}`;
  const read = (state: State, config: Config) => readIssue(connection, number, { state, config, warn: context.warn });
  const recordRef = recordRefOfIssue(connection.url, number);
  return { title: reference, body: "", leftOut: [], recordRef, github: { number, reference, read } };
}

/** Reads it as a job on GitHub does. Its commands are for those jobs, so only its text and its notes are taken. */
async function readIssue(
  { api, repo, name, url }: Connection,
  number: number,
  { state, config, warn }: { state: State; config: Config; warn: IssueContext["warn"] },
): Promise<IssueReading> {
  const [snapshot, hosted] = await Promise.all([
    readSnapshot(api, { repo, issue: number }).catch((cause: Error) => {
      const isRefusal = statusOf(cause) === undefined || statusOf(cause) === 401;
      const problem = `${name}#${number} is no issue that your token can read. Check the number, and that it is not a pull request's.`;
      throw isRefusal ? new UsageError(problem, { cause }) : cause;
    }),
    readRecord(api, repo, number).catch(() => undefined),
  ]);
  const { thread } = snapshot;
  const isWriter = trustedAmong(api, repo, config);
  let isBlind = false;
  // GitHub tells who may write only to those who may.
  const trusts = (login: string) =>
    isWriter(login).catch((error: unknown) => {
      if (statusOf(error) !== 403) throw error;
      isBlind = true;
      return false;
    });
  const approvedAt = [state, hosted?.state].map((each) => each?.issue.approvedAt ?? "").toSorted()[1] || undefined;
  const { issue, notes, passedOver } = await trustedText(thread, [], { trusts, config, approvedAt, home: url });

  if (isBlind) warn(`Your token cannot see who has write permission in ${name}, so only those in \`trusted\` count.`);
  if (!issue.open) warn(`${name}#${number} is closed.`);
  if (issue.blockers.length > 0) warn(`${name}#${number} is blocked by ${issue.blockers.join(", ")}.`);
  if (hosted?.state?.status === "running") warn(`Castle is also working on ${name}#${number} on GitHub.`);
  if (issue.leftOut.length > 0) warn(`Not shown to any model: ${issue.leftOut.join("; ")}.`);
  const reader = {
    picture: (address: string) => readPicture(api, url, address, snapshot),
    // The branch may be pushed anywhere, so links are followed as from a public repository.
    links: linkSource({ api, repo, url, visibility: "public", own: [number], parent: thread.issue.parent, trusts }),
    acknowledge: async () => undefined,
  };
  return { issue: { ...issue, open: true, blockers: [] }, notes, passedOver, reader };
}
