// Castle beside its peers on a task of five requests, and on a test log of 2 MB.
import { bundle } from "../rig/bundle.ts";
import { tokensIn, tokensOf } from "./peers/count.ts";
import { installed, sizeOf } from "./peers/install.ts";
import { PEERS } from "./peers/peers.ts";
import { tryCastle, tryPeer, type Trial } from "./peers/trial.ts";
import { duration, median, megabytes, printTable, verdict, whole } from "./table.ts";
import { cart, FAILING_LINE, flood, SUMMARY_LINE } from "./tasks/cart.ts";

const RUNS = 3;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function figuresOf(trials: Trial[]) {
  const { requests, player } = trials[0];
  if (player.missed.length > 0) throw new Error(`The model was never shown: ${player.missed.join(", ")}`);
  return {
    startMs: median(trials.map(({ startMs }) => startMs)),
    bytes: median(trials.map(({ bytes }) => bytes)),
    requests: requests.length,
    fixed: tokensOf(requests[0].filter(({ kind }) => kind === "fixed")),
    input: sum(requests.map(tokensOf)),
  };
}

function logOf({ requests }: Trial) {
  const { text } = requests[1].findLast(({ kind }) => kind === "result")!;
  const shows = [text.includes(FAILING_LINE) && "failing line", text.includes(SUMMARY_LINE) && "summary"];
  const tokens = tokensIn(text);
  return {
    tokens,
    isWhole: shows.every(Boolean),
    text: `${whole(tokens)} (${shows.filter(Boolean).join(", ") || "neither"})`,
  };
}

const runs: { peers: Trial[]; castle: Record<string, Trial>; first: Trial }[] = [];
for (let run = 0; run < RUNS; run++) {
  const peers: Trial[] = [];
  for (const peer of PEERS) peers.push(await tryPeer(peer, cart));
  // A repository's first issue also tries the sandbox and set-up, so it has a row of its own.
  const [first, castle] = await tryCastle(cart, 2);
  runs.push({ peers, castle, first: first.researcher });
}
const peers = [];
for (const [at, peer] of PEERS.entries()) {
  const figures = figuresOf(runs.map((run) => run.peers[at]));
  peers.push({ ...figures, install: installed(peer.program)!, log: logOf(await tryPeer(peer, flood)) });
}
const log = logOf((await tryCastle(flood))[0].developer);

const roles = Object.keys(runs[0].castle).map((role) => ({ role, ...figuresOf(runs.map((run) => run.castle[role])) }));
const first = { role: "researcher, first issue", ...figuresOf(runs.map((run) => run.first)) };
const developer = roles.find(({ role }) => role === "developer")!;
const readers = roles.filter((role) => role !== developer);
const most = (among: typeof roles, key: "startMs" | "bytes" | "fixed") => Math.max(...among.map((role) => role[key]));
const best = (figure: (peer) => number) => Math.min(...peers.map(figure));

const [size, astGrep] = [sizeOf(bundle), installed("ast-grep")!];
const downloads = `bubblewrap, and ast-grep ${megabytes(astGrep.bytes)}`;
const bestStart = best((peer) => peer.install.ms + peer.startMs);
const bestMemory = best((peer) => peer.bytes);
const started = (peer) => `${duration(peer.install.ms)} + ${duration(peer.startMs)}`;
const allStages = sum(roles.map(({ input }) => input));

const row = (name: string, cell: (peer) => string, castle: string, isMet?: boolean, target?: string) => [
  name,
  ...peers.map(cell),
  castle,
  target ? verdict(isMet, target) : "",
];

printTable(
  `A task of five requests (times and memory: median of ${RUNS})`,
  ["", ...PEERS.map(({ name }) => name), "Castle", "Target"],
  [
    row(
      "Installed per job",
      (peer) => megabytes(peer.install.bytes),
      `${megabytes(size)}; at first use ${downloads}`,
      size <= 20e6,
      "20 MB",
    ),
    row("Install + start to first request, slowest read-only stage", started, duration(most(readers, "startMs"))),
    row(
      "The same in Implementation, without the sandbox's install",
      started,
      duration(developer.startMs),
      developer.startMs <= bestStart / 2,
      duration(bestStart / 2),
    ),
    row(
      "Peak memory, largest read-only stage",
      (peer) => megabytes(peer.bytes),
      megabytes(most(readers, "bytes")),
      most(readers, "bytes") < bestMemory,
      `under ${megabytes(bestMemory)}`,
    ),
    row("Fixed prompt tokens, largest role", (peer) => whole(peer.fixed), whole(most(roles, "fixed"))),
    row(
      "Input tokens, Implementation",
      (peer) => whole(peer.input),
      whole(developer.input),
      developer.input <= 9000,
      "9,000",
    ),
    row(
      "Input tokens, the whole issue",
      () => "",
      whole(allStages),
      allStages <= peers[0].input / 2,
      whole(peers[0].input / 2),
    ),
    row(
      "Tokens for a 2 MB test log, and what they show",
      (peer) => peer.log.text,
      log.text,
      log.tokens <= 1000 && log.isWhole,
      "1,000, with both",
    ),
  ],
);

printTable(
  "Castle's stages on that task",
  ["Role", "Start to first request", "Peak memory", "Fixed tokens", "Requests", "Input tokens"],
  [...roles, first].map(({ role, startMs, bytes, fixed, requests, input }) => [
    role,
    duration(startMs),
    megabytes(bytes),
    whole(fixed),
    requests,
    whole(input),
  ]),
);
