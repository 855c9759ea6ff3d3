import ignore, { type Ignore } from "ignore";
import type { Config } from "../config/schema.ts";
import { Cache } from "../git/cache.ts";
import type { OtherRepo } from "../git/other-repo.ts";
import { GitError } from "../git/git.ts";
import { prerequisitesOf } from "../git/history.ts";
import { bundleFile, type IssueRecord } from "../git/record.ts";
import type { Remote } from "../git/remote.ts";
import type { Repository } from "../git/repository.ts";
import { buildsOn } from "../git/target-history.ts";
import { targetFor } from "../pipeline/conventions.ts";
import { isChanged, isSubmodule, withinFolder, worksOf } from "../pipeline/repos.ts";
import { HOME, isActive } from "../pipeline/state.ts";
import { isInspecting, taskOf } from "../pipeline/their-pull.ts";
import type { PullRequests } from "../pipeline/tracker.ts";
import { branchName, isNested, type Work } from "../pipeline/work.ts";
import type { Trusted } from "./trusted.ts";

interface Target {
  name: string;
  commit: string;
}

export type Skippable = "submodules" | "lfs";

/** What all the repositories of a job share. */
export interface Shared {
  /** The job's one store of git objects. */
  repository: Repository;
  record: IssueRecord;
  /** That of the issue's own repository. */
  config: Config;
  isHosted: boolean;
}

interface Parts extends OtherRepo {
  folder: string;
  remote: Remote;
  trusted: Trusted | undefined;
  /** The branch that .gitmodules names for it. */
  follows?: string;
}

/** The remote has deleted a commit that the work builds on, so the record's bundle cannot be read. */
export class BaseGone extends Error {
  readonly folder: string;

  constructor(folder: string, sha: string) {
    super(
      `The commit ${sha.slice(0, 7)}, which the work builds on, has been purged. \`/castle run implementation\` does the work again.`,
    );
    this.folder = folder;
  }
}

/** One repository of a job: the issue's own, a sibling or a submodule. All keep their objects in the job's one store. */
export class Repo {
  /** Its folder in the work tree, and its key in the record. */
  readonly folder: string;
  readonly name: string;
  readonly url: string;
  readonly remote: Remote;
  /** Missing for a third party's repository, whose config does not count. */
  readonly trusted: Trusted | undefined;
  readonly #shared: Shared;
  readonly #parts: Parts;
  readonly #skipped: Partial<Record<Skippable, Ignore>> = {};
  readonly #ancestry = new Cache<boolean>();
  #target: Promise<Target> | undefined;
  #restored: Promise<void> | undefined;

  constructor(shared: Shared, parts: Parts) {
    this.folder = parts.folder;
    this.name = parts.name;
    this.url = parts.address.url;
    this.remote = parts.remote;
    this.trusted = parts.trusted;
    this.#shared = shared;
    this.#parts = parts;
  }

  get config(): Config {
    return (this.trusted ?? this.#shared).config;
  }

  get whyReadOnly(): string | undefined {
    return "whyNot" in this.#parts.writing ? this.#parts.writing.whyNot : undefined;
  }

  get pullRequests(): PullRequests {
    return this.#writing.pullRequests;
  }

  get workSoFar(): Work | undefined {
    return this.#shared.record.state.repos[this.folder];
  }

  get work(): Work {
    const work = this.workSoFar;
    if (!work) throw new Error("The record holds no work yet.");
    return work;
  }

  update(change: Partial<Work>): void {
    this.#shared.record.apply({ kind: "work-updated", folder: this.folder, change });
  }

  /** Notes that the remote has these commits. */
  addPublished(...commits: string[]): void {
    this.update({ published: [...this.work.published, ...commits] });
  }

  get #writing() {
    const { writing } = this.#parts;
    if ("whyNot" in writing) throw new Error(`Castle cannot change ${this.name}: ${writing.whyNot}`);
    return writing;
  }

