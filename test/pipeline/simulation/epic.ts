import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { parseConfig } from "../../../src/config/parse.ts";
import { parseCommand } from "../../../src/pipeline/commands.ts";
import { epicOfOrder, inOrder } from "../../../src/pipeline/epic.ts";
import { isActive, newState, type State } from "../../../src/pipeline/state.ts";
import { phaseOf, progressOf } from "../../../src/pipeline/sub-issue.ts";
import { comment } from "./app.ts";
import { Player } from "./play.ts";
import { World, type Run } from "./world.ts";

// An epic, issue 1, and its sub-issues. Each is a world of its own, whose jobs take turns tick by tick.

export type EpicRule =
  "approved" | "outsider" | "order" | "stop" | "limit" | "progress" | "table" | "duplicate" | "ends";

const LIMIT = 2;
const CONFIG = parseConfig(
  `board: https://github.com/orgs/acme/projects/3\nlimits: { issues: ${LIMIT} }\nstages: { research: false, architecture: false, test-design: false }`,
);

const WHATS = [
  ...["approve", "approve", "approve", "stop", "retry", "retry", "run", "budget 30"],
  ...["is added", "is merged", "is merged", "is merged", "is dropped", "is killed", "fails to wake", "fails to post"],
];

export const epicStories = fc.record({
  parts: fc.array(
    fc.record({
      blockers: fc.array(fc.nat(4), { maxLength: 1 }),
      isOutsiders: fc.constantFrom(false, false, false, false, true),
      isLate: fc.constantFrom(false, false, false, true),
      luck: fc.array(fc.constantFrom(0, 0, 0, 4, 5), { maxLength: 2 }),
    }),
    { minLength: 2, maxLength: 5 },
  ),
  events: fc.array(
    fc.record({ after: fc.constantFrom(0, 1, 3, 8, 20, 60), what: fc.constantFrom(...WHATS), whose: fc.nat(5) }),
    { maxLength: 14, size: "max" },
  ),
});

type Story = typeof epicStories extends fc.Arbitrary<infer T> ? T : never;

