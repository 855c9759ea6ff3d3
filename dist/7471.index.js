export const id = 7471;
export const ids = [7471];
export const modules = {

/***/ 77471:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   generateImages: () => (/* binding */ generateImages)
/* harmony export */ });
/* harmony import */ var _utils_error_body_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44071);
/* harmony import */ var _utils_sanitize_unicode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29423);
/* harmony import */ var _json_request_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6143);
/* harmony import */ var _openrouter_images_shared_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40569);




/** Image generation over OpenRouter's `POST /api/v1/images` endpoint. */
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
        const url = new URL("images", `${model.baseUrl.replace(/\/+$/u, "")}/`);
        const params = buildParams(model, context, options);
        // Image generation is billed per completed image, so default to no automatic retries.
        const body = await (0,_json_request_js__WEBPACK_IMPORTED_MODULE_0__/* .postJsonRequest */ .Io)("OpenRouter Images", url, model, params, {
            ...options,
            maxRetries: options?.maxRetries ?? 0,
        });
        return parseResponse(body, model, output);
    }
    catch (error) {
        output.stopReason = options?.signal?.aborted ? "aborted" : "error";
        output.errorMessage = (0,_utils_error_body_js__WEBPACK_IMPORTED_MODULE_1__/* .formatProviderError */ .lR)((0,_utils_error_body_js__WEBPACK_IMPORTED_MODULE_1__/* .normalizeProviderError */ .Jo)(error));
        return output;
    }
};
function buildParams(model, context, options) {
    const promptParts = [];
    const inputReferences = [];
    for (const item of context.input) {
        if (item.type === "text") {
            promptParts.push((0,_utils_sanitize_unicode_js__WEBPACK_IMPORTED_MODULE_2__/* .sanitizeSurrogates */ .J)(item.text));
        }
        else {
            inputReferences.push({
                type: "image_url",
                image_url: { url: `data:${item.mimeType};base64,${item.data}` },
            });
        }
    }
    const prompt = promptParts.join("\n\n").trim();
    if (!prompt) {
        throw new Error("Image generation request requires a text prompt");
    }
    return {
        model: model.id,
        prompt,
        response_format: "b64_json",
        ...(options?.aspectRatio ? { aspect_ratio: options.aspectRatio } : {}),
        ...(options?.size ? { resolution: options.size } : {}),
        ...(inputReferences.length > 0 ? { input_references: inputReferences } : {}),
    };
}
function parseResponse(body, model, output) {
    if (!(0,_json_request_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(body))
        return (0,_openrouter_images_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .failImageResult */ .BP)(output, "Provider returned an unexpected response");
    const usage = (0,_openrouter_images_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .parseOpenRouterImageUsage */ .D1)(body.usage, model, { allowDirectCostWithoutByok: true });
    if (usage)
        output.usage = usage;
    const responseError = (0,_openrouter_images_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .parseOpenRouterError */ .nF)(body.error);
    if (responseError)
        return (0,_openrouter_images_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .failImageResult */ .BP)(output, responseError);
    if (!Array.isArray(body.data) || body.data.length === 0) {
        return (0,_openrouter_images_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .failImageResult */ .BP)(output, "Provider returned no images");
    }
    const images = [];
    for (const item of body.data) {
        if (!(0,_json_request_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(item) || typeof item.b64_json !== "string" || item.b64_json.length === 0)
            continue;
        const dataUrl = (0,_openrouter_images_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .parseDataUrl */ .bz)(item.b64_json);
        if (dataUrl) {
            images.push(dataUrl);
            continue;
        }
        // OpenRouter omits `media_type` when it cannot determine the format; guessing one would mislabel the image.
        const mimeType = typeof item.media_type === "string" ? item.media_type.trim() : "";
        if (!mimeType)
            return (0,_openrouter_images_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .failImageResult */ .BP)(output, "Provider returned an image without a media type");
        images.push({ type: "image", mimeType, data: item.b64_json });
    }
    if (images.length === 0) {
        return (0,_openrouter_images_shared_js__WEBPACK_IMPORTED_MODULE_3__/* .failImageResult */ .BP)(output, "Provider returned no inline image data");
    }
    output.output = images;
    return output;
}
//# sourceMappingURL=openrouter-images.js.map

/***/ })

};
