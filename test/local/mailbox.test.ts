import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { Mailbox } from "../../src/local/mailbox.ts";
import { scratchFolder } from "../cli/project.ts";

it("hands the next run the steering that waited, once, and no stop that was meant for the last", async (t) => {
  const gitDir = await scratchFolder(t);
  const open = (name = "totals") => new Mailbox(gitDir, `refs/castle/local/${name}`);
  await open().post({ kind: "retry", guidance: "Mind the tax" });
  await open().post({ kind: "stop" });
  await open("totals-2").post({ kind: "retry", guidance: "For another issue" });
  await sleep(5);

  const run = open();
  const requests = await run.requests([]);
  expect(requests.map(({ command }) => command)).toEqual([{ kind: "retry", guidance: "Mind the tax" }]);
  expect(await run.hasNewRequests()).toBe(false);
  await run.requests([requests[0].id]);
  expect(await open().requests([])).toEqual([]);
});
