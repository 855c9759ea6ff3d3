export const id = 4271;
export const ids = [4271];
export const modules = {

/***/ 84271:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PiMessagesResponseError: () => (/* binding */ PiMessagesResponseError),
/* harmony export */   stream: () => (/* binding */ stream),
/* harmony export */   streamSimple: () => (/* binding */ streamSimple)
/* harmony export */ });
/* harmony import */ var _utils_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71844);
/* harmony import */ var _utils_event_stream_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97273);
/* harmony import */ var _utils_headers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2418);
/* harmony import */ var _utils_identity_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(36011);
/* harmony import */ var _utils_provider_env_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45729);
/* harmony import */ var _utils_sse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12661);
/* harmony import */ var _utils_streaming_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36403);
/* harmony import */ var _utils_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33233);
/**
 * pi-messages API implementation.
 *
 * Streams pi's own message protocol directly to a backend: the request is a
 * single POST of `{ model, context, options }` to `<baseUrl>/messages`, the
 * response is an SSE stream of serialized assistant-message events plus a
 * terminal `done`/`error` event. This is the wire protocol spoken by the
 * Radius gateway, but any backend implementing it can be used, e.g. via a
 * models.json custom provider with `"api": "pi-messages"`.
 */








class PiMessagesResponseError extends Error {
    code;
    diagnosticDetails;
    constructor(message, code, diagnosticDetails) {
        super(message);
        this.name = "PiMessagesResponseError";
        this.code = code;
        this.diagnosticDetails = diagnosticDetails;
    }
}
function parsePiMessagesErrorBody(body) {
    try {
        const parsed = JSON.parse(body);
        const error = parsed?.error;
        return parsed && typeof error === "object" && error !== null && !Array.isArray(error) ? parsed : undefined;
    }
    catch {
        return undefined;
    }
}
function truncateDiagnosticString(value) {
    const maxLength = 8192;
    return value.length > maxLength ? `${(0,_utils_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ownedSlice */ .Ax)(value, 0, maxLength)}…` : value;
}
function formatPiMessagesResponseError(response, body, errorBody) {
    const message = typeof errorBody?.error?.message === "string" ? errorBody.error.message : undefined;
    const code = typeof errorBody?.error?.code === "string" ? errorBody.error.code : undefined;
    const suffix = message ?? body;
    const codeSuffix = code ? ` (${code})` : "";
    return `${response.status} ${response.statusText}: ${suffix}${codeSuffix}`;
}
function createPiMessagesResponseError(model, url, response, body) {
    const errorBody = parsePiMessagesErrorBody(body);
    const code = typeof errorBody?.error?.code === "string" ? errorBody.error.code : undefined;
    return new PiMessagesResponseError(formatPiMessagesResponseError(response, body, errorBody), code, {
        version: 1,
        provider: model.provider,
        model: model.id,
        url: url.toString(),
        status: response.status,
        statusText: response.statusText,
        ...(errorBody?.error === undefined ? {} : { error: errorBody.error }),
        ...(errorBody ? {} : { body: truncateDiagnosticString(body) }),
        timestampMs: Date.now(),
    });
}
function createEmptyUsage() {
    return {
        input: 0,
        output: 0,
        cacheRead: 0,
        cacheWrite: 0,
        totalTokens: 0,
        cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 },
    };
}
function appendRewriteDiagnostic(message, rewrite) {
    if (!rewrite) {
        return;
    }
    (0,_utils_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .appendAssistantMessageDiagnostic */ .vF)(message, {
        type: "pi_messages_rewrite",
        timestamp: Date.now(),
        details: { ...rewrite },
    });
}
function createEventConverter(model) {
    const partial = {
        role: "assistant",
        content: [],
        api: model.api,
        provider: model.provider,
        model: model.id,
        usage: createEmptyUsage(),
        stopReason: "pending",
        timestamp: Date.now(),
    };
    const toolArguments = new Map();
    return (event) => {
        if ("contentIndex" in event) {
            // The index comes from the wire and keys the content array: `__proto__` would reach Array.prototype, and a huge
            // index would make a sparse array of billions of holes. A start adds the next block; other events need one.
            const index = event.contentIndex;
            const limit = event.type.endsWith("_start") ? partial.content.length : partial.content.length - 1;
            if (typeof index !== "number" || !Number.isInteger(index) || index < 0 || index > limit) {
                throw new Error(`Invalid contentIndex ${JSON.stringify(index)} in pi-messages ${event.type} event`);
            }
        }
        switch (event.type) {
            case "done":
                Object.assign(partial, {
                    stopReason: event.reason,
                    usage: event.usage,
                    responseId: event.responseId,
                });
                if (event.responseModel !== undefined) {
                    partial.responseModel = event.responseModel;
                }
                if (event.providerThinkingLevel !== undefined) {
                    partial.providerThinkingLevel = event.providerThinkingLevel;
                }
                appendRewriteDiagnostic(partial, event.rewrite);
                return { type: "done", reason: event.reason, message: partial };
            case "error":
                Object.assign(partial, {
                    stopReason: event.reason,
                    usage: event.usage,
                    errorMessage: event.errorMessage,
                    responseId: event.responseId,
                });
                if (event.responseModel !== undefined) {
                    partial.responseModel = event.responseModel;
                }
                if (event.providerThinkingLevel !== undefined) {
                    partial.providerThinkingLevel = event.providerThinkingLevel;
                }
                appendRewriteDiagnostic(partial, event.rewrite);
                return { type: "error", reason: event.reason, error: partial };
            case "start":
                break;
            case "text_start":
                partial.content[event.contentIndex] = { type: "text", text: "" };
                break;
            case "text_delta":
                partial.content[event.contentIndex].text += event.delta;
                break;
            case "text_end":
                Object.assign(partial.content[event.contentIndex], {
                    text: event.content,
                    textSignature: event.contentSignature,
                });
                break;
            case "thinking_start":
                partial.content[event.contentIndex] = { type: "thinking", thinking: "" };
                break;
            case "thinking_delta":
                partial.content[event.contentIndex].thinking += event.delta;
                break;
            case "thinking_end":
                Object.assign(partial.content[event.contentIndex], {
                    thinking: event.content,
                    thinkingSignature: event.contentSignature,
                    redacted: event.redacted,
                });
                break;
            case "toolcall_start":
                partial.content[event.contentIndex] = {
                    type: "toolCall",
                    id: event.id,
                    name: event.toolName,
                    arguments: {},
                };
                toolArguments.set(event.contentIndex, new _utils_streaming_json_js__WEBPACK_IMPORTED_MODULE_2__/* .ToolCallArgumentsStream */ .$());
                break;
            case "toolcall_delta": {
                const args = toolArguments.get(event.contentIndex);
                if (args !== undefined)
                    partial.content[event.contentIndex].arguments = args.append(event.delta);
                break;
            }
            case "toolcall_end":
                Object.assign(partial.content[event.contentIndex], event.toolCall);
                toolArguments.delete(event.contentIndex);
                return {
                    type: "toolcall_end",
                    contentIndex: event.contentIndex,
                    toolCall: partial.content[event.contentIndex],
                    partial,
                };
        }
        return { ...event, partial };
    };
}
async function* readPiMessagesEvents(stream) {
    const reader = stream.getReader();
    const sse = new _utils_sse_js__WEBPACK_IMPORTED_MODULE_3__/* .SseDecoder */ .G();
    try {
        while (true) {
            const { done, value } = await reader.read();
            const events = done ? sse.end() : sse.push(value);
            for (const { data } of events) {
                const text = data.trim();
                const event = text && text !== "[DONE]" ? JSON.parse(text) : undefined;
                if (event) {
                    yield event;
                }
            }
            if (done) {
                break;
            }
        }
    }
    finally {
        reader.releaseLock();
    }
}
function createErrorEvent(model, error, aborted) {
    const reason = aborted ? "aborted" : "error";
    const assistantMessage = {
        role: "assistant",
        content: [],
        api: model.api,
        provider: model.provider,
        model: model.id,
        usage: createEmptyUsage(),
        stopReason: reason,
        errorMessage: error instanceof Error ? error.message : String(error),
        timestamp: Date.now(),
    };
    if (!aborted && error instanceof PiMessagesResponseError) {
        (0,_utils_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .appendAssistantMessageDiagnostic */ .vF)(assistantMessage, (0,_utils_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .createAssistantMessageDiagnostic */ .hY)("pi_messages_response_failure", error, error.diagnosticDetails));
    }
    return { type: "error", reason, error: assistantMessage };
}
function resolveCacheRetention(cacheRetention, env) {
    if (cacheRetention) {
        return cacheRetention;
    }
    // Backend defaults apply when unset; only the legacy env opt-in is mapped.
    return (0,_utils_provider_env_js__WEBPACK_IMPORTED_MODULE_4__/* .getProviderEnvValue */ .Y)("PI_CACHE_RETENTION", env) === "long" ? "long" : undefined;
}
const stream = (model, context, options) => {
    const eventStream = new _utils_event_stream_js__WEBPACK_IMPORTED_MODULE_5__/* .AssistantMessageEventStream */ .Q2();
    const convertEvent = createEventConverter(model);
    void (async () => {
        try {
            const apiKey = options?.apiKey;
            if (!apiKey) {
                throw new Error(`No API key provided for provider "${model.provider}"`);
            }
            const url = new URL(`${model.baseUrl.replace(/\/+$/u, "")}/messages`);
            if (options?.debug) {
                url.searchParams.set("debug", "1");
            }
            let payload = {
                model: model.id,
                context,
                options: {
                    temperature: options?.temperature,
                    maxTokens: options?.maxTokens,
                    reasoning: options?.reasoning,
                    cacheRetention: resolveCacheRetention(options?.cacheRetention, options?.env),
                    sessionId: options?.sessionId,
                    toolChoice: options?.toolChoice,
                },
            };
            const nextPayload = await options?.onPayload?.(payload, model);
            if (nextPayload !== undefined) {
                payload = nextPayload;
            }
            const response = await (options?.fetch ?? globalThis.fetch)(url, {
                method: "POST",
                headers: (0,_utils_headers_js__WEBPACK_IMPORTED_MODULE_6__/* .providerHeadersToRecord */ .m)((0,_utils_identity_js__WEBPACK_IMPORTED_MODULE_7__/* .getIdentityHeaders */ .bX)(model, options?.identity), {
                    authorization: `Bearer ${apiKey}`,
                    accept: "text/event-stream",
                    "content-type": "application/json",
                }, options?.headers),
                body: JSON.stringify(payload),
                signal: options?.signal,
            });
            await options?.onResponse?.({ status: response.status, headers: (0,_utils_headers_js__WEBPACK_IMPORTED_MODULE_6__/* .headersToRecord */ .j)(response.headers) }, model);
            if (!response.ok) {
                const body = await response.text();
                throw createPiMessagesResponseError(model, url, response, body);
            }
            if (!response.body) {
                throw new Error(`${model.provider} response has no body`);
            }
            for await (const piEvent of readPiMessagesEvents(response.body)) {
                await options?.onProviderStreamEvent?.(piEvent, model);
                const event = convertEvent(piEvent);
                eventStream.push(event);
                if (event.type === "done" || event.type === "error") {
                    return;
                }
            }
            throw new Error(`${model.provider} stream ended without a terminal event`);
        }
        catch (error) {
            eventStream.push(createErrorEvent(model, error, options?.signal?.aborted ?? false));
        }
    })();
    return eventStream;
};
const streamSimple = (model, context, options) => {
    const extra = options;
    return stream(model, context, {
        ...options,
        reasoning: options?.reasoning,
        toolChoice: options?.toolChoice,
        debug: extra?.debug,
    });
};
//# sourceMappingURL=pi-messages.js.map

