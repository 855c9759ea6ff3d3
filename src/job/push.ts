import { createHash } from "node:crypto";
import { isGuide } from "../agent/guides.ts";
import { PATCH_FILE } from "../git/record.ts";
import { PushRefused } from "../git/remote.ts";
import { isProtected, WORKFLOWS } from "../pipeline/protected.ts";
import type { Receipt } from "../pipeline/settle.ts";
import type { Commit } from "../pipeline/work.ts";
import { code } from "../render/escape.ts";
import type { Job } from "./job.ts";
import { publishSigned } from "./sign.ts";

const listed = (paths: string[]) => paths.map((path) => code(path)).join(", ");

/** Pushes a commit to the branch, never with force, unless it must be held back. */
export async function push(job: Job, commit: Commit): Promise<Receipt> {
  if (commit.secrets) return { kind: "refused", cause: "secret", detail: commit.secrets.join("\n") };
  await job.restoreWork();
  const { base, branch, target, released, pushed = base } = job.work;
  const changes = await job.repository.changes(base, commit.sha);
  const guarded = changes.filter(({ path }) => isProtected(path));
  const paths = guarded.map(({ path }) => path);
  // A guide runs nothing, so it is not held. Once merged it instructs every role, so the reviewer is told.
  const flagged = [...paths, ...changes.map(({ path }) => path).filter(isGuide)];
  if (commit.sha === pushed) return { kind: "pushed", commit: { ...commit, guarded: flagged } };
  const held = createHash("sha256").update(JSON.stringify(guarded)).digest("hex");
  // What a person has put on the branch needs no one's leave.
  const isNew =
    guarded.length > 0 && (await job.repository.changes(pushed, commit.sha)).some(({ path }) => paths.includes(path));
  if (job.setting.isHosted && job.config.protect && isNew && held !== released) {
    const detail = `The change touches ${listed(paths)}, which a person must look at before it is pushed.`;
    return { kind: "refused", cause: "held", held, detail: `${detail} ${await keepPatch(job, commit)}` };
  }
  try {
    const { host } = job.setting.tracker;
    const published =
      host && (await host.mustSign([branch, target], job.config))
        ? await publishSigned(job, host, commit)
        : await job.remote.push(commit.sha, `refs/heads/${branch}`).then(() => commit);
    job.log("step", `${job.setting.isHosted ? "Pushed" : "Wrote the branch"} ${branch}`);
    return { kind: "pushed", commit: { ...published, guarded: flagged } };
  } catch (error) {
    if (!(error instanceof PushRefused)) throw error;
    // Without the `workflows` permission GitHub also refuses a branch that is merely behind on workflow files.
    if (/`?workflows?`? (permission|scope)/.test(error.message) && !paths.some((path) => path.startsWith(WORKFLOWS)))
      return { kind: "behind", target: true };
    if (error.stale && job.work.pushed) return { kind: "behind" };
    return {
      kind: "refused",
      cause: "publish",
      detail: `${explain(error, branch, paths)} ${await keepPatch(job, commit)}`,
    };
  }
}

function explain(error: PushRefused, branch: string, guarded: string[]): string {
  if (error.stale) return `${code(branch)} has commits that are not Castle's, and Castle never overwrites those.`;
  const workflows = guarded.filter((path) => path.startsWith(WORKFLOWS));
  if (workflows.length === 0 || !/workflow/i.test(error.message)) return error.message;
  const remedy =
    "Give the App the `workflows` permission (a personal token: the `workflow` scope), or apply the patch yourself.";
  return `Nothing was pushed: the token may not write ${listed(workflows)}. ${remedy}`;
}

/** Puts the whole change in the record, and says how to get it out. */
async function keepPatch(job: Job, commit: Commit): Promise<string> {
  const patch = await job.repository.git.bytes(["diff-tree", "-p", "--binary", job.work.base, commit.sha]);
  job.record.put(PATCH_FILE, () => patch);
  const { recordRef, isHosted } = job.setting;
  const show = isHosted
    ? `git fetch origin ${recordRef} && git show FETCH_HEAD:${PATCH_FILE}`
    : `git show ${recordRef}:${PATCH_FILE}`;
  return `The whole patch is kept:\n\n\`\`\`sh\n${show}\n\`\`\``;
}
