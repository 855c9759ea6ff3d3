import nock from "nock";
import { afterAll, afterEach, describe, expect, it } from "vitest";
import { once } from "../../src/github/api.ts";
import { createClient, createOnce } from "../../src/github/client.ts";

const HOST = "https://github.example.test";
const repo = { owner: "acme", repo: "app" };
const ISSUE = "/repos/acme/app/issues/1";
const COMMENTS = `${ISSUE}/comments`;

nock.disableNetConnect();
afterEach(() => nock.cleanAll());
afterAll(() => nock.restore());

function connect() {
  const waits: string[] = [];
  let serial = 1;
  const api = createClient({
    apiUrl: HOST,
    token: async ({ renew }) => `dummy-${renew ? ++serial : serial}`,
    onWait: (message) => waits.push(message),
  });
  // The Action's Octokit brings a fetch of its own, which nock does not see.
  const request = { fetch: globalThis.fetch };
  const read = async () => (await api.rest.issues.get({ ...repo, issue_number: 1, request })).data;
  const post = async () => {
    const comment = { ...repo, issue_number: 1, body: "Hello", request: { ...request, ...once().request } };
    return (await api.rest.issues.createComment(comment)).data.id;
  };
  const query = () => api.graphql("{ viewer { login } }", { request });
  return { github: nock(HOST), waits, read, post, query };
}

describe("a call to GitHub", () => {
  it("is repeated after a 5xx and a lost connection", async () => {
    const { github, read } = connect();
    github.get(ISSUE).reply(502).get(ISSUE).replyWithError("socket hang up").get(ISSUE).reply(200, { number: 1 });
    expect(await read()).toEqual({ number: 1 });
  });

  it("is repeated when its answer breaks off", async () => {
    const { github, read } = connect();
    github.get(ISSUE).reply(200, '{"numb', { "content-type": "application/json; charset=utf-8" });
    github.get(ISSUE).reply(200, { number: 1 });
    expect(await read()).toEqual({ number: 1 });
  });

  it("waits out both kinds of rate limit, and says so", async () => {
    const { github, read, waits } = connect();
    const spent = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1" };
    github.get(ISSUE).reply(403, { message: "API rate limit exceeded" }, spent);
    github.get(ISSUE).reply(429, { message: "Slow down" }, { "retry-after": "1" });
    github.get(ISSUE).reply(200, { number: 1 });
    expect(await read()).toEqual({ number: 1 });
    expect(waits).toEqual([0, 1].map((seconds) => `GitHub's rate limit is reached. Waiting ${seconds} s.`));
  });

  it("waits out a GraphQL rate limit, which comes with status 200", async () => {
    const { github, query } = connect();
    github.post("/graphql").reply(200, { errors: [{ type: "RATE_LIMITED", message: "" }] }, { "retry-after": "1" });
    github.post("/graphql").reply(200, { data: { viewer: { login: "castle" } } });
    expect(await query()).toEqual({ viewer: { login: "castle" } });
  });

  it("gives up on a rate limit that never lifts", async () => {
    const { github, read, waits } = connect();
    github.get(ISSUE).times(7).reply(429, { message: "Slow down" }, { "retry-after": "1" });
    await expect(read()).rejects.toMatchObject({ status: 429 });
    expect(waits).toHaveLength(6);
  });

  it("is not repeated for a missing permission", async () => {
    const { github, read } = connect();
    github.get(ISSUE).reply(403, { message: "Resource not accessible by integration" }).get(ISSUE).reply(200, {});
    await expect(read()).rejects.toMatchObject({ status: 403 });
  });

  it("gets a new token when the old one is turned down, but only once", async () => {
    const { github, read } = connect();
    github.get(ISSUE).matchHeader("authorization", "token dummy-1").reply(401);
    github.get(ISSUE).matchHeader("authorization", "token dummy-2").reply(200, { number: 1 });
    expect(await read()).toEqual({ number: 1 });

    github.get(ISSUE).twice().reply(401).get(ISSUE).reply(200, {});
    await expect(read()).rejects.toMatchObject({ status: 401 });
  });
});

describe("a create", () => {
  it("is never repeated by the client after a 5xx", async () => {
    const { github, post } = connect();
    github.post(COMMENTS).reply(502).post(COMMENTS).reply(201, { id: 2 });
    await expect(post()).rejects.toMatchObject({ status: 502 });
  });

  it("is sent again after a rate limit, which had no effect", async () => {
    const { github, post } = connect();
    github.post(COMMENTS).reply(403, { message: "secondary rate limit" }, { "retry-after": "1" });
    github.post(COMMENTS).reply(201, { id: 1 });
    expect(await post()).toBe(1);
  });

  it("is repeated only if a look finds that it had no effect", async () => {
    const { github, post } = connect();
    github.post(COMMENTS).reply(502).post(COMMENTS).reply(201, { id: 2 });
    expect(await createOnce(post, async () => undefined)).toBe(2);

    github.post(COMMENTS).reply(502).post(COMMENTS).reply(201, { id: 4 });
    expect(await createOnce(post, async () => 3)).toBe(3);
  });

  it("is not repeated while the look fails too", async () => {
    const { github, post, read } = connect();
    github.post(COMMENTS).reply(502).post(COMMENTS).reply(201, { id: 2 });
    github.get(ISSUE).reply(404);
    await expect(createOnce<unknown>(post, read)).rejects.toMatchObject({ status: 404 });
  });
});
