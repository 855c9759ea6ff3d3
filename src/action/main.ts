import * as core from "@actions/core";
import { context } from "@actions/github";
import { Redactor, secretsIn } from "../redact/redact.ts";
import { logText } from "../render/log-text.ts";
import { routeEvent } from "./route.ts";
import { runDispatch } from "./stage.ts";

export async function main(bundle: string): Promise<void> {
  const redactor = new Redactor(secretsIn(process.env));
  const fail = (error: unknown) =>
    core.setFailed(logText(redactor.redact(error instanceof Error ? error.message : String(error))));
  await (context.eventName === "workflow_dispatch" ? runDispatch(bundle, redactor) : routeEvent(fail)).catch(fail);
}
