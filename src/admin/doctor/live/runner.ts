import { once, tolerating } from "../../../github/api.ts";
import { WORKFLOW_FILE } from "../../../pipeline/wake.ts";
import { fault, ok, untried, type Finding } from "../finding.ts";
import { waitFor, type Trial } from "./trial.ts";

const CHECK = "Runner";
const WAIT_MINUTES = 20;

/** Starts doctor as a job, which tries the workflow's keys, the job's own token and the sandbox on the runner. */
export async function tryRunner(trial: Trial): Promise<Finding[]> {
  const { api, repo, scratch, job } = trial;
  const wanted = {
    ...repo,
    ...once(),
    workflow_id: WORKFLOW_FILE,
    ref: job.options.defaultBranch,
    inputs: { issue: "0", command: "doctor" },
  };
  const start = async () => {
    const { data } = await api.rest.actions.createWorkflowDispatch({ ...wanted, return_run_details: true });
    return data as { workflow_run_id?: number; html_url?: string } | undefined;
  };
  let hasEnded = false;
  const cancel = async (run_id: number | undefined) => {
    if (run_id === undefined || hasEnded) return;
    // 409: it has ended by itself meanwhile.
    await tolerating([409], api.rest.actions.cancelWorkflowRun({ ...repo, run_id }));
  };
  const run = await scratch.make("workflow run", start, (made) => cancel(made?.workflow_run_id));
  const run_id = run?.workflow_run_id;
  if (run_id === undefined)
    return [
      untried(
        CHECK,
        `This token starts a run, but the server does not say which. Read its summary under ${trial.url}/actions.`,
      ),
    ];

  job.log("step", `Waiting for ${run?.html_url}`);
  const conclusion = await waitFor(
    trial,
    WAIT_MINUTES * 60,
    async () => (await api.rest.actions.getWorkflowRun({ ...repo, run_id })).data.conclusion ?? undefined,
  );
  hasEnded = conclusion !== undefined;
  return [verdictOn(conclusion, run?.html_url)];
}

function verdictOn(conclusion: string | undefined, url: string | undefined): Finding {
  if (conclusion === "success")
    return ok(CHECK, `This token starts a run, and doctor finds no fault on the runner: ${url}`);
  if (conclusion)
    return fault(CHECK, `This token starts a run, but doctor ended there with ${conclusion}. Read its summary: ${url}`);
  return fault(CHECK, `${url} did not end within ${WAIT_MINUTES} minutes. Check that a runner fits \`runs-on\`.`);
}
