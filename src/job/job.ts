import { isDeepStrictEqual } from "node:util";
import { Crew } from "../agent/role/crew.ts";
import { Roles } from "../agent/role/roles.ts";
import type { Config } from "../config/schema.ts";
import { CitedCode } from "../git/cited-code.ts";
import { MemoryStore } from "../git/memory-store.ts";
import { QuotaStore } from "../git/quota-store.ts";
import { IssueRecord } from "../git/record.ts";
import { nextStep, type Step } from "../pipeline/decide.ts";
import type { Log } from "../pipeline/log.ts";
import type { Effect, State } from "../pipeline/state.ts";
import { configOnPull } from "../pipeline/their-pull.ts";
import type { Observed } from "../pipeline/tracker.ts";
import { block } from "../render/code.ts";
import { rulesFor } from "../stages/index.ts";
import { findAstGrep } from "../tools/ast-grep/install.ts";
import { Repos } from "../workspace/repos.ts";
import type { Machine } from "../workspace/tool-workspace.ts";
import { loadTrusted, type Trusted } from "../workspace/trusted.ts";
import { fetchInto, fetchOrganisation, withJobDirectory } from "./directory.ts";
import type { JobOptions } from "./options.ts";
import { isPastPreflight, PreflightCache } from "./preflight-cache.ts";

export const withJob = <T>(options: JobOptions, use: (job: Job) => Promise<T>): Promise<T> =>
  withJobDirectory(options, async (dir) => use(await Job.open(options, dir)));

interface Parts extends Awaited<ReturnType<typeof fetchInto>> {
  trusted: Trusted;
  record: IssueRecord;
  observed: Observed;
}

/** The parts of one job, wired together, and the issue as it was last read. Only `job/` and the entries know it whole. */
export class Job {
  readonly options: JobOptions;
  readonly trusted: Trusted;
  readonly record: IssueRecord;
  readonly repos: Repos;
  readonly roles: Roles;
  readonly crew: Crew;
  readonly machine: Machine;
  readonly quota: QuotaStore;
  readonly memory: MemoryStore;
  readonly preflightCache: PreflightCache;
  readonly log: Log = (kind, text) => this.options.log(kind, this.options.redactor.redact(text));
  /** Why each effect that this job gave up on failed. */
  readonly givenUp = new Map<Effect["kind"], string>();
  #observed: Observed;
  readonly #reads = { started: 0, kept: 0 };

  private constructor(options: JobOptions, dir: string, parts: Parts) {
    const { repository, remote, trusted, record, stores } = parts;
    const { log } = this;
    let astGrep: Promise<string | undefined> | undefined;
    this.options = options;
    this.trusted = trusted;
    this.record = record;
    this.repos = new Repos({ ...options, repository, remote, trusted, record, config: trusted.config, log });
    const code = new CitedCode({ repository, remote, ...trusted });
    this.memory = new MemoryStore(stores.memory, code, (message) => log("warning", message));
    this.roles = new Roles(this.repos, this.memory, () => fetchOrganisation(dir, options), options);
    this.crew = options.crew ?? new Crew();
    this.machine = { ...options, dir, astGrep: () => (astGrep ??= findAstGrep(options.env)) };
    this.quota = new QuotaStore(stores.quota, (message) => log("warning", message));
    this.preflightCache = new PreflightCache(this.repos, stores.preflight);
    this.#observed = parts.observed;
  }

  static async open(options: JobOptions, dir: string): Promise<Job> {
    const fetched = await fetchInto(dir, options);
    const trusted = await loadTrusted(fetched.repository, fetched.head, options.at?.config);
    const rules = rulesFor(trusted.config);
    const record = await IssueRecord.load(fetched.stores.record, options.issue, options.redactor, rules);
    const observed = await options.tracker.observe(record.state, trusted.config);
    const config = observed.theirPull ? configOnPull(trusted.config, observed.theirPull) : trusted.config;
    record.rules = rulesFor(config);
    return new Job(options, dir, { ...fetched, trusted: { ...trusted, config }, record, observed });
  }

  get config(): Config {
    return this.trusted.config;
  }

  get state(): State {
    return this.record.state;
  }

  get observed(): Observed {
    return this.#observed;
  }

  /** A fault in the set-up that rules out any work. */
  get problem(): string | undefined {
    const { configError } = this.trusted;
    return configError
      ? `The config has a mistake.\n\n${block(configError.message)}`
      : (this.options.problem ?? this.#observed.hiddenMove);
  }

  /** Reads the issue again. A read that was abandoned can end after a later one, and must not replace its result. */
  async observe(): Promise<void> {
    const read = ++this.#reads.started;
    const observed = await this.options.tracker.observe(this.state, this.config);
    if (read < this.#reads.kept) return;
    this.#reads.kept = read;
    this.#observed = observed;
  }

  /** After Castle's own move, the card as it was last read would look like someone moving it back. */
  forgetCard(): void {
    this.#observed = { ...this.#observed, card: undefined };
  }

  /** Takes the next decision, and records whatever it changed before anyone acts on it. */
  async decide(): Promise<Step> {
    const known = { coders: await this.#coders(), toolchainSkipped: await this.#toolchainSkipped() };
    // The branch is named for the title, and a name is never masked afterwards.
    const issue = { ...this.#observed.issue, title: this.options.redactor.redact(this.#observed.issue.title) };
    const crewAnswers = this.crew.take(this.#observed.requests.filter(({ id }) => !this.state.consumed.includes(id)));
    const observed = { ...this.#observed, ...known, issue, crewAnswers, givenUp: [...this.givenUp.keys()] };
    const before = this.state;
    this.record.apply({ kind: "observed", observed });
    const step = nextStep(this.state, observed);
    if (!isDeepStrictEqual(before, this.state)) await this.record.save();
    return step;
  }

  /** Whether a task goes through the gates depends on its role. A broken roster is reported when a role is needed. */
  async #coders(): Promise<string[] | undefined> {
    const isAsked = this.#observed.requests.some(
      ({ id, command }) => command.kind === "ask" && !this.state.consumed.includes(id),
    );
    const context = isAsked ? await this.roles.context().catch(() => undefined) : undefined;
    return context?.roster.roles.flatMap(({ name, access, enabled }) => (access === "write" && enabled ? name : []));
  }

  async #toolchainSkipped(): Promise<Observed["toolchainSkipped"]> {
    // A job that will only report a fault needs no toolchain.
    if (this.options.toolchain !== "skipped" || this.problem) return undefined;
    return isPastPreflight(this.state) || (await this.preflightCache.holds()) ? "preflight-passed" : "preflight-due";
  }
}
