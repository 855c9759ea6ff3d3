import { mkdir, realpath } from "node:fs/promises";
import { join } from "node:path";
import type { Config } from "../../config/schema.ts";
import type { LfsFiles } from "../../git/lfs/files.ts";
import type { Change, Repository } from "../../git/repository.ts";
import type { Upstream } from "../../git/sandbox-git.ts";
import { WorkTree } from "../../git/work-tree.ts";
import type { Place } from "../../sandbox/boundary.ts";
import { openSandbox, type Boundary, type Sandbox } from "../../sandbox/sandbox.ts";
import { describeStep, type Layout, type Plan, type Step } from "../plan.ts";
import { runStep, type Ending, type Site } from "../step.ts";
import { fetchPlan, installSteps, needsOf, type Need } from "./dependencies.ts";
import { remove, removeAll } from "./files.ts";
import { handOver } from "./hand-over.ts";
import { placeIn, Pristine, TREE, watch, type Touched } from "./pristine.ts";
import { copyRestored } from "./restored.ts";
import { blanked, Secrets } from "./secrets.ts";
import { layOver, treeUnderTest } from "./trees.ts";

const STEP_SECONDS = 1200;
/** Worded so that a gate which lints commit messages by the usual convention accepts it. */
const CHANGE_MESSAGE = "chore: apply the change under test";
/** What the base's own runs may leave for later ones: compilers' and package managers' caches. */
const CACHES = ["home/.cache", "home/.m2", "home/.nuget", "home/.cargo"];

export interface Setting {
  repository: Repository;
  base: string;
  upstream: Upstream;
  config: Config;
  boundary: Boundary;
  /** A folder for the gates' tree and home, by its real path. */
  dir: string;
  layout?: Layout;
  /** Without it, files that Git LFS tracks stay pointers. */
  lfs?: LfsFiles;
  setupEnv: Record<string, string>;
  signal: AbortSignal;
  log: (line: string) => void;
}

/** A command that had to pass before any gate could run. */
export class StepError extends Error {
  override name = "StepError";
  readonly purpose: "setup" | "probe" | "reset";
  readonly step: Step;
  readonly ending: Ending;

  constructor(purpose: StepError["purpose"], step: Step, ending: Ending) {
    super(ending.timedOut ? `no result within ${STEP_SECONDS} s` : `exit code ${ending.exitCode}`);
    this.purpose = purpose;
    this.step = step;
    this.ending = ending;
  }
}

export async function demand(site: Site, purpose: StepError["purpose"], steps: Step[]): Promise<void> {
  for (const step of steps) {
    const ending = await runStep(site, step, STEP_SECONDS);
    if (ending.exitCode !== 0) throw new StepError(purpose, step, ending);
  }
}

const onDisk = async ({ lfs, base }: Setting, tree: string) => (await lfs?.filled(tree, base)) ?? tree;

/** The gates' tree and home. Each use starts from what set-up left on the base, whatever ran there before. */
export class Bench {
  readonly secrets: Secrets;
  readonly #setting: Setting;
  readonly #plan: Plan;
  readonly #live: string;
  readonly #place: Place;
  #tree: WorkTree | undefined;
  #made: Touched[] = [];
  #pristine: Pristine | undefined;
  #isUsed = false;
  /** Opened ahead for the next use. None of the project's commands has run in it. */
  #spare: Promise<Sandbox> | undefined;

  constructor(setting: Setting, plan: Plan) {
    this.secrets = new Secrets(setting.setupEnv, setting.log);
    this.#setting = setting;
    this.#plan = plan;
    this.#live = join(setting.dir, "live");
    this.#place = placeIn(this.#live);
  }

  /** Checks out the base and runs set-up on it, and then `inspect`, which must change nothing. */
  async setUp(inspect: (site: Site) => Promise<void>): Promise<void> {
    const { repository, base, upstream, lfs, boundary, log, signal } = this.#setting;
    const { root, home } = this.#place;
    await remove(this.#live);
    await Promise.all([root, home].map((folder) => mkdir(folder, { recursive: true })));
    const unused = this.#plan.setup.length === 0 ? this.#warm() : undefined;
    const tree = (this.#tree = await WorkTree.checkOut(repository, base, { root, lfs }));
    if (unused) return inspect({ sandbox: await unused, root, signal });

    for (const path of await copyRestored(boundary.env, home)) log(`Set-up starts with a copy of ~/${path}`);
    const changes = watch(root);
    await tree.addGit(upstream);
    await this.#withSecrets(this.#place, async (site) => {
      await demand(site, "setup", this.#plan.setup);
      await inspect(site);
    });
    await removeAll([join(root, ".git"), join(home, ".castle"), join(home, "logs")]);
    this.#made = changes();
  }

  /** Starts the sandbox for the next use, whose worker takes a while to come up. */
  #warm(): Promise<Sandbox> {
    this.#spare ??= this.#open(this.#place);
    this.#spare.catch(() => {});
    return this.#spare;
  }

