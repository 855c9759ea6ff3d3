import { createHash } from "node:crypto";
import type { Card } from "./boards.ts";
import type { Site } from "./site.ts";
import type { Token } from "./tokens.ts";

/** The faults of its own that GitHub gives as the reason for refusing a push, with what it prints beside each. */
export const PASSING_REFUSALS: [reason: string, ...remarks: string[]][] = [
  ["Internal Server Error", "Internal Server Error"],
  ["failure", "fatal error in commit_refs"],
  ["Unable to determine if workflow can be created or updated due to timeout; `workflows` scope may be required."],
  ["push declined due to repository rule violations", "error: GH013: Timed out validating rule, please try again"],
];

/** Where GitHub is slow or careless. Each function is asked once for each occasion, and by default GitHub is neither. */
export class Roughness {
  /** For how many milliseconds git, or the API, does not know a new installation token. */
  tokenLag = (_service: "git" | "api") => 0;
  /** For how long GraphQL queries do not show a move, a comment or a pull request. */
  readLag = () => 0;
  /** For how long run lists with a filter do not show a new run. */
  indexLag = () => 0;
  pushRefusal = (): (typeof PASSING_REFUSALS)[number] | undefined => undefined;
  losesMoveEvent = () => false;

  readonly #hiddenUntil = new WeakMap<object, number>();
  readonly #knownFrom = new WeakMap<Token, Record<string, number>>();
  readonly #before = new WeakMap<Card, { until: number; column?: string; updatedAt: string }[]>();

  constructor(site: Site) {
    site.on("event", (event) => {
      const hide = (thing: object, ms: number) => this.#hiddenUntil.set(thing, Date.now() + ms);
      if (event.type === "comment" && event.action === "created") hide(event.comment, this.readLag());
      if (event.type === "pull" && event.action === "opened") hide(event.pull, this.readLag());
      if (event.type === "job" && !this.#hiddenUntil.has(event.run)) hide(event.run, this.indexLag());
    });
  }

  /** Draws all of them from a seed. Each kind has its own series, so that timing does not shuffle them. */
  seed(seed: number) {
    const drawn = new Map<string, number>();
    const draw = (kind: string) => {
      drawn.set(kind, (drawn.get(kind) ?? 0) + 1);
      return (
        createHash("sha256")
          .update(`${seed} ${kind} ${drawn.get(kind)}`)
          .digest()
          .readUInt32BE() /
        2 ** 32
      );
    };
    const sometimes = (kind: string, most: number) => Math.max(0, draw(kind) * 2 - 1) * most;
    this.tokenLag = (service) => sometimes(`token ${service}`, 3000);
    this.readLag = () => sometimes("read", 4000);
    this.indexLag = () => sometimes("index", 300_000);
    this.pushRefusal = () => PASSING_REFUSALS[Math.floor(draw("push") * 8 * PASSING_REFUSALS.length)];
    this.losesMoveEvent = () => draw("event") < 0.3;
  }

  /** The time counts from the token's first use, since the rig's jobs are slow to start on a busy machine. */
  knows(token: Token, service: "git" | "api") {
    if (token.kind !== "installation" && token.kind !== "job") return true;
    const from = this.#knownFrom.get(token) ?? {};
    this.#knownFrom.set(token, from);
    return (from[service] ??= Date.now() + this.tokenLag(service)) <= Date.now();
  }

  shows = (thing: object) => (this.#hiddenUntil.get(thing) ?? 0) <= Date.now();

  /** Call it just before a card moves. */
  remember(card: Card) {
    const { column, updatedAt } = card;
    this.#before.set(card, [
      ...(this.#before.get(card) ?? []),
      { column, updatedAt, until: Date.now() + this.readLag() },
    ]);
  }

  /** Where a query finds a card. */
  placeOf(card: Card) {
    return this.#before.get(card)?.find(({ until }) => until > Date.now()) ?? card;
  }
}
