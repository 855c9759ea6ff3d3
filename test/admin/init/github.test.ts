import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, it } from "vitest";
import { CASTLE } from "../../cli/project.ts";
import { SHOP } from "../../e2e/shop.ts";
import { git } from "../../rig/github/repository.ts";
import { onTerminal } from "../screen.ts";
import { CONFIG, openClone, WORKFLOW } from "./clone.ts";

const KEY = "sk-ant-api03-dummy";

/** A repository that has never seen Castle, and Alice's clone, from which she can push. */
async function openFresh(t, options = {}) {
  const files = { ...SHOP, [WORKFLOW]: null, "package.json": '{ "scripts": { "test": "node test/run.js" } }' };
  const { world, clone } = await openClone(t, { auth: "default", api: false, files, ...options });
  const castle = await world.github.addRepository("acme/castle", { "action.yml": "" }, { private: true });
  for (const each of [world.repository, castle]) each.collaborators.alice = "admin";
  await castle.git("tag", "v1", "main");
  const { value } = world.github.tokens.personal("alice", ["repo", "workflow"]);
  const credentials = `[http]\nextraheader = Authorization: Basic ${btoa(`alice:${value}`)}\n`;
  await writeFile(join(world.folder, ".gitconfig"), `[user]\nname = Alice\nemail = a@example.com\n${credentials}`);
  const init = (flags = {}) => clone.init({ filesOnly: false, board: false, ...flags });
  const mine = async (...args) => String(await git(clone.cwd, args)).trim();
  return { world, clone, castle, init, mine, actions: world.repository.actions };
}

