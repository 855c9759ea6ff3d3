import { UnsecuredJWT } from "jose";
import { describe, it, type TestContext } from "vitest";
import { startRouting } from "./setting.ts";

async function startJob(t: TestContext, appEnv = {}) {
  const setting = await startRouting(t, { appEnv });
  const { github, issue, app } = setting;
  const run = await issue.dispatch();
  run.status = "in_progress";
  const claims = { ...github.oidc.claims(run), aud: "castle" };

  async function present(proof?: string, path = "/api/token") {
    const headers = proof ? { authorization: `Bearer ${proof}` } : {};
    const response = await fetch(app.url + path, { method: "POST", headers });
    return { status: response.status, cache: response.headers.get("cache-control"), ...(await response.json()) };
  }

  const trade = async (changes = {}, path?: string) => present(await github.oidc.mint({ ...claims, ...changes }), path);
  const tradeFor = (name: string, changes = {}) => trade(changes, `/api/token/${name}`);
  // The App's own token, for routing, has every permission.
  const liveTokens = () =>
    github.tokens.all.filter(({ revoked, permissions }) => !revoked && !permissions.organization_projects);
  return { ...setting, run, claims, present, trade, tradeFor, liveTokens };
}

const LEAST = { actions: "write", contents: "write", issues: "write", pull_requests: "write", metadata: "read" };
const workflow = (path: string) => ({ workflow_ref: path, job_workflow_ref: path });

