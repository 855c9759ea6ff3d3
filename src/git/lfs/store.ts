import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import pLimit from "p-limit";
import { withTempFolder } from "../../base/temp-folder.ts";
import { LFS_FOLDER, type IssueRecord } from "../record.ts";
import type { Remote } from "../remote.ts";
import type { Repository } from "../repository.ts";
import { folderOf } from "./folder.ts";
import { parsePointer, POINTER_BYTES, pointerText, pointerTo, type Pointer } from "./pointer.ts";
import { LfsServer } from "./server.ts";
import { LfsError, type Source } from "./source.ts";

/** Large blobs go uncompressed into packs, from which git copies them as they are. */
const UNCOMPRESSED = {
  GIT_CONFIG_COUNT: "2",
  GIT_CONFIG_KEY_0: "core.bigFileThreshold",
  GIT_CONFIG_VALUE_0: "1m",
  GIT_CONFIG_KEY_1: "pack.compression",
  GIT_CONFIG_VALUE_1: "0",
};

const recordPath = (oid: string) => `${LFS_FOLDER}/${oid}`;

export const isLocal = ({ address }: Remote) => !/^https?:/i.test(address.url);

/**
 * The LFS objects of one job, each held as a blob that no commit names. A new one goes to its server as soon as a
 * commit points at it. One that the server will not take waits in the record, and holds up the push.
 */
export class LfsStore {
  readonly repository: Repository;
  readonly warn: (message: string) => void;
  readonly #record: Pick<IssueRecord, "read" | "put">;
  readonly #oneDownload = pLimit(1);
  /** The blob of each object that is here, by oid. */
  readonly #blobs = new Map<string, string>();
  readonly #missing = new Set<string>();
  /** The remotes that each new object has reached. */
  readonly #reached = new Map<string, Set<Remote>>();

  constructor(repository: Repository, record: Pick<IssueRecord, "read" | "put">, warn: (message: string) => void) {
    this.repository = repository;
    this.warn = warn;
    this.#record = record;
  }

  blobOf({ oid }: Pointer): string | undefined {
    return this.#blobs.get(oid);
  }

  async contentOf(pointer: Pointer): Promise<Buffer | undefined> {
    const blob = this.blobOf(pointer);
    return blob === undefined ? undefined : (await this.repository.objects([blob]))[0];
  }

  /** Those of these blobs that are small enough to be pointers, by id. */
  async smallAmong(blobs: string[]): Promise<Map<string, Buffer | undefined>> {
    if (blobs.length === 0) return new Map();
    const listing = await this.repository.git.text(["cat-file", "--batch-check"], { input: `${blobs.join("\n")}\n` });
    const small = [...listing.matchAll(/^(\w+) blob (\d+)$/gm)].flatMap(([, sha = "", size]) =>
      Number(size) < POINTER_BYTES ? sha : [],
    );
    const contents = await this.repository.objects(small);
    return new Map(small.map((sha, index) => [sha, contents[index]]));
  }

