import { readFileSync } from "node:fs";
import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { TestContext } from "vitest";
import { stringify } from "yaml";
import { App } from "./app.ts";
import { bundle, projectRoot } from "./bundle.ts";
import {
  addBoard,
  addCard,
  boardUrl,
  moveCard,
  type Board,
  type BoardOptions,
  type MoveOptions,
} from "./github/boards.ts";
import { reportCheck, reportStatus, type CheckOptions, type StatusOptions } from "./github/checks.ts";
import { serverWorkflow } from "./github/enterprise.ts";
import { openForkPull } from "./github/forks.ts";
import { openIssue, openPull } from "./github/issues.ts";
import { renameRepository } from "./github/redirects.ts";
import { git, type Files, type Repository, type RepositoryOptions } from "./github/repository.ts";
import { addRuleset, type Rule } from "./github/rules.ts";
import { GitHub } from "./github/server.ts";
import type { SiteEvent } from "./github/site.ts";
import { IssueHandle, WORKFLOW } from "./issue.ts";
import { startModel, type Script, type ScriptedModel } from "./model.ts";
import { PullHandle } from "./pull.ts";
import type { RunnerOptions } from "./runner/runner.ts";

export { ACTIONS_BOT, APP_BOT, AUTOMATION_BOT, FOREIGN_BOT, type SiteEvent } from "./github/site.ts";

/** Every job is a fresh process that would otherwise compile the same bundle again. */
const COMPILED = { NODE_COMPILE_CACHE: join(projectRoot, "node_modules/.cache/castle") };

export interface WorldOptions extends RepositoryOptions, Partial<RunnerOptions> {
  /** The repository's files. They win over the shipped workflow and the config. */
  files?: Files;
  /** `.github/castle.yml`. The board's address is added unless it names one. */
  config?: object | string;
  script?: Script;
  /** Which provider's variables lead to the scripted model. With `false`, none do. */
  api?: "anthropic" | "openai" | false;
  /** The job's token: the App's, alice's personal one, or only GITHUB_TOKEN. */
  auth?: "app" | "personal" | "default";
  /** Whether the App runs and gets webhooks. By default, only with `auth: "app"`. */
  app?: boolean;
  appEnv?: Record<string, string>;
  board?: boolean | BoardOptions;
  /** GitHub Enterprise Server 3.18. Its API is at `world.github.apiUrl`. */
  enterprise?: boolean;
  /** A seed from which tokens lag, reads and run lists are stale, pushes fail in passing and move events are lost. */
  rough?: number;
}

/** A GitHub with one repository and board, a runner, the App and a model. Without a test context, close it yourself. */
export async function startWorld(t: TestContext | undefined, options: WorldOptions = {}) {
  const world = new World(
    await realpath(await mkdtemp(join(tmpdir(), "castle-"))),
    await startModel(options.script),
    options,
  );
  t?.onTestFinished(() => world.close(), 30_000);
  t?.onTestFailed(() => console.error(world.logs));
  try {
    await world.open();
  } catch (error) {
    await world.close();
    throw error;
  }
  return world;
}

function configText(config: object | string | undefined, board: string | undefined) {
  if (typeof config !== "string") return config || board ? stringify({ board, ...config }) : undefined;
  // Added at the end, so that the text keeps its line numbers.
  return board && !/^board:/m.test(config) ? `${config}\nboard: ${board}\n` : config;
}

export class World {
  /** A scratch folder that goes when the world closes. */
  readonly folder: string;
  readonly model: ScriptedModel;
  readonly github: GitHub;
  readonly app: App;
  /** Further processes of the App, which the world waits for and closes. */
  readonly copies: App[] = [];
  readonly board?: Board;
  /** The repository's Actions secrets and variables. A change applies from the next job. */
  readonly secrets: Record<string, string> = {};
  readonly vars: Record<string, string> = {};
  readonly events: SiteEvent[] = [];
  repository!: Repository;
  readonly #options: WorldOptions;
  #closed = false;

