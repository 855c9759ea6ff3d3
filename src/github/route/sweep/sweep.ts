import type { BoardAddress } from "../../../config/board.ts";
import type { Config } from "../../../config/schema.ts";
import { current, due } from "../../../pipeline/quota.ts";
import { stagesIn } from "../../../pipeline/stages.ts";
import type { State } from "../../../pipeline/state.ts";
import { pushRequest } from "../../../pipeline/their-pull.ts";
import { timestamp } from "../../../pipeline/tracker.ts";
import { moveRequest, nextRequest, requestAfter, type Dispatch } from "../../../pipeline/wake.ts";
import { code } from "../../../render/escape.ts";
import type { Api } from "../../api.ts";
import { trustedAmong } from "../../people.ts";
import { inaccessibleBoard } from "../../preflight.ts";
import type { IssueRun } from "../../runs.ts";
import { loginOf } from "../../snapshot/issue.ts";
import { dispatch, runsSince } from "../dispatch.ts";
import { routeCard } from "../moves.ts";
import type { IssueRepo } from "../issue-repo.ts";
import { reply } from "../reply.ts";
import { issueInBody } from "../pull-events.ts";
import { restartRun } from "../runs.ts";
import { readConfig, readQuota, readRecord } from "../stored.ts";
import { isCastlesPull, routePullPush } from "../their-pulls.ts";
import { stagedCardsReader, type StagedCard } from "./cards.ts";
import { missedEpicChange } from "./epics.ts";
import { movedForCastle } from "./past-configs.ts";
import { missedEvents } from "./missed-events.ts";
import { readSweptIssues, type SweptIssue } from "./issues.ts";
import { missedComments } from "./missed-comments.ts";
import { commandsInReviews, readRecentPulls, type RecentPull } from "./their-pulls.ts";

/** How far back a sweep looks, which is as far as GitHub would deliver a webhook again. */
const LOOKBACK_MS = 3 * 24 * 3_600_000;

/** A queued issue whose runs never claim their slot must not cost a minute at every sweep. */
const MOST_WAKES_A_DAY = 4;

export interface SweepLog {
  info: (line: string) => void;
  warn: (line: string) => void;
  /** One part has failed. The others go on. */
  fail: (error: unknown) => void;
}

/** How a caller that sweeps every few seconds keeps that from doing harm. */
export interface Pace {
  /** Does something that may start a run, unless it was done a short while ago. The list of runs may not show that yet. */
  attempt: (key: string, act: () => Promise<void>) => Promise<void>;
  /** How long a move may take to reach its issue's timeline, before Castle asks who made it. */
  timelineMs: number;
}

const SCHEDULED: Pace = { attempt: (_, act) => act(), timelineMs: -Infinity };

interface Sweep extends Pace {
  api: Api;
  issueRepo: IssueRepo;
  config: Config;
  log: SweepLog;
  since: string;
  trusts: (login: string) => Promise<boolean>;
  /** Newest first. */
  runs: IssueRun[];
  issues: Map<number, SweptIssue>;
  /** The issues with a run under way, which finds for itself all that there is to do. */
  busy: Set<number>;
}

/**
 * Does without webhooks what the App does with them: it compares the board, the pull requests and the runs with the
 * records, and dispatches what is due. It keeps nothing. The names of earlier runs say what has been dispatched.
 */
