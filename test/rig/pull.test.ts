import { describe, it } from "vitest";
import { jobPermissions } from "./runner/workflow.ts";
import { startWithPull } from "./stand-in/pull.ts";
import { ACTIONS_BOT, APP_BOT } from "./world.ts";

describe.concurrent("a pull request on the fake GitHub", () => {
  it("follows review threads through a push, a reply and a resolve", async (t) => {
    const { world, pull, read, graphql, rest, sent } = await startWithPull(t, { app: true });
    const comments = [2, 3].map((line) => ({ path: "a.txt", line, body: `Line ${line}` }));
    await pull.review({ state: "changes_requested", comments });
    await world.commit("fix", { "a.txt": "zero\none\n2\nthree\n" });
    const { reviewThreads } = await read("reviewThreads(first: 9) { nodes { id isOutdated line originalLine } }");
    t.expect(reviewThreads.nodes).toMatchObject([
      { isOutdated: true, line: null, originalLine: 2 },
      { isOutdated: false, line: 4, originalLine: 3 },
    ]);

    const answer = `mutation ($id: ID!) {
      addPullRequestReviewThreadReply(input: { pullRequestReviewThreadId: $id, body: "Done" }) {
        comment { viewerDidAuthor pullRequestReview { state body } }
      }
      resolveReviewThread(input: { threadId: $id }) { thread { isResolved } }
    }`;
    const { data } = await graphql(answer, { id: reviewThreads.nodes[0].id });
    t.expect(data.addPullRequestReviewThreadReply.comment).toEqual({
      viewerDidAuthor: true,
      pullRequestReview: { state: "COMMENTED", body: "" },
    });
    t.expect(pull.threads[0]).toMatchObject({ resolved: true, comments: [{ author: "alice" }, { author: APP_BOT }] });
    const [comment] = pull.threads[1].comments;
    await rest(`POST /repos/acme/app/pulls/comments/${comment.id}/reactions`, { body: { content: "eyes" } });
    t.expect(comment.reactions).toMatchObject([{ content: "eyes" }]);
    t.expect(sent(/^pull_request/)).toEqual([
      "pull_request.opened",
      "pull_request_review.submitted",
      "pull_request_review_comment.created",
      "pull_request_review_comment.created",
      "pull_request.synchronize",
      "pull_request_review.submitted",
      "pull_request_review_comment.created",
    ]);
  });

  it("takes reviewers, but not its author or a stranger", async (t) => {
    const { pull, rest, installation } = await startWithPull(t);
    const ask = async (body, token?) =>
      (await rest("POST /repos/acme/app/pulls/2/requested_reviewers", { body, token })).status;
    t.expect(await ask({ team_reviewers: ["maintainers"] }, installation({ pull_requests: "write" }))).toBe(422);
    t.expect(await ask({ reviewers: [APP_BOT] })).toBe(422);
    t.expect(await ask({ reviewers: ["alice", "outsider"] })).toBe(422);
    t.expect(await ask({ reviewers: ["bob"], team_reviewers: ["maintainers"] })).toBe(201);
    t.expect([pull.requestedReviewers, pull.requestedTeams]).toEqual([["bob"], ["maintainers"]]);
  });

  it.for([
    ["merge", 4],
    ["squash", 3],
    ["rebase", 3],
  ])("closes its issue on a %s", async ([method, commits], t) => {
    const { world, pull, issue, read, rest, repository, github } = await startWithPull(t, { app: true });
    await world.commit("main", { "b.txt": "b" });
    const sha = await pull.merge({ method, deleteBranch: true });

    t.expect(await world.repository.revisions("main")).toHaveLength(commits);
    t.expect(await world.repository.paths("main")).toEqual(t.expect.arrayContaining(["a.txt", "b.txt"]));
    t.expect([issue.state, issue.column]).toEqual(["closed", "Done"]);
    t.expect(await read("state merged headRef { name }")).toEqual({ state: "MERGED", merged: true, headRef: null });
    t.expect(await repository("pullRequests(states: CLOSED) { totalCount }")).toEqual({
      pullRequests: { totalCount: 0 },
    });
    t.expect((await rest(`GET /repos/acme/app/commits/${sha}/pulls`)).data).toMatchObject([{ number: 2 }]);
    const closed = github.webhooks.deliveries.findLast(({ event }) => event === "pull_request");
    t.expect(closed.payload).toMatchObject({ action: "closed", pull_request: { merged: true, merge_commit_sha: sha } });
  });

  it("conflicts when git says so, after being unknown", async (t) => {
    const { world, pull, read, sent } = await startWithPull(t, { app: true });
    const mergeable = async () => (await read("mergeable")).mergeable;
    await pull.enqueue();
    t.expect(await read("mergeable isInMergeQueue")).toEqual({ mergeable: "MERGEABLE", isInMergeQueue: true });
    await pull.dequeue();
    await world.commit("main", { "a.txt": "other\n" });
    pull.unknownFor(1);
    t.expect([await mergeable(), await mergeable()]).toEqual(["UNKNOWN", "CONFLICTING"]);
    await t.expect(pull.merge()).rejects.toThrow("not mergeable");
    await pull.close();
    await pull.reopen();
    t.expect(sent(/^pull_request/).slice(1)).toEqual(
      ["enqueued", "dequeued", "closed", "reopened"].map((action) => `pull_request.${action}`),
    );
  });

  it("sends webhooks that fit GitHub's description when it is labelled or leaves draft", async (t) => {
    const { pull, read, graphql, rest, sent } = await startWithPull(t, { app: true });
    const { id } = await read("id");
    for (const name of ["convertPullRequestToDraft", "markPullRequestReadyForReview"])
      await graphql(`mutation { ${name}(input: { pullRequestId: "${id}" }) { clientMutationId } }`);
    await rest("POST /repos/acme/app/issues/2/labels", { body: { labels: ["bug"] } });
    await pull.unlabel("bug");
    t.expect(sent(/^pull_request/)).toHaveLength(5);
  });

  it("shows the latest checks and statuses, what is required, and a job's log", async (t) => {
    const { world, pull, read, rest, sent, github } = await startWithPull(t, { app: true });
    const rollup = async () => {
      const { commits } =
        await read(`commits(last: 1) { nodes { commit { statusCheckRollup { state contexts(first: 9) { nodes {
        ... on CheckRun { databaseId name conclusion isRequired(pullRequestNumber: 2) checkSuite { app { slug } } }
        ... on StatusContext { context state isRequired(pullRequestNumber: 2) }
      } } } } } }`);
      return commits.nodes[0].commit.statusCheckRollup;
    };
    t.expect(await rollup()).toBeNull();
    world.rules("main", [
      { type: "required_status_checks", parameters: { required_status_checks: [{ context: "ci/build" }] } },
    ]);
    await world.check("fix", { name: "test", status: "in_progress", required: true });
    await world.check("fix", { name: "lint" });
    t.expect((await rollup()).state).toBe("PENDING");
    const { id } = await world.check(pull.headSha, { name: "test", conclusion: "failure", log: "1 failed" });
    await world.status("fix", { context: "ci/build" });

    t.expect((await rollup()).contexts.nodes).toMatchObject([
      { databaseId: id, conclusion: "FAILURE", isRequired: true, checkSuite: { app: { slug: "github-actions" } } },
      { name: "lint", conclusion: "SUCCESS", isRequired: false },
      { context: "ci/build", state: "SUCCESS", isRequired: true },
    ]);
    t.expect((await rest("GET /repos/acme/app/rules/branches/main")).data).toMatchObject([
      { type: "required_status_checks" },
    ]);
    t.expect((await rest(`GET /repos/acme/app/actions/jobs/${id}/logs`)).text).toMatch(/^\S+\.\d{7}Z 1 failed\n$/);
    t.expect(sent(/^check|^status/)).toEqual([
      "check_run.completed",
      "check_run.completed",
      "check_suite.completed",
      "status",
    ]);
    t.expect(github.webhooks.deliveries.at(-2).payload.check_suite).toMatchObject({
      conclusion: "failure",
      head_branch: "fix",
      pull_requests: [{ number: 2 }],
    });
  });

  it("shows CI results to a job only if its workflow asks to read them", async (t) => {
    const { world, github, graphql } = await startWithPull(t);
    await world.check("fix");
    await world.status("fix");
    const query = `{ repository(owner: "acme", name: "app") { ref(qualifiedName: "refs/heads/fix") {
      associatedPullRequests(first: 1) { nodes { statusCheckRollup { contexts { totalCount } } } } } } }`;
    const ask = (more) => {
      const permissions = jobPermissions(
        { definition: {} },
        { permissions: { contents: "read", "pull-requests": "read", ...more } },
      );
      return graphql(query, {}, github.tokens.job({ login: ACTIONS_BOT, permissions }).value);
    };
    t.expect((await ask({ checks: "read" })).errors).toMatchObject([{ type: "FORBIDDEN" }]);
    t.expect(JSON.stringify(await ask({ checks: "read", statuses: "read" }))).toContain('"totalCount":2');
  });
});
