export const id = 4324;
export const ids = [4324];
export const modules = {

/***/ 94324:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   stream: () => (/* binding */ stream),
/* harmony export */   streamSimple: () => (/* binding */ streamSimple)
/* harmony export */ });
/* harmony import */ var openai__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66037);
/* harmony import */ var _models_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(42160);
/* harmony import */ var _utils_error_body_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44071);
/* harmony import */ var _utils_event_stream_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97273);
/* harmony import */ var _utils_headers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2418);
/* harmony import */ var _utils_identity_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(36011);
/* harmony import */ var _utils_provider_retry_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47960);
/* harmony import */ var _utils_transcript_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54216);
/* harmony import */ var _azure_openai_config_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27324);
/* harmony import */ var _constrained_sampling_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15511);
/* harmony import */ var _openai_prompt_cache_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(40161);
/* harmony import */ var _openai_responses_shared_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(10394);
/* harmony import */ var _simple_options_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(99684);













const AZURE_TOOL_CALL_PROVIDERS = new Set(["openai", "openai-codex", "opencode", "azure"]);
// OpenAI Responses rejects max_output_tokens below 16: https://github.com/earendil-works/pi/issues/6265
const OPENAI_RESPONSES_MIN_OUTPUT_TOKENS = 16;
function formatAzureOpenAIError(error) {
    return (0,_utils_error_body_js__WEBPACK_IMPORTED_MODULE_1__/* .formatProviderError */ .lR)((0,_utils_error_body_js__WEBPACK_IMPORTED_MODULE_1__/* .normalizeProviderError */ .Jo)(error), "Azure OpenAI API error");
}
/**
 * Generate function for Azure OpenAI Responses API
 */
