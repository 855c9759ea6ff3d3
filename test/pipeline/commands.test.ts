import { describe, expect, it } from "vitest";
import { commandIn, commandsIn, isForSomeoneElse, ownWords } from "../../src/pipeline/commands.ts";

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
    ["/castle Model `Sonnet 4.6`.", { kind: "model", name: "Sonnet 4.6" }],
    ["/castle model openai/gpt-6.2-sol please", { kind: "model", name: "openai/gpt-6.2-sol" }],
    ["/castle model to GPT-5 mini", { kind: "model", name: "GPT-5 mini" }],
    ["/castle stop: the job **J1**", { kind: "crew", action: "stop", member: "j1", words: "" }],
    ["/castle stop c1, c2 and c3.j1", { kind: "crew", action: "stop", member: "c1 c2 c3.j1", words: "" }],
    ["/castle stop c1, c2 has the answer", { kind: "crew", action: "stop", member: "c1", words: "c2 has the answer" }],
    ["/castle steer #c1 c2 has tax", { kind: "crew", action: "steer", member: "c1", words: "c2 has tax" }],
    ["/castle model default", { kind: "model" }],
    ["/castle model the cart as a list", { kind: "say", text: "model the cart as a list" }],
    ["/castle: please stop", { kind: "stop" }],
    ["/castle fix\r\n\r\nOn Monday, Bob wrote:\r\n> Hello", { kind: "fix", guidance: "" }],
    [
      "/castle ask the Test-Designer, what is missing?",
      { kind: "ask", role: "test-designer", task: "what is missing?", words: "the Test-Designer, what is missing?" },
    ],
    ["/castle improve the names", { kind: "say", text: "improve the names" }],
    ["/castle truncate long titles", { kind: "say", text: "truncate long titles" }],
    ["/castle start with the parser", { kind: "say", text: "start with the parser" }],
    ["/castle approve the plan, thanks! 🎉", { kind: "approve" }],
    ["/castle approve\nNice and small.", { kind: "approve" }],
    ["/castle help fix", { kind: "help" }],
    ["/castle stop using lodash", { kind: "stop", text: "stop using lodash" }],
    ["/castle status codes should be 404", { kind: "say", text: "status codes should be 404" }],
    ["/castle help text should be shorter", { kind: "say", text: "help text should be shorter" }],
    ["/castle return null for empty carts", { kind: "say", text: "return null for empty carts" }],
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
    ["/castle retyr with a map", "/castle retry"],
    ["/castle approve only once the migration is split out", "/castle approve"],
    ["/castle draft a changelog entry too", "/castle draft"],
    ["/castle cancel", "/castle stop"],
    ["/castle cancel j1", "/castle stop j1"],
    ["/castle ask architect", "/castle ask <question>"],
    ["/castle run reserch", "/castle run research"],
    ["/castle model", "/castle model opus"],
    ["/castle model https://llm.example.com/v1", "/castle model opus"],
    ["/castle budget 0", "/castle budget 20"],
    ["/castle budget -5", "/castle budget 20"],
    ["/castle budget 1e9", "/castle budget 20"],
  ])("%j is answered with %j", (comment, advice) => {
    expect(commandIn(comment)).toMatchObject({
      kind: "mistake",
      problem: expect.stringContaining(`Try \`${advice}\``),
    });
  });

  it.each([
    ["@bob can you look?", true],
    ["Hey @acme/web, is this yours?", true],
    ["Is this right? cc @bob", true],
    ["Do it as @bob did in the parser.", false],
    ["> @bob which one?\n\nThe second.", false],
    ["@castle use a map", false],
    ["@Ana is this for Friday?", true],
    ["\uFEFF\u00a0@ANA\u00a0is this for Friday?\r\n", true],
    ["Is this for Friday, @ana?", true],
    ["@types/node should be a dev dependency.", false],
    ["@types/node: could you pin it to 20?", false],
    ["Hi, @types/node is missing", false],
    ["@acme/ui must stay at 2.x, can you pin it?", false],
    ["@Override is missing on both methods", false],
    ["@Input() can you make it required?", false],
    ["@pytest.mark.slow please", false],
    ["@media queries go last", false],
    ["@param: name each one", false],
    ["@ts-ignore is not allowed", false],
    ["Mark the old one,\n@deprecated", false],
  ])("%j is for someone else: %s", (comment, isAside) => {
    expect(isForSomeoneElse(comment, ["ana"], "Acme")).toBe(isAside);
  });

  it("keeps each of its commands, and the words around them", () => {
    expect(commandsIn("Use a Map.\r\n/castle budget 20\r\nThanks!\r\n/castle run\r\nKeep the order.")).toEqual([
      { said: { kind: "budget", usd: 20 }, besides: "Use a Map." },
      { said: { kind: "run" }, besides: "Keep the order." },
    ]);
  });

  it.each([
    ["On Monday, Castle wrote:\n\n> Per box?\n\nYes, per box.", "Yes, per box."],
    ["Yes.\n\nSent from my iPhone\n\nOn Monday, Castle wrote:\n> Per box?\n>", "Yes."],
    ["Sent from my laptop, the form fails.\nFix that.", "Sent from my laptop, the form fails.\nFix that."],
  ])("%j loses only what a mail client added", (comment, words) => {
    expect(ownWords(comment).trim()).toBe(words);
  });
});
