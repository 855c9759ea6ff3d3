import { getOctokit } from "@actions/github";
import nock from "nock";
import { afterAll, afterEach, describe, expect, it } from "vitest";
import { trustedAmong } from "../../src/github/people.ts";
import { readEvent } from "../../src/github/route/events.ts";
import { route } from "../../src/github/route/route.ts";

const HOST = "https://github.example";
const octokit = getOctokit("dummy-token", { baseUrl: `${HOST}/api/v3`, request: { fetch: globalThis.fetch } });
const api = () => nock(`${HOST}/api/v3/repos/acme/app`);
const repository = { full_name: "acme/app", default_branch: "main" };

nock.disableNetConnect();
afterEach(() => expect(nock.pendingMocks()).toEqual([]));
afterAll(() => nock.restore());

describe("who is trusted", () => {
  const among = (...trusted: string[]) => trustedAmong(octokit, { owner: "acme", repo: "app" }, { trusted });
  const permission = (login: string) => api().get(`/collaborators/${login}/permission`);

  it.for([
    ["admin", true],
    ["write", true],
    ["read", false],
    ["none", false],
  ])("asks once about a person whose permission is %s", async ([level, expected]) => {
    permission("ann").reply(200, { permission: level });
    const isTrusted = among();

    expect(await Promise.all([isTrusted("ann"), isTrusted("Ann")])).toEqual([expected, expected]);
  });

  it("takes the list in any case, and a bot only by its full name", async () => {
    const isTrusted = among("@Ann", "helper[bot]", "other");

    expect(await Promise.all(["ann", "Helper[bot]", "other[bot]"].map(isTrusted))).toEqual([true, true, false]);
  });

  it("takes a 404 for no, and an outage for no answer at all", async () => {
    permission("gone").reply(404);
    permission("ann").reply(502);
    permission("ann").reply(200, { permission: "write" });
    const isTrusted = among();

    expect(await isTrusted("gone")).toBe(false);
    await expect(isTrusted("ann")).rejects.toMatchObject({ status: 502 });
    expect(await isTrusted("ann")).toBe(true);
  });
});

describe("routing with the Action's Octokit", () => {
  it("tells the issue when the token may not dispatch", async () => {
    const comment = { id: 5, body: "/castle run", user: { login: "ann" }, created_at: "2024-01-01T00:00:00Z" };
    api().get("/contents/.github%2Fcastle.yml").reply(200, "trusted: [ann]", { "content-type": "text/plain" });
    api().get("/actions/workflows/castle.yml/runs").query(true).reply(200, { total_count: 0, workflow_runs: [] });
    api().post("/actions/workflows/castle.yml/dispatches").reply(403, { message: "Resource not accessible" });
    api().get("/issues/12/comments").query(true).reply(200, []);
    api()
      .post("/issues/12/comments", /Give Castle the permission `actions: write`/)
      .reply(201, {});

    const payload = { action: "created", comment, issue: { number: 12 }, repository };
    expect(await route("issue_comment", payload, octokit)).toContain("refused comment:5 for acme/app#12 with 403");
  });

  it("passes over a card that it may not see, but not one that a rate limit hides", async () => {
    const item = { node_id: "PVTI_1", content_type: "Issue" };
    const payload = { action: "created", projects_v2_item: item, sender: { login: "ann" } };
    const answer = (type: string) =>
      nock(HOST)
        .post("/api/graphql")
        .reply(200, { data: null, errors: [{ type, message: type }] });

    answer("FORBIDDEN");
    expect(await route("projects_v2_item", payload, octokit)).toContain("which Castle can see");
    answer("RATE_LIMITED");
    await expect(route("projects_v2_item", payload, octokit)).rejects.toThrow("RATE_LIMITED");
  });
});

describe("the filter", () => {
  const changing = (path: string) => ({ added: [], modified: [path], removed: [] });

  it.for([
    ["changes the config", { commits: [changing("a"), changing(".github/castle.yml")] }, true],
    ["changes other files", { commits: [changing(".github/workflows/castle.yml")] }, false],
    ["was forced", { commits: [changing("a")], forced: true }, true],
    ["lists no files", { commits: [{}] }, true],
    ["is of a tag", { commits: [], ref: "refs/tags/main" }, undefined],
  ])("decides on a push that %s", ([, push, matters]) => {
    expect(readEvent("push", { ref: "refs/heads/main", repository, ...push })?.mayChangeConfig).toBe(matters);
  });

  it.for([
    ["timed out", { conclusion: "timed_out" }, true],
    ["succeeded", { conclusion: "success" }, false],
    ["is another workflow's", { path: ".github/workflows/ci.yml" }, false],
    ["came from a pull request", { event: "pull_request" }, false],
    ["has another name", { display_title: "Castle" }, false],
  ])("decides on a run that %s", ([, changes, matters]) => {
    const run = {
      path: ".github/workflows/castle.yml",
      event: "workflow_dispatch",
      head_branch: "main",
      display_title: "Castle #1 · audit · next:4",
      conclusion: "failure",
    };
    const payload = { action: "completed", repository, workflow_run: { ...run, ...changes } };

    expect(readEvent("workflow_run", payload) !== undefined).toBe(matters);
  });

  it("reads a cleared status as a move to no column, and drops a change to another field", () => {
    const edit = (field_value: object) =>
      readEvent("projects_v2_item", {
        action: "edited",
        changes: { field_value },
        projects_v2_item: { node_id: "PVTI_1", content_type: "Issue" },
        sender: { login: "ann" },
      });

    expect(edit({ from: { name: "Audit" }, to: null })).toMatchObject({ from: "Audit", to: "No Status" });
    expect(edit({ field_name: "Priority", to: { name: "Audit" } })).toBeUndefined();
    expect(edit({ field_type: "text" })).toBeUndefined();
  });
});
