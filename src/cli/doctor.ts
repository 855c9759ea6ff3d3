import type { Diagnosis } from "../admin/doctor/finding.ts";
import { examineLocal } from "../admin/doctor/local.ts";
import type { ProjectOptions } from "../admin/doctor/project.ts";
import { reportOf, reportText } from "../admin/doctor/report.ts";
import { remoteOf, type Invocation } from "../admin/locate.ts";
import { findCheckout } from "../local/checkout.ts";
import { examineRemote, tryLive } from "./doctor-github.ts";
import { INTERRUPTED } from "./interruption.ts";
import { projectOptionsFor } from "./job-options.ts";
import { Progress } from "./progress.ts";

export interface DoctorOptions {
  gates?: boolean;
  local?: boolean;
  live?: boolean;
  json?: boolean;
  repo?: string;
  sandbox: "on" | "off";
}

/** Prints what doctor finds, and returns the exit code. */
export async function doctor(options: DoctorOptions, invocation: Invocation): Promise<number> {
  const progress = new Progress(process.stderr);
  const projectOptions = projectOptionsFor(invocation, options.sandbox, progress);
  const diagnosis = await examine(options, invocation, projectOptions)
    .catch((error: unknown) => (projectOptions.cancel.aborted ? undefined : Promise.reject(error as Error)))
    .finally(() => progress.close());
  if (!diagnosis || (projectOptions.cancel.aborted && !options.live)) return INTERRUPTED;

  const report = reportOf(diagnosis, projectOptions.redactor);
  const { stdout } = process;
  const format = stdout.isTTY ? { columns: stdout.columns, isColoured: stdout.hasColors() } : {};
  console.log(options.json ? JSON.stringify(report) : reportText(report, format));
  if (projectOptions.cancel.aborted) return INTERRUPTED;
  return report.status === "ok" ? 0 : 1;
}

async function examine(
  options: DoctorOptions,
  invocation: Invocation,
  projectOptions: ProjectOptions,
): Promise<Diagnosis> {
  if (options.live) return tryLive(options.repo, invocation, projectOptions);
  const checkout = options.repo === undefined ? await findCheckout(invocation.cwd) : undefined;
  if (checkout && (options.gates || options.local || !(await remoteOf(invocation))))
    return examineLocal(projectOptions, checkout, options);
  return examineRemote(options.repo, invocation, projectOptions, checkout);
}
