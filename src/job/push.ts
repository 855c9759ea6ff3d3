import { createHash } from "node:crypto";
import { isGuide } from "../agent/guides.ts";
import { LfsError } from "../git/lfs/source.ts";
import { PATCH_FILE } from "../git/record.ts";
import { PushRefused } from "../git/remote.ts";
import { isProtected, WORKFLOWS } from "../pipeline/protected.ts";
import { inFolder, openMerges, worksOf } from "../pipeline/repos.ts";
import type { Receipt } from "../pipeline/receipts.ts";
import { isNested, type Work } from "../pipeline/work.ts";
import { code, codes } from "../render/code.ts";
import type { Repos } from "../workspace/repos.ts";
import { isConsistent } from "../workspace/split-tree.ts";
import type { Repo } from "../workspace/repo.ts";
import type { JobOptions } from "./options.ts";
import { offerPatch, whyNotPush } from "./patch.ts";
import { publishSigned } from "./sign.ts";

type Which = "head" | "settled";
type RecordLocation = Pick<JobOptions, "recordRef" | "isHosted">;

/**
 * Pushes the next repository's commit to the issue's branch, with force only to take out what the target has lost.
 * Submodules come before their parents. What must be held back in one repository holds back all.
 */
export async function push(repos: Repos, wanted: Which, where: RecordLocation): Promise<Receipt> {
  // Half a merge may hold conflict markers, and once pushed it would pass for a finished one.
  const which = openMerges(repos.state).length > 0 ? "settled" : wanted;
  const { secrets } = repos.home.work[which];
  if (secrets) return { kind: "refused", cause: "secret", detail: secrets.join("\n") };
  const { theirPull } = repos.state;
  const whyNot = theirPull && (await whyNotPush(repos));
  if (whyNot) return offerPatch(repos, whyNot);
  if (worksOf(repos.state).some(([, work]) => work.landed && work[which].sha !== work.pushed))
    return { kind: "behind" };
  if (which === "head" && !(await isConsistent(repos))) return { kind: "behind" };
  const all = await Promise.all((await repos.restore()).map((repo) => inspect(repos, repo, which)));
  // A branch from a commit that the target has lost would bring that commit back.
  for (const { repo, isDue } of all)
    if (isDue && (await repo.rewrittenTip())) return { kind: "behind", isRewritten: true };
  const guarded = all.flatMap((each) => each.guarded);
  const held = createHash("sha256").update(JSON.stringify(guarded)).digest("hex");
  if (where.isHosted && all.some(({ isHeld }) => isHeld) && held !== repos.home.work.released) {
    const detail = `The change touches ${codes(guarded.map(({ path }) => path))}, which a person must look at before it is pushed.`;
    return { kind: "refused", cause: "held", held, detail: `${detail} ${await keepPatch(repos, which, where)}` };
  }

  const { repo = repos.home, paths = [], isDue } = all.find((each) => each.isDue) ?? all.at(-1) ?? {};
  const { folder } = repo;
  try {
    if (isDue) await (theirPull ? send : sendUnderFreeName)(repos, repo, which);
    return {
      kind: "pushed",
      folder,
      commit: { ...repo.work[which], guarded: all.flatMap(({ flagged }) => flagged) },
    };
  } catch (error) {
    if (error instanceof LfsError) return { kind: "refused", cause: "publish", detail: error.message };
    if (!(error instanceof PushRefused)) throw error;
    if (theirPull && !error.stale) return offerPatch(repos, error.message);
    // Without the `workflows` permission GitHub also refuses a branch that is merely behind on workflow files.
    if (/`?workflows?`? (permission|scope)/.test(error.message) && !paths.some((path) => path.startsWith(WORKFLOWS)))
      return { kind: "behind", folder, target: true };
    if (error.message.includes("shallow update not allowed"))
      return { kind: "behind", folder, target: true, isRewritten: true };
    if (error.stale && repo.work.pushed) return { kind: "behind" };
    const why = (repo.name && `In ${repo.name}: `) + explain(error, repo.work, paths);
    return { kind: "refused", cause: "publish", detail: `${why} ${await keepPatch(repos, which, where)}` };
  }
}

