export const id = 55;
export const ids = [55];
export const modules = {

/***/ 19848:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hg: () => (/* binding */ postClassifierRequest),
/* harmony export */   cR: () => (/* binding */ parseClassifierUsage),
/* harmony export */   dO: () => (/* binding */ requiredNumber)
/* harmony export */ });
/* harmony import */ var _models_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42160);
/* harmony import */ var _json_request_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6143);



function requiredNumber(label, value, field) {
    if (typeof value !== "number" || !Number.isFinite(value)) {
        throw new Error(`${label} returned an invalid ${field}`);
    }
    return value;
}
/**
 * Posts one JSON classifier request with bearer auth, `onPayload`/`onResponse` hooks, a fresh
 * timeout per attempt, and provider retries. Returns the parsed response body; throws on failure.
 * `noRetryStatuses` lists HTTP statuses that fail at once although they are normally retried.
 */
function postClassifierRequest(label, url, model, body, options, noRetryStatuses) {
    return (0,_json_request_js__WEBPACK_IMPORTED_MODULE_0__/* .postJsonRequest */ .Io)(label, url, model, body, options, noRetryStatuses);
}
function tokenCount(value) {
    return typeof value === "number" && Number.isFinite(value) && value > 0 ? value : 0;
}
/**
 * Usage from a `{ input_tokens, output_tokens }` object, priced from the model catalog like chat
 * usage. A missing or malformed usage object leaves the result without usage instead of failing it.
 * `input_tokens_details.cached_tokens` and `cache_write_tokens` are included in `input_tokens`, as
 * in the Responses API, so they are split out of `input`.
 */
function parseClassifierUsage(value, model) {
    if (!(0,_json_request_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) || (value.input_tokens === undefined && value.output_tokens === undefined))
        return undefined;
    const totalInput = tokenCount(value.input_tokens);
    const output = tokenCount(value.output_tokens);
    const details = (0,_json_request_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value.input_tokens_details) ? value.input_tokens_details : undefined;
    const cacheRead = Math.min(tokenCount(details?.cached_tokens), totalInput);
    const cacheWrite = Math.min(tokenCount(details?.cache_write_tokens), totalInput - cacheRead);
    const usage = {
        input: totalInput - cacheRead - cacheWrite,
        output,
        cacheRead,
        cacheWrite,
        totalTokens: totalInput + output,
        cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 },
    };
    (0,_models_js__WEBPACK_IMPORTED_MODULE_1__/* .calculateCost */ .yN)(model, usage);
    return usage;
}
//# sourceMappingURL=classifier-shared.js.map

/***/ }),

/***/ 6143:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Io: () => (/* binding */ postJsonRequest),
/* harmony export */   gA: () => (/* binding */ parsePiUsage),
/* harmony export */   u4: () => (/* binding */ isRecord)
/* harmony export */ });
/* harmony import */ var _models_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42160);
/* harmony import */ var _utils_headers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2418);
/* harmony import */ var _utils_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36011);
/* harmony import */ var _utils_provider_retry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47960);




