import { basename } from "node:path/posix";
import pRetry from "p-retry";
import { PushRefused, type Remote } from "./remote.ts";
import type { Repository } from "./repository.ts";

/** Someone else replaced the ref since it was read. */
export class LeaseLost extends Error {
  constructor(ref: string) {
    super(`Another run has taken over ${ref}, so this one stops.`);
  }
}

/** For a ref that many jobs write. `attempt` is told which try this is. */
export const whileLeaseIsLost = <T>(attempt: (number: number) => Promise<T>): Promise<T> =>
  pRetry(attempt, {
    retries: 40,
    minTimeout: 100,
    maxTimeout: 5000,
    factor: 1.5,
    randomize: true,
    shouldRetry: ({ error }) => error instanceof LeaseLost,
  });

/** `null` removes a file or a folder. */
export type Files = Record<string, string | Buffer | null>;

/** Files under a ref of the remote: one parentless commit, replaced by compare-and-swap. */
export class RefStore {
  readonly ref: string;
  readonly #repository: Repository;
  readonly #remote: Remote;
  /** Commits whose push got no answer, and may have landed all the same. */
  readonly #unconfirmed = new Set<string>();
  #held: { commit: string; tree?: string } | undefined;

  constructor(repository: Repository, remote: Remote, ref: string) {
    this.#repository = repository;
    this.#remote = remote;
    this.ref = ref;
  }

  get exists(): boolean {
    return this.#held !== undefined;
  }

  async refresh(): Promise<void> {
    this.hold(await this.#remote.fetch(this.ref, []));
  }

  /** Starts from this commit of the ref, which has just been fetched. */
  hold(commit: string | undefined): this {
    this.#held = commit === undefined ? undefined : { commit };
    return this;
  }

  async read(paths: string[]): Promise<(Buffer | undefined)[]> {
    const held = this.#held;
    return held ? this.#repository.objects(paths.map((path) => `${held.commit}:${path}`)) : [];
  }

  /** Keeps what the ref holds now under a ref of its own, and returns that one's name. */
  async keepDamaged(): Promise<string> {
    const commit = this.#held?.commit ?? "";
    const ref = `refs/castle/damaged/${basename(this.ref)}-${commit.slice(0, 8)}`;
    await this.#remote.push(commit, ref);
    return ref;
  }

  /** Adds or replaces these files. The others stay, unless `dropOthers` is set. */
  async write(files: Files, { dropOthers = false } = {}): Promise<void> {
    const held = this.#held;
    const start = held && !dropOthers ? (held.tree ?? (await this.#repository.treeOf(held.commit))) : undefined;
    const args = ["fast-import", "--force", "--quiet", "--done", "--date-format=now"];
    const output = await this.#repository.git.text(args, { input: importStream(this.ref, start, files) });
    const [commit = "", tree] = output.match(/[0-9a-f]{40,}/g) ?? [];
    await this.#replace(held?.commit ?? "", commit);
    this.#unconfirmed.clear();
    this.#held = { commit, tree };
  }

  async #replace(lease: string, commit: string): Promise<void> {
    try {
      await this.#remote.push(commit, this.ref, lease);
    } catch (error) {
      if (!(error instanceof PushRefused)) this.#unconfirmed.add(commit);
      if (!(error instanceof PushRefused && error.stale)) throw error;
      const found = this.#unconfirmed.size > 0 && (await this.#remote.fetch(this.ref, []));
      if (!found || found === lease || !this.#unconfirmed.has(found)) throw new LeaseLost(this.ref);
      await this.#replace(found, commit);
    }
  }
}

/** fast-import makes the blobs, the tree and the commit in one process. */
function importStream(ref: string, tree: string | undefined, files: Files): Buffer {
  const data = (content: string | Buffer) => [`data ${Buffer.byteLength(content)}\n`, content, "\n"];
  const parts = [
    `commit ${ref}\nmark :1\ncommitter Castle <> now\n`,
    // Without this, two runs that wrote the same files in the same second would make one commit, and both would win.
    ...data(`Castle ${crypto.randomUUID()}`),
    tree ? `M 040000 ${tree} ""\n` : "",
    ...Object.entries(files).flatMap(([path, content]) =>
      content === null ? `D ${path}\n` : [`M 100644 inline ${path}\n`, ...data(content)],
    ),
    '\nget-mark :1\nls :1 ""\ndone\n',
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}
