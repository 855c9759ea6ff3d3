import { randomBytes } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import stringWidth from "string-width";
import { describe, expect, it } from "vitest";
import { connect } from "../../src/admin/locate.ts";
import { HostedSource } from "../../src/admin/status/hosted.ts";
import { RecordReader } from "../../src/admin/status/record-reader.ts";
import { inOrder, Scanner } from "../../src/admin/status/scanner.ts";
import { tableOf } from "../../src/admin/status/table.ts";
import { parseConfig } from "../../src/config/parse.ts";
import { statusText } from "../../src/render/status.ts";
import { openProject, scratchFolder } from "../cli/project.ts";
import { startWorld } from "../rig/world.ts";
import { castle, ended, released, stateOf, store, terminalOf } from "./records.ts";

const record = (number: number, more?: object, daysAgo = 0) => ({
  ref: `refs/castle/issues/${number}`,
  files: { "state.json": stateOf(number, more) },
  daysAgo,
});
const running = { status: "running", stage: "implementation", end: undefined, holder: { id: "1", attempt: 1 } };

async function openIssues(t) {
  const world = await startWorld(t, { auth: "personal", board: false });
  const [terminal, scratch] = [terminalOf(world), await scratchFolder(t)];
  const open = (origin) => RecordReader.open(scratch, origin, terminal.env);
  const source = await HostedSource.open(await connect(terminal), open);
  return { world, terminal, scratch, source, scanner: new Scanner(source) };
}

const bytesIn = (folder: string) =>
  readdirSync(folder, { recursive: true })
    .map((name) => statSync(join(folder, String(name))))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);

