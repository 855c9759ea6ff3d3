import {
  addComment,
  deleteComment,
  editComment,
  editIssue,
  isPull,
  openIssue,
  setState,
  type Issue,
  type Writing,
} from "../issues.ts";
import { refuseDeparted } from "../redirects.ts";
import { invalid, notFound } from "../reply.ts";
import { demand, type Level } from "../tokens.ts";
import { commentView, issueView, userView } from "../views.ts";
import { created, ok, paged, repositoryFor, type Call, type Routes } from "./call.ts";

export function threadFor(
  call: Call,
  level: Level,
  which = (issue: Issue) => issue.number === Number(call.params.issue_number),
) {
  const repository = repositoryFor(call, "read", "metadata");
  refuseDeparted(call.github, repository, Number(call.params.issue_number));
  const issue = repository.threads.find(which) ?? notFound();
  // A person who can read an issue can also comment on it and react.
  const needed = call.token.kind === "personal" && !call.url.pathname.match(/comments\/\d+$/) ? "read" : level;
  demand(call.token, repository, needed, isPull(issue) ? "pull_requests" : "issues");
  return issue;
}

function commentFor(call: Call, level: Level) {
  const wanted = ({ id }: Writing) => id === Number(call.params.comment_id);
  const issue = threadFor(call, level, ({ comments }) => comments.some(wanted));
  return { issue, comment: issue.comments.find(wanted)! };
}

export function react({ github, token, body: { content } }: Call, { reactions }: Writing) {
  const existing = reactions.find((each) => each.by === token.login && each.content === content);
  const reaction = existing ?? { id: github.nextId(), by: token.login, content };
  if (!existing) reactions.push(reaction);
  return (existing ? ok : created)({ id: reaction.id, user: userView(token.login), content });
}

export const issueRoutes: Routes = {
  "POST /repos/{owner}/{repo}/issues"(call) {
    const { github, token, body } = call;
    // A person who can read a repository can also open an issue there.
    const repository = repositoryFor(call, token.kind === "personal" ? "read" : "write", "issues");
    if (!body.title) invalid("Issue", { field: "title", code: "missing_field" });
    return created(issueView(github, openIssue(github, repository, { body: "", ...body, author: token.login })));
  },

  "PATCH /repos/{owner}/{repo}/issues/{issue_number}"(call) {
    const { github, token, body } = call;
    const issue = threadFor(call, "write");
    editIssue(github, issue, body, token.login);
    if (body.state) setState(github, issue, body.state, token.login);
    return ok(issueView(github, issue));
  },

  "GET /repos/{owner}/{repo}/issues/comments/{comment_id}"(call) {
    const { issue, comment } = commentFor(call, "read");
    return ok(commentView(call.github, issue, comment));
  },

  "PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}"(call) {
    const { issue, comment } = commentFor(call, "write");
    editComment(call.github, issue, comment, call.body.body, call.token.login);
    return ok(commentView(call.github, issue, comment));
  },

  "DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}"(call) {
    const { issue, comment } = commentFor(call, "write");
    deleteComment(call.github, issue, comment, call.token.login);
    return { status: 204 };
  },

  "POST /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions": (call) =>
    react(call, commentFor(call, "write").comment),

  "POST /repos/{owner}/{repo}/issues/{issue_number}/reactions": (call) => react(call, threadFor(call, "write")),

  "GET /repos/{owner}/{repo}/issues/{issue_number}"(call) {
    const issue = threadFor(call, "read");
    return {
      ...ok(issueView(call.github, issue)),
      headers: { "last-modified": new Date(issue.updatedAt).toUTCString() },
    };
  },

  "GET /repos/{owner}/{repo}/issues/{issue_number}/comments"(call) {
    const issue = threadFor(call, "read");
    const since = Date.parse(call.params.since ?? "1970");
    const comments = issue.comments.filter((comment) => Date.parse(comment.updatedAt) >= since);
    return paged(
      call,
      comments.map((comment) => commentView(call.github, issue, comment)),
    );
  },

  "POST /repos/{owner}/{repo}/issues/{issue_number}/comments"(call) {
    const issue = threadFor(call, "write");
    return created(commentView(call.github, issue, addComment(call.github, issue, call.body.body, call.token.login)));
  },
};
