import { describe, expect, it } from "vitest";
import { researchSchema } from "../../src/pipeline/reports.ts";
import { call, rawSubmit, say, submit } from "../rig/model.ts";
import { APIS, developer, toolsThat } from "./developer.ts";

const read = call("read", { path: "a.js" });
const write = call("write", { path: "a.js", content: "fixed" });

describe.each(APIS)("a conversation over %s", (api) => {
  it("runs tools in order and ends with the report", async () => {
    const dev = await developer([[say("Looking."), read, write], submit({ summary: "Fixed it" })], api);
    const ending = await dev.run();

    expect(ending).toMatchObject({ kind: "report", report: { outcome: "done", summary: "Fixed it" } });
    expect(dev.calls).toEqual([
      ["read", { path: "a.js" }],
      ["write", { path: "a.js", content: "fixed" }],
    ]);
    expect(dev.requests.map((request) => [request.api, request.last])).toEqual([
      [api, "Fix the parser."],
      [api, "write worked"],
    ]);
    expect(dev.events.map((event) => event.kind).join(" ")).toBe(
      "usage text tool result tool result turn usage tool result turn",
    );
  });

  it("runs no call of a reply that hit the output limit", async () => {
    const dev = await developer([call("write", '{"path":"a.js","content":"hal', { truncated: true })], api);

    expect((await dev.run()).kind).toBe("report");
    expect(dev.calls).toEqual([]);
    expect(dev.requests[1].last).toContain("output limit");
  });

  it("sends no empty content when a tool prints nothing", async () => {
    const dev = await developer([read], api);
    await dev.run({ tools: toolsThat(async () => ({ text: "\n", isError: true })) });

    expect(dev.requests[1].last).toContain("(no output)");
  });

  it("asks for the role's reasoning effort", async () => {
    const dev = await developer([], api);
    await dev.run({ thinking: "high" });

    expect(JSON.stringify(dev.requests[0].body)).toMatch(/effort":"high"/);
  });
});

describe("tools", () => {
  it("gives a read-only role no way to write", async () => {
    const dev = await developer([write]);
    await dev.run({ tools: toolsThat((...made) => dev.calls.push(made), ["read", "search", "find"]) });

    expect(dev.requests[0].tools).toEqual(["read", "search", "find", "submit"]);
    expect(dev.requests[1].last).toBe('There is no tool "write". You have: read, search, find, submit.');
    expect(dev.calls).toEqual([]);
  });

  it("says what is wrong with arguments without repeating them", async () => {
    const dev = await developer([call("write", { content: "a whole file" }), call("read", "{not json")]);
    await dev.run();

    expect(dev.requests[1].last).toContain("path");
    expect(dev.requests[1].last).not.toContain("a whole file");
    expect(dev.requests[2].last).toContain("Invalid arguments");
    expect(dev.calls).toEqual([]);
  });

  it("does not overwrite a file with a null content", async () => {
    const dev = await developer([call("write", { path: "a.js", content: null })]);
    await dev.run();

    expect(dev.calls).toEqual([]);
  });

  it("keeps secrets in results and refusals from the model, the log and the checkpoint", async () => {
    const dev = await developer([read]);
    const refusals = ["gate printed hunter2"];
    const ending = await dev.run({
      tools: toolsThat(async () => ({ text: "password=hunter2", isError: false })),
      accept: async () => refusals.shift(),
      redact: (text) => text.replaceAll("hunter2", "***"),
    });

    expect(dev.requests[1].last).toBe("password=***");
    expect(JSON.stringify([dev.requests, dev.events, ending])).not.toContain("hunter2");
  });

  it("stops paying for turns once the sandbox itself breaks", async () => {
    const dev = await developer([read]);
    const tools = toolsThat(() => Promise.reject(new Error("The worker died")));

    await expect(dev.run({ tools })).rejects.toThrow("The worker died");
    expect(dev.requests).toHaveLength(1);
  });

  it("passes on a writer's comment after the results, and leaves one that comes too late", async () => {
    const comments: string[] = [];
    const comment = (text) => () => void comments.push(text);
    const dev = await developer([comment("Keep the old API."), [read, write], comment("Too late."), submit()]);
    await dev.run({ steering: () => comments.splice(0).map((text) => ({ text })) });

    expect(dev.requests[1].text).toMatch(/write worked\nKeep the old API\.$/);
    expect(comments).toEqual(["Too late."]);
  });
});

describe("the report", () => {
  it("is asked for once when the model just stops", async () => {
    const dev = await developer([say("APPROVED"), submit()]);

    expect((await dev.run()).kind).toBe("report");
    expect(dev.requests[1].last).toContain("without a report");
  });

  it.each([
    ["stops three times", [say("Done."), say("Really."), say("Yes.")], "stopped without a report"],
    ["says nothing", [say("")], "stopped without a report"],
    ["stops, then submits nonsense", [say("Done."), rawSubmit({}), rawSubmit({})], "invalid report"],
    ["submits nonsense three times", [rawSubmit({}), rawSubmit({}), submit({ outcome: "maybe" })], "outcome"],
    ["gives no outcome", Array(3).fill(submit({ outcome: null })), "outcome"],
  ])("is a failure when the model %s", async (_, steps, reason) => {
    const dev = await developer(steps);

    expect(await dev.run()).toMatchObject({ kind: "failed", reason: expect.stringContaining(reason) });
    expect(dev.requests).toHaveLength(3);
  });

  it("can be put right once, and only then reaches the gates", async () => {
    const dev = await developer([submit({ outcome: "maybe" }), submit()]);
    const seen: unknown[] = [];

    expect((await dev.run({ accept: async (report) => void seen.push(report) })).kind).toBe("report");
    expect(dev.requests[1].last).toMatch(/outcome[^]*submit again/);
    expect(seen).toHaveLength(1);
  });

  const research = researchSchema({ mayAskWhich: true, mayPlan: true });
  const found = { outcome: "proceed", size: "small", summary: "Found it", findings: ["a.js:1"] };
  const plan = { approach: "Multiply", change: "behaviour", criteria: [{ text: "Counts", test: "count.test.js" }] };

  it.each([
    ["blank text", { quote: " ", readings: "", plan: "" }, {}],
    ["an empty plan", { plan: {} }, {}],
    ["a plan of blanks", { plan: { approach: "", change: "docs", criteria: [{ text: "", test: "" }] } }, {}],
    ["a list in a string", { findings: '["a.js:1"]', readings: "null" }, {}],
    ["objects in strings", { plan: JSON.stringify({ ...plan, criteria: JSON.stringify(plan.criteria) }) }, { plan }],
    ["JSON where text is wanted", { summary: '["a"]' }, { summary: '["a"]' }],
  ])("is taken as meant with %s", async (_, given, meant) => {
    const dev = await developer([rawSubmit({ ...found, ...given })]);

    expect((await dev.run({ schema: research })).report).toEqual({ ...found, ...meant });
    expect(dev.requests).toHaveLength(1);
  });

  it("is sent back with half a plan, or a blank where text is required", async () => {
    const dev = await developer([rawSubmit({ ...found, summary: "", plan: { approach: "Multiply" } })]);
    await dev.run({ schema: research });

    expect(dev.requests[1].last).toMatch(/summary[^]*plan/);
  });

  it("goes back into the same conversation as often as the gates refuse it", async () => {
    const dev = await developer([]);
    const refusals = ["test failed", "lint failed", "tsc failed"];

    expect((await dev.run({ accept: async () => refusals.shift() })).kind).toBe("report");
    expect(dev.requests.slice(1).map((request) => request.last)).toEqual(["test failed", "lint failed", "tsc failed"]);
  });

  it("is the last thing that runs", async () => {
    const dev = await developer([[read, submit({ summary: "first" }), write, submit({ summary: "second" })]]);

    expect((await dev.run()).report.summary).toBe("first");
    expect(dev.calls.map(([name]) => name)).toEqual(["read"]);
  });

  it("rethrows what the gates throw, after a checkpoint", async () => {
    const dev = await developer([[submit(), write]]);

    await expect(dev.run({ accept: () => Promise.reject(new Error("Lost the lease")) })).rejects.toThrow("lease");
    expect(dev.calls).toEqual([]);
    expect(dev.eventsOf("turn")).toHaveLength(1);
  });

  it("is given up on when every reply hits the output limit", async () => {
    const dev = await developer(() => say("On and on", { truncated: true }));

    expect((await dev.run()).reason).toContain("output limit 3 times");
  });
});
