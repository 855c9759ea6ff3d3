import { brief, plansBrief, section, specBrief } from "../../agent/briefing.ts";
import type { Result } from "../../pipeline/advance.ts";
import { testDesignSchema } from "../../pipeline/reports.ts";
import { criteriaOf } from "../../pipeline/specs.ts";
import { readingRoom } from "../room.ts";
import type { Shift } from "../shift.ts";
import { talk } from "../talk.ts";

export async function testDesign(shift: Shift): Promise<Result> {
  const { job } = shift;
  const room = await readingRoom(job);
  const { specs } = job.state;
  const briefing = brief(plansBrief(job.state, job.record.reports), section("Specs", brief(...specs.map(specBrief))));
  return {
    kind: "test-design",
    report: await talk(shift, {
      room,
      briefing,
      schema: testDesignSchema(criteriaOf(specs)),
      accept: async ({ tests }) => (tests ? undefined : "To proceed, give `tests`."),
    }),
  };
}
