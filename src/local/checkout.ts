import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { simpleGit } from "simple-git";
import { CONFIG_PATH } from "../config/schema.ts";
import type { ResolveRepo } from "../git/other-repo.ts";
import { Git } from "../git/git.ts";
import { CASTLE, type Author } from "../git/repository.ts";
import type { PullState } from "../pipeline/tracker.ts";
import { branchStatesIn, type ResultBranch } from "./branch-state.ts";
import { cloneOf, otherReposOf } from "./other-repos.ts";
import { UsageError } from "./usage-error.ts";

const PARTIAL = /^(remote\..+\.promisor|extensions\.partialclone)\b/m;
const OBEYED = [CONFIG_PATH, ".github/castle/"];

/** The user's repository. Castle reads from it and adds refs to it, but never touches its files or its index. */
export interface Checkout {
  url: string;
  /** The git directory that all its work trees share. */
  gitDir: string;
  /** The same, unless the clone is shallow or partial: a repository that used its objects would expect those that it lacks. */
  lender?: string;
  branch: string;
  author: Author;
  /** Says so if the config or a role on disk differs from the committed one, which is the one that counts. */
  warning: string | undefined;
  resolveRepo: ResolveRepo;
  /** What became of a branch that Castle made, here or in a sibling. */
  branchState(result: ResultBranch, sibling?: string): Promise<PullState>;
}

export async function findCheckout(cwd: string): Promise<Checkout> {
  const root = await simpleGit(cwd)
    .revparse(["--show-toplevel"])
    .catch((error: Error) => {
      throw new UsageError(`Run this inside a git repository. Git says: ${error.message.trim()}`);
    });
  const git = simpleGit(root);
  const [gitDir, branch, settings, status] = await Promise.all([
    git.revparse(["--path-format=absolute", "--git-common-dir"]),
    git.revparse(["--abbrev-ref", "HEAD"]).catch(() => undefined),
    git.raw(["config", "--list"]),
    git.raw(["--no-optional-locks", "status", "--porcelain", "--branch", "-uall", "--", ...OBEYED]),
  ]);
  if (branch === undefined)
    throw new UsageError("This repository has no commit yet. Make a first one: HEAD is the base.");
  const uncommitted = status.split("\n")[1]?.slice(3) || undefined;
  const user = (key: string) => [...settings.matchAll(new RegExp(`^user\\.${key}=(.+)`, "gm"))].at(-1)?.[1];
  const isWhole = !existsSync(join(gitDir, "shallow")) && !PARTIAL.test(settings);
  return {
    url: pathToFileURL(root).href,
    gitDir,
    lender: isWhole ? gitDir : undefined,
    branch,
    author: { name: user("name") ?? CASTLE.name, email: user("email") ?? CASTLE.email },
    warning: uncommitted && `${uncommitted} has uncommitted changes. Castle uses the one at HEAD.`,
    resolveRepo: otherReposOf(root),
    async branchState(result, sibling) {
      const dir = await (sibling ? simpleGit(cloneOf(root, sibling)) : git).revparse(["--absolute-git-dir"]);
      return (await branchStatesIn(new Git(dir, process.env), [result]))(result);
    },
  };
}

/** The first ref that matches a pattern. */
export async function findRef({ gitDir }: Checkout, pattern: string): Promise<string | undefined> {
  const git = new Git(gitDir, process.env);
  return (await git.text(["for-each-ref", "--count=1", "--format=%(refname)", pattern])) || undefined;
}

/** Where to fetch the organisation's roles, given a clone of its `.github` repository. */
export function organisationAt(cwd: string, folder: string | undefined): { url: string } | undefined {
  if (folder === undefined) return undefined;
  const root = resolve(cwd, folder);
  if (existsSync(join(root, ".git"))) return { url: pathToFileURL(root).href };
  throw new UsageError(`--org takes a clone of the organisation's .github repository, and ${root} is no clone.`);
}
