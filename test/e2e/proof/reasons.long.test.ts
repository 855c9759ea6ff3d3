import { describe, it } from "vitest";
import { NO_PLANNING } from "../../cli/project.ts";
import { submit } from "../../rig/model.ts";
import { COUNT_TEST, FIXED, mend, requestsOf, testFile, write } from "../shop.ts";
import { briefings, localProject, refusals } from "./setting.ts";

const OLD = "test/old.test.js";
const pens = (total) => testFile("three pens", `assert.equal(total([{ price: 2, count: 3 }]), ${total});`);
const because = (reason) => submit({ testChanges: [{ path: `./${OLD}`, reason }] });

describe.concurrent("a change to what a test expects", () => {
  it("goes back for a reason, which Audit judges and the pull request shows first", async (t) => {
    const { expect } = t;
    const developer = [[write("cart.js", FIXED), write(OLD, pens(6))], submit(), because("The issue says 6.")];
    const project = await localProject(t, { files: { [OLD]: pens(2) }, config: NO_PLANNING, script: { developer } });
    const { status, report, stderr } = await project.run();

    expect(refusals(project)).toEqual([
      expect.stringMatching(/"three pens" fails in its old form[^]*6 == 2[^]*testChanges/),
    ]);
    expect(stderr.match(/^test: /gm), "a reason alone needs no new run").toHaveLength(1);
    expect(briefings(project, "auditor")[0]).toMatch(/R1: The issue says 6\.[^]*three pens/);
    expect(status).toBe("ready");
    expect(report).toMatch(/^> \[!WARNING\]\n> \*\*Changed expectations[^]*three pens.*Reason: The issue says 6/);
    expect(report).toContain("⚠️ changed expectation");
  });

  it("is rejected with its reason, which does not cover a later edit", async (t) => {
    const { expect } = t;
    const free = (body) => testFile("free", body);
    const files = { [OLD]: free("assert.equal(total([]), 0);\n  assert.ok(total);") };
    const rounds = [
      [[...mend, write(OLD, free("assert.ok(total);"))], because("It was in the way.")],
      [write(OLD, free("")), submit(), write(OLD, files[OLD]), submit()],
    ];
    const audits = [submit({ reasons: { R1: { verdict: "rejected", why: "Nothing asks for it." } } }), submit()];
    const script = {
      developer: ({ conversation }) => rounds[conversation],
      auditor: ({ conversation }) => audits[conversation],
    };
    const project = await localProject(t, { files, config: NO_PLANNING, script });
    const { status, report } = await project.run();

    expect(briefings(project, "developer")[1]).toMatch(
      /old\.test\.js: The reason "It was in the way\." is not accepted/,
    );
    expect(refusals(project)).toEqual([expect.stringContaining(`no reason given: ${OLD}`)]);
    expect([status, report.includes("WARNING")]).toEqual(["ready", false]);
  });
});

describe.concurrent("the developer", () => {
  it("hears once of a new function that no test checks", async (t) => {
    const unchecked = write("cart.js", `${FIXED}exports.fee = () => 2;\n`);
    const developer = [[unchecked, write("test/count.test.js", COUNT_TEST)], submit(), submit()];
    const project = await localProject(t, { config: NO_PLANNING, script: { developer } });
    const { status, report } = await project.run();

    t.expect(refusals(project)).toEqual([t.expect.stringContaining("no test fails when `exports.fee` is emptied")]);
    t.expect([status, report]).toEqual(["ready", t.expect.stringContaining("⚠️ not proven")]);
  });

  it("is not paid for while no change could pass a gate, unless that is the issue", async (t) => {
    const config = { ...NO_PLANNING, gates: { test: "node test/run.js", style: "sh style.sh", lsp: false } };
    const files = { "style.sh": "echo ugly; exit 1\n" };
    const parked = await localProject(t, { files, config });
    t.expect((await parked.run()).reason).toMatch(/`style` fails on the base[^]*make `sh style\.sh` pass[^]*ugly/);
    t.expect(requestsOf(parked, "developer")).toEqual([]);

    const developer = [
      [...mend, write("style.sh", "true\n")],
      submit({ testChanges: [{ path: "style.sh", reason: "Asked for." }] }),
    ];
    const issue = "# Totals\n\nCount the pieces, and make `sh style.sh` pass.\n";
    const mended = await localProject(t, { files, config, issue, script: { developer } });
    t.expect((await mended.run()).status).toBe("ready");
    t.expect(briefings(mended, "developer")[0]).toMatch(/style fails, and has to pass with your change:\nugly/);
  });
});
