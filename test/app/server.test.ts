import { createHmac } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, it } from "vitest";
import { readSettings } from "../../src/app/settings.ts";
import { EMPTY_QUOTA, QUOTA_FILE, QUOTA_REF } from "../../src/pipeline/quota.ts";
import { privateKey } from "../rig/app.ts";
import { startWorld } from "../rig/world.ts";
import { inputsOf, repliesTo, startRouting } from "./setting.ts";

const later = (minutes: number) => new Date(Date.now() + minutes * 60_000);
const today = () => new Date().toISOString().slice(0, 10);

function queue(world, issues, quota = {}) {
  const entries = issues.map(({ number }) => ({ issue: number, step: 3 }));
  return world.commit(QUOTA_REF, { [QUOTA_FILE]: JSON.stringify({ ...EMPTY_QUOTA, queue: entries, ...quota }) });
}

describe.concurrent("the App's address", () => {
  function post(url: string, body, secret: string) {
    const signature = createHmac("sha256", secret).update(String(body)).digest("hex");
    const headers = {
      "content-type": "application/json",
      "x-github-event": "issues",
      "x-github-delivery": "1",
      "x-hub-signature-256": `sha256=${signature}`,
    };
    return fetch(`${url}/api/github/webhooks`, { method: "POST", headers, body, duplex: "half" });
  }

  it("takes no webhook that is signed with another secret, and logs none of it", async (t) => {
    const { github, issue, app, log, settle } = await startRouting(t);
    await issue.close();
    await settle();
    const { payload } = github.webhooks.deliveries.find(({ event }) => event === "issues");
    const before = github.requests.length;
    const response = await post(app.url, JSON.stringify({ ...payload, note: "marker-word" }), "development");

    t.expect(response.status).toBe(400);
    t.expect(github.requests).toHaveLength(before);
    t.expect(log.join("")).not.toContain("marker-word");
  });

  it("caps a body, whether or not its length is declared, and goes on serving", async (t) => {
    const { github, app } = await startRouting(t);
    const large = JSON.stringify({ action: "opened", padding: "x".repeat(3e6) });

    t.expect((await post(app.url, large, github.webhooks.secret)).status).toBe(413);
    t.expect((await post(app.url, new Blob([large]).stream(), github.webhooks.secret)).status).toBe(413);
    t.expect((await fetch(`${app.url}/healthz`)).status).toBe(200);
    t.expect((await fetch(`${app.url}/api/token`)).status).toBe(404);
  });

  it("keeps an error's words in its log and out of its answer", async (t) => {
    const { github, issue, app, log, settle } = await startRouting(t);
    const message = `Denied by db-7.internal: ${github.webhooks.secret}`;
    github.intercept(/permission$/, { status: 403, body: { message } });
    await issue.comment("/castle run marker-word");
    await settle();
    const odd = await post(
      app.url,
      JSON.stringify({ action: "closed", installation: { id: 77 } }),
      github.webhooks.secret,
    );

    const fixed = '{"error":"Castle could not route this event, and will ask for it again."}';
    t.expect(github.webhooks.deliveries.at(-1)).toMatchObject({ status: 500, response: fixed });
    t.expect(await odd.text()).toBe('{"error":"Castle could not handle this request."}');
    t.expect(log.join("")).toContain("db-7.internal");
    t.expect(log.join("")).not.toContain(github.webhooks.secret);
    t.expect(log.join("")).not.toContain("marker-word");
  });

  it("acknowledges a webhook whose dispatch is slow, and takes it up again if that then fails", async (t) => {
    const { world, github, issue, app } = await startRouting(t);
    const acknowledged = () => github.webhooks.deliveries.find(({ status }) => status === 202);
    const slow = async () => (await world.until(acknowledged), { status: 502, body: {} });
    github.intercept(/dispatches$/, slow, { times: 4 });
    await issue.move("Research");
    await world.until(() => repliesTo(issue).length);
    t.expect(repliesTo(issue)[0]).toContain("GitHub kept answering 502");

    await world.until(async () => (await app.rounds.make(), issue.runs.length));
    t.expect(issue.runs).toHaveLength(1);
  });
});

