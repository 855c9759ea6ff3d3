import type { Config } from "../config/schema.ts";
import type { Layout } from "../gates/plan.ts";
import { Cache } from "../git/cache.ts";
import { AccessError, type ResolveRepo, type RepoRequest } from "../git/other-repo.ts";
import { LfsFiles } from "../git/lfs/files.ts";
import { LfsStore } from "../git/lfs/store.ts";
import { FOLDER } from "../git/modes.ts";
import type { IssueRecord } from "../git/record.ts";
import type { Remote } from "../git/remote.ts";
import type { Repository } from "../git/repository.ts";
import type { Upstream } from "../git/sandbox-git.ts";
import type { Log } from "../pipeline/log.ts";
import { inFolder, isSibling, isSubmodule, siblingFolder, SIBLINGS, withinFolder, worksOf } from "../pipeline/repos.ts";
import { HOME, type State } from "../pipeline/state.ts";
import type { Tracker } from "../pipeline/tracker.ts";
import type { Work } from "../pipeline/work.ts";
import type { Redactor } from "../redact/redact.ts";
import { checkFit, openRepo } from "./access.ts";
import { BaseGone, Repo, type Shared, type Skippable } from "./repo.ts";
import { Submodules } from "./submodules.ts";
import type { Trusted } from "./trusted.ts";
import { Withheld } from "./withheld.ts";

interface ReposOptions extends Shared {
  /** These four describe the issue's own repository. */
  remote: Remote;
  trusted: Trusted;
  defaultBranch: string;
  tracker: Tracker;
  resolveRepo: ResolveRepo;
  redactor: Redactor;
  log: Log;
}

/** Which of a repository's commits is meant. */
type CommitChoice = (work: Work) => string;

export const atHead: CommitChoice = ({ head }) => head.sha;

/**
 * A job's repositories, and the one tree that they make. Roles, gates and approvals know only that tree, in which a
 * submodule is a plain folder and a sibling is a folder under `.repos/`.
 */
export class Repos {
  readonly home: Repo;
  readonly submodules = new Submodules(this);
  readonly repository: Repository;
  readonly record: IssueRecord;
  /** What the default branch of the issue's own repository says. */
  readonly trusted: Trusted;
  readonly config: Config;
  readonly lfs: LfsStore;
  readonly redactor: Redactor;
  readonly log: Log;
  readonly withheld = new Withheld();
  readonly #options: ReposOptions;
  readonly #opening = new Cache<Repo>();
  readonly #open: Repo[] = [];
  readonly #composed = new Cache<string>(200);

  constructor(options: ReposOptions) {
    const { repository, record, remote, trusted, tracker, defaultBranch, log } = options;
    this.repository = repository;
    this.record = record;
    this.trusted = trusted;
    this.config = options.config;
    this.lfs = new LfsStore(repository, record, (message) => log("warning", message));
    this.redactor = options.redactor;
    this.log = log;
    this.#options = options;
    const writing = { pullRequests: tracker, defaultBranch, isMoreVisible: false };
    const { address } = remote;
    this.home = new Repo(options, { folder: HOME, name: "", address, isOurs: true, writing, remote, trusted });
  }

  get state(): State {
    return this.record.state;
  }

  /** Who Castle's commits are by. */
  author(): { name: string; email: string } {
    return this.#options.tracker.author();
  }

