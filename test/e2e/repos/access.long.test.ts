import { describe, it } from "vitest";
import { stringify } from "yaml";
import { asks, openShop, sentToModels } from "../shop.ts";
import { call } from "../../rig/model.ts";
import { CONFIG, openWithSubmodule } from "./setting.ts";

const liveTokensFor = (world, name) =>
  world.github.tokens.all.filter(({ repositories, revoked }) => String(repositories) === name && !revoked);

describe.concurrent("missing access stops the run before any spend", () => {
  it("until a private submodule allows a public repository, and agrees to be shown there", async (t) => {
    const shared = { config: {}, files: () => ({ ".castleignore": "keys.txt\n", "keys.txt": "marker-hidden" }) };
    const researcher = [[call("search", { pattern: "item.price|marker-" })], asks];
    const {
      world,
      issue,
      shared: repository,
    } = await openWithSubmodule(t, { private: false, shared, script: { researcher } });
    const retry = async (access) => {
      await repository.commit("main", { [CONFIG]: stringify({ access }) });
      await issue.comment("/castle retry");
      await world.settle();
    };
    await issue.move("Research");
    await world.settle();
    t.expect(issue.status).toMatch(
      /submodule libs\/shared cannot be checked out.*list acme\/app under `access.allow` in the .*castle.yml of acme\/shared/,
    );
    t.expect(issue.status).toContain("`submodules.skip`");

    await retry({ allow: ["ACME/*"] });
    t.expect(issue.status).toMatch(/More people can read acme\/app \(public\) than acme\/shared.*`access.expose`/);
    t.expect(world.model.requests).toEqual([]);
    t.expect(world.github.requests.filter(({ path }) => path.startsWith("/acme/shared.git"))).toEqual([]);

    await retry({ allow: ["acme/app"], expose: ["acme/app"] });
    t.expect(sentToModels(world)).toContain("libs/shared/total.js");
    t.expect(sentToModels(world)).not.toContain("marker-hidden");
    t.expect(liveTokensFor(world, "acme/shared")).toEqual([]);
  });

  it("when the workflow's own token cannot read a submodule, unless that is skipped", async (t) => {
    const { world, issue } = await openWithSubmodule(t, {
      auth: "default",
      board: false,
      script: { researcher: asks },
    });
    await issue.dispatch();
    await world.settle();
    t.expect(issue.status).toMatch(/cannot read acme\/shared\. Use the App/);
    t.expect(world.model.requests).toEqual([]);

    await world.commit("main", { [CONFIG]: stringify({ submodules: { skip: ["libs/"] } }) });
    await issue.dispatch({ command: "retry" });
    await world.settle();
    t.expect(issue.status).toContain("Needs your answer");
  });

  it("and says the same of a sibling that does not exist as of one that does not allow it", async (t) => {
    const { world, issue } = await openShop(t, { config: { repos: ["acme/secret"] } });
    await issue.move("Research");
    await world.settle();
    t.expect(issue.status).toMatch(/Install the App on acme\/secret, and list acme\/app under `access.allow`/);
    t.expect(world.model.requests).toEqual([]);
  });
});
