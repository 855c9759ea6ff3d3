import { basename } from "node:path";
import { once, statusOf } from "../../github/api.ts";
import type { Presence } from "../../local/mailbox.ts";
import { commandIn, parseCommand } from "../../pipeline/commands.ts";
import { crewOrderText, type CrewOrder } from "../../pipeline/crew.ts";
import { isActive, type State } from "../../pipeline/state.ts";
import { parseRepository } from "../address.ts";
import type { Connection } from "../locate.ts";
import type { RecordReader } from "./record-reader.ts";
import type { Opener, PullStates, Source, StoredIssue } from "./source.ts";

/** The second paragraph of the status comment while a stage works, and the list of children and jobs below it. */
const LIVE_LINES = /^### .*\n\n(.*) · \d+ turns? · (\d+) (s|min)$(?:\n((?:\n- (?:`|<code>).*)+))?/m;

/** The issues of a repository on GitHub. */
export class HostedSource implements Source {
  readonly kind = "github";
  readonly pattern = "refs/castle/issues/*";
  readonly pollMs = 15_000;
  readonly name: string;
  readonly records: RecordReader;
  readonly #connection: Connection;
  readonly #open: Opener;
  readonly #comments = new Map<string, { etag?: string; live?: Presence }>();
  readonly #unseen = new Set<string>();

  private constructor(connection: Connection, open: Opener, records: RecordReader) {
    this.#open = open;
    this.#connection = connection;
    this.name = connection.name;
    this.records = records;
  }

  static async open(connection: Connection, open: Opener): Promise<HostedSource> {
    return new HostedSource(connection, open, await open({ url: `${connection.url}.git`, token: connection.token }));
  }

  /** The token goes to this server only, whatever a record names. */
  async recordsOf(_folder: string, name = ""): Promise<RecordReader | undefined> {
    const { serverUrl, token } = this.#connection;
    const address = parseRepository(name);
    if (!address || address.origin) return undefined;
    return this.#open({ url: `${serverUrl}/${address.owner}/${address.repo}.git`, token });
  }

  urlOf(ref: string): string {
    return `${this.#connection.url}/issues/${encodeURIComponent(basename(ref))}`;
  }

  /** A job edits its status comment more often than it saves. An unchanged comment costs none of the rate limit. */
  async live({ state }: StoredIssue): Promise<Presence | undefined> {
    const { api, repo } = this.#connection;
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

  steer({ state }: StoredIssue, words: string): Promise<string> {
    return this.#comment(state, commentFor(state, words));
  }

  stop({ state }: StoredIssue): Promise<string> {
    return this.#comment(state, "/castle stop");
  }

  order({ state }: StoredIssue, order: CrewOrder): Promise<string> {
    return this.#comment(state, `/castle ${crewOrderText(order)}`);
  }

  async #comment({ issue }: State, body: string): Promise<string> {
    const { api, repo } = this.#connection;
    await api.rest.issues.createComment({ ...repo, ...once(), issue_number: issue.number, body });
    // Anyone can comment on a public repository, and Castle silently ignores outsiders.
    const about = await api.rest.repos.get(repo).catch(() => undefined);
    return about?.data.permissions?.push === false
      ? `Commented on #${issue.number}, but you have no write permission. It counts only if \`trusted\` lists you.`
      : `Commented on #${issue.number}: ${body}`;
  }
}

/** The command that passes these words to the agent, whatever the issue's status and the config's `steering`. */
function commentFor(state: State, words: string): string {
  if (commandIn(words)) return words;
  if (state.status === "ready") return `/castle fix ${words}`;
  // An instruction starts no run. Words that open with a command's name would be taken for that command.
  return isActive(state) && parseCommand(words).kind === "say" ? `/castle ${words}` : `/castle retry ${words}`;
}

function liveIn(comment: string, heardAt: number): Presence | undefined {
  const [, activity, count, unit, list = ""] = LIVE_LINES.exec(comment) ?? [];
  if (!activity) return undefined;
  const crew = list.split("\n- ").slice(1).map(withinCode);
  return {
    activity: withinCode(activity),
    crew,
    since: heardAt - Number(count) * (unit === "min" ? 60_000 : 1000),
    heardAt,
  };
}

function withinCode(markdown: string): string {
  const [, , span, element = ""] = /^(?:(`+) ?(.*?) ?\1|<code>(.*)<\/code>)$/.exec(markdown) ?? [];
  return span ?? element.replace(/&#(\d+);/g, (_, code: string) => String.fromCharCode(Number(code)));
}
