import { bundleFile, LFS_FOLDER, PATCH_FILE } from "../git/record.ts";
import { withoutSecrets } from "../git/secrets.ts";
import { fillPattern, scopeOf } from "../pipeline/conventions.ts";
import { ownTree, siblingFolder, titleOfWork, worksOf } from "../pipeline/repos.ts";
import type { Spec } from "../pipeline/specs.ts";
import { openMerge, type Commit, type Work } from "../pipeline/work.ts";
import { plain } from "../render/escape.ts";
import { DISCREET_TITLE } from "../render/pull.ts";
import { specFile } from "../render/reports.ts";
import { BaseGone, type Repo } from "./repo.ts";
import type { Repos } from "./repos.ts";

const SUBJECT_CHARS = 72;
const BODY_CHARS = 2000;

export interface CommitText {
  title: string;
  body: string;
}

export const specsFolder = ({ state }: Repos): string => `.castle/specs/${state.issue.number || "local"}/`;

export const unfinished = (title: string): CommitText => ({ title: `Unfinished: ${title}`, body: "" });

/** Starts the work in the repository and its siblings at their targets, or takes up what earlier jobs left. */
export async function openWork(repos: Repos): Promise<void> {
  const { config, record } = repos;
  if (!repos.home.workSoFar) await repos.home.begin();
  for (const name of config.repos.filter((each) => repos.state.siblings?.includes(each))) {
    const sibling = await repos.sibling(name);
    if (!sibling.workSoFar) await sibling.begin();
  }
  // The record keeps siblings in the config's order, which is the order of merging.
  const listed = config.repos.map(siblingFolder);
  // Submodules join later, so they come last here too, or a resumed job would change that order.
  const rank = (folder: string) => (listed.includes(folder) ? listed.indexOf(folder) : listed.length);
  const folders = Object.keys(repos.state.repos).toSorted((a, b) => rank(a) - rank(b));
  record.apply({ kind: "work-kept", folders });
  await repos.restore().catch((error: unknown) => {
    if (!(error instanceof BaseGone) || worksOf(repos.state).some(([, { pushed }]) => pushed)) throw error;
    // Unpublished work is stored as a difference from its base, and is lost with that.
    record.remove(PATCH_FILE, ...folders.map(bundleFile));
    record.apply({ kind: "base-purged" });
    return openWork(repos);
  });
}

/** Drops the checkpoint, and with it any work that was not pushed. */
export async function dropUnpublished(repos: Repos): Promise<void> {
  for (const [folder, { head, base, pushed = base }] of worksOf(repos.state)) {
    repos.record.remove(bundleFile(folder));
    if (head.sha === pushed) continue;
    const repo = await repos.at(folder);
    await repo.remote.fetch(pushed);
    const commit = await repos.repository.commitAt(pushed);
    repo.update({ head: commit, settled: commit });
  }
  repos.record.remove(PATCH_FILE, LFS_FOLDER);
  repos.record.apply({ kind: "checkpoint-dropped" });
}

/** What the round's own changes are measured from: the last settled commit, or what git made of a merge. */
export const roundStart = (work: Work): string => openMerge(work)?.start ?? work.settled.sha;

/** Makes `dirty` one repository's commit for this round, in place of its last one, and has the record keep it. */
export async function commitInRepo(
  repos: Repos,
  repo: Repo,
  dirty: string,
  text: CommitText,
  merge = openMerge(repo.work),
): Promise<void> {
  const { repository } = repos;
  const { settled } = repo.work;
  const start = merge?.start ?? settled.sha;
  const { tree, found } = await withoutSecrets(repository, start, dirty, repos.redactor, repos.lfs);
  await repos.lfs.keep(repo.remote, start, tree);
  let head = settled;
  if (merge || tree !== ownTree(settled)) {
    const parents = [...new Set([settled.sha, ...(merge ? [merge.parent] : [])])];
    // With one parent, the commit is the work itself on a new base.
    const title = merge && (parents.length > 1 ? `Merge ${merge.name}` : titleOfWork(repos.state));
    const message = await messageFor(repos, repo, tree, { ...text, title: title ?? text.title });
    const sha = await repository.commit({ tree, parents, message, author: repos.author() });
    head = { sha, tree, ...(merge && { merge }), ...(found.length > 0 && { secrets: found }) };
    await keepBundle(repos, repo, head);
  }
  repo.update({ head });
}

export async function keepBundle(repos: Repos, repo: Repo, { sha, merge }: Commit): Promise<void> {
  const bundle = await repos.repository.bundle(repo.work.published, sha, ...(merge ? [merge.start] : []));
  repos.record.put(bundleFile(repo.folder), () => bundle);
}

export async function messageFor(repos: Repos, repo: Repo, tree: string, text: CommitText): Promise<string> {
  const { redactor } = repos;
  const { subject, signOff } = repo.config.commit;
  const told = repo.work.isMoreVisible ? [DISCREET_TITLE] : [text.title, text.body];
  const [title = "", body = ""] = told.map((text) => plain(redactor.redact(text)));
  const scope = scopeOf((await repos.repository.changes(repo.work.base, tree)).map(({ path }) => path));
  repo.update({ scope });
  const { name, email } = repos.author();
  const { reference } = repo.pullRequests;
  return [
    fillPattern(subject, repos.state, { title: title.replace(/\s+/g, " ").slice(0, SUBJECT_CHARS), scope }),
    body.slice(0, BODY_CHARS),
    reference && `Refs ${reference}`,
    signOff && `Signed-off-by: ${name} <${email}>`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** `tree` with a file for each spec, where the repository wants them committed. */
export async function withSpecFiles(repos: Repos, tree: string, specs: readonly Spec[]): Promise<string> {
  if (!repos.config.specs.commit) return tree;
  const { repository } = repos;
  const store = (spec: Spec) =>
    repository.store(`${specsFolder(repos)}${spec.id}.md`, repos.redactor.redact(specFile(spec)));
  return repository.treeWith(tree, await Promise.all(specs.map(store)));
}