async function inspect({ repository, config }: Repos, repo: Repo, which: Which) {
  const { base, pushed = base, [which]: commit } = repo.work;
  const changes = await repository.changes(base, commit.sha);
  const guarded = changes.filter(({ path }) => isProtected(path));
  const paths = guarded.map(({ path }) => path);
  const isDue = commit.sha !== pushed;
  // What a person has put on the branch needs no approval.
  const isNew =
    isDue &&
    paths.length > 0 &&
    (await repository.changes(pushed, commit.sha)).some(({ path }) => paths.includes(path));
  return {
    repo,
    paths,
    isDue,
    isHeld: isNew && (config.protect || repo.config.protect),
    guarded: guarded.map((change) => ({ ...change, path: inFolder(repo.folder, change.path) })),
    // A guide runs nothing, so it is not held. Once merged it instructs every role, so the reviewer is told.
    flagged: [...paths, ...changes.map(({ path }) => path).filter(isGuide)].map((path) => inFolder(repo.folder, path)),
  };
}

/** A branch that was made since the work began, such as `castle` beside `castle/1-fix`, can rule its name out. */
async function sendUnderFreeName(repos: Repos, repo: Repo, which: Which): Promise<void> {
  try {
    await send(repos, repo, which);
  } catch (error) {
    const { branch } = repo.work;
    const clash = (await repo.branchesNear(branch).catch(() => [])).find((other) => isNested(other, branch));
    if (clash === undefined) throw error;
    const free = await repo.freeBranch();
    repo.update({ branch: free });
    repos.log("step", `The branch ${clash} rules out the name ${branch}, so the work goes on ${free}`);
    await repos.record.save();
    await send(repos, repo, which);
  }
}

async function send(repos: Repos, repo: Repo, which: Which): Promise<void> {
  const { branch, target, pushed, mustReplace, [which]: commit } = repo.work;
  const { github } = repo.pullRequests;
  await repos.lfs.beforePush(repo.remote, commit.sha, repo.work.published);
  if (github && (await github.mustSign([branch, target], repo.config))) await publishSigned(repos, repo, github, which);
  // A plain push to a person's branch would bring back the commits that they have just taken off its end.
  else
    await repo.remote.push(
      commit.sha,
      `refs/heads/${branch}`,
      mustReplace || repos.state.theirPull ? pushed : undefined,
    );
  repos.log("step", `${github ? "Pushed" : "Wrote the branch"} ${branch}${repo.name && ` in ${repo.name}`}`);
}

function explain(error: PushRefused, { branch, target, mustReplace }: Work, guarded: string[]): string {
  if (mustReplace && /force.push|non-fast-forward/i.test(error.message))
    return `${code(branch)} holds commits that a force push took off ${code(target)}, and only another can take them out. Allow that for this branch, or close its pull request. ${error.message}`;
  if (error.stale) return `${code(branch)} has commits that are not Castle's, and Castle never overwrites those.`;
  const workflows = guarded.filter((path) => path.startsWith(WORKFLOWS));
  if (workflows.length === 0 || !/workflow/i.test(error.message)) return error.message;
  const remedy =
    "Give the App the `workflows` permission (a personal token: the `workflow` scope), or apply the patch yourself.";
  return `Nothing was pushed: the token may not write ${codes(workflows)}. ${remedy}`;
}

/** Puts the whole change in the record, and says how to get it out. */
async function keepPatch(repos: Repos, which: Which, { recordRef, isHosted }: RecordLocation): Promise<string> {
  const sides = await Promise.all([repos.base(), repos.whole((work) => work[which].sha)]);
  const patch = await repos.repository.git.bytes(["diff-tree", "-p", "--binary", ...sides]);
  repos.record.put(PATCH_FILE, () => patch);
  const show = isHosted
    ? `git fetch origin ${recordRef} && git show FETCH_HEAD:${PATCH_FILE}`
    : `git show ${recordRef}:${PATCH_FILE}`;
  return `The whole patch is kept:\n\n\`\`\`sh\n${show}\n\`\`\``;
}