export async function sweep(
  api: Api,
  issueRepo: IssueRepo,
  log: SweepLog,
  now = new Date(),
  pace = SCHEDULED,
): Promise<void> {
  const since = timestamp(now.getTime() - LOOKBACK_MS);
  // The runs are read before the records, so that a run which has ended has left its result there.
  const [{ config, board, isBroken }, all] = await Promise.all([
    readConfig(api, issueRepo.repo),
    runsSince(api, issueRepo.repo, since),
  ]);
  // Every job would only fail on it, and what waits is still there once it is mended.
  if (isBroken) return log.warn("The config has a mistake, so the sweep starts nothing. `castle doctor` names it.");
  // Another branch's copy of the workflow may have been changed to say anything.
  const runs = all.filter(({ branch }) => branch === issueRepo.branch);
  const issues = new Map((await readSweptIssues(api, issueRepo.repo, since)).map((issue) => [issue.number, issue]));
  const busy = new Set(runs.filter(({ status }) => status !== "completed").map(({ issue }) => issue));
  const context = {
    ...pace,
    api,
    issueRepo,
    config,
    log,
    since,
    trusts: trustedAmong(api, issueRepo.repo, config),
    runs,
    issues,
    busy,
  };

  // Dead runs come first, since a card makes its issue busy even where it starts nothing.
  for (const issue of new Set(runs.map((run) => run.issue))) await wakeDead(context, issue).catch(log.fail);
  if (board) await wakeCards(context, board).catch(log.fail);
  await wakeQueued(context, now.toISOString()).catch(log.fail);
  for (const issue of issues.values()) await wakeIssue(context, issue).catch(log.fail);
  for (const pull of await readRecentPulls(api, issueRepo.repo, since)) await wakePull(context, pull).catch(log.fail);
}

const runsFor = ({ runs }: Sweep, { issue, request }: Dispatch) =>
  runs.filter((run) => run.issue === issue && run.requestId === request);

async function wake({ api, issueRepo, log, since, busy, attempt }: Sweep, wanted: Dispatch): Promise<void> {
  busy.add(wanted.issue);
  await attempt(`#${wanted.issue} ${wanted.request}`, async () =>
    log.info(await dispatch(api, issueRepo, wanted, { at: since, isNew: true })),
  );
}

async function wakeCards(context: Sweep, board: BoardAddress): Promise<void> {
  const { api, issueRepo, config, log, issues, busy } = context;
  const cards = await (await stagedCardsReader(api, issueRepo.repo, board, config))?.();
  if (!cards) return log.warn(inaccessibleBoard(config.board ?? ""));
  const moved = cards.filter(
    (card) =>
      card.at >= context.since &&
      (card.isOnTimeline || Date.now() - Date.parse(card.at) > context.timelineMs) &&
      !busy.has(card.issue) &&
      !isOnRecord(card, issues.get(card.issue)?.state) &&
      runsFor(context, { issue: card.issue, request: moveRequest(card.item, card.at) }).length === 0,
  );
  if (moved.length === 0) return;
  const sinceInstalled = await movedForCastle(api, issueRepo.repo, board, moved);
  for (const card of sinceInstalled.toSorted((a, b) => a.at.localeCompare(b.at))) {
    const act = card.isOnTimeline ? wakeCard : askWhoMoved;
    await context.attempt(JSON.stringify(card), () => act(context, card)).catch(log.fail);
  }
}

/** Whether the move has been dealt with: the record has it, or a later move, or a later start. */
const isOnRecord = ({ column, at }: StagedCard, state: State | undefined) =>
  at < (state?.card?.at ?? "") ||
  at < (state?.startedAt ?? "") ||
  (state?.card?.column === column && state.card.at === at);

/** Anyone with access to the board can move a card, so a move by an unknown person must not spend money. */
async function askWhoMoved({ api, issueRepo, config, log }: Sweep, { item, issue, column, at }: StagedCard) {
  const text =
    `**Should Castle start?** The card is in ${code(column)}, but GitHub has not recorded who moved it. ` +
    `To start, comment \`/castle run ${stagesIn(column, config)[0]}\`.`;
  await reply(api, issueRepo.repo, { issue, request: moveRequest(item, at), at, text });
  log.info(`The card of #${issue} is in ${column}, but its timeline names no person who moved it. The issue asks.`);
}

async function wakeCard({ api, log, trusts, busy }: Sweep, { item, issue, column, at, mover }: StagedCard) {
  if (!mover || !(await trusts(mover))) {
    const why = mover ? `${mover} has no write permission` : "its timeline names no person who moved it";
    return log.info(`The card of #${issue} is in ${column}, but ${why}. \`/castle run\` starts it.`);
  }
  busy.add(issue);
  log.info(await routeCard(api, { kind: "card", item, by: mover, at, to: column }, new Set()));
}

