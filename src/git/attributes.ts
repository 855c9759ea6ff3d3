import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { withTempFolder } from "../base/temp-folder.ts";
import type { Git, GitCall } from "./git.ts";
import { isRegular } from "./modes.ts";
import type { Entry, Repository } from "./repository.ts";

// Castle's own store switches every attribute off. What a project's .gitattributes say is asked in a scratch
// repository that shares its objects. That has no config, so git names a filter there and runs none.

export const isAttributesFile = (path: string) => path === ".gitattributes" || path.endsWith("/.gitattributes");

export const attributesAmong = (files: Entry[]): Entry[] =>
  files.filter(({ path, mode }) => isAttributesFile(path) && isRegular(mode));

/** A path's attributes that are set or have a value. */
type Attributes = Partial<Record<"filter" | "text" | "crlf" | "eol" | "ident" | "working-tree-encoding", string>>;

const NAMES = ["filter", "text", "crlf", "eol", "ident", "working-tree-encoding"] as const;

export const indexLines = (entries: Entry[]): string[] =>
  entries.map(({ mode, sha, path }) => `${mode} ${sha}\t${path}`);

/** `use` gets the call for an empty work tree, whose index holds `entries`. */
export async function withScratch<T>(
  git: Git,
  entries: Entry[],
  use: (call: Required<Omit<GitCall, "input">>) => Promise<T>,
) {
  return withTempFolder(join(git.dir, "attributes-"), async (dir) => {
    const cwd = join(dir, "files");
    const env = {
      GIT_DIR: dir,
      GIT_WORK_TREE: cwd,
      GIT_OBJECT_DIRECTORY: join(git.dir, "objects"),
      GIT_ATTR_NOSYSTEM: "1",
    };
    await Promise.all([mkdir(join(dir, "refs")), mkdir(cwd), writeFile(join(dir, "HEAD"), "ref: refs/heads/unborn\n")]);
    await git.feed(["update-index", "-z", "--verbose", "--index-info"], indexLines(entries), { cwd, env });
    return use({ cwd, env });
  });
}

/** What the .gitattributes files of one repository, `rules`, say of each path. */
export async function attributesOf(git: Git, rules: Entry[], paths: string[]): Promise<Map<string, Attributes>> {
  const found = new Map<string, Attributes>();
  if (rules.length === 0 || paths.length === 0) return found;
  const triples = await withScratch(git, rules, (call) =>
    git.fields(["check-attr", "--cached", "-z", "--stdin", ...NAMES], { ...call, input: `${paths.join("\0")}\0` }),
  );
  for (let at = 0; at < triples.length; at += 3) {
    const [path = "", name = "", value] = triples.slice(at, at + 3);
    if (value !== "unspecified" && value !== "unset") found.set(path, { ...found.get(path), [name]: value });
  }
  return found;
}

/** Whether any of these .gitattributes files has such a word. Most have none, which saves asking git about each path. */
export async function mention(repository: Repository, rules: Entry[], word: RegExp): Promise<boolean> {
  return (await Promise.all(rules.map(({ sha }) => repository.textOf(sha)))).some((text) => word.test(text));
}

/**
 * Calls `use` for each repository of a tree that holds the files of `submodules`, since a .gitattributes does not reach into a
 * submodule. It gets and returns paths as that repository has them.
 */
export async function byRepository<T extends { path: string }, R extends { path: string }>(
  submodules: string[],
  { rules, files }: { rules: Entry[]; files: T[] },
  use: (rules: Entry[], files: T[]) => Promise<R[]>,
): Promise<R[]> {
  const prefixes = [...submodules.map((folder) => `${folder}/`).toSorted((a, b) => b.length - a.length), ""];
  const results = prefixes.map(async (prefix) => {
    const own = <E extends { path: string }>(entries: E[]) =>
      entries
        .filter(({ path }) => prefixes.find((each) => path.startsWith(each)) === prefix)
        .map((entry) => ({ ...entry, path: entry.path.slice(prefix.length) }));
    const [ownRules, ownFiles] = [own(rules), own(files)];
    const made = ownRules.length > 0 && ownFiles.length > 0 ? await use(ownRules, ownFiles) : [];
    return made.map((entry) => ({ ...entry, path: prefix + entry.path }));
  });
  return (await Promise.all(results)).flat();
}

/** Those of `files` that git would pass through a filter such as git-crypt's. Castle does the work of Git LFS itself. */
export async function filtered(repository: Repository, submodules: string[], rules: Entry[], files: Entry[]) {
  if (!(await mention(repository, rules, /filter=(?!lfs\s)/))) return [];
  const regular = files.filter(({ mode }) => isRegular(mode));
  return byRepository(submodules, { rules, files: regular }, async (ownRules, own) => {
    const paths = own.map(({ path }) => path);
    const attributes = await attributesOf(repository.git, ownRules, paths);
    return own.flatMap((file) => {
      const { filter = "set" } = attributes.get(file.path) ?? {};
      return filter === "set" || filter === "lfs" ? [] : { ...file, filter };
    });
  });
}
