import { join } from "node:path";
import { PushRefused, Remote } from "../../../git/remote.ts";
import { Repository } from "../../../git/repository.ts";
import { LeaseLost, RefStore } from "../../../git/ref-store.ts";
import { found, once, statusOf } from "../../../github/api.ts";
import { readFile } from "../../../github/route/stored.ts";
import { fault, ok, untried, warning, type Finding } from "../finding.ts";
import type { Trial } from "./trial.ts";

const FILE = "castle-doctor.txt";
const READY = `mutation Ready($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { pullRequest { isDraft } } }`;

function expectRef({ api, repo, scratch }: Trial, ref: string): void {
  scratch.expect(`ref ${ref}`, () =>
    api.rest.git.deleteRef({ ...repo, ref: ref.slice("refs/".length) }).catch((error: unknown) => {
      // GitHub answers 422 for a ref that does not exist, and for one that a rule protects.
      const isAbsent = statusOf(error) === 404 || /does not exist/i.test(String(error));
      if (!isAbsent) throw error;
    }),
  );
}

/** Two writers race for one ref, first to make it and then to replace it. Git alone would catch only a late one. */
export async function tryRecord(trial: Trial): Promise<Finding[]> {
  const { machine, options } = trial.job;
  const ref = `refs/castle/${trial.scratch.id}`;
  expectRef(trial, ref);
  const stores = await Promise.all(
    ["first", "second"].map(async (name) => {
      const repository = await Repository.create(join(machine.dir, name), options.env);
      return new RefStore(repository, new Remote(repository.git, options.address), ref);
    }),
  );
  let winners: string[] = [];
  for (const round of ["make", "replace"]) {
    await Promise.all(stores.map((store) => store.refresh()));
    const writes = await Promise.allSettled(stores.map((store, index) => store.write({ [FILE]: `${round} ${index}` })));
    for (const write of writes)
      if (write.status === "rejected" && !(write.reason instanceof LeaseLost)) throw write.reason;
    winners = writes.flatMap(({ status }, index) => (status === "fulfilled" ? `${round} ${index}` : []));
    if (winners.length !== 1)
      return [
        fault(
          "Record",
          `Of two pushes that raced to ${round} a ref, ${winners.length} won, so jobs could overwrite each other. Report this.`,
        ),
      ];
  }
  return (await readFile(trial.api, trial.repo, FILE, ref)) === winners[0]
    ? [ok("Record", "Of two racing pushes to refs/castle/* one wins, and the contents API reads it.")]
    : [
        fault(
          "Record",
          "The contents API does not read refs/castle/*, so comments and card moves cannot be routed. Report this.",
        ),
      ];
}

/** Pushes one commit on top of `parent` to a new branch. */
async function pushBranch(trial: Trial, name: string, parent: string): Promise<{ branch: string; commit: string }> {
  const { repos, config, options } = trial.job;
  const { repository, home } = repos;
  const branch = `${config.branchPrefix}${trial.scratch.id}-${name}`;
  const tree = await repository.treeWith(parent, [await repository.store(FILE, `${branch}\n`)]);
  const message = `${trial.scratch.title} [skip ci]`;
  const commit = await repository.commit({ tree, parents: [parent], message, author: options.tracker.author() });
  expectRef(trial, `refs/heads/${branch}`);
  await home.remote.push(commit, `refs/heads/${branch}`);
  return { branch, commit };
}

export async function tryPull(trial: Trial): Promise<Finding[]> {
  const { api, repo, scratch, job } = trial;
  // Into a branch of its own, so that no code owner is asked for a review.
  const base = await pushBranch(trial, "base", job.trusted.commit);
  const head = await pushBranch(trial, "head", base.commit);
  const wanted = { ...repo, ...once(), title: scratch.title, head: head.branch, base: base.branch, draft: true };
  const { data } = await scratch.make(
    "pull request",
    () => api.rest.pulls.create(wanted),
    async ({ data: { number } }) => {
      await api.rest.pulls.update({ ...repo, pull_number: number, state: "closed" });
      scratch.closed(`pull request #${number}`);
    },
  );
  await api.graphql(READY, { id: data.node_id });
  return [ok("Pull request", "This token pushes a branch, opens a draft and marks it ready.")];
}

export async function tryOldWorkflows(trial: Trial): Promise<Finding[]> {
  const check = "Old branch";
  const commits = await found(
    trial.api.rest.repos.listCommits({ ...trial.repo, path: ".github/workflows", per_page: 1 }),
  );
  const before = commits?.data[0]?.parents[0]?.sha;
  if (!before)
    return [
      untried(check, "The workflows have not changed since the first commit, so no branch can be behind on them."),
    ];
  await trial.job.repos.home.remote.fetch(before);
  try {
    await pushBranch(trial, "old", before);
    return [ok(check, "This token pushes a branch that is behind on workflow files.")];
  } catch (error) {
    if (!(error instanceof PushRefused && /workflow/.test(error.message))) throw error;
    const remedy =
      "Grant the App the permission Workflows, or the personal token the scope `workflow`, if yours change often.";
    return [warning(check, `This token cannot push a branch that is behind on workflow files. ${remedy}`)];
  }
}
