import { appendFile, mkdir, realpath } from "node:fs/promises";
import { join } from "node:path";
import type { Change } from "../../git/repository.ts";
import { submodulesOf } from "../../git/sandbox-git.ts";
import { WorkTree } from "../../git/work-tree.ts";
import { HOME_CACHES } from "../../languages/conventions.ts";
import type { SandboxFolders } from "../../sandbox/boundary.ts";
import { openSandbox, type Boundary } from "../../sandbox/sandbox.ts";
import type { GateOptions } from "../options.ts";
import { describeStep, type Plan, type Step } from "../plan.ts";
import { runStep, type Ending, type CommandContext } from "../step.ts";
import { boundaryFor, secretsFor } from "./access.ts";
import { fetchPlan, installSteps, needsOf, type Need } from "./dependencies.ts";
import { remove, removeAll, statsOf } from "./files.ts";
import { handOver } from "./hand-over.ts";
import { hiddenFilesOf, withheldBy, withoutWithheld, type HiddenFiles } from "./hidden.ts";
import { foldersIn, DirectorySnapshot, TREE, watch, type Touched } from "./snapshot.ts";
import { copyRestored } from "./restored.ts";
import { Secrets } from "./secrets.ts";
import { layOver, treeUnderTest } from "./trees.ts";

const STEP_SECONDS = 1200;
const SAVED = "saved";
/** Worded so that a gate which lints commit messages by the usual convention accepts it. */
const CHANGE_MESSAGE = "chore: apply the change under test";
/** What the base's own runs may leave for later ones: compilers' and package managers' caches. */
const CACHES = HOME_CACHES.map((path) => `home/${path}`);

/** The extra variables and network access that set-up may get. */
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

export async function demand(context: CommandContext, purpose: StepError["purpose"], steps: Step[]): Promise<void> {
  for (const step of steps) {
    const ending = await runStep(context, step, STEP_SECONDS);
    if (ending.exitCode !== 0) throw new StepError(purpose, step, ending);
  }
}

/** The gates' tree and home. Each use starts from what set-up left on the base, whatever ran there before. */
export class GateWorkspace {
  readonly secrets: Secrets;
  #options: GateOptions;
  readonly #plan: Plan;
  readonly #live: string;
  readonly #folders: SandboxFolders;
  #tree: WorkTree | undefined;
  #made: Touched[] = [];
  #snapshot: DirectorySnapshot | undefined;
  #isUsed = false;
  #hidden: HiddenFiles = { areHanded: false };
  /** Whether set-up downloaded from a host that the change's own install cannot reach. */
  #usedOtherHosts = false;

  constructor(options: GateOptions, plan: Plan) {
    this.secrets = new Secrets(secretsFor(options, plan), options.log);
    this.#options = options;
    this.#plan = plan;
    this.#live = join(options.dir, "live");
    this.#folders = foldersIn(this.#live);
  }

  /** Checks out the base and runs set-up on it, and then `inspect`, which must change nothing. */
  async setUp(inspect: (context: CommandContext) => Promise<void>): Promise<void> {
    const options = this.#options;
    const { root } = this.#folders;
    const tree = await this.#checkOut();
    if (this.#setUpSteps.length === 0) return this.enter(this.#folders, inspect);

    const changes = watch(root);
    await tree.addGit(options.upstream);
    await this.#setUpIn(this.#folders, this.#hidden.areHanded, async (context) => {
      await demand(context, "setup", this.#setUpSteps);
      this.#usedOtherHosts = context.sandbox.network?.hasReachedUnlisted ?? false;
      await inspect(context);
    });
    await remove(join(root, ".git"));
    this.#made = changes();
  }