describe("castle status on GitHub", () => {
  it("lists the active among 1,000 records, totals them all, and names those that it cannot read", async (t) => {
    const { world, terminal, scratch, scanner } = await openIssues(t);
    const merged = (number) => ({ ...ended("done", "merged"), pull: { number, ended: "merged" } });
    const question = { ...ended("parked", "question"), stage: "research", questions: ["Per box?"] };
    const waiting = record(2, { ...question, title: "Plain \x1b[2J\x1b]0;owned\x07text\nonly" }, 30);
    const siblings = stateOf(3, {
      pull: { number: 7 },
      merged: ["https://github.example/acme/sdk/pull/5"],
      counters: { rejections: 2 },
    });
    const pull = { number: 9, url: "https://github.example/lib/pull/9", draft: false };
    siblings.repos[".repos/lib"] = { ...siblings.repos["."], repo: "acme/lib", pull };
    await store(world.repository.folder, [
      ...Array.from({ length: 998 }, (_, index) => record(100 + index, merged(2000 + index), 30)),
      { ...waiting, files: { ...waiting.files, "transcripts/1-researcher.jsonl": randomBytes(3e6).toString("hex") } },
      { ref: "refs/castle/issues/3", files: { "state.json": siblings } },
      { ref: "refs/castle/issues/4", files: { "state.json": "{ not" } },
      { ref: "refs/castle/issues/5", files: { "state.json": { format: 2 } } },
      { ref: "refs/castle/issues/6", files: { "state.json": { format: 1 } } },
      { ref: "refs/castle/issues/7", files: { "other.txt": "" } },
    ]);

    const { code, stdout, stderr } = await castle(terminal, "status");
    expect(code, stderr).toBe(0);
    expect(stdout.split("\n").map((line) => line.split(/ {2,}/).join(" | "))).toEqual([
      "ISSUE | TITLE | STATUS | STAGE | TIME | SPEND | ACTIVITY",
      "#2 | Plain text only | parked | Research | 6 s | $1.00 | Needs your answer: Per box?",
      "#3 | Issue 3 | ready | Audit | 6 s | $1.00 | Ready for review (sdk#5 merged, lib#9, #7)",
      "998 more ended some days ago: --all shows them.",
      "",
      "1000 issues · $1000.00 · 999 of 1001 merged (99%) · $1.00 per merged PR · 2 rejections",
      "",
    ]);
    expect(stderr).toMatch(
      /4:state.json is not JSON[^]*5:state.json has format 2[^]*6:state.json has the wrong shape[^]*7:state.json is missing/,
    );
    expect(world.github.requests.filter(({ route }) => !route.startsWith("git "))).toEqual([]);

    const { issues, totals, problems } = JSON.parse((await castle(terminal, "status", "--json")).stdout);
    expect([issues.length, problems.length]).toEqual([1000, 4]);
    expect(totals).toMatchObject({ pulls: 1001, merged: 999, mergedShare: 999 / 1001, usdPerMergedPull: 1000 / 999 });

    await scanner.scan();
    expect(bytesIn(scratch), "no transcript is downloaded").toBeLessThan(2e6);
  });

  it("follows a job by its status comment, which costs no quota while it is unchanged", async (t) => {
    const { world, scanner } = await openIssues(t);
    const issue = world.openIssue();
    const progress = (activity) =>
      statusText(stateOf(1, running), parseConfig(undefined), { activity, turns: 4, seconds: 300, children: [] });
    const comment = await issue.comment(progress("developer: bash npm test | tail"));
    await store(world.repository.folder, [record(1, { ...running, comments: { status: String(comment.id) } })]);
    const rows = async () => inOrder((await scanner.scan()).issues).map(({ row }) => row);

    const [first] = await rows();
    expect(first.activity).toBe("developer: bash npm test | tail");
    expect(first.seconds).toBeGreaterThan(300);
    await rows();
    const asked = world.github.requests.filter(({ route }) => !route.startsWith("git "));
    expect(asked.map(({ status }) => status)).toEqual([200, 304]);

    await issue.editComment(comment, progress("developer: read `odd`.js"));
    await store(world.repository.folder, [record(2, running, 1), record(3, { ...running, holder: undefined })]);
    expect((await rows()).map(({ activity }) => activity)).toEqual([
      "Waiting for a runner",
      expect.stringContaining("No sign of its run"),
      "developer: read `odd`.js",
    ]);
  });

  it("shows the spend that the status comment shows, which is ahead of the record", async (t) => {
    const { world, scanner } = await openIssues(t);
    const live = { activity: "developer: bash", turns: 40, seconds: 300, children: [] };
    const ahead = stateOf(1, { ...running, usd: 2.31 });
    const comment = await world.openIssue().comment(statusText(ahead, parseConfig(undefined), live));
    await store(world.repository.folder, [record(1, { ...running, comments: { status: String(comment.id) } })]);
    expect((await scanner.scan()).issues[0].row.usd).toBe(2.31);
  });

  it("lists the issues of all an organization's repositories that have Castle", async (t) => {
    const { world, terminal } = await openIssues(t);
    const api = await world.github.addRepository("acme/api", {
      ".github/workflows/castle.yml": "on: workflow_dispatch\n",
    });
    await world.github.addRepository("acme/site", { "index.html": "" });
    await store(world.repository.folder, [record(1, ended("parked", "budget"))]);
    await store(api.folder, [record(1, { ...running, usd: 2, title: "Slow search" })]);

    const { code, stdout, stderr } = await castle(terminal, "status", "--org", "acme");
    expect(code, stderr).toBe(0);
    expect(stdout).toMatch(/\napi#1 +Slow search +running.*\napp#1 +Issue 1 +parked[^]*2 issues · \$3\.00/);
    expect(world.github.requests.filter(({ route }) => route.includes("graphql"))).toHaveLength(1);
    const { issues } = JSON.parse(
      (await castle(terminal, "status", "--json", "--org", `${world.github.url}/acme/`)).stdout,
    );
    expect(issues.map(({ id }) => id)).toEqual(["acme/api#1", "acme/app#1"]);
    expect((await castle(terminal, "logs", issues[0].id)).stdout).toContain("#1 Slow search");
    for (const name of ["nobody", "acme/app", "bob", "a b"])
      expect(await castle(terminal, "status", "--org", name)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(name),
      });
  });

  it("steers by the comment that fits where the work stands", async (t) => {
    const { world, source } = await openIssues(t);
    const issue = world.openIssue();
    const steer = (more, words) => source.steer({ ref: "", state: stateOf(1, more) }, words);
    await steer(running, "use a map here");
    await steer(running, "stop using lodash");
    await steer(ended("parked", "question"), "per box");
    await steer({}, "rename it");
    await steer(ended("parked", "plan"), "/castle approve");
    expect(issue.comments.map(({ body }) => body)).toEqual([
      "/castle use a map here",
      "/castle retry stop using lodash",
      "/castle retry per box",
      "/castle fix rename it",
      "/castle approve",
    ]);
  });

  it("says so when the token cannot read the repository, and when there is nothing yet", async (t) => {
    const { world, terminal } = await openIssues(t);
    const [empty, refused] = await Promise.all([
      castle(terminal, "status"),
      castle(terminalOf(world, "mallory"), "status"),
    ]);
    expect(empty).toMatchObject({ code: 0, stdout: "Castle has not worked on any issue in acme/app yet.\n" });
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("The token cannot read acme/app") });
  });

  it("fits a terminal of any width, whatever the script", async (t) => {
    const { world, scanner } = await openIssues(t);
    const failed = ended("failed", "error", "長い説明 ".repeat(50));
    await store(world.repository.folder, [record(1234, { ...failed, title: "合計が個数を無視する 🛒".repeat(9) })]);
    const rows = (await scanner.scan()).issues.map(({ row }) => row);
    for (const width of [31, 41, 60, 76, 80, 116, 200]) {
      const lines = tableOf(rows, { width, paint: (_, text) => text }, 0);
      expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(width);
    }
  });
});

it("shows local runs with no token, knows a merged one by HEAD, and leaves the repository as it was", async (t) => {
  const project = await openProject(t);
  await project.git("remote", "add", "origin", "https://github.example/acme/app.git");
  const state = JSON.parse(released("state.json"));
  state.repos["."].pushed = await project.git("rev-parse", "HEAD");
  await store(project.root, [
    { ref: "refs/castle/local/shares-0000aaaa", files: { "state.json": state } },
    { ref: "refs/castle/local/killed-0000bbbb", files: { "state.json": stateOf(0, { ...running, repos: {} }) } },
  ]);
  const before = readdirSync(project.root, { recursive: true });
  const temp = await scratchFolder(t);

  // A proxy that is there for other programs is no reason to fail.
  const env = { TMPDIR: temp, HTTPS_PROXY: "socks5://proxy.test" };
  const { code, stdout } = await castle({ cwd: join(project.root, "test"), env }, "status", "--json");
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    issues: [
      { id: "killed-0000bbbb", activity: expect.stringContaining("No run is under way") },
      { id: "shares-0000aaaa", status: "done", pulls: [{ state: "merged" }] },
    ],
    problems: [expect.stringContaining("Only local runs are shown. There is no token for github.example")],
  });
  expect(readdirSync(project.root, { recursive: true })).toEqual(before);
  expect(readdirSync(temp)).toEqual([]);
});