/** No event tells a workflow that one of its own runs has died, so the sweep restarts those. */
async function wakeDead({ api, issueRepo, log, runs, issues, busy, attempt }: Sweep, issue: number): Promise<void> {
  const own = runs.filter((run) => run.issue === issue);
  const lastGood = own.findIndex(({ conclusion }) => conclusion === "success");
  const dead = own
    .slice(0, lastGood < 0 ? undefined : lastGood)
    .map((run) => ({ ...run, cancelled: run.conclusion === "cancelled" }));
  if (!dead[0] || busy.has(issue)) return;
  const known = issues.get(issue);
  const { state, problem } = known ? { ...known, problem: undefined } : await readRecord(api, issueRepo.repo, issue);
  if (problem) return log.warn(problem);
  const isUntried = (request: string | undefined) => request && !own.some((run) => run.request === request);
  const unfinished = dead.find((run) => isUntried(requestAfter(run, state)));
  if (unfinished) busy.add(issue);
  const run = unfinished ?? dead[0];
  await attempt(`run ${run.id}`, async () =>
    log.info(await restartRun(api, { kind: "run", issueRepo, issue, at: run.createdAt, run }, state)),
  );
}

async function wakeQueued(context: Sweep, now: string): Promise<void> {
  const quota = current(await readQuota(context.api, context.issueRepo.repo), now);
  for (const { issue, step } of due(quota, context.config)) {
    const wanted = { issue, request: nextRequest(step) };
    const today = runsFor(context, wanted).filter(({ createdAt }) => createdAt >= quota.day);
    if (!context.busy.has(issue) && today.length < MOST_WAKES_A_DAY) await wake(context, wanted);
  }
}

/** One run is enough, since a job takes up everything that it finds. */
async function wakeIssue(context: Sweep, issue: SweptIssue): Promise<void> {
  if (context.busy.has(issue.number)) return;
  const isNew = (wanted: Dispatch) => runsFor(context, wanted).length === 0;
  const lastSuccess = context.runs.find((run) => run.issue === issue.number && run.conclusion === "success")?.createdAt;
  for (const wanted of missedComments(issue, lastSuccess ?? context.since, context.config))
    if (isNew(wanted) && (await context.trusts(wanted.requester))) return wake(context, wanted);
  for await (const event of missedEvents(context.api, issue)) {
    const wanted = { ...event, issue: issue.number };
    if (isNew(wanted)) return wake(context, wanted);
  }
  const forEpic = await missedEpicChange(context.api, context.issueRepo.repo, issue.state, context.config);
  if (forEpic && isNew(forEpic)) await wake(context, forEpic);
}

/** Wakes a pull request's own record: for a command that started no workflow, or for the config's `review`. */
async function wakePull(context: Sweep, pull: RecentPull): Promise<void> {
  const { api, issueRepo, config, log, since, busy } = context;
  const { number: issue, body, headRefOid: head } = pull;
  const branch = pull.isCrossRepository ? undefined : pull.headRefName;
  const isNew = (request: string) => !busy.has(issue) && runsFor(context, { issue, request }).length === 0;
  for (const { inspects, ...wanted } of commandsInReviews(pull, since, config)) {
    if (!isNew(wanted.request) || !(await context.trusts(wanted.requester))) continue;
    if (!inspects && (await isCastlesPull(api, issueRepo.repo, { number: issue, body, branch }))) continue;
    const { state } = await readRecord(api, issueRepo.repo, issue);
    if (!state?.consumed.includes(wanted.request)) return wake(context, wanted);
  }
  if (config.review === "off" || !branch || pull.isDraft || issueInBody(body) || !isNew(pushRequest(head))) return;
  const event = { kind: "pull-pushed", issueRepo, issue, at: since, head, author: loginOf(pull.author) } as const;
  await context.attempt(`#${issue} ${pushRequest(head)}`, async () =>
    log.info(await routePullPush(api, event, config)),
  );
}
