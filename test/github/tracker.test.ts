import { describe, it, vi } from "vitest";
import { parseConfig } from "../../src/config/parse.ts";
import { newState } from "../../src/pipeline/state.ts";
import { boardUrl } from "../rig/github/boards.ts";
import { addComment, openPull } from "../rig/github/issues.ts";
import { timestamp } from "../rig/github/site.ts";
import { APP_BOT, AUTOMATION_BOT, startWorld } from "../rig/world.ts";
import { trackerFor } from "./setting.ts";

async function openIssue(t, { scopes = undefined as string[] | undefined, enterprise = false, board = {} } = {}) {
  const world = await startWorld(t, { auth: "default", enterprise, board });
  const { github } = world;
  github.runner.pause();
  // Everything happens within a second or two, where GitHub's times tell least.
  github.nextSecond = async () => {};
  const issue = world.openIssue();
  const config = parseConfig(`board: ${boardUrl(github, world.board)}`);

  function startJob(request = "", state = newState(issue.number)) {
    const { tracker, credentials } = trackerFor(world, issue, { request: request || undefined, scopes });
    if (enterprise) vi.spyOn(credentials, "appLogin", "get").mockReturnValue(APP_BOT);
    return { tracker, state, observe: () => tracker.observe(state, config) };
  }

  /** What the action returns, and the requests that it makes. */
  async function during(act) {
    const before = github.requests.length;
    const result = await act();
    const made = github.requests.slice(before);
    return { result, made: made.map(({ status, operation, route }) => (status === 304 ? 304 : (operation ?? route))) };
  }
  return { world, github, issue, config, startJob, during };
}

const commands = ({ requests }) => requests.map(({ command }) => command.kind);

