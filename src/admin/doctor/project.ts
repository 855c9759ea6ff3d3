import { devNull } from "node:os";
import { CONFIG_PATH } from "../../config/schema.ts";
import { CASTLE } from "../../git/repository.ts";
import { withJob, type Job } from "../../job/job.ts";
import type { JobOptions } from "../../job/options.ts";
import { LocalTracker, NO_ISSUE } from "../../local/tracker.ts";
import { attempt, inWords, ok, untried, warning, type Finding } from "./finding.ts";

/** What the CLI or the Action passes to doctor. */
export type ProjectOptions = Pick<
  JobOptions,
  "env" | "bundle" | "sandbox" | "setupEnv" | "temp" | "redactor" | "cancel" | "log"
>;

/** The repository to look at. */
export type Source = Pick<JobOptions, "address" | "defaultBranch" | "isHosted" | "resolveRepo"> & Partial<JobOptions>;

/** Opens the repository as a job would, with no issue. Nothing that doctor asks of that job writes a record. */
export function withProject<T>(
  projectOptions: ProjectOptions,
  source: Source,
  use: (job: Job) => Promise<T>,
): Promise<T> {
  const checkout = {
    url: source.address.url,
    // No other terminal can leave a request there.
    gitDir: devNull,
    branch: source.defaultBranch,
    author: CASTLE,
    warning: undefined,
    resolveRepo: source.resolveRepo,
    branchState: async () => "closed" as const,
  };
  const tracker = new LocalTracker(NO_ISSUE, checkout, {}, () => undefined);
  return withJob(
    { ...projectOptions, isPublic: false, ...source, issue: 0, tracker, recordRef: NO_ISSUE.recordRef },
    use,
  );
}

export const AWAITS_CONFIG = untried("The rest", "What depends on the config is checked once that is fixed.");

/** The config file, and the roles, files and branches that it names. */
export const checkConfig = (job: Job): Promise<Finding[]> =>
  attempt("Config", async () => {
    if (job.trusted.configError) throw job.trusted.configError;
    const [[text], roles] = await Promise.all([
      job.repos.repository.read(job.trusted.commit, [CONFIG_PATH]),
      job.roles.inUse(),
    ]);
    await Promise.all([job.repos.pullTemplate(), job.repos.home.target()]);
    if (job.config.paused) return [warning("Config", "`paused` is on, so no stage starts. Remove it to go on.")];
    const file = text === undefined ? `No ${CONFIG_PATH}, so the defaults apply` : `${CONFIG_PATH} is valid`;
    return [ok("Config", `${file}; ${new Set(roles).size} roles at work.`)];
  });

/** Submodules and siblings, if there are any. */
export const checkOthers = (job: Job): Promise<Finding[]> =>
  attempt("Repositories", async () => {
    await job.repos.check();
    const [closed, open] = [job.repos.readOnly, job.repos.ours.slice(1).filter(({ whyReadOnly }) => !whyReadOnly)];
    return [
      ...closed.map(({ folder, trusted, whyReadOnly }) =>
        trusted
          ? warning("Repositories", `${folder} cannot be changed, and the App would not read it: ${whyReadOnly}.`)
          : ok("Repositories", `${folder} is only read: ${whyReadOnly}.`),
      ),
      ...(open.length > 0 ? [ok("Repositories", `${inWords(open.map(({ name }) => name))} can be changed too.`)] : []),
    ];
  });
