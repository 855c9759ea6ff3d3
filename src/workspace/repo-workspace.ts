import { realpath } from "node:fs/promises";
import { join, posix } from "node:path";
import { CONFIG_PATH } from "../config/schema.ts";
import type { Intent } from "../gates/check.ts";
import type { Shell } from "../gates/format.ts";
import { agentBoundary, openGates, type Gates } from "../gates/gates.ts";
import type { GateOptions } from "../gates/options.ts";
import { PreflightError } from "../gates/preflight-error.ts";
import { planOf } from "../gates/preflight.ts";
import { sandboxCause } from "../gates/sandbox-cause.ts";
import type { CommandContext as StepContext } from "../gates/step.ts";
import { commitsSince, stillMarked, withFilesOf } from "../git/history.ts";
import { submodulesOf } from "../git/sandbox-git.ts";
import { WorkTree, type DeveloperPaths, type Snapshot } from "../git/work-tree.ts";
import type { Evidence, GateResult } from "../pipeline/evidence.ts";
import { inFolder, openMerges, SIBLINGS } from "../pipeline/repos.ts";
import { HOME, type State } from "../pipeline/state.ts";
import type { Boundary } from "../sandbox/boundary.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Tool } from "../tools/toolbox.ts";
import { roundStart, specsFolder } from "./commits.ts";
import { gateOptions, type CommandContext } from "./gate-options.ts";
import type { Repo } from "./repo.ts";
import { atHead, type Repos } from "./repos.ts";

async function checkOut(repos: Repos, repo: Repo, { base, upstream }: GateOptions, root: string): Promise<WorkTree> {
  const { repository, withheld } = repos;
  const tree = await WorkTree.checkOut(repository, base, {
    root,
    isHidden: repos.hiddenIn(repo.folder),
    nested: repo.folder === HOME && repos.hasSiblings ? SIBLINGS : undefined,
    lfs: repos.lfsOf(repo),
    submodules: submodulesOf(upstream),
    onFiltered: (text) => withheld.add(text),
  });
  const finished = await commitsSince(repository, upstream.base, roundStart(repo.work));
  const commits = finished.map(async ({ sha, message }) => ({ tree: await repos.composeTree(repo, sha), message }));
  await tree.addGit(upstream, await Promise.all(commits));
  return tree;
}

interface Parts {
  gates: Gates;
  tree: WorkTree;
  home: string;
  boundary: Boundary;
}

/** The part of the developer's workspace that belongs to the issue's repository, or to one sibling, with its submodules. */
export class RepoWorkspace {
  readonly repo: Repo;
  /** What the developer's commands may reach, going by this repository. */
  readonly boundary: Boundary;
  /** Aborted with the reason when the base's tests cannot start. */
  readonly brokenBase: AbortSignal;
  readonly #repos: Repos;
  readonly #gates: Gates;
  readonly #tree: WorkTree;
  readonly #home: string;

  private constructor(repos: Repos, repo: Repo, { gates, tree, home, boundary }: Parts) {
    const broken = new AbortController();
    gates.baseline.catch((error: Error) => error.name !== "TimeoutError" && broken.abort(error));
    this.repo = repo;
    this.boundary = boundary;
    this.brokenBase = broken.signal;
    this.#repos = repos;
    this.#gates = gates;
    this.#tree = tree;
    this.#home = home;
  }

  static async open(
    context: CommandContext,
    repo: Repo,
    folders: { root: string; home: string },
    earlier: RepoWorkspace[],
  ): Promise<RepoWorkspace> {
    const { repos } = context;
    const { folder, config } = repo;
    const options = await gateOptions(context, repo.work.base, repo);
    const plan = await planOf(options);
    // Each repository's gates take turns on the services with the developer, but know nothing of another's.
    const sharesServices = folder !== HOME && Object.keys(config.services).length > 0;
    if (sharesServices) for (const other of earlier) await other.#gates.baseline;
    const opening = openGates(options, plan, context.machine.kept);
    const checkingOut = checkOut(repos, repo, options, join(folders.root, folder));
    await Promise.allSettled([opening, checkingOut]);
    const gates = await opening;
    try {
      const tree = await checkingOut;
      if (sharesServices) await gates.baseline;
      const boundary = agentBoundary(options, plan);
      return new RepoWorkspace(repos, repo, { gates, tree, home: join(folders.home, folder), boundary });
    } catch (error) {
      await gates.close();
      throw error;
    }
  }

  get commands(): { run: string; dir: string }[] {
    return this.#gates.commands.map(({ run, dir = "." }) => ({ run, dir: posix.join(this.repo.folder, dir) }));
  }

  /** No installer reads a manifest with conflict markers, so those come into the tree only once it has run. */
  async install(): Promise<void> {
    const repos = this.#repos;
    const { repository, state } = repos;
    const head = await this.#head();
    let whole = head;
    for (const { folder, merge } of openMerges(state)) {
      const marked = await stillMarked(
        repository,
        head,
        this.#own(merge.conflicts.map((path) => inFolder(folder, path))),
      );
      const theirs = await repos.composeTree(
        this.repo,
        folder === this.repo.folder ? merge.parent : this.repo.work.base,
      );
      whole = await withFilesOf(repository, whole, theirs, marked);
    }
    await this.#gates.equip({ tree: this.#tree, home: this.#home }, whole);
    if (whole !== head) await this.#tree.switchTo(head);
  }

