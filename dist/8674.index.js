export const id = 8674;
export const ids = [8674];
export const modules = {

/***/ 675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ lazyApi),
/* harmony export */   n: () => (/* binding */ lazyStream)
/* harmony export */ });
/* harmony import */ var _utils_event_stream_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97273);

function createSetupErrorMessage(model, error, timestamp, stopReason) {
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
        stopReason,
        errorMessage: error instanceof Error ? error.message : String(error),
        timestamp,
    };
}
function hasResult(source) {
    return typeof source.result === "function";
}
async function forwardStream(target, source, observer, observeResult) {
    let result;
    for await (const event of source) {
        target.push(event);
        observer?.onEvent?.(event);
        if (event.type === "done")
            result = event.message;
        else if (event.type === "error")
            result = event.error;
    }
    if (hasResult(source))
        result = await source.result();
    target.end(result);
    observeResult(result);
}
/**
 * Returns a stream synchronously while running async setup (auth resolution,
 * lazy module loading) behind it. Setup failures terminate the stream with an
 * error event.
 */
function lazyStream(model, setup, observer, signal) {
    const startedAt = Date.now();
    const outer = new _utils_event_stream_js__WEBPACK_IMPORTED_MODULE_0__/* .AssistantMessageEventStream */ .Q2();
    let observedResult = false;
    const observeResult = (result) => {
        if (observedResult)
            return;
        observedResult = true;
        observer?.onResult?.(result);
    };
    setup()
        .then((inner) => forwardStream(outer, inner, observer, observeResult))
        .catch((error) => {
        const reason = signal?.aborted ? "aborted" : "error";
        const message = createSetupErrorMessage(model, error, startedAt, reason);
        const event = { type: "error", reason, error: message };
        outer.push(event);
        observer?.onEvent?.(event);
        outer.end(message);
        observeResult(message);
    });
    return outer;
}
function lazyApi(load, capabilities) {
    const api = {
        stream: (model, context, options) => lazyStream(model, async () => (await load()).stream(model, context, options), undefined, options?.signal),
        streamSimple: (model, context, options) => lazyStream(model, async () => (await load()).streamSimple(model, context, options), undefined, options?.signal),
    };
    if (capabilities?.fetchDeferred) {
        api.fetchDeferred = (model, handle, options) => lazyStream(model, async () => {
            const implementation = await load();
            if (!implementation.fetchDeferred)
                throw new Error("API does not support deferred responses");
            return implementation.fetchDeferred(model, handle, options);
        }, undefined, options?.signal);
    }
    if (capabilities?.cancelDeferred) {
        api.cancelDeferred = async (model, handle, options) => {
            const implementation = await load();
            if (!implementation.cancelDeferred)
                throw new Error("API cannot cancel deferred responses");
            await implementation.cancelDeferred(model, handle, options);
        };
    }
    return api;
}
//# sourceMappingURL=lazy.js.map

/***/ }),

/***/ 42160:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  yN: () => (/* binding */ calculateCost),
  Kt: () => (/* binding */ clampThinkingLevel),
  XC: () => (/* binding */ createModels),
  Qd: () => (/* binding */ createProvider)
});

// UNUSED EXPORTS: AI_TELEMETRY_SCHEMA, ModelsError, getModelType, getSupportedThinkingLevels, hasApi, isModelType, mergeHeaders, modelsAreEqual

// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/api/lazy.js
var lazy = __webpack_require__(675);
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/auth/context.js
var __rewriteRelativeImportExtension = (undefined && undefined.__rewriteRelativeImportExtension) || function (path, preserveJsx, extraExtensions, ignoreCase) {
    if (typeof path === "string" && /^\.\.?\//.test(path)) {
        if (extraExtensions) {
            for (var extension in extraExtensions) {
                var suffix = path.slice(-extension.length);
                if (suffix === extension || ignoreCase && suffix.toLowerCase() === extension.toLowerCase()) {
                    var output = extraExtensions[extension];
                    return output === extension ? path : path.slice(0, -extension.length) + output;
                }
            }
        }
        return path.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i, function (m, tsx, d, ext, cm) {
            return tsx ? preserveJsx ? ".jsx" : ".js" : d && (!ext || !cm) ? m : (d + ext + "." + cm.toLowerCase() + "js");
        });
    }
    return path;
};
// Variable specifier so browser bundlers do not try to resolve node builtins.
const importNodeModule = (specifier) => __webpack_require__(67432)(__rewriteRelativeImportExtension(specifier));
function getProcessEnv() {
    const proc = globalThis.process;
    return proc?.env;
}
/**
 * Default auth context: env vars from `process.env` (undefined in browsers),
 * file existence via node:fs (always false in browsers).
 */
function defaultProviderAuthContext() {
    return {
        async env(name) {
            const value = getProcessEnv()?.[name];
            return typeof value === "string" && value.trim().length > 0 ? value : undefined;
        },
        async fileExists(path) {
            try {
                const fs = (await importNodeModule("node:fs/promises"));
                let resolved = path;
                if (resolved.startsWith("~")) {
                    const os = (await importNodeModule("node:os"));
                    resolved = os.homedir() + resolved.slice(1);
                }
                await fs.access(resolved);
                return true;
            }
            catch {
                return false;
            }
        },
    };
}
//# sourceMappingURL=context.js.map
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/abort.js
var abort = __webpack_require__(67930);
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/auth/credential-store.js

/**
 * Default in-memory credential store. Apps inject persistent stores.
 * Keyed by `Provider.id`, one credential per provider; see `CredentialStore`.
 * Writes are serialized per provider through a promise chain.
 */
class InMemoryCredentialStore {
    credentials = new Map();
    chains = new Map();
    /** Serialize tasks per provider id without releasing the chain before active work settles. */
    enqueue(providerId, task, options) {
        const signal = (0,abort/* operationSignal */.O)(options?.signal);
        const previous = this.chains.get(providerId) ?? Promise.resolve();
        const queued = (async () => {
            await previous.catch(() => { });
            signal.throwIfAborted();
            return task();
        })();
        const tail = queued.catch(() => { });
        this.chains.set(providerId, tail);
        void tail.then(() => {
            if (this.chains.get(providerId) === tail)
                this.chains.delete(providerId);
        });
        return (0,abort/* raceWithAbortSignal */.g)(queued, signal);
    }
    async read(providerId, options) {
        options?.signal?.throwIfAborted();
        return this.credentials.get(providerId);
    }
    async list(options) {
        options?.signal?.throwIfAborted();
        return [...this.credentials].map(([providerId, credential]) => ({ providerId, type: credential.type }));
    }
    modify(providerId, fn, options) {
        return this.enqueue(providerId, async () => {
            const current = this.credentials.get(providerId);
            const next = await fn(current);
            options?.signal?.throwIfAborted();
            if (next !== undefined)
                this.credentials.set(providerId, next);
            return next ?? current;
        }, options);
    }
    delete(providerId, options) {
        return this.enqueue(providerId, async () => {
            this.credentials.delete(providerId);
        }, options);
    }
}
//# sourceMappingURL=credential-store.js.map
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/models-error.js
var models_error = __webpack_require__(50667);
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/auth/resolve.js



/**
 * Auth resolution shared by all operations in a `Models` collection.
 * A stored credential owns the provider: ambient/env is consulted only when
 * nothing is stored. No silent env fallback after a failed refresh or for a
 * credential type without a matching handler.
 */
function resolveProviderAuth(provider, credentials, authContext, overrides) {
    const signal = (0,abort/* operationSignal */.O)(overrides?.signal);
    return (0,abort/* raceWithAbortSignal */.g)(resolveProviderAuthWithSignal(provider, credentials, authContext, overrides, signal), signal);
}
async function resolveProviderAuthWithSignal(provider, credentials, authContext, overrides, signal) {
    signal.throwIfAborted();
    const requestAuthContext = overrides?.env ? overlayEnvAuthContext(authContext, overrides.env) : authContext;
    if (overrides?.apiKey !== undefined && provider.auth.apiKey) {
        return resolveApiKey(requestAuthContext, provider.auth.apiKey, provider.id, {
            type: "api_key",
            key: overrides.apiKey,
            env: overrides.env,
        }, signal);
    }
    const stored = await readCredential(credentials, provider.id, signal);
    if (stored) {
        if (stored.type === "oauth" && provider.auth.oauth) {
            return resolveStoredOAuth(credentials, provider.id, provider.auth.oauth, stored, signal, overrides?.minOAuthValidityMs);
        }
        if (stored.type === "api_key" && provider.auth.apiKey) {
            const credential = overrides?.env ? { ...stored, env: { ...stored.env, ...overrides.env } } : stored;
            return resolveApiKey(requestAuthContext, provider.auth.apiKey, provider.id, credential, signal);
        }
        return undefined;
    }
    // Ambient (env vars, AWS profiles, ADC files).
    return provider.auth.apiKey
        ? resolveApiKey(requestAuthContext, provider.auth.apiKey, provider.id, undefined, signal)
        : undefined;
}
function overlayEnvAuthContext(base, env) {
    return {
        env: async (name) => env[name] || (await base.env(name)),
        fileExists: (path) => base.fileExists(path),
    };
}
const DEFAULT_OAUTH_MINIMUM_VALIDITY_MS = 5 * 60 * 1000;
const DEFAULT_OAUTH_REFRESH_TIMEOUT_MS = 15_000;
/**
 * Refresh a stored OAuth credential under the credential-store lock and persist
 * the result before the lock is released. `needsRefresh` is re-checked under
 * the lock, so concurrent callers and processes refresh only once.
 *
 * `signal` cancels only the wait for the lock. Once a refresh starts, the
 * provider may already have rotated the refresh token, so the refresh and its
 * persistence ignore `signal` and are bounded only by a timeout. Otherwise a
 * cancelled caller could discard the only valid refresh token. Callers that
 * must return promptly on cancellation race this promise with their signal.
 *
 * Resolves with the stored OAuth credential after the operation, or undefined
 * when the provider no longer has an OAuth credential.
 */
async function refreshStoredOAuthCredential(credentials, providerId, oauth, needsRefresh, signal) {
    let post;
    const lockWait = new AbortController();
    const cancelLockWait = () => lockWait.abort(signal.reason);
    signal.addEventListener("abort", cancelLockWait, { once: true });
    if (signal.aborted)
        cancelLockWait();
    try {
        post = await credentials.modify(providerId, async (current) => {
            signal.removeEventListener("abort", cancelLockWait);
            signal.throwIfAborted();
            if (current?.type !== "oauth")
                return undefined; // logged out meanwhile
            if (!needsRefresh(current))
                return undefined; // another process/request refreshed
            try {
                return await oauth.refresh(current, AbortSignal.timeout(DEFAULT_OAUTH_REFRESH_TIMEOUT_MS));
            }
            catch (error) {
                throw new models_error/* ModelsError */.t("oauth", `OAuth refresh failed for ${providerId}`, { cause: error });
            }
        }, { signal: lockWait.signal });
    }
    catch (error) {
        if (error instanceof models_error/* ModelsError */.t)
            throw error;
        signal.throwIfAborted();
        throw new models_error/* ModelsError */.t("auth", `Credential store modify failed for ${providerId}`, { cause: error });
    }
    finally {
        signal.removeEventListener("abort", cancelLockWait);
    }
    return post?.type === "oauth" ? post : undefined;
}
/**
 * OAuth resolution with double-checked locking: tokens with less than five
 * minutes remaining are refreshed through `refreshStoredOAuthCredential`.
 */
async function resolveStoredOAuth(credentials, providerId, oauth, stored, signal, minOAuthValidityMs) {
    const minimumValidityMs = Math.max(DEFAULT_OAUTH_MINIMUM_VALIDITY_MS, minOAuthValidityMs ?? 0);
    const expiresSoon = (credential) => Date.now() + minimumValidityMs >= credential.expires;
    let credential = stored;
    if (expiresSoon(credential)) {
        // Optimistic check said expired; the authoritative check runs under the lock.
        const post = await refreshStoredOAuthCredential(credentials, providerId, oauth, expiresSoon, signal);
        if (!post)
            return undefined; // logged out meanwhile
        credential = post;
        // The normal five-minute window triggers a refresh but does not impose a
        // provider contract. Explicit callers (such as bearer-token export) do
        // require the requested minimum after the refresh.
        if (minOAuthValidityMs !== undefined && expiresSoon(credential)) {
            throw new models_error/* ModelsError */.t("oauth", `OAuth refresh returned a token that expires too soon for ${providerId}`);
        }
    }
    try {
        return { auth: await oauth.toAuth(credential), source: "OAuth" };
    }
    catch (error) {
        throw new models_error/* ModelsError */.t("oauth", `OAuth auth derivation failed for ${providerId}`, { cause: error });
    }
}
async function resolveApiKey(authContext, apiKey, providerId, credential, signal) {
    try {
        return await apiKey.resolve({ ctx: authContext, credential, signal });
    }
    catch (error) {
        throw new models_error/* ModelsError */.t("auth", `API key auth failed for provider ${providerId}`, { cause: error });
    }
}
async function readCredential(credentials, providerId, signal) {
    try {
        return await credentials.read(providerId, { signal });
    }
    catch (error) {
        throw new models_error/* ModelsError */.t("auth", `Credential store read failed for ${providerId}`, { cause: error });
    }
}
//# sourceMappingURL=resolve.js.map
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/models-store.js
class InMemoryModelsStore {
    entries = new Map();
    async read(providerId, options) {
        options?.signal?.throwIfAborted();
        const entry = this.entries.get(providerId);
        return entry ? structuredClone(entry) : undefined;
    }
    async write(providerId, entry, options) {
        options?.signal?.throwIfAborted();
        this.entries.set(providerId, structuredClone(entry));
    }
    async delete(providerId, options) {
        options?.signal?.throwIfAborted();
        this.entries.delete(providerId);
    }
}
//# sourceMappingURL=models-store.js.map
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-telemetry/dist/metrics.js
/** Bind instrument names, kinds, metadata, and exact measurement attributes to one or more schemas. */
function createTypedMetrics(metrics, schemas) {
    const definitions = new Map();
    for (const schema of schemas) {
        for (const [name, definition] of Object.entries(schema.metrics ?? {}))
            definitions.set(name, definition);
    }
    return {
        counter: (name) => metrics.counter(name, definitions.get(name)),
        upDownCounter: (name) => metrics.upDownCounter(name, definitions.get(name)),
        histogram: (name) => metrics.histogram(name, definitions.get(name)),
    };
}
//# sourceMappingURL=metrics.js.map
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-telemetry/dist/noop.js
async function startNoopSpan(_options, callback) {
    return callback(noopTelemetrySpan);
}
const noopCounter = Object.freeze({ add: () => { } });
const noopUpDownCounter = Object.freeze({ add: () => { } });
const noopHistogram = Object.freeze({ record: () => { } });
/** Shared instruments that never inspect or retain metadata, measurements, or contexts. */
const NOOP_TELEMETRY_METRICS = Object.freeze({
    counter: () => noopCounter,
    upDownCounter: () => noopUpDownCounter,
    histogram: () => noopHistogram,
});
/** Shared propagation capability that neither inspects nor retains its inputs. */
const NOOP_TELEMETRY_PROPAGATION = Object.freeze({
    inject: () => undefined,
    extract: () => noop_NOOP_TELEMETRY_CONTEXT,
});
const noopTelemetrySpan = {
    metrics: NOOP_TELEMETRY_METRICS,
    propagation: NOOP_TELEMETRY_PROPAGATION,
    startSpan: startNoopSpan,
    addLink: () => { },
    addEvent: () => { },
    setAttributes: () => { },
    setStatus: () => { },
};
Object.freeze(noopTelemetrySpan);
/** Shared telemetry context used when an application does not provide one. */
const noop_NOOP_TELEMETRY_CONTEXT = noopTelemetrySpan;
//# sourceMappingURL=noop.js.map
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-telemetry/dist/memory.js

function carrierId(carrier) {
    return `${carrier["pi-memory-scope"]}:${carrier["pi-memory-span"]}`;
}
// The clock of span times: wall-clock milliseconds at microsecond resolution, from the monotonic high-resolution
// clock anchored to the wall clock (`telemetryNow`, also Chord's SQLite store's).
/**
 * How far the anchored clock may part from `Date.now()` before it is anchored anew: more than `Date.now()`'s own
 * truncation to whole milliseconds, less than any step worth following (a wall clock set, a sleep the monotonic clock
 * did not count).
 */
const TOLERANCE_MS = 10;
/** The wall-clock time of `performance.now()`'s zero; `performance.timeOrigin` until the first step is followed. */
let memory_anchor = performance.timeOrigin;
/**
 * Now as milliseconds since the epoch, rounded to the microsecond: `performance.now()` (monotonic, sub-millisecond)
 * plus an anchor to the wall clock. While the two agree within 10 ms, times in one process keep their order and
 * spacing to the microsecond; past that the clock follows `Date.now()` again, at whole milliseconds. Every adapter
 * of this package and Chord's SQLite store stamp span starts with it, so their times agree.
 */
function telemetryNow() {
    const clock = performance.now();
    const wall = Date.now();
    if (Math.abs(memory_anchor + clock - wall) > TOLERANCE_MS)
        memory_anchor = wall - clock;
    return microseconds(memory_anchor + clock);
}
/** `ms` rounded to the microsecond, as span times are. */
function microseconds(ms) {
    return Math.round(ms * 1000) / 1000;
}
// Identity survives settlement without exposing backend IDs on the generic context contract.
const contextCarriers = new WeakMap();
function copyAttributes(attributes) {
    return Object.fromEntries(Object.entries(attributes ?? {})
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => [name, Array.isArray(value) ? [...value] : value]));
}
function copyLink(link) {
    const context = contextCarriers.get(link.context);
    return context ? { context: { ...context }, attributes: copyAttributes(link.attributes) } : undefined;
}
function copyStatus(status) {
    if (status.status === "ok")
        return { status: "ok" };
    return status.error
        ? { status: "error", error: { name: status.error.name, message: status.error.message } }
        : { status: "error" };
}
function createSpan(state, parent, options) {
    const name = options.name;
    const attributes = copyAttributes(options.attributes);
    const links = [];
    for (const link of options.links ?? []) {
        const copy = copyLink(link);
        if (copy)
            links.push(copy);
    }
    const id = state.nextSpanId++;
    return {
        startedMs: telemetryNow(),
        clock: performance.now(),
        id,
        parentId: parent?.localId ?? null,
        context: {
            "pi-memory-scope": state.scope,
            "pi-memory-span": String(id),
            "pi-memory-trace": parent?.context["pi-memory-trace"] ?? `${state.scope}:${id}`,
        },
        parentContext: parent ? { ...parent.context } : null,
        links,
        name,
        attributes,
        events: [],
        status: { status: "ok" },
        explicitStatus: false,
        settled: false,
    };
}
function startInertSpan(state, options, callback) {
    return NOOP_TELEMETRY_CONTEXT.startSpan(options, (noop) => callback({
        ...noop,
        metrics: state.metrics,
        propagation: state.propagation,
        startSpan: (childOptions, childCallback) => startInertSpan(state, childOptions, childCallback),
    }));
}
async function startInMemorySpan(state, parent, options, callback) {
    if (parent?.span?.settled)
        return startInertSpan(state, options, callback);
    const recordedSpan = createSpan(state, parent, options);
    state.spans.push(recordedSpan);
    const span = {
        metrics: state.metrics,
        propagation: state.propagation,
        startSpan: (childOptions, childCallback) => startInMemorySpan(state, { context: recordedSpan.context, localId: recordedSpan.id, span: recordedSpan }, childOptions, childCallback),
        addLink(link) {
            if (recordedSpan.settled)
                return;
            const copy = copyLink(link);
            if (copy)
                recordedSpan.links.push(copy);
        },
        addEvent(name, attributes) {
            if (recordedSpan.settled)
                return;
            recordedSpan.events.push({
                name,
                timeMs: microseconds(performance.now() - recordedSpan.clock),
                attributes: copyAttributes(attributes),
            });
        },
        setAttributes(attributes) {
            if (recordedSpan.settled)
                return;
            recordedSpan.attributes = { ...recordedSpan.attributes, ...copyAttributes(attributes) };
        },
        setStatus(status) {
            if (recordedSpan.settled)
                return;
            recordedSpan.status = copyStatus(status);
            recordedSpan.explicitStatus = true;
        },
    };
    contextCarriers.set(span, recordedSpan.context);
    try {
        return await callback(span);
    }
    catch (error) {
        if (!recordedSpan.explicitStatus)
            recordedSpan.status =
                error instanceof Error
                    ? { status: "error", error: { name: error.name, message: error.message } }
                    : { status: "error" };
        throw error;
    }
    finally {
        recordedSpan.settled = true;
        recordedSpan.endedMs = microseconds(recordedSpan.startedMs + performance.now() - recordedSpan.clock);
        recordedSpan.endSequence = state.nextEndSequence++;
    }
}
function createMeasurementRecorder(state, kind, name, options) {
    const description = options?.description;
    const unit = options?.unit;
    const boundaries = kind === "histogram" && options?.boundaries !== undefined ? [...options.boundaries] : undefined;
    const metadata = {
        kind,
        name,
        ...(description === undefined ? {} : { description }),
        ...(unit === undefined ? {} : { unit }),
        ...(boundaries === undefined ? {} : { boundaries }),
    };
    return (value, attributes, context) => {
        const carrier = context === undefined ? undefined : contextCarriers.get(context);
        state.measurements.push({
            intervalMs: Math.floor(Date.now() / 10_000) * 10_000,
            measurement: {
                ...metadata,
                value,
                attributes: copyAttributes(attributes),
                context: carrier ? { ...carrier } : null,
            },
        });
    };
}
/**
 * Backend-neutral reference implementation that records spans in process memory.
 * Create a fresh instance to isolate tests or independent recording scopes.
 */
