import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { decodeHTML } from "entities";
import { describe, expect, it, type TestContext } from "vitest";
import { manifestOf } from "../../src/app/register/manifest.ts";
import { planOf } from "../../src/app/register/plan.ts";
import { readSettings } from "../../src/app/settings.ts";
import { CASTLE, scratchFolder, start } from "../cli/project.ts";
import { privateKey } from "../rig/app.ts";
import { approveManifest } from "../rig/github/rest/manifests.ts";
import { startWorld } from "../rig/world.ts";

/** Starts the command, and gives the first address that it prints on loopback. */
async function castle(t: TestContext, args: string[], cwd: string, env = {}) {
  const ended = start([...CASTLE, ...args], { cwd, env: { HOME: cwd, ...env } });
  t.onTestFinished(() => void ended.child.kill("SIGKILL"));
  const [printed] = await once(ended.child.stdout, "data");
  return { ended, url: [...printed.matchAll(/http:\/\/127[\d.:]+\d(\/\?state=\w+)?/g)].at(-1)[0] };
}

describe("castle register", () => {
  it("takes an owner from the browser to an App that serves, and shows no secret on the way", async (t) => {
    const world = await startWorld(t, { auth: "default", app: false });
    const { github, folder } = world;
    github.runner.pause();
    const args = ["register", "castle.example.com/", "--org", "acme", "--board-repos", "acme/*", "--name", 'A "<b>"'];
    const { ended, url } = await castle(t, args, folder, { GITHUB_SERVER_URL: github.url, GITHUB_API_URL: github.url });
    const form = await (await fetch(url)).text();
    const [action, manifest] = [/action="(.*?)"/, /value="(.*?)"/].map((part) => decodeHTML(part.exec(form)[1]));
    t.expect(action).toContain(`${github.url}/organizations/acme/settings/apps/new?state=`);
    t.expect(form).not.toContain("<b>");
    t.expect(JSON.parse(manifest)).toMatchObject({
      public: false,
      hook_attributes: { url: "https://castle.example.com/api/github/webhooks" },
    });

    const back = approveManifest(github, action, JSON.parse(manifest));
    t.expect((await fetch(back.replace(/state=\w+/, "state=other"))).status).toBe(403);
    t.expect(github.requests).toEqual([]);
    github.intercept(/conversions$/, { status: 502 });
    t.expect(await (await fetch(back)).text()).toContain("reload this page");
    const page = await (await fetch(back)).text();
    const { code, stdout, stderr } = await ended;

    const file = join(folder, ".config/castle/app.env");
    t.expect([code, statSync(file).mode & 0o777]).toEqual([0, 0o600]);
    for (const text of [page, stdout]) t.expect(text).toContain("/apps/castle/installations/new");
    const secrets = readFileSync(file, "utf8").match(/(?<=(KEY|SECRET)=).{20}/g);
    t.expect(secrets).toHaveLength(3);
    for (const secret of [...secrets, new URL(back).searchParams.get("code")])
      t.expect(page + stdout + stderr).not.toContain(secret);

    const again = await start([...CASTLE, ...args], { cwd: folder, env: { HOME: folder } });
    t.expect(again).toMatchObject({ code: 2, stderr: t.expect.stringContaining("only copy of an App's key") });

    const issue = world.openIssue();
    const served = await castle(t, ["serve"], folder, { HOST: "127.0.0.1", PORT: "0" });
    github.webhooks.url = `${served.url}/api/github/webhooks`;
    await issue.move("Research");
    await world.until(() => !github.webhooks.busy);
    t.expect(issue.runs).toHaveLength(1);
  });

  it("leaves no file behind when it is given up", async (t) => {
    const folder = await scratchFolder(t);
    const { ended } = await castle(t, ["register", "https://castle.example.com", "--file", "app.env"], folder);
    ended.child.kill("SIGINT");

    t.expect(await ended).toMatchObject({ code: 1, stderr: t.expect.stringContaining("No App was saved") });
    t.expect(existsSync(join(folder, "app.env"))).toBe(false);
  });

  const plan = (options, url = "https://castle.example.com") => planOf(url, options, { cwd: "/", env: {} });
  const asked = (options) => manifestOf(plan(options), "http://127.0.0.1/");

  it("asks only for what the owner's kind of account and server can use", () => {
    const [personal, org] = [asked({}), asked({ org: "acme" })];
    const written = { actions: "write", contents: "write", issues: "write", pull_requests: "write" };
    const least = { ...written, checks: "read", statuses: "read", metadata: "read" };

    expect(personal.default_permissions).toEqual(least);
    expect(asked({ org: "acme", board: false }).default_permissions).toEqual(least);
    expect(org.default_permissions).toEqual({ ...least, organization_projects: "write" });
    expect(org.default_events).toEqual(expect.arrayContaining(["issues", "projects_v2_item"]));
    expect(personal.default_events).not.toContain("projects_v2_item");
    expect(org.default_events).not.toContain("issue_dependencies");
    expect(asked({ org: "acme", teams: true, workflows: true }).default_permissions).toMatchObject({
      members: "read",
      workflows: "write",
    });
  });

  it.for([
    ["github.com", "https://token.actions.githubusercontent.com"],
    ["acme.ghe.com", "https://token.actions.acme.ghe.com"],
    ["https://ghe.example.com/", "https://ghe.example.com/_services/token"],
  ])("leads the App on %s to its own issuer", ([host, issuer]) => {
    const env = { APP_ID: "1", PRIVATE_KEY: privateKey(), WEBHOOK_SECRET: "dummy" };
    expect(readSettings({ ...env, GITHUB_API_URL: plan({ host }).server.apiUrl }).issuer).toBe(issuer);
  });

  it("names a mistake before GitHub has made anything", () => {
    for (const url of ["http://castle.example.com", "localhost:3000", "not a url"])
      expect(() => plan({}, url)).toThrow("Give the https address");
    expect(() => plan({ org: "acme/app" })).toThrow("--org");
    expect(() => plan({ boardRepos: "acme/*" })).toThrow("needs --org");
    expect(() => plan({ name: "x".repeat(35) })).toThrow("1 to 34");
  });
});