function isRecord(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
function httpError(label, response, body) {
    const error = new Error(`${label} returned ${response.status}`);
    error.status = response.status;
    error.headers = response.headers;
    error.body = body;
    return error;
}
function timeoutError(timeoutMs) {
    const error = new Error(`Request timed out after ${timeoutMs}ms`);
    error.name = "TimeoutError";
    error.status = undefined;
    error.headers = undefined;
    error.body = "";
    return error;
}
function finiteNonNegative(value) {
    return typeof value === "number" && Number.isFinite(value) && value >= 0 ? value : 0;
}
/**
 * Posts one JSON provider request with bearer auth, `onPayload`/`onResponse` hooks, a fresh
 * timeout per attempt, and provider retries. Returns the parsed response body; throws on failure.
 * `noRetryStatuses` lists HTTP statuses that fail at once although they are normally retried.
 */
async function postJsonRequest(label, url, model, body, options, noRetryStatuses) {
    if (!options?.apiKey)
        throw new Error(`No API key for provider: ${model.provider}`);
    const apiKey = options.apiKey;
    let payload = body;
    const transformed = await options.onPayload?.(payload, model);
    if (transformed !== undefined)
        payload = transformed;
    const requestFetch = options.fetch ?? globalThis.fetch;
    return (0,_utils_provider_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .retryProviderRequest */ .T)(async () => {
        const timeoutSignal = options.timeoutMs !== undefined ? AbortSignal.timeout(options.timeoutMs) : undefined;
        const signal = options.signal && timeoutSignal
            ? AbortSignal.any([options.signal, timeoutSignal])
            : (options.signal ?? timeoutSignal);
        try {
            const next = await requestFetch(url, {
                method: "POST",
                headers: (0,_utils_headers_js__WEBPACK_IMPORTED_MODULE_1__/* .providerHeadersToRecord */ .m)((0,_utils_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .getIdentityHeaders */ .bX)(model, options.identity), { authorization: `Bearer ${apiKey}`, "content-type": "application/json" }, model.headers, options.headers) ?? {},
                body: JSON.stringify(payload),
                signal,
            });
            // Reported before the body is read, so a body that fails to arrive still reports its status.
            await options.onResponse?.({ status: next.status, headers: (0,_utils_headers_js__WEBPACK_IMPORTED_MODULE_1__/* .headersToRecord */ .j)(next.headers) }, model);
            if (!next.ok)
                throw httpError(label, next, await next.text());
            return (await next.json());
        }
        catch (error) {
            if (timeoutSignal?.aborted && !options.signal?.aborted)
                throw timeoutError(options.timeoutMs);
            throw error;
        }
    }, {
        maxRetries: options.maxRetries ?? 2,
        maxRetryDelayMs: options.maxRetryDelayMs,
        signal: options.signal,
        noRetryStatuses,
    });
}
/**
 * Parses a canonical pi `Usage` object returned by `pi-decision` / `pi-image` backends.
 * Trusts a provider-reported `cost.total` when present; otherwise computes cost from the model catalog.
 */
function parsePiUsage(value, model) {
    if (!isRecord(value))
        return undefined;
    const hasTokens = typeof value.input === "number" || typeof value.output === "number";
    const rawCost = isRecord(value.cost) ? value.cost : undefined;
    const hasProviderCost = rawCost !== undefined && typeof rawCost.total === "number" && Number.isFinite(rawCost.total);
    if (!hasTokens && !hasProviderCost)
        return undefined;
    const input = finiteNonNegative(value.input);
    const output = finiteNonNegative(value.output);
    const cacheRead = finiteNonNegative(value.cacheRead);
    const cacheWrite = finiteNonNegative(value.cacheWrite);
    const totalTokens = typeof value.totalTokens === "number" && Number.isFinite(value.totalTokens) && value.totalTokens >= 0
        ? value.totalTokens
        : input + output + cacheRead + cacheWrite;
    const usage = {
        input,
        output,
        cacheRead,
        cacheWrite,
        // Optional splits stay undefined when the backend does not report them.
        ...(typeof value.reasoning === "number" && Number.isFinite(value.reasoning) && value.reasoning >= 0
            ? { reasoning: value.reasoning }
            : {}),
        ...(typeof value.imageOutput === "number" && Number.isFinite(value.imageOutput) && value.imageOutput >= 0
            ? { imageOutput: value.imageOutput }
            : {}),
        totalTokens,
        cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 },
    };
    if (hasProviderCost) {
        usage.cost = {
            input: finiteNonNegative(rawCost.input),
            output: finiteNonNegative(rawCost.output),
            cacheRead: finiteNonNegative(rawCost.cacheRead),
            cacheWrite: finiteNonNegative(rawCost.cacheWrite),
            total: finiteNonNegative(rawCost.total),
            ...(typeof rawCost.totalFromProvider === "boolean" ? { totalFromProvider: rawCost.totalFromProvider } : {}),
        };
    }
    else {
        (0,_models_js__WEBPACK_IMPORTED_MODULE_3__/* .calculateCost */ .yN)(model, usage);
    }
    return usage;
}
//# sourceMappingURL=json-request.js.map

/***/ }),

/***/ 60055:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ classifySystemOne)
/* harmony export */ });
/* harmony import */ var _utils_error_body_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44071);
/* harmony import */ var _utils_openrouter_cost_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51961);
/* harmony import */ var _classifier_shared_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6143);
/* harmony import */ var _classifier_shared_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19848);



