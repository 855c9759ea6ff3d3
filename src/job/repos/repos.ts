import type { Layout } from "../../gates/plan.ts";
import { Answers } from "../../git/answers.ts";
import { AccessError, type Wanted } from "../../git/elsewhere.ts";
import { LfsFiles } from "../../git/lfs/files.ts";
import { FOLDER } from "../../git/modes.ts";
import type { Upstream } from "../../git/sandbox-git.ts";
import {
  inFolder,
  isSibling,
  isSubmodule,
  siblingFolder,
  SIBLINGS,
  withinFolder,
  worksOf,
} from "../../pipeline/repos.ts";
import { HOME } from "../../pipeline/state.ts";
import type { Work } from "../../pipeline/work.ts";
import type { Job } from "../job.ts";
import { checkFit, openMember } from "./access.ts";
import { BaseGone, Member, type Skippable } from "./member.ts";
import { Submodules } from "./submodules.ts";

/** Which of a repository's commits is meant. */
type Pick = (work: Work) => string;

export const atHead: Pick = ({ head }) => head.sha;

/**
 * A job's repositories, and the one tree that they make. Roles, gates and approvals know only that tree, in which a
 * submodule is a plain folder and a sibling is a folder under `.repos/`.
 */
export class Repos {
  readonly home: Member;
  readonly submodules: Submodules;
  readonly #job: Job;
  readonly #opening = new Answers<Member>();
  readonly #open: Member[] = [];
  readonly #laid = new Answers<string>(200);

  constructor(job: Job) {
    const { setting, remote, trusted } = job;
    const writing = { forge: setting.tracker, defaultBranch: setting.defaultBranch, isMoreVisible: false };
    this.#job = job;
    this.submodules = new Submodules(job);
    this.home = new Member(job, {
      folder: HOME,
      name: "",
      address: setting.address,
      isOurs: true,
      writing,
      remote,
      trusted,
    });
  }

  get hasSiblings(): boolean {
    return this.#job.config.repos.length > 0 || worksOf(this.#job.state).some(([folder]) => isSibling(folder));
  }

