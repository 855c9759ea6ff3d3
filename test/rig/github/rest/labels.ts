import { isPull, type Issue } from "../issues.ts";
import { addLabel, removeLabel } from "../links.ts";
import { invalid } from "../reply.ts";
import { labelView } from "../views.ts";
import { created, ok, paged, repositoryFor, type Call, type Routes } from "./call.ts";
import { threadFor } from "./issues.ts";

/** Unlike commenting, labelling is closed to people who can only read. */
function labelled(call: Call) {
  const issue = threadFor(call, "write");
  repositoryFor(call, "write", isPull(issue) ? "pull_requests" : "issues");
  return issue;
}

const labelsOf = ({ github }: Call, issue: Issue) =>
  issue.labels.map((name) => labelView(github.repository(issue.repository), name));

export const labelRoutes: Routes = {
  "POST /repos/{owner}/{repo}/labels"(call) {
    const repository = repositoryFor(call, "write", "issues", "pull_requests");
    const { name } = call.body;
    if (repository.findLabel(name)) invalid("Label", { field: "name", code: "already_exists" });
    Object.assign(repository.label(name), call.body);
    return created(labelView(repository, name));
  },

  "GET /repos/{owner}/{repo}/issues/{issue_number}/labels": (call) =>
    paged(call, labelsOf(call, threadFor(call, "read"))),

  "POST /repos/{owner}/{repo}/issues/{issue_number}/labels"(call) {
    const issue = labelled(call);
    for (const label of call.body.labels ?? []) addLabel(call.github, issue, label.name ?? label, call.token.login);
    return ok(labelsOf(call, issue));
  },

  "DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}"(call) {
    const issue = labelled(call);
    removeLabel(call.github, issue, call.params.name, call.token.login);
    return ok(labelsOf(call, issue));
  },
};