  /** The pull request template that the config names. */
  async pullTemplate(): Promise<string | undefined> {
    const path = this.config.pull.template?.replace(/^\.?\//, "");
    if (path === undefined) return undefined;
    const [text] = await this.repository.read(this.trusted.commit, [path]);
    if (text === undefined)
      throw new Error(`The config's \`pull.template\` names ${path}, which the default branch does not have.`);
    return text;
  }

  /** The branches that the repository's work goes into. */
  get targets(): string[] {
    const { branch, labels } = this.config.target;
    return [this.#options.defaultBranch, ...(branch ? [branch] : []), ...Object.values(labels)];
  }

  get hasSiblings(): boolean {
    return this.config.repos.length > 0 || worksOf(this.state).some(([folder]) => isSibling(folder));
  }

  /** The opened repositories whose config counts: all but third parties'. */
  get ours(): Repo[] {
    return [this.home, ...this.#open.filter(({ trusted }) => trusted)];
  }

  /** A path of the tree as a repository has it, if it is that one's or one of its submodules'. */
  pathIn({ folder }: Repo, path: string): string | undefined {
    // Without siblings, a folder of that name is the repository's own.
    return folder === HOME && !this.hasSiblings ? path : withinFolder(folder, path);
  }

  /** What no model may see below a folder, by each repository's own .castleignore. Nothing, if none has one. */
  hiddenIn(folder = HOME): ((path: string) => boolean) | undefined {
    const hiding = this.ours.filter(({ trusted }) => trusted?.isHidden);
    const isHidden = (path: string) =>
      hiding.some((repo) => {
        const own = this.pathIn(repo, inFolder(folder, path));
        return own && repo.trusted?.isHidden?.(own);
      });
    return hiding.length > 0 ? isHidden : undefined;
  }

  /** The submodules and siblings that a path of the tree lies in, innermost first. */
  around(path: string): Repo[] {
    const around = this.#open.filter(({ folder }) => path === folder || path.startsWith(`${folder}/`));
    return around.toSorted((a, b) => b.folder.length - a.folder.length);
  }

  /** The Git LFS files of a repository and its submodules, by their paths in it. */
  lfsOf({ folder }: Repo): LfsFiles {
    return new LfsFiles(
      this.lfs,
      (path) => (this.around(inFolder(folder, path))[0] ?? this.home).remote,
      (path) => this.isSkipped("lfs", inFolder(folder, path)),
    );
  }

  get readOnly(): Repo[] {
    return this.#open.filter(({ whyReadOnly }) => whyReadOnly);
  }

  /** What a repository's gates must know of the submodules that have been opened in it. */
  layoutOf(repo: Repo): Layout {
    const inner = this.#open.flatMap((other) => {
      const dir = this.pathIn(repo, other.folder);
      return dir ? { dir, config: other.config, isForeign: other.whyReadOnly !== undefined } : [];
    });
    return {
      foreign: inner.filter(({ isForeign }) => isForeign).map(({ dir }) => dir),
      submodules: inner.filter(({ isForeign }) => !isForeign).toSorted((a, b) => a.dir.localeCompare(b.dir)),
    };
  }

  /** A repository's list reaches into its submodules, and theirs add to it. */
  isSkipped(kind: Skippable, path: string): boolean {
    return this.ours.some((repo) => {
      const own = this.pathIn(repo, path);
      return own && repo.skips(kind, own);
    });
  }

  open(wanted: RepoRequest, follows?: string): Promise<Repo> {
    return this.#opening.get(wanted.folder, async () => {
      const repo = await openRepo(this.#options, wanted, { follows, hasSiblings: this.hasSiblings });
      this.#open.push(repo);
      return repo;
    });
  }

  async sibling(name: string): Promise<Repo> {
    const folder = siblingFolder(name);
    const twin = this.config.repos.find((other) => other !== name && siblingFolder(other) === folder);
    if (twin) throw new AccessError(`\`repos\` lists ${name} and ${twin}, which would share ${folder}. Drop one.`);
    const repo = await this.open({ folder, name });
    if (repo.whyReadOnly)
      throw new AccessError(`\`repos\` lists ${name}, which Castle cannot change: ${repo.whyReadOnly}.`);
    checkFit(repo, this.config);
    return repo;
  }

  /** The repository of a folder that has work. */
  async at(folder: string): Promise<Repo> {
    const { repo: name, target } = this.state.repos[folder] ?? {};
    return name === undefined ? this.home : this.open({ folder, name }, isSubmodule(folder) ? target : undefined);
  }

