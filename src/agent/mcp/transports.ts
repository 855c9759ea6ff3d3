import {
  deserializeMessage,
  serializeMessage,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type JSONRPCMessage,
  type Transport,
} from "@modelcontextprotocol/client";
import { orElse } from "../../base/or-else.ts";
import type { Spawned } from "../../sandbox/sandbox.ts";
import { LineBuffer, splitLines } from "../../tools/lines.ts";

const MEGABYTES = 10;
/** Parsing a line takes time however short it is. */
const LEAST_LINE_BYTES = 500;

/** Counts what a server sends for one request, and fails that request when it is too much. */
export class Meter {
  #bytes = 0;
  #flood = new AbortController();

  /** Starts a new count. The signal is aborted by a flood. */
  reset(): AbortSignal {
    this.#bytes = 0;
    this.#flood = new AbortController();
    return this.#flood.signal;
  }

  /** Whether there is still room for this. */
  admits(bytes: number, lines: number): boolean {
    this.#bytes += Math.max(bytes, lines * LEAST_LINE_BYTES);
    if (this.#bytes > MEGABYTES * 1e6) this.#flood.abort(new Error(`It sent too much: the limit is ${MEGABYTES} MB.`));
    return !this.#flood.signal.aborted;
  }
}

/** MCP's stdio transport. The SDK's own would start the process outside the sandbox. */
export class SandboxTransport implements Transport {
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;
  readonly #process: Spawned;
  readonly #meter: Meter;

  constructor(process: Spawned, meter: Meter) {
    this.#process = process;
    this.#meter = meter;
  }

  async start(): Promise<void> {
    const buffer = new LineBuffer(MEGABYTES * 1e6);
    const { stdout, kill } = this.#process;
    stdout.setEncoding("utf8").once("end", () => this.onclose?.());
    stdout.on("data", (text: string) => {
      const lines = splitLines(buffer.push(text));
      if (!this.#meter.admits(text.length, lines.length)) return kill();
      // Many servers, and the installers before them, also print other things there.
      for (const line of lines.filter((each) => each.trimStart().startsWith("{"))) {
        const message = orElse(() => deserializeMessage(line), undefined);
        if (message) this.onmessage?.(message);
      }
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#process.stdin.write(serializeMessage(message));
  }

  async close(): Promise<void> {
    this.#process.kill();
  }
}

/** Neither transport follows a redirect to another origin, so the headers reach only the address in the config. */
export function httpTransport(kind: "streamable" | "sse", url: string, headers: Record<string, string>, meter: Meter) {
  const metered: typeof fetch = async (input, init) => {
    const response = await fetch(input, init);
    if (!response.body) return response;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, stream) => (meter.admits(chunk.length, 1) ? stream.enqueue(chunk) : stream.terminate()),
    });
    return new Response(response.body.pipeThrough(counter), response);
  };
  const options = { requestInit: { headers }, fetch: metered };
  return kind === "sse"
    ? new SSEClientTransport(new URL(url), options)
    : new StreamableHTTPClientTransport(new URL(url), options);
}