  /** The same tool, taking turns with the gates where both use the `services`. */
  sharingServices(tool: Tool): Tool {
    return { ...tool, call: (args, signal) => this.#gates.turn(() => tool.call(args, signal)) };
  }

  async snapshot({ written, kept }: DeveloperPaths): Promise<Snapshot & { folder: string }> {
    const { folder } = this.repo;
    const { root } = this.#tree;
    // A command can remove a sibling's folder, or put a link to anywhere in its place.
    const isThere = async () => (await realpath(root).catch(() => "")) === root;
    const snapshot =
      (await isThere()) && (await this.#tree.snapshot({ written: this.#own(written), kept: this.#own(kept) }));
    if (snapshot && (await isThere()))
      return {
        folder,
        ...snapshot,
        leftOut: snapshot.leftOut.map((each) => ({ ...each, path: inFolder(folder, each.path) })),
      };
    const tree = await this.#repos.repository.treeOf(await this.#head());
    return { folder, tree, leftOut: [{ path: `${folder}/`, why: "its folder was removed or replaced" }] };
  }

  async format(sandbox: Sandbox, paths: string[]): Promise<string[]> {
    const { folder } = this.repo;
    const shell: Shell = {
      run: (command, signal) => sandbox.run({ ...command, dir: posix.join(folder, command.dir ?? ".") }, signal),
      spawn: (script) => sandbox.spawn(script, folder),
    };
    return (await this.#gates.format(shell, this.#own(paths))).map((path) => inFolder(folder, path));
  }

  /** How the gates do on the base. Throws if no change could pass one. */
  async onBase(): Promise<GateResult[]> {
    const results = await this.#gates.onBaseSoFar();
    requirePassable(results, this.#repos.state);
    return results;
  }

  async check({ behaviour, earlier }: Intent): Promise<Evidence> {
    const { base, settled } = this.repo.work;
    const ids = earlier?.ids && { mended: this.#own(earlier.ids.mended), added: this.#own(earlier.ids.added) };
    const evidence = await this.#gates.check(await this.#head(), {
      behaviour: behaviour && (await this.#needsTestSince(base)),
      hasDeveloper: true,
      earlier: earlier && (await this.#needsTestSince(settled.sha)) ? { ...earlier, ids } : undefined,
    });
    // Only now is it known which packages' gates the change calls for.
    const failed = evidence.gates.flatMap(({ name, verdict }) => (verdict === "failed" ? name : []));
    const onBase = (await this.#gates.onBaseSoFar()).filter(({ name }) => failed.includes(name));
    requirePassable(onBase, this.#repos.state);
    return evidence;
  }

  /** Runs `use` in the gates' clean copy of the base, or of the work so far. */
  async visit<T>(side: "base" | "change", use: (context: StepContext) => Promise<T>): Promise<T> {
    return this.#gates.visit(side === "base" ? undefined : await this.#head(), use);
  }

  close(): Promise<void> {
    return this.#gates.close();
  }

  /** A spec need not bring a test to a repository in which it changes nothing but its own file. */
  async #needsTestSince(commit: string): Promise<boolean> {
    const repos = this.#repos;
    if (!repos.hasSiblings) return true;
    const changes = await repos.repository.changes(commit, this.repo.work.head.sha);
    return changes.some(({ path }) => !path.startsWith(specsFolder(repos)));
  }

  #head(): Promise<string> {
    return this.#repos.composeTree(this.repo, this.repo.work.head.sha, atHead);
  }

  #own(paths: readonly string[]): string[] {
    return paths.flatMap((path) => this.#repos.pathIn(this.repo, path) ?? []);
  }
}

const plain = (text: string) => text.toLowerCase().replace(/\s+/g, " ");

/**
 * Throws for a gate that fails on the base with nothing to compare, since every change would fail it too.
 * An issue or a comment that names the gate's command is taken to be about mending it.
 */
function requirePassable(onBase: GateResult[], { issue, guidance }: Pick<State, "issue" | "guidance">): void {
  const said = plain([issue.title, issue.body, ...guidance.map(({ text }) => text)].join("\n"));
  for (const { name, verdict, command = name, detail = "" } of onBase) {
    const typed = command.replace(/^cd \S+ && /, "");
    if (verdict !== "failed" || said.includes(plain(typed))) continue;
    const remedy =
      sandboxCause(detail) ?? `Fix the base, or set \`gates.${name}\` in \`${CONFIG_PATH}\`; \`false\` drops it.`;
    throw new PreflightError(
      "baseline",
      `The gate \`${name}\` fails on the base, in a way that hides new failures, so no change could pass it. ${remedy} ` +
        `If this issue is about that failure, add "make \`${typed}\` pass" to it or to your retry.`,
      detail,
    );
  }
}