class InMemoryTelemetryContext {
    metrics = this;
    propagation = this;
    state = {
        metrics: this,
        propagation: this,
        scope: crypto.randomUUID(),
        spans: [],
        measurements: [],
        nextSpanId: 1,
        nextEndSequence: 1,
    };
    startSpan(options, callback) {
        return startInMemorySpan(this.state, undefined, options, callback);
    }
    /** Returns a detached carrier for a known span or extracted parent, including settled spans. */
    inject(context) {
        const carrier = contextCarriers.get(context);
        return carrier ? { ...carrier } : undefined;
    }
    /** Missing or non-string carrier identities fall back to this recorder's root context. */
    extract(carrier) {
        const scope = carrier?.["pi-memory-scope"];
        const span = carrier?.["pi-memory-span"];
        const traceId = carrier?.["pi-memory-trace"];
        if (typeof scope !== "string" || typeof span !== "string" || typeof traceId !== "string")
            return this;
        const context = { "pi-memory-scope": scope, "pi-memory-span": span, "pi-memory-trace": traceId };
        const localId = scope === this.state.scope ? Number(span) : null;
        const parent = {
            metrics: this,
            propagation: this,
            startSpan: (options, callback) => startInMemorySpan(this.state, { context, localId }, options, callback),
        };
        contextCarriers.set(parent, context);
        return parent;
    }
    counter(name, options) {
        return { add: createMeasurementRecorder(this.state, "counter", name, options) };
    }
    upDownCounter(name, options) {
        return { add: createMeasurementRecorder(this.state, "upDownCounter", name, options) };
    }
    histogram(name, options) {
        return { record: createMeasurementRecorder(this.state, "histogram", name, options) };
    }
    storedSpans() {
        return this.state.spans
            .filter((span) => span.settled)
            .map((span) => ({
            id: carrierId(span.context),
            traceId: span.context["pi-memory-trace"],
            ...(span.parentContext ? { parentId: carrierId(span.parentContext) } : {}),
            name: span.name,
            startedMs: span.startedMs,
            endedMs: span.endedMs,
            attributes: copyAttributes(span.attributes),
            events: span.events.map((event) => ({
                name: event.name,
                timeMs: event.timeMs,
                attributes: copyAttributes(event.attributes),
            })),
            links: span.links.map((link) => ({
                traceId: link.context["pi-memory-trace"],
                spanId: carrierId(link.context),
                attributes: copyAttributes(link.attributes),
            })),
            status: copyStatus(span.status),
        }))
            .sort((a, b) => a.startedMs - b.startedMs || (a.id < b.id ? -1 : a.id > b.id ? 1 : 0));
    }
    async getTrace(traceId) {
        const spans = this.storedSpans().filter((span) => span.traceId === traceId);
        return spans.length ? { traceId, spans } : undefined;
    }
    async findTraces(query = {}) {
        const limit = query.limit ?? 20;
        const after = query.cursor === undefined ? undefined : JSON.parse(query.cursor);
        const grouped = new Map();
        for (const span of this.storedSpans()) {
            let trace = grouped.get(span.traceId);
            if (!trace) {
                trace = { traceId: span.traceId, spans: [] };
                grouped.set(span.traceId, trace);
            }
            trace.spans.push(span);
        }
        const matches = [...grouped.values()]
            .filter((trace) => {
            const first = trace.spans[0];
            return ((query.name === undefined || first.name === query.name) &&
                (query.startMin === undefined || first.startedMs >= query.startMin) &&
                (query.startMax === undefined || first.startedMs <= query.startMax) &&
                (!after || first.startedMs < after[0] || (first.startedMs === after[0] && trace.traceId > after[1])) &&
                (!query.errors || trace.spans.some((span) => span.status.status === "error")) &&
                (!query.attributes ||
                    trace.spans.some((span) => Object.entries(query.attributes).every(([key, value]) => span.attributes[key] === value))));
        })
            .sort((a, b) => b.spans[0].startedMs - a.spans[0].startedMs ||
            (a.traceId < b.traceId ? -1 : a.traceId > b.traceId ? 1 : 0));
        const traces = matches.slice(0, limit);
        const last = traces.at(-1);
        return {
            traces,
            ...(matches.length > limit ? { cursor: JSON.stringify([last.spans[0].startedMs, last.traceId]) } : {}),
        };
    }
    /** Read raw measurements as count-one rows, without changing getMetrics() snapshots. */
    async findMetrics(query) {
        return this.state.measurements
            .filter(({ intervalMs, measurement }) => measurement.name === query.name &&
            (query.startMin === undefined || intervalMs >= query.startMin) &&
            (query.startMax === undefined || intervalMs <= query.startMax) &&
            Object.entries(query.attributes ?? {}).every(([key, value]) => measurement.attributes[key] === value))
            .map(({ intervalMs, measurement }) => ({
            intervalMs,
            name: measurement.name,
            kind: measurement.kind,
            ...(measurement.unit === undefined ? {} : { unit: measurement.unit }),
            attributes: copyAttributes(measurement.attributes),
            count: 1,
            sum: measurement.value,
            min: measurement.value,
            max: measurement.value,
        }));
    }
    /** Returns detached measurements in recording order, without aggregation. */
    getMetrics() {
        return this.state.measurements.map(({ measurement }) => ({
            ...measurement,
            ...(measurement.boundaries === undefined ? {} : { boundaries: [...measurement.boundaries] }),
            attributes: copyAttributes(measurement.attributes),
            context: measurement.context ? { ...measurement.context } : null,
        }));
    }
    /** Returns detached snapshots in span-start order. */
    getSpans() {
        return this.state.spans.map((span) => ({
            id: span.id,
            parentId: span.parentId,
            context: { ...span.context },
            parentContext: span.parentContext ? { ...span.parentContext } : null,
            links: span.links.map((link) => ({
                context: { ...link.context },
                attributes: copyAttributes(link.attributes),
            })),
            name: span.name,
            attributes: copyAttributes(span.attributes),
            events: span.events.map((event) => ({
                name: event.name,
                attributes: copyAttributes(event.attributes),
            })),
            status: copyStatus(span.status),
            settled: span.settled,
            ...(span.endSequence === undefined ? {} : { endSequence: span.endSequence }),
        }));
    }
}
//# sourceMappingURL=memory.js.map
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-telemetry/dist/index.js


/** Typed identity helper for serializable telemetry schema data. */
function defineTelemetrySchema(schema) {
    return schema;
}
function bindTypedSpanStarter(telemetryContext) {
    const startSpan = (name, attributes, callback) => telemetryContext.startSpan({ name, attributes }, (span) => callback(span, bindTypedSpanStarter(span)));
    return startSpan;
}
/**
 * Bind an explicit parent context to the combined span vocabulary of one or more schemas.
 * Schema values are used only for type inference; no runtime schema validation is performed.
 */
function createTypedSpanStarter(telemetryContext, _schemas) {
    return bindTypedSpanStarter(telemetryContext);
}

//# sourceMappingURL=index.js.map
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/text.js
var utils_text = __webpack_require__(33233);
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/telemetry.js


const provider = { type: "string", description: "Provider identifier.", required: true };
const model = { type: "string", description: "Requested model identifier.", required: true };
const stop = {
    type: "string",
    description: "Normalized stop reason.",
    values: ["pending", "stop", "length", "toolUse", "error", "aborted", "deferred"],
};
const request = {
    description: "One logical model request, including authentication and provider setup.",
    parents: { kind: "any" },
    startAttributes: {
        provider,
        api: { type: "string", description: "API identifier.", required: true },
        model,
        reasoning: { type: "string", description: "Scalar requested reasoning level.", required: false },
    },
    endAttributes: {
        stop,
        "usage.input": { type: "number", description: "Uncached input tokens." },
        "usage.output": { type: "number", description: "Output tokens." },
        "usage.cache_read": { type: "number", description: "Cache-read tokens." },
        "usage.cache_write": { type: "number", description: "Cache-write tokens." },
        "cost.total": { type: "number", description: "Total request cost in USD." },
        "response.id": { type: "string", description: "Provider response identifier.", cardinality: "high" },
    },
    events: {
        "pi.ai.first_chunk": { description: "First normalized stream event delivered.", attributes: {} },
        "pi.ai.block": {
            description: "A completed content block; content is never recorded.",
            attributes: {
                type: {
                    type: "string",
                    description: "Block kind.",
                    values: ["text", "thinking", "tool_call"],
                    required: true,
                },
                index: { type: "number", description: "Content block index.", required: true },
                chars: { type: "number", description: "UTF-16 character count.", required: true },
                tool: { type: "string", description: "Tool name, for tool-call blocks only.", required: false },
            },
        },
    },
    status: {
        default: "ok",
        errorWhen: "Stop reason is error: provider_error with at most 500 error-message characters. Aborted stays ok.",
    },
};
/** Pi-owned request metadata, bounded error status, events, and low-cardinality metrics. */
const AI_TELEMETRY_SCHEMA = defineTelemetrySchema({
    version: 1,
    spans: {
        "pi.ai.request": request,
        "pi.ai.poll": { ...request, description: "One deferred-response poll, not the deferred request's lifetime." },
    },
    metrics: {
        "pi.ai.request.duration": {
            kind: "histogram",
            description: "Logical request or poll duration.",
            unit: "ms",
            attributes: { provider, model, stop: { ...stop, required: true } },
        },
        "pi.ai.first_chunk.duration": {
            kind: "histogram",
            description: "Time to the first normalized stream event.",
            unit: "ms",
            attributes: { provider, model },
        },
        "pi.ai.tokens": {
            kind: "counter",
            description: "Reported model token usage; pending and deferred polls are excluded.",
            unit: "token",
            attributes: {
                provider,
                model,
                kind: {
                    type: "string",
                    description: "Token usage category.",
                    values: ["input", "output", "cache_read", "cache_write"],
                    required: true,
                },
            },
        },
        "pi.ai.cost": {
            kind: "counter",
            description: "Reported model cost; pending and deferred polls are excluded.",
            unit: "USD",
            attributes: { provider, model },
        },
    },
});
function createInstruments(adapter) {
    const metrics = createTypedMetrics(adapter, [AI_TELEMETRY_SCHEMA]);
    return {
        requestDuration: metrics.histogram("pi.ai.request.duration"),
        firstChunkDuration: metrics.histogram("pi.ai.first_chunk.duration"),
        tokens: metrics.counter("pi.ai.tokens"),
        cost: metrics.counter("pi.ai.cost"),
    };
}
const instrumentCache = new WeakMap();
function observeModelRequest(requestedModel, options, poll) {
    const started = performance.now();
    const attributes = { provider: requestedModel.provider, model: requestedModel.id };
    const adapter = options?.telemetry?.metrics ?? NOOP_TELEMETRY_METRICS;
    let instruments = instrumentCache.get(adapter);
    if (!instruments) {
        instruments = createInstruments(adapter);
        instrumentCache.set(adapter, instruments);
    }
    const { requestDuration, firstChunkDuration, tokens, cost } = instruments;
    let span;
    let finish;
    let first = true;
    const toolChars = new Map();
    const finished = new Promise((resolve) => {
        finish = resolve;
    });
    const run = (activeSpan) => {
        span = activeSpan;
        return finished;
    };
    const startAttributes = {
        ...attributes,
        api: requestedModel.api,
        ...(typeof options?.reasoning === "string" ? { reasoning: options.reasoning } : {}),
    };
    const start = createTypedSpanStarter(options?.telemetry ?? noop_NOOP_TELEMETRY_CONTEXT, [AI_TELEMETRY_SCHEMA]);
    if (poll)
        void start("pi.ai.poll", startAttributes, run);
    else
        void start("pi.ai.request", startAttributes, run);
    return {
        onEvent(event) {
            if (first) {
                first = false;
                span.addEvent("pi.ai.first_chunk");
                firstChunkDuration.record(performance.now() - started, attributes, span);
            }
            if (event.type === "toolcall_delta") {
                toolChars.set(event.contentIndex, (toolChars.get(event.contentIndex) ?? 0) + event.delta.length);
            }
            else if (event.type === "text_end" || event.type === "thinking_end") {
                span.addEvent("pi.ai.block", {
                    type: event.type === "text_end" ? "text" : "thinking",
                    index: event.contentIndex,
                    chars: event.content.length,
                });
            }
            else if (event.type === "toolcall_end") {
                const chars = toolChars.get(event.contentIndex) ?? 0;
                toolChars.delete(event.contentIndex);
                span.addEvent("pi.ai.block", {
                    type: "tool_call",
                    index: event.contentIndex,
                    chars,
                    tool: event.toolCall.name,
                });
            }
        },
        onResult(message) {
            if (message) {
                span.setAttributes({
                    stop: message.stopReason,
                    "usage.input": message.usage.input,
                    "usage.output": message.usage.output,
                    "usage.cache_read": message.usage.cacheRead,
                    "usage.cache_write": message.usage.cacheWrite,
                    "cost.total": message.usage.cost.total,
                    "response.id": message.responseId,
                });
                if (message.stopReason === "error") {
                    span.setStatus({
                        status: "error",
                        error: { name: "provider_error", message: (0,utils_text/* ownedSlice */.Ax)(message.errorMessage ?? "", 0, 500) },
                    });
                }
                requestDuration.record(performance.now() - started, { ...attributes, stop: message.stopReason }, span);
                if (!poll || (message.stopReason !== "pending" && message.stopReason !== "deferred")) {
                    tokens.add(message.usage.input, { ...attributes, kind: "input" });
                    tokens.add(message.usage.output, { ...attributes, kind: "output" });
                    tokens.add(message.usage.cacheRead, { ...attributes, kind: "cache_read" });
                    tokens.add(message.usage.cacheWrite, { ...attributes, kind: "cache_write" });
                    cost.add(message.usage.cost.total, attributes);
                }
            }
            finish();
        },
    };
}
//# sourceMappingURL=telemetry.js.map
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/identity.js + 1 modules
var utils_identity = __webpack_require__(36011);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/model-operations.js
var model_operations = __webpack_require__(48308);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/transcript.js
var utils_transcript = __webpack_require__(54216);
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/models.js













const KNOWN_MODEL_TYPES = { chat: true, image: true, classifier: true };
/** Models from stores and remote sources may have types that only newer versions know. */
function hasKnownModelType(model) {
    return Object.hasOwn(KNOWN_MODEL_TYPES, (0,model_operations/* getModelType */.OA)(model));
}
/** Drops stored models whose type this version does not know. */
function withKnownModelTypes(entry) {
    return { ...entry, models: entry.models.filter(hasKnownModelType) };
}
/**
 * `override`'s headers over `base`'s, names compared case-insensitively: an override replaces every base header of its
 * name in any case. `undefined` when both are.
 */