  constructor(folder: string, model: ScriptedModel, options: WorldOptions) {
    const {
      action = { manifest: join(projectRoot, "action.yml"), bundle },
      board = true,
      grace = [7500, 2500],
    } = options;
    const { secrets, vars } = this;
    this.folder = folder;
    this.model = model;
    this.#options = options;
    this.github = new GitHub(folder, {
      action,
      grace,
      secrets,
      vars,
      env: { ...COMPILED, ...options.env },
      with: { ...options.with },
      triggers: options.triggers,
      machine: options.machine,
    });
    this.github.enterprise = options.enterprise ?? false;
    if (options.rough !== undefined) this.github.rough.seed(options.rough);
    this.app = new App(this.github, folder, action.bundle, { ...COMPILED, ...options.appEnv });
    if (board) this.board = addBoard(this.github, board === true ? {} : board);
    this.on("event", (event) => this.events.push(event));
  }

  async open() {
    const { github, board } = this;
    const options = this.#options;
    const { auth = "app", app = auth === "app", api = "anthropic" } = options;
    await github.listen();
    const config = configText(options.config, board && boardUrl(github, board));
    const shipped = readFileSync(join(projectRoot, "docs/castle.yml"), "utf8");
    const files = {
      [`.github/workflows/${WORKFLOW}`]: github.enterprise ? serverWorkflow(shipped) : shipped,
      ...(config !== undefined && { ".github/castle.yml": config }),
      ...options.files,
    };
    this.repository = await github.addRepository("acme/app", files, options);
    if (app) await this.app.start();

    for (const [name, value] of Object.entries(api ? this.model.env(api) : {}))
      (name.endsWith("_KEY") ? this.secrets : this.vars)[name] = value;
    if (auth === "app" && app) this.vars.CASTLE_APP_URL = this.app.jobUrl;
    if (auth === "personal") this.secrets.CASTLE_TOKEN = github.tokens.personal("alice").value;
    Object.assign(this.secrets, options.secrets);
    Object.assign(this.vars, options.vars);
  }

  /** Webhooks, jobs, cards, moves, issues, comments, pushes and pull requests, as they happen. */
  on(name: "event", listener: (event: SiteEvent) => void) {
    this.github.on(name, listener);
    return this;
  }

  get pulls() {
    return this.repository.pulls;
  }

  /** By the order of opening. A negative index counts from the newest. */
  pull(index = 0) {
    const pull = this.pulls.at(index);
    if (!pull) throw new Error(`There is no pull request at index ${index}: ${this.pulls.length} have been opened.`);
    return new PullHandle(this.github, pull);
  }

  get runs() {
    return this.github.runner.runs;
  }

  /** Its card starts in the board's first column. With `column: false` it has no card. */
  openIssue({
    title = "Fix the bug",
    body = "",
    author = "alice",
    labels = [] as string[],
    column = this.board?.columns[0] as string | false | undefined,
    repository = this.repository,
  } = {}) {
    const issue = openIssue(this.github, repository, { title, body, author, labels });
    if (this.board && column) addCard(this.github, this.board, { issue, column, by: "alice", at: issue.createdAt });
    return new IssueHandle(this.github, issue, this.board);
  }

  /** A person's pull request, with one commit of `files`, or without those from a branch that is there already. */
  async openPull({
    files = undefined as Files | undefined,
    head = "feature",
    base = this.repository.defaultBranch,
    fork = false,
    author = fork ? "outsider" : "bob",
    title = "Change files",
    body = "",
    draft = false,
  } = {}) {
    const { github, repository } = this;
    const opening = { head, base, author, title, body, draft };
    if (fork) return new PullHandle(github, await openForkPull(github, repository, opening, files ?? {}));
    if (files) {
      await repository.git("branch", head, base);
      await repository.commit(head, files, { by: author, message: title });
    }
    return new PullHandle(github, await openPull(github, repository, opening));
  }

  addBoard(options?: BoardOptions) {
    return addBoard(this.github, options);
  }

  /** A card with no issue behind it. */
  addDraft(board = this.board!) {
    const card = addCard(this.github, board, { column: board.columns[0], by: "alice" });
    return {
      card,
      move: (column: string, options?: MoveOptions) => moveCard(this.github, board, card, column, options),
    };
  }

