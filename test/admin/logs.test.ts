import { existsSync } from "node:fs";
import { join } from "node:path";
import { DomUtils, parseDocument } from "htmlparser2";
import { describe, expect, it } from "vitest";
import { conversationsIn } from "../../src/admin/logs/conversation.ts";
import { RecordReader } from "../../src/admin/status/record-reader.ts";
import { wholeState } from "../pipeline/whole-state.ts";
import { startWorld } from "../rig/world.ts";
import { castle, released, stateOf, store, terminalOf } from "./records.ts";

const usage = { input: 10, output: 5, cacheRead: 0, cacheWrite: 0, cost: { total: 0.25 } };
const told = (timestamp, content) => ({ role: "user", timestamp, content });
const reply = (timestamp, ...content) => ({ role: "assistant", timestamp, content, usage, provider: "a", model: "b" });
const says = (text) => ({ type: "text", text });
const calls = (name, args) => ({ type: "toolCall", id: "1", name, arguments: args });
const result = (timestamp, text) => ({ role: "toolResult", timestamp, toolCallId: "1", content: [says(text)] });
const jsonl = (...messages) => messages.map((message) => `${JSON.stringify(message)}\n`).join("");

const ODD = '</pre></title><script>alert(1)</script><img src="x">\x1b[2J\u202e\n## auditor\n::error::forged';

describe("an issue's conversations", () => {
  it("are whole again after compaction, and count each turn once", () => {
    const [task, read, edit] = [told(1, "The task"), reply(2, calls("read", {})), reply(4, calls("edit", {}))];
    const [conversation, ...others] = conversationsIn(
      new Map([
        [
          "transcripts/4-developer.jsonl",
          jsonl(task, told(6, "Digest"), edit, result(5, "Cut"), reply(7, says("Done"))),
        ],
        ["transcripts/4-developer.until-6.jsonl", jsonl(task, read, result(3, "Text"), edit, result(5, "Edited"))],
      ]),
    );
    expect(others).toEqual([]);
    expect(conversation.entries.map((entry: any) => entry.result ?? entry.text)).toEqual([
      "The task",
      "Text",
      "Edited",
      "Digest",
      "Done",
    ]);
    expect(conversation).toMatchObject({ turns: 3, usd: 0.75 });
  });

  it("come in order, each child after its parent, and a broken line hides no other", () => {
    const names = [
      "10-auditor",
      "9-developer.c10",
      "9-developer.c2-review-1798884145167",
      "9-developer.c2",
      "9-developer",
    ];
    const conversations = conversationsIn(
      new Map([
        ...names.map((name) => [`transcripts/${name}.jsonl`, `{ broken\nnull\n${jsonl(told(1, "Go"))}`] as const),
        ["transcripts/9-developer.children.json", '[{ "id": "c2", "kind": "code", "status": "done", "title": "Tax" }]'],
      ]),
    );
    expect(conversations.map(({ title }) => title)).toEqual([
      "developer",
      "code child c2: Tax",
      "reviewer of c2",
      "child c10",
      "auditor",
    ]);
    expect(conversations[0].entries.map(({ kind }) => kind)).toEqual(["fault", "fault", "told"]);
  });
});

it("castle logs shows everyone's words as text, in the terminal and in a page that loads nothing", async (t) => {
  const world = await startWorld(t, { auth: "personal", board: false, files: { "cart.js": "old\n" } });
  const base = await world.repository.git("rev-parse", "main");
  await world.commit("castle/12", { "cart.js": `${ODD}\n` });
  const sha = await world.repository.git("rev-parse", "castle/12");
  const state = stateOf(12, { title: ODD, pull: { number: 13, url: "javascript:alert(1)" } });
  Object.assign(state.repos["."], { base, pushed: sha, published: [base, sha], head: { sha } });
  const lib = await world.github.addRepository("acme/lib", { "tax.js": "untaxed\n" });
  const start = await lib.git("rev-parse", "main");
  await lib.commit("main", { "tax.js": "taxed\n" });
  const head = { sha: await lib.git("rev-parse", "main") };
  state.repos[".repos/lib"] = { repo: "acme/lib", base: start, head, published: [start, head.sha] };
  state.repos[".repos/gone"] = { ...state.repos[".repos/lib"], repo: "acme/gone" };
  const edit = calls("edit", { path: ODD, old: "same\nold", new: `same\n${ODD}` });
  const files = {
    "state.json": wholeState(12, state),
    "transcripts/1-researcher.jsonl": released("1-researcher.jsonl"),
    "transcripts/2-developer.jsonl": jsonl(told(1, ODD), reply(2, says(ODD), edit), result(3, ODD)),
  };
  await store(world.repository.folder, [{ ref: "refs/castle/issues/12", files }]);
  const terminal = terminalOf(world);

  const [text, html, missing] = await Promise.all([
    castle(terminal, "logs", "#12"),
    castle(terminal, "logs", `${world.github.url}/acme/app/issues/12#issuecomment-1`, "--html"),
    castle(terminal, "logs", "1"),
  ]);
  expect(text.stdout, text.stderr).toContain("● read src/split.js\n  │ /** What each");
  expect(text.stdout.match(/^## .*/gm)).toEqual(["## researcher", "## developer"]);
  expect(text.stdout + html.stdout).not.toMatch(/[\x1b\u202e]/);
  expect(text.stdout).not.toMatch(/^\s*::error/m);
  expect(missing).toMatchObject({ code: 2, stderr: expect.stringContaining("no record of issue 1 in acme/app") });

  const elements = DomUtils.findAll(() => true, parseDocument(html.stdout).children);
  const textsOf = (tag) => elements.filter(({ name }) => name === tag).map((each) => DomUtils.textContent(each));
  expect(textsOf("h2")).toEqual(["Timeline", "Cost by stage", "Changes", "Conversations"]);
  expect(textsOf("del"), "in each repository's diff, and in the edit").toEqual(["-old", "-untaxed", "-old"]);
  expect(html.stdout).toMatch(/acme\/gone<\/h3><p class="fault">Its commits cannot be read/);
  expect(textsOf("ins")[0]).toContain("<script>alert(1)</script>");
  expect(elements.filter(({ name, attribs }) => name === "script" || attribs.src)).toEqual([]);
  const addresses = elements.flatMap(({ attribs }) => attribs.href ?? []).filter((href) => !href.startsWith("#"));
  expect(addresses).toEqual([`${world.github.url}/acme/app/issues/12`]);
});

it("takes what a record gives as a commit for no option of git's", async (t) => {
  const { folder, repository } = await startWorld(t, { auth: "personal", board: false });
  const origin = { gitDir: repository.folder, commonDir: repository.folder };
  const records = await RecordReader.open(folder, origin, { PATH: process.env.PATH });
  const [base, file] = [await repository.git("rev-parse", "main"), join(folder, "written")];

  await expect(records.diff(base, `--output=${file}`, [base], undefined)).rejects.toThrow();
  expect(existsSync(file)).toBe(false);
});
