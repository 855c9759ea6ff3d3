import type { Draft } from "./readonly.ts";
import type { PullView } from "./review.ts";
import { HOME, type State } from "./state.ts";
import type { Observed } from "./tracker.ts";
import { openMerge, type Commit, type Merge, type Work } from "./work.ts";

// An issue's work across repositories. Each is known by its folder in the one work tree that roles see.

export const SIBLINGS = ".repos";

export const siblingFolder = (name: string): string => `${SIBLINGS}/${name.slice(name.indexOf("/") + 1)}`;

export const isSibling = (folder: string): boolean => folder === siblingFolder(folder.split("/")[1] ?? "");

export const isSubmodule = (folder: string): boolean => folder !== HOME && !isSibling(folder);

/** A repository's path, as the work tree has it. */
export const inFolder = (folder: string, path: string): string => (folder === HOME ? path : `${folder}/${path}`);

/** The reverse, for a path that is the repository's or one of its submodules'. */
export function withinFolder(folder: string, path: string): string | undefined {
  if (folder === HOME) return path.startsWith(`${SIBLINGS}/`) ? undefined : path;
  return path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : undefined;
}

const depthOf = (folder: string) => (folder === HOME ? 0 : folder.split("/").length);

/** In the order of pushing and of merging: a submodule before its parent, and the issue's own repository last. */
export const worksOf = <W extends Work>({ repos }: { repos: Record<string, W> }): [folder: string, work: W][] =>
  Object.entries(repos).toSorted(([a], [b]) => depthOf(b) - depthOf(a));

export const isChanged = ({ head, base, pushed }: Work): boolean => head.sha !== base || pushed !== undefined;

export const changedWorks = (state: State): [folder: string, work: Work][] =>
  worksOf(state).filter(([, work]) => isChanged(work));

/** The folder whose pull request closes the issue: the issue's own repository's, unless only siblings have one. */
export const mainFolder = (state: Pick<State, "repos">): string =>
  worksOf(state).findLast(([folder, { pushed }]) => pushed && !isSubmodule(folder))?.[0] ?? HOME;

export const mainOf = <W extends Work>(state: { repos: Record<string, W> }): W | undefined =>
  state.repos[mainFolder(state)];

/** What the whole change does, or until a role has said so, what it is for. */
export const titleOfWork = ({ repos, isPartial, specs, issue }: State): string =>
  repos[HOME]?.title ?? ((isPartial && specs[0]?.title) || issue.title);

export const isPublished = (state: State): boolean =>
  changedWorks(state).every(([, { head, pushed }]) => head.sha === pushed);

/** Whether there are commits that only the record has. */
export const hasUnpublished = (state: State): boolean =>
  worksOf(state).some(([, { head, base, pushed }]) => head.sha !== base && head.sha !== pushed);

/** Whether the round in progress has changed nothing. */
export const isSettled = (state: State): boolean =>
  worksOf(state).every(([, work]) => work.head.sha === work.settled.sha);

export function settleAll(state: Draft<State>): void {
  for (const [, work] of worksOf(state)) work.settled = work.head;
}

/** A submodule's pull request is merged, and its parent still points at the branch. */
export const isPointerStale = (state: State): boolean =>
  worksOf(state).some(([folder, { landed }]) => landed !== undefined && isSubmodule(folder));

/** The merges that the round in progress is resolving. */
export const openMerges = (state: State): { folder: string; merge: Merge }[] =>
  worksOf(state).flatMap(([folder, work]) => {
    const merge = openMerge(work);
    return merge ? { folder, merge } : [];
  });

/** The files that they conflict in, as the work tree has them. */
export const conflictsOf = (state: State): string[] =>
  openMerges(state).flatMap(({ folder, merge }) => merge.conflicts.map((path) => inFolder(folder, path)));

export const ownTree = ({ own, tree }: Commit): string => own ?? tree;

/** One pull request that is closed without a merge ends the work, as the main one would. */
export const stateOfPulls = ({ pull, others = {} }: Observed): Observed["pull"] =>
  pull === "open" && Object.values(others).some((other) => other.pull === "closed") ? "closed" : pull;

/** The open pull requests as one, since a failed check, a conflict or a thread on any of them holds up all. */
export function joinViews(state: State, views: Record<string, PullView | undefined>): PullView | undefined {
  const main = views[mainFolder(state)];
  const all = worksOf(state).flatMap(([folder, work]) => {
    const view = views[folder];
    return view ? { folder, work, view } : [];
  });
  return (
    main && {
      head: all.find(({ view, work }) => view.head !== work.pushed)?.view.head ?? main.head,
      target: main.target,
      conflicts: all.some(({ view }) => view.conflicts),
      inMergeQueue: all.some(({ view }) => view.inMergeQueue),
      threads: all.flatMap(({ folder, view }) =>
        folder === HOME
          ? view.threads
          : view.threads.map((thread) => ({ ...thread, folder, path: inFolder(folder, thread.path) })),
      ),
      checks: all.flatMap(({ folder, work, view }) =>
        folder === HOME
          ? view.checks
          : view.checks.map((check) => ({ ...check, folder, name: `${check.name} (${work.repo})` })),
      ),
    }
  );
}
