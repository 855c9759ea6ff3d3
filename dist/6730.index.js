export const id = 6730;
export const ids = [6730];
export const modules = {

/***/ 15644:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G0: () => (/* binding */ buildCopilotDynamicHeaders),
/* harmony export */   d1: () => (/* binding */ hasCopilotVisionInput)
/* harmony export */ });
/* unused harmony export inferCopilotInitiator */
// Copilot expects X-Initiator to indicate whether the request is user-initiated
// or agent-initiated (e.g. follow-up after assistant/tool messages).
function inferCopilotInitiator(messages) {
    const last = messages[messages.length - 1];
    return last && last.role !== "user" ? "agent" : "user";
}
// Copilot requires Copilot-Vision-Request header when sending images
function hasCopilotVisionInput(messages) {
    return messages.some((msg) => {
        if (msg.role === "user" && Array.isArray(msg.content)) {
            return msg.content.some((c) => c.type === "image");
        }
        if (msg.role === "toolResult" && Array.isArray(msg.content)) {
            return msg.content.some((c) => c.type === "image");
        }
        return false;
    });
}
function buildCopilotDynamicHeaders(params) {
    const headers = {
        "X-Initiator": inferCopilotInitiator(params.messages),
        "Openai-Intent": "conversation-edits",
    };
    if (params.hasImages) {
        headers["Copilot-Vision-Request"] = "true";
    }
    return headers;
}
//# sourceMappingURL=github-copilot-headers.js.map

/***/ }),

/***/ 46730:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  convertMessages: () => (/* binding */ convertMessages),
  stream: () => (/* binding */ stream),
  streamSimple: () => (/* binding */ streamSimple)
});