describe.concurrent("a round", () => {
  const redeliveries = (github) => github.webhooks.deliveries.filter(({ redelivery }) => redelivery);

  it("gets the webhooks that the App missed, once between two copies, and no irrelevant one", async (t) => {
    const { github, issue, start, settle, whileDown } = await startRouting(t);
    await whileDown(async () => {
      await issue.move("Research");
      for (let count = 0; count < 105; count++) await issue.edit(`Draft ${count}`);
    });
    for (const app of [await start(), await start()]) {
      await app.rounds.make(later(2));
      await settle();
    }

    t.expect(redeliveries(github)).toMatchObject([{ event: "projects_v2_item", status: 200 }]);
    t.expect(issue.runs).toHaveLength(1);
  });

  it.for([
    ["its first try", [202]],
    ["a later try", [502, 202]],
  ])("gets a webhook that the only copy acknowledged on %s, and then stopped", async ([, statuses], t) => {
    const { github, issue, app, start, settle, whileDown } = await startRouting(t);
    await whileDown(() => issue.comment("/castle run"));
    if (statuses.length > 1) await github.webhooks.redeliver(github.webhooks.deliveries.at(-1));
    await settle();
    const attempts = github.webhooks.deliveries.filter(({ event }) => event === "issue_comment");
    for (const [index, attempt] of attempts.entries()) attempt.status = statuses[index];
    app.inbox.failed.set(attempts[0].guid, Date.now());
    await app.close();
    await settle();
    t.expect(redeliveries(github), "asked for while nothing listens").toHaveLength(statuses.length);

    await (await start()).rounds.make(later(20));
    await settle();
    t.expect(issue.runs).toHaveLength(1);
  });

  it("waits longer before each new try of a delivery, and gives up after four", async (t) => {
    const { github, issue, app, settle, whileDown, requestsFor } = await startRouting(t);
    await whileDown(() => issue.comment("/castle run"));
    const counts = [];
    for (const minutes of [0, 0, 2, 2, 20, 20, 200, 400]) {
      await app.rounds.make(later(minutes));
      await settle();
      counts.push(redeliveries(github).length);
    }

    t.expect(counts).toEqual([1, 1, 2, 2, 3, 3, 4, 4]);
    t.expect(await requestsFor(() => app.rounds.make(later(400)))).toEqual(["GET /app/hook/deliveries"]);
  });

  it("wakes as many queued issues as there are free places, once between two copies", async (t) => {
    const { world, app, start } = await startRouting(t, { config: { limits: { issues: 3 } } });
    const issues = [1, 2, 3].map(() => world.openIssue());
    await queue(world, issues, { active: { 1: new Date().toISOString() } });
    await app.rounds.make();
    await (await start()).rounds.make();

    t.expect(inputsOf(world)).toMatchObject([
      { issue: "2", request: "next:3" },
      { issue: "3", request: "next:3" },
    ]);
  });

  it("wakes an issue that waits for money when the UTC day changes, despite another repository's broken quota", async (t) => {
    const { world, github, issue, app } = await startRouting(t);
    await (await github.addRepository("acme/odd", { a: "a" })).commit(QUOTA_REF, { [QUOTA_FILE]: "{" });
    const day = today();
    await queue(world, [issue], { day, usd: 100 });
    await app.rounds.make(new Date(`${day}T23:59:00Z`));
    t.expect(issue.runs).toEqual([]);

    await app.rounds.make(new Date(Date.parse(`${day}T23:59:00Z`) + 120_000));
    t.expect(inputsOf(issue)).toMatchObject([{ request: "next:3" }]);
  });

  it("is not needed to end a pause: the push that changes the config wakes the queue", async (t) => {
    const { world, issue, settle } = await startRouting(t, { config: { paused: true } });
    await queue(world, [issue]);
    await world.commit("main", { "README.md": "Hello" });
    await settle();
    t.expect(issue.runs).toEqual([]);

    await world.commit("main", { ".github/castle.yml": "paused: false" });
    await settle();
    t.expect(inputsOf(issue)).toMatchObject([{ request: "next:3" }]);
  });
});

describe.concurrent("castle serve", () => {
  it("catches up on what it missed when it starts, and finishes a dispatch before it stops", async (t) => {
    const world = await startWorld(t, { auth: "default", app: true });
    const { github, app } = world;
    github.runner.pause();
    const [moved, queued, last] = [1, 2, 3].map(() => world.openIssue());
    await world.settle();
    await app.stop();
    await moved.move("Research");
    await queue(world, [queued]);
    await app.start();
    await world.until(() => moved.runs.length && queued.runs.length);

    const slow = github.intercept(/permission$/, { delay: 300 });
    await last.comment("/castle run");
    await world.until(() => slow.hits.length);
    await app.stop("SIGTERM");
    t.expect(world.runs).toHaveLength(3);
  });

  it("refuses to start without a webhook secret", async (t) => {
    await t
      .expect(startWorld(t, { auth: "default", app: true, appEnv: { WEBHOOK_SECRET: "" } }))
      .rejects.toThrow("WEBHOOK_SECRET is not set");
  });

  it("names every variable that is wrong, and never quotes a key", (t) => {
    const env = { APP_ID: "castle", PRIVATE_KEY: "dummy-key", WEBHOOK_SECRET: " ", CASTLE_BOARD_REPOS: "*" };

    t.expect(() => readSettings(env)).toThrow(
      /^APP_ID is "castle".*\nPRIVATE_KEY .*\nWEBHOOK_SECRET .*\nCASTLE_BOARD_REPOS/,
    );
    t.expect(() => readSettings(env)).not.toThrow("dummy-key");
  });

  it("takes its key in base64, with escaped line breaks or from a file, and names a port that is taken", async (t) => {
    const { world, app, start } = await startRouting(t);
    const [pem, path] = [privateKey(), join(world.folder, "app.pem")];
    await writeFile(path, pem);
    const forms = [
      { PRIVATE_KEY: btoa(pem) },
      { PRIVATE_KEY: pem.replaceAll("\n", "\\n") },
      { PRIVATE_KEY_PATH: path },
    ];
    const keys = forms.map((form) => readSettings({ APP_ID: "1", WEBHOOK_SECRET: "dummy", ...form }).privateKey);

    t.expect(new Set(keys).size).toBe(1);
    await t.expect(start({ PORT: new URL(app.url).port })).rejects.toThrow("(EADDRINUSE). Set another HOST or PORT.");
  });
});
