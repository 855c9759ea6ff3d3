import type { Exit, Tool } from "../../tools/toolbox.ts";

/** What Castle itself counted of a child's work. */
export interface Telemetry {
  calls: number;
  files: string[];
  commands: Exit[];
  /** The tree that was last checked, if every check on it passed. */
  verified?: string;
  failing?: { tree: string; commands: string[] };
}

/** A code child's work tree. */
export interface TrackedWorkTree {
  gates: string[];
  /** Brings the changed files up to date, and gives the tree as it stands. */
  snapshot(): Promise<string>;
}

export const WRITING_TOOLS = ["edit", "write", "bash"];

const LISTED = 12;
const COMMAND_CHARS = 200;
const LAUNCHER = /^(?:\w+=\S* +)*(?:timeout \d+ +)?(?:(?:npx|uv run|poetry run|pnpm exec|python3? -m) +)?(?:\S*\/)?/;
const CHECKERS = [
  /^(?:npm|pnpm|yarn|bun|go|cargo|dotnet|mvnw?|gradlew?|make|ng|deno)(?: +-\S+| +(?:--filter|-w|-C) +\S+)*(?: +run)? +(?:test|lint|check|type-?check|build|vet|verify|clippy)(?:[: ]|$)/,
  /^node(?: +-\S+)* +--test\b/,
  /^(?:pytest|unittest|tox|vitest|jest|mocha|tape|tsc|eslint|oxlint|ruff check|mypy|pyright)(?: |$)/,
];
const ONLY_LISTS = / (?:--version|-h|--help|--collect-only|--co|--list\w*|--init|--dry-run)(?: |$)/;

const isChecker = (part: string) =>
  !ONLY_LISTS.test(part) && CHECKERS.some((checker) => checker.test(part.replace(LAUNCHER, "")));

const unquoted = (command: string) => command.trim().replace(/"[^"]*"|'[^']*'/g, '""');

/** Whether a command's exit code speaks for a test, a build or a linter. After a pipe, `;` or `||` it is another's. */
export function isVerification(command: string, gates: string[]): boolean {
  if (gates.includes(command.trim())) return true;
  if (/[|;\n]|(?<![&>])&(?![&>])/.test(unquoted(command))) return false;
  const parts = unquoted(command)
    .replace(/^\((.*)\)$/, "$1")
    .split(/\s*&&\s*/);
  return parts.some((part) => isChecker(part) || gates.some((gate) => `${part} `.startsWith(`${gate} `)));
}

/** The tools, with each call counted. Any command can change files, so it is the tree that says what did. */
export function counted(tools: Tool[], telemetry: Telemetry, workTree?: TrackedWorkTree): Tool[] {
  return tools.map((tool) => ({
    ...tool,
    async call(args, signal) {
      telemetry.calls++;
      const result = await tool.call(args, signal);
      if (!workTree || !WRITING_TOOLS.includes(tool.name)) return result;
      const tree = await workTree.snapshot();
      const { command, background } = args as { command?: string; background?: boolean };
      if (command && !background && isVerification(command, workTree.gates)) {
        // One check that passes does not make up for another that fails on the same files.
        const others =
          telemetry.failing?.tree === tree ? telemetry.failing.commands.filter((failed) => failed !== command) : [];
        telemetry.failing = { tree, commands: result.exitCode === 0 ? others : [...others, command] };
        telemetry.verified = telemetry.failing.commands.length === 0 ? tree : undefined;
      }
      return result;
    },
  }));
}

export function telemetryText({ calls, files, commands }: Telemetry): string {
  const ran = commands.map(
    ({ command, exitCode }) =>
      `${JSON.stringify(command.slice(0, COMMAND_CHARS))} ${exitCode === undefined ? "killed" : `exit ${exitCode}`}`,
  );
  // A child chooses its files' names, which must not pass for Castle's words.
  const changed = files.map((path) => (/^[\w./@+-]+$/.test(path) ? path : JSON.stringify(path)));
  return `Counted by Castle: ${calls} tool calls; files changed: ${listed(changed)}; commands: ${listed(ran)}.`;
}

const listed = (items: string[]) =>
  (items.slice(-LISTED).join(", ") || "none") + (items.length > LISTED ? ` and ${items.length - LISTED} more` : "");
