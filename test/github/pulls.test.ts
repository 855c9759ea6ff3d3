import { getOctokit } from "@actions/github";
import { describe, expect, it } from "vitest";
import { parseConfig } from "../../src/config/parse.ts";
import { readChecks } from "../../src/github/checks.ts";
import { mergeabilityOf, readPull } from "../../src/github/snapshot/pull.ts";
import { described } from "../../src/github/writes/pulls.ts";
import { trustedText } from "../../src/github/observe/trusted-text.ts";
import { TEMPLATE_MARKER } from "../../src/pipeline/tracker.ts";
import { startWithPull } from "../rig/stand-in/pull.ts";

describe("a pull request's description", () => {
  const withTemplate = (own) => `${own}\n\n${TEMPLATE_MARKER}\n\n- [ ] Tried by hand`;

  it("gets the template once, and keeps what people tick and add", () => {
    const ready = described(described(undefined, "Draft", 1, false), withTemplate("First"), 1, false);
    expect(described(ready, withTemplate("First"), 1, false)).toBe(ready);
    const edited = `Above\r\n${ready.replace("[ ]", "[x]")}\r\nBelow`;
    expect(described(edited, withTemplate("Second"), 1, true)).toBe(edited.replace("First", "Second"));
    expect(edited).toMatch(/First[^]*\[x\] Tried by hand/);
  });

  it("is left alone if a person opened the pull request", () => {
    expect(described("Mine", withTemplate("First"), 1, false)).toBe("Mine");
  });
});

it("does not believe `mergeable` until the pull request has caught up with its branch", () => {
  const pull = (headRefOid): any => ({ mergeable: "CONFLICTING", headRefOid, headRef: { target: { oid: "new" } } });
  expect([mergeabilityOf(pull("old")), mergeabilityOf(pull("new"))]).toEqual(["UNKNOWN", "CONFLICTING"]);
});

it("reads past a hundred checks, comments and reviews", async (t) => {
  const { world, github, pull, installation } = await startWithPull(t);
  const [comment, review, check] = [
    await pull.comment("0"),
    await pull.review({ body: "0", comments: [{ path: "a.txt", line: 1, body: "0" }] }),
    await world.check("fix", { name: "0" }),
  ];
  const names = Array.from({ length: 102 }, (_, index) => String(index));
  for (const name of names.slice(1)) {
    pull.data.comments.push({ ...comment, id: github.nextId(), body: name });
    const { comments: inThread } = pull.threads[0];
    inThread.push({ ...inThread[0], id: github.nextId(), body: name });
    pull.reviews.push({ ...review, id: github.nextId(), body: name });
    world.repository.checks.push({ ...check, id: check.id + Number(name), name });
  }
  const [api, repo] = [
    getOctokit(installation(), { baseUrl: github.url, request: { fetch } }),
    { owner: "acme", repo: "app" },
  ];
  const { comments, reviews, reviewThreads } = await readPull(api, { ...repo, number: 2 });
  const checks = await readChecks(api, repo, {
    number: 2,
    head: pull.headSha,
    base: pull.data.baseSha,
    target: "main",
  });

  for (const { nodes } of [comments, reviews, reviewThreads.nodes[0].comments])
    expect(nodes.map(({ body }) => body)).toEqual(names);
  expect(checks.map(({ name }) => name)).toEqual(names);
});

it("excuses a failed check only by the same job's failure on the base", async (t) => {
  const { world, github, pull, installation } = await startWithPull(t);
  const fail = (ref, options) => world.check(ref, { conclusion: "failure", ...options });
  const event = "pull_request";
  await fail("main", { name: "workflow", workflow: "Docs" });
  await fail("main", { name: "app", app: "other-ci" });
  await fail("main", { name: "nightly", event: "schedule" });
  await world.status("main", { context: "status", state: "failure" });
  await fail("main", { name: "old" });
  await fail("main", { name: "private", app: "private-ci" });
  for (const name of ["workflow", "nightly", "status", "old", "twice"]) await fail("fix", { name, event });
  await fail("fix", { name: "app", app: "some-ci" });
  await fail("fix", { name: "private", app: "private-ci" });
  await world.check("fix", { name: "twice" });

  const api = getOctokit(installation(), { baseUrl: github.url, request: { fetch } });
  const place = { number: 2, head: pull.headSha, base: pull.data.baseSha, target: "main" };
  const checks = await readChecks(api, { owner: "acme", repo: "app" }, place);
  const names = (keep) => checks.filter(keep).map(({ name }) => name);
  expect(names(({ failsOnBase }) => failsOnBase)).toEqual(["old", "private"]);
  expect(names(({ state, failsOnBase }) => state === "failed" && !failsOnBase)).toEqual([
    "workflow",
    "nightly",
    "status",
    "twice (ci.yml, pull_request)",
    "app",
  ]);
});

it("does not excuse a run for a push by what broke on the target after the branch began", async (t) => {
  const { world, github, pull, installation } = await startWithPull(t);
  const base = pull.data.baseSha;
  await world.check("main", { name: "test", event: "push" });
  await world.commit("main", { "later.txt": "Breaks the tests\n" });
  for (const ref of ["main", "fix"]) await world.check(ref, { name: "test", event: "push", conclusion: "failure" });

  const api = getOctokit(installation(), { baseUrl: github.url, request: { fetch } });
  const place = { number: 2, head: pull.headSha, base, target: "main" };
  const checks = await readChecks(api, { owner: "acme", repo: "app" }, place);
  expect(checks).toMatchObject([{ state: "failed", failsOnBase: false }]);
});

describe("what is written on a pull request", () => {
  const by = (login, body) => ({ id: login + body, fullDatabaseId: "1", body, createdAt: "2030", author: { login } });
  const none = { nodes: [] };
  const issue = { ...by("ada", ""), title: "", blockedBy: none, timelineItems: none, issueDependenciesSummary: {} };
  const read = (pull) =>
    trustedText(
      { issue, comments: [], outsiders: 0 } as any,
      [{ comments: none, reviews: none, reviewThreads: none, ...pull }],
      { trusts: async (login) => login === "ada", config: parseConfig(""), home: "https://github.com/acme/app" },
    );

  it.each([
    ["/castle fix", 0],
    ["/castle fix this, please", 0],
    ["/castle fix the null case", 1],
    ["> May be null.\n\n/castle fix", 1],
  ])("%j under an outsider's comment makes %i tasks", async (body, count) => {
    const thread = { id: "A", isResolved: true, comments: { nodes: [by("eve", "May be null."), by("ada", body)] } };
    expect((await read({ reviewThreads: { nodes: [thread] } })).threads).toHaveLength(count);
  });

  it.each([
    ["use a Map", "fix"],
    ["stop using lodash", "stop"],
  ])("`/castle %s` in a review that requests changes is a %s, and its words are kept", async (text, kind) => {
    const review = { ...by("ada", `/castle ${text}`), state: "CHANGES_REQUESTED", submittedAt: "2030" };
    const { notes, requests } = await read({ reviews: { nodes: [review] } });
    expect([notes, requests]).toMatchObject([[{ text }], [{ command: { kind } }]]);
  });
});
