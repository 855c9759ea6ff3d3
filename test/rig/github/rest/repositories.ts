import { basename } from "node:path";
import { mayUseBoard, option } from "../boards.ts";
import { notFound, refuse } from "../reply.ts";
import { rulesFor } from "../rules.ts";
import { account, findAccount } from "../site.ts";
import { notAccessible, sees } from "../tokens.ts";
import { cardView, issueView, nodeId, repositoryView, userView } from "../views.ts";
import { ok, paged, repositoryFor, type Call, type Routes } from "./call.ts";

export const refView = ([ref, sha]: [string, string]) => ({ ref, object: { type: "commit", sha } });

const PERMISSIONS = { admin: "admin", maintain: "write", write: "write", triage: "read", read: "read", none: "none" };

export const repositoryRoutes: Routes = {
  "GET /repos/{owner}/{repo}"(call) {
    const repository = repositoryFor(call, "read", "metadata");
    const level = PERMISSIONS[repository.collaborators[call.token.login] ?? "read"];
    const permissions = { admin: level === "admin", push: level !== "read", pull: true };
    return ok({ ...repositoryView(call.github, repository), ...(call.token.kind === "personal" && { permissions }) });
  },

  "GET /repos/{owner}/{repo}/collaborators/{username}/permission"(call) {
    const repository = repositoryFor(call, "read", "metadata");
    const { login, type } = findAccount(call.params.username) ?? notFound(`${call.params.username} is not a user`);
    const role = repository.collaborators[login] ?? (repository.private || type === "Bot" ? "none" : "read");
    return ok({ permission: PERMISSIONS[role], role_name: role === "none" ? "" : role, user: userView(login) });
  },

  async "GET /repos/{owner}/{repo}/contents/{path}"(call) {
    const repository = repositoryFor(call, "read", "contents");
    const { path, ref = repository.defaultBranch } = call.params;
    if (!(await repository.object(ref))) notFound(`No commit found for the ref ${ref}`);
    const { oid, type, content } = (await repository.object(`${ref}:${path}`)) ?? notFound();
    if (type === "tree") {
      const lines = (await repository.git("ls-tree", "-z", oid)).matchAll(/(\w+) (\w{40})\t([^\0]+)/g);
      const entry = ([, kind, sha, name]: string[]) => ({
        type: kind === "tree" ? "dir" : "file",
        sha,
        name,
        path: path ? `${path}/${name}` : name,
      });
      return ok([...lines].map(entry));
    }
    if (call.headers.accept?.includes(".raw"))
      return { ...ok(content), headers: { "content-type": "application/vnd.github.raw; charset=utf-8" } };
    // Past 1 MB, only the raw form has the content.
    const inline = content.length <= 2 ** 20;
    const encoded = {
      encoding: inline ? "base64" : "none",
      content: inline ? content.toString("base64").replace(/.{1,60}/g, "$&\n") : "",
    };
    return ok({ type: "file", name: basename(path), path, sha: oid, size: content.length, ...encoded });
  },

  async "GET /repos/{owner}/{repo}/commits"(call) {
    const { sha = "HEAD", path = "." } = call.params;
    const lines = await repositoryFor(call, "read", "contents").git("log", "--format=%H %P", sha, "--", path);
    const view = ([own, ...parents]: string[]) => ({ sha: own, parents: parents.map((each) => ({ sha: each })) });
    return paged(
      call,
      lines
        .split("\n")
        .filter(Boolean)
        .map((line) => view(line.trim().split(" "))),
    );
  },

  async "GET /repos/{owner}/{repo}/git/ref/{ref}"(call) {
    const ref = `refs/${call.params.ref}`;
    return ok(refView([ref, (await repositoryFor(call, "read", "contents").refs()).get(ref) ?? notFound()]));
  },

  async "GET /repos/{owner}/{repo}/git/matching-refs/{ref}"(call) {
    const refs = await repositoryFor(call, "read", "contents").refs();
    return ok([...refs].filter(([ref]) => ref.startsWith(`refs/${call.params.ref}`)).map(refView));
  },

  async "GET /repos/{owner}/{repo}/branches/{branch}"(call) {
    const repository = repositoryFor(call, "read", "contents");
    const { branch: name } = call.params;
    const sha = (await repository.refs()).get(`refs/heads/${name}`) ?? notFound("Branch not found");
    const enabled = repository.protectedBranches.has(name);
    // Any ruleset makes a branch count as protected, even one that only says how it must be named.
    return ok({
      name,
      commit: { sha },
      protected: enabled || rulesFor(repository, name).length > 0,
      protection: { enabled },
    });
  },

  "GET /repos/{owner}/{repo}/rules/branches/{branch}": (call) =>
    paged(call, rulesFor(repositoryFor(call, "read", "metadata"), call.params.branch)),

  "GET /users/{username}": ({ params }) => ok(userView(account(params.username).login)),

  "GET /orgs/{org}/projectsV2/{project_number}/items/{item_id}": (call) => readCard(call, call.params.org),

  "GET /users/{username}/projectsV2/{project_number}/items/{item_id}": (call) => readCard(call, call.params.username),
};

function readCard({ github, token, params, url }: Call, owner: string) {
  const board = github.boards.find((each) => each.owner === owner && each.number === Number(params.project_number));
  if (board && !mayUseBoard(token, board, "read")) refuse(403, notAccessible(token));
  const card = board?.cards.find((each) => each.id === Number(params.item_id));
  if (!board || !card) return notFound();
  const issue = card.issue && sees(token, github.repository(card.issue.repository)) ? card.issue : undefined;
  const title = { id: 1, name: "Title", data_type: "title", value: { raw: issue?.title ?? "" } };
  const chosen = card.column && option(board, card.column);
  const value = chosen ? { ...chosen, name: { raw: chosen.name, html: chosen.name } } : null;
  const status = {
    id: board.id,
    node_id: nodeId("PVTSSF", board.id),
    name: "Status",
    data_type: "single_select",
    value,
  };
  // Without `fields`, GitHub gives the title alone.
  const asked = [...url.searchParams.values()].flatMap((ids) => ids.split(",")).map(Number);
  const fields = asked.length ? [title, status].filter(({ id }) => asked.includes(id)) : [title];
  return ok({ ...cardView(card), content: issue ? issueView(github, issue) : null, fields });
}
