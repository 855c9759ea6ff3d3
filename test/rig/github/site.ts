import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Run } from "../runner/run.ts";
import type { Board, Card } from "./boards.ts";
import type { CheckRun, CheckSuite, Status } from "./checks.ts";
import { Downloads } from "./downloads.ts";
import { API_PATH, GRAPHQL_PATH } from "./enterprise.ts";
import type { Comment, Issue, Pull } from "./issues.ts";
import { notFound } from "./reply.ts";
import type { RefUpdate, Repository } from "./repository.ts";
import type { Review, ReviewComment, ReviewThread } from "./reviews.ts";
import { Roughness } from "./roughness.ts";
import { Tokens, type Permissions } from "./tokens.ts";
import type { Delivery } from "./webhooks.ts";

export interface Account {
  id: number;
  login: string;
  type: "User" | "Bot" | "Organization";
  /** What `author_association` shows, which says nothing about permission. */
  association: string;
}

export const APP_BOT = "castle[bot]";
export const ACTIONS_BOT = "github-actions[bot]";
export const AUTOMATION_BOT = "github-project-automation[bot]";
export const FOREIGN_BOT = "other-app[bot]";

export const accounts: Account[] = [
  { id: 100, login: "acme", type: "Organization", association: "NONE" },
  { id: 101, login: "alice", type: "User", association: "MEMBER" },
  { id: 102, login: "bob", type: "User", association: "NONE" },
  { id: 103, login: "reader", type: "User", association: "MEMBER" },
  { id: 104, login: "outsider", type: "User", association: "NONE" },
  { id: 10137, login: "ghost", type: "User", association: "NONE" },
  { id: 201, login: APP_BOT, type: "Bot", association: "NONE" },
  { id: 202, login: FOREIGN_BOT, type: "Bot", association: "NONE" },
  { id: 49699333, login: "dependabot[bot]", type: "Bot", association: "NONE" },
  { id: 41898282, login: ACTIONS_BOT, type: "Bot", association: "NONE" },
  { id: 113052548, login: AUTOMATION_BOT, type: "Bot", association: "NONE" },
];

export const findAccount = (login: string) => accounts.find((each) => each.login === login.toLowerCase());
export const account = (login: string) => findAccount(login) ?? notFound(`No account is named ${login}`);

type PullAction =
  "opened" | "edited" | "ready" | "draft" | "closed" | "reopened" | "synchronize" | "enqueued" | "dequeued";

export type SiteEvent =
  | { type: "issue"; action: "opened" | "edited" | "closed" | "reopened"; issue: Issue; by: string; changes?: object }
  | {
      type: "comment";
      action: "created" | "edited" | "deleted";
      issue: Issue;
      comment: Comment;
      by: string;
      changes?: object;
    }
  | { type: "card"; board: Board; card: Card; by: string }
  | { type: "move"; board: Board; card: Card; from?: string; to: string; by: string; payload: "full" | "bare" | "lost" }
  | { type: "label"; action: "labeled" | "unlabeled"; issue: Issue; name: string; by: string }
  | { type: "dependency"; action: "added" | "removed"; blocked: Issue; blocking: Issue; by: string }
  | { type: "pull"; action: PullAction; pull: Pull; by: string; before?: string }
  | { type: "review"; pull: Pull; review: Review; by: string; changes?: object }
  | { type: "review comment"; pull: Pull; thread: ReviewThread; comment: ReviewComment; by: string; changes?: object }
  | { type: "check"; repository: Repository; check: CheckRun }
  | { type: "suite"; repository: Repository; suite: CheckSuite }
  | { type: "status"; repository: Repository; status: Status; branches: string[] }
  | ({ type: "push"; repository: Repository; by: string; forced: boolean } & RefUpdate)
  | { type: "job"; action: "queued" | "started" | "completed"; run: Run }
  | { type: "webhook"; action: "sent" | "answered"; delivery: Delivery };

/** GitHub's times have whole seconds. */
export const timestamp = (ms = Date.now()) => new Date(ms).toISOString().replace(/\.\d+Z$/, "Z");

/** Everything that the fake GitHub knows. */
export class Site extends EventEmitter<{ event: [SiteEvent] }> {
  url = "";
  /** Whether it is an Enterprise Server. */
  enterprise = false;
  readonly repositories: Repository[] = [];
  readonly boards: Board[] = [];
  readonly tokens = new Tokens();
  readonly rough = new Roughness(this);
  readonly downloads = new Downloads(this);
  /** Breaches of GitHub's published contracts, and calls that the fake does not model. */
  readonly violations: string[] = [];
  readonly settings = { actionsMayCreatePulls: true };
  readonly app = {
    id: 4242,
    clientId: "Iv23liCastleRig",
    installationId: 77,
    installed: true,
    /** Only shown. The rig sends every webhook, whatever this holds. */
    events: [] as string[],
    permissions: {
      actions: "write",
      checks: "read",
      contents: "write",
      issues: "write",
      members: "read",
      metadata: "read",
      organization_projects: "write",
      pull_requests: "write",
      statuses: "read",
    } as Permissions,
  };
  #lastId = 1000;
  #lastChange = 0;

  get apiUrl() {
    return this.enterprise ? this.url + API_PATH : this.url;
  }

  get graphqlUrl() {
    return this.url + (this.enterprise ? GRAPHQL_PATH : "/graphql");
  }

  nextId() {
    return ++this.#lastId;
  }

  now() {
    this.#lastChange = Date.now();
    return timestamp(this.#lastChange);
  }

  /** People act seconds apart and tests do not, so without this wait their order would not show in GitHub's times. */
  async nextSecond() {
    const due = Math.floor(this.#lastChange / 1000) * 1000 + 1000;
    while (Date.now() < due) await sleep(due - Date.now());
  }

  announce(event: SiteEvent) {
    this.emit("event", event);
  }

  findRepository(fullName: string) {
    return this.repositories.find((each) => each.fullName === fullName.toLowerCase());
  }

  repository(fullName: string) {
    return this.findRepository(fullName) ?? notFound();
  }
}
