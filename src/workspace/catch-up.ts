import { forkPoint, unpublished, withoutDroppedLines } from "../git/history.ts";
import { GITLINK } from "../git/modes.ts";
import type { Ended } from "../pipeline/advance.ts";
import { inFolder, isSettled, isSubmodule, openMerges, ownTree } from "../pipeline/repos.ts";
import { isOnFork, taskOf } from "../pipeline/their-pull.ts";
import { openMerge } from "../pipeline/work.ts";
import { code, codes } from "../render/code.ts";
import { commitInRepo, unfinished } from "./commits.ts";
import { Merger } from "./merger.ts";
import { noteOnTarget, purgedCommitBehind } from "./purged.ts";
import { replacePointers } from "./replace.ts";
import type { Repo } from "./repo.ts";
import type { Repos } from "./repos.ts";
import { updateWholeTree } from "./split-tree.ts";
import { moveOntoPull } from "./their-pull.ts";

/**
 * Builds on what others have pushed or merged, and merges the target in if the rework calls for it.
 * What git cannot merge is left in `head` for the developer. Returns an end if a person must decide first.
 */
export async function catchUp(repos: Repos): Promise<Ended | undefined> {
  if (openMerges(repos.state).length > 0) return undefined;
  const all = await repos.restore();
  /** Where other people's commits have moved a submodule's pointer, by folder. */
  const pins = new Map<string, string>();
  let ended: Ended | undefined;
  for (const repo of all.toReversed()) ended ??= await new CatchUp(repos, repo, pins).run();
  await movePointers(repos, all);
  await updateWholeTree(repos);
  if (isSettled(repos.state)) repos.record.apply({ kind: "work-settled" });
  return ended;
}

/** Has each parent point at its submodules' latest commits. */
async function movePointers(repos: Repos, all: Repo[]): Promise<void> {
  const wasSettled = isSettled(repos.state);
  for (const repo of all) {
    const stale = await repos.submodules.pointersDue(repo);
    if (stale.length === 0) continue;
    const title = `Update ${stale.map(({ path }) => path).join(", ")}`;
    const text = wasSettled ? { title, body: "", type: "chore" } : unfinished(repos.state.issue.title);
    await commitInRepo(repos, repo, await repos.repository.treeWith(ownTree(repo.work.head), stale), text);
  }
  for (const repo of all) repo.forgetIfUntouched();
  if (wasSettled) repos.record.apply({ kind: "work-settled" });
}

/** One repository's part. Parents go first, since what they take in may move a pointer. */
class CatchUp {
  readonly #repos: Repos;
  readonly #repo: Repo;
  readonly #merger: Merger;
  readonly #pins: Map<string, string>;

  constructor(repos: Repos, repo: Repo, pins: Map<string, string>) {
    this.#repos = repos;
    this.#repo = repo;
    this.#merger = new Merger(repos, repo);
    this.#pins = pins;
  }

