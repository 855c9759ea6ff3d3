// `npm run bench -- wait FOLDER`: how long Castle makes a user wait, beside the plain commands, on each clone in FOLDER.
import { existsSync, readdirSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { homedir, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { withTempFolder } from "../../../src/base/temp-folder.ts";
import { printTable } from "../table.ts";
import { measureCastle } from "./castle.ts";
import { measurePlain } from "./plain.ts";
import { replayOf } from "./replay.ts";

const TARGETS = { setUp: 1.2, check: 1.5, fromSeconds: 30 };
/** What finds a toolchain or trusts a certificate. No key is among them. */
const PASSED = /^(PATH|HOME|LANG|(JAVA|RUSTUP)_HOME|GOROOT|PYENV_ROOT|SSL_CERT_\w+|\w+_CA_(CERTS|BUNDLE)|PIP_CERT)$/;

const { BENCH_ONLY, BENCH_KEEP } = process.env;
const env = {
  RUSTUP_HOME: join(homedir(), ".rustup"),
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED.test(name))),
};

const ratio = (value: number, most = Infinity) => `${value.toFixed(2)}${value > most ? " (**missed**)" : ""}`;
const seconds = (value: number) => `${value.toFixed(1)} s`;

const rowFor = (name: string, clone: string) =>
  withTempFolder(join(tmpdir(), "castle-wait-"), async (folder) => {
    const replay = await replayOf(clone, folder, env);
    const { setUpSeconds, gateSeconds } = await measurePlain(replay, join(folder, "plain"), env);
    const { log, setUps, checkSeconds, mutantSeconds, wholeSeconds, proof, outcome } = await measureCastle(
      replay,
      folder,
      env,
    );
    if (BENCH_KEEP)
      await mkdir(BENCH_KEEP, { recursive: true }).then(() => writeFile(join(BENCH_KEEP, `${name}.log`), log));
    const paid = setUps.reduce((sum, each) => sum + each, 0);
    return [
      `${name} ${replay.head.slice(0, 7)}`,
      setUpSeconds ? seconds(setUpSeconds) : "none",
      setUpSeconds
        ? `${ratio(paid / setUpSeconds, TARGETS.setUp)}${setUps.length > 1 ? `, in ${setUps.length}` : ""}`
        : "",
      seconds(gateSeconds),
      ratio(checkSeconds / gateSeconds, gateSeconds >= TARGETS.fromSeconds ? TARGETS.check : Infinity),
      ratio(mutantSeconds / gateSeconds),
      ratio(wholeSeconds / ((setUpSeconds ?? 0) + gateSeconds)),
      proof,
      outcome,
      loadavg()[0].toFixed(0),
    ];
  });

const [folder = ""] = process.argv.slice(2);
const clones = (existsSync(folder) ? readdirSync(folder) : []).filter(
  (name) => existsSync(join(folder, name, ".git")) && (BENCH_ONLY?.split(",").includes(name) ?? true),
);
if (clones.length === 0) {
  console.error(`Found no clone${folder && ` in ${folder}`}. Give a folder of clones: npm run bench -- wait ~/clones`);
  process.exit(2);
}
const rows = [];
for (const name of clones) {
  try {
    rows.push(await rowFor(name, join(folder, name)));
    console.error(rows.at(-1).join(" | "));
  } catch (error) {
    console.error(`${name}: ${error.message}`);
    process.exitCode = 1;
  }
}
const head = ["Plain set-up", "Castle's set-up", "Plain gates", "Submit to verdict", "Mutants", "Whole run"];
printTable("The wait, as ratios to the plain commands", ["Commit", ...head, "Proof", "Outcome", "Load"], rows);
