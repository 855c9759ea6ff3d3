import { describe, it } from "vitest";
import { NO_PLANNING } from "../../cli/project.ts";
import { call, fail, submit } from "../../rig/model.ts";
import { FIXED, mend, write } from "../shop.ts";
import { briefings, hostedShop, localProject } from "./setting.ts";

describe.concurrent("a repository's shape", () => {
  it("any title gives a valid, short branch", async (t) => {
    const { world } = await hostedShop(t, {
      config: { gates: {} },
      script: { developer: submit({ outcome: "false-premise" }) },
    });
    const issues = ["修复登录", "🔥🔥", "x".repeat(250)].map((title) => world.openIssue({ title }));
    for (const issue of issues) await issue.dispatch({ stage: "implementation" });
    await world.settle();

    const branches = await Promise.all(issues.map(async (issue) => (await issue.record()).repos["."].branch));
    t.expect(branches).toEqual(["castle/2-issue", "castle/3-issue", `castle/4-${"x".repeat(40)}`]);
  });

  it("a renamed issue keeps its branch, and shows only its own changes though `trunk` is 30 commits on", async (t) => {
    const { expect } = t;
    const { world, issue, ask } = await hostedShop(t, {
      defaultBranch: "trunk",
      issue: { title: 'Fix "a..b".lock' },
      config: { draft: "early" },
      script: { auditor: ({ turn }) => (turn === 0 && !isBack ? fail(401) : submit()) },
    });
    let isBack = false;
    await ask({ stage: "implementation" });
    expect(world.pulls).toMatchObject([{ head: "castle/1-fix-a-b-lock", base: "trunk", draft: true }]);

    for (let count = 0; count < 30; count++) await world.commit("trunk", { "NEWS.md": `Item ${count}\n` });
    await issue.rename("Count every piece");
    isBack = true;
    await ask({ command: "retry" });
    expect(await world.branches()).toEqual(["castle/1-fix-a-b-lock", "trunk"]);
    expect(world.pulls).toMatchObject([{ draft: false }]);
    expect(
      briefings(world, "auditor")
        .at(-1)
        .match(/(?<=^diff --git a\/)\S+/gm),
    ).toEqual(["cart.js", "test/count.test.js"]);
    expect(await world.repository.git("diff", "--name-only", "trunk...castle/1-fix-a-b-lock")).toBe(
      "cart.js\ntest/count.test.js",
    );
  });

  it("scratch, a link and credentials stay out of the commit, and the rest is formatted before the gates", async (t) => {
    const { expect } = t;
    const litter = "echo 1 >scratch.py; ln -s /usr/lib node_modules; echo '{}' >credentials.json";
    const developer = [
      [...mend, write("cart.js", `${FIXED.trim()}  \n`), write("lib/fee.js", "exports.fee = 1;  \n")],
      call("bash", { command: litter }),
      submit(),
    ];
    const project = await localProject(t, {
      files: { "old.js": "exports.old = 1;  \n" },
      config: {
        ...NO_PLANNING,
        format: "sed -i 's/ *$//'",
        gates: { test: "node test/run.js", tidy: "! grep ' $' cart.js" },
      },
      script: { developer },
    });
    const { branch, report } = await project.run();

    expect(await project.git("diff", "--name-only", "main", branch)).toBe("cart.js\nlib/fee.js\ntest/count.test.js");
    expect(await project.git("grep", "-l", " $", branch)).toBe(`${branch}:old.js`);
    const [, listed] = report.split("Left out of the commits");
    for (const path of ["scratch.py", "node_modules", "credentials.json"]) expect(listed).toContain(`\`${path}\``);
  });
});
