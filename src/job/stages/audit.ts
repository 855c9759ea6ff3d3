import {
  brief,
  keptBrief,
  leftOutBrief,
  plansBrief,
  rejectionBrief,
  section,
  specBrief,
  threadsBrief,
} from "../../agent/briefing.ts";
import { evidenceBrief, provenBrief } from "../../agent/evidence-briefing.ts";
import { ledgerBrief } from "../../agent/ledger.ts";
import type { Result } from "../../pipeline/advance.ts";
import { reasonsIn } from "../../pipeline/reasons.ts";
import { approves, auditSchema } from "../../pipeline/reports.ts";
import { criteriaOf } from "../../pipeline/specs.ts";
import type { Job } from "../job.ts";
import { atHead } from "../repos/repos.ts";
import { readingRoom } from "../room.ts";
import type { Shift } from "../shift.ts";
import { shownDiff, type ShownDiff } from "../shown-diff.ts";
import { talk } from "../talk.ts";
import { templateOf } from "../trusted.ts";

const NAMED_UNSEEN = 10;

export async function audit(shift: Shift): Promise<Result> {
  const { job } = shift;
  const room = await readingRoom(job);
  const { head, rejectedTrees } = job.work;
  const { specs } = job.state;
  const { reports } = job.record;
  const earlier =
    rejectedTrees.length > 0 && reports.audit && !approves(reports.audit) && rejectionBrief(reports.audit);

  const change = await changeBrief(job);
  const template = await templateOf(job);
  const briefing = brief(
    plansBrief(job.state, reports),
    section("Specs", brief(...specs.map(specBrief))),
    section("The last audit's findings, since worked on", earlier),
    section("Review threads that this round answers", job.state.rework && threadsBrief(job.state.rework)),
    section("Pull request template", template),
    ledgerBrief(job.state.ledger),
    change.text,
  );
  const reasons = reasonsIn(head.evidence);
  const schema = auditSchema(criteriaOf(specs), {
    reasons,
    unproven: head.evidence?.proof.verdict === "unproven",
    template: template !== undefined,
    corrected: rejectedTrees.length > 0 || job.state.rework?.asked === true,
  });
  const report = await talk(shift, { room, briefing, touches: change.paths, schema });
  // The developer never saw the ids, so a rejected reason goes back as a finding about its file.
  const refusals = reasons.flatMap(({ id, reason, found }) => {
    const { verdict, why = "" } = report.reasons?.[id] ?? {};
    const problem = `The reason "${reason}" is not accepted. Restore what the base asked for. ${why}`.trim();
    return verdict === "rejected" ? { where: found[0]?.path ?? "", problem } : [];
  });
  const { unseen } = change;
  return {
    kind: "audit",
    report: {
      ...report,
      ...(refusals.length > 0 && { findings: [...refusals, ...(report.findings ?? [])] }),
      unseen: unseen.length > 0 ? { count: unseen.length, paths: unseen.slice(0, NAMED_UNSEEN) } : undefined,
    },
  };
}

/** The branch as a reviewer is shown it, and the files that it changes. */
export async function changeBrief(job: Job): Promise<ShownDiff> {
  const { text, ...files } = await shownDiff(job, await job.repos.base(), await job.repos.whole(atHead));
  const { evidence } = job.work.head;
  return {
    text: brief(
      evidence && evidenceBrief(evidence),
      evidence && provenBrief(evidence),
      keptBrief(job.work.kept),
      leftOutBrief(job.work.leftOut),
      section("Merged already, so perhaps not in the diff", job.state.merged?.join("\n")),
      text,
    ),
    ...files,
  };
}