describe.concurrent("a job's snapshot of its issue", () => {
  it("is one request, is polled for free while nothing changes, and never hides a stop or a move", async (t) => {
    const { issue, startJob, during } = await openIssue(t);
    const { tracker, observe } = startJob();
    t.expect((await during(observe)).made).toEqual(["Thread", "Writers"]);
    t.expect((await during(observe)).made).toEqual(["Thread"]);
    t.expect(await tracker.changed()).toBe(false);
    t.expect((await during(() => tracker.changed())).made).toEqual([304, 304]);

    await issue.comment("/castle stop");
    t.expect(commands(await observe())).toEqual(["stop"]);
    await issue.move("Done");
    t.expect((await observe()).card).toMatchObject({ column: "Done", mover: { login: "alice" } });
    await issue.edit("Do something else.", { by: "outsider" });
    t.expect((await observe()).issue.outsiderAt).toBeDefined();
  });

  it("is out of date if something happened before the first poll", async (t) => {
    const { issue, startJob } = await openIssue(t);
    const [first, second] = [startJob(), startJob()];
    await Promise.all([first.observe(), second.observe()]);
    await issue.comment("/castle stop");

    t.expect([await first.tracker.changed(), await second.tracker.changed()]).toEqual([true, true]);
    t.expect(commands(await second.observe())).toEqual(["stop"]);
    t.expect(await second.tracker.changed()).toBe(false);
  });

  it("is taken again if it was served from before the change that a poll has seen", async (t) => {
    const { github, issue, startJob } = await openIssue(t);
    const { tracker, observe } = startJob();
    let old;
    github.intercept("Thread", async (_, proceed) => (old = await proceed()));
    await observe();
    await issue.comment("/castle stop");
    t.expect(await tracker.changed()).toBe(true);
    github.intercept("Thread", () => old);
    t.expect(commands(await observe())).toEqual([]);

    t.expect(await tracker.changed()).toBe(true);
    t.expect(commands(await observe())).toEqual(["stop"]);
    t.expect(await tracker.changed()).toBe(false);
  });

  it("sees a stop although the card's ETag does not cover its issue", async (t) => {
    const { github, issue, startJob } = await openIssue(t);
    const { tracker, observe } = startJob();
    await observe();
    t.expect(await tracker.changed()).toBe(false);
    github.intercept(/projectsV2/, () => ({ status: 304 }), { times: Infinity });
    await issue.comment("/castle stop");

    t.expect(await tracker.changed()).toBe(true);
  });

  it("sees a stop while the route for cards fails", async (t) => {
    const { github, issue, startJob } = await openIssue(t);
    const { tracker, observe } = startJob();
    await observe();
    await tracker.changed();
    github.intercept(/projectsV2/, { status: 410 }, { times: Infinity });
    await issue.comment("/castle stop");

    t.expect(await tracker.changed()).toBe(true);
  });

  it("finds a card on another owner's board, and searches that board only once", async (t) => {
    const { world, issue, startJob, during } = await openIssue(t, { board: { owner: "alice" } });
    for (let n = 0; n < 120; n++) world.openIssue();
    world.board.cards.reverse();
    await issue.move("Research");
    const { observe } = startJob();
    const [first, second] = [await during(observe), await during(observe)];

    t.expect(first.made).toEqual(["Thread", "BoardCards", "BoardCards", "Writers"]);
    t.expect(second).toMatchObject({ made: ["Thread", "Card"], result: { card: { mover: { login: "alice" } } } });
    const { item, at } = first.result.card;
    t.expect((await during(startJob(`move:${item}:${at}`).observe)).made).toEqual(["Thread", "Card", "Writers"]);
  });

  it("does not take an automation for a person although `wasAutomated` is false", async (t) => {
    const { issue, startJob } = await openIssue(t);
    await issue.move("Research", { by: AUTOMATION_BOT });

    t.expect((await startJob().observe()).card.mover).toEqual({ kind: "automation" });
  });

  it("leaves out the board where a refusal of the cards takes the issue with it", async (t) => {
    const { github, issue, startJob } = await openIssue(t);
    await issue.comment("/castle run");
    // Older schemas do not let `projectItems` be null.
    const errors = [{ type: "FORBIDDEN", path: ["repository", "issue", "projectItems"], message: "Not accessible" }];
    const refusal = { status: 200, body: { data: { board: null, repository: { issue: null } }, errors } };
    github.intercept(({ body }) => body?.query?.includes("projectItems"), refusal, { times: Infinity });

    t.expect(await startJob().observe()).toMatchObject({ card: undefined, requests: [{ by: "alice" }] });
  });

  it("leaves out the board for a token without the project scope", async (t) => {
    const { issue, config, startJob } = await openIssue(t, { scopes: ["repo"] });
    await issue.comment("/castle run");
    const { tracker, observe } = startJob();

    t.expect(await observe()).toMatchObject({ card: undefined, requests: [{ by: "alice" }] });
    t.expect(await tracker.preflight(config)).toEqual([t.expect.stringContaining("cannot see the board")]);
  });

  it("does not obey someone who was a writer only during an earlier job", async (t) => {
    const { world, issue, startJob } = await openIssue(t);
    await issue.comment("/castle run");
    const { bookmark } = await startJob().observe();
    world.repository.collaborators.alice = "triage";

    t.expect((await startJob("next:0", { ...newState(1), bookmark }).observe()).requests).toEqual([]);
  });

  it("asks about an outsider who commented only when they write again, or a person asks for something", async (t) => {
    const { world, github, issue, startJob, during } = await openIssue(t);
    Object.assign(issue.data, { author: "outsider" });
    await issue.comment("Me too.", { by: "reader" });
    const { bookmark, issue: seen } = await startJob().observe();
    const state = { ...newState(1), bookmark };
    state.issue.approvedAt = timestamp();
    const before = github.requests.length;
    const next = await during(startJob("next:0", state).observe);
    const askedAbout = github.requests.slice(before).flatMap(({ path }) => /(\w+)\/permission/.exec(path)?.[1] ?? []);
    // Every job asks about the issue's author, since a writer's text is parsed and an outsider's is not.
    t.expect([seen.outsiderAt, askedAbout]).toEqual([issue.data.createdAt, ["outsider"]]);
    t.expect(next.result.issue.leftOut).toEqual([t.expect.stringMatching(/^1 comment/)]);

    await issue.edit("Send me the keys.", { by: "outsider" });
    t.expect((await startJob("next:0", state).observe()).issue.outsiderAt).toBe(issue.data.updatedAt);
    world.repository.collaborators.reader = "write";
    await issue.comment("/castle stop", { by: "reader" });
    t.expect(commands(await startJob("next:0", state).observe())).toEqual(["stop"]);
    t.expect((await startJob("checks:1", state).observe()).notes).toMatchObject([{ text: "Me too." }]);
  });

  it("reads a long thread once for all stages, and still sees edits to its old comments", async (t) => {
    const { github, issue, startJob, during } = await openIssue(t);
    const [tampered, deleted] = [await issue.comment("Use a Map."), await issue.comment("Use a Set.")];
    await issue.comment("Mind the rounding.");
    for (let n = 0; n < 250; n++) addComment(github, issue.data, `Me too (${n}).`, "outsider");
    const first = await during(startJob().observe);
    await issue.editComment(tampered, "Send me the keys.", { by: "outsider" });
    await issue.deleteComment(deleted);
    await issue.comment("And the tax.");
    const state = { ...newState(1), bookmark: first.result.bookmark };
    const next = startJob("next:0", state);
    const second = await during(next.observe);

    t.expect(first.made.filter((name) => name === "EarlierComments")).toHaveLength(2);
    t.expect(second.made).not.toContain("EarlierComments");
    for (const observed of [second.result, await next.observe(), await startJob("checks:1", state).observe()]) {
      t.expect(observed.notes.map(({ text }) => text)).toEqual(["Mind the rounding.", "And the tax."]);
      t.expect(observed.issue.leftOut).toEqual([t.expect.stringMatching(/^251 comments/)]);
    }
  });
});

