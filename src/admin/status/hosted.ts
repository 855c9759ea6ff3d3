import { basename } from "node:path";
import { found, once, statusOf } from "../../github/api.ts";
import type { Presence } from "../../local/mailbox.ts";
import { UsageError } from "../../local/usage-error.ts";
import { commandIn, parseCommand } from "../../pipeline/commands.ts";
import { crewOrderText, type CrewOrder } from "../../pipeline/crew.ts";
import { isActive, type State } from "../../pipeline/state.ts";
import { parseRepository } from "../address.ts";
import type { Connection } from "../locate.ts";
import type { RecordReader } from "./record-reader.ts";
import type { Opener, PullStates, Source, StoredIssue } from "./source.ts";

/** The second paragraph of the status comment while a stage works, and the list of children and jobs below it. */
const LIVE_LINES = /^### .*\n\n(.*) · \d+ turns? · (\d+) (s|min)$(?:\n((?:\n- (?:`|<code>).*)+))?/m;

/** Its spend, in the table's last row and in the footer. */
const TOKENS = /^\| \*\*Total\*\* \| ([\d.]+)([kM]?) /m;
const USD = /<sub>(?:At most )?\$([\d.]+) of [^\n]*\s*$/;

const POLL_MS = 15_000;

/** The issues of a repository on GitHub. */
export class HostedSource implements Source {
  readonly kind = "github";
  readonly pattern = "refs/castle/issues/*";
  readonly pollMs: number;
  readonly name: string;
  readonly records: RecordReader;
  readonly connection: Connection;
  readonly #open: Opener;
  readonly #isOneOfMany: boolean;
  readonly #comments = new Map<string, { etag?: string; live?: Presence }>();
  readonly #unseen = new Set<string>();

  private constructor(connection: Connection, open: Opener, records: RecordReader, among?: number) {
    // However many repositories are watched, git is started about once a second at most.
    this.pollMs = Math.max(POLL_MS, 1000 * (among ?? 1));
    this.#isOneOfMany = among !== undefined;
    this.#open = open;
    this.connection = connection;
    this.name = connection.name;
    this.records = records;
  }

  /** `among` is how many of an organization's repositories are shown together. */
  static async open(connection: Connection, open: Opener, among?: number): Promise<HostedSource> {
    const records = await open({ url: `${connection.url}.git`, token: connection.token });
    return new HostedSource(connection, open, records, among);
  }

  /** The token goes to this server only, whatever a record names. */
  async recordsOf(_folder: string, name = ""): Promise<RecordReader | undefined> {
    const { serverUrl, token } = this.connection;
    const address = parseRepository(name);
    if (!address || address.origin) return undefined;
    return this.#open({ url: `${serverUrl}/${address.owner}/${address.repo}.git`, token });
  }

  idOf(ref: string): string {
    return (this.#isOneOfMany ? `${this.name}#` : "") + basename(ref);
  }

  urlOf(ref: string): string {
    return `${this.connection.url}/issues/${encodeURIComponent(basename(ref))}`;
  }

  /** A job edits its status comment more often than it saves. An unchanged comment costs none of the rate limit. */
  async live({ state }: StoredIssue): Promise<Presence | undefined> {
    const { api, repo } = this.connection;
    const id = state.comments.status;
    if (!id || !state.holder || this.#unseen.has(id)) return undefined;
    const known = this.#comments.get(id);
    try {
      const { data, headers } = await api.rest.issues.getComment({
        ...repo,
        comment_id: Number(id),
        headers: known?.etag ? { "if-none-match": known.etag } : {},
        request: { retries: 0, dispensable: true },
      });
      this.#comments.set(id, { etag: headers.etag, live: liveIn(data.body ?? "", Date.parse(data.updated_at)) });
    } catch (error) {
      // The record says enough without it. A deleted comment is not asked for again, since each 404 counts against the rate limit.
      if (statusOf(error) === 404) this.#unseen.add(id);
    }
    return this.#comments.get(id)?.live;
  }

  async pullStates(): Promise<Map<string, PullStates>> {
    return new Map();
  }

  async steer({ state }: StoredIssue, words: string): Promise<string> {
    return (await this.comment(state.issue.number, commentFor(state, words))).report;
  }

  async stop({ state }: StoredIssue): Promise<string> {
    return (await this.comment(state.issue.number, "/castle stop")).report;
  }

  async order({ state }: StoredIssue, order: CrewOrder): Promise<string> {
    return (await this.comment(state.issue.number, `/castle ${crewOrderText(order)}`)).report;
  }

  /** Comments in the user's name. `report` is a line that says so. */
  async comment(number: number, body: string): Promise<{ id: number; report: string }> {
    const { api, repo, name } = this.connection;
    const posted = await found(api.rest.issues.createComment({ ...repo, ...once(), issue_number: number, body }));
    if (!posted) throw new UsageError(`${name}#${number} is no issue that your token can comment on.`);
    // Anyone can comment on a public repository, and Castle silently ignores outsiders.
    const about = await api.rest.repos.get(repo).catch(() => undefined);
    const report =
      about?.data.permissions?.push === false
        ? `Commented on #${number}, but you have no write permission. It counts only if \`trusted\` lists you.`
        : `Commented on #${number}: ${body}`;
    return { id: posted.data.id, report };
  }

  /** One of Castle's comments, without its marker. */
  async textOf(comment: string): Promise<string> {
    const { api, repo } = this.connection;
    const { data } = await api.rest.issues.getComment({ ...repo, comment_id: Number(comment) });
    return (data.body ?? "").replace(/^(?:<!--.*-->\s*)+/, "");
  }
}

/** The command that passes these words to the agent, whatever the issue's status and the config's `steering`. */
export function commentFor(state: State, words: string): string {
  if (commandIn(words)) return words;
  if (state.status === "ready") return `/castle fix ${words}`;
  // An instruction starts no run. Words that open with a command's name would be taken for that command.
  return isActive(state) && parseCommand(words).kind === "say" ? `/castle ${words}` : `/castle retry ${words}`;
}

function liveIn(comment: string, heardAt: number): Presence | undefined {
  const [, activity, count, unit, list = ""] = LIVE_LINES.exec(comment) ?? [];
  if (!activity) return undefined;
  const crew = list.split("\n- ").slice(1).map(withinCode);
  const [, amount = 0, size] = TOKENS.exec(comment) ?? [];
  return {
    activity: withinCode(activity),
    crew,
    since: heardAt - Number(count) * (unit === "min" ? 60_000 : 1000),
    heardAt,
    usd: Number(USD.exec(comment)?.[1] ?? 0),
    tokens: Math.round(Number(amount) * (size === "M" ? 1e6 : size === "k" ? 1000 : 1)),
  };
}

function withinCode(markdown: string): string {
  const [, , span, element = ""] = /^(?:(`+) ?(.*?) ?\1|<code>(.*)<\/code>)$/.exec(markdown) ?? [];
  return span ?? element.replace(/&#(\d+);/g, (_, code: string) => String.fromCharCode(Number(code)));
}
