import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { openWork } from "../../src/workspace/commits.ts";
import { Job } from "../../src/job/job.ts";
import { push } from "../../src/job/push.ts";
import { commitWhole } from "../../src/workspace/split-tree.ts";
import { atHead } from "../../src/workspace/repos.ts";
import { Redactor } from "../../src/redact/redact.ts";
import { ENV, git, writeAll } from "../git/store.ts";

// Jobs in this process, on repositories in a folder, with no model and no GitHub. The issue is `app`'s.

export async function openRepositories(t, { title = "Count", moreVisible = [] as string[] } = {}) {
  const root = await mkdtemp(join(tmpdir(), "castle-repos-"));
  t.onTestFinished(() => rm(root, { recursive: true, force: true }));
  const gitIn = (name, ...args) => git(join(root, name), ...args);
  const addressOf = (name) => ({ url: pathToFileURL(join(root, name)).href });

  /** Commits to a repository's main branch, making the repository if need be. `pins` are submodules' commits. */
  async function commit(name, files, pins: Record<string, string> = {}) {
    git(root, "init", "--initial-branch=main", name);
    await writeAll(join(root, name), files);
    gitIn(name, "add", "--ignore-removal", ".");
    for (const [path, pin] of Object.entries(pins))
      gitIn(name, "update-index", "--add", "--cacheinfo", `160000,${pin},${path}`);
    gitIn(name, "commit", "--allow-empty", "-m", "By a person");
    return gitIn(name, "rev-parse", "HEAD");
  }

  async function resolveRepo(wanted) {
    const name = basename(wanted.name ?? wanted.url);
    const writing = { pullRequests: {}, defaultBranch: "main", isMoreVisible: moreVisible.includes(name) };
    return { name: `acme/${name}`, address: addressOf(name), isOurs: true, writing };
  }

  /** Saves the record of the job before, and opens the next from that alone. */
  async function startJob(before?: Job) {
    await before?.record.save();
    const tracker = { observe: async () => ({}), author: () => ({ name: "Castle", email: "castle@example.com" }) };
    const options: any = {
      ...{ issue: 1, tracker, resolveRepo, address: addressOf("app"), defaultBranch: "main", isHosted: true },
      ...{ recordRef: "refs/castle/issues/1", env: ENV, redactor: new Redactor(), log() {} },
    };
    const job = await Job.open(options, await mkdtemp(join(root, "job-")));
    job.state.issue.title = title;
    await openWork(job.repos);
    return job;
  }

  return { commit, gitIn, startJob };
}

/** Commits these files of the work tree as the round in progress. */
export async function edit(job: Job, files: Record<string, string>) {
  const entries = await job.repos.repository.storeAll(
    Object.entries(files).map(([path, content]) => ({ path, content })),
  );
  const tree = await job.repos.repository.treeWith(await job.repos.whole(atHead), entries);
  await commitWhole(job.repos, tree, { title: job.state.issue.title, body: "" });
}

export async function finishRound(job: Job, files: Record<string, string>) {
  await edit(job, files);
  job.record.apply({ kind: "work-settled" });
}

export async function pushAll(job: Job) {
  const effect = { kind: "push", commit: "head" } as const;
  for (job.state.owed = [effect]; job.state.owed.length > 0;) {
    const receipt = await push(job.repos, "head", job.options);
    if (receipt.kind !== "pushed") throw new Error(`The push was not made: ${JSON.stringify(receipt)}`);
    job.record.apply({ kind: "effect-tried", effect, receipt });
  }
}