describe.concurrent("castle init on GitHub", () => {
  it("stores the key, changes the settings and proposes the files, once, and leaves the clone able to pull", async (t) => {
    const { world, clone, castle, init, mine, actions } = await openFresh(t);
    world.github.settings.actionsMayCreatePulls = false;
    Object.assign(clone.env, { ANTHROPIC_API_KEY: ` ${KEY}\n`, ANTHROPIC_BASE_URL: "https://gateway.example" });
    await clone.write("cart.js", "// Unfinished\n");
    await world.commit("main", { "NEWS.md": "Later\n" });
    t.expect(await init({ dryRun: true })).toContain("Store the secret ANTHROPIC_API_KEY, from your environment");
    t.expect([actions.environments.size, world.pulls]).toEqual([0, []]);

    const said = await init();
    t.expect(said).not.toContain(KEY);
    t.expect(said).toMatch(/Left to do:\n1\. Merge \S+\/pull\/1\n2\. Comment on an issue: \/castle run$/);
    t.expect(actions.environments.get("castle")).toEqual({ branches: ["main"], secrets: { ANTHROPIC_API_KEY: KEY } });
    t.expect(world.vars).toEqual({ ANTHROPIC_BASE_URL: "https://gateway.example" });
    t.expect([world.github.settings.actionsMayCreatePulls, castle.actions.access]).toEqual([true, "organization"]);
    t.expect(await world.repository.git("diff", "--name-only", `main...${world.pull().head}`)).toBe(
      `${CONFIG}\n${WORKFLOW}`,
    );

    clone.env.ANTHROPIC_API_KEY = "sk-ant-api03-another";
    t.expect(await init()).not.toMatch(/Store|Done:/);
    t.expect([world.pulls.length, actions.environments.get("castle").secrets.ANTHROPIC_API_KEY]).toEqual([1, KEY]);

    await world.pull().merge();
    t.expect(await init()).toMatch(/Left to do:\n1\. Comment/);
    await mine("pull", "--ff-only", world.repository.folder, "main");
    t.expect([await mine("status", "--short"), world.pulls.length]).toEqual(["M cart.js", 1]);
  });

  it("keeps the key in the repository where the plan has no environments, and goes on after a refusal", async (t) => {
    const { world, clone, init, actions } = await openFresh(t);
    Object.assign(actions, { hasFreePlan: true, isPullSettingLocked: true });
    world.github.settings.actionsMayCreatePulls = false;
    Object.assign(clone.env, { OPENAI_API_KEY: "sk-dummy", OPENAI_BASE_URL: "https://me:pass@gateway.example" });
    await writeFile(join(world.folder, ".gitconfig"), "");
    clone.env.GIT_TERMINAL_PROMPT = "0";
    const said = await init();
    t.expect([world.secrets, world.vars]).toEqual([{ OPENAI_API_KEY: "sk-dummy" }, {}]);
    t.expect(said).toMatch(/in the repository, where any[^]*Not done: Let Actions[^]*Not done: Open a pull request/);
    t.expect(said).toMatch(/Left to do:[^]*Allow Actions to create[^]*Commit both files/);
  });

  it("stores nobody's own token unasked, and leaves an environment's rules alone", async (t) => {
    const { clone, init, actions } = await openFresh(t);
    actions.environments.set("castle", { secrets: {}, branches: ["release"] });
    clone.env.ANTHROPIC_API_KEY = KEY;
    t.expect(await init({ board: "new" })).toContain("gh secret set CASTLE_TOKEN");
    t.expect(actions.environments.get("castle")).toEqual({
      branches: ["release"],
      secrets: { ANTHROPIC_API_KEY: KEY },
    });
  });

  it("asks again after a typo on a terminal, and with every other default ends at a card that starts work", async (t) => {
    const board = { columns: ["Todo", "Done"] };
    const { world, clone, actions } = await openFresh(t, { board, triggers: true });
    const issue = world.openIssue({ title: "Count the pens", column: "Todo" });
    const command = [...CASTLE, "init", "--action", "acme/castle@v1"].map((word) => `'${word}'`).join(" ");
    const { shows, press } = await onTerminal(t, clone, ["sh", "-c", `${command}; echo "Exit $?"; sleep 600`]);
    for (const [question, ...keys] of [
      [/Which board\?/, "Down"],
      [/Its address or number/, "99"],
      [/Cannot see the board acme\/99/, `${world.board.number}`],
      [/which column starts/],
      [/receive events/],
      [/Go ahead/],
      [/Paste an API key/, "sk-ant-oat01-dummy"],
      [/subscription's token cannot/, "C-u", KEY],
      [/needs a token of yours/],
      [/Merge it into main/],
      [/first issue\? It may spend up to \$\d+[^]*#1 Count the pens/],
    ])
      await shows(question).then(() => press(...keys, "Enter"));
    await shows(/Left to do:\n1\. Move an issue's card to Ready for Castle[^]*Exit 0/);
    t.expect(actions.environments.get("castle").secrets).toEqual({
      ANTHROPIC_API_KEY: KEY,
      CASTLE_TOKEN: clone.env.GH_TOKEN,
    });

    world.vars.ANTHROPIC_BASE_URL = world.model.env().ANTHROPIC_BASE_URL;
    await world.github.nextSecond();
    await issue.move("Ready for Castle");
    await world.github.runner.schedule();
    await world.until(() => issue.runs.length > 0);
    t.expect(issue.runs[0].inputs.request).toMatch(/^move:/);
  });

  it("starts the first issue that a person writes", async (t) => {
    const { world, clone } = await openFresh(t);
    const asker = {
      confirm: async () => true,
      secret: async () => "",
      text: async () => "Count the pens",
      choose: async (_, choices) => (choices.find(({ label }) => label === "Write one") ?? choices[0]).value,
    };
    const said = await clone.init({ filesOnly: false, board: false, yes: false }, { asker });
    t.expect(world.repository.issues).toMatchObject([{ title: "Count the pens", comments: [{ body: "/castle run" }] }]);
    t.expect(said).toMatch(/Castle reports on \S+\/issues\/2[^]*gh secret set ANTHROPIC_API_KEY/);
  });
});
