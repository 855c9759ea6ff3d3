import type { Config } from "../config/schema.ts";
import { costLeft, isClosed, isWorkable, MOST_SUB_ISSUES, type Epic, type SubIssue } from "../pipeline/epic.ts";
import { overlapWords } from "../pipeline/overlap-notice.ts";
import { plural } from "../pipeline/plural.ts";
import type { State } from "../pipeline/state.ts";
import { isStarting } from "../pipeline/steer-epic.ts";
import { code } from "./code.ts";
import { fit, prose } from "./escape.ts";
import { dollars } from "./figures.ts";
import { alert, brief, paragraphs, table } from "./layout.ts";

const TITLE_CHARACTERS = 70;

const STANDINGS: Record<Exclude<SubIssue["standing"], "idle">, string> = {
  closed: "✅ Closed",
  dropped: "➖ Closed without being done",
  group: "Has sub-issues, listed above",
  elsewhere: "↗️ In another repository: start it there",
  taken: "👤 Has an open pull request. `/castle run` there starts it anyway",
  working: "⏳ At work",
  blocked: "⏸️ Blocked",
  parked: "⏸️ Needs a person: see there",
  ready: "👀 Ready for review",
  merged: "✅ Merged, but still open: close it",
  failed: "❌ Failed: see there",
  stopped: "⏹️ Stopped",
};

/** An epic's status comment: its one table, what it may still cost, and what to type. */
export function epicStatus(
  state: State,
  epic: Epic,
  config: Config,
  { headline, next }: { headline: string; next: string },
): string {
  if (epic.isTooLarge)
    return `### This epic is too large\n\nIt has more than ${MOST_SUB_ISSUES} sub-issues. Comment \`/castle run\` on the nested epics one at a time.`;
  const { issues, tasks, unseen } = epic;
  const counted = issues.filter(({ standing }) => standing !== "group");
  const open = issues.filter(isWorkable);
  const unapproved = open.filter(({ name }) => !tasks[name]?.approvedBy);
  const approved = open.filter((issue) => !unapproved.includes(issue));
  const sum = (list: readonly SubIssue[], of: (issue: SubIssue) => number) =>
    dollars(list.reduce((total, issue) => total + of(issue), 0));
  const isStopped = state.status === "stopped";

  const head = paragraphs(
    `### ${headline} · ${counted.filter(isClosed).length} of ${counted.length} closed`,
    state.end?.detail && prose(state.end.detail),
    state.notice && prose(state.notice),
    unapproved.length > 0 &&
      `Comment \`/castle approve\` to have Castle work on ${plural(unapproved.length, approved.length > 0 ? "more sub-issue" : "sub-issue")} in this order, for **at most ${sum(unapproved, costLeft)}**. Each gets its own pull request, and starts once those that block it are closed.`,
    (isStopped || epic.isFinished) && next,
    !isStopped &&
      approved.some(({ standing }) => standing === "failed") &&
      "`/castle retry` here retries all that failed.",
  );
  const rows = issues.map((issue) => [
    `${issue.name} ${brief(issue.title, TITLE_CHARACTERS)}`,
    standingOf(issue, epic, isStopped),
    issue.usd > 0 ? dollars(issue.usd) : "",
    costLeft(issue) > 0 ? dollars(costLeft(issue)) : "",
  ]);
  const details = [
    table(["Sub-issue", "State", "Spent", "At most to come"], rows),
    unseen > 0
      ? `Not listed: ${plural(unseen, "open sub-issue")} in other private repositories. Start them there.`
      : "",
  ];
  const limits = `${config.limits.issues} at a time, within ${dollars(config.budget.dailyUsd)} a day`;
  const tail = paragraphs(
    !isStopped && approved.length > 0 && "Comment `/castle stop` to stop them all.",
    `<sub>${sum(issues, ({ usd }) => usd)} spent · at most ${sum(open, costLeft)} to come · ${limits}</sub>`,
  );
  return fit({ head, details, tail });
}

function standingOf(issue: SubIssue, { tasks, issues }: Epic, isStopped: boolean): string {
  const { name, standing, waitsFor, dropped, pull, overlaps = [] } = issue;
  const { order, approvedBy, isDue } = tasks[name] ?? {};
  const isUnapproved = isWorkable(issue) && !approvedBy;
  const wasOthersApproved = Object.values(tasks).some((task) => task.approvedBy);
  const isSpent = standing === "group" && issues.every((each) => each.within !== name || isClosed(each));

  function main(): string {
    if (isWorkable(issue) && isStarting(issue, order)) return STANDINGS.working;
    if (standing === "parked" && issue.needsApproval) return "⏸️ Waiting";
    if (isSpent) return "✅ Its sub-issues are closed: close it";
    if (standing !== "idle" && standing !== "blocked" && !(isDue && isWorkable(issue))) return STANDINGS[standing];
    if (issue.isInCycle) return `⚠️ In a cycle with ${waitsFor.join(", ")}: remove a "blocked by" link`;
    if (dropped.length > 0)
      return `⚠️ Blocked by ${dropped.join(", ")}, closed without being done. \`/castle run\` there starts it anyway`;
    if (waitsFor.length > 0) return `⬜ After ${waitsFor.join(", ")}`;
    return standing === "blocked" ? STANDINGS.blocked : isUnapproved || isStopped ? "⬜ Not started" : "⬜ In its turn";
  }
  return [
    main() + (pull ? ` (#${pull})` : ""),
    issue.needsApproval && "An outsider's: needs its own `/castle approve`",
    isUnapproved && wasOthersApproved && "Not approved yet",
    isWorkable(issue) && overlaps.length > 0 && `⚠️ Changes the same lines as #${overlaps.join(", #")}`,
  ]
    .filter(Boolean)
    .join(". ");
}

/** Names the other issues at work whose changes will conflict with this one's. */
export const overlapWarning = ({ overlaps, status }: State): string =>
  alert("WARNING", overlaps && status !== "done" && overlapWords(overlaps, code));
