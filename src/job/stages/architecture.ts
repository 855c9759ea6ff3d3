import {
  approachBrief,
  brief,
  earlierPlanBrief,
  findingsBrief,
  plansBrief,
  section,
  specBrief,
} from "../../agent/briefing.ts";
import { mayReturn, type Result } from "../../pipeline/advance.ts";
import { partsOf, problemsOf } from "../../pipeline/cut.ts";
import { architectureSchema, reviewSchema, type Architecture } from "../../pipeline/reports.ts";
import { specsFrom } from "../../pipeline/specs.ts";
import { readingRoom, type Room } from "../room.ts";
import type { Shift } from "../shift.ts";
import { talk } from "../talk.ts";

const MAX_RETURNS = 3;

export async function architecture(shift: Shift): Promise<Result> {
  const { job } = shift;
  const room = await readingRoom(job);
  const parts = partsOf(job.state.issue);
  const earlier = job.record.reports.architecture;
  let returns = 0;
  let usable: (Architecture & { objection?: string }) | undefined;
  let unusable: string | undefined;

  const last = await talk(shift, {
    room,
    parts,
    briefing: brief(
      plansBrief(job.state, job.record.reports),
      earlierPlanBrief(earlier?.outcome === "proceed" ? earlier : undefined),
    ),
    schema: architectureSchema({ mayReturn: mayReturn(job.state, job.config) }),
    async accept(cut) {
      if (cut.outcome === "needs-research") return undefined;
      unusable = problemsOf(cut, parts).join(" ");
      // The architect stands by a cut that drew an objection, and a second review would only repeat it.
      if (!unusable && usable && substanceOf(usable) === substanceOf(cut)) return undefined;
      const objection = unusable || cut.specs.length === 1 ? undefined : await objectionTo(cut, shift, room);
      if (!unusable) usable = { ...cut, objection };
      const reason = unusable || (objection && `A reviewer objects:\n${objection}`);
      return reason && returns++ < MAX_RETURNS ? `This cut cannot be used. ${reason}` : undefined;
    },
  });
  // A valid cut that drew an objection is still better than none.
  return { kind: "architecture", report: last.outcome === "needs-research" ? last : (usable ?? { ...last, unusable }) };
}

const substanceOf = ({ approach, specs, dropped }: Architecture) => JSON.stringify([approach, specs, dropped]);

async function objectionTo(cut: Architecture, shift: Shift, room: Room): Promise<string | undefined> {
  const briefing = brief(
    approachBrief(cut, shift.job.state.issue),
    section("The cut to review", brief(...specsFrom(cut.specs).map(specBrief))),
  );
  const review = await talk(shift, { role: "reviewer", room, briefing, schema: reviewSchema });
  return review.outcome === "rejected" ? findingsBrief(review) || "No reason was given." : undefined;
}
