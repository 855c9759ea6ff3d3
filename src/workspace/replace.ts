import { unpublished } from "../git/history.ts";
import { GITLINK } from "../git/modes.ts";
import { isSubmodule, ownTree, withinFolder, worksOf } from "../pipeline/repos.ts";
import type { Commit } from "../pipeline/work.ts";
import { keepBundle } from "./commits.ts";
import type { Repo } from "./repo.ts";
import type { Repos } from "./repos.ts";

/** New commits by the old ones that they stand in for. */
type Replaced = Map<string, string>;

/**
 * Makes the unpublished commits again that build on replaced ones or point at them, up through a submodule's parents.
 * Otherwise a parent would be pushed with a pointer to a commit that never is.
 */
export async function replaceCommits(
  repos: Repos,
  repo: Repo,
  replaced: Replaced,
  pointer?: { path: string; replaced: Replaced },
): Promise<void> {
  const { repository } = repos;
  for (const old of await unpublished(repository, repo.work.head.sha, repo.work.published)) {
    if (replaced.has(old.sha)) continue;
    const pin = pointer && (await repository.entriesAt(old.sha, [pointer.path])).get(pointer.path);
    const moved = pin && pointer.replaced.get(pin.sha);
    if (!moved && !old.parents.some((parent) => replaced.has(parent))) continue;
    const tree = await repository.treeWith(old.tree, moved ? [{ path: pin.path, mode: GITLINK, sha: moved }] : []);
    const parents = old.parents.map((parent) => replaced.get(parent) ?? parent);
    replaced.set(old.sha, await repository.commit({ ...old, tree, parents, author: repos.author() }));
  }
  const [head, settled] = await Promise.all([
    renamed(repos, repo.work.head, replaced),
    renamed(repos, repo.work.settled, replaced),
  ]);
  repo.update({ head, settled });
  if (!repo.work.published.includes(head.sha)) await keepBundle(repos, repo, head);
  await replacePointers(repos, repo, replaced);
}

export async function replacePointers(repos: Repos, { folder }: Repo, replaced: Replaced): Promise<void> {
  if (!isSubmodule(folder) || replaced.size === 0) return;
  const [parent = ""] = worksOf(repos.state).find(([other]) => withinFolder(other, folder)) ?? [];
  await replaceCommits(repos, await repos.at(parent), new Map(), {
    path: withinFolder(parent, folder) ?? "",
    replaced,
  });
}

/** A repository that later rounds have put back as it was gets no branch, and no pull request with nothing in it. */
export async function dropUndone(repos: Repos): Promise<void> {
  const all = await repos.restore();
  for (const repo of all) {
    const { head, base, pushed, published } = repo.work;
    if (pushed || head.sha === base || ownTree(head) !== (await repos.repository.treeOf(base))) continue;
    const undone = await unpublished(repos.repository, head.sha, published);
    await replaceCommits(repos, repo, new Map(undone.map(({ sha }) => [sha, base])));
  }
  for (const repo of all) repo.forgetIfUntouched();
}

/** The files are the same, so every result and approval still holds. */
async function renamed({ repository }: Repos, commit: Commit, replaced: Replaced): Promise<Commit> {
  const sha = replaced.get(commit.sha);
  if (!sha) return commit;
  const tree = await repository.treeOf(sha);
  const evidence = commit.evidence && { ...commit.evidence, commit: sha };
  return { ...commit, sha, evidence, ...(commit.own ? { own: tree } : { tree }) };
}