/** TypeSafe's opt-in header for its experimental image input. */
const IMAGE_OPT_IN_HEADERS = { "TypeSafe-Danger-Zone-Images": "true" };
function probabilities(label, value, id) {
    if (!(0,_classifier_shared_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value))
        throw new Error(`${label} returned invalid probabilities for ${id}`);
    return Object.fromEntries(Object.entries(value).map(([key, probability]) => [
        key,
        (0,_classifier_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .requiredNumber */ .dO)(label, probability, `probability for ${id}.${key}`),
    ]));
}
function parseAnswers(label, value, context) {
    if (!(0,_classifier_shared_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value))
        throw new Error(`${label} returned an unexpected response`);
    const answers = [];
    for (const [id, question] of Object.entries(context.questions)) {
        const answer = value[id];
        if (!(0,_classifier_shared_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(answer))
            throw new Error(`${label} did not return an answer for ${id}`);
        if (question.type === "choice") {
            if (answer.type !== "choice" || typeof answer.choice !== "string") {
                throw new Error(`${label} did not return a choice answer for ${id}`);
            }
            answers.push([
                id,
                {
                    type: "choice",
                    choice: answer.choice,
                    probabilities: probabilities(label, answer.probabilities, id),
                    confidence: (0,_classifier_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .requiredNumber */ .dO)(label, answer.confidence, `confidence for ${id}`),
                },
            ]);
        }
        else if (question.type === "score") {
            if (answer.type !== "score")
                throw new Error(`${label} did not return a score answer for ${id}`);
            answers.push([
                id,
                {
                    type: "score",
                    score: (0,_classifier_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .requiredNumber */ .dO)(label, answer.score, `score for ${id}`),
                    confidence: (0,_classifier_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .requiredNumber */ .dO)(label, answer.confidence, `confidence for ${id}`),
                },
            ]);
        }
        else {
            if (answer.type !== "noul")
                throw new Error(`${label} did not return a bool answer for ${id}`);
            answers.push([
                id,
                {
                    type: "bool",
                    probability: (0,_classifier_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .requiredNumber */ .dO)(label, answer.noul, `probability for ${id}`),
                },
            ]);
        }
    }
    return Object.fromEntries(answers);
}
const ASSET_FORMATS = { "image/png": "png", "image/jpeg": "jpeg" };
const DATA_URL_TYPES = new Set(["image/png", "image/jpeg", "image/webp"]);
/** Adds the context images to `request` in the service's form. */
function addImages(label, model, input, images, request) {
    // Checked before sending: an image count the service rejects would still upload every image.
    const maxImages = model.inputLimits?.images?.maxPerRequest;
    if (maxImages !== undefined && images.length > maxImages) {
        throw new Error(`${label} accepts at most ${maxImages} images for ${model.id}, got ${images.length}`);
    }
    if (input === "images") {
        request.images = images.map((image) => {
            if (!DATA_URL_TYPES.has(image.mimeType)) {
                throw new Error(`${label} accepts PNG, JPEG, and WebP images for ${model.id}, got ${image.mimeType}`);
            }
            return `data:${image.mimeType};base64,${image.data}`;
        });
        return;
    }
    if (input === "state-image-urls") {
        // OpenRouter validates the images against the model that serves the request.
        const parts = images.map((image) => ({
            type: "image_url",
            image_url: { url: `data:${image.mimeType};base64,${image.data}` },
        }));
        request.state = [...parts, request.state];
        return;
    }
    const assets = {};
    images.forEach((image, index) => {
        const format = ASSET_FORMATS[image.mimeType];
        if (!format)
            throw new Error(`${label} accepts PNG and JPEG images for ${model.id}, got ${image.mimeType}`);
        assets[`<image-${index + 1}>`] = { type: "image", format, data_base64: image.data };
    });
    request.assets = assets;
    // Every asset must be referenced from the request. The names go before the state, where Clef
    // also places its images.
    request.state = [...Object.keys(assets), request.state];
}
/** Maps public `bool` questions to TypeSafe's wire-level `noul` type. */
function wireRequest(context) {
    return {
        state: context.state,
        questions: Object.fromEntries(Object.entries(context.questions).map(([id, question]) => [
            id,
            question.type === "bool" ? { ...question, type: "noul" } : question,
        ])),
    };
}
/** Runs one System One classification over the given transport. */
async function classifySystemOne(transport, model, context, options) {
    const output = {
        api: model.api,
        provider: model.provider,
        model: model.id,
        answers: {},
        stopReason: "stop",
        timestamp: Date.now(),
    };
    try {
        if (model.api !== transport.api)
            throw new Error(`Unsupported classifier API: ${model.api}`);
        const request = wireRequest(context);
        let requestOptions = options;
        if (context.images?.length) {
            if (!model.input.includes("image")) {
                throw new Error(`${transport.label} does not support image input for ${model.id}`);
            }
            const detected = transport.detectCompat(model);
            const imageInput = model.compat?.imageInput ?? detected.imageInput;
            addImages(transport.label, model, imageInput, context.images, request);
            if (model.compat?.sendImageOptInHeader ?? detected.sendImageOptInHeader) {
                requestOptions = { ...options, headers: { ...IMAGE_OPT_IN_HEADERS, ...options?.headers } };
            }
        }
        const body = await (0,_classifier_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .postClassifierRequest */ .Hg)(transport.label, transport.url(model), model, transport.payload(model, request), requestOptions);
        const result = transport.output(body);
        if (typeof result.id === "string" && result.id)
            output.responseId = result.id;
        // Set before parsing answers: a request with malformed answers was still billed.
        const usage = (0,_classifier_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .parseClassifierUsage */ .cR)(result.usage, model);
        if (usage) {
            if ((0,_utils_openrouter_cost_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpenRouterModel */ .r)(model)) {
                (0,_utils_openrouter_cost_js__WEBPACK_IMPORTED_MODULE_2__/* .applyOpenRouterReportedCost */ .S)(usage, result.usage);
            }
            output.usage = usage;
        }
        output.answers = parseAnswers(transport.label, result.answers, context);
        return output;
    }
    catch (error) {
        output.stopReason = options?.signal?.aborted ? "aborted" : "error";
        output.errorMessage = (0,_utils_error_body_js__WEBPACK_IMPORTED_MODULE_3__/* .formatProviderError */ .lR)((0,_utils_error_body_js__WEBPACK_IMPORTED_MODULE_3__/* .normalizeProviderError */ .Jo)(error), `${transport.label} error`);
        return output;
    }
}
//# sourceMappingURL=system-one-shared.js.map

/***/ }),

