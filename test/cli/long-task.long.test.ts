import { it } from "vitest";
import { honest, requestsOf } from "../e2e/shop.ts";
import { call } from "../rig/model.ts";
import { needs } from "../rig/programs.ts";
import { NO_PLANNING, openProject } from "./project.ts";

it("finishes a task of over 200 turns under the default limits", async (t) => {
  needs(t, "bwrap");
  const lines = Array.from({ length: 8000 }, (_, line) => `The rate of region ${line} is ${line % 97} per piece.\n`);
  const reads = Array.from({ length: 210 }, (_, turn) =>
    call("read", { path: "rates.txt", offset: turn * 35 + 1, limit: 35 }),
  );
  const project = await openProject(t, { config: NO_PLANNING, script: { developer: [...reads, ...honest] } });
  await project.commit({ "rates.txt": lines.join("") });

  t.expect(await project.run()).toMatchObject({ status: "ready" });
  t.expect(requestsOf(project, "developer").length).toBeGreaterThan(200);
});
