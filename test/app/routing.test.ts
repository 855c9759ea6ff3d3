import { describe, it } from "vitest";
import { addCard } from "../rig/github/boards.ts";
import { openPull } from "../rig/github/issues.ts";
import { nodeId } from "../rig/github/views.ts";
import { IssueHandle } from "../rig/issue.ts";
import { APP_BOT, FOREIGN_BOT } from "../rig/world.ts";
import { ended, inputsOf, repliesTo, startRouting } from "./setting.ts";

const DISPATCH = /dispatches$/;

describe.concurrent("a card", () => {
  it("that a writer moves into a stage column starts that stage on the default branch, in three requests", async (t) => {
    const { issue, requestsFor } = await startRouting(t, { defaultBranch: "trunk" });
    const requests = await requestsFor(() => issue.move("TestDesign", { by: "bob" }));

    const request = `move:${nodeId("PVTI", issue.card.id)}:${issue.card.updatedAt}`;
    t.expect(issue.runs).toMatchObject([{ actor: APP_BOT, branch: "trunk" }]);
    t.expect(inputsOf(issue)).toMatchObject([{ request, stage: "test-design", requester: "bob" }]);
    t.expect(requests).toHaveLength(3);
  });

  it("starts work when it is added straight into a column, or its webhook is bare", async (t) => {
    const { world, issue, settle } = await startRouting(t);
    const added = world.openIssue({ column: "Audit" });
    await issue.move("Research", { webhook: "bare" });
    await settle();

    t.expect([inputsOf(added), inputsOf(issue)]).toMatchObject([[{ stage: "audit" }], [{ stage: "research" }]]);
  });

  it("follows the repository's own column names and trusted people", async (t) => {
    const { issue, settle } = await startRouting(t, {
      board: { columns: ["Todo", "🔎 Plan it", "Done"] },
      config: { columns: { research: "plan it", architecture: "plan it" }, trusted: ["@Reader"] },
    });
    await issue.move("🔎 Plan it", { by: "reader" });
    await settle();

    t.expect(inputsOf(issue)).toMatchObject([{ stage: "research", requester: "reader" }]);
  });

  it("starts nothing for a reader, another board, a closed issue or a column that is no stage", async (t) => {
    const { world, github, issue, settle } = await startRouting(t, { board: { automations: {} } });
    const [elsewhere, closed, shelved] = [1, 2, 3].map(() => world.openIssue());
    await closed.close();
    await settle();
    await issue.move("Research", { by: "reader" });
    await elsewhere.move("Research", { board: world.addBoard() });
    await closed.move("Research");
    await shelved.move("Review");
    await settle();

    t.expect(world.runs).toEqual([]);
    t.expect(github.webhooks.deliveries.filter(({ status }) => status !== 200)).toEqual([]);
  });

  it("counts for nothing when the config names no board", async (t) => {
    const { issue, settle } = await startRouting(t, { files: { ".github/castle.yml": "draft: early" } });
    await issue.move("Research");
    await settle();

    t.expect(issue.runs).toEqual([]);
  });

  it("still starts a job when the config has a mistake, so that the job can report it", async (t) => {
    const { issue, settle } = await startRouting(t, { config: "modle: x" });
    await issue.move("Research");
    await settle();

    t.expect(inputsOf(issue)).toMatchObject([{ stage: "research" }]);
  });

  it("does not lend a writer's name to a reader's later move", async (t) => {
    const { world, github, issue, settle, nextSecond } = await startRouting(t);
    await issue.move("Review");
    await issue.move("Done", { webhook: "bare" });
    world.openIssue();
    await settle();
    const writers = [...github.webhooks.deliveries];
    await nextSecond();
    await issue.move("Research", { by: "reader" });
    await new IssueHandle(github, world.repository.issues[1], world.board).move("Research", { by: "reader" });
    await Promise.all(writers.map((delivery) => github.webhooks.redeliver(delivery)));

    t.expect(world.runs).toEqual([]);
  });

  it("does not take a webhook that comes late for a later move into the same column", async (t) => {
    const { github, issue, settle } = await startRouting(t);
    github.now = () => "2024-01-01T00:00:00Z";
    await issue.move("Research");
    const writers = github.webhooks.deliveries.at(-1);
    await settle();
    delete github.now;
    for (const column of ["Backlog", "Research"]) await issue.move(column, { by: "reader" });
    await github.webhooks.redeliver(writers);

    t.expect(issue.runs).toHaveLength(1);
  });

  it("is left alone when another field changes, or when it has since been archived or deleted", async (t) => {
    const { world, github, issue, settle } = await startRouting(t);
    await issue.move("Research", { by: "reader", webhook: "bare" });
    await settle();
    const { event, payload } = github.webhooks.deliveries.at(-1);
    const move = { ...payload, sender: { login: "alice", type: "User" } };
    const priority = { field_value: { field_node_id: "PVTSSF_priority", field_type: "single_select" } };
    await github.webhooks.send(event, { ...move, changes: priority });
    issue.card.archived = true;
    await github.webhooks.send(event, move);
    world.board.cards.length = 0;

    t.expect(await github.webhooks.send(event, move)).toMatchObject({ status: 200 });
    t.expect(world.runs).toEqual([]);
  });

  it("starts one run however often its move is delivered, to either copy of the App", async (t) => {
    const { github, issue, start, settle } = await startRouting(t);
    github.now = () => "2024-01-01T00:00:00Z";
    await issue.move("Research");
    const delivery = github.webhooks.deliveries.at(-1);
    await github.webhooks.redeliver(delivery);
    await settle();
    await start();
    await github.webhooks.redeliver(delivery);

    t.expect(issue.runs).toHaveLength(1);
  });

  it("stops the work when a writer takes it out of the stage columns, even if Castle moves it on", async (t) => {
    const { github, issue, settle } = await startRouting(t);
    await issue.move("Research", { by: APP_BOT });
    github.intercept("MovedCard", () => void issue.move("Architecture", { by: APP_BOT }));
    await issue.move("Backlog", { by: "bob" });
    await settle();

    t.expect(issue.column).toBe("Architecture");
    t.expect(inputsOf(issue)).toMatchObject([{ command: "stop", stage: "Backlog", requester: "bob" }]);
  });

  it("stops on a bare webhook only while there is work, and never for a reader", async (t) => {
    const { world, issue: idle, record, settle } = await startRouting(t);
    const [busy, other] = [world.openIssue(), world.openIssue()];
    for (const issue of [busy, other]) await record(issue, { status: "running" });
    await idle.move("Review", { webhook: "bare" });
    await busy.move("Review", { webhook: "bare" });
    await other.move("Review", { webhook: "bare", by: "reader" });
    await settle();

    t.expect(inputsOf(world)).toMatchObject([{ issue: String(busy.number), command: "stop", stage: "Review" }]);
  });

  it("starts no second run when Castle moves it with a person's token", async (t) => {
    const { issue, record, settle } = await startRouting(t);
    await issue.move("Research", { webhook: "lost" });
    const holder = { id: "1", attempt: 1 };
    await record(issue, { status: "running", holder, owed: [{ kind: "move", column: "architecture" }] });
    await issue.move("Architecture");
    await settle();
    await record(issue, { status: "ready", card: { column: "Review", at: "2999-01-01T00:00:00Z" } });
    await issue.move("Review");
    await settle();

    t.expect(issue.runs).toEqual([]);
  });

  it("is routed alongside the others of a burst", async (t) => {
    const { world, github, settle } = await startRouting(t);
    // No dispatch is answered until ten have come, which is as many as Octokit sends at once.
    const held = github.intercept(DISPATCH, () => world.until(() => held.hits.length === 10), { times: 10 });
    for (let count = 0; count < 20; count++) world.openIssue({ column: "Research" });
    await world.until(() => world.runs.length >= 20);
    await settle();

    t.expect(world.runs).toHaveLength(20);
    t.expect(new Set(inputsOf(world).map(({ issue }) => issue)).size).toBe(20);
    t.expect(github.requests.filter(({ route }) => route.endsWith("access_tokens"))).toHaveLength(1);
  });
});

