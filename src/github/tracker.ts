import { parseBoard } from "../config/board.ts";
import type { Config } from "../config/schema.ts";
import type { LinkSource } from "../pipeline/links.ts";
import { worksOf } from "../pipeline/repos.ts";
import { HOME, LABELS, recordRef, type Label, type State } from "../pipeline/state.ts";
import {
  timestamp,
  type IssueFeatures,
  type Observed,
  type PullRequest,
  type Request,
  type Tracker,
} from "../pipeline/tracker.ts";
import { isOpenEpic, mayBeEpic } from "../pipeline/steer-epic.ts";
import { nextRequest, splitRequest, type Dispatch } from "../pipeline/wake.ts";
import type { Pull, Work } from "../pipeline/work.ts";
import { found, type Api, type Repo } from "./api.ts";
import { moveCard } from "./board.ts";
import { createOnce } from "./client.ts";
import { parseMove, type Invocation } from "./invocation.ts";
import { linkSource } from "./links/source.ts";
import { manualRequests, observeSnapshot } from "./observe/observe.ts";
import type { IssuePull } from "./observe/pulls.ts";
import { trustedAmong, writersAmong, type Trusts } from "./people.ts";
import { readPicture } from "./pictures.ts";
import { ChangePoller } from "./poller.ts";
import { boardWarnings, checkPermissions, conflictingWorkflows } from "./preflight.ts";
import { readUntil } from "./read-until.ts";
import { RepoResolver, type IssueContext } from "./repo-resolver.ts";
import { runsFor, startRun } from "./runs.ts";
import { showsPush, showsRequest } from "./snapshot/is-current.ts";
import { loginOf } from "./snapshot/issue.ts";
import { EpicOrders } from "./snapshot/orders.ts";
import { readPull } from "./snapshot/pull.ts";
import { IssueGone, readSnapshot, type IssueSnapshot, type SnapshotQuery } from "./snapshot/snapshot.ts";
import { readSubIssues } from "./snapshot/sub-issues.ts";
import { readTicks } from "./ticks.ts";
import { acknowledge, editProgress, upsertComment } from "./writes/comments.ts";
import { upsertPull } from "./writes/pulls.ts";
import { repoFeatures } from "./writes/repo-features.ts";
import { postReview } from "./writes/reviews.ts";

/** An issue on GitHub, as one run of the workflow sees it. Only `observe` replaces the snapshot that the rest uses. */
export class GitHubTracker implements Tracker {
  readonly reference: string;
  readonly resolver: RepoResolver;
  readonly #context: IssueContext & { defaultBranch: string; invocation: Invocation };
  readonly #poller: ChangePoller;
  readonly #orders: EpicOrders;
  #snapshot: IssueSnapshot | undefined;
  #pulls: IssuePull[] = [];
  #viewer = { login: "castle", databaseId: 0 };
  #trusts: Trusts | undefined;
  #manual: Request[] | undefined;
  #lastLabel: Label | undefined;

  constructor(context: IssueContext & { defaultBranch: string; invocation: Invocation }) {
    this.#context = context;
    this.#poller = new ChangePoller(context.api);
    this.#orders = new EpicOrders(context.api, context.issue);
    this.reference = `#${context.issue}`;
    this.resolver = new RepoResolver(context, () => this.#login);
  }

  get #repo(): Repo {
    return this.#snapshot?.repo ?? this.#context.repo;
  }

