import type { Config } from "../../config/schema.ts";
import { WORKFLOW_PATH } from "../../github/route/events.ts";
import { parseRunName } from "../../pipeline/wake.ts";
import { interpolate } from "./expressions.ts";
import { findingsOf, inWords, type Finding } from "./finding.ts";
import { castleStep, permissionOf, type Workflow, type WorkflowJob } from "./workflow-file.ts";

const CHECK = "Workflow";
const RESTORE = "`castle init --force` writes it afresh.";

const sample = (issue: number) => ({
  github: { event_name: "workflow_dispatch" },
  inputs: { issue, command: "run", stage: "audit", request: "next:3", requester: "" },
});

const quoted = (names: string[]) => inWords(names.map((name) => `\`${name}\``));

/** What keeps a run from starting at all. */
export function dispatchFaults(workflow: Workflow, stage: WorkflowJob | undefined): Finding[] {
  const { inputs } = workflow.on.workflow_dispatch ?? {};
  const missing = Object.keys(sample(0).inputs).filter((name) => !(name in (inputs ?? {})));
  const uses = stage && castleStep(stage)?.uses;
  const faults = [
    !stage && `${WORKFLOW_PATH} has no job that runs Castle on \`workflow_dispatch\`. ${RESTORE}`,
    stage && missing.length > 0 && `\`workflow_dispatch\` lacks the input ${quoted(missing)}. ${RESTORE}`,
    /^your-org\/|@0{40}$/.test(uses ?? "") &&
      "`uses:` is still the placeholder. Name your copy of Castle there, or run `castle init --action owner/repo@ref`.",
  ];
  return findingsOf(CHECK, { faults });
}

/** What the pipeline relies on in the stage job. */
export function stageFindings(
  workflow: Workflow,
  stage: WorkflowJob,
  { config, isEnterpriseServer }: { config: Config; isEnterpriseServer: boolean },
): Finding[] {
  const setting = stage.concurrency ?? workflow.concurrency ?? {};
  const concurrency = typeof setting === "string" ? { group: setting } : setting;
  const cacheMode = stage["cache-mode"] ?? workflow["cache-mode"];
  const name = parseRunName(interpolate(workflow["run-name"], sample(7)));
  const [group, again, other] = [sample(7), { ...sample(7), inputs: { issue: 7 } }, sample(8)].map((contexts) =>
    interpolate(concurrency.group, contexts),
  );
  const minutes = Number(stage["timeout-minutes"] ?? Infinity);
  const faults = [
    (name?.issue !== 7 || name.request !== "next:3") &&
      `\`run-name\` is not Castle's, so a run that dies is never started again. ${RESTORE}`,
    (group !== again || group === other) &&
      "The stage job needs one concurrency group for each issue. Give it `concurrency: { group: castle-${{ inputs.issue }} }`.",
    concurrency["cancel-in-progress"] === true &&
      "`cancel-in-progress` lets each request cancel paid work. Remove it from the stage job.",
    isEnterpriseServer &&
      (concurrency.queue ?? cacheMode) &&
      "GitHub Enterprise Server knows neither `queue` nor `cache-mode`, and refuses the file. Remove both.",
  ];
  const warnings = [
    !isEnterpriseServer &&
      concurrency.queue !== "max" &&
      "Without `queue: max`, a new run cancels one that waits. Add it under the stage job's `concurrency`.",
    !isEnterpriseServer &&
      !["none", "read"].includes(cacheMode ?? "") &&
      "The stage job can write caches that your other workflows restore. Give it `cache-mode: none`.",
    minutes <= config.limits.stageMinutes &&
      `GitHub ends the job after ${minutes} minutes, before a stage's ${config.limits.stageMinutes} (\`limits.stageMinutes\`) are up. Raise \`timeout-minutes\`.`,
  ];
  return findingsOf(CHECK, { faults, warnings });
}

/** The workflow's own token does the work, or stands in while the App is down. A personal one needs none of this. */
export function permissionFindings(workflow: Workflow, stage: WorkflowJob, hasApp: boolean): Finding[] {
  const lacks = (level: string, names: string[]) =>
    names
      .filter((name) => ![level, "write"].includes(permissionOf(workflow, stage, name) ?? ""))
      .map((name) => `${name}: ${level}`);
  const work = [
    ...lacks("write", ["actions", "contents", "issues", "pull-requests"]),
    ...lacks("read", ["checks", "statuses"]),
  ];
  const [needed, fallback] = hasApp ? [lacks("write", ["id-token"]), work] : [work, []];
  const said = (names: string[]) => `The stage job lacks ${quoted(names)}`;
  const remedy = "Add that to its `permissions`.";
  return findingsOf("Permissions", {
    faults: [needed.length > 0 && `${said(needed)}. ${remedy}`],
    warnings: [fallback.length > 0 && `${said(fallback)}, which it needs while the App is down. ${remedy}`],
  });
}
