export const id = 7820;
export const ids = [7820];
export const modules = {

/***/ 97820:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   diagnose: () => (/* binding */ diagnose)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var vscode_languageserver_protocol_node__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23967);




const PULL = "textDocument/diagnostic";
/** A server that pushes never says that it is done. It is taken to be when it has been idle this long. */
const QUIET_MS = 1000;
const POLL_MS = 25;
const TRY_AGAIN = [
    vscode_languageserver_protocol_node__WEBPACK_IMPORTED_MODULE_3__.LSPErrorCodes.ContentModified,
    vscode_languageserver_protocol_node__WEBPACK_IMPORTED_MODULE_3__.LSPErrorCodes.ServerCancelled,
    vscode_languageserver_protocol_node__WEBPACK_IMPORTED_MODULE_3__.LSPErrorCodes.RequestCancelled,
];
const CAPABILITIES = {
    workspace: { configuration: true, workspaceFolders: true },
    textDocument: { publishDiagnostics: {}, diagnostic: { dynamicRegistration: true } },
    window: { workDoneProgress: true },
    experimental: { serverStatusNotification: true },
};
/** Starts a server, shows it the documents in place of what is on disk, and ends it. Only an abort throws. */
async function diagnose(installed, documents, place) {
    place.signal?.throwIfAborted();
    const server = place.sandbox.spawn(`exec ${installed.command}`);
    const { stdin, stdout } = server;
    const reader = new vscode_languageserver_protocol_node__WEBPACK_IMPORTED_MODULE_3__.StreamMessageReader(stdout);
    // Its timer would keep Node running for as long as a message stays unfinished.
    reader.partialMessageTimeout = 0;
    const connection = (0,vscode_languageserver_protocol_node__WEBPACK_IMPORTED_MODULE_3__.createMessageConnection)(reader, new vscode_languageserver_protocol_node__WEBPACK_IMPORTED_MODULE_3__.StreamMessageWriter(stdin));
    const over = new AbortController();
    const client = new Client(connection, installed, place.root, over.signal);
    const fault = new Promise((resolve) => {
        stdout.once("end", () => resolve("exited"));
        connection.onError(() => resolve("wrote something that is not the protocol"));
        place.signal?.addEventListener("abort", () => resolve("was stopped"), { signal: over.signal });
        (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(place.seconds * 1000, `gave no answer in ${place.seconds} s`, { signal: over.signal }).then(resolve, () => { });
    });
    try {
        const refused = (error) => `answered "${(error instanceof Error ? error.message : "").slice(0, 200)}"`;
        const outcome = await Promise.race([fault, client.diagnose(documents).catch(refused)]);
        place.signal?.throwIfAborted();
        return typeof outcome === "string" ? { fault: outcome, hadStarted: client.hasStarted } : { diagnostics: outcome };
    }
    finally {
        over.abort();
        connection.dispose();
        server.kill();
    }
}
class Client {
    hasStarted = false;
    #connection;
    #installed;
    #root;
    #over;
    /** By file, since servers escape a URI in their own ways. */
    #pushed = new Map();
    #underWay = new Set();
    #lastNews = 0;
    #canPull = false;
    #isReady;
    constructor(connection, installed, root, over) {
        this.#connection = connection;
        this.#installed = installed;
        this.#root = root;
        this.#over = over;
        this.#isReady = !installed.server.announcesReady;
    }
    async diagnose(documents) {
        this.#listen();
        await this.#initialize();
        const files = documents.map(({ path }) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(this.#root, path));
        const uris = files.map((file) => (0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)(file).href);
        for (const [at, { languageId, text }] of documents.entries()) {
            const textDocument = { uri: uris[at], languageId, version: 1, text };
            await this.#connection.sendNotification("textDocument/didOpen", { textDocument });
        }
        const hasSettled = () => this.#underWay.size === 0 &&
            performance.now() - this.#lastNews > QUIET_MS &&
            files.every((file) => this.#pushed.has(file));
        while (!this.#isReady || !(this.#canPull || hasSettled()))
            await this.#pause();
        if (!this.#canPull)
            return files.map((file) => this.#pushed.get(file) ?? []);
        const diagnostics = [];
        for (const uri of uris)
            diagnostics.push(await (this.#installed.server.diagnose ?? pull)(this.#ask, uri));
        return diagnostics;
    }
    async #initialize() {
        const { initializationOptions, diagnose } = this.#installed.server;
        const uri = (0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)(this.#root).href;
        const { capabilities } = await this.#ask("initialize", {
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
    }
    #listen() {
        const connection = this.#connection;
        const { server } = this.#installed;
        const settings = server.settings?.(this.#installed) ?? {};
        connection.onRequest("workspace/configuration", ({ items }) => items.map(({ section = "" }) => settings[section] ?? server.initializationOptions ?? {}));
        connection.onRequest("client/registerCapability", ({ registrations }) => {
            this.#canPull ||= registrations.some(({ method }) => method === PULL);
        });
        // Some servers stop at a request that is refused, though they need nothing from the answer.
        connection.onRequest(() => null);
        connection.onNotification("textDocument/publishDiagnostics", ({ uri, diagnostics }) => {
            if (uri.startsWith("file:"))
                this.#pushed.set((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(uri), diagnostics);
            this.#lastNews = performance.now();
        });
        connection.onNotification("experimental/serverStatus", ({ quiescent }) => {
            this.#isReady = quiescent;
        });
        connection.onUnhandledProgress(({ token, value }) => {
            if (value?.kind === "end")
                this.#underWay.delete(token);
            else
                this.#underWay.add(token);
            this.#lastNews = performance.now();
        });
        connection.listen();
    }
    #ask = async (method, params) => {
        for (;;) {
            try {
                return await this.#connection.sendRequest(method, params);
            }
            catch (error) {
                if (!(error instanceof vscode_languageserver_protocol_node__WEBPACK_IMPORTED_MODULE_3__.ResponseError) || !TRY_AGAIN.includes(error.code))
                    throw error;
                await this.#pause();
            }
        }
    };
    #pause() {
        return (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(POLL_MS, undefined, { signal: this.#over });
    }
}
async function pull(ask, uri) {
    const { items } = await ask(PULL, { textDocument: { uri } });
    if (!items)
        throw new Error("a report with no list of diagnostics");
    return items;
}


/***/ })

};
