import { describe, expect, it } from "vitest";
import { call, submit } from "../rig/model.ts";
import { APIS, developer } from "./developer.ts";

const read = call("read", { path: "a.js" });
const saved = (messages) => JSON.parse(JSON.stringify(messages));

/** What a provider's cache compares. Anthropic's cache marks move along, and take text into a block with them. */
function prefixOf({ body }) {
  const unmarked = JSON.stringify([body.tools, body.system, ...(body.messages ?? body.input)], (key, value) => {
    if (key === "cache_control") return undefined;
    return key === "content" && typeof value === "string" ? [{ type: "text", text: value }] : value;
  });
  return unmarked.slice(0, -1);
}

describe.each(APIS)("a conversation resumed over %s", (api) => {
  it("goes on where it was cut, and every request starts with the one before", async () => {
    const dev = await developer([read, read, read, read, read, submit({ summary: "At last" })], api);
    const cut = await dev.run({ maxTurns: 1 });
    const ending = await dev.run({ history: saved(cut.messages), opening: "Go on." });

    expect([cut.by, ending.report.summary]).toEqual(["turns", "At last"]);
    expect(dev.calls).toHaveLength(5);
    expect(dev.requests[4].text).toMatch(/no longer applies\.\nGo on\.$/);
    dev.requests.slice(1).forEach((request, index) => {
      const before = prefixOf(dev.requests[index]);
      expect(prefixOf(request).slice(0, before.length)).toBe(before);
    });
    expect(new Set(dev.requests.map((request) => request.body.prompt_cache_key)).size).toBe(1);
  });

  it("is told which call was interrupted, and runs none again by itself", async () => {
    const dev = await developer([[read, call("bash", { command: "make" })]], api);
    await dev.run();
    const history = saved(dev.eventsOf("turn")[0].messages.slice(0, -1));

    expect((await dev.run({ history, opening: "Go on." })).kind).toBe("report");
    expect(dev.requests[2].text).toMatch(/read worked\n.*Interrupted.*\nGo on\.$/);
    expect(dev.calls).toHaveLength(2);
  });
});

describe("a checkpoint", () => {
  it("can be taken up by another provider's model", async () => {
    const first = await developer([read], "responses");
    const second = await developer([], "anthropic");
    const { messages } = await first.run();

    expect((await second.run({ history: saved(messages), opening: "Audit rejected it." })).kind).toBe("report");
    expect(second.requests[0]).toMatchObject({ turn: 2, last: "Audit rejected it." });
  });

  it("loses a half-streamed reply and results that answer nothing", async () => {
    const dev = await developer([read]);
    const [opening, reply, result] = saved((await dev.run()).messages);
    await dev.run({ history: [opening, { ...reply, stopReason: "aborted" }, result], opening: "Go on." });

    expect(dev.requests[2].text).toMatch(/Fix the parser\.\nGo on\.$/);
  });
});
