import type { Config } from "../config/schema.ts";
import { BUILD_STAGE } from "../config/stages.ts";
import { takesReply, type Cause, type End } from "../pipeline/ends.ts";
import { plural } from "../pipeline/plural.ts";
import { hasUnpublished, mainOf, worksOf } from "../pipeline/repos.ts";
import { currentSpec } from "../pipeline/specs.ts";
import { amountOf, capOf, isUpperEstimate, spent, totalUsage, type Usage } from "../pipeline/spend.ts";
import { columnOf, isBefore, stagesOf, titleOf, type StageId } from "../pipeline/stages.ts";
import { HOME, needsApp, type State } from "../pipeline/state.ts";
import { isSteering } from "../pipeline/steer-epic.ts";
import { isInspecting, nounFor, ON_A_PULL } from "../pipeline/their-pull.ts";
import { isPending } from "../pipeline/transitions.ts";
import { isApproved } from "../pipeline/work.ts";
import { codes } from "./code.ts";
import { epicStatus, overlapWarning } from "./epic.ts";
import { code, fit, inline, prose } from "./escape.ts";
import { cacheShare, cost, dollars, duration, tokens, totalCost } from "./figures.ts";
import { folded, leftOutFold, list, listOf, paragraphs, table, titled } from "./layout.ts";
import { mergeOrder } from "./merge-order.ts";

const RETRY = "`/castle retry`";
const GO_ON = `Comment ${RETRY} to go on from here.`;
const REPLY = `Reply here, and Castle goes on. \`/castle retry <reply>\` always counts, and ${RETRY} goes on without a reply.`;

/** Each end says what it is, and what to type next. */
const ENDS: Record<Cause, [headline: string, next: string]> = {
  approved: ["Ready for review", "Request changes in a review, or comment `/castle fix`, to have it reworked."],
  merged: ["Merged", ""],
  finished: ["Finished", ON_A_PULL],
  outdated: ["Refused", ""],
  epic: [
    "This epic waits for your approval",
    "The status comment lists its sub-issues, and the most that they may cost. Comment `/castle approve` to have Castle work through them.",
  ],
  "sub-issues": ["Working through the sub-issues", "The status comment has their table."],
  "epic-done": [
    "All sub-issues are closed",
    "Close this issue, or comment `/castle run` if its own text asks for more.",
  ],
  blocked: ["Waiting for other issues", `Castle starts by itself when the last of them closes. ${RETRY} checks again.`],
  plan: [
    "The plan waits for your approval",
    "Comment `/castle approve` to accept it. Reply with changes, and Castle revises the plan.",
  ],
  checks: ["The pull request's checks fail", "Comment `/castle fix`, with guidance if you have any, for another try."],
  conflict: ["There is a conflict", "Comment `/castle fix` to have the developer resolve it."],
  abandoned: ["Stopped", "Comment `/castle run` to work on the issue afresh."],
  outsider: [
    "Waiting for approval",
    "Read the issue, its folded sections and attached files too, then comment `/castle approve` to accept its text as it stands.",
  ],
  held: [
    "Held for a person",
    "Comment `/castle approve` to push it. Or say what to change, then comment `/castle run implementation`.",
  ],
  budget: ["Out of budget", ""],
  unimplementable: ["Cannot be implemented as written", `Change the issue, then comment ${RETRY}.`],
  refused: ["Refused", `Castle will not do this as it is asked. If you change the issue, comment ${RETRY}.`],
  question: ["Needs your answer", REPLY],
  readings: ["Needs your answer", `Reply with the reading that you mean. ${RETRY} takes the first.`],
  baseline: ["The base's tests cannot start", `Fix that on the default branch, then comment ${RETRY}.`],
  stuck: ["Needs a person", `Reply with guidance, or comment ${RETRY} for one more round.`],
  asked: ["Stopped", GO_ON],
  moved: ["Stopped", `Move it back, or comment ${RETRY}, to go on from here.`],
  closed: ["Stopped", `Reopen it and comment ${RETRY} to go on.`],
  cancelled: ["Cancelled", GO_ON],
  error: ["Failed", GO_ON],
  limit: ["Unfinished", GO_ON],
  gates: ["Gates failed", `Comment ${RETRY}, with guidance if you have any, to go on from here.`],
  empty: ["Nothing was changed", `Comment \`/castle retry <guidance>\` if a change is needed after all.`],
  damaged: ["The record was damaged", `Comment ${RETRY} to start afresh from this stage.`],
  died: ["Failed", `Look at the runs' logs, then comment ${RETRY}.`],
  secret: ["A secret blocked the push", `Rotate it if it is real, then comment ${RETRY}.`],
  publish: ["Not published", `Put that right, then comment ${RETRY}. No stage is paid for again.`],
};

