import { causesOf } from "../../github/credentials.ts";
import { UsageError } from "../../local/usage-error.ts";
import type { Connection } from "../locate.ts";
import { offerFirstIssue } from "./first-issue.ts";
import type { Asker, Console, SetUpStep } from "./options.ts";
import type { InitPlan } from "./plan.ts";
import { mergeSetUpPull, openSetUpPull } from "./pull.ts";
import { BOARD_TOKEN, secretSteps } from "./secrets.ts";
import { settingSteps } from "./settings.ts";

/** How far the set-up has come. */
export interface Progress {
  /** The names of the secrets, variables and settings that GitHub has. */
  done: Set<string>;
  /** The address of the pull request that waits to be merged. */
  pull?: string;
  isOnDefaultBranch?: boolean;
  isChecked?: boolean;
  isStarted?: boolean;
}

/** The part of `castle init` that changes the repository on GitHub. A step that is refused does not end the others. */
export class GitHubSetUp {
  readonly progress: Progress;
  readonly steps: SetUpStep[];
  readonly #plan: InitPlan;
  readonly #connection: Connection;
  readonly #branch: string;

  private constructor(plan: InitPlan, connection: Connection, branch: string, steps: SetUpStep[], present: string[]) {
    [this.#plan, this.#connection, this.#branch] = [plan, connection, branch];
    this.steps = steps;
    this.progress = { done: new Set(present) };
  }

  /** Only reads. Nothing without a token, or in a repository with no commit. */
  static async plan(plan: InitPlan, env: NodeJS.ProcessEnv, asker?: Asker): Promise<GitHubSetUp | undefined> {
    const [{ connection }, branch] = [plan, plan.repoInfo?.defaultBranchRef?.name];
    if (!connection || !branch) return undefined;
    const secrets = await secretSteps({ plan, connection, branch, env, asker });
    const hasToken = plan.variant.hasApp || !!plan.board || !!env[BOARD_TOKEN] || secrets.present.includes(BOARD_TOKEN);
    const settings = await settingSteps(plan, connection, !hasToken);
    const [steps, present] = [
      [...secrets.steps, ...settings.steps],
      [...secrets.present, ...settings.present],
    ];
    return new GitHubSetUp(plan, connection, branch, steps, present);
  }

  async run(env: NodeJS.ProcessEnv, { say, asker, doctor }: Console): Promise<void> {
    const [{ progress }, connection] = [this, this.#connection];
    const attempt = (title: string, act: () => Promise<void>) =>
      act().catch((error: unknown) => {
        // The person has cancelled a question.
        if (error instanceof UsageError) throw error;
        say(`Not done: ${title}. ${causesOf(error)}`);
      });

    for (const step of this.steps)
      await attempt(step.title, async () => {
        const result = await step.run();
        if (!result) return;
        progress.done.add(result.done);
        say(result.said);
      });
    await attempt("Open a pull request", async () => {
      const pull = await openSetUpPull(connection, this.#branch, { cwd: this.#plan.root, env });
      Object.assign(progress, { pull: pull?.url, isOnDefaultBranch: !pull });
      if (pull) say(`The pull request is ${pull.url}`);
      if (!pull || !(await asker?.confirm(`Merge it into ${this.#branch} now?`))) return;
      await attempt("Merge it", async () => {
        await mergeSetUpPull(connection, pull);
        Object.assign(progress, { pull: undefined, isOnDefaultBranch: true });
        say('Merged. "git pull" brings your clone up to date.');
      });
    });
    say("");
    progress.isChecked = await doctor();
    if (!asker || !progress.isOnDefaultBranch || !progress.isChecked) return;
    await attempt("Start a first issue", async () => {
      const address = await offerFirstIssue(connection, this.#plan.config, asker);
      progress.isStarted = address !== undefined;
      if (address) say(`Castle reports on ${address}`);
    });
  }
}
