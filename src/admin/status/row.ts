import type { Presence } from "../../local/mailbox.ts";
import { CAUSES } from "../../pipeline/ends.ts";
import { mainFolder, worksOf } from "../../pipeline/repos.ts";
import { isUpperEstimate, spent, totalUsage, withReserveLost } from "../../pipeline/spend.ts";
import type { StageId } from "../../pipeline/stages.ts";
import { HOME, type State } from "../../pipeline/state.ts";
import { isInspecting } from "../../pipeline/their-pull.ts";
import type { PullState } from "../../pipeline/tracker.ts";
import { oneLine } from "../../render/code.ts";
import { duration } from "../../render/figures.ts";
import { headline } from "../../render/status.ts";
import type { PullStates, StoredIssue, Source } from "./source.ts";

export interface PullRow {
  /** `null` for the issue's own repository. */
  repo: string | null;
  /** A local run has only a branch. */
  number: number | null;
  url: string | null;
  branch: string | null;
  state: PullState | "draft";
}

/** One issue, as `castle status --json` prints it. */
export interface Row {
  /** What `castle logs` takes. */
  id: string;
  source: Source["kind"];
  url: string | null;
  title: string;
  status: State["status"];
  cause: keyof typeof CAUSES | null;
  stage: StageId;
  activity: string;
  /** The children and background jobs at work, a line each, which opens with its id. */
  crew: string[];
  seconds: number;
  usd: number;
  tokens: number;
  /** `usd` and `tokens` count what dead runs had reserved, so they are an upper estimate. */
  isUpperEstimate: boolean;
  rejections: number;
  attempt: number;
  pulls: PullRow[];
  updatedAt: string;
}

/** What is known of an issue besides its record. */
interface RowContext {
  source: Source;
  savedAt: number;
  now: number;
  live?: Presence;
  pullStates?: PullStates;
}

/** A live job shows progress far more often than this. */
const QUIET_MS = 10 * 60_000;

const WAITS = { slot: "Waiting for a free slot", day: "Waiting for tomorrow's budget", unpause: "Castle is paused" };

export function rowOf({ ref, state }: StoredIssue, context: RowContext): Row {
  const { source, live, now, pullStates = {} } = context;
  const pullState = pullStates[mainFolder(state)];
  const heardAt = Math.max(context.savedAt, live?.heardAt ?? 0);
  const isQuiet = now - heardAt > QUIET_MS;
  const atWork =
    live && state.status === "running" ? Math.max(0, (isQuiet ? live.heardAt : now) - live.since) / 1000 : 0;
  const isMerged = state.status === "ready" && pullState === "merged";
  const isDropped = state.status === "ready" && pullState === "closed";
  const isDead = source.kind === "local" ? !live : isQuiet;
  const spend = isDead ? withReserveLost(state.spend) : state.spend;
  const { usd, tokens } = spent(spend);
  return {
    id: source.idOf(ref),
    source: source.kind,
    url: source.urlOf(ref) ?? null,
    title: oneLine(state.issue.title),
    status: isMerged ? "done" : isDropped ? "stopped" : state.status,
    cause: isMerged ? "merged" : isDropped ? "abandoned" : (state.end?.cause ?? null),
    stage: state.stage,
    activity: isMerged ? "Merged" : isDropped ? "Its branch was deleted" : oneLine(activityOf(state, context, heardAt)),
    crew: isDead ? [] : (live?.crew ?? []).map(oneLine),
    seconds: Math.round(totalUsage(state.spend).seconds + atWork),
    // The status comment rounds its figures, so they count only where the record is behind them.
    ...((live?.usd ?? 0) >= usd + 0.005 || (live?.tokens ?? 0) > 1.05 * tokens + 500
      ? { usd: Math.max(usd, live?.usd ?? 0), tokens: Math.max(tokens, live?.tokens ?? 0) }
      : { usd, tokens }),
    isUpperEstimate: isUpperEstimate(spend),
    rejections: state.counters.rejections,
    attempt: state.attempt,
    pulls: pullsOf(state, pullStates),
    updatedAt: new Date(heardAt).toISOString(),
  };
}

function activityOf(state: State, { source, live, now }: RowContext, heardAt: number): string {
  const [summary = "", stage = ""] = headline(state).split(" · ");
  const [, spec] = /\((.+)\)$/.exec(stage) ?? [];
  const doing = live && (spec ? `${spec} · ${live.activity}` : live.activity);
  if (state.status === "idle")
    return state.asks.length > 0
      ? "Answering a question"
      : state.spend.stages.ask
        ? "Answered a question"
        : "Not started";
  if (state.waitsFor) return WAITS[state.waitsFor];
  const { state: checks = "passed", names = [] } = state.repos[HOME]?.checks ?? {};
  if (state.status === "ready" && state.suspended) return `${summary}; stopped`;
  if (state.status === "ready" && checks === "passed" && names.length > 0) return `${summary}; optional checks fail`;
  if (state.status === "ready" && checks !== "passed") return `${summary}; checks ${checks}`;
  if (state.end) {
    const why = state.questions?.[0] ?? (["ready", "done"].includes(state.status) ? "" : state.end.detail);
    return why.trim() ? `${summary}: ${why.trim().replace(/^- /, "").split("\n")[0]}` : summary;
  }
  if (source.kind === "local") return doing ?? "No run is under way: `castle run` goes on from here";
  if (now - heardAt > QUIET_MS) return `No sign of its run for ${duration(Math.round((now - heardAt) / 1000))}`;
  // A check and a review run under the names of other stages.
  return doing ?? (!state.holder ? "Waiting for a runner" : isInspecting(state) ? headline(state) : summary);
}

/** In the order of merging. Of one that was merged while the others went on, the record keeps only the address. */
function pullsOf(state: State, pullStates: PullStates): PullRow[] {
  const earlier = (state.merged ?? []).map((url): PullRow => {
    const [, repo = null, number] = /([^/]+\/[^/]+)\/pull\/(\d+)$/.exec(url) ?? [];
    return { repo, number: Number(number) || null, url, branch: null, state: "merged" };
  });
  const current = worksOf(state).flatMap(([folder, { pull, branch, landed, repo = null }]): PullRow[] => {
    if (!pull) return [];
    const pullState = landed ? "merged" : (pull.ended ?? pullStates[folder] ?? "open");
    const address = pull.number > 0 ? { number: pull.number, url: pull.url } : { number: null, url: null };
    return [{ repo, ...address, branch, state: pullState === "open" && pull.draft ? "draft" : pullState }];
  });
  return [...earlier, ...current];
}

/** The totals of these rows. A share or a cost with nothing to divide by is `null`. */
export function totalsOf(rows: Row[]) {
  const sum = (key: "usd" | "tokens" | "seconds" | "rejections") => rows.reduce((total, row) => total + row[key], 0);
  const pulls = rows.flatMap((row) => row.pulls);
  const merged = pulls.filter(({ state }) => state === "merged").length;
  const byStatus: Partial<Record<Row["status"], number>> = {};
  for (const { status } of rows) byStatus[status] = (byStatus[status] ?? 0) + 1;
  return {
    issues: rows.length,
    byStatus,
    pulls: pulls.length,
    merged,
    mergedShare: pulls.length > 0 ? merged / pulls.length : null,
    usd: sum("usd"),
    isUpperEstimate: rows.some((row) => row.isUpperEstimate),
    usdPerMergedPull: merged > 0 ? sum("usd") / merged : null,
    rejections: sum("rejections"),
    tokens: sum("tokens"),
    seconds: sum("seconds"),
  };
}
