import { describe, expect, it } from "vitest";
import { ledgerBrief, noteTool } from "../../src/agent/ledger.ts";
import { reduce } from "../../src/pipeline/events.ts";
import { newState } from "../../src/pipeline/state.ts";
import { toolboxOf } from "../../src/tools/call.ts";
import { call, fail, say, submit } from "../rig/model.ts";
import { APIS, developer, toolsThat } from "./developer.ts";

const WINDOW = 20_000;
const reads = (from, count) => Array.from({ length: count }, (_, at) => call("read", { path: `f${from + at}.js` }));
const tokensOf = ({ text }) => text.length / 4;

/** Compaction changes the number of turns in a request, so the steps are taken in order instead. */
async function inSmallWindow(steps, { api, chars = 10_000, ...more }: any = {}) {
  const dev = await developer(() => Array(99).fill(() => steps.shift() ?? submit()), api);
  const tools = toolsThat(async (_, { path }) => ({ text: `${path} holds `.padEnd(chars, "x"), isError: false }));
  const ledger = [];
  const ending = await dev.run({
    model: { ...dev.chosen, spec: { ...dev.chosen.spec, contextWindow: WINDOW } },
    tools: [...tools, noteTool((entry) => ledger.push(entry))],
    pinned: () => ledgerBrief(ledger),
    maxTurns: 50,
    ...more,
  });
  expect(ending.kind).toBe("report");
  return dev;
}

describe("a long conversation", () => {
  it.each(APIS)("keeps its task, steering, decisions and gate failure through compactions over %s", async (api) => {
    const [comments, refusals] = [["Keep the old API."], ["The gates failed: rounds half up"]];
    const news = [`c1 (Cart): done.\n${"y".repeat(3000)}`];
    const note = call("note", { kind: "decision", text: "Cents, not floats" });
    const dev = await inSmallWindow([note, submit(), ...reads(0, 16)], {
      api,
      opening: "Fix the parser.\nC1 It rounds half up.",
      steering: async () => comments.splice(0).map((text) => ({ text })),
      accept: async () => refusals.shift(),
      backgrounds: [{ news: () => news.splice(0), next: () => undefined }],
    });

    const { text } = dev.requests.at(-1)!;
    expect(text).toMatch(/C1 It rounds half up\.\nKeep the old API\.\nEarlier turns were dropped/);
    expect(text).toMatch(/decision: Cents, not floats[^]*The gates failed: rounds[^]*c1 \(Cart\)[^]*- read f0\.js\n/);
    expect(text).toContain("f15.js holds");
    expect(text).not.toMatch(/f0\.js holds|y{200}|Earlier turns[^]*Earlier turns/);
    expect(Math.max(...dev.requests.map(tokensOf))).toBeLessThan(WINDOW * 0.75);

    const compactions = dev.eventsOf("compacted");
    expect(compactions.length).toBeGreaterThan(1);
    expect(compactions.length).toBeLessThan(5);
    const kept = JSON.stringify(compactions) + text;
    expect(new Set(kept.match(/f\d+\.js holds/g)).size).toBe(16);
  });

  it("cuts the results of one turn that would overfill the window", async () => {
    const dev = await inSmallWindow([reads(0, 4)], { chars: 40_000 });

    expect(tokensOf(dev.requests[1])).toBeLessThan(WINDOW / 2);
    expect(dev.requests[1].text.match(/holds x+…\n\[cut to fit/g)).toHaveLength(4);
  });

  it.each([
    ["refuses it as too long", fail(400, { message: "prompt is too long: 20500 tokens" })],
    ["cuts a reply at the window's end", say("I", { truncated: true, usage: { input: 14_000, output: 1 } })],
  ])("is compacted when the provider %s", async (_, fault) => {
    const dev = await inSmallWindow([...reads(0, 3), fault]);

    expect(dev.requests.map(({ text }) => text.includes("Earlier turns"))).toEqual([false, false, false, false, true]);
  });
});

it("keeps the ledger short, at the cost of old progress before any decision", async () => {
  let state = newState(1);
  const add = (entry) => (state = reduce(state, { kind: "ledger-noted", entry }, "", {} as any));
  const { call } = toolboxOf([noteTool(add)]);
  await call("note", { kind: "decision", text: `Cents,\n# not floats${"!".repeat(999)}` });
  for (let step = 1; step <= 50; step++) await call("note", { kind: "progress", text: `Step ${step}` });

  expect(state.ledger).toHaveLength(40);
  expect(ledgerBrief(state.ledger)).toMatch(/\n- decision: Cents, # not floats!{981}\n- progress: Step 12\n/);
});
