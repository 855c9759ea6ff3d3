import { brief, plansBrief, section, specBrief } from "../../agent/briefing.ts";
import type { Result } from "../../pipeline/advance.ts";
import { extraSchema } from "../../pipeline/reports.ts";
import { isReview, type ExtraStage } from "../../pipeline/stages.ts";
import { readingRoom } from "../room.ts";
import type { Shift } from "../shift.ts";
import { talk } from "../talk.ts";
import { changeBrief } from "./audit.ts";

/** A stage of the repository's own. Before Implementation it advises; after it, it can send the work back. */
export async function extra(shift: Shift, stage: ExtraStage): Promise<Result> {
  const { job } = shift;
  const room = await readingRoom(job);
  const reviews = isReview(stage, job.config);
  const change = reviews ? await changeBrief(job) : undefined;
  const briefing = brief(
    plansBrief(job.state, job.record.reports),
    section("Specs", brief(...job.state.specs.map(specBrief))),
    change?.text,
  );
  return {
    kind: stage,
    report: await talk(shift, { room, briefing, touches: change?.paths, schema: extraSchema({ reviews }) }),
  };
}
