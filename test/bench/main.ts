// `npm run bench [part ...]`: prints the tables of docs/performance.md.
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { projectRoot } from "../rig/bundle.ts";
import { installAll } from "./peers/install.ts";

/** Those with peers run where there is nothing but loopback, and no socket of the host's. */
const PARTS = {
  short: { file: "short.ts", hasPeers: true },
  bill: { file: "bill.ts", hasPeers: true },
  tools: { file: "tools.ts" },
  requests: { file: "requests.ts" },
  scale: { file: "scale.ts" },
  app: { file: "app.ts" },
  wait: { file: "wait/main.ts", takesFolder: true },
};
const OFFLINE = ["bwrap", "--dev-bind", "/", "/", "--tmpfs", "/run", "--unshare-net", "--die-with-parent"];

const given = process.argv.slice(2);
const folders = given.includes("wait") ? given.splice(given.indexOf("wait") + 1, 1) : [];
const names = given.length > 0 ? given : Object.keys(PARTS).filter((name) => !PARTS[name].takesFolder);
const unknown = names.filter((name) => !Object.hasOwn(PARTS, name));
if (unknown.length > 0) {
  console.error(`There is no part "${unknown[0]}". Choose among: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

process.env.PATH = [join(projectRoot, ".tools/bin"), process.env.PATH].join(delimiter);
const version = spawnSync("node", ["--version"], { encoding: "utf8" }).stdout.trim();
if (!version.startsWith("v24.")) {
  console.error(`The benchmarks run on Node 24, and this is ${version}. Put it on PATH, or run .ci/run once.`);
  process.exit(2);
}
if (names.some((name) => PARTS[name].hasPeers)) installAll(names.includes("short"));

const { PATH, CASTLE_DIST, BENCH_ONLY, BENCH_KEEP } = process.env;
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${version}\n`);
for (const name of names) {
  const { file, hasPeers, takesFolder } = PARTS[name];
  const [program, ...args] = [...(hasPeers ? OFFLINE : []), "node", "--import=tsx", join(import.meta.dirname, file)];
  if (takesFolder) args.push(...folders.map((folder) => resolve(process.env.INIT_CWD ?? ".", folder)));
  // The clones' commands need the machine's toolchains and certificates. That part picks the variables itself.
  const env = takesFolder ? process.env : { PATH, CASTLE_DIST, BENCH_ONLY, BENCH_KEEP };
  const { status, error } = spawnSync(program, args, { cwd: projectRoot, env, stdio: "inherit" });
  if (status === 0) continue;
  console.error(`The part "${name}" failed${error ? `: ${error.message}` : ""}.`);
  process.exitCode = 1;
}
