import { editIssue, openPull, setState } from "../issues.ts";
import { invalid, notFound, refuse } from "../reply.ts";
import type { Level } from "../tokens.ts";
import { pullView } from "../views.ts";
import { created, ok, paged, repositoryFor, type Call, type Routes } from "./call.ts";

const pullFor = (call: Call, level: Level) =>
  repositoryFor(call, level, "pull_requests").pulls.find(({ number }) => number === Number(call.params.pull_number)) ??
  notFound();

export const pullRoutes: Routes = {
  "GET /repos/{owner}/{repo}/pulls"(call) {
    const { owner, pulls } = repositoryFor(call, "read", "pull_requests");
    const { state = "open", head, base, direction } = call.params;
    const found = pulls
      .filter((pull) => state === "all" || pull.state === state)
      .filter((pull) => !base || pull.base === base)
      // GitHub ignores a `head` that lacks its `owner:`.
      .filter((pull) => !head?.includes(":") || head === `${owner}:${pull.head}`);
    return paged(
      call,
      (direction === "asc" ? found : found.reverse()).map((pull) => pullView(call.github, pull)),
    );
  },

  async "POST /repos/{owner}/{repo}/pulls"(call) {
    const { github, token, body } = call;
    const repository = repositoryFor(call, "write", "pull_requests");
    if (token.kind === "job" && !github.settings.actionsMayCreatePulls)
      refuse(403, "GitHub Actions is not permitted to create or approve pull requests.");
    if (!body.title) invalid("PullRequest", { field: "title", code: "missing_field" });
    const head = body.head.replace(`${repository.owner}:`, "");
    return created(pullView(github, await openPull(github, repository, { ...body, head, author: token.login })));
  },

  "GET /repos/{owner}/{repo}/pulls/{pull_number}": (call) => ok(pullView(call.github, pullFor(call, "read"))),

  "PATCH /repos/{owner}/{repo}/pulls/{pull_number}"(call) {
    const { github, token, body } = call;
    const pull = pullFor(call, "write");
    editIssue(github, pull, body, token.login);
    setState(github, pull, body.state ?? pull.state, token.login);
    pull.base = body.base ?? pull.base;
    return ok(pullView(github, pull));
  },
};
