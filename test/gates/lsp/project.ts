import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES } from "../../../src/languages/index.ts";
import { programsFolder } from "../../../src/tools/download.ts";
import { lspGates } from "../../../src/gates/lsp/gates.ts";
import { open } from "../../sandbox/job.ts";
import { tree } from "../../tools/tree.ts";
import { history } from "../diff/change.ts";

const MODULES = join(import.meta.dirname, "../../../node_modules");

/** Copies, since a link out of the work tree leads nowhere in the sandbox. */
function installTypeScript(root) {
  const native = readdirSync(join(MODULES, "@typescript")).map((name) => `@typescript/${name}`);
  for (const name of ["typescript", ...native])
    cpSync(join(MODULES, name), join(root, "node_modules", name), { recursive: true });
}

/** A home folder whose cache holds the servers as an earlier download left them. */
export function homeWithServers() {
  const HOME = tree();
  for (const { release } of LANGUAGES.flatMap(({ languageServers }) => languageServers?.servers ?? [])) {
    const wanted = release?.(["a.ts"]);
    if (!wanted) continue;
    const folder = join(programsFolder({ HOME }), wanted.spec.replace(/^@/, "").replace("/", "-"));
    cpSync(join(MODULES, wanted.spec.replace(/@[\d.]+$/, "")), folder, { recursive: true });
  }
  return HOME;
}

/**
 * The gates' results for a change. `installed` are untracked files, and `programs` are taken from Castle's own
 * packages into the project's node_modules/.bin.
 */
export async function check(
  t,
  { files = {}, changes, installed = {}, programs = [], mode = "off", PATH, HOME = tree(), ...options },
) {
  const present = Object.entries({ ...files, ...changes, ...installed }).filter(([, text]) => text !== null);
  const job = tree(Object.fromEntries(present.map(([path, text]) => [`my gates/${path}`, text])));
  const bin = join(job, "my gates/node_modules/.bin");
  mkdirSync(bin, { recursive: true });
  if (mode === "on" && programs.includes("tsc")) {
    installTypeScript(join(job, "my gates"));
    symlinkSync("../typescript/bin/tsc", join(bin, "tsc"));
  }
  for (const program of programs) {
    if (!existsSync(join(bin, program))) symlinkSync(join(MODULES, ".bin", program), join(bin, program));
  }
  // Node and the system's programs, without any language server that this machine has.
  const node = tree();
  symlinkSync(process.execPath, join(node, "node"));
  const env = { npm_config_offline: "true", PATH: [PATH, node, "/usr/bin", "/bin"].filter(Boolean).join(":"), HOME };
  const { sandbox, root } = await open(t, { job, name: "my gates", mode, env });
  return lspGates({
    sandbox,
    root,
    env,
    gates: [],
    scripts: new Map(),
    ...(await history(files, changes)),
    ...options,
  });
}

/**
 * A server that pushes an error for each line with BAD in it, after an empty first report.
 * `on` maps a method to code that runs in place of the answer.
 */
export const scriptedServer = (on = {}) => `#!/usr/bin/env node
const { createMessageConnection } = require(${JSON.stringify(join(MODULES, "vscode-jsonrpc/lib/node/main.js"))});
const connection = createMessageConnection(process.stdin, process.stdout);
connection.onRequest("initialize", async () => {
  ${on.initialize ?? "return { capabilities: {} };"}
});
connection.onNotification("textDocument/didOpen", async ({ textDocument: { uri, text } }) => {
  ${on.didOpen ?? ""}
  const push = (diagnostics) => connection.sendNotification("textDocument/publishDiagnostics", { uri, diagnostics });
  const progress = (kind) => connection.sendNotification("$/progress", { token: uri, value: { kind } });
  const at = (line) => ({ start: { line, character: 0 }, end: { line, character: 1 } });
  progress("begin");
  push([]);
  await new Promise((resolve) => setTimeout(resolve, text.includes("SLOW") ? 1300 : 0));
  push(text.split("\\n").flatMap((code, line) => (code.includes("BAD") ? { range: at(line), message: code } : [])));
  progress("end");
});
${on.more ?? ""}
connection.listen();
`;
