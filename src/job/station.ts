import { realpath } from "node:fs/promises";
import { join, posix } from "node:path";
import type { Setting } from "../gates/bench/bench.ts";
import type { Intent } from "../gates/check.ts";
import type { Shell } from "../gates/format.ts";
import { openGates, type Gates } from "../gates/gates.ts";
import type { Plan } from "../gates/plan.ts";
import { planOf } from "../gates/preflight.ts";
import { commitsSince, stillMarked, withFilesOf } from "../git/history.ts";
import { submodulesOf } from "../git/sandbox-git.ts";
import { WorkTree, type Snapshot, type Wishes } from "../git/work-tree.ts";
import type { Evidence, GateResult } from "../pipeline/evidence.ts";
import { inFolder, openMerges, SIBLINGS } from "../pipeline/repos.ts";
import { HOME } from "../pipeline/state.ts";
import type { Place } from "../sandbox/boundary.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Tool } from "../tools/toolbox.ts";
import { roundStart, specsFolder } from "./commits.ts";
import { requirePassable } from "./broken-base.ts";
import { gateSetting } from "./gate-setting.ts";
import type { Job } from "./job.ts";
import type { Member } from "./repos/member.ts";
import { atHead } from "./repos/repos.ts";
import type { Shift } from "./shift.ts";

/** What is known of a station before any file is written. */
export interface Planned {
  member: Member;
  setting: Setting;
  plan: Plan;
}

export async function planStation(shift: Shift, member: Member): Promise<Planned> {
  const setting = await gateSetting(member.work.base, shift, member);
  return { member, setting, plan: await planOf(setting) };
}

async function checkOut(
  { repository, repos, withheld }: Job,
  member: Member,
  { base, upstream }: Setting,
  root: string,
): Promise<WorkTree> {
  const tree = await WorkTree.checkOut(repository, base, {
    root,
    isHidden: repos.hiddenIn(member.folder),
    nested: member.folder === HOME && repos.hasSiblings ? SIBLINGS : undefined,
    lfs: repos.lfsOf(member),
    submodules: submodulesOf(upstream),
    onFiltered: (text) => withheld.add(text),
  });
  const finished = await commitsSince(repository, upstream.base, roundStart(member.work));
  const laid = finished.map(async ({ sha, message }) => ({ tree: await repos.lay(member, sha), message }));
  await tree.addGit(upstream, await Promise.all(laid));
  return tree;
}

/** The part of the workshop that belongs to the repository, or to one sibling, with their submodules. */
export class Station {
  readonly member: Member;
  readonly #job: Job;
  readonly #gates: Gates;
  readonly #tree: WorkTree;
  readonly #home: string;
  #isOpen = true;

  private constructor(job: Job, member: Member, gates: Gates, tree: WorkTree, home: string) {
    this.member = member;
    this.#job = job;
    this.#gates = gates;
    this.#tree = tree;
    this.#home = home;
  }

