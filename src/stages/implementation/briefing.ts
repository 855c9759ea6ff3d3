import {
  brief,
  otherSpecsBrief,
  plansBrief,
  rejectionBrief,
  section,
  specBrief,
  threadsBrief,
} from "../../agent/briefing.ts";
import { baselineBrief, faultsBrief } from "../../agent/evidence-briefing.ts";
import { ledgerBrief } from "../../agent/ledger.ts";
import type { IssueRecord } from "../../git/record.ts";
import { isLockFile } from "../../languages/lock-files.ts";
import { isTyped, withPattern } from "../../pipeline/conventions.ts";
import { approves, type Extra } from "../../pipeline/reports.ts";
import { changedWorks, conflictsOf, openMerges } from "../../pipeline/repos.ts";
import { currentSpec } from "../../pipeline/specs.ts";
import { titleOf } from "../../pipeline/stages.ts";
import { HOME, type State } from "../../pipeline/state.ts";
import type { DevWorkspace } from "../../workspace/dev-workspace.ts";
import { styleOf } from "../../workspace/house-style.ts";
import type { Repos } from "../../workspace/repos.ts";
import { reposBrief } from "../briefs.ts";
import { checksBrief, type FailedCheck } from "./failed-checks.ts";

function rejectionOf({ state, reports }: IssueRecord): string | undefined {
  const stage = currentSpec(state.specs) ? undefined : state.repos[HOME]?.rejectedBy;
  const report = stage && (reports as Record<string, Extra | undefined>)[stage];
  const stands = report && !approves(report);
  return stage && report && stands
    ? `${titleOf(stage)} rejected the work. Put this right:\n${rejectionBrief(report)}`
    : undefined;
}

/** Whether there is anything for a model to do before the gates have spoken. */
export function hasTask(record: IssueRecord): boolean {
  const { specs, rework, checkpoint } = record.state;
  return (
    Boolean(currentSpec(specs) ?? rejectionOf(record) ?? checkpoint) ||
    (rework?.open ?? true) ||
    conflictBrief(record.state) !== ""
  );
}

export async function briefingFor(repos: Repos, workspace: DevWorkspace, checks: FailedCheck[]): Promise<string> {
  const { record } = repos;
  const { specs, rework } = record.state;
  const spec = currentSpec(specs);
  const rejection = rejectionOf(record);
  const tasks = [
    spec && specBrief(spec),
    conflictBrief(record.state),
    rejection,
    rework?.threads.length &&
      brief("Fix each review thread, or decline it with your reason.", threadsBrief(rework, repos.hiddenIn())),
    checksBrief(checks, record.state),
    (rework ? rework.asked && rework.open : !spec && !rejection) &&
      "Do what the team's notes ask that is not done yet.",
  ];

  // The baseline also decides which gates count.
  const onBase = await workspace.onBase();
  return brief(
    plansBrief(record.state, record.reports),
    spec ? otherSpecsBrief(specs, spec) : section("Specs, already implemented", brief(...specs.map(specBrief))),
    section("Your task", brief(...tasks.map((task) => task || ""))),
    reposBrief(repos),
    changedWorks(record.state).length > 0 &&
      "The work so far is in the tree; `git status` and `git diff origin/HEAD` show it.",
    ledgerBrief(record.state.ledger),
    await subjectBrief(repos),
    section("Gates", workspace.commands.join("\n")),
    baselineBrief(onBase),
    section("Hosts that commands can reach, besides registries", repos.config.network.allow.join(" ")),
    faultsBrief(repos.home.work),
  );
}

export function conflictBrief(state: State): string {
  const all = conflictsOf(state);
  const conflicts = all.filter((path) => !isLockFile(path));
  if (conflicts.length === 0) return "";
  const locks = conflicts.length < all.length ? " Castle regenerates the lock files." : "";
  return `Merging ${openMerges(state)[0]?.merge.name} conflicts in ${conflicts.join(", ")}. Resolve that, keeping what both sides mean.${locks}`;
}

const MOST_SCOPES = 40;

/** Only the developer knows whether a change is a fix, and whether it breaks anything. */
async function subjectBrief(repos: Repos): Promise<string> {
  const { home } = repos;
  const style = withPattern(await styleOf(repos, home), home.config.commit.subject);
  if (!isTyped(style)) return "";
  const scopes = style.pattern?.includes("{scope}") ? (style.scopes ?? []).slice(0, MOST_SCOPES) : [];
  const scoped =
    scopes.length > 0 ? ` Add a scope that fits, as in \`fix(${scopes[0]}): \`: ${scopes.join(", ")}.` : "";
  return `Start your \`title\` with its Conventional Commits type, as in \`fix: \`, or \`feat!: \` if it breaks the public interface.${scoped} Castle puts it into this repository's style.`;
}
