import { fileURLToPath } from "node:url";
import { simpleGit, type SimpleGit } from "simple-git";
import type { Checkout } from "../../local/checkout.ts";
import { UsageError } from "../../local/usage-error.ts";

const USUAL_BRANCHES = ["main", "master", "trunk", "develop"];

export const UNSHALLOW = "This clone is shallow: run `git fetch --unshallow`, or check out with `fetch-depth: 0`.";

/** What one check compares. */
export interface Range {
  base: string;
  head: string;
}

export interface Branch {
  name: string;
  /** As the user would type it, such as `origin/main`. */
  ref: string;
  commit: string;
}

/** Answers questions about the user's commits, and writes nothing. */
export class Commits {
  readonly #git: SimpleGit;

  constructor({ url }: Checkout) {
    this.#git = simpleGit({ baseDir: fileURLToPath(url), trimmed: true });
  }

  async resolve(option: string, ref: string): Promise<string> {
    const commit = await this.#commitAt(ref.trim());
    if (commit) return commit;
    const remedy = (await this.isShallow()) ? UNSHALLOW : "Give a branch, tag or commit that is here.";
    throw new UsageError(`${option} names "${ref}", which is not a commit of this repository. ${remedy}`);
  }

  /** Prefers the remote's branch to the local one, since a pull request would go into that. */
  async defaultBranch(): Promise<Branch | undefined> {
    const listing = await this.#git.raw("for-each-ref", "--format=%(symref:lstrip=3)", "refs/remotes/origin/HEAD");
    const names = listing ? [listing] : USUAL_BRANCHES;
    const candidates = [
      ...names.map((name) => ({ name, ref: `origin/${name}`, full: `refs/remotes/origin/${name}` })),
      ...names.map((name) => ({ name, ref: name, full: `refs/heads/${name}` })),
    ];
    const refs = await this.#git.raw(
      "for-each-ref",
      "--format=%(refname) %(objectname)",
      ...candidates.map(({ full }) => full),
    );
    const commits = new Map(refs.split("\n").map((line) => line.split(" ") as [string, string]));
    for (const { name, ref, full } of candidates) {
      const commit = commits.get(full);
      if (commit) return { name, ref, commit };
    }
    return undefined;
  }

  /** Where `head` left `from`, which is what a pull request is compared with. */
  async mergeBase(from: Omit<Branch, "name">, head: string): Promise<string> {
    const base = await this.#git.raw("merge-base", from.commit, head);
    if (base) return base;
    const remedy = (await this.isShallow()) ? UNSHALLOW : "Name a commit that it grew from with --base.";
    throw new UsageError(`${short(head)} has no history in common with ${from.ref}. ${remedy}`);
  }

  /** Newest first. A merge's own subject says nothing of the change. */
  async subjects({ base, head }: Range): Promise<string[]> {
    const lines = await this.#git.raw("rev-list", "--no-merges", "--format=%s", `${base}..${head}`, "--");
    return [...lines.matchAll(/^commit [0-9a-f]{40,}\n?(?!commit [0-9a-f]{40})(.*)/gm)].map(
      ([, subject = ""]) => subject,
    );
  }

  async subjectOf(commit: string): Promise<string> {
    return (await this.#git.raw("rev-list", "-1", "--format=%s", commit, "--")).split("\n")[1] ?? "";
  }

  /** A value that differs between two commits exactly when the file does. */
  async blob(commit: string, path: string): Promise<string | undefined> {
    return (await this.#git.raw("ls-tree", commit, "--", path)) || undefined;
  }

  async hasUncommitted(): Promise<boolean> {
    return (await this.#git.raw("--no-optional-locks", "status", "--porcelain", "-unormal")) !== "";
  }

  async isShallow(): Promise<boolean> {
    return (await this.#git.revparse("--is-shallow-repository")) === "true";
  }

  async #commitAt(ref: string): Promise<string | undefined> {
    if (ref === "" || /^[-^]/.test(ref)) return undefined;
    const commit = await this.#git.raw("rev-parse", "--verify", "--quiet", `${ref}^{commit}`).catch(() => "");
    return /^[0-9a-f]+$/.test(commit) ? commit : undefined;
  }
}

export const short = (commit: string): string => commit.slice(0, 7);
