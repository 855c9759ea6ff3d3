import {
  GITHUB_COMMITTER,
  holds,
  identity,
  listTree,
  parseCommit,
  writeCommit,
  writeObject,
  writeTree,
} from "../objects.ts";
import { notFound, refuse } from "../reply.ts";
import { NO_COMMIT, type RefUpdate, type Repository } from "../repository.ts";
import { isQueued, lacksSignatures, QUEUED, UNSIGNED } from "../rules.ts";
import { notAccessible } from "../tokens.ts";
import { created, ok, repositoryFor, type Call, type Routes } from "./call.ts";
import { refView } from "./repositories.ts";

const writable = (call: Call) => repositoryFor(call, "write", "contents");

async function commitView(repository: Repository, sha: string) {
  const { tree, parents, signed, ...rest } = parseCommit((await repository.object(sha))!.content);
  const verified = repository.verified.has(sha);
  const verification = { verified, reason: verified ? "valid" : signed ? "unknown_key" : "unsigned" };
  return { sha, ...rest, tree: { sha: tree }, parents: parents.map((sha) => ({ sha })), verification };
}

const tip = async (repository: Repository, ref: string) =>
  (await repository.refs()).get(ref) ?? refuse(422, "Reference does not exist");

/** Moves a ref under the conditions that a push has to meet. */
async function move({ token, body }: Call, repository: Repository, update: RefUpdate) {
  const { ref, before, after } = update;
  if (!(await holds(repository, after, "commit"))) refuse(422, "Object does not exist");
  if (before !== NO_COMMIT && !body.force && (await repository.revisions(`${after}..${before}`)).length)
    refuse(422, "Update is not a fast forward");
  const workflows = await repository.git(
    "log",
    "--format=",
    "--name-only",
    after,
    "--not",
    "--all",
    "--",
    ".github/workflows",
  );
  if (workflows && token.permissions.workflows !== "write") refuse(403, notAccessible(token));
  if (isQueued(repository, ref)) refuse(422, QUEUED);
  if (await lacksSignatures(repository, update)) refuse(422, `Repository rule violations found\n\n${UNSIGNED}\n\n`);
  if (before !== after)
    await repository.update(update, token.login).catch(() => refuse(422, "Reference update failed"));
  return refView([ref, after]);
}

export const gitRoutes: Routes = {
  async "POST /repos/{owner}/{repo}/git/blobs"(call) {
    const repository = writable(call);
    const { content, encoding = "utf-8" } = call.body;
    if (!["utf-8", "base64"].includes(encoding)) refuse(422, "encoding must be utf-8 or base64");
    return created({ sha: await writeObject(repository, "blob", Buffer.from(content, encoding)) });
  },

  async "POST /repos/{owner}/{repo}/git/trees"(call) {
    const repository = writable(call);
    const sha = await writeTree(repository, call.body.tree, call.body.base_tree);
    return created({ sha, tree: await listTree(repository, sha) });
  },

  async "POST /repos/{owner}/{repo}/git/commits"(call) {
    const { token, body } = call;
    const repository = writable(call);
    const { tree, parents = [], message, signature } = body;
    if (!(await holds(repository, tree, "tree"))) refuse(422, "Tree SHA does not exist");
    for (const parent of parents)
      if (!(await holds(repository, parent, "commit")))
        refuse(422, "Parent SHA does not exist or is not a commit object");
    const verified = token.kind !== "personal" && !body.author && !body.committer && !signature;
    const author = body.author ?? identity(token.login);
    const committer = verified ? GITHUB_COMMITTER : { ...author, ...body.committer };
    const sha = await writeCommit(repository, { tree, parents, message, author, committer, verified, signature });
    return created(await commitView(repository, sha));
  },

  async "GET /repos/{owner}/{repo}/git/commits/{commit_sha}"(call) {
    const repository = repositoryFor(call, "read", "contents");
    const { commit_sha: sha } = call.params;
    return (await holds(repository, sha, "commit")) ? ok(await commitView(repository, sha)) : notFound();
  },

  async "POST /repos/{owner}/{repo}/git/refs"(call) {
    const repository = writable(call);
    const { ref, sha } = call.body;
    if (!/^refs\/.+\/./.test(ref)) refuse(422, `${ref} is not a valid ref name.`);
    if ((await repository.refs()).has(ref)) refuse(422, "Reference already exists");
    return created(await move(call, repository, { ref, before: NO_COMMIT, after: sha }));
  },

  async "PATCH /repos/{owner}/{repo}/git/refs/{ref}"(call) {
    const [repository, ref] = [writable(call), `refs/${call.params.ref}`];
    return ok(await move(call, repository, { ref, before: await tip(repository, ref), after: call.body.sha }));
  },

  async "DELETE /repos/{owner}/{repo}/git/refs/{ref}"(call) {
    const [repository, ref] = [writable(call), `refs/${call.params.ref}`];
    if (ref === `refs/heads/${repository.defaultBranch}`) refuse(422, "Cannot delete the default branch");
    await repository.update({ ref, before: await tip(repository, ref), after: NO_COMMIT }, call.token.login);
    return { status: 204 };
  },
};