describe.concurrent("a comment", () => {
  it("with a command runs only for someone with real write permission, and gets a reaction", async (t) => {
    const { github, issue, settle } = await startRouting(t);
    const comment = await issue.comment("/castle retry use a map", { by: "bob" });
    const delivery = github.webhooks.deliveries.at(-1);
    for (const by of ["reader", "outsider", FOREIGN_BOT]) await issue.comment("/castle retry", { by });
    await issue.comment("/castle help", { by: "outsider" });
    await settle();
    await github.webhooks.redeliver(delivery);

    t.expect(inputsOf(issue)).toMatchObject([{ request: `comment:${comment.id}`, command: "retry", requester: "bob" }]);
    t.expect(issue.comments.map(({ reactions }) => reactions.length)).toEqual([1, 0, 0, 0, 0]);
    t.expect(comment.reactions).toMatchObject([{ content: "eyes", by: APP_BOT }]);
  });

  it("still runs when the reaction is refused", async (t) => {
    const { github, issue, settle } = await startRouting(t);
    github.intercept(/reactions$/, { status: 403 });
    await issue.comment("/castle run");
    await settle();

    t.expect(issue.runs).toHaveLength(1);
    t.expect(repliesTo(issue)).toEqual([]);
  });

  it("that asks for help or has a slip is answered once, without a run", async (t) => {
    const { github, issue, settle } = await startRouting(t);
    for (const body of ["/castle", "/castle retyr", "/castle run @bob"]) {
      await issue.comment(body);
      const delivery = github.webhooks.deliveries.at(-1);
      await settle();
      await github.webhooks.redeliver(delivery);
    }

    t.expect(issue.runs).toEqual([]);
    t.expect(repliesTo(issue)).toEqual([
      t.expect.stringContaining("| `/castle budget <usd>` |"),
      t.expect.stringContaining("Try `/castle retry`."),
      t.expect.not.stringContaining('"@bob"'),
    ]);
  });

  it("that asks for the status is answered from the record", async (t) => {
    const { issue, record, settle } = await startRouting(t);
    for (const state of [undefined, ended("parked", "question"), { format: 2 }]) {
      if (state) await record(issue, state);
      await issue.comment("/castle status");
      await settle();
    }

    t.expect(issue.runs).toEqual([]);
    t.expect(repliesTo(issue)).toEqual([
      t.expect.stringContaining("has not started on this issue"),
      t.expect.stringContaining("Which one?"),
      t.expect.stringContaining("Upgrade Castle"),
    ]);
  });

  it("with a command on a person's own pull request goes to that one's record, even on a branch named like Castle's", async (t) => {
    const { world, github, issue, record, settle } = await startRouting(t);
    await record(issue, { status: "ready", repos: { ".": { pull: { number: 99 } } } });
    await world.commit("castle/1-fix", { "a.txt": "a" });
    const opening = { title: "Fix", body: "", author: "alice", head: "castle/1-fix", base: "main" };
    const pull = new IssueHandle(github, await openPull(github, world.repository, opening));
    await pull.comment("/castle run");
    await settle();
    t.expect([world.runs, repliesTo(pull)]).toEqual([[], [t.expect.stringContaining("`/castle review`")]]);

    await pull.comment("/castle fix");
    await settle();
    t.expect(world.runs.map(({ inputs }) => [inputs.issue, inputs.command])).toEqual([["2", "fix"]]);
  });

  it("may call the App by its own name, which is looked up once", async (t) => {
    const { github, issue, settle } = await startRouting(t);
    const isLookUp = ({ route }) => route === "GET /app";
    github.intercept(isLookUp, { status: 200, body: { slug: "acme-builder" } });
    for (const body of ["@Acme-Builder retry", "@acme-builders stop", "Hi @acme-builder, draft"])
      await issue.comment(body).then(settle);

    t.expect(inputsOf(issue).map(({ command }) => command)).toEqual(["retry", "draft"]);
    t.expect(github.requests.filter(isLookUp)).toHaveLength(1);
  });

  it("that is edited counts for what a writer has made new in it", async (t) => {
    const { issue, settle } = await startRouting(t);
    const [own, outsiders] = [
      await issue.comment("/castle retry use a mpa"),
      await issue.comment("Hi", { by: "outsider" }),
    ];
    await issue.editComment(own, "/castle retry use a map").then(settle);
    await issue.editComment(own, "/castle stop").then(settle);
    await issue.editComment(outsiders, "/castle approve").then(settle);
    await issue.editComment(outsiders, "/castle draft", { by: "alice" }).then(settle);
    t.expect(inputsOf(issue).map(({ command }) => command)).toEqual(["retry", "stop"]);
    t.expect(issue.comments.slice(2).map(({ body }) => body)).toEqual([t.expect.stringContaining("one of your own")]);
  });

  it("in plain words wakes only an issue that waits for a writer's answer", async (t) => {
    const { issue, record, settle, requestsFor } = await startRouting(t);
    await issue.comment("Thanks");
    for (const state of [{ status: "running" }, ended("done", "merged")]) {
      await record(issue, state);
      t.expect(await requestsFor(() => issue.comment("> /castle retry\n\nNo."))).toHaveLength(1);
    }
    await record(issue, ended("parked", "question"));
    await issue.comment("The first.", { by: "outsider" });
    const answer = await issue.comment("The second.");
    await settle();

    t.expect(inputsOf(issue)).toMatchObject([{ request: `comment:${answer.id}`, requester: "alice" }]);
  });

  it("in plain words on work that has ended tells each writer once that it waits for a command", async (t) => {
    const { issue, record, settle } = await startRouting(t);
    const say = (body, by = "alice") => issue.comment(body, { by }).then(settle);
    await say("Castle has not been asked to work on this yet.");
    await record(issue, ended("failed", "gates"));
    await say("Thanks!");
    await say("@bob could you look at this?");
    await say("Use a Map.", "outsider");
    t.expect(repliesTo(issue)).toEqual([]);

    await say("Use a Map.");
    await say("And mind the tax.");
    t.expect(repliesTo(issue)).toEqual([t.expect.stringMatching(/part of the task now.*`\/castle retry`/)]);
    await say("Round to cents.", "bob");
    t.expect([repliesTo(issue).length, issue.runs]).toEqual([2, []]);
  });
});

