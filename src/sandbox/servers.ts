import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { orElse } from "../base/or-else.ts";

// Test suites listen too. What tells a server apart is that it listens and then does nothing.

/** A command's processes at one moment. */
interface Sample {
  /** Listening sockets. A port that is opened again has a new inode. */
  sockets: { inode: string; port: number }[];
  pids: string[];
  /** CPU time so far, in hundredths of a second. */
  ticks: number;
  /** It has a client, or runs `sleep` or `timeout`, and so will end by itself. */
  isBusy: boolean;
  /** The length of its output so far. */
  printed: number;
}

const SAMPLE_MS = 500;
/** How many idle samples in a row make a server: usually, and when the command might be a test run. */
const IDLE_SAMPLES = { plain: 6, doubtful: 60 };
const IDLE_TICKS_PER_SAMPLE = 2;
const TESTS = /\b(tests?|specs?|e2e|check|verify|pytest|unittest|tox|jest|vitest|mocha|rspec|playwright|cypress)\b/;
/** Linux hands out ports from here up to programs that ask for any, as tests do. */
const FIRST_EPHEMERAL_PORT = 32_768;
const STATE = { established: "01", listening: "0A" };

/** Calls `onServing` once, if the command turns out to be a server. Returns a function that ends the watch. */
export function watchForServer(
  { session, script, output }: { session: number; script: string; output: { length: number } },
  onServing: (ports: number[]) => void,
): () => void {
  const samples: Sample[] = [];
  const timer = setInterval(() => {
    if (samples.push({ ...observe(session), printed: output.length }) > IDLE_SAMPLES.doubtful) samples.shift();
    const ports = servedPorts(script, samples);
    if (!ports) return;
    clearInterval(timer);
    onServing(ports);
  }, SAMPLE_MS);
  return () => clearInterval(timer);
}

/** The ports of a command that, by its samples so far, is a server. */
export function servedPorts(script: string, samples: Sample[]): number[] | undefined {
  const last = samples.at(-1);
  if (!last?.sockets.length) return undefined;
  const ports = [...new Set(last.sockets.map(({ port }) => port))].sort((a, b) => a - b).slice(0, 5);
  const isPlain =
    !TESTS.test(script) &&
    ports.some((port) => port < FIRST_EPHEMERAL_PORT || script.includes(String(port))) &&
    samples.at(-IDLE_SAMPLES.plain)?.printed === last.printed;
  const needed = isPlain ? IDLE_SAMPLES.plain : IDLE_SAMPLES.doubtful;
  const first = samples.at(-needed);
  if (!first || last.ticks - first.ticks > needed * IDLE_TICKS_PER_SAMPLE) return undefined;
  const shapeOf = ({ sockets, pids }: Sample) => JSON.stringify([sockets, pids]);
  return samples.slice(-needed).every((each) => !each.isBusy && shapeOf(each) === shapeOf(last)) ? ports : undefined;
}

/** Any read of /proc may fail: a process can end between two reads, and only Linux has that folder. */
function observe(session: number): Omit<Sample, "printed"> {
  const processes = processesOf(session);
  const held = new Set(processes.flatMap(({ pid }) => filesOf(pid)));
  const own = [...held].some((file) => file.startsWith("socket:"))
    ? tcpSockets().filter(({ inode }) => held.has(`socket:[${inode}]`))
    : [];
  const sockets = own.filter(({ state }) => state === STATE.listening).map(({ inode, port }) => ({ inode, port }));
  // A server's own processes talk to each other on ports that were handed out, so only a chosen one counts.
  const chosen = sockets.map(({ port }) => port).filter((port) => port < FIRST_EPHEMERAL_PORT);
  const hasClient = own.some(({ state, port }) => state === STATE.established && chosen.includes(port));
  return {
    sockets,
    pids: processes.map(({ pid }) => pid),
    ticks: processes.reduce((sum, { ticks }) => sum + ticks, 0),
    isBusy: hasClient || processes.some(({ name }) => name === "sleep" || name === "timeout"),
  };
}

function processesOf(session: number): { pid: string; name: string; ticks: number }[] {
  const pids = orElse(() => readdirSync("/proc"), []).filter((name) => /^\d+$/.test(name));
  return pids.flatMap((pid) => {
    const stat = orElse(() => readFileSync(`/proc/${pid}/stat`, "utf8"), "");
    const [, name = "", rest = ""] = /\((.*)\) (.*)/s.exec(stat) ?? [];
    const fields = rest.split(" ").map(Number);
    const ticks = fields.slice(11, 15).reduce((sum, part) => sum + part, 0);
    return fields[3] === session ? [{ pid, name, ticks }] : [];
  });
}

const filesOf = (pid: string) =>
  orElse(() => readdirSync(`/proc/${pid}/fd`), []).map((fd) => orElse(() => readlinkSync(`/proc/${pid}/fd/${fd}`), ""));

function tcpSockets(): { port: number; state: string; inode: string }[] {
  const rows = ["tcp", "tcp6"].flatMap((table) =>
    orElse(() => readFileSync(`/proc/net/${table}`, "utf8"), "").split("\n"),
  );
  return rows.map((row) => {
    const fields = row.trim().split(/\s+/);
    return { port: parseInt(fields[1]?.split(":")[1] ?? "", 16), state: fields[3] ?? "", inode: fields[9] ?? "" };
  });
}
