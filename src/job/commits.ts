import { BUNDLE_FILE } from "../git/record.ts";
import { withoutSecrets } from "../git/secrets.ts";
import type { Spec } from "../pipeline/specs.ts";
import { HOME } from "../pipeline/state.ts";
import { branchName, type Commit } from "../pipeline/work.ts";
import { plain } from "../render/escape.ts";
import { specFile } from "../render/spec-file.ts";
import type { Job } from "./job.ts";

const SUBJECT_CHARS = 72;
const BODY_CHARS = 2000;

export const specsFolder = ({ state }: Job): string => `.castle/specs/${state.issue.number || "local"}/`;

/** Starts the issue's work at the default branch, or takes up what earlier jobs left. */
export async function openWork(job: Job): Promise<void> {
  if (!job.state.repos[HOME]) {
    const { issue } = job.state;
    const { branchPrefix } = job.config;
    const taken = await job.remote.branchesStartingWith(branchName(branchPrefix, issue, []));
    const base = { sha: job.trusted.commit, tree: await job.repository.treeOf(job.trusted.commit) };
    job.state.repos[HOME] = {
      target: job.setting.defaultBranch,
      base: base.sha,
      branch: branchName(branchPrefix, issue, taken),
      settled: base,
      head: base,
      leftOut: [],
      rejectedTrees: [],
    };
  }
  await job.restoreWork();
}

/** Makes `tree` the round's one commit, in place of the round's last one, and has the record keep it. */
export async function commitTree(job: Job, dirty: string, message: { subject: string; body: string }): Promise<Commit> {
  const { repository, setting } = job;
  const { base, settled } = job.work;
  const { tree, found } = await withoutSecrets(repository, settled.sha, dirty, setting.redactor);
  let head = settled;
  if (tree !== settled.tree) {
    const [subject = "", body] = [message.subject, message.body].map((text) => plain(setting.redactor.redact(text)));
    const { reference } = setting.tracker;
    const text = [
      subject.replace(/\s+/g, " ").slice(0, SUBJECT_CHARS),
      body?.slice(0, BODY_CHARS),
      reference && `Refs ${reference}`,
    ];
    const sha = await repository.commit({
      tree,
      parents: [settled.sha],
      message: text.filter(Boolean).join("\n\n"),
      author: setting.tracker.author(),
    });
    const bundle = await repository.bundle(base, sha);
    job.record.put(BUNDLE_FILE, () => bundle);
    head = { sha, tree, ...(found.length > 0 && { secrets: found }) };
  }
  job.work.head = head;
  return head;
}

/** `tree` with a file for each spec, where the repository wants them committed. */
export async function withSpecFiles(job: Job, tree: string, specs: Spec[]): Promise<string> {
  if (!job.config.specs.commit) return tree;
  const { repository, setting } = job;
  const store = (spec: Spec) =>
    repository.store(`${specsFolder(job)}${spec.id}.md`, setting.redactor.redact(specFile(spec)));
  return repository.treeWith(tree, await Promise.all(specs.map(store)));
}
