import lint from "@commitlint/lint";
import load from "@commitlint/load";
import { describe, it } from "vitest";
import { submit } from "../../rig/model.ts";
import { BUGGY, conversations, FIXED, mend, openShop, write } from "../shop.ts";
import { developerWill, openReady, toldTo } from "./ready.ts";

const CONVENTIONAL = { extends: ["@commitlint/config-conventional"] };

async function complaintsAbout(message: string) {
  const { rules, parserPreset } = await load(CONVENTIONAL, { cwd: import.meta.dirname });
  const { errors, warnings } = await lint(message, rules, {
    parserOpts: parserPreset.parserOpts,
    defaultIgnores: false,
  } as any);
  return [...errors, ...warnings].map((each) => `${each.message}:\n${message}`);
}

describe.concurrent("the repository's style", () => {
  it("makes commitlint accept a plan, a breaking change, a rework, a merge and the title", async (t) => {
    const { expect } = t;
    const summary = `Totals now multiply by the count. Note: ${"callers that passed no count must now pass one, ".repeat(5)}.`;
    const { world, issue, pull } = await openReady(t, {
      files: { "commitlint.config.js": `export default ${JSON.stringify(CONVENTIONAL)};\n` },
      config: { specs: { commit: true }, commit: { signOff: true } },
      script: {
        developer: [mend, submit({ title: "fix!: Multiply by the count.", summary })],
        auditor: submit({ title: "Count every piece" }),
      },
    });
    expect(toldTo(world, "developer")).toContain("Conventional Commits type");
    developerWill(world, write("cart.js", `// In cents.\n${FIXED}`));
    await issue.comment("/castle fix Name the unit");
    await world.settle();
    developerWill(world, write("cart.js", `// Sums, in cents.\n${FIXED}`));
    await world.commit("main", { "cart.js": `// Sums.\n${BUGGY}` });
    await world.settle();

    const log = await world.repository.git("log", "--reverse", "-z", "--format=%B", `main..${pull.head}`);
    const messages = log.split("\0").filter(Boolean);
    expect(messages.map((message) => message.split("\n")[0])).toEqual([
      "docs: plan: Totals ignore the count",
      "fix!: multiply by the count",
      "fix: address review findings",
      "chore: merge main",
    ]);
    expect(messages[1]).toMatch(/\n\nBREAKING CHANGE: .*\n\nRefs #1\n\nSigned-off-by: /);
    expect(pull.data.title).toBe("fix!: count every piece");
    expect((await Promise.all([...messages, pull.data.title].map(complaintsAbout))).flat()).toEqual([]);
  });

  it("is taken from the history, in a run whose comments hold no noise", async (t) => {
    const { expect } = t;
    const { world, issue } = await openShop(t, {
      board: false,
      config: { approval: "plan" },
      script: { developer: [[...mend, write("AGENTS.md", "Count pieces.\n")], submit({ title: "Count pieces" })] },
    });
    for (const area of ["cart", "tax", "cart", "build", "rates", "tax"])
      await world.commit("main", { NEWS: `${Math.random()}` }, { message: `${area}: mend a thing` });
    for (const words of ["Keep the name.", "Use cents.", "No new files."]) await issue.comment(words, { by: "bob" });
    await issue.comment("/castle run");
    await world.settle();
    const waiting = issue.comments.map(({ body }) => body);
    await issue.comment("/castle approve");
    await world.settle();

    const { data, head } = world.pull();
    expect([data.title, await world.repository.git("log", "-1", "--format=%s", head)]).toEqual(
      Array(2).fill("cart: count pieces"),
    );
    const all = [...waiting, ...issue.comments.map(({ body }) => body), data.body].join("\n=====\n");
    expect(all).not.toMatch(/card|web search|web access|own settings|bob\W.*bob\W/);
    expect(issue.status).toMatch(/Taken as instructions: bob \(/);
    expect(data.body).toContain("agents read: `AGENTS.md`");
  });

  it("mends a title or description that a check faults, and leaves the code alone", async (t) => {
    const { expect } = t;
    const { world, issue, pull } = await openReady(t, { issue: { labels: ["bug"] } });
    const head = pull.headSha;
    const report = async (options) => {
      await world.check(pull.head, { name: "main", workflow: "Lint PR", required: true, ...options });
      await world.settle();
    };

    await report({
      conclusion: "failure",
      log: '##[error]No release type found in pull request title "Totals ignore the count". Add a prefix to indicate what kind of release this pull request corresponds to.',
    });
    expect([pull.data.title, conversations(world)]).toEqual(["fix: totals ignore the count", ["developer", "auditor"]]);
    expect(issue.status).toMatch(/Ready for review[^]*once these checks pass: `main`[^]*re-run it/);

    const reworded = {
      checks: ["main"],
      title: "fix: count pieces (#1)",
      addition: "## Release notes\n\nTotals count. @bob",
    };
    world.model.script.developer = [submit({ pull: reworded })];
    await report({
      conclusion: "failure",
      log: "##[error]The title must name an issue, and the description needs release notes",
    });
    expect(toldTo(world, "developer")).toContain("Its title is: fix: totals ignore the count");
    expect(pull.data.title).toBe("fix: count pieces (#1)");
    expect(pull.data.body).toMatch(/Release notes\n\nTotals count\. `@bob`[^]*Closes #1/);

    await report({ conclusion: "success" });
    expect([pull.headSha, issue.labels]).toEqual([head, ["bug", "castle:done"]]);
    expect(conversations(world)).toEqual(["developer", "auditor", "developer"]);
    expect(issue.status).not.toContain("re-run it");
  });
});