  /** Whose token Castle is using. */
  get #login(): string {
    return this.#context.credentials.appLogin ?? this.#viewer.login;
  }

  async observe(state: State, config: Config): Promise<Observed> {
    const { api, credentials, invocation, url, warn } = this.#context;
    await credentials.token();
    const outage = credentials.takeOutage();
    if (outage) warn(`The token exchange failed: ${outage}`);
    const wasAppDown = credentials.appDown;

    let snapshot: IssueSnapshot;
    try {
      snapshot = await this.#readCurrentSnapshot(state, config);
    } catch (error) {
      if (error instanceof IssueGone) return this.#observeGoneIssue(error, state);
      throw error;
    }
    const { repo, pull, thread } = snapshot;
    this.#viewer = thread.viewer;
    const pulls = [...(await this.#readOtherPulls(state)), ...(pull ? [{ folder: HOME, api, repo, pull }] : [])];
    const trusts = (this.#trusts ??= trustedAmong(api, repo, config, await this.#writersIn(snapshot)));
    const manual = (this.#manual ??= await manualRequests(api, repo, invocation, config));
    // If the App came back only during the read, the snapshot has no board, and a pending move would seem to be done.
    const app = {
      hasApp: credentials.hasApp,
      appLogin: credentials.appLogin,
      appDown: wasAppDown || credentials.appDown,
    };
    const observed = await observeSnapshot(
      api,
      { snapshot, pulls, trusts, manual, invocation, app, url },
      state,
      config,
    );
    const { total = 0, completed = 0 } = thread.issue.subIssuesSummary ?? {};
    if (mayBeEpic(state) && (total > completed || isOpenEpic(state)))
      observed.subIssues = await readSubIssues(api, { repo, epic: thread.issue.number, config, trusts });
    observed.orders = await this.#orders.read(repo, state, invocation.inputs.request);
    // A slow read must not replace one that began later.
    if (snapshot.startedAt > (this.#snapshot?.startedAt ?? 0)) [this.#snapshot, this.#pulls] = [snapshot, pulls];
    return observed;
  }

  async changed(): Promise<boolean> {
    if (!this.#snapshot) return true;
    return (
      (await this.#poller.changed(this.#snapshot, this.#snapshot.theirPull ? [] : this.#pulls)) ||
      this.#orders.changed(this.#repo)
    );
  }

  author(): { name: string; email: string } {
    const name = this.#login;
    return { name, email: `${this.#viewer.databaseId}+${name}@users.noreply.${new URL(this.#context.url).hostname}` };
  }

  async preflight(config: Config): Promise<string[]> {
    const { api, credentials } = this.#context;
    if (credentials.appDown) return [];
    // The App asks GitHub for exactly the permissions that a job needs, and gets all or none.
    if (!credentials.appLogin) await checkPermissions(api, this.#repo);
    const board = this.#snapshot?.board;
    return [...boardWarnings(board, config), ...conflictingWorkflows(board)];
  }

  async comment(key: string, text: string, recorded: string | undefined, answers?: string): Promise<string> {
    const { api, repo, issue } = this.#context;
    const snapshot = this.#snapshot ?? (await readSnapshot(api, { repo, issue }));
    return upsertComment(api, snapshot, { key, text, recorded, answers });
  }

  async move(column: string): Promise<{ column: string; at: string } | undefined> {
    const board = this.#snapshot?.board;
    return board && moveCard(this.#context.api, board, column);
  }

  pull(work: Work, pull: PullRequest): Promise<Pull> {
    const { api, url, issue } = this.#context;
    return upsertPull(api, { ...this.#repo, url, issue }, work, pull);
  }

  async dispatch(wanted: Dispatch): Promise<void> {
    const { api, defaultBranch } = this.#context;
    await createOnce(
      () => startRun(api, this.#repo, defaultBranch, wanted),
      async () =>
        (await runsFor(api, this.#repo, wanted.issue)).find(
          ({ requestId, status }) => requestId === wanted.request && status !== "completed",
        ),
    );
  }

  get github(): IssueFeatures {
    const { api, url, issue, warn } = this.#context;
    const repo = this.#repo;
    return {
      ...repoFeatures(api, repo, this.#login, warn),
      showProgress: (id, text) => editProgress(api, repo, id, text),
      acknowledge: ({ id }) => acknowledge(api, repo, id),
      picture: (address) => readPicture(api, url, address, this.#snapshot),
      links: this.#linkSource(),
      ticks: async ({ repo: name, number }) => {
        const there = name === undefined ? { api, repo } : await this.resolver.named(name);
        return readTicks(
          there.api,
          { ...there.repo, number },
          this.#trusts ?? trustedAmong(api, repo, { trusted: [] }),
        );
      },
      review: (key, forms) => postReview(api, { ...repo, number: issue }, key, forms),
      label: async (label) => {
        const inSnapshot = this.#snapshot?.thread.issue.labels?.nodes.map(({ name }) => name) ?? [];
        await setLabel(api, { ...repo, issue_number: issue }, label, [...inSnapshot, this.#lastLabel]);
        this.#lastLabel = label;
      },
    };
  }

  #linkSource(): LinkSource {
    const { thread, pull } = this.#snapshot ?? {};
    const trusts = async (login: string) => this.#trusts?.(login) ?? false;
    const own = [this.#context.issue, pull?.number];
    const resolver = this.#snapshot?.theirPull?.isCrossRepository ? undefined : this.resolver;
    return linkSource({ ...this.#context, repo: this.#repo, own, parent: thread?.issue.parent, trusts, resolver });
  }

  /** GitHub's reads can trail its writes. The job's first snapshot must show what the run was started for. */
  #readCurrentSnapshot(state: State, config: Config): Promise<IssueSnapshot> {
    const { api, issue, credentials, invocation } = this.#context;
    const { request } = invocation.inputs;
    const moves = [...state.consumed, splitRequest(request).id].flatMap((id) => parseMove(id) ?? []);
    const query: SnapshotQuery = {
      repo: this.#repo,
      issue,
      board: config.board && !credentials.appDown ? parseBoard(config.board) : undefined,
      pull: state.repos[HOME]?.pull?.number,
      isPull: state.theirPull !== undefined,
      card: moves.at(-1)?.item,
      // After a person's request every comment is judged afresh, since permissions change.
      bookmark: request === nextRequest(state.step) ? state.bookmark?.comments : undefined,
    };
    const previous = this.#snapshot;
    return readUntil(
      (lagging) => readSnapshot(api, query, lagging ?? previous),
      (snapshot: IssueSnapshot) =>
        showsPush(snapshot, state) && (!!previous || showsRequest(snapshot, invocation, state)),
    );
  }

  /** A pull request that cannot be read is left out, so that the job can still stop when asked and say what is wrong. */
  async #readOtherPulls(state: State): Promise<IssuePull[]> {
    const reads = worksOf(state).map(async ([folder, { repo: name, pull, landed }]) => {
      if (!name || !pull || landed) return [];
      try {
        const { api, repo } = await this.resolver.named(name);
        return { folder, api, repo, pull: await readPull(api, { ...repo, number: pull.number }) };
      } catch (error) {
        this.#context.warn(`${pull.url} cannot be read. ${(error as Error).message}`);
        return [];
      }
    });
    return (await Promise.all(reads)).flat();
  }

  #writersIn({ repo, thread, board, pull }: IssueSnapshot): Promise<string[]> {
    const { api, invocation } = this.#context;
    const texts = [thread.issue, ...thread.comments, ...(pull?.reviews.nodes ?? []), ...(pull?.comments.nodes ?? [])];
    const people = [board?.card?.lastMove?.actor ?? null, ...texts.map(({ author }) => author)].map(loginOf);
    return writersAmong(api, repo, [invocation.inputs.requester, ...people]);
  }

  #observeGoneIssue({ message, cause }: IssueGone, state: State): Observed {
    // With no work to stop, the number is most likely mistyped.
    if (state.status === "idle") throw cause;
    const { invocation, credentials, warn } = this.#context;
    warn(`${message} Castle stops, and keeps its work in ${recordRef(state.issue.number)}.`);
    const issue = { ...state.issue, open: false, gone: message, blockers: [] };
    const self = { run: invocation.run, wake: invocation.inputs.request, appDown: credentials.appDown };
    return { ...self, now: timestamp(), issue, notes: [], requests: [] };
  }
}

/** Leaves the issue with this one of Castle's labels, or with none. `present` are the labels that it may have now. */
async function setLabel(
  api: Api,
  issue: Repo & { issue_number: number },
  label: Label | undefined,
  present: (string | undefined)[],
): Promise<void> {
  for (const name of LABELS.filter((each) => each !== label && present.includes(each)))
    await found(api.rest.issues.removeLabel({ ...issue, name }));
  if (label) await api.rest.issues.addLabels({ ...issue, labels: [label] });
}
