import { Type } from "typebox";
import { Evidence, faultsIn } from "./evidence.ts";
import { Comparison, Preview } from "./preview.ts";
import { ChecksVerdict } from "./review.ts";
import { byKey, Id, Ids, Prose, Stage, type Stored } from "./stored.ts";
import { Style } from "./style/style.ts";

export const LeftOut = Type.Object({
  path: Prose,
  why: Prose,
  /** The developer has yet to hear of it. */
  isNews: Type.Optional(Type.Boolean()),
});
export type LeftOut = Stored<typeof LeftOut>;

export const Merge = Type.Object({
  /** The second parent, and its branch. */
  parent: Id,
  name: Id,
  /** A commit of what git made of the merge, before anyone resolved anything. */
  start: Id,
  conflicts: Ids,
});
export type Merge = Stored<typeof Merge>;

export const Commit = Type.Object({
  sha: Id,
  /** What results and approvals attach to. In the issue's own repository it includes the other repositories as folders. */
  tree: Id,
  /** The commit's own tree, where that differs. */
  own: Type.Optional(Id),
  evidence: Type.Optional(Evidence),
  /** Files in which a secret was found and blanked. Such a commit is never pushed. */
  secrets: Type.Optional(Type.Array(Prose)),
  /** The protected files that the branch changes. Known once the commit is pushed. */
  guarded: Type.Optional(Ids),
  merge: Type.Optional(Merge),
});
export type Commit = Stored<typeof Commit>;

export const Pull = Type.Object({
  number: Type.Number(),
  url: Id,
  draft: Type.Boolean(),
  /** The title that Castle gave a draft. It is renewed unless a person has changed it. */
  draftTitle: Type.Optional(Prose),
  ended: Type.Optional(Type.Enum(["merged", "closed"])),
  /** Those of `pull.reviewers` who could not be requested. */
  refused: Type.Optional(Ids),
});
export type Pull = Stored<typeof Pull>;

/** An issue's work in one repository. Results, approvals and `theirs` are kept with the issue's own, for all. */
export const Work = Type.Object({
  /** Its name, unless it is the issue's own. */
  repo: Type.Optional(Id),
  /** More people can read it than can read the issue, so it is told nothing of the issue but its number. */
  isMoreVisible: Type.Optional(Type.Boolean()),
  /** The commit as which its pull request was merged, until the work has moved on to that. */
  landed: Type.Optional(Id),
  /** The branch that the pull request goes into, and its commit when the work began. */
  target: Id,
  base: Id,
  branch: Id,
  /** The last commit that will not be rewritten: the base, a finished round, or anything pushed. */
  settled: Commit,
  /** `settled`, or the one commit on top of it that holds the round in progress. */
  head: Commit,
  leftOut: Type.Array(LeftOut),
  /** What would have been left out for its name or by .gitignore, with the developer's reason for keeping it. */
  kept: Type.Optional(Type.Array(Type.Object({ path: Id, why: Prose }))),
  /** Files that the project's formatter rewrote after the developer. */
  formatted: Type.Optional(Type.Array(Prose)),
  rejectedTrees: Ids,
  /** The stage that last sent the work back, and the tree that each review stage before Audit last passed. */
  rejectedBy: Type.Optional(Stage),
  passed: Type.Optional(byKey(Stage, Id)),
  approvedTree: Type.Optional(Id),
  /** Digests of the changes to protected files: the one that waits, and the one that a person let through. */
  held: Type.Optional(Id),
  released: Type.Optional(Id),
  /** The branch's tip on the remote, as last seen, and every commit that the remote is known to have. */
  pushed: Type.Optional(Id),
  published: Ids,
  /** Files that people have changed on the branch, and the developer has not since. Their edits need no reason. */
  theirs: Ids,
  /** The developer has been told once that its tests notice too few mutants. */
  wasToldOfMutants: Type.Optional(Type.Boolean()),
  /** A person's commit that conflicts with unpublished work, and that Castle has asked about. */
  clash: Type.Optional(Id),
  /** The target must be taken in even if nothing conflicts: the base is broken, or GitHub refuses a branch from it. */
  mustFollow: Type.Optional(Type.Boolean()),
  /** The work has moved onto a rewritten target, so the next push replaces `pushed`. */
  mustReplace: Type.Optional(Type.Boolean()),
  /** Commits that Castle has seen on the target. One that the target has since lost must not return with the branch. */
  onceOnTarget: Type.Optional(Ids),
  /** A submodule whose pinned commit was not on its target when the work began. */
  isOffTarget: Type.Optional(Type.Boolean()),
  /** What the change does, in the words of the auditor or else the developer. */
  title: Type.Optional(Prose),
  /** What the change is about, for patterns. */
  scope: Type.Optional(Id),
  /** The type that the developer gave the change, and whether a commit of it breaks the public interface. */
  type: Type.Optional(Id),
  isBreaking: Type.Optional(Type.Boolean()),
  style: Type.Optional(Style),
  /** What failed checks demanded of the pull request's own text: its title, and an addition to its description. */
  wording: Type.Optional(Type.Object({ title: Type.Optional(Prose), addition: Type.Optional(Prose) })),
  /** The failed runs of checks that `wording` answers. They have yet to run again. */
  answeredRuns: Type.Optional(Ids),
  /** The tree that was last delivered as ready, and what the repository's own checks say of the branch. */
  readyTree: Type.Optional(Id),
  checks: Type.Optional(ChecksVerdict),
  pull: Type.Optional(Pull),
  /** Castle's pictures of the pages, and the commit of them that the remote has. */
  preview: Type.Optional(Preview),
  pushedPictures: Type.Optional(Id),
  /** The pages that the developer opened besides the config's, and what it compared them with. */
  openedPages: Type.Optional(Type.Array(Prose)),
  comparisons: Type.Optional(Type.Array(Comparison)),
});
export type Work = Stored<typeof Work>;

export const isGreen = ({ tree, evidence }: Commit): boolean =>
  evidence?.tree === tree && faultsIn(evidence).length === 0;

export const isApproved = (work: Work | undefined): boolean =>
  work !== undefined && isGreen(work.head) && work.approvedTree === work.head.tree;

/** The merge that the round in progress is resolving. */
export const openMerge = ({ head, settled }: Work): Merge | undefined =>
  head.sha === settled.sha ? undefined : head.merge;

const SLUG_LENGTH = 40;

/** Git stores a branch as a file, so it cannot have both `castle` and `castle/1-fix`. */
export const isNested = (a: string, b: string): boolean => a.startsWith(`${b}/`) || b.startsWith(`${a}/`);

/** `<prefix><number>-<slug>`, valid and short whatever the title holds, and possible beside the branches in `taken`. */
export function branchName(prefix: string, issue: { number: number; title: string }, taken: string[]): string {
  const words =
    issue.title
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  const slug = words.join("-").slice(0, SLUG_LENGTH).replace(/-$/, "") || "issue";
  const wanted = issue.number > 0 ? `${prefix}${issue.number}-${slug}` : prefix + slug;
  const name = wanted.split("/").reduce((start, part) => start + (taken.includes(start) ? "-" : "/") + part);
  let unique = name;
  for (let suffix = 2; taken.some((other) => other === unique || isNested(other, unique)); suffix++)
    unique = `${name}-${suffix}`;
  return unique;
}
