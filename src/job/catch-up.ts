import {
  commitsSince,
  forkPoint,
  mergeBase,
  mergeTrees,
  unpublished,
  withFilesOf,
  withoutDroppedLines,
} from "../git/history.ts";
import { GITLINK } from "../git/modes.ts";
import { bundleFile, PATCH_FILE } from "../git/record.ts";
import { CASTLE } from "../git/repository.ts";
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
import { openMerge, type Commit, type Merge, type Work } from "../pipeline/work.ts";
import { code, codes } from "../render/code.ts";
import { commitOwn, keepBundle, messageFor, unfinished } from "./commits.ts";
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
    const rewritten = await this.#member.rewrittenTip();
    if (pushed && landed) await this.#takeLanding(pushed, landed);
    else if (pushed) {
      const ended = await this.#takeTheirCommits(pushed, rewritten);
      if (ended) return ended;
    }
    if (rewritten && !openMerge(this.#work) && !(await this.#member.buildsOn(rewritten, this.#work.base)))
      await this.#followRewrite(rewritten);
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

  /** The target no longer has the base. A merge would keep the lost commits, so the work is made again without them. */
  async #followRewrite(tip: string): Promise<void> {
    const { remote, name } = this.#member;
    const { base, pushed, published, target } = this.#work;
    await remote.fetch(tip);
    // A resumed job has only the last of the commits that were pushed.
    if (pushed && published.includes(pushed)) await forkPoint(this.#job.repository, remote, [base], [pushed]);
    this.#job.log("step", `${target}${name && ` in ${name}`} was rewritten. Moving the work onto ${tip.slice(0, 7)}`);
    await this.#noteTheirs(base, tip);
    await this.#move(
      { from: base, onto: tip, name: target },
      { base: tip, published: [tip], mustReplace: pushed !== undefined },
    );
  }

  /** Makes the commits since `from` again on top of `onto`, and leaves nothing of the old ones in the record. */
  async #move(
    { from, onto, name }: { from: string; onto: string; name: string },
    footing: Partial<Work>,
  ): Promise<void> {
    const job = this.#job;
    const { repository } = job;
    const { head, settled, published } = this.#work;
    const old = await unpublished(repository, head.sha, published);
    const whole = await this.#applied(from, head.sha, onto);
    const last = whole.conflicts.length > 0 ? undefined : await this.#remade(from, settled.sha, onto);
    const tree = last ? whole.tree : await withoutDroppedLines(repository, whole, { from, onto, work: head.sha });

    const start = await repository.commitAt(last ?? onto);
    Object.assign(this.#work, { ...footing, head: start, settled: start });
    delete this.#work.mustFollow;
    for (const file of [PATCH_FILE, bundleFile(this.#member.folder)]) job.record.put(file, () => null);
    if (start.sha !== onto) await keepBundle(job, this.#member, start);
    if (last) await this.#restartAt(start, { ...whole, tree });
    else await this.#beginMerge({ parent: onto, name, tree, conflicts: whole.conflicts });
    await replacePointers(job, this.#member, new Map(old.map(({ sha }) => [sha, this.#work.settled.sha])));
  }

  /** The last of the copies of the commits from `from` to `to`. One that conflicts is left to the next, which holds it too. */
  async #remade(from: string, to: string, onto: string): Promise<string> {
    const { repository } = this.#job;
    let last = await repository.commitAt(onto);
    for (const commit of await commitsSince(repository, from, to)) {
      const { tree, conflicts } = await this.#applied(from, commit.sha, onto);
      if (conflicts.length > 0 || tree === last.tree) continue;
      const message =
        commit.parents.length > 1
          ? await messageFor(this.#job, this.#member, tree, { title: this.#job.state.issue.title, body: "" })
          : commit.message;
      last = { sha: await repository.commit({ ...commit, tree, message, parents: [last.sha] }), tree };
    }
    return last.sha;
  }

  /** What changed from `from` to `ours`, applied to `theirs`, whatever their real history is. */
  async #applied(from: string, ours: string, theirs: string): Promise<Merged> {
    const { repository } = this.#job;
    const onFrom = async (commit: string, message: string) =>
      repository.commit({ tree: await repository.treeOf(commit), parents: [from], message, author: CASTLE });
    return this.#merge(await onFrom(ours, "Ours"), await onFrom(theirs, "Theirs"));
  }

  /** `rewritten` is the target's tip, if that no longer builds on the base. */
  async #takeTheirCommits(pushed: string, rewritten: string | undefined): Promise<Ended | undefined> {
    const { repository } = this.#job;
    const { remote, name } = this.#member;
    const { branch, target, base, head, settled, mustReplace } = this.#work;
    const tip = await remote.tipOf(branch);
    if (tip === undefined || tip === pushed) return undefined;
    await remote.fetch(tip);
    if (mustReplace) return this.#takeTheirChanges(pushed, tip);
    if (rewritten && !(await this.#member.buildsOn(tip, base))) return this.#takeTheirMove(pushed, tip);
    // They may have merged the target in, or rebased onto it.
    const { fork } = rewritten
      ? await forkPoint(repository, remote, [base], [tip])
      : await forkPoint(repository, remote, head.sha === pushed ? [tip] : [tip, head.sha], [target, branch]);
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

  /** Someone has already moved the branch onto the rewritten target. */
  async #takeTheirMove(pushed: string, tip: string): Promise<undefined> {
    const { branch, target } = this.#work;
    const { fork } = await forkPoint(this.#job.repository, this.#member.remote, [tip], [target, branch]);
    await this.#noteTheirs(pushed, tip);
    await this.#move({ from: pushed, onto: tip, name: branch }, { base: fork, pushed: tip, published: [fork, tip] });
  }

  /** The work has moved and the branch has yet to, so their commits stand on what must go. Their changes are kept. */
  async #takeTheirChanges(pushed: string, tip: string): Promise<undefined> {
    const { head, branch } = this.#work;
    const merged = await this.#applied(pushed, tip, head.sha);
    const tree = await withoutDroppedLines(this.#job.repository, merged, { from: pushed, onto: head.sha, work: tip });
    await this.#noteTheirs(pushed, tip, () => true);
    this.#work.pushed = tip;
    await this.#beginMerge({ parent: head.sha, name: branch, tree, conflicts: merged.conflicts });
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
    const head = this.#work.head.sha;
    if (head === pushed || (await mergeBase(this.#job.repository, [head, theirs.sha])) === head) return undefined;
    // After a rebase git would look further back for a base, and find Castle's commits in conflict with their copies.
    return this.#applied(pushed, head, theirs.sha);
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
    if (parents.length > 1) this.#work.published.push(parent);
    // A commit that stays must not point at one that will be rewritten.
    for (const [other, work] of worksOf(this.#job.state))
      if (other === folder || (isSubmodule(other) && withinFolder(folder, other))) work.settled = work.head;
    await commitOwn(this.#job, this.#member, tree, { title: "", body: "" }, { parent, name, conflicts, start });
    if (conflicts.length === 0) this.#work.settled = this.#work.head;
  }
}
