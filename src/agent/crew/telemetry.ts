import type { Exit, Tool } from "../../tools/toolbox.ts";

/** What Castle itself counted of a child's work. */
export interface Telemetry {
  calls: number;
  files: string[];
  commands: Exit[];
  /** The tree on which the latest command that checks the work ran, if it passed. */
  verified?: string;
}

/** A code child's work tree. */
export interface Watch {
  gates: string[];
  /** Brings the changed files up to date, and gives the tree as it stands. */
  tally(): Promise<string>;
}

export const WRITING_TOOLS = ["edit", "write", "bash"];

const LISTED = 12;
const COMMAND_CHARS = 200;
const RUNNERS =
  /^(?:\w+=\S* +)*(?:timeout \d+ +)?(?:(?:npx|uv run|poetry run|pnpm exec|python3? -m) +)?(?:\S*\/)?(?:(?:npm|pnpm|yarn|bun|go|cargo|dotnet|mvnw?|gradlew?|make|ng|node|deno)\b.*\b(?:test|lint|check|typecheck|build|vet|verify|clippy)|pytest|unittest|tox|vitest|jest|mocha|tape|tsc|eslint|oxlint|ruff|mypy|pyright)\b/;

const unquoted = (command: string) => command.trim().replace(/"[^"]*"|'[^']*'/g, '""');

/** Whether a command's exit code speaks for a test, a build or a linter. After a pipe, `;` or `||` it is another's. */
export function isVerification(command: string, gates: string[]): boolean {
  if (gates.includes(command.trim())) return true;
  if (/[|;\n]|(?<![&>])&(?![&>])/.test(unquoted(command))) return false;
  const parts = unquoted(command).split(/\s*&&\s*/);
  return parts.some((part) => RUNNERS.test(part) || gates.some((gate) => `${part} `.startsWith(`${gate} `)));
}

/** The tools, with each call counted. Any command can change files, so it is the tree that says what did. */
export function counted(tools: Tool[], telemetry: Telemetry, watch?: Watch): Tool[] {
  return tools.map((tool) => ({
    ...tool,
    async call(args, signal) {
      telemetry.calls++;
      const result = await tool.call(args, signal);
      if (!watch || !WRITING_TOOLS.includes(tool.name)) return result;
      const tree = await watch.tally();
      const { command, background } = args as { command?: string; background?: boolean };
      if (command && !background && isVerification(command, watch.gates))
        telemetry.verified = result.exitCode === 0 ? tree : undefined;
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