/** Where the way on is another on a pull request's own record. */
const ON_THEIR_PULL: Partial<Record<Cause, string>> = {
  baseline: `Fix that on the target branch, merge that into this one, then comment ${RETRY}.`,
  held: "Comment `/castle approve` to push it, or `/castle fix <what to change>`.",
};

const LISTED_NOTES = 10;
/** A line of a JavaScript, Java or .NET stack trace, or a Python frame with its line of source. */
const FRAME = /^(?:[ \t]+at \S.*[\d)](?: \{)?|at \S.*:\d+\)?|[ \t]+File ".*", line \d+.*(?:\n {4}.*)*)\n/gm;

const SUSPENDED = `Since it was stopped, Castle leaves failed checks and conflicts alone. ${RETRY} has it mend them again.`;

const CHECKS = {
  passed: (names: string) =>
    names && `These optional checks fail: ${names}. Comment \`/castle fix\` to have Castle work on them.`,
  pending: (names: string) => `Reviewers are requested once these checks pass: ${names}.`,
  failed: (names: string) => `These checks fail: ${names}. Comment \`/castle fix\` to have Castle work on them.`,
  blocked: (names: string) => `These required checks fail on the base too, so Castle leaves them alone: ${names}.`,
};

const WAITS = {
  slot: ({ limits }: Config) =>
    `The repository is already working on ${plural(limits.issues, "issue")} (\`limits.issues\`). This one starts in its turn.`,
  day: ({ budget }: Config) =>
    `The repository's ${dollars(budget.dailyUsd)} for today (\`budget.dailyUsd\`) is used up. The App takes this issue up after midnight UTC; without it, start a run then.`,
  unpause: () =>
    "Castle is paused in this repository (`paused`). The App takes this issue up when that is switched off; without it, start a run then.",
};

/** The status comment: where the work stands, what to do about it, and what it has cost. */
export function statusText(
  state: State,
  config: Config,
  live?: { activity: string; turns: number; seconds: number; children: string[] },
): string {
  if (state.status === "idle" && state.theirPull) return ON_A_PULL;
  if (state.status === "idle") return "### Castle has not started on this issue\n\nComment `/castle run` to start.";
  if (state.epic && (isSteering(state) || state.end?.cause === "epic-done"))
    return epicStatus(state, state.epic, config, { headline: headline(state), next: nextStep(state, config) });
  const work = state.repos[HOME];
  const main = mainOf(state)?.pull;
  const waiting =
    state.appDown && !state.suspended ? state.owed.filter(needsApp).map(({ kind }) => EFFECT_NAMES[kind]) : [];
  const reason = state.end ? reasonOf(state.end, state, config) : "";
  const gist = withoutFrames(reason);
  const head = paragraphs(
    `### ${headline(state)}`,
    live && `${code(live.activity.slice(0, 120))} · ${plural(live.turns, "turn")} · ${duration(live.seconds)}`,
    list((live?.children ?? []).map(code)),
    gist,
    state.status === "ready" && work?.checks && CHECKS[work.checks.state](codes(work.checks.names)),
    state.status === "ready" && state.suspended && SUSPENDED,
    refusedReviewers(worksOf(state).flatMap(([, { pull }]) => pull?.refused ?? [])),
    waitOf(state, config),
    overlapWarning(state),
    state.notice && prose(state.notice),
    waiting.length > 0 && `The Castle App cannot be reached. Waiting until it is back: ${waiting.join(", ")}.`,
    mergeOrder(state) || (main && `${main.draft ? "Draft" : "Pull request"}: ${main.url}`),
  );
  const details = [
    stageTable(state, config),
    folded("With the stack trace", gist !== reason && reason),
    state.specs.length > 1 ? list(state.specs.map(({ id, title, status }) => `${id} ${inline(title)}: ${status}`)) : "",
    leftOutLine(state),
    commentLists(state),
    titled("Links and attachments that could not be read in full", list(state.unread.map(code))),
    listOf(state.warnings),
    leftOutFold(work?.leftOut),
  ];
  return fit({ head, details, tail: paragraphs(nextStep(state, config), footer(state, config)) }, state.lastRun?.url);
}

