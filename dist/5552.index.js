export const id = 5552;
export const ids = [5552];
export const modules = {

/***/ 25552:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  stream: () => (/* binding */ stream),
  streamSimple: () => (/* binding */ streamSimple)
});

// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/models.js + 9 modules
var models = __webpack_require__(42160);
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/abort-signals.js
function combineAbortSignals(signals) {
    const activeSignals = signals.filter((signal) => signal !== undefined);
    if (activeSignals.length === 0) {
        return { cleanup: () => { } };
    }
    if (activeSignals.length === 1) {
        return { signal: activeSignals[0], cleanup: () => { } };
    }
    const controller = new AbortController();
    const listeners = [];
    const abort = (signal) => {
        if (!controller.signal.aborted) {
            controller.abort(signal.reason);
        }
    };
    for (const signal of activeSignals) {
        if (signal.aborted) {
            abort(signal);
            break;
        }
        const listener = () => abort(signal);
        signal.addEventListener("abort", listener, { once: true });
        listeners.push({ signal, listener });
    }
    return {
        signal: controller.signal,
        cleanup: () => {
            for (const { signal, listener } of listeners) {
                signal.removeEventListener("abort", listener);
            }
        },
    };
}
//# sourceMappingURL=abort-signals.js.map
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/error-body.js
var error_body = __webpack_require__(44071);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/event-stream.js
var event_stream = __webpack_require__(97273);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/hash.js
var hash = __webpack_require__(3690);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/headers.js
var utils_headers = __webpack_require__(2418);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/identity.js + 1 modules
var identity = __webpack_require__(36011);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/sanitize-unicode.js
var sanitize_unicode = __webpack_require__(29423);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/sse.js
var utils_sse = __webpack_require__(12661);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/streaming-json.js
var streaming_json = __webpack_require__(36403);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/text.js
var utils_text = __webpack_require__(33233);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/transcript.js
var transcript = __webpack_require__(54216);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/api/constrained-sampling.js
var constrained_sampling = __webpack_require__(15511);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/api/simple-options.js
var simple_options = __webpack_require__(99684);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/api/transform-messages.js
var transform_messages = __webpack_require__(11474);
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/api/mistral-conversations.js















const MISTRAL_TOOL_CALL_ID_LENGTH = 9;
const MAX_MISTRAL_ERROR_BODY_CHARS = 4000;
/**
 * Stream responses from the native Mistral Chat Completions endpoint.
 */
const stream = (model, context, options) => {
    const stream = new event_stream/* AssistantMessageEventStream */.Q2();
    const normalizedContext = (0,transcript/* resolveTranscript */.lw)(context, model.compat?.supportsMidConvoSystemMessages);
    (async () => {
        const output = createOutput(model);
        try {
            const apiKey = options?.apiKey;
            if (!apiKey) {
                throw new Error(`No API key for provider: ${model.provider}`);
            }
            const normalizeMistralToolCallId = createMistralToolCallIdNormalizer();
            const transformedMessages = (0,transform_messages/* transformMessages */.b)(normalizedContext.messages, model, (id) => normalizeMistralToolCallId(id));
            let payload = buildChatPayload(model, normalizedContext, transformedMessages, options);
            const nextPayload = await options?.onPayload?.(payload, model);
            if (nextPayload !== undefined) {
                payload = nextPayload;
            }
            const mistralStream = await requestMistralStream(model, payload, apiKey, options);
            stream.push({ type: "start", partial: output });
            await consumeChatStream(model, output, stream, mistralStream, options?.onProviderStreamEvent);
            if (options?.signal?.aborted) {
                throw new Error("Request was aborted");
            }
            if (output.stopReason === "pending") {
                throw new Error("Mistral stream ended without a finish reason");
            }
            if (output.stopReason === "aborted" || output.stopReason === "error") {
                throw new Error(output.errorMessage || "An unknown error occurred");
            }
            stream.push({ type: "done", reason: output.stopReason, message: output });
            stream.end();
        }
        catch (error) {
            output.stopReason = options?.signal?.aborted ? "aborted" : "error";
            output.errorMessage = formatMistralError(error);
            stream.push({ type: "error", reason: output.stopReason, error: output });
            stream.end();
        }
    })();
    return stream;
};
/**
 * Maps provider-agnostic `SimpleStreamOptions` to Mistral options.
 */