// EXTERNAL MODULE: ../../node_modules/openai/index.mjs + 232 modules
var openai = __webpack_require__(66037);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/models.js + 9 modules
var models = __webpack_require__(42160);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/error-body.js
var error_body = __webpack_require__(44071);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/event-stream.js
var event_stream = __webpack_require__(97273);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/hash.js
var utils_hash = __webpack_require__(3690);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/headers.js
var headers = __webpack_require__(2418);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/identity.js + 1 modules
var utils_identity = __webpack_require__(36011);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/openrouter-cost.js
var openrouter_cost = __webpack_require__(51961);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/openrouter-finish-reason.js
var openrouter_finish_reason = __webpack_require__(99664);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/provider-env.js
var provider_env = __webpack_require__(45729);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/provider-retry.js
var provider_retry = __webpack_require__(47960);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/sanitize-unicode.js
var sanitize_unicode = __webpack_require__(29423);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/streaming-json.js
var streaming_json = __webpack_require__(36403);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/text.js
var utils_text = __webpack_require__(33233);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/transcript.js
var transcript = __webpack_require__(54216);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/api/constrained-sampling.js
var constrained_sampling = __webpack_require__(15511);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/api/github-copilot-headers.js
var github_copilot_headers = __webpack_require__(15644);
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/api/openai-completions-reasoning.js
/** Assistant message fields that carry plain reasoning text, in the order the stream prefers them. */
const OPENAI_COMPLETIONS_REASONING_FIELDS = ["reasoning_content", "reasoning", "reasoning_text"];
/** Decodes a stored `thinkingSignature`; undefined when it is empty or not one of the known formats. */
function decodeThinkingSignature(signature) {
    if (!signature)
        return undefined;
    if (isOpenAICompletionsReasoningField(signature))
        return { kind: "field", field: signature };
    // This runs for every thinking block of every request. Only the JSON formats start with these characters;
    // parsing anything else would throw, which costs far more than this prefix check.
    switch (signature[0]) {
        case "[":
            return decodeDetailsSignature(signature);
        case "{":
            return decodeOpaqueSignature(signature);
        default:
            return undefined;
    }
}
/** Encodes replay data for `thinkingSignature`, in the format `decodeThinkingSignature` reads. */
function encodeThinkingSignature(signature) {
    switch (signature.kind) {
        case "field":
            return signature.field;
        case "details":
            return JSON.stringify(signature.details);
        case "opaque":
            return JSON.stringify({ field: signature.field, reasoning_opaque: signature.opaque });
    }
}
function isOpenAICompletionsReasoningField(field) {
    return OPENAI_COMPLETIONS_REASONING_FIELDS.includes(field);
}
function decodeDetailsSignature(signature) {
    const parsed = parseJson(signature);
    return Array.isArray(parsed) && parsed.length > 0 && parsed.every(isOpenAIReasoningDetail)
        ? { kind: "details", details: parsed }
        : undefined;
}
function decodeOpaqueSignature(signature) {
    const parsed = parseJson(signature);
    if (!isJsonObject(parsed))
        return undefined;
    const { field, reasoning_opaque: opaque } = parsed;
    if (typeof opaque !== "string" || opaque.length === 0)
        return undefined;
    if (field === undefined)
        return { kind: "opaque", opaque };
    return typeof field === "string" && isOpenAICompletionsReasoningField(field)
        ? { kind: "opaque", field, opaque }
        : undefined;
}
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
function isJsonObject(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
/** Whether a stored value is a well-formed `reasoning_details` entry. */
function isOpenAIReasoningDetail(detail) {
    if (!isJsonObject(detail) || !hasValidCommonReasoningDetailFields(detail)) {
        return false;
    }
    switch (detail.type) {
        case "reasoning.summary":
            return typeof detail.summary === "string";
        case "reasoning.encrypted":
            return typeof detail.data === "string";
        case "reasoning.text":
            return (typeof detail.text === "string" &&
                (detail.signature === undefined || detail.signature === null || typeof detail.signature === "string"));
        default:
            return false;
    }
}
/** Validates a streamed `reasoning_details` delta, normalizing signature-only `reasoning.text` deltas to `text: ""`. */
function parseOpenAIReasoningDetail(detail) {
    if (isOpenAIReasoningDetail(detail))
        return detail;
    if (isJsonObject(detail) &&
        hasValidCommonReasoningDetailFields(detail) &&
        detail.type === "reasoning.text" &&
        (detail.text === undefined || detail.text === null) &&
        typeof detail.signature === "string" &&
        detail.signature.length > 0) {
        return { ...detail, text: "" };
    }
    return undefined;
}
function hasValidCommonReasoningDetailFields(candidate) {
    return ((candidate.id === undefined || candidate.id === null || typeof candidate.id === "string") &&
        (candidate.format === undefined || typeof candidate.format === "string") &&
        (candidate.index === undefined || typeof candidate.index === "number"));
}
/**
 * Appends a streamed `reasoning_details` delta. OpenRouter streams them as deltas: consecutive text and summary
 * deltas for the same entry merge into one logical entry, while entries with a different `index` and encrypted
 * entries stay discrete.
 */
function appendOpenAIReasoningDetail(details, detail) {
    const lastDetail = details[details.length - 1];
    const sameIndex = lastDetail !== undefined &&
        (detail.index === undefined || lastDetail.index === undefined || detail.index === lastDetail.index);
    if (sameIndex && detail.type === "reasoning.text" && lastDetail.type === "reasoning.text") {
        lastDetail.text += detail.text;
        if (detail.signature)
            lastDetail.signature ||= detail.signature;
        fillMissingCommonReasoningDetailFields(lastDetail, detail);
        return;
    }
    if (sameIndex && detail.type === "reasoning.summary" && lastDetail.type === "reasoning.summary") {
        lastDetail.summary += detail.summary;
        fillMissingCommonReasoningDetailFields(lastDetail, detail);
        return;
    }
    details.push({ ...detail });
}
function fillMissingCommonReasoningDetailFields(target, source) {
    target.id ??= source.id;
    target.format ||= source.format;
    target.index ??= source.index;
}
/**
 * Reads the encrypted `reasoning_details` entry that older sessions stored in a tool call's `thoughtSignature`
 * before details moved to the thinking block.
 */
function decodeLegacyToolCallReasoningDetail(thoughtSignature) {
    if (!thoughtSignature?.startsWith("{"))
        return undefined;
    const parsed = parseJson(thoughtSignature);
    return isOpenAIReasoningDetail(parsed) &&
        parsed.type === "reasoning.encrypted" &&
        typeof parsed.id === "string" &&
        parsed.id.length > 0 &&
        parsed.data.length > 0
        ? parsed
        : undefined;
}
//# sourceMappingURL=openai-completions-reasoning.js.map
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/api/openai-prompt-cache.js
var openai_prompt_cache = __webpack_require__(40161);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/api/simple-options.js
var simple_options = __webpack_require__(99684);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/api/transform-messages.js
var transform_messages = __webpack_require__(11474);
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/api/openai-completions.js





















/**
 * Check if conversation messages contain tool calls or tool results.
 * This is needed because Anthropic (via proxy) requires the tools param
 * to be present when messages include tool_calls or tool role messages.
 */
function hasHeader(headers, name) {
    if (!headers)
        return false;
    const expected = name.toLowerCase();
    for (const [key, value] of Object.entries(headers)) {
        if (key.toLowerCase() === expected && value !== null && value.trim().length > 0)
            return true;
    }
    return false;
}
function getClientApiKey(provider, apiKey, headers) {
    if (apiKey)
        return apiKey;
    if (hasHeader(headers, "authorization") || hasHeader(headers, "cf-aig-authorization"))
        return "unused";
    throw new Error(`No API key for provider: ${provider}`);
}
function hasToolHistory(messages) {
    for (const msg of messages) {
        if (msg.role === "toolResult") {
            return true;
        }
        if (msg.role === "assistant") {
            if (msg.content.some((block) => block.type === "toolCall")) {
                return true;
            }
        }
    }
    return false;
}
function isTextContentBlock(block) {
    return block.type === "text";
}
function isThinkingContentBlock(block) {
    return block.type === "thinking";
}
function isToolCallBlock(block) {
    return block.type === "toolCall";
}
function isImageContentBlock(block) {
    return block.type === "image";
}
function resolveCacheRetention(cacheRetention, env) {
    if (cacheRetention) {
        return cacheRetention;
    }
    if ((0,provider_env/* getProviderEnvValue */.Y)("PI_CACHE_RETENTION", env) === "long") {
        return "long";
    }
    return "short";
}
const stream = (model, context, options) => {
    const stream = new event_stream/* AssistantMessageEventStream */.Q2();
    const normalizedContext = (0,transcript/* resolveTranscript */.lw)(context, getCompat(model).supportsMidConvoSystemMessages);
    (async () => {
        const output = {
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
        // `reasoning_details` and `reasoning_opaque` are replay metadata, not user-visible stream deltas.
        // Keep them in memory during streaming and serialize once when the block is finalized.
        let streamedReasoningDetails;
        let streamedReasoningField;
        // Copilot sends one opaque value per reasoning segment; like its VS Code client, the latest one is
        // replayed with the concatenated reasoning text.
        let streamedReasoningOpaque;
        // Without either, the block keeps the reasoning field name it was created with.
        const applyStreamedReplayData = (block) => {
            if (streamedReasoningDetails !== undefined) {
                block.thinkingSignature = encodeThinkingSignature({ kind: "details", details: streamedReasoningDetails });
            }
            else if (streamedReasoningOpaque !== undefined) {
                block.thinkingSignature = encodeThinkingSignature({
                    kind: "opaque",
                    field: streamedReasoningField,
                    opaque: streamedReasoningOpaque,
                });
            }
        };
        try {
            const apiKey = getClientApiKey(model.provider, options?.apiKey, options?.headers);
            const compat = getCompat(model);
            const grammarToolInputProperties = (0,constrained_sampling/* createGrammarToolInputProperties */.PJ)((0,transcript/* getDeclaredTools */.Wg)(normalizedContext.messages), compat.supportsOpenAIGrammarTools);
            const cacheRetention = resolveCacheRetention(options?.cacheRetention, options?.env);
            const cacheSessionId = cacheRetention === "none" ? undefined : options?.sessionId;
            const client = createClient(model, normalizedContext, apiKey, options?.headers, options?.identity, options?.fetch, cacheSessionId, compat);
            let params = buildParams(model, normalizedContext, options, compat, cacheRetention, grammarToolInputProperties);
            const nextParams = await options?.onPayload?.(params, model);
            if (nextParams !== undefined) {
                params = nextParams;
            }
            const requestOptions = {
                ...(options?.signal ? { signal: options.signal } : {}),
                ...(options?.timeoutMs !== undefined ? { timeout: options.timeoutMs } : {}),
                maxRetries: 0,
            };
            const { data: openaiStream, response } = await (0,provider_retry/* retryProviderRequest */.T)(() => client.chat.completions.create(params, requestOptions).withResponse(), {
                maxRetries: options?.maxRetries,
                maxRetryDelayMs: options?.maxRetryDelayMs,
                signal: options?.signal,
                onErrorResponse: (errorResponse) => options?.onResponse?.(errorResponse, model),
            });
            await options?.onResponse?.({ status: response.status, headers: (0,headers/* headersToRecord */.j)(response.headers) }, model);
            stream.push({ type: "start", partial: output });
            let textBlock = null;
            let thinkingBlock = null;
            let hasFinishReason = false;
            const isOpenRouter = (0,openrouter_cost/* isOpenRouterModel */.r)(model);
            // OpenRouter's native_finish_reason, only ever set for OpenRouter models, so the checks on it below
            // are OpenRouter-only. Kept across chunks so a trailing chunk that repeats finish_reason without it
            // does not drop it.
            let nativeFinishReason;
            const toolCallBlocksByIndex = new Map();
            const toolCallBlocksById = new Map();
            const toolCallStates = new Map();
            const blocks = output.content;
            const getContentIndex = (block) => blocks.indexOf(block);
            const customInput = (property) => ({
                kind: "custom",
                property,
                buffer: { input: "", started: false, closed: false },
            });
            const finishBlock = (block) => {
                const contentIndex = getContentIndex(block);
                if (contentIndex === -1) {
                    return;
                }
                if (block.type === "text") {
                    stream.push({
                        type: "text_end",
                        contentIndex,
                        content: block.text,
                        partial: output,
                    });
                }
                else if (block.type === "thinking") {
                    applyStreamedReplayData(block);
                    stream.push({
                        type: "thinking_end",
                        contentIndex,
                        content: block.thinking,
                        partial: output,
                    });
                }
                else if (block.type === "toolCall") {
                    const input = toolCallStates.get(block).input;
                    toolCallStates.delete(block);
                    if (input.kind === "custom") {
                        const delta = (0,constrained_sampling/* closeGrammarToolInputJson */.ob)(input.buffer, input.property, undefined);
                        if (delta !== undefined) {
                            stream.push({
                                type: "toolcall_delta",
                                contentIndex,
                                delta,
                                partial: output,
                            });
                        }
                    }
                    else {
                        Object.assign(block, input.arguments.finish());
                    }
                    stream.push({
                        type: "toolcall_end",
                        contentIndex,
                        toolCall: block,
                        partial: output,
                    });
                }
            };
            const ensureTextBlock = () => {
                if (!textBlock) {
                    textBlock = { type: "text", text: "" };
                    blocks.push(textBlock);
                    stream.push({ type: "text_start", contentIndex: getContentIndex(textBlock), partial: output });
                }
                return textBlock;
            };
            const ensureThinkingBlock = (thinkingSignature) => {
                if (!thinkingBlock) {
                    thinkingBlock = {
                        type: "thinking",
                        thinking: "",
                        thinkingSignature,
                    };
                    blocks.push(thinkingBlock);
                    stream.push({ type: "thinking_start", contentIndex: getContentIndex(thinkingBlock), partial: output });
                }
                return thinkingBlock;
            };
            const ensureToolCallBlock = (toolCall) => {
                const streamIndex = typeof toolCall.index === "number" ? toolCall.index : undefined;
                const name = toolCall.function?.name ?? toolCall.custom?.name ?? "";
                let block = streamIndex !== undefined ? toolCallBlocksByIndex.get(streamIndex) : undefined;
                if (!block && toolCall.id) {
                    block = toolCallBlocksById.get(toolCall.id);
                }
                if (!block) {
                    // Note: the "input" fallback here should/must not be taken.  in case the LLM makes up
                    // a tool we don't knwo about, we at least have a place to stash our stuff.
                    const customInputProperty = toolCall.custom && !toolCall.function ? (grammarToolInputProperties.get(name) ?? "input") : undefined;
                    block = {
                        type: "toolCall",
                        id: toolCall.id || "",
                        name,
                        arguments: customInputProperty !== undefined ? { [customInputProperty]: "" } : {},
                    };
                    toolCallStates.set(block, {
                        streamIndex,
                        input: customInputProperty !== undefined
                            ? customInput(customInputProperty)
                            : { kind: "json", arguments: new streaming_json/* ToolCallArgumentsStream */.$() },
                    });
                    if (streamIndex !== undefined) {
                        toolCallBlocksByIndex.set(streamIndex, block);
                    }
                    if (toolCall.id) {
                        toolCallBlocksById.set(toolCall.id, block);
                    }
                    blocks.push(block);
                    stream.push({
                        type: "toolcall_start",
                        contentIndex: getContentIndex(block),
                        partial: output,
                    });
                }
                const state = toolCallStates.get(block);
                if (streamIndex !== undefined && state.streamIndex === undefined) {
                    state.streamIndex = streamIndex;
                    toolCallBlocksByIndex.set(streamIndex, block);
                }
                if (toolCall.id) {
                    toolCallBlocksById.set(toolCall.id, block);
                }
                if (!block.name && name) {
                    block.name = name;
                }
                if (toolCall.custom && !toolCall.function && state.input.kind !== "custom") {
                    const customInputProperty = grammarToolInputProperties.get(block.name) ?? "input";
                    block.arguments = { [customInputProperty]: "" };
                    state.input = customInput(customInputProperty);
                }
                return { block, state };
            };
            for await (const chunk of openaiStream) {
                await options?.onProviderStreamEvent?.(chunk, model);
                if (!chunk || typeof chunk !== "object")
                    continue;
                // OpenAI documents ChatCompletionChunk.id as the unique chat completion identifier,
                // and each chunk in a streamed completion carries the same id.
                output.responseId ||= chunk.id;
                if (typeof chunk.model === "string" && chunk.model.length > 0 && chunk.model !== model.id) {
                    output.responseModel ||= chunk.model;
                }
                if (chunk.usage) {
                    output.usage = parseChunkUsage(chunk.usage, model);
                }
                const choice = Array.isArray(chunk.choices) ? chunk.choices[0] : undefined;
                if (!choice)
                    continue;
                // Fallback: some providers (e.g., Moonshot) return usage
                // in choice.usage instead of the standard chunk.usage
                if (!chunk.usage && choice.usage) {
                    output.usage = parseChunkUsage(choice.usage, model);
                }
                if (isOpenRouter) {
                    nativeFinishReason = (0,openrouter_finish_reason/* readOpenRouterNativeFinishReason */.s1)(choice) ?? nativeFinishReason;
                }
                if (choice.finish_reason) {
                    output.rawStopReason = choice.finish_reason;
                    const finishReasonResult = mapStopReason(choice.finish_reason);
                    output.stopReason = finishReasonResult.stopReason;
                    if (finishReasonResult.errorMessage) {
                        output.errorMessage = finishReasonResult.errorMessage;
                    }
                    if (nativeFinishReason) {
                        (0,openrouter_finish_reason/* applyOpenRouterNativeFinishReason */._1)(output, choice.finish_reason, nativeFinishReason);
                    }
                    hasFinishReason = true;
                }
                if (choice.delta) {
                    // Handle reasoning before content: some proxies (e.g. LiteLLM) aggregate reasoning and
                    // answer into one delta, and the thinking block must precede the text block.
                    // Some endpoints return reasoning in reasoning_content (llama.cpp),
                    // or reasoning (other openai compatible endpoints)
                    // Use the first non-empty reasoning field to avoid duplication
                    // (e.g., chutes.ai returns both reasoning_content and reasoning with same content)
                    const deltaFields = choice.delta;
                    let foundReasoningField = null;
                    for (const field of OPENAI_COMPLETIONS_REASONING_FIELDS) {
                        const value = deltaFields[field];
                        if (typeof value === "string" && value.length > 0) {
                            foundReasoningField = field;
                            break;
                        }
                    }
                    if (foundReasoningField) {
                        const delta = deltaFields[foundReasoningField];
                        if (typeof delta === "string" && delta.length > 0) {
                            const thinkingSignature = model.provider === "opencode-go" && foundReasoningField === "reasoning"
                                ? "reasoning_content"
                                : foundReasoningField;
                            streamedReasoningField = thinkingSignature;
                            const block = ensureThinkingBlock(thinkingSignature);
                            block.thinking += delta;
                            stream.push({
                                type: "thinking_delta",
                                contentIndex: getContentIndex(block),
                                delta,
                                partial: output,
                            });
                        }
                    }
                    const reasoningOpaque = deltaFields.reasoning_opaque;
                    if (typeof reasoningOpaque === "string" && reasoningOpaque.length > 0) {
                        ensureThinkingBlock("");
                        streamedReasoningOpaque = reasoningOpaque;
                    }
                    const reasoningDetails = choice.delta.reasoning_details;
                    if (Array.isArray(reasoningDetails)) {
                        for (const rawDetail of reasoningDetails) {
                            const detail = parseOpenAIReasoningDetail(rawDetail);
                            if (!detail)
                                continue;
                            ensureThinkingBlock("");
                            streamedReasoningDetails ??= [];
                            appendOpenAIReasoningDetail(streamedReasoningDetails, detail);
                        }
                    }
                    if (choice.delta.content !== null &&
                        choice.delta.content !== undefined &&
                        choice.delta.content.length > 0) {
                        const block = ensureTextBlock();
                        block.text += choice.delta.content;
                        stream.push({
                            type: "text_delta",
                            contentIndex: getContentIndex(block),
                            delta: choice.delta.content,
                            partial: output,
                        });
                    }
                    if (choice?.delta?.tool_calls) {
                        for (const toolCall of choice.delta.tool_calls) {
                            const { block, state } = ensureToolCallBlock(toolCall);
                            if (!block.id && toolCall.id) {
                                block.id = toolCall.id;
                                toolCallBlocksById.set(toolCall.id, block);
                            }
                            const name = toolCall.function?.name ?? toolCall.custom?.name;
                            if (!block.name && name) {
                                block.name = name;
                            }
                            let delta = "";
                            const input = state.input;
                            if (toolCall.function?.arguments && input.kind === "json") {
                                delta = toolCall.function.arguments;
                                block.arguments = input.arguments.append(delta);
                            }
                            else if (toolCall.custom?.input && input.kind === "custom") {
                                delta =
                                    (0,constrained_sampling/* appendGrammarToolInputJsonDelta */.eW)(input.buffer, input.property, toolCall.custom.input) ?? "";
                                block.arguments = { [input.property]: input.buffer.input };
                            }
                            stream.push({
                                type: "toolcall_delta",
                                contentIndex: getContentIndex(block),
                                delta,
                                partial: output,
                            });
                        }
                    }
                }
            }
            for (const block of blocks) {
                finishBlock(block);
            }
            if (options?.signal?.aborted) {
                throw new Error("Request was aborted");
            }
            if (output.stopReason === "aborted") {
                throw new Error("Request was aborted");
            }
            if (!hasFinishReason && !compat.supportsFinishReason) {
                output.stopReason = output.content.some((block) => block.type === "toolCall") ? "toolUse" : "stop";
            }
            if (nativeFinishReason) {
                (0,openrouter_finish_reason/* flagOpenRouterEmptyStop */.b)(output, nativeFinishReason);
            }
            if (output.stopReason === "error") {
                throw new Error(output.errorMessage || "Provider returned an error stop reason");
            }
            if ((compat.supportsFinishReason && !hasFinishReason) || output.stopReason === "pending") {
                throw new Error("Stream ended without finish_reason");
            }
            stream.push({ type: "done", reason: output.stopReason, message: output });
            stream.end();
        }
        catch (error) {
            for (const block of output.content) {
                if (block.type === "thinking") {
                    applyStreamedReplayData(block);
                }
            }
            output.stopReason = options?.signal?.aborted ? "aborted" : "error";
            output.errorMessage = (0,error_body/* formatProviderError */.lR)((0,error_body/* normalizeProviderError */.Jo)(error));
            // Some providers via OpenRouter give additional information in this field.
            // normalizeProviderError already stringifies the parsed body (error.error)
            // into errorMessage, so only append the raw metadata when it is not already
            // present to avoid double-printing it.
            const rawMetadata = error?.error?.metadata?.raw;
            if (rawMetadata && !output.errorMessage.includes(String(rawMetadata))) {
                output.errorMessage += `\n${rawMetadata}`;
            }
            stream.push({ type: "error", reason: output.stopReason, error: output });
            stream.end();
        }
    })();
    return stream;
};
const streamSimple = (model, context, options) => {
    getClientApiKey(model.provider, options?.apiKey, options?.headers);
    const base = {
        ...(0,simple_options/* buildBaseOptions */.QP)(model, context, options, options?.apiKey),
        toolChoice: options?.toolChoice,
    };
    const clampedReasoning = options?.reasoning ? (0,models/* clampThinkingLevel */.Kt)(model, options.reasoning) : undefined;
    const reasoningEffort = clampedReasoning === "off" ? undefined : clampedReasoning;
    return stream(model, context, {
        ...base,
        reasoningEffort,
        thinkingBudgets: options?.thinkingBudgets,
    });
};
function createClient(model, context, apiKey, optionsHeaders, identity, fetch, sessionId, compat = getCompat(model)) {
    const headers = { ...(0,utils_identity/* getIdentityHeaders */.bX)(model, identity), ...model.headers };
    if (model.provider === "github-copilot") {
        const hasImages = (0,github_copilot_headers/* hasCopilotVisionInput */.d1)(context.messages);
        const copilotHeaders = (0,github_copilot_headers/* buildCopilotDynamicHeaders */.G0)({
            messages: context.messages,
            hasImages,
        });
        Object.assign(headers, copilotHeaders);
    }
    if (sessionId && compat.sendSessionAffinityHeaders) {
        if (compat.sessionAffinityFormat === "openrouter") {
            headers["x-session-id"] = sessionId;
        }
        else {
            if (compat.sessionAffinityFormat === "openai") {
                headers.session_id = sessionId;
            }
            headers["x-client-request-id"] = sessionId;
            headers["x-session-affinity"] = sessionId;
        }
    }
    // Merge options headers last so they can override defaults
    if (optionsHeaders) {
        Object.assign(headers, optionsHeaders);
    }
    return new openai/* default */.Ay({
        apiKey,
        baseURL: model.baseUrl,
        dangerouslyAllowBrowser: true,
        fetch,
        defaultHeaders: headers,
    });
}
function buildParams(model, context, options, compat = getCompat(model), cacheRetention = resolveCacheRetention(options?.cacheRetention, options?.env), grammarToolInputProperties = (0,constrained_sampling/* createGrammarToolInputProperties */.PJ)((0,transcript/* getDeclaredTools */.Wg)(context.messages), compat.supportsOpenAIGrammarTools)) {
    const transcriptTools = (0,transcript/* resolveTranscriptTools */.eW)(context.messages, compat.supportsMidConvoSystemMessages === true && compat.supportsMidConvoToolAdditions === true
        ? "additions"
        : "none");
    const messages = convertMessages(model, context, compat, {
        grammarToolInputProperties,
    });
    const cacheControl = getCompatCacheControl(compat, cacheRetention);
    const promptCacheKeyMode = compat.promptCacheKeyMode ?? "auto";
    const supportsPromptCacheKey = promptCacheKeyMode === "enabled" ||
        (promptCacheKeyMode === "auto" &&
            (model.baseUrl.includes("api.openai.com") ||
                (cacheRetention === "long" && compat.supportsLongCacheRetention)));
    const params = {
        model: model.id,
        messages,
        stream: true,
        prompt_cache_key: cacheRetention !== "none" && supportsPromptCacheKey
            ? (0,openai_prompt_cache/* clampOpenAIPromptCacheKey */.l)(options?.sessionId)
            : undefined,
        prompt_cache_retention: cacheRetention === "long" && compat.supportsLongCacheRetention ? "24h" : undefined,
    };
    if (compat.supportsUsageInStreaming !== false) {
        params.stream_options = { include_usage: true };
    }
    if (compat.supportsStore) {
        params.store = false;
    }
    if (options?.maxTokens) {
        if (compat.maxTokensField === "max_tokens") {
            // Deprecated by OpenAI, but some OpenAI-compatible providers only accept max_tokens.
            params.max_tokens = options.maxTokens;
        }
        else {
            params.max_completion_tokens = options.maxTokens;
        }
    }
    if (options?.temperature !== undefined) {
        params.temperature = options.temperature;
    }
    if (transcriptTools.requestTools.length > 0) {
        params.tools = convertTools(transcriptTools.requestTools, compat);
        if (compat.zaiToolStream) {
            params.tool_stream = true;
        }
    }
    else if (compat.requiresToolsWithToolHistory && hasToolHistory(context.messages)) {
        params.tools = [];
    }
    if (cacheControl) {
        applyAnthropicCacheControl(messages, params.tools, cacheControl);
    }
    if (options?.toolChoice) {
        params.tool_choice = options.toolChoice;
    }
    if (compat.vllmPriority !== undefined) {
        params.priority = compat.vllmPriority;
    }
    const thinkingTokenBudgetField = resolveThinkingTokenBudgetField(compat);
    const thinkingBudget = resolveClampedThinkingBudget(model, options, params);
    if (compat.thinkingFormat === "zai" && model.reasoning) {
        const zaiParams = params;
        zaiParams.thinking = options?.reasoningEffort ? { type: "enabled", clear_thinking: false } : { type: "disabled" };
        if (options?.reasoningEffort && compat.supportsReasoningEffort) {
            const mappedEffort = model.thinkingLevelMap?.[options.reasoningEffort];
            const effort = mappedEffort === undefined ? options.reasoningEffort : mappedEffort;
            if (typeof effort === "string") {
                zaiParams.reasoning_effort = effort;
            }
        }
    }
    else if (compat.thinkingFormat === "qwen" && model.reasoning) {
        params.enable_thinking = !!options?.reasoningEffort;
        if (options?.reasoningEffort && compat.supportsReasoningEffort) {
            const effort = model.thinkingLevelMap?.[options.reasoningEffort] ?? options.reasoningEffort;
            if (typeof effort === "string") {
                params.reasoning_effort = effort;
            }
        }
    }
    else if (compat.thinkingFormat === "qwen-chat-template" && model.reasoning) {
        params.chat_template_kwargs = {
            enable_thinking: !!options?.reasoningEffort,
            preserve_thinking: true,
        };
    }
    else if (compat.thinkingFormat === "chat-template" && model.reasoning) {
        const chatTemplateKwargs = buildChatTemplateValues(model, options, compat.chatTemplateKwargs, thinkingBudget);
        if (chatTemplateKwargs) {
            params.chat_template_kwargs = chatTemplateKwargs;
        }
    }
    else if (compat.thinkingFormat === "baseten" && model.reasoning) {
        const basetenParams = params;
        const chatTemplateArgs = buildChatTemplateValues(model, options, compat.chatTemplateArgs, thinkingBudget);
        if (chatTemplateArgs) {
            basetenParams.chat_template_args = chatTemplateArgs;
        }
        if (compat.supportsReasoningEffort) {
            const requestedEffort = options?.reasoningEffort;
            const mappedEffort = requestedEffort ? model.thinkingLevelMap?.[requestedEffort] : model.thinkingLevelMap?.off;
            const effort = mappedEffort === undefined ? requestedEffort : mappedEffort;
            if (typeof effort === "string") {
                basetenParams.reasoning_effort = effort;
            }
        }
    }
    else if (compat.thinkingFormat === "deepseek" && model.reasoning) {
        if (options?.reasoningEffort) {
            params.thinking = { type: "enabled" };
        }
        else if (model.thinkingLevelMap?.off !== null) {
            params.thinking = { type: "disabled" };
        }
        if (options?.reasoningEffort && compat.supportsReasoningEffort) {
            params.reasoning_effort =
                model.thinkingLevelMap?.[options.reasoningEffort] ?? options.reasoningEffort;
        }
    }
    else if (compat.thinkingFormat === "openrouter" && model.reasoning) {
        // OpenRouter normalizes reasoning across providers via a nested reasoning object.
        const openRouterParams = params;
        if (options?.reasoningEffort) {
            openRouterParams.reasoning = {
                effort: model.thinkingLevelMap?.[options.reasoningEffort] ?? options.reasoningEffort,
            };
        }
        else if (model.thinkingLevelMap?.off !== null) {
            openRouterParams.reasoning = { effort: model.thinkingLevelMap?.off ?? "none" };
        }
    }
    else if (compat.thinkingFormat === "together" && model.reasoning) {
        const togetherParams = params;
        togetherParams.reasoning = { enabled: !!options?.reasoningEffort };
        if (options?.reasoningEffort && compat.supportsReasoningEffort) {
            togetherParams.reasoning_effort = model.thinkingLevelMap?.[options.reasoningEffort] ?? options.reasoningEffort;
        }
    }
    else if (compat.thinkingFormat === "string-thinking" && model.reasoning) {
        const stringThinkingParams = params;
        if (options?.reasoningEffort) {
            stringThinkingParams.thinking = model.thinkingLevelMap?.[options.reasoningEffort] ?? options.reasoningEffort;
        }
        else if (model.thinkingLevelMap?.off !== null) {
            stringThinkingParams.thinking = model.thinkingLevelMap?.off ?? "none";
        }
    }
    else if (options?.reasoningEffort && model.reasoning && compat.supportsReasoningEffort) {
        // OpenAI-style reasoning_effort
        params.reasoning_effort = model.thinkingLevelMap?.[options.reasoningEffort] ?? options.reasoningEffort;
    }
    else if (!options?.reasoningEffort && model.reasoning && compat.supportsReasoningEffort) {
        const offValue = model.thinkingLevelMap?.off;
        if (typeof offValue === "string") {
            params.reasoning_effort = offValue;
        }
    }
    // Cap reasoning with a top-level budget field. Independent of thinkingFormat: the
    // same server can serve zai, qwen or chat-template models. Reasoning and the answer
    // share max_tokens here, so an uncapped reasoning phase can consume the whole
    // response and leave no answer and no tool call.
    if (thinkingTokenBudgetField && thinkingBudget !== undefined) {
        Object.assign(params, { [thinkingTokenBudgetField]: thinkingBudget });
    }
    // OpenRouter provider routing preferences
    if (model.compat?.openRouterRouting) {
        params.provider = model.compat.openRouterRouting;
    }
    // Vercel AI Gateway provider routing preferences
    if (model.compat?.vercelGatewayRouting) {
        const routing = model.compat.vercelGatewayRouting;
        if (routing.only || routing.order) {
            const gatewayOptions = {};
            if (routing.only)
                gatewayOptions.only = routing.only;
            if (routing.order)
                gatewayOptions.order = routing.order;
            params.providerOptions = { gateway: gatewayOptions };
        }
    }
    // Last so model and request sampling parameters override named request fields.
    const samplingParams = (0,simple_options/* resolveSamplingParams */.eo)(model, options?.reasoningEffort ?? "off", options?.samplingParams);
    if (samplingParams) {
        Object.assign(params, samplingParams);
    }
    return params;
}
function resolveThinkingTokenBudgetField(compat) {
    if (compat.thinkingTokenBudgetField)
        return compat.thinkingTokenBudgetField;
    if (compat.supportsThinkingTokenBudget)
        return "thinking_token_budget";
    return undefined;
}
function resolveClampedThinkingBudget(model, options, params) {
    if (!options?.reasoningEffort || !model.reasoning)
        return undefined;
    const ceiling = params.max_tokens ?? params.max_completion_tokens ?? model.maxTokens;
    const budget = (0,simple_options/* clampThinkingBudgetToAnswerRoom */.z9)((0,simple_options/* thinkingBudgetForLevel */.pT)(options.reasoningEffort, options.thinkingBudgets), ceiling);
    return budget > 0 ? budget : undefined;
}
function buildChatTemplateValues(model, options, values, thinkingBudget) {
    const resolvedValues = {};
    for (const [key, value] of Object.entries(values)) {
        const resolved = resolveChatTemplateKwargValue(model, options, value, thinkingBudget);
        if (resolved !== undefined) {
            resolvedValues[key] = resolved;
        }
    }
    return Object.keys(resolvedValues).length > 0 ? resolvedValues : undefined;
}
function resolveChatTemplateKwargValue(model, options, value, thinkingBudget) {
    if (typeof value !== "object" || value === null) {
        return value;
    }
    const reasoningEffort = options?.reasoningEffort;
    if (!reasoningEffort && value.omitWhenOff) {
        return undefined;
    }
    if (value.$var === "thinking.enabled") {
        return !!reasoningEffort;
    }
    if (value.$var === "thinking.budget") {
        return thinkingBudget;
    }
    const mappedValue = reasoningEffort ? model.thinkingLevelMap?.[reasoningEffort] : model.thinkingLevelMap?.off;
    return mappedValue === undefined ? reasoningEffort : typeof mappedValue === "string" ? mappedValue : undefined;
}
function getCompatCacheControl(compat, cacheRetention) {
    if (compat.cacheControlFormat !== "anthropic" || cacheRetention === "none") {
        return undefined;
    }
    const ttl = cacheRetention === "long" && compat.supportsLongCacheRetention ? "1h" : undefined;
    return { type: "ephemeral", ...(ttl ? { ttl } : {}) };
}
function applyAnthropicCacheControl(messages, tools, cacheControl) {
    addCacheControlToSystemPrompt(messages, cacheControl);
    addCacheControlToLastTool(tools, cacheControl);
    addCacheControlToLastConversationMessage(messages, cacheControl);
}
function addCacheControlToSystemPrompt(messages, cacheControl) {
    for (const message of messages) {
        if (message.role === "system" || message.role === "developer") {
            addCacheControlToInstructionMessage(message, cacheControl);
            return;
        }
    }
}
function addCacheControlToLastConversationMessage(messages, cacheControl) {
    for (let i = messages.length - 1; i >= 0; i--) {
        const message = messages[i];
        if (message.role === "user" || message.role === "assistant" || message.role === "tool") {
            if (addCacheControlToMessage(message, cacheControl)) {
                return;
            }
        }
    }
}
function addCacheControlToLastTool(tools, cacheControl) {
    if (!tools || tools.length === 0) {
        return;
    }
    const lastTool = tools[tools.length - 1];
    lastTool.cache_control = cacheControl;
}
function addCacheControlToInstructionMessage(message, cacheControl) {
    return addCacheControlToTextContent(message, cacheControl);
}
function addCacheControlToMessage(message, cacheControl) {
    if (message.role === "user" || message.role === "assistant" || message.role === "tool") {
        return addCacheControlToTextContent(message, cacheControl);
    }
    return false;
}
function addCacheControlToTextContent(message, cacheControl) {
    const content = message.content;
    if (typeof content === "string") {
        if (content.length === 0) {
            return false;
        }
        message.content = [
            {
                type: "text",
                text: content,
                cache_control: cacheControl,
            },
        ];
        return true;
    }
    if (!Array.isArray(content)) {
        return false;
    }
    for (let i = content.length - 1; i >= 0; i--) {
        const part = content[i];
        if (part?.type === "text") {
            const textPart = part;
            textPart.cache_control = cacheControl;
            return true;
        }
    }
    return false;
}
function convertMessages(model, context, compat, options) {
    const normalizedContext = (0,transcript/* resolveTranscript */.lw)(context, compat.supportsMidConvoSystemMessages);
    const params = [];
    const normalizeToolCallId = (id) => {
        // Handle pipe-separated IDs from OpenAI Responses API
        // Format: {call_id}|{id} where {id} can be 400+ chars with special chars (+, /, =)
        // These come from providers like github-copilot, openai-codex, opencode
        // Extract just the call_id part and normalize it
        // Multiple tool calls in the same turn can share call_id but differ by item_id.
        // Preserve item-level uniqueness when replaying into Chat Completions, which
        // requires distinct tool call ids.
        if (id.includes("|")) {
            // Sanitize to allowed chars and truncate to 40 chars (OpenAI limit)
            const separatorIndex = id.indexOf("|");
            const callId = id.slice(0, separatorIndex).replace(/[^a-zA-Z0-9_-]/g, "_");
            const itemId = id.slice(separatorIndex + 1).replace(/[^a-zA-Z0-9_-]/g, "_");
            const combinedId = itemId.length > 0 ? `${callId}_${itemId}` : callId;
            if (combinedId.length <= 40) {
                return combinedId;
            }
            const hash = (0,utils_hash/* shortHash */.B)(id).slice(0, 8);
            const prefix = callId.slice(0, Math.max(1, 40 - hash.length - 1));
            return `${prefix}_${hash}`;
        }
        if (model.provider === "openai")
            return id.length > 40 ? id.slice(0, 40) : id;
        return id;
    };
    const transformedMessages = (0,transform_messages/* transformMessages */.b)(normalizedContext.messages, model, (id) => normalizeToolCallId(id));
    const transcriptTools = (0,transcript/* resolveTranscriptTools */.eW)(normalizedContext.messages, compat.supportsMidConvoSystemMessages === true && compat.supportsMidConvoToolAdditions === true
        ? "additions"
        : "none");
    const instructionRole = model.reasoning && compat.supportsDeveloperRole ? "developer" : "system";
    let lastRole = null;
    let systemIndex = 0;
    for (let i = 0; i < transformedMessages.length; i++) {
        const msg = transformedMessages[i];
        // Some providers don't allow user messages directly after tool results
        // Insert a synthetic assistant message to bridge the gap
        if (compat.requiresAssistantAfterToolResult && lastRole === "toolResult" && msg.role === "user") {
            params.push({
                role: "assistant",
                content: "I have processed the tool results.",
            });
        }
        if (msg.role === "system") {
            // transformMessages keeps system messages in order, so their position matches the transcript.
            const addedTools = systemIndex++ >= transcriptTools.foldedSystemMessages ? (msg.toolsAdded ?? []) : [];
            if (addedTools.length > 0) {
                const kimiToolMessage = {
                    role: "system",
                    tools: convertTools(addedTools, compat),
                };
                params.push(kimiToolMessage);
            }
            const text = i === 0 ? (0,utils_text/* getSystemMessageText */.Y8)(msg) : (0,utils_text/* renderSystemMessageUpdate */.m$)(msg);
            if (text.length > 0) {
                params.push({ role: instructionRole, content: (0,sanitize_unicode/* sanitizeSurrogates */.J)(text) });
            }
        }
        else if (msg.role === "user") {
            if (typeof msg.content === "string") {
                params.push({
                    role: "user",
                    content: (0,sanitize_unicode/* sanitizeSurrogates */.J)(msg.content),
                });
            }
            else {
                const content = msg.content
                    .filter((item) => item.type !== "text" || item.text.length > 0)
                    .map((item) => {
                    if (item.type === "text") {
                        return {
                            type: "text",
                            text: (0,sanitize_unicode/* sanitizeSurrogates */.J)(item.text),
                        };
                    }
                    else {
                        return {
                            type: "image_url",
                            image_url: {
                                url: `data:${item.mimeType};base64,${item.data}`,
                            },
                        };
                    }
                });
                if (content.length === 0)
                    continue;
                params.push({
                    role: "user",
                    content,
                });
            }
        }
        else if (msg.role === "assistant") {
            // Some providers don't accept null content, use empty string instead
            const assistantMsg = {
                role: "assistant",
                content: compat.requiresAssistantAfterToolResult || compat.requiresNonNullAssistantContent ? "" : null,
            };
            const assistantTextParts = msg.content
                .filter(isTextContentBlock)
                .filter((block) => block.text.trim().length > 0)
                .map((block) => ({
                type: "text",
                text: (0,sanitize_unicode/* sanitizeSurrogates */.J)(block.text),
            }));
            const assistantText = assistantTextParts.map((part) => part.text).join("");
            const thinkingBlocks = msg.content.filter(isThinkingContentBlock);
            const toolCalls = msg.content.filter(isToolCallBlock);
            const reasoningReplay = resolveReasoningReplay(thinkingBlocks, toolCalls);
            const nonEmptyThinkingBlocks = thinkingBlocks.filter((block) => block.thinking.trim().length > 0);
            if (nonEmptyThinkingBlocks.length > 0) {
                if (compat.requiresThinkingAsText) {
                    // Convert thinking blocks to plain text (no tags to avoid model mimicking them)
                    const thinkingText = nonEmptyThinkingBlocks
                        .map((block) => (0,sanitize_unicode/* sanitizeSurrogates */.J)(block.thinking))
                        .join("\n\n");
                    assistantMsg.content = [{ type: "text", text: thinkingText }, ...assistantTextParts];
                }
                else {
                    // Always send assistant content as a plain string (OpenAI Chat Completions
                    // API standard format). Sending as an array of {type:"text", text:"..."}
                    // objects is non-standard and causes some models (e.g. DeepSeek V3.2 via
                    // NVIDIA NIM) to mirror the content-block structure literally in their
                    // output, producing recursive nesting like [{'type':'text','text':'[{...}]'}].
                    if (assistantText.length > 0) {
                        assistantMsg.content = assistantText;
                    }
                    // reasoning_details is the structured alternative to a raw reasoning field.
                    if (reasoningReplay?.kind !== "details") {
                        let field = reasoningReplay?.field;
                        if (model.provider === "opencode-go" && field === "reasoning") {
                            field = "reasoning_content";
                        }
                        if (field) {
                            assistantMsg[field] = nonEmptyThinkingBlocks.map((block) => block.thinking).join("\n");
                        }
                    }
                }
            }
            else if (assistantText.length > 0) {
                // Always send assistant content as a plain string (OpenAI Chat Completions
                // API standard format). Sending as an array of {type:"text", text:"..."}
                // objects is non-standard and causes some models (e.g. DeepSeek V3.2 via
                // NVIDIA NIM) to mirror the content-block structure literally in their
                // output, producing recursive nesting like [{'type':'text','text':'[{...}]'}].
                assistantMsg.content = assistantText;
            }
            if (toolCalls.length > 0) {
                assistantMsg.tool_calls = toolCalls.map((tc) => {
                    const customInputProperty = options?.grammarToolInputProperties?.get(tc.name);
                    if (customInputProperty !== undefined) {
                        return {
                            id: tc.id,
                            type: "custom",
                            custom: {
                                name: tc.name,
                                input: (0,sanitize_unicode/* sanitizeSurrogates */.J)((0,constrained_sampling/* getGrammarToolInput */.gY)(tc.name, tc.arguments, customInputProperty)),
                            },
                        };
                    }
                    return {
                        id: tc.id,
                        type: "function",
                        function: {
                            name: tc.name,
                            arguments: JSON.stringify(tc.arguments),
                        },
                    };
                });
            }
            if (reasoningReplay?.kind === "details") {
                assistantMsg.reasoning_details = reasoningReplay.details;
            }
            else if (reasoningReplay?.kind === "opaque") {
                assistantMsg.reasoning_opaque = reasoningReplay.opaque;
            }
            if (compat.requiresReasoningContentOnAssistantMessages &&
                model.reasoning &&
                assistantMsg.reasoning_content === undefined) {
                assistantMsg.reasoning_content = "";
            }
            // Skip assistant messages that have no content and no tool calls.
            // Some providers require "either content or tool_calls, but not none".
            // Other providers also don't accept empty assistant messages.
            // This handles aborted assistant responses that got no content.
            const content = assistantMsg.content;
            const hasContent = content !== null &&
                content !== undefined &&
                (typeof content === "string" ? content.length > 0 : content.length > 0);
            if (!hasContent && !assistantMsg.tool_calls) {
                continue;
            }
            params.push(assistantMsg);
        }
        else if (msg.role === "toolResult") {
            const imageBlocks = [];
            let j = i;
            for (; j < transformedMessages.length && transformedMessages[j].role === "toolResult"; j++) {
                const toolMsg = transformedMessages[j];
                // Extract text and image content
                const textResult = toolMsg.content
                    .filter(isTextContentBlock)
                    .map((block) => block.text)
                    .join("\n");
                const hasImages = toolMsg.content.some((c) => c.type === "image");
                // Always send tool result with text (or placeholder if only images)
                const hasText = textResult.trim().length > 0;
                const toolResultText = hasText ? textResult : hasImages ? "(see attached image)" : "(no tool output)";
                // Some providers require the 'name' field in tool results
                const toolResultMsg = {
                    role: "tool",
                    content: (0,sanitize_unicode/* sanitizeSurrogates */.J)(toolResultText),
                    tool_call_id: toolMsg.toolCallId,
                };
                if (compat.requiresToolResultName && toolMsg.toolName) {
                    toolResultMsg.name = toolMsg.toolName;
                }
                params.push(toolResultMsg);
                if (hasImages && model.input.includes("image")) {
                    for (const block of toolMsg.content) {
                        if (isImageContentBlock(block)) {
                            imageBlocks.push({
                                type: "image_url",
                                image_url: {
                                    url: `data:${block.mimeType};base64,${block.data}`,
                                },
                            });
                        }
                    }
                }
            }
            i = j - 1;
            if (imageBlocks.length > 0) {
                if (compat.requiresAssistantAfterToolResult) {
                    params.push({
                        role: "assistant",
                        content: "I have processed the tool results.",
                    });
                }
                params.push({
                    role: "user",
                    content: [
                        {
                            type: "text",
                            text: "Attached image(s) from tool result:",
                        },
                        ...imageBlocks,
                    ],
                });
                lastRole = "user";
            }
            else {
                lastRole = "toolResult";
            }
            continue;
        }
        lastRole = msg.role;
    }
    return params;
}
/**
 * The reasoning replay data of one assistant message: the first `reasoning_details` (or, for older sessions, the
 * encrypted details on its tool calls), else the latest Copilot `reasoning_opaque`, else the reasoning field of
 * the first thinking block with text.
 */
function resolveReasoningReplay(thinkingBlocks, toolCalls) {
    const signatures = thinkingBlocks.map((block) => decodeThinkingSignature(block.thinkingSignature));
    const details = signatures.find((signature) => signature?.kind === "details");
    if (details)
        return details;
    const legacyDetails = toolCalls
        .map((toolCall) => decodeLegacyToolCallReasoningDetail(toolCall.thoughtSignature))
        .filter((detail) => detail !== undefined);
    if (legacyDetails.length > 0)
        return { kind: "details", details: legacyDetails };
    const opaque = signatures.findLast((signature) => signature?.kind === "opaque");
    if (opaque)
        return opaque;
    const firstWithText = signatures[thinkingBlocks.findIndex((block) => block.thinking.trim().length > 0)];
    return firstWithText?.kind === "field" ? firstWithText : undefined;
}
function convertTools(tools, compat) {
    return tools.map((tool) => {
        const grammar = (0,constrained_sampling/* resolveGrammarConstrainedSampling */.TH)(tool, compat.supportsOpenAIGrammarTools);
        if (grammar) {
            return {
                type: "custom",
                custom: {
                    name: tool.name,
                    description: tool.description,
                    format: {
                        type: "grammar",
                        grammar: {
                            syntax: grammar.format,
                            definition: grammar.definition,
                        },
                    },
                },
            };
        }
        const strict = (0,constrained_sampling/* resolveJsonSchemaStrictSampling */._F)(tool, compat.supportsStrictMode !== false);
        return {
            type: "function",
            function: {
                name: tool.name,
                description: tool.description,
                parameters: (0,constrained_sampling/* getJsonSchemaToolParameters */.Km)(tool, strict),
                // Only include strict if provider supports it. Some reject unknown fields.
                ...(compat.supportsStrictMode !== false && { strict: strict ?? false }),
            },
        };
    });
}
function parseChunkUsage(
// OpenRouter adds billing fields to streamed usage at runtime,
// although the OpenAI SDK does not type those fields.
rawUsage, model) {
    const promptTokens = rawUsage.prompt_tokens || 0;
    const cacheReadTokens = rawUsage.prompt_tokens_details?.cached_tokens ?? rawUsage.prompt_cache_hit_tokens ?? rawUsage.cached_tokens ?? 0;
    const cacheWriteTokens = rawUsage.prompt_tokens_details?.cache_write_tokens || 0;
    // Follow documented OpenAI/OpenRouter semantics: cached_tokens is cache-read
    // tokens (hits). Providers disagree on placement: OpenAI/OpenRouter use
    // prompt_tokens_details.cached_tokens, DeepSeek uses prompt_cache_hit_tokens,
    // and Kimi documents top-level usage.cached_tokens on the final usage chunk.
    // OpenAI does not document or emit cache_write_tokens, but
    // OpenRouter-compatible providers can include it as a separate write count.
    // OpenRouter's own provider/tests affirm the separate mapping:
    // https://github.com/OpenRouterTeam/ai-sdk-provider/pull/409
    // Do not subtract writes from cached_tokens, otherwise spec-compliant
    // providers are under-reported. DS4 mirrors this contract too:
    // https://github.com/antirez/ds4/pull/29
    const input = Math.max(0, promptTokens - cacheReadTokens - cacheWriteTokens);
    // OpenAI completion_tokens already includes reasoning_tokens.
    const outputTokens = rawUsage.completion_tokens || 0;
    const usage = {
        input,
        output: outputTokens,
        cacheRead: cacheReadTokens,
        cacheWrite: cacheWriteTokens,
        reasoning: rawUsage.completion_tokens_details?.reasoning_tokens || rawUsage.reasoning_tokens || 0,
        totalTokens: input + outputTokens + cacheReadTokens + cacheWriteTokens,
        cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 },
    };
    (0,models/* calculateCost */.yN)(model, usage);
    if ((0,openrouter_cost/* isOpenRouterModel */.r)(model)) {
        (0,openrouter_cost/* applyOpenRouterReportedCost */.S)(usage, rawUsage);
    }
    return usage;
}
function mapStopReason(reason) {
    if (reason === null)
        return { stopReason: "stop" };
    switch (reason) {
        case "stop":
        case "end":
            return { stopReason: "stop" };
        case "length":
            return { stopReason: "length" };
        case "function_call":
        case "tool_calls":
            return { stopReason: "toolUse" };
        case "content_filter":
            return { stopReason: "error", errorMessage: "Provider finish_reason: content_filter" };
        case "network_error":
            return { stopReason: "error", errorMessage: "Provider finish_reason: network_error" };
        default:
            return {
                stopReason: "error",
                errorMessage: `Provider finish_reason: ${reason}`,
            };
    }
}
/**
 * Auto-detect compatibility settings from provider name and baseUrl.
 * Used as the base when model.compat is not set; explicit model.compat
 * entries override these detected values.
 */
function detectCompat(model) {
    const provider = model.provider;
    const baseUrl = model.baseUrl;
    const isZai = provider === "zai" ||
        provider === "zai-coding-cn" ||
        baseUrl.includes("api.z.ai") ||
        baseUrl.includes("open.bigmodel.cn");
    const isTogether = provider === "together" || baseUrl.includes("api.together.ai") || baseUrl.includes("api.together.xyz");
    const isMoonshot = provider === "moonshotai" || provider === "moonshotai-cn" || baseUrl.includes("api.moonshot.");
    const isOpenRouter = provider === "openrouter" || baseUrl.includes("openrouter.ai");
    const isCloudflareWorkersAI = provider === "cloudflare-workers-ai" || baseUrl.includes("api.cloudflare.com");
    const isCloudflareAiGateway = provider === "cloudflare-ai-gateway" || baseUrl.includes("gateway.ai.cloudflare.com");
    const isNvidia = provider === "nvidia" || baseUrl.includes("integrate.api.nvidia.com");
    const isAntLing = provider === "ant-ling" || baseUrl.includes("api.ant-ling.com");
    const isCerebras = provider === "cerebras" || baseUrl.includes("cerebras.ai");
    const isDeepSeek = provider === "deepseek" || baseUrl.toLowerCase().includes("deepseek.com");
    const isNonStandard = isNvidia ||
        isCerebras ||
        provider === "xai" ||
        baseUrl.includes("api.x.ai") ||
        isTogether ||
        baseUrl.includes("chutes.ai") ||
        isDeepSeek ||
        isZai ||
        isMoonshot ||
        provider === "opencode" ||
        baseUrl.includes("opencode.ai") ||
        isCloudflareWorkersAI ||
        isCloudflareAiGateway ||
        isAntLing;
    const useMaxTokens = baseUrl.includes("chutes.ai") ||
        isDeepSeek ||
        isMoonshot ||
        isCloudflareAiGateway ||
        isTogether ||
        isNvidia ||
        isAntLing ||
        isZai;
    const isGrok = provider === "xai" || baseUrl.includes("api.x.ai");
    // The developer role is OpenAI's. Other hosts' chat templates often reject it (#10741),
    // and every host accepts system, so only OpenAI's own API gets developer by default.
    const isOpenAI = provider === "openai" || baseUrl.includes("api.openai.com");
    const cacheControlFormat = provider === "openrouter" && model.id.startsWith("anthropic/") ? "anthropic" : undefined;
    return {
        supportsStore: !isNonStandard,
        supportsDeveloperRole: isOpenAI,
        supportsReasoningEffort: !isGrok && !isZai && !isMoonshot && !isTogether && !isCloudflareAiGateway && !isNvidia && !isAntLing,
        supportsUsageInStreaming: true,
        supportsFinishReason: true,
        maxTokensField: useMaxTokens ? "max_tokens" : "max_completion_tokens",
        requiresToolResultName: false,
        requiresAssistantAfterToolResult: false,
        requiresNonNullAssistantContent: false,
        requiresToolsWithToolHistory: false,
        requiresThinkingAsText: false,
        requiresReasoningContentOnAssistantMessages: isDeepSeek,
        thinkingFormat: isDeepSeek || isAntLing
            ? "deepseek"
            : isZai
                ? "zai"
                : isTogether
                    ? "together"
                    : isOpenRouter
                        ? "openrouter"
                        : "openai",
        openRouterRouting: {},
        vercelGatewayRouting: {},
        chatTemplateKwargs: {},
        chatTemplateArgs: {},
        zaiToolStream: false,
        supportsThinkingTokenBudget: false,
        thinkingTokenBudgetField: undefined,
        // OpenAI compatibility alone does not imply strict JSON-schema tool support.
        supportsStrictMode: false,
        supportsOpenAIGrammarTools: false,
        supportsMidConvoSystemMessages: false,
        supportsMidConvoToolAdditions: false,
        cacheControlFormat,
        sendSessionAffinityHeaders: isOpenRouter,
        sessionAffinityFormat: isOpenRouter ? "openrouter" : "openai",
        supportsLongCacheRetention: !(isTogether ||
            isCloudflareWorkersAI ||
            isCloudflareAiGateway ||
            isNvidia ||
            isAntLing),
    };
}
/**
 * Get resolved compatibility settings for a model.
 * Auto-detects from provider/URL then overrides with explicit model.compat.
 */
function getCompat(model) {
    const detected = detectCompat(model);
    if (!model.compat)
        return detected;
    return {
        supportsStore: model.compat.supportsStore ?? detected.supportsStore,
        supportsDeveloperRole: model.compat.supportsDeveloperRole ?? detected.supportsDeveloperRole,
        supportsReasoningEffort: model.compat.supportsReasoningEffort ?? detected.supportsReasoningEffort,
        supportsUsageInStreaming: model.compat.supportsUsageInStreaming ?? detected.supportsUsageInStreaming,
        supportsFinishReason: model.compat.supportsFinishReason ?? detected.supportsFinishReason,
        maxTokensField: model.compat.maxTokensField ?? detected.maxTokensField,
        requiresToolResultName: model.compat.requiresToolResultName ?? detected.requiresToolResultName,
        requiresAssistantAfterToolResult: model.compat.requiresAssistantAfterToolResult ?? detected.requiresAssistantAfterToolResult,
        requiresNonNullAssistantContent: model.compat.requiresNonNullAssistantContent ?? detected.requiresNonNullAssistantContent,
        requiresToolsWithToolHistory: model.compat.requiresToolsWithToolHistory ?? detected.requiresToolsWithToolHistory,
        requiresThinkingAsText: model.compat.requiresThinkingAsText ?? detected.requiresThinkingAsText,
        requiresReasoningContentOnAssistantMessages: model.compat.requiresReasoningContentOnAssistantMessages ??
            detected.requiresReasoningContentOnAssistantMessages,
        thinkingFormat: model.compat.thinkingFormat === "ant-ling"
            ? "deepseek"
            : (model.compat.thinkingFormat ?? detected.thinkingFormat),
        openRouterRouting: model.compat.openRouterRouting ?? {},
        vercelGatewayRouting: model.compat.vercelGatewayRouting ?? detected.vercelGatewayRouting,
        chatTemplateKwargs: model.compat.chatTemplateKwargs ?? detected.chatTemplateKwargs,
        chatTemplateArgs: model.compat.chatTemplateArgs ?? detected.chatTemplateArgs,
        zaiToolStream: model.compat.zaiToolStream ?? detected.zaiToolStream,
        supportsThinkingTokenBudget: model.compat.supportsThinkingTokenBudget ?? detected.supportsThinkingTokenBudget,
        thinkingTokenBudgetField: model.compat.thinkingTokenBudgetField ?? detected.thinkingTokenBudgetField,
        supportsStrictMode: model.compat.supportsStrictMode ?? detected.supportsStrictMode,
        supportsOpenAIGrammarTools: model.compat.supportsOpenAIGrammarTools ?? detected.supportsOpenAIGrammarTools,
        supportsMidConvoSystemMessages: model.compat.supportsMidConvoSystemMessages ?? detected.supportsMidConvoSystemMessages,
        supportsMidConvoToolAdditions: model.compat.supportsMidConvoToolAdditions ?? detected.supportsMidConvoToolAdditions,
        cacheControlFormat: model.compat.cacheControlFormat ?? detected.cacheControlFormat,
        sendSessionAffinityHeaders: model.compat.sendSessionAffinityHeaders ?? detected.sendSessionAffinityHeaders,
        sessionAffinityFormat: model.compat.sessionAffinityFormat ?? detected.sessionAffinityFormat,
        supportsLongCacheRetention: model.compat.supportsLongCacheRetention ?? detected.supportsLongCacheRetention,
        promptCacheKeyMode: model.compat.promptCacheKeyMode,
        vllmPriority: model.compat.vllmPriority,
    };
}
//# sourceMappingURL=openai-completions.js.map

/***/ }),