describe.concurrent("the token exchange", () => {
  it("gives a live job a new token for its own repository, with the least permissions", async (t) => {
    const { github, trade, log } = await startJob(t);
    await github.addRepository("acme/vault", { "secret.txt": "x" });
    const [grant, next] = [await trade(), await trade()];

    t.expect(grant).toMatchObject({ status: 200, cache: "no-store", app: "castle", board: false });
    t.expect(Date.parse(grant.expiresAt)).toBeGreaterThan(Date.now());
    t.expect(github.tokens.find(grant.token).repositories).toEqual(["acme/app"]);
    t.expect(github.tokens.find(grant.token).permissions).toEqual({
      ...LEAST,
      checks: "read",
      members: "read",
      statuses: "read",
    });
    t.expect(next.token).not.toBe(grant.token);
    t.expect(log.join("")).not.toMatch(/ghs_|eyJ/);
  });

  it("gives a token for another repository only if that allows it", async (t) => {
    const { github, tradeFor, liveTokens } = await startJob(t);
    const allowing = (name) => ({ ".github/castle.yml": `access: { allow: [${name}] }` });
    await github.addRepository("acme/api", allowing("acme/app"));
    await github.addRepository("acme/vault", allowing("acme/application"));

    const refusals = [
      await tradeFor("acme/vault"),
      await tradeFor("acme/nothing"),
      await tradeFor("acme/api", { repository_visibility: "public" }),
      await tradeFor("acme/api", { event_name: "issue_comment" }),
    ];
    t.expect(refusals.map(({ status, token }) => token ?? status)).toEqual([403, 403, 403, 403]);
    t.expect(liveTokens()).toEqual([]);
    const api = github.tokens.find((await tradeFor("acme/api")).token);
    t.expect(api).toMatchObject({ repositories: ["acme/api"], permissions: { contents: "write", actions: "read" } });
    t.expect(api.permissions).not.toHaveProperty("issues");
    t.expect(github.tokens.all.filter(({ repositories }) => String(repositories) === "acme/app")).toEqual([]);
  });

  it.for([
    ["acme/*", true],
    ["other/*, ACME/App", true],
    ["acme/application acme/ap acm/*", false],
  ])("with CASTLE_BOARD_REPOS=%s gives board access: %s", async ([repos, board], t) => {
    const { github, trade } = await startJob(t, { CASTLE_BOARD_REPOS: repos });
    const grant = await trade();

    t.expect(grant.board).toBe(board);
    t.expect("organization_projects" in github.tokens.find(grant.token).permissions).toBe(board);
  });

  it("asks for workflows, boards and CI results only if the installation has them", async (t) => {
    const { github, trade } = await startJob(t, { CASTLE_BOARD_REPOS: "acme/*" });
    github.app.permissions = { ...LEAST, workflows: "write", organization_projects: "read", checks: "write" };
    const grant = await trade();

    t.expect(grant.board).toBe(false);
    t.expect(github.tokens.find(grant.token).permissions).toEqual({ ...LEAST, workflows: "write", checks: "read" });
  });

  it("notices at once a permission that comes or goes", async (t) => {
    const { github, issue, trade, liveTokens } = await startJob(t);
    const handOver = github.oidc.claims(await issue.dispatch({ request: "next:2" }));
    const permissionsOf = async (claims?) => github.tokens.find((await trade(claims)).token).permissions;
    await trade();

    github.app.permissions.workflows = "write";
    t.expect(await permissionsOf(handOver)).toHaveProperty("workflows");
    delete github.app.permissions.workflows;
    t.expect(await permissionsOf(handOver)).not.toHaveProperty("workflows");
    t.expect(liveTokens()).toHaveLength(3);
    github.app.installed = false;
    t.expect(await trade(handOver)).toMatchObject({ status: 403, error: t.expect.stringContaining("not installed") });
  });

  it("still gives tokens after GitHub has withdrawn the App's own", async (t) => {
    const { github, issue, settle, trade, tradeFor } = await startJob(t);
    await github.addRepository("acme/api", { ".github/castle.yml": "access: { allow: [acme/app] }" });
    await issue.move("Research");
    await settle();
    github.tokens.expire();
    t.expect([await trade(), await tradeFor("acme/api")]).toMatchObject([{ status: 200 }, { status: 200 }]);
  });

  const PATHS = ["/api/token", "/api/token/acme/vault"];
  it.for(PATHS)("names the check that each wrong claim fails at %s, and leaves no token alive", async (path, t) => {
    const { github, trade, liveTokens } = await startJob(t);
    const vault = await github.addRepository("acme/vault", { ".github/castle.yml": "access: { allow: [acme/app] }" });
    const now = Math.floor(Date.now() / 1000);
    const ours = "acme/app/.github/workflows/castle.yml";
    const wrong = [
      [{ aud: "sts.example.com" }, 401, "another audience"],
      [{ aud: undefined }, 401, "another audience"],
      [{ iss: "https://issuer.example" }, 401, "names an issuer"],
      [{ exp: now - 60 }, 401, "expired"],
      [{ exp: undefined }, 401, "expired"],
      [{ nbf: now + 60 }, 401, "not valid yet"],
      [{ run_id: undefined }, 401, "lacks the claims"],
      [{ repository_id: "0" }, 401, "lacks the claims"],
      [{ event_name: "pull_request_target" }, 403, "workflow_dispatch"],
      [{ event_name: "issue_comment" }, 403, "workflow_dispatch"],
      [workflow("acme/app/.github/workflows/ci.yml@refs/heads/main"), 403, "castle.yml"],
      [workflow("acme/vault/.github/workflows/castle.yml@refs/heads/main"), 403, "castle.yml"],
      [workflow(`${ours}@refs/heads/main-2`), 403, "castle.yml"],
      [{ job_workflow_ref: "else/where/.github/workflows/castle.yml@refs/heads/main" }, 403, "castle.yml"],
      [{ ref: "refs/heads/fix", ...workflow(`${ours}@refs/heads/fix`) }, 403, "default branch"],
      [{ ref: "refs/tags/main", ...workflow(`${ours}@refs/tags/main`) }, 403, "default branch"],
      [{ repository_id: String(vault.id) }, 403, "not installed"],
      [{ repository_id: "999999" }, 403, "not installed"],
      [
        { repository: "else/app", ...workflow("else/app/.github/workflows/castle.yml@refs/heads/main") },
        403,
        "not installed",
      ],
      [{ run_id: "7" }, 403, "in progress"],
      [{ run_attempt: "2" }, 403, "latest attempt"],
    ];
    for (const [changes, status, words] of wrong) {
      const error = t.expect.stringContaining(words);
      t.expect(await trade(changes, path), JSON.stringify(changes)).toEqual({ status, error, cache: "no-store" });
    }
    t.expect(liveTokens()).toEqual([]);
  });

  it("refuses a missing, forged, unsigned or garbled token without calling the API", async (t) => {
    const { github, claims, present } = await startJob(t);
    const unsigned = new UnsecuredJWT(claims).setIssuer(github.oidc.issuer).setExpirationTime("5m").encode();

    t.expect(await present()).toMatchObject({ status: 401, error: t.expect.stringContaining("No OIDC token") });
    for (const proof of [await github.oidc.mint(claims, { forged: true }), unsigned, "not.a.token"])
      t.expect(await present(proof)).toMatchObject({ status: 401, error: t.expect.stringContaining("not signed") });
    t.expect(github.requests.filter(({ path }) => !path.includes(".well-known"))).toEqual([]);
  });

  it("refuses a run that has ended, and its old attempt after a re-run", async (t) => {
    const { run, trade } = await startJob(t);
    await run.cancel();
    t.expect(await trade()).toMatchObject({ status: 403, error: t.expect.stringContaining("in progress") });

    const again = run.rerun();
    t.expect([again.status, await trade({ run_attempt: "2" })]).toMatchObject(["queued", { status: 200 }]);
    again.status = "in_progress";
    t.expect(await trade()).toMatchObject({ status: 403, error: t.expect.stringContaining("latest attempt") });
    t.expect(await trade({ run_attempt: "2" })).toMatchObject({ status: 200 });
  });

  it("says what an installation lacks", async (t) => {
    const { github, trade } = await startJob(t);
    github.app.permissions.actions = "read";

    t.expect(await trade()).toMatchObject({ status: 403, error: t.expect.stringContaining("write access to Actions") });
  });

  it("answers 503 in its own words while GitHub or the issuer is in trouble, and then recovers", async (t) => {
    const { github, trade, liveTokens } = await startJob(t);
    const body = { message: "API rate limit exceeded on db-7.internal" };
    const error = "The App could not get an answer from GitHub. Try again shortly.";
    const faults = [
      [/openid-configuration$/, { status: 500, body }],
      [/jwks$/, { status: 502, body }],
      [/installation$/, { status: 403, body, headers: { "x-ratelimit-remaining": "0" } }],
      [/access_tokens$/, { drop: true }],
      [/runs\/\{run_id\}$/, { status: 500, body }],
    ];
    for (const [match, fault] of faults) {
      github.intercept(match, fault);
      t.expect(await trade(), String(match)).toEqual({ status: 503, error, cache: "no-store" });
    }
    t.expect(liveTokens()).toEqual([]);
    t.expect(await trade()).toMatchObject({ status: 200 });
  });
});
