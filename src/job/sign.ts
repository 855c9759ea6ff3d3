import { unpublished, type Unpublished } from "../git/history.ts";
import { GITLINK } from "../git/modes.ts";
import { PushRefused } from "../git/remote.ts";
import { ownTree } from "../pipeline/repos.ts";
import type { RepoFeatures } from "../pipeline/tracker.ts";
import type { Repos } from "../workspace/repos.ts";
import type { Repo } from "../workspace/repo.ts";
import { replaceCommits } from "../workspace/replace.ts";

/** Publishes a commit by having GitHub make it again, signed. The new commit takes its place in the work. */
export async function publishSigned(
  repos: Repos,
  repo: Repo,
  github: RepoFeatures,
  which: "head" | "settled",
): Promise<void> {
  const { repository } = repos;
  const { remote } = repo;
  const { branch, pushed, published, mustReplace, [which]: commit } = repo.work;
  const moved = () => new PushRefused(branch, "someone else has moved it", true);
  const commits = await unpublished(repository, commit.sha, published);
  let tip = await remote.fetch(`refs/heads/${branch}`);
  if (tip === undefined || tip === pushed) {
    const how = tip === undefined ? "create" : mustReplace ? "replace" : "advance";
    tip = (await remake(repos, github, commits)).get(commit.sha) ?? commit.sha;
    if (!(await github.pointBranch(branch, tip, how))) throw moved();
    await remote.fetch(tip);
  }
  // The same tree under another id is also what a run leaves that died just after moving the branch.
  if ((await repository.treeOf(tip)) !== ownTree(commit)) throw moved();
  const signed = tip;
  repo.addPublished(signed);
  await replaceCommits(repos, repo, new Map(commits.map(({ sha }) => [sha, signed])));
}

async function remake(
  { repository }: Repos,
  github: RepoFeatures,
  commits: Unpublished[],
): Promise<Map<string, string>> {
  const remade = new Map<string, string>();
  for (const { sha, tree, parents, message } of commits) {
    // A merge differs least from its last parent, which GitHub has.
    const from = parents.at(-1) ?? "";
    const changes = await repository.changes(from, sha);
    const contents = await repository.objects(changes.map((change) => change.sha));
    const files = changes.map(({ path, mode, sha: blob, status }, index) => ({
      path,
      mode,
      sha: status === "deleted" ? null : blob,
      content: mode === GITLINK ? undefined : contents[index],
    }));
    const draft = {
      tree,
      baseTree: await repository.treeOf(from),
      parents: parents.map((parent) => remade.get(parent) ?? parent),
      message,
      files,
    };
    remade.set(sha, await github.signCommit(draft));
  }
  return remade;
}