describe.concurrent("Castle's pull request, under a prefix of the repository's own,", () => {
  it("is woken by a writer's reviews and by checks on a person's commit, but not by an outsider", async (t) => {
    const { world, github, issue, record, settle } = await startRouting(t);
    await world.commit("bot/1-fix", { "a.txt": "ours" });
    await world.commit("main", { "a.txt": "theirs" });
    await settle();
    const opening = { title: "Fix", body: "<!-- castle:issue 1 -->", author: APP_BOT, head: "bot/1-fix", base: "main" };
    const { number, baseSha: base } = await openPull(github, world.repository, opening);
    const head = { sha: base, tree: "t", evidence: { tree: "t", gates: [], weakenings: [], proof: {} } };
    const work = {
      branch: "bot/1-fix",
      target: "main",
      base,
      head,
      approvedTree: "t",
      published: [],
      pull: { number },
    };
    await record(issue, { status: "ready", repos: { ".": work } });
    const pull = world.pull();

    await pull.review({ state: "approved", by: "outsider" });
    await settle();
    t.expect(issue.runs).toEqual([]);
    for (const act of [
      () => pull.review({ state: "approved" }),
      () => pull.review({ state: "changes_requested", body: "/castle use a Map" }),
      () => world.check(pull.head, { name: "build" }),
    ]) {
      await act();
      await settle();
    }
    t.expect(inputsOf(issue).map(({ command }) => command)).toEqual(["conflict", "fix", "checks"]);
  });
});