  /** Every repository that has work, in the order of pushing, with its commits in the store. */
  async restore(): Promise<Repo[]> {
    const all = await Promise.all(worksOf(this.state).map(([folder]) => this.at(folder)));
    for (const repo of all) await repo.restore();
    return all;
  }

  /** Opens every repository that an issue might need, so that missing access is found before any spend. */
  async check(): Promise<void> {
    const { repository, trusted, config } = this;
    if (this.hasSiblings && (await repository.entriesAt(trusted.commit, [SIBLINGS])).size > 0)
      throw new AccessError(`The repository has a ${SIBLINGS} of its own, and that is where \`repos\` go. Rename it.`);
    await this.toRead(config.repos).catch((error: unknown) => {
      // That is no fault of the set-up, and Implementation can start again without the base.
      if (!(error instanceof BaseGone)) throw error;
    });
  }

  /** A commit with its submodules as folders: a tree, or the commit itself if it has none. */
  async composeTree(repo: Repo, commit: string, pick?: CommitChoice): Promise<string> {
    const folders = (await this.submodules.of(repo, commit)).map(async ({ repo: inner, path, pin }) => ({
      path,
      tree: await this.composeTree(inner, pick && inner.workSoFar ? pick(inner.work) : pin, pick),
    }));
    return this.#withFolders(commit, await Promise.all(folders));
  }

  /** Where a commit that the remote has comes from, and each submodule that it pins. */
  async upstreamOf(repo: Repo, base: string): Promise<Upstream> {
    const submodules = (await this.submodules.of(repo, base)).map(async ({ repo: inner, path, pin }) => ({
      ...(await this.upstreamOf(inner, pin)),
      path,
    }));
    const known = this.state.theirPull?.task?.target ?? repo.workSoFar?.target;
    const branch = isSubmodule(repo.folder) ? undefined : (known ?? (await repo.target()).name);
    return {
      address: repo.remote.address,
      base,
      // A local run can start from a detached HEAD.
      target: branch === "HEAD" ? "main" : branch,
      isCommitsOnly: repo.whyReadOnly !== undefined,
      submodules: await Promise.all(submodules),
    };
  }

  async treeOf(repo: Repo, commit: string): Promise<string> {
    return this.repository.treeOf(await this.composeTree(repo, commit));
  }

  /** All the work as one tree, or as a commit where there is no other repository. */
  whole(pick: CommitChoice): Promise<string> {
    return this.#joined((repo) => this.composeTree(repo, pick(repo.work), pick));
  }

  /** What the work is measured from. A submodule counts from its parent's pointer, wherever its own branch starts. */
  base(): Promise<string> {
    return this.#joined((repo) => this.composeTree(repo, repo.work.base));
  }

  /** The work so far, with these siblings too. A repository without work is at its target. */
  toRead(siblings: string[]): Promise<string> {
    const tree = async (repo: Repo) => this.composeTree(repo, await repo.commitToRead(), atHead);
    return this.#joined(tree, siblings);
  }

  async #joined(tree: (repo: Repo) => Promise<string>, more: string[] = []): Promise<string> {
    const atWork = (await this.restore()).filter(({ folder }) => isSibling(folder));
    const siblings = new Set([...atWork, ...(await Promise.all(more.map((name) => this.sibling(name))))]);
    const own = await tree(this.home);
    const folders = [...siblings].map(async (repo) => ({ path: repo.folder, tree: await tree(repo) }));
    return this.#withFolders(own, await Promise.all(folders));
  }

  async #withFolders(commit: string, folders: { path: string; tree: string }[]): Promise<string> {
    if (folders.length === 0) return commit;
    const { repository } = this;
    return this.#composed.get(JSON.stringify([commit, folders]), async () => {
      const entries = folders.map(async ({ path, tree }) => ({
        path,
        mode: FOLDER,
        sha: await repository.treeOf(tree),
      }));
      return repository.treeWith(commit, await Promise.all(entries));
    });
  }
}
