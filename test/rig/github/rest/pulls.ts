import { editIssue, openPull, setState } from "../issues.ts";
import { mergeability, mergePull, pullsWith, reopenPull } from "../merges.ts";
import { invalid, notFound, refuse } from "../reply.ts";
import { faultOfReview, requestReviewers, submitReview, type ReviewOptions } from "../reviews.ts";
import type { Level } from "../tokens.ts";
import { pullView, reviewCommentView, reviewView } from "../views.ts";
import { created, ok, paged, repositoryFor, type Call, type Routes } from "./call.ts";
import { react } from "./issues.ts";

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
      .filter((pull) => !head?.includes(":") || head === `${pull.fork?.owner ?? owner}:${pull.head}`);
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

  async "GET /repos/{owner}/{repo}/pulls/{pull_number}"(call) {
    const pull = pullFor(call, "read");
    const state = await mergeability(call.github, pull);
    const [mergeable, mergeable_state] = {
      MERGEABLE: [true, "clean"],
      CONFLICTING: [false, "dirty"],
      UNKNOWN: [null, "unknown"],
    }[state];
    return ok({ ...pullView(call.github, pull), mergeable, mergeable_state });
  },

  async "PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge"(call) {
    const { github, token, body } = call;
    const pull = pullFor(call, "write");
    if (body.sha && body.sha !== pull.headSha) refuse(409, "Head branch was modified. Review and try the merge again.");
    const how = { method: body.merge_method ?? "merge", by: token.login, deleteBranch: false };
    return ok({ sha: await mergePull(github, pull, how), merged: true, message: "Pull Request successfully merged" });
  },

  async "GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls"(call) {
    const repository = repositoryFor(call, "read", "pull_requests");
    const { commit_sha: name } = call.params;
    const { oid } = (await repository.object(`${name}^{commit}`)) ?? refuse(422, `No commit found for SHA: ${name}`);
    return paged(
      call,
      (await pullsWith(repository, oid)).map((pull) => pullView(call.github, pull)),
    );
  },

  "POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"(call) {
    const pull = pullFor(call, "write");
    if (call.body.team_reviewers?.length && call.token.kind !== "personal" && !call.token.permissions.members)
      refuse(422, "Validation Failed: Could not resolve to a node with the global id of the team.");
    requestReviewers(call.github, pull, call.body.reviewers ?? [], call.body.team_reviewers ?? []);
    return created(pullView(call.github, pull));
  },

  async "POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews"(call) {
    const { github, token, body } = call;
    const pull = pullFor(call, "write");
    const state = { APPROVE: "approved", REQUEST_CHANGES: "changes_requested", COMMENT: "commented" }[body.event];
    if (!state) throw new Error("The fake GitHub does not model pending reviews.");
    const comments = body.comments?.map(({ path, line, start_line, body }) => ({
      path,
      line,
      startLine: start_line,
      body,
    }));
    const options: ReviewOptions = { state, body: body.body, comments, commit: body.commit_id, by: token.login };
    const fault = await faultOfReview(github, pull, options);
    if (fault) refuse(422, `Unprocessable Entity: "${fault}"`);
    return ok({
      ...reviewView(github, pull, submitReview(github, pull, options)),
      body: body.body ?? "",
      state: state.toUpperCase(),
    });
  },

  "GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/comments"(call) {
    const pull = pullFor(call, "read");
    const review = pull.reviews.find(({ id }) => id === Number(call.params.review_id)) ?? notFound();
    const views = pull.reviewThreads.flatMap((thread) =>
      thread.comments
        .filter((comment) => comment.review === review)
        .map((comment) => reviewCommentView(call.github, pull, thread, comment)),
    );
    return paged(call, views);
  },

  "POST /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions"(call) {
    // A person who can read a comment can also react to it.
    const { pulls } = repositoryFor(call, call.token.kind === "personal" ? "read" : "write", "pull_requests");
    const comments = pulls.flatMap((pull) => pull.reviewThreads).flatMap((thread) => thread.comments);
    return react(call, comments.find(({ id }) => id === Number(call.params.comment_id)) ?? notFound());
  },

  async "PATCH /repos/{owner}/{repo}/pulls/{pull_number}"(call) {
    const { github, token, body } = call;
    const pull = pullFor(call, "write");
    editIssue(github, pull, body, token.login);
    if (body.state === "closed") setState(github, pull, "closed", token.login);
    if (body.state === "open") await reopenPull(github, pull, token.login);
    pull.base = body.base ?? pull.base;
    return ok(pullView(github, pull));
  },
};
