import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { NO_PLANNING, openProject } from "../cli/project.ts";
import { mend, openShop, sentToModels } from "../e2e/shop.ts";
import { call, stall } from "../rig/model.ts";
import { needs } from "../rig/programs.ts";
import { castle, terminalOf } from "./records.ts";
import { until, watch } from "./screen.ts";

/** Mends the bug, looks busy until it is steered, and then until it is stopped. */
const developer = ({ turn, text }) =>
  turn === 0 ? [mend] : text.includes("Mind the tax") ? stall() : call("bash", { command: `sleep 2 # ${turn}` });

async function steerAndStop(screen, isSteered) {
  await screen.shows(/Totals ignore the count +running +Implementation/);
  await screen.press("s");
  // Its line break must not send it, nor its x and y stop the work.
  await screen.paste("Mind the tax,\nxy");
  await screen.press("Enter");
  await until(() => expect(isSteered()).toContain("Mind the tax, xy"));
  await screen.press("x");
  await screen.shows(/Stop .*Totals ignore the count\?/);
  await screen.press("y");
}

it("steers, stops and reads an issue on GitHub, whose page shows the unpublished work", async (t) => {
  const config = { steering: "commands" };
  const { world, issue } = await openShop(t, { auth: "personal", board: false, config, script: { developer } });
  await issue.dispatch({ stage: "implementation" });
  await world.until(() => world.model.requests.length > 1);
  const terminal = terminalOf(world);
  const screen = await watch(t, terminal);

  await steerAndStop(screen, () => sentToModels(world));
  await world.settle();
  await screen.press("r");
  await screen.shows(/stopped .* alice asked Castle to stop/);
  await screen.press("Enter");
  await screen.shows(/> .*Mind the tax, xy/);
  await screen.press("g");
  await screen.shows(/## developer[^]*● write cart.js\n +\+exports.total/);

  expect(await world.branches()).toEqual(["main"]);
  const { stdout } = await castle(terminal, "logs", "1", "--html");
  expect(stdout).toMatch(/id="changes"[^]*<del>-exports.total[^]*<ins>\+.*item.count[^]*id="conversations"/);
});

it("steers and stops a local run from another terminal", async (t) => {
  needs(t, "bwrap");
  const project = await openProject(t, { config: NO_PLANNING, script: { developer } });
  const terminal = { cwd: project.root, env: {} };
  const screen = await watch(t, terminal);
  await screen.shows(/has not worked on any issue/);
  const run = project.run();
  await screen.shows(/bash sleep 2/);

  await steerAndStop(screen, () => sentToModels(project));
  expect(await run).toMatchObject({ code: 1, reason: expect.stringContaining("you asked Castle to stop") });
  expect(readdirSync(join(project.root, ".git/castle"))).toEqual([expect.stringMatching(/\.lock$/)]);
  const { stdout } = await castle(terminal, "logs", project.issueFile, "--html");
  expect(stdout).toMatch(/id="changes"[^]*<ins>\+.*item.count[^]*id="conversations"[^]*Mind the tax, xy/);
  expect(await project.git("status", "--porcelain")).toBe("");
});
