import { isOnFork } from "../../pipeline/their-pull.ts";
import type { Tool } from "../../tools/toolbox.ts";
import { brief } from "../briefing.ts";
import type { Role } from "../roster.ts";
import type { McpServer, ServerContext } from "./server.ts";
import { patternsFor } from "./settings.ts";

/** OpenAI takes 128 tools in a request, and Castle has its own. */
const MOST_TOOLS = 100;

/** Something that keeps a role from the tools that the config gives it. */
export interface McpProblem {
  message: string;
  /** The server did not start. This is the end of what it printed. */
  output?: string;
}

const notStarted = ({ name }: McpServer) => `The MCP server ${name} did not start.`;

/** The MCP servers that some roles use, from their start to their end. */
export class McpServers {
  readonly problems: McpProblem[] = [];
  /** Those that have started. */
  readonly running: McpServer[] = [];
  readonly #all: McpServer[] = [];

  /**
   * The SDK is loaded only if there is a server to start. One that fails is a problem, never an error. None starts for
   * a fork's code, whose author could steer a role into using it.
   */
  static async start(roles: Role[], context: ServerContext): Promise<McpServers> {
    const servers = new McpServers();
    const wanted = Object.entries(context.repos.config.mcp).filter(([, settings]) =>
      roles.some((role) => patternsFor(settings, role).length > 0),
    );
    if (wanted.length === 0 || isOnFork(context.repos.state)) return servers;
    const { McpServer } = await import("./server.ts");
    servers.#all.push(...wanted.map(([name, settings]) => new McpServer(name, settings, context)));
    const starts = servers.#all.map((server) => server.start());
    await Promise.allSettled(starts);
    if (context.signal.aborted) await servers.close();
    context.signal.throwIfAborted();
    for (const [index, server] of servers.#all.entries()) {
      const failure = await starts[index];
      if (failure) servers.#note(`${notStarted(server)} ${failure.reason}`, failure.output);
      else servers.running.push(server);
    }
    for (const role of roles) servers.toolsFor(role);
    return servers;
  }

  toolsFor(role: Role): Tool[] {
    const tools = this.running.flatMap((server) => {
      const { tools: own, problems } = server.toolsFor(role);
      for (const problem of problems) this.#note(`The MCP server ${server.name} ${problem}`);
      return own;
    });
    if (tools.length > MOST_TOOLS)
      this.#note(`The ${role.name} gets only the first ${MOST_TOOLS} of ${tools.length} MCP tools. Allow it fewer.`);
    return tools.slice(0, MOST_TOOLS);
  }

  /** Tells people of the problems: in the log, and in the status. A server that starts again leaves the status. */
  warn({ record, log, redactor }: ServerContext["repos"]): void {
    for (const { message, output } of this.problems) log("warning", brief(message, output));
    const known = record.state.warnings ?? [];
    const kept = known.filter((text) => !this.running.some((server) => text.startsWith(notStarted(server))));
    const warnings = [...new Set([...kept, ...this.problems.map(({ message }) => redactor.redact(message))])];
    if (warnings.join() !== known.join()) record.apply({ kind: "warned", warnings });
  }

  /** What a role is told of the servers that it lacks. */
  get notice(): string {
    const failed = this.#all.filter((server) => !this.running.includes(server)).map(notStarted);
    return failed.length > 0
      ? `${failed.join(" ")} Work without those tools, and say so in your report if it matters.`
      : "";
  }

  async close(): Promise<void> {
    await Promise.all(this.#all.map((server) => server.close()));
  }

  #note(message: string, output?: string): void {
    if (!this.problems.some((known) => known.message === message)) this.problems.push({ message, output });
  }
}
