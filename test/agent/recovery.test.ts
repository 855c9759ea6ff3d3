import { afterEach, describe, expect, it, vi } from "vitest";
import { resolveModel } from "../../src/agent/models.ts";
import { maskedHistory } from "../../src/agent/reasoning.ts";
import { Recovery } from "../../src/agent/recovery.ts";
import { call, fail, say, submit, think } from "../rig/model.ts";
import { APIS, developer, toolsThat } from "./developer.ts";

const read = call("read", { path: "a.js" });
const saved = (messages) => JSON.parse(JSON.stringify(messages));
const sent = ({ body }) => JSON.stringify(body);
/** For a conversation in which the number of turns does not tell the step. */
const inOrder = (steps) => () => Array(999).fill(() => steps.shift() ?? submit());

afterEach(() => void vi.useRealTimers());

describe.each(["anthropic", "responses"] as const)("reasoning over %s", (api) => {
  const steps = [
    [think("First thought"), read],
    [think("It is hunter2"), read],
    [think("Last thought"), read],
    submit(),
  ];

  async function resumedAfter(change) {
    const dev = await developer(steps, api);
    await dev.run({ thinking: "high" });
    const history = change(saved(dev.eventsOf("turn")[2].messages));
    const from = dev.requests.length;
    expect((await dev.run({ thinking: "high", history, opening: "Go on." })).kind).toBe("report");
    return { dev, resumed: dev.requests.slice(from).map(sent) };
  }

  it("is asked for, and comes back whole after a resume", async () => {
    const { resumed } = await resumedAfter((messages) => maskedHistory(messages, saved));

    expect(resumed).toEqual([expect.stringMatching(/First thought.*hunter2.*Last thought.*"effort":"high"/)]);
  });

  it("is dropped whole where a secret in it was masked", async () => {
    const mask = (message) => JSON.parse(JSON.stringify(message).replaceAll("hunter2", "***"));
    const { resumed } = await resumedAfter((messages) => maskedHistory(messages, mask));

    expect(resumed).toEqual([expect.stringContaining("First thought")]);
    expect(resumed[0]).not.toContain("It is");
    expect(resumed[0].includes("Last thought")).toBe(api !== "anthropic");
  });

  it("is dropped once the provider has refused it", async () => {
    const damaged = (messages) =>
      JSON.parse(JSON.stringify(messages).replace(/(Signature":"|encrypted_content\\":\\")(?=\w)/g, "$1x"));
    const { dev, resumed } = await resumedAfter(damaged);

    expect(dev.model.violations.splice(0)).toHaveLength(1);
    expect(resumed.map((body) => body.includes("thought"))).toEqual([true, false]);
  });
});

describe("a refused request", () => {
  it("is repaired once, and not for ever", async () => {
    const dev = await developer([[think("Hm"), read], fail(400, { message: "Bad history", times: Infinity })]);

    expect((await dev.run()).reason).toContain("Bad history");
    expect(dev.requests).toHaveLength(3);
  });

  it("goes without a thinking level where the model takes none", async () => {
    const dev = await developer([fail(400, { message: '"llama3" does not support thinking' }), read], "openai");

    expect((await dev.run({ thinking: "medium" })).kind).toBe("report");
    expect(dev.requests.map(({ body }) => body.reasoning_effort)).toEqual(["medium", undefined, undefined]);
  });

  it("goes over chat completions at a gateway that has no Responses API", async () => {
    const dev = await developer(inOrder([fail(404), read]), "responses");

    expect((await dev.run()).kind).toBe("report");
    expect(dev.requests.map(({ api }) => api)).toEqual(["responses", "openai", "openai"]);
  });

  it("is not caused by a tool name that the model garbled", async () => {
    const dev = await developer([call("look<|channel|>commentary")]);

    expect((await dev.run()).kind).toBe("report");
  });

  it.each([
    [
      "a call that Groq could not read",
      fail(400, { type: "tool_use_failed", message: "Failed to call a function." }),
      2,
    ],
    ["Groq's rate limit", fail(413, { retryAfter: 0, message: "Request too large on tokens per minute (TPM)" }), 2],
    ["a request over OpenAI's rate limit", fail(429, { message: "Request too large on tokens per min (TPM)" }), 1],
  ])("is sent again only if that can help: %s", async (_, fault, requests) => {
    const dev = await developer([fault], "openai");

    expect((await dev.run()).kind).toBe(requests === 1 ? "failed" : "report");
    expect(dev.requests).toHaveLength(requests);
  });
});

it("stops when the server reads only the start of the prompt, and runs none of that reply", async () => {
  const dev = await developer([call("read", { path: "a.js" }, { usage: { input: 4096, output: 9 } })], "openai");

  expect((await dev.run({ opening: "word ".repeat(8000) })).reason).toMatch(/read only 4096 tokens.*OLLAMA_CONTEXT/);
  expect(dev.calls).toEqual([]);
});

