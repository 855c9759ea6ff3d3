import type { Config } from "../../config/schema.ts";
import { takesReply } from "../../pipeline/ends.ts";
import type { State } from "../../pipeline/state.ts";
import { timestamp, type Observed, type Request } from "../../pipeline/tracker.ts";
import { nextRequest } from "../../pipeline/wake.ts";
import type { Api, Repo } from "../api.ts";
import { capabilitiesOf, isEnterpriseServer } from "../capabilities.ts";
import type { Credentials } from "../credentials.ts";
import { manualCommand, requestsOfRun, type Invocation } from "../invocation.ts";
import type { Trusts } from "../people.ts";
import { inaccessibleBoard } from "../preflight.ts";
import { runsFor, statusOfDueRun } from "../runs.ts";
import type { IssueSnapshot } from "../snapshot/snapshot.ts";
import { requestsOfLabel } from "../start-label.ts";
import { cardOf, isPersonsMove, stopByUnknownMover } from "./card-mover.ts";
import { inheritsStep, requestsOfOtherRuns } from "./displaced-runs.ts";
import { observePulls, observeTheirPull, type IssuePull } from "./pulls.ts";
import { asDiscussion, factsOf } from "./their-pull.ts";
import { bookmarkOf, trustedText } from "./trusted-text.ts";

/** What has been read from GitHub, and who this run is. */
interface Sources {
  snapshot: IssueSnapshot;
  pulls: IssuePull[];
  trusts: Trusts;
  /** What a person asked for by starting this run by hand. */
  manual: Request[];
  invocation: Invocation;
  app: Pick<Credentials, "hasApp" | "appLogin" | "appDown">;
  /** The repository's page. */
  url: string;
}

/** Turns a snapshot and the workflow's runs into what `decide` needs to know. It writes nothing. */
export async function observeSnapshot(api: Api, sources: Sources, state: State, config: Config): Promise<Observed> {
  const { snapshot, pulls, trusts, invocation, app, url } = sources;
  const { repo, thread, board } = snapshot;
  const { run, inputs } = invocation;
  const { hasApp, appLogin, appDown } = app;
  const runs = isEnterpriseServer(api) ? await runsFor(api, repo, thread.issue.number) : [];
  const wake = inheritsStep(runs, state.step, run.id) ? nextRequest(state.step) : inputs.request;

  const rules = { trusts, config, approvedAt: state.issue.approvedAt, home: url, appLogin, known: state };
  const theirPull = await factsOf(api, snapshot, trusts);
  const pullThreads = pulls.map(({ pull }) => (theirPull ? asDiscussion(pull) : pull));
  const { threads, requests: written, ...text } = await trustedText(thread, pullThreads, rules);
  const card = await cardOf(board, trusts, { invocation, appLogin, runs });
  const dispatched = [
    ...requestsOfRun(invocation, state, appLogin),
    ...requestsOfOtherRuns(runs, run.id, appLogin, config),
  ];
  // Where the timeline lacks a move, only the App's webhook can still name the mover.
  const hasMoved = card && state.card && card.at > state.card.at;
  const isMoverUnrecorded = (hasMoved && !hasApp && !board?.card?.lastMove) || !(await capabilitiesOf(api)).moveEvents;
  const requests = [
    ...written.filter(({ command }) => !["reply", "assent"].includes(command.kind) || takesReply(state.end)),
    ...(await requestsOfLabel(thread, state, trusts)),
    ...sources.manual,
    ...dispatched.filter((request) => isPersonsMove(request, board)),
    ...(isMoverUnrecorded ? stopByUnknownMover(card, state, config) : []),
  ];
  const isMoveHidden = config.board && !board && !appDown && wake.startsWith("move:");
  return {
    ...text,
    ...(await (theirPull ? observeTheirPull(state, pulls, threads, requests) : observePulls(state, pulls, threads))),
    theirPull,
    run,
    wake,
    requests,
    card,
    appDown,
    bookmark: { comments: await bookmarkOf(thread, trusts) },
    runStatus: await statusOfDueRun(api, repo, state, { run, wake }),
    hiddenMove: isMoveHidden ? inaccessibleBoard(config.board ?? "") : undefined,
    now: timestamp(),
  };
}

/** A manual run's request dates from when the person asked, not from when the run left the queue. */
export async function manualRequests(api: Api, repo: Repo, invocation: Invocation, config: Config): Promise<Request[]> {
  const command = manualCommand(invocation, config);
  if (!command) return [];
  const { data } = await api.rest.actions.getWorkflowRun({ ...repo, run_id: Number(invocation.run.id) });
  return [{ id: `run:${invocation.run.id}`, at: data.created_at, by: invocation.actor, command }];
}
