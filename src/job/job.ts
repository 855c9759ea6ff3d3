import { isDeepStrictEqual } from "node:util";
import type { Config } from "../config/schema.ts";
import type { FleetStore } from "../git/fleet-store.ts";
import { LfsStore } from "../git/lfs/store.ts";
import { IssueRecord } from "../git/record.ts";
import type { Remote } from "../git/remote.ts";
import type { Repository } from "../git/repository.ts";
import { decide, type Step } from "../pipeline/decide.ts";
import type { Effect, Note, State } from "../pipeline/state.ts";
import type { Observed } from "../pipeline/tracker.ts";
import type { Work } from "../pipeline/work.ts";
import { block } from "../render/code.ts";
import { findAstGrep } from "../tools/ast-grep/install.ts";
import { loadKnowledge, type Knowledge } from "./knowledge.ts";
import { bareness, Proven } from "./proven.ts";
import { Repos } from "./repos/repos.ts";
import type { LogKind, Setting } from "./setting.ts";
import type { Fetched, Store } from "./store.ts";
import { loadTrusted, type Trusted } from "./trusted.ts";
import { Withheld } from "./withheld.ts";

interface Parts extends Store, Pick<Fetched, "fleet" | "proven"> {
  trusted: Trusted;
  record: IssueRecord;
  observed: Observed;
}

/** One job's view of an issue: the record, the default branch and the world as last observed. */
export class Job {
  readonly setting: Setting;
  /** The job's own folder, removed at its end. */
  readonly dir: string;
  readonly repository: Repository;
  readonly remote: Remote;
  readonly organisation: Store["organisation"];
  readonly trusted: Trusted;
  readonly record: IssueRecord;
  readonly lfs: LfsStore;
  readonly withheld = new Withheld();
  readonly proven: Proven;
  readonly repos: Repos;
  readonly fleet: FleetStore;
  /** Why each effect that this job gave up on failed. */
  readonly givenUp = new Map<Effect["kind"], string>();
  observed: Observed;
  /** Folders that are being removed. Only the job's end, or another use of them, has to wait. Never rejects. */
  clearing: Promise<unknown> = Promise.resolve();

  readonly #looks = { started: 0, kept: 0 };
  #knowledge: Promise<Knowledge> | undefined;
  #astGrep: Promise<string | undefined> | undefined;

  private constructor(setting: Setting, parts: Parts) {
    this.setting = setting;
    this.dir = parts.dir;
    this.repository = parts.repository;
    this.remote = parts.remote;
    this.organisation = parts.organisation;
    this.trusted = parts.trusted;
    this.record = parts.record;
    this.observed = parts.observed;
    this.lfs = new LfsStore(parts.repository, parts.record, (message) => this.log("warning", message));
    this.proven = new Proven(this, parts.proven);
    this.repos = new Repos(this);
    this.fleet = parts.fleet;
  }

  static async open(setting: Setting, store: Store): Promise<Job> {
    const { head, record: shelf, fleet, proven } = await store.fetching;
    const [trusted, record] = await Promise.all([
      loadTrusted(store.repository, head, setting.at?.config),
      IssueRecord.load(shelf, setting.issue, setting.redactor),
    ]);
    const observed = await setting.tracker.observe(record.state, trusted.config);
    return new Job(setting, { ...store, trusted, record, fleet, proven, observed });
  }

  get config(): Config {
    return this.trusted.config;
  }

  /** Decisions replace this object, so never keep it across an `await`. */
  get state(): State {
    return this.record.state;
  }

  get work(): Work {
    return this.repos.home.work;
  }

  get notes(): Note[] {
    return [...this.observed.notes, ...this.state.guidance];
  }

  /** A fault in the set-up that rules out any work. */
  get problem(): string | undefined {
    const { configError } = this.trusted;
    return configError
      ? `The config has a mistake.\n\n${block(configError.message)}`
      : (this.setting.problem ?? this.observed.blind);
  }

  log(kind: LogKind, text: string): void {
    this.setting.log(kind, this.setting.redactor.redact(text));
  }

  clearUp(removal: Promise<void>): void {
    const logged = removal.catch((error: Error) => this.log("warning", `Clearing up failed: ${error.message}`));
    this.clearing = Promise.all([this.clearing, logged]);
  }

  /** A look that was given up on can end after a later one, and must not replace what that one found. */
  async observe(): Promise<void> {
    const look = ++this.#looks.started;
    const observed = await this.setting.tracker.observe(this.state, this.config);
    if (look < this.#looks.kept) return;
    this.#looks.kept = look;
    this.observed = observed;
  }

  /** Takes the next decision, and records whatever it changed before anyone acts on it. */
  async decide(): Promise<Step> {
    const coders = await this.#coders();
    const bare = await bareness(this);
    // The branch is named for the title, and a name is never masked afterwards.
    const issue = { ...this.observed.issue, title: this.setting.redactor.redact(this.observed.issue.title) };
    const { state, step } = decide(
      this.state,
      { ...this.observed, issue, coders, bare, givenUp: [...this.givenUp.keys()] },
      this.config,
    );
    const isNews = !isDeepStrictEqual(state, this.state);
    this.record.state = state;
    if (isNews) await this.record.save();
    return step;
  }

  knowledge(): Promise<Knowledge> {
    return (this.#knowledge ??= loadKnowledge(this));
  }

  astGrep(): Promise<string | undefined> {
    return (this.#astGrep ??= findAstGrep(this.setting.env));
  }

  /** Whether a task goes through the gates depends on its role. A broken roster is reported when a role is needed. */
  async #coders(): Promise<string[] | undefined> {
    const isAsked = this.observed.requests.some(
      ({ id, command }) => command.kind === "ask" && !this.state.consumed.includes(id),
    );
    const known = isAsked ? await this.knowledge().catch(() => undefined) : undefined;
    return known?.roster.roles.flatMap(({ name, access, enabled }) => (access === "write" && enabled ? name : []));
  }
}
