import { GitError } from "../git/git.ts";
import { unpublished, withFilesOf } from "../git/history.ts";
import { compareWithTarget } from "../git/target-history.ts";
import { HOME } from "../pipeline/state.ts";
import { isOnFork, taskOf } from "../pipeline/their-pull.ts";
import { Merger } from "./merger.ts";
import type { Repos } from "./repos.ts";

interface Change {
  base: string;
  head: string;
}

/** Fetches the task's commit, and the one at which it left its target. GitHub keeps a fork's commits in this repository too. */
export async function fetchPull(
  { repository, home, state }: Repos,
  head = taskOf(state).head,
  target = taskOf(state).target,
): Promise<Change & { subjects: string[] }> {
  const tip = await home.remote.tipOf(target);
  if (tip === undefined) throw new Error(`The branch ${target} no longer exists.`);
  const { fork: base, commits } = await compareWithTarget(repository, home.remote.address, head, tip);
  if (base === undefined) throw new Error(`The pull request shares no history with ${target}.`);
  for (const commit of [base, head]) await home.remote.fetch(commit);
  const own = commits.filter(({ parents }) => parents.length < 2);
  return { base, head, subjects: own.map(({ message }) => message.replace(/\n[^]*/, "")) };
}

/** Starts the work at the pull request's head, as if Castle had pushed that. */
export async function adoptPull(repos: Repos, commit?: string): Promise<void> {
  const { repository, record } = repos;
  const { base, head } = await fetchPull(repos, commit);
  // A fork's branch cannot be fetched by its name, which this repository may well have too.
  const { target, branch = head } = taskOf(repos.state);
  const start = await repository.commitAt(head);
  const theirs = (await repository.changes(base, head)).map(({ path }) => path);
  const commits = { base, settled: start, head: start, pushed: head, published: [base, head] };
  // Only its author may move the branch off a rewritten target, since that takes a force push.
  const work = { ...commits, target, branch, theirs, isOffTarget: true, leftOut: [], rejectedTrees: [] };
  record.apply({ kind: "work-started", folder: HOME, work });
}

/**
 * Makes the fix again on top of what the author has pushed since. A merge would bring back whatever a force push has
 * taken out. A fix that merges the target in cannot be moved so, and is then done again, unless they only added commits.
 */
export async function moveOntoPull(repos: Repos, tip: string): Promise<undefined> {
  const { home, repository, record } = repos;
  const { pushed = "", branch, theirs } = home.work;
  const { base } = await fetchPull(repos, tip);
  const touched = (await repository.changes(base, tip)).map(({ path }) => path);
  const change = {
    pushed: tip,
    theirs: [...new Set([...theirs, ...touched])],
    ...(isOnFork(repos.state) && { branch: tip }),
  };
  repos.log("step", `Building on ${tip.slice(0, 7)}, which was pushed to the pull request`);
  const merger = new Merger(repos, home);
  if (!(await mergedByWork(repos)))
    await merger.move({ from: pushed, onto: tip, name: branch }, { ...change, base, published: [base, tip] });
  else if (await home.buildsOn(tip, pushed)) {
    const merged = await merger.applied(pushed, home.work.head.sha, tip);
    home.update(change);
    await merger.beginMerge({ parent: tip, name: branch, ...merged });
  } else {
    await adoptPull(repos, tip);
    record.apply({ kind: "fix-outdated" });
  }
  return undefined;
}

/** The commit that the unpublished work merges into the branch, if it merges any. */
export async function mergedByWork({ repository, home }: Repos): Promise<string | undefined> {
  const { head, published, base } = home.work;
  const commits = await unpublished(repository, head.sha, published);
  return commits.some(({ parents }) => parents.length > 1) ? base : undefined;
}

/**
 * An earlier state of the change, as it would be on the present base. So neither a rebase nor a merge of the target
 * counts as the author's work. A file that conflicts is taken from the base. Nothing, if the old commits are gone.
 */
export async function earlierOn(repos: Repos, base: string, earlier: Change): Promise<string | undefined> {
  try {
    for (const commit of [earlier.base, earlier.head]) await repos.home.remote.fetch(commit);
  } catch (error) {
    if (error instanceof GitError && error.isMissingCommit) return undefined;
    throw error;
  }
  if (earlier.base === base) return earlier.head;
  const { tree, conflicts } = await new Merger(repos, repos.home).applied(earlier.base, earlier.head, base);
  return withFilesOf(repos.repository, tree, base, conflicts);
}
