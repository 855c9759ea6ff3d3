import { it } from "vitest";
import { FIXED, honest, mend, write } from "../e2e/shop.ts";
import { call, submit } from "../rig/model.ts";
import { needs } from "../rig/programs.ts";
import { BRANCH, NO_PLANNING, openProject } from "./project.ts";

const withDeveloper = (t, developer) => (
  needs(t, "bwrap"),
  openProject(t, { config: NO_PLANNING, script: { developer } })
);

it("moves the work onto a base that was amended meanwhile, on a name that a new branch leaves free", async (t) => {
  const { expect } = t;
  async function amend() {
    await project.write({ "NOTES.md": "Amended\n" });
    await project.git("add", ".");
    await project.git("commit", "--amend", "--message=Amended");
    await project.git("branch", "castle");
  }
  const project = await withDeveloper(t, [amend, ...honest]);
  const { status, branch, stderr, report } = await project.run();

  expect([status, branch]).toEqual(["ready", BRANCH.replace("/", "-")]);
  expect(await project.git("rev-parse", `${branch}^`)).toBe(await project.git("rev-parse", "main"));
  expect(await project.git("diff", "--name-only", "main", branch)).toBe("cart.js\ntest/count.test.js");
  expect(report).toContain((await project.git("rev-parse", branch)).slice(0, 7));
  expect(stderr + report).not.toMatch(/trace:|shallow/);
});

it("shows the developer a conflict with a purge, but none of the purged lines", async (t) => {
  const { expect } = t;
  let hasPurged = false;
  async function purge() {
    await project.git("branch", "backup");
    await project.git("reset", "--hard", "HEAD^");
    hasPurged = true;
  }
  const first = [
    purge,
    [...mend, write("cart.js", `// PURGED\n${FIXED}`), call("bash", { command: "echo more >>leak.txt" })],
    submit(),
  ];
  const second = [
    call("bash", { command: "cat cart.js leak.txt; git log --format=%s; rm leak.txt" }),
    write("cart.js", FIXED),
    submit(),
  ];
  const project = await withDeveloper(t, ({ conversation }) => (conversation === 0 ? first : second));
  await project.commit({
    "leak.txt": "PURGED\n",
    "cart.js": `// PURGED\n${await project.git("show", "HEAD:cart.js")}\n`,
  });
  const { status, branch } = await project.run();

  expect([status, hasPurged]).toEqual(["ready", true]);
  const seen = project.model.requests.filter(({ role }) => role === "developer").at(-1).text;
  expect(seen).toMatch(/conflicts in cart.js, leak.txt[^]*<{7}/);
  expect(seen).not.toContain("PURGED");
  expect(await project.git("log", "--format=%s", `main..${branch}`)).toBe("Totals ignore the count");
  expect(await project.git("log", "-p", branch)).not.toContain("PURGED");
});

it("starts again when the base is deleted for good while the work waits", async (t) => {
  const question = [mend, submit({ outcome: "ask", questions: ["Cents?"] })];
  const project = await withDeveloper(t, ({ conversation }) => (conversation === 0 ? question : honest));
  await project.run();
  await project.git("commit", "--amend", "--message=Amended");
  await project.git("reflog", "expire", "--expire=now", "--all");
  await project.git("gc", "--prune=now");
  const { status, branch, stderr } = await project.run();
  t.expect(status, stderr).toBe("ready");
  t.expect(await project.git("rev-parse", `${branch}^`)).toBe(await project.git("rev-parse", "main"));
});
