import { expect, it } from "vitest";
import { submit } from "../../rig/model.ts";
import { startWorld } from "../../rig/world.ts";
import { crashMatrix } from "../crash-matrix.ts";
import { BUGGY, COUNT_TEST, FIXED, ISSUE, SHOP, SHOP_CONFIG, write } from "../shop.ts";
import { addRepository, ALLOWS, BRANCH, gitmodules, mendsApi, pointerOf, watchPointers } from "./setting.ts";

const STAGES = { architecture: false, "test-design": false };

async function open(t) {
  const developer = [
    [write("libs/shared/cart.js", FIXED), write("test/count.test.js", COUNT_TEST), ...mendsApi],
    submit(),
  ];
  const world = await startWorld(t, {
    files: { ...SHOP, "cart.js": 'module.exports = require("./libs/shared/cart.js");\n' },
    config: { ...SHOP_CONFIG, stages: STAGES, repos: ["acme/api"] },
    script: { researcher: submit({ repos: ["acme/api"] }), developer },
    with: { sandbox: "off" },
  });
  const { repository: shared, pin } = await addRepository(world, "acme/shared", { "cart.js": BUGGY });
  await addRepository(world, "acme/api", SHOP, { config: { ...SHOP_CONFIG, ...ALLOWS } });
  await world.commit("main", { ".gitmodules": gitmodules({ "libs/shared": "../shared.git" }), "libs/shared": { pin } });
  const dangling = watchPointers(world, world.repository, shared);
  const verify = async () => {
    expect(await dangling()).toEqual([]);
    expect(await pointerOf(world.repository, BRANCH)).toBe(shared.pulls[0].headSha);
  };
  return { world, issue: world.openIssue(ISSUE), verify };
}

const BETWEEN = {
  "job 2, push refs/castle/issues/1, no. 1": "killed after",
  [`job 3, push refs/heads/${BRANCH} in shared, no. 1`]: "killed after",
  [`job 3, push refs/heads/${BRANCH}, no. 1`]: "failed before",
  "job 3, POST /pulls in shared, no. 1": "killed after",
  "job 3, MarkPullRequestReadyForReview, no. 2": "failed before",
};

const expected = await crashMatrix(open, (writes) =>
  writes.flatMap((each) => (each.write in BETWEEN ? { ...each, fault: BETWEEN[each.write] } : [])),
);

it("an undisturbed run leaves a ready pull request in each repository, linked to the other two", () => {
  const ready = {
    branches: [BRANCH, "main"],
    pulls: [{ draft: false, links: [expect.anything(), expect.anything()] }],
  };
  expect(expected.outcome.repositories, expected.logs).toMatchObject([ready, ready, ready]);
  expect(expected.writes.map(({ write }) => write)).toEqual(expect.arrayContaining(Object.keys(BETWEEN)));
});
