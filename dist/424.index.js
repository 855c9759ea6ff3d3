export const id = 424;
export const ids = [424];
export const modules = {

/***/ 20424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   stream: () => (/* binding */ stream),
/* harmony export */   streamSimple: () => (/* binding */ streamSimple)
/* harmony export */ });
/* harmony import */ var _google_genai__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29768);
/* harmony import */ var _models_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42160);
/* harmony import */ var _utils_error_body_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44071);
/* harmony import */ var _utils_event_stream_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97273);
/* harmony import */ var _utils_headers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2418);
/* harmony import */ var _utils_identity_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36011);
/* harmony import */ var _utils_sanitize_unicode_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(29423);
/* harmony import */ var _utils_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(33233);
/* harmony import */ var _utils_transcript_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54216);
/* harmony import */ var _google_shared_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56242);
/* harmony import */ var _simple_options_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99684);











// Counter for generating unique tool call IDs
let toolCallCounter = 0;
const stream = (model, context, options) => {
    const stream = new _utils_event_stream_js__WEBPACK_IMPORTED_MODULE_1__/* .AssistantMessageEventStream */ .Q2();
    const normalizedContext = (0,_utils_transcript_js__WEBPACK_IMPORTED_MODULE_2__/* .collapseSystemMessages */ .zI)(context);
    (async () => {
        const output = {
            role: "assistant",
            content: [],
            api: "google-generative-ai",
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
        try {
            const apiKey = options?.apiKey;
            if (!apiKey) {
                throw new Error(`No API key for provider: ${model.provider}`);
            }
            const client = createClient(model, apiKey, options?.headers, options?.identity, options?.fetch);
            let params = buildParams(model, normalizedContext, options);
            const nextParams = await options?.onPayload?.(params, model);
            if (nextParams !== undefined) {
                params = nextParams;
            }
            const googleStream = await (0,_google_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .retryGoogleRequest */ .rM)(() => client.models.generateContentStream(params), model, options);
            stream.push({ type: "start", partial: output });
            let currentBlock = null;
            let receivedChunkCount = 0;
            let promptBlockError;
            const blocks = output.content;
            const blockIndex = () => blocks.length - 1;
            for await (const chunk of googleStream) {
                await options?.onProviderStreamEvent?.(chunk, model);
                receivedChunkCount++;
                if (chunk.promptFeedback?.blockReason) {
                    promptBlockError ??= (0,_google_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .formatGooglePromptBlockError */ .ST)("Google", chunk.promptFeedback);
                }
                // @google/genai documents GenerateContentResponse.responseId as an output-only field
                // used to identify each response. Keep the first non-empty one from the stream.
                output.responseId ||= chunk.responseId;
                const candidate = chunk.candidates?.[0];
                if (candidate?.content?.parts) {
                    for (const part of candidate.content.parts) {
                        if (part.text !== undefined) {
                            const isThinking = (0,_google_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .isThinkingPart */ .oH)(part);
                            if (!currentBlock ||
                                (isThinking && currentBlock.type !== "thinking") ||
                                (!isThinking && currentBlock.type !== "text")) {
                                if (currentBlock) {
                                    if (currentBlock.type === "text") {
                                        stream.push({
                                            type: "text_end",
                                            contentIndex: blocks.length - 1,
                                            content: currentBlock.text,
                                            partial: output,
                                        });
                                    }
                                    else {
                                        stream.push({
                                            type: "thinking_end",
                                            contentIndex: blockIndex(),
                                            content: currentBlock.thinking,
                                            partial: output,
                                        });
                                    }
                                }
                                if (isThinking) {
                                    currentBlock = { type: "thinking", thinking: "", thinkingSignature: undefined };
                                    output.content.push(currentBlock);
                                    stream.push({ type: "thinking_start", contentIndex: blockIndex(), partial: output });
                                }
                                else {
                                    currentBlock = { type: "text", text: "" };
                                    output.content.push(currentBlock);
                                    stream.push({ type: "text_start", contentIndex: blockIndex(), partial: output });
                                }
                            }
                            if (currentBlock.type === "thinking") {
                                currentBlock.thinking += part.text;
                                currentBlock.thinkingSignature = (0,_google_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .retainThoughtSignature */ .pc)(currentBlock.thinkingSignature, part.thoughtSignature);
                                stream.push({
                                    type: "thinking_delta",
                                    contentIndex: blockIndex(),
                                    delta: part.text,
                                    partial: output,
                                });
                            }
                            else {
                                currentBlock.text += part.text;
                                currentBlock.textSignature = (0,_google_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .retainThoughtSignature */ .pc)(currentBlock.textSignature, part.thoughtSignature);
                                stream.push({
                                    type: "text_delta",
                                    contentIndex: blockIndex(),
                                    delta: part.text,
                                    partial: output,
                                });
                            }
                        }
                        if (part.functionCall) {
                            if (currentBlock) {
                                if (currentBlock.type === "text") {
                                    stream.push({
                                        type: "text_end",
                                        contentIndex: blockIndex(),
                                        content: currentBlock.text,
                                        partial: output,
                                    });
                                }
                                else {
                                    stream.push({
                                        type: "thinking_end",
                                        contentIndex: blockIndex(),
                                        content: currentBlock.thinking,
                                        partial: output,
                                    });
                                }
                                currentBlock = null;
                            }
                            // Generate unique ID if not provided or if it's a duplicate
                            const providedId = part.functionCall.id;
                            const needsNewId = !providedId || output.content.some((b) => b.type === "toolCall" && b.id === providedId);
                            const toolCallId = needsNewId
                                ? `${part.functionCall.name}_${Date.now()}_${++toolCallCounter}`
                                : providedId;
                            const toolCall = {
                                type: "toolCall",
                                id: toolCallId,
                                name: part.functionCall.name || "",
                                arguments: part.functionCall.args ?? {},
                                ...(part.thoughtSignature && { thoughtSignature: part.thoughtSignature }),
                            };
                            output.content.push(toolCall);
                            stream.push({ type: "toolcall_start", contentIndex: blockIndex(), partial: output });
                            stream.push({
                                type: "toolcall_delta",
                                contentIndex: blockIndex(),
                                delta: JSON.stringify(toolCall.arguments),
                                partial: output,
                            });
                            stream.push({ type: "toolcall_end", contentIndex: blockIndex(), toolCall, partial: output });
                        }
                    }
                }
                if (candidate?.finishReason) {
                    output.rawStopReason = candidate.finishReason;
                    output.stopReason = (0,_google_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .mapStopReason */ .f7)(candidate.finishReason);
                    if (output.content.some((b) => b.type === "toolCall") && output.stopReason === "stop") {
                        output.stopReason = "toolUse";
                    }
                }
                if (chunk.usageMetadata) {
                    output.usage = {
                        input: (chunk.usageMetadata.promptTokenCount || 0) - (chunk.usageMetadata.cachedContentTokenCount || 0),
                        output: (chunk.usageMetadata.candidatesTokenCount || 0) + (chunk.usageMetadata.thoughtsTokenCount || 0),
                        cacheRead: chunk.usageMetadata.cachedContentTokenCount || 0,
                        cacheWrite: 0,
                        reasoning: chunk.usageMetadata.thoughtsTokenCount || 0,
                        totalTokens: chunk.usageMetadata.totalTokenCount || 0,
                        cost: {
                            input: 0,
                            output: 0,
                            cacheRead: 0,
                            cacheWrite: 0,
                            total: 0,
                        },
                    };
                    (0,_models_js__WEBPACK_IMPORTED_MODULE_4__/* .calculateCost */ .yN)(model, output.usage);
                }
            }
            if (currentBlock) {
                if (currentBlock.type === "text") {
                    stream.push({
                        type: "text_end",
                        contentIndex: blockIndex(),
                        content: currentBlock.text,
                        partial: output,
                    });
                }
                else {
                    stream.push({
                        type: "thinking_end",
                        contentIndex: blockIndex(),
                        content: currentBlock.thinking,
                        partial: output,
                    });
                }
            }
            if (options?.signal?.aborted) {
                throw new Error("Request was aborted");
            }
            if (output.stopReason === "pending") {
                if (promptBlockError)
                    throw new Error(promptBlockError);
                const chunkLabel = receivedChunkCount === 1 ? "chunk" : "chunks";
                throw new Error(`Google stream ended without a finish reason after receiving ${receivedChunkCount} ${chunkLabel}`);
            }
            if (output.stopReason === "aborted" || output.stopReason === "error") {
                const errorMessage = output.rawStopReason
                    ? `Provider stopped with: ${output.rawStopReason}`
                    : "An unknown error occurred";
                throw new Error(errorMessage);
            }
            stream.push({ type: "done", reason: output.stopReason, message: output });
            stream.end();
        }
        catch (error) {
            output.stopReason = options?.signal?.aborted ? "aborted" : "error";
            output.errorMessage = (0,_utils_error_body_js__WEBPACK_IMPORTED_MODULE_5__/* .formatProviderError */ .lR)((0,_utils_error_body_js__WEBPACK_IMPORTED_MODULE_5__/* .normalizeProviderError */ .Jo)(error));
            stream.push({ type: "error", reason: output.stopReason, error: output });
            stream.end();
        }
    })();
    return stream;
};
const streamSimple = (model, context, options) => {
    const apiKey = options?.apiKey;
    if (!apiKey) {
        throw new Error(`No API key for provider: ${model.provider}`);
    }
    const base = {
        ...(0,_simple_options_js__WEBPACK_IMPORTED_MODULE_6__/* .buildBaseOptions */ .QP)(model, context, options, apiKey),
        toolChoice: options?.toolChoice,
    };
    if (!options?.reasoning) {
        return stream(model, context, { ...base, thinking: { enabled: false } });
    }
    const clampedReasoning = (0,_models_js__WEBPACK_IMPORTED_MODULE_4__/* .clampThinkingLevel */ .Kt)(model, options.reasoning);
    if (clampedReasoning === "off") {
        return stream(model, context, { ...base, thinking: { enabled: false } });
    }
    const resolvedLevel = (0,_google_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveGoogleThinkingLevel */ .O5)(model, clampedReasoning);
    if ((0,_google_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .usesGoogleThinkingLevel */ .Ih)(model)) {
        return stream(model, context, {
            ...base,
            thinking: {
                enabled: true,
                level: (0,_google_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .toGoogleThinkingLevel */ .ng)(resolvedLevel),
            },
        });
    }
    return stream(model, context, {
        ...base,
        thinking: {
            enabled: true,
            budgetTokens: (0,_google_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .getGoogleBudget */ .vX)(model, resolvedLevel, options.thinkingBudgets),
        },
    });
};
function createClient(model, apiKey, optionsHeaders, identity, fetch) {
    // Always pass fetch: without one, @google/genai adds a per-request dispatcher that disables
    // undici's header and body timeouts, bypassing the idle timeouts of the global dispatcher.
    const httpOptions = { fetch: fetch ?? globalThis.fetch };
    if (model.baseUrl) {
        httpOptions.baseUrl = model.baseUrl;
        httpOptions.apiVersion = ""; // baseUrl already includes version path, don't append
    }
    const headers = (0,_utils_headers_js__WEBPACK_IMPORTED_MODULE_7__/* .providerHeadersToRecord */ .m)((0,_utils_identity_js__WEBPACK_IMPORTED_MODULE_8__/* .getIdentityHeaders */ .bX)(model, identity), model.headers, optionsHeaders);
    if (headers) {
        httpOptions.headers = headers;
    }
    return new _google_genai__WEBPACK_IMPORTED_MODULE_0__/* .GoogleGenAI */ .M4r({ apiKey, httpOptions });
}
function buildParams(model, context, options = {}) {
    const contents = (0,_google_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .convertMessages */ ._0)(model, context);
    const initialSystemMessage = (0,_utils_transcript_js__WEBPACK_IMPORTED_MODULE_2__/* .getInitialSystemMessage */ .xF)(context.messages);
    const currentTools = (0,_utils_transcript_js__WEBPACK_IMPORTED_MODULE_2__/* .getCurrentTools */ .Fh)(context.messages);
    const generationConfig = {};
    if (options.temperature !== undefined) {
        generationConfig.temperature = options.temperature;
    }
    if (options.maxTokens !== undefined) {
        generationConfig.maxOutputTokens = options.maxTokens;
    }
    const supportsStrictMode = (0,_google_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .supportsGoogleStrictToolSampling */ .AT)(model);
    const functionCallingMode = currentTools.length > 0
        ? (0,_google_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveGoogleFunctionCallingMode */ .hz)(currentTools, options.toolChoice, supportsStrictMode)
        : undefined;
    const systemInstruction = initialSystemMessage ? (0,_utils_text_js__WEBPACK_IMPORTED_MODULE_9__/* .getSystemMessageText */ .Y8)(initialSystemMessage) : "";
    const config = {
        ...(Object.keys(generationConfig).length > 0 && generationConfig),
        ...(systemInstruction && { systemInstruction: (0,_utils_sanitize_unicode_js__WEBPACK_IMPORTED_MODULE_10__/* .sanitizeSurrogates */ .J)(systemInstruction) }),
        ...(currentTools.length > 0 && {
            tools: (0,_google_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .convertTools */ .B1)(currentTools, false, supportsStrictMode),
        }),
        ...(functionCallingMode !== undefined && {
            toolConfig: { functionCallingConfig: { mode: functionCallingMode } },
        }),
        // Off for now, until we have evaluated the implications of the SDK's automatic continuation
        // (extra requests and stream resumes inside the SDK). A CONTINUATION finish ends the turn as "length".
        automaticContinuation: false,
    };
    if (options.thinking?.enabled && model.reasoning) {
        const thinkingConfig = { includeThoughts: true };
        if (options.thinking.level !== undefined) {
            thinkingConfig.thinkingLevel = (0,_google_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .toGoogleSdkThinkingLevel */ .RE)(options.thinking.level);
        }
        else if (options.thinking.budgetTokens !== undefined) {
            thinkingConfig.thinkingBudget = options.thinking.budgetTokens;
        }
        config.thinkingConfig = thinkingConfig;
    }
    else if (model.reasoning && options.thinking && !options.thinking.enabled) {
        config.thinkingConfig = (0,_google_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .getDisabledGoogleThinkingConfig */ .cq)(model);
    }
    if (options.signal) {
        if (options.signal.aborted) {
            throw new Error("Request aborted");
        }
        config.abortSignal = options.signal;
    }
    const params = {
        model: model.id,
        contents,
        config,
    };
    return params;
}
//# sourceMappingURL=google-generative-ai.js.map

/***/ })

};
