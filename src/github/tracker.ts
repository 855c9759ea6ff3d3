import type { Config } from "../config/schema.ts";
import type { State } from "../pipeline/state.ts";
import type { Observed, PullRequest, Tracker } from "../pipeline/tracker.ts";
import type { Dispatch } from "../pipeline/wake.ts";
import type { Pull, Work } from "../pipeline/work.ts";
import type { Api, Repo } from "./api.ts";
import { moveCard } from "./board.ts";
import { createOnce } from "./client.ts";
import { upsertComment, type Desk } from "./comments.ts";
import type { Credentials } from "./credentials.ts";
import { GitHubHost } from "./host.ts";
import type { Invocation } from "./invocation.ts";
import { Reader } from "./look.ts";
import { Neighbours } from "./neighbours.ts";
import { Observer } from "./observer.ts";
import { boardOddities, boardRivals, checkPermissions } from "./preflight.ts";
import { upsertPull } from "./pulls.ts";
import { runsFor, startRun } from "./runs.ts";

export interface GitHubPlace extends IssuePlace {
  defaultBranch: string;
  invocation: Invocation;
}

/** An issue, and the means to ask GitHub about it. */
export interface IssuePlace {
  api: Api;
  credentials: Credentials;
  /** Changed in place if the repository is renamed during the job. */
  repo: Repo;
  /** The repository's page, which is also its git address. */
  url: string;
  visibility: string;
  clientFor: (credentials: Credentials) => Api;
  issue: number;
  warn: (message: string) => void;
}

/** An issue on GitHub, as one run of the workflow sees it. */
export class GitHubTracker implements Tracker {
  readonly reference: string;
  readonly host: GitHubHost;
  readonly neighbours: Neighbours;
  readonly #observer: Observer;
  readonly #place: GitHubPlace;
  readonly #api: Api;
  readonly #repo: Repo;
  readonly #desk: Desk;

  constructor(place: GitHubPlace) {
    this.#place = place;
    this.#api = place.api;
    this.#repo = place.repo;
    this.reference = `#${place.issue}`;
    const reader = new Reader(place.api, place.repo, place.issue);
    this.#desk = { ...place, reader };
    this.host = new GitHubHost(place, this.#desk);
    this.neighbours = new Neighbours(place, () => this.host.ciNotice !== undefined);
    this.#observer = new Observer(place, reader, this.neighbours);
  }

  async observe(state: State, config: Config): Promise<Observed> {
    const { credentials } = this.#place;
    await credentials.token();
    const outage = credentials.takeOutage();
    if (outage) this.#place.warn(`The token exchange failed: ${outage}`);
    return this.#observer.observe(state, config);
  }

  changed(): Promise<boolean> {
    return this.#observer.changed();
  }

  author(): { name: string; email: string } {
    const { login = "castle", databaseId = 0 } = this.#desk.reader.look?.thread.viewer ?? {};
    const name = this.#place.credentials.appLogin ?? login;
    return { name, email: `${databaseId}+${name}@users.noreply.${new URL(this.#place.url).hostname}` };
  }

  async preflight(config: Config): Promise<string[]> {
    const { appLogin, appDown } = this.#place.credentials;
    if (appDown) return [];
    // The App asks GitHub for exactly the permissions that a job needs, and gets all or none.
    if (!appLogin) await checkPermissions(this.#api, this.#repo);
    const board = this.#desk.reader.look?.board;
    return [...boardOddities(board, config), ...boardRivals(board)];
  }

  comment(key: string, text: string, recorded: string | undefined, answers?: string): Promise<string> {
    return upsertComment(this.#desk, { key, text, recorded, answers });
  }

  async move(column: string): Promise<{ column: string; at: string } | undefined> {
    const board = this.#desk.reader.look?.board;
    return board && moveCard(this.#api, board, column);
  }

  pull(work: Work, pull: PullRequest): Promise<Pull> {
    const { url, issue } = this.#place;
    return upsertPull(this.#api, { ...this.#repo, url, issue }, work, pull);
  }

  async dispatch(wanted: Dispatch): Promise<void> {
    await createOnce(
      () => startRun(this.#api, this.#repo, this.#place.defaultBranch, wanted),
      async () =>
        (await runsFor(this.#api, this.#repo, wanted.issue)).find(
          ({ request, status }) => request === wanted.request && status !== "completed",
        ),
    );
  }
}
