import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { found } from "../../github/api.ts";
import { issueOf } from "../../github/route/pull-events.ts";
import { readIssueFile, recordPattern, recordRefOfIssue } from "../../local/issue-file.ts";
import { UsageError } from "../../local/usage-error.ts";
import { recordRef } from "../../pipeline/state.ts";
import { Redactor, secretsIn } from "../../redact/redact.ts";
import { parseIssueAddress } from "../address.ts";
import { locate, type Terminal } from "../locate.ts";
import type { HostedSource } from "../status/hosted.ts";
import { Scanner, type IssueStatus } from "../status/scanner.ts";
import type { Source } from "../status/source.ts";
import { hostedSource, localSource } from "../status/sources.ts";

/** Where to look for an issue that is given by its number. */
export interface Where {
  repo?: string;
  local?: boolean;
  github?: boolean;
}

export class NoRecord extends UsageError {}

/** The end of a local run's name, as `castle status` shows it. It can be all digits. */
const SHORT_NAME = /^[0-9a-f]{8}$/;

export const isRunName = (typed: string): boolean => /^(?:[a-z\d-]+-)?[\da-f]{8}$/.test(typed);

/** Castle's own pull request has two records once it is checked or reviewed: its issue's, and its own. */
export type Found = IssueStatus & { other?: IssueStatus };

/** The issue that someone means by a number, an address, an issue file or a local run's name. */
export async function findIssue(typed: string, terminal: Terminal, where: Where = {}): Promise<Found> {
  const wanted = typed.trim();
  const address = SHORT_NAME.test(wanted) ? undefined : parseIssueAddress(wanted);
  if (address) return byNumber(address.number, terminal, { ...where, repo: address.repo ?? where.repo });
  if (where.github) throw new UsageError(`--github takes an issue's number or address, not ${JSON.stringify(typed)}.`);
  const source = await localSource(terminal);
  if (!source) throw new UsageError(`Run this inside the git repository in which ${wanted} was run.`);
  const path = resolve(terminal.cwd, typed);
  if ((await stat(path).catch(() => undefined))?.isFile()) {
    const issue = await readIssueFile(path, new Redactor(secretsIn(terminal.env)));
    const record = await only(source, recordPattern(issue));
    if (record) return record;
    throw new NoRecord(`This repository has no record of "${issue.title}". "castle run ${wanted}" starts one.`);
  }
  const name = wanted.toLowerCase().replace(source.pattern.slice(0, -1), "");
  const pattern = source.pattern.replace("*", SHORT_NAME.test(name) ? `*-${name}` : name);
  const record = /^[a-z0-9-]+$/.test(name) && (await only(source, pattern));
  if (record) return record;
  throw new UsageError(
    `${wanted} is not an issue number, an issue file or the name of a local run. "castle status --all" lists them.`,
  );
}

/** An issue can have been run both here and on GitHub. The run that is under way is meant, or else the later one. */
async function byNumber(number: number, terminal: Terminal, where: Where): Promise<Found> {
  const { url, name } = await locate(terminal, where.repo);
  const here = where.github ? undefined : await localSource(terminal);
  const local = here && (await only(here, recordRefOfIssue(url, number)));
  if (local?.live) return local;
  const readHosted = async (): Promise<Found | undefined> => {
    const source = await hostedSource(terminal, where.repo);
    const own = await only(source, recordRef(number));
    if (local || (own && !own.state.theirPull)) return own;
    const issue = await byPull(number, source, terminal);
    if (!own || !issue) return own ?? issue;
    return ["done", "idle"].includes(own.state.status) ? { ...issue, other: own } : { ...own, other: issue };
  };
  const hosted = where.local
    ? undefined
    : await readHosted().catch((error: unknown) => {
        // A local run's record can be read with no token or network.
        if (local) return undefined;
        throw error;
      });
  const rank = ({ state, savedAt }: IssueStatus) => (state.status === "idle" ? 0 : savedAt);
  const isLocal = local && (!hosted || (hosted.state.status !== "running" && rank(local) > rank(hosted)));
  const issue = isLocal ? local : hosted;
  if (issue) return issue;
  throw new NoRecord(
    `Castle has no ${where.local ? "local run" : "record"} of issue ${number} in ${name}, nor of such a pull request. "castle status --all" lists those that it has, and "castle run ${number}" starts work on an issue.`,
  );
}

/** A pull request names its issue, which may be in another repository. Only that issue's record can confirm it. */
async function byPull(number: number, source: HostedSource, terminal: Terminal): Promise<IssueStatus | undefined> {
  const { api, repo, serverUrl } = source.connection;
  const pull = (await found(api.rest.pulls.get({ ...repo, pull_number: number })))?.data;
  // A fork's author can write any marker.
  if (!pull || pull.head.repo?.full_name !== pull.base.repo.full_name) return undefined;
  const [, other] = /^<!-- castle:issue ([\w.-]+\/[\w.-]+)#/m.exec(pull.body ?? "") ?? [];
  const home = other ? await hostedSource(terminal, `${serverUrl}/${other}`) : source;
  const named = issueOf(pull);
  const issue = named === undefined ? undefined : await only(home, recordRef(named));
  // A later attempt at the issue has another pull request.
  return issue && (issue.state.attempt > 1 || issue.row.pulls.some((each) => each.number === number))
    ? issue
    : undefined;
}

async function only(source: Source, pattern: string): Promise<IssueStatus | undefined> {
  const { issues, unreadable } = await new Scanner(source).scan(pattern);
  if (!issues[0] && unreadable[0]) throw new Error(unreadable[0]);
  return issues[0];
}
