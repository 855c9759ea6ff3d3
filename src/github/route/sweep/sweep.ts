import type { BoardAddress } from "../../../config/board.ts";
import type { Config } from "../../../config/schema.ts";
import { current, due } from "../../../pipeline/fleet.ts";
import { stagesIn } from "../../../pipeline/stages.ts";
import type { State } from "../../../pipeline/state.ts";
import { moveRequest, nextRequest, requestAfter, splitRequest, type Dispatch } from "../../../pipeline/wake.ts";
import { code } from "../../../render/escape.ts";
import type { Api } from "../../api.ts";
import { trustedAmong } from "../../people.ts";
import { unseenBoard } from "../../preflight.ts";
import { dispatch, inSeconds, runsSince, type NamedRun } from "../dispatch.ts";
import { routeCard } from "../moves.ts";
import type { Place } from "../place.ts";
import { reply } from "../reply.ts";
import { takeUp } from "../runs.ts";
import { readConfig, readFleet, readRecord } from "../stored.ts";
import { stagedCards, type StagedCard } from "./cards.ts";
import { placedForCastle } from "./installed.ts";
import { newsOf } from "./news.ts";
import { survey, type SweptIssue } from "./survey.ts";
import { unheardWords } from "./words.ts";

/** How far back a sweep looks, which is as far as GitHub would deliver a webhook again. */
const MEMORY_MS = 3 * 24 * 3_600_000;

/** A queued issue whose runs never claim their slot must not cost a minute at every sweep. */
const MOST_WAKES_A_DAY = 4;

interface SweepLog {
  info: (line: string) => void;
  warn: (line: string) => void;
  /** One part has failed. The others go on. */
  fail: (error: unknown) => void;
}

interface Round {
  api: Api;
  place: Place;
  config: Config;
  log: SweepLog;
  since: string;
  trusts: (login: string) => Promise<boolean>;
  /** Newest first. */
  runs: NamedRun[];
  issues: Map<number, SweptIssue>;
  /** The issues with a run under way, which finds for itself all that there is to do. */
  busy: Set<number>;
}

/**
 * Does without webhooks what the App does with them: it compares the board, the pull requests and the runs with the
 * records, and dispatches what is due. It keeps nothing. The names of earlier runs say what has been dispatched.
 */
export async function sweep(api: Api, place: Place, log: SweepLog, now = new Date()): Promise<void> {
  const since = inSeconds(now.getTime() - MEMORY_MS);
  // The runs are read before the records, so that a run which has ended has left its result there.
  const [{ config, board, isBroken }, all] = await Promise.all([
    readConfig(api, place.repo),
    runsSince(api, place.repo, since),
  ]);
  // Every job would only fail on it, and what waits is still there once it is mended.
  if (isBroken) return log.warn("The config has a mistake, so the sweep starts nothing. `castle doctor` names it.");
  // Another branch's copy of the workflow may have been changed to say anything.
  const runs = all.filter(({ branch }) => branch === place.branch);
  const issues = new Map((await survey(api, place.repo, since)).map((issue) => [issue.number, issue]));
  const busy = new Set(runs.filter(({ status }) => status !== "completed").map(({ issue }) => issue));
  const round = { api, place, config, log, since, trusts: trustedAmong(api, place.repo, config), runs, issues, busy };

  // Dead runs come first, since a card makes its issue busy even where it starts nothing.
  for (const issue of new Set(runs.map((run) => run.issue))) await wakeDead(round, issue).catch(log.fail);
  if (board) await wakeCards(round, board).catch(log.fail);
  await wakeQueued(round, now.toISOString()).catch(log.fail);
  for (const issue of issues.values()) await wakeIssue(round, issue).catch(log.fail);
}

const runsFor = ({ runs }: Round, { issue, request }: Dispatch) =>
  runs.filter((run) => run.issue === issue && splitRequest(run.request).id === request);

async function wake({ api, place, log, since, busy }: Round, wanted: Dispatch): Promise<void> {
  busy.add(wanted.issue);
  log.info(await dispatch(api, place, wanted, { at: since, isNew: true }));
}

