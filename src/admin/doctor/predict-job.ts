import type { ChosenModel } from "../../agent/models.ts";
import type { Config } from "../../config/schema.ts";
import { causesOf } from "../../github/credentials.ts";
import type { Job } from "../../job/job.ts";
import { checkAction } from "./action.ts";
import { attempt, fault, faultOf, isFault, ok, untried, warning, type Finding } from "./finding.ts";
import { listGates, SANDBOX_OFF } from "./gates.ts";
import {
  ifAllowed,
  IN_WORKFLOW,
  MAY_NOT_OPEN_PULLS,
  UNKNOWN_TOKEN,
  WITHOUT_APP,
  type GitHubRepo,
} from "./github-repo.ts";
import type { Installed, JobChecks } from "./hosted.ts";
import { predictServers } from "./mcp.ts";
import { checkModels } from "./models.ts";
import { predictPreview } from "./preview.ts";
import { checkRegistration } from "./registration.ts";
import { predictStep, secretBehind, type StageStep } from "./stage-step.ts";
import { castleStep, type WorkflowJob } from "./workflow-file.ts";

const ANSWER_MS = 15_000;
/** Keyless log-in needs this, which a job with `id-token: write` is given. Only its presence is looked at here. */
const FROM_RUNNER = { ACTIONS_ID_TOKEN_REQUEST_URL: "set by the runner" };

/** What a job would meet, as far as a terminal can tell from the workflow and the names of the secrets. */
export async function predictJob(job: Job, github: GitHubRepo, installed: Installed | undefined): Promise<JobChecks> {
  const action =
    installed && (await attempt("Workflow", () => checkAction(github, installed.stage, job.options.isPublic)));
  const withoutJobToken = (findings: Finding[]): JobChecks => ({
    jobToken: UNKNOWN_TOKEN,
    hasJobToken: false,
    action,
    findings,
    checkWork: () => listGates(job),
  });
  if (!installed) return withoutJobToken([]);
  const { workflow, stage } = installed;
  const step = await predictStep(github, workflow, stage).catch((error: unknown) => faultOf("Workflow", error));
  if (step && "level" in step) return withoutJobToken([step]);
  if (!step)
    return withoutJobToken([
      untried(
        "Job",
        `Your token may not list the secrets and variables. ${IN_WORKFLOW} to check its token, App, key and sandbox.`,
      ),
    ]);

  const untriedHere = untried("Job", `${IN_WORKFLOW} to try its real token, key and sandbox.`);
  return {
    jobToken: step.jobToken,
    hasJobToken: false,
    action,
    findings: step.appUrl
      ? await checkApp(github, step.appUrl, job.config)
      : await attempt("Token", () => checkToken(github, step)),
    checkWork: async () => [
      ...(await checkKeys(job, step, stage)),
      ...checkRunner(step, stage),
      ...predictServers(job, step.env),
      ...predictPreview(job),
      ...(await listGates(job)),
      untriedHere,
    ],
  };
}

async function checkApp(github: GitHubRepo, address: string, config: Config): Promise<Finding[]> {
  const secret = secretBehind(address);
  if (secret) return [untried("App", `Its address is in the secret ${secret}, which only a job can read.`)];
  const health = await checkHealth(address);
  if (health.some(isFault)) return health;
  return [...health, ...(await attempt("Webhooks", () => checkRegistration(github, address, config)))];
}

async function checkHealth(address: string): Promise<Finding[]> {
  const unhealthy = (cause: string) => [
    fault("App", `${cause} Start it, or correct the variable CASTLE_APP_URL. ${WITHOUT_APP}`),
  ];
  try {
    const answer = await fetch(`${address.replace(/\/+$/, "")}/healthz`, { signal: AbortSignal.timeout(ANSWER_MS) });
    const health = (await answer.json().catch(() => undefined)) as { ok?: unknown } | undefined;
    return health?.ok === true
      ? [ok("App", `${address} is up.`)]
      : unhealthy(`${address}/healthz answers ${answer.status}, and not as a healthy Castle App does.`);
  } catch (error) {
    return unhealthy(`${address} cannot be reached (${causesOf(error)}).`);
  }
}

async function checkToken({ api, repo }: GitHubRepo, { jobToken }: StageStep): Promise<Finding[]> {
  if (jobToken.kind === "unknown") return [untried("Token", "Jobs get theirs from an earlier step.")];
  if (jobToken.kind !== "workflow") return [ok("Token", `Jobs use ${jobToken.name}.`)];
  const policy = await ifAllowed(api.rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(repo));
  if (policy?.data.can_approve_pull_request_reviews === false) return [MAY_NOT_OPEN_PULLS];
  return [ok("Token", `Jobs use ${jobToken.name}, whose pushes start no CI.`)];
}

async function checkKeys(job: Job, { env }: StageStep, stage: WorkflowJob): Promise<Finding[]> {
  const judge = ({ name, settings: { key } }: ChosenModel) => {
    const secret = secretBehind(env[key]);
    if (secret || !env[key]) return ok("Model", secret ? `${name}, with the secret ${secret}.` : `${name}.`);
    return warning(
      "Model",
      `${key} comes from a variable or the file itself, where readers can see it. Replace the key, and keep it in a secret.`,
    );
  };
  const findings = await checkModels(job, { ...FROM_RUNNER, ...env }, judge);
  const earlier = stage.steps?.slice(0, stage.steps.indexOf(castleStep(stage) ?? {})) ?? [];
  const mayBeSupplied = earlier.some(
    ({ uses = "", run = "" }) => /auth|login|credentials|secret|vault/i.test(uses) || run.includes("GITHUB_ENV"),
  );
  return findings.map((finding) =>
    mayBeSupplied && isFault(finding)
      ? untried(finding.check, `Unless an earlier step sets it: ${finding.message}`)
      : finding,
  );
}

function checkRunner({ isSandboxOff }: StageStep, stage: WorkflowJob): Finding[] {
  if (isSandboxOff) return [warning("Sandbox", SANDBOX_OFF)];
  const [unfit] = /(macos|windows)[\w.-]*|ubuntu-slim/i.exec(JSON.stringify(stage["runs-on"] ?? "")) ?? [];
  return unfit
    ? [fault("Sandbox", `It needs a Linux machine, and the stage job runs on ${unfit}. Use \`runs-on: ubuntu-24.04\`.`)]
    : [];
}
