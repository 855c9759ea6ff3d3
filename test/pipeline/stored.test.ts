import { expect, it } from "vitest";
import { putTranscript } from "../../src/agent/role/transcript.ts";
import { parseQuota } from "../../src/pipeline/quota.ts";
import { newState, State } from "../../src/pipeline/state.ts";
import { Damage, maskProse, parseStored } from "../../src/pipeline/stored.ts";

const read = (value) => parseStored(State, JSON.stringify(value), "state.json");

it("keeps keys that it does not know, names a field of the wrong shape, and tells a later format from damage", () => {
  const later = { ...newState(1), future: { plan: [1] }, counters: { ...newState(1).counters, more: 2 } };
  expect(read(later)).toEqual(later);
  expect(parseStored(State, `\uFEFF${JSON.stringify(later, undefined, 1).replaceAll("\n", "\r\n")}`, "")).toEqual(
    later,
  );
  expect(() => read({ ...later, counters: { ...later.counters, merges: "3" } })).toThrow(
    /counters\/merges must be number/,
  );
  for (const value of [null, [], 7, {}, { ...later, stage: "nowhere" }]) expect(() => read(value)).toThrow(Damage);
  expect(() => read({ format: 2 })).toThrow(expect.not.objectContaining({ constructor: Damage }));
  expect(() => read({ format: 2 })).toThrow("Upgrade Castle");
});

it("reads what it can of a damaged quota", () => {
  const { quota, damage } = parseQuota('{"format":1,"active":oops,"queue":[],"day":"2026-01-02","usd":12.5}');
  expect([quota.day, quota.usd, quota.active, damage]).toEqual(["2026-01-02", 12.5, {}, "fleet.json is not JSON."]);
});

it("masks a state's prose and unknown text, and none of its identifiers", () => {
  const owed = [{ kind: "reply", thread: "T_1", step: 1, outcome: "fixed", reply: "Done" }];
  const state = { ...newState(1), owed, consumed: ["comment:1"], comments: { status: "9" }, notice: "Hi", future: "x" };
  expect(maskProse(State, state, (text) => text && "***")).toEqual({
    ...state,
    owed: [{ ...owed[0], reply: "***" }],
    notice: "***",
    future: "***",
  });
});

it("masks a transcript's words, keeps its ids and signatures, and drops all the signatures of a reply that changed", () => {
  const names = { api: "secret", provider: "secret", model: "secret", stopReason: "secret", usage: {} };
  const reply = (word, signature) => ({
    ...names,
    role: "assistant",
    content: [
      { type: "thinking", thinking: word, thinkingSignature: signature },
      { type: "toolCall", id: "secret", name: "secret", thoughtSignature: signature, arguments: { id: word } },
    ],
  });
  let written = "";
  const record: any = { putMasked: (_, content) => (written = content((text) => text.replace("secret", "***"))) };
  putTranscript(record, "transcripts/1-developer.jsonl", [reply("Plain", "secret"), reply("secret", "signed")] as any);
  expect(
    written
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual([reply("Plain", "secret"), { ...reply("***", undefined), model: "secret (edited)" }]);
});
