import { randomUUID } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import DataLoader from "dataloader";
import { Cache } from "./cache.ts";
import { Git, GitError, GLOBAL_CONFIG } from "./git.ts";
import { FILE, REMOVED } from "./modes.ts";

export interface Entry {
  path: string;
  mode: string;
  sha: string;
}

/** `mode` and `sha` are the new side's; `before` is the old side's blob. */
export interface Change extends Entry {
  status: "added" | "changed" | "deleted";
  before: string;
}

interface GitObject {
  sha: string;
  content: Buffer;
}

export interface Author {
  name: string;
  email: string;
}

/** The author where nobody else is named. */
export const CASTLE: Author = { name: "Castle", email: "castle@localhost" };

// These outrank any .gitattributes: bytes are stored as they are, and no change can pose as binary in a diff.
const ATTRIBUTES = "* -text -filter -ident !eol !working-tree-encoding !diff !merge\n";
const CONFIG = "[core]\nbare = true\nquotePath = false\nfsync = none\n[gc]\nauto = 0\n[maintenance]\nauto = false\n";

/** A path as fast-import reads it. */
const quoted = (path: string) => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;

/** Castle's own object store for one job. No work tree and no sandbox can reach it. */
export class Repository {
  readonly git: Git;
  /** What is asked for at the same moment is read by one process. */
  readonly #objects = new DataLoader((calls: readonly string[][]) => this.#catFile(calls), { cache: false });
  readonly #trees = new Cache<string>();
  readonly #texts = new Cache<string>();
  readonly #files = new Cache<Entry[]>(5);
  readonly #changes = new Cache<Change[]>(20);

  private constructor(git: Git) {
    this.git = git;
  }

  /** `lender` is another git directory whose objects it can use, so that a fetch from there copies none. */
  static async create(dir: string, env: NodeJS.ProcessEnv, lender?: string): Promise<Repository> {
    await Promise.all(["objects/info", "refs", "info"].map((name) => mkdir(join(dir, name), { recursive: true })));
    await Promise.all([
      writeFile(join(dir, "HEAD"), "ref: refs/heads/unborn\n"),
      writeFile(join(dir, "config"), CONFIG),
      writeFile(join(dir, GLOBAL_CONFIG), "[uploadpack]\nallowFilter = true\n"),
      writeFile(join(dir, "info/attributes"), ATTRIBUTES),
      lender && writeFile(join(dir, "objects/info/alternates"), `${join(lender, "objects")}\n`),
    ]);
    return new Repository(new Git(dir, env));
  }

  /** Objects by any name that git knows (`sha`, `commit:path`). A missing one is `undefined`. */
  async objects(names: string[]): Promise<(Buffer | undefined)[]> {
    if (names.length === 0) return [];
    return (await this.#objects.load(names)).map((object) => object?.content);
  }

  async #catFile(calls: readonly string[][]): Promise<(GitObject | undefined)[][]> {
    // A line break in one name would shift every later answer.
    const lines = calls.flat().map((name) => `${name.replaceAll("\n", "//")}\n`);
    const output = await this.git.bytes(["cat-file", "--batch"], { input: lines.join("") });
    let offset = 0;
    const next = () => {
      const end = output.indexOf("\n", offset);
      const [, sha, size] = /^([0-9a-f]+) \w+ (\d+)$/.exec(output.toString("utf8", offset, end)) ?? [];
      offset = end + 1;
      if (sha === undefined) return undefined;
      offset += Number(size) + 1;
      return { sha, content: output.subarray(end + 1, offset - 1) };
    };
    return calls.map((names) => names.map(next));
  }

  /** The text of each file at a commit, or `undefined` where there is none. */
  async read(commit: string, paths: string[]): Promise<(string | undefined)[]> {
    const blobs = await this.objects(paths.map((path) => `${commit}:${path}`));
    return blobs.map((blob) => blob && new TextDecoder().decode(blob));
  }

  /** A small blob that is asked for again and again. */
  textOf(sha: string): Promise<string> {
    return this.#texts.get(sha, async () => (await this.objects([sha]))[0]?.toString() ?? "");
  }