export function playEpic({ parts, events }: Story) {
  const broken = new Set<EpicRule>();
  const check = (rule: EpicRule, holds: unknown) => void (holds || broken.add(rule));
  let seconds = 0;

  function open(number: number, luck: number[] = []) {
    const world = new World({ config: CONFIG, token: "app", luck });
    world.record = newState(number);
    world.now = () => new Date(++seconds * 1000).toISOString();
    world.onEffect = (effect, state) => {
      if (effect.kind === "wake") all.find((each) => each.number === effect.issue)!.world.dispatch(effect.request);
      if (effect.kind === "status" && state.epic) for (const { name } of state.epic.issues) listed.add(name);
    };
    return { number, name: `#${number}`, world, player: new Player(world), isDropped: false, isApproved: false };
  }
  const epic = open(1);
  const subs = parts.map((part, index) => ({ ...part, ...open(index + 2, part.luck) }));
  const all = [epic, ...subs];
  /** Those that are in the epic's record, which its next status comment shows. */
  const listed = new Set<string>();
  const inTheWay = (sub: (typeof subs)[number]) =>
    sub.blockers
      .flatMap((at) => subs[at] ?? [])
      .filter((other) => other !== sub && (other.world.isOpen || other.isDropped));

  const tableOf = () =>
    inOrder(
      subs
        .filter(({ isLate }) => !isLate)
        .map((sub) => ({
          ...progressOf(sub.world.record, 1, CONFIG),
          ...(!sub.world.isOpen && { standing: sub.isDropped ? ("dropped" as const) : ("closed" as const) }),
          name: sub.name,
          title: "",
          waitsFor: sub.world.isOpen ? inTheWay(sub).map(({ name }) => name) : [],
          dropped: [],
        })),
    );
  const observeEpic = epic.world.observe.bind(epic.world);
  epic.world.observe = (state, run) => ({ ...observeEpic(state, run), subIssues: { issues: tableOf(), unseen: 0 } });

  for (const sub of subs) {
    const { world } = sub;
    const observe = world.observe.bind(world);
    let wasStopped = false;
    world.observe = (state: State, run: Run) => {
      const observed = observe(state, run);
      const order =
        state.partOf || epicOfOrder(run.request) ? epic.world.record.epic?.tasks[sub.name]?.order : undefined;
      wasStopped = epic.world.record.status === "stopped" && epic.world.record.epic?.isStopped === true;
      const issue = { ...observed.issue, ...(sub.isOutsiders && { outsiderAt: "1970" }) };
      return { ...observed, issue, orders: order ? [order] : [] };
    };
    world.witness.sawWorkOn = () => {
      check("approved", sub.isApproved);
      check("outsider", !sub.isOutsiders);
      check("order", inTheWay(sub).length === 0);
      check("stop", !wasStopped);
    };
  }

  const isBusy = () => all.some(({ world }) => world.webhooks.length > 0 || world.runs.some((run) => !run.conclusion));
  function tick() {
    for (const { player } of all) player.tick();
    for (const { name } of epic.world.record.epic?.issues ?? []) listed.add(name);
    check("limit", subs.filter(({ world }) => world.isOpen && isActive(world.record)).length <= LIMIT);
  }
  function drain() {
    let ticks = 0;
    while (isBusy() && ticks++ < 3000) tick();
    check("ends", !isBusy());
  }

  function apply(what: string, whose: number) {
    const { world, player } = all[whose % all.length];
    const sub = subs[whose % subs.length];
    const close = (which = sub) => {
      which.world.isOpen = false;
      for (const each of [which, epic])
        each.world.webhooks.push(() => each.world.dispatch(`closed:${each.world.now()}`));
    };
    if (what === "is added") sub.isLate = false;
    else if (what === "is killed") player.apply({ kind: "run", what });
    else if (what.startsWith("fails to")) world.faults.add(what === "fails to wake" ? "wake" : "status");
    else if (what === "is dropped") {
      if (sub.world.isOpen) close(Object.assign(sub, { isDropped: true }));
    } else if (what === "is merged") {
      const ready = subs.find((each) => each.world.isOpen && each.world.record.status === "ready");
      if (ready) close(ready);
      if (ready) ready.world.pull!.state = "merged";
    } else if (!epic.world.record.epic?.isFinished) {
      if (what === "approve") for (const each of subs) each.isApproved ||= listed.has(each.name);
      comment(epic.world, parseCommand(what) as never, epic.world.now());
    }
  }

  apply("run", 0);
  for (const { after, what, whose } of events) {
    for (let count = 0; count < after; count++) tick();
    apply(what, whose);
  }
  drain();
  // The sweep, which finds what was added and what a run that kept dying has left.
  const wakeAll = (requestsOf: (world: World) => string[]) => {
    for (const { world } of all) world.faults.clear();
    for (const { world } of all) for (const request of requestsOf(world)) world.dispatch(request);
    drain();
    return structuredClone(all.map(({ world }) => [world.record, world.witness.effects]));
  };
  const hasGivenUp = all.some(({ world }) => world.hasGivenUp);
  const before = wakeAll((world) =>
    world === epic.world ? ["changed:0"] : world.runs.slice(-1).map(({ request }) => request),
  );
  check(
    "duplicate",
    hasGivenUp ||
      isDeepStrictEqual(
        wakeAll(({ runs }) => runs.map(({ request }) => request)),
        before,
      ),
  );

  const { status, epic: table } = epic.world.record;
  if (status === "parked" && table) {
    check("table", isDeepStrictEqual(table.issues, tableOf()));
    const isDue = (sub) => sub.world.isOpen && table.tasks[sub.name]?.approvedBy && inTheWay(sub).length === 0;
    check("progress", !subs.some((sub) => isDue(sub) && phaseOf(sub.world.record) === "idle"));
  }
  return {
    broken,
    ends: all.map(({ world }) => world.record.end?.cause),
    story: all.map(({ world }) => world.witness.story),
  };
}
