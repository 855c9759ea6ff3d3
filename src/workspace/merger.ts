import { commitsSince, mergeBase, mergeTrees, unpublished, withFilesOf, withoutDroppedLines } from "../git/history.ts";
import { GITLINK } from "../git/modes.ts";
import { bundleFile, PATCH_FILE } from "../git/record.ts";
import { CASTLE } from "../git/repository.ts";
import { isLockFile } from "../languages/lock-files.ts";
import { isSubmodule, withinFolder, worksOf } from "../pipeline/repos.ts";
import type { Commit, Merge, Work } from "../pipeline/work.ts";
import { commitInRepo, keepBundle, messageFor, unfinished, wholeWork } from "./commits.ts";
import { replacePointers } from "./replace.ts";
import type { Repo } from "./repo.ts";
import type { Repos } from "./repos.ts";

type Merged = Awaited<ReturnType<typeof mergeTrees>>;

/** Merges other commits into one repository's work, or moves the work onto them. `catchUp` decides which. */
export class Merger {
  readonly #repos: Repos;
  readonly #repo: Repo;

  constructor(repos: Repos, repo: Repo) {
    this.#repos = repos;
    this.#repo = repo;
  }

  get #work() {
    return this.#repo.work;
  }

  /** Makes the commits since `from` again on top of `onto`, and leaves nothing of the old ones in the record. */
  async move({ from, onto, name }: { from: string; onto: string; name: string }, change: Partial<Work>): Promise<void> {
    const repos = this.#repos;
    const { repository } = repos;
    const { head, settled, published } = this.#work;
    const old = await unpublished(repository, head.sha, published);
    const whole = await this.applied(from, head.sha, onto);
    const last = whole.conflicts.length > 0 ? undefined : await this.#remade(from, settled.sha, onto);
    const tree = last ? whole.tree : await withoutDroppedLines(repository, whole, { from, onto, work: head.sha });

    const start = await repository.commitAt(last ?? onto);
    this.#repo.update({ ...change, head: start, settled: start, mustFollow: undefined });
    repos.record.remove(PATCH_FILE, bundleFile(this.#repo.folder));
    if (start.sha !== onto) await keepBundle(repos, this.#repo, start);
    if (last) await this.restartAt(start, { ...whole, tree });
    else await this.beginMerge({ parent: onto, name, tree, conflicts: whole.conflicts });
    await replacePointers(repos, this.#repo, new Map(old.map(({ sha }) => [sha, this.#work.settled.sha])));
  }

  /** The last of the copies of the commits from `from` to `to`. One that conflicts is left to the next, which holds it too. */
  async #remade(from: string, to: string, onto: string): Promise<string> {
    const { repository } = this.#repos;
    let last = await repository.commitAt(onto);
    for (const commit of await commitsSince(repository, from, to)) {
      const { tree, conflicts } = await this.applied(from, commit.sha, onto);
      if (conflicts.length > 0 || tree === last.tree) continue;
      const message =
        commit.parents.length > 1
          ? await messageFor(this.#repos, this.#repo, tree, { ...wholeWork(this.#repos), body: "" })
          : commit.message;
      last = { sha: await repository.commit({ ...commit, tree, message, parents: [last.sha] }), tree };
    }
    return last.sha;
  }

  /** What changed from `from` to `ours`, applied to `theirs`, whatever their real history is. */
  async applied(from: string, ours: string, theirs: string): Promise<Merged> {
    const { repository } = this.#repos;
    const onFrom = async (commit: string, message: string) =>
      repository.commit({ tree: await repository.treeOf(commit), parents: [from], message, author: CASTLE });
    return this.merge(await onFrom(ours, "Ours"), await onFrom(theirs, "Theirs"));
  }

  /** Their commit merged with the work that Castle has not pushed, if it lacks any. */
  async withUnpublished(pushed: string, theirs: Commit): Promise<Merged | undefined> {
    const head = this.#work.head.sha;
    if (head === pushed || (await mergeBase(this.#repos.repository, [head, theirs.sha])) === head) return undefined;
    // After a rebase git would look further back for a base, and find Castle's commits in conflict with their copies.
    return this.applied(pushed, head, theirs.sha);
  }

  /** Two moves of one pointer are no task for the developer: the submodule's branch takes their commit in. */
  async merge(ours: string, theirs: string): Promise<Merged & { movesPointers: boolean }> {
    const { tree, conflicts } = await mergeTrees(this.#repos.repository, ours, theirs);
    const pointers = (await this.#repos.submodules.of(this.#repo, ours)).map(({ path }) => path);
    const files = conflicts.filter((path) => !pointers.includes(path));
    const moved = (await this.#repos.submodules.of(this.#repo, theirs)).filter(({ path }) => conflicts.includes(path));
    const taken = moved.map(({ path, pin }) => ({ path, mode: GITLINK, sha: pin }));
    return {
      tree: await this.#repos.repository.treeWith(tree, taken),
      conflicts: files,
      movesPointers: moved.length > 0,
    };
  }

  /** A round in progress is one commit that is rewritten anyway, so it needs no merge. */
  async restartAt(commit: Commit, merged: Merged | undefined): Promise<void> {
    this.#repo.update({ head: commit, settled: commit });
    if (merged) await commitInRepo(this.#repos, this.#repo, merged.tree, unfinished(this.#repos.state.issue.title));
  }

  /** A lock file starts from their side, since no tool reads one with markers in it. */
  async beginMerge({ tree: marked, parent, name, conflicts }: Omit<Merge, "start"> & Merged): Promise<void> {
    const { repository } = this.#repos;
    const { folder } = this.#repo;
    const tree = await withFilesOf(repository, marked, parent, conflicts.filter(isLockFile));
    const parents = [...new Set([this.#work.head.sha, parent])];
    const start = await repository.commit({ tree, parents, message: "Unresolved", author: this.#repos.author() });
    if (parents.length > 1) this.#repo.addPublished(parent);
    // A commit that stays must not point at one that will be rewritten.
    for (const [other, work] of worksOf(this.#repos.state))
      if (other === folder || (isSubmodule(other) && withinFolder(folder, other)))
        this.#repos.record.apply({ kind: "work-updated", folder: other, change: { settled: work.head } });
    await commitInRepo(this.#repos, this.#repo, tree, { title: "", body: "" }, { parent, name, conflicts, start });
    if (conflicts.length === 0) this.#repo.update({ settled: this.#work.head });
  }
}