describe.concurrent("other events", () => {
  it("cost no request, not even for a token, when they cannot matter", async (t) => {
    const { world, github, issue, requestsFor } = await startRouting(t);
    const requests = await requestsFor(async () => {
      await issue.move("Research", { by: APP_BOT });
      await issue.move("Audit", { automation: true });
      await issue.move("Research", { by: "ghost" });
      world.addDraft().move("Research");
      await issue.comment("Deployed. Why not?\n/castle help", { by: FOREIGN_BOT });
      const status = await issue.comment("<!-- castle:status -->\n/castle retry");
      await issue.editComment(status, "<!-- castle:status -->\n/castle stop");
      await issue.edit("/castle run");
      await world.commit("fix", { ".github/castle.yml": "paused: false" });
      const opening = { title: "Fix", body: "", author: "alice", head: "fix", base: "main", draft: true };
      const pull = await openPull(github, world.repository, opening);
      addCard(github, world.board, { issue: pull, column: "Research", by: "alice" });
      await new IssueHandle(github, pull).comment("Looks good.");
      await (await issue.dispatch({ request: "next:1" }, { ref: "fix" })).kill();
    });

    t.expect(github.webhooks.deliveries.length).toBeGreaterThan(10);
    t.expect(requests).toEqual([]);
  });

  it("look for conflicts after a push to a target whose name has a number, but not to Castle's branch", async (t) => {
    const { world, requestsFor } = await startRouting(t);
    const pushTo = async (branch) => {
      await world.commit(branch, { VERSION: "1\n" });
      return requestsFor(() => world.commit(branch, { VERSION: "2\n" }));
    };

    t.expect(await pushTo("release/2024-q1")).toContain("OpenPulls");
    t.expect(await pushTo("castle/1-totals")).toEqual([]);
  });

  it("wake a closed issue only if it was queued or parked", async (t) => {
    const { world, issue: untouched, record, settle } = await startRouting(t);
    const issues = [];
    for (const status of ["queued", "parked", "running", "ready"]) {
      issues.push(world.openIssue());
      await record(issues.at(-1), { status });
    }
    for (const issue of [untouched, ...issues]) await issue.close({ by: "outsider" });
    await settle();

    t.expect(issues.map(({ runs }) => runs.length)).toEqual([1, 1, 0, 0]);
    t.expect(world.runs).toHaveLength(2);
    t.expect(inputsOf(issues[0])).toMatchObject([{ request: `closed:${issues[0].data.closedAt}` }]);
  });
});