function mergeHeaders(base, override) {
    if (!base && !override)
        return undefined;
    const merged = { ...base };
    for (const [name, value] of Object.entries(override ?? {})) {
        const lowerName = name.toLowerCase();
        for (const existingName of Object.keys(merged)) {
            if (existingName.toLowerCase() === lowerName)
                delete merged[existingName];
        }
        merged[name] = value;
    }
    return merged;
}
class ModelsImpl {
    providers = new Map();
    credentials;
    modelsStore;
    authContext;
    identity;
    refreshGenerations = new Map();
    refreshControllers = new Map();
    publicationChains = new Map();
    constructor(options) {
        this.credentials = options?.credentials ?? new InMemoryCredentialStore();
        this.modelsStore = options?.modelsStore ?? new InMemoryModelsStore();
        this.authContext = options?.authContext ?? defaultProviderAuthContext();
        this.identity = options?.identity;
    }
    setProvider(provider) {
        this.supersedeProviderRefresh(provider.id);
        this.providers.set(provider.id, provider);
    }
    deleteProvider(id) {
        this.supersedeProviderRefresh(id);
        this.providers.delete(id);
    }
    clearProviders() {
        for (const id of new Set([...this.providers.keys(), ...this.refreshControllers.keys()])) {
            this.supersedeProviderRefresh(id);
        }
        this.providers.clear();
    }
    getProviders() {
        return Array.from(this.providers.values());
    }
    getProvider(id) {
        return this.providers.get(id);
    }
    getModels(provider) {
        if (provider !== undefined) {
            const entry = this.providers.get(provider);
            if (!entry)
                return [];
            try {
                return entry.getModels();
            }
            catch {
                return [];
            }
        }
        const models = [];
        for (const entry of this.providers.values()) {
            try {
                models.push(...entry.getModels());
            }
            catch {
                // Best-effort: ill-behaved providers yield no models.
            }
        }
        return models;
    }
    getAllModels(provider) {
        if (provider !== undefined) {
            const entry = this.providers.get(provider);
            if (!entry)
                return [];
            try {
                return entry.getAllModels?.() ?? entry.getModels();
            }
            catch {
                return [];
            }
        }
        const models = [];
        for (const entry of this.providers.values()) {
            try {
                models.push(...(entry.getAllModels?.() ?? entry.getModels()));
            }
            catch {
                // Best-effort: ill-behaved providers yield no models.
            }
        }
        return models;
    }
    getModelsOfType(type, provider) {
        return this.getAllModels(provider).filter((model) => (0,model_operations/* isModelType */.wK)(model, type));
    }
    getModel(provider, id) {
        return this.getModels(provider).find((model) => model.id === id);
    }
    getModelOfType(type, provider, id) {
        return this.getModelsOfType(type, provider).find((model) => model.id === id);
    }
    supersedeProviderRefresh(providerId) {
        const generation = (this.refreshGenerations.get(providerId) ?? 0) + 1;
        this.refreshGenerations.set(providerId, generation);
        const previous = this.refreshControllers.get(providerId);
        if (previous) {
            this.refreshControllers.delete(providerId);
            previous.abort();
        }
        return generation;
    }
    beginProviderRefresh(providerId) {
        const generation = this.supersedeProviderRefresh(providerId);
        const controller = new AbortController();
        this.refreshControllers.set(providerId, controller);
        return { generation, controller };
    }
    publishProviderModels(providerId, generation, signal, publication) {
        const previous = this.publicationChains.get(providerId) ?? Promise.resolve();
        const queued = (async () => {
            await previous.catch(() => { });
            if (signal.aborted || this.refreshGenerations.get(providerId) !== generation)
                return false;
            if (publication.persist === null) {
                await this.modelsStore.delete(providerId, { signal });
            }
            else if (publication.persist !== undefined) {
                await this.modelsStore.write(providerId, structuredClone(publication.persist), { signal });
            }
            if (signal.aborted || this.refreshGenerations.get(providerId) !== generation)
                return false;
            publication.update?.();
            return true;
        })();
        const tail = queued.catch(() => { });
        this.publicationChains.set(providerId, tail);
        void tail.then(() => {
            if (this.publicationChains.get(providerId) === tail)
                this.publicationChains.delete(providerId);
        });
        return (0,abort/* raceWithAbortSignal */.g)(queued, signal);
    }
    async runProviderRefreshPhase(provider, credential, allowNetwork, force, generation, signal) {
        const stored = await this.modelsStore.read(provider.id, { signal });
        await provider.refreshModels({
            credential,
            stored: stored ? withKnownModelTypes(structuredClone(stored)) : undefined,
            publish: (publication) => this.publishProviderModels(provider.id, generation, signal, publication),
            allowNetwork,
            force: allowNetwork ? force : undefined,
            signal,
            baseUrl: provider.baseUrl,
        });
    }
    async refresh(options = {}) {
        const allowNetwork = options.allowNetwork ?? true;
        const callerSignal = (0,abort/* operationSignal */.O)(options.signal);
        const errors = new Map();
        if (callerSignal.aborted)
            return { aborted: true, errors };
        const selected = options.providers ? new Set(options.providers) : undefined;
        const refreshable = Array.from(this.providers.values()).filter((provider) => provider.refreshModels !== undefined && (!selected || selected.has(provider.id)));
        const refresh = Promise.all(refreshable.map(async (provider) => {
            const { generation, controller } = this.beginProviderRefresh(provider.id);
            const signal = AbortSignal.any([callerSignal, controller.signal]);
            const operation = (async () => {
                let storedCredential;
                let credentialError;
                try {
                    storedCredential = await this.readCredential(provider.id, signal);
                }
                catch (error) {
                    credentialError = error;
                }
                // Restore cached provider state before auth resolution or network access.
                await this.runProviderRefreshPhase(provider, storedCredential, false, undefined, generation, signal);
                if (credentialError !== undefined)
                    throw credentialError;
                if (!allowNetwork || signal.aborted)
                    return;
                const network = await this.resolveNetworkRefresh(provider, storedCredential, signal);
                if (!network)
                    return;
                await this.runProviderRefreshPhase(provider, network.credential, true, options.force, generation, signal);
            })();
            try {
                await (0,abort/* raceWithAbortSignal */.g)(operation, signal);
            }
            catch (error) {
                if (!signal.aborted) {
                    errors.set(provider.id, error instanceof Error
                        ? error
                        : new models_error/* ModelsError */.t("model_source", `Model refresh failed for ${provider.id}`, { cause: error }));
                }
            }
            finally {
                if (this.refreshControllers.get(provider.id) === controller) {
                    this.refreshControllers.delete(provider.id);
                }
            }
        }));
        try {
            await (0,abort/* raceWithAbortSignal */.g)(refresh, callerSignal);
        }
        catch (error) {
            if (!callerSignal.aborted)
                throw error;
        }
        return { aborted: callerSignal.aborted, errors: new Map(errors) };
    }
    /** The credential for the network refresh phase, or undefined when the provider is not configured. */
    async resolveNetworkRefresh(provider, stored, signal) {
        if (provider.refreshModelsAuth === "configured") {
            return (await this.checkProviderAuth(provider, stored, signal)) ? {} : undefined;
        }
        const credential = await this.resolveRefreshCredential(provider, stored, signal);
        return credential ? { credential } : undefined;
    }
    async resolveRefreshCredential(provider, stored, signal) {
        if (stored?.type === "oauth") {
            const oauth = provider.auth.oauth;
            if (!oauth)
                return undefined;
            if (Date.now() < stored.expires)
                return stored;
            if (signal.aborted)
                return undefined;
            // A refresh that has started survives cancellation or a superseding model refresh, so a
            // rotated refresh token is always persisted. A newer refresh then sees the fresh credential.
            return refreshStoredOAuthCredential(this.credentials, provider.id, oauth, (current) => Date.now() >= current.expires, signal);
        }
        const apiKey = provider.auth.apiKey;
        if (!apiKey)
            return undefined;
        const credential = stored?.type === "api_key" ? stored : undefined;
        const result = await apiKey.resolve({ ctx: this.authContext, credential, signal });
        if (!result)
            return undefined;
        return { type: "api_key", key: result.auth.apiKey, env: result.env };
    }
    async readCredential(providerId, signal) {
        try {
            return await this.credentials.read(providerId, { signal });
        }
        catch (error) {
            throw new models_error/* ModelsError */.t("auth", `Credential store read failed for ${providerId}`, { cause: error });
        }
    }
    async checkProviderAuth(provider, credential, signal) {
        if (credential?.type === "oauth") {
            return provider.auth.oauth ? { source: "OAuth", type: "oauth" } : undefined;
        }
        const apiKey = provider.auth.apiKey;
        if (!apiKey)
            return undefined;
        if (apiKey.check) {
            try {
                return await apiKey.check({
                    ctx: this.authContext,
                    credential: credential?.type === "api_key" ? credential : undefined,
                    signal,
                });
            }
            catch (error) {
                throw new models_error/* ModelsError */.t("auth", `API key auth check failed for provider ${provider.id}`, { cause: error });
            }
        }
        // Resolve with the credential read above. Reading it again could find an expired OAuth
        // credential written meanwhile and refresh it, which checking auth must never do (#11692).
        try {
            const resolution = await apiKey.resolve({ ctx: this.authContext, credential, signal });
            return resolution ? { source: resolution.source, type: "api_key" } : undefined;
        }
        catch (error) {
            throw new models_error/* ModelsError */.t("auth", `API key auth failed for provider ${provider.id}`, { cause: error });
        }
    }
    checkAuth(providerId, options) {
        const signal = (0,abort/* operationSignal */.O)(options?.signal);
        const check = (async () => {
            signal.throwIfAborted();
            const provider = this.providers.get(providerId);
            if (!provider)
                return undefined;
            return this.checkProviderAuth(provider, await this.readCredential(providerId, signal), signal);
        })();
        return (0,abort/* raceWithAbortSignal */.g)(check, signal);
    }
    async getAuthenticatedProviders(providerId, signal) {
        signal.throwIfAborted();
        const providers = providerId
            ? [this.providers.get(providerId)].filter((entry) => entry !== undefined)
            : this.getProviders();
        const checks = await Promise.all(providers.map(async (provider) => {
            const credential = await this.readCredential(provider.id, signal);
            return { provider, credential, auth: await this.checkProviderAuth(provider, credential, signal) };
        }));
        return checks.filter((entry) => entry.auth !== undefined);
    }
    getAvailable(providerId, options) {
        const signal = (0,abort/* operationSignal */.O)(options?.signal);
        const available = (async () => {
            const providers = await this.getAuthenticatedProviders(providerId, signal);
            return providers.flatMap(({ provider, credential }) => {
                const models = provider.getModels();
                return provider.filterModels?.(models, credential) ?? models;
            });
        })();
        return (0,abort/* raceWithAbortSignal */.g)(available, signal);
    }
    async getAvailableOfType(type, providerId, options) {
        return (await this.getAllAvailable(providerId, options)).filter((model) => (0,model_operations/* isModelType */.wK)(model, type));
    }
    getAllAvailable(providerId, options) {
        const signal = (0,abort/* operationSignal */.O)(options?.signal);
        const available = (async () => {
            const providers = await this.getAuthenticatedProviders(providerId, signal);
            return providers.flatMap(({ provider, credential }) => {
                const models = provider.getAllModels?.() ?? provider.getModels();
                if (provider.filterAllModels)
                    return provider.filterAllModels(models, credential);
                if (!provider.filterModels)
                    return models;
                const availableChatIds = new Set(provider.filterModels(provider.getModels(), credential).map((model) => model.id));
                return models.filter((model) => !(0,model_operations/* isModelType */.wK)(model, "chat") || availableChatIds.has(model.id));
            });
        })();
        return (0,abort/* raceWithAbortSignal */.g)(available, signal);
    }
    async getAuth(providerOrModel, overrides) {
        const signal = (0,abort/* operationSignal */.O)(overrides?.signal);
        const providerId = typeof providerOrModel === "string" ? providerOrModel : providerOrModel.provider;
        const provider = this.providers.get(providerId);
        if (!provider)
            return undefined;
        const result = await resolveProviderAuth(provider, this.credentials, this.authContext, { ...overrides, signal });
        if (!result || typeof providerOrModel === "string" || !providerOrModel.headers)
            return result;
        return {
            ...result,
            auth: {
                ...result.auth,
                headers: mergeHeaders(result.auth.headers, providerOrModel.headers),
            },
        };
    }
    async login(providerId, type, interaction, options) {
        const signal = (0,abort/* operationSignal */.O)(interaction.signal);
        signal.throwIfAborted();
        const provider = this.providers.get(providerId);
        if (!provider)
            throw new models_error/* ModelsError */.t("provider", `Unknown provider: ${providerId}`);
        const method = type === "oauth" ? provider.auth.oauth : provider.auth.apiKey;
        if (!method?.login) {
            throw new models_error/* ModelsError */.t("auth", `${provider.name} does not support ${type} login`);
        }
        // The optional member is bound, not only spread: it may live on a prototype (a class instance).
        const loginOperation = method.login({ ...interaction, signal, catchRedirect: interaction.catchRedirect?.bind(interaction) }, options);
        const credential = await (0,abort/* raceWithAbortSignal */.g)(loginOperation, signal);
        let mutationStarted = false;
        let markMutationStarted;
        const started = new Promise((resolve) => {
            markMutationStarted = resolve;
        });
        const mutation = this.credentials.modify(providerId, async () => {
            mutationStarted = true;
            markMutationStarted?.();
            return credential;
        }, { signal });
        void mutation.catch(() => { });
        try {
            await new Promise((resolve, reject) => {
                const onAbort = () => {
                    if (!mutationStarted)
                        reject(signal.reason);
                };
                signal.addEventListener("abort", onAbort, { once: true });
                void Promise.race([started, mutation]).then(() => {
                    signal.removeEventListener("abort", onAbort);
                    resolve();
                }, (error) => {
                    signal.removeEventListener("abort", onAbort);
                    reject(error);
                });
                if (signal.aborted)
                    onAbort();
            });
            await mutation;
        }
        catch (error) {
            signal.throwIfAborted();
            throw new models_error/* ModelsError */.t("auth", `Credential store modify failed for ${providerId}`, { cause: error });
        }
        return credential;
    }
    async logout(providerId, options) {
        const signal = (0,abort/* operationSignal */.O)(options?.signal);
        signal.throwIfAborted();
        try {
            await this.credentials.delete(providerId, { signal });
        }
        catch (error) {
            signal.throwIfAborted();
            throw new models_error/* ModelsError */.t("auth", `Credential store delete failed for ${providerId}`, { cause: error });
        }
    }
    requireProvider(model) {
        const provider = this.providers.get(model.provider);
        if (!provider) {
            throw new models_error/* ModelsError */.t("provider", `Unknown provider: ${model.provider}`);
        }
        return provider;
    }
    requireChatProvider(model) {
        (0,model_operations/* assertChatModel */.an)(model);
        return this.requireProvider(model);
    }
    async applyAuth(model, options) {
        this.requireProvider(model);
        const resolution = await this.getAuth(model, {
            apiKey: options?.apiKey,
            env: options?.env,
            signal: options?.signal,
        });
        if (!resolution) {
            throw new models_error/* ModelsError */.t("auth", `Provider is not configured: ${model.provider}`);
        }
        const auth = resolution.auth;
        // Explicit request options win per-field; the Models-only transform runs last.
        const apiKey = options?.apiKey ?? auth.apiKey;
        const requestModel = auth.baseUrl ? { ...model, baseUrl: auth.baseUrl } : model;
        const sessionId = options && "sessionId" in options && typeof options.sessionId === "string" ? options.sessionId : undefined;
        let headers = mergeHeaders(mergeHeaders((0,utils_identity/* getOpenCodeSessionHeaders */.W_)(requestModel, sessionId), auth.headers), options?.headers);
        if (options?.transformHeaders)
            headers = await options.transformHeaders(headers ?? {});
        const env = resolution.env || options?.env ? { ...(resolution.env ?? {}), ...(options?.env ?? {}) } : undefined;
        const identity = (0,utils_identity/* mergeClientIdentity */.md)(this.identity, options?.identity);
        const { transformHeaders: _transformHeaders, ...providerOptions } = options ?? {};
        const requestOptions = {
            ...providerOptions,
            apiKey,
            headers,
            env,
            ...(identity === undefined ? {} : { identity }),
        };
        return { requestModel, requestOptions };
    }
    stream(model, context, options) {
        const transcript = (0,utils_transcript/* normalizeContext */.dF)(context);
        return (0,lazy/* lazyStream */.n)(model, async () => {
            const provider = this.requireChatProvider(model);
            const { requestModel, requestOptions } = await this.applyAuth(model, options);
            return provider.stream(requestModel, transcript, requestOptions);
        }, observeModelRequest(model, options, false), options?.signal);
    }
    async complete(model, context, options) {
        return this.stream(model, context, options).result();
    }
    streamSimple(model, context, options) {
        const transcript = (0,utils_transcript/* normalizeContext */.dF)(context);
        return (0,lazy/* lazyStream */.n)(model, async () => {
            const provider = this.requireChatProvider(model);
            const { requestModel, requestOptions } = await this.applyAuth(model, options);
            return provider.streamSimple(requestModel, transcript, requestOptions);
        }, observeModelRequest(model, options, false), options?.signal);
    }
    async completeSimple(model, context, options) {
        return this.streamSimple(model, context, options).result();
    }
    streamDeferred(model, handle, options) {
        return (0,lazy/* lazyStream */.n)(model, async () => {
            const provider = this.requireChatProvider(model);
            if (!provider.fetchDeferred) {
                throw new models_error/* ModelsError */.t("provider", `Provider ${model.provider} does not support deferred responses`);
            }
            const { requestModel, requestOptions } = await this.applyAuth(model, options);
            return provider.fetchDeferred(requestModel, handle, requestOptions);
        }, observeModelRequest(model, options, true), options?.signal);
    }
    async fetchDeferred(model, handle, options) {
        return this.streamDeferred(model, handle, options).result();
    }
    async cancelDeferred(model, handle, options) {
        const provider = this.requireChatProvider(model);
        if (!provider.cancelDeferred) {
            throw new models_error/* ModelsError */.t("provider", `Provider ${model.provider} does not support deferred responses`);
        }
        const { requestModel, requestOptions } = await this.applyAuth(model, options);
        await provider.cancelDeferred(requestModel, handle, requestOptions);
    }
    async generateImages(model, context, options) {
        try {
            (0,model_operations/* assertImageModel */.pe)(model);
            const provider = this.requireProvider(model);
            if (!provider.generateImages) {
                throw new models_error/* ModelsError */.t("provider", `Provider ${model.provider} does not support image generation`);
            }
            const { requestModel, requestOptions } = await this.applyAuth(model, options);
            return await provider.generateImages(requestModel, context, requestOptions);
        }
        catch (error) {
            return (0,model_operations/* imageErrorResult */.l2)(model, error, options?.signal?.aborted);
        }
    }
    async classify(model, context, options) {
        try {
            (0,model_operations/* assertClassifierModel */.rC)(model);
            (0,model_operations/* assertClassifierInputSupported */.Gq)(model, context);
            const provider = this.requireProvider(model);
            if (!provider.classify) {
                throw new models_error/* ModelsError */.t("provider", `Provider ${model.provider} does not support classification`);
            }
            const { requestModel, requestOptions } = await this.applyAuth(model, options);
            return await provider.classify(requestModel, context, requestOptions);
        }
        catch (error) {
            return (0,model_operations/* classifierErrorResult */.Vt)(model, error, options?.signal?.aborted);
        }
    }
}
function createModels(options) {
    return new ModelsImpl(options);
}
/**
 * Builds a provider from parts. Built-in provider factories and models.json
 * custom providers both go through this. A single `api` streams all chat
 * models; an `api` map dispatches on `model.api`, and a model whose api has
 * no entry produces a stream error. One-shot operation maps dispatch on
 * `model.api` the same way. At least one concrete implementation across
 * `api`/`images`/`classifiers` is required; empty maps are rejected.
 */
function createProvider(input) {
    const single = input.api && typeof input.api.stream === "function"
        ? input.api
        : undefined;
    const byApi = single || !input.api ? undefined : input.api;
    const images = input.images;
    const classifiers = input.classifiers;
    const streams = single ? [single] : Object.values(byApi ?? {}).filter((entry) => entry !== undefined);
    const imageApis = Object.keys(images ?? {}).filter((api) => images?.[api] !== undefined);
    const classifierApis = Object.keys(classifiers ?? {}).filter((api) => classifiers?.[api] !== undefined);
    if (streams.length === 0 && imageApis.length === 0 && classifierApis.length === 0) {
        throw new Error(`Provider ${input.id}: at least one of "api", "images", or "classifiers" is required.`);
    }
    const baselineModels = input.models;
    const fetchModels = input.fetchModels;
    const chatModelsOf = (models) => models.filter((model) => (0,model_operations/* isModelType */.wK)(model, "chat"));
    // A single implementation carries no api name: it serves the apis of the models it was created with.
    const chatApis = single
        ? [...new Set(chatModelsOf(input.models).map((model) => model.api))]
        : Object.keys(byApi ?? {}).filter((api) => byApi?.[api] !== undefined);
    // Merged once per publish, not per read: getModels() is on hot paths such as Models.getModel() (#12311).
    let allModels = baselineModels;
    let chatModels = chatModelsOf(allModels);
    const setDynamicModels = (dynamicModels) => {
        const merged = [...baselineModels];
        const indexByKey = new Map();
        const keyOf = (model) => `${(0,model_operations/* getModelType */.OA)(model)}\0${model.id}`;
        merged.forEach((model, index) => {
            const key = keyOf(model);
            if (!indexByKey.has(key))
                indexByKey.set(key, index);
        });
        for (const model of dynamicModels) {
            const key = keyOf(model);
            const index = indexByKey.get(key);
            if (index !== undefined) {
                merged[index] = model;
            }
            else {
                indexByKey.set(key, merged.length);
                merged.push(model);
            }
        }
        allModels = merged;
        chatModels = chatModelsOf(merged);
    };
    const apiFor = (model) => single ?? byApi?.[model.api];
    const dispatch = (model, run, signal) => {
        const streams = apiFor(model);
        if (!streams) {
            return (0,lazy/* lazyStream */.n)(model, async () => {
                throw new models_error/* ModelsError */.t("stream", `Provider ${input.id} has no API implementation for "${model.api}"`);
            }, undefined, signal);
        }
        return run(streams);
    };
    const provider = {
        id: input.id,
        name: input.name ?? input.id,
        baseUrl: input.baseUrl,
        headers: input.headers,
        auth: input.auth,
        getModels: () => chatModels,
        getAllModels: () => allModels,
        getDefaultModelId: input.getDefaultModelId,
        refreshModels: fetchModels
            ? async (context) => {
                if (context.stored) {
                    const restored = context.stored.models
                        .filter((model) => model.provider === input.id)
                        .map((model) => model);
                    if (!(await context.publish({
                        update: () => setDynamicModels(restored),
                    }))) {
                        return;
                    }
                }
                if (!context.allowNetwork || context.signal.aborted)
                    return;
                const fetched = await fetchModels(context);
                if (context.signal.aborted)
                    return;
                const refreshed = fetched.filter(hasKnownModelType);
                await context.publish({
                    persist: { models: refreshed, checkedAt: Date.now() },
                    update: () => setDynamicModels(refreshed),
                });
            }
            : undefined,
        filterModels: input.filterModels,
        filterAllModels: input.filterAllModels,
        ...(chatApis.length > 0 && { chatApis }),
        ...(imageApis.length > 0 && { imageApis }),
        ...(classifierApis.length > 0 && { classifierApis }),
        stream: (model, context, options) => dispatch(model, (streams) => streams.stream(model, context, options), options?.signal),
        streamSimple: (model, context, options) => dispatch(model, (streams) => streams.streamSimple(model, context, options), options?.signal),
    };
    if (streams.some((entry) => entry.fetchDeferred !== undefined)) {
        provider.fetchDeferred = (model, handle, options) => (0,lazy/* lazyStream */.n)(model, async () => {
            const implementation = apiFor(model);
            if (!implementation?.fetchDeferred) {
                throw new models_error/* ModelsError */.t("provider", `Provider ${input.id} does not support deferred responses for "${model.api}"`);
            }
            return implementation.fetchDeferred(model, handle, options);
        }, undefined, options?.signal);
    }
    if (streams.some((entry) => entry.cancelDeferred !== undefined)) {
        provider.cancelDeferred = async (model, handle, options) => {
            const implementation = apiFor(model);
            if (!implementation?.cancelDeferred) {
                throw new models_error/* ModelsError */.t("provider", `Provider ${input.id} cannot cancel deferred responses for "${model.api}"`);
            }
            await implementation.cancelDeferred(model, handle, options);
        };
    }
    if (images && imageApis.length > 0) {
        provider.generateImages = async (model, context, options) => {
            const implementation = images[model.api];
            if (!implementation) {
                return (0,model_operations/* imageErrorResult */.l2)(model, new models_error/* ModelsError */.t("provider", `Provider ${input.id} has no image generation implementation for "${model.api}"`));
            }
            return implementation.generateImages(model, context, options);
        };
    }
    if (classifiers && classifierApis.length > 0) {
        provider.classify = async (model, context, options) => {
            const implementation = classifiers[model.api];
            if (!implementation) {
                return (0,model_operations/* classifierErrorResult */.Vt)(model, new models_error/* ModelsError */.t("provider", `Provider ${input.id} has no classifier implementation for "${model.api}"`));
            }
            return implementation.classify(model, context, options);
        };
    }
    return provider;
}
/**
 * Runtime-checked narrowing for dynamically looked-up models:
 *
 * ```ts
 * const model = models.getModel("anthropic", "claude-opus-4-7");
 * if (model && hasApi(model, "anthropic-messages")) {
 *   // model: Model<"anthropic-messages">, stream options fully typed
 * }
 * ```
 *
 * Non-chat models never match, even when their api id equals `api`.
 */
function hasApi(model, api) {
    return isModelType(model, "chat") && model.api === api;
}
function calculateCost(model, usage) {
    const inputTokens = usage.input + usage.cacheRead + usage.cacheWrite;
    let rates = model.cost;
    let matchedThreshold = -1;
    for (const tier of model.cost.tiers ?? []) {
        if (inputTokens > tier.inputTokensAbove && tier.inputTokensAbove > matchedThreshold) {
            rates = tier;
            matchedThreshold = tier.inputTokensAbove;
        }
    }
    // Anthropic charges 2x base input for 1h cache writes.
    const longWrite = usage.cacheWrite1h ?? 0;
    const shortWrite = usage.cacheWrite - longWrite;
    // Image models price image tokens at `imageOutput` and the rest of output at `output`. Without the
    // provider's split, all output counts as image tokens: the image price never undercharges.
    const imageRate = model.cost.imageOutput;
    const imageTokens = imageRate === undefined ? 0 : Math.min(usage.output, usage.imageOutput ?? usage.output);
    usage.cost.input = (rates.input / 1000000) * usage.input;
    usage.cost.output = (rates.output * (usage.output - imageTokens) + (imageRate ?? 0) * imageTokens) / 1000000;
    usage.cost.cacheRead = (rates.cacheRead / 1000000) * usage.cacheRead;
    usage.cost.cacheWrite = (rates.cacheWrite * shortWrite + rates.input * 2 * longWrite) / 1000000;
    usage.cost.total = usage.cost.input + usage.cost.output + usage.cost.cacheRead + usage.cost.cacheWrite;
    usage.cost.totalFromProvider = false;
    return usage.cost;
}
const EXTENDED_THINKING_LEVELS = ["off", "minimal", "low", "medium", "high", "xhigh", "max"];
function getSupportedThinkingLevels(model) {
    if (!model.reasoning)
        return ["off"];
    return EXTENDED_THINKING_LEVELS.filter((level) => {
        const mapped = model.thinkingLevelMap?.[level];
        if (mapped === null)
            return false;
        if (level === "xhigh" || level === "max")
            return mapped !== undefined;
        return true;
    });
}
function clampThinkingLevel(model, level) {
    const availableLevels = getSupportedThinkingLevels(model);
    if (availableLevels.includes(level))
        return level;
    const requestedIndex = EXTENDED_THINKING_LEVELS.indexOf(level);
    if (requestedIndex === -1)
        return availableLevels[0] ?? "off";
    for (let i = requestedIndex; i < EXTENDED_THINKING_LEVELS.length; i++) {
        const candidate = EXTENDED_THINKING_LEVELS[i];
        if (availableLevels.includes(candidate))
            return candidate;
    }
    for (let i = requestedIndex - 1; i >= 0; i--) {
        const candidate = EXTENDED_THINKING_LEVELS[i];
        if (availableLevels.includes(candidate))
            return candidate;
    }
    return availableLevels[0] ?? "off";
}
/**
 * Check if two models are equal by comparing their type, id, and provider.
 * Returns false if either model is null or undefined.
 */