  get #work() {
    return this.#repo.work;
  }

  async run(): Promise<Ended | undefined> {
    const { pushed, landed, base } = this.#work;
    let rewritten = await this.#repo.rewrittenTip();
    if (rewritten) noteOnTarget(this.#repo, base);
    if (pushed && landed) await this.#takeLanding(pushed, landed);
    else if (pushed) {
      const ended = await this.#takeTheirCommits(pushed, rewritten);
      if (ended) return ended;
    }
    if (!landed && this.#work.base !== base) rewritten = await this.#repo.rewrittenTip();
    if (rewritten && !openMerge(this.#work)) await this.#followRewrite(rewritten);
    const pin = this.#pins.get(this.#repo.folder);
    if (pin && !openMerge(this.#work)) await this.#takeIn(pin, true);
    const { target, mustFollow = false } = this.#work;
    const mayConflict = this.#repos.state.rework?.merge && (this.#work.pushed || !this.#work.repo);
    if (!openMerge(this.#work) && (mayConflict || mustFollow)) await this.#takeIn(target, mustFollow);
    return undefined;
  }

  /** Merges a branch or a commit in. */
  async #takeIn(name: string, isDue: boolean): Promise<void> {
    const { repository } = this.#repos;
    const { pushed, branch, base, head, settled } = this.#work;
    const { tip, fork } = await forkPoint(repository, this.#repo.remote, [head.sha], pushed ? [name, branch] : [name]);
    const merged = await this.#merger.merge(head.sha, tip);
    const isClean = merged.conflicts.length === 0 && !merged.movesPointers;
    if (name === this.#work.target) this.#repo.update({ mustFollow: undefined });
    // GitHub's word for a conflict may be out of date, and a branch that merges cleanly is left alone.
    if (tip === base || fork === tip || (isClean && !isDue)) return;
    await this.#noteTheirs(fork, tip);
    this.#repo.update({ base: tip });
    if (merged.conflicts.length > 0 || settled.sha !== base)
      return this.#merger.beginMerge({ parent: tip, name, ...merged });
    this.#repo.addPublished(tip);
    await this.#merger.restartAt(await repository.commitAt(tip), merged);
  }

  /** The target no longer has the base. A merge would keep the lost commits, so the work is made again without them. */
  async #followRewrite(tip: string): Promise<void> {
    const { remote, name } = this.#repo;
    const { base, pushed, published, target } = this.#work;
    await remote.fetch(tip);
    noteOnTarget(this.#repo, base);
    // A resumed job has only the last of the commits that were pushed.
    if (pushed && published.includes(pushed)) await forkPoint(this.#repos.repository, remote, [base], [pushed]);
    this.#repos.log("step", `${target}${name && ` in ${name}`} was rewritten. Moving the work onto ${tip.slice(0, 7)}`);
    await this.#noteTheirs(base, tip);
    await this.#merger.move(
      { from: base, onto: tip, name: target },
      { base: tip, published: [tip], mustReplace: pushed !== undefined },
    );
  }

  /** `rewritten` is the target's tip, if that no longer builds on the base. */
  async #takeTheirCommits(pushed: string, rewritten: string | undefined): Promise<Ended | undefined> {
    const { repository } = this.#repos;
    const { remote, name } = this.#repo;
    const { branch, target, base, head, settled, mustReplace } = this.#work;
    const { state } = this.#repos;
    // Of a fork, only the commit that a writer asked for is taken.
    const tip = isOnFork(state) ? taskOf(state).head : await remote.tipOf(branch);
    if (tip === undefined || tip === pushed) return undefined;
    await remote.fetch(tip);
    if (state.theirPull) return moveOntoPull(this.#repos, tip);
    if (mustReplace) return this.#takeTheirChanges(pushed, tip);
    const purged = await purgedCommitBehind(repository, this.#repo, tip);
    if (rewritten && !purged) return this.#takeTheirMove(pushed, tip);
    if (purged && purged !== base) await remote.fetch(purged);
    // They may have merged the target in, or rebased onto it. A purged commit becomes the base, which the work then leaves.
    const { fork } = purged
      ? await forkPoint(repository, remote, [purged], [tip])
      : await forkPoint(repository, remote, head.sha === pushed ? [tip] : [tip, head.sha], [target, branch]);
    const commit = await repository.commitAt(tip);
    const merged = await this.#merger.withUnpublished(pushed, commit);
    const where = code(branch) + (name && ` in ${name}`);
    if (merged?.conflicts.length && this.#work.clash !== tip) {
      this.#repo.update({ clash: tip });
      const files = codes(merged.conflicts);
      const detail = `Someone pushed to ${where}, and that conflicts with Castle's unpublished work in ${files}. Both are kept.`;
      return { kind: "ended", cause: "conflict", detail };
    }

    const changed = new Set((await repository.changes(fork, tip)).map(({ path }) => path));
    await this.#noteTheirs(pushed, tip, (path) => changed.has(path));
    this.#repo.update({ base: fork, pushed: tip, published: [...this.#work.published, fork, tip] });
    this.#repos.log("step", `Building on what was pushed to ${branch}${name && ` in ${name}`}`);
    if (merged && (merged.conflicts.length > 0 || settled.sha !== pushed))
      await this.#merger.beginMerge({ parent: tip, name: branch, ...merged });
    else await this.#merger.restartAt(commit, merged);
    return undefined;
  }

  /** Someone has already moved the branch onto the rewritten target. */
  async #takeTheirMove(pushed: string, tip: string): Promise<undefined> {
    const { branch, target } = this.#work;
    const { fork } = await forkPoint(this.#repos.repository, this.#repo.remote, [tip], [target, branch]);
    await this.#noteTheirs(pushed, tip);
    await this.#merger.move(
      { from: pushed, onto: tip, name: branch },
      { base: fork, pushed: tip, published: [fork, tip] },
    );
  }

  /** The work has moved and the branch has yet to, so their commits stand on what must go. Their changes are kept. */
  async #takeTheirChanges(pushed: string, tip: string): Promise<undefined> {
    const { head, branch } = this.#work;
    const merged = await this.#merger.applied(pushed, tip, head.sha);
    const tree = await withoutDroppedLines(this.#repos.repository, merged, { from: pushed, onto: head.sha, work: tip });
    await this.#noteTheirs(pushed, tip, () => true);
    this.#repo.update({ pushed: tip });
    await this.#merger.beginMerge({ parent: head.sha, name: branch, tree, conflicts: merged.conflicts });
  }

  /** Its pull request is merged, perhaps squashed. Whatever that lacks goes on a new branch from there. */
  async #takeLanding(pushed: string, landed: string): Promise<void> {
    const repos = this.#repos;
    const { head, published, pull, target } = this.#work;
    await this.#repo.remote.fetch(landed);
    const merged = await this.#merger.withUnpublished(pushed, await repos.repository.commitAt(landed));
    const dropped = await unpublished(repos.repository, head.sha, published);
    await replacePointers(repos, this.#repo, new Map(dropped.map(({ sha }) => [sha, landed])));
    await this.#noteTheirs(pushed, landed);
    await this.#repo.begin(landed);
    if (pull) repos.record.apply({ kind: "pull-landed", url: pull.url });
    repos.log("step", `Building on the merged commit of ${this.#repo.name}`);
    if (merged?.conflicts.length) await this.#merger.beginMerge({ parent: landed, name: target, ...merged });
    else await this.#merger.restartAt(this.#work.head, merged);
  }

  /** Tests that other people changed may ask less than the base's, unless the base moves along with them. */
  async #noteTheirs(from: string, to: string, isTheirs?: (path: string) => boolean): Promise<void> {
    const { folder } = this.#repo;
    const changes = await this.#repos.repository.changes(from, to);
    for (const { path, mode, sha } of changes) if (mode === GITLINK) this.#pins.set(inFolder(folder, path), sha);
    const theirs = changes.filter(
      ({ path, status }) => isTheirs?.(path) ?? (isSubmodule(folder) && status !== "added"),
    );
    const { home } = this.#repos;
    home.update({ theirs: [...new Set([...home.work.theirs, ...theirs.map(({ path }) => inFolder(folder, path))])] });
  }
}
