import { raceWithAbortSignal } from "@earendil-works/pi-ai/utils/abort";
import {
  Client,
  ProtocolError,
  SdkHttpError,
  StreamableHTTPClientTransport,
  type CallToolResult,
  type RequestOptions,
  type Tool as ListedTool,
  type Transport,
} from "@modelcontextprotocol/client";
import pLimit from "p-limit";
import type { Sandbox, Spawned } from "../../sandbox/sandbox.ts";
import { scriptOf } from "./sandbox.ts";
import type { ServerSettings } from "./settings.ts";
import { httpTransport, Meter, SandboxTransport } from "./transports.ts";

export type { CallToolResult, ListedTool };

/** After this many failures in a row, a server is not started again. */
const MOST_FAILURES = 3;
const FAREWELL_MS = 2000;
/** The longest that a timer can run. Castle keeps the time itself. */
const NO_TIMEOUT = 2 ** 31 - 1;

/** A server did not start or answer. `output` is the end of what it printed. */
export class ServerFailure extends Error {
  readonly output: string;

  constructor(message: string, output = "") {
    super(message);
    this.output = output;
  }
}

/** Castle's end of one server. After a failure the server is ended, and the next call starts it again. */
export class Connection {
  readonly #name: string;
  readonly #settings: ServerSettings;
  /** Missing for a server that has an address. */
  readonly #sandbox: Sandbox | undefined;
  readonly #meter = new Meter();
  /** So that a hang or a flood costs only the call that caused it. */
  readonly #oneAtATime = pLimit(1);
  #client: Client | undefined;
  #process: Spawned | undefined;
  #failures = 0;

  constructor(name: string, settings: ServerSettings, sandbox: Sandbox | undefined) {
    this.#name = name;
    this.#settings = settings;
    this.#sandbox = sandbox;
  }

  /** Starts the server, and asks what it offers. */
  list(signal: AbortSignal): Promise<{ tools: ListedTool[]; instructions: string | undefined }> {
    return this.#within("startTimeout", signal, async (options) => {
      const client = await this.#connect(options);
      return { tools: (await client.listTools(undefined, options)).tools, instructions: client.getInstructions() };
    });
  }

  call(tool: ListedTool, args: Record<string, unknown>, signal?: AbortSignal): Promise<CallToolResult> {
    return this.#oneAtATime(async () => {
      if (this.#failures >= MOST_FAILURES)
        throw new ServerFailure(`It has failed ${MOST_FAILURES} times in a row, and stays off. Go on without it.`);
      // The SDK drops its transport when the server has ended.
      const client = this.#client?.transport
        ? this.#client
        : await this.#within("startTimeout", signal, (options) => this.#connect(options));
      // The result goes to a model as text, so whether it fits the server's own schema does not matter.
      const toolDefinition = { ...tool, outputSchema: undefined };
      const result = await this.#within("timeout", signal, (options) =>
        client.callTool({ name: tool.name, arguments: args }, { ...options, toolDefinition }).catch(asResult),
      );
      this.#failures = 0;
      return result;
    });
  }

  /** What the sandbox has refused since the last call, each with its remedy. */
  refusals(output = ""): string[] {
    return this.#sandbox?.explain(output) ?? [];
  }

  async close(): Promise<void> {
    const transport = this.#client?.transport;
    if (transport instanceof StreamableHTTPClientTransport)
      await raceWithAbortSignal(transport.terminateSession(), AbortSignal.timeout(FAREWELL_MS)).catch(() => {});
    await this.#disconnect();
    await this.#sandbox?.close();
  }

  /** Tries the protocol's current form, and then the other one where the server's answer points to that. */
  #connect(options: RequestOptions): Promise<Client> {
    const { url = "", headers } = this.#settings;
    const sandbox = this.#sandbox;
    const open = async (transport: () => Transport, mode: "legacy" | "auto") => {
      await this.#disconnect();
      options.signal?.throwIfAborted();
      const client = new Client({ name: "castle", version: "1" }, { versionNegotiation: { mode }, logger: {} });
      this.#client = client;
      await client.connect(transport(), options);
      return client;
    };
    if (!sandbox)
      return open(() => httpTransport("streamable", url, headers, this.#meter), "auto").catch((error: unknown) => {
        if (!(error instanceof SdkHttpError && [400, 404, 405].includes(error.status))) throw error;
        return open(() => httpTransport("sse", url, headers, this.#meter), "legacy").catch(() => Promise.reject(error));
      });
    const spawn = () => new SandboxTransport((this.#process = sandbox.spawn(scriptOf(this.#settings))), this.#meter);
    // Some older servers exit when they are asked for their version first, so here the older handshake leads.
    return open(spawn, "legacy").catch((error: unknown) => {
      if (error instanceof ProtocolError) return open(spawn, "auto");
      throw error;
    });
  }

  async #disconnect(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    await client?.close().catch(() => {});
    this.#process?.kill();
  }

  /** Gives `work` its time and its share of data. Throws `ServerFailure`, or the reason of `signal`. */
  async #within<T>(
    limit: "timeout" | "startTimeout",
    signal: AbortSignal | undefined,
    work: (options: RequestOptions) => Promise<T>,
  ): Promise<T> {
    const seconds = this.#settings[limit];
    const late = new AbortController();
    const lateness = new Error(`It gave no answer in ${seconds} s (\`mcp.${this.#name}.${limit}\`).`);
    const timer = setTimeout(() => late.abort(lateness), Math.min(seconds * 1000, NO_TIMEOUT));
    const ended = AbortSignal.any([late.signal, this.#meter.reset(), ...(signal ? [signal] : [])]);
    try {
      return await raceWithAbortSignal(work({ signal: ended, timeout: NO_TIMEOUT }), ended);
    } catch (error) {
      if (signal?.aborted && limit === "timeout") throw signal.reason;
      const hasExited = this.#process?.stdout.readableEnded && !ended.aborted;
      await this.#disconnect();
      signal?.throwIfAborted();
      this.#failures++;
      const last = await this.#process?.stop();
      const reason = hasExited ? `It ended with exit code ${last?.exitCode}.` : causeOf(ended.reason ?? error);
      throw new ServerFailure(reason, last?.text);
    } finally {
      clearTimeout(timer);
    }
  }
}

/** A server that refuses a call is in good health. */
function asResult(error: unknown): CallToolResult {
  if (!(error instanceof ProtocolError)) throw error;
  return { content: [{ type: "text", text: error.message }], isError: true };
}

function causeOf(error: unknown): string {
  if (error instanceof SdkHttpError)
    return `It answered with HTTP status ${error.status}. Check its \`${[401, 403].includes(error.status) ? "headers" : "url"}\`.`;
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error && !error.message.includes(error.cause.message)
    ? `${error.message}: ${causeOf(error.cause)}`
    : error.message;
}
