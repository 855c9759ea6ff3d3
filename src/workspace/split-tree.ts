import { FOLDER, GITLINK, REMOVED } from "../git/modes.ts";
import type { Entry } from "../git/repository.ts";
import { inFolder, isSibling, ownTree, SIBLINGS, worksOf } from "../pipeline/repos.ts";
import type { Commit, LeftOut } from "../pipeline/work.ts";
import { commitInRepo, type CommitText } from "./commits.ts";
import type { Repo } from "./repo.ts";
import { atHead, type Repos } from "./repos.ts";

// From the one tree that roles work in back to a commit in each repository.

/** Makes `whole` the round's one commit in each repository that it changes. Returns the issue's own. */
export async function commitWhole(repos: Repos, whole: string, text: CommitText): Promise<Commit> {
  const { repository } = repos;
  const siblings = (await repos.restore()).filter(({ folder }) => isSibling(folder));
  const folders = await repository.entriesAt(
    whole,
    siblings.map(({ folder }) => folder),
  );
  for (const sibling of siblings) {
    const files = folders.get(sibling.folder)?.sha;
    if (files) await splitTree(repos, sibling, files, text);
  }
  const removal = siblings.length > 0 ? [{ path: SIBLINGS, mode: REMOVED, sha: "" }] : [];
  await splitTree(repos, repos.home, await repository.treeWith(whole, removal), text);
  return updateWholeTree(repos);
}

/** Submodules first, since their commits are part of their parent's tree. */
async function splitTree(repos: Repos, repo: Repo, files: string, text: CommitText): Promise<void> {
  const { repository } = repos;
  const submodules = await repos.submodules.of(repo, repo.work.head.sha);
  const folders = await repository.entriesAt(
    files,
    submodules.map(({ path }) => path),
  );
  const pointers: Entry[] = [];
  for (const { repo: inner, path, pin } of submodules) {
    const found = folders.get(path)?.sha;
    if (found && !inner.workSoFar && found !== (await repos.treeOf(inner, pin))) await inner.begin(pin);
    if (found && inner.workSoFar) await splitTree(repos, inner, found, text);
    pointers.push({ path, mode: GITLINK, sha: inner.workSoFar?.head.sha ?? pin });
  }
  await commitInRepo(repos, repo, await repository.treeWith(files, pointers), text);
  for (const { repo: inner } of submodules) inner.forgetIfUntouched();
}

/** Gives the issue's own head the tree of all the work, so that no result outlives a change to any repository. */
export async function updateWholeTree(repos: Repos): Promise<Commit> {
  const whole = await repos.whole(atHead);
  const { head, settled } = repos.home.work;
  const own = ownTree(head);
  const tree = whole === head.sha ? own : whole;
  const secrets = worksOf(repos.state).flatMap(
    ([folder, work]) => (work.repo && work.head.secrets?.map((found) => inFolder(folder, found))) || [],
  );
  if (tree === head.tree && secrets.length === 0) return head;

  const all = [...new Set([...(head.secrets ?? []), ...secrets])];
  const isKnown = settled.sha === head.sha && settled.tree === tree && all.length === 0;
  const updated = isKnown
    ? settled
    : { ...head, evidence: undefined, tree, own, ...(all.length > 0 && { secrets: all }) };
  repos.home.update({ head: updated });
  return updated;
}

/** A run that dies between two repositories' commits can leave a parent pointing at one that was rewritten. */
export async function isConsistent(repos: Repos): Promise<boolean> {
  const { work } = repos.home;
  if (worksOf(repos.state).length === 1 && !work.head.own) return true;
  for (const repo of await repos.restore()) if ((await repos.submodules.pointersDue(repo)).length > 0) return false;
  return [work.head.sha, work.head.tree].includes(await repos.whole(atHead));
}

/** `whole` less what no commit can hold: a submodule's removal, or a change to one that Castle only reads. */
export async function committable(repos: Repos, whole: string): Promise<{ tree: string; leftOut: LeftOut[] }> {
  const { repository } = repos;
  const tops = (await repos.restore()).filter(({ folder, work }) => !work.repo || isSibling(folder));
  const kept: Entry[] = [];
  const leftOut: LeftOut[] = [];
  const visit = async (parent: Repo, commit: string): Promise<void> => {
    const submodules = await repos.submodules.of(parent, commit);
    const folders = await repository.entriesAt(
      whole,
      submodules.map(({ repo }) => repo.folder),
    );
    for (const { repo, pin: pinned } of submodules) {
      const pin = repo.workSoFar?.head.sha ?? pinned;
      const [found, path] = [folders.get(repo.folder), repo.folder];
      const why = found?.mode === FOLDER ? repo.whyReadOnly : "Castle removes no submodule";
      if (!why) await visit(repo, pin);
      const sha = why && (await repos.treeOf(repo, pin));
      if (!sha || sha === found?.sha) continue;
      kept.push({ path, mode: FOLDER, sha });
      leftOut.push({ path: `${path}/`, why: `a submodule that stays as it is: ${why}` });
    }
  };
  for (const top of tops) await visit(top, top.work.head.sha);
  return { tree: await repository.treeWith(whole, kept), leftOut };
}