  /** Whether its config lists one of its paths under `submodules.skip` or `lfs.skip`. */
  skips(kind: Skippable, path: string): boolean {
    return (this.#skipped[kind] ??= ignore({ allowRelativePaths: true }).add(this.config[kind].skip)).ignores(path);
  }

  /** The branch that new work goes into, and for all but a submodule starts from. */
  target(): Promise<Target> {
    const { record, isHosted } = this.#shared;
    const { defaultBranch } = this.#writing;
    const find = async (name: string) => {
      const commit = name === defaultBranch ? this.trusted?.commit : await this.remote.fetch(`refs/heads/${name}`);
      const whose =
        this.folder === HOME ? "The config's `target`" : `The \`target\` or .gitmodules entry of ${this.name}`;
      if (commit === undefined) throw new Error(`${whose} names the branch ${name}, which does not exist.`);
      return { name, commit };
    };
    const named = isHosted ? (this.#parts.follows ?? targetFor(record.state.issue.labels, this.config)) : undefined;
    return (this.#target ??= find(named ?? defaultBranch));
  }

  /** What a reading role sees: the pull request as it is, unless that is being fixed; else the work; else the target. */
  async commitToRead(): Promise<string> {
    const { state } = this.#shared.record;
    const theirs = this.folder === HOME ? state.theirPull?.head : undefined;
    if (!theirs || (state.rework && this.workSoFar && !isInspecting(state)))
      return this.workSoFar?.head.sha ?? (await this.target()).commit;
    const commit = isActive(state) && isInspecting(state) ? taskOf(state).head : theirs;
    if (!(await this.#shared.repository.objects([commit]))[0]) await this.remote.fetch(commit);
    return commit;
  }

  /** Starts its work afresh, on a branch that no one has taken: at `base`, or else at the target. */
  async begin(base?: string): Promise<void> {
    const { repository, record } = this.#shared;
    const { isMoreVisible } = this.#writing;
    const [target, branch] = await Promise.all([this.target(), this.freeBranch()]);
    const sha = base ?? target.commit;
    const start = await repository.commitAt(sha);
    const isOffTarget = isSubmodule(this.folder) && !(await this.buildsOn(target.commit, sha));
    this.#restored = Promise.resolve();
    const work = {
      ...(this.folder !== HOME && { repo: this.name, isMoreVisible }),
      target: target.name,
      base: sha,
      ...(isOffTarget && { isOffTarget }),
      branch,
      settled: start,
      head: start,
      leftOut: [],
      rejectedTrees: [],
      published: [sha],
      theirs: [],
    };
    record.apply({ kind: "work-started", folder: this.folder, work });
  }

  buildsOn(tip: string, commit: string): Promise<boolean> {
    return this.#ancestry.get(`${tip} ${commit}`, () =>
      buildsOn(this.#shared.repository, this.#parts.address, tip, commit),
    );
  }

  /** The target's tip, if a force push or an amend has taken the work's base off that branch. */
  async rewrittenTip(): Promise<string | undefined> {
    const { target, base, isOffTarget, landed, mustFollow } = this.work;
    if (isOffTarget || landed) return undefined;
    // A local run's detached HEAD is followed only once git has refused a branch from the old one.
    const tip = target === "HEAD" && mustFollow ? await this.remote.fetch(target) : await this.remote.tipOf(target);
    return tip === undefined || (await this.buildsOn(tip, base)) ? undefined : tip;
  }

  /** Brings the commits of earlier jobs into this job's store. */
  restore(): Promise<void> {
    const { record, repository } = this.#shared;
    const restore = async ({ base, head, pushed = base, published }: Work) => {
      const bundle = published.includes(head.sha) ? undefined : await record.read(bundleFile(this.folder));
      for (const sha of new Set([base, pushed, ...(bundle ? prerequisitesOf(bundle) : [])])) {
        if (sha === this.trusted?.commit) continue;
        await this.remote.fetch(sha).catch((error: unknown) => {
          throw error instanceof GitError && error.isMissingCommit ? new BaseGone(this.folder, sha) : error;
        });
      }
      if (bundle) await repository.unbundle(bundle);
    };
    return (this.#restored ??= restore(this.work));
  }

  /** A submodule that the work leaves as it was pinned needs no branch, unless a pointer in it may yet move. */
  forgetIfUntouched(): void {
    const { record } = this.#shared;
    const others = Object.keys(record.state.repos).filter((folder) => folder !== this.folder);
    const isParent = others.some((other) => withinFolder(this.folder, other));
    if (isSubmodule(this.folder) && this.workSoFar && !isChanged(this.work) && !isParent)
      record.apply({ kind: "work-kept", folders: others });
  }

  /** A name for its branch that git will accept beside the remote's other branches. */
  async freeBranch(): Promise<string> {
    const { config } = this.#shared;
    const { state } = this.#shared.record;
    const { isMoreVisible } = this.#writing;
    const own = isMoreVisible ? undefined : state.repos[HOME]?.branch;
    const issue = { ...state.issue, ...(isMoreVisible && { title: "" }) };
    const plain = branchName(config.branchPrefix, issue, []);
    const taken = [
      ...(await this.branchesNear(plain)),
      ...worksOf(state).flatMap(([, { repo, branch }]) => (repo === this.name ? branch : [])),
    ];
    const isShared = own?.startsWith(plain) && !taken.some((other) => other === own || isNested(other, own));
    return own && isShared ? own : branchName(config.branchPrefix, issue, taken);
  }

  /** All the remote's branches that a name could clash with. */
  branchesNear(name: string): Promise<string[]> {
    return this.remote.branchesStartingWith(name.replace(/[/-].*/, ""));
  }
}
