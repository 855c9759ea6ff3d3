import { randomUUID } from "node:crypto";
import { lstat, mkdir, realpath, rm } from "node:fs/promises";
import { join } from "node:path";
import pLimit from "p-limit";
import type { LeftOut } from "../pipeline/work.ts";
import { touchedWhileAbsent } from "./absent.ts";
import { attributesAmong, indexLines } from "./attributes.ts";
import { Conversion } from "./conversion.ts";
import type { GitCall } from "./git.ts";
import { FileStager } from "./stager.ts";
import { credentialsIn, GUESSES, leftOutByName } from "./left-out.ts";
import type { LfsFiles } from "./lfs/files.ts";
import { REMOVED } from "./modes.ts";
import type { Entry, Repository } from "./repository.ts";
import { writeSandboxGit, type Upstream, type WorkCommit } from "./sandbox-git.ts";

export interface Snapshot {
  tree: string;
  leftOut: LeftOut[];
}

/** Files and folders of a work tree that the developer wrote, or asked to keep. */
export interface DeveloperPaths {
  /** If git ignores one of these, it is reported as left out. */
  written: string[];
  /** These go in, whatever their names suggest. */
  kept: string[];
}

interface Layout {
  root: string;
  isHidden?: (path: string) => boolean;
  /** A folder for other repositories' work trees, which is no part of this one. */
  nested?: string;
  /** Without it, files that Git LFS tracks stay pointers, and the folder is only for reading. */
  lfs?: LfsFiles;
  /** The folders that hold submodules' files. */
  submodules?: string[];
  /** Is given the content of each file that is left out for its filter. */
  onFiltered?: (text: string) => void;
}

const MISSING = -1;
/** Git compares times in whole seconds. */
const REFRESH_MS = 2000;

export const isAmong = (prefixes: string[], path: string): boolean =>
  prefixes.some((prefix) => path === prefix || path.startsWith(`${prefix}/`));

const isInOutputFolder = (path: string): boolean => {
  const named = leftOutByName(path);
  return named?.why === GUESSES.output && named.path !== path;
};

const removal = (entry: Entry): Entry => ({ ...entry, mode: REMOVED });

/**
 * A folder of files whose index stays in Castle's git directory. Only plumbing commands touch it, and none that
 * would enter a nested repository, so nothing planted in the folder is ever run. Hidden paths are never written
 * to it, and keep their content in every snapshot.
 */
export class WorkTree {
  readonly root: string;
  readonly #repository: Repository;
  readonly #index: string;
  readonly #call: GitCall;
  readonly #layout: Layout;
  /** As patterns of a .gitignore. */
  readonly #excludes: string[];
  readonly #conversion: Conversion;
  /** What the folder was first checked out at. */
  readonly #base: string;
  readonly #oneSnapshot = pLimit(1);
  #hidden: Entry[] = [];
  /** What the folder was last switched to, and that tree as it is on disk: converted, and without hidden paths. */
  #at = { commit: "", visible: "" };
  /** When the index is due to be written again, so that git stops reading the files that are as new as it is. */
  #refreshAt = Infinity;
  #fromSetup = new Map<string, number>();

  private constructor(repository: Repository, base: string, layout: Layout) {
    const { root, nested, submodules = [] } = layout;
    this.root = root;
    this.#repository = repository;
    this.#layout = layout;
    this.#conversion = new Conversion(repository, submodules);
    this.#base = base;
    this.#excludes = nested === undefined ? [] : [`/${nested}`];
    this.#index = join(repository.git.dir, `index-${randomUUID()}`);
    this.#call = { cwd: root, env: { GIT_WORK_TREE: root, GIT_INDEX_FILE: this.#index } };
  }

  static async checkOut(repository: Repository, commit: string, layout: Layout): Promise<WorkTree> {
    await mkdir(layout.root, { recursive: true });
    const tree = new WorkTree(repository, commit, { ...layout, root: await realpath(layout.root) });
    await tree.switchTo(commit);
    return tree;
  }

  /** For a folder in which another job checked out the same commit. Nothing in it is read or written yet. */
  static async adopt(repository: Repository, commit: string, layout: Layout): Promise<WorkTree> {
    const tree = new WorkTree(repository, commit, layout);
    await tree.#readTree(commit);
    return tree;
  }

  /** Makes the tracked files those of a commit or tree. Untracked ones, such as installed packages, stay. */
  switchTo(commit: string): Promise<void> {
    return this.#readTree(commit, "-u");
  }