/***/ }),

/***/ 2418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ headersToRecord),
/* harmony export */   m: () => (/* binding */ providerHeadersToRecord)
/* harmony export */ });
function headersToRecord(headers) {
    const result = {};
    for (const [key, value] of headers.entries()) {
        result[key] = value;
    }
    return result;
}
function providerHeadersToRecord(...headerSources) {
    const merged = new Map();
    for (const source of headerSources) {
        for (const [name, value] of Object.entries(source ?? {})) {
            const normalizedName = name.toLowerCase();
            merged.delete(normalizedName);
            if (value !== null)
                merged.set(normalizedName, [name, value]);
        }
    }
    return merged.size > 0 ? Object.fromEntries(merged.values()) : undefined;
}
//# sourceMappingURL=headers.js.map

/***/ }),

/***/ 45729:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ getProviderEnvValue)
/* harmony export */ });
let procEnvCache = null;
/**
 * Fallback for https://github.com/oven-sh/bun/issues/27802.
 * Bun compiled binaries can expose an empty process.env inside Linux sandboxes
 * even though /proc/self/environ contains the environment.
 *
 * This intentionally duplicates restoreSandboxEnv() in
 * packages/coding-agent/src/bun/restore-sandbox-env.ts. The ai package can be
 * used directly, without going through that entrypoint, so provider env lookup
 * must not depend on process.env having been patched.
 */
