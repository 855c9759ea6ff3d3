import { pathToFileURL } from "node:url";
import { simpleGit } from "simple-git";
import { CONFIG_PATH } from "../config/schema.ts";
import type { Author } from "../git/repository.ts";
import { UsageError } from "./issue-file.ts";

/** The user's repository. Castle reads from it and adds refs to it, but never touches its files or its index. */
export interface Checkout {
  url: string;
  branch: string;
  author: Author;
  /** The config on disk differs from the committed one, which is the one that counts. */
  hasUncommittedConfig: boolean;
  /** What became of a branch that Castle made. */
  fateOf(branch: string): Promise<"open" | "merged" | "closed">;
}

export async function findCheckout(cwd: string): Promise<Checkout> {
  const root = await simpleGit(cwd)
    .revparse(["--show-toplevel"])
    .catch((error: Error) => {
      throw new UsageError(`Run this inside a git repository. Git says: ${error.message.trim()}`);
    });
  const git = simpleGit(root);
  const [branch, settings, status] = await Promise.all([
    git.revparse(["--abbrev-ref", "HEAD"]).catch(() => undefined),
    git.raw(["config", "--list"]),
    git.raw(["--no-optional-locks", "status", "--porcelain", "--branch", "--", CONFIG_PATH]),
  ]);
  if (branch === undefined)
    throw new UsageError("This repository has no commit yet. Make a first one: HEAD is the base.");
  const user = (key: string) => [...settings.matchAll(new RegExp(`^user\\.${key}=(.+)`, "gm"))].at(-1)?.[1];
  return {
    url: pathToFileURL(root).href,
    branch,
    author: { name: user("name") ?? "Castle", email: user("email") ?? "castle@localhost" },
    hasUncommittedConfig: status.trim().includes("\n"),
    async fateOf(name) {
      const exists = async (...filter: string[]) =>
        (await git.raw(["for-each-ref", ...filter, `refs/heads/${name}`])) !== "";
      return (await exists("--no-merged=HEAD")) ? "open" : (await exists()) ? "merged" : "closed";
    },
  };
}
