import { it } from "vitest";
import { mend, write } from "../e2e/shop.ts";
import { call, submit } from "../rig/model.ts";
import { needs } from "../rig/programs.ts";
import { NO_PLANNING, openProject } from "./project.ts";

it("tells the developer of each file of its own that is left out, and keeps those that it gives a reason for", async (t) => {
  const { expect } = t;
  needs(t, "bwrap");
  const building =
    "mkdir build; node -p 1 >build/out.js; node test/run.js >test.log; echo '<p>' >build/help.html; echo 1 >repro.js";
  const keep = ["./build/help.html", ".env.test", ".env", "vault/key"].map((path) => ({
    path,
    reason: "The issue asks.",
  }));
  const files = {
    ".env.dist": "TOKEN=\n",
    ".env.test": "TOKEN=test\n",
    ".env": "TOKEN=hunter2\n",
    "vault/key": "IN THE CLEAR\n",
  };
  const developer = [
    [...mend, ...Object.entries(files).map(([path, text]) => write(path, text)), call("bash", { command: building })],
    submit(),
    call("bash", { command: "rm repro.js" }),
    submit({ keep }),
    submit(),
  ];
  const project = await openProject(t, { config: NO_PLANNING, script: { developer } });
  await project.commit({ ".gitignore": "build/\n", ".gitattributes": "vault/** filter=git-crypt\n" });
  const { status, branch, report } = await project.run();
  const told = (role) => project.model.requests.filter((request) => request.role === role);
  const named = (turn) => told("developer")[turn].last.match(/(?<=^- )[^:]+/gm);

  expect(status).toBe("ready");
  expect(named(2)).toEqual([".env", ".env.test", "build/help.html", "repro.js", "vault/key"]);
  expect(named(4)).toEqual([".env", "vault/key"]);
  const changed = await project.git("diff", "--name-only", "main", branch);
  expect(changed.split("\n")).toEqual([".env.dist", ".env.test", "build/help.html", "cart.js", "test/count.test.js"]);
  expect(told("auditor")[0].text).toMatch(/build\/help.html.*The issue asks/);
  expect(report).toMatch(/`build\/help.html`: The issue asks/);
  expect(told("developer")[4].last).toContain(".env: credentials: it holds a value for TOKEN");
  expect(report).toContain("`.env`: credentials");
  expect(report).not.toContain("repro.js");
  expect(await project.git("log", "--all", "-p", "--text")).not.toContain("IN THE CLEAR");
});
