import { bundleFile, LFS_FOLDER, PATCH_FILE } from "../git/record.ts";
import { withoutSecrets } from "../git/secrets.ts";
import { typeOf, withPattern } from "../pipeline/conventions.ts";
import { ownTree, siblingFolder, titleOfWork, worksOf } from "../pipeline/repos.ts";
import { currentSpec, type Spec } from "../pipeline/specs.ts";
import { scopeOf } from "../pipeline/style/header.ts";
import { openMerge, type Commit, type Work } from "../pipeline/work.ts";
import { commitMessage, namesBreak, titleParts } from "../render/commit.ts";
import { DISCREET_TITLE } from "../render/pull.ts";
import { specFile } from "../render/reports.ts";
import { styleOf } from "./house-style.ts";
import { BaseGone, type Repo } from "./repo.ts";
import type { Repos } from "./repos.ts";

export interface CommitText {
  title: string;
  body: string;
  /** For a commit that is not the issue's change itself, such as `chore`. */
  type?: string;
}

export const specsFolder = ({ state }: Repos): string => `.castle/specs/${state.issue.number || "local"}/`;

export const unfinished = (title: string): CommitText => ({ title: `Unfinished: ${title}`, body: "", type: "chore" });

/** The heading of a commit that holds all the work so far. */
export const wholeWork = ({ state, home }: Repos) => ({
  title: titleOfWork(state),
  type: home.work.type ?? typeOf(state),
});

/** Starts the work in the issue's repository and its siblings at their targets, or takes up what earlier jobs left. */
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
    const heading = merge && (parents.length > 1 ? { title: `Merge ${merge.name}`, type: "chore" } : wholeWork(repos));
    const message = await messageFor(repos, repo, tree, { ...text, ...heading });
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
  const { redactor, repository, state } = repos;
  const { subject, signOff } = repo.config.commit;
  const house = await styleOf(repos, repo);
  const style = withPattern(house, subject);
  const told = repo.work.isMoreVisible ? [DISCREET_TITLE] : [text.title, text.body];
  const [words = "", body = ""] = told.map((each) => redactor.redact(each));
  const { title, ...named } = titleParts(words, style);
  const paths = (await repository.changes(repo.work.base, tree)).map(({ path }) => path);
  const isBreaking = named.isBreaking === true || namesBreak(body);
  const isSpec = currentSpec(state.specs) !== undefined;
  // The pull request's title speaks for all the commits, of which a feature counts most.
  const setsType = isSpec && named.type !== undefined && (repo.work.type === undefined || named.type === "feat");
  repo.update({
    scope: scopeOf(paths, withPattern(house, repo.config.pull.title), named.scope ?? repo.work.scope),
    ...(setsType && { type: named.type }),
    ...(isBreaking && { isBreaking }),
  });
  const { name, email } = repos.author();
  const { reference } = repo.pullRequests;
  const trailers = [
    ...(reference ? [`Refs ${reference}`] : []),
    ...(signOff || house.needsSignOff ? [`Signed-off-by: ${name} <${email}>`] : []),
  ];
  const type = text.type ?? named.type ?? (isSpec ? typeOf(state) : "fix");
  const scope = scopeOf(paths, style, named.scope);
  return commitMessage({ title, type, scope, isBreaking, issue: state.issue.number, body, trailers }, style);
}

/** `tree` with a file for each spec, where the repository wants them committed. */
export async function withSpecFiles(repos: Repos, tree: string, specs: readonly Spec[]): Promise<string> {
  if (!repos.config.specs.commit) return tree;
  const { repository } = repos;
  const store = (spec: Spec) =>
    repository.store(`${specsFolder(repos)}${spec.id}.md`, repos.redactor.redact(specFile(spec)));
  return repository.treeWith(tree, await Promise.all(specs.map(store)));
}