describe("an overload", () => {
  /** The minutes for which it is waited out, and what comes then. */
  function outlast(more) {
    vi.useFakeTimers({ toFake: ["Date"], now: 0 });
    const fault: any = {
      reply: { stopReason: "error", errorMessage: "Overloaded" },
      response: { status: 529, headers: {} },
    };
    const call = { model: { name: "a/one", settings: {}, spec: {} }, deadline: 45 * 60_000, ...more };
    for (const recovery = new Recovery(); ;) {
      const remedy: any = recovery.remedyFor(fault, call, []);
      if (!remedy.seconds) return [Date.now() / 60_000, remedy.reason];
      vi.setSystemTime(Date.now() + remedy.seconds * 1000);
    }
  }

  it("is waited out for as long as the stage has", () => {
    expect(outlast({})).toEqual([expect.closeTo(44.5, 0), expect.stringMatching(/overloaded.*"fallbackModel"/)]);
  });

  it("is waited out for a few minutes when there is a fallback", () => {
    const [minutes, reason] = outlast({ fallback: { name: "b/two" } });

    expect([minutes > 1.5 && minutes <= 3, reason]).toEqual([true, expect.stringContaining("b/two takes over")]);
  });
});

describe("another model", () => {
  it.each([
    ["an outage", fail(529, { retryAfter: 0, times: Infinity })],
    ["a wait of an hour", fail(429, { retryAfter: 3000 })],
    ["a refusal", say("I", { declined: true })],
  ])("takes over after %s, with the work so far and at its own price", async (_, fault) => {
    const first = await developer([[think("Mine"), read], fault]);
    const second = await developer([read, submit({}, { usage: { output: 10_000 } })], "openai");

    expect((await first.run({ fallback: second.chosen })).kind).toBe("report");
    expect(second.requests).toMatchObject([{ turn: 1, text: expect.stringContaining("read worked") }]);
    expect(sent(second.requests[0])).not.toContain("Mine");
    expect(first.eventsOf("usage").at(-1).usage.usd).toBeCloseTo(0.5);
  });

  it.each(APIS)("is suggested when the only one declines over %s", async (api) => {
    const dev = await developer([say("I", { declined: true })], api);

    expect((await dev.run()).reason).toMatch(/declined to answer.*"fallbackModel"/);
  });

  it("takes over from a developer whose work has failed twice", async () => {
    const dev = await developer([]);
    const model = await resolveModel("opus", {}, dev.model.env());
    let failures = 0;
    const accept = async () => (failures < 3 ? `Failure ${++failures}` : undefined);
    await dev.run({ accept, escalation: { model, isDue: () => failures >= 2 } });

    expect(dev.requests.map(({ model }) => model.split("-")[1])).toEqual(["sonnet", "sonnet", "opus", "opus"]);
  });
});

it("compacts a million-token window early, and drops the reasoning that was bound to the dropped turns", async () => {
  const dev = await developer(inOrder(Array.from({ length: 7 }, () => [think("A thought"), read])));
  let reads = 0;
  const tools = toolsThat(async () => ({ text: `${reads++}`.repeat(100_000), isError: false }));

  expect((await dev.run({ tools, thinking: "medium" })).kind).toBe("report");
  expect(Math.max(...dev.requests.map(({ text }) => text.length / 4))).toBeLessThan(160_000);
  expect(sent(dev.requests.find(({ text }) => text.includes("Earlier turns"))!)).not.toContain("A thought");
});

describe("the cache, during a long gate", () => {
  async function gateAfter(cacheWrite: number, verdict = "yes") {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], shouldAdvanceTime: true });
    const usages = [{ cacheWrite, output: 10 }];
    const dev = await developer(() => submit({}, { usage: usages.shift() ?? { cacheRead: cacheWrite, output: 1 } }));
    const expected = cacheWrite > 50_000 && verdict === "yes" ? [2, 3] : [1, 1];
    async function accept() {
      for (const calls of expected) {
        await vi.advanceTimersByTimeAsync(275_000);
        await vi.waitFor(() => expect(dev.eventsOf("usage")).toHaveLength(calls), 10_000);
      }
    }
    await dev.run({ accept, thinking: "medium", afford: async () => (dev.requests.length > 0 ? verdict : "yes") });
    await vi.advanceTimersByTimeAsync(600_000);
    return dev;
  }

  it("is refreshed by the same request for one token, which is paid from the budget", async () => {
    const dev = await gateAfter(100_000);

    const [first, ...refreshes] = dev.requests.map(({ body }) => body);
    expect(refreshes).toEqual([1, 2].map(() => ({ ...first, max_tokens: 1 })));
    expect(dev.eventsOf("usage")[1].usage.usd).toBeCloseTo(0.01, 3);
  });

  it("is left to lapse when it is small, or the budget is low", async () => {
    expect((await gateAfter(5000)).requests).toHaveLength(1);
    expect((await gateAfter(100_000, "last")).requests).toHaveLength(1);
  });
});
