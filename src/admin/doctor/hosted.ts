import { WORKFLOW_PATH } from "../../github/route/events.ts";
import type { Job } from "../../job/job.ts";
import { WORKFLOW_FILE } from "../../pipeline/wake.ts";
import { checkBoard } from "./board.ts";
import { checkBranches } from "./branches.ts";
import { checkExposure } from "./exposure.ts";
import { attempt, fault, isFault, ok, type Diagnosis, type Finding } from "./finding.ts";
import { AWAITS_CONFIG, checkConfig, checkOthers } from "./project.ts";
import { ifAllowed, type Bearer, type Site } from "./site.ts";
import { checkEvents, triggersOf } from "./triggers.ts";
import { jobFor, parseWorkflow, type Workflow, type WorkflowJob } from "./workflow-file.ts";
import { dispatchFaults, permissionFindings, stageFindings } from "./workflow.ts";

export interface Installed {
  workflow: Workflow;
  stage: WorkflowJob;
}

/** What differs between a look from a terminal and one from inside a job. */
export interface Vantage {
  bearer: Bearer;
  /** Whether the site's client holds that very token. */
  isJobs: boolean;
  /** On what `uses:` names. A job that runs has no need to ask. */
  action?: Finding[];
  /** On the token and the App. */
  findings: Finding[];
  /** On the models, the sandbox and the gates. Asked only of a valid config. */
  checkWork(): Promise<Finding[]>;
}

/** Every check of a repository on GitHub. */
export async function examineHosted(
  job: Job,
  site: Site,
  look: (installed: Installed | undefined) => Promise<Vantage>,
): Promise<Omit<Diagnosis, "subject">> {
  const { config } = job;
  const [{ installed, faults }, configured] = await Promise.all([readInstalled(job, site), checkConfig(job)]);
  const vantage = await look(installed);
  const { bearer, isJobs, action = [] } = vantage;
  const isValid = !configured.some(isFault);
  const [workflow, board, branches, exposure, work, others] = await Promise.all([
    attempt("Workflow", () =>
      installed ? stageFindings(installed.workflow, installed.stage, { ...site, config }) : [],
    ),
    attempt("Board", () => (job.trusted.configError ? [] : checkBoard(site.api, config, bearer, isJobs))),
    attempt("Branches", () => checkBranches(site, job, bearer)),
    attempt("CI secrets", () => checkExposure(job)),
    isValid ? vantage.checkWork() : [AWAITS_CONFIG],
    isValid ? checkOthers(job) : [],
  ]);
  const usesOwnToken = installed && (bearer.kind === "workflow" || bearer.kind === "app");
  const findings = [
    ...faults,
    ...action,
    ...(faults.length + action.length + workflow.length > 0
      ? workflow
      : [ok("Workflow", `${WORKFLOW_PATH} has all that Castle relies on.`)]),
    ...(usesOwnToken ? permissionFindings(installed.workflow, installed.stage, bearer.kind === "app") : []),
    ...[vantage.findings, configured, board, branches, others, work, exposure].flat(),
  ];
  const isBoardSeen = board.some(isFault) ? false : isJobs || null;
  const startable = [...faults, ...action].some(isFault) ? undefined : installed?.workflow;
  const triggers = triggersOf({ workflow: startable, bearer, config, findings, isBoardSeen });
  return { findings: [...findings, ...checkEvents(triggers)], triggers };
}

/** With `faults`, no run can start. */
async function readInstalled(job: Job, { api, repo }: Site): Promise<{ installed?: Installed; faults: Finding[] }> {
  const [text] = await job.repos.repository.read(job.trusted.commit, [WORKFLOW_PATH]);
  if (text === undefined)
    return {
      faults: [
        fault("Workflow", `There is no ${WORKFLOW_PATH}. Run \`castle init\`, or copy Castle's docs/castle.yml there.`),
      ],
    };
  let workflow: Workflow;
  try {
    workflow = parseWorkflow(text);
  } catch (error) {
    const [cause] = (error as Error).message.split(/:?\n/);
    return { faults: [fault("Workflow", `${WORKFLOW_PATH} is not valid YAML: ${cause}. Mend that line.`)] };
  }
  const stage = jobFor(workflow, "workflow_dispatch");
  const state = (await ifAllowed(api.rest.actions.getWorkflow({ ...repo, workflow_id: WORKFLOW_FILE })))?.data.state;
  const why = state === "disabled_inactivity" ? ", as GitHub does after 60 days without a commit" : "";
  const isPushed = job.options.isHosted;
  return {
    installed: stage && { workflow, stage },
    faults: [
      ...(isPushed
        ? []
        : [
            fault(
              "Workflow",
              `${WORKFLOW_PATH} is only in your working copy. Commit it and push it to the default branch.`,
            ),
          ]),
      ...(isPushed && state?.startsWith("disabled")
        ? [fault("Workflow", `It is disabled${why}. Enable it: \`gh workflow enable ${WORKFLOW_FILE}\`.`)]
        : []),
      ...dispatchFaults(workflow, stage),
    ],
  };
}