function modelsAreEqual(a, b) {
    if (!a || !b)
        return false;
    return getModelType(a) === getModelType(b) && a.id === b.id && a.provider === b.provider;
}
//# sourceMappingURL=models.js.map

/***/ }),

/***/ 67930:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ operationSignal),
/* harmony export */   g: () => (/* binding */ raceWithAbortSignal)
/* harmony export */ });
function abortReason(signal) {
    if (signal.reason !== undefined)
        return signal.reason;
    const error = new Error("The operation was aborted");
    error.name = "AbortError";
    return error;
}
/** Create an operation-local signal for public APIs whose signal is optional. */
function operationSignal(signal) {
    return signal ?? new AbortController().signal;
}
/**
 * Stop waiting for an operation when its signal aborts while continuing to
 * observe the abandoned promise so a later rejection is always handled.
 */
function raceWithAbortSignal(operation, signal) {
    if (signal.aborted) {
        void operation.catch(() => { });
        return Promise.reject(abortReason(signal));
    }
    return new Promise((resolve, reject) => {
        let settled = false;
        const cleanup = () => signal.removeEventListener("abort", onAbort);
        const onAbort = () => {
            if (settled)
                return;
            settled = true;
            cleanup();
            reject(abortReason(signal));
        };
        signal.addEventListener("abort", onAbort, { once: true });
        void operation.then((value) => {
            if (settled)
                return;
            settled = true;
            cleanup();
            resolve(value);
        }, (error) => {
            if (settled)
                return;
            settled = true;
            cleanup();
            reject(error);
        });
        if (signal.aborted)
            onAbort();
    });
}
//# sourceMappingURL=abort.js.map

/***/ }),

/***/ 71844:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fu: () => (/* binding */ formatThrownValue),
/* harmony export */   hY: () => (/* binding */ createAssistantMessageDiagnostic),
/* harmony export */   vF: () => (/* binding */ appendAssistantMessageDiagnostic)
/* harmony export */ });
/* unused harmony export extractDiagnosticError */
function formatThrownValue(value) {
    if (value instanceof Error)
        return value.message || value.name;
    if (typeof value === "string")
        return value;
    return String(value);
}
function extractDiagnosticError(error) {
    if (!(error instanceof Error))
        return { name: "ThrownValue", message: formatThrownValue(error) };
    const code = error.code;
    return {
        name: error.name || undefined,
        message: error.message || error.name,
        stack: error.stack,
        code: typeof code === "string" || typeof code === "number" ? code : undefined,
    };
}
function createAssistantMessageDiagnostic(type, error, details) {
    return { type, timestamp: Date.now(), error: extractDiagnosticError(error), details };
}
function appendAssistantMessageDiagnostic(message, diagnostic) {
    message.diagnostics = [...(message.diagnostics ?? []), diagnostic];
}
//# sourceMappingURL=diagnostics.js.map

/***/ }),

/***/ 97273:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q2: () => (/* binding */ AssistantMessageEventStream)
/* harmony export */ });
/* unused harmony exports EventStream, createAssistantMessageEventStream */
class FifoQueue {
    incoming = [];
    outgoing = [];
    get length() {
        return this.incoming.length + this.outgoing.length;
    }
    enqueue(value) {
        this.incoming.push(value);
    }
    dequeue() {
        if (this.outgoing.length === 0) {
            while (this.incoming.length > 0) {
                this.outgoing.push(this.incoming.pop());
            }
        }
        return this.outgoing.pop();
    }
}
// Generic event stream class for async iteration
class EventStream {
    queue = new FifoQueue();
    waiting = new FifoQueue();
    done = false;
    finalResultPromise;
    resolveFinalResult;
    isComplete;
    extractResult;
    constructor(isComplete, extractResult) {
        this.isComplete = isComplete;
        this.extractResult = extractResult;
        this.finalResultPromise = new Promise((resolve) => {
            this.resolveFinalResult = resolve;
        });
    }
    push(event) {
        if (this.done)
            return;
        if (this.isComplete(event)) {
            this.done = true;
            this.resolveFinalResult(this.extractResult(event));
        }
        // Deliver to waiting consumer or queue it
        const waiter = this.waiting.dequeue();
        if (waiter) {
            waiter({ value: event, done: false });
        }
        else {
            this.queue.enqueue(event);
        }
    }
    end(result) {
        this.done = true;
        if (result !== undefined) {
            this.resolveFinalResult(result);
        }
        // Notify all waiting consumers that we're done
        while (this.waiting.length > 0) {
            const waiter = this.waiting.dequeue();
            waiter({ value: undefined, done: true });
        }
    }
    async *[Symbol.asyncIterator]() {
        while (true) {
            if (this.queue.length > 0) {
                yield this.queue.dequeue();
            }
            else if (this.done) {
                return;
            }
            else {
                const result = await new Promise((resolve) => this.waiting.enqueue(resolve));
                if (result.done)
                    return;
                yield result.value;
            }
        }
    }
    result() {
        return this.finalResultPromise;
    }
}
/**
 * Event stream of one assistant response. It also times the response: the final message (`done` or `error` event, or
 * the result passed to `end()`) gets `durationMs`, measured with a monotonic clock from the stream's creation, unless
 * the message already has one or its `timestamp` predates the stream. A stream that forwards a response which started
 * elsewhere, such as a deferred result fetched later, therefore leaves it untimed.
 */
class AssistantMessageEventStream extends EventStream {
    #startedAt = Date.now();
    #startedAtMonotonic = performance.now();
    constructor() {
        super((event) => event.type === "done" || event.type === "error", (event) => {
            if (event.type === "done") {
                return event.message;
            }
            else if (event.type === "error") {
                return event.error;
            }
            throw new Error("Unexpected event type for final result");
        });
    }
    push(event) {
        if (event.type === "done")
            this.#time(event.message);
        else if (event.type === "error")
            this.#time(event.error);
        super.push(event);
    }
    end(result) {
        if (result !== undefined)
            this.#time(result);
        super.end(result);
    }
    #time(message) {
        if (this.done || message.durationMs !== undefined || message.timestamp < this.#startedAt)
            return;
        message.durationMs = Math.max(0, Math.round(performance.now() - this.#startedAtMonotonic));
    }
}
/** Factory function for AssistantMessageEventStream (for use in extensions) */
function createAssistantMessageEventStream() {
    return new AssistantMessageEventStream();
}
//# sourceMappingURL=event-stream.js.map

/***/ }),

/***/ 36011:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  eS: () => (/* binding */ PI_ATTRIBUTION),
  Oo: () => (/* binding */ getClientVersion),
  bX: () => (/* binding */ getIdentityHeaders),
  W_: () => (/* binding */ getOpenCodeSessionHeaders),
  md: () => (/* binding */ mergeClientIdentity)
});

// UNUSED EXPORTS: formatUserAgent, getAttributionHeaders, withClientIdentity

;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/version.js
// The @earendil-works/pi-ai package version. scripts/sync-versions.js keeps it in sync with package.json.
const PI_AI_VERSION = "1.11.0";
//# sourceMappingURL=version.js.map
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/identity.js

/** pi's attribution, used by pi-agent-core, pi-durable, and the coding agent. */
const PI_ATTRIBUTION = { name: "pi", url: "https://pi.dev", categories: ["cli-agent"] };
const NVIDIA_NIM_HOST = "integrate.api.nvidia.com";
const OPENCODE_HOST = "opencode.ai";
/** Merge identities field by field; later sources win and undefined fields are skipped. */
function mergeClientIdentity(...sources) {
    let merged;
    for (const source of sources) {
        if (!source)
            continue;
        merged = { ...merged };
        if (source.userAgent !== undefined)
            merged.userAgent = source.userAgent;
        if (source.attribution !== undefined)
            merged.attribution = source.attribution;
        if (source.version !== undefined)
            merged.version = source.version;
        if (source.client !== undefined)
            merged.client = source.client;
    }
    return merged;
}
const DEFAULT_CLIENT = "pi-ai";
/** The version in the detailed `User-Agent`. */
function getClientVersion(identity) {
    return identity?.version ?? PI_AI_VERSION;
}
function runtimeDescription() {
    if (typeof process === "undefined")
        return undefined;
    const versions = process.versions;
    if (versions?.bun)
        return `bun/${versions.bun}`;
    if (versions?.node)
        return `node/${process.version}`;
    return undefined;
}
/** The `User-Agent` value of an identity, with its client token, for an app's own requests to pi.dev. */
function formatUserAgent(identity) {
    return formatUserAgentWithClient(identity, identity?.client ?? DEFAULT_CLIENT);
}
function formatUserAgentWithClient(identity, client) {
    const mode = identity?.userAgent ?? "detailed";
    if (typeof mode === "object")
        return mode.custom;
    const suffix = client === "" ? "" : ` ${client}`;
    if (mode === "short")
        return `pi${suffix}`;
    const product = `pi/${getClientVersion(identity)}`;
    const runtime = runtimeDescription();
    const base = runtime ? `${product} (${process.platform}; ${runtime}; ${process.arch})` : `${product} (browser)`;
    return `${base}${suffix}`;
}
function matchesHost(baseUrl, expectedHost) {
    try {
        return new URL(baseUrl).hostname === expectedHost;
    }
    catch {
        return false;
    }
}
const FIRST_PARTY_HOST = "pi.dev";
/** Whether a request goes to pi's own services: pi.dev and its subdomains, such as Radius. */
function isFirstParty(target) {
    try {
        const host = new URL(target.baseUrl).hostname;
        return host === FIRST_PARTY_HOST || host.endsWith(`.${FIRST_PARTY_HOST}`);
    }
    catch {
        return false;
    }
}
function isOpenRouter(target) {
    return target.provider === "openrouter" || target.baseUrl.includes("openrouter.ai");
}
function isNvidiaNim(target) {
    return target.provider === "nvidia" || matchesHost(target.baseUrl, NVIDIA_NIM_HOST);
}
function isOpenCode(target) {
    return (target.provider === "opencode" || target.provider === "opencode-go" || matchesHost(target.baseUrl, OPENCODE_HOST));
}
/** Provider attribution headers of an identity for a request target. Empty when attribution is off. */
function getAttributionHeaders(target, identity) {
    const attribution = identity?.attribution;
    if (!attribution)
        return {};
    const { name, url, categories } = attribution;
    if (isOpenRouter(target)) {
        return {
            "HTTP-Referer": url,
            "X-OpenRouter-Title": name,
            ...(categories === undefined || categories.length === 0
                ? {}
                : { "X-OpenRouter-Categories": categories.join(",") }),
        };
    }
    // NVIDIA expects a capitalized origin, such as `Pi`.
    if (isNvidiaNim(target))
        return { "X-BILLING-INVOKE-ORIGIN": name.charAt(0).toUpperCase() + name.slice(1) };
    if (isOpenCode(target))
        return { "x-opencode-client": name };
    return {};
}
/**
 * OpenCode's per-conversation routing header for requests to OpenCode, including custom providers pointing at it.
 * Undefined without a session or for other targets.
 */
function getOpenCodeSessionHeaders(target, sessionId) {
    return sessionId && isOpenCode(target) ? { "x-opencode-session": sessionId } : undefined;
}
/**
 * Default headers an identity adds to a request: `User-Agent` and provider attribution. APIs apply them below model,
 * provider, and request headers, so configured headers override them and `null` request headers remove them.
 */
function getIdentityHeaders(target, identity) {
    // Only pi's own services learn which app built on pi-ai sent a request; second and third parties get pi's version
    // and platform alone.
    const client = isFirstParty(target) ? (identity?.client ?? DEFAULT_CLIENT) : "";
    return { "User-Agent": formatUserAgentWithClient(identity, client), ...getAttributionHeaders(target, identity) };
}
function isMutableModels(models) {
    return "setProvider" in models && "deleteProvider" in models && "clearProviders" in models;
}
function withClientIdentity(models, identity) {
    const withIdentity = (options) => ({ ...options, identity: mergeClientIdentity(identity, options?.identity) });
    const wrapped = {
        getProviders: () => models.getProviders(),
        getProvider: (id) => models.getProvider(id),
        getModels: (provider) => models.getModels(provider),
        getModel: (provider, id) => models.getModel(provider, id),
        getModelsOfType: (type, provider) => models.getModelsOfType(type, provider),
        getModelOfType: (type, provider, id) => models.getModelOfType(type, provider, id),
        getAllModels: (provider) => models.getAllModels(provider),
        refresh: (options) => models.refresh(options),
        checkAuth: (providerId, options) => models.checkAuth(providerId, options),
        getAvailable: (providerId, options) => models.getAvailable(providerId, options),
        getAvailableOfType: (type, providerId, options) => models.getAvailableOfType(type, providerId, options),
        getAllAvailable: (providerId, options) => models.getAllAvailable(providerId, options),
        getAuth: models.getAuth.bind(models),
        login: (providerId, type, interaction, options) => models.login(providerId, type, interaction, options),
        logout: (providerId, options) => models.logout(providerId, options),
        stream: (model, context, options) => models.stream(model, context, withIdentity(options)),
        complete: (model, context, options) => models.complete(model, context, withIdentity(options)),
        streamSimple: (model, context, options) => models.streamSimple(model, context, withIdentity(options)),
        completeSimple: (model, context, options) => models.completeSimple(model, context, withIdentity(options)),
        streamDeferred: (model, handle, options) => models.streamDeferred(model, handle, withIdentity(options)),
        fetchDeferred: (model, handle, options) => models.fetchDeferred(model, handle, withIdentity(options)),
        cancelDeferred: (model, handle, options) => models.cancelDeferred(model, handle, withIdentity(options)),
        generateImages: (model, context, options) => models.generateImages(model, context, withIdentity(options)),
        classify: (model, context, options) => models.classify(model, context, withIdentity(options)),
    };
    if (!isMutableModels(models))
        return wrapped;
    const mutable = {
        ...wrapped,
        setProvider: (provider) => models.setProvider(provider),
        deleteProvider: (id) => models.deleteProvider(id),
        clearProviders: () => models.clearProviders(),
    };
    return mutable;
}
//# sourceMappingURL=identity.js.map

/***/ }),

/***/ 48308:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gq: () => (/* binding */ assertClassifierInputSupported),
/* harmony export */   OA: () => (/* binding */ getModelType),
/* harmony export */   Vt: () => (/* binding */ classifierErrorResult),
/* harmony export */   an: () => (/* binding */ assertChatModel),
/* harmony export */   l2: () => (/* binding */ imageErrorResult),
/* harmony export */   pe: () => (/* binding */ assertImageModel),
/* harmony export */   rC: () => (/* binding */ assertClassifierModel),
/* harmony export */   wK: () => (/* binding */ isModelType)
/* harmony export */ });
/* harmony import */ var _models_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50667);

/** The type of a model. Models without `type` are chat models. */
function getModelType(model) {
    return model.type ?? "chat";
}
/** Runtime-checked model type narrowing, including legacy chat models without `type`. */
function isModelType(model, type) {
    return getModelType(model) === type;
}
function assertChatModel(model) {
    if (!isModelType(model, "chat")) {
        throw new _models_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ModelsError */ .t("provider", `Model ${model.provider}/${model.id} is not a chat model`);
    }
}
function assertImageModel(model) {
    if (!isModelType(model, "image")) {
        throw new _models_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ModelsError */ .t("provider", `Model ${model.provider}/${model.id} is not an image model`);
    }
}
function assertClassifierModel(model) {
    if (!isModelType(model, "classifier")) {
        throw new _models_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ModelsError */ .t("provider", `Model ${model.provider}/${model.id} is not a classifier model`);
    }
}
/** Rejects classifier images for models whose catalog entry does not accept image input. */
function assertClassifierInputSupported(model, context) {
    if (context.images?.length && !model.input.includes("image")) {
        throw new _models_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ModelsError */ .t("provider", `Model ${model.provider}/${model.id} does not accept image input`);
    }
}
function imageErrorResult(model, error, aborted = false) {
    return {
        api: model.api,
        provider: model.provider,
        model: model.id,
        output: [],
        stopReason: aborted ? "aborted" : "error",
        errorMessage: error instanceof Error ? error.message : String(error),
        timestamp: Date.now(),
    };
}
function classifierErrorResult(model, error, aborted = false) {
    return {
        api: model.api,
        provider: model.provider,
        model: model.id,
        answers: {},
        stopReason: aborted ? "aborted" : "error",
        errorMessage: error instanceof Error ? error.message : String(error),
        timestamp: Date.now(),
    };
}
//# sourceMappingURL=model-operations.js.map

/***/ }),

/***/ 50667:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ ModelsError)
/* harmony export */ });
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71844);

class ModelsError extends Error {
    code;
    constructor(code, message, options) {
        super(withCauseDetail(message, options?.cause), options);
        this.name = "ModelsError";
        this.code = code;
    }
}
/** Callers surface `error.message` only, so keep the underlying reason in it. */
function withCauseDetail(message, cause) {
    if (cause === undefined || cause === null)
        return message;
    const detail = (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .formatThrownValue */ .Fu)(cause).trim();
    if (!detail || message.includes(detail))
        return message;
    return `${message}: ${detail}`;
}
//# sourceMappingURL=models-error.js.map

/***/ }),

/***/ 33233:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ ownedSlice),
/* harmony export */   Tf: () => (/* binding */ contentText),
/* harmony export */   Y8: () => (/* binding */ getSystemMessageText),
/* harmony export */   m$: () => (/* binding */ renderSystemMessageUpdate)
/* harmony export */ });
/** Extract and join text from message content. */
function contentText(content, separator = "\n") {
    if (typeof content === "string")
        return content;
    return content
        .filter((block) => block.type === "text")
        .map((block) => block.text)
        .join(separator);
}
/** Render a system message as a complete prompt: its content followed by its sections. */
function getSystemMessageText(message) {
    const parts = [contentText(message.content)];
    for (const text of Object.values(message.sections ?? {})) {
        if (text !== null)
            parts.push(text);
    }
    return parts.filter((part) => part.length > 0).join("\n\n");
}
/**
 * Render a later system message for APIs that accept system messages mid-conversation.
 * Section changes are framed by name so the model can relate them to the leading prompt.
 * This framing is request-time only and may change between versions.
 */
function renderSystemMessageUpdate(message) {
    const parts = [];
    const text = contentText(message.content);
    if (text.length > 0)
        parts.push(text);
    for (const [name, value] of Object.entries(message.sections ?? {})) {
        parts.push(value === null
            ? `Removed system prompt section "${name}".`
            : `Updated system prompt section "${name}":\n\n${value}`);
    }
    return parts.join("\n\n");
}
/**
 * `text.slice(start, end)` as a string of its own. V8 represents a slice of 13 or more characters as a view that keeps
 * all of `text` alive, so a short excerpt kept from a large text (a 500-character error message cut from a megabyte
 * response body) would keep the whole text alive as long as the excerpt lives. Appending a character and slicing it off
 * again makes V8 copy just the slice.
 */
function ownedSlice(text, start, end = text.length) {
    return `${text.slice(start, end)} `.slice(0, -1);
}
//# sourceMappingURL=text.js.map

/***/ }),

/***/ 54216:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bl: () => (/* binding */ getToolStateChanges),
/* harmony export */   Fh: () => (/* binding */ getCurrentTools),
/* harmony export */   Gt: () => (/* binding */ toToolDeclaration),
/* harmony export */   Wg: () => (/* binding */ getDeclaredTools),
/* harmony export */   dF: () => (/* binding */ normalizeContext),
/* harmony export */   eW: () => (/* binding */ resolveTranscriptTools),
/* harmony export */   lw: () => (/* binding */ resolveTranscript),
/* harmony export */   rg: () => (/* binding */ withoutInitialSystemMessage),
/* harmony export */   xF: () => (/* binding */ getInitialSystemMessage),
/* harmony export */   zI: () => (/* binding */ collapseSystemMessages)
/* harmony export */ });
/* unused harmony exports createInitialSystemMessage, getCurrentSystemMessage, getCurrentSystemPrompt, declarationsEqual, hasToolRedefinitions, hasNonAdditiveToolChanges */
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33233);

/**
 * Build the leading system message for a prompt and tool set. Returns undefined when
 * both are empty, so an empty transcript stays empty.
 */
function createInitialSystemMessage(systemPrompt, tools) {
    const hasSystemPrompt = systemPrompt !== undefined && systemPrompt.length > 0;
    const hasTools = tools !== undefined && tools.length > 0;
    if (!hasSystemPrompt && !hasTools)
        return undefined;
    return {
        role: "system",
        content: systemPrompt ?? "",
        ...(hasTools ? { toolsAdded: tools } : {}),
        timestamp: 0,
    };
}
/**
 * Fold `Context.systemPrompt` and `Context.tools` into a leading system message.
 * This is the only entry point that produces a {@link TranscriptContext}; every
 * provider-facing function expects the result.
 */