  /** Those whose default branch has a say, as far as they have been laid in. */
  get ours(): Member[] {
    return [this.home, ...this.#open.filter(({ trusted }) => trusted)];
  }

  /** A path of the tree as a repository has it, if it is that one's or one of its submodules'. */
  pathIn({ folder }: Member, path: string): string | undefined {
    // Without siblings, a folder of that name is the repository's own.
    return folder === HOME && !this.hasSiblings ? path : withinFolder(folder, path);
  }

  /** What no model may see below a folder, by each repository's own .castleignore. Nothing, if none has one. */
  hiddenIn(folder = HOME): ((path: string) => boolean) | undefined {
    const hiding = this.ours.filter(({ trusted }) => trusted?.isHidden);
    const isHidden = (path: string) =>
      hiding.some((member) => {
        const own = this.pathIn(member, inFolder(folder, path));
        return own && member.trusted?.isHidden?.(own);
      });
    return hiding.length > 0 ? isHidden : undefined;
  }

  /** The submodules and siblings that a path of the tree lies in, innermost first. */
  around(path: string): Member[] {
    const around = this.#open.filter(({ folder }) => path === folder || path.startsWith(`${folder}/`));
    return around.toSorted((a, b) => b.folder.length - a.folder.length);
  }

  /** The Git LFS files of a repository and its submodules, by their paths in it. */
  lfsOf({ folder }: Member): LfsFiles {
    return new LfsFiles(
      this.#job.lfs,
      (path) => (this.around(inFolder(folder, path))[0] ?? this.home).remote,
      (path) => this.isSkipped("lfs", inFolder(folder, path)),
    );
  }

  get readOnly(): Member[] {
    return this.#open.filter(({ whyReadOnly }) => whyReadOnly);
  }

  /** What a repository's gates must know of the submodules that have been laid into it. */
  layoutOf(member: Member): Layout {
    const inner = this.#open.flatMap((other) => {
      const dir = this.pathIn(member, other.folder);
      return dir ? { dir, config: other.config, isForeign: other.whyReadOnly !== undefined } : [];
    });
    return {
      foreign: inner.filter(({ isForeign }) => isForeign).map(({ dir }) => dir),
      submodules: inner.filter(({ isForeign }) => !isForeign).toSorted((a, b) => a.dir.localeCompare(b.dir)),
    };
  }

  /** A repository's list reaches into its submodules, and theirs add to it. */
  isSkipped(kind: Skippable, path: string): boolean {
    return this.ours.some((member) => {
      const own = this.pathIn(member, path);
      return own && member.skips(kind, own);
    });
  }

  open(wanted: Wanted, follows?: string): Promise<Member> {
    return this.#opening.to(wanted.folder, async () => {
      const member = await openMember(this.#job, wanted, follows);
      this.#open.push(member);
      return member;
    });
  }

  async sibling(name: string): Promise<Member> {
    const folder = siblingFolder(name);
    const twin = this.#job.config.repos.find((other) => other !== name && siblingFolder(other) === folder);
    if (twin) throw new AccessError(`\`repos\` lists ${name} and ${twin}, which would share ${folder}. Drop one.`);
    const member = await this.open({ folder, name });
    if (member.whyReadOnly)
      throw new AccessError(`\`repos\` lists ${name}, which Castle cannot change: ${member.whyReadOnly}.`);
    checkFit(member, this.#job.config);
    return member;
  }

  /** The repository of a folder that has work. */
  async at(folder: string): Promise<Member> {
    const { repo: name, target } = this.#job.state.repos[folder] ?? {};
    return name === undefined ? this.home : this.open({ folder, name }, isSubmodule(folder) ? target : undefined);
  }

  /** Every repository that has work, in the order of pushing, with its commits in the store. */
  async restore(): Promise<Member[]> {
    const members = await Promise.all(worksOf(this.#job.state).map(([folder]) => this.at(folder)));
    for (const member of members) await member.restore();
    return members;
  }

  /** Opens every repository that an issue might need, so that missing access is found before any spend. */
  async check(): Promise<void> {
    const { repository, trusted, config } = this.#job;
    if (this.hasSiblings && (await repository.entriesAt(trusted.commit, [SIBLINGS])).size > 0)
      throw new AccessError(`The repository has a ${SIBLINGS} of its own, and that is where \`repos\` go. Rename it.`);
    await this.toRead(config.repos).catch((error: unknown) => {
      // That is no fault of the set-up, and Implementation can start again without the base.
      if (!(error instanceof BaseGone)) throw error;
    });
  }

  /** A commit with its submodules as folders: a tree, or the commit itself if it has none. */
  async lay(member: Member, commit: string, pick?: Pick): Promise<string> {
    const folders = (await this.submodules.of(member, commit)).map(async ({ member: inner, path, pin }) => ({
      path,
      laid: await this.lay(inner, pick && inner.workSoFar ? pick(inner.work) : pin, pick),
    }));
    return this.#withFolders(commit, await Promise.all(folders));
  }

  /** Where a commit that the remote has comes from, and each submodule that it pins. */
  async upstreamOf(member: Member, base: string): Promise<Upstream> {
    const submodules = (await this.submodules.of(member, base)).map(async ({ member: inner, path, pin }) => ({
      ...(await this.upstreamOf(inner, pin)),
      path,
    }));
    const branch = isSubmodule(member.folder) ? undefined : (member.workSoFar?.target ?? (await member.target()).name);
    return {
      address: member.remote.address,
      base,
      // A local run can start from a detached HEAD.
      target: branch === "HEAD" ? "main" : branch,
      isCommitsOnly: member.whyReadOnly !== undefined,
      submodules: await Promise.all(submodules),
    };
  }

  async treeOf(member: Member, commit: string): Promise<string> {
    return this.#job.repository.treeOf(await this.lay(member, commit));
  }

  /** All the work as one tree, or as a commit where there is no other repository. */
  whole(pick: Pick): Promise<string> {
    return this.#joined((member) => this.lay(member, pick(member.work), pick));
  }

  /** What the work is measured from. A submodule counts from its parent's pointer, wherever its own branch starts. */
  base(): Promise<string> {
    return this.#joined((member) => this.lay(member, member.work.base));
  }

  /** The work so far, with these siblings too. A repository without work is at its target. */
  toRead(siblings: string[]): Promise<string> {
    const laid = async (member: Member) =>
      this.lay(member, member.workSoFar?.head.sha ?? (await member.target()).commit, atHead);
    return this.#joined(laid, siblings);
  }

  async #joined(laid: (member: Member) => Promise<string>, more: string[] = []): Promise<string> {
    const atWork = (await this.restore()).filter(({ folder }) => isSibling(folder));
    const siblings = new Set([...atWork, ...(await Promise.all(more.map((name) => this.sibling(name))))]);
    const own = await laid(this.home);
    const folders = [...siblings].map(async (member) => ({ path: member.folder, laid: await laid(member) }));
    return this.#withFolders(own, await Promise.all(folders));
  }

  async #withFolders(commit: string, folders: { path: string; laid: string }[]): Promise<string> {
    if (folders.length === 0) return commit;
    const { repository } = this.#job;
    return this.#laid.to(JSON.stringify([commit, folders]), async () => {
      const entries = folders.map(async ({ path, laid }) => ({
        path,
        mode: FOLDER,
        sha: await repository.treeOf(laid),
      }));
      return repository.treeWith(commit, await Promise.all(entries));
    });
  }
}