  /** With another owner, it is a transfer. */
  rename(fullName: string) {
    renameRepository(this.github, this.repository, fullName);
  }

  branches() {
    return this.repository.branches();
  }

  file(ref: string, path: string) {
    return this.repository.file(ref, path);
  }

  commit(branch: string, files: Files, options?: { by?: string; message?: string; signed?: boolean }) {
    return this.repository.commit(branch, files, options);
  }

  /** Reports a check run on a commit or branch. It carries on an unfinished run of that name, or else is a new one. */
  check(ref: string, options?: CheckOptions) {
    return reportCheck(this.github, this.repository, ref, options);
  }

  status(ref: string, options?: StatusOptions) {
    return reportStatus(this.github, this.repository, ref, options);
  }

  /** Adds a ruleset for the branches that match a glob, `~ALL` or `~DEFAULT_BRANCH`. */
  rules(pattern: string, rules: (Rule | string)[]) {
    addRuleset(this.github, this.repository, pattern, rules);
  }

  isVerified(sha: string) {
    return this.repository.verified.has(sha);
  }

  /** Uploads a file as the comment box does, and gives the address to put in the text. */
  attach(bytes: Buffer | string, type = "image/png", { name = "attachment.txt", repository = this.repository } = {}) {
    return this.github.downloads.attach(repository, { bytes: Buffer.from(bytes), type }, name);
  }

  /** A fresh checkout of a branch, ref or commit. Resolves to its folder. */
  async clone(ref = this.repository.defaultBranch) {
    const folder = await mkdtemp(join(this.folder, "clone-"));
    await git(folder, ["clone", "--no-checkout", this.repository.folder, "."]);
    await git(folder, ["checkout", "--detach", await this.repository.git("rev-parse", ref)]);
    return folder;
  }

  /** Waits for a condition and gives its value. The test's own time limit bounds the wait. */
  async until<T>(condition: () => T | Promise<T>) {
    for (; !this.#closed; await sleep(20)) {
      const value = await condition();
      if (value) return value;
    }
    throw new Error(`The world closed while waiting for ${condition}`);
  }

  /**
   * Waits until no run, webhook or request has been in flight for `quiet` milliseconds. What the App does on a timer,
   * or long after answering a webhook, cannot be seen coming: wait for that with `until`.
   */
  async settle({ quiet = 200 } = {}) {
    let [seen, since] = [-1, 0];
    await this.until(() => {
      const activity = this.events.length + this.github.requests.length;
      // A slow webhook is acknowledged with 202 while the App goes on. Its log names the delivery when it is done.
      const isRouting = this.github.webhooks.deliveries.some(
        ({ status, guid }) => status === 202 && ![this.app, ...this.copies].some(({ log }) => log.includes(guid)),
      );
      const busy = this.github.busy || isRouting;
      if (busy || activity !== seen) [seen, since] = [activity, Date.now()];
      return !busy && Date.now() - since >= quiet;
    });
  }

  /** What to read when something went wrong. */
  get logs() {
    const runs = this.runs.map((run) => `--- ${run.title} (${run.conclusion ?? run.status})\n${run.shownLog}`);
    const refused = this.github.requests
      .filter(({ status = 0, auth }) => (status === 0 || status >= 400) && auth !== "anonymous")
      .map(({ status, who, method, path }) => `${status} ${who} ${method} ${path}`);
    return [...runs, `--- App\n${this.app.log}`, `--- Refused requests\n${refused.join("\n")}`].join("\n");
  }

  /** Ends every process and server, then throws if anyone broke GitHub's or a model provider's contract. */
  async close() {
    if (this.#closed) return;
    this.#closed = true;
    await Promise.all([this.github.close(), ...[this.app, ...this.copies].map((app) => app.close())]);
    await this.model.close();
    // Taken first, since a request that is still being answered fails once its repository is gone.
    const violations = new Set([...this.github.violations, ...this.model.violations]);
    await rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
    if (violations.size) throw new Error(`Contract violations:\n- ${[...violations].join("\n- ")}`);
  }
}
