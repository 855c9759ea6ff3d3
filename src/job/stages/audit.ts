import {
  brief,
  diffBrief,
  evidenceBrief,
  leftOutBrief,
  plansBrief,
  provenBrief,
  rejectionBrief,
  section,
  specBrief,
} from "../../agent/briefing.ts";
import type { Result } from "../../pipeline/advance.ts";
import { approves, auditSchema } from "../../pipeline/reports.ts";
import { criteriaOf } from "../../pipeline/specs.ts";
import type { Shift } from "../shift.ts";
import { readingRoom, talk } from "../talk.ts";

export async function audit(shift: Shift): Promise<Result> {
  const { job } = shift;
  const { toolbox } = await readingRoom(job);
  const { base, head, leftOut, rejectedTrees } = job.work;
  const { specs } = job.state;
  const { reports } = job.record;
  const earlier =
    rejectedTrees.length > 0 && reports.audit && !approves(reports.audit) && rejectionBrief(reports.audit);

  const briefing = brief(
    plansBrief(job.state, reports),
    section("Specs", brief(...specs.map(specBrief))),
    section("The last audit's findings, since worked on", earlier),
    head.evidence && evidenceBrief(head.evidence),
    head.evidence && provenBrief(head.evidence),
    leftOutBrief(leftOut),
    diffBrief(await job.repository.diff(base, head.sha)),
  );
  const schema = auditSchema(criteriaOf(specs), { unproven: head.evidence?.proof.verdict === "unproven" });
  return { kind: "audit", report: await talk(shift, { toolbox, briefing, schema }) };
}
