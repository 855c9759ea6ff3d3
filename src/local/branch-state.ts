import { GitError, type Git } from "../git/git.ts";
import type { PullState } from "../pipeline/tracker.ts";

/** A branch that a local run made. */
export interface ResultBranch {
  base: string;
  pushed: string;
  branch: string;
}

/**
 * A result is merged once HEAD has it, even if its branch is gone. Finding a squash takes some calls for each result,
 * so a caller that asks again and again keeps the answers in `squashes`.
 */
export async function branchStatesIn(
  git: Git,
  results: ResultBranch[],
  squashes = new Map<string, boolean>(),
): Promise<(result: ResultBranch) => PullState> {
  const lines = async (args: string[], input?: string) => new Set((await git.text(args, { input })).split("\n"));
  const commits = results.map(({ pushed }) => `${pushed}\n`).join("");
  const [head, present, unmerged, branches, mergedBranches] = await Promise.all([
    git.text(["rev-parse", "HEAD"]),
    lines(["rev-list", "--ignore-missing", "--no-walk", "--stdin"], commits),
    lines(["rev-list", "--ignore-missing", "--stdin", "^HEAD"], commits),
    lines(["for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads"]),
    lines(["for-each-ref", "--format=%(refname:lstrip=2)", "--merged=HEAD", "refs/heads"]),
  ]);
  for (const { base, pushed } of results) {
    if (unmerged.has(pushed) && !squashes.has(head + pushed))
      squashes.set(head + pushed, await isSquashedIntoHead(git, base, pushed));
  }
  const isMerged = (pushed: string) => present.has(pushed) && (!unmerged.has(pushed) || squashes.get(head + pushed));
  return ({ pushed, branch }) =>
    isMerged(pushed) || mergedBranches.has(branch) ? "merged" : branches.has(branch) ? "open" : "closed";
}

const PATCH = ["--patch", "--no-renames", "--no-ext-diff", "--no-textconv", "--full-index"];

/** Whether a commit since `base` in `HEAD` makes the same change to the same files as `base` to `tip`. */
async function isSquashedIntoHead(git: Git, base: string, tip: string): Promise<boolean> {
  const patchIds = async (patches: Buffer): Promise<string[]> =>
    patches.length === 0 ? [] : ((await git.text(["patch-id", "--stable"], { input: patches })).match(/^\w+/gm) ?? []);
  try {
    const range = ["--end-of-options", base, tip];
    const paths = await git.fields(["diff-tree", "-r", "-z", "--name-only", ...range]);
    const [own] = await patchIds(await git.bytes(["diff-tree", ...PATCH, ...range]));
    const input = [`${base}..HEAD`, "--", ...paths, ""].join("\n");
    const log = ["log", "--no-merges", "--no-color", "--format=commit %H", ...PATCH, "--stdin"];
    return own !== undefined && (await patchIds(await git.bytes(log, { input }))).includes(own);
  } catch (error) {
    // Git drops the commits of a deleted branch in time.
    if (error instanceof GitError) return false;
    throw error;
  }
}