  /** Runs `use` on the base with these changes and the dependencies that they add. One use at a time. */
  async with<T>(changes: Change[], use: (site: Site) => Promise<T>): Promise<T> {
    const { repository, base } = this.#setting;
    void this.#warm();
    const [tree, needs] = await Promise.all([
      treeUnderTest(repository, base, changes, this.#plan),
      needsOf(repository, this.#plan.installers, changes),
    ]);
    const pristine = this.#saved();
    const replaced = await (this.#isUsed ? pristine.restore() : pristine.read(async () => []));
    this.#isUsed = true;
    // A sandbox keeps the very folders that it was opened on.
    if (replaced.some((path) => !path.includes("/"))) await this.#dropSpare();
    await this.#fetch(this.#place, needs);
    await this.#layOver(this.#place, tree);
    await this.#tree?.addGit(this.#setting.upstream, [{ tree, message: CHANGE_MESSAGE }]);
    return this.#within(this.#takeSpare(), this.#place, async (site) => {
      void this.#warm();
      await demand(site, "setup", this.#installSteps(needs));
      await this.reset(site);
      return use(site);
    });
  }

  /** Call it straight after a use of the base alone. */
  keepCaches(): Promise<void> {
    const inTree = this.#plan.installers.flatMap(({ dir, cache }) => (cache ? join(TREE, dir, cache) : []));
    return this.#saved().keep([...CACHES, ...inTree]);
  }

  async reset(site: Site): Promise<void> {
    const { reset } = this.#setting.config;
    if (reset) await demand(site, "reset", [{ run: reset, dir: "." }]);
  }

  async equip({ tree, home }: { tree: WorkTree; home: string }, head: string): Promise<Place> {
    const { repository, base } = this.#setting;
    await mkdir(home, { recursive: true });
    const place = { root: tree.root, home: await realpath(home) };
    if (this.#plan.setup.length > 0) {
      await this.#saved().read((saved) => handOver({ live: this.#live, saved, made: this.#made }, place));
      await tree.forgetSetup();
    }
    if (head === base) return place;
    const needs = await needsOf(repository, this.#plan.installers, await repository.changes(base, head));
    await this.#fetch(place, needs);
    await tree.switchTo(head);
    if (needs.length > 0) await this.enter(place, (site) => this.#attempt(site, installSteps(needs, "update")));
    return place;
  }

  enter<T>(place: Place, use: (site: Site) => Promise<T>, secrets?: Record<string, string>): Promise<T> {
    return this.#within(this.#open(place, secrets), place, use);
  }

  async clear(): Promise<void> {
    await Promise.all([this.#dropSpare(), this.#pristine?.read(async () => {}).catch(() => {})]);
    await Promise.all([remove(this.#live), remove(join(this.#setting.dir, "saved"))]);
  }

  async #open(place: Place, secrets: Record<string, string> = {}): Promise<Sandbox> {
    const { boundary, signal } = this.#setting;
    signal.throwIfAborted();
    // Python takes bytecode for current if the source has the same size and was written in the same second.
    const pass = { PYTHONDONTWRITEBYTECODE: "1", ...blanked(this.secrets.env), ...boundary.pass, ...secrets };
    return openSandbox({ ...boundary, pass }, place);
  }

  async #within<T>(opening: Promise<Sandbox>, { root }: Place, use: (site: Site) => Promise<T>): Promise<T> {
    const sandbox = await opening;
    try {
      return await use({ sandbox, root, signal: this.#setting.signal });
    } finally {
      await sandbox.close();
    }
  }

  #takeSpare(): Promise<Sandbox> {
    const spare = this.#warm();
    this.#spare = undefined;
    return spare;
  }

  async #dropSpare(): Promise<void> {
    const sandbox = this.#spare && (await this.#takeSpare().catch(() => undefined));
    await sandbox?.close();
  }

  #saved(): Pristine {
    if (!this.#tree) throw new Error("The gates' tree is used before its set-up.");
    return (this.#pristine ??= new Pristine(this.#live, join(this.#setting.dir, "saved"), this.#tree, this.#made));
  }

  /** A fresh install would need the secrets again, and would undo what a set-up of the repository's own has added. */
  #installSteps(needs: Need[]): Step[] {
    return installSteps(needs, this.secrets.exist || this.#setting.config.setup ? "update" : "install");
  }

  /** `place` must hold the base, and nothing that the change's code has written. */
  async #fetch(place: Place, needs: Need[]): Promise<void> {
    if (!this.secrets.exist || needs.length === 0) return;
    const { repository, base } = this.#setting;
    const { tree, steps } = await fetchPlan(repository, base, needs);
    await this.#layOver(place, tree);
    await this.#withSecrets(place, (site) => this.#attempt(site, steps));
  }

  async #layOver({ root }: Place, tree: string): Promise<void> {
    const setting = this.#setting;
    await layOver(setting.repository, root, await onDisk(setting, setting.base), await onDisk(setting, tree));
  }

  #withSecrets(place: Place, use: (site: Site) => Promise<void>): Promise<void> {
    return this.secrets.lend(place, () => this.enter(place, use, this.secrets.env));
  }

  /** For steps whose failure the next check reports, if it matters. */
  async #attempt(site: Site, steps: Step[]): Promise<void> {
    for (const step of steps) {
      const { exitCode, digest } = await runStep(site, step, STEP_SECONDS);
      if (exitCode !== 0) this.#setting.log(`${describeStep(step)} failed:\n${this.secrets.redact(digest)}`);
    }
  }
}
