import type { Language } from "../language.ts";
import { checkSettings } from "./check-settings.ts";
import { conventions } from "./conventions.ts";
import { detectNode } from "./detect.ts";
import { devServer } from "./dev-server.ts";
import { languageServers } from "./language-server.ts";
import { mirrors } from "./mirrors.ts";
import { prepare, rewrite } from "./preload.ts";
import { readReport } from "./results.ts";
import { launchers, runners } from "./runners.ts";
import { replaceScripts } from "./script-shell.ts";
import { scriptsBehind, withBaseScripts } from "./scripts.ts";
import { toolchain } from "./toolchain.ts";
import { syntax } from "./syntax.ts";
import { requirement, STOPS_TSC } from "./type-check.ts";

export const javascript: Language = {
  ...conventions,
  syntax,
  checkSettings,
  detect: detectNode,
  runners,
  runnerPrograms: ["vitest", "jest", "mocha", "ava", "uvu", "tape", "tap"],
  launchers,
  packageScripts: {
    manifest: "package.json",
    behind: scriptsBehind,
    withBase: withBaseScripts,
    replace: replaceScripts,
    findsOwnPrograms: /^yarn /,
  },
  taskRunners: ["npm", "pnpm", "yarn"],
  checkers: /prettier|biome|\b(standard|xo|tsd|attw|knip)\b|--noEmit/i,
  typeChecker: /\btsc\b/,
  stopsChecker: STOPS_TSC,
  requirement,
  rewrite,
  prepare,
  readReport,
  importError:
    /(?:^[# \t]*|Error(?: \[\w+\])?: |error: ['"]?)(?:Cannot find (?:module|package) ['"]|The requested module .* does not provide|Named export .* not found|Failed to (?:load|resolve) (?:url|import|entry))/,
  compileError: /^[# ]*SyntaxError\b(?!.*JSON)|error TS\d+|Exception during run:/,
  noise: {
    progress: [/^[#ℹ] (?:(?:suites|cancelled|skipped|todo) 0|duration_ms [\d.]+)$/],
    // Istanbul's table and summary, and Node's table.
    coverage: [
      /^(?:[#ℹ] )?[^|]*(?:\| +[\d.]* *){3,4}\|[^|]*$/,
      /^(?:[#ℹ] )?-+(?:\|-+){3,}$|^(?:[#ℹ] )?[Ff]ile +\|.*%|^[#ℹ] (?:-{20,}$|(?:start|end) of coverage report)/,
      /^(?:Statements|Branches|Functions|Lines) +: [\d.]+%|^=+ Coverage summary =+$|^ *% Coverage report from/,
    ],
    recap: { failure: /^ +● /m, section: /^Summary of all failing tests\n[^]*?(?=^Test Suites:)/m },
    testOutput: { printed: /^std(?:out|err) \| (.+ > .+)\n(?:.+\n)*/gm },
  },
  languageServers,
  mirrors,
  devServer,
  toolchain,
};
