import { expect, it } from "vitest";
import { onTerminal, watch } from "../../admin/screen.ts";
import { terminalOf } from "../../admin/records.ts";
import { CASTLE, NO_PLANNING, openProject } from "../../cli/project.ts";
import { call, stall, submit } from "../../rig/model.ts";
import { needs } from "../../rig/programs.ts";
import { honest, openShop, requestsOf } from "../shop.ts";
import { setTimeout as sleep } from "node:timers/promises";

/** A job that never ends, a child that never answers, and one that keeps looking until it is steered. */
const script = {
  developer: [
    [
      call("bash", { command: "sleep 600 | cat", background: true }),
      call("subagent", { task: "Find the tax" }),
      call("subagent", { role: "architect", task: "Think for ever" }),
    ],
    ...honest,
  ],
  architect: stall(),
  explorer: async ({ text }) =>
    text.includes("Only the cart") ? submit({ report: "No tax." }) : sleep(1000, call("read", { path: "cart.js" })),
};
const config = { ...NO_PLANNING, roles: { explorer: { maxTurns: 500 } } };

function expectObeyed(where, by: string) {
  const { text } = requestsOf(where, "developer").at(-1);
  expect(text).toMatch(RegExp(`c1 \\(Find the tax\\): done[^]*${by}, told it: Only the cart[^]*> No tax`));
  expect(text).toMatch(RegExp(`c2 \\(Think for ever\\): stopped[^]*${by}, stopped it`));
  expect(text).toMatch(RegExp(`Job 1 .* failed:\\n\\[stopped by a person, ${by}`));
}

it("shows a local run's children and job in its progress and in the watch, and takes orders in both", async (t) => {
  needs(t, "bwrap");
  const project = await openProject(t, { config, script });
  const terminal = { cwd: project.root, env: { HOME: project.folder, ...project.model.env() } };
  const run = await onTerminal(t, terminal, ["sh", "-c", '"$@"; sleep 60', "sh", ...CASTLE, "run", project.issueFile]);
  const screen = await watch(t, terminal);
  const crew =
    /c1 explore, running: Find the tax · read cart\.js\n +c2 architect, running: Think for ever\n +j1 job, running: sleep 600/;
  await Promise.all([run.shows(crew), screen.shows(crew)]);

  await run.press("steer j1 Hurry", "Enter", "stop c7", "Enter", "stop j1", "Enter");
  await run.shows(/only be stopped[^]*c7 is not at work. At work now: c1, c2, j1[^]*j1 is stopped/);
  await screen.press("Tab", "s", "Only the cart", "Enter");
  await screen.shows(/1 AT WORK/);
  await screen.press("x");
  await screen.shows(/nothing to stop: c1 has ended/);
  await screen.press("Tab", "x");
  await screen.shows(/Stop c2 of Totals/);
  await screen.press("y");

  await run.shows(/^(?![^]*(running: |Type stop))[^]*castle\/totals-ignore/);
  expectObeyed(project, "you");
});

it("shows them on GitHub, and takes a writer's orders from the watch and from comments", async (t) => {
  const { world, issue } = await openShop(t, { auth: "personal", board: false, triggers: true, config, script });
  await issue.dispatch({ stage: "implementation" });
  await world.until(() => issue.status?.includes("c2 architect"));
  const screen = await watch(t, terminalOf(world));
  await screen.shows(/3 AT WORK[^]*j1 job, running: sleep 600 \| cat/);

  await issue.comment("/castle stop c1", { by: "outsider" });
  await issue.comment("/castle stop J1\n/castle steer c1: Only the cart");
  await screen.press("Tab", "Tab", "x", "y");
  await screen.shows(/Commented on #1: \/castle stop c2/);
  await world.settle();
  expect(issue.status).toContain("Ready for review");
  expectObeyed(world, "alice");

  await issue.comment("/castle stop c1");
  await world.settle();
  expect(issue.comments.map(({ body }) => body).join()).toContain("c1 is not at work");
  expect(issue.status).toContain("Ready for review");
});
