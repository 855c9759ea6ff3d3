import * as core from "@actions/core";
import { isFault } from "../admin/doctor/finding.ts";
import { examineInJob } from "../admin/doctor/in-job.ts";
import { examineLive } from "../admin/doctor/live/live.ts";
import type { ProjectOptions, Source } from "../admin/doctor/project.ts";
import { reportMarkdown, reportOf, reportText, verdictOf } from "../admin/doctor/report.ts";
import type { GitHubRepo } from "../admin/doctor/github-repo.ts";
import type { Credentials } from "../github/credentials.ts";
import { InvocationError } from "../github/invocation.ts";
import { logText } from "../render/log-text.ts";

/** The workflow's command `doctor`. It reads no issue and writes no record. */
export async function doctor(
  command: string,
  options: ProjectOptions & Source,
  github: GitHubRepo,
  credentials: Credentials,
): Promise<void> {
  const [, option = ""] = /doctor\s*[-—]*(.*)$/is.exec(command.toLowerCase()) ?? [];
  if (!["", "gates", "live"].includes(option))
    throw new InvocationError(`The command must be "doctor" or "doctor --live", not ${JSON.stringify(command)}.`);
  const diagnosis = await (option === "live"
    ? examineLive(options, options, github, { isInJob: true })
    : examineInJob(options, options, github, credentials));
  const report = reportOf(diagnosis, options.redactor);
  core.info(logText(reportText(report)));
  core.setOutput("status", "idle");
  await core.summary.addRaw(reportMarkdown(report), true).write();
  const faults = report.findings.filter(isFault).map(({ check, message }) => `${check}: ${message}`);
  if (faults.length > 0) core.setFailed(logText([verdictOf(report), ...faults].join("\n")));
}
