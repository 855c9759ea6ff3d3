import type { LeftOut } from "../pipeline/work.ts";
import { attributesAmong, filtered, isAttributesFile } from "./attributes.ts";
import type { Conversion } from "./conversion.ts";
import type { LfsFiles } from "./lfs/files.ts";
import { LINK } from "./modes.ts";
import { readInside, type Reading } from "./read-inside.ts";
import type { Entry, Repository } from "./repository.ts";

/** Unpublished work goes into the record, and GitHub refuses a file of over 100 MB. */
const MOST_MB = { newFile: 10, added: 40, file: 100, lfs: 500 };

interface CheckedOut {
  root: string;
  /** The files of the commit that was checked out, as it has them and as they were written to the folder. */
  files: Entry[];
  onDisk: Entry[];
  /** The base's .gitattributes files, whose filters no change can lift. */
  baseRules: Entry[];
  submodules: string[];
  conversion: Conversion;
  lfs: LfsFiles | undefined;
  onFiltered: ((text: string) => void) | undefined;
  /** Why a new file's content must stay out, if it must. */
  reasonToLeaveOut(path: string, content: Buffer): string | undefined;
}

const byPath = (entries: Entry[]) => new Map(entries.map((entry) => [entry.path, entry]));

/** Takes a work tree's changed files into the store, for one snapshot. */
export class FileStager {
  readonly #repository: Repository;
  readonly #from: CheckedOut;
  readonly #files: Map<string, Entry>;
  readonly #onDisk: Map<string, Entry>;
  readonly #refused: LeftOut[] = [];
  #addedBytes = 0;
  #lfsBytes = 0;

  constructor(repository: Repository, from: CheckedOut) {
    this.#repository = repository;
    this.#from = from;
    this.#files = byPath(from.files);
    this.#onDisk = byPath(from.onDisk);
  }

  isNew(path: string): boolean {
    return !this.#files.has(path);
  }

  /** The .gitattributes come first, since they say how the rest are stored. */
  async store(paths: string[], deleted: Set<string>): Promise<{ entries: Entry[]; refused: LeftOut[] }> {
    const { files, baseRules, conversion, lfs } = this.#from;
    const gone = files.filter(({ path }) => deleted.has(path));
    const oldRules = [baseRules, attributesAmong(files)];
    const read = await this.#storeEach(paths.filter(isAttributesFile), (path) => this.#read(path));
    const edited = await this.#withoutFiltered(read, oldRules, gone);
    const unedited = files.filter(({ path }) => !deleted.has(path) && !edited.some((file) => file.path === path));
    const rules = attributesAmong([...unedited, ...edited]);

    const others = paths.filter((path) => !isAttributesFile(path));
    const tracked = await lfs?.tracked(rules, others);
    const rest = await this.#storeEach(others, (path) =>
      lfs && tracked?.has(path) ? this.#readPointer(path, lfs) : this.#read(path),
    );
    const all = [...edited, ...(await this.#withoutFiltered(rest, [...oldRules, rules], gone))];

    // A file that was only touched, or made executable, keeps its blob, even if git would now store it otherwise.
    const entries = all.flatMap((file) => {
      const old = this.#isAsCheckedOut(file) && this.#files.get(file.path);
      return old ? { ...file, sha: old.sha } : [];
    });
    const changed = all.filter((file) => !this.#isAsCheckedOut(file));
    for (const { why, path, mode, sha } of await conversion.stored(rules, changed, files)) {
      if (why) this.#refused.push({ path, why });
      else entries.push({ path, mode, sha });
    }
    return { entries, refused: this.#refused };
  }

  #isAsCheckedOut({ path, sha }: Entry): boolean {
    return this.#onDisk.get(path)?.sha === sha;
  }

  /** Castle has neither the program nor the key of a filter, so it would store in the clear what git-crypt encrypts. */
  async #withoutFiltered(entries: Entry[], ruleSets: Entry[][], gone: Entry[]): Promise<Entry[]> {
    const changed = entries.filter((entry) => !this.#isAsCheckedOut(entry));
    const refused = new Map<string, string>();
    for (const rules of new Map(ruleSets.map((set) => [JSON.stringify(set), set])).values()) {
      const found = await filtered(this.#repository, this.#from.submodules, rules, [...changed, ...gone]);
      const isGone = ({ path }: Entry) => gone.some((file) => file.path === path);
      // What was only moved has been through its filter.
      const moved = new Set(found.filter(isGone).map(({ filter, sha }) => `${filter} ${sha}`));
      for (const { path, filter, sha } of found) if (!moved.has(`${filter} ${sha}`)) refused.set(path, filter);
    }
    for (const [path, filter] of refused)
      this.#refused.push({ path, why: `.gitattributes gives it the filter ${filter}, which Castle cannot run` });
    const contents = await this.#repository.objects(changed.flatMap(({ path, sha }) => (refused.has(path) ? sha : [])));
    for (const content of contents) if (content && !content.includes(0)) this.#from.onFiltered?.(content.toString());
    return entries.filter(({ path }) => !refused.has(path));
  }

  async #storeEach(paths: string[], read: (path: string) => Promise<Reading>): Promise<Entry[]> {
    const kept = [];
    for (const path of paths) {
      const file = await read(path);
      if ("why" in file) this.#refused.push({ path, ...file });
      else kept.push({ path, ...file });
    }
    return this.#repository.storeAll(kept);
  }

  async #readFile(path: string, mostMegabytes: number): Promise<Reading> {
    const file = await readInside(this.#from.root, path, mostMegabytes);
    const why = "content" in file && this.isNew(path) && this.#from.reasonToLeaveOut(path, file.content);
    return why ? { why } : file;
  }

  async #read(path: string): Promise<Reading> {
    const file = await this.#readFile(path, this.isNew(path) ? MOST_MB.newFile : MOST_MB.file);
    if ("why" in file || !this.isNew(path)) return file;
    const isPast = (this.#addedBytes += file.content.length) > MOST_MB.added * 1e6;
    return isPast ? { why: `past ${MOST_MB.added} MB of new files` } : file;
  }

  async #readPointer(path: string, lfs: LfsFiles): Promise<Reading> {
    const file = await this.#readFile(path, MOST_MB.file);
    if ("why" in file || file.mode === LINK) return file;
    if ((this.#lfsBytes += file.content.length) > MOST_MB.lfs * 1e6)
      return { why: `past ${MOST_MB.lfs} MB of Git LFS files` };
    const cleaned = await lfs.clean(path, file.content);
    return "why" in cleaned ? cleaned : { ...file, ...cleaned };
  }
}
