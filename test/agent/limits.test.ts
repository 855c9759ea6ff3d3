import { afterEach, describe, expect, it, vi } from "vitest";
import { call, fail, stall, submit } from "../rig/model.ts";
import { APIS, developer, never, toolsThat } from "./developer.ts";

const read = call("read", { path: "a.js" });
const orders = (request) => request.text.match(/nearly out of \w+/g) ?? [];

afterEach(() => void vi.useRealTimers());

describe("wrapping up", () => {
  it("takes a report made in the grace turns", async () => {
    const dev = await developer(({ last }) => (last.includes("Wrap up") ? submit() : read));

    expect((await dev.run({ maxTurns: 2 })).kind).toBe("report");
    expect(dev.requests.map(orders)).toEqual([[], [], ["nearly out of turns"]]);
  });

  it("tells a model once, and cuts it after three more turns", async () => {
    const dev = await developer(() => read);

    expect(await dev.run({ maxTurns: 2 })).toMatchObject({ kind: "cut", by: "turns" });
    expect(dev.requests).toHaveLength(5);
    expect(orders(dev.requests[4])).toHaveLength(1);
  });

  it("warns on the last of the money, and makes no call past a no", async () => {
    const dev = await developer(() => read);
    const verdicts = ["yes", "last", "last", "no"];

    expect(await dev.run({ afford: async () => verdicts.shift() })).toMatchObject({ kind: "cut", by: "budget" });
    expect(dev.requests.map(orders)).toEqual([[], ["nearly out of budget"], ["nearly out of budget"]]);
  });

  it("warns in the last minutes", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const dev = await developer([() => void vi.setSystemTime(Date.now() + 57 * 60_000), read]);

    expect((await dev.run()).kind).toBe("report");
    expect(dev.requests.map(orders)).toEqual([[], ["nearly out of time"]]);
  });
});

describe("stopping", () => {
  it.each(APIS)("ends a stalled %s stream at the deadline", async (api) => {
    const dev = await developer([stall()], api);
    const ending = await dev.run({ deadline: Date.now() + 500 });

    expect(ending).toMatchObject({ kind: "cut", by: "time" });
    expect(ending.messages.map((message) => message.role)).not.toContain("assistant");
  });

  it("makes no call once stopped or out of time", async () => {
    const dev = await developer([]);

    expect((await dev.run({ signal: AbortSignal.abort() })).by).toBe("signal");
    expect((await dev.run({ deadline: Date.now() - 1 })).by).toBe("time");
    expect(dev.requests).toEqual([]);
  });

  it("does not wait for a running tool, and starts no other", async () => {
    const dev = await developer([[call("bash", { command: "sleep 999" }), read]]);
    const stop = new AbortController();
    const signals: AbortSignal[] = [];
    const tools = toolsThat((_name, _args, signal) => (signals.push(signal), stop.abort(), never()));

    expect(await dev.run({ signal: stop.signal, tools })).toMatchObject({ kind: "cut", by: "signal" });
    expect(signals.map((signal) => signal.aborted)).toEqual([true]);
  });

  it("does not wait out a back-off", async () => {
    const dev = await developer([fail(429, { retryAfter: 300 })]);
    const stop = new AbortController();

    expect((await dev.run({ signal: stop.signal, on: () => stop.abort() })).by).toBe("signal");
  });

  it("waits for the gates, and keeps a report that they pass", async () => {
    const dev = await developer([]);
    const stop = new AbortController();
    const accept = async () => (stop.abort(), await new Promise((resolve) => setImmediate(resolve)));

    expect((await dev.run({ signal: stop.signal, accept })).kind).toBe("report");
  });

  it("takes gates that give up on the signal as a stop", async () => {
    const dev = await developer([]);
    const stop = new AbortController();
    const accept = async () => (stop.abort(), stop.signal.throwIfAborted());

    expect(await dev.run({ signal: stop.signal, accept })).toMatchObject({ kind: "cut", by: "signal" });
  });
});

describe("spend", () => {
  it("is priced from the provider's counts", async () => {
    const usage = { input: 1000, output: 2000, cacheRead: 100_000, cacheWrite: 10_000 };
    const dev = await developer([submit({}, { usage })]);
    await dev.run();

    expect(dev.eventsOf("usage")[0].usage).toEqual({ ...usage, usd: expect.closeTo(0.002 + 0.02 + 0.01 + 0.025, 6) });
  });

  it.each(APIS)("is estimated when %s reports none", async (api) => {
    const dev = await developer([submit({}, { usage: null })], api);
    await dev.run({ opening: "word ".repeat(8000) });

    const [{ usage }] = dev.eventsOf("usage");
    expect(usage.input + usage.cacheWrite).toBeGreaterThan(8000);
    expect(usage.output).toBeGreaterThan(0);
    expect(usage.usd).toBeGreaterThan(0);
  });

  it("is forecast at the cache's price while the cache is warm, and in full after it", async () => {
    const dev = await developer([call("read", { path: "a.js" }, { usage: { cacheWrite: 100_000, output: 10 } })]);
    const estimates: any[] = [];
    const afford = async (estimate) => (estimates.push(estimate), "yes");
    await dev.run({ afford });
    const history = dev.eventsOf("turn")[0].messages.map((message) => ({ ...message, timestamp: 1 }));
    await dev.run({ afford, history });

    expect(estimates[1].tokens).toBeGreaterThan(100_000);
    expect(estimates[1].usd).toBeCloseTo(0.03, 2);
    expect(estimates[2].usd).toBeCloseTo(0.27, 2);
  });

  it("rethrows a failure to reserve money, before any call", async () => {
    const dev = await developer([]);

    await expect(dev.run({ afford: () => Promise.reject(new Error("Lost the lease")) })).rejects.toThrow("lease");
    expect(dev.requests).toEqual([]);
  });
});
