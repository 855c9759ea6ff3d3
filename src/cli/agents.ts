import type { Invocation } from "../admin/locate.ts";
import { WEB_TOOLS } from "../agent/built-in.ts";
import type { Role } from "../agent/roster.ts";
import { withJob } from "../job/job.ts";
import { findCheckout, organisationAt } from "../local/checkout.ts";
import { LocalTracker, NO_ISSUE } from "../local/tracker.ts";
import { Redactor } from "../redact/redact.ts";
import { logText } from "../render/log-text.ts";
import { localJobOptions } from "./job-options.ts";

/** Prints the roster as a run in this repository would have it. `org` is a clone of the organisation's `.github`. */
export async function showAgents(options: { json?: boolean; org?: string }, invocation: Invocation): Promise<void> {
  const checkout = await findCheckout(invocation.cwd);
  if (checkout.warning) console.error(logText(`! ${checkout.warning}`));
  const jobOptions = {
    ...localJobOptions(invocation, checkout, NO_ISSUE, new LocalTracker(NO_ISSUE, checkout, {}, () => undefined)),
    organisation: organisationAt(invocation.cwd, options.org),
    sandbox: "on" as const,
    redactor: new Redactor(),
    cancel: new AbortController().signal,
    log: () => undefined,
  };
  const roles = await withJob(jobOptions, async (job) => {
    if (job.trusted.configError) throw job.trusted.configError;
    return (await job.roles.context()).roster.roles.map(({ prompt, ...role }) => role);
  });
  console.log(options.json ? JSON.stringify(roles) : logText(agentsText(roles)));
}

function agentsText(roles: Omit<Role, "prompt">[]): string {
  const accessOf = ({ access, tools, enabled }: (typeof roles)[number]) =>
    enabled ? access + (tools.some((tool) => WEB_TOOLS.includes(tool)) ? ", web" : "") : "off";
  const rows = [
    ["ROLE", "ACCESS", "MODEL", "DEFINED IN", "DOES"],
    ...roles.map((role) => [
      role.name,
      accessOf(role),
      role.model ?? "default",
      role.sources.join(" < "),
      role.description,
    ]),
  ];
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(width(column)))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
