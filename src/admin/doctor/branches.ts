import type { Config } from "../../config/schema.ts";
import { mustSign, rulesOf } from "../../github/writes/signing.ts";
import type { Job } from "../../job/job.ts";
import { branchName } from "../../pipeline/work.ts";
import { inWords, warning, type Finding } from "./finding.ts";
import type { JobToken, GitHubRepo } from "./github-repo.ts";

/** Rules that refuse a direct push, by their names in a ruleset's form. */
const BARRIERS: Record<string, string> = {
  creation: "Restrict creations",
  update: "Restrict updates",
  pull_request: "Require a pull request before merging",
};

export interface Branches {
  /** An example of a branch that Castle would push. */
  own: string;
  targets: string[];
}

export const branchesOf = (config: Config, defaultBranch: string): Branches => ({
  own: branchName(config.branchPrefix, { number: 1, title: "Example" }, []),
  targets: [...new Set([config.target.branch ?? defaultBranch, ...Object.values(config.target.labels)])],
});

/** The branches that pull requests go into, and the rules that Castle's own come under. */
export async function checkBranches({ api, repo }: GitHubRepo, job: Job, jobToken: JobToken): Promise<Finding[]> {
  const { config, options } = job;
  const { remote } = job.repos.home;
  const { own, targets } = branchesOf(config, options.defaultBranch);
  for (const name of Object.values(config.target.labels)) {
    if (!(await remote.tipOf(name)))
      throw new Error(
        `The config's \`target.labels\` names the branch ${name}, which does not exist. Make it, or remove it there.`,
      );
  }
  await mustSign(api, repo, { branches: [own, ...targets], config, isPersonal: jobToken.kind === "personal" });
  const barriers = (await rulesOf(api, repo, own)).flatMap(({ type }) => (BARRIERS[type] ? `"${BARRIERS[type]}"` : []));
  if (barriers.length === 0) return [];
  const remedy = `Exclude \`${config.branchPrefix}**\` from that ruleset, or let Castle bypass it.`;
  return [warning("Branches", `Castle's branches come under ${inWords(barriers)}, which refuses a push. ${remedy}`)];
}
