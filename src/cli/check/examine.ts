import { withProject, type ProjectOptions } from "../../admin/doctor/project.ts";
import type { Checkout } from "../../local/checkout.ts";
import type { Evidence } from "../../pipeline/evidence.ts";
import { evidenceFor } from "../../workspace/evidence.ts";
import type { Range } from "./commits.ts";

export interface Request extends Range {
  /** The commit whose config counts. */
  config: string;
  /** The branch that a pull request would go into. */
  target: string;
  behaviour: boolean;
}

/** Opens the repository as a job does whose default branch is at the base, and checks the head as Implementation would. */
export function examine(projectOptions: ProjectOptions, checkout: Checkout, request: Request): Promise<Evidence> {
  const { url, lender, resolveRepo } = checkout;
  const { base, head, config, target, behaviour } = request;
  const source = {
    address: { url },
    at: { code: base, config },
    lender,
    defaultBranch: target,
    resolveRepo,
    isHosted: false,
  };
  return withProject(projectOptions, source, async (job) => {
    const { repos, machine, trusted } = job;
    if (trusted.configError) throw trusted.configError;
    await repos.home.remote.fetch(head);
    const deadline = Date.now() + job.config.limits.stageMinutes * 60_000;
    return evidenceFor({ repos, machine, deadline, signal: projectOptions.cancel }, { base, head, behaviour });
  });
}
