// What a whole issue costs in Castle, beside each peer's one conversation.
import { tokensOf } from "./peers/count.ts";
import { PEERS } from "./peers/peers.ts";
import { Meter } from "./peers/price.ts";
import type { Task } from "./peers/steps.ts";
import { tryCastle, tryPeer, type Trial } from "./peers/trial.ts";
import { printTable, verdict, whole } from "./table.ts";
import { cart } from "./tasks/cart.ts";
import { fastJsonStringify } from "./tasks/fast-json-stringify.ts";
import { fastify } from "./tasks/fastify.ts";
import { findMyWay } from "./tasks/find-my-way.ts";
import { findMyWayFix, qsFix } from "./tasks/fixes.ts";
import { qs } from "./tasks/qs.ts";
import { frugal } from "./tasks/subject.ts";

/** Shows how much of the saving a model can make for itself, with any agent. It has no target. */
const FRUGAL = frugal(fastify);
const TASKS = [qs, findMyWay, fastify, fastJsonStringify, FRUGAL, cart, qsFix, findMyWayFix].filter(
  ({ name }) => process.env.BENCH_ONLY?.split(",").includes(name) ?? true,
);

/** The seconds assumed between two stages: a new job, and around Implementation also the set-up or the gates. */
const usualGap = (role: string) => (role === "developer" || role === "auditor" ? 180 : 60);

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function billOf(name: string, trials: Record<string, Trial>, meter: Meter) {
  const all = Object.values(trials);
  const missed = all.flatMap(({ player }) => player.missed);
  for (const fact of missed) console.error(`${name} never showed: ${fact}`);
  const roles = Object.entries(trials).map(([role, trial]) => [role, meter.charge(trial, usualGap(role))] as const);
  const requests = all.flatMap((trial) => trial.requests);
  const output = sum(all.map((trial) => trial.output));
  return {
    cost: sum(roles.map(([, cost]) => cost)),
    roles: Object.fromEntries(roles.map(([role, cost]) => [role, `${whole(cost)} (${trials[role].requests.length})`])),
    tokens: `${whole(sum(requests.map(tokensOf)))} in, ${whole(output)} out (${requests.length})`,
    missed: missed.length,
  };
}

function shareOf(task: Task, cost: number, best: number): string {
  const share = `${Math.round((cost / best) * 100)}%`;
  if (task === FRUGAL) return `${share} (no target)`;
  const target = task.plan?.design ? 1 : 2;
  return verdict(cost <= best * target, `${share}, target ${target * 100}%`);
}

const ROLES = ["researcher", "architect", "test-designer", "developer", "auditor"];
const [costs, byRole, tokens] = [[], [], []] as unknown[][][];
for (const task of TASKS) {
  const peers = [];
  for (const peer of PEERS)
    peers.push(billOf(peer.name, { developer: await tryPeer(peer, task) }, new Meter(peer.provider)));
  const castle = billOf("Castle", (await tryCastle(task))[0], new Meter("anthropic"));
  const all = [...peers, castle];
  const best = Math.min(...peers.map(({ cost }) => cost));
  costs.push([
    task.name,
    ...[...peers, castle].map(({ cost }) => whole(cost)),
    shareOf(task, castle.cost, best),
    sum(all.map(({ missed }) => missed)),
  ]);
  byRole.push([task.name, ...ROLES.map((role) => castle.roles[role])]);
  tokens.push([task.name, ...all.map((bill) => bill.tokens)]);
}

const agents = ["", ...PEERS.map(({ name }) => name), "Castle"];
printTable(
  "The cost of a whole issue, in plain input tokens, with output and the cache priced in",
  [...agents, "Of the best peer", "Needed lines never shown"],
  costs,
);
printTable("Castle's cost by role (requests)", ["", ...ROLES], byRole);
printTable("Tokens (requests)", agents, tokens);