function normalizeContext(context) {
    const initialMessage = createInitialSystemMessage(context.systemPrompt, context.tools);
    const messages = initialMessage ? [initialMessage, ...context.messages] : context.messages;
    return { messages };
}
function isSystemMessage(message) {
    return message.role === "system";
}
/** Return the leading system message, if the transcript starts with one. */
function getInitialSystemMessage(messages) {
    const first = messages[0];
    return first && isSystemMessage(first) ? first : undefined;
}
/** Drop the leading system message for APIs that carry the prompt outside the message list. */
function withoutInitialSystemMessage(messages) {
    return getInitialSystemMessage(messages) ? messages.slice(1) : messages;
}
/** Resolve the tools available after applying every transcript delta in order. */
function getCurrentTools(messages) {
    const tools = new Map();
    for (const message of messages) {
        if (!isSystemMessage(message))
            continue;
        for (const tool of message.toolsRemoved ?? [])
            tools.delete(tool.name);
        for (const tool of message.toolsAdded ?? [])
            tools.set(tool.name, tool);
    }
    return [...tools.values()];
}
/**
 * Replay every system message into one leading system message holding the current
 * prompt and tools. Later `content` is appended to the base prompt, `sections` are
 * patched by name, and tools are resolved with {@link getCurrentTools}.
 */
function getCurrentSystemMessage(messages) {
    const content = [];
    const sections = new Map();
    let timestamp;
    for (const message of messages) {
        if (!isSystemMessage(message))
            continue;
        timestamp ??= message.timestamp;
        const text = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .contentText */ .Tf)(message.content);
        if (text.length > 0)
            content.push(text);
        for (const [name, value] of Object.entries(message.sections ?? {})) {
            if (value === null)
                sections.delete(name);
            else
                sections.set(name, value);
        }
    }
    const tools = getCurrentTools(messages);
    if (timestamp === undefined && tools.length === 0)
        return undefined;
    return {
        role: "system",
        content: content.join("\n\n"),
        ...(sections.size > 0 ? { sections: Object.fromEntries(sections) } : {}),
        ...(tools.length > 0 ? { toolsAdded: tools } : {}),
        timestamp: timestamp ?? 0,
    };
}
/** Render the current system prompt text after replaying every system message. */
function getCurrentSystemPrompt(messages) {
    const message = getCurrentSystemMessage(messages);
    return message ? getSystemMessageText(message) : "";
}
/**
 * Rebuild the transcript for APIs without mid-conversation system messages: the replayed
 * system message leads, and every later system message is dropped.
 */
function collapseSystemMessages(context) {
    const head = getCurrentSystemMessage(context.messages);
    const messages = context.messages.filter((message) => message.role !== "system");
    return { messages: head ? [head, ...messages] : messages };
}
/** Keep later system messages in place when the model accepts them; otherwise collapse them. */
function resolveTranscript(context, supportsMidConvoSystemMessages) {
    return supportsMidConvoSystemMessages ? context : collapseSystemMessages(context);
}
/** Strip executable and display-only fields from a tool before transcript comparison or persistence. */
function toToolDeclaration(tool) {
    return {
        name: tool.name,
        description: tool.description,
        parameters: JSON.parse(JSON.stringify(tool.parameters)),
        ...(tool.constrainedSampling === undefined ? {} : { constrainedSampling: tool.constrainedSampling }),
    };
}
/**
 * Whether two tools declare the same interface to the model.
 *
 * Both sides go through {@link toToolDeclaration} first: its JSON round-trip drops the
 * schema metadata keys (TypeBox's non-enumerable kind marks) and `undefined` fields that a structural comparison would see, and
 * builds both objects with the same key order, so comparing the serialized declarations
 * is exact. This avoids a deep-equal dependency in a browser-safe package.
 */
function declarationsEqual(left, right) {
    return JSON.stringify(toToolDeclaration(left)) === JSON.stringify(toToolDeclaration(right));
}
/** Compare two complete tool states. A changed definition is a removal followed by an addition. */
function getToolStateChanges(previous, current) {
    const previousTools = new Map(previous.map((tool) => [tool.name, tool]));
    const currentTools = new Map(current.map((tool) => [tool.name, tool]));
    return {
        toolsAdded: current
            .filter((tool) => {
            const previousTool = previousTools.get(tool.name);
            return previousTool === undefined || !declarationsEqual(previousTool, tool);
        })
            .map(toToolDeclaration),
        toolsRemoved: previous
            .filter((tool) => {
            const currentTool = currentTools.get(tool.name);
            return currentTool === undefined || !declarationsEqual(tool, currentTool);
        })
            .map((tool) => ({ name: tool.name })),
    };
}
/** Every definition referenced by transcript tool state, in first-declaration order. */
function getDeclaredTools(messages) {
    const definitions = new Map();
    for (const message of messages) {
        if (!isSystemMessage(message))
            continue;
        for (const tool of message.toolsAdded ?? [])
            definitions.set(tool.name, tool);
    }
    return [...definitions.values()];
}
/**
 * Whether a tool name was declared twice with different definitions. A transport that can
 * only reference previously declared tools by name cannot replay such a history.
 *
 * @deprecated No built-in transport needs this anymore: Anthropic expresses redefinitions with
 * inline `tool_definition` blocks. Kept for API compatibility and will be removed in a future release.
 */
function hasToolRedefinitions(messages) {
    const declared = new Map();
    for (const message of messages) {
        if (!isSystemMessage(message))
            continue;
        for (const tool of message.toolsAdded ?? []) {
            const previous = declared.get(tool.name);
            if (previous !== undefined && !declarationsEqual(previous, tool))
                return true;
            declared.set(tool.name, tool);
        }
    }
    return false;
}
/** Whether tool history contains a removal or same-name redeclaration that an addition-only transport cannot replay. */
function hasNonAdditiveToolChanges(messages) {
    return findLastNonAdditiveToolChange(messages.filter(isSystemMessage)) >= 0;
}
/** Index of the last system message with a removal or same-name redeclaration, or -1. */
function findLastNonAdditiveToolChange(systemMessages) {
    // A name declared before counts as a redeclaration even after its removal: Kimi K3 ignores a
    // removed tool that a later tool message declares again (verified October 2026).
    const declared = new Set();
    let last = -1;
    for (let index = 0; index < systemMessages.length; index++) {
        const message = systemMessages[index];
        if ((message.toolsRemoved?.length ?? 0) > 0)
            last = index;
        for (const tool of message.toolsAdded ?? []) {
            if (declared.has(tool.name))
                last = index;
            declared.add(tool.name);
        }
    }
    return last;
}
/**
 * Split tool declarations between the top-level request field and in-place changes.
 *
 * With `"changes"`, the top-level list stays empty and every system message, including the
 * leading one, declares its tools in place: an in-place declaration can replace an earlier
 * in-place one, but not a top-level one. With `"additions"`, a removal or redefinition cannot be
 * expressed in place, so the top-level list becomes the tool state after the last such change;
 * later additions stay anchored, and the cached prefix is invalidated once per removal instead
 * of on every later addition. With `"none"`, the top-level list is the current tool set.
 */
function resolveTranscriptTools(messages, support) {
    const systemMessages = messages.filter(isSystemMessage);
    if (support === "none") {
        return { requestTools: getCurrentTools(systemMessages), foldedSystemMessages: systemMessages.length };
    }
    if (support === "changes")
        return { requestTools: [], foldedSystemMessages: 0 };
    const folded = Math.max(getInitialSystemMessage(messages) ? 1 : 0, findLastNonAdditiveToolChange(systemMessages) + 1);
    return { requestTools: getCurrentTools(systemMessages.slice(0, folded)), foldedSystemMessages: folded };
}
//# sourceMappingURL=transcript.js.map

/***/ }),

/***/ 49955:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Jl: () => (/* reexport */ check_Check),
  I: () => (/* reexport */ errors_Errors)
});

// UNUSED EXPORTS: Assert, AssertError, Clean, Clone, Convert, Create, CreateError, Decode, DecodeError, DecodeUnsafe, Default, Delete, Diff, Edit, Encode, EncodeError, EncodeUnsafe, Equal, HasCodec, Hash, Insert, IsOptionalUndefined, Parse, ParseError, Parser, Patch, Pipeline, Pointer, Repair, UnionPrioritySort, UnionScoreSelect, Update, Value, default

// EXTERNAL MODULE: ../../node_modules/typebox/build/system/arguments/arguments.mjs
var arguments_arguments = __webpack_require__(92825);
// EXTERNAL MODULE: ../../node_modules/typebox/build/schema/index.mjs + 145 modules
var schema = __webpack_require__(37434);
;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/check/check.mjs
// deno-fmt-ignore-file