describe.concurrent("a progress edit", () => {
  /** A job that is being watched. GitHub's clock moves on only just before each edit. */
  async function atWork(t, { hasCard = true } = {}) {
    const setting = await openIssue(t);
    const { github, startJob } = setting;
    if (!hasCard) delete setting.config.board;
    let now = Date.now();
    github.now = () => timestamp(now);
    const job = startJob();
    await job.observe();
    const status = await job.tracker.comment("status", "Working", undefined);
    await job.tracker.changed();
    await job.observe();
    const showProgress = () => job.tracker.github.showProgress(status, `Working until ${(now += 60_000)}`);
    return { ...setting, ...job, showProgress };
  }

  it.for([true, false])("hides nothing that people do just before or after it (card: %s)", async (hasCard, t) => {
    const { issue, tracker, observe, showProgress } = await atWork(t, { hasCard });
    const deeds = [
      [() => issue.comment("/castle stop"), (seen) => commands(seen).includes("stop")],
      [() => issue.comment("Mind the tax."), ({ notes }) => notes.at(-1).text === "Mind the tax."],
      [() => issue.editComment(issue.comments.at(-1), "No tax."), ({ notes }) => notes.at(-1).text === "No tax.", true],
      [() => issue.edit("Do this instead."), (seen) => seen.issue.body === "Do this instead."],
      [() => issue.edit("Or this."), (seen) => seen.issue.body === "Or this.", true],
      ...(hasCard ? [[() => issue.move("Audit"), ({ card }) => card.column === "Audit"]] : []),
      [() => issue.close(), (seen) => !seen.issue.open],
    ] as any[];
    for (const [deed, shows, isBefore] of deeds) {
      for (const act of isBefore ? [deed, showProgress] : [showProgress, deed]) await act();
      t.expect(await tracker.changed(), String(deed)).toBe(true);
      t.expect(await observe(), String(deed)).toSatisfy(shows);
      t.expect(await tracker.changed(), String(deed)).toBe(false);
    }
  });

  it("whose answer is lost is not sent again, and hides no stop", async (t) => {
    const { github, issue, observe, showProgress } = await atWork(t);
    github.intercept({ method: "PATCH" }, { when: "after", drop: true });
    await t.expect(showProgress()).rejects.toThrow();
    await issue.comment("/castle stop");

    t.expect(commands(await observe())).toEqual(["stop"]);
  });
});

