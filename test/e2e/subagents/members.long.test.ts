import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { NO_PLANNING, openProject } from "../../cli/project.ts";
import { call, submit } from "../../rig/model.ts";
import { needs } from "../../rig/programs.ts";
import { mend, requestsOf } from "../shop.ts";

const subagent = (args) => call("subagent", args);
const look = call("read", { path: "cart.js" });
const ROLES = {
  ".github/castle/agents/security.md": "---\ndescription: Finds holes\ntools: read, web_fetch\n---\nLook.",
};
const schemaOf = ({ body }) => body.tools.find(({ name }) => name === "subagent");

it("hands tasks to named members on the terms of each call, and runs one reply's readers at once", async (t) => {
  needs(t, "bwrap");
  const config = { stages: { architecture: false, "test-design": false }, limits: { hunkSeconds: 0, subagents: 2 } };
  const project = await openProject(t, { config });
  await project.commit(ROLES);
  const asked = (role: string) => requestsOf(project, role).length;
  // Neither of the first two answers until the other has asked, and the third has to queue.
  const meeting = (other: string, report: string) => async () => {
    while (asked(other) === 0) await sleep(20);
    await sleep(200);
    return submit({ report: `${report} while ${asked("reviewer")} more had started` });
  };
  Object.assign(project.model.script, {
    researcher: [subagent({ role: "csharp-coder", task: "Change it" }), submit()],
    security: meeting("dotnet-architect", "Safe"),
    "dotnet-architect": meeting("security", "Sound"),
    reviewer: () => look,
    "csharp-coder": [mend, submit({ report: "Mended." })],
    developer: [
      [
        subagent({ role: "Security", task: "Holes", model: "haiku", effort: "off" }),
        look,
        subagent({ role: "dotnet-architect", task: "Design" }),
        subagent({ kind: "review", task: "Endless", maxTurns: 1 }),
        subagent({ task: "Elsewhere", model: "openai/gpt-5" }),
        subagent({ role: "csharp-coder", task: "Mend" }),
      ],
      submit(),
    ],
  });
  const { status, stderr } = await project.run([], { env: { ...project.model.env(), ...project.model.env("openai") } });
  expect(status, stderr).toBe("ready");

  const researcher = requestsOf(project, "researcher");
  expect(schemaOf(researcher[0]).description).toContain("\n- security: Finds holes");
  expect(researcher[1].last).toMatch(/role must be one of: researcher, architect, (?!.*(developer|coder))/);
  const [security] = requestsOf(project, "security");
  expect(security.model).toContain("haiku");
  expect(security.body.thinking?.type ?? "disabled").toBe("disabled");
  // Its role has the web, and its parent does not.
  expect(security.tools).toEqual(["read", "submit"]);
  expect(stderr).toMatch(/The security child c1 starts, on anthropic\/claude-haiku\S+ \(for "haiku"\)/);
  const { text } = requestsOf(project, "developer")[1];
  expect(text).toMatch(
    /c1 \(Holes\): done[^]*exports\.total[^]*c2 \(Design\): done[^]*c3 \(Endless\): failed[^]*out of turns/,
  );
  expect(text).toMatch(
    /while 0 more[^]*not use the provider "openai"[^]*c4 \(Mend\): done.\n.*files changed: cart\.js/,
  );
  expect(asked("reviewer")).toBeLessThan(6);
});

it("leaves the model to a person who has chosen one", async (t) => {
  needs(t, "bwrap");
  const script = { developer: [subagent({ task: "Look", model: "opus" }), mend, submit()] };
  const project = await openProject(t, { config: NO_PLANNING, script });
  await project.run(["--model", "haiku"]);
  expect(requestsOf(project, "explorer")[0].model).toContain("haiku");
  expect(requestsOf(project, "developer")[1].last).toContain("[Ignored: model.");
});
