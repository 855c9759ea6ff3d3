import type { Diagnosis } from "../admin/doctor/finding.ts";
import { examineLocal } from "../admin/doctor/local.ts";
import type { Means } from "../admin/doctor/project.ts";
import { reportOf, reportText } from "../admin/doctor/report.ts";
import { remoteOf } from "../admin/locate.ts";
import { findCheckout } from "../local/checkout.ts";
import { Redactor, secretsIn } from "../redact/redact.ts";
import { INTERRUPTED, interruption } from "./interruption.ts";
import { Progress } from "./progress.ts";
import type { Place } from "./setting.ts";

export interface DoctorOptions {
  gates?: boolean;
  local?: boolean;
  live?: boolean;
  json?: boolean;
  repo?: string;
  sandbox: "on" | "off";
}

/** Prints what doctor finds, and returns the exit code. */
export async function doctor(options: DoctorOptions, place: Place): Promise<number> {
  const redactor = new Redactor(secretsIn(place.env));
  const progress = new Progress(process.stderr);
  const means: Means = {
    ...place,
    sandbox: options.sandbox,
    setupEnv: {},
    temp: place.env.TMPDIR,
    redactor,
    cancel: interruption(),
    // On a terminal, steps pass by on one line and leave the screen to the report.
    log: (kind, text) => progress.log(kind === "step" ? "say" : kind, text),
  };
  const diagnosis = await examine(options, place, means)
    .catch((error: unknown) => (means.cancel.aborted ? undefined : Promise.reject(error as Error)))
    .finally(() => progress.close());
  if (!diagnosis || (means.cancel.aborted && !options.live)) return INTERRUPTED;

  const report = reportOf(diagnosis, redactor);
  const { stdout } = process;
  const look = stdout.isTTY ? { columns: stdout.columns, isColoured: stdout.hasColors() } : {};
  console.log(options.json ? JSON.stringify(report) : reportText(report, look));
  if (means.cancel.aborted) return INTERRUPTED;
  return report.status === "ok" ? 0 : 1;
}

async function examine(options: DoctorOptions, place: Place, means: Means): Promise<Diagnosis> {
  if (options.live) return (await import("./doctor-github.ts")).tryLive(options.repo, place, means);
  const checkout = options.repo === undefined ? await findCheckout(place.cwd) : undefined;
  if (checkout && (options.gates || options.local || !(await remoteOf(place))))
    return examineLocal(means, checkout, options);
  return (await import("./doctor-github.ts")).examineRemote(options.repo, place, means, checkout);
}
