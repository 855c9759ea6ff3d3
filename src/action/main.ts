import * as core from "@actions/core";
import { context } from "@actions/github";
import { organisationOf } from "../git/other-repo.ts";
import { revokeToken } from "../github/client.ts";
import { Credentials } from "../github/credentials.ts";
import { recordRef } from "../pipeline/state.ts";
import { Redactor, secretsIn } from "../redact/redact.ts";
import { logText } from "../render/log-text.ts";
import { locate } from "../sandbox/install.ts";
import { readInputs, type Inputs } from "./inputs.ts";
import { log } from "./log.ts";
import { runDoctor, runStage, type Origin } from "./stage.ts";

export async function main(bundle: string): Promise<void> {
  const redactor = new Redactor(secretsIn(process.env));
  const fail = (error: unknown) =>
    core.setFailed(logText(redactor.redact(error instanceof Error ? error.message : String(error))));
  try {
    if (context.eventName === "workflow_dispatch") await start(bundle, redactor);
    else await (await import("./route.ts")).routeEvent(fail);
  } catch (error) {
    fail(error);
  }
}

async function start(bundle: string, redactor: Redactor): Promise<void> {
  const inputs = readInputs(process.env);
  if (!locate("git", process.env))
    throw new Error("This runner has no git on its PATH. Install git, then re-run the job.");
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
    const options = { ...originOf(inputs, credentials), credentials, bundle, redactor, cancel: cancel.signal };
    await (inputs.isDoctor ? runDoctor(inputs, options) : runStage(inputs, options));
  } finally {
    await credentials.revoke((issued) => revokeToken(context.apiUrl, issued));
  }
}

function originOf({ url, issue }: Inputs, credentials: Credentials): Origin {
  const token = (options: { renew: boolean }) => credentials.token(options);
  return {
    address: { url: `${url}.git`, token },
    organisation: organisationOf(context.serverUrl, context.repo, token),
    recordRef: recordRef(issue),
    isHosted: true,
    temp: process.env.RUNNER_TEMP,
    env: process.env,
    log,
  };
}
