import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { architectureSchema, auditSchema, researchSchema } from "../../src/pipeline/reports.ts";
import { perform } from "../../src/tools/perform.ts";
import { call, rawSubmit, say, submit } from "../rig/model.ts";
import { tree } from "../tools/tree.ts";
import { APIS, developer, toolsThat } from "./developer.ts";

describe("a call in another harness's words", () => {
  const [path, change] = ["a.js", { old: "a", new: "b" }];
  const habits = [
    ["Read", { file_path: path, offset: "5", limit: null }, "read", { path, offset: 5 }],
    ["read_file", { absolute_path: path, start_line: 5, end_line: 9 }, "read", { path, offset: 5, limit: 5 }],
    ["str_replace_editor", { command: "view", path, view_range: [5, -1] }, "read", { path, offset: 5 }],
    ["str_replace_editor", { command: "create", path, file_text: "" }, "write", { path, content: "" }],
    ["file_editor", { command: "str_replace", path, old_str: "a", new_str: "b" }, "edit", { path, ...change }],
    [
      "Edit",
      { file_path: path, old_string: "a", new_string: "", replace_all: "true" },
      "edit",
      { path, old: "a", new: "", all: true },
    ],
    [
      "replace",
      { filePath: path, old_string: "a", new_string: "b", instruction: "Rename" },
      "edit",
      { path, ...change },
    ],
    [
      "edit",
      { path, edits: JSON.stringify(Array(2).fill({ oldText: "a", newText: "b" })) },
      "edit",
      { path, ...change, more: [change] },
    ],
    ["edit", { path, ...change, more: [{ old: "", new: "", all: false }] }, "edit", { path, ...change }],
    [
      "Grep",
      { pattern: "a", "-i": true, "-A": 2, "-n": true, output_mode: "content" },
      "search",
      { pattern: "a", ignoreCase: true, context: 2 },
    ],
    [
      "search_file_content",
      { pattern: "a", include: "*.js", dir_path: "src" },
      "search",
      { pattern: "a", glob: "*.js", path: "src" },
    ],
    ["Glob", { pattern: "*.js", path: "src" }, "find", { glob: "*.js", path: "src" }],
    ["Bash", { command: "ls", timeout: 60_000, description: "List" }, "bash", { command: "ls", timeout: 60 }],
    [
      "shell",
      { command: ["bash", "-lc", "ls; pwd"], workdir: "my app" },
      "bash",
      { command: "cd 'my app' || exit\nls; pwd" },
    ],
    ["shell", { command: ["rg", "it's"], timeout_ms: 2000 }, "bash", { command: "rg 'it'\\''s'", timeout: 2 }],
    ["write", { path: "a.json", content: { a: 1 } }, "write", { path: "a.json", content: '{\n  "a": 1\n}\n' }],
  ] as const;

  it.each(APIS)("is run as it was meant, over %s", async (api) => {
    const dev = await developer([habits.map(([name, args]) => call(name, args))], api);

    expect((await dev.run()).kind).toBe("report");
    expect(dev.calls).toEqual(habits.map(([, , name, args]) => [name, args]));
    expect(dev.requests[1].text).not.toContain("Ignored");
  });

  it("gives a reading role no tool that it lacks", async () => {
    const patch = "*** Begin Patch\n*** Add File: a\n+a\n*** End Patch";
    const tries = [call("shell", { command: "ls" }), call("apply_patch", { input: patch })];
    const dev = await developer([[...tries, call("str_replace_editor", { command: "create", path, file_text: "" })]]);
    await dev.run({ tools: toolsThat((...made) => dev.calls.push(made), ["read"]) });

    expect(dev.calls).toEqual([]);
    expect(dev.requests[1].text.match(/There is no tool/g)).toHaveLength(3);
  });

  it("says which option was ignored, and changes no file under an option that it does not know", async () => {
    const dev = await developer([
      call("grep", { pattern: "a", multiline: true }),
      call("write", { path, content: "a", append: true }),
    ]);
    await dev.run();

    expect(dev.requests[1].last).toMatch(/^search worked\n\[Ignored: multiline\. search takes: pattern, path\?/);
    expect(dev.requests[2].last).toBe(
      "Nothing was changed, since there is no option append. write takes: path, content.",
    );
    expect(dev.calls).toHaveLength(1);
  });

  it("applies a Codex patch, and says how far it got with one that does not fit", async () => {
    const root = tree({ "a.js": "one\ntwo\nthree\nfour\n" });
    const patch = (body) => `*** Begin Patch\n${body}\n*** End Patch`;
    const dev = await developer([
      call("apply_patch", {
        input: patch("*** Update File: a.js\n@@\n one\n-two\n+2\n@@ three\n-four\n*** Add File: b.js\n+new"),
      }),
      call("bash", {
        command: `apply_patch <<'EOF'\n${patch("*** Update File: a.js\n-none\n+x\n*** Add File: c.js\n+c")}\nEOF`,
      }),
    ]);
    await dev.run({ tools: toolsThat((name, args) => perform({ root, env: {} }, { name, args })) });

    expect(["a.js", "b.js"].map((name) => readFileSync(join(root, name), "utf8"))).toEqual([
      "one\n2\nthree\n",
      "new\n",
    ]);
    expect(dev.requests[2].last).toMatch(/old is not in a.js[^]*were not changed/);
  });
});

describe("a report with slips", () => {
  const audit = auditSchema([{ id: "S1.1" }, { id: "S1.2" }] as never, {} as never);
  const met = { verdict: "met", test: "a" };
  const approval = { outcome: "approved", summary: "Fine", criteria: { "S1.1": met, "S1.2": met } };
  const question = "Which one? ".repeat(40);
  const plan = { approach: "Multiply", criteria: [{ text: "Counts", test: "a" }] };

  it.each([
    [
      researchSchema({ mayAskWhich: true, mayPlan: true }),
      { Outcome: "Proceed", summary: ["One.", "Two."], findings: "a.js:1", plan: { ...plan, change: "behavior" } },
      {
        outcome: "proceed",
        size: "normal",
        summary: "One.\nTwo.",
        findings: ["a.js:1"],
        plan: { ...plan, change: "behaviour" },
      },
    ],
    [
      architectureSchema({ mayReturn: true }),
      { report: { outcome: "ask", summary: "Unclear", approach: "None", question } },
      { outcome: "ask", summary: "Unclear", approach: "None", questions: [question], specs: [] },
    ],
    [
      audit,
      {
        verdict: "REJECT",
        summary: "No",
        look_first: '["a.js"]',
        criteria: [
          { id: "s1.1", status: "Met", test: "a" },
          { id: "S1.2", verdict: "not met", test: "a" },
        ],
      },
      {
        outcome: "rejected",
        summary: "No",
        lookFirst: ["a.js"],
        criteria: { "S1.1": met, "S1.2": { verdict: "unmet", test: "a" } },
      },
    ],
  ])("is accepted at once when it has one reading (%#)", async (schema, given, meant) => {
    const dev = await developer([rawSubmit(given)]);

    expect((await dev.run({ schema })).report).toMatchObject(meant);
    expect(dev.requests).toHaveLength(1);
  });

  it.each([
    [{ outcome: undefined }, "outcome is missing. Give one of: approved, rejected"],
    [{ outcome: "not approved" }, "outcome must be one of: approved, rejected"],
    [{ verdict: "rejected" }, "outcome and verdict contradict each other"],
    [{ criteria: { "S1.1": met, "S1.2": { test: "a" } } }, "criteria.S1.2.verdict is missing. Give one of: met, unmet"],
    [
      {
        criteria: [
          { id: "S1.1", ...met, verdict: "unmet" },
          { id: "S1.1", ...met },
          { id: "S1.2", ...met },
        ],
      },
      "criteria must be an object {S1.1, S1.2}",
    ],
  ])("never has its verdict guessed (%#)", async (slip, advice) => {
    const dev = await developer([rawSubmit({ ...approval, ...slip }), rawSubmit(approval)]);
    await dev.run({ schema: audit });

    expect(dev.requests[1].last).toContain(advice);
  });
});

it("makes paths in the work tree relative, in calls and in the report, and leaves a file's content alone", async () => {
  const content = "/work/tree/a.js";
  const dev = await developer([call("write", { path: content, content }), submit({ summary: `See ${content}:3` })]);

  expect((await dev.run({ root: "/work/tree" })).report.summary).toBe("See a.js:3");
  expect(dev.calls).toEqual([["write", { path: "a.js", content }]]);
});

describe("slips", () => {
  it("do not add up across replies that achieve something", async () => {
    const [bad, read] = [submit({ outcome: "maybe" }), call("read", { path: "a.js" })];
    const dev = await developer([bad, say("Hm."), read, bad, bad, submit(), bad, bad, submit()]);
    const refusals = ["test failed"];

    expect((await dev.run({ accept: async () => refusals.shift() })).kind).toBe("report");
  });

  it("end a model that cannot make one valid call, and say what to do", async () => {
    const dev = await developer(() => call("look", {}));

    expect((await dev.run()).reason).toMatch(/made no valid tool call.*set "model".*There is no tool "look"/);
    expect(dev.requests).toHaveLength(6);
  });
});
