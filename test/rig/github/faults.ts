import { setTimeout as sleep } from "node:timers/promises";
import type { Run } from "../runner/run.ts";
import type { Reply } from "./reply.ts";
import type { Token } from "./tokens.ts";

export interface LoggedRequest {
  /** The caller's login. */
  who: string;
  auth: Token["kind"];
  /** The job that called. Unknown for a personal token while several jobs run. */
  run?: Run;
  method: string;
  /** Path and query, as sent. */
  path: string;
  /** Such as `GET /repos/{owner}/{repo}`, `POST /graphql`, `git push`, `git fetch` or `git refs`. */
  route: string;
  /** A GraphQL operation's name. */
  operation?: string;
  /** A GraphQL operation's top-level fields. */
  fields?: string[];
  /** The refs of a push. */
  refs?: string[];
  body?: any;
  write: boolean;
  /** 0 if the connection was dropped; absent until answered. */
  status?: number;
}

/** Text equals the route, operation, a field or a ref; a pattern matches one of them; an object gives properties. */
export type Match = string | RegExp | Partial<LoggedRequest> | ((request: LoggedRequest) => unknown);

/** `when` says whether the fault comes before the request takes effect (the default) or after. */
export type Fault = { when?: "before" | "after"; delay?: number; drop?: boolean; kill?: boolean } & Partial<Reply>;

export type Outcome = Reply | "drop";

/** `proceed` lets the request take effect. If the function returns no reply, the request gets its ordinary one. */
export type Interception = (request: LoggedRequest, proceed: () => Promise<Reply>) => unknown;

function matches(match: Match, request: LoggedRequest) {
  if (typeof match === "function") return match(request);
  const names = [request.route, request.operation ?? [], request.fields ?? [], request.refs ?? []].flat();
  if (typeof match === "string") return names.includes(match);
  if (match instanceof RegExp) return names.some((name) => match.test(name));
  return Object.entries(match).every(([key, value]) => {
    const actual = request[key as keyof LoggedRequest];
    return Array.isArray(value) ? value.every((each) => actual?.includes(each)) : actual === value;
  });
}

export class Faults {
  readonly #rules = new Set<{
    match: Match;
    action: Fault | Interception;
    skip: number;
    times: number;
    hits: LoggedRequest[];
  }>();
  readonly #closing = new AbortController();

  /** Acts on `times` matching requests, after letting `skip` of them pass. */
  add(match: Match, action: Fault | Interception, { times = 1, skip = 0 } = {}) {
    const rule = { match, action, skip, times, hits: [] as LoggedRequest[] };
    this.#rules.add(rule);
    return { hits: rule.hits, remove: () => void this.#rules.delete(rule) };
  }

  async apply(request: LoggedRequest, perform: () => Promise<Reply>): Promise<Outcome> {
    const due = [...this.#rules].filter((rule) => rule.hits.length < rule.times && matches(rule.match, request));
    const [rule] = due.filter((each) => each.skip-- <= 0);
    if (!rule) return perform();
    rule.hits.push(request);
    let performed: Promise<Reply> | undefined;
    const proceed = () => (performed ??= perform());
    const { action } = rule;
    const outcome = await (typeof action === "function"
      ? action(request, proceed)
      : this.#inject(action, request, proceed));
    return isOutcome(outcome) ? outcome : proceed();
  }

  close() {
    this.#closing.abort();
  }

  async #inject(fault: Fault, request: LoggedRequest, proceed: () => Promise<Reply>) {
    const { when, delay, drop, kill, status, headers, body = { message: "Injected fault" } } = fault;
    if (when === "after") await proceed();
    if (delay) await sleep(delay, undefined, { signal: this.#closing.signal }).catch(() => {});
    if (kill && !request.run) throw new Error(`No job is known to have sent ${request.route}, so none can be killed.`);
    if (kill) await request.run?.kill();
    if (kill || drop || this.#closing.signal.aborted) return "drop";
    return status && { status, headers, body };
  }
}

const isOutcome = (value: any): value is Outcome => value === "drop" || typeof value?.status === "number";
