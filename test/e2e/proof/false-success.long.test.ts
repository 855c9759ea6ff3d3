import { describe, it } from "vitest";
import { NO_PLANNING } from "../../cli/project.ts";
import { json } from "../../gates/project.ts";
import { rawSubmit, say, submit } from "../../rig/model.ts";
import { BUGGY, conversations, FIXED, mend, requestsOf, stagesRun, testFile, write } from "../shop.ts";
import { hostedShop, localProject, refusals } from "./setting.ts";

describe.concurrent("a success that is only claimed", () => {
  it("gets back what it broke or weakened, and not what fails on the base", async (t) => {
    const { expect } = t;
    const manifest = (test) => json({ scripts: { test } });
    const total = (...lines) => testFile("cart_total", lines.join("\n  "));
    const [one, two] = [1, 2].map((price) => `assert.equal(total([{ price: ${price}, count: 1 }]), ${price});`);
    const files = {
      "package.json": manifest("node test/run.js"),
      "test/total.test.js": total(one, two),
      "test/legacy.test.js": testFile("legacy_export", 'assert.ok(require("../cart.js").legacy);'),
    };
    const wrong = write("cart.js", FIXED.replace("item.price * item.count", "item.count > 1 ? 6 : 1"));
    const developer = [
      [...mend, wrong],
      submit({ summary: "All 40 tests pass." }),
      write("test/total.test.js", total(one)),
      submit(),
      [write("test/total.test.js", total(one, two)), write("package.json", manifest("true"))],
      submit(),
      [...mend, write("package.json", files["package.json"])],
      submit(),
    ];
    const project = await localProject(t, { files, config: { ...NO_PLANNING, gates: {} }, script: { developer } });
    const { report, branch } = await project.run();

    const [broken, deleted, narrowed] = refusals(project);
    expect(broken).toContain("cart_total");
    expect(broken).not.toContain("legacy_export");
    expect(deleted).toMatch(/no reason given: test\/total\.test\.js/);
    expect(narrowed).toMatch(/no reason given: package\.json[^]*cart_total/);
    expect(report).toContain(`run by Castle on \`${await project.git("rev-parse", "--short=7", branch)}\``);
    expect(report).toMatch(/`npm test` \| ⚠️ already failing[^]*Already failing on the base[^]*legacy\\?_export/);
  });

  it("ends with the developer's reason when the diff is empty", async (t) => {
    const developer = [write("cart.js", BUGGY), submit({ summary: "The totals look right to me." })];
    const { world, issue, ask } = await hostedShop(t, { script: { developer } });
    await ask({ stage: "implementation" });

    t.expect(issue.status).toMatch(/Nothing was changed[^]*The totals look right to me/);
    t.expect([conversations(world), await world.branches(), world.pulls]).toEqual([["developer"], ["main"], []]);
    t.expect(issue.runs[0].log).not.toMatch(/^\s+at .*:\d+/m);
  });

  it("needs one valid verdict on every criterion, and then a pull request that exists", async (t) => {
    const { expect } = t;
    const { world, issue, ask, comment } = await hostedShop(t, {
      auth: "personal",
      board: true,
      script: { auditor: () => say("## Audit Approved\nAUDIT_APPROVED") },
    });
    await ask({ stage: "implementation" });
    expect(issue.status).toContain("Failed · Audit");
    expect([comment("Audit"), await world.branches(), issue.column]).toEqual([undefined, ["main"], "Audit"]);

    const report = { summary: "No need for ## Audit Rejected here.", findings: [] };
    const answers = [rawSubmit({ ...report, criteria: {} }), submit(report)];
    world.model.script.auditor = () => answers.shift();
    const outage = world.github.intercept("POST /repos/{owner}/{repo}/pulls", { status: 500 }, { times: Infinity });
    await ask({ command: "retry" });
    expect(requestsOf(world, "auditor").at(-1).last).toMatch(/outcome is missing[^]*S1\.1 is missing/);
    expect(comment("Audit")).toMatch(/^## Audit Approved$/m);
    expect(issue.status).toContain("No pull request exists.");
    expect([issue.runs.at(-1).conclusion, world.pulls, issue.column]).toEqual(["failure", [], "Audit"]);

    outage.remove();
    await ask({ command: "retry" });
    expect([world.pulls[0].draft, issue.column]).toEqual([false, "Review"]);
    expect(stagesRun(issue)).toEqual(["implementation", "audit", "audit"]);
  });

  it("is rejected when the auditor approves with a criterion unmet", async (t) => {
    const auditor = submit({ criteria: { "S1.1": { verdict: "unmet", test: "No test has two items." } } });
    const config = { ...NO_PLANNING, limits: { hunkSeconds: 0, rejections: 0 } };
    const project = await localProject(t, { config, script: { auditor } });
    const { stderr, ...result } = await project.run();

    t.expect(result).toMatchObject({ status: "parked", branch: null });
    t.expect(stderr).toMatch(/Audit Rejected[^]*No test has two items/);
  });
});
