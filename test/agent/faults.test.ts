import { afterEach, describe, expect, it, vi } from "vitest";
import { call, cutStream, fail, say, stall, submit } from "../rig/model.ts";
import { APIS, developer } from "./developer.ts";

const KEYS = { anthropic: "ANTHROPIC_API_KEY", openai: "OPENAI_API_KEY", responses: "OPENAI_API_KEY" };
const read = call("read", { path: "a.js" });

afterEach(() => void vi.useRealTimers());

describe.each(APIS)("a fault over %s", (api) => {
  it("is retried inside the conversation, asking for money each time", async () => {
    const faults = [429, 500, 529].map((status) => fail(status, { retryAfter: 0 }));
    const dev = await developer([read, ...faults, submit()], api);
    const afford = vi.fn(async () => "yes");

    expect((await dev.run({ afford })).kind).toBe("report");
    expect(dev.calls).toHaveLength(1);
    expect(afford).toHaveBeenCalledTimes(5);
    expect(dev.eventsOf("retry").map((retry) => retry.seconds)).toEqual([0, 0, 0]);
    expect(dev.eventsOf("usage")).toHaveLength(2);
    expect(dev.requests[4].body).toEqual(dev.requests[1].body);
  });

  it("is paid for and retried when it cuts the stream", async () => {
    const dev = await developer([cutStream()], api);

    expect((await dev.run()).kind).toBe("report");
    expect(dev.eventsOf("usage").map(({ usage }) => usage.usd > 0)).toEqual([true, true]);
    expect(dev.requests[1].body).toEqual(dev.requests[0].body);
  });

  it.each([
    ["a refused key", fail(401), "was refused"],
    ["a forbidden key", fail(403), "was refused"],
    ["payment required", fail(402), "no credit"],
    ["a low balance", fail(400, { message: "Your credit balance is too low" }), "no credit"],
    ["a spent quota", fail(429, { type: "insufficient_quota", message: "You exceeded your quota" }), "no credit"],
  ])("fails at once on %s, naming the variable", async (_, fault, cause) => {
    const dev = await developer([fault], api);

    expect((await dev.run()).reason).toMatch(new RegExp(`${cause}.*${KEYS[api]}`));
    expect(dev.requests).toHaveLength(1);
    expect(dev.eventsOf("usage")).toEqual([]);
  });
});

describe("a fault", () => {
  it("is retried when the stream goes silent", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
    const dev = await developer([stall()]);
    const ending = dev.run();
    await expect.poll(() => dev.requests.length, { timeout: 10_000 }).toBe(1);
    await vi.advanceTimersByTimeAsync(610_000);

    expect((await ending).kind).toBe("report");
    expect(dev.eventsOf("retry")).toMatchObject([{ reason: "The reply stalled." }]);
  });

  it("is given up on when it does not pass, and the work is kept", async () => {
    const dev = await developer([read, fail(500, { retryAfter: 0, times: Infinity })]);
    const ending = await dev.run();

    expect(ending.reason).toMatch(/failed 8 times in a row.*500/);
    expect(ending.messages.map((message) => message.role)).toEqual(["user", "assistant", "toolResult"]);
  });

  it("starts the count again after a good reply", async () => {
    const busy = fail(529, { retryAfter: 0, times: 5 });
    const dev = await developer([busy, read, busy]);

    expect((await dev.run({ maxTurns: 2 })).kind).toBe("report");
  });

  it("is not waited out for hours", async () => {
    const dev = await developer([fail(429, { retryAfter: 7200 })]);

    expect((await dev.run()).reason).toContain("a wait of 7200 s");
  });

  it("is retried when a rate limit merely mentions billing", async () => {
    const dev = await developer([fail(429, { retryAfter: 0, message: "Slow down, or see /account/billing" })]);

    expect((await dev.run()).kind).toBe("report");
  });

  it.each([
    [fail(400, { message: "prompt is too long: 1000500 tokens" }), "no longer fits the context window"],
    [say("I", { truncated: true, usage: { input: 999_000, output: 1 } }), "no longer fits the context window"],
    [fail(404), 'Check "model" and ANTHROPIC_BASE_URL'],
    [fail(400, { message: "timeout must be under 500" }), "timeout must be under 500"],
  ])("is explained and not retried when it would only come back (%#)", async (step, reason) => {
    const dev = await developer([step]);

    expect((await dev.run()).reason).toContain(reason);
    expect(dev.requests).toHaveLength(1);
  });

  it("shows no key that the provider echoes", async () => {
    const dev = await developer([fail(401, { message: "Bad key hunter2" })]);

    expect((await dev.run({ redact: (text) => text.replace("hunter2", "***") })).reason).toContain("Bad key ***");
  });
});
