import { expect, it } from "vitest";
import { NO_PLANNING } from "../../cli/project.ts";
import { submit } from "../../rig/model.ts";
import { BUGGY, COUNT_TEST, FIXED, requestsOf, write } from "../shop.ts";
import { localProject } from "./setting.ts";

it("tells the developer, the log and the reviewer what the formatter rewrote", async (t) => {
  const loose = (text) => text.replace(";\n", ";   \n");
  const developer = [
    [write("cart.js", loose(BUGGY)), write("test/count.test.js", COUNT_TEST), write("NOTES.txt", "old  \nnew  \n")],
    submit(),
    write("cart.js", FIXED),
    submit(),
  ];
  const project = await localProject(t, {
    files: { "NOTES.txt": "old  \n" },
    config: { ...NO_PLANNING, format: "sed -i 's/ *$//'" },
    script: { developer },
  });
  const { status, report, stderr } = await project.run();

  expect(status).toBe("ready");
  expect(requestsOf(project, "developer")[2].last).toMatch(
    /counts every piece[^]*formatter rewrote these.*\n+- cart\.js$/,
  );
  expect(stderr).toContain("The project's formatter rewrote cart.js\n");
  expect(report).toMatch(/Rewritten by the project.*s formatter[^`]*`cart\.js`\s+<\/details>/);
});
