import { parseBoard } from "../config/board.ts";
import type { Config } from "../config/schema.ts";
import { takesReply } from "../pipeline/ends.ts";
import { HOME, recordRef, type State } from "../pipeline/state.ts";
import { timestamp, type Observed, type Request } from "../pipeline/tracker.ts";
import { nextRequest, splitRequest } from "../pipeline/wake.ts";
import { inheritsStep, requestsOfOthers } from "./displaced.ts";
import { manualCommand, parseMove, requestsOfRun } from "./invocation.ts";
import { mayHaveRule, type Look, type Reader, type Subject } from "./look.ts";
import { cardOf, isPersonsMove, namelessStop } from "./mover.ts";
import type { Neighbours } from "./neighbours.ts";
import { isEnterpriseServer, offersOf } from "./offers.ts";
import { OtherPulls, standingOfPulls } from "./other-pulls.ts";
import { trustedAmong, type Trusts } from "./people.ts";
import { unseenBoard } from "./preflight.ts";
import { fateOf, runsFor } from "./runs.ts";
import { readUntil } from "./stale.ts";
import { requestsOfLabel } from "./start-label.ts";
import type { GitHubPlace } from "./tracker.ts";
import { bookmarkOf, trustedText } from "./trusted-text.ts";
import { showsPush, showsWake } from "./up-to-date.ts";
import { Watch } from "./watch.ts";
import { IssueGone } from "./whereabouts.ts";

const MOST_WRITERS = 20;

/** Makes of a look, and of the workflow's runs, what a decision needs to know. */
export class Observer {
  readonly #place: GitHubPlace;
  readonly #reader: Reader;
  readonly #watch: Watch;
  readonly #others: OtherPulls;
  readonly #writers = new Set<string>();
  #mayWrite: Trusts | undefined;
  #manual: Promise<Request[]> | undefined;

  constructor(place: GitHubPlace, reader: Reader, neighbours: Neighbours) {
    this.#place = place;
    this.#reader = reader;
    this.#watch = new Watch(place.api, place.repo, place.issue);
    this.#others = new OtherPulls(neighbours, place.warn);
  }

  async observe(state: State, config: Config): Promise<Observed> {
    try {
      return await this.#observe(state, config);
    } catch (error) {
      if (!(error instanceof IssueGone)) throw error;
      // With no work to stop, the number is most likely mistyped.
      if (state.status === "idle") throw error.cause;
      const { invocation, credentials, warn } = this.#place;
      warn(`${error.message} Castle stops, and keeps its work in ${recordRef(state.issue.number)}.`);
      const issue = { ...state.issue, open: false, gone: error.message, blockers: [] };
      const self = { run: invocation.run, wake: invocation.inputs.request, appDown: credentials.appDown };
      return { ...self, now: timestamp(), issue, notes: [], requests: [] };
    }
  }

