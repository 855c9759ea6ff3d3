import { appendFile, mkdir, realpath } from "node:fs/promises";
import { join } from "node:path";
import type { Config } from "../../config/schema.ts";
import type { LfsFiles } from "../../git/lfs/files.ts";
import type { Change, Repository } from "../../git/repository.ts";
import { submodulesOf, type Upstream } from "../../git/sandbox-git.ts";
import { WorkTree } from "../../git/work-tree.ts";
import { HOME_CACHES } from "../../languages/conventions.ts";
import type { SandboxFolders } from "../../sandbox/boundary.ts";
import { openSandbox, type Boundary } from "../../sandbox/sandbox.ts";
import { describeStep, type Layout, type Plan, type Step } from "../plan.ts";
import { runStep, type Ending, type Site } from "../step.ts";
import { boundaryFor, secretsFor } from "./access.ts";
import { fetchPlan, installSteps, needsOf, type Need } from "./dependencies.ts";
import { remove, removeAll, statsOf } from "./files.ts";
import { handOver } from "./hand-over.ts";
import { hiddenFilesOf, withheldBy, withoutWithheld, type HiddenFiles } from "./hidden.ts";
import { placeIn, Pristine, TREE, watch, type Touched } from "./pristine.ts";
import { copyRestored } from "./restored.ts";
import { Secrets } from "./secrets.ts";
import { layOver, treeUnderTest } from "./trees.ts";

const STEP_SECONDS = 1200;
/** Worded so that a gate which lints commit messages by the usual convention accepts it. */
const CHANGE_MESSAGE = "chore: apply the change under test";
/** What the base's own runs may leave for later ones: compilers' and package managers' caches. */
const CACHES = HOME_CACHES.map((path) => `home/${path}`);

export interface GateOptions {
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
  /** What `.castleignore` hides. */
  isHidden?: (path: string) => boolean;
  setupEnv: Record<string, string>;
  signal: AbortSignal;
  log: (line: string) => void;
}

/** What a sandbox gets beyond the usual. */
type Access = Partial<Pick<Boundary, "pass" | "reachesPublicHosts">>;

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

/** The gates' tree and home. Each use starts from what set-up left on the base, whatever ran there before. */
export class Bench {
  readonly secrets: Secrets;
  readonly #setting: GateOptions;
  readonly #plan: Plan;
  readonly #live: string;
  readonly #place: SandboxFolders;
  #tree: WorkTree | undefined;
  #made: Touched[] = [];
  #pristine: Pristine | undefined;
  #isUsed = false;
  #hidden: HiddenFiles = { areHanded: false };
  /** Whether set-up downloaded from a host that the change's own install cannot reach. */
  #usedOtherHosts = false;

  constructor(setting: GateOptions, plan: Plan) {
    this.secrets = new Secrets(secretsFor(setting, plan), setting.log);
    this.#setting = setting;
    this.#plan = plan;
    this.#live = join(setting.dir, "live");
    this.#place = placeIn(this.#live);
  }

  /** Checks out the base and runs set-up on it, and then `inspect`, which must change nothing. */
  async setUp(inspect: (site: Site) => Promise<void>): Promise<void> {
    const setting = this.#setting;
    const { root, home } = this.#place;
    await remove(this.#live);
    await Promise.all([root, home].map((folder) => mkdir(folder, { recursive: true })));
    this.#hidden = await hiddenFilesOf(setting);
    const layout = {
      root,
      lfs: setting.lfs,
      isHidden: withheldBy(setting),
      submodules: submodulesOf(setting.upstream),
    };
    const tree = (this.#tree = await WorkTree.checkOut(setting.repository, setting.base, layout));
    if (this.#setUpSteps.length === 0) return this.enter(this.#place, inspect);

    const changes = watch(root);
    await tree.addGit(setting.upstream);
    await this.#setUpIn(this.#place, this.#hidden.areHanded, async (site) => {
      await demand(site, "setup", this.#setUpSteps);
      this.#usedOtherHosts = site.sandbox.network?.hasReachedUnlisted ?? false;
      await inspect(site);
    });
    await remove(join(root, ".git"));
    this.#made = changes();
  }

  /** First any package manager that the machine lacks. */
  get #setUpSteps(): Step[] {
    const { installers, setup } = this.#plan;
    return [...installers.flatMap(({ provide, dir }) => (provide ? { run: provide, dir } : [])), ...setup];
  }

  /** `place` must hold the base alone. Its commands get the secrets or the public hosts, and never both. */
  async #setUpIn(place: SandboxFolders, hasHiddenFiles: boolean, use: (site: Site) => Promise<void>): Promise<void> {
    const { boundary, config, upstream, log } = this.#setting;
    for (const path of await copyRestored(boundary.env, place.home)) log(`Set-up starts with a copy of ~/${path}`);
    const isRolesBranch = upstream.target?.startsWith(config.branchPrefix);
    if (this.secrets.exist || hasHiddenFiles || isRolesBranch) await this.#withSecrets(place, use);
    else await this.enter(place, use, { reachesPublicHosts: true });
    await removeAll([join(place.home, ".castle"), join(place.home, "logs")]);
  }

