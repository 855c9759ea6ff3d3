import type { Receipt } from "../pipeline/receipts.ts";
import { taskOf } from "../pipeline/their-pull.ts";
import { code } from "../render/code.ts";
import type { Repos } from "../workspace/repos.ts";
import { mergedByWork } from "../workspace/their-pull.ts";

/** Why Castle must not push to a person's pull request, whatever its token would allow. */
export async function whyNotPush({ state, config, home, targets }: Repos): Promise<string | undefined> {
  const { branch, target } = taskOf(state);
  const { github } = home.pullRequests;
  if (branch === undefined) return "Castle never pushes to a fork.";
  if (targets.includes(branch)) return `Castle never pushes to ${code(branch)}, a branch that work is merged into.`;
  if (await github?.isProtected(branch)) return `Castle never pushes to ${code(branch)}, a protected branch.`;
  // An error with a status is GitHub's, and says nothing of what this token can sign.
  return github?.mustSign([branch, target], config).then(
    () => undefined,
    (error: Error) => ("status" in error ? Promise.reject(error) : error.message),
  );
}

/** Keeps the fix in the record, under a name that no later one takes, in place of pushing it. */
export async function offerPatch(repos: Repos, why: string): Promise<Receipt> {
  const { repository, record, home, state } = repos;
  await repos.restore();
  const { head, base, pushed: onto = base } = home.work;
  const file = `patches/${state.step}.patch`;
  const diff = await repository.git.bytes(["diff-tree", "-p", "--binary", onto, head.sha]);
  record.put(file, () => diff);
  record.apply({ kind: "patch-kept", patch: { file, why, onto, merges: await mergedByWork(repos) } });
  return { kind: "done" };
}
