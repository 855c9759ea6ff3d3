import { cp, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { parseConfig } from "../../../src/config/parse.ts";
import { projectRoot } from "../../rig/bundle.ts";
import { boardUrl, COLUMNS, option } from "../../rig/github/boards.ts";
import { git } from "../../rig/github/repository.ts";
import { CONFIG, openClone, WORKFLOW } from "./clone.ts";

const KANBAN = { columns: ["Todo", "Ready 🚀", "In Progress", "In review", "Done"], repositories: ["acme/app"] };
const NODE = { "package.json": '{"scripts":{"test":"node --test"},"dependencies":{"a":"1"}}', ".nvmrc": "22\n" };
const writes = (world) => world.github.requests.filter(({ body }) => /\bmutation /.test(JSON.stringify(body ?? "")));

describe("castle init", () => {
  it("shows its plan, then sets up a project and a new board, and a second call changes nothing", async (t) => {
    const { world, clone } = await openClone(t, { files: NODE });
    const { boards } = world.github;
    expect(await clone.init({ dryRun: true })).toMatch(
      /Toolchain: +Node\n[^]*Gate: +test: npm[^]*\+name: Castle[^]*dry run/,
    );
    await expect(clone.init({ yes: false })).rejects.toThrow("Give --yes");
    expect([await clone.read(WORKFLOW), await clone.read(CONFIG), boards]).toEqual([undefined, undefined, []]);

    const said = await clone.init();
    expect(boards).toMatchObject([{ columns: COLUMNS, views: ["BOARD_LAYOUT"], automations: { closed: "Done" } }]);
    expect(said).toMatch(/Check acme\/castle@v1[^]*ANTHROPIC_API_KEY[^]*CASTLE_TOKEN[^]*doctor[^]*card to Research/);
    const files = [await clone.read(WORKFLOW), await clone.read(CONFIG)];
    expect(files[1]).toMatch(
      /^# yaml-language-server: \$schema=\S+\/acme\/castle\/raw\/v1\/docs\/castle.schema.json\n/,
    );
    expect(parseConfig(files[1])).toEqual({ ...parseConfig(""), board: boardUrl(world.github, boards[0]) });
    expect(files[0].match(/(?<=uses: )\S*castle\S*.*/g)).toEqual(Array(3).fill("acme/castle@v1"));

    expect(writes(world)).toHaveLength(3);
    expect(await clone.init({ action: undefined, board: "new", yes: false })).toContain("nothing to change");
    expect([await clone.read(WORKFLOW), await clone.read(CONFIG), writes(world).length]).toEqual([...files, 3]);
  });

  it("finishes the board that an interrupted call left, and makes no second one", async (t) => {
    const { world, clone } = await openClone(t);
    world.addBoard({ title: "Castle: app", columns: ["Todo", "In Progress", "Done"], repositories: ["acme/app"] });
    await clone.init();
    expect(world.github.boards).toMatchObject([{ columns: COLUMNS }]);
  });

  it("maps a board's columns, adds some only when asked, and leaves every card where it is", async (t) => {
    const { world, clone } = await openClone(t, { board: { ...KANBAN, automations: { linked: "In Progress" } } });
    const issues = KANBAN.columns.map((column) => world.openIssue({ column }));
    const columns = async () => parseConfig(await clone.read(CONFIG)).columns;

    expect(await clone.init({ dryRun: true })).toMatch(/Ready for Castle \(new\)[^]*Starts in: +Ready for Castle/);
    expect(await clone.init({ column: ["done=Done"] })).toMatch(
      /Starts in: +no column[^]*Pull request linked to issue[^]*--trigger/,
    );
    expect(await clone.init({ trigger: " READY" })).toContain("Move an issue's card to Ready 🚀");
    expect(await columns()).toMatchObject({ research: "Ready 🚀", audit: "Ready 🚀", review: "In review" });
    await clone.init({ trigger: "todo", column: ["Developer=in progress"] });
    expect(Object.values(await columns()).slice(0, 5)).toEqual(["Todo", "Todo", "Todo", "In Progress", "In Progress"]);
    await expect(clone.init({ trigger: "Later" })).rejects.toThrow('no column "Later" (it has: Todo, Ready');
    await expect(clone.init({ column: ["adit=Todo"] })).rejects.toThrow('like audit="');
    expect(writes(world)).toEqual([]);

    const before = KANBAN.columns.map((name) => option(world.board, name));
    await clone.init({ addColumns: true });
    expect(world.board.columns.slice(4)).toEqual(["Architecture", "TestDesign", "Audit", "Needs input", "Done"]);
    expect(KANBAN.columns.map((name) => option(world.board, name))).toEqual(before);
    expect(issues.map(({ column }) => column)).toEqual(KANBAN.columns);
    expect(await clone.init({ addColumns: true })).toContain("nothing to change");
  });

  it("keeps a person's edits to both files, and still upgrades the Action", async (t) => {
    const { world, clone } = await openClone(t, { board: KANBAN, files: NODE });
    const mine = "# Ours\r\nBudget:   {usd: 3}   # cheap\r\n";
    await clone.write(CONFIG, mine);
    await clone.init({ app: true, runsOn: "linux-big", column: ["done=Done"] });
    expect(await clone.read(CONFIG)).toBe(
      `${mine}board: ${boardUrl(world.github, world.board)}\r\ncolumns:\r\n  review: In review\r\n`,
    );
    await clone.init({ trigger: "Todo" });
    expect(await clone.read(CONFIG)).toMatch(/^# Ours\r\n.*usd: 3.*# cheap\r\n[^]*research: Todo/);

    const edited = (await clone.read(WORKFLOW)).replace("timeout-minutes: 120", "timeout-minutes: 60");
    expect(Object.keys(parse(edited).jobs)).toEqual(["stage"]);
    expect(edited).toContain("runs-on: linux-big");
    await clone.write(WORKFLOW, edited);
    expect(await clone.init({ action: "acme/castle@v2" })).toMatch(/Your edits stay[^]*\+ +timeout-minutes: 120/);
    const upgraded = edited.replace("castle@v1", "castle@v2");
    expect(await clone.read(WORKFLOW)).toBe(upgraded);

    await clone.init({ action: undefined, force: true });
    expect(await clone.read(`${WORKFLOW}.old`)).toBe(upgraded);
    expect(await clone.read(WORKFLOW)).toMatch(/minutes: 120[^]*castle@v2/);

    await clone.write(
      WORKFLOW,
      "jobs:\n  a:\n    steps:\n      - uses: acme/castle@v0 # by hand\n      - uses: a/b@v1\n",
    );
    expect(await clone.init()).toContain("is not triggered by comments or card moves");
    expect((await clone.read(WORKFLOW)).match(/uses: .*/g)).toEqual(["uses: acme/castle@v1", "uses: a/b@v1"]);

    const byHand = await clone.read(WORKFLOW);
    expect(await clone.init({ force: true })).toContain(`kept as ${WORKFLOW}.old.2.`);
    expect([await clone.read(`${WORKFLOW}.old`), await clone.read(`${WORKFLOW}.old.2`)]).toEqual([upgraded, byHand]);

    await clone.write(CONFIG, "modle: a/b\n");
    await expect(clone.init()).rejects.toThrow("modle");
  });

  it("sweeps as often as the repository can afford, says the cost, and keeps what it was told", async (t) => {
    const { world, clone } = await openClone(t, { private: true });
    const cron = async () => parse(await clone.read(WORKFLOW)).on.schedule?.[0].cron;
    expect(await clone.init({ board: false })).toContain("every 4 hours, 180 runner minutes a month");
    expect([await clone.init({ board: "new" }), await cron()]).toEqual([expect.stringContaining("720"), "7 * * * *"]);
    world.repository.private = false;
    expect(await clone.init()).toContain("every 15 minutes, at no charge");
    expect(await clone.init({ sweep: "30M", runsOn: "ubuntu-8-cores" })).toContain("1,440 runner minutes");
    expect([await clone.init(), await cron()]).toEqual([expect.stringContaining("nothing to change"), "7,37 * * * *"]);
    await expect(clone.init({ sweep: "7" })).rejects.toThrow("one of 5m, 15m");
  });

  it("asks for the keys that the config needs, passes them on, and points out a fork", async (t) => {
    const { world, clone } = await openClone(t);
    world.repository.parent = await world.github.addRepository("acme/original", { "README.md": "" });
    await clone.write(CONFIG, "model: google/gemini-pro-latest\nweb: { search: { provider: brave, keyEnv: BRAVE } }\n");
    const said = await clone.init({ board: false });
    expect(said.match(/(?<=secret set )[A-Z_]+/g)).toEqual(["GEMINI_API_KEY", "BRAVE", "CASTLE_TOKEN"]);
    expect(await clone.read(WORKFLOW)).toMatch(/secrets.GEMINI_API_KEY[^]*secrets.BRAVE/);
    expect(said).toMatch(/--repo acme\/original[^]*A fork has Issues/);
  });

  it.for([
    ["anthropic", undefined, "acme/castle", "ANTHROPIC_FEDERATION_RULE_ID"],
    [
      "Bedrock",
      "amazon-bedrock/global.anthropic.claude-sonnet-5-5",
      "aws-actions/configure-aws-credentials",
      "AWS_REGION",
    ],
    ["vertex", "google-vertex/claude-sonnet-5-6", "google-github-actions/auth", "GOOGLE_CLOUD_LOCATION"],
  ])("sets up keyless log-in to %s, and keeps it the next time", async ([keyless, model, action, variable], t) => {
    const { clone } = await openClone(t, { files: keyless === "vertex" ? NODE : {} });
    const said = await clone.init({ board: false, keyless });

    expect(said).toMatch(/docs\/providers\.md#[^]*gh variable set/);
    expect(said).not.toContain("ANTHROPIC_API_KEY");
    expect(parseConfig(await clone.read(CONFIG)).model).toBe(model);
    const steps = parse(await clone.read(WORKFLOW)).jobs.stage.steps.slice(-2);
    expect([steps[0].uses.split("@")[0], steps.at(-1).env[variable]]).toEqual([
      action,
      expect.stringContaining("vars."),
    ]);
    expect(await clone.init()).toContain("nothing to change");
    await expect(clone.init({ keyless: "aws" })).rejects.toThrow("one of anthropic, bedrock, vertex");
  });

  it("asks on a terminal, and does nothing on a no", async (t) => {
    const { world, clone } = await openClone(t, { board: KANBAN });
    const asker = (isAgreed: boolean) => ({
      text: async () => "acme/castle@main",
      choose: async (_, choices) => choices.find(({ label }) => /^(Board|Ready 🚀|From the App)/.test(label)).value,
      confirm: async () => isAgreed,
    });
    const [bundle, flags] = [join(world.folder, "dist"), { action: undefined, yes: false }];
    await cp(join(projectRoot, "docs/castle.yml"), join(bundle, "castle.yml"));
    await clone.init(flags, { asker: asker(false), bundle });
    expect(await clone.read(CONFIG)).toBeUndefined();
    const said = await clone.init(flags, { asker: asker(true), bundle });
    expect(said).toMatch(/acme\/app in its CASTLE_BOARD_REPOS[^]*CASTLE_APP_URL[^]*card to Ready/);
    expect(said).not.toContain("CASTLE_TOKEN");
  });

  it("takes the Action from where this copy came from, and never guesses", async (t) => {
    const { world, clone } = await openClone(t);
    const root = join(clone.cwd, "node_modules/castle");
    const bundle = join(root, "dist");
    await mkdir(bundle, { recursive: true });
    await cp(join(projectRoot, "docs/castle.yml"), join(bundle, "castle.yml"));
    const plan = () => clone.init({ action: undefined, board: false, dryRun: true }, { bundle });
    await expect(plan()).rejects.toThrow("Give --action owner/repo@ref");

    const lock = (url: string) => {
      const packages = { "node_modules/castle": { resolved: `git+${url}.git#${"a".repeat(40)}` } };
      return writeFile(join(root, "../.package-lock.json"), JSON.stringify({ packages }));
    };
    await lock("ssh://git@git.example/acme/fort");
    await expect(plan()).rejects.toThrow("Give --action");
    await lock(`${world.github.url}/acme/fort`);
    expect(await plan()).toContain(`uses: acme/fort@${"a".repeat(40)}`);

    const keep = await world.github.addRepository("acme/keep", { "action.yml": "" }, { private: true });
    await git(root, ["clone", "--bare", keep.folder, ".git"]);
    await git(root, ["remote", "set-url", "origin", `${world.github.url}/acme/keep`]);
    const said = await plan();
    expect(said).toContain(`uses: acme/keep@${await keep.git("rev-parse", "HEAD")}`);
    expect(said).toContain("acme/keep/settings/actions");
    world.repository.private = false;
    expect(await plan()).toContain("Make acme/keep public");

    await clone.write(WORKFLOW, "jobs:\n  a:\n    steps:\n      - uses: ./castle\n        with: { app-url: '' }\n");
    expect(await plan()).toContain(`Keep ${WORKFLOW}`);
  });

  it("names what is wrong with a call, and needs no token without a board", async (t) => {
    const { world, clone } = await openClone(t, { board: KANBAN });
    const personal = boardUrl(world.github, world.addBoard({ owner: "alice", repositories: ["acme/app"] }));
    const closed = world.addBoard({ closed: true });
    for (const [flags, message] of [
      [{}, "several boards"],
      [{ action: "castle" }, "owner/repo@ref"],
      [{ action: "a/b@v1\n  run: x" }, "owner/repo@ref"],
      [{ board: "99" }, "Cannot see the board acme/99"],
      [{ board: `#${closed.number}` }, "is closed"],
      [{ board: "https://git.example/orgs/acme/projects/3" }, "its address on"],
      [{ board: personal, app: true }, "cannot see a personal board"],
      [{ board: false, trigger: "Todo" }, "cannot go with --no-board"],
      [{ runsOn: "a: b" }, "one runner label"],
      [{ repo: "acme/none" }, "Cannot see acme/none"],
    ])
      await expect(clone.init(flags)).rejects.toThrow(message);
    clone.env.GH_TOKEN = world.github.tokens.personal("alice", ["repo"]).value;
    await expect(clone.init()).rejects.toThrow('GH_TOKEN needs the scope "project"');
    clone.env.GH_TOKEN = "";
    await expect(clone.init()).rejects.toThrow("With --no-board, none is needed");
    expect(await clone.read(CONFIG)).toBeUndefined();
    expect(await clone.init({ board: false })).toMatch(/create pull requests[^]*gates.test[^]*\/castle run$/);
    expect(await clone.init()).toContain("nothing to change");
  });
});
