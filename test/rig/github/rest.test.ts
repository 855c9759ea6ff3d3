import { SignJWT } from "jose";
import { describe, it } from "vitest";
import { startStandIn } from "../stand-in/start.ts";
import { APP_BOT } from "../world.ts";
import { keyPair } from "./keys.ts";

const REPO = "/repos/acme/app";
const COMMENTS = `${REPO}/issues/1/comments`;

const appJwt = (signer: "app" | "stranger" = "app", lifetime = "9m") =>
  new SignJWT({ iss: "4242" })
    .setProtectedHeader({ alg: "RS256" })
    .setIssuedAt()
    .setExpirationTime(lifetime)
    .sign(keyPair(signer).privateKey);

describe.concurrent("the fake GitHub's REST API", () => {
  it("keeps comments, edits and reactions", async (t) => {
    const { rest, issue } = await startStandIn(t);
    const { data } = await rest(`POST ${COMMENTS}`, { body: { body: "<!-- castle:status -->One" } });
    await rest(`PATCH ${REPO}/issues/comments/${data.id}`, { body: { body: "<!-- castle:status -->Two" } });
    const react = () => rest(`POST ${REPO}/issues/comments/${data.id}/reactions`, { body: { content: "eyes" } });

    t.expect([(await react()).status, (await react()).status]).toEqual([201, 200]);
    t.expect(issue.status).toBe("<!-- castle:status -->Two");
    t.expect(issue.comments).toMatchObject([{ author: APP_BOT, reactions: [{ content: "eyes" }] }]);
    t.expect((await rest(`GET ${REPO}/issues/1`)).data).toMatchObject({ comments: 1, user: { login: "alice" } });
    t.expect((await rest(`POST ${COMMENTS}`, { body: { body: "x".repeat(65_537) } })).status).toBe(422);
  });

  it("refuses a bad body, and fails the test at cleanup", async (t) => {
    const { rest, world } = await startStandIn(t);
    t.expect((await rest(`POST ${COMMENTS}`, { body: { body: 7 } })).status).toBe(422);
    await t.expect(world.close()).rejects.toThrow("body/body must be string");
  });

  it("reports a misspelt parameter and a route that it lacks", async (t) => {
    const { rest, violations } = await startStandIn(t);
    await rest(`GET ${COMMENTS}?perpage=5`);
    await rest(`GET ${REPO}/isues/1`);
    t.expect(violations().join()).toMatch(/no parameter named perpage.*isues\/1: the fake GitHub has no such route/);
  });

  it("enforces a token's permissions, repositories and lifetime", async (t) => {
    const { rest, installation, github } = await startStandIn(t);
    const post = async (token?: string) => (await rest(`POST ${COMMENTS}`, { token, body: { body: "Hi" } })).status;

    t.expect(await post(installation({ issues: "read", contents: "write" }))).toBe(403);
    t.expect(await post(installation({ issues: "write" }, ["acme/other"]))).toBe(404);
    t.expect(await post(github.tokens.personal("outsider").value)).toBe(404);
    t.expect(await post("made-up")).toBe(401);
    t.expect(await post()).toBe(201);
    github.tokens.expire();
    t.expect(await post()).toBe(401);
  });

  it("pages by Link and answers 304 until something changes", async (t) => {
    const { rest } = await startStandIn(t);
    for (const body of ["a", "b", "c"]) await rest(`POST ${COMMENTS}`, { body: { body } });
    const first = await rest(`GET ${COMMENTS}?per_page=2`);
    const next = `GET ${/<([^>]+)>; rel="next"/.exec(first.headers.get("link"))[1]}`;
    const second = await rest(next);
    t.expect([...first.data, ...second.data].map(({ body }) => body)).toEqual(["a", "b", "c"]);

    const poll = async () => (await rest(next, { headers: { "if-none-match": second.headers.get("etag") } })).status;
    t.expect(await poll()).toBe(304);
    await rest(`POST ${COMMENTS}`, { body: { body: "d" } });
    t.expect(await poll()).toBe(200);
  });

  it("tells a person's real permission", async (t) => {
    const { rest } = await startStandIn(t);
    const ask = async (login) => (await rest(`GET ${REPO}/collaborators/${login}/permission`)).data.permission;
    const logins = ["bob", "reader", "outsider", "other-app%5Bbot%5D", "nobody"];
    t.expect(await Promise.all(logins.map(ask))).toEqual(["write", "read", "none", "none", undefined]);
  });

  it("reads files, refs and cards", async (t) => {
    const { rest, world, issue } = await startStandIn(t, { defaultBranch: "trunk", files: { "a/b.txt": "old" } });
    const sha = await world.commit("topic/x", { "a/b.txt": "new" });

    t.expect((await rest(`GET ${REPO}`)).data.default_branch).toBe("trunk");
    t.expect(atob((await rest(`GET ${REPO}/contents/a%2Fb.txt?ref=topic/x`)).data.content)).toBe("new");
    t.expect(
      (await rest(`GET ${REPO}/contents/a/b.txt`, { headers: { accept: "application/vnd.github.raw+json" } })).text,
    ).toBe("old");
    t.expect((await rest(`GET ${REPO}/contents/a`)).data).toMatchObject([{ path: "a/b.txt" }]);
    t.expect((await rest(`GET ${REPO}/contents/missing`)).status).toBe(404);
    t.expect((await rest(`GET ${REPO}/git/ref/heads%2Ftopic%2Fx`)).data.object.sha).toBe(sha);
    t.expect((await rest(`GET ${REPO}/git/matching-refs/heads/to`)).data).toHaveLength(1);
    t.expect((await rest(`GET /users/castle%5Bbot%5D`)).data.type).toBe("Bot");
    const card = await rest(`GET /orgs/acme/projectsV2/3/items/${issue.card.id}?fields=${world.board.id}`);
    t.expect(card.data.fields[0].value.name.raw).toBe("Backlog");
  });

  it("opens one pull request for a branch that has commits", async (t) => {
    const { rest, world, github } = await startStandIn(t);
    const open = (head, token?) => rest(`POST ${REPO}/pulls`, { token, body: { title: "Fix", head, base: "main" } });
    await world.commit("fix", { "a.txt": "a" });
    github.settings.actionsMayCreatePulls = false;
    const job = github.tokens.job({ login: "github-actions[bot]", permissions: { pull_requests: "write" } });

    t.expect((await open("fix", job.value)).data.message).toMatch("not permitted to create");
    t.expect((await open("main")).text).toMatch("No commits between");
    t.expect((await open("fix")).data.number).toBe(2);
    t.expect((await open("acme:fix")).text).toMatch("already exists");
    const sha = await world.commit("fix", { "a.txt": "b" });
    await rest(`PATCH ${REPO}/pulls/2`, { body: { body: "Closes #1" } });
    t.expect((await rest(`GET ${REPO}/pulls?head=acme:fix`)).data).toMatchObject([
      { body: "Closes #1", head: { sha } },
    ]);
    t.expect((await rest(`GET ${REPO}/issues/2`)).data.pull_request).toBeDefined();
  });

  it("gives narrowed installation tokens to the App's own JWT only", async (t) => {
    const { rest, github } = await startStandIn(t);
    await github.addRepository("acme/other", {});
    const jwt = await appJwt();
    const mint = (token, body = {}) => rest("POST /app/installations/77/access_tokens", { token, body });

    t.expect((await rest("GET /app", { token: jwt })).data.slug).toBe("castle");
    t.expect((await rest("GET /app/installations", { token: jwt })).data).toMatchObject([{ id: 77 }]);
    t.expect((await mint(await appJwt("stranger"))).status).toBe(401);
    t.expect((await mint(await appJwt("app", "1h"))).status).toBe(401);
    t.expect((await mint(jwt, { permissions: { workflows: "write" } })).status).toBe(422);

    const { token } = (await mint(jwt, { repositories: ["app"], permissions: { issues: "read" } })).data;
    t.expect((await rest("GET /installation/repositories", { token })).data.repositories).toMatchObject([
      { name: "app" },
    ]);
    t.expect((await rest("GET /repos/acme/other", { token })).status).toBe(404);
    t.expect((await rest(`GET ${REPO}/pulls`, { token })).status).toBe(403);
    await rest("DELETE /installation/token", { token });
    t.expect((await rest(`GET ${REPO}`, { token })).status).toBe(401);
  });

  it("logs deliveries that the App missed, and redelivers them by their exact id", async (t) => {
    const { rest, world, issue, github } = await startStandIn(t, { app: true });
    const token = await appJwt();
    await world.settle();
    await world.app.stop();
    await issue.move("Research");
    await world.settle();
    const failed = await rest("GET /app/hook/deliveries?status=failure", { token });
    t.expect(failed.data).toMatchObject([{ event: "projects_v2_item", action: "edited", status_code: 0 }]);

    await world.app.start();
    const redeliver = async (id) => (await rest(`POST /app/hook/deliveries/${id}/attempts`, { token })).status;
    t.expect(await redeliver(failed.data[0].id)).toBe(404);
    t.expect(await redeliver(/"id":(\d+)/.exec(failed.text)[1])).toBe(202);
    await world.settle();
    t.expect(github.webhooks.deliveries.find(({ redelivery }) => redelivery)).toMatchObject({
      guid: failed.data[0].guid,
      status: 200,
    });
    t.expect(world.runs).toHaveLength(1);
  });
});
