export const id = 6406;
export const ids = [6406];
export const modules = {

/***/ 66406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   generateImages: () => (/* binding */ generateImages)
/* harmony export */ });
/* harmony import */ var _utils_error_body_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44071);
/* harmony import */ var _utils_openrouter_finish_reason_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99664);
/* harmony import */ var _utils_sanitize_unicode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29423);
/* harmony import */ var _json_request_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6143);
/* harmony import */ var _openrouter_images_shared_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40569);





/** Image generation over OpenRouter's chat completions endpoint. */
const generateImages = async (model, context, options) => {
    const output = {
        api: model.api,
        provider: model.provider,
        model: model.id,
        output: [],
        stopReason: "stop",
        timestamp: Date.now(),
    };
    try {
        const url = new URL("chat/completions", `${model.baseUrl.replace(/\/+$/u, "")}/`);
        const params = buildChatParams(model, context, options);
        // Image generation is billed per completed image, so default to no automatic retries.
        const body = await (0,_json_request_js__WEBPACK_IMPORTED_MODULE_0__/* .postJsonRequest */ .Io)("OpenRouter Images", url, model, params, {
            ...options,
            maxRetries: options?.maxRetries ?? 0,
        });
        return parseChatResponse(body, model, output);
    }
    catch (error) {
        output.stopReason = options?.signal?.aborted ? "aborted" : "error";
        output.errorMessage = (0,_utils_error_body_js__WEBPACK_IMPORTED_MODULE_1__/* .formatProviderError */ .lR)((0,_utils_error_body_js__WEBPACK_IMPORTED_MODULE_1__/* .normalizeProviderError */ .Jo)(error));
        return output;
    }
};
function buildChatParams(model, context, options) {
    const content = context.input.map((item) => item.type === "text"
        ? { type: "text", text: (0,_utils_sanitize_unicode_js__WEBPACK_IMPORTED_MODULE_2__/* .sanitizeSurrogates */ .J)(item.text) }
        : { type: "image_url", image_url: { url: `data:${item.mimeType};base64,${item.data}` } });
    const imageConfig = {
        ...(options?.aspectRatio ? { aspect_ratio: options.aspectRatio } : {}),
        ...(options?.size ? { image_size: options.size } : {}),
    };
    return {
        model: model.id,
        messages: [{ role: "user", content }],
        stream: false,
        modalities: model.output.includes("text") ? ["image", "text"] : ["image"],
        ...(Object.keys(imageConfig).length > 0 ? { image_config: imageConfig } : {}),
    };
}
function parseChatResponse(body, model, output) {
    if (!(0,_json_request_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(body))
        return (0,_openrouter_images_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .failImageResult */ .BP)(output, "Provider returned an unexpected response");
    if (typeof body.id === "string" && body.id.length > 0) {
        output.responseId = body.id;
    }
    const usage = (0,_openrouter_images_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .parseOpenRouterImageUsage */ .D1)(body.usage, model);
    if (usage)
        output.usage = usage;
    const choice = Array.isArray(body.choices) && (0,_json_request_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(body.choices[0]) ? body.choices[0] : undefined;
    if (!choice) {
        return (0,_openrouter_images_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .failImageResult */ .BP)(output, (0,_openrouter_images_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .parseOpenRouterError */ .nF)(body.error) ?? "Provider returned no choices");
    }
    const choiceError = (0,_openrouter_images_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .parseOpenRouterError */ .nF)(choice.error) ?? (0,_openrouter_images_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .parseOpenRouterError */ .nF)(body.error);
    if (choiceError) {
        return (0,_openrouter_images_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .failImageResult */ .BP)(output, choiceError);
    }
    const finishReason = typeof choice.finish_reason === "string" ? choice.finish_reason : undefined;
    if (finishReason && finishReason !== "stop" && finishReason !== "end") {
        const nativeReason = (0,_utils_openrouter_finish_reason_js__WEBPACK_IMPORTED_MODULE_4__/* .readOpenRouterNativeFinishReason */ .s1)(choice);
        return (0,_openrouter_images_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .failImageResult */ .BP)(output, nativeReason && nativeReason !== finishReason
            ? `Provider finish_reason: ${finishReason} (native_finish_reason: ${nativeReason})`
            : `Provider finish_reason: ${finishReason}`);
    }
    const message = (0,_json_request_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(choice.message) ? choice.message : undefined;
    if (typeof message?.content === "string" && message.content.length > 0) {
        output.output.push({ type: "text", text: message.content });
    }
    if (Array.isArray(message?.images)) {
        for (const image of message.images) {
            if (!(0,_json_request_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(image))
                continue;
            const imageUrl = typeof image.image_url === "string"
                ? image.image_url
                : (0,_json_request_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(image.image_url) && typeof image.image_url.url === "string"
                    ? image.image_url.url
                    : undefined;
            if (!imageUrl)
                continue;
            const parsed = (0,_openrouter_images_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .parseDataUrl */ .bz)(imageUrl);
            if (parsed)
                output.output.push(parsed);
        }
    }
    return output;
}
//# sourceMappingURL=openrouter-chat-images.js.map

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

/***/ })

};
