import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, it, type TestContext } from "vitest";
import { start } from "../cli/project.ts";
import { codeIn } from "../docs/pages.ts";
import { bundle, projectRoot } from "../rig/bundle.ts";
import { COLUMNS } from "../rig/github/boards.ts";
import { IssueHandle } from "../rig/issue.ts";
import { needs } from "../rig/programs.ts";
import { startWorld, type WorldOptions } from "../rig/world.ts";
import { planned } from "./proof/setting.ts";
import { honest, ISSUE, SHOP, stagesRun } from "./shop.ts";

const page = codeIn("docs/getting-started.md");
const [INSTALL, CLONE] = page.filter(({ lang }) => lang === "sh").map(({ text }) => text);
const onPage = (start: string) => page.findLast(({ text }) => text.startsWith(start)).text;

/** Alice has pushed Castle to acme/castle, and sits in an empty folder. The shop has never seen Castle. */
async function followThePage(t: TestContext, init: string, options: WorldOptions) {
  needs(t, "bwrap");
  const fresh = { ".github/workflows/castle.yml": null, ".github/castle.yml": null };
  const world = await startWorld(t, {
    triggers: true,
    board: false,
    ...options,
    files: { ...SHOP, ...fresh, "package.json": '{ "scripts": { "test": "node test/run.js" } }' },
    script: { researcher: planned({}), developer: honest },
  });
  const { github } = world;
  const shipped = [
    "package.json",
    "action.yml",
    ...(await readdir(bundle, { recursive: true, withFileTypes: true }))
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name)),
  ];
  const files = await Promise.all(
    shipped.map(async (path) =>
      path.startsWith(bundle)
        ? [`dist${path.slice(bundle.length)}`, await readFile(path)]
        : [path, await readFile(join(projectRoot, path))],
    ),
  );
  const castle = await github.addRepository("acme/castle", Object.fromEntries(files));
  for (const each of [world.repository, castle]) each.collaborators.alice = "admin";
  const earlier = world.board && world.openIssue({ ...ISSUE, column: "Todo" });
  await earlier?.move(world.board.columns[1]);
  await github.nextSecond();

  const [HOME, cwd] = [join(world.folder, "alice"), join(world.folder, "alice/empty")];
  await mkdir(cwd, { recursive: true });
  const { ANTHROPIC_API_KEY, CASTLE_TOKEN } = world.secrets;
  for (const name of Object.keys(world.secrets)) delete world.secrets[name];
  const GH_TOKEN = github.tokens.personal("alice", ["repo", "project", "workflow"]).value;
  const credentials = `[http]\nextraheader = Authorization: Basic ${btoa(`alice:${GH_TOKEN}`)}\n`;
  await writeFile(join(HOME, ".gitconfig"), `[user]\nname = Alice\nemail = alice@example.com\n${credentials}`);
  const env = {
    ...{ HOME, GH_TOKEN, ANTHROPIC_API_KEY, CASTLE_TOKEN, GITHUB_SERVER_URL: github.url, GITHUB_API_URL: github.url },
    ...{ npm_config_prefix: HOME, npm_config_offline: "true", npm_config_audit: "false" },
    ...{ npm_config_update_notifier: "false", PATH: `${HOME}/bin:${process.env.PATH}` },
  };
  const script = [INSTALL, CLONE.replace("castle init", `${init} --yes`)]
    .join("\n")
    .replaceAll("https://github.com", github.url);
  const { code, stdout, stderr } = await start(["bash", "-ec", script.replace("users/you", "users/alice")], {
    cwd,
    env,
  });
  t.expect(code, stdout + stderr).toBe(0);
  t.expect(stdout).not.toContain("gh secret set");
  await world.pull().merge();
  t.expect(await world.file("main", ".github/workflows/castle.yml")).toContain(
    `uses: acme/castle@${await castle.git("rev-parse", "HEAD")}`,
  );
  const issue = new IssueHandle(github, world.openIssue({ ...ISSUE, column: false }).data, github.boards[0]);
  async function expectPull() {
    await world.settle();
    t.expect(world.pulls).toMatchObject([{ state: "closed" }, { draft: false }]);
    t.expect(stagesRun(issue)).toEqual(["research", "implementation", "audit"]);
    t.expect(issue.status).not.toContain("has no column");
    t.expect(issue.runs.at(-1).jobs[0].passedOver).toEqual([]);
  }
  return { world, issue, earlier, expectPull };
}

describe.concurrent("from an empty folder to a first pull request", () => {
  it("with the App and a new board", async (t) => {
    const { world, issue, expectPull } = await followThePage(t, onPage("castle init --app"), { auth: "app" });
    t.expect(world.github.boards).toMatchObject([{ columns: COLUMNS }]);
    await issue.move("Research");
    await expectPull();
    t.expect(issue.column).toBe("Review");
  });

  it("with no server and no board", async (t) => {
    const { issue, expectPull } = await followThePage(t, onPage("castle init --no-board"), { auth: "default" });
    await issue.comment("/castle run");
    await expectPull();
  });

  it("with one column of a personal board, whose earlier card stays put", async (t) => {
    const board = { owner: "alice", number: 1, columns: ["Todo", "Ready for Castle", "Done"] };
    const { world, issue, earlier, expectPull } = await followThePage(t, onPage("castle init --board https"), {
      auth: "personal",
      board,
    });
    await issue.move("Ready for Castle");
    await world.github.runner.schedule();
    await expectPull();
    t.expect([earlier.runs, world.board.columns]).toEqual([[], ["Todo", "Ready for Castle", "Done"]]);
  });
});