/***/ 44071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jo: () => (/* binding */ normalizeProviderError),
/* harmony export */   j1: () => (/* binding */ withCauseDetail),
/* harmony export */   lR: () => (/* binding */ formatProviderError),
/* harmony export */   q: () => (/* binding */ truncateErrorText)
/* harmony export */ });
/* unused harmony exports MAX_PROVIDER_ERROR_BODY_CHARS, safeJsonStringify */
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33233);
// Shared normalization for provider HTTP error objects.
//
// Endpoints behind a proxy / gateway may return a non-2xx response whose body
// the provider SDK cannot fold into `error.message`. The SDK error object still
// carries the HTTP status and the raw/parsed body, but under SDK-specific field
// names. Provider catch blocks that read only `error.message` therefore drop
// the body and surface opaque messages like `"403 status code (no body)"` or
// collapse to `"Unknown: UnknownError"`.
//
// `normalizeProviderError` probes the known SDK field shapes (Mistral,
// `openai`, `@google/genai`, AWS Bedrock) and returns a struct each provider
// composes into its display string. The `messageCarriesBody` flag captures the
// Anthropic / `@google/genai` happy path where the SDK already folded the body
// into the message, so providers can preserve it without double-printing.

const MAX_PROVIDER_ERROR_BODY_CHARS = 4000;
function normalizeProviderError(error) {
    if (!(error instanceof Error)) {
        return { message: safeJsonStringify(error), messageCarriesBody: false };
    }
    const sdkError = error;
    const status = extractStatus(sdkError);
    const body = extractBody(sdkError);
    const messageCarriesBody = body === undefined || error.message.includes(body);
    const message = status === undefined && body === undefined ? withCauseDetail(error) : error.message;
    return {
        status,
        body,
        message,
        messageCarriesBody,
    };
}
const MAX_CAUSE_DEPTH = 5;
/**
 * Connection-level failures carry no status or body, and SDKs replace the
 * reason with a generic message (`openai`: `"Connection error."`). The real
 * reason sits in the `cause` chain, often two levels deep (undici's
 * `"fetch failed"` wraps `connect ECONNREFUSED ...`). Append the deepest
 * cause so callers that surface only the message keep the reason.
 */
