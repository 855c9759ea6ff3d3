import type { ThreadAnswer } from "../pipeline/review.ts";
import { titleOf, type StageId } from "../pipeline/stages.ts";
import type { State } from "../pipeline/state.ts";
import { code, fit, inline, prose } from "./escape.ts";
import { folded, numbered, paragraphs } from "./layout.ts";

/** The outcome, and the details, which are dropped from the end if the comment is too long. */
export type CommentParts = [head: string, ...details: string[]];

/** A stage's one comment: its report, and the questions that led to it. */
export function stageComment(stage: StageId, state: State, report: CommentParts | undefined): string {
  const [head, ...rest] = report ?? [`${titleOf(stage)} has no report yet.`];
  const earlier = state.asked
    .filter((asked) => asked.stage === stage)
    .map(({ questions, why = "" }) => paragraphs(prose(why), numbered(questions.map(inline))));
  const details = [...rest, folded("Questions asked", earlier.join("\n\n---\n\n"))];
  return fit(
    { head, details, tail: "" },
    `${code(`reports/${stage}.json`)} in ${code(`refs/castle/issues/${state.issue.number}`)}`,
  );
}

/** Castle's answer in a review thread. Whether there is a commit is Castle's word, not the developer's. */
export function threadReply({
  outcome,
  reply,
  commit,
  isInPatch,
}: ThreadAnswer & { commit?: string; isInPatch?: boolean }): string {
  const where = isInPatch ? "the patch that Castle offers in the conversation" : commit;
  const verdict =
    outcome === "declined" ? "**Declined.**" : where ? `**Fixed** in ${where}.` : "**No change was made.**";
  return fit({ head: paragraphs(verdict, prose(reply)), details: [], tail: "" });
}

export const roleAnswer = (role: string, text: string): string =>
  fit({ head: paragraphs(role && `## The ${inline(role)}'s answer`, prose(text)), details: [], tail: "" });