  async #observe(state: State, config: Config): Promise<Observed> {
    const { api, repo, issue, invocation, credentials } = this.#place;
    const { run, inputs } = invocation;
    const runs = isEnterpriseServer(api) ? await runsFor(api, repo, issue) : [];
    const self = { run, wake: inheritsStep(runs, state.step, run.id) ? nextRequest(state.step) : inputs.request };
    const wasDown = credentials.appDown;
    const [look, fate, manual] = await Promise.all([
      this.#look(state, config),
      fateOf(api, repo, state, self),
      (this.#manual ??= this.#manualRequest(config)),
    ]);
    const trusts = this.#trusts(look, config);
    const said = await this.#said(look, trusts, state, config);
    const { appLogin } = credentials;
    const card = await cardOf(look.board, trusts, { invocation, appLogin, runs });
    const told = [...requestsOfRun(invocation, state, appLogin), ...requestsOfOthers(runs, run.id, appLogin, config)];
    // Where the timeline lacks a move, only the App's webhook can still name the mover.
    const hasMoved = card && state.card && card.at > state.card.at;
    const isLeftOut = hasMoved && !credentials.hasApp && !look.board?.card?.lastMove;
    const isNameless = isLeftOut || !(await offersOf(api)).moveEvents;
    const requests = [
      ...said.requests,
      ...(await requestsOfLabel(look.thread, state, trusts)),
      ...manual,
      ...told.filter((request) => isPersonsMove(request, look.board)),
      ...(isNameless ? namelessStop(card, state, config) : []),
    ];
    const comments = await bookmarkOf(look.thread, trusts);
    const bookmark = { comments, writers: [...this.#writers].slice(0, MOST_WRITERS) };
    // An App that came back in the middle of this look still counts as down: with no board, a move would pass for done.
    const appDown = wasDown || credentials.appDown;
    const isBlind = config.board && !look.board && !appDown && self.wake.startsWith("move:");
    const blind = isBlind ? unseenBoard(config.board ?? "") : undefined;
    return { ...self, ...said, now: timestamp(), requests, card, bookmark, fate, appDown, blind };
  }

  async changed(): Promise<boolean> {
    const { look } = this.#reader;
    return !look || (await this.#watch.changed(look)) || this.#others.changed();
  }

  /** The first look waits until it shows what the run was started for, or that would be taken for nothing. */
  #look(state: State, config: Config): Promise<Look> {
    const isFirst = !this.#reader.look;
    return readUntil(
      () => this.#watch.during(() => this.#reader.read(this.#subject(state, config))),
      (look) => showsPush(look, state) && (!isFirst || showsWake(look, this.#place.invocation, state)),
    );
  }

  #subject(state: State, config: Config): Subject {
    const { actor, inputs } = this.#place.invocation;
    const moves = [...state.consumed, splitRequest(inputs.request).id].flatMap((id) => parseMove(id) ?? []);
    return {
      board: config.board && !this.#place.credentials.appDown ? parseBoard(config.board) : undefined,
      pull: state.repos[HOME]?.pull?.number,
      card: moves.at(-1)?.item,
      people: [inputs.requester, actor, ...(state.bookmark?.writers ?? [])],
      // After a person's request the whole thread is judged afresh, since permissions change.
      earlier: inputs.request === nextRequest(state.step) ? state.bookmark?.comments : undefined,
    };
  }

  /** What trusted people have written on the issue and its pull requests, and how those stand. */
  async #said(look: Look, trusts: Trusts, state: State, config: Config) {
    const { api, repo } = this.#place;
    const own = { folder: HOME, api, repo, mayRequireChecks: mayHaveRule(look, "required_status_checks") };
    const seen = [...(await this.#others.read(state)), ...(look.pull ? [{ ...own, pull: look.pull }] : [])];
    const pulls = seen.map(({ pull }) => pull);
    const { approvedAt } = state.issue;
    const { threads, requests, ...text } = await trustedText(look.thread, pulls, {
      trusts,
      config,
      approvedAt,
      home: this.#place.url,
    });
    return {
      ...text,
      requests: requests.filter(({ command }) => command.kind !== "reply" || takesReply(state.end)),
      ...(await standingOfPulls(state, seen, threads)),
    };
  }

  /** Notes who turns out to be trusted, so that the next job can ask about them in its first request. */
  #trusts({ writers }: Look, config: Config): Trusts {
    const mayWrite = (this.#mayWrite ??= trustedAmong(this.#place.api, this.#place.repo, config, writers));
    return async (login) => {
      const isTrusted = await mayWrite(login);
      if (isTrusted) this.#writers.add(login);
      return isTrusted;
    };
  }

  /** It dates from when the person asked, not from when the run left the queue. */
  async #manualRequest(config: Config): Promise<Request[]> {
    const { api, repo, invocation } = this.#place;
    const command = manualCommand(invocation, config);
    if (!command) return [];
    const { data } = await api.rest.actions.getWorkflowRun({ ...repo, run_id: Number(invocation.run.id) });
    return [{ id: `run:${invocation.run.id}`, at: data.created_at, by: invocation.actor, command }];
  }
}
