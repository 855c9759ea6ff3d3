import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  createMessageConnection,
  LSPErrorCodes,
  ResponseError,
  StreamMessageReader,
  StreamMessageWriter,
  type ClientCapabilities,
  type ConfigurationParams,
  type Diagnostic,
  type FullDocumentDiagnosticReport,
  type InitializeResult,
  type MessageConnection,
  type PublishDiagnosticsParams,
  type RegistrationParams,
} from "vscode-languageserver-protocol/node";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import type { Ask } from "./languages.ts";
import type { Installed } from "./locate.ts";

export interface Document {
  path: string;
  languageId: string;
  text: string;
}

interface DiagnoseOptions {
  sandbox: Pick<Sandbox, "spawn">;
  root: string;
  seconds: number;
  signal?: AbortSignal;
}

/** `fault` completes a sentence that starts with the server's name. */
export type Diagnosis = { diagnostics: Diagnostic[][] } | { fault: string; hadStarted: boolean };

const PULL = "textDocument/diagnostic";
/** A server that pushes diagnostics never says that it is done, so it counts as done after this long without news. */
const QUIET_MS = 1000;
const POLL_MS = 25;
const TRY_AGAIN: number[] = [
  LSPErrorCodes.ContentModified,
  LSPErrorCodes.ServerCancelled,
  LSPErrorCodes.RequestCancelled,
];

const CAPABILITIES: ClientCapabilities = {
  workspace: { configuration: true, workspaceFolders: true },
  textDocument: { publishDiagnostics: {}, diagnostic: { dynamicRegistration: true } },
  window: { workDoneProgress: true },
  experimental: { serverStatusNotification: true },
};

/** Starts a server, shows it the documents in place of what is on disk, and ends it. Only an abort throws. */
export async function diagnose(
  installed: Installed,
  documents: Document[],
  options: DiagnoseOptions,
): Promise<Diagnosis> {
  options.signal?.throwIfAborted();
  const server = options.sandbox.spawn(`exec ${installed.command}`);
  const { stdin, stdout } = server;
  const reader = new StreamMessageReader(stdout);
  // Its timer would keep Node running for as long as a message stays unfinished.
  reader.partialMessageTimeout = 0;
  const connection = createMessageConnection(reader, new StreamMessageWriter(stdin));
  const over = new AbortController();
  const client = new Client(connection, installed, options.root, over.signal);
  const fault = new Promise<string>((resolve) => {
    stdout.once("end", () => resolve("exited"));
    connection.onError(() => resolve("wrote something that is not the protocol"));
    options.signal?.addEventListener("abort", () => resolve("was stopped"), { signal: over.signal });
    sleep(options.seconds * 1000, `gave no answer in ${options.seconds} s`, { signal: over.signal }).then(
      resolve,
      () => {},
    );
  });
  try {
    const refused = (error: unknown) => `answered "${(error instanceof Error ? error.message : "").slice(0, 200)}"`;
    const outcome = await Promise.race([fault, client.diagnose(documents).catch(refused)]);
    options.signal?.throwIfAborted();
    return typeof outcome === "string" ? { fault: outcome, hadStarted: client.hasStarted } : { diagnostics: outcome };
  } finally {
    over.abort();
    connection.dispose();
    server.kill();
  }
}

class Client {
  hasStarted = false;
  readonly #connection: MessageConnection;
  readonly #installed: Installed;
  readonly #root: string;
  readonly #over: AbortSignal;
  /** By file, since servers escape a URI in their own ways. */
  readonly #pushed = new Map<string, Diagnostic[]>();
  readonly #underWay = new Set<unknown>();
  #lastNews = 0;
  #canPull = false;
  #isReady: boolean;

  constructor(connection: MessageConnection, installed: Installed, root: string, over: AbortSignal) {
    this.#connection = connection;
    this.#installed = installed;
    this.#root = root;
    this.#over = over;
    this.#isReady = !installed.server.announcesReady;
  }

