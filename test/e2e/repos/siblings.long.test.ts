import { describe, it } from "vitest";
import { call, submit } from "../../rig/model.ts";
import { developerWill, toldTo } from "../pull/ready.ts";
import { BUGGY, conversations, COUNT_TEST, FIXED, mend, requestsOf, write } from "../shop.ts";
import { BRANCH, mendsApi, openWithSiblings, pullIn } from "./setting.ts";

const SHORT = { stages: { architecture: false, "test-design": false } };

describe.concurrent("siblings", () => {
  it("are narrowed by Research, widened by the developer, checked by their own gates and reviewed as one", async (t) => {
    const script = {
      researcher: [call("search", { pattern: "Totals are" }), submit({ repos: ["acme/api"] })],
      developer: [
        [...mend, write(".repos/api/test/count.test.js", COUNT_TEST), call("read", { path: ".repos/api/cart.js" })],
        submit(),
        mendsApi,
        submit({ outcome: "needs-repo", repo: "acme/docs" }),
        write(".repos/docs/guide.md", "Totals count every piece.\n"),
        submit({ summary: "Totals now multiply by the count." }),
      ],
    };
    const api = {
      files: { "AGENTS.md": "marker-api-guide" },
      config: { commit: { subject: "api: {title}" }, pull: { reviewers: ["bob"] } },
    };
    const { world, issue, docs, api: repository } = await openWithSiblings(t, { script, config: SHORT, api });
    await issue.move("Research");
    await world.settle();

    t.expect(toldTo(world, "researcher")).toContain(".repos/docs/guide.md");
    t.expect(requestsOf(world, "developer")[0].text).toContain("acme/docs is not in the tree");
    t.expect(toldTo(world, "developer")).toContain("unit (acme/api): 1 test");
    t.expect(toldTo(world, "developer")).toContain("marker-api-guide");
    t.expect(conversations(world)).toEqual(["researcher", "developer", "auditor"]);
    const pulls = [pullIn(world, repository), pullIn(world, docs), world.pull()];
    t.expect(pulls.map(({ data }) => [data.head, data.draft, /Closes/.test(data.body)])).toEqual([
      [BRANCH, false, false],
      [BRANCH, false, false],
      [BRANCH, false, true],
    ]);
    t.expect(pulls[1].data.body).toMatch(/1\. \S+acme\/api\/pull\/1\n2\. This one\n3\. \S+acme\/app\/pull\/2/);
    const steps = world.events.flatMap((event: any) =>
      event.type === "pull" && /opened|ready/.test(event.action) ? event.action : [],
    );
    t.expect(steps).toEqual(["opened", "opened", "opened", "ready", "ready", "ready"]);
    t.expect(await repository.git("log", "--format=%B", `main..${BRANCH}`)).toMatch(
      /^api: Totals ignore the count[^]*Refs acme\/app#1$/,
    );
    t.expect(await world.repository.paths(BRANCH)).not.toContainEqual(t.expect.stringContaining(".repos"));
    t.expect(pulls[0].requestedReviewers).toEqual(["bob"]);

    const commented = `// Price times count.\n${FIXED}`;
    developerWill(
      world,
      write(".repos/api/cart.js", commented),
      submit({ threads: { T1: { outcome: "fixed", reply: "Explained." } } }),
    );
    await pulls[0].review({
      state: "changes_requested",
      comments: [{ path: "cart.js", line: 1, body: "Explain this." }],
    });
    await world.settle();
    t.expect(toldTo(world, "developer")).toContain("T1: .repos/api/cart.js:1");
    t.expect(await repository.file(BRANCH, "cart.js")).toBe(commented);
    t.expect(pulls[0].threads[0].comments.at(-1).body).toContain(pulls[0].headSha.slice(0, 7));

    await pulls[0].merge();
    await pulls[2].merge();
    await world.settle();
    t.expect(issue.status).toMatch(/main pull request was merged before \S+acme\/docs\/pull\/1/);
    await pulls[1].merge();
    await world.settle();
    t.expect(issue.column).toBe("Done");
  });

  it("that are not checked out take no edit in silence", async (t) => {
    const developer = [[...mend, write(".repos/api/cart.js", FIXED)], submit(), submit()];
    const { world, issue } = await openWithSiblings(t, { script: { developer } });
    await issue.move("Implementation");
    await world.settle();
    t.expect(toldTo(world, "developer")).toContain(".repos/api/: not checked out");
    t.expect(world.pull().data.body).toContain(".repos/api/");
  });

  it("close the issue from a sibling when only that changes, and tell a public one nothing of a private issue", async (t) => {
    const script = {
      researcher: submit({ repos: ["acme/api"] }),
      developer: [mendsApi, submit({ summary: "Totals now multiply, for marker-customer." })],
    };
    const { world, issue, api } = await openWithSiblings(t, {
      script,
      config: SHORT,
      api: { private: false },
      auth: "personal",
      board: false,
    });
    await issue.dispatch();
    await world.settle();

    t.expect([await world.branches(), world.pulls]).toEqual([["main"], []]);
    const pull = pullIn(world, api);
    t.expect(pull.data).toMatchObject({
      head: "castle/1-issue",
      draft: false,
      body: t.expect.stringContaining("Closes acme/app#1"),
    });
    t.expect([await api.file("main", "cart.js"), await api.file(pull.head, "cart.js")]).toEqual([BUGGY, FIXED]);
    const shown = [pull.data.title, pull.data.body, await api.git("log", "--format=%B", pull.head)].join("\n");
    t.expect(shown).not.toMatch(/totals|marker-customer/i);
    t.expect(issue.status).toMatch(/Ready for review[^]*acme\/api\/pull\/1/);
  });
});
