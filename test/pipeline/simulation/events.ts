import fc from "fast-check";
import { parseConfig } from "../../../src/config/parse.ts";
import { STAGE_IDS, STAGES } from "../../../src/config/stages.ts";

const BOARD = "board: https://github.com/orgs/acme/projects/3\n";
const COMMON = "budget: { usd: 14 }\nlimits: { rejections: 1 }\n";

export const CONFIGS = {
  board: parseConfig(BOARD + COMMON),
  "no board": parseConfig(COMMON),
  "early draft": parseConfig(`${BOARD}${COMMON}draft: early`),
  "plan approval": parseConfig(`${BOARD}${COMMON}approval: plan\nconflicts: ask`),
  "shared columns": parseConfig(`${BOARD}${COMMON}columns: { architecture: Research, audit: Implementation }`),
  "no research, little money": parseConfig(`${BOARD}budget: { usd: 4 }\nstages: { research: false }`),
};

const COMMANDS = [
  "run",
  "retry",
  "stop",
  "stop",
  "draft",
  "approve",
  "budget 30",
  "run research",
  "run audit",
  "stop c1",
];
const COLUMNS = [...STAGE_IDS.map((id) => STAGES[id].title), "Backlog", "Backlog", "Needs input", "Review"];

const event = <K extends string, const V extends string>(kind: K, ...values: V[]) =>
  fc.constantFrom(...values.map((what) => ({ kind, what })));

const onPull = event(
  "pull",
  "checks fail",
  "checks fail for good",
  "checks pass",
  "conflicts",
  "is pushed to",
  "is merged",
);

const events = fc.oneof(
  event("comment", ...COMMANDS),
  event("comment", "fix", "ask developer add docs", "ask architect why", "approve", "retry with care"),
  event("comment", "fix the rounding", "ask why is that?", "ask developer why is that?"),
  event("edit", "budget 30", "retry", "approve"),
  event("bot", "retries under every notice"),
  onPull,
  event("blocker", "opens", "closes", "closes"),
  event("manual", "run", "retry", "run implementation"),
  event("move", ...COLUMNS),
  event("automation", "Todo", "Research"),
  event("person", "replies", "agrees", "closes the issue", "reopens the issue", "closes the pull request"),
  event("run", "is killed"),
  event("run", "is killed", "is cancelled", "is cancelled and killed"),
  event("fault", "push", "pull", "comment", "move", "label", "release", "status", "notice", "caveat", "dispatch"),
  event("app", "goes down", "comes back"),
  event("webhook", "is dropped", "is doubled", "is overtaken"),
);

export const stories = fc.record({
  config: fc.constantFrom(...(Object.keys(CONFIGS) as (keyof typeof CONFIGS)[])),
  token: fc.constantFrom("app", "personal"),
  start: fc.oneof(event("move", "Implementation", "Research"), event("comment", "run implementation", "run")),
  luck: fc.array(fc.constantFrom(0, 0, 0, 0, 1, 2, 2, 3, 4, 5), { maxLength: 10 }),
  /** `after` is how many of the world's ticks pass first. */
  events: fc.array(fc.record({ after: fc.oneof(fc.nat(3), fc.nat(30)), event: events }), {
    maxLength: 10,
  }),
  /** Late enough that there may be a pull request. */
  aftermath: fc.array(fc.record({ after: fc.constantFrom(10, 80), event: fc.oneof(onPull, onPull, events) }), {
    maxLength: 5,
  }),
});

type Value<A> = A extends fc.Arbitrary<infer T> ? T : never;
export type Event = Value<typeof events>;
export type Story = Value<typeof stories>;
