import { constants } from "node:fs";
import { copyFile, cp, mkdir, realpath, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { Cache } from "./cache.ts";
import { FOLDER, GITLINK } from "./modes.ts";
import { CASTLE, type Repository } from "./repository.ts";
import { historyBehind, type History, type HistorySource } from "./target-history.ts";

// The `.git` that commands find in a work tree. It is like a clone's, but shares no file with Castle's own, has no
// ref but the target's and its tags, and holds files' contents only for the base and the work.

/** Where a work tree's base comes from. */
export interface Upstream extends HistorySource {
  /** The branch that `base` is on. A submodule has none. */
  target?: string;
  submodules: (Upstream & { path: string })[];
}

/** The folders of all its submodules, and of theirs. */
export const submodulesOf = ({ submodules }: Upstream): string[] =>
  submodules.flatMap((inner) => [inner.path, ...submodulesOf(inner).map((path) => `${inner.path}/${path}`)]);

/** A commit to make on top of the base. Its tree has submodules as folders. */
export interface WorkCommit {
  tree: string;
  message: string;
}

interface Contents {
  upstream: Upstream;
  /** The base's files, as far as commands may see them, with submodules as folders. */
  base: string;
  work: WorkCommit[];
  /** As patterns of a .gitignore. */
  excludes?: string[];
  /** An index of the work tree, whose file times spare git from reading every file. */
  index?: string;
}

/** Set in each git directory made here, to tell it from the repositories that a test makes. */
export const MARKER = { section: "castle", key: "limitedhistory" };
const WORK_BRANCH = "castle-work";

/** The path of each tree's pack, without an extension. */
const packs = new WeakMap<Repository, Cache<string>>();

/** No command may be running in `root`, which must hold the files already. */
export async function writeSandboxGit(repository: Repository, root: string, contents: Contents): Promise<void> {
  await write(repository, { root, dir: join(root, ".git") }, contents);
}

/** Returns HEAD's id after each commit of the work. */
async function write(repository: Repository, folders: { root: string; dir: string }, contents: Contents) {
  const { upstream, excludes = [] } = contents;
  const { root, dir } = folders;
  const { git } = repository;
  const [history, { base, work }] = await Promise.all([
    historyBehind(repository, upstream),
    writeSubmodules(repository, folders, contents),
  ]);
  const standIn = await standInFor(repository, upstream.base, base);
  await Promise.all([
    writeObjects(repository, dir, history, base, work),
    writeFiles(dir, {
      HEAD: `${upstream.base}\n`,
      config: configFor(upstream, root),
      "packed-refs": history.tags,
      "info/exclude": excludes.map((pattern) => `${pattern}\n`).join(""),
      // With `sandbox: off`, the machine's own git-lfs would report every LFS file as changed.
      "info/attributes": "* -filter\n",
      ...(history.shallow && { shallow: history.shallow }),
      ...standIn,
    }),
  ]);

  const call = { cwd: root, env: { GIT_DIR: dir, GIT_WORK_TREE: root } };
  const heads: string[] = [];
  let head = { sha: upstream.base, tree: base };
  for (const { tree, message } of work) {
    const input = `${message.trim()}\n`;
    if (tree !== head.tree)
      head = { sha: await git.text(["commit-tree", tree, "-p", head.sha], { ...call, input }), tree };
    heads.push(head.sha);
  }
  await writeFiles(dir, refsFor(upstream, head.sha));
  if (contents.index) await cp(contents.index, join(dir, "index"), { preserveTimestamps: true });
  await git.bytes(["read-tree", "--reset", "-i", head.tree], call);
  // Plumbing such as `git diff-index` reports a file as changed if the index lacks its time.
  await git.bytes(["update-index", "-q", "--ignore-submodules", "--refresh"], call);
  return heads;
}

/** Gives each submodule a git directory. Returns the parent's trees, with pointers in place of those folders. */
async function writeSubmodules(repository: Repository, parent: { root: string; dir: string }, contents: Contents) {
  let { base } = contents;
  const work = contents.work.map((commit) => ({ ...commit }));
  for (const upstream of contents.upstream.submodules) {
    const { path } = upstream;
    const folderIn = async (tree: string) => {
      const entry = (await repository.entriesAt(tree, [path])).get(path);
      return entry?.mode === FOLDER ? entry.sha : undefined;
    };
    const pointing = (tree: string, sha: string) => repository.treeWith(tree, [{ path, mode: GITLINK, sha }]);
    const [root, dir] = [join(parent.root, path), join(parent.dir, "modules", path)];
    const files = await folderIn(base);
    if (files === undefined) continue;
    base = await pointing(base, upstream.base);
    // Set-up may have left a link in the folder's place.
    if ((await realpath(root).catch(() => "")) !== root) continue;

    const folders = await Promise.all(work.map(({ tree }) => folderIn(tree)));
    const inner = work.map(({ message }, index) => ({ message, tree: folders[index] ?? files }));
    const heads = await write(repository, { root, dir }, { upstream, base: files, work: inner });
    await rm(join(root, ".git"), { recursive: true, force: true });
    await writeFile(join(root, ".git"), `gitdir: ${relative(root, dir)}\n`, { flag: "wx" });
    for (const [index, commit] of work.entries())
      if (folders[index]) commit.tree = await pointing(commit.tree, heads[index] ?? upstream.base);
  }
  return { base, work };
}

/** Copies and not links, since a command can write to them. */
async function writeObjects(repository: Repository, dir: string, history: History, base: string, work: WorkCommit[]) {
  const mode = constants.COPYFILE_FICLONE;
  const known = packs.get(repository) ?? new Cache<string>();
  packs.set(repository, known);
  await Promise.all(["objects/pack", "refs"].map((name) => mkdir(join(dir, name), { recursive: true })));
  const changed = work.flatMap(({ tree }) => (tree === base ? [] : tree));
  const [common] = await Promise.all([
    known.get(base, () => pack(repository, [base], join(repository.git.dir, "base"))),
    changed.length > 0 && pack(repository, [...changed, `^${base}`], join(dir, "objects/pack/pack")),
    cp(history.objects, join(dir, "objects"), { recursive: true, mode }),
  ]);
  for (const type of ["pack", "idx"])
    await copyFile(`${common}.${type}`, join(dir, `objects/pack/pack-base.${type}`), mode);
}

async function pack({ git }: Repository, revisions: string[], prefix: string): Promise<string> {
  const input = `${revisions.join("\n")}\n`;
  return `${prefix}-${await git.text(["pack-objects", "--revs", "--window=0", prefix], { input })}`;
}

/** The base keeps its id, even where hidden paths are taken out of its tree or Git LFS content is put in. */
async function standInFor(repository: Repository, commit: string, shown: string): Promise<Record<string, string>> {
  const real = await repository.treeOf(commit);
  return real === shown ? {} : { [`refs/replace/${real}`]: `${shown}\n` };
}

function refsFor({ target, base }: Upstream, head: string): Record<string, string> {
  if (target === undefined) return { HEAD: `${head}\n` };
  return {
    HEAD: `ref: refs/heads/${WORK_BRANCH}\n`,
    [`refs/heads/${target}`]: `${base}\n`,
    [`refs/heads/${WORK_BRANCH}`]: `${head}\n`,
    [`refs/remotes/origin/${target}`]: `${base}\n`,
    "refs/remotes/origin/HEAD": `ref: refs/remotes/origin/${target}\n`,
  };
}

/** `origin` has its real name, but leads back here: `git fetch origin main` works, and brings nothing. */
function configFor({ address: { url }, target }: Upstream, root: string): string {
  const quoted = (text: string) => `"${text.replace(/["\\]/g, "\\$&")}"`;
  const isLocal = url.startsWith("file:");
  return [
    `[user]\nname = ${CASTLE.name}\nemail = ${CASTLE.email}`,
    `[${MARKER.section}]\n${MARKER.key} = true`,
    "[gc]\nauto = 0\n[maintenance]\nauto = false\n[submodule]\nactive = .",
    ...(isLocal ? [] : [`[url ${quoted(root)}]\ninsteadOf = ${quoted(url)}`]),
    `[remote "origin"]\nurl = ${quoted(isLocal ? root : url)}`,
    ...(target === undefined
      ? []
      : [
          `fetch = ${quoted(`+refs/heads/${target}:refs/remotes/origin/${target}`)}`,
          ...[target, WORK_BRANCH].map(
            (branch) => `[branch ${quoted(branch)}]\nremote = origin\nmerge = ${quoted(`refs/heads/${target}`)}`,
          ),
        ]),
    "",
  ].join("\n");
}

async function writeFiles(dir: string, files: Record<string, string>): Promise<void> {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(dir, path)), { recursive: true });
    await writeFile(join(dir, path), content);
  }
}
