import { describe, it } from "vitest";
import { startWithPull } from "./stand-in/pull.ts";

describe.concurrent("an issue on the fake GitHub", () => {
  it("has labels and blockers", async (t) => {
    const { world, issue, rest, repository, sent } = await startWithPull(t, { app: true });
    const blocker = world.openIssue({ labels: ["Bug"] });
    await issue.blockBy(blocker);
    await rest("POST /repos/acme/app/issues/1/labels", { body: { labels: ["bug", "castle:done"] } });
    const remove = async () => (await rest("DELETE /repos/acme/app/issues/1/labels/castle%3Adone")).status;

    t.expect([await remove(), await remove()]).toEqual([200, 404]);
    t.expect(issue.labels).toEqual(["Bug"]);
    const links =
      "labels(first: 5) { nodes { name } } blockedBy(first: 5) { nodes { number blocking { totalCount } } }";
    t.expect((await repository(`issue(number: 1) { ${links} }`)).issue).toEqual({
      labels: { nodes: [{ name: "Bug" }] },
      blockedBy: { nodes: [{ number: 3, blocking: { totalCount: 1 } }] },
    });
    await issue.unblock(blocker);
    t.expect(sent(/dependencies/)).toHaveLength(4);
  });

  it("gives a private screenshot to an App only through the rendered text, and not for long", async (t) => {
    const { world, github, issue, rest, repository } = await startWithPull(t);
    const address = world.attach("pixels", "image/png");
    await issue.edit(`![Screen](${address})`);
    const { bodyHTML } = (await repository("issue(number: 1) { bodyHTML }")).issue;
    const [, signed] = /<img src="([^"]+)"/.exec(bodyHTML);

    t.expect([(await rest(`GET ${address}`)).status, (await fetch(address)).status]).toEqual([404, 404]);
    t.expect((await rest(`GET ${address}`, { token: github.tokens.personal("alice").value })).text).toBe("pixels");
    t.expect(await (await fetch(signed)).text()).toBe("pixels");
    github.downloads.expire();
    t.expect((await fetch(signed)).status).toBe(404);
  });
});