/** Checks a value matches the provided type. */
function check_Check(...args) {
    const [context, type, value] = arguments_arguments.Match(args, {
        3: (context, type, value) => [context, type, value],
        2: (type, value) => [{}, type, value]
    });
    return (0,schema/* Check */.Jlk)(context, type, value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/check/index.mjs


;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/errors/errors.mjs
// deno-fmt-ignore-file


/** Returns an array of validation errors for the given value. */
function errors_Errors(...args) {
    const [context, type, value] = arguments_arguments.Match(args, {
        3: (context, type, value) => [context, type, value],
        2: (type, value) => [{}, type, value],
    });
    const [_, errors] = (0,schema/* Errors */.pP_)(context, type, value);
    return errors;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/errors/index.mjs


;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/assert/assert.mjs
// deno-fmt-ignore-file



// ------------------------------------------------------------------
// AssertError
// ------------------------------------------------------------------
class AssertError extends Error {
    constructor(source, value, errors) {
        super(source);
        Object.defineProperty(this, 'cause', {
            value: { source, errors, value },
            writable: false,
            configurable: false,
            enumerable: false
        });
    }
}
/** Asserts the a value matches the given type. This function returns a TypeScript type asserts predicate and will throw AssertError if value does not match. */
function assert_Assert(...args) {
    const [context, type, value] = Arguments.Match(args, {
        3: (context, type, value) => [context, type, value],
        2: (type, value) => [{}, type, value]
    });
    const check = Check(context, type, value);
    if (!check)
        throw new AssertError('Assert', value, Errors(context, type, value));
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/assert/index.mjs


// EXTERNAL MODULE: ../../node_modules/typebox/build/system/index.mjs
var system = __webpack_require__(68268);
// EXTERNAL MODULE: ../../node_modules/typebox/build/type/action/index.mjs + 1 modules
var action = __webpack_require__(87462);
// EXTERNAL MODULE: ../../node_modules/typebox/build/type/engine/index.mjs + 25 modules
var engine = __webpack_require__(72794);
// EXTERNAL MODULE: ../../node_modules/typebox/build/type/extends/index.mjs + 31 modules
var type_extends = __webpack_require__(70541);
// EXTERNAL MODULE: ../../node_modules/typebox/build/type/script/index.mjs + 1 modules
var script = __webpack_require__(45589);
// EXTERNAL MODULE: ../../node_modules/typebox/build/type/types/index.mjs
var types = __webpack_require__(1849);
;// CONCATENATED MODULE: ../../node_modules/typebox/build/type/index.mjs






// EXTERNAL MODULE: ../../node_modules/typebox/build/guard/guard.mjs + 1 modules
var guard = __webpack_require__(23199);
;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/clean/from_array.mjs
// deno-fmt-ignore-file


function from_array_FromArray(context, type, value) {
    if (!guard.IsArray(value))
        return value;
    return value.map((value) => from_type_FromType(context, type.items, value));
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/clean/from_cyclic.mjs
// deno-fmt-ignore-file


function from_cyclic_FromCyclic(context, type, value) {
    return from_type_FromType({ ...context, ...type.$defs }, (0,types/* Ref */.oS)(type.$ref), value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/clean/from_intersect.mjs
// deno-fmt-ignore-file



// ------------------------------------------------------------------
// EvaluateIntersection
// ------------------------------------------------------------------
function EvaluateIntersection(context, type) {
    // Note: reinterpret unevaluatedProperties as additionalProperties
    const additionalProperties = guard.HasPropertyKey(type, 'unevaluatedProperties')
        ? { additionalProperties: type.unevaluatedProperties }
        : {};
    const instantiated = (0,engine/* Instantiate */.l5)(context, type);
    const evaluated = (0,action/* Evaluate */.SZ)(instantiated);
    return (0,types/* IsObject */.av)(evaluated)
        ? (0,action/* With */.Ry)(evaluated, additionalProperties)
        : evaluated;
}
// ------------------------------------------------------------------
// FromIntersection
// ------------------------------------------------------------------
function from_intersect_FromIntersect(context, type, value) {
    // Note: Evaluate and route back to FromType in evaluated form (likely an Object)
    const evaluated = EvaluateIntersection(context, type);
    return from_type_FromType(context, evaluated, value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/clean/additional.mjs
// deno-fmt-ignore-file

function GetAdditionalProperties(type) {
    const additionalProperties = guard.HasPropertyKey(type, 'additionalProperties') ? type.additionalProperties : undefined;
    return additionalProperties;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/clean/from_object.mjs
// deno-fmt-ignore-file





// ------------------------------------------------------------------
// FromObject
// ------------------------------------------------------------------
function from_object_FromObject(context, type, value) {
    if (!guard.IsObject(value) || guard.IsArray(value))
        return value;
    const additionalProperties = GetAdditionalProperties(type);
    for (const key of guard.Keys(value)) {
        if (guard.HasPropertyKey(type.properties, key)) {
            value[key] = from_type_FromType(context, type.properties[key], value[key]);
            continue;
        }
        const unknownCheck = 
        // 1. additionalProperties: true
        (guard.IsBoolean(additionalProperties) && guard.IsEqual(additionalProperties, true))
            // 2. additionalProperties: TSchema
            || (0,types/* IsSchema */.Yi)(additionalProperties) && check_Check(context, additionalProperties, value[key]);
        if (unknownCheck) {
            value[key] = from_type_FromType(context, additionalProperties, value[key]);
            continue;
        }
        delete value[key];
    }
    return value;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/clean/from_record.mjs
// deno-fmt-ignore-file





// ------------------------------------------------------------------
// FromRecord
// ------------------------------------------------------------------
function from_record_FromRecord(context, type, value) {
    if (!guard.IsObject(value))
        return value;
    const additionalProperties = GetAdditionalProperties(type);
    const [recordPattern, recordValue] = [new RegExp((0,types/* RecordPattern */.EY)(type)), (0,types/* RecordValue */.Bo)(type)];
    for (const key of guard.Keys(value)) {
        if (recordPattern.test(key)) {
            value[key] = from_type_FromType(context, recordValue, value[key]);
            continue;
        }
        const unknownCheck = 
        // 1. additionalProperties: true
        (guard.IsBoolean(additionalProperties) && guard.IsEqual(additionalProperties, true))
            // 2. additionalProperties: TSchema
            || (0,types/* IsSchema */.Yi)(additionalProperties) && check_Check(context, additionalProperties, value[key]);
        if (unknownCheck) {
            value[key] = from_type_FromType(context, additionalProperties, value[key]);
            continue;
        }
        delete value[key];
    }
    return value;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/clean/from_ref.mjs
// deno-fmt-ignore-file


function from_ref_FromRef(context, type, value) {
    return guard.HasPropertyKey(context, type.$ref)
        ? from_type_FromType(context, context[type.$ref], value)
        : value;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/clean/from_tuple.mjs
// deno-fmt-ignore-file


function from_tuple_FromTuple(context, schema, value) {
    if (!guard.IsArray(value))
        return value;
    const length = Math.min(value.length, schema.items.length);
    for (let index = 0; index < length; index++) {
        value[index] = from_type_FromType(context, schema.items[index], value[index]);
    }
    return guard.IsGreaterThan(value.length, length)
        ? value.slice(0, length)
        : value;
}

// EXTERNAL MODULE: ../../node_modules/typebox/build/system/memory/clone.mjs
var clone = __webpack_require__(32455);
;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/clone/clone.mjs
// deno-fmt-ignore-file

// ------------------------------------------------------------------
// Clone
// ------------------------------------------------------------------
/**
 * Returns a Clone of the given value. This function is similar to structuredClone()
 * but also supports deep cloning instances of Map, Set and TypeArray.
 */
function clone_Clone(value) {
    return (0,clone/* Clone */.i)(value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/clone/index.mjs


;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/clean/from_union.mjs
// deno-fmt-ignore-file



function from_union_FromUnion(context, type, value) {
    for (const schema of type.anyOf) {
        const clean = from_type_FromType(context, schema, clone_Clone(value));
        if (check_Check(context, schema, clean))
            return clean;
    }
    return value;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/clean/from_type.mjs
// deno-fmt-ignore-file









function from_type_FromType(context, type, value) {
    return (types/* IsArray */.QS(type) ? from_array_FromArray(context, type, value) :
        types/* IsCyclic */.c_(type) ? from_cyclic_FromCyclic(context, type, value) :
            types/* IsIntersect */.Yq(type) ? from_intersect_FromIntersect(context, type, value) :
                types/* IsObject */.av(type) ? from_object_FromObject(context, type, value) :
                    types/* IsRecord */.cZ(type) ? from_record_FromRecord(context, type, value) :
                        types/* IsRef */["in"](type) ? from_ref_FromRef(context, type, value) :
                            types/* IsTuple */.PN(type) ? from_tuple_FromTuple(context, type, value) :
                                types/* IsUnion */.my(type) ? from_union_FromUnion(context, type, value) :
                                    value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/guard/index.mjs





/* harmony default export */ const build_guard = (guard);

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/shared/union_priority_sort.mjs
// deno-fmt-ignore-file








// ------------------------------------------------------------------
// Modifiers (Mutable)
//
// Prioritized types lose `~modifier` properties and additional constraints
// (e.g. additionalProperties) during the mapping phase and need to be
// reassigned afterward. This is a fast mutable assignment to handle that,
// but we should consider a more general solution. (review)
//
// ------------------------------------------------------------------
function Modifiers(type, next) {
    for (const key of build_guard.Keys(type)) {
        if (build_guard.HasPropertyKey(next, key))
            continue;
        next[key] = type[key];
    }
    return next;
}
// ------------------------------------------------------------------
// Properties
// ------------------------------------------------------------------
function FromProperties(properties) {
    const result = {};
    for (const key of build_guard.Keys(properties))
        result[key] = union_priority_sort_FromType(properties[key]);
    return result;
}
// ------------------------------------------------------------------
// PriorityTypes
// ------------------------------------------------------------------
function FromPriorityTypes(types) {
    return FromTypes((0,engine/* Priority */.bx)(types));
}
// ------------------------------------------------------------------
// Types
// ------------------------------------------------------------------
function FromTypes(types) {
    return types.map(type => union_priority_sort_FromType(type));
}
// ------------------------------------------------------------------
// Type
// ------------------------------------------------------------------
function union_priority_sort_FromType(type) {
    const next = ((0,types/* IsArray */.QS)(type) ? (0,types/* Array */.O3)(union_priority_sort_FromType(type.items), (0,types/* ArrayOptions */.Qn)(type)) :
        (0,types/* IsIntersect */.Yq)(type) ? (0,types/* Intersect */.oo)(FromTypes(type.allOf)) :
            (0,types/* IsUnion */.my)(type) ? (0,types/* Union */.Pr)(FromPriorityTypes(type.anyOf)) :
                (0,types/* IsObject */.av)(type) ? (0,types/* Object */.wS)(FromProperties(type.properties)) :
                    (0,types/* IsRecord */.cZ)(type) ? (0,types/* Record */.mS)((0,types/* RecordKey */.VJ)(type), union_priority_sort_FromType((0,types/* RecordValue */.Bo)(type))) :
                        (0,types/* IsTuple */.PN)(type) ? (0,types/* Tuple */.rd)(FromTypes(type.items)) :
                            type);
    return Modifiers(type, next);
}
// ------------------------------------------------------------------
// UnionPrioritySort
// ------------------------------------------------------------------
/**
 * (Type-Preprocessor) Recursively reorders Union variants from narrowest to broadest, ensuring
 * more specific types (e.g. Literal) are evaluated before broader types (e.g. String). Used
 * prior to Clean, Decode, and Encode operations.
 */
function UnionPrioritySort(type) {
    const result = union_priority_sort_FromType(type);
    return result;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/clean/clean.mjs



/**
 * Cleans a value by removing non-evaluated properties and elements as derived from the provided type.
 * This function returns unknown so callers should Check the return value before use. This function
 * mutates the provided value. If mutation is not wanted, you should Clone the value before passing
 * to this function.
 */
function Clean(...args) {
    const [context, type, value] = system/* Arguments.Match */.d3.Match(args, {
        3: (context, type, value) => [context, type, value],
        2: (type, value) => [{}, type, value]
    });
    const sorted = system/* Settings.Get */.wB.Get().unionPrioritySort ? UnionPrioritySort(type) : type;
    return from_type_FromType(context, sorted, value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/clean/index.mjs


;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/try/try_result.mjs
// deno-fmt-ignore-file

// ------------------------------------------------------------------
// Guard
// ------------------------------------------------------------------
function IsOk(value) {
    return guard.IsObject(value) && guard.HasPropertyKey(value, 'value');
}
// ------------------------------------------------------------------
// Factory
// ------------------------------------------------------------------
function Ok(value) {
    return { value };
}
function Fail() {
    return undefined;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/try/try_array.mjs
// deno-fmt-ignore-file


function TryArray(value) {
    return guard.IsArray(value) ? Ok(value) : Ok([value]);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/try/try_bigint.mjs
// deno-fmt-ignore-file


// ------------------------------------------------------------------
// Boolean
// ------------------------------------------------------------------
function try_bigint_FromBoolean(value) {
    return guard.IsEqual(value, true) ? Ok(BigInt(1)) : Ok(BigInt(0));
}
// ------------------------------------------------------------------
// String
// ------------------------------------------------------------------
const bigintPattern = /^-?(0|[1-9]\d*)n$/;
const decimalPattern = /^-?(0|[1-9]\d*)\.\d+$/;
const integerPattern = /^-?(0|[1-9]\d*)$/;
function IsStringBigIntLike(value) {
    return bigintPattern.test(value);
}
function IsStringDecimalLike(value) {
    return decimalPattern.test(value);
}
function IsStringIntegerLike(value) {
    return integerPattern.test(value);
}
function try_bigint_FromString(value) {
    const lowercase = value.toLowerCase();
    return (IsStringBigIntLike(value) ? Ok(BigInt(value.slice(0, value.length - 1))) :
        IsStringDecimalLike(value) ? Ok(BigInt(value.split('.')[0])) :
            IsStringIntegerLike(value) ? Ok(BigInt(value)) :
                guard.IsEqual(lowercase, 'false') ? Ok(BigInt(0)) :
                    guard.IsEqual(lowercase, 'true') ? Ok(BigInt(1)) :
                        Fail());
}
// ------------------------------------------------------------------
// Try
// ------------------------------------------------------------------
function TryBigInt(value) {
    return (guard.IsBigInt(value) ? Ok(value) :
        guard.IsBoolean(value) ? try_bigint_FromBoolean(value) :
            guard.IsNumber(value) ? Ok(BigInt(Math.trunc(value))) :
                guard.IsNull(value) ? Ok(BigInt(0)) :
                    guard.IsString(value) ? try_bigint_FromString(value) :
                        guard.IsUndefined(value) ? Ok(BigInt(0)) :
                            Fail());
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/try/try_boolean.mjs
// deno-fmt-ignore-file


// ------------------------------------------------------------------
// BigInt
// ------------------------------------------------------------------
function try_boolean_FromBigInt(value) {
    return (guard.IsEqual(value, BigInt(0)) ? Ok(false) :
        guard.IsEqual(value, BigInt(1)) ? Ok(true) :
            Fail());
}
// ------------------------------------------------------------------
// Number
// ------------------------------------------------------------------
function try_boolean_FromNumber(value) {
    return (guard.IsEqual(value, 0) ? Ok(false) :
        guard.IsEqual(value, 1) ? Ok(true) :
            Fail());
}
// ------------------------------------------------------------------
// String
// ------------------------------------------------------------------
function try_boolean_FromString(value) {
    return (guard.IsEqual(value.toLowerCase(), 'false') ? Ok(false) :
        guard.IsEqual(value.toLowerCase(), 'true') ? Ok(true) :
            guard.IsEqual(value, '0') ? Ok(false) :
                guard.IsEqual(value, '1') ? Ok(true) :
                    Fail());
}
// ------------------------------------------------------------------
// Try
// ------------------------------------------------------------------
function TryBoolean(value) {
    return (guard.IsBigInt(value) ? try_boolean_FromBigInt(value) :
        guard.IsBoolean(value) ? Ok(value) :
            guard.IsNumber(value) ? try_boolean_FromNumber(value) :
                guard.IsNull(value) ? Ok(false) :
                    guard.IsString(value) ? try_boolean_FromString(value) :
                        guard.IsUndefined(value) ? Ok(false) :
                            Fail());
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/try/try_null.mjs
// deno-fmt-ignore-file


// ------------------------------------------------------------------
// BigInt
// ------------------------------------------------------------------
function try_null_FromBigInt(value) {
    return guard.IsEqual(value, BigInt(0)) ? Ok(null) : Fail();
}
// ------------------------------------------------------------------
// Boolean
// ------------------------------------------------------------------
function try_null_FromBoolean(value) {
    return guard.IsEqual(value, false) ? Ok(null) : Fail();
}
// ------------------------------------------------------------------
// Number
// ------------------------------------------------------------------
function try_null_FromNumber(value) {
    return guard.IsEqual(value, 0) ? Ok(null) : Fail();
}
// ------------------------------------------------------------------
// String
// ------------------------------------------------------------------
function try_null_FromString(value) {
    const lowercase = value.toLowerCase();
    const predicate = guard.IsEqual(lowercase, 'undefined')
        || guard.IsEqual(lowercase, 'null')
        || guard.IsEqual(value, '')
        || guard.IsEqual(value, '0');
    return predicate ? Ok(null) : Fail();
}
// ------------------------------------------------------------------
// Try
// ------------------------------------------------------------------
function TryNull(value) {
    return (guard.IsBigInt(value) ? try_null_FromBigInt(value) :
        guard.IsBoolean(value) ? try_null_FromBoolean(value) :
            guard.IsNumber(value) ? try_null_FromNumber(value) :
                guard.IsNull(value) ? Ok(null) :
                    guard.IsString(value) ? try_null_FromString(value) :
                        guard.IsUndefined(value) ? Ok(null) :
                            Fail());
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/try/try_number.mjs
// deno-fmt-ignore-file



// ------------------------------------------------------------------
// BigInt
// ------------------------------------------------------------------
const maxBigInt = BigInt(Number.MAX_SAFE_INTEGER);
const minBigInt = BigInt(Number.MIN_SAFE_INTEGER);
function try_number_FromBigInt(value) {
    return (value <= maxBigInt && value >= minBigInt) ? Ok(Number(value)) : Fail();
}
function try_number_FromBoolean(value) {
    return Ok(value ? 1 : 0);
}
// ------------------------------------------------------------------
// String
// ------------------------------------------------------------------
function try_number_FromString(value) {
    const coerced = +value;
    if (guard.IsNumber(coerced))
        return Ok(coerced);
    const lowercase = value.toLowerCase();
    if (guard.IsEqual(lowercase, 'false'))
        return Ok(0);
    if (guard.IsEqual(lowercase, 'true'))
        return Ok(1);
    const result = TryBigInt(value);
    if (IsOk(result))
        return (result.value <= maxBigInt && result.value >= minBigInt) ? Ok(Number(result.value)) : Fail();
    return Fail();
}
// ------------------------------------------------------------------
// Try
// ------------------------------------------------------------------
function TryNumber(value) {
    return (guard.IsBigInt(value) ? try_number_FromBigInt(value) :
        guard.IsBoolean(value) ? try_number_FromBoolean(value) :
            guard.IsNumber(value) ? Ok(value) :
                guard.IsNull(value) ? Ok(0) :
                    guard.IsString(value) ? try_number_FromString(value) :
                        guard.IsUndefined(value) ? Ok(0) :
                            Fail());
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/try/try_string.mjs
// deno-fmt-ignore-file


function TryString(value) {
    return (guard.IsBigInt(value) ? Ok(value.toString()) :
        guard.IsBoolean(value) ? Ok(value.toString()) :
            guard.IsNumber(value) ? Ok(value.toString()) :
                guard.IsNull(value) ? Ok('null') :
                    guard.IsString(value) ? Ok(value) :
                        guard.IsUndefined(value) ? Ok('') :
                            Fail());
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/try/try_undefined.mjs
// deno-fmt-ignore-file


// ------------------------------------------------------------------
// BigInt
// ------------------------------------------------------------------
function try_undefined_FromBigInt(value) {
    return guard.IsEqual(value, BigInt(0)) ? Ok(undefined) : Fail();
}
// ------------------------------------------------------------------
// Boolean
// ------------------------------------------------------------------
function try_undefined_FromBoolean(value) {
    return guard.IsEqual(value, false) ? Ok(undefined) : Fail();
}
// ------------------------------------------------------------------
// Number
// ------------------------------------------------------------------
function try_undefined_FromNumber(value) {
    return guard.IsEqual(value, 0) ? Ok(undefined) : Fail();
}
// ------------------------------------------------------------------
// String
// ------------------------------------------------------------------
function try_undefined_FromString(value) {
    const lowercase = value.toLowerCase();
    const predicate = guard.IsEqual(lowercase, 'undefined')
        || guard.IsEqual(lowercase, 'null')
        || guard.IsEqual(value, '')
        || guard.IsEqual(value, '0');
    return predicate ? Ok(undefined) : Fail();
}
// ------------------------------------------------------------------
// Try
// ------------------------------------------------------------------
function TryUndefined(value) {
    return (guard.IsBigInt(value) ? try_undefined_FromBigInt(value) :
        guard.IsBoolean(value) ? try_undefined_FromBoolean(value) :
            guard.IsNumber(value) ? try_undefined_FromNumber(value) :
                guard.IsNull(value) ? Ok(undefined) :
                    guard.IsString(value) ? try_undefined_FromString(value) :
                        guard.IsUndefined(value) ? Ok(value) :
                            Fail());
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/try/try.mjs









;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/try/index.mjs


;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/from_array.mjs
// deno-fmt-ignore-file


function convert_from_array_FromArray(context, type, value) {
    const result = TryArray(value);
    return result.value.map(value => convert_from_type_FromType(context, type.items, value));
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/from_bigint.mjs
// deno-fmt-ignore-file

function from_bigint_FromBigInt(_context, _type, value) {
    const result = TryBigInt(value);
    return IsOk(result) ? result.value : value;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/from_boolean.mjs
// deno-fmt-ignore-file

function from_boolean_FromBoolean(_context, _type, value) {
    const result = TryBoolean(value);
    return IsOk(result) ? result.value : value;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/from_cyclic.mjs
// deno-fmt-ignore-file


function convert_from_cyclic_FromCyclic(context, type, value) {
    return convert_from_type_FromType({ ...context, ...type.$defs }, (0,types/* Ref */.oS)(type.$ref), value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/from_enum.mjs
// deno-fmt-ignore-file


function from_enum_FromEnum(context, type, value) {
    return convert_from_type_FromType(context, (0,action/* Evaluate */.SZ)(type), value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/from_integer.mjs
// deno-fmt-ignore-file

function from_integer_FromInteger(_context, _type, value) {
    const result = TryNumber(value);
    return IsOk(result) ? Math.trunc(result.value) : value;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/from_intersect.mjs
// deno-fmt-ignore-file


function convert_from_intersect_FromIntersect(context, type, value) {
    const instantiated = (0,engine/* Instantiate */.l5)(context, type);
    const evaluated = (0,action/* Evaluate */.SZ)(instantiated);
    return convert_from_type_FromType(context, evaluated, value);
}

// EXTERNAL MODULE: ../../node_modules/typebox/build/system/unreachable/unreachable.mjs
var unreachable = __webpack_require__(96465);
;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/from_literal.mjs
// deno-fmt-ignore-file




// ------------------------------------------------------------------
// BigInt
// ------------------------------------------------------------------
function FromLiteralBigInt(_context, type, value) {
    const result = TryBigInt(value);
    return IsOk(result) && guard.IsEqual(type.const, result.value) ? result.value : value;
}
// ------------------------------------------------------------------
// Boolean
// ------------------------------------------------------------------
function FromLiteralBoolean(_context, type, value) {
    const result = TryBoolean(value);
    return IsOk(result) && guard.IsEqual(type.const, result.value) ? result.value : value;
}
// ------------------------------------------------------------------
// Number
// ------------------------------------------------------------------
function FromLiteralNumber(_context, type, value) {
    const result = TryNumber(value);
    return IsOk(result) && guard.IsEqual(type.const, result.value) ? result.value : value;
}
// ------------------------------------------------------------------
// String
// ------------------------------------------------------------------
function FromLiteralString(_context, type, value) {
    const result = TryString(value);
    return IsOk(result) && guard.IsEqual(type.const, result.value) ? result.value : value;
}
// deno-coverage-ignore-start - unreachable | guarded
function from_literal_FromLiteral(context, type, value) {
    if (guard.IsEqual(type.const, value))
        return value;
    return ((0,types/* IsLiteralBigInt */.N$)(type) ? FromLiteralBigInt(context, type, value) :
        (0,types/* IsLiteralBoolean */.Wy)(type) ? FromLiteralBoolean(context, type, value) :
            (0,types/* IsLiteralNumber */.LV)(type) ? FromLiteralNumber(context, type, value) :
                (0,types/* IsLiteralString */.Zs)(type) ? FromLiteralString(context, type, value) :
                    (0,unreachable/* Unreachable */.L)());
}
// deno-coverage-ignore-stop

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/from_null.mjs
// deno-fmt-ignore-file

function from_null_FromNull(_context, _type, value) {
    const result = TryNull(value);
    return IsOk(result) ? result.value : value;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/from_number.mjs
// deno-fmt-ignore-file

function from_number_FromNumber(_context, _type, value) {
    const result = TryNumber(value);
    return IsOk(result) ? result.value : value;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/from_additional.mjs
// deno-fmt-ignore-file


/**
 * Used by Object and Record Types. The entries are derived from the known
 * properties obtained from 'properties' and 'patternProperties' respectively.
 */
function FromAdditionalProperties(context, entries, additionalProperties, value) {
    const keys = guard.Keys(value);
    for (const [regexp, _] of entries) {
        for (const key of keys) {
            if (!regexp.test(key)) {
                value[key] = convert_from_type_FromType(context, additionalProperties, value[key]);
            }
        }
    }
    return value;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/shared/optional_undefined.mjs
// deno-fmt-ignore-file


// ------------------------------------------------------------------
// IsOptionalUndefined
//
// Indicates whether a key should be excluded from processing when it is 
// defined as optional in the schema and its corresponding value is undefined. 
// This case cannot be reliably distinguished from an omitted key, and therefore 
// introduces ambiguity between a key that is not provided and one that is 
// explicitly assigned an undefined value.
// ------------------------------------------------------------------
function IsOptionalUndefined(property, key, value) {
    return (0,types/* IsOptional */.X$)(property) && guard.IsUndefined(value[key]);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/from_object.mjs
// deno-fmt-ignore-file




// ------------------------------------------------------------------
// FromProperties
// ------------------------------------------------------------------
function from_object_FromProperties(context, type, value) {
    const entries = guard.EntriesRegExp(type.properties);
    const keys = guard.Keys(value);
    for (const [regexp, property] of entries) {
        for (const key of keys) {
            // Ignore for non-present or optional-undefined
            if (!regexp.test(key) || IsOptionalUndefined(property, key, value))
                continue;
            value[key] = convert_from_type_FromType(context, property, value[key]);
        }
    }
    return (guard.HasPropertyKey(type, 'additionalProperties') && guard.IsObject(type.additionalProperties)
        ? FromAdditionalProperties(context, entries, type.additionalProperties, value)
        : value);
}
function convert_from_object_FromObject(context, type, value) {
    return guard.IsObjectNotArray(value)
        ? from_object_FromProperties(context, type, value)
        : value;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/from_record.mjs
// deno-fmt-ignore-file



function FromPatternProperties(context, type, value) {
    const entries = guard.EntriesRegExp(type.patternProperties);
    const keys = guard.Keys(value);
    for (const [regexp, schema] of entries) {
        for (const key of keys) {
            if (regexp.test(key)) {
                value[key] = convert_from_type_FromType(context, schema, value[key]);
            }
        }
    }
    return (guard.HasPropertyKey(type, 'additionalProperties') && guard.IsObject(type.additionalProperties)
        ? FromAdditionalProperties(context, entries, type.additionalProperties, value)
        : value);
}
function convert_from_record_FromRecord(context, type, value) {
    return guard.IsObjectNotArray(value)
        ? FromPatternProperties(context, type, value)
        : value;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/from_ref.mjs
// deno-fmt-ignore-file


function convert_from_ref_FromRef(context, type, value) {
    return (guard.HasPropertyKey(context, type.$ref)
        ? convert_from_type_FromType(context, context[type.$ref], value)
        : value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/from_string.mjs
// deno-fmt-ignore-file

function from_string_FromString(_context, _type, value) {
    const result = TryString(value);
    return IsOk(result) ? result.value : value;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/from_template_literal.mjs
// deno-fmt-ignore-file


function from_template_literal_FromTemplateLiteral(context, type, value) {
    return convert_from_type_FromType(context, (0,action/* Evaluate */.SZ)(type), value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/from_tuple.mjs
// deno-fmt-ignore-file


function convert_from_tuple_FromTuple(context, type, value) {
    if (!guard.IsArray(value))
        return value;
    for (let index = 0; index < Math.min(type.items.length, value.length); index++) {
        value[index] = convert_from_type_FromType(context, type.items[index], value[index]);
    }
    return value;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/from_undefined.mjs
// deno-fmt-ignore-file

function from_undefined_FromUndefined(_context, _type, value) {
    const result = TryUndefined(value);
    return IsOk(result) ? result.value : value;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/from_union.mjs
// deno-fmt-ignore-file




function convert_from_union_FromUnion(context, type, value) {
    const matched = type.anyOf.some(type => check_Check(context, type, value));
    if (matched)
        return value;
    const candidates = type.anyOf.map(type => convert_from_type_FromType(context, type, clone_Clone(value)));
    const selected = candidates.find(value => check_Check(context, type, value));
    return guard.IsUndefined(selected) ? value : selected;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/from_void.mjs
// deno-fmt-ignore-file

function from_void_FromVoid(_context, _type, value) {
    const result = TryUndefined(value);
    return IsOk(result) ? (void 0) : value;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/from_type.mjs
// deno-fmt-ignore-file




















function convert_from_type_FromType(context, type, value) {
    return (types/* IsArray */.QS(type) ? convert_from_array_FromArray(context, type, value) :
        types/* IsBigInt */.cQ(type) ? from_bigint_FromBigInt(context, type, value) :
            types/* IsBoolean */.Zx(type) ? from_boolean_FromBoolean(context, type, value) :
                types/* IsCyclic */.c_(type) ? convert_from_cyclic_FromCyclic(context, type, value) :
                    types/* IsEnum */.Kk(type) ? from_enum_FromEnum(context, type, value) :
                        types/* IsInteger */.$p(type) ? from_integer_FromInteger(context, type, value) :
                            types/* IsIntersect */.Yq(type) ? convert_from_intersect_FromIntersect(context, type, value) :
                                types/* IsLiteral */.gP(type) ? from_literal_FromLiteral(context, type, value) :
                                    types/* IsNull */.Ef(type) ? from_null_FromNull(context, type, value) :
                                        types/* IsNumber */.Mx(type) ? from_number_FromNumber(context, type, value) :
                                            types/* IsObject */.av(type) ? convert_from_object_FromObject(context, type, value) :
                                                types/* IsRecord */.cZ(type) ? convert_from_record_FromRecord(context, type, value) :
                                                    types/* IsRef */["in"](type) ? convert_from_ref_FromRef(context, type, value) :
                                                        types/* IsString */.IP(type) ? from_string_FromString(context, type, value) :
                                                            types/* IsTemplateLiteral */.gm(type) ? from_template_literal_FromTemplateLiteral(context, type, value) :
                                                                types/* IsTuple */.PN(type) ? convert_from_tuple_FromTuple(context, type, value) :
                                                                    types/* IsUndefined */.R1(type) ? from_undefined_FromUndefined(context, type, value) :
                                                                        types/* IsUnion */.my(type) ? convert_from_union_FromUnion(context, type, value) :
                                                                            types/* IsVoid */.jw(type) ? from_void_FromVoid(context, type, value) :
                                                                                value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/convert.mjs
// deno-fmt-ignore-file


/**
 * Converts a value to the given type, coercing interior values if a reasonable conversion is possible. This
 * function returns unknown so callers should Check the return value before use. This function mutates the
 * provided value. If mutation is not wanted, you should Clone the value before passing to this function.
 */
function convert_Convert(...args) {
    const [context, type, value] = arguments_arguments.Match(args, {
        3: (context, type, value) => [context, type, value],
        2: (type, value) => [{}, type, value],
    });
    return convert_from_type_FromType(context, type, value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/convert/index.mjs


;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/default/from_array.mjs
// deno-fmt-ignore-file
// deno-lint-ignore-file


function default_from_array_FromArray(context, type, value) {
    if (!guard.IsArray(value))
        return value;
    for (let i = 0; i < value.length; i++) {
        value[i] = default_from_type_FromType(context, type.items, value[i]);
    }
    return value;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/default/from_cyclic.mjs
// deno-fmt-ignore-file
// deno-lint-ignore-file


function default_from_cyclic_FromCyclic(context, type, value) {
    return default_from_type_FromType({ ...context, ...type.$defs }, (0,types/* Ref */.oS)(type.$ref), value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/default/from_default.mjs
// deno-fmt-ignore-file
// deno-lint-ignore-file


// ------------------------------------------------------------------
// FromDefault
// ------------------------------------------------------------------
function from_default_FromDefault(type, value) {
    // we only use defaults when values are undefined, exit early
    if (!guard.IsUndefined(value))
        return value;
    return guard.IsFunction(type.default) ? type.default() : clone_Clone(type.default);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/default/from_intersect.mjs
// deno-fmt-ignore-file
// deno-lint-ignore-file


function default_from_intersect_FromIntersect(context, type, value) {
    const instantiated = (0,engine/* Instantiate */.l5)(context, type);
    const evaluated = (0,action/* Evaluate */.SZ)(instantiated);
    return default_from_type_FromType(context, evaluated, value);
}

// EXTERNAL MODULE: ../../node_modules/typebox/build/schema/types/additionalProperties.mjs
var additionalProperties = __webpack_require__(63264);
;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/default/from_object.mjs
// deno-fmt-ignore-file
// deno-lint-ignore-file




function default_from_object_FromObject(context, type, value) {
    if (!guard.IsObject(value))
        return value;
    const knownPropertyKeys = guard.Keys(type.properties);
    // Properties
    for (const key of knownPropertyKeys) {
        // Resolve Value for Property
        const propertyValue = default_from_type_FromType(context, type.properties[key], value[key]);
        // Ambiguious Undefined: If the value is undefined, the type is optional there's no default. ignore.
        const isUnassignableUndefined = guard.IsUndefined(propertyValue) && ((0,types/* IsOptional */.X$)(type.properties[key]) || !guard.HasPropertyKey(type.properties[key], 'default'));
        if (isUnassignableUndefined)
            continue;
        // Assign
        value[key] = propertyValue;
    }
    // return if not additional properties
    if (!(0,additionalProperties/* IsAdditionalProperties */.x)(type) || guard.IsBoolean(type.additionalProperties))
        return value;
    // AdditionalProperties
    for (const key of guard.Keys(value)) {
        if (knownPropertyKeys.includes(key))
            continue;
        value[key] = default_from_type_FromType(context, type.additionalProperties, value[key]);
    }
    return value;
}

// EXTERNAL MODULE: ../../node_modules/typebox/build/schema/types/default.mjs
var types_default = __webpack_require__(50559);
;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/default/from_record.mjs
// deno-fmt-ignore-file
// deno-lint-ignore-file




function default_from_record_FromRecord(context, type, value) {
    if (!guard.IsObject(value))
        return value;
    // PatternProperties
    const [recordKey, recordValue] = [new RegExp((0,types/* RecordPattern */.EY)(type)), (0,types/* RecordValue */.Bo)(type)];
    for (const key of guard.Keys(value)) {
        if (!(recordKey.test(key) && (0,types_default/* IsDefault */.O)(recordValue)))
            continue;
        value[key] = default_from_type_FromType(context, recordValue, value[key]);
    }
    // AdditionalProperties
    if (!(0,additionalProperties/* IsAdditionalProperties */.x)(type))
        return value;
    for (const key of guard.Keys(value)) {
        if (recordKey.test(key))
            continue;
        value[key] = default_from_type_FromType(context, type.additionalProperties, value[key]);
    }
    return value;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/default/from_ref.mjs
// deno-fmt-ignore-file
// deno-lint-ignore-file


function default_from_ref_FromRef(context, type, value) {
    return guard.HasPropertyKey(context, type.$ref)
        ? default_from_type_FromType(context, context[type.$ref], value)
        : value;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/default/from_tuple.mjs
// deno-fmt-ignore-file
// deno-lint-ignore-file


function default_from_tuple_FromTuple(context, schema, value) {
    if (!guard.IsArray(value))
        return value;
    const [items, max] = [schema.items, Math.max(schema.items.length, value.length)];
    for (let i = 0; i < max; i++) {
        if (i < items.length)
            value[i] = default_from_type_FromType(context, items[i], value[i]);
    }
    return value;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/default/from_union.mjs
// deno-fmt-ignore-file
// deno-lint-ignore-file



function default_from_union_FromUnion(context, schema, value) {
    for (const inner of schema.anyOf) {
        const result = default_from_type_FromType(context, inner, clone_Clone(value));
        if (check_Check(context, inner, result)) {
            return result;
        }
    }
    return value;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/default/from_type.mjs
// deno-fmt-ignore-file
// deno-lint-ignore-file











function default_from_type_FromType(context, type, value) {
    const defaulted = (0,schema/* IsDefault */.O7w)(type) ? from_default_FromDefault(type, value) : value;
    return (types/* IsArray */.QS(type) ? default_from_array_FromArray(context, type, defaulted) :
        types/* IsCyclic */.c_(type) ? default_from_cyclic_FromCyclic(context, type, defaulted) :
            types/* IsIntersect */.Yq(type) ? default_from_intersect_FromIntersect(context, type, defaulted) :
                types/* IsObject */.av(type) ? default_from_object_FromObject(context, type, defaulted) :
                    types/* IsRecord */.cZ(type) ? default_from_record_FromRecord(context, type, defaulted) :
                        types/* IsRef */["in"](type) ? default_from_ref_FromRef(context, type, defaulted) :
                            types/* IsTuple */.PN(type) ? default_from_tuple_FromTuple(context, type, defaulted) :
                                types/* IsUnion */.my(type) ? default_from_union_FromUnion(context, type, defaulted) :
                                    defaulted);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/default/default.mjs
// deno-fmt-ignore-file


/**
 * Patches missing properties on the value using default annotations specified on the provided type. This
 * function returns unknown so callers should Check the return value before use. This function mutates the
 * provided value. If mutation is not wanted, you should Clone the value before passing to this function.
 */
function Default(...args) {
    const [context, type, value] = arguments_arguments.Match(args, {
        3: (context, type, value) => [context, type, value],
        2: (type, value) => [{}, type, value],
    });
    return default_from_type_FromType(context, type, value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/default/index.mjs


;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/pipeline/pipeline.mjs
// deno-fmt-ignore-file

// ------------------------------------------------------------------
// Pipeline
// ------------------------------------------------------------------
/** Creates a value processing pipeline. */
function Pipeline(pipeline) {
    return (...args) => {
        const [context, type, value] = arguments_arguments.Match(args, {
            3: (context, type, value) => [context, type, value],
            2: (type, value) => [{}, type, value],
        });
        return pipeline.reduce((result, func) => func(context, type, result), value);
    };
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/codec/callback.mjs
// deno-fmt-ignore-file


// ------------------------------------------------------------------
// Decode
// ------------------------------------------------------------------
function Decode(_context, type, value) {
    return type['~codec'].decode(value);
}
// ------------------------------------------------------------------
// Encode
// ------------------------------------------------------------------
function Encode(_context, type, value) {
    return type['~codec'].encode(value);
}
// ------------------------------------------------------------------
// Callback
// ------------------------------------------------------------------
function Callback(direction, context, type, value) {
    if (!(0,types/* IsCodec */.Lp)(type))
        return value;
    return guard.IsEqual(direction, 'Decode')
        ? Decode(context, type, value)
        : Encode(context, type, value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/codec/from_array.mjs
// deno-fmt-ignore-file



// ------------------------------------------------------------------
// Decode
// ------------------------------------------------------------------
function from_array_Decode(direction, context, type, value) {
    if (!guard.IsArray(value))
        return value;
    for (let i = 0; i < value.length; i++) {
        value[i] = codec_from_type_FromType(direction, context, type.items, value[i]);
    }
    return Callback(direction, context, type, value);
}
// ------------------------------------------------------------------
// Encode
// ------------------------------------------------------------------
function from_array_Encode(direction, context, type, value) {
    const exterior = Callback(direction, context, type, value);
    if (!guard.IsArray(exterior))
        return exterior;
    for (let i = 0; i < exterior.length; i++) {
        exterior[i] = codec_from_type_FromType(direction, context, type.items, exterior[i]);
    }
    return exterior;
}
// ------------------------------------------------------------------
// FromArray
// ------------------------------------------------------------------
function codec_from_array_FromArray(direction, context, type, value) {
    return guard.IsEqual(direction, 'Decode')
        ? from_array_Decode(direction, context, type, value)
        : from_array_Encode(direction, context, type, value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/codec/from_cyclic.mjs
// deno-fmt-ignore-file



function codec_from_cyclic_FromCyclic(direction, context, type, value) {
    value = codec_from_type_FromType(direction, { ...context, ...type.$defs }, (0,types/* Ref */.oS)(type.$ref), value);
    return Callback(direction, context, type, value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/codec/from_intersect.mjs
// deno-fmt-ignore-file





// ------------------------------------------------------------------
// MergeInteriors
//
// Merges all interior operand results into a single object. Each
// subsequent operand's properties override those of prior operands.
//
// ------------------------------------------------------------------
function MergeInteriors(interiors) {
    return interiors.reduce((results, interior) => ({ ...results, ...interior }), {});
}
// ------------------------------------------------------------------
// NonMatchingInterior
//
// Used when Intersect operands do not all produce Objects. Returns
// the first interior result that differs from the original value,
// indicating a Codec has transformed the data. If no operand
// produced a change, defaults to the first interior result.
//
// ------------------------------------------------------------------
function NonMatchingInterior(value, interiors) {
    for (const interior of interiors)
        if (!guard.IsDeepEqual(value, interior))
            return interior;
    return value; // value-unchanged
}
// ------------------------------------------------------------------
// Decode
// ------------------------------------------------------------------
function from_intersect_Decode(direction, context, type, value) {
    if (guard.IsEqual(type.allOf.length, 0))
        return Callback(direction, context, type, value);
    const interiors = type.allOf.map((schema) => codec_from_type_FromType(direction, context, schema, Clean(schema, clone_Clone(value))));
    const structural = interiors.every((result) => guard.IsObject(result));
    const exterior = structural ? MergeInteriors(interiors) : NonMatchingInterior(value, interiors);
    return Callback(direction, context, type, exterior);
}
// ------------------------------------------------------------------
// Encode
// ------------------------------------------------------------------
function from_intersect_Encode(direction, context, type, value) {
    if (guard.IsEqual(type.allOf.length, 0))
        return Callback(direction, context, type, value);
    const exterior = Callback(direction, context, type, value);
    const interiors = type.allOf.map((schema) => codec_from_type_FromType(direction, context, schema, Clean(schema, clone_Clone(exterior))));
    const structural = interiors.every((result) => guard.IsObject(result));
    if (structural)
        return MergeInteriors(interiors);
    return NonMatchingInterior(exterior, interiors);
}
function codec_from_intersect_FromIntersect(direction, context, type, value) {
    return guard.IsEqual(direction, 'Decode') ? from_intersect_Decode(direction, context, type, value) : from_intersect_Encode(direction, context, type, value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/codec/from_object.mjs
// deno-fmt-ignore-file




// ------------------------------------------------------------------
// Decode
// ------------------------------------------------------------------
function from_object_Decode(direction, context, type, value) {
    if (!guard.IsObjectNotArray(value))
        return value;
    for (const key of guard.Keys(type.properties)) {
        // Ignore for non-present or optional-undefined
        if (!guard.HasPropertyKey(value, key) || IsOptionalUndefined(type.properties[key], key, value))
            continue;
        value[key] = codec_from_type_FromType(direction, context, type.properties[key], value[key]);
    }
    return Callback(direction, context, type, value);
}
// ------------------------------------------------------------------
// Encode
// ------------------------------------------------------------------
function from_object_Encode(direction, context, type, value) {
    const exterior = Callback(direction, context, type, value);
    if (!guard.IsObjectNotArray(exterior))
        return exterior;
    for (const key of guard.Keys(type.properties)) {
        // Ignore for non-present or optional-undefined
        if (!guard.HasPropertyKey(exterior, key) || IsOptionalUndefined(type.properties[key], key, exterior))
            continue;
        exterior[key] = codec_from_type_FromType(direction, context, type.properties[key], exterior[key]);
    }
    return exterior;
}
// ------------------------------------------------------------------
// FromObject
// ------------------------------------------------------------------
function codec_from_object_FromObject(direction, context, type, value) {
    return guard.IsEqual(direction, 'Decode')
        ? from_object_Decode(direction, context, type, value)
        : from_object_Encode(direction, context, type, value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/codec/from_record.mjs
// deno-fmt-ignore-file




// ------------------------------------------------------------------
// Decode
// ------------------------------------------------------------------
function from_record_Decode(direction, context, type, value) {
    if (!guard.IsObjectNotArray(value))
        return value;
    const regexp = new RegExp((0,types/* RecordPattern */.EY)(type));
    for (const key of guard.Keys(value)) {
        if (!regexp.test(key))
            continue;
        value[key] = codec_from_type_FromType(direction, context, (0,types/* RecordValue */.Bo)(type), value[key]);
    }
    return Callback(direction, context, type, value);
}
// ------------------------------------------------------------------
// Encode
// ------------------------------------------------------------------
function from_record_Encode(direction, context, type, value) {
    const exterior = Callback(direction, context, type, value);
    if (!guard.IsObjectNotArray(exterior))
        return exterior;
    const regexp = new RegExp((0,types/* RecordPattern */.EY)(type));
    for (const key of guard.Keys(exterior)) {
        if (!regexp.test(key))
            continue;
        exterior[key] = codec_from_type_FromType(direction, context, (0,types/* RecordValue */.Bo)(type), exterior[key]);
    }
    return exterior;
}
function codec_from_record_FromRecord(direction, context, type, value) {
    return guard.IsEqual(direction, 'Decode')
        ? from_record_Decode(direction, context, type, value)
        : from_record_Encode(direction, context, type, value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/codec/from_ref.mjs
// deno-fmt-ignore-file



// ------------------------------------------------------------------
// ResolveRef
// ------------------------------------------------------------------
function ResolveRef(direction, context, type, value) {
    return guard.HasPropertyKey(context, type.$ref)
        ? codec_from_type_FromType(direction, context, context[type.$ref], value)
        : value;
}
// ------------------------------------------------------------------
// FromRef
//
// Decode and Encode apply the Callback and the referenced type's
// codec pipeline in opposite orders, since the two operations are
// inverses of each other.
//
// Decode: referenced type resolves first, Callback runs after.
//   wire value -> resolve $ref -> Callback -> decoded value
//
// Encode: Callback runs first, referenced type resolves after.
//   encoded value -> Callback -> resolve $ref -> wire value
//
// ------------------------------------------------------------------
function codec_from_ref_FromRef(direction, context, type, value) {
    return guard.IsEqual(direction, 'Decode')
        ? Callback(direction, context, type, ResolveRef(direction, context, type, value))
        : ResolveRef(direction, context, type, Callback(direction, context, type, value));
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/codec/from_tuple.mjs
// deno-fmt-ignore-file



// ------------------------------------------------------------------
// Decode
// ------------------------------------------------------------------
function from_tuple_Decode(direction, context, type, value) {
    if (!guard.IsArray(value))
        return value;
    for (let i = 0; i < Math.min(type.items.length, value.length); i++) {
        value[i] = codec_from_type_FromType(direction, context, type.items[i], value[i]);
    }
    return Callback(direction, context, type, value);
}
// ------------------------------------------------------------------
// Encode
// ------------------------------------------------------------------
function from_tuple_Encode(direction, context, type, value) {
    const exterior = Callback(direction, context, type, value);
    if (!guard.IsArray(exterior))
        return value;
    for (let i = 0; i < Math.min(type.items.length, exterior.length); i++) {
        exterior[i] = codec_from_type_FromType(direction, context, type.items[i], exterior[i]);
    }
    return exterior;
}
function codec_from_tuple_FromTuple(direction, context, type, value) {
    return guard.IsEqual(direction, 'Decode')
        ? from_tuple_Decode(direction, context, type, value)
        : from_tuple_Encode(direction, context, type, value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/codec/from_union.mjs
// deno-fmt-ignore-file





// ------------------------------------------------------------------
// Decode
// ------------------------------------------------------------------
function from_union_Decode(direction, context, type, value) {
    for (const schema of type.anyOf) {
        if (!check_Check(context, schema, value))
            continue;
        const variant = codec_from_type_FromType(direction, context, schema, value);
        return Callback(direction, context, type, variant);
    }
    return value;
}
// ------------------------------------------------------------------
// Encode
// ------------------------------------------------------------------
function from_union_Encode(direction, context, type, value) {
    const exterior = Callback(direction, context, type, value);
    for (const schema of type.anyOf) {
        const variant = codec_from_type_FromType(direction, context, schema, clone_Clone(exterior));
        if (!check_Check(context, schema, variant))
            continue;
        return variant;
    }
    return exterior;
}
// ------------------------------------------------------------------
// FromUnion
// ------------------------------------------------------------------
function codec_from_union_FromUnion(direction, context, type, value) {
    return guard.IsEqual(direction, 'Decode')
        ? from_union_Decode(direction, context, type, value)
        : from_union_Encode(direction, context, type, value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/codec/from_type.mjs
// deno-fmt-ignore-file










function codec_from_type_FromType(direction, context, type, value) {
    return (types/* IsArray */.QS(type) ? codec_from_array_FromArray(direction, context, type, value) :
        types/* IsCyclic */.c_(type) ? codec_from_cyclic_FromCyclic(direction, context, type, value) :
            types/* IsIntersect */.Yq(type) ? codec_from_intersect_FromIntersect(direction, context, type, value) :
                types/* IsObject */.av(type) ? codec_from_object_FromObject(direction, context, type, value) :
                    types/* IsRecord */.cZ(type) ? codec_from_record_FromRecord(direction, context, type, value) :
                        types/* IsRef */["in"](type) ? codec_from_ref_FromRef(direction, context, type, value) :
                            types/* IsTuple */.PN(type) ? codec_from_tuple_FromTuple(direction, context, type, value) :
                                types/* IsUnion */.my(type) ? codec_from_union_FromUnion(direction, context, type, value) :
                                    Callback(direction, context, type, value));
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/codec/decode.mjs
// deno-fmt-ignore-file











// ------------------------------------------------------------------
// Assert
// ------------------------------------------------------------------
class DecodeError extends AssertError {
    constructor(value, errors) {
        super('Decode', value, errors);
    }
}
function decode_Assert(context, type, value) {
    if (!check_Check(context, type, value))
        throw new DecodeError(value, errors_Errors(context, type, value));
    return value;
}
// ------------------------------------------------------------------
// DecodeUnsafe
// ------------------------------------------------------------------
/** Executes Decode callbacks only */
function DecodeUnsafe(context, type, value) {
    const sorted = system/* Settings.Get */.wB.Get().unionPrioritySort ? UnionPrioritySort(type) : type;
    return codec_from_type_FromType('Decode', context, sorted, value);
}
// ------------------------------------------------------------------
// Decoder
// ------------------------------------------------------------------
const Decoder = Pipeline([
    (_context, _type, value) => clone_Clone(value),
    (context, type, value) => Default(context, type, value),
    (context, type, value) => convert_Convert(context, type, value),
    (context, type, value) => Clean(context, type, value),
    (context, type, value) => decode_Assert(context, type, value),
    (context, type, value) => DecodeUnsafe(context, type, value)
]);
/** Decodes a value with the given type. */
function decode_Decode(...args) {
    const [context, type, value] = Arguments.Match(args, {
        3: (context, type, value) => [context, type, value],
        2: (type, value) => [{}, type, value],
    });
    return Decoder(context, type, value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/codec/encode.mjs
// deno-fmt-ignore-file











// ------------------------------------------------------------------
// Assert
// ------------------------------------------------------------------
class EncodeError extends AssertError {
    constructor(value, errors) {
        super('Encode', value, errors);
    }
}
function encode_Assert(context, type, value) {
    if (!check_Check(context, type, value))
        throw new EncodeError(value, errors_Errors(context, type, value));
    return value;
}
// ------------------------------------------------------------------
// EncodeUnsafe
// ------------------------------------------------------------------
/** Executes Encode callbacks only */
function EncodeUnsafe(context, type, value) {
    const sorted = system/* Settings.Get */.wB.Get().unionPrioritySort ? UnionPrioritySort(type) : type;
    return codec_from_type_FromType('Encode', context, sorted, value);
}
// ------------------------------------------------------------------
// Encoder
// ------------------------------------------------------------------
const Encoder = Pipeline([
    (_context, _type, value) => clone_Clone(value),
    (context, type, value) => EncodeUnsafe(context, type, value),
    (context, type, value) => Default(context, type, value),
    (context, type, value) => convert_Convert(context, type, value),
    (context, type, value) => Clean(context, type, value),
    (context, type, value) => encode_Assert(context, type, value),
]);
/** Encodes a value with the given type. */
function encode_Encode(...args) {
    const [context, type, value] = Arguments.Match(args, {
        3: (context, type, value) => [context, type, value],
        2: (type, value) => [{}, type, value],
    });
    return Encoder(context, type, value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/codec/has.mjs
// deno-fmt-ignore-file











// ------------------------------------------------------------------
// Array
// ------------------------------------------------------------------
function has_FromArray(context, type) {
    return IsCodec(type) || has_FromType(context, type.items);
}
// ------------------------------------------------------------------
// Cyclic
// ------------------------------------------------------------------
function has_FromCyclic(context, type) {
    return IsCodec(type) || has_FromRef({ ...context, ...type.$defs }, Ref(type.$ref));
}
// ------------------------------------------------------------------
// Intersect
// ------------------------------------------------------------------
function has_FromIntersect(context, type) {
    return IsCodec(type) || type.allOf.some((type) => has_FromType(context, type));
}
// ------------------------------------------------------------------
// Object
// ------------------------------------------------------------------
function has_FromObject(context, type) {
    return IsCodec(type) || Guard.Keys(type.properties).some(key => {
        return has_FromType(context, type.properties[key]);
    });
}
// ------------------------------------------------------------------
// Record
// ------------------------------------------------------------------
function has_FromRecord(context, type) {
    return IsCodec(type) || has_FromType(context, RecordValue(type));
}
// ------------------------------------------------------------------
// Ref
// ------------------------------------------------------------------
function has_FromRef(context, type) {
    if (visited.has(type.$ref))
        return false;
    visited.add(type.$ref);
    return IsCodec(type) || (Guard.HasPropertyKey(context, type.$ref)
        && has_FromType(context, context[type.$ref]));
}
// ------------------------------------------------------------------
// Tuple
// ------------------------------------------------------------------
function has_FromTuple(context, type) {
    return IsCodec(type) || type.items.some(type => has_FromType(context, type));
}
// ------------------------------------------------------------------
// Union
// ------------------------------------------------------------------
function has_FromUnion(context, type) {
    return IsCodec(type) || type.anyOf.some(type => has_FromType(context, type));
}
// ------------------------------------------------------------------
// Type
// ------------------------------------------------------------------
function has_FromType(context, type) {
    return (IsArray(type) ? has_FromArray(context, type) :
        IsCyclic(type) ? has_FromCyclic(context, type) :
            IsIntersect(type) ? has_FromIntersect(context, type) :
                IsObject(type) ? has_FromObject(context, type) :
                    IsRecord(type) ? has_FromRecord(context, type) :
                        IsRef(type) ? has_FromRef(context, type) :
                            IsTuple(type) ? has_FromTuple(context, type) :
                                IsUnion(type) ? has_FromUnion(context, type) :
                                    IsCodec(type));
}
// ------------------------------------------------------------------
// Visited
// ------------------------------------------------------------------
const visited = new Set();
/** Returns true if this type contains a Codec */
function HasCodec(...args) {
    const [context, type] = Arguments.Match(args, {
        2: (context, type) => [context, type],
        1: (type) => [{}, type]
    });
    visited.clear();
    return has_FromType(context, type);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/codec/index.mjs




;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/create/error.mjs
// deno-fmt-ignore-file
class error_CreateError extends Error {
    constructor(type, message) {
        super(message);
        this.type = type;
    }
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/create/from_default.mjs
// deno-fmt-ignore-file


function create_from_default_FromDefault(_context, schema) {
    return Guard.IsFunction(schema.default)
        ? schema.default(schema)
        : Guard.IsObject(schema.default)
            ? Clone(schema.default)
            : schema.default;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/create/from_array.mjs
// deno-fmt-ignore-file



function create_from_array_FromArray(context, type) {
    if (IsUniqueItems(type) && !IsDefault(type))
        throw new CreateError(type, 'Arrays with uniqueItems constraints must specify a default annotation');
    const length = IsMinItems(type) ? type.minItems : 0;
    return Array.from({ length }, () => FromType(context, type.items));
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/create/from_constructor.mjs
// deno-fmt-ignore-file

function from_constructor_FromConstructor(context, type) {
    const instanceType = FromType(context, type.instanceType);
    return class {
        constructor() {
            Object.assign(this, instanceType);
        }
    };
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/create/from_cyclic.mjs
// deno-fmt-ignore-file


function create_from_cyclic_FromCyclic(context, type) {
    return FromType({ ...context, ...type.$defs }, Ref(type.$ref));
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/create/from_enum.mjs
// deno-fmt-ignore-file


function create_from_enum_FromEnum(context, type) {
    return FromType(context, Evaluate(type));
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/create/from_function.mjs
// deno-fmt-ignore-file

function from_function_FromFunction(context, type) {
    const returnType = FromType(context, type.returnType);
    return () => returnType;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/create/from_intersect.mjs
// deno-fmt-ignore-file


function create_from_intersect_FromIntersect(context, type) {
    const instantiated = Instantiate(context, type);
    const evaluated = Evaluate(instantiated);
    return FromType(context, evaluated);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/create/from_never.mjs
// deno-fmt-ignore-file

function from_never_FromNever(_context, type) {
    throw new CreateError(type, 'Cannot create TNever types');
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/create/from_object.mjs
// deno-fmt-ignore-file


function create_from_object_FromObject(context, type) {
    const required = Guard.IsUndefined(type.required) ? [] : type.required;
    return required.reduce((result, key) => {
        return { ...result, [key]: FromType(context, type.properties[key]) };
    }, {});
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/create/from_record.mjs
// deno-fmt-ignore-file


function create_from_record_FromRecord(_context, type) {
    if (IsMinProperties(type) && !IsDefault(type))
        throw new CreateError(type, 'Record with the minProperties constraint must have a default annotation');
    return {};
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/create/from_ref.mjs
// deno-fmt-ignore-file



function create_from_ref_FromRef(context, type) {
    return Guard.HasPropertyKey(context, type.$ref)
        ? FromType(context, context[type.$ref])
        : (() => { throw new CreateError(type, 'Unable to deref Ref'); })();
}

// EXTERNAL MODULE: ../../node_modules/typebox/build/type/engine/template_literal/index.mjs + 1 modules
var template_literal = __webpack_require__(98157);
;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/create/from_template_literal.mjs
// deno-fmt-ignore-file




function create_from_template_literal_FromTemplateLiteral(context, type) {
    const decoded = TemplateLiteralDecode(type.pattern);
    if (IsString(decoded))
        throw new CreateError(type, 'Unable to create TemplateLiteral due to infinite type expansion');
    return FromType(context, decoded);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/create/from_tuple.mjs
// deno-fmt-ignore-file

function create_from_tuple_FromTuple(context, type) {
    return Array.from({ length: type.minItems }, (_, i) => FromType(context, type.items[i]));
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/create/from_union.mjs
// deno-fmt-ignore-file


function create_from_union_FromUnion(context, type) {
    if (Guard.IsEqual(type.anyOf.length, 0)) {
        throw Error('Unable to create Union with no variants');
    }
    return FromType(context, type.anyOf[0]);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/create/from_type.mjs
// deno-fmt-ignore-file


























function create_from_type_FromType(context, type) {
    return (
    // -----------------------------------------------------
    // Default
    // -----------------------------------------------------
    S.IsDefault(type) ? FromDefault(context, type) :
        // -----------------------------------------------------
        // Types
        // -----------------------------------------------------
        T.IsArray(type) ? FromArray(context, type) :
            T.IsBigInt(type) ? FromBigInt(context, type) :
                T.IsBoolean(type) ? FromBoolean(context, type) :
                    T.IsConstructor(type) ? FromConstructor(context, type) :
                        T.IsCyclic(type) ? FromCyclic(context, type) :
                            T.IsEnum(type) ? FromEnum(context, type) :
                                T.IsFunction(type) ? FromFunction(context, type) :
                                    T.IsInteger(type) ? FromInteger(context, type) :
                                        T.IsIntersect(type) ? FromIntersect(context, type) :
                                            T.IsLiteral(type) ? FromLiteral(context, type) :
                                                T.IsNever(type) ? FromNever(context, type) :
                                                    T.IsNull(type) ? FromNull(context, type) :
                                                        T.IsNumber(type) ? FromNumber(context, type) :
                                                            T.IsObject(type) ? FromObject(context, type) :
                                                                T.IsRecord(type) ? FromRecord(context, type) :
                                                                    T.IsRef(type) ? FromRef(context, type) :
                                                                        T.IsString(type) ? FromString(context, type) :
                                                                            T.IsSymbol(type) ? FromSymbol(context, type) :
                                                                                T.IsTemplateLiteral(type) ? FromTemplateLiteral(context, type) :
                                                                                    T.IsTuple(type) ? FromTuple(context, type) :
                                                                                        T.IsUndefined(type) ? FromUndefined(context, type) :
                                                                                            T.IsUnion(type) ? FromUnion(context, type) :
                                                                                                T.IsVoid(type) ? FromVoid(context, type) :
                                                                                                    undefined);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/create/create.mjs
// deno-fmt-ignore-file


/** Creates a value from the provided type. This function will use `default` annotations if present. */
function create_Create(...args) {
    const [context, type] = Arguments.Match(args, {
        2: (context, type) => [context, type],
        1: (type) => [{}, type],
    });
    return FromType(context, type);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/create/index.mjs



// EXTERNAL MODULE: ../../node_modules/typebox/build/system/hashing/index.mjs + 1 modules
var hashing = __webpack_require__(61759);
;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/hash/hash.mjs
// deno-fmt-ignore-file

/**
 * Computes a unique 64-bit hash of the specified value and returns the hex string representation. This
 * function internally uses a non-cryptographic FNV1A64 algorithm for hashing. Hashing is implemented
 * via structural traversal of the value.
 */
function hash_Hash(value) {
    return Hashing.Hash(value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/hash/index.mjs


// EXTERNAL MODULE: ../../node_modules/typebox/build/system/system.mjs + 1 modules
var system_system = __webpack_require__(5212);
;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/parse/parse.mjs
// deno-fmt-ignore-file










// ------------------------------------------------------------------
// Assert
// ------------------------------------------------------------------
class ParseError extends AssertError {
    constructor(value, errors) {
        super('Parse', value, errors);
    }
}
function parse_Assert(context, type, value) {
    if (!check_Check(context, type, value))
        throw new ParseError(value, errors_Errors(context, type, value));
    return value;
}
// ------------------------------------------------------------------
// Parser
// ------------------------------------------------------------------
const Parser = Pipeline([
    (_context, _type, value) => clone_Clone(value),
    (context, type, value) => Default(context, type, value),
    (context, type, value) => convert_Convert(context, type, value),
    (context, type, value) => Clean(context, type, value),
    (context, type, value) => parse_Assert(context, type, value)
]);
/**  Parses a value with the given type. */
function Parse(...args) {
    const [context, type, value] = Arguments.Match(args, {
        3: (context, type, value) => [context, type, value],
        2: (type, value) => [{}, type, value],
    });
    const checked = Check(context, type, value);
    if (checked)
        return value;
    if (Settings.Get().correctiveParse)
        return Parser(context, type, value);
    throw new ParseError(value, Errors(context, type, value));
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/parse/index.mjs


;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/delta/edit.mjs
// deno-fmt-ignore-file

const Insert = types/* Object */.wS({
    type: types/* Literal */.uS('insert'),
    path: types/* String */.Qf(),
    value: types/* Unknown */.$r(),
});
const Update = Object({
    type: types/* Literal */.uS('update'),
    path: types/* String */.Qf(),
    value: types/* Unknown */.$r(),
});
const Delete = types/* Object */.wS({
    type: types/* Literal */.uS('delete'),
    path: types/* String */.Qf(),
});
const Edit = types/* Union */.Pr([Insert, Update, Delete]);

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/delta/patch.mjs
// deno-fmt-ignore-file


function IsRoot(edits) {
    return edits.length > 0 && edits[0].path === '' && edits[0].type === 'update';
}
function IsEmpty(edits) {
    return edits.length === 0;
}
// ------------------------------------------------------------------
// Patch
// ------------------------------------------------------------------
/**
 * Applies a sequence of Edit commands to a current value, producing a new value that incorporates
 * all edits. This function returns unknown so callers should Check the return value before use.
 * This function mutates the provided value. If mutation is not wanted, you should Clone the value
 * before passing to this function.
 */
function Patch(current, edits) {
    if (IsRoot(edits))
        return Clone(edits[0].value);
    if (IsEmpty(edits))
        return Clone(current);
    const clone = Clone(current);
    for (const edit of edits) {
        switch (edit.type) {
            case 'insert': {
                Pointer.Set(clone, edit.path, edit.value);
                break;
            }
            case 'update': {
                Pointer.Set(clone, edit.path, edit.value);
                break;
            }
            case 'delete': {
                Pointer.Delete(clone, edit.path);
                break;
            }
        }
    }
    return clone;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/delta/index.mjs




;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/repair/error.mjs
class error_RepairError extends Error {
    constructor(context, type, value, message) {
        super(message);
        this.context = context;
        this.type = type;
        this.value = value;
    }
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/repair/from_array.mjs
// deno-fmt-ignore-file







// ------------------------------------------------------------------
// MakeUnique
// ------------------------------------------------------------------
function MakeUnique(values) {
    const [hashes, result] = [new Set(), []];
    for (const value of values) {
        const hash = Hash(value);
        if (hashes.has(hash))
            continue;
        hashes.add(hash);
        result.push(value);
    }
    return result;
}
// ------------------------------------------------------------------
// FromArray
// ------------------------------------------------------------------
function repair_from_array_FromArray(context, type, value) {
    if (Check(context, type, value))
        return value;
    const created = Guard.IsArray(value) ? value : Create(context, type);
    const minimum = IsMinItems(type) && created.length < type.minItems ? [...created, ...Array.from({ length: type.minItems - created.length }, () => Create(context, type))] : created;
    const maximum = IsMaxItems(type) && minimum.length > type.maxItems ? minimum.slice(0, type.maxItems) : minimum;
    const repaired = maximum.map((value) => FromType(context, type.items, value));
    if (!IsUniqueItems(type) || (IsUniqueItems(type) && !Guard.IsEqual(type.uniqueItems, true)))
        return repaired;
    const unique = MakeUnique(repaired);
    if (!Check(context, type, unique))
        throw new RepairError(context, type, value, 'Failed to repair Array due to uniqueItems constraint');
    return unique;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/repair/from_enum.mjs
// deno-fmt-ignore-file


function repair_from_enum_FromEnum(context, type, value) {
    return FromType(context, Evaluate(type), value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/repair/from_intersect.mjs
// deno-fmt-ignore-file


function repair_from_intersect_FromIntersect(context, type, value) {
    const instantiated = Instantiate(context, type);
    const evaluated = Evaluate(instantiated);
    return FromType(context, evaluated, value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/repair/from_object.mjs
// deno-fmt-ignore-file





function repair_from_object_FromObject(context, type, value) {
    if (Check(context, type, value))
        return value;
    if (!Guard.IsObjectNotArray(value))
        return Create(context, type);
    // Dependencies
    const required = new Set(Guard.IsUndefined(type.required) ? [] : type.required);
    // Properties
    const result = {};
    for (const [key, schema] of Guard.Entries(type.properties)) {
        if (!required.has(key) && Guard.IsUndefined(value[key]))
            continue;
        result[key] = key in value
            ? FromType(context, schema, value[key])
            : Create(context, schema);
    }
    // AdditionalProperties
    const evaluatedKeys = Guard.Keys(type.properties);
    if (IsAdditionalProperties(type) && Guard.IsObject(type.additionalProperties)) {
        for (const key of Guard.Keys(value)) {
            if (evaluatedKeys.includes(key))
                continue;
            result[key] = FromType(context, type.additionalProperties, value[key]);
        }
    }
    return result;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/repair/from_record.mjs
// deno-fmt-ignore-file






function repair_from_record_FromRecord(context, type, value) {
    if (Check(context, type, value))
        return value;
    if (Guard.IsNull(value) || !Guard.IsObject(value) || Guard.IsArray(value))
        return Create(context, type);
    const recordKey = new RegExp(RecordPattern(type));
    const recordValue = RecordValue(type);
    const evaluatedKeys = new Set();
    // PatternProperties
    const result = {};
    for (const [key, value_] of Guard.Entries(value)) {
        if (!recordKey.test(key))
            continue;
        result[key] = FromType(context, recordValue, value_);
        evaluatedKeys.add(key);
    }
    // AdditionalProperties
    if (IsAdditionalProperties(type)) {
        for (const key of Guard.Keys(value)) {
            if (evaluatedKeys.has(key))
                continue;
            result[key] = FromType(context, type.additionalProperties, value[key]);
        }
    }
    return result;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/repair/from_ref.mjs
// deno-fmt-ignore-file



function repair_from_ref_FromRef(context, type, value) {
    return Guard.HasPropertyKey(context, type.$ref)
        ? FromType(context, context[type.$ref], value)
        : (() => { throw new RepairError(context, type, value, 'Unable to de-reference target type'); })();
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/repair/from_template_literal.mjs
// deno-fmt-ignore-file


function repair_from_template_literal_FromTemplateLiteral(context, type, value) {
    const decoded = TemplateLiteralDecode(type.pattern);
    return FromType(context, decoded, value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/repair/from_tuple.mjs
// deno-fmt-ignore-file




function repair_from_tuple_FromTuple(context, schema, value) {
    if (Check(context, schema, value))
        return value;
    if (!Guard.IsArray(value))
        return Create(context, schema);
    return schema.items.map((schema, index) => FromType(context, schema, value[index]));
}

// EXTERNAL MODULE: ../../node_modules/typebox/build/type/engine/evaluate/index.mjs
var evaluate = __webpack_require__(81194);
;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/shared/union_score_select.mjs
// deno-fmt-ignore-file



// ------------------------------------------------------------------
// Deref
// ------------------------------------------------------------------
function Deref(context, type, value) {
    return IsRef(type)
        ? Guard.HasPropertyKey(context, type.$ref)
            ? Deref(context, context[type.$ref], value)
            : (() => { throw new Error('Unable to Deref target'); })()
        : type;
}
// ------------------------------------------------------------------
// The following will score a schema against a value. For objects,
// the score is the tally of points awarded for each property of
// the value. Property points are (1.0 / propertyCount) to prevent
// large property counts biasing results. Properties that match
// literal values are maximally awarded as literals are typically
// used as union discriminator fields.
// ------------------------------------------------------------------
function ScoreVariant(context, type, value) {
    // scoring is only possible for object types.
    if (!(IsObject(type) && Guard.IsObject(value)))
        return 0;
    const keys = Guard.Keys(value);
    const entries = Guard.Entries(type.properties);
    return entries.reduce((result, [key, schema]) => {
        const literal = IsLiteral(schema) && Guard.IsEqual(schema.const, value[key]) ? 100 : 0;
        const checks = Check(context, schema, value[key]) ? 10 : 0;
        const exists = keys.includes(key) ? 1 : 0;
        return result + (literal + checks + exists);
    }, 0);
}
// ------------------------------------------------------------------
// UnionScoreSelect
// ------------------------------------------------------------------
/** Scores Union variants and returns the best match for the given value */
function union_score_select_UnionScoreSelect(context, type, value) {
    const schemas = type.anyOf.map((schema) => Deref(context, schema, value));
    let [select, best] = [schemas[0], 0];
    for (const schema of schemas) {
        const score = ScoreVariant(context, schema, value);
        if (score > best) {
            select = schema;
            best = score;
        }
    }
    return select;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/repair/from_union.mjs
// deno-fmt-ignore-file








// ------------------------------------------------------------------
// RepairUnion
// ------------------------------------------------------------------
function RepairUnion(context, type, value) {
    const union = Union(Flatten(type.anyOf));
    const schema = UnionScoreSelect(context, union, value);
    return FromType(context, schema, value);
}
function repair_from_union_FromUnion(context, type, value) {
    if (Check(context, type, value))
        return Clone(value);
    if (IsDefault(type))
        return Create(context, type);
    return RepairUnion(context, type, value);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/repair/from_unknown.mjs
// deno-fmt-ignore-file



function from_unknown_FromUnknown(context, type, value) {
    if (Check(context, type, value))
        return value;
    const converted = Convert(context, type, value);
    if (Check(context, type, converted))
        return converted;
    return Create(context, type);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/repair/from_type.mjs
// deno-fmt-ignore-file















// ------------------------------------------------------------------
// AssertRepairableValue
// ------------------------------------------------------------------
function AssertRepairableValue(context, type, value) {
    const unsupported = GlobalsGuard.IsDate(value)
        || GlobalsGuard.IsMap(value)
        || GlobalsGuard.IsSet(value)
        || GlobalsGuard.IsTypeArray(value)
        || Guard.IsConstructor(value)
        || Guard.IsFunction(value);
    if (unsupported) {
        throw new RepairError(context, type, value, 'Value is not repairable');
    }
}
// ------------------------------------------------------------------
// AssertRepairableType
// ------------------------------------------------------------------
function AssertRepairableType(context, type, value) {
    const unsupported = T.IsConstructor(type)
        || T.IsFunction(type)
        || T.IsNever(type);
    if (unsupported) {
        throw new RepairError(context, type, value, 'Type is not repairable');
    }
}
// ------------------------------------------------------------------
// CreateWhenUndefined
//
// If the value is 'undefined' AND the type is not TUndefined, then 
// we know the value must be created. We handle this case for undefined 
// only as it enables 'default' annotation to be initialized via Create 
// before we applying subsequent Repair logic.
// ------------------------------------------------------------------
function CreateWhenUndefined(context, type, value) {
    return (Guard.IsUndefined(value) && !T.IsUndefined(type)) ? Create(context, type) : value;
}
// ------------------------------------------------------------------
// FinalizeRepair
//
// When a type includes the ~refine modifier, a post-repair validation
// check must be performed to ensure the repaired value satisfies the
// refine constraint. This logic is implemented as part of FromType to
// ensure the post-refine validation check is handled outside of
// sub-schema constraint checking (i.e., at the top level).
//
// ------------------------------------------------------------------
function FinalizeRepair(context, type, repaired) {
    return T.IsRefine(type)
        ? Check(context, type, repaired)
            ? repaired
            : Create(context, type)
        : repaired;
}
// ------------------------------------------------------------------
// FromType
// ------------------------------------------------------------------
function repair_from_type_FromType(context, type, value) {
    AssertRepairableValue(context, type, value);
    AssertRepairableType(context, type, value);
    const candidate = CreateWhenUndefined(context, type, value);
    const repaired = (T.IsArray(type) ? FromArray(context, type, candidate) :
        T.IsEnum(type) ? FromEnum(context, type, candidate) :
            T.IsIntersect(type) ? FromIntersect(context, type, candidate) :
                T.IsObject(type) ? FromObject(context, type, candidate) :
                    T.IsRecord(type) ? FromRecord(context, type, candidate) :
                        T.IsRef(type) ? FromRef(context, type, candidate) :
                            T.IsTemplateLiteral(type) ? FromTemplateLiteral(context, type, candidate) :
                                T.IsTuple(type) ? FromTuple(context, type, candidate) :
                                    T.IsUnion(type) ? FromUnion(context, type, candidate) :
                                        FromUnknown(context, type, candidate));
    return FinalizeRepair(context, type, repaired);
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/repair/repair.mjs
// deno-fmt-ignore-file



/**
 * Repairs a value to match the provided type. This function is intended for data migration
 * scenarios where existing values need to be migrating to an updated type. This function will
 * repair partially mismatched values by populating missing sub-properties and elements with
 * default structures derived from the type. If the value already conforms to the type, no
 * action is performed.
 */
function Repair(...args) {
    const [context, type, value] = Arguments.Match(args, {
        3: (context, type, value) => [context, type, value],
        2: (type, value) => [{}, type, value],
    });
    const repaired = FromType(context, type, value);
    Assert(context, type, repaired);
    return repaired;
}

;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/repair/index.mjs


;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/shared/index.mjs
// deno-fmt-ignore-file




;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/value.mjs
















;// CONCATENATED MODULE: ../../node_modules/typebox/build/value/index.mjs
// ------------------------------------------------------------------
// Functions
// ------------------------------------------------------------------
















// ------------------------------------------------------------------
// Shared
// ------------------------------------------------------------------

// ------------------------------------------------------------------
// Default
// ------------------------------------------------------------------


/* harmony default export */ const value = ((/* unused pure expression or super */ null && (Value)));


/***/ })

};