function withCauseDetail(error) {
    let deepest;
    let current = error.cause;
    for (let depth = 0; depth < MAX_CAUSE_DEPTH && current instanceof Error; depth++) {
        deepest = current;
        current = current.cause;
    }
    if (!deepest)
        return error.message;
    let detail = (deepest.message || deepest.name).trim();
    const code = deepest.code;
    if ((typeof code === "string" || typeof code === "number") && !detail.includes(String(code))) {
        detail = detail ? `${detail} (${code})` : String(code);
    }
    if (!detail || error.message.includes(detail))
        return error.message;
    return error.message ? `${error.message}: ${detail}` : detail;
}
/**
 * Probe the HTTP status, first numeric hit wins, in SDK-field order:
 * `statusCode` (Mistral) → `status` (`openai`, `@google/genai`) →
 * `$metadata.httpStatusCode` (Bedrock) → `$response.statusCode` (Bedrock).
 */
function extractStatus(error) {
    if (typeof error.statusCode === "number")
        return error.statusCode;
    if (typeof error.status === "number")
        return error.status;
    if (typeof error.$metadata?.httpStatusCode === "number")
        return error.$metadata.httpStatusCode;
    if (typeof error.$response?.statusCode === "number")
        return error.$response.statusCode;
    return undefined;
}
/**
 * Probe the raw body reason, first usable hit wins, in SDK-field order:
 * `body` string (Mistral) → `error` parsed JSON body object (`openai` SDK's
 * `this.error`) → `$response.body` (Bedrock). Empty objects and unread response
 * streams are treated as no body so they do not surface as `"{}"` or serialized
 * stream internals. The chosen body is truncated to the cap.
 */
function extractBody(error) {
    const bodyText = pickBodyText(error);
    if (bodyText === undefined)
        return undefined;
    const trimmed = bodyText.trim();
    if (trimmed.length === 0)
        return undefined;
    return truncateErrorText(trimmed, MAX_PROVIDER_ERROR_BODY_CHARS);
}
function pickBodyText(error) {
    if (typeof error.body === "string")
        return error.body;
    if (isPlainNonEmptyObject(error.error))
        return safeJsonStringify(error.error);
    const responseBody = error.$response?.body;
    if (typeof responseBody === "string")
        return responseBody;
    if (isReadableStreamLike(responseBody))
        return undefined;
    if (isPlainNonEmptyObject(responseBody))
        return safeJsonStringify(responseBody);
    return undefined;
}
function isReadableStreamLike(value) {
    return typeof value === "object" && value !== null && "pipe" in value && typeof value.pipe === "function";
}
/**
 * Only a PLAIN object counts as an HTTP body. SDK error fields can hold class
 * instances instead of parsed bodies — AWS SDK v3's `$response.body` is an
 * HTTP stream/response wrapper object, and stringifying one produced garbage
 * like `{"_events":...}` as the "body", which then REPLACED `error.message`
 * in the composed display string. `error.message` is where the SDK puts the
 * real deserialized exception text ("Input is too long...", schema validation
 * details, ...), so the one useful string was discarded for noise. A class
 * instance yields no body, `messageCarriesBody` stays true, and the real
 * message survives. Complements the `pipe` sniffing above: web
 * ReadableStreams (pipeTo/pipeThrough, no `pipe`) and non-stream SDK wrapper
 * classes fail the prototype check, while parsed JSON bodies (plain objects
 * by construction) still pass.
 */
function isPlainNonEmptyObject(value) {
    if (typeof value !== "object" || value === null)
        return false;
    const proto = Object.getPrototypeOf(value);
    if (proto !== Object.prototype && proto !== null)
        return false;
    return Object.keys(value).length > 0;
}
/**
 * Compose a display string from a normalized error. When the message already
 * carries the body (Anthropic / `@google/genai` happy path) or no body/status
 * was extracted, the message is returned unchanged. Otherwise the status and
 * body are surfaced, with an optional provider prefix.
 *
 * - no prefix: `"<status>: <body>"`
 * - prefix:    `"<prefix> (<status>): <body>"`
 */
function formatProviderError(norm, prefix) {
    if (norm.messageCarriesBody || norm.status === undefined || norm.body === undefined) {
        return prefix !== undefined && norm.status !== undefined
            ? `${prefix} (${norm.status}): ${norm.message}`
            : norm.message;
    }
    return prefix !== undefined ? `${prefix} (${norm.status}): ${norm.body}` : `${norm.status}: ${norm.body}`;
}
function truncateErrorText(text, maxChars) {
    if (text.length <= maxChars)
        return text;
    return `${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ownedSlice */ .Ax)(text, 0, maxChars)}... [truncated ${text.length - maxChars} chars]`;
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
//# sourceMappingURL=error-body.js.map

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

/***/ 47960:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ retryProviderRequest)
/* harmony export */ });
/* harmony import */ var _headers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2418);

