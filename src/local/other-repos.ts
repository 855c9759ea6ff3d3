import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { simpleGit } from "simple-git";
import { AccessError, anonymously, type OtherRepo, type ResolveRepo } from "../git/other-repo.ts";
import { isSibling, SIBLINGS } from "../pipeline/repos.ts";
import type { PullRequests } from "../pipeline/tracker.ts";

// The other repositories of a local run: submodules where they are checked out, siblings as clones next door.

const INITIALISE = "Run `git submodule update --init --recursive`.";

export const branchAsPull: PullRequests["pull"] = async ({ branch }, { draft }) => ({ number: 0, url: branch, draft });

export const cloneOf = (root: string, sibling: string): string => resolve(root, "..", sibling.split("/")[1] ?? "");

/** Where the user has the repository that has this folder in the work tree. */
export const checkoutOf = (root: string, folder: string): string =>
  folder.startsWith(`${SIBLINGS}/`) && !existsSync(join(root, folder))
    ? resolve(root, "..", folder.slice(SIBLINGS.length + 1))
    : join(root, folder);

export const otherReposOf =
  (root: string): ResolveRepo =>
  async (wanted) => {
    const { folder } = wanted;
    const dir = checkoutOf(root, folder);
    const name = "name" in wanted ? wanted.name : folder;
    if (existsSync(join(dir, ".git"))) return checkedOut(name, dir, isSibling(folder));
    if ("name" in wanted && isSibling(folder))
      throw new AccessError(`\`repos\` lists ${name}, and there is no clone of it at ${dir}. Clone it there.`);
    if ("url" in wanted && wanted.url.startsWith("https://"))
      return anonymously(wanted.url, "it is not checked out here");
    throw new AccessError(`It is not checked out here. ${INITIALISE}`);
  };

async function checkedOut(name: string, dir: string, isOwnClone: boolean): Promise<OtherRepo> {
  const git = simpleGit(dir);
  const [defaultBranch, { value: origin }] = await Promise.all([
    git.revparse(["--abbrev-ref", "HEAD"]),
    git.getConfig("remote.origin.url"),
  ]);
  const pull: PullRequests["pull"] = async (work, wanted) => {
    const source = isOwnClone ? undefined : folderAt(dir, origin);
    // A clone of the parent's branch looks for the submodule's commit there.
    if (source)
      await simpleGit(source).fetch(dir, `refs/heads/${work.branch}:refs/heads/${work.branch}`, ["--no-tags"]);
    return branchAsPull(work, wanted);
  };
  const pullRequests = { reference: undefined, github: undefined, pull };
  return {
    name,
    address: { url: pathToFileURL(dir).href },
    isOurs: true,
    writing: { pullRequests, defaultBranch, isMoreVisible: false },
  };
}

/** A local run sends nothing over the network, so only a remote that is a folder on this machine counts. */
function folderAt(dir: string, remote: string | null): string | undefined {
  const path = remote && (remote.startsWith("file://") ? fileURLToPath(remote) : resolve(dir, remote));
  return path && existsSync(path) ? path : undefined;
}
