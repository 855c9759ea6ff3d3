import { posix } from "node:path";
import { wordsOf } from "../languages/common/shell.ts";

// Tells the files that a role wrote from the output of the builds and tests that it ran. This decides only whether the
// role hears of a file that is left out, so a reading of the usual ways to write one is enough.

const HEREDOC = /(<<-?[ \t]*["']?(\w+)["']?[^\n]*\n).*?^[ \t]*\2$/gms;
const PRINTS = /^(cat|echo|printf|sed|envsubst|base64)$/;
const REDIRECT = /(?<![2&>])>>?[ \t]*("[^"]+"|'[^']+'|[^\s<>|&;]+)/g;
const PROGRAM_WRITES =
  /writeFile(?:Sync)?\(\s*["']([^"'\n]+)|open\(\s*["']([^"'\n]+)["'],\s*["'][wa]|["']([^"'\n]+)["']\)\.write_/g;

/** The paths of the work tree at `root` that a tool call writes. */
export function writtenBy(tool: string, args: unknown, root: string): string[] {
  const { path, command } = (args ?? {}) as { path?: unknown; command?: unknown };
  const isEdit = (tool === "write" || tool === "edit") && typeof path === "string";
  const named = isEdit ? [path] : tool === "bash" && typeof command === "string" ? targetsOf(command) : [];
  return named
    .map((name) => posix.relative(root, posix.resolve(root, name)))
    .filter((inner) => inner !== "" && !inner.includes("\0") && inner.split("/")[0] !== "..");
}

function targetsOf(script: string): string[] {
  const targets: string[] = [];
  let dir = ".";
  const place = (name: string) => (name.startsWith("/") ? name : posix.join(dir, name));
  // Quoted text can hold operators, and a name that holds one is too rare to matter.
  const plain = script
    .replace(HEREDOC, "$1")
    .replace(/'[^']*'|"(?:\\.|[^"\\])*"/g, (text) => (/[\n;|&>]/.test(text) ? "text" : text));
  for (const pipeline of plain.split(/&&|\|\||[;\n]/)) {
    const commands = pipeline
      .split("|")
      .map((command) => wordsOf(command.replace(/^[\s({]+/, "")).filter((word) => !word.startsWith("-")));
    const [program = "", ...operands] = commands[0] ?? [];
    if (program === "cd") dir = place(operands[0] ?? ".");
    if (program === "cp" || program === "mv") targets.push(...operands.slice(-1).map(place));
    if (program === "touch") targets.push(...operands.map(place));
    if (!PRINTS.test(program) && program !== "tee") continue;
    const redirected = [...pipeline.matchAll(REDIRECT)].flatMap(([, name = ""]) => wordsOf(name));
    const teed = commands.flatMap(([name, ...files]) => (name === "tee" ? files : []));
    targets.push(...[...redirected, ...teed].map(place));
  }
  const inline = /\b(python[\d.]*|node) +(-|<<)/.test(plain) ? [...script.matchAll(PROGRAM_WRITES)] : [];
  return [...targets, ...inline.map(([, ...names]) => place(names.join("")))];
}
