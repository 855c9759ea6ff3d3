import { forkPoint, mergeBase, mergeTrees, unpublished, withFilesOf } from "../git/history.ts";
import { GITLINK } from "../git/modes.ts";
import type { Ended } from "../pipeline/advance.ts";
import {
  inFolder,
  isSettled,
  isSubmodule,
  openMerges,
  ownTree,
  settleAll,
  withinFolder,
  worksOf,
} from "../pipeline/repos.ts";
import { openMerge, type Commit, type Merge } from "../pipeline/work.ts";
import { code, codes } from "../render/code.ts";
import { commitOwn, unfinished } from "./commits.ts";
import type { Job } from "./job.ts";
import { isLockFile } from "../languages/lock-files.ts";
import { seal } from "./repos/fold.ts";
import type { Member } from "./repos/member.ts";
import { replacePointers } from "./repos/replace.ts";

/**
 * Builds on what others have pushed or merged, and merges the target in if the rework calls for it.
 * What git cannot merge is left in `head` for the developer. Returns an end if a person must decide first.
 */
export async function catchUp(job: Job): Promise<Ended | undefined> {
  if (openMerges(job.state).length > 0) return undefined;
  const members = await job.repos.restore();
  /** Where other people's commits have moved a submodule's pointer, by folder. */
  const pins = new Map<string, string>();
  let ended: Ended | undefined;
  for (const member of members.toReversed()) ended ??= await new CatchUp(job, member, pins).run();
  await movePointers(job, members);
  await seal(job);
  if (isSettled(job.state)) settleAll(job.state);
  return ended;
}

/** Has each parent point at its submodules' latest commits. */
async function movePointers(job: Job, members: Member[]): Promise<void> {
  const wasSettled = isSettled(job.state);
  for (const member of members) {
    const stale = await job.repos.submodules.pointersDue(member);
    if (stale.length === 0) continue;
    const title = `Update ${stale.map(({ path }) => path).join(", ")}`;
    const words = wasSettled ? { title, body: "" } : unfinished(job.state.issue.title);
    await commitOwn(job, member, await job.repository.treeWith(ownTree(member.work.head), stale), words);
  }
  for (const member of members) member.forgetIfUntouched();
  if (wasSettled) settleAll(job.state);
}

type Merged = Awaited<ReturnType<typeof mergeTrees>>;

/** One repository's part. Parents go first, since what they take in may move a pointer. */
class CatchUp {
  readonly #job: Job;
  readonly #member: Member;
  readonly #pins: Map<string, string>;

  constructor(job: Job, member: Member, pins: Map<string, string>) {
    this.#job = job;
    this.#member = member;
    this.#pins = pins;
  }

