import { join } from "node:path";
import { Cache } from "./cache.ts";
import { attributesAmong, attributesOf, byRepository, indexLines, mention, withScratch } from "./attributes.ts";
import { GitError, type Git, type GitCall } from "./git.ts";
import { isRegular } from "./modes.ts";
import type { Entry, Repository } from "./repository.ts";

// Line ends, `ident` and `working-tree-encoding`: git itself turns a stored file into a checked-out one, and back.

const ON_CHECKOUT = /eol=crlf|\bident\b|working-tree-encoding/;
const ON_COMMIT = /\b(text|eol|crlf|ident|working-tree-encoding)\b/;

/** Checks out the trees of one work tree. */
export class Conversion {
  readonly #repository: Repository;
  readonly #submodules: string[];
  readonly #trees = new Cache<string>(20);
  /** By the .gitattributes files in force, and then by a file's path and blob: its blob when checked out. */
  readonly #blobs = new Map<string, Map<string, string>>();

  constructor(repository: Repository, submodules: string[]) {
    this.#repository = repository;
    this.#submodules = submodules;
  }

  /** `tree` with the bytes that a checkout has. Given the `base` that it is a change of, it is seldom listed. */
  checkedOut(tree: string, base = tree): Promise<string> {
    const repository = this.#repository;
    return this.#trees.getByIds([tree], async () => {
      const known = [...(await repository.files(base)), ...(await repository.changes(base, tree))];
      if (!(await mention(repository, attributesAmong(known), ON_CHECKOUT))) return tree;
      const files = (await repository.files(tree)).filter(({ mode }) => isRegular(mode));
      const rules = attributesAmong(files);
      const blobs = this.#blobs.get(JSON.stringify(rules)) ?? new Map<string, string>();
      this.#blobs.set(JSON.stringify(rules), blobs);
      const keyOf = ({ path, sha }: Entry) => `${sha} ${path}`;
      const fresh = files.filter((file) => !blobs.has(keyOf(file)));
      const made = await byRepository(this.#submodules, { rules, files: fresh }, (...own) =>
        smudge(repository.git, ...own),
      );
      const madeByPath = new Map(made.map(({ path, sha }) => [path, sha]));
      for (const file of fresh) blobs.set(keyOf(file), madeByPath.get(file.path) ?? file.sha);
      const changed = files.flatMap((file) => {
        const sha = blobs.get(keyOf(file)) ?? file.sha;
        return sha === file.sha ? [] : { ...file, sha };
      });
      return repository.treeWith(tree, changed);
    });
  }

  /**
   * `files`, whose blobs hold a work tree's bytes, as `git add` would store them over `before`. One that git would
   * refuse has a reason.
   */
  async stored(rules: Entry[], files: Entry[], before: Entry[]): Promise<(Entry & { why?: string })[]> {
    const repository = this.#repository;
    if (!(await mention(repository, rules, ON_COMMIT))) return files;
    const isEncoded = await mention(repository, rules, /working-tree-encoding/);
    const contents = await repository.objects(files.map(({ sha }) => sha));
    const old = new Map(before.map((entry) => [entry.path, entry]));
    const candidates = files
      .filter(
        ({ mode }, at) =>
          isRegular(mode) && (isEncoded || ["\r\n", "$Id"].some((text) => contents[at]?.includes(text))),
      )
      .map((file) => ({ ...file, old: old.get(file.path) }));
    const made = await byRepository(this.#submodules, { rules, files: candidates }, (...own) =>
      clean(repository.git, ...own),
    );
    const byPath = new Map(made.map((entry) => [entry.path, entry]));
    return files.map((file) => byPath.get(file.path) ?? file);
  }
}

const pathsOf = (files: Entry[]) => files.map(({ path }) => path);

/** The same work tree, with the store's own settings, under which no byte is changed. */
const verbatim = (git: Git, { cwd, env }: GitCall): GitCall => ({
  cwd,
  env: { ...env, GIT_DIR: git.dir, GIT_INDEX_FILE: join(env?.GIT_DIR ?? "", "verbatim") },
});

async function smudge(git: Git, rules: Entry[], all: Entry[]): Promise<Entry[]> {
  const attributes = await attributesOf(git, rules, pathsOf(all));
  const files = all.filter(({ path }) => {
    const { filter, eol, ident, "working-tree-encoding": encoding } = attributes.get(path) ?? {};
    return !filter && (eol === "crlf" || ident || encoding);
  });
  if (files.length === 0) return [];
  return withScratch(git, [...rules, ...files], async (call) => {
    await git.feed(["checkout-index", "-z", "--stdin"], pathsOf(files), call);
    return add(git, files, verbatim(git, call));
  });
}

async function clean(
  git: Git,
  rules: Entry[],
  all: (Entry & { old?: Entry })[],
): Promise<(Entry & { why?: string })[]> {
  const attributes = await attributesOf(git, rules, pathsOf(all));
  const files = all.filter(({ path }) => attributes.has(path) && !attributes.get(path)?.filter);
  const encodingOf = ({ path }: Entry) => attributes.get(path)?.["working-tree-encoding"];
  // `text=auto` leaves alone a file that the index has with CRLF, so that has each file as it was before.
  const indexFor = (some: typeof all) => [
    ...rules.filter((rule) => !some.some(({ path }) => path === rule.path)),
    ...some.flatMap(({ old, path }) => (old ? { ...old, path } : [])),
  ];
  const convert = (some: typeof all) =>
    withScratch(git, indexFor(some), async (call) => {
      await git.feed(["update-index", "-z", "--index-info"], indexLines(some), verbatim(git, call));
      await git.bytes(["checkout-index", "--all"], verbatim(git, call));
      return add(git, some, call);
    });
  const plain = files.filter((file) => !encodingOf(file));
  const made: (Entry & { why?: string })[] = plain.length > 0 ? await convert(plain) : [];
  // Git gives up at the first file that is not in its encoding.
  for (const file of files.filter(encodingOf)) {
    const refuse = (error: unknown) => {
      if (!(error instanceof GitError)) throw error;
      return [{ ...file, why: `not in ${encodingOf(file)}, which .gitattributes gives as its encoding` }];
    };
    made.push(...(await convert([file]).catch(refuse)));
  }
  return made;
}

/** Stores these files of the call's work tree. */
async function add(git: Git, files: Entry[], call: GitCall): Promise<Entry[]> {
  await git.feed(["update-index", "--add", "--replace", "--verbose", "-z", "--stdin"], pathsOf(files), call);
  const lines = await git.fields(["ls-files", "--stage", "-z"], call);
  const blobs = new Map(lines.map((line) => [line.slice(line.indexOf("\t") + 1), line.split(" ")[1]]));
  return files.map(({ path, mode, sha }) => ({ path, mode, sha: blobs.get(path) ?? sha }));
}
