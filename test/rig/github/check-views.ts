// The meaningful part of CI results in webhooks.
import { ACTIONS_APP, detailsUrl, suiteState, type CheckRun, type CheckSuite, type Status } from "./checks.ts";
import type { Repository } from "./repository.ts";
import type { Site } from "./site.ts";
import { nodeId, repositoryView, userView } from "./views.ts";

const someone = (date?: string) => ({ name: "alice", email: "alice@example.com", date });

export const checkAppView = ({ app }: CheckSuite) => ({
  id: app === ACTIONS_APP ? 15368 : 9001,
  slug: app,
  name: app === ACTIONS_APP ? "GitHub Actions" : app,
  owner: userView("acme"),
});

export function suiteView(site: Site, repository: Repository, suite: CheckSuite) {
  const { id, name, url } = repositoryView(site, repository);
  const end = (ref: string, sha: string) => ({ ref, sha, repo: { id, name, url } });
  const pulls = repository.pulls.filter((pull) => pull.state === "open" && pull.head === suite.branch);
  return {
    id: suite.id,
    node_id: nodeId("CS", suite.id),
    head_sha: suite.sha,
    head_branch: suite.branch ?? null,
    head_commit: { id: suite.sha, author: someone(), committer: someone() },
    ...suiteState(repository, suite),
    updated_at: repository.checks.findLast((check) => check.suite === suite)?.completedAt ?? site.now(),
    app: checkAppView(suite),
    // GitHub lists a pull request as it is now, even if its head has moved past the suite's commit.
    pull_requests: pulls.map((pull) => ({
      id: pull.id,
      number: pull.number,
      head: end(pull.head, pull.headSha),
      base: end(pull.base, pull.baseSha),
    })),
  };
}

export function checkView(site: Site, repository: Repository, check: CheckRun) {
  const { head_commit: _, ...suite } = suiteView(site, repository, check.suite);
  return {
    id: check.id,
    node_id: nodeId("CR", check.id),
    name: check.name,
    head_sha: suite.head_sha,
    status: check.status,
    conclusion: check.conclusion ?? null,
    started_at: check.startedAt,
    completed_at: check.completedAt ?? null,
    details_url: detailsUrl(site, repository, check),
    html_url: detailsUrl(site, repository, check),
    output: { title: check.title ?? null, summary: check.summary ?? null },
    app: suite.app,
    check_suite: suite,
    pull_requests: suite.pull_requests,
  };
}

export const statusView = (repository: Repository, status: Status, branches: string[]) => ({
  id: status.id,
  sha: status.sha,
  name: repository.fullName,
  context: status.context,
  state: status.state,
  description: status.description ?? null,
  target_url: status.targetUrl ?? null,
  commit: { sha: status.sha, commit: { author: someone(status.createdAt), committer: someone(status.createdAt) } },
  branches: branches.map((name) => ({ name, commit: { sha: status.sha } })),
  created_at: status.createdAt,
  updated_at: status.createdAt,
});