  /** Takes the workspace over for a later job, whose `options` must call for the same set-up. */
  async resume(options: GateOptions): Promise<void> {
    this.#options = options;
    const tree = (this.#tree = await WorkTree.adopt(options.repository, options.base, this.#layout));
    this.#snapshot?.useTree(tree);
    await this.#restore();
    await tree.refresh();
  }

  async #checkOut(): Promise<WorkTree> {
    const options = this.#options;
    const { root, home } = this.#folders;
    await removeAll([this.#live, join(options.dir, SAVED)]);
    await Promise.all([root, home].map((folder) => mkdir(folder, { recursive: true })));
    this.#hidden = await hiddenFilesOf(options);
    return (this.#tree = await WorkTree.checkOut(options.repository, options.base, this.#layout));
  }

  get #layout() {
    const { lfs, upstream } = this.#options;
    return { root: this.#folders.root, lfs, isHidden: withheldBy(this.#options), submodules: submodulesOf(upstream) };
  }

  async #restore(): Promise<void> {
    if (this.#isUsed) await this.#saved().restore();
    this.#isUsed = false;
  }

  /** The set-up commands, after those that install a package manager which the machine lacks. */
  get #setUpSteps(): Step[] {
    const { installers, setup } = this.#plan;
    return [...installers.flatMap(({ provide, dir }) => (provide ? { run: provide, dir } : [])), ...setup];
  }

  /** `folders` must hold the base alone. Its commands get the secrets or the public hosts, and never both. */
  async #setUpIn(
    folders: SandboxFolders,
    hasHiddenFiles: boolean,
    use: (context: CommandContext) => Promise<void>,
  ): Promise<void> {
    const { boundary, config, upstream, log } = this.#options;
    for (const path of await copyRestored(boundary.env, folders.home)) log(`Set-up starts with a copy of ~/${path}`);
    const isRolesBranch = upstream.target?.startsWith(config.branchPrefix);
    if (this.secrets.exist || hasHiddenFiles || isRolesBranch) await this.#withSecrets(folders, use);
    else await this.enter(folders, use, { reachesPublicHosts: true });
    await removeAll([join(folders.home, ".castle"), join(folders.home, "logs")]);
  }

  /** Runs `use` on the base with these changes and the dependencies that they add. One use at a time. */
  async with<T>(changes: Change[], use: (context: CommandContext) => Promise<T>): Promise<T> {
    const { repository, base } = this.#options;
    const isWithheld = withheldBy(this.#options);
    const readable = changes.filter(({ path }) => !isWithheld?.(path));
    const [tree, needs] = await Promise.all([
      treeUnderTest(repository, base, changes, this.#plan),
      needsOf(repository, this.#plan.installers, readable),
    ]);
    await this.#saved().read(async () => {});
    await this.#restore();
    this.#isUsed = true;
    await this.#fetch(this.#folders, needs);
    await this.#layOver(this.#folders, tree);
    await this.#tree?.addGit(this.#options.upstream, [{ tree, message: CHANGE_MESSAGE }]);
    await this.#ignoreLinks();
    return this.enter(this.#folders, async (context) => {
      await demand(context, "setup", this.#installSteps(needs));
      await this.reset(context);
      return use(context);
    });
  }

  /** A line of .gitignore that names a folder does not match the link that set-up made in its place. */
  async #ignoreLinks(): Promise<void> {
    const { root } = this.#folders;
    const links = this.#made.filter(({ path, isNew }) => isNew && statsOf(join(root, path))?.isSymbolicLink());
    await appendFile(join(root, ".git/info/exclude"), links.map(({ path }) => `/${path}\n`).join(""));
  }

  /** Keeps the build caches for later runs. Call it only straight after a run of the unchanged base. */
  keepCaches(): Promise<void> {
    const inTree = this.#plan.installers.flatMap(({ dir, cache }) => (cache ? join(TREE, dir, cache) : []));
    return this.#saved().keep([...CACHES, ...inTree]);
  }

  async reset(context: CommandContext): Promise<void> {
    const { reset } = this.#options.config;
    if (reset) await demand(context, "reset", [{ run: reset, dir: "." }]);
  }

  async equip({ tree, home }: { tree: WorkTree; home: string }, head: string): Promise<SandboxFolders> {
    const { repository, base } = this.#options;
    await mkdir(home, { recursive: true });
    const folders = { root: tree.root, home: await realpath(home) };
    if (this.#setUpSteps.length > 0) {
      // Anything that set-up made beside a hidden file may be made from it, so a role's tree then gets a set-up of its own.
      if (this.#hidden.areHanded)
        await this.#setUpIn(folders, false, (context) => this.#attempt(context, this.#setUpSteps));
      else await this.#saved().read((saved) => handOver({ live: this.#live, saved, made: this.#made }, folders));
      await tree.forgetSetup();
    }
    if (head === base) return folders;
    const changes = (await repository.changes(base, head)).filter(({ path }) => !this.#options.isHidden?.(path));
    const needs = await needsOf(repository, this.#plan.installers, changes);
    await this.#fetch(folders, needs);
    await tree.switchTo(head);
    if (needs.length > 0) await this.enter(folders, (context) => this.#attempt(context, installSteps(needs, "update")));
    return folders;
  }

  async enter<T>(
    folders: SandboxFolders,
    use: (context: CommandContext) => Promise<T>,
    access: Access = {},
  ): Promise<T> {
    const { signal } = this.#options;
    const { mask, explain } = this.#hidden;
    signal.throwIfAborted();
    const boundary = boundaryFor(this.#options, this.#plan);
    const sandbox = await openSandbox({ ...boundary, ...access, pass: { ...boundary.pass, ...access.pass } }, folders);
    try {
      return await use({ sandbox, root: folders.root, signal, mask, explain });
    } finally {
      await sandbox.close();
    }
  }

  /** Waits until nothing is being copied any more, so that the folder can be removed. */
  async close(): Promise<void> {
    await this.#snapshot?.read(async () => {}).catch(() => {});
  }

  #saved(): DirectorySnapshot {
    if (!this.#tree) throw new Error("The gates' tree is used before its set-up.");
    return (this.#snapshot ??= new DirectorySnapshot(
      this.#live,
      join(this.#options.dir, SAVED),
      this.#tree,
      this.#made,
    ));
  }

  /**
   * Updates the installed packages where a fresh install would need the secrets or public hosts again, or would undo a
   * configured set-up.
   */
  #installSteps(needs: Need[]): Step[] {
    const keeps = this.secrets.exist || this.#usedOtherHosts || this.#options.config.setup;
    return installSteps(needs, keeps ? "update" : "install");
  }

  /** `folders` must hold the base, and nothing that the change's code has written. */
  async #fetch(folders: SandboxFolders, needs: Need[]): Promise<void> {
    if (!this.secrets.exist || needs.length === 0) return;
    const { repository, base } = this.#options;
    const { tree, steps } = await fetchPlan(repository, base, needs);
    await this.#layOver(folders, tree);
    await this.#withSecrets(folders, (context) => this.#attempt(context, steps));
  }

  async #layOver({ root }: SandboxFolders, tree: string): Promise<void> {
    const options = this.#options;
    const onDisk = async (stored: string) => withoutWithheld(options, (await this.#tree?.onDisk(stored)) ?? stored);
    await layOver(options.repository, root, await onDisk(options.base), await onDisk(tree));
  }

  #withSecrets(folders: SandboxFolders, use: (context: CommandContext) => Promise<void>): Promise<void> {
    return this.secrets.lend(folders, () => this.enter(folders, use, { pass: this.secrets.env }));
  }

  /** For steps whose failure the next check reports, if it matters. */
  async #attempt(context: CommandContext, steps: Step[]): Promise<void> {
    for (const step of steps) {
      const { exitCode, digest } = await runStep(context, step, STEP_SECONDS);
      if (exitCode !== 0) this.#options.log(`${describeStep(step)} failed:\n${this.secrets.redact(digest)}`);
    }
  }
}
