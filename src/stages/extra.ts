import { brief } from "../agent/briefing.ts";
import { runRole } from "../agent/role/run-role.ts";
import { markDone, markPassed, sendBack } from "../pipeline/advance.ts";
import { extraSchema, STORED_EXTRA, type Extra } from "../pipeline/reports.ts";
import { isReview, titleOf } from "../pipeline/stages.ts";
import { inline, prose } from "../render/escape.ts";
import { paragraphs } from "../render/layout.ts";
import { findingList } from "../render/reports.ts";
import { openReadWorkspace } from "../workspace/read-workspace.ts";
import { changeBrief, plansAndSpecsBrief, threadTexts } from "./briefs.ts";
import type { Stage } from "./stage.ts";

/** A stage of the repository's own. Before Implementation it advises; after it, it can send the work back. */
export const extra: Stage<Extra> = {
  storedReport: STORED_EXTRA,

  async work(context) {
    const { repos, machine, stage } = context;
    const workspace = await openReadWorkspace(repos, machine);
    const reviews = isReview(stage, repos.config);
    const change = reviews ? await changeBrief(repos) : undefined;
    const report = await runRole(context, {
      workspace,
      briefing: brief(plansAndSpecsBrief(repos.record), change?.text),
      quoted: threadTexts(repos.state),
      touches: change?.paths,
      schema: extraSchema({ reviews }),
    });
    return { kind: "reported", report };
  },

  conclude(state, { outcome, summary }, config) {
    if (outcome === "rejected") return sendBack(state, summary, config);
    return outcome === "approved" ? markPassed(state) : markDone(state);
  },

  comment(report, _state, stage) {
    const verdict = { approved: " Approved", rejected: " Rejected", proceed: "" }[report.outcome];
    return [paragraphs(`## ${inline(titleOf(stage))}${verdict}`, prose(report.summary)), findingList(report)];
  },
};
