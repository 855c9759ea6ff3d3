import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { setState, type Pull } from "./issues.ts";
import { GITHUB_COMMITTER, identity, writeCommit } from "./objects.ts";
import { invalid, refuse } from "./reply.ts";
import { git, NO_COMMIT, type Repository } from "./repository.ts";
import type { Site } from "./site.ts";

export type MergeMethod = "merge" | "squash" | "rebase";

const CLOSING = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+([\w.-]+\/[\w.-]+)?#(\d+)\b/gi;

export const commitsOf = (repository: Repository, pull: Pull) =>
  repository.revisions(`${pull.baseSha}..${pull.headSha}`);

/** The open and merged pull requests that hold a commit or were merged as it. */
export async function pullsWith(repository: Repository, sha: string) {
  const found = [];
  for (const pull of repository.pulls.filter(({ state, merge }) => state === "open" || merge))
    if (pull.merge?.sha === sha || (await commitsOf(repository, pull)).includes(sha)) found.push(pull);
  return found;
}

/** The tree that merging would give. There is none if it conflicts. */
function mergedTree(repository: Repository, pull: Pull) {
  return repository.git("merge-tree", "--write-tree", `refs/heads/${pull.base}`, pull.headSha).catch((error) => {
    if (error.code !== 1) throw error;
    return undefined;
  });
}

export async function mergeability(site: Site, pull: Pull) {
  if (pull.merge) return "UNKNOWN";
  if (pull.unknownReads > 0) return (pull.unknownReads--, "UNKNOWN");
  return (await mergedTree(site.repository(pull.repository), pull)) ? "MERGEABLE" : "CONFLICTING";
}

async function rebase(repository: Repository, head: string, base: string) {
  const folder = join(repository.folder, `rebase-${randomUUID()}`);
  const env = { GIT_COMMITTER_NAME: GITHUB_COMMITTER.name, GIT_COMMITTER_EMAIL: GITHUB_COMMITTER.email };
  await repository.git("worktree", "add", "--detach", folder, head);
  try {
    await git(folder, ["rebase", "--force-rebase", base], { env });
    return String(await git(folder, ["rev-parse", "HEAD"])).trim();
  } finally {
    await repository.git("worktree", "remove", "--force", folder);
  }
}

export async function mergePull(
  site: Site,
  pull: Pull,
  { method, by, deleteBranch }: { method: MergeMethod; by: string; deleteBranch: boolean },
) {
  const repository = site.repository(pull.repository);
  if (pull.draft) refuse(405, "Pull Request is still a draft");
  const tree =
    (pull.state === "open" && (await mergedTree(repository, pull))) || refuse(405, "Pull Request is not mergeable");
  const ref = `refs/heads/${pull.base}`;
  const before = await repository.git("rev-parse", ref);
  const messages = await repository.git("log", "--reverse", "--format=* %B", `${before}..${pull.headSha}`);
  const commit = (message: string, author: string, ...parents: string[]) =>
    writeCommit(repository, {
      tree,
      parents,
      message,
      author: identity(author),
      committer: GITHUB_COMMITTER,
      verified: true,
    });
  const after = await {
    merge: () =>
      commit(
        `Merge pull request #${pull.number} from ${repository.owner}/${pull.head}\n\n${pull.title}`,
        by,
        before,
        pull.headSha,
      ),
    squash: () => commit(`${pull.title} (#${pull.number})\n\n${messages}`, pull.author, before),
    rebase: () => rebase(repository, pull.headSha, before),
  }[method]();

  await repository.update({ ref, before, after }, by);
  Object.assign(pull, { baseSha: before, merge: { sha: after, at: site.now(), by } });
  setState(site, pull, "closed", by);
  if (pull.base === repository.defaultBranch) closeReferenced(site, repository, `${pull.body}\n${messages}`, by);
  if (deleteBranch)
    await repository.update({ ref: `refs/heads/${pull.head}`, before: pull.headSha, after: NO_COMMIT }, by);
  return after;
}

const referenced = (site: Site, repository: Repository, text: string) =>
  [...text.matchAll(CLOSING)].flatMap(
    ([, name = repository.fullName, number]) =>
      site.findRepository(name)?.issues.find((each) => each.number === Number(number)) ?? [],
  );

function closeReferenced(site: Site, repository: Repository, text: string, by: string) {
  for (const issue of referenced(site, repository, text)) setState(site, issue, "closed", by);
}

/** The issues that merging a pull request would close: those that its description names, and those linked by hand. */
export function closedBy(site: Site, pull: Pull) {
  const repository = site.repository(pull.repository);
  const named = pull.base === repository.defaultBranch ? referenced(site, repository, pull.body) : [];
  return [...new Set([...named, ...(pull.linked ?? [])])];
}

/** The pull requests that close an issue when they are merged, or have done so. */
export const closersOf = (site: Site, issue: object, withClosed = false) =>
  site.repositories.flatMap((repository) =>
    repository.pulls
      .filter((pull) => pull.base === repository.defaultBranch && (withClosed || pull.state === "open" || pull.merge))
      .filter((pull) => referenced(site, repository, pull.body).some((each) => each === issue)),
  );

export async function reopenPull(site: Site, pull: Pull, by: string) {
  const cannot = (why: string) =>
    invalid("PullRequest", { field: "state", message: `state cannot be changed. ${why}` });
  if (pull.merge) cannot("The pull request has been merged.");
  const refs = await site.repository(pull.repository).refs();
  pull.headSha = refs.get(`refs/heads/${pull.head}`) ?? cannot(`The ${pull.head} branch has been deleted.`);
  setState(site, pull, "open", by);
}

export function setQueued(site: Site, pull: Pull, queued: boolean, by: string) {
  if (pull.queued === queued) return;
  pull.queued = queued;
  site.announce({ type: "pull", action: queued ? "enqueued" : "dequeued", pull, by });
}
