import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import pLimit from "p-limit";
import { issueBrief } from "../agent/briefing.ts";
import { noteTool } from "../agent/ledger.ts";
import { remove } from "../gates/bench/files.ts";
import type { Intent } from "../gates/check.ts";
import { agentBoundary } from "../gates/gates.ts";
import { FOLDER } from "../git/modes.ts";
import type { Snapshot } from "../git/work-tree.ts";
import { joinEvidence, type Evidence, type GateResult } from "../pipeline/evidence.ts";
import { inFolder, isChanged, isSubmodule } from "../pipeline/repos.ts";
import type { Commit } from "../pipeline/work.ts";
import type { Place } from "../sandbox/boundary.ts";
import { openSandbox, type Sandbox } from "../sandbox/sandbox.ts";
import type { Tool } from "../tools/toolbox.ts";
import { boundaryOf } from "./gate-setting.ts";
import type { Job } from "./job.ts";
import { LeftOutFiles } from "./left-out-files.ts";
import { committable } from "./repos/fold.ts";
import { historyOf, type Room } from "./room.ts";
import type { Shift } from "./shift.ts";
import { planStation, Station, type Planned } from "./station.ts";

async function openAgentSandbox(job: Job, place: Place, home: Planned | undefined): Promise<Sandbox> {
  const boundary = home ? agentBoundary(home.setting, home.plan) : boundaryOf(job);
  return openSandbox({ ...boundary, astGrep: await job.astGrep() }, place);
}

/** Where the developer works: one tree with its dependencies, a sandbox around it, and the gates next door. */
export class Workshop {
  readonly sandbox: Sandbox;
  readonly room: Room;
  readonly leftOut: LeftOutFiles;
  readonly #job: Job;
  /** Siblings first, the issue's own last. */
  readonly #stations: Station[];

  private constructor(job: Job, stations: Station[], root: string, sandbox: Sandbox) {
    const inTurn = (tool: Tool): Tool => stations.reduce((inner, station) => station.inTurn(inner), tool);
    const leftOut = new LeftOutFiles(job, root);
    this.leftOut = leftOut;
    this.#job = job;
    this.#stations = stations;
    this.sandbox = sandbox;
    this.room = {
      root,
      desk() {
        const desk = sandbox.desk({ issueText: issueBrief(job.state.issue) });
        const own = desk.tools.map((tool) => leftOut.watching(tool.name === "bash" ? inTurn(tool) : tool));
        return { ...desk, tools: [...own, historyOf(job, job.work.settled.sha), noteTool(() => job.state.ledger)] };
      },
      writing: {
        gates: stations.flatMap(({ commands }) => commands.map(({ run }) => run)),
        snapshot: async () => (await this.snapshot()).tree,
      },
    };
  }

  static async open(shift: Shift): Promise<Workshop> {
    const { job } = shift;
    await job.clearing;
    const place = { root: join(job.dir, "work"), home: join(job.dir, "home") };
    const members = (await job.repos.restore()).filter(({ folder }) => !isSubmodule(folder));
    const planned = await pLimit(1).map(members, (member) => planStation(shift, member));
    await mkdir(place.root, { recursive: true });
    // Its worker comes up meanwhile, and is given no command until every tree is ready.
    const opening = openAgentSandbox(job, place, planned.at(-1));
    opening.catch(() => {});
    const stations: Station[] = [];
    try {
      for (const each of planned.toReversed()) stations.unshift(await Station.open(shift, each, place, stations));
      // Equipping may run the change's code, which must not get at a tree that Castle has yet to write to.
      for (const station of stations) await station.equip();
      return new Workshop(job, stations, place.root, await opening);
    } catch (error) {
      const sandbox = await opening.catch(() => undefined);
      await Promise.all([sandbox?.close(), ...stations.map((station) => station.close())]);
      throw error;
    }
  }

  /** The gates' commands, as the developer can type them. */
  get commands(): string[] {
    return this.#stations.flatMap(({ commands }) =>
      commands.map(({ run, dir }) => (dir === "." ? run : `(cd ${dir} && ${run})`)),
    );
  }

  /** The tree as it stands, less what does not belong in a commit. */
  async snapshot(): Promise<Snapshot> {
    const parts = await Promise.all(this.#stations.map((station) => station.snapshot(this.leftOut.wishes)));
    const folders = parts.slice(0, -1).map(({ folder, tree }) => ({ path: folder, mode: FOLDER, sha: tree }));
    const whole = await this.#job.repository.treeWith(parts.at(-1)?.tree ?? "", folders);
    const { tree, leftOut } = await committable(this.#job, whole);
    return { tree, leftOut: [...parts.flatMap((part) => part.leftOut), ...leftOut] };
  }

  /** Returns the files that a formatter rewrote. */
  async format(paths: string[]): Promise<string[]> {
    const rewritten = [];
    for (const station of this.#stations) rewritten.push(...(await station.format(this.sandbox, paths)));
    return rewritten;
  }

  async onBase(): Promise<GateResult[]> {
    return (await Promise.all(this.#stations.map((station) => station.onBase()))).flat();
  }

  /** Has each changed repository checked by its own gates. */
  async check({ sha, tree }: Commit, intent: Intent): Promise<Evidence> {
    const parts = [];
    for (const station of this.#stations.filter(({ member }) => isChanged(member.work))) {
      const { name, folder } = station.member;
      parts.push({ name, prefix: inFolder(folder, ""), evidence: await station.check(intent) });
    }
    return { ...joinEvidence(parts), commit: sha, tree };
  }

  async close(): Promise<void> {
    await Promise.all([
      this.sandbox.close().then(() => remove(this.room.root)),
      ...this.#stations.map((station) => station.close()),
    ]);
  }
}
