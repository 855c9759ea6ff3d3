import { expect, it } from "vitest";
import { call, submit } from "../../rig/model.ts";
import { BUGGY, conversations, COUNT_TEST, FIXED, requestsOf, write } from "../shop.ts";
import {
  addRepository,
  ALLOWS,
  BRANCH,
  gitmodules,
  openWithSubmodule,
  pointerOf,
  pullIn,
  testsOfClone,
  watchPointers,
} from "./setting.ts";

it("delivers a fix in a submodule first, and follows its squashed merge with the pointer and the gates", async (t) => {
  let vendor;
  const files = async (world) => {
    const inner = await addRepository(world, "acme/units", { "unit.js": "exports.unit = 'piece';\n" });
    // It lists acme/app under `access.allow`, which gives a stranger no say.
    const theirs = { "lib.js": "// theirs\n", "AGENTS.md": "marker-stranger" };
    vendor = await addRepository(world, "outsider/vendor", theirs, { private: false });
    const host = new URL(world.github.url).hostname;
    return {
      ".gitmodules": gitmodules({ units: `git@${host}:acme/units.git`, vendor: `${world.github.url}/outsider/vendor` }),
      "check.js": 'console.log("TAP version 13\\nok 1 - loads\\n1..1", require("./total.js") && "");\n',
      units: { pin: inner.pin },
      vendor: { pin: vendor.pin },
    };
  };
  const developer = [
    [call("read", { path: "libs/shared/units/unit.js" }), write("libs/shared/vendor/lib.js", "// mine\n")],
    [write("libs/shared/total.js", FIXED), write("test/count.test.js", COUNT_TEST)],
    submit({ summary: "Totals now multiply by the count." }),
  ];
  const { world, issue, shared } = await openWithSubmodule(t, {
    shared: { files, defaultBranch: "trunk", config: { ...ALLOWS, gates: { test: "node check.js" } } },
    script: { developer },
  });
  const units = world.github.repository("acme/units");
  await units.commit("main", { "unit.js": "exports.unit = 'box';\n" });
  const dangling = watchPointers(world, world.repository, shared);
  await issue.move("Implementation");
  await world.settle();

  expect(requestsOf(world, "developer").at(-1).text).toContain("'piece'");
  expect(requestsOf(world, "developer").at(-1).text).not.toContain("marker-stranger");
  expect(requestsOf(world, "auditor")[0].text).toContain("+++ b/libs/shared/total.js");
  const [inner, outer] = [pullIn(world, shared), world.pull()];
  const opened = world.events.filter((event) => event.type === "pull" && event.action === "opened");
  expect(opened.map(({ pull }: any) => pull.repository)).toEqual(["acme/shared", "acme/app"]);
  expect(inner.data).toMatchObject({ head: BRANCH, base: "trunk", draft: false });
  expect(inner.data.body).toContain("Part of acme/app#1");
  expect(inner.data.body).toMatch(/test:libs\/shared.*node check.js.*passed/);
  expect(inner.data.body).not.toMatch(/Closes/);
  expect(outer.data).toMatchObject({ head: BRANCH, draft: false });
  expect(outer.data.body).toMatch(/Merge in this order\W+1\. \S+acme\/shared\/pull\/1, after.*\n2\. This one/);
  expect(outer.data.body).toContain("Closes #1");
  expect(outer.data.body).toMatch(/`libs\/shared\/vendor\/`: a submodule that stays as it is/);
  expect([await units.branches(), await vendor.repository.branches()]).toEqual([["main"], ["main"]]);
  expect(await pointerOf(world.repository, BRANCH)).toBe(inner.headSha);
  expect(await shared.file("trunk", "total.js")).toBe(BUGGY);
  expect(await testsOfClone(world)).toContain("ok 1 - counts every piece");

  const squashed = await inner.merge({ method: "squash", deleteBranch: true });
  await world.settle();
  expect(await pointerOf(world.repository, BRANCH)).toBe(squashed);
  expect(issue.runs.at(-1).shownLog).toContain("Gate test: passed");
  expect(outer.data.body).toContain(`run by Castle on \`${outer.headSha.slice(0, 7)}\``);
  expect(outer.data.body).toMatch(/1\. \S+acme\/shared\/pull\/1: merged/);
  expect(conversations(world)).toEqual(["developer", "auditor"]);
  expect(await dangling()).toEqual([]);
  expect(await testsOfClone(world)).toContain("ok 1 - counts every piece");

  await outer.merge();
  await world.settle();
  expect(issue.column).toBe("Done");
  expect(world.runs.map(({ conclusion }) => conclusion)).not.toContain("failure");
});
