import type { TestContext } from "vitest";
import { startStandIn } from "./start.ts";

/** A stand-in world in which the App has opened pull request 2, from `fix`, to close issue 1. */
export async function startWithPull(t: TestContext, options?: Parameters<typeof startStandIn>[1]) {
  const rig = await startStandIn(t, options);
  const { world, github, rest, graphql } = rig;
  await world.commit("fix", { "a.txt": "one\ntwo\nthree\n" });
  await rest("POST /repos/acme/app/pulls", { body: { title: "Fix", body: "Closes #1", head: "fix", base: "main" } });
  const repository = async (fields: string) =>
    (await graphql(`{ repository(owner: "acme", name: "app") { ${fields} } }`)).data.repository;
  return {
    ...rig,
    pull: world.pull(),
    repository,
    read: async (fields: string) => (await repository(`pullRequest(number: 2) { ${fields} }`)).pullRequest,
    sent: (pattern: RegExp) =>
      github.webhooks.deliveries
        .map(({ event, action }) => [event, action ?? []].flat().join("."))
        .filter((name) => pattern.test(name)),
  };
}