/***/ 51961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ applyOpenRouterReportedCost),
/* harmony export */   r: () => (/* binding */ isOpenRouterModel)
/* harmony export */ });
function isValidCost(value) {
    return typeof value === "number" && Number.isFinite(value) && value >= 0;
}
/** OpenRouter by provider ID, which survives baseUrl overrides, or by host, which covers regional endpoints. */
function isOpenRouterModel(model) {
    return model.provider === "openrouter" || model.baseUrl.includes("openrouter.ai");
}
/** Replace the catalog total with OpenRouter's billed cost when the response contains complete, valid accounting. */
function applyOpenRouterReportedCost(usage, reported) {
    if (!isValidCost(reported.cost))
        return;
    if (reported.is_byok === false) {
        usage.cost.total = reported.cost;
        usage.cost.totalFromProvider = true;
        return;
    }
    if (reported.is_byok === true) {
        const details = reported.cost_details;
        if (!details)
            return;
        let upstreamCost = details.upstream_inference_cost;
        if (upstreamCost === null) {
            if (!isValidCost(details.upstream_inference_prompt_cost) ||
                !isValidCost(details.upstream_inference_completions_cost)) {
                return;
            }
            upstreamCost = details.upstream_inference_prompt_cost + details.upstream_inference_completions_cost;
        }
        if (!isValidCost(upstreamCost))
            return;
        usage.cost.total = reported.cost + upstreamCost;
        usage.cost.totalFromProvider = true;
    }
}
//# sourceMappingURL=openrouter-cost.js.map