describe.concurrent("a dead run", () => {
  it("that held the record is started again, once for any number of webhooks", async (t) => {
    const { github, issue, record, settle } = await startRouting(t);
    const run = await issue.dispatch({ request: "next:2", stage: "implementation" }, { by: APP_BOT });
    await record(issue, { status: "running", step: 2, holder: { id: String(run.id), attempt: 1 } });
    await run.kill();
    await settle();
    await github.webhooks.redeliver(github.webhooks.deliveries.at(-1));

    t.expect(issue.runs.map(({ title }) => title)).toEqual([run.title, "Castle #1 · implementation · next:2~1"]);
  });

  it("that was to try the toolchain keeps it, or each restart would hand over to a new one", async (t) => {
    const { issue, record, settle } = await startRouting(t);
    const run = await issue.dispatch({ request: "next:2", stage: "preflight" }, { by: APP_BOT });
    await record(issue, { status: "running", stage: "research", step: 2 });
    await run.kill();
    await settle();

    t.expect(inputsOf(issue)[1]).toMatchObject({ request: "next:2~1", stage: "preflight" });
  });

  it("that never reaches the record is started twice more, and then the issue says so", async (t) => {
    const { issue, settle } = await startRouting(t);
    const { id } = await issue.comment("/castle run");
    await settle();
    for (const run of [0, 1, 2]) {
      await issue.runs[run].kill();
      await settle();
    }

    t.expect(inputsOf(issue).map(({ request }) => request)).toEqual(["", "~1", "~2"].map((n) => `comment:${id}${n}`));
    t.expect(repliesTo(issue)).toEqual([t.expect.stringContaining(`/actions/runs/${issue.runs[2].id})`)]);
  });

  it("that was to stop the work is still a stop", async (t) => {
    const { issue, settle } = await startRouting(t);
    await issue.move("Research", { by: APP_BOT });
    await issue.move("Backlog");
    await settle();
    await issue.runs[0].kill();
    await settle();

    t.expect(inputsOf(issue)[1]).toMatchObject({ command: "stop", stage: "Backlog" });
  });

  it("is left alone if it recorded its end, or was cancelled before it began", async (t) => {
    const { issue, record, settle } = await startRouting(t);
    const failed = await issue.dispatch({ request: "next:1" });
    await record(issue, { ...ended("failed", "gates"), lastRun: { id: String(failed.id), attempt: 1 } });
    await failed.kill();
    await (await issue.dispatch({ request: "comment:1" })).cancel();
    await settle();

    t.expect(issue.runs).toHaveLength(2);
    t.expect(issue.comments).toEqual([]);
  });
});

describe.concurrent("a dispatch", () => {
  it.for([
    ["fails before it takes effect", { status: 502 }, 2],
    ["fails after it took effect", { status: 502, when: "after" }, 1],
    ["loses its answer", { drop: true, when: "after" }, 1],
    [
      "meets a rate limit",
      { status: 403, headers: { "retry-after": "1" }, body: { message: "You have exceeded a secondary rate limit" } },
      2,
    ],
  ])("that %s makes one run", async ([, fault, calls], t) => {
    const { github, issue, requestsFor } = await startRouting(t);
    github.intercept(DISPATCH, fault);
    const requests = await requestsFor(() => issue.move("Research"));

    t.expect(issue.runs).toHaveLength(1);
    t.expect(requests.filter((route) => DISPATCH.test(route))).toHaveLength(calls);
    t.expect(issue.comments).toEqual([]);
  });

  it.for([
    ["missing", null, "The default branch has no `.github/workflows/castle.yml`"],
    ["out of date", "on: { workflow_dispatch: {} }\njobs: {}", "Unexpected inputs provided"],
  ])("of a workflow that is %s is reported on the issue, once", async ([, workflow, words], t) => {
    const { github, issue, settle } = await startRouting(t, { files: { ".github/workflows/castle.yml": workflow } });
    await issue.comment("/castle run");
    const delivery = github.webhooks.deliveries.at(-1);
    await settle();
    await github.webhooks.redeliver(delivery);

    t.expect(repliesTo(issue)).toEqual([t.expect.stringContaining(words)]);
  });

  it("goes through after GitHub has withdrawn the App's cached token", async (t) => {
    const { github, issue, settle } = await startRouting(t);
    await issue.comment("Hello");
    await settle();
    github.tokens.expire();
    await issue.move("Research");
    await settle();

    t.expect(issue.runs).toHaveLength(1);
  });
});