  async diagnose(documents: Document[]): Promise<Diagnostic[][]> {
    this.#listen();
    await this.#initialize();
    const files = documents.map(({ path }) => join(this.#root, path));
    const uris = files.map((file) => pathToFileURL(file).href);
    for (const [at, { languageId, text }] of documents.entries()) {
      const textDocument = { uri: uris[at], languageId, version: 1, text };
      await this.#connection.sendNotification("textDocument/didOpen", { textDocument });
    }
    const hasSettled = () =>
      this.#underWay.size === 0 &&
      performance.now() - this.#lastNews > QUIET_MS &&
      files.every((file) => this.#pushed.has(file));
    while (!this.#isReady || !(this.#canPull || hasSettled())) await this.#pause();
    if (!this.#canPull) return files.map((file) => this.#pushed.get(file) ?? []);

    const diagnostics: Diagnostic[][] = [];
    for (const uri of uris) diagnostics.push(await (this.#installed.server.diagnose ?? pull)(this.#ask, uri));
    return diagnostics;
  }

  async #initialize(): Promise<void> {
    const { initializationOptions, diagnose } = this.#installed.server;
    const uri = pathToFileURL(this.#root).href;
    const { capabilities } = await this.#ask<InitializeResult>("initialize", {
      // Castle's process cannot be seen from the sandbox, and a server exits when it misses its parent.
      processId: null,
      rootUri: uri,
      workspaceFolders: [{ uri, name: "project" }],
      capabilities: CAPABILITIES,
      initializationOptions,
    });
    this.hasStarted = true;
    this.#canPull ||= Boolean(capabilities.diagnosticProvider ?? diagnose);
    await this.#connection.sendNotification("initialized", {});
    // Editors send this at once, and some servers load no project until it comes.
    await this.#connection.sendNotification("workspace/didChangeConfiguration", { settings: null });
  }

  #listen(): void {
    const connection = this.#connection;
    const { server } = this.#installed;
    const settings = server.settings?.(this.#installed) ?? {};
    connection.onRequest("workspace/configuration", ({ items }: ConfigurationParams) =>
      items.map(({ section = "" }) => settings[section] ?? server.initializationOptions ?? {}),
    );
    connection.onRequest("client/registerCapability", ({ registrations }: RegistrationParams) => {
      this.#canPull ||= registrations.some(({ method }) => method === PULL);
    });
    // Some servers stop at a request that is refused, though they need nothing from the answer.
    connection.onRequest(() => null);
    connection.onNotification("textDocument/publishDiagnostics", ({ uri, diagnostics }: PublishDiagnosticsParams) => {
      if (uri.startsWith("file:")) this.#pushed.set(fileURLToPath(uri), diagnostics);
      this.#lastNews = performance.now();
    });
    connection.onNotification("experimental/serverStatus", ({ quiescent }: { quiescent: boolean }) => {
      this.#isReady = quiescent;
    });
    connection.onUnhandledProgress(({ token, value }) => {
      if (value?.kind === "end") this.#underWay.delete(token);
      else this.#underWay.add(token);
      this.#lastNews = performance.now();
    });
    connection.listen();
  }

  readonly #ask: Ask = async (method, params) => {
    for (;;) {
      try {
        return await this.#connection.sendRequest(method, params);
      } catch (error) {
        if (!(error instanceof ResponseError) || !TRY_AGAIN.includes(error.code)) throw error;
        await this.#pause();
      }
    }
  };

  #pause(): Promise<void> {
    return sleep(POLL_MS, undefined, { signal: this.#over });
  }
}

async function pull(ask: Ask, uri: string): Promise<Diagnostic[]> {
  const { items } = await ask<Partial<FullDocumentDiagnosticReport>>(PULL, { textDocument: { uri } });
  if (!items) throw new Error("a report with no list of diagnostics");
  return items;
}