  /** Notes the files' times in the index, so that git need not read those that are unchanged. */
  async refresh(): Promise<void> {
    this.#refreshAt = Infinity;
    const refresh = ["update-index", "-q", "--ignore-submodules", "--refresh", "--force-write-index"];
    await this.#repository.git.bytes(refresh, this.#call);
  }

  async #readTree(commit: string, ...flags: string[]): Promise<void> {
    const { visible, hidden } = await this.#split(await this.onDisk(commit));
    this.#at = { commit, visible };
    this.#hidden = hidden;
    await this.#repository.git.bytes(["read-tree", "--reset", ...flags, visible], this.#call);
    this.#refreshAt = Date.now() + REFRESH_MS;
  }

  /** A commit or tree as a checkout has it: with Git LFS content, and text as .gitattributes asks. Hidden paths are still in it. */
  async onDisk(commit: string): Promise<string> {
    return this.#conversion.checkedOut(await this.#filled(commit), this.#base);
  }

  /** Writes the chosen tracked files again, as they were checked out. Returns their paths. */
  async rewrite(isChosen: (path: string) => boolean): Promise<string[]> {
    const { git } = this.#repository;
    // Latin-1 keeps a name that is not UTF-8 whole.
    const asText = (name: string) => (/[\x80-\xff]/.test(name) ? Buffer.from(name, "latin1").toString() : name);
    const tracked = (await git.bytes(["ls-files", "-z"], this.#call)).toString("latin1").split("\0").slice(0, -1);
    const names = tracked.filter((name) => isChosen(asText(name)));
    const input = Buffer.from(`${names.join("\0")}\0`, "latin1");
    if (names.length > 0) await git.bytes(["checkout-index", "--force", "-z", "--stdin"], { ...this.#call, input });
    return names.map(asText);
  }

  /** Files that set-up has just made, changed or deleted stay out of snapshots until something else changes them. */
  async forgetSetup(): Promise<void> {
    // Set-up ran where hidden paths are present, and may have made more of them.
    const made = await this.#untracked();
    await Promise.all(
      made
        .filter((path) => this.#layout.isHidden?.(path))
        .map((path) => rm(join(this.root, path), { recursive: true, force: true })),
    );
    const { deleted, changed, added } = await this.#status();
    const paths = [...deleted, ...changed, ...added.filter((path) => !isInOutputFolder(path))];
    this.#fromSetup = new Map(await Promise.all(paths.map(async (path) => [path, await this.#stamp(path)] as const)));
  }

  /** Stores the folder as a tree, less what does not belong in a commit. */
  snapshot(paths: DeveloperPaths = { written: [], kept: [] }): Promise<Snapshot> {
    return this.#oneSnapshot(() => this.#snapshot(paths));
  }

  async #snapshot({ written, kept }: DeveloperPaths): Promise<Snapshot> {
    const repository = this.#repository;
    const [{ deleted, changed, added }, ignored, files, onDisk, baseFiles] = await Promise.all([
      this.#status(),
      this.#ignoredAmong([...written, ...kept]),
      repository.files(this.#at.commit),
      repository.files(this.#at.visible),
      repository.files(this.#base),
    ]);
    const stager = new FileStager(repository, {
      root: this.root,
      files,
      onDisk,
      baseRules: attributesAmong(baseFiles),
      submodules: this.#layout.submodules ?? [],
      conversion: this.#conversion,
      lfs: this.#layout.lfs,
      onFiltered: this.#layout.onFiltered,
      reasonToLeaveOut: (path, content) => credentialsIn(path, content, isAmong(kept, path)),
    });
    const guess = (path: string): LeftOut | undefined => {
      if (!stager.isNew(path) || isAmong(kept, path)) return undefined;
      const named = leftOutByName(path);
      if (!ignored.has(path)) return named;
      return {
        path: written.find((prefix) => path.startsWith(`${prefix}/`))?.concat("/") ?? path,
        why: named?.why ?? GUESSES.ignored,
      };
    };
    const absent = await touchedWhileAbsent(this.root, files, this.#hidden);
    const leftOut = new Map<string, LeftOut>();
    const paths: string[] = [];
    for (const path of [...changed, ...added, ...ignored]) {
      const stamp = this.#fromSetup.get(path);
      if (stamp !== undefined && stamp === (await this.#stamp(path)) && !isAmong(kept, path)) continue;
      const named = this.#cannotHold(path) ?? guess(path);
      if (named) leftOut.set(named.path, named);
      else paths.push(path);
    }
    const removed = deleted.filter((path) => this.#fromSetup.get(path) !== MISSING);
    const { entries, refused } = await stager.store(paths, new Set(removed));
    return {
      tree: await this.#write(entries, removed),
      leftOut: [...leftOut.values(), ...refused, ...absent].toSorted((a, b) => a.path.localeCompare(b.path)),
    };
  }

  /** Through an index, which refuses names such as `.GIT`. A fresh one has no file's time, so git reads no file for it. */
  async #write(entries: Entry[], removed: string[]): Promise<string> {
    const repository = this.#repository;
    const { commit, visible } = this.#at;
    if (entries.length + removed.length === 0) return repository.treeOf(commit);
    const call = { env: { GIT_INDEX_FILE: `${this.#index}-snapshot` } };
    const gone = removed.map((path) => ({ path, mode: REMOVED, sha: "0".repeat(visible.length) }));
    await repository.git.bytes(["read-tree", visible], call);
    await repository.git.feed(["update-index", "-z", "--index-info"], indexLines([...gone, ...entries]), call);
    const tree = await repository.git.text(["write-tree"], call);
    if (visible === (await repository.treeOf(commit))) return tree;
    // The index lacks the hidden paths, and has files as they are checked out, not as they are stored.
    return repository.treeWith(commit, await repository.changes(visible, tree));
  }

  /**
   * Gives the folder a `.git` for commands to use, with these commits on top of what was first checked out, which must be
   * the upstream's base. No command may be running there, and Castle never looks at that directory again.
   */
  async addGit(upstream: Upstream, commits: WorkCommit[] = []): Promise<void> {
    const shown = async (tree: string) => (await this.#split(await this.#filled(tree))).visible;
    const work = commits.map(async ({ tree, message }) => ({ tree: await shown(tree), message }));
    await writeSandboxGit(this.#repository, this.root, {
      upstream,
      base: await shown(this.#base),
      work: await Promise.all(work),
      excludes: this.#excludes,
      index: this.#index,
    });
  }

  async #filled(commit: string): Promise<string> {
    return (await this.#layout.lfs?.filled(commit, this.#base)) ?? commit;
  }

  async #split(commit: string): Promise<{ visible: string; hidden: Entry[] }> {
    const isHidden = this.#layout.isHidden;
    const hidden = isHidden ? (await this.#repository.files(commit)).filter(({ path }) => isHidden(path)) : [];
    return { visible: await this.#repository.treeWith(commit, hidden.map(removal)), hidden };
  }

  #cannotHold(path: string): LeftOut | undefined {
    if (path.endsWith("/")) return { path, why: "a nested repository" };
    const clashes = this.#layout.isHidden?.(path) || this.#hidden.some((entry) => entry.path.startsWith(`${path}/`));
    return clashes ? { path, why: "hidden by .castleignore" } : undefined;
  }

  #stamp(path: string): Promise<number> {
    return lstat(join(this.root, path)).then(
      ({ mtimeMs }) => mtimeMs,
      () => MISSING,
    );
  }

  #untracked(...options: string[]): Promise<string[]> {
    const excludes = this.#excludes.map((pattern) => `--exclude=${pattern}`);
    return this.#repository.git.fields(["ls-files", "--others", "-z", ...excludes, ...options], this.#call);
  }

  async #ignoredAmong(prefixes: string[]): Promise<Set<string>> {
    if (prefixes.length === 0) return new Set();
    // With this prefix no path can look like an option.
    const args = [
      "ls-files",
      "--others",
      "--ignored",
      "--exclude-standard",
      "-z",
      "--",
      ...prefixes.map((prefix) => `./${prefix}`),
    ];
    return new Set(await this.#repository.git.fields(args, this.#call));
  }

  async #status(): Promise<{ deleted: string[]; changed: string[]; added: string[] }> {
    if (Date.now() > this.#refreshAt) await this.refresh();
    const [pairs, added] = await Promise.all([
      this.#repository.git.fields(["diff-files", "--name-status", "-z", "--ignore-submodules=all"], this.#call),
      this.#untracked("--exclude-standard"),
    ]);
    const tracked = (isDeleted: boolean) =>
      pairs.filter((_, index) => index % 2 === 1 && (pairs[index - 1] === "D") === isDeleted);
    return { deleted: tracked(true), changed: tracked(false), added };
  }
}