const stream = (model, context, options) => {
    const stream = new _utils_event_stream_js__WEBPACK_IMPORTED_MODULE_2__/* .AssistantMessageEventStream */ .Q2();
    const normalizedContext = (0,_utils_transcript_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveTranscript */ .lw)(context, model.compat?.supportsMidConvoSystemMessages);
    // Start async processing
    (async () => {
        const deploymentName = (0,_azure_openai_config_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveDeploymentName */ .nK)(model, options);
        const output = {
            role: "assistant",
            content: [],
            api: "azure-openai-responses",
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
            // Create Azure OpenAI client
            const apiKey = options?.apiKey;
            if (!apiKey) {
                throw new Error(`No API key for provider: ${model.provider}`);
            }
            const client = createClient(model, apiKey, options);
            const grammarToolInputProperties = (0,_constrained_sampling_js__WEBPACK_IMPORTED_MODULE_5__/* .createGrammarToolInputProperties */ .PJ)((0,_utils_transcript_js__WEBPACK_IMPORTED_MODULE_3__/* .getDeclaredTools */ .Wg)(normalizedContext.messages), model.compat?.supportsOpenAIGrammarTools ?? false);
            let params = buildParams(model, normalizedContext, options, deploymentName, grammarToolInputProperties);
            const nextParams = await options?.onPayload?.(params, model);
            if (nextParams !== undefined) {
                params = nextParams;
            }
            const requestOptions = {
                ...(options?.signal ? { signal: options.signal } : {}),
                ...(options?.timeoutMs !== undefined ? { timeout: options.timeoutMs } : {}),
                maxRetries: 0,
            };
            const { data: openaiStream, response } = await (0,_utils_provider_retry_js__WEBPACK_IMPORTED_MODULE_6__/* .retryProviderRequest */ .T)(() => client.responses.create(params, requestOptions).withResponse(), {
                maxRetries: options?.maxRetries,
                maxRetryDelayMs: options?.maxRetryDelayMs,
                signal: options?.signal,
                onErrorResponse: (errorResponse) => options?.onResponse?.(errorResponse, model),
            });
            await options?.onResponse?.({ status: response.status, headers: (0,_utils_headers_js__WEBPACK_IMPORTED_MODULE_7__/* .headersToRecord */ .j)(response.headers) }, model);
            stream.push({ type: "start", partial: output });
            await (0,_openai_responses_shared_js__WEBPACK_IMPORTED_MODULE_8__/* .processResponsesStream */ .KB)(openaiStream, output, stream, model, {
                onProviderStreamEvent: options?.onProviderStreamEvent,
                grammarToolInputProperties,
            });
            if (options?.signal?.aborted) {
                throw new Error("Request was aborted");
            }
            if (output.stopReason === "pending") {
                throw new Error("Azure OpenAI Responses stream ended without a stop reason");
            }
            if (output.stopReason === "aborted" || output.stopReason === "error") {
                throw new Error(output.errorMessage || "An unknown error occurred");
            }
            stream.push({ type: "done", reason: output.stopReason, message: output });
            stream.end();
        }
        catch (error) {
            output.stopReason = options?.signal?.aborted ? "aborted" : "error";
            output.errorMessage = formatAzureOpenAIError(error);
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
        ...(0,_simple_options_js__WEBPACK_IMPORTED_MODULE_9__/* .buildBaseOptions */ .QP)(model, context, options, apiKey),
        toolChoice: options?.toolChoice,
    };
    const clampedReasoning = options?.reasoning ? (0,_models_js__WEBPACK_IMPORTED_MODULE_10__/* .clampThinkingLevel */ .Kt)(model, options.reasoning) : undefined;
    const reasoningEffort = clampedReasoning === "off" ? undefined : clampedReasoning;
    return stream(model, context, {
        ...base,
        reasoningEffort,
    });
};
function createClient(model, apiKey, options) {
    const headers = { ...(0,_utils_identity_js__WEBPACK_IMPORTED_MODULE_11__/* .getIdentityHeaders */ .bX)(model, options?.identity), ...model.headers };
    if (options?.headers) {
        Object.assign(headers, options.headers);
    }
    const { baseUrl, apiVersion } = (0,_azure_openai_config_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveAzureConfig */ .gf)(model, options);
    return new openai__WEBPACK_IMPORTED_MODULE_0__/* .AzureOpenAI */ .AC({
        apiKey,
        apiVersion,
        dangerouslyAllowBrowser: true,
        fetch: options?.fetch,
        defaultHeaders: headers,
        baseURL: baseUrl,
    });
}
function buildParams(model, context, options, deploymentName, grammarToolInputProperties = (0,_constrained_sampling_js__WEBPACK_IMPORTED_MODULE_5__/* .createGrammarToolInputProperties */ .PJ)((0,_utils_transcript_js__WEBPACK_IMPORTED_MODULE_3__/* .getDeclaredTools */ .Wg)(context.messages), model.compat?.supportsOpenAIGrammarTools ?? false)) {
    const supportsAdditionalTools = model.compat?.supportsAdditionalTools ?? false;
    const supportsToolSearch = model.compat?.supportsToolSearch ?? false;
    const { input, requestTools } = (0,_openai_responses_shared_js__WEBPACK_IMPORTED_MODULE_8__/* .prepareResponsesPrompt */ .Aq)(model, context, AZURE_TOOL_CALL_PROVIDERS, {
        grammarToolInputProperties,
        supportsMidConvoSystemMessages: model.compat?.supportsMidConvoSystemMessages ?? false,
        supportsAdditionalTools,
        supportsToolSearch,
        toolOptions: {
            supportsStrictMode: model.compat?.supportsStrictMode ?? true,
            supportsOpenAIGrammarTools: model.compat?.supportsOpenAIGrammarTools ?? false,
        },
    });
    const params = {
        model: deploymentName,
        input,
        stream: true,
        prompt_cache_key: model.compat?.promptCacheKeyMode === "disabled" ? undefined : (0,_openai_prompt_cache_js__WEBPACK_IMPORTED_MODULE_12__/* .clampOpenAIPromptCacheKey */ .l)(options?.sessionId),
        store: false,
    };
    if (options?.maxTokens) {
        params.max_output_tokens = Math.max(options.maxTokens, OPENAI_RESPONSES_MIN_OUTPUT_TOKENS);
    }
    if (options?.temperature !== undefined) {
        params.temperature = options?.temperature;
    }
    if (requestTools.length > 0)
        params.tools = requestTools;
    if (options?.toolChoice !== undefined) {
        params.tool_choice = options.toolChoice;
    }
    const reasoningEffort = options?.reasoningEffort ?? (options?.reasoningSummary ? "medium" : undefined);
    if (model.reasoning) {
        if (reasoningEffort) {
            const effort = options?.reasoningEffort
                ? (model.thinkingLevelMap?.[options.reasoningEffort] ?? options.reasoningEffort)
                : reasoningEffort;
            params.reasoning = {
                effort: effort,
                summary: options?.reasoningSummary || "auto",
            };
            params.include = ["reasoning.encrypted_content"];
        }
        else if (model.thinkingLevelMap?.off !== null) {
            params.reasoning = {
                effort: (model.thinkingLevelMap?.off ?? "none"),
            };
        }
    }
    // Last so model and request sampling parameters override named request fields.
    const samplingParams = (0,_simple_options_js__WEBPACK_IMPORTED_MODULE_9__/* .resolveSamplingParams */ .eo)(model, reasoningEffort ?? "off", options?.samplingParams);
    if (samplingParams) {
        Object.assign(params, samplingParams);
    }
    return params;
}
//# sourceMappingURL=azure-openai-responses.js.map

/***/ })

};
