import { WORKFLOW_PATH } from "../../github/route/events.ts";
import type { Job } from "../../job/job.ts";
import { WORKFLOW_FILE } from "../../pipeline/wake.ts";
import { checkBoard } from "./board.ts";
import { checkBranches } from "./branches.ts";
import { checkExposure } from "./exposure.ts";
import { attempt, fault, isFault, ok, type Diagnosis, type Finding } from "./finding.ts";
import { AWAITS_CONFIG, checkConfig, checkOthers } from "./project.ts";
import { ifAllowed, type JobToken, type GitHubRepo } from "./github-repo.ts";
import { checkEvents, triggersOf } from "./triggers.ts";
import { jobFor, parseWorkflow, type Workflow, type WorkflowJob } from "./workflow-file.ts";
import { dispatchFaults, permissionFindings, stageFindings } from "./workflow.ts";

export interface Installed {
  workflow: Workflow;
  stage: WorkflowJob;
}

/** The checks whose answers differ between a terminal and a job. */
export interface JobChecks {
  jobToken: JobToken;
  /** Whether doctor itself runs with that token. */
  hasJobToken: boolean;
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
  github: GitHubRepo,
  run: (installed: Installed | undefined) => Promise<JobChecks>,
): Promise<Omit<Diagnosis, "subject">> {
  const { config } = job;
  const [{ installed, faults }, configured] = await Promise.all([readInstalled(job, github), checkConfig(job)]);
  const jobChecks = await run(installed);
  const { jobToken, hasJobToken, action = [] } = jobChecks;
  const isValid = !configured.some(isFault);
  const [workflow, board, branches, exposure, work, others] = await Promise.all([
    attempt("Workflow", () =>
      installed ? stageFindings(installed.workflow, installed.stage, { ...github, config }) : [],
    ),
    attempt("Board", () => (job.trusted.configError ? [] : checkBoard(github.api, config, jobToken, hasJobToken))),
    attempt("Branches", () => checkBranches(github, job, jobToken)),
    attempt("CI secrets", () => checkExposure(job)),
    isValid ? jobChecks.checkWork() : [AWAITS_CONFIG],
    isValid ? checkOthers(job) : [],
  ]);
  const usesOwnToken = installed && (jobToken.kind === "workflow" || jobToken.kind === "app");
  const findings = [
    ...faults,
    ...action,
    ...(faults.length + action.length + workflow.length > 0
      ? workflow
      : [ok("Workflow", `${WORKFLOW_PATH} has all that Castle relies on.`)]),
    ...(usesOwnToken ? permissionFindings(installed.workflow, installed.stage, jobToken.kind === "app") : []),
    ...[jobChecks.findings, configured, board, branches, others, work, exposure].flat(),
  ];
  const isBoardSeen = board.some(isFault) ? false : hasJobToken || null;
  const startable = [...faults, ...action].some(isFault) ? undefined : installed?.workflow;
  const triggers = triggersOf({ workflow: startable, jobToken, config, findings, isBoardSeen });
  return { findings: [...findings, ...checkEvents(triggers)], triggers };
}

/** With `faults`, no run can start. */
async function readInstalled(
  job: Job,
  { api, repo }: GitHubRepo,
): Promise<{ installed?: Installed; faults: Finding[] }> {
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
    return { faults: [fault("Workflow", `${WORKFLOW_PATH} is not valid YAML: ${cause}. Fix that line.`)] };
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
              `${WORKFLOW_PATH} is not on the default branch yet. Merge its pull request, or commit and push it.`,
            ),
          ]),
      ...(isPushed && state?.startsWith("disabled")
        ? [fault("Workflow", `It is disabled${why}. Enable it: \`gh workflow enable ${WORKFLOW_FILE}\`.`)]
        : []),
      ...dispatchFaults(workflow, stage),
    ],
  };
}
