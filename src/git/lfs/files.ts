import { CONFIG_PATH } from "../../config/schema.ts";
import { Cache } from "../cache.ts";
import { attributesAmong, attributesOf, mention } from "../attributes.ts";
import { isRegular } from "../modes.ts";
import { resolveUrl } from "../modules.ts";
import type { Remote } from "../remote.ts";
import type { Entry } from "../repository.ts";
import { isPointerInConflict, parsePointer, type Pointer } from "./pointer.ts";
import { LfsError } from "./source.ts";
import { isLocal, type LfsStore } from "./store.ts";

type Pointing = Entry & { pointer: Pointer };

const isSettingsFile = (path: string) => path === ".lfsconfig" || path.endsWith("/.lfsconfig");

/** What every spelling of the address of one repository's LFS store has in common. */
function storeAt(url: string): string {
  const { hostname = "", pathname = "" } = URL.parse(url) ?? {};
  return (hostname + pathname).toLowerCase().replace(/(\.git)?(\/info\/lfs)?\/?$/, "");
}

/** Does for the files of one repository, with its submodules, what the filter of git-lfs does. */
export class LfsFiles {
  readonly #store: LfsStore;
  readonly #remoteOf: (path: string) => Remote;
  readonly #isSkipped: (path: string) => boolean;
  readonly #filled = new Cache<string>(20);
  /** Objects that a remote's own commits point at, as `<oid> <url>`. */
  readonly #seen = new Set<string>();
  /** Remotes whose clones look for objects on some other server. */
  readonly #elsewhere = new Set<string>();
  readonly #reported = new Set<string>();

  /** Files that are skipped stay pointers. */
  constructor(store: LfsStore, remoteOf: (path: string) => Remote, isSkipped: (path: string) => boolean) {
    this.#store = store;
    this.#remoteOf = remoteOf;
    this.#isSkipped = isSkipped;
  }

  /** Whether a commit or tree has any use for Git LFS. */
  async isUsedIn(tree: string): Promise<boolean> {
    return this.#mentionLfs(await this.#store.repository.files(tree));
  }

  /**
   * `tree` with real content in place of its pointers, for checking out and never for a commit. Given the `base` that
   * it is a change of, a repository without Git LFS is not listed again.
   */
  filled(tree: string, base = tree): Promise<string> {
    return this.#filled.getByIds([tree], async () => {
      const { repository } = this.#store;
      const isUsed = (await this.isUsedIn(base)) || (await this.#mentionLfs(await repository.changes(base, tree)));
      const entries = isUsed ? await this.#fill(await repository.files(tree)) : [];
      return entries.length > 0 ? repository.treeWith(tree, entries) : tree;
    });
  }

  /** Those of `paths` that Git LFS tracks, by the .gitattributes among `files`. None reaches into a submodule. */
  async tracked(files: Entry[], paths: string[]): Promise<Set<string>> {
    if (!(await this.#mentionLfs(files))) return new Set();
    const rules = attributesAmong(files);
    const found = [...new Set(rules.map(({ path }) => this.#urlOf(path)))].map(async (url) => {
      const attributes = await attributesOf(
        this.#store.repository.git,
        rules.filter(({ path }) => this.#urlOf(path) === url),
        paths.filter((path) => this.#urlOf(path) === url),
      );
      return [...attributes].flatMap(([path, { filter }]) => (filter === "lfs" ? path : []));
    });
    return new Set((await Promise.all(found)).flat());
  }

  /** What to commit for a tracked file, or why it cannot be committed. */
  async clean(path: string, content: Buffer): Promise<{ content: Buffer } | { why: string }> {
    const [pointer, url] = [parsePointer(content), this.#urlOf(path)];
    if (content.length === 0 || (pointer && this.#seen.has(`${pointer.oid} ${url}`))) return { content };
    // Behind a pointer of their own, the markers would pass for a resolved conflict.
    if (isPointerInConflict(content)) return { content };
    if (pointer) return { why: "a Git LFS pointer to an unknown object" };
    if (this.#elsewhere.has(url)) return { why: "its .lfsconfig names an LFS server to which Castle does not upload" };
    return { content: Buffer.from(await this.#store.add(content)) };
  }

  #urlOf(path: string): string {
    return this.#remoteOf(path).address.url;
  }

  #mentionLfs(files: Entry[]): Promise<boolean> {
    return mention(this.#store.repository, attributesAmong(files), /filter=lfs/);
  }

  async #fill(files: Entry[]): Promise<Entry[]> {
    await this.#noteOtherServers(files);
    const wanted = (await this.#pointing(files)).filter(({ path }) => !this.#isSkipped(path));
    const remotes = new Map(wanted.map(({ path }) => [this.#urlOf(path), this.#remoteOf(path)]));
    for (const [url, remote] of remotes) {
      const pointers = wanted.flatMap(({ path, pointer }) => (this.#urlOf(path) === url ? pointer : []));
      await this.#store.download(remote, pointers).catch((error: Error) => {
        const remedy = `To work without them, list them under \`lfs.skip\` in \`${CONFIG_PATH}\`.`;
        throw new LfsError(`The Git LFS files of ${url} could not be downloaded. ${error.message} ${remedy}`);
      });
    }
    this.#report(wanted.filter(({ pointer }) => !this.#store.blobOf(pointer)).map(({ path }) => path));
    return wanted.flatMap(({ path, mode, pointer }) => {
      const sha = this.#store.blobOf(pointer);
      return sha ? { path, mode, sha } : [];
    });
  }

  async #pointing(files: Entry[]): Promise<Pointing[]> {
    const regular = files.filter(({ mode }) => isRegular(mode));
    const paths = await this.tracked(
      files,
      regular.map(({ path }) => path),
    );
    const tracked = regular.filter(({ path }) => paths.has(path));
    const blobs = await this.#store.smallAmong(tracked.map(({ sha }) => sha));
    return tracked.flatMap((file) => {
      const blob = blobs.get(file.sha);
      // A file in conflict holds both sides' pointers, and either may be chosen.
      for (const [oid] of blob?.toString().matchAll(/(?<=^oid sha256:)\w+/gm) ?? [])
        this.#seen.add(`${oid} ${this.#urlOf(file.path)}`);
      const pointer = parsePointer(blob);
      return pointer ? { ...file, pointer } : [];
    });
  }

  /** Castle goes to no address that a file names, and an upload to its own would be of no use to such a clone. */
  async #noteOtherServers(files: Entry[]): Promise<void> {
    const settings = files.filter(({ path }) => isSettingsFile(path) && !isLocal(this.#remoteOf(path)));
    const texts = await this.#store.repository.objects(settings.map(({ sha }) => sha));
    for (const [index, { path }] of settings.entries()) {
      const named = /^\s*(?:lfs)?url\s*=\s*"?([^\s"]+)/im.exec(texts[index]?.toString() ?? "")?.[1];
      const own = this.#urlOf(path);
      if (named && storeAt(resolveUrl(own, named)) !== storeAt(own)) this.#elsewhere.add(own);
    }
  }

  #report(missing: string[]): void {
    const [first, ...others] = missing.filter((path) => !this.#reported.has(path));
    if (first === undefined) return;
    for (const path of missing) this.#reported.add(path);
    const which = others.length > 0 ? `${first} and ${others.length} more` : first;
    const remedy = isLocal(this.#remoteOf(first)) ? 'Run "git lfs pull".' : 'Run "git lfs push --all origin".';
    this.#store.warn(`Git LFS has no content for ${which}, so commands see only a pointer. ${remedy}`);
  }
}
