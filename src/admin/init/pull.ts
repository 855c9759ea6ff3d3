import { execFile } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { withTempFolder } from "../../base/temp-folder.ts";
import { CONFIG_PATH } from "../../config/schema.ts";
import { isSameRepo, nameOf, once } from "../../github/api.ts";
import { WORKFLOW_PATH } from "../../github/route/events.ts";
import { parseRepository } from "../address.ts";
import type { Connection, Terminal } from "../locate.ts";

const PATHS = [WORKFLOW_PATH, CONFIG_PATH];
const TITLE = "ci: set up Castle";
const BODY = `\`castle init\` wrote this workflow and config. Once they are on the default branch, a writer can comment \`/castle run\` on an issue.`;

export interface SetUpPull {
  number: number;
  url: string;
  sha: string;
}

/**
 * Proposes the two files, or resolves to nothing if the default branch has them. The push uses the person's own git,
 * since a token needs a further scope to write a workflow. Their branch and their other changes are not touched.
 */
export async function openSetUpPull(
  { api, repo, url }: Connection,
  branch: string,
  { cwd, env }: Terminal,
): Promise<SetUpPull | undefined> {
  const git = (args: string[], more = {}) =>
    promisify(execFile)("git", args, { cwd, env: { ...env, ...more } }).then(
      ({ stdout }) => stdout.trim(),
      (error: { stderr?: string; message: string }) => Promise.reject(new Error(error.stderr?.trim() || error.message)),
    );
  const remotes = [...(await git(["remote", "-v"])).matchAll(/^(\S+)\t(.+) \(push\)/gm)];
  const isOurs = (address = "") => isSameRepo(repo, nameOf(parseRepository(address) ?? { owner: "", repo: "" }));
  const remote = remotes.find(([, , address]) => isOurs(address))?.[1] ?? `${url}.git`;
  await git(["fetch", "--no-tags", remote, `refs/heads/${branch}`]);
  // On what the clone knows, so that the merge keeps what others have changed in the files since.
  const base = await git(["merge-base", "HEAD", "FETCH_HEAD"]);
  const tree = await withTempFolder(join(tmpdir(), "castle-init-"), async (folder) => {
    const index = { GIT_INDEX_FILE: join(folder, "index") };
    await git(["read-tree", base], index);
    await git(["add", "--force", "--", ...PATHS], index);
    return git(["write-tree"], index);
  });
  for (const there of [base, "FETCH_HEAD"])
    if ((await git(["diff-tree", "-r", there, tree, "--", ...PATHS])) === "") return undefined;

  // Named by its content, so that a second call finds it and no call overwrites another's.
  const head = `set-up-castle-${tree.slice(0, 7)}`;
  if ((await git(["ls-remote", remote, `refs/heads/${head}`])) === "")
    await git(["push", remote, `${await git(["commit-tree", tree, "-p", base, "-m", TITLE])}:refs/heads/${head}`]);
  const [open] = (await api.rest.pulls.list({ ...repo, head: `${repo.owner}:${head}` })).data;
  const pull =
    open ?? (await api.rest.pulls.create({ ...repo, head, base: branch, title: TITLE, body: BODY, ...once() })).data;
  // Git refuses to pull over untracked or changed files, but not over the same ones when they are staged.
  await git(["add", "--force", "--", ...PATHS]);
  return { number: pull.number, url: pull.html_url, sha: pull.head.sha };
}

/** By the first method that the repository allows. */
export async function mergeSetUpPull({ api, repo }: Connection, { number, sha }: SetUpPull): Promise<void> {
  const { data } = await api.rest.repos.get(repo);
  const merge_method =
    data.allow_merge_commit !== false ? "merge" : data.allow_squash_merge !== false ? "squash" : "rebase";
  await api.rest.pulls.merge({ ...repo, pull_number: number, sha, merge_method, ...once() });
}