const DEFAULT_MAX_RETRY_DELAY_MS = 60_000;
function isProviderError(error) {
    if (!(error instanceof Error) || !("status" in error) || !("headers" in error))
        return false;
    return ((error.status === undefined || typeof error.status === "number") &&
        (error.headers === undefined || error.headers instanceof Headers));
}
/** Mirrors the pinned OpenAI/Anthropic SDK retry policy; review when either SDK is upgraded. */
function isRetryableProviderError(error) {
    const shouldRetry = error.headers?.get("x-should-retry");
    if (shouldRetry === "true")
        return true;
    if (shouldRetry === "false")
        return false;
    if (error.status === undefined)
        return true;
    return (error.status === 408 ||
        error.status === 409 ||
        error.status === 429 ||
        (typeof error.status === "number" && error.status >= 500));
}
function validateServerRetryDelayMs(delayMs, maxRetryDelayMs, providerErrorMessage) {
    const maxDelayMs = maxRetryDelayMs ?? DEFAULT_MAX_RETRY_DELAY_MS;
    if (maxDelayMs > 0 && delayMs > maxDelayMs) {
        throw new Error(`Server requested ${Math.ceil(delayMs / 1000)}s retry delay (max: ${Math.ceil(maxDelayMs / 1000)}s). ${providerErrorMessage}`);
    }
    return delayMs;
}
function getRetryDelayMs(error, retryIndex, maxRetryDelayMs) {
    const retryAfterMs = error.headers?.get("retry-after-ms");
    if (retryAfterMs) {
        const value = Number.parseFloat(retryAfterMs);
        if (Number.isFinite(value))
            return validateServerRetryDelayMs(value, maxRetryDelayMs, error.message);
    }
    const retryAfter = error.headers?.get("retry-after");
    if (retryAfter) {
        const seconds = Number.parseFloat(retryAfter);
        const delayMs = Number.isNaN(seconds) ? Date.parse(retryAfter) - Date.now() : seconds * 1000;
        if (Number.isFinite(delayMs))
            return validateServerRetryDelayMs(delayMs, maxRetryDelayMs, error.message);
    }
    const exponentialDelay = Math.min(0.5 * 2 ** retryIndex, 8) * 1000;
    return exponentialDelay * (1 - Math.random() * 0.25);
}
function createAbortError() {
    const error = new Error("Request aborted");
    error.name = "AbortError";
    return error;
}
function abortableSleep(ms, signal) {
    return new Promise((resolve, reject) => {
        if (signal?.aborted) {
            reject(createAbortError());
            return;
        }
        const onAbort = () => {
            clearTimeout(timeout);
            reject(createAbortError());
        };
        const timeout = setTimeout(() => {
            signal?.removeEventListener("abort", onAbort);
            resolve();
        }, Math.max(0, ms));
        signal?.addEventListener("abort", onAbort, { once: true });
    });
}
/**
 * Reproduce the retry behavior used by the OpenAI and Anthropic SDKs while making
 * their backoff sleep interruptible. Their built-in retry timers ignore the
 * request AbortSignal, so callers must invoke the SDK with `maxRetries: 0` and
 * wrap the request with this helper. Provider-requested delays above
 * `maxRetryDelayMs` fail immediately (60 seconds by default); set it to zero to
 * disable the limit.
 */
async function retryProviderRequest(request, options = {}) {
    const maxRetries = options.maxRetries ?? 0;
    let retriesRemaining = maxRetries;
    for (;;) {
        try {
            // Each retry is a fresh SDK request, so X-Stainless-Retry-Count remains zero.
            return await request();
        }
        catch (error) {
            if (options.signal?.aborted)
                throw createAbortError();
            if (isProviderError(error) && error.status !== undefined) {
                const headers = error.headers ? (0,_headers_js__WEBPACK_IMPORTED_MODULE_0__/* .headersToRecord */ .j)(error.headers) : {};
                await options.onErrorResponse?.({ status: error.status, headers });
            }
            if (retriesRemaining <= 0 || !isProviderError(error) || !isRetryableProviderError(error))
                throw error;
            if (error.status !== undefined && options.noRetryStatuses?.includes(error.status))
                throw error;
            const retryIndex = maxRetries - retriesRemaining;
            retriesRemaining--;
            await abortableSleep(getRetryDelayMs(error, retryIndex, options.maxRetryDelayMs), options.signal);
        }
    }
}
//# sourceMappingURL=provider-retry.js.map

/***/ })

};
