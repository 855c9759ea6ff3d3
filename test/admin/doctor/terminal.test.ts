import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, it } from "vitest";
import { findCheckout } from "../../../src/local/checkout.ts";
import { NODE, written } from "../init/variants.ts";
import { at, INSTALLED, openClinic, WORKFLOW, working } from "./clinic.ts";

const ALL_BUT_CARDS = ["manual runs", "comments", "the castle label", "reviews"];

describe("doctor, from a terminal", () => {
  it("finds no fault in a sound set-up, and writes nothing", async (t) => {
    const { world, examine } = await openClinic(t);
    const report = await examine();
    t.expect([...at(report, "fault"), ...at(report, "warning")]).toEqual([]);
    t.expect(at(report, "ok")).toContain("Token: Jobs use the token in the secret CASTLE_TOKEN.");
    t.expect(working(report)).toEqual(ALL_BUT_CARDS);
    t.expect(report.triggers.at(-1)).toMatchObject({ works: null, how: t.expect.stringContaining("sweep") });
    t.expect(world.github.requests.filter(({ write }) => write)).toEqual([]);
  });

  it("names every fault at once, first, and each with its remedy", async (t) => {
    const { world, examine } = await openClinic(t, {
      auth: "default",
      api: false,
      board: { columns: ["Research", "Done"], automations: { linked: "Research" } },
      files: { [WORKFLOW]: INSTALLED.replace(/ +contents: write.*\n/, "").replace("ubuntu-24.04", "macos-15") },
    });
    world.repository.collaborators.alice = "admin";
    world.github.settings.actionsMayCreatePulls = false;
    world.rules("~ALL", ["creation"]);
    const report = await examine();
    t.expect(report.findings.slice(0, 5).map(({ check, message }) => `${check}: ${message}`)).toEqual(
      [
        /^Permissions: .*`contents: write`\. Add that/,
        /^Token: .*may not open pull requests\. Switch on/,
        /^Board: Jobs use the workflow's own token, .*`project`/,
        /^Model: No model key is set\. Set ANTHROPIC_API_KEY/,
        /^Sandbox: .*macos-15\. Use/,
      ].map((pattern) => t.expect.stringMatching(pattern)),
    );
    t.expect(at(report, "warning").join("\n")).toMatch(
      /no column "Architecture"[^]*linked to issue[^]*"Restrict creations"/,
    );
  });

  it("looks for the Action that the workflow names, and gives a guard that holds after another run", async (t) => {
    const deploy = (guard = "") =>
      `on: workflow_run\njobs:\n  a:\n    ${guard}\n    env: { K: "\${{ secrets.K }}", R: "\${{ github.event.workflow_run.head_sha }}" }\n`;
    const { world, examine } = await openClinic(t, { files: { ".github/workflows/deploy.yml": deploy() } });
    const first = await examine();
    t.expect(at(first, "untried").join()).toContain("Your token cannot see acme/castle@v1");

    const [guard] = /(?<=`)if: .*(?=`)/.exec(at(first, "warning").join());
    await world.commit("main", { ".github/workflows/deploy.yml": deploy(guard) });
    await world.github.addRepository("acme/castle", { "action.yml": "" });
    const second = await examine();
    t.expect(at(second, "fault")).toEqual([t.expect.stringContaining("no action.yml at acme/castle@v1")]);
    t.expect([at(second, "warning"), working(second)]).toEqual([[], []]);
  });

  it("says that nothing starts Castle while its App is down", async (t) => {
    const { world, examine } = await openClinic(t);
    // The model's server stands in for a host that answers, but is no App.
    world.vars.CASTLE_APP_URL = world.model.url;
    const report = await examine();
    world.model.violations.length = 0;
    t.expect(at(report, "fault")).toEqual([
      t.expect.stringMatching(/^App: .*answers 404.*delete the variable CASTLE_APP_URL/),
    ]);
    t.expect(working(report)).toEqual([]);
  });

  it("misses neither the App's address nor the key in a workflow that castle init wrote for an App", async (t) => {
    const workflow = written({ hasApp: true, toolchains: [{ ...NODE, reads: [".nvmrc"] }] });
    const files = { [WORKFLOW]: workflow.replace("      TOOLCHAIN:", "      LOCK: ${{ hashFiles('a') }}\n$&") };
    const report = await (await openClinic(t, { api: false, board: false, files })).examine();
    t.expect(at(report, "fault")).toEqual([t.expect.stringContaining("No model key is set")]);
    t.expect(at(report, "warning")).toEqual([t.expect.stringMatching(/^Events: .*Set the variable CASTLE_APP_URL/)]);
    t.expect(working(report)).toEqual(["manual runs"]);
  });

  it("says what a weaker token cannot tell, and blames the set-up for none of it", async (t) => {
    const { examine, tokenOf } = await openClinic(t);
    const report = await examine({ token: tokenOf("reader", ["repo"]) });
    t.expect(report.status).toBe("ok");
    t.expect(at(report, "warning")).toEqual([t.expect.stringContaining("reader cannot write to acme/app")]);
    t.expect(at(report, "untried").join("\n")).toMatch(/may not list the secrets[^]*gh auth refresh -s project/);
    await t.expect(examine({ token: "ghp_dummy" })).rejects.toThrow("The token from GH_TOKEN is wrong or has expired");
    await t.expect(examine({ token: tokenOf("outsider") })).rejects.toThrow("cannot see acme/app");
  });

  it("checks a workflow that is not pushed yet, and says so", async (t) => {
    const { world, examine } = await openClinic(t);
    await world.commit("main", { [WORKFLOW]: null });
    t.expect(at(await examine(), "fault")).toEqual([t.expect.stringContaining("Run `castle init`")]);

    const clone = await world.clone();
    await mkdir(join(clone, ".github/workflows"));
    await writeFile(join(clone, WORKFLOW), INSTALLED);
    const report = await examine({ checkout: await findCheckout(clone) });
    t.expect(at(report, "fault")).toEqual([t.expect.stringContaining("not on the default branch yet")]);
    t.expect(at(report, "ok").join("\n")).toContain("with the secret ANTHROPIC_API_KEY");
    t.expect(working(report)).toEqual([]);
  });

  it("checks the config that jobs obey, and names a mistake in it once", async (t) => {
    const { world, examine } = await openClinic(t);
    const checkout = await findCheckout(await world.clone());
    await world.commit("main", { ".github/castle.yml": "modle: x/y\n" });
    const report = await examine({ checkout });
    t.expect(at(report, "fault")).toEqual(['Config: .github/castle.yml:1: modle: unknown key. Did you mean "model"?']);
    t.expect(at(report, "warning")).toEqual([t.expect.stringContaining("differs from the one on main")]);
  });

  it("says when the repository may not use the Action", async (t) => {
    const { world, examine } = await openClinic(t, {
      files: { [WORKFLOW]: INSTALLED.replaceAll("acme/castle", "alice/castle") },
    });
    const castle = await world.github.addRepository("alice/castle", { "action.yml": "" }, { private: true });
    for (const each of [world.repository, castle]) each.collaborators.alice = "admin";
    await castle.git("tag", "v1", "main");
    t.expect(at(await examine(), "fault")).toEqual([t.expect.stringContaining("no other repository may use it")]);
    castle.actions.access = "user";
    t.expect(at(await examine(), "fault")).toEqual([t.expect.stringContaining("Push a copy to acme")]);

    castle.private = false;
    Object.assign(world.repository.actions, { allowed: "selected", patterns: ["other/*"], needsPinning: true });
    const limited = await examine();
    t.expect(at(limited, "fault")).toEqual([t.expect.stringContaining("named by a full commit id")]);
    t.expect(at(limited, "warning")).toEqual([t.expect.stringContaining("Allow alice/castle@v1")]);
    Object.assign(world.repository.actions, { patterns: ["alice/*"], needsPinning: false });
    const allowed = await examine();
    t.expect([...at(allowed, "fault"), ...at(allowed, "warning")]).toEqual([]);
  });

  it("knows that a personal token cannot sign, and that a disabled workflow cannot start", async (t) => {
    const { world, examine } = await openClinic(t);
    world.rules("~DEFAULT_BRANCH", ["required_signatures"]);
    world.github.intercept("GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}", async (_, proceed) => {
      const reply: any = await proceed();
      return { ...reply, body: { ...reply.body, state: "disabled_inactivity" } };
    });
    t.expect(at(await examine(), "fault").join("\n")).toMatch(/gh workflow enable[^]*Require signed commits/);
  });
});