export const withoutFrames = (text: string): string => text.replace(FRAME, "");

export const waitOf = ({ waitsFor }: State, config: Config): string | undefined => waitsFor && WAITS[waitsFor](config);

function refusedReviewers(names: string[]): string {
  if (names.length === 0) return "";
  const forTeams = names.some((name) => name.includes("/")) ? ", and for a team the token needs `members: read`" : "";
  return `GitHub refused these reviewers: ${codes(names)}. Each needs access to the repository${forTeams}.`;
}

function commentLists({ taken, passedOver = [] }: State): string {
  const line = (title: string, notes: State["taken"], advice = "") => {
    const listed = notes.slice(-LISTED_NOTES);
    const links = [...new Set(listed.map(({ by }) => by))].map((name) => {
      const urls = listed.flatMap(({ by, url }) => (by === name && url) || []);
      const each = urls.map((url, index) => `[${index + 1}](${url})`).join(", ");
      return urls.length === 1 ? `[${inline(name)}](${urls[0]})` : inline(name) + (each && ` (${each})`);
    });
    const more = notes.length > LISTED_NOTES ? `, and ${plural(notes.length - LISTED_NOTES, "earlier one")}` : "";
    return links.length > 0 && `${title}: ${links.join(", ")}${more}.${advice}`;
  };
  return paragraphs(
    line("Taken as instructions", taken),
    line(
      "Shortened to fit the prompt",
      taken.filter(({ isShortened }) => isShortened),
      " A role can look up the rest.",
    ),
    line("Passed over as meant for someone else", passedOver, " If it was for Castle, write it again after `/castle`."),
  );
}

function leftOutLine({ issue: { leftOut, approvedAt } }: State): string {
  const advice = approvedAt ? " What a writer repeats in a comment does reach them." : "";
  return leftOut.length > 0 ? `Not shown to any model: ${leftOut.map(inline).join("; ")}.${advice}` : "";
}

const EFFECT_NAMES: Record<string, string> = { push: "the push", pull: "the pull request", move: "the card's move" };

const nameOf = (stage: StageId, state: State) =>
  !isInspecting(state) ? titleOf(stage) : stage === BUILD_STAGE ? "Check" : "Review";

export function headline(state: State): string {
  const spec = state.stage === BUILD_STAGE && state.specs.length > 1 ? currentSpec(state.specs) : undefined;
  const stage = nameOf(state.stage, state) + (spec ? ` (${spec.id} of ${state.specs.length})` : "");
  const task = state.theirPull?.task;
  if (state.end?.cause === "finished" && task) return `The ${task.kind} is finished`;
  if (state.end)
    return (
      ENDS[state.end.cause][0] +
      (state.status === "ready" || state.status === "done" || state.epic ? "" : ` · ${stage}`)
    );
  if (state.status === "queued") return `Queued · ${stage}`;
  return isApproved(state.repos[HOME]) ? "Approved, and about to be published" : `Working · ${stage}`;
}