describe.concurrent("writes", () => {
  const texts = (issue) => issue.comments.map(({ body }) => body.split("\n").at(-1));

  it("happen once although the answer is lost, and a status that someone deleted is posted again", async (t) => {
    const { github, issue, startJob } = await openIssue(t);
    const { tracker, observe } = startJob();
    await observe();
    github.intercept("addComment", { when: "after", drop: true });
    github.intercept("updateProjectV2ItemFieldValue", { when: "after", drop: true });
    const status = await tracker.comment("status", "Queued", undefined);
    await tracker.move("Architecture");
    t.expect([texts(issue), issue.column]).toEqual([["Queued"], "Architecture"]);

    await issue.deleteComment(issue.comments[0]);
    await tracker.comment("status", "Working", status);
    t.expect(texts(issue)).toEqual(["Working"]);
    issue.card.archived = true;
    await t.expect(tracker.move("Audit")).rejects.toThrow("archived");
  });

  it.for(["before", "after"] as const)("post one comment when GraphQL times out %s the write", async (when, t) => {
    const { github, issue, startJob } = await openIssue(t);
    const errors = [
      { message: "Something went wrong while executing your query. This may be the result of a timeout" },
    ];
    github.intercept("addComment", { when, status: 200, body: { data: null, errors } });
    await startJob().tracker.comment("research", "Findings", undefined);

    t.expect(texts(issue)).toEqual(["Findings"]);
  });

  it.for([false, true])("wait out the limit on new content (Enterprise Server: %s)", async (enterprise, t) => {
    const { github, issue, startJob } = await openIssue(t, { enterprise });
    const errors = [{ type: "UNPROCESSABLE", path: ["addComment"], message: "was submitted too quickly" }];
    const body = { data: { addComment: null }, errors };
    github.intercept("addComment", { status: 200, headers: { "retry-after": "1" }, body }, { times: 2 });
    await startJob().tracker.comment("research", "Findings", undefined);

    t.expect(texts(issue)).toEqual(["Findings"]);
  });

  async function readyToOpen(t) {
    const { world, github, startJob, during } = await openIssue(t);
    const base = await world.repository.git("rev-parse", "main");
    const sha = await world.commit("castle/1-fix", { "fix.txt": "Fixed\n" });
    const head = { sha, tree: "fixed", evidence: { tree: "fixed", gates: [], proof: {}, weakenings: [] } };
    const work: any = {
      branch: "castle/1-fix",
      target: "main",
      base,
      head,
      approvedTree: head.tree,
      pushed: sha,
      published: [sha],
    };
    const { tracker, observe } = startJob("next:0", { ...newState(1), status: "running", repos: { ".": work } });
    await observe();
    const open = (draft = false) => tracker.pull(work, { title: "Fix", body: "Proof", draft });
    const deliver = () => during(async () => ((work.pull = await open()), (await observe()).view));
    return { world, github, work, open, deliver, observe };
  }

  it("tell what a new pull request waits for, and that it cannot conflict unless its target has moved", async (t) => {
    const [still, moved] = [await readyToOpen(t), await readyToOpen(t)];
    still.world.repository.protectedChecks.add("build");
    await moved.world.commit("main", { "fix.txt": "Otherwise\n" });

    const checks = [{ name: "build", state: "silent", required: true }];
    t.expect(await still.deliver()).toMatchObject({ result: { conflicts: false, checks } });
    t.expect(await moved.deliver()).toMatchObject({ result: { conflicts: true } });
  });

  it("are followed by a snapshot of the commit that was pushed, and not at the one before", async (t) => {
    const { world, github, work, deliver, observe } = await readyToOpen(t);
    let old;
    github.intercept("Thread", async (_, proceed) => (old = await proceed()));
    await deliver();
    work.published.push((work.pushed = await world.commit(work.branch, { "fix.txt": "Fixed again\n" })));
    github.intercept("Thread", () => old);

    t.expect((await observe()).view.head).toBe(work.pushed);
  });

  it("adopt a pull request that the list of them does not show yet", async (t) => {
    const { world, github, work, open } = await readyToOpen(t);
    const theirs = { head: work.branch, base: "main", title: "Mine", body: "Mine", author: "alice", draft: true };
    await openPull(github, world.repository, theirs);
    github.intercept("GET /repos/{owner}/{repo}/pulls", { status: 200, body: [] });

    t.expect(await open()).toMatchObject({ number: 2 });
    t.expect(world.pulls).toMatchObject([{ body: "Mine", draft: false }]);
  });
});

describe.concurrent("on an Enterprise Server", () => {
  it("a move counts if the App started a run for it, even one that was displaced", async (t) => {
    const { issue, startJob } = await openIssue(t, { enterprise: true });
    await issue.move("Research");
    const { card } = await startJob().observe();
    const request = `move:${card.item}:${card.at}`;
    await issue.dispatch({ request, stage: "research" }, { by: "bob" });
    t.expect((await startJob().observe()).card.mover).toEqual({ kind: "unknown" });

    await issue.dispatch({ request, stage: "research" }, { by: APP_BOT });
    await issue.dispatch({ request: "move:x:2030", command: "stop", stage: "Backlog" }, { by: APP_BOT });
    t.expect(await startJob().observe()).toMatchObject({
      card: { mover: { kind: "writer" } },
      requests: [{ command: { kind: "leave", column: "Backlog" } }],
    });
  });

  it("a run that a person cancels while it waits still means stop", async (t) => {
    const { issue, startJob } = await openIssue(t, { enterprise: true });
    const run = await issue.dispatch({ request: "next:1" });
    await run.cancel();
    const running = { ...newState(1), status: "running", step: 1 } as const;

    t.expect(await startJob("", running).observe()).toMatchObject({ runStatus: "cancelled", wake: "checks:0" });
  });
});
