import { unpublished } from "../git/history.ts";
import { PushRefused } from "../git/remote.ts";
import type { Host } from "../pipeline/tracker.ts";
import type { Commit } from "../pipeline/work.ts";
import { keepBundle } from "./commits.ts";
import type { Job } from "./job.ts";

/**
 * Publishes a commit by having GitHub make it again, signed. The trees stay the same, so every result and approval
 * still holds. Returns the new commit.
 */
export async function publishSigned(job: Job, host: Host, commit: Commit): Promise<Commit> {
  const { repository, remote } = job;
  const { branch, pushed } = job.work;
  const moved = () => new PushRefused(branch, "someone else has moved it", true);
  let sha = await remote.fetch(`refs/heads/${branch}`);
  if (sha === undefined || sha === pushed) {
    const isNew = sha === undefined;
    sha = await remake(job, host, commit.sha);
    if (!(await host.pointBranch(branch, sha, isNew))) throw moved();
    await remote.fetch(sha);
  }
  // The same tree under another id is also what a run leaves that died just after moving the branch.
  if ((await repository.treeOf(sha)) !== commit.tree) throw moved();

  const signed = { ...commit, sha, evidence: commit.evidence && { ...commit.evidence, commit: sha } };
  const { head } = job.work;
  job.work.published.push(sha);
  if (head.sha === commit.sha) job.work.head = signed;
  else await reparentHead(job, sha);
  return signed;
}

async function remake(job: Job, host: Host, head: string): Promise<string> {
  const { repository } = job;
  const remade = new Map<string, string>();
  for (const { sha, tree, parents, message } of await unpublished(repository, head, job.work.published)) {
    // A merge differs least from its last parent, which GitHub has.
    const from = parents.at(-1) ?? "";
    const changes = await repository.changes(from, sha);
    const contents = await repository.objects(changes.map((change) => change.sha));
    const files = changes.map(({ path, mode, sha: blob, status }, index) => ({
      path,
      mode,
      sha: status === "deleted" ? null : blob,
      content: contents[index],
    }));
    const draft = {
      tree,
      baseTree: await repository.treeOf(from),
      parents: parents.map((parent) => remade.get(parent) ?? parent),
      message,
      files,
    };
    remade.set(sha, await host.signCommit(draft));
  }
  return remade.get(head) ?? head;
}

/** The round in progress sat on the commit that was just replaced. */
async function reparentHead(job: Job, parent: string): Promise<void> {
  const { head, published } = job.work;
  const old = (await unpublished(job.repository, head.sha, published)).at(-1);
  if (!old) return;
  const sha = await job.repository.commit({
    ...old,
    parents: [parent, ...old.parents.slice(1)],
    author: job.setting.tracker.author(),
  });
  job.work.head = { ...head, sha };
  await keepBundle(job, job.work.head);
}