export function reasonOf({ cause, detail }: End, state: State, config: Config): string {
  if (cause === "secret") return `Castle blanked a secret in:\n\n${listOf(detail.split("\n"))}`;
  if (cause === "publish" && !state.theirPull && !worksOf(state).some(([, { pull }]) => pull))
    return paragraphs("No pull request exists.", prose(detail));
  // Castle's own words, whose references are meant to be links.
  if (cause === "blocked") return detail;
  if (cause !== "budget") return prose(detail);
  const [used, cap] = [spent(state.spend), capOf(state.spend, config)];
  return `This ${nounFor(state)} has used ${dollars(used.usd)} of ${dollars(cap.usd)} and ${tokens(used.tokens)} of ${tokens(cap.tokens)} tokens, which leaves too little for another call.`;
}

export function nextStep(state: State, config: Config): string {
  if (!state.end) return "Comment `/castle stop` to stop.";
  const work = state.repos[HOME];
  const raise = `Comment \`/castle budget ${Math.ceil(2 * capOf(state.spend, config).usd)}\` to raise both caps and go on.`;
  const isKept = work && !state.theirPull && hasUnpublished(state) && !isApproved(work) && !work.head.secrets;
  const isHeld = isPending(state, "push") && work?.held !== work?.released;
  const main = mainOf(state)?.pull;
  const publishes =
    main && !main.ended ? "adds what is unpublished to the pull request, as a draft" : "publishes it as a draft";
  return [
    state.end.cause === "budget"
      ? raise
      : ((state.theirPull && ON_THEIR_PULL[state.end.cause]) ?? ENDS[state.end.cause][1]),
    state.end.cause === "plan" &&
      state.card &&
      `Moving the card to ${inline(columnOf(BUILD_STAGE, config))} accepts it too.`,
    takesReply(state.end) &&
      config.steering === "commands" &&
      "In this repository, write a reply as `/castle retry <reply>`.",
    isKept && `The work is kept: \`/castle ${isHeld ? "approve" : "draft"}\` ${publishes}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function stageTable(state: State, config: Config): string {
  const { spend } = state;
  const total = totalUsage(spend);
  const cells = (usage: Usage | undefined) =>
    usage
      ? [tokens(amountOf(usage).tokens), cacheShare(usage), cost(usage), duration(usage.seconds)]
      : ["", "", "", ""];
  const rows = stagesOf(config)
    // A pull request's tasks share the stages, so its table shows only what each has cost.
    .filter((id) => !state.theirPull || spend.stages[id])
    .map((id) => [
      state.theirPull ? titleOf(id) : `${markOf(id, state, config)} ${titleOf(id)}`,
      ...cells(state.spend.stages[id]),
    ]);
  return table(
    ["Stage", "Tokens", "Cached", "Cost", "Time"],
    [
      ...rows,
      ...(state.spend.stages.ask ? [["Questions", ...cells(state.spend.stages.ask)]] : []),
      ...(isUpperEstimate(spend)
        ? [["Dead runs, at most", tokens(spend.lost.tokens), "", dollars(spend.lost.usd), ""]]
        : []),
      ["**Total**", tokens(spent(spend).tokens), cacheShare(total), totalCost(spend), duration(total.seconds)],
    ],
  );
}

const MARKS = {
  idle: "⬜",
  running: "⏳",
  queued: "⏸️",
  parked: "⏸️",
  stopped: "⏹️",
  failed: "❌",
  ready: "✅",
  done: "✅",
};

function markOf(stage: StageId, state: State, config: Config): string {
  if (state.done.includes(stage) && (stage !== state.stage || isApproved(state.repos[HOME]))) return "✅";
  if (stage === state.stage) return MARKS[state.status];
  return isBefore(stage, state.stage, config) ? "➖" : "⬜";
}

function footer({ spend, counters, model, lastRun }: State, config: Config): string {
  const lost = spend.lost.usd > 0 ? `, counting ${dollars(spend.lost.usd)} that dead runs had reserved` : "";
  const parts = [
    `${lost && "At most "}${dollars(spent(spend).usd)} of ${dollars(capOf(spend, config).usd)}${lost}`,
    counters.rejections > 0 && plural(counters.rejections, "rejection"),
    model && prose(model),
    lastRun?.url && `[run](${lastRun.url})`,
  ];
  return `<sub>${parts.filter(Boolean).join(" · ")}</sub>`;
}
