import { posix } from "node:path";
import { AccessError } from "./other-repo.ts";
import { GitError } from "./git.ts";
import type { Repository } from "./repository.ts";

export interface Module {
  path: string;
  url: string;
  /** The branch that it follows, if it names one. */
  branch?: string;
}

/** The submodules that a commit's .gitmodules wants checked out. */
export async function modulesOf(repository: Repository, commit: string): Promise<Module[]> {
  const [text] = await repository.read(commit, [".gitmodules"]);
  if (!text) return [];
  const settings = await repository.git
    .fields(["config", "--no-includes", "--file", "-", "--list", "-z"], { input: text })
    .catch((error: unknown) => {
      const line = error instanceof GitError && /line \d+/.exec(error.stderr)?.[0];
      throw line
        ? new AccessError(`The .gitmodules of ${commit.slice(0, 7)} has a mistake in ${line}. Fix it.`)
        : error;
    });
  const modules = new Map<string, Record<string, string>>();
  for (const setting of settings) {
    const [, name, key = "", value = ""] = /^submodule\.([^\n]+)\.(\w+)\n(.*)$/s.exec(setting) ?? [];
    if (name) modules.set(name, { ...modules.get(name), [key]: value });
  }
  const wanted = [...modules.values()].flatMap(({ path, url, branch, update }) => {
    const folder = posix.normalize(`${path}/.`);
    // Git would refuse to look up a path outside the repository, and no tree can hold one.
    const isPlaced = path && !/^(\/|\.\.?(\/|$))/.test(folder);
    return isPlaced && url && update !== "none" ? { path: folder, url, branch } : [];
  });
  // As for git, the last entry for a path counts.
  return [...new Map(wanted.map((module) => [module.path, module])).values()];
}

/** A submodule's address as a URL. One that starts with `./` or `../` is relative to its parent's. */
export function resolveUrl(parent: string, url: string): string {
  if (/^\.\.?\//.test(url)) return new URL(url, parent.replace(/\/*$/, "/")).href;
  return url
    .replace(/^([^/:]+):(?!\/\/)\/?/, "ssh://$1/")
    .replace(/^git\+ssh:/, "ssh:")
    .replace(/(?<=^\w+:\/\/(?:[^/@]*@)?)[^/@]+(?=\/)/, (host) =>
      host.toLowerCase().replace(/^(www|ssh)\.github\.com(:443)?$/, "github.com"),
    );
}