function getBunSandboxEnvValue(name) {
    if (typeof process === "undefined" || !process.versions?.bun || Object.keys(process.env).length > 0) {
        return undefined;
    }
    if (procEnvCache === null) {
        procEnvCache = new Map();
        try {
            const { readFileSync } = require("node:fs");
            const data = readFileSync("/proc/self/environ", "utf-8");
            for (const entry of data.split("\0")) {
                const idx = entry.indexOf("=");
                if (idx > 0) {
                    procEnvCache.set(entry.slice(0, idx), entry.slice(idx + 1));
                }
            }
        }
        catch {
            // /proc/self/environ may not exist or may not be readable.
        }
    }
    return procEnvCache.get(name);
}
/**
 * Resolve a provider env value from scoped overrides, normal process.env, then
 * the duplicated Bun sandbox fallback for direct pi-ai consumers.
 */
function getProviderEnvValue(name, env) {
    return (env?.[name] ||
        (typeof process !== "undefined" ? process.env[name] : undefined) ||
        getBunSandboxEnvValue(name) ||
        undefined);
}
//# sourceMappingURL=provider-env.js.map

/***/ }),

/***/ 12661:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ SseDecoder)
/* harmony export */ });
/**
 * Decodes server-sent events from a UTF-8 byte stream. Lines end with LF, CRLF or CR, and a blank line ends an
 * event. Only new text is scanned, and an incomplete line is read once when it ends, so a large event arriving in
 * many chunks costs time linear in its size.
 */
