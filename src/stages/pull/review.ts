import { Type } from "typebox";
import { brief, bullets, section } from "../../agent/briefing.ts";
import { evidenceBrief, failedGatesBrief, provenBrief } from "../../agent/evidence-briefing.ts";
import { runRole } from "../../agent/role/run-role.ts";
import { shownDiff } from "../../agent/role/shown-diff.ts";
import { describe } from "../../pipeline/evidence.ts";
import { draftOf } from "../../pipeline/readonly.ts";
import { oneOf, perId, text, texts } from "../../pipeline/reports.ts";
import { isOnFork, taskOf, type Finding, type Reviewed } from "../../pipeline/their-pull.ts";
import { openReadWorkspace } from "../../workspace/read-workspace.ts";
import { earlierOn } from "../../workspace/their-pull.ts";
import { findingBrief, FROM_FORK } from "../briefs.ts";
import type { Stage, StageContext } from "../stage.ts";
import { withResult } from "./check.ts";
import { isRepeat, place } from "./findings.ts";

const MOST_FINDINGS = 20;
const MOST_OPEN = 40;
const MOST_NAMED = 10;

const TASK = `This is a person's pull request, and the issue above is its title and description. You review it for its author, in place of your usual verdict: you neither approve nor reject, and no developer follows you.

Take the criteria from the description, and from any issue that it closes. If they promise nothing that can be checked, give none. Report what you can point to, the most serious first. Castle posts the gate results itself, so do not repeat them, though the cause of a failure is a finding. No praise, and no matters of taste. No findings is a good answer.`;

const ONLY_NEWS = "You have reviewed it before. The diff is what its author has changed since. Review only that.";

const schemaFor = (earlier: { id: string }[]) =>
  Type.Object({
    outcome: oneOf(["reviewed"]),
    summary: text("What matters most about the change, in at most three sentences"),
    criteria: Type.Optional(
      Type.Array(
        Type.Object({
          text: text("An outcome that is promised"),
          verdict: oneOf(["met", "unmet", "not-verified"]),
          test: text("The test that shows it, or why none does"),
        }),
      ),
    ),
    findings: Type.Optional(
      Type.Array(
        Type.Object({
          path: text(),
          line: Type.Optional(Type.Integer({ minimum: 1, description: "In the file as it is now" })),
          quote: Type.Optional(Type.String({ description: "The few whole lines that it is about, verbatim" })),
          kind: oneOf(["defect", "remark"]),
          problem: text("What goes wrong and when, and the fix"),
          suggestion: Type.Optional(
            Type.String({
              description: "Code to stand in place of exactly the quoted lines, if that is the whole fix",
            }),
          ),
        }),
        { maxItems: MOST_FINDINGS },
      ),
    ),
    earlier: Type.Optional(perId(earlier, oneOf(["open", "fixed"]))),
    unverified: texts("What no gate or test covers"),
  });

/** Stands in for Audit: findings for a pull request's author, on all of it or on what has changed since the last review. */
export const review: Omit<Stage<Reviewed>, "storedReport"> = {
  work: async (context) => ({ kind: "reported", report: await reviewOf(context) }),

  conclude(state, reviewed) {
    if (state.theirPull) state.theirPull.reviewed = draftOf(reviewed);
    return withResult(state);
  },
};

async function reviewOf(context: StageContext): Promise<Reviewed> {
  const { repos, machine, github } = context;
  const { state, repository, home } = repos;
  const { checked, reviewed: last } = state.theirPull ?? {};
  const { head, isGuided } = taskOf(state);
  if (checked?.evidence.commit !== head) throw new Error("The record holds no evidence for this commit.");
  const { base, evidence } = checked;
  for (const commit of [base, head]) await home.remote.fetch(commit);

  const earlier = [...(last?.open ?? []), ...(last?.findings ?? [])].slice(-MOST_OPEN);
  const { approvedAt } = state.issue;
  // New guidance, or a description that has since been approved, calls for a look at the whole change.
  const from = last && !isGuided && last.approvedAt === approvedAt ? await earlierOn(repos, base, last) : undefined;
  const diff = await shownDiff(repos, from ?? base, head);
  const scope = { base, head, approvedAt, ...(from && { since: last?.head }) };
  const empty = { summary: "", criteria: [], findings: [], open: earlier, fixed: 0, unverified: [] };
  if (diff.paths.length === 0) return { ...empty, ...scope, isSkipped: true };

  const numbered = earlier.map((finding, index) => ({ ...finding, id: `F${index + 1}` }));
  // A review takes in the team's discussion, which was not meant for Castle and needs no receipt.
  const quiet = { ...context, github: github && { ...github, acknowledge: async () => {} } };
  const report = await runRole(quiet, {
    workspace: await openReadWorkspace(repos, machine),
    touches: diff.paths,
    briefing: brief(
      section("Your task", brief(TASK, isOnFork(state) && FROM_FORK, from && ONLY_NEWS)),
      section(
        "Earlier findings. Report none of them again. Say under `earlier` which are fixed",
        bullets(numbered.map((each) => `${each.id} ${findingBrief(each)}`)),
      ),
      evidenceBrief(evidence),
      failedGatesBrief(evidence),
      section(
        "What the change does to existing tests and checks. Report any that the description does not call for",
        bullets(evidence.weakenings.slice(0, MOST_OPEN).map((each) => `${each.path}: ${describe(each)}`)),
      ),
      provenBrief(evidence),
      diff.text,
    ),
    schema: schemaFor(numbered),
  });

  const isHidden = repos.hiddenIn();
  const found = await place(
    repository,
    scope,
    (report.findings ?? []).filter(({ path }) => !isHidden?.(path)),
  );
  const isAgain = (finding: Finding, among: Finding[]) => among.some((other) => isRepeat(finding, other));
  const open = earlier.filter((each, index) => report.earlier?.[`F${index + 1}`] !== "fixed" || isAgain(each, found));
  const { unseen } = diff;
  const tooLarge = `The change is too large to be shown whole. Files left out: ${unseen.length}, such as ${unseen.slice(0, MOST_NAMED).join(", ")}`;
  return {
    ...scope,
    summary: report.summary,
    criteria: report.criteria ?? [],
    findings: found.filter((finding, index) => !isAgain(finding, [...earlier, ...found.slice(0, index)])),
    open,
    fixed: earlier.length - open.length,
    unverified: [...(unseen.length > 0 ? [tooLarge] : []), ...(report.unverified ?? [])],
  };
}