  /** Downloads these objects, and remembers which the server lacks. */
  download(remote: Remote, pointers: Pointer[]): Promise<void> {
    return this.#oneDownload(async () => {
      const keyOf = (oid: string) => `${oid} ${remote.address.url}`;
      const isWanted = ({ oid }: Pointer) => !this.#blobs.has(oid) && !this.#missing.has(keyOf(oid));
      const wanted = new Map(pointers.filter(isWanted).map((pointer) => [pointer.oid, pointer]));
      if (wanted.size === 0) return;
      await withTempFolder(join(this.repository.git.dir, "lfs-"), async (folder) =>
        this.#addFiles(folder, await this.#receive(remote, [...wanted.values()], folder)),
      );
      for (const oid of wanted.keys()) this.#missing.add(keyOf(oid));
    });
  }

  /** Takes a file's content, and returns the pointer to commit in its place. */
  async add(content: Buffer): Promise<string> {
    const pointer = pointerTo(content);
    const { oid } = pointer;
    if (!this.#blobs.has(oid)) this.#blobs.set(oid, (await this.repository.store(oid, content)).sha);
    if (!this.#reached.has(oid)) this.#reached.set(oid, new Set());
    return pointerText(pointer);
  }

  /**
   * Makes the new objects that one repository's `tree` points at durable, on the server or in the record. Call it before a commit of `tree` is
   * recorded. They go to that repository's remote alone, wherever else the work tree had the same content.
   */
  async keep(remote: Remote, base: string, tree: string): Promise<void> {
    if (this.#reached.size === 0) return;
    const changes = await this.repository.changes(base, tree);
    for (const pointer of await this.#pointersAmong(changes.map(({ sha }) => sha))) {
      const reached = this.#reached.get(pointer.oid);
      if (!reached || reached.has(remote)) continue;
      const content = await this.contentOf(pointer);
      // The search for secrets goes by the size that a pointer states.
      if (content?.length !== pointer.size) continue;
      await this.#upload(remote, pointer, content).then(
        () => reached.add(remote),
        (error: Error) => {
          this.warn(`A Git LFS object could not be uploaded, so the record keeps it. ${error.message}`);
          this.#record.put(recordPath(pointer.oid), () => content);
        },
      );
    }
  }

  /** Uploads what the record still keeps for the commits up to `head`. Throws an `LfsError` if they must not be pushed. */
  async beforePush(remote: Remote, head: string, published: readonly string[]): Promise<void> {
    if (!(await this.#record.read(LFS_FOLDER))) return;
    const range = ["--ignore-missing", head, ...published.map((sha) => `^${sha}`)];
    const objects = await this.repository.git.text(["rev-list", "--objects", "--no-object-names", ...range]);
    for (const pointer of await this.#pointersAmong(objects.split("\n"))) {
      const content = await this.#record.read(recordPath(pointer.oid));
      if (!content) continue;
      await this.#upload(remote, pointer, content).catch((error: Error) => {
        throw new LfsError(`Nothing was pushed: a Git LFS file could not be uploaded. ${error.message}`);
      });
    }
  }

  async #pointersAmong(blobs: string[]): Promise<Pointer[]> {
    return [...(await this.smallAmong(blobs)).values()].flatMap((blob) => parsePointer(blob) ?? []);
  }

  async #upload(remote: Remote, pointer: Pointer, content: Buffer): Promise<void> {
    await (await this.#sourceOf(remote)).upload(pointer, content);
  }

  async #sourceOf(remote: Remote): Promise<Source> {
    const { address } = remote;
    if (!isLocal(remote)) return new LfsServer(address);
    return folderOf(this.repository.git, address.url.startsWith("file:") ? fileURLToPath(address.url) : address.url);
  }

  /** Writes each object to a file named by its oid. Returns the oids. */
  async #receive(remote: Remote, pointers: Pointer[], folder: string): Promise<string[]> {
    const received = new Set<string>();
    const take = async (pointer: Pointer, content: Readable) => {
      await pipeline(content, checkedAgainst(pointer), createWriteStream(join(folder, pointer.oid)));
      received.add(pointer.oid);
    };
    const names = await this.#record.read(LFS_FOLDER);
    for (const pointer of pointers.filter(({ oid }) => names?.includes(oid))) {
      await take(pointer, Readable.from((await this.#record.read(recordPath(pointer.oid))) ?? []));
    }
    const rest = pointers.filter(({ oid }) => !received.has(oid));
    await (await this.#sourceOf(remote)).download(rest, take);
    return [...received];
  }

  async #addFiles(folder: string, oids: string[]): Promise<void> {
    if (oids.length === 0) return;
    const call = { cwd: folder, input: `${oids.join("\n")}\n`, env: UNCOMPRESSED };
    const blobs = await this.repository.git.text(["hash-object", "-w", "--no-filters", "--stdin-paths"], call);
    for (const [index, blob] of blobs.split("\n").entries()) this.#blobs.set(oids[index] ?? "", blob);
  }
}

function checkedAgainst({ oid, size }: Pointer) {
  return async function* (chunks: AsyncIterable<Uint8Array>) {
    const hash = createHash("sha256");
    let length = 0;
    for await (const chunk of chunks) {
      hash.update(chunk);
      if ((length += chunk.length) > size) break;
      yield chunk;
    }
    if (length > size || hash.digest("hex") !== oid) throw new Error(`The content of the object ${oid} is damaged.`);
  };
}
