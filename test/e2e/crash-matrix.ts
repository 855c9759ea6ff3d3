import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { afterAll, describe, it } from "vitest";
import { STAGE_IDS, STAGES } from "../../src/config/stages.ts";
import type { LoggedRequest } from "../rig/github/faults.ts";

import { requestsOf } from "./shop.ts";

// One undisturbed run shows which writes there are. Each then meets every fault, in a world of its own.
// `npm run test:crash` runs them all, and `npm run test:crash -- -t "<name>"` some. Otherwise a sample runs.

export const FAULTS = ["killed before", "killed after", "failed before", "failed after"];
/** As many tries as any client makes by itself, so that the fault reaches the job. */
const TRIES = 5;
const BAD_GATEWAY = { status: 502, body: { message: "Bad Gateway" } };

function kindOf({ refs, operation, route, path }: LoggedRequest) {
  const kind = refs ? `push ${refs}` : (operation ?? route.replace("/repos/{owner}/{repo}", "").replace(/[{}]/g, ""));
  const other = /^(?:\/repos)?\/acme\/(?!app\b)(\w+)/.exec(path)?.[1];
  return other ? `${kind} in ${other}` : kind;
}

/** Names the writes of a run's jobs, in the order in which they come: `job 2, push refs/castle/fleet, no. 1`. */
export function writeNamer() {
  const counts = new Map<string, number>();
  return (request: LoggedRequest) => {
    if (!request.write || !request.run) return undefined;
    const key = `job ${request.run.number}, ${kindOf(request)}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return `${key}, no. ${counts.get(key)}`;
  };
}

/** What people see at the end. */
async function outcomeOf({ world, issue }) {
  const shownIn = async (repository) => {
    const [pull] = repository.pulls;
    return {
      branches: await repository.branches(),
      pulls: repository.pulls.map(({ head, draft, state, body }) => ({
        head,
        draft,
        state,
        links: body.match(/acme\/\w+\/pull/g),
      })),
      fix: pull && (await repository.file(pull.head, "cart.js")),
      commits: pull && (await repository.git("log", "--format=%s", `main..${pull.head}`)),
    };
  };
  return {
    repositories: await Promise.all(world.github.repositories.map(shownIn)),
    // A case that needs a person has a notice more.
    comments: issue.comments
      .filter(({ body }) => !body.startsWith("<!-- castle:notice:publish:"))
      .flatMap(({ author, body }) => (author === "alice" ? [] : /^#+ (.*)/m.exec(body)?.[1]))
      .sort(),
    column: issue.column,
    slots: JSON.parse(await world.file("refs/castle/fleet", "fleet.json")).active,
    owed: (await issue.record()).owed,
  };
}

const callsOf = (world) => STAGE_IDS.map((stage) => requestsOf(world, STAGES[stage].role).length);

/** GitHub as a job finds it when it starts. A case begins there, so that the jobs before its fault run only once. */
function freeze({ world, issue }, run, scratch) {
  const folder = join(scratch, `job-${run.number}`);
  for (const each of world.github.repositories) cpSync(each.folder, join(folder, each.name), { recursive: true });
  const { comments, timeline } = issue.data;
  const { column, updatedAt } = issue.card;
  const site = structuredClone({ issue: { comments, timeline }, card: { column, updatedAt } });
  return { folder, site, run, earlier: world.runs.slice(0, -1), lastId: world.github.nextId(), calls: callsOf(world) };
}

async function thaw({ world, issue }, { folder, site, run, earlier, lastId }) {
  for (const each of world.github.repositories) cpSync(join(folder, each.name), each.folder, { recursive: true });
  Object.assign(issue.data, structuredClone(site.issue));
  Object.assign(issue.card, site.card);
  world.runs.push(...earlier);
  while (world.github.nextId() < lastId);
  await issue.dispatch(run.inputs, { by: run.actor });
}

async function undisturbed(open, scratch) {
  const { world, issue } = await open(undefined);
  const starts = [];
  world.on("event", (event) => {
    if (event.type === "job" && event.action === "started") starts.push(freeze({ world, issue }, event.run, scratch));
  });
  try {
    await issue.move("Research");
    await world.settle();
    const nameOf = writeNamer();
    const writes = world.github.requests
      .map((request) => ({ write: nameOf(request), start: starts.find(({ run }) => run === request.run) }))
      .filter(({ write }) => write);
    return { writes, outcome: await outcomeOf({ world, issue }), calls: callsOf(world), logs: world.logs };
  } finally {
    await world.close();
  }
}

/** Resolves `recorded` to the stages whose results the record held when the fault struck. */
export function inject({ world, issue }, write: string, fault: string) {
  const { github } = world;
  const nameOf = writeNamer();
  const struck: { recorded?: string[]; state?: any } = {};
  github.intercept(
    (request) => nameOf(request) === write,
    async (request, proceed) => {
      if (fault.endsWith("after")) await proceed();
      struck.state = await issue.record();
      struck.recorded = struck.state?.done ?? [];
      if (fault.startsWith("killed")) return (await request.run.kill(), "drop");
      if (fault === "failed after") return "drop";
      const isRepeat = (other) => other.run === request.run && kindOf(other) === kindOf(request);
      github.intercept(isRepeat, BAD_GATEWAY, { times: TRIES - 1 });
      return BAD_GATEWAY;
    },
  );
  return struck;
}

/** `open` makes the scene, and `sample` picks the cases that run by default. Resolves to the undisturbed run. */
export async function crashMatrix(open, sample) {
  const scratch = mkdtempSync(join(tmpdir(), "castle-matrix-"));
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));
  const expected = await undisturbed(open, scratch);
  const all = expected.writes.flatMap((write) => FAULTS.map((fault) => ({ ...write, fault })));
  const cases = process.env.CRASH_CASES === "all" ? all : sample(expected.writes);
  describe.concurrent("a run recovers", () => {
    for (const { write, start, fault } of cases) {
      it(`${fault} ${write}`, async (t) => {
        const { world, issue, verify } = await open(t);
        const struck = inject({ world, issue }, write, fault);
        await thaw({ world, issue }, start);
        await world.settle();
        if (issue.comments.some(({ body }) => body.includes("`/castle retry`"))) {
          t.expect(fault, "A person was asked to help").toBe("failed before");
          await issue.comment("/castle retry");
          await world.settle();
        }

        t.expect(struck.recorded, "The write never came").toBeDefined();
        t.expect(await outcomeOf({ world, issue })).toEqual(expected.outcome);
        await verify?.();
        // Only the stage that was under way, with no result in the record yet, may have cost more.
        const underWay = STAGE_IDS.findIndex(
          (stage, index) => expected.calls[index] > 0 && !struck.recorded.includes(stage),
        );
        const others = (counts) => counts.filter((_, index) => index !== underWay);
        const calls = callsOf(world).map((count, index) => count + start.calls[index]);
        t.expect(others(calls)).toEqual(others(expected.calls));
      });
    }
  });
  return expected;
}
