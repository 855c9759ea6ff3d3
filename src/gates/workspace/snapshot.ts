import { chmodSync, lutimesSync, readdirSync, type Stats } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import pLimit from "p-limit";
import type { WorkTree } from "../../git/work-tree.ts";
import type { SandboxFolders } from "../../sandbox/boundary.ts";
import { isWithin } from "../plan.ts";
import { mirror, removeAll, statsOf } from "./files.ts";

export const TREE = "tree";
const HOME = "home";

export const foldersIn = (folder: string): SandboxFolders => ({ root: join(folder, TREE), home: join(folder, HOME) });

interface Stamp {
  mark: string;
  mtimeMs?: number;
  children?: Map<string, Stamp>;
}

/** No process can set a file's ctime back, so an equal mark means an untouched file. */
const markOf = (stats: Stats) =>
  `${stats.ino}:${stats.mode}:${stats.isDirectory() ? "" : `${stats.ctimeMs}:${stats.mtimeMs}`}`;

function stampOf(path: string): Stamp | undefined {
  const stats = statsOf(path);
  if (!stats?.isDirectory()) return stats && { mark: markOf(stats), mtimeMs: stats.mtimeMs };
  if ((stats.mode & 0o700) !== 0o700) chmodSync(path, (stats.mode |= 0o700));
  const children = new Map<string, Stamp>();
  for (const name of readdirSync(path)) {
    const stamp = stampOf(`${path}/${name}`);
    if (stamp) children.set(name, stamp);
  }
  return { mark: markOf(stats), children };
}

/** A place where a folder differs from its stamp. */
interface Difference {
  path: string;
  name: string;
  siblings: Map<string, Stamp>;
}

function differences(root: string, stamps: Map<string, Stamp>, matters = (_path: string) => true): Difference[] {
  const found: Difference[] = [];
  const visit = (prefix: string, siblings: Map<string, Stamp>) => {
    for (const name of new Set([...siblings.keys(), ...readdirSync(`${root}/${prefix}`)])) {
      const path = prefix + name;
      if (!matters(path)) continue;
      const [stats, stamp] = [statsOf(`${root}/${path}`), siblings.get(name)];
      if ((stats && markOf(stats)) !== stamp?.mark) found.push({ path, name, siblings });
      else if (stamp?.children) visit(`${path}/`, stamp.children);
    }
  };
  visit("", stamps);
  return found;
}

/** The outermost path of something that was made, changed or removed. */
export interface Touched {
  path: string;
  isNew: boolean;
}

/** Notes a folder's state. The result lists what has been touched since. */
export function watch(root: string): () => Touched[] {
  const stamps = stampOf(root)?.children ?? new Map();
  return () => differences(root, stamps).map(({ path, name, siblings }) => ({ path, isNew: !siblings.has(name) }));
}

const isUnder = (paths: Set<string>, path: string): boolean =>
  paths.has(path) || (path.includes("/") && isUnder(paths, path.slice(0, path.lastIndexOf("/"))));

/**
 * Brings a folder back to a kept state, at the cost of what has changed. What is as it was checked out comes from git,
 * and only the rest from a copy.
 */
export class DirectorySnapshot {
  readonly #live: string;
  readonly #saved: string;
  #tree: WorkTree;
  readonly #stamps: Map<string, Stamp>;
  /** The paths that are restored from the copy. One that the copy lacks is deleted. */
  readonly #copied = new Set<string>();
  readonly #inTurn = pLimit(1);
  readonly #firstCopy: Promise<void>;

  /** `tree` is the one in `live`, and `made` is all that has happened to it since it was checked out. */
  constructor(live: string, saved: string, tree: WorkTree, made: Touched[]) {
    this.#live = live;
    this.#saved = saved;
    this.#tree = tree;
    this.#stamps = stampOf(live)?.children ?? new Map();
    this.#firstCopy = this.#copy([HOME, ...made.map(({ path }) => `${TREE}/${path}`)]);
    this.#firstCopy.catch(() => {});
  }

  /** For the same folder under a later job's git directory. */
  useTree(tree: WorkTree): void {
    this.#tree = tree;
  }

  /** Takes the present state of these paths as the one to come back to. */
  keep(paths: string[]): Promise<void> {
    const isKept = (path: string) => paths.some((kept) => isWithin(kept, path));
    const isOnTheWay = (path: string) => isKept(path) || paths.some((kept) => isWithin(path, kept));
    return this.read(async () => {
      const found = differences(this.#live, this.#stamps, isOnTheWay).filter(({ path }) => isKept(path));
      // Stamping makes read-only folders writable, so it comes first and the copy gets the same modes.
      for (const difference of found) this.#stamp(difference);
      await this.#copy(found.map(({ path }) => path));
    });
  }

  restore(): Promise<void> {
    return this.read(async () => {
      const found = differences(this.#live, this.#stamps);
      const paths = found.map(({ path }) => path);
      const lost = new Set(paths.filter((path) => !isUnder(this.#copied, path)));
      await removeAll([...lost].map((path) => join(this.#live, path)));
      if (found.some(({ path, name, siblings }) => lost.has(path) && siblings.has(name))) await this.#checkOut(lost);
      const copies = [
        ...paths.filter((path) => !lost.has(path)),
        ...[...this.#copied].filter((path) => isUnder(lost, path) && !isUnder(this.#copied, dirname(path))),
      ];
      await pLimit(4).map(copies, (path) => mirror(join(this.#saved, path), join(this.#live, path)));
      for (const difference of found) this.#stamp(difference);
    });
  }

  /** The copy does not change while `use` runs. */
  read<T>(use: (saved: string) => Promise<T>): Promise<T> {
    return this.#inTurn(() => this.#firstCopy.then(() => use(this.#saved)));
  }

  async #copy(paths: string[]): Promise<void> {
    await pLimit(4).map(paths, async (path) => {
      this.#copied.add(path);
      await mkdir(dirname(join(this.#saved, path)), { recursive: true });
      await mirror(join(this.#live, path), join(this.#saved, path));
    });
  }

  /** Restores files from git, with their old modification times, since build caches compare those. */
  async #checkOut(lost: Set<string>): Promise<void> {
    await mkdir(this.#tree.root, { recursive: true });
    for (const path of await this.#tree.rewrite((path) => isUnder(lost, `${TREE}/${path}`))) {
      const stamp = path.split("/").reduce((outer, name) => outer?.children?.get(name), this.#stamps.get(TREE));
      if (stamp?.mtimeMs) lutimesSync(join(this.#tree.root, path), stamp.mtimeMs / 1000, stamp.mtimeMs / 1000);
    }
  }

  #stamp({ path, name, siblings }: Difference): void {
    const stamp = stampOf(join(this.#live, path));
    if (stamp) siblings.set(name, stamp);
    else siblings.delete(name);
  }
}
