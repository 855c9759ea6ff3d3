import { mkdir } from "node:fs/promises";
import { join, relative } from "node:path";
import type { Intent } from "../gates/check.ts";
import { FOLDER } from "../git/modes.ts";
import type { Snapshot } from "../git/work-tree.ts";
import { joinEvidence, type Evidence, type GateResult } from "../pipeline/evidence.ts";
import { inFolder, isChanged, isSubmodule } from "../pipeline/repos.ts";
import type { Commit, LeftOut } from "../pipeline/work.ts";
import { openSandbox, type Sandbox } from "../sandbox/sandbox.ts";
import { repositoriesAt } from "../tools/siblings.ts";
import type { Tool } from "../tools/toolbox.ts";
import { LeftOutFiles } from "./left-out-files.ts";
import type { PreviewContext, Previews } from "./previews.ts";
import { historyOf, issueText } from "./read-workspace.ts";
import { RepoWorkspace } from "./repo-workspace.ts";
import type { Repos } from "./repos.ts";
import { committable } from "./split-tree.ts";
import { skillsFolder, type ToolWorkspace } from "./tool-workspace.ts";

/** Where the developer works: one tree with its dependencies, a sandbox around it, and each repository's gates. */
export class DevWorkspace implements ToolWorkspace {
  readonly root: string;
  readonly sandbox: Sandbox;
  readonly leftOut: LeftOutFiles;
  /** Only where the config has `preview`. */
  readonly previews: Previews | undefined;
  readonly #repos: Repos;
  /** Siblings first, the issue's own last. */
  readonly #parts: RepoWorkspace[];

  private constructor(repos: Repos, parts: RepoWorkspace[], root: string, sandbox: Sandbox, previews?: Previews) {
    this.previews = previews;
    this.root = root;
    this.sandbox = sandbox;
    this.leftOut = new LeftOutFiles(repos, root);
    this.#repos = repos;
    this.#parts = parts;
  }

  static async open(context: PreviewContext): Promise<DevWorkspace> {
    const { repos, machine } = context;
    const folders = { root: join(machine.dir, "work"), home: join(machine.dir, "home") };
    const siblings = (await repos.restore()).filter((repo) => repo !== repos.home && !isSubmodule(repo.folder));
    await mkdir(folders.root, { recursive: true });
    const home = await RepoWorkspace.open(context, repos.home, folders, []);
    const parts = [home];
    try {
      for (const repo of siblings.toReversed()) parts.unshift(await RepoWorkspace.open(context, repo, folders, parts));
      // Installing may run the change's code, which must not get at a tree that Castle has yet to write to.
      for (const part of parts) await part.install();
      const additions = { astGrep: await machine.astGrep(), readOnly: [skillsFolder(machine)] };
      const sandbox = await openSandbox({ ...home.boundary, ...additions }, folders);
      const { preview } = repos.config;
      const previews =
        preview && (await (await import("./previews.ts")).Previews.open(context, preview, sandbox, home));
      return new DevWorkspace(repos, parts, folders.root, sandbox, previews);
    } catch (error) {
      await Promise.all(parts.map((part) => part.close()));
      throw error;
    }
  }

  /** Aborted with the reason when the base turns out to be unable to run its tests, which is found in the background. */
  get brokenBase(): AbortSignal {
    return AbortSignal.any(this.#parts.map((part) => part.brokenBase));
  }

  /** The gates' commands, as the developer can type them. */
  get commands(): string[] {
    return this.#parts.flatMap(({ commands }) =>
      commands.map(({ run, dir }) => (dir === "." ? run : `(cd ${dir} && ${run})`)),
    );
  }

  get writing() {
    return {
      gates: this.#parts.flatMap(({ commands }) => commands.map(({ run }) => run)),
      snapshot: async () => (await this.snapshot()).tree,
    };
  }

  openSession() {
    const repos = this.#repos;
    const session = this.sandbox.openToolSession({ issueText: issueText(repos.state) });
    const inTurn = (tool: Tool) => this.#parts.reduce((inner, part) => part.sharingServices(inner), tool);
    const tools = session.tools.map((tool) => this.leftOut.watching(tool.name === "bash" ? inTurn(tool) : tool));
    const browsing = this.previews?.openSession();
    return {
      ...session,
      tools: [...tools, historyOf(repos, repos.home.work.settled.sha), ...(browsing?.tools ?? []).map(inTurn)],
      async close() {
        await Promise.all([session.close(), browsing?.close()]);
      },
    };
  }

  /** The tree as it stands, less what does not belong in a commit. */
  async snapshot(): Promise<Snapshot> {
    const parts = await Promise.all(this.#parts.map((part) => part.snapshot(this.leftOut.wishes)));
    const folders = parts.slice(0, -1).map(({ folder, tree }) => ({ path: folder, mode: FOLDER, sha: tree }));
    const whole = await this.#repos.repository.treeWith(parts.at(-1)?.tree ?? "", folders);
    const { tree, leftOut } = await committable(this.#repos, whole);
    const strays = await this.#strays(parts.map(({ folder }) => folder));
    return { tree, leftOut: [...parts.flatMap((part) => part.leftOut), ...leftOut, ...strays] };
  }

  /** Folders that the developer made among the siblings. No repository's snapshot looks into them. */
  async #strays(checkedOut: string[]): Promise<LeftOut[]> {
    if (!this.#repos.hasSiblings) return [];
    const [, ...found] = await repositoriesAt(this.root, this.root);
    return found
      .map((path) => relative(this.root, path))
      .filter((folder) => !checkedOut.includes(folder))
      .map((folder) => ({ path: `${folder}/`, why: "not checked out: to change a sibling, submit needs-repo first" }));
  }

  /** Returns the files that a formatter rewrote. */
  async format(paths: string[]): Promise<string[]> {
    const rewritten = [];
    for (const part of this.#parts) rewritten.push(...(await part.format(this.sandbox, paths)));
    return rewritten;
  }

  async onBase(): Promise<GateResult[]> {
    return (await Promise.all(this.#parts.map((part) => part.onBase()))).flat();
  }

  /** Has each changed repository checked by its own gates. */
  async check({ sha, tree }: Commit, intent: Intent): Promise<Evidence> {
    const results = [];
    for (const part of this.#parts.filter(({ repo }) => isChanged(repo.work))) {
      const { name, folder } = part.repo;
      results.push({ name, prefix: inFolder(folder, ""), evidence: await part.check(intent) });
    }
    return { ...joinEvidence(results), commit: sha, tree };
  }

  /** Ends every process. The files stay until the job's end, since after a cancel there are only seconds to save in. */
  async close(): Promise<void> {
    await Promise.all([this.previews?.close(), this.sandbox.close(), ...this.#parts.map((part) => part.close())]);
  }
}
