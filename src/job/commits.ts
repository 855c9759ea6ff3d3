import { bundleFile, PATCH_FILE } from "../git/record.ts";
import { withoutSecrets } from "../git/secrets.ts";
import { fillPattern, scopeOf } from "../pipeline/conventions.ts";
import { ownTree, siblingFolder, worksOf } from "../pipeline/repos.ts";
import type { Spec } from "../pipeline/specs.ts";
import { notify } from "../pipeline/transitions.ts";
import { openMerge, type Commit, type Work } from "../pipeline/work.ts";
import { plain } from "../render/escape.ts";
import { DISCREET_TITLE } from "../render/pull.ts";
import { specFile } from "../render/spec-file.ts";
import type { Job } from "./job.ts";
import { BaseGone, type Member } from "./repos/member.ts";

const SUBJECT_CHARS = 72;
const BODY_CHARS = 2000;

export interface Words {
  title: string;
  body: string;
}

export const specsFolder = ({ state }: Job): string => `.castle/specs/${state.issue.number || "local"}/`;

export const unfinished = (title: string): Words => ({ title: `Unfinished: ${title}`, body: "" });

/** Starts the work in the issue's repository and its siblings at their targets, or takes up what earlier jobs left. */
export async function openWork(job: Job): Promise<void> {
  const { repos, config } = job;
  if (!repos.home.workSoFar) await repos.home.begin();
  for (const name of config.repos.filter((each) => job.state.siblings?.includes(each))) {
    const sibling = await repos.sibling(name);
    if (!sibling.workSoFar) await sibling.begin();
  }
  // The record keeps siblings in the config's order, which is the order of merging.
  const listed = config.repos.map(siblingFolder);
  // Submodules join later, so they come last here too, or a resumed job would change that order.
  const rank = (folder: string) => (listed.includes(folder) ? listed.indexOf(folder) : listed.length);
  const works = Object.entries(job.state.repos).toSorted(([a], [b]) => rank(a) - rank(b));
  job.state.repos = Object.fromEntries(works);
  await repos.restore().catch((error: unknown) => {
    if (!(error instanceof BaseGone) || worksOf(job.state).some(([, { pushed }]) => pushed)) throw error;
    return startAfresh(job);
  });
}

/** Unpublished work is stored as a difference from its base, and is lost with that. */
async function startAfresh(job: Job): Promise<void> {
  const { state, record } = job;
  for (const [folder] of worksOf(state)) record.put(bundleFile(folder), () => null);
  record.put(PATCH_FILE, () => null);
  state.repos = {};
  for (const spec of state.specs) spec.status = "open";
  delete state.checkpoint;
  notify(state, "The commit that the work began at has been purged, so the developer starts again from the target.");
  await openWork(job);
}

/** What the round's own changes are measured from: the last settled commit, or what git made of a merge. */
export const roundStart = (work: Work): string => openMerge(work)?.start ?? work.settled.sha;

/** Makes `dirty` one repository's commit for this round, in place of its last one, and has the record keep it. */
export async function commitOwn(
  job: Job,
  member: Member,
  dirty: string,
  words: Words,
  merge = openMerge(member.work),
): Promise<void> {
  const { repository, setting } = job;
  const { settled } = member.work;
  const start = merge?.start ?? settled.sha;
  const { tree, found } = await withoutSecrets(repository, start, dirty, setting.redactor, job.lfs);
  await job.lfs.keep(member.remote, start, tree);
  let head = settled;
  if (merge || tree !== ownTree(settled)) {
    const parents = [...new Set([settled.sha, ...(merge ? [merge.parent] : [])])];
    // With one parent, the commit is the work itself on a new base.
    const title = merge && (parents.length > 1 ? `Merge ${merge.name}` : job.state.issue.title);
    const message = await messageFor(job, member, tree, { ...words, title: title ?? words.title });
    const sha = await repository.commit({ tree, parents, message, author: setting.tracker.author() });
    head = { sha, tree, ...(merge && { merge }), ...(found.length > 0 && { secrets: found }) };
    await keepBundle(job, member, head);
  }
  member.work.head = head;
}

export async function keepBundle(job: Job, member: Member, { sha, merge }: Commit): Promise<void> {
  const bundle = await job.repository.bundle(member.work.published, sha, ...(merge ? [merge.start] : []));
  job.record.put(bundleFile(member.folder), () => bundle);
}

export async function messageFor(job: Job, member: Member, tree: string, words: Words): Promise<string> {
  const { redactor, tracker } = job.setting;
  const { subject, signOff } = member.config.commit;
  const told = member.work.isMoreVisible ? [DISCREET_TITLE] : [words.title, words.body];
  const [title = "", body = ""] = told.map((text) => plain(redactor.redact(text)));
  const scope = scopeOf((await job.repository.changes(member.work.base, tree)).map(({ path }) => path));
  member.work.scope = scope;
  const { name, email } = tracker.author();
  const { reference } = member.forge;
  return [
    fillPattern(subject, job.state, { title: title.replace(/\s+/g, " ").slice(0, SUBJECT_CHARS), scope }),
    body.slice(0, BODY_CHARS),
    reference && `Refs ${reference}`,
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
