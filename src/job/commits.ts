import { BUNDLE_FILE } from "../git/record.ts";
import { withoutSecrets } from "../git/secrets.ts";
import { fillPattern, scopeOf } from "../pipeline/conventions.ts";
import type { Spec } from "../pipeline/specs.ts";
import { HOME } from "../pipeline/state.ts";
import { branchName, openMerge, type Commit, type Work } from "../pipeline/work.ts";
import { plain } from "../render/escape.ts";
import { specFile } from "../render/spec-file.ts";
import type { Job } from "./job.ts";

const SUBJECT_CHARS = 72;
const BODY_CHARS = 2000;

export const specsFolder = ({ state }: Job): string => `.castle/specs/${state.issue.number || "local"}/`;

/** Starts the issue's work at its target, or takes up what earlier jobs left. */
export async function openWork(job: Job): Promise<void> {
  if (!job.state.repos[HOME]) {
    const { issue } = job.state;
    const { branchPrefix } = job.config;
    const taken = await job.remote.branchesStartingWith(branchName(branchPrefix, issue, []));
    const target = await job.target();
    const base = { sha: target.commit, tree: await job.repository.treeOf(target.commit) };
    job.state.repos[HOME] = {
      target: target.name,
      base: base.sha,
      branch: branchName(branchPrefix, issue, taken),
      settled: base,
      head: base,
      leftOut: [],
      rejectedTrees: [],
      published: [base.sha],
      theirs: [],
    };
  }
  await job.restoreWork();
}

/** What the round's own changes are measured from: the last settled commit, or what git made of a merge. */
export const roundStart = (work: Work): string => openMerge(work)?.start ?? work.settled.sha;

/** Makes `tree` the round's one commit, in place of the round's last one, and has the record keep it. */
export async function commitTree(
  job: Job,
  dirty: string,
  words: { title: string; body: string },
  merge = openMerge(job.work),
): Promise<Commit> {
  const { repository, setting } = job;
  const { settled } = job.work;
  const { tree, found } = await withoutSecrets(repository, merge?.start ?? settled.sha, dirty, setting.redactor);
  let head = settled;
  if (merge || tree !== settled.tree) {
    const parents = [settled.sha, ...(merge ? [merge.parent] : [])];
    const message = await messageFor(job, tree, merge ? { ...words, title: `Merge ${merge.name}` } : words);
    const sha = await repository.commit({ tree, parents, message, author: setting.tracker.author() });
    head = { sha, tree, ...(merge && { merge }), ...(found.length > 0 && { secrets: found }) };
    await keepBundle(job, head);
  }
  job.work.head = head;
  return head;
}

export async function keepBundle(job: Job, { sha, merge }: Commit): Promise<void> {
  const bundle = await job.repository.bundle(job.work.published, sha, ...(merge ? [merge.start] : []));
  job.record.put(BUNDLE_FILE, () => bundle);
}

async function messageFor(job: Job, tree: string, words: { title: string; body: string }): Promise<string> {
  const { redactor, tracker } = job.setting;
  const { subject, signOff } = job.config.commit;
  const [title = "", body = ""] = [words.title, words.body].map((text) => plain(redactor.redact(text)));
  const scope = scopeOf((await job.repository.changes(job.work.base, tree)).map(({ path }) => path));
  job.work.scope = scope;
  const { name, email } = tracker.author();
  return [
    fillPattern(subject, job.state, { title: title.replace(/\s+/g, " ").slice(0, SUBJECT_CHARS), scope }),
    body.slice(0, BODY_CHARS),
    tracker.reference && `Refs ${tracker.reference}`,
    signOff && `Signed-off-by: ${name} <${email}>`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** `tree` with a file for each spec, where the repository wants them committed. */
export async function withSpecFiles(job: Job, tree: string, specs: Spec[]): Promise<string> {
  if (!job.config.specs.commit) return tree;
  const { repository, setting } = job;
  const store = (spec: Spec) =>
    repository.store(`${specsFolder(job)}${spec.id}.md`, setting.redactor.redact(specFile(spec)));
  return repository.treeWith(tree, await Promise.all(specs.map(store)));
}
