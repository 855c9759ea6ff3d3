import { describe, expect, it } from "vitest";
import { commandIn, withUsualName } from "../../src/pipeline/commands.ts";
import { readWords } from "../../src/pipeline/plain-words.ts";

describe("plain words", () => {
  it.each([
    "Why did you not handle a missing count?",
    "why did you remove the cache",
    "Just curious, why `reduce`?",
    "I see you used reduce. Why not a loop?",
    "If the cart is empty, what happens?",
    "Can you explain the rounding",
    "Could you tell me where this is called?",
    "Thanks! Does it handle refunds, e.g. negative counts?",
    "> The total is rounded.\r\n\r\nAny reason for that? 🤔",
    "Why does this fail?\r\n```\r\nError. Try again.\r\n```",
    "1. Is it cached?\n2. Who calls it?",
    "为什么不用缓存？",
  ])("%j are a question, and no part of the task", (text) => {
    expect(readWords(text)).toMatchObject({ asks: true, instruction: "" });
  });

  it.each([
    "LGTM, go ahead",
    "Looks good to me! 👍",
    ":shipit:",
    "+1",
    "Yes please",
    "The plan sounds good, thanks. Go ahead and implement it.",
    "No objections from my side",
    "**APPROVED**",
  ])("%j only agree", (text) => {
    expect(readWords(text)).toEqual({ asks: false, assents: true, instruction: "" });
  });

  it.each([
    "Per box?",
    "Could you add a test?",
    "Looks good, can you add a test?",
    "How about a Map?",
    "Why not use a Map?",
    "LGTM, but use a Map",
    "Do not go ahead",
    "This doesn't look good",
    "Explain the rounding in the README",
    "See https://example.com/?why",
    "> Which?\n\nThis one",
    "Like this:\n![a](https://example.com/a.png)",
    "No",
    "2",
    "👎",
  ])("%j are an instruction", (text) => {
    expect(readWords(text)).toEqual({ asks: false, assents: false, instruction: text });
  });

  it("lose no instruction that comes with a question or with agreement", () => {
    expect(readWords("Use a Map. Why an array?")).toMatchObject({ asks: true, instruction: "Use a Map." });
    const both = "What if the count is missing? It should be 1.";
    expect(readWords(both)).toMatchObject({ asks: true, instruction: both });
    expect(readWords("LGTM. Totals are in cents.")).toMatchObject({
      assents: true,
      instruction: "LGTM. Totals are in cents.",
    });
    expect(readWords("Thanks! 🎉")).toEqual({ asks: false, assents: false, instruction: "" });
  });
});

describe("a mention", () => {
  it.each([
    ["@castle stop", { kind: "stop" }],
    ["Hey @Castle, could you retry?", { kind: "retry", guidance: "" }],
    ["That is wrong. @castle[bot] fix", { kind: "fix" }],
    ["@castle can you fix the failing tests", { kind: "fix", guidance: "the failing tests" }],
    ["@castle please implement this issue", { kind: "run" }],
    ["@castle can you stop using lodash?", { kind: "say" }],
    ["Stop using lodash, @castle", { kind: "say", text: "Stop using lodash" }],
    ["@castle\r\nwhy?", { kind: "say", text: "why?" }],
    ["@Acme-Builder budget 20", { kind: "budget", usd: 20 }],
  ])("%j is a command", (comment, command) => {
    expect(commandIn(withUsualName(comment, "acme-builder[bot]"))).toMatchObject(command);
  });

  it.each([
    "@castle/core is old",
    "@newcastle stop by my desk",
    "@acme-builder-2 stop",
    "Write to me@castle today",
    "> Fine. @castle approve",
    "Type `Yes. @castle approve` there.",
    "I told @castle approve is for plans",
  ])("%j is not", (comment) => {
    expect(commandIn(withUsualName(comment, "acme-builder[bot]"))).toBeUndefined();
  });
});
