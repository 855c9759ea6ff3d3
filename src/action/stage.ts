import * as core from "@actions/core";
import { context } from "@actions/github";
import type { Credentials } from "../github/credentials.ts";
import { isEnterpriseServer } from "../github/capabilities.ts";
import { GitHubTracker } from "../github/tracker.ts";
import { runJob, type JobOutcome } from "../job/run.ts";
import type { JobOptions } from "../job/options.ts";
import { mainOf } from "../pipeline/repos.ts";
import { spent } from "../pipeline/spend.ts";
import type { Redactor } from "../redact/redact.ts";
import { statusText } from "../render/status.ts";
import { clientWith } from "./client.ts";
import { doctor } from "./doctor.ts";
import type { Inputs } from "./inputs.ts";
import { log, warn } from "./log.ts";

export type Origin = Pick<JobOptions, "address" | "organisation" | "recordRef" | "isHosted" | "temp" | "env" | "log">;

type ActionContext = Origin & Pick<JobOptions, "bundle" | "redactor" | "cancel"> & { credentials: Credentials };

const clientFor = (held: Credentials) => clientWith((options) => held.token(options));

function connect(inputs: Inputs, { credentials, ...action }: ActionContext) {
  if (credentials.appDown)
    warn(credentials.refusal ?? "The Castle App cannot be reached, so this job uses github-token.");
  const api = clientFor(credentials);
  const tracker = new GitHubTracker({ ...inputs, api, clientFor, credentials, repo: context.repo, warn });
  const options = { ...inputs, ...action, tracker, reach: tracker.resolver.reach, problem: credentials.refusal };
  return { api, options };
}

/** The stage job. Throws if it should end red. */
export async function runStage(inputs: Inputs, action: ActionContext): Promise<void> {
  const outcome = await runJob(connect(inputs, action).options);
  await report(outcome, action.redactor);
  if (outcome.failure !== undefined) throw new Error(outcome.failure);
}

export async function runDoctor(inputs: Inputs, action: ActionContext): Promise<void> {
  const { api, options } = connect(inputs, action);
  const site = { api, repo: context.repo, url: inputs.url, isEnterpriseServer: isEnterpriseServer(api) };
  await doctor(inputs.invocation.inputs.command, options, site, action.credentials);
}

async function report({ state, config, stage, idle }: JobOutcome, redactor: Redactor): Promise<void> {
  const work = mainOf(state);
  core.setOutput("status", idle ? "idle" : state.status);
  core.setOutput("stage", stage ?? "");
  core.setOutput("branch", work?.pushed ? work.branch : "");
  core.setOutput("pull-request", work?.pull?.number ?? "");
  core.setOutput("usd", spent(state.spend).usd.toFixed(2));
  const nothing = "Nothing to do: this wake-up was a duplicate, or came late.";
  if (idle) log("step", nothing);
  await core.summary.addRaw(idle ? nothing : redactor.redact(statusText(state, config)), true).write();
}
