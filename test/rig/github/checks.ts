import type { Repository } from "./repository.ts";
import { FOREIGN_BOT, type Site } from "./site.ts";

export const ACTIONS_APP = "github-actions";

/** From the worst to the best, which is how a suite picks its own. */
const CONCLUSIONS = ["action_required", "cancelled", "timed_out", "failure", "success", "neutral", "skipped"] as const;
type Conclusion = (typeof CONCLUSIONS)[number];

export interface CheckSuite {
  id: number;
  sha: string;
  branch?: string;
  /** The slug of the App that reports. */
  app: string;
  workflow: string;
  /** What started the workflow. */
  event: string;
}

export interface CheckRun {
  /** For Actions, also the id of the job. */
  id: number;
  suite: CheckSuite;
  name: string;
  status: "queued" | "in_progress" | "completed";
  conclusion?: Conclusion;
  title?: string;
  summary?: string;
  log?: string;
  startedAt: string;
  completedAt?: string;
}

export interface Status {
  id: number;
  sha: string;
  context: string;
  state: "success" | "failure" | "error" | "pending";
  description?: string;
  targetUrl?: string;
  creator: string;
  createdAt: string;
}

export type CheckOptions = Partial<
  Pick<CheckRun, "name" | "status" | "conclusion" | "title" | "summary" | "log"> &
    Pick<CheckSuite, "app" | "workflow" | "event">
> & { required?: boolean };

export type StatusOptions = Partial<Pick<Status, "context" | "state" | "description" | "targetUrl">> & {
  required?: boolean;
};

const latest = <T>(all: T[], key: (each: T) => string) => [...new Map(all.map((each) => [key(each), each])).values()];

export const checksOn = ({ checks }: Repository, sha: string) =>
  latest(
    checks.filter(({ suite }) => suite.sha === sha),
    ({ suite, name }) => `${suite.id} ${name}`,
  );

export const statusesOn = ({ statuses }: Repository, sha: string) =>
  latest(
    statuses.filter((status) => status.sha === sha),
    ({ context }) => context,
  );

export function suiteState(repository: Repository, suite: CheckSuite) {
  const runs = checksOn(repository, suite.sha).filter((run) => run.suite === suite);
  if (runs.some(({ status }) => status !== "completed")) return { status: "in_progress", conclusion: null };
  return { status: "completed", conclusion: CONCLUSIONS.find((each) => runs.some((run) => run.conclusion === each)) };
}

export const detailsUrl = (site: Site, { fullName }: Repository, { id, suite }: CheckRun) =>
  `${site.url}/${fullName}/${suite.app === ACTIONS_APP ? `actions/runs/${suite.id}/job` : "runs"}/${id}`;

/** As Actions stores it: a byte order mark, then a time with seven decimals before each line. */
export function logText({ log = "", startedAt }: CheckRun) {
  const lines = log.replace(/\n$/, "").split("\n");
  return `\uFEFF${lines.map((line) => `${startedAt.replace("Z", ".0000000Z")} ${line}\n`).join("")}`;
}

async function locate(repository: Repository, ref: string) {
  const sha = await repository.git("rev-parse", "--verify", `${ref}^{commit}`);
  const names = await repository.git("branch", "--format=%(refname:lstrip=2)", "--points-at", sha);
  return { sha, branches: names.split("\n").filter(Boolean) };
}

export async function reportCheck(site: Site, repository: Repository, ref: string, options: CheckOptions = {}) {
  const {
    name = "test",
    status = "completed",
    app = ACTIONS_APP,
    workflow = "CI",
    event = "push",
    required,
    ...result
  } = options;
  const { sha, branches } = await locate(repository, ref);
  const branch = branches.includes(ref)
    ? ref
    : (branches[0] ?? repository.pulls.findLast(({ headSha }) => headSha === sha)?.head);
  const siblings = checksOn(repository, sha).filter(
    ({ suite }) => suite.app === app && suite.workflow === workflow && suite.event === event,
  );
  const suite = siblings[0]?.suite ?? { id: site.nextId(), sha, branch, app, workflow, event };
  const unfinished = siblings.find((run) => run.name === name && run.status !== "completed");
  // Real job ids are past 2^32.
  const check: CheckRun = unfinished ?? {
    id: 50_000_000_000 + site.nextId(),
    suite,
    name,
    status,
    startedAt: site.now(),
  };
  if (!unfinished) repository.checks.push(check);
  if (required) repository.protectedChecks.add(name);
  Object.assign(check, result, { status });
  if (status !== "completed") return check;

  Object.assign(check, { conclusion: result.conclusion ?? "success", completedAt: site.now() });
  site.announce({ type: "check", repository, check });
  if (suiteState(repository, suite).status === "completed") site.announce({ type: "suite", repository, suite });
  return check;
}

export async function reportStatus(site: Site, repository: Repository, ref: string, options: StatusOptions = {}) {
  const { context = "ci/build", state = "success", required, ...details } = options;
  const { sha, branches } = await locate(repository, ref);
  const status: Status = {
    id: site.nextId(),
    sha,
    context,
    state,
    ...details,
    creator: FOREIGN_BOT,
    createdAt: site.now(),
  };
  repository.statuses.push(status);
  if (required) repository.protectedChecks.add(context);
  site.announce({ type: "status", repository, status, branches });
  return status;
}