  get #work() {
    return this.#member.work;
  }

  async run(): Promise<Ended | undefined> {
    const { pushed, landed } = this.#work;
    if (pushed && landed) await this.#takeLanding(pushed, landed);
    else if (pushed) {
      const ended = await this.#takeTheirCommits(pushed);
      if (ended) return ended;
    }
    const pin = this.#pins.get(this.#member.folder);
    if (pin && !openMerge(this.#work)) await this.#takeIn(pin, true);
    const { target, mustFollow = false } = this.#work;
    const mayConflict = this.#job.state.rework?.merge && (this.#work.pushed || !this.#work.repo);
    if (!openMerge(this.#work) && (mayConflict || mustFollow)) await this.#takeIn(target, mustFollow);
    return undefined;
  }

  /** Merges a branch or a commit in. */
  async #takeIn(name: string, isDue: boolean): Promise<void> {
    const { repository } = this.#job;
    const { pushed, branch, base, head, settled } = this.#work;
    const { tip, fork } = await forkPoint(
      repository,
      this.#member.remote,
      [head.sha],
      pushed ? [name, branch] : [name],
    );
    const merged = await this.#merge(head.sha, tip);
    const isClean = merged.conflicts.length === 0 && !merged.movesPointers;
    if (name === this.#work.target) delete this.#work.mustFollow;
    // GitHub's word for a conflict may be out of date, and a branch that merges cleanly is left alone.
    if (tip === base || fork === tip || (isClean && !isDue)) return;
    await this.#noteTheirs(fork, tip);
    this.#work.base = tip;
    if (merged.conflicts.length > 0 || settled.sha !== base) return this.#beginMerge({ parent: tip, name, ...merged });
    this.#work.published.push(tip);
    await this.#restartAt(await repository.commitAt(tip), merged);
  }

  async #takeTheirCommits(pushed: string): Promise<Ended | undefined> {
    const { repository } = this.#job;
    const { remote, name } = this.#member;
    const { branch, target, head, settled } = this.#work;
    const tip = await remote.tipOf(branch);
    if (tip === undefined || tip === pushed) return undefined;
    await remote.fetch(tip);
    // They may have merged the target in, or rebased onto it.
    const { fork } = await forkPoint(repository, remote, head.sha === pushed ? [tip] : [tip, head.sha], [
      target,
      branch,
    ]);
    const commit = await repository.commitAt(tip);
    const merged = await this.#withUnpublished(pushed, commit);
    const where = code(branch) + (name && ` in ${name}`);
    if (merged?.conflicts.length && this.#work.clash !== tip) {
      this.#work.clash = tip;
      const files = codes(merged.conflicts);
      const detail = `Someone pushed to ${where}, and that conflicts with Castle's unpublished work in ${files}. Both are kept.`;
      return { kind: "ended", cause: "conflict", detail };
    }

    const changed = new Set((await repository.changes(fork, tip)).map(({ path }) => path));
    await this.#noteTheirs(pushed, tip, (path) => changed.has(path));
    Object.assign(this.#work, { base: fork, pushed: tip, published: [...this.#work.published, fork, tip] });
    this.#job.log("step", `Building on what was pushed to ${branch}${name && ` in ${name}`}`);
    if (merged && (merged.conflicts.length > 0 || settled.sha !== pushed))
      await this.#beginMerge({ parent: tip, name: branch, ...merged });
    else await this.#restartAt(commit, merged);
    return undefined;
  }

  /** Its pull request is merged, perhaps squashed. Whatever that lacks goes on a new branch from there. */
  async #takeLanding(pushed: string, landed: string): Promise<void> {
    const job = this.#job;
    const { head, published, pull, target } = this.#work;
    await this.#member.remote.fetch(landed);
    const merged = await this.#withUnpublished(pushed, await job.repository.commitAt(landed));
    const dropped = await unpublished(job.repository, head.sha, published);
    await replacePointers(job, this.#member, new Map(dropped.map(({ sha }) => [sha, landed])));
    await this.#noteTheirs(pushed, landed);
    await this.#member.begin(landed);
    job.state.merged = [...(job.state.merged ?? []), ...(pull ? [pull.url] : [])];
    job.log("step", `Building on the merged commit of ${this.#member.name}`);
    if (merged?.conflicts.length) await this.#beginMerge({ parent: landed, name: target, ...merged });
    else await this.#restartAt(this.#work.head, merged);
  }

  /** Their commit merged with the work that Castle has not pushed, if it lacks any. */
  async #withUnpublished(pushed: string, theirs: Commit): Promise<Merged | undefined> {
    const { repository, setting } = this.#job;
    const head = this.#work.head.sha;
    if (head === pushed || (await mergeBase(repository, [head, theirs.sha])) === head) return undefined;
    // After a rebase git would look further back for a base, and find Castle's commits in conflict with their copies.
    const author = setting.tracker.author();
    return this.#merge(
      head,
      await repository.commit({ tree: theirs.tree, parents: [pushed], message: "Theirs", author }),
    );
  }

  /** Two moves of one pointer are no task for the developer: the submodule's branch takes their commit in. */
  async #merge(ours: string, theirs: string): Promise<Merged & { movesPointers: boolean }> {
    const { tree, conflicts } = await mergeTrees(this.#job.repository, ours, theirs);
    const pointers = (await this.#job.repos.submodules.of(this.#member, ours)).map(({ path }) => path);
    const files = conflicts.filter((path) => !pointers.includes(path));
    const moved = (await this.#job.repos.submodules.of(this.#member, theirs)).filter(({ path }) =>
      conflicts.includes(path),
    );
    const taken = moved.map(({ path, pin }) => ({ path, mode: GITLINK, sha: pin }));
    return {
      tree: await this.#job.repository.treeWith(tree, taken),
      conflicts: files,
      movesPointers: moved.length > 0,
    };
  }

  /** Tests that other people changed may ask less than the base's, unless the base moves along with them. */
  async #noteTheirs(from: string, to: string, isTheirs?: (path: string) => boolean): Promise<void> {
    const { folder } = this.#member;
    const changes = await this.#job.repository.changes(from, to);
    for (const { path, mode, sha } of changes) if (mode === GITLINK) this.#pins.set(inFolder(folder, path), sha);
    const theirs = changes.filter(
      ({ path, status }) => isTheirs?.(path) ?? (isSubmodule(folder) && status !== "added"),
    );
    const { work } = this.#job;
    work.theirs = [...new Set([...work.theirs, ...theirs.map(({ path }) => inFolder(folder, path))])];
  }

  /** A round in progress is one commit that is rewritten anyway, so it needs no merge. */
  async #restartAt(commit: Commit, merged: Merged | undefined): Promise<void> {
    Object.assign(this.#work, { head: commit, settled: commit });
    if (merged) await commitOwn(this.#job, this.#member, merged.tree, unfinished(this.#job.state.issue.title));
  }

  /** A lock file starts from their side, since no tool reads one with markers in it. */
  async #beginMerge({ tree: marked, parent, name, conflicts }: Omit<Merge, "start"> & Merged): Promise<void> {
    const { repository, setting } = this.#job;
    const { folder } = this.#member;
    const tree = await withFilesOf(repository, marked, parent, conflicts.filter(isLockFile));
    const parents = [...new Set([this.#work.head.sha, parent])];
    const start = await repository.commit({ tree, parents, message: "Unresolved", author: setting.tracker.author() });
    this.#work.published.push(parent);
    // A commit that stays must not point at one that will be rewritten.
    for (const [other, work] of worksOf(this.#job.state))
      if (other === folder || (isSubmodule(other) && withinFolder(folder, other))) work.settled = work.head;
    await commitOwn(this.#job, this.#member, tree, { title: "", body: "" }, { parent, name, conflicts, start });
    if (conflicts.length === 0) this.#work.settled = this.#work.head;
  }
}
