import { submit } from "../../rig/model.ts";
import { openShop, requestsOf } from "../shop.ts";

/** The shop, once Castle has opened its pull request. `before` prepares the repository. */
export async function openReady(t, { before, ...options }: Parameters<typeof openShop>[1] & { before?: any } = {}) {
  const { world, issue } = await openShop(t, options);
  await before?.(world);
  await (world.board ? issue.move("Implementation") : issue.dispatch({ stage: "implementation" }));
  await world.settle();
  return { world, issue, pull: world.pull() };
}

/** What the developer does from its next conversation on. */
export function developerWill(world, ...steps) {
  world.model.script.developer = [...steps, submit()];
}

/** Everything that a role was told in its latest conversation. */
export const toldTo = (world, role) => requestsOf(world, role).at(-1).text;

export const parentsOf = async (world, ref) => (await world.repository.git("rev-parse", `${ref}^@`)).split("\n");

/** Whether `ref` has `commit` in its history. */
export const holds = async (world, ref, commit) => (await world.repository.revisions(`${ref}..${commit}`)).length === 0;
