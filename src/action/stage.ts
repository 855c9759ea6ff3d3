import * as core from "@actions/core";
import { context } from "@actions/github";
import { organisationOf } from "../git/other-repo.ts";
import { isEnterpriseServer } from "../github/capabilities.ts";
import { createClient, revokeToken } from "../github/client.ts";
import { Credentials } from "../github/credentials.ts";
import { GitHubTracker } from "../github/tracker.ts";
import type { JobOptions } from "../job/options.ts";
import { runJob } from "../job/run.ts";
import { mainOf } from "../pipeline/repos.ts";
import { spent } from "../pipeline/spend.ts";
import { recordRef } from "../pipeline/state.ts";
import { secretsIn, type Redactor } from "../redact/redact.ts";
import { statusText } from "../render/status.ts";
import { locate } from "../sandbox/install.ts";
import { doctor } from "./doctor.ts";
import { readInputs } from "./inputs.ts";
import { log, warn } from "./log.ts";

const clientFor = ({ token }: Credentials) => createClient({ apiUrl: context.apiUrl, token, onWait: warn });

/** The step on a dispatch: one stage of an issue, or the command `doctor`. Throws if the job should fail. */
export async function runDispatch(bundle: string, redactor: Redactor): Promise<void> {
  const { env } = process;
  const inputs = readInputs(env);
  if (!locate("git", env)) throw new Error("This runner has no git on its PATH. Install git, then re-run the job.");
  const onSecret = (secret: string) => {
    core.setSecret(secret);
    redactor.add(secret);
  };
  redactor.exempt(inputs.url);
  for (const secret of secretsIn(inputs.setupEnv)) onSecret(secret);
  const cancel = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => cancel.abort());

  const credentials = new Credentials({ ...inputs, idToken: core.getIDToken, onSecret });
  await credentials.token();
  try {
    if (credentials.appDown)
      warn(credentials.refusal ?? "The Castle App cannot be reached, so this job uses github-token.");
    const [api, { repo }, { url }] = [clientFor(credentials), context, inputs];
    const tracker = new GitHubTracker({ ...inputs, api, clientFor, credentials, repo, warn });
    const options = {
      ...inputs,
      ...{ bundle, redactor, env, log, tracker, cancel: cancel.signal, temp: env.RUNNER_TEMP, isHosted: true },
      address: { url: `${url}.git`, token: credentials.token },
      organisation: organisationOf(context.serverUrl, repo, credentials.token),
      recordRef: recordRef(inputs.issue),
      resolveRepo: tracker.resolver.resolve,
      problem: credentials.refusal,
    };
    if (!inputs.isDoctor) return await runStage(options);
    const github = { api, repo, url, isEnterpriseServer: isEnterpriseServer(api) };
    await doctor(inputs.invocation.inputs.command, options, github, credentials);
  } finally {
    await credentials.revoke((issued) => revokeToken(context.apiUrl, issued));
  }
}

async function runStage(options: JobOptions): Promise<void> {
  const { state, config, stage, idle, failure } = await runJob(options);
  const work = mainOf(state);
  core.setOutput("status", idle ? "idle" : state.status);
  core.setOutput("stage", stage ?? "");
  core.setOutput("branch", work?.pushed ? work.branch : "");
  core.setOutput("pull-request", work?.pull?.number ?? "");
  core.setOutput("usd", spent(state.spend).usd.toFixed(2));
  const nothing = "Nothing to do: this wake-up was a duplicate, or came late.";
  if (idle) log("step", nothing);
  await core.summary.addRaw(idle ? nothing : options.redactor.redact(statusText(state, config)), true).write();
  if (failure !== undefined) throw new Error(failure);
}
