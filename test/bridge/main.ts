// Runs `castle run` with a person, or another program, writing each of the model's replies. See docs/contributing.md.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { bundle } from "../rig/bundle.ts";
import { Bridge } from "./bridge.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { port: { type: "string", default: "0" }, log: { type: "string" } },
});
const bridge = await Bridge.start(Number(values.port));
console.error(`Take the next role with: curl -s ${bridge.url}/next`);

const castle = spawn(process.execPath, [join(bundle, "cli.js"), "run", ...positionals, "--model", bridge.model], {
  // `npm run` starts in Castle's own folder.
  cwd: process.env.INIT_CWD,
  env: { ...process.env, ...bridge.env },
  stdio: "inherit",
});
const [code] = await once(castle, "exit");
bridge.close();
if (values.log) writeFileSync(values.log, bridge.transcripts());
console.error(bridge.summary());
process.exitCode = code;
