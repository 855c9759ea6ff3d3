import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RELEASES } from "../../../src/tools/ast-grep/install.ts";

/** Outside the project, and not under /tmp, where Codex will not keep its helpers.  */
export const SHELF = `/var/tmp/castle-bench-${process.getuid!()}`;

const PACKAGES = {
  claude: ["@anthropic-ai/claude-code@2.1.358"],
  codex: ["@openai/codex@0.177.4"],
  pi: ["@earendil-works/pi-coding-agent@1.11.0"],
  // The repositories of the long tasks, and what their tests need.
  subjects: [
    ...["qs@6.12.2", "find-my-way@9.11.0", "fast-json-stringify@8.0.5", "fastify@5.12.10"],
    ...["tape@5.12.0", "iconv-lite@0.5.2", "mock-property@1.1.2", "has-override-mistake@1.0.1", "safer-buffer@2.1.2"],
    ...[
      "es-value-fixtures@1.7.1",
      "rfdc@1.4.1",
      "proxyquire@2.1.3",
      "split2@4.2.0",
      "http-errors@2.0.0",
      "fastify-plugin@5.0.1",
    ],
  ],
};

export const modulesOf = (name: keyof typeof PACKAGES) => join(SHELF, name, "node_modules");

export const sizeOf = (path: string) => parseInt(execFileSync("du", ["-sb", path], { encoding: "utf8" }));

/** How long an install took and what it left. Nothing, if it could not be tried on this machine. */
export function installed(name: string): { what: string; ms: number; bytes: number } | undefined {
  const path = join(SHELF, `${name}.json`);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}

function install(name: string, what: string, commands: string[][], isTimed = false) {
  if (!isTimed && installed(name)?.what === what) return;
  console.error(`Installing ${what} in ${SHELF}`);
  const cwd = join(SHELF, name);
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd, { recursive: true });
  const began = performance.now();
  for (const [program, ...args] of commands) execFileSync(program, args, { cwd, stdio: "pipe" });
  const ms = performance.now() - began;
  rmSync(join(cwd, "cache"), { recursive: true, force: true });
  writeFileSync(join(SHELF, `${name}.json`), JSON.stringify({ what, ms, bytes: sizeOf(cwd) }));
}

/** With an empty cache, as on a fresh runner. */
const npm = (...args: string[]) => ["npm", ...args, "--prefix=.", "--cache=cache", "--no-audit", "--no-fund"];

/** A machine's pace drifts, so installs that are compared with start times are made again each time. */
export function installAll(isTimed: boolean) {
  for (const [name, specs] of Object.entries(PACKAGES))
    install(name, specs.join(" "), [npm("install", ...specs)], isTimed && name !== "subjects");
  const { spec } = RELEASES[`linux-${process.arch}`];
  install("ast-grep", spec, [npm("pack", spec)]);
}