const streamSimple = (model, context, options) => {
    const apiKey = options?.apiKey;
    if (!apiKey) {
        throw new Error(`No API key for provider: ${model.provider}`);
    }
    const base = {
        ...(0,simple_options/* buildBaseOptions */.QP)(model, context, options, apiKey),
        toolChoice: options?.toolChoice,
    };
    const clampedReasoning = options?.reasoning ? (0,models/* clampThinkingLevel */.Kt)(model, options.reasoning) : undefined;
    const reasoning = clampedReasoning === "off" ? undefined : clampedReasoning;
    // Models with a thinking level map use `reasoning_effort`; other reasoning models use `prompt_mode`.
    const effortMap = model.reasoning ? model.thinkingLevelMap : undefined;
    const reasoningEffort = effortMap
        ? reasoning
            ? (effortMap[reasoning] ?? "high")
            : (effortMap.off ?? undefined)
        : undefined;
    return stream(model, context, {
        ...base,
        promptMode: model.reasoning && !effortMap && reasoning ? "reasoning" : undefined,
        reasoningEffort: reasoningEffort,
    });
};
function createOutput(model) {
    return {
        role: "assistant",
        content: [],
        api: model.api,
        provider: model.provider,
        model: model.id,
        usage: {
            input: 0,
            output: 0,
            cacheRead: 0,
            cacheWrite: 0,
            totalTokens: 0,
            cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 },
        },
        stopReason: "pending",
        timestamp: Date.now(),
    };
}
function createMistralToolCallIdNormalizer() {
    const idMap = new Map();
    const reverseMap = new Map();
    return (id) => {
        const existing = idMap.get(id);
        if (existing)
            return existing;
        let attempt = 0;
        while (true) {
            const candidate = deriveMistralToolCallId(id, attempt);
            const owner = reverseMap.get(candidate);
            if (!owner || owner === id) {
                idMap.set(id, candidate);
                reverseMap.set(candidate, id);
                return candidate;
            }
            attempt++;
        }
    };
}
function deriveMistralToolCallId(id, attempt) {
    const normalized = id.replace(/[^a-zA-Z0-9]/g, "");
    if (attempt === 0 && normalized.length === MISTRAL_TOOL_CALL_ID_LENGTH)
        return normalized;
    const seedBase = normalized || id;
    const seed = attempt === 0 ? seedBase : `${seedBase}:${attempt}`;
    return (0,hash/* shortHash */.B)(seed)
        .replace(/[^a-zA-Z0-9]/g, "")
        .slice(0, MISTRAL_TOOL_CALL_ID_LENGTH);
}
function formatMistralError(error) {
    if (error instanceof Error) {
        const httpError = error;
        const statusCode = typeof httpError.statusCode === "number" ? httpError.statusCode : undefined;
        const bodyText = typeof httpError.body === "string" ? httpError.body.trim() : undefined;
        if (statusCode !== undefined && bodyText) {
            return `Mistral API error (${statusCode}): ${(0,error_body/* truncateErrorText */.q)(bodyText, MAX_MISTRAL_ERROR_BODY_CHARS)}`;
        }
        if (statusCode !== undefined)
            return `Mistral API error (${statusCode}): ${error.message}`;
        return error.message;
    }
    return safeJsonStringify(error);
}
function safeJsonStringify(value) {
    try {
        const serialized = JSON.stringify(value);
        return serialized === undefined ? String(value) : serialized;
    }
    catch {
        return String(value);
    }
}
async function requestMistralStream(model, payload, apiKey, options) {
    const baseUrl = new URL(model.baseUrl);
    baseUrl.pathname = `${baseUrl.pathname.replace(/\/+$/u, "")}/`;
    const url = new URL("v1/chat/completions", baseUrl);
    const headers = buildMistralHeaders(model, apiKey, options);
    // The timeout covers only the wait for response headers. Long streams (e.g. extended thinking)
    // must not be cut off by a fixed deadline; body stalls are left to the HTTP client idle timeout.
    const timeoutMs = options?.timeoutMs ?? 60_000;
    const headerTimeoutSignal = AbortSignal.timeout(timeoutMs);
    const combinedSignal = combineAbortSignals([options?.signal, headerTimeoutSignal]);
    let response;
    try {
        response = await (options?.fetch ?? globalThis.fetch)(url, {
            method: "POST",
            headers,
            body: JSON.stringify(toMistralWirePayload(payload)),
            signal: combinedSignal.signal,
        });
    }
    catch (error) {
        if (headerTimeoutSignal.aborted && !options?.signal?.aborted) {
            throw new Error(`Mistral response headers timed out after ${timeoutMs}ms`);
        }
        throw error;
    }
    finally {
        combinedSignal.cleanup();
    }
    await options?.onResponse?.({ status: response.status, headers: (0,utils_headers/* headersToRecord */.j)(response.headers) }, model);
    if (!response.ok) {
        const body = await response.text();
        throw new MistralHttpError(response.status, body, response.statusText);
    }
    if (!response.body) {
        throw new Error("Mistral response has no body");
    }
    return readMistralEvents(response.body, options?.signal);
}
class MistralHttpError extends Error {
    statusCode;
    body;
    constructor(statusCode, body, statusText) {
        super(statusText || `Request failed with status ${statusCode}`);
        this.name = "MistralHttpError";
        this.statusCode = statusCode;
        this.body = body;
    }
}
function buildMistralHeaders(model, apiKey, options) {
    const headers = new Headers({
        ...(0,identity/* getIdentityHeaders */.bX)(model, options?.identity),
        accept: "text/event-stream",
        authorization: `Bearer ${apiKey}`,
        "content-type": "application/json",
    });
    applyMistralHeaderOverrides(headers, model.headers);
    applyMistralHeaderOverrides(headers, options?.headers);
    const hasExplicitAffinity = hasMistralHeaderOverride(model.headers, "x-affinity") || hasMistralHeaderOverride(options?.headers, "x-affinity");
    if (shouldUsePromptCaching(options) && !hasExplicitAffinity) {
        headers.set("x-affinity", options.sessionId);
    }
    return headers;
}
function applyMistralHeaderOverrides(headers, overrides) {
    if (!overrides)
        return;
    for (const [name, value] of Object.entries(overrides)) {
        if (value === null)
            headers.delete(name);
        else
            headers.set(name, value);
    }
}
function hasMistralHeaderOverride(overrides, target) {
    return !!overrides && Object.keys(overrides).some((name) => name.toLowerCase() === target);
}
function toMistralWirePayload(payload) {
    const wirePayload = { ...payload };
    for (const [source, target] of [
        ["topP", "top_p"],
        ["maxTokens", "max_tokens"],
        ["randomSeed", "random_seed"],
        ["responseFormat", "response_format"],
        ["toolChoice", "tool_choice"],
        ["presencePenalty", "presence_penalty"],
        ["frequencyPenalty", "frequency_penalty"],
        ["parallelToolCalls", "parallel_tool_calls"],
        ["reasoningEffort", "reasoning_effort"],
        ["promptMode", "prompt_mode"],
        ["promptCacheKey", "prompt_cache_key"],
        ["safePrompt", "safe_prompt"],
    ]) {
        remapMistralProperty(wirePayload, source, target);
    }
    wirePayload.messages = payload.messages.map((message) => toMistralWireMessage(message));
    const responseFormat = wirePayload.response_format;
    if (isMistralRecord(responseFormat)) {
        const wireResponseFormat = { ...responseFormat };
        remapMistralProperty(wireResponseFormat, "jsonSchema", "json_schema");
        const jsonSchema = wireResponseFormat.json_schema;
        if (isMistralRecord(jsonSchema)) {
            const wireJsonSchema = { ...jsonSchema };
            remapMistralProperty(wireJsonSchema, "schemaDefinition", "schema");
            wireResponseFormat.json_schema = wireJsonSchema;
        }
        wirePayload.response_format = wireResponseFormat;
    }
    return wirePayload;
}
function toMistralWireMessage(message) {
    const wireMessage = { ...message };
    remapMistralProperty(wireMessage, "toolCalls", "tool_calls");
    remapMistralProperty(wireMessage, "toolCallId", "tool_call_id");
    if (Array.isArray(message.content)) {
        wireMessage.content = message.content.map((chunk) => toMistralWireContentChunk(chunk));
    }
    return wireMessage;
}
function toMistralWireContentChunk(chunk) {
    const wireChunk = { ...chunk };
    for (const [source, target] of [
        ["imageUrl", "image_url"],
        ["documentUrl", "document_url"],
        ["documentName", "document_name"],
        ["fileId", "file_id"],
        ["referenceIds", "reference_ids"],
        ["inputAudio", "input_audio"],
    ]) {
        remapMistralProperty(wireChunk, source, target);
    }
    return wireChunk;
}
function remapMistralProperty(record, source, target) {
    if (!(source in record))
        return;
    record[target] = record[source];
    delete record[source];
}
function isMistralRecord(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
const MISTRAL_STREAM_DONE = Symbol("mistral-stream-done");
async function* readMistralEvents(body, signal) {
    const reader = body.getReader();
    const sse = new utils_sse/* SseDecoder */.G();
    const onAbort = () => {
        void reader.cancel().catch(() => { });
    };
    signal?.addEventListener("abort", onAbort, { once: true });
    try {
        while (true) {
            if (signal?.aborted)
                throw signal.reason;
            const { done, value } = await reader.read();
            if (signal?.aborted)
                throw signal.reason;
            const events = done ? sse.end() : sse.push(value);
            for (const { data } of events) {
                const event = parseMistralEvent(data.trim());
                if (event === MISTRAL_STREAM_DONE)
                    return;
                if (event)
                    yield event;
            }
            if (done)
                break;
        }
    }
    finally {
        signal?.removeEventListener("abort", onAbort);
        try {
            await reader.cancel();
        }
        catch { }
        try {
            reader.releaseLock();
        }
        catch { }
    }
}
function parseMistralEvent(data) {
    if (!data)
        return undefined;
    if (data === "[DONE]")
        return MISTRAL_STREAM_DONE;
    const parsed = JSON.parse(data);
    if (!isMistralRecord(parsed) || !Array.isArray(parsed.choices)) {
        throw new Error("Invalid Mistral streaming event");
    }
    return { data: parsed };
}
function buildChatPayload(model, context, messages, options) {
    const payload = {
        model: model.id,
        stream: true,
        messages: toChatMessages(messages, model.input.includes("image")),
    };
    const currentTools = (0,transcript/* getCurrentTools */.Fh)(context.messages);
    // Strict tools are opt-in: Mistral Large 4 can go silent for minutes before a strict tool call (#12148).
    if (currentTools.length > 0)
        payload.tools = toFunctionTools(currentTools, model.compat?.supportsStrictMode ?? false);
    if (options?.temperature !== undefined)
        payload.temperature = options.temperature;
    if (options?.maxTokens !== undefined)
        payload.maxTokens = options.maxTokens;
    if (options?.toolChoice)
        payload.toolChoice = mapToolChoice(options.toolChoice);
    if (options?.promptMode)
        payload.promptMode = options.promptMode;
    if (options?.reasoningEffort)
        payload.reasoningEffort = options.reasoningEffort;
    if (shouldUsePromptCaching(options))
        payload.promptCacheKey = options.sessionId;
    return payload;
}
function shouldUsePromptCaching(options) {
    return options?.cacheRetention !== "none" && !!options?.sessionId;
}
function getMistralCachedPromptTokens(usage, promptTokens) {
    const rawUsage = usage;
    const rawCachedTokens = rawUsage.promptTokensDetails?.cachedTokens ??
        rawUsage.prompt_tokens_details?.cached_tokens ??
        rawUsage.promptTokenDetails?.cachedTokens ??
        rawUsage.prompt_token_details?.cached_tokens ??
        rawUsage.numCachedTokens ??
        rawUsage.num_cached_tokens ??
        0;
    const cachedTokens = typeof rawCachedTokens === "number" && Number.isFinite(rawCachedTokens) ? rawCachedTokens : 0;
    return Math.min(promptTokens, Math.max(0, cachedTokens));
}
async function consumeChatStream(model, output, stream, mistralStream, onProviderStreamEvent) {
    let currentBlock = null;
    const blocks = output.content;
    const blockIndex = () => blocks.length - 1;
    // Stream state per Mistral tool call, kept off the content blocks so it never reaches partials.
    const toolCallsByKey = new Map();
    const finishCurrentBlock = (block) => {
        if (!block)
            return;
        if (block.type === "text") {
            stream.push({
                type: "text_end",
                contentIndex: blockIndex(),
                content: block.text,
                partial: output,
            });
            return;
        }
        if (block.type === "thinking") {
            stream.push({
                type: "thinking_end",
                contentIndex: blockIndex(),
                content: block.thinking,
                partial: output,
            });
        }
    };
    for await (const event of mistralStream) {
        const chunk = event.data;
        await onProviderStreamEvent?.(chunk, model);
        // Mistral's streamed CompletionChunk carries an id field. Keep the first non-empty one,
        // mirroring how OpenAI-style streaming exposes a stable response identifier per stream.
        output.responseId ||= chunk.id;
        if (chunk.usage) {
            const promptTokens = chunk.usage.prompt_tokens || 0;
            const cachedPromptTokens = getMistralCachedPromptTokens(chunk.usage, promptTokens);
            output.usage.input = Math.max(0, promptTokens - cachedPromptTokens);
            output.usage.output = chunk.usage.completion_tokens || 0;
            output.usage.cacheRead = cachedPromptTokens;
            output.usage.cacheWrite = 0;
            output.usage.totalTokens =
                chunk.usage.total_tokens ||
                    output.usage.input + output.usage.output + output.usage.cacheRead + output.usage.cacheWrite;
            (0,models/* calculateCost */.yN)(model, output.usage);
        }
        const choice = chunk.choices[0];
        if (!choice)
            continue;
        if (choice.finish_reason) {
            output.rawStopReason = choice.finish_reason;
            const stopReasonResult = mapChatStopReason(choice.finish_reason);
            output.stopReason = stopReasonResult.stopReason;
            if (stopReasonResult.errorMessage) {
                output.errorMessage = stopReasonResult.errorMessage;
            }
        }
        const delta = choice.delta;
        if (delta.content !== null && delta.content !== undefined) {
            const contentItems = typeof delta.content === "string" ? [delta.content] : delta.content;
            for (const item of contentItems) {
                if (typeof item === "string") {
                    const textDelta = (0,sanitize_unicode/* sanitizeSurrogates */.J)(item);
                    // GLM models on Mistral send empty content deltas around thinking and tool calls.
                    // Opening a block for them splits thinking into multiple blocks, which Mistral rejects on replay.
                    if (!textDelta)
                        continue;
                    if (!currentBlock || currentBlock.type !== "text") {
                        finishCurrentBlock(currentBlock);
                        currentBlock = { type: "text", text: "" };
                        output.content.push(currentBlock);
                        stream.push({ type: "text_start", contentIndex: blockIndex(), partial: output });
                    }
                    currentBlock.text += textDelta;
                    stream.push({
                        type: "text_delta",
                        contentIndex: blockIndex(),
                        delta: textDelta,
                        partial: output,
                    });
                    continue;
                }
                if (item.type === "thinking") {
                    const deltaText = (item.thinking ?? [])
                        .map((part) => part.text ?? "")
                        .filter((text) => text.length > 0)
                        .join("");
                    const thinkingDelta = (0,sanitize_unicode/* sanitizeSurrogates */.J)(deltaText);
                    if (!thinkingDelta)
                        continue;
                    if (!currentBlock || currentBlock.type !== "thinking") {
                        finishCurrentBlock(currentBlock);
                        currentBlock = { type: "thinking", thinking: "" };
                        output.content.push(currentBlock);
                        stream.push({ type: "thinking_start", contentIndex: blockIndex(), partial: output });
                    }
                    currentBlock.thinking += thinkingDelta;
                    stream.push({
                        type: "thinking_delta",
                        contentIndex: blockIndex(),
                        delta: thinkingDelta,
                        partial: output,
                    });
                    continue;
                }
                if (item.type === "text") {
                    const textDelta = (0,sanitize_unicode/* sanitizeSurrogates */.J)(item.text ?? "");
                    if (!textDelta)
                        continue;
                    if (!currentBlock || currentBlock.type !== "text") {
                        finishCurrentBlock(currentBlock);
                        currentBlock = { type: "text", text: "" };
                        output.content.push(currentBlock);
                        stream.push({ type: "text_start", contentIndex: blockIndex(), partial: output });
                    }
                    currentBlock.text += textDelta;
                    stream.push({
                        type: "text_delta",
                        contentIndex: blockIndex(),
                        delta: textDelta,
                        partial: output,
                    });
                }
            }
        }
        const toolCalls = delta.tool_calls || [];
        for (const toolCall of toolCalls) {
            if (currentBlock) {
                finishCurrentBlock(currentBlock);
                currentBlock = null;
            }
            const callId = toolCall.id && toolCall.id !== "null"
                ? toolCall.id
                : deriveMistralToolCallId(`toolcall:${toolCall.index ?? 0}`, 0);
            const key = toolCall.index ?? callId;
            let open = toolCallsByKey.get(key);
            if (!open) {
                output.content.push({ type: "toolCall", id: callId, name: toolCall.function.name, arguments: {} });
                open = { contentIndex: output.content.length - 1, arguments: new streaming_json/* ToolCallArgumentsStream */.$() };
                toolCallsByKey.set(key, open);
                stream.push({ type: "toolcall_start", contentIndex: open.contentIndex, partial: output });
            }
            const argsDelta = typeof toolCall.function.arguments === "string"
                ? toolCall.function.arguments
                : JSON.stringify(toolCall.function.arguments || {});
            output.content[open.contentIndex].arguments = open.arguments.append(argsDelta);
            stream.push({
                type: "toolcall_delta",
                contentIndex: open.contentIndex,
                delta: argsDelta,
                partial: output,
            });
        }
    }
    finishCurrentBlock(currentBlock);
    for (const open of toolCallsByKey.values()) {
        const block = output.content[open.contentIndex];
        Object.assign(block, open.arguments.finish());
        stream.push({
            type: "toolcall_end",
            contentIndex: open.contentIndex,
            toolCall: block,
            partial: output,
        });
    }
}
function toFunctionTools(tools, supportsStrictMode) {
    return tools.map((tool) => {
        const strict = (0,constrained_sampling/* resolveJsonSchemaStrictSampling */._F)(tool, supportsStrictMode);
        return {
            type: "function",
            function: {
                name: tool.name,
                description: tool.description,
                parameters: stripSymbolKeys((0,constrained_sampling/* getJsonSchemaToolParameters */.Km)(tool, strict)),
                strict: strict ?? false,
            },
        };
    });
}
function stripSymbolKeys(value) {
    if (Array.isArray(value)) {
        return value.map((item) => stripSymbolKeys(item));
    }
    if (value && typeof value === "object") {
        const result = {};
        for (const [key, entry] of Object.entries(value)) {
            result[key] = stripSymbolKeys(entry);
        }
        return result;
    }
    return value;
}
function toChatMessages(messages, supportsImages) {
    const result = [];
    for (const [index, msg] of messages.entries()) {
        if (msg.role === "system") {
            const text = index === 0 ? (0,utils_text/* getSystemMessageText */.Y8)(msg) : (0,utils_text/* renderSystemMessageUpdate */.m$)(msg);
            if (text.length > 0)
                result.push({ role: "system", content: (0,sanitize_unicode/* sanitizeSurrogates */.J)(text) });
            continue;
        }
        if (msg.role === "user") {
            if (typeof msg.content === "string") {
                result.push({ role: "user", content: (0,sanitize_unicode/* sanitizeSurrogates */.J)(msg.content) });
                continue;
            }
            const hadImages = msg.content.some((item) => item.type === "image");
            const content = msg.content
                .filter((item) => item.type === "text" || supportsImages)
                .map((item) => {
                if (item.type === "text")
                    return { type: "text", text: (0,sanitize_unicode/* sanitizeSurrogates */.J)(item.text) };
                return { type: "image_url", imageUrl: `data:${item.mimeType};base64,${item.data}` };
            });
            if (content.length > 0) {
                result.push({ role: "user", content });
                continue;
            }
            if (hadImages && !supportsImages) {
                result.push({ role: "user", content: "(image omitted: model does not support images)" });
            }
            continue;
        }
        if (msg.role === "assistant") {
            const contentParts = [];
            const toolCalls = [];
            for (const block of msg.content) {
                if (block.type === "text") {
                    if (block.text.trim().length > 0) {
                        contentParts.push({ type: "text", text: (0,sanitize_unicode/* sanitizeSurrogates */.J)(block.text) });
                    }
                    continue;
                }
                if (block.type === "thinking") {
                    if (block.thinking.trim().length > 0) {
                        contentParts.push({
                            type: "thinking",
                            thinking: [{ type: "text", text: (0,sanitize_unicode/* sanitizeSurrogates */.J)(block.thinking) }],
                        });
                    }
                    continue;
                }
                toolCalls.push({
                    id: block.id,
                    type: "function",
                    function: { name: block.name, arguments: JSON.stringify(block.arguments || {}) },
                    index: 0,
                });
            }
            const assistantMessage = { role: "assistant", prefix: false };
            if (contentParts.length > 0)
                assistantMessage.content = contentParts;
            if (toolCalls.length > 0)
                assistantMessage.toolCalls = toolCalls;
            if (contentParts.length > 0 || toolCalls.length > 0)
                result.push(assistantMessage);
            continue;
        }
        const toolContent = [];
        const textResult = msg.content
            .filter((part) => part.type === "text")
            .map((part) => (part.type === "text" ? (0,sanitize_unicode/* sanitizeSurrogates */.J)(part.text) : ""))
            .join("\n");
        const hasImages = msg.content.some((part) => part.type === "image");
        const toolText = buildToolResultText(textResult, hasImages, supportsImages, msg.isError);
        toolContent.push({ type: "text", text: toolText });
        for (const part of msg.content) {
            if (!supportsImages)
                continue;
            if (part.type !== "image")
                continue;
            toolContent.push({
                type: "image_url",
                imageUrl: `data:${part.mimeType};base64,${part.data}`,
            });
        }
        result.push({
            role: "tool",
            toolCallId: msg.toolCallId,
            name: msg.toolName,
            content: toolContent,
        });
    }
    return result;
}
function buildToolResultText(text, hasImages, supportsImages, isError) {
    const trimmed = text.trim();
    const errorPrefix = isError ? "[tool error] " : "";
    if (trimmed.length > 0) {
        const imageSuffix = hasImages && !supportsImages ? "\n[tool image omitted: model does not support images]" : "";
        return `${errorPrefix}${trimmed}${imageSuffix}`;
    }
    if (hasImages) {
        if (supportsImages) {
            return isError ? "[tool error] (see attached image)" : "(see attached image)";
        }
        return isError
            ? "[tool error] (image omitted: model does not support images)"
            : "(image omitted: model does not support images)";
    }
    return isError ? "[tool error] (no tool output)" : "(no tool output)";
}
function mapToolChoice(choice) {
    if (!choice)
        return undefined;
    if (choice === "auto" || choice === "none" || choice === "any" || choice === "required") {
        return choice;
    }
    return {
        type: "function",
        function: { name: choice.function.name },
    };
}
function mapChatStopReason(reason) {
    if (reason === null)
        return { stopReason: "stop" };
    switch (reason) {
        case "stop":
            return { stopReason: "stop" };
        case "length":
        case "model_length":
            return { stopReason: "length" };
        case "tool_calls":
            return { stopReason: "toolUse" };
        default:
            return { stopReason: "error", errorMessage: `Provider stopped with: ${reason}` };
    }
}
//# sourceMappingURL=mistral-conversations.js.map

/***/ }),

/***/ 3690:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ shortHash)
/* harmony export */ });
/** Fast deterministic hash to shorten long strings */
function shortHash(str) {
    let h1 = 0xdeadbeef;
    let h2 = 0x41c6ce57;
    for (let i = 0; i < str.length; i++) {
        const ch = str.charCodeAt(i);
        h1 = Math.imul(h1 ^ ch, 2654435761);
        h2 = Math.imul(h2 ^ ch, 1597334677);
    }
    h1 = Math.imul(h1 ^ (h1 >>> 16), 2246822507) ^ Math.imul(h2 ^ (h2 >>> 13), 3266489909);
    h2 = Math.imul(h2 ^ (h2 >>> 16), 2246822507) ^ Math.imul(h1 ^ (h1 >>> 13), 3266489909);
    return (h2 >>> 0).toString(36) + (h1 >>> 0).toString(36);
}
//# sourceMappingURL=hash.js.map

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
