import { attempt, ok, untried, type Diagnosis, type Finding } from "../finding.ts";
import { trySandbox } from "../gates.ts";
import { withProject, type ProjectOptions, type Source } from "../project.ts";
import { viewerOf, type GitHubRepo } from "../github-repo.ts";
import { tryBoard } from "./board.ts";
import { tryOldWorkflows, tryPull, tryRecord } from "./git.ts";
import { tryRunner } from "./runner.ts";
import { Scratch } from "./scratch.ts";
import type { Trial } from "./trial.ts";

type Trials = Record<string, (trial: Trial) => Promise<Finding[]>>;

const TRIALS: Trials = {
  Record: tryRecord,
  "Pull request": tryPull,
  "Old branch": tryOldWorkflows,
  "New board": tryBoard,
};

/** Tries on the repository itself what Castle assumes of GitHub, and then removes what it created. */
export const examineLive = (
  projectOptions: ProjectOptions,
  source: Source,
  github: GitHubRepo,
  { isInJob = false } = {},
): Promise<Diagnosis> =>
  withProject(projectOptions, source, async (job) => {
    const scratch = new Scratch(projectOptions.cancel);
    const trial = { ...github, job, scratch, login: await viewerOf(github.api) };
    const last: Trials = isInJob ? { Sandbox: () => trySandbox(job) } : { Runner: tryRunner };
    const findings = [tokenFinding(trial)];
    for (const [name, run] of Object.entries({ ...TRIALS, ...last })) {
      if (!projectOptions.cancel.aborted) job.log("step", `Trying: ${name}`);
      const found = projectOptions.cancel.aborted ? [] : await attempt(name, () => run(trial));
      findings.push(...(projectOptions.cancel.aborted ? [untried(name, "Interrupted.")] : found));
    }
    job.log("step", "Cleaning up");
    findings.push(...(await scratch.clear()));
    return { subject: `live trials on ${github.repo.owner}/${github.repo.repo}`, findings, triggers: [] };
  });

const tokenFinding = ({ login }: Trial): Finding =>
  login.endsWith("[bot]")
    ? ok("Token", `The trials ran as ${login}, with no more permissions than a job has.`)
    : untried(
        "Token",
        `The trials ran as ${login}, who may be allowed more than a job. For a job's token, run the workflow with the command \`doctor --live\`.`,
      );
