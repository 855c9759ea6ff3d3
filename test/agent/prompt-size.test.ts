import { it } from "vitest";
import { blocksOf } from "../bench/peers/count.ts";
import { openProject } from "../cli/project.ts";
import { BUGGY, honest } from "../e2e/shop.ts";
import { call, submit } from "../rig/model.ts";
import { needs } from "../rig/programs.ts";

/** The cache mark moves to the end of each request, and is no part of the prefix. */
const unmarked = (body) => blocksOf(body).map((block) => ({ ...block, mark: undefined }));

it("keeps five stages cheap: a prefix that caches, and the code that Research found", async (t) => {
  needs(t, "bwrap");
  const read = call("read", { path: "cart.js" });
  const researcher = [read, submit({ findings: ["cart.js:1 leaves out the count."] })];
  const project = await openProject(t, { script: { researcher, developer: [read, ...honest] } });
  t.expect(await project.run()).toMatchObject({ status: "ready" });

  const { requests } = project.model;
  for (const [at, { role, turn, body }] of requests.entries()) {
    const blocks = unmarked(body);
    const before = turn > 0 ? unmarked(requests[at - 1].body) : [];
    t.expect(blocks.slice(0, before.length), role).toEqual(before);
  }
  const handed = requests.filter(({ turn, text }) => turn === 0 && text.includes(`## cart.js:1-1\n1\t${BUGGY.trim()}`));
  t.expect(handed.map(({ role }) => role)).toEqual(["architect", "test-designer", "developer"]);
});