async function wakeCards(round: Round, board: BoardAddress): Promise<void> {
  const { api, place, config, log, issues, busy } = round;
  const cards = await stagedCards(api, place.repo, board, config);
  if (!cards) return log.warn(unseenBoard(config.board ?? ""));
  const moved = cards.filter(
    (card) =>
      card.at >= round.since &&
      !busy.has(card.issue) &&
      !isOnRecord(card, issues.get(card.issue)?.state) &&
      runsFor(round, { issue: card.issue, request: moveRequest(card.item, card.at) }).length === 0,
  );
  if (moved.length === 0) return;
  const sinceInstalled = await placedForCastle(api, place.repo, board, moved);
  for (const card of sinceInstalled.toSorted((a, b) => a.at.localeCompare(b.at)))
    await (card.isOnTimeline ? wakeCard : askWhoMoved)(round, card).catch(log.fail);
}

/** A read that trails the record shows a move that has been dealt with, and so does one from before the last start. */
const isOnRecord = ({ column, at }: StagedCard, state: State | undefined) =>
  at < (state?.card?.at ?? "") ||
  at < (state?.startedAt ?? "") ||
  (state?.card?.column === column && state.card.at === at);

/** Anyone with access to the board can move a card, so a move by no one in particular spends no money. */
async function askWhoMoved({ api, place, config, log }: Round, { item, issue, column, at }: StagedCard) {
  const text =
    `**Should Castle start?** The card is in ${code(column)}, but GitHub has not recorded who moved it. ` +
    `To start, comment \`/castle run ${stagesIn(column, config)[0]}\`.`;
  await reply(api, place.repo, { issue, request: moveRequest(item, at), at, text });
  log.info(`The card of #${issue} is in ${column}, but its timeline names no person who moved it. The issue asks.`);
}

async function wakeCard({ api, log, trusts, busy }: Round, { item, issue, column, at, mover }: StagedCard) {
  if (!mover || !(await trusts(mover))) {
    const why = mover ? `${mover} has no write permission` : "its timeline names no person who moved it";
    return log.info(`The card of #${issue} is in ${column}, but ${why}. \`/castle run\` starts it.`);
  }
  busy.add(issue);
  log.info(await routeCard(api, { kind: "card", item, by: mover, at, to: column }, new Set()));
}

/** A workflow cannot listen to its own runs. */
async function wakeDead({ api, place, log, runs, issues, busy }: Round, issue: number): Promise<void> {
  const own = runs.filter((run) => run.issue === issue);
  const lastGood = own.findIndex(({ conclusion }) => conclusion === "success");
  const dead = own
    .slice(0, lastGood < 0 ? undefined : lastGood)
    .map((run) => ({ ...run, cancelled: run.conclusion === "cancelled" }));
  if (!dead[0] || busy.has(issue)) return;
  const known = issues.get(issue);
  const { state, problem } = known ? { ...known, problem: undefined } : await readRecord(api, place.repo, issue);
  if (problem) return log.warn(problem);
  const isUntried = (request: string | undefined) => request && !own.some((run) => run.request === request);
  const unfinished = dead.find((run) => isUntried(requestAfter(run, state)));
  if (unfinished) busy.add(issue);
  const run = unfinished ?? dead[0];
  log.info(await takeUp(api, { kind: "run", place, issue, at: run.createdAt, run }, state));
}

async function wakeQueued(round: Round, now: string): Promise<void> {
  const fleet = current(await readFleet(round.api, round.place.repo), now);
  for (const { issue, step } of due(fleet, round.config)) {
    const wanted = { issue, request: nextRequest(step) };
    const today = runsFor(round, wanted).filter(({ createdAt }) => createdAt >= fleet.day);
    if (!round.busy.has(issue) && today.length < MOST_WAKES_A_DAY) await wake(round, wanted);
  }
}

/** One run is enough, since a job takes up everything that it finds. */
async function wakeIssue(round: Round, issue: SweptIssue): Promise<void> {
  if (round.busy.has(issue.number)) return;
  const isNew = (wanted: Dispatch) => runsFor(round, wanted).length === 0;
  const lastLook = round.runs.find((run) => run.issue === issue.number && run.conclusion === "success")?.createdAt;
  for (const wanted of unheardWords(issue, lastLook ?? round.since, round.config))
    if (isNew(wanted) && (await round.trusts(wanted.requester))) return wake(round, wanted);
  for await (const news of newsOf(round.api, issue)) {
    const wanted = { ...news, issue: issue.number };
    if (isNew(wanted)) return wake(round, wanted);
  }
}