/***/ }),

/***/ 99664:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _1: () => (/* binding */ applyOpenRouterNativeFinishReason),
/* harmony export */   b: () => (/* binding */ flagOpenRouterEmptyStop),
/* harmony export */   s1: () => (/* binding */ readOpenRouterNativeFinishReason)
/* harmony export */ });
/** Returns OpenRouter's `native_finish_reason` from a streamed chat completion choice, when present. */
function readOpenRouterNativeFinishReason(choice) {
    // Wire input: an OpenRouter extension that the OpenAI SDK types do not declare.
    const native = choice.native_finish_reason;
    return typeof native === "string" && native.length > 0 ? native : undefined;
}
/**
 * Records a native finish reason that differs from `finishReason` on a message whose stop reason was
 * already mapped from `finishReason`: `rawStopReason` becomes e.g. "stop.MALFORMED_RESPONSE" (the
 * format of openai-responses' "incomplete.max_output_tokens"), and an error message gets the native
 * reason appended. The stop reason itself is unchanged.
 */
function applyOpenRouterNativeFinishReason(message, finishReason, nativeReason) {
    if (nativeReason === finishReason)
        return;
    message.rawStopReason = `${finishReason}.${nativeReason}`;
    if (message.stopReason === "error" && message.errorMessage) {
        // Appended, not replaced: retry matching relies on the finish_reason message prefix.
        message.errorMessage += ` (native_finish_reason: ${nativeReason})`;
    }
}
/**
 * Turns an OpenRouter `stop` with `native_finish_reason: "MALFORMED_RESPONSE"` and no visible output
 * into a retryable error.
 *
 * OpenRouter reports Gemini's transient `MALFORMED_RESPONSE` as `finish_reason: "stop"` when
 * reasoning has already streamed, which would otherwise end the turn silently with only a thinking
 * block. Matching `malformed_response` directly avoids maintaining OpenRouter's unpublished
 * clean-stop mapping; other empty stops keep `stop` with `rawStopReason` recorded for diagnostics.
 * The message matches the retry pattern for OpenRouter's own "Provider returned an empty response".
 */
function flagOpenRouterEmptyStop(message, nativeReason) {
    if (message.stopReason !== "stop" || nativeReason.toLowerCase() !== "malformed_response")
        return;
    const hasVisibleOutput = message.content.some((block) => block.type === "toolCall" || (block.type === "text" && block.text.trim().length > 0));
    if (hasVisibleOutput)
        return;
    message.stopReason = "error";
    message.errorMessage = `OpenRouter returned an empty response (native_finish_reason: ${nativeReason})`;
}
//# sourceMappingURL=openrouter-finish-reason.js.map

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

/***/ })

};
