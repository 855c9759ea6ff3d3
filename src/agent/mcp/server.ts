import picomatch from "picomatch";
import { looseName } from "../../config/nearest.ts";
import { Redactor } from "../../redact/redact.ts";
import { withNotes } from "../../sandbox/notes.ts";
import { clip } from "../../tools/lines.ts";
import type { Tool, ToolResult } from "../../tools/toolbox.ts";
import { untrusted } from "../../tools/web/untrusted.ts";
import type { Repos } from "../../workspace/repos.ts";
import type { Machine } from "../../workspace/tool-workspace.ts";
import type { Role } from "../roster.ts";
import { contentOf, forProviders, toolName, withDeclaredKeys } from "./convert.ts";
import { Connection, ServerFailure, type ListedTool } from "./connection.ts";
import { openServerSandbox } from "./sandbox.ts";
import { filledIn, patternsFor, secretsOf, type ServerSettings } from "./settings.ts";

const CHARS = { result: 32_000, description: 2000, schema: 20_000, output: 1500, reason: 300 };

export interface ServerContext {
  repos: Repos;
  machine: Machine;
  signal: AbortSignal;
  isPublic: boolean;
}

/** A server that has started, as roles have it: its tools, with its secrets masked and its words marked as data. */
export class McpServer {
  readonly name: string;
  readonly #settings: ServerSettings;
  readonly #context: ServerContext;
  readonly #secrets: Redactor;
  #connection: Connection | undefined;
  #listed: ListedTool[] = [];
  #instructions = "";

  constructor(name: string, settings: ServerSettings, context: ServerContext) {
    this.name = name;
    this.#settings = settings;
    this.#context = context;
    this.#secrets = new Redactor(secretsOf(settings, context.machine.env));
  }

  /** Says why, if it does not start. */
  async start(): Promise<{ reason: string; output: string } | undefined> {
    const { repos, machine, signal } = this.#context;
    try {
      const settings = filledIn(this.#settings, machine.env);
      const sandbox = settings.command ? await openServerSandbox(this.name, settings, repos, machine) : undefined;
      this.#connection = new Connection(this.name, settings, sandbox);
      const { tools, instructions = "" } = await this.#connection.list(signal);
      this.#listed = tools.filter(({ name }, index) => tools.findIndex((other) => other.name === name) === index);
      this.#instructions = instructions;
      return undefined;
    } catch (error) {
      signal.throwIfAborted();
      const { reason, output } = this.#failureOf(error);
      return {
        reason: [reason, ...(this.#connection?.refusals(output) ?? [])].map((text) => this.#masked(text)).join(" "),
        output,
      };
    }
  }

  async close(): Promise<void> {
    await this.#connection?.close();
  }

  /** The tools that the config allows a role, and a sentence for each name or pattern that gives it less than it says. */
  toolsFor(role: Role): { tools: Tool[]; problems: string[] } {
    const problems: string[] = [];
    const allowed = new Set<ListedTool>();
    const say = (tools: ListedTool[]) => clip(this.#masked(tools.map(({ name }) => name).join(", ")), CHARS.reason);
    for (const pattern of patternsFor(this.#settings, role)) {
      const isMatch = picomatch(looseName(pattern), { bash: true, dot: true, nonegate: true });
      const exact = this.#listed.filter(({ name }) => name === pattern);
      const matching = exact.length > 0 ? exact : this.#listed.filter(({ name }) => isMatch(looseName(name)));
      const fitting = pattern.includes("*") ? matching.filter((tool) => fits(tool, role)) : matching;
      if (matching.length === 0) problems.push(`has no tool "${pattern}". It has: ${say(this.#listed) || "none"}.`);
      else if (fitting.length === 0)
        problems.push(`gives the ${role.name} nothing for "${pattern}". Name each: ${say(matching)}.`);
      for (const tool of fitting) allowed.add(tool);
    }
    const large = [...allowed].filter(({ inputSchema }) => JSON.stringify(inputSchema).length > CHARS.schema);
    if (large.length > 0)
      problems.push(`has tools with a schema over ${CHARS.schema} characters, which are left out: ${say(large)}.`);
    const tools = [...allowed].filter((tool) => !large.includes(tool)).map((tool, at) => this.#toolOf(tool, at === 0));
    return { tools, problems };
  }

  /** What a server says about itself is told once, with its first tool. */
  #toolOf(listed: ListedTool, isFirst: boolean): Tool {
    const about = isFirst && this.#instructions ? [`About the server ${this.name}: ${this.#instructions}`] : [];
    const parts = [listed.description ?? listed.title ?? listed.name, ...about];
    return {
      name: toolName(this.name, listed.name),
      description: parts.map((text) => clip(this.#masked(text), CHARS.description)).join("\n\n"),
      parameters: forProviders(listed.inputSchema, (text) => this.#masked(text)),
      checksItself: true,
      call: async (args: Record<string, unknown>, signal) => ({
        ...(await this.#call(listed, args, signal)),
        isPrivate: this.#context.isPublic,
      }),
    };
  }

  async #call(tool: ListedTool, args: Record<string, unknown>, signal?: AbortSignal): Promise<ToolResult> {
    const connection = this.#connection as Connection;
    const asData = (text: string) => untrusted(`MCP server ${this.name}`, text);
    try {
      const result = await connection.call(tool, withDeclaredKeys(args, tool), signal);
      const { text, image } = contentOf(result);
      const masked = this.#masked(text);
      const cut = masked.length > CHARS.result ? `\n[Cut from ${masked.length} characters. Ask for less.]` : "";
      const refusals = connection.refusals().map((note) => this.#masked(note));
      return {
        text: withNotes(asData(clip(masked, CHARS.result)) + cut, refusals),
        isError: result.isError === true,
        image,
      };
    } catch (error) {
      signal?.throwIfAborted();
      const { reason, output } = this.#failureOf(error);
      this.#context.repos.log(
        "warning",
        `A call to the MCP server ${this.name} failed.${this.#context.isPublic ? "" : ` ${reason}`}`,
      );
      return {
        text: `The server failed, so this call may or may not have run.\n${asData(`${reason}\n${output}`.trim())}`,
        isError: true,
      };
    }
  }

  #failureOf(error: unknown): { reason: string; output: string } {
    return {
      reason: clip(this.#masked(error instanceof Error ? error.message : String(error)), CHARS.reason),
      output: error instanceof ServerFailure ? this.#masked(error.output).trim().slice(-CHARS.output) : "",
    };
  }

  /** Comes before any cut, since half of a secret would not be recognised. */
  #masked(text: string): string {
    return this.#context.repos.redactor.redact(this.#secrets.redact(text));
  }
}

/**
 * Whether a pattern may give this tool to a role, by what the tool says of itself. A reading role changes nothing, and
 * no role has both a shell and the open web, unless the config names the tool.
 */
const fits = ({ annotations }: ListedTool, { access, tools }: Role) =>
  access === "read"
    ? annotations?.readOnlyHint !== false && annotations?.destructiveHint !== true
    : annotations?.openWorldHint !== true || !tools.includes("bash");