  treeOf(commit: string): Promise<string> {
    return this.#trees.getByIds([commit], async () => {
      const [tree] = await this.#objects.load([`${commit}^{tree}`]);
      if (!tree) throw new GitError("cat-file", "", `${commit} is no commit or tree that has been fetched.`);
      return tree.sha;
    });
  }

  async commitAt(sha: string): Promise<{ sha: string; tree: string }> {
    return { sha, tree: await this.treeOf(sha) };
  }

  async files(commit: string): Promise<Entry[]> {
    return [...(await this.#files.getByIds([commit], () => this.#list("-r", commit)))];
  }

  /** What a tree or commit has at each of these paths, folders and submodules included. */
  async entriesAt(tree: string, paths: string[]): Promise<Map<string, Entry>> {
    const entries = paths.length > 0 ? await this.#list(tree, "--", ...paths) : [];
    return new Map(entries.map((entry) => [entry.path, entry]));
  }

  async #list(...args: string[]): Promise<Entry[]> {
    return (await this.git.fields(["ls-tree", "-z", ...args])).map((line) => {
      const tab = line.indexOf("\t");
      const [mode = "", , sha = ""] = line.slice(0, tab).split(" ");
      return { path: line.slice(tab + 1), mode, sha };
    });
  }

  async changes(from: string, to: string): Promise<Change[]> {
    return from === to ? [] : [...(await this.#changes.getByIds([from, to], () => this.#compare(from, to)))];
  }

  async #compare(from: string, to: string): Promise<Change[]> {
    const raw = await this.git.bytes(["diff-tree", "-r", "-z", "--no-renames", from, to]);
    return [...raw.toString().matchAll(/:\d+ (\d+) (\w+) (\w+) (\w)\0([^\0]+)\0/g)].map(
      ([, mode = "", before = "", sha = "", letter, path = ""]) => {
        const status = letter === "A" ? "added" : letter === "D" ? "deleted" : "changed";
        return { path, mode, sha, before, status };
      },
    );
  }

  /** A unified diff. `options` are git's, such as `-U0` or `--binary`. */
  async diff(from: string, to: string, options: string[] = []): Promise<string> {
    return (await this.git.bytes(["diff-tree", "-p", "-M", ...options, from, to])).toString();
  }

  async store(path: string, content: string | Buffer, mode = FILE): Promise<Entry> {
    const [entry] = await this.storeAll([{ path, content, mode }]);
    return entry as Entry;
  }

  /** Stores files' contents, all in one process, and returns their entries. */
  async storeAll(files: { path: string; content: string | Buffer; mode?: string }[]): Promise<Entry[]> {
    if (files.length === 0) return [];
    const parts = files.flatMap(({ content }) => [
      `blob\nmark :1\ndata ${Buffer.byteLength(content)}\n`,
      content,
      "\nget-mark :1\n",
    ]);
    const input = Buffer.concat(parts.map((part) => Buffer.from(part)));
    const shas = (await this.git.text(["fast-import", "--quiet"], { input })).split("\n");
    return files.map(({ path, mode = FILE }, index) => ({ path, mode, sha: shas[index] ?? "" }));
  }

  /** The tree of `base` with these entries set. Mode `000000` removes a path. */
  async treeWith(base: string, entries: Entry[]): Promise<string> {
    const tree = await this.treeOf(base);
    if (entries.length === 0) return tree;
    // Unlike an index, fast-import reads only the folders on the way to an entry. The reset leaves no ref behind.
    const lines = [
      `commit refs/scratch\ncommitter Castle <> 0 +0000\ndata 0\nM 040000 ${tree} ""`,
      ...entries.map(({ mode, sha, path }) => `${mode === REMOVED ? "D" : `M ${mode} ${sha}`} ${quoted(path)}`),
      'ls ""\n\nreset refs/scratch\n',
    ];
    const listed = await this.git.text(["fast-import", "--quiet"], { input: lines.join("\n") });
    const made = /[0-9a-f]{40,}/.exec(listed)?.[0] ?? "";
    return this.#trees.getByIds([made], async () => made);
  }

  commit(commit: { tree: string; parents: string[]; message: string; author: Author }): Promise<string> {
    const { name, email } = commit.author;
    return this.git.text(["commit-tree", commit.tree, ...commit.parents.flatMap((parent) => ["-p", parent])], {
      input: `${commit.message.trim()}\n`,
      env: { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_COMMITTER_NAME: name, GIT_COMMITTER_EMAIL: email },
    });
  }

  /** The commits up to `head` that are not among or behind `published`, as a bundle with the branch `work`. */
  async bundle(published: readonly string[], head: string, ...others: readonly string[]): Promise<Buffer> {
    await this.git.bytes(["update-ref", "refs/heads/work", head]);
    return this.#withFile(async (file) => {
      await this.git.bytes([
        "bundle",
        "create",
        file,
        "--ignore-missing",
        "work",
        ...others,
        ...published.map((sha) => `^${sha}`),
      ]);
      return readFile(file);
    });
  }

  unbundle(bundle: Buffer): Promise<void> {
    return this.#withFile(async (file) => {
      await writeFile(file, bundle);
      await this.git.bytes(["bundle", "unbundle", file]);
    });
  }

  async #withFile<T>(use: (file: string) => Promise<T>): Promise<T> {
    const file = join(this.git.dir, `scratch-${randomUUID()}`);
    try {
      return await use(file);
    } finally {
      await rm(file, { force: true });
    }
  }
}