  static async open(
    shift: Shift,
    { member, setting, plan }: Planned,
    place: Place,
    earlier: Station[],
  ): Promise<Station> {
    const { job } = shift;
    const { folder, config } = member;
    // Each repository's gates take turns on the services with the agent, but know nothing of another's.
    const sharesServices = folder !== HOME && Object.keys(config.services).length > 0;
    if (sharesServices) for (const other of earlier) await other.#gates.baseline;
    const opening = openGates(setting, plan);
    const checkingOut = checkOut(job, member, setting, join(place.root, folder));
    await Promise.allSettled([opening, checkingOut]);
    const gates = await opening;
    try {
      const tree = await checkingOut;
      if (sharesServices) await gates.baseline;
      const station = new Station(job, member, gates, tree, join(place.home, folder));
      gates.baseline.catch((error: Error) => station.#isOpen && error.name !== "TimeoutError" && shift.abort(error));
      return station;
    } catch (error) {
      await gates.close();
      throw error;
    }
  }

  get commands(): { run: string; dir: string }[] {
    return this.#gates.commands.map(({ run, dir = "." }) => ({ run, dir: posix.join(this.member.folder, dir) }));
  }

  /** No installer reads a manifest with conflict markers, so those come into the tree only once it has run. */
  async equip(): Promise<void> {
    const { repository, repos, state } = this.#job;
    const head = await this.#head();
    let whole = head;
    for (const { folder, merge } of openMerges(state)) {
      const marked = await stillMarked(
        repository,
        head,
        this.#own(merge.conflicts.map((path) => inFolder(folder, path))),
      );
      const theirs = await repos.lay(this.member, folder === this.member.folder ? merge.parent : this.member.work.base);
      whole = await withFilesOf(repository, whole, theirs, marked);
    }
    await this.#gates.equip({ tree: this.#tree, home: this.#home }, whole);
    if (whole !== head) await this.#tree.switchTo(head);
  }

  inTurn(tool: Tool): Tool {
    return { ...tool, call: (args, signal) => this.#gates.turn(() => tool.call(args, signal)) };
  }

  async snapshot({ written, kept }: Wishes): Promise<Snapshot & { folder: string }> {
    const { folder } = this.member;
    const { root } = this.#tree;
    // A command can remove a sibling's folder, or put a link to anywhere in its place.
    const isThere = async () => (await realpath(root).catch(() => "")) === root;
    const snapshot =
      (await isThere()) && (await this.#tree.snapshot({ written: this.#own(written), kept: this.#own(kept) }));
    if (snapshot && (await isThere()))
      return {
        folder,
        ...snapshot,
        leftOut: snapshot.leftOut.map((each) => ({ ...each, path: inFolder(folder, each.path) })),
      };
    const tree = await this.#job.repository.treeOf(await this.#head());
    return { folder, tree, leftOut: [{ path: `${folder}/`, why: "its folder was removed or replaced" }] };
  }

  async format(sandbox: Sandbox, paths: string[]): Promise<string[]> {
    const { folder } = this.member;
    const shell: Shell = {
      run: (command, signal) => sandbox.run({ ...command, dir: posix.join(folder, command.dir ?? ".") }, signal),
      spawn: (script) => sandbox.spawn(script, folder),
    };
    return (await this.#gates.format(shell, this.#own(paths))).map((path) => inFolder(folder, path));
  }

  /** How the gates do on the base. Throws if no change could pass one. */
  async onBase(): Promise<GateResult[]> {
    const results = await this.#gates.onBaseSoFar();
    requirePassable(results, this.#job.state);
    return results;
  }

  async check({ behaviour, earlier }: Intent): Promise<Evidence> {
    const { base, settled } = this.member.work;
    const ids = earlier?.ids && { mended: this.#own(earlier.ids.mended), added: this.#own(earlier.ids.added) };
    const evidence = await this.#gates.check(await this.#head(), {
      behaviour: behaviour && (await this.#owesTestSince(base)),
      hasDeveloper: true,
      earlier: earlier && (await this.#owesTestSince(settled.sha)) ? { ...earlier, ids } : undefined,
    });
    // Only now is it known which packages' gates the change calls for.
    const failed = evidence.gates.flatMap(({ name, verdict }) => (verdict === "failed" ? name : []));
    const onBase = (await this.#gates.onBaseSoFar()).filter(({ name }) => failed.includes(name));
    requirePassable(onBase, this.#job.state);
    return evidence;
  }

  close(): Promise<void> {
    this.#isOpen = false;
    return this.#gates.close();
  }

  /** A spec need not bring a test to a repository in which it changes nothing but its own file. */
  async #owesTestSince(commit: string): Promise<boolean> {
    const job = this.#job;
    if (!job.repos.hasSiblings) return true;
    const changes = await job.repository.changes(commit, this.member.work.head.sha);
    return changes.some(({ path }) => !path.startsWith(specsFolder(job)));
  }

  #head(): Promise<string> {
    return this.#job.repos.lay(this.member, this.member.work.head.sha, atHead);
  }

  #own(paths: string[]): string[] {
    return paths.flatMap((path) => this.#job.repos.pathIn(this.member, path) ?? []);
  }
}
