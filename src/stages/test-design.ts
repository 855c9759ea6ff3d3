import { runRole } from "../agent/role/run-role.ts";
import { markDone } from "../pipeline/advance.ts";
import { plural } from "../pipeline/plural.ts";
import { STORED, testDesignSchema, type ReportOf } from "../pipeline/reports.ts";
import { criteriaOf } from "../pipeline/specs.ts";
import { inline, prose } from "../render/escape.ts";
import { folded, paragraphs, table } from "../render/layout.ts";
import { openReadWorkspace } from "../workspace/read-workspace.ts";
import { citationsIn, plansAndSpecsBrief } from "./briefs.ts";
import type { Stage } from "./stage.ts";

/** Gives each criterion a test. */
export const testDesign: Stage<ReportOf<"test-design">> = {
  storedReport: STORED["test-design"],

  async work(context) {
    const { repos, machine } = context;
    const report = await runRole(context, {
      workspace: await openReadWorkspace(repos, machine),
      briefing: plansAndSpecsBrief(repos.record),
      citations: citationsIn(repos.record),
      schema: testDesignSchema(criteriaOf(repos.state.specs)),
      accept: async ({ tests }) => (tests ? undefined : "To proceed, give `tests`."),
    });
    return { kind: "reported", report };
  },

  conclude(state, { tests }) {
    for (const criterion of criteriaOf(state.specs)) criterion.test = tests?.[criterion.id];
    return markDone(state);
  },

  comment({ summary, tests = {} }, { specs }) {
    const rows = criteriaOf(specs).map(({ id, text }) => [`${id} ${inline(text)}`, inline(tests[id] ?? "")]);
    return [
      paragraphs("## Test Plan", prose(summary)),
      folded(plural(rows.length, "test"), table(["Criterion", "Test"], rows)),
    ];
  },
};
