import { describe, it } from "vitest";
import { call } from "../../rig/model.ts";
import { openShop } from "../shop.ts";
import { after, question, redRuns } from "./thread.ts";

const log = (middle) =>
  ["```", "GET /cart 200\n".repeat(2000) + middle, "GET /till 200\n".repeat(2000) + "```"].join("\n");

describe.concurrent("a writer's words", () => {
  it("all reach the role, however long and however they open, or the status says that they did not", async (t) => {
    const { expect } = t;
    const { world, issue } = await openShop(t);
    const first = await issue.comment("Keep the cents.");
    await issue.comment("@types/node must stay at 20.");
    await issue.comment("@Override is missing too.");
    world.model.script.researcher = [
      async () => {
        await issue.comment(`It fails:\n${log("The till is null.")}\nNever round up.\n${"```\nok\n```"}`);
        await issue.editComment(first, "Keep the pence.<!-- or not -->");
        return question("Per piece?");
      },
      ({ text }) => {
        const [, id, offset] = /with id "(.+?)" and offset (\d+)/.exec(text);
        return call("read_comment", { id, offset: Number(offset) });
      },
      question("Per box?"),
      question("How many to a box?"),
    ];
    await after(world, issue.comment("Mind the tax.\r\n/castle budget 7\r\n/castle run"));

    const [opening, steered, read] = world.model.requests;
    for (const words of ["Keep the cents.", "@types/node must", "@Override is", "Mind the tax."])
      expect(opening.text).toContain(`alice: ${words}`);
    expect(opening.tools).not.toContain("read_comment");
    expect(steered.text).toMatch(/earlier comment\): Keep the pence[^]*It fails:[^]*left out[^]*Never round up/);
    expect(steered.text).not.toContain("The till is null.");
    expect(issue.status).toContain("Not shown to any model: an HTML comment.");
    expect(read.last).toContain("The till is null.");
    expect(issue.status).toMatch(/Shortened to fit the prompt: \[alice\]\(\S+\)\.[^]* of \$7/);

    await after(world, issue.comment("@bob is it per box?"));
    expect(issue.status).toMatch(/Needs your answer[^]*Passed over as meant for someone else: \[alice\]/);
    expect(world.model.requests).toHaveLength(3);

    await after(world, issue.comment("@param count is per box."));
    expect(world.model.requests[3].last).toContain("@param count is per box.");
    expect(world.model.requests[3].tools).toContain("read_comment");
    expect(redRuns(world)).toEqual([]);
  });
});