  /** Runs `use` on the base with these changes and the dependencies that they add. One use at a time. */
  async with<T>(changes: Change[], use: (site: Site) => Promise<T>): Promise<T> {
    const { repository, base } = this.#setting;
    const isWithheld = withheldBy(this.#setting);
    const readable = changes.filter(({ path }) => !isWithheld?.(path));
    const [tree, needs] = await Promise.all([
      treeUnderTest(repository, base, changes, this.#plan),
      needsOf(repository, this.#plan.installers, readable),
    ]);
    const pristine = this.#saved();
    await (this.#isUsed ? pristine.restore() : pristine.read(async () => {}));
    this.#isUsed = true;
    await this.#fetch(this.#place, needs);
    await this.#layOver(this.#place, tree);
    await this.#tree?.addGit(this.#setting.upstream, [{ tree, message: CHANGE_MESSAGE }]);
    await this.#ignoreLinks();
    return this.enter(this.#place, async (site) => {
      await demand(site, "setup", this.#installSteps(needs));
      await this.reset(site);
      return use(site);
    });
  }

  /** A line of .gitignore that names a folder does not match the link that set-up made in its place. */
  async #ignoreLinks(): Promise<void> {
    const { root } = this.#place;
    const links = this.#made.filter(({ path, isNew }) => isNew && statsOf(join(root, path))?.isSymbolicLink());
    await appendFile(join(root, ".git/info/exclude"), links.map(({ path }) => `/${path}\n`).join(""));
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

  async equip({ tree, home }: { tree: WorkTree; home: string }, head: string): Promise<SandboxFolders> {
    const { repository, base } = this.#setting;
    await mkdir(home, { recursive: true });
    const place = { root: tree.root, home: await realpath(home) };
    if (this.#setUpSteps.length > 0) {
      // Anything that set-up made beside a hidden file may be made from it, so a role's tree then gets a set-up of its own.
      if (this.#hidden.areHanded) await this.#setUpIn(place, false, (site) => this.#attempt(site, this.#setUpSteps));
      else await this.#saved().read((saved) => handOver({ live: this.#live, saved, made: this.#made }, place));
      await tree.forgetSetup();
    }
    if (head === base) return place;
    const changes = (await repository.changes(base, head)).filter(({ path }) => !this.#setting.isHidden?.(path));
    const needs = await needsOf(repository, this.#plan.installers, changes);
    await this.#fetch(place, needs);
    await tree.switchTo(head);
    if (needs.length > 0) await this.enter(place, (site) => this.#attempt(site, installSteps(needs, "update")));
    return place;
  }

  async enter<T>(place: SandboxFolders, use: (site: Site) => Promise<T>, access: Access = {}): Promise<T> {
    const { signal } = this.#setting;
    const { mask, explain } = this.#hidden;
    signal.throwIfAborted();
    const boundary = boundaryFor(this.#setting, this.#plan);
    const sandbox = await openSandbox({ ...boundary, ...access, pass: { ...boundary.pass, ...access.pass } }, place);
    try {
      return await use({ sandbox, root: place.root, signal, mask, explain });
    } finally {
      await sandbox.close();
    }
  }

  /** Waits until nothing is being copied any more, so that the folder can be removed. */
  async close(): Promise<void> {
    await this.#pristine?.read(async () => {}).catch(() => {});
  }

  #saved(): Pristine {
    if (!this.#tree) throw new Error("The gates' tree is used before its set-up.");
    return (this.#pristine ??= new Pristine(this.#live, join(this.#setting.dir, "saved"), this.#tree, this.#made));
  }

  /** A fresh install would need the secrets or the public hosts again, and would undo what a set-up of the repository's own has added. */
  #installSteps(needs: Need[]): Step[] {
    const keeps = this.secrets.exist || this.#usedOtherHosts || this.#setting.config.setup;
    return installSteps(needs, keeps ? "update" : "install");
  }

  /** `place` must hold the base, and nothing that the change's code has written. */
  async #fetch(place: SandboxFolders, needs: Need[]): Promise<void> {
    if (!this.secrets.exist || needs.length === 0) return;
    const { repository, base } = this.#setting;
    const { tree, steps } = await fetchPlan(repository, base, needs);
    await this.#layOver(place, tree);
    await this.#withSecrets(place, (site) => this.#attempt(site, steps));
  }

  async #layOver({ root }: SandboxFolders, tree: string): Promise<void> {
    const setting = this.#setting;
    const onDisk = async (stored: string) => withoutWithheld(setting, (await this.#tree?.onDisk(stored)) ?? stored);
    await layOver(setting.repository, root, await onDisk(setting.base), await onDisk(tree));
  }

  #withSecrets(place: SandboxFolders, use: (site: Site) => Promise<void>): Promise<void> {
    return this.secrets.lend(place, () => this.enter(place, use, { pass: this.secrets.env }));
  }

  /** For steps whose failure the next check reports, if it matters. */
  async #attempt(site: Site, steps: Step[]): Promise<void> {
    for (const step of steps) {
      const { exitCode, digest } = await runStep(site, step, STEP_SECONDS);
      if (exitCode !== 0) this.#setting.log(`${describeStep(step)} failed:\n${this.secrets.redact(digest)}`);
    }
  }
}
