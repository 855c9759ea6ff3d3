import type { Job } from "../../job/job.ts";
import type { Checkout } from "../../local/checkout.ts";
import { isFault, type Diagnosis } from "./finding.ts";
import { trySandbox, listGates, tryGates } from "./gates.ts";
import { checkModels } from "./models.ts";
import { AWAITS_CONFIG, checkConfig, checkOthers, withProject, type ProjectOptions } from "./project.ts";
import { withWorkingCopy } from "./working-copy.ts";

export const inWorkingCopy = <T>(
  projectOptions: ProjectOptions,
  checkout: Checkout,
  use: (job: Job) => Promise<T>,
  { defaultBranch, resolveRepo } = { defaultBranch: checkout.branch, resolveRepo: checkout.resolveRepo },
) =>
  withWorkingCopy(checkout, projectOptions.env, (url) =>
    withProject(
      projectOptions,
      { address: { url }, lender: checkout.lender, defaultBranch, resolveRepo, isHosted: false },
      use,
    ),
  );

/** What `castle run` needs, or with `gates` only a run of set-up and the gates. Neither asks GitHub anything. */
export const examineLocal = (
  projectOptions: ProjectOptions,
  checkout: Checkout,
  { gates = false } = {},
): Promise<Diagnosis> =>
  inWorkingCopy(projectOptions, checkout, async (job) => {
    const configured = await checkConfig(job);
    const run = () =>
      gates
        ? [tryGates(job)]
        : [checkModels(job, projectOptions.env), checkOthers(job), trySandbox(job), listGates(job)];
    const rest = configured.some(isFault) ? [AWAITS_CONFIG] : (await Promise.all(run())).flat();
    const subject = gates ? "the working copy's set-up and gates" : "the working copy, for `castle run`";
    return { subject, findings: [...configured, ...rest], triggers: [] };
  });
