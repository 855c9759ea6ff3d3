import type { Config } from "../config/schema.ts";
import { BUILD_STAGE } from "../config/stages.ts";
import type { Notice } from "../pipeline/notices.ts";
import { approves, type Extra, type Reports } from "../pipeline/reports.ts";
import { mainOf } from "../pipeline/repos.ts";
import { HOME, type Caveat, type State } from "../pipeline/state.ts";
import { block, fit, inline, prose } from "./escape.ts";
import { brief, firstOf, folded, list, numbered, paragraphs, titled } from "./layout.ts";
import { findingLine } from "./reports.ts";
import { headline, nextStep, reasonOf, waitOf, withoutFrames } from "./status.ts";

const OPEN_LINES = 15;
const LISTED_NOTES = 5;

/** A person's login or a team. A bot might answer a mention, and "A writer" is no one's name. */
const MENTIONABLE = /^[a-z\d][\w-]*(?:\/[\w.-]+)?$/i;

export const mentioning = (names: readonly (string | undefined)[], text: string): string =>
  [...names.flatMap((name = "") => (MENTIONABLE.test(name) ? `@${name}` : [])), text].join(" ");

/** A notice: whom it is for, what has happened, and what to type. */
export function noticeText({ to = "", text, isOfEnd }: Notice, state: State, reports: Reports, config: Config): string {
  const fallback = isOfEnd ? config.pull.reviewers.map((name) => name.replace(/^@/, "")) : [];
  const opening = (words: string) => mentioning(MENTIONABLE.test(to) ? [to] : fallback, words);
  if (text) return fit({ head: opening(prose(text)), details: [], tail: "" });
  const pull = mainOf(state)?.pull;
  const reason = isOfEnd && state.end && withoutFrames(reasonOf(state.end, state, config));
  const head = paragraphs(
    opening(`**${headline(state)}**`),
    reason,
    waitOf(state, config),
    pull?.draft && !pull.ended && `Draft: ${pull.url}`,
  );
  const log = isOfEnd && state.status === "failed" && state.lastRun?.url;
  const tail = paragraphs(nextStep(state, config), log && `<sub>[The run's log](${log})</sub>`);
  return fit({ head, details: isOfEnd ? detailsOfEnd(state, reports) : [], tail }, state.lastRun?.url);
}

/** What a person needs in order to decide how the work goes on. */
export function detailsOfEnd(state: State, reports: Reports): string[] {
  const cause = state.end?.cause ?? "";
  if (cause === "readings") return [numbered((reports.research?.readings ?? []).map(inline))];
  if (cause === "stuck") return [titled("What the review found", firstOf(findingsOf(state, reports)))];
  if (state.stage !== BUILD_STAGE || !["gates", "limit", "budget", "error"].includes(cause)) return [];
  const { tries = [], ledger } = state;
  const tried = tries.map(({ summary, faults }) => `${brief(summary, 400)} → ${brief(faults.join("; "))}`);
  const notes = ledger.flatMap(({ kind, text }) => (kind === "progress" ? brief(text, 400) : []));
  const diagnosis = tries.findLast((each) => each.diagnosis)?.diagnosis;
  const lastWord = cause === "gates" && reports.implementation?.summary;
  return [
    ...(tries.length > 0 ? failuresOf(state) : []),
    titled("What was tried", numbered(tried) || list(notes.slice(-LISTED_NOTES))),
    titled("The developer's diagnosis", prose(diagnosis || lastWord || "")),
  ];
}

function findingsOf(state: State, reports: Reports): string[] {
  const report = (reports as Record<string, Extra | undefined>)[state.repos[HOME]?.rejectedBy ?? ""];
  return report && !approves(report) ? (report.findings ?? []).map(findingLine) : [];
}

/** The start of each failing gate's output, which is a digest that opens with the failures. */
function failuresOf({ repos }: State): string[] {
  const { gates = [], weakenings = [] } = repos[HOME]?.head.evidence ?? {};
  const outputs = [
    ...gates.filter(({ verdict }) => verdict === "failed"),
    ...weakenings.flatMap(({ planned, test, detail }) => (test && !planned ? { name: test, detail } : [])).slice(0, 3),
  ];
  return outputs.map(({ name, detail = "" }) => {
    const lines = withoutFrames(detail).trim().split("\n");
    const open = detail && block(lines.slice(0, OPEN_LINES).join("\n"));
    return titled(
      `What fails: ${inline(name)}`,
      paragraphs(open, folded("The whole output", lines.length > OPEN_LINES && block(detail))),
    );
  });
}

/** Stands above the results in a pull request's description while they are not the latest word. */
export const CAVEATS: Record<Caveat, string> = {
  unfinished:
    "**The latest round of changes did not finish, and Castle has not delivered it.** The results below are from before that round. Castle's latest comment says what to do.",
  checks:
    "**This pull request's own checks fail, and Castle has not mended them.** The results below are only those of Castle's gates.",
  pushed:
    "**Commits have been pushed since Castle ran its gates.** The results below are for an earlier commit. `/castle fix` runs the gates again.",
};
