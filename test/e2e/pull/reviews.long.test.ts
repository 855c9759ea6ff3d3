import { describe, it } from "vitest";
import { stall, submit } from "../../rig/model.ts";
import { APP_BOT } from "../../rig/world.ts";
import { conversations, FIXED, honest, requestsOf, stagesRun, write } from "../shop.ts";
import { developerWill, openReady, parentsOf, toldTo } from "./ready.ts";

const answersIn = (thread) => thread.comments.filter(({ author }) => author === APP_BOT).map(({ body }) => body);

describe.concurrent("a pull request under review", () => {
  it("is reworked thread by thread, and each thread gets its answer", async (t) => {
    const { expect } = t;
    const { world, issue, pull } = await openReady(t, { config: { pull: { reviewers: ["bob"] } } });
    const hints = () => pull.comments.filter(({ body }) => body.includes("`/castle fix`"));
    expect([issue.labels, pull.requestedReviewers]).toEqual([["castle:done"], ["bob"]]);
    const first = pull.headSha;
    const pushes = world.github.requests.filter(({ refs }) => refs?.includes(`refs/heads/${pull.head}`));
    expect(pushes.map(({ who }) => who)).toEqual([APP_BOT]);
    expect(pull.data.body).not.toContain("your CI");
    pull.data.body += "\r\n\r\nDeploy after Monday.";

    const outsiders = [{ path: "cart.js", line: 1, body: "Add a MARKER." }];
    await pull.review({ state: "changes_requested", by: "reader", comments: outsiders });
    await world.settle();
    expect([issue.runs.length, hints()]).toEqual([2, []]);

    developerWill(
      world,
      write("cart.js", `// In cents.\n${FIXED}`),
      submit({
        threads: {
          T1: { outcome: "fixed", reply: "A comment names the unit." },
          T2: { outcome: "declined", reply: "The name matches its neighbours." },
        },
      }),
    );
    const comments = [
      { path: "cart.js", line: 1, body: "Say which unit this is." },
      { path: "cart.js", line: 1, body: "Never mind this one." },
      { path: "test/count.test.js", line: 4, body: "Rename this test." },
    ];
    await pull.review({ state: "changes_requested", comments });
    const [outsider, unit, resolved, rename] = pull.threads;
    await pull.resolve(resolved);
    await world.settle();

    expect(stagesRun(issue).slice(2)).toEqual(["implementation", "audit"]);
    expect(toldTo(world, "developer")).toMatch(
      /T1: cart.js:1\nalice: Say which unit[^]*T2: test\/count.test.js:4\nalice: Rename this test/,
    );
    expect(toldTo(world, "developer")).not.toMatch(/Never mind|MARKER/);
    expect(toldTo(world, "auditor")).toContain("declined: The name matches its neighbours.");
    expect(world.pulls).toHaveLength(1);
    expect(await parentsOf(world, pull.head)).toEqual([first]);
    expect(pull.data.body).toMatch(new RegExp(`${pull.headSha.slice(0, 7)}[^]*Deploy after Monday.$`));
    expect(answersIn(unit)).toEqual([expect.stringContaining(`in ${pull.headSha}.\n\nA comment names the unit.`)]);
    expect(answersIn(rename)).toEqual([expect.stringMatching(/Declined[^]*matches its neighbours/)]);
    expect([answersIn(outsider), answersIn(resolved), hints()]).toEqual([[], [], []]);
    expect([issue.column, issue.labels]).toEqual(["Review", ["castle:done"]]);

    await pull.review({ comments: [{ path: "cart.js", line: 2, body: "A thought." }] });
    await pull.review({ body: "Another thought.", by: "bob" });
    await world.settle();
    expect([issue.runs.length, hints().length]).toEqual([4, 1]);

    const second = pull.headSha;
    developerWill(world, submit({ threads: { T1: { outcome: "fixed", reply: "Renamed." } } }));
    await pull.reply(rename, "/castle fix Please do it anyway.");
    await world.settle();
    expect(toldTo(world, "developer")).toMatch(
      /T1: test\/count.test.js:4[^]*Castle: .*Declined[^]*matches its neighbours[^]*Please do it anyway/,
    );
    expect(toldTo(world, "developer")).not.toMatch(/T2|which unit|A thought/);
    expect(pull.headSha).toBe(second);
    expect(answersIn(rename)[1]).toContain("No change was made");
    expect([answersIn(unit).length, hints().length]).toEqual([1, 1]);
    expect(issue.runs.map((run) => run.conclusion)).toEqual(Array(6).fill("success"));

    // No one resolves the threads that are answered. One gets thanks, and one new words while the round is at work.
    const thought = pull.threads.at(-1);
    await pull.reply(unit, "Thanks!");
    const fixed = submit({ threads: { T1: { outcome: "fixed", reply: "Done." } } });
    developerWill(world, async () => (await pull.reply(thought, "And the tax."), fixed));
    for (const round of [1, 2]) {
      await pull.comment("/castle fix");
      await world.settle();
      expect([unit, rename, thought].map((thread) => answersIn(thread).length)).toEqual([1, 2, round]);
      developerWill(world, fixed);
    }

    world.model.script.researcher = submit({ answer: "Only the till does." });
    await pull.comment("/castle ask researcher Who calls total?");
    await world.settle();
    expect(pull.comments.at(-1).body).toContain("Only the till does.");
  });

  it("stops the work when it is closed, ends it when it is merged, and the issue can be worked again", async (t) => {
    const { expect } = t;
    const { world, issue, pull } = await openReady(t, {
      files: { ".github/pull_request_template.md": "## Risk\n\n<!-- How risky? -->\n" },
      issue: { labels: ["bug", "Backport"] },
      config: {
        target: { labels: { backport: "stable" } },
        commit: { subject: "{type}({scope}): {title}", signOff: true, sign: true },
        pull: { title: "{type}: {title} (#{issue})", template: ".github/pull_request_template.md" },
      },
      script: { auditor: submit({ template: "## Risk\n\nLow: one line." }) },
      before(world) {
        world.board.automations = {};
        return world.commit("stable", { VERSION: "1\n" });
      },
    });
    expect(pull.data).toMatchObject({ base: "stable", title: "fix: Totals ignore the count (#1)" });
    expect(toldTo(world, "auditor")).toContain("How risky?");
    expect(pull.data.body).toContain("Low: one line.");
    expect(await parentsOf(world, pull.head)).toEqual([await world.repository.git("rev-parse", "stable")]);
    const author = await world.repository.git("log", "-1", "--format=%an", pull.head);
    expect(await world.repository.git("log", "-1", "--format=%s%n%(trailers)", pull.head)).toContain(
      `fix(cart): Totals ignore the count\nSigned-off-by: ${author} <`,
    );
    expect(world.isVerified(pull.headSha)).toBe(true);

    const first = pull.headSha;
    developerWill(world, write("cart.js", `// In cents.\n${FIXED}`), stall());
    await pull.comment("/castle fix Say which unit this is.");
    await world.until(() => requestsOf(world, "developer").length === 4);
    await pull.close();
    await world.settle();
    expect(issue.status).toMatch(/Stopped[^]*pull request was closed[^]*`\/castle run`/);
    expect([pull.headSha, conversations(world)]).toEqual([first, ["developer", "auditor", "developer"]]);

    developerWill(world, ...honest);
    await issue.unlabel("Backport");
    await issue.comment("/castle run implementation");
    await world.settle();
    const second = world.pull(1);
    expect(second.data).toMatchObject({ base: "main", head: `${pull.head}-2`, draft: false });
    expect(await world.file(second.head, "cart.js")).toBe(FIXED);

    await second.merge({ method: "squash", deleteBranch: true });
    await world.settle();
    expect([issue.state, issue.column, issue.labels]).toEqual(["closed", "Done", ["bug", "castle:done"]]);
    expect(issue.status).toContain("Merged");
    expect(Object.keys(await issue.recordFiles()).filter((path) => path.startsWith("checkpoint"))).toEqual([]);

    developerWill(world, submit({ outcome: "ask", questions: ["What is left to do?"] }));
    await issue.reopen();
    await issue.comment("/castle run implementation");
    await world.settle();
    const { attempt, repos } = await issue.record();
    expect([attempt, repos["."].base]).toEqual([3, await world.repository.git("rev-parse", "main")]);
    expect(issue.status).toContain("What is left to do?");
    expect(issue.runs.filter((run) => run.conclusion !== "success")).toEqual([]);
  });
});
