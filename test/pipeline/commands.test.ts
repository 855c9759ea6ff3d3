import { describe, expect, it } from "vitest";
import { commandIn } from "../../src/pipeline/commands.ts";

describe("a comment", () => {
  it.each([
    ["/castle run", { kind: "run" }],
    ["/Castle RUN please.", { kind: "run" }],
    ["/castle run Test Design", { kind: "run", stage: "test-design" }],
    ["/castle run developer\r\nThanks!", { kind: "run", stage: "implementation" }],
    ["Wrong way.\r\n\r\n  /castle stop!", { kind: "stop" }],
    ["\u00a0/castle\u00a0approve", { kind: "approve" }],
    ["/castle retry: use `Map`\nand keep the order", { kind: "retry", guidance: "use `Map`\nand keep the order" }],
    ["/castle budget $12.50", { kind: "budget", usd: 12.5 }],
    ["/castle budget 20 USD.", { kind: "budget", usd: 20 }],
    ["/castle\nrun", { kind: "help" }],
    ["```\n/castle run\n```\n/castle draft\n/castle stop", { kind: "draft" }],
  ])("%j is a command", (comment, command) => {
    expect(commandIn(comment)).toEqual(command);
  });

  it.each([
    "> /castle run",
    "Type `/castle run` to start.",
    "    /castle run",
    "~~~\n/castle run",
    "<!--\n/castle run\n-->",
    "<blockquote>\n/castle run\n</blockquote>",
    "/castles run",
    "<!-- castle:status -->\n/castle retry",
  ])("%j is not one", (comment) => {
    expect(commandIn(comment)).toBeUndefined();
  });

  it.each([
    ["/castle aprove", "/castle approve"],
    ["/castle run reserch", "/castle run research"],
    ["/castle budget 0", "/castle budget 20"],
    ["/castle budget -5", "/castle budget 20"],
    ["/castle budget 1e9", "/castle budget 20"],
  ])("%j is answered with %j", (comment, advice) => {
    expect(commandIn(comment)).toEqual({ kind: "mistake", problem: expect.stringContaining(`Try \`${advice}\``) });
  });
});
