import { randomUUID } from "node:crypto";
import { appendFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Git, GitError } from "../../git/git.ts";
import { prerequisitesOf } from "../../git/history.ts";
import { credentialsFor } from "../../git/remote.ts";
import { Repository, type Entry } from "../../git/repository.ts";

/** Where records are: on a server, or on this machine. A linked work tree has its HEAD apart from the common directory. */
export type Origin = { url: string; token: string } | { gitDir: string; commonDir: string };

/** One version of a record. `tree` is empty where its ref points at no commit. */
export interface Version {
  ref: string;
  tree: string;
  savedAt: number;
}

const EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";
/** Negotiation gains nothing, since records share no history, and makes a server leave out blobs that are asked for later. */
const NO_NEGOTIATION = "[fetch]\nnegotiationAlgorithm = noop\n";

/**
 * Reads records in bulk through a scratch store, and writes nothing to where they are. From a server it takes file
 * names first and then only the contents that are asked for, over git, which costs none of the API's rate limit.
 */
export class RecordReader {
  readonly #repository: Repository;
  readonly #origin: Origin;
  /** Where the refs are listed. */
  readonly refs: Git;

  private constructor(repository: Repository, origin: Origin, refs: Git) {
    this.#repository = repository;
    this.#origin = origin;
    this.refs = refs;
  }

  static async open(scratch: string, origin: Origin, env: NodeJS.ProcessEnv): Promise<RecordReader> {
    const dir = join(scratch, randomUUID());
    const repository = await Repository.create(dir, env, "url" in origin ? undefined : origin.commonDir);
    await appendFile(join(dir, "config"), NO_NEGOTIATION);
    return new RecordReader(repository, origin, "url" in origin ? repository.git : new Git(origin.gitDir, env));
  }

  /** The address or the git directory that it reads from. */
  get home(): string {
    return "url" in this.#origin ? this.#origin.url : this.#origin.commonDir;
  }

  /** The records whose ref matches `pattern`, which may hold a `*`. */
  async list(pattern: string): Promise<Version[]> {
    try {
      await this.#fetch([`+${pattern}:${pattern}`], "--prune");
    } catch (error) {
      if (error instanceof GitError && error.stderr.includes("couldn't find remote ref")) return [];
      throw error;
    }
    const listing = await this.refs.text([
      "for-each-ref",
      "--format=%(refname) %(tree) %(committerdate:unix)",
      pattern,
    ]);
    return listing
      .split("\n")
      .filter(Boolean)
      .map((line) => {
        const [ref = "", tree = "", seconds = ""] = line.split(" ");
        return { ref, tree, savedAt: Number(seconds) * 1000 };
      });
  }

  /** The text of one top-level file in each of these trees, by tree. */
  async fileIn(trees: string[], path: string): Promise<Map<string, string | undefined>> {
    if (trees.length === 0) return new Map();
    const input = trees.map((tree) => `${EMPTY_TREE} ${tree}\n`).join("");
    const listing = await this.#repository.git.text(["diff-tree", "--stdin", "--", path], { input });
    const found = [...listing.matchAll(/^\w+ (\w+)\n:0+ 100\d+ 0+ (\w+) /gm)];
    const contents = await this.contents(found.map(([, , blob = ""]) => blob));
    return new Map(found.map(([, tree = ""], index) => [tree, contents[index]?.toString()]));
  }

  files(tree: string): Promise<Entry[]> {
    return this.#repository.files(tree);
  }

  async contents(blobs: string[]): Promise<(Buffer | undefined)[]> {
    await this.#fetch(blobs);
    return this.#repository.objects(blobs);
  }

  /** The change between two commits, each of which is published or in `bundle`. Git fetches the files that differ. */
  async diff(from: string, to: string, published: string[], bundle: Buffer | undefined): Promise<string> {
    await this.#fetch([...new Set([...published, ...(bundle ? prerequisitesOf(bundle) : [])])], "--depth=1");
    if (bundle) {
      const file = join(this.#repository.git.dir, `${randomUUID()}.bundle`);
      await writeFile(file, bundle);
      await this.#online(["bundle", "unbundle", file]);
    }
    // Any writer can put any text into a record.
    return this.#online(["diff-tree", "-p", "-M", "--end-of-options", from, to]);
  }

  /** Unlike a job's fetch, it is not retried, since someone is waiting at a terminal. */
  async #fetch(wanted: string[], ...options: string[]): Promise<void> {
    const origin = this.#origin;
    if (!("url" in origin) || wanted.length === 0) return;
    const fetch = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--filter=blob:none", "--stdin"];
    await this.#repository.git.oneFetch(() =>
      this.#online([...fetch, ...options, origin.url], `${wanted.join("\n")}\n`),
    );
  }

  #online(args: string[], input?: string): Promise<string> {
    const env = "token" in this.#origin ? credentialsFor(this.#origin.token) : {};
    return this.#repository.git.text(args, { env, input });
  }
}