class SseDecoder {
    decoder = new TextDecoder();
    /** The incomplete last line. */
    pendingLine = "";
    /** The last text ended with CR, so a leading LF of the next text completes that CRLF. */
    skipLeadingLf = false;
    event = null;
    data = [];
    raw = [];
    /** Takes the next bytes and returns the events they complete. */
    push(bytes) {
        return this.decodeText(this.decoder.decode(bytes, { stream: true }));
    }
    /** Ends the stream and returns the remaining events, including a last one the stream ended without a blank line. */
    end() {
        const events = this.decodeText(this.decoder.decode());
        if (this.pendingLine)
            this.decodeLine(this.pendingLine);
        this.pendingLine = "";
        this.skipLeadingLf = false;
        const last = this.flush();
        if (last)
            events.push(last);
        return events;
    }
    decodeText(text) {
        const events = [];
        let start = this.skipLeadingLf && text.startsWith("\n") ? 1 : 0;
        if (text.length > 0)
            this.skipLeadingLf = false;
        for (let i = start; i < text.length; i++) {
            const char = text[i];
            if (char !== "\r" && char !== "\n")
                continue;
            const event = this.decodeLine(this.pendingLine + text.slice(start, i));
            if (event)
                events.push(event);
            this.pendingLine = "";
            if (char === "\r") {
                if (i + 1 === text.length)
                    this.skipLeadingLf = true;
                else if (text[i + 1] === "\n")
                    i++;
            }
            start = i + 1;
        }
        this.pendingLine += text.slice(start);
        return events;
    }
    decodeLine(line) {
        if (line === "")
            return this.flush();
        this.raw.push(line);
        if (line.startsWith(":"))
            return undefined;
        const colon = line.indexOf(":");
        const field = colon === -1 ? line : line.slice(0, colon);
        let value = colon === -1 ? "" : line.slice(colon + 1);
        if (value.startsWith(" "))
            value = value.slice(1);
        if (field === "event")
            this.event = value;
        else if (field === "data")
            this.data.push(value);
        return undefined;
    }
    flush() {
        if (!this.event && this.data.length === 0) {
            this.event = null;
            this.raw = [];
            return undefined;
        }
        const event = { event: this.event, data: this.data.join("\n"), raw: this.raw };
        this.event = null;
        this.data = [];
        this.raw = [];
        return event;
    }
}
//# sourceMappingURL=sse.js.map

/***/ })

};
