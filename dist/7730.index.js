export const id = 7730;
export const ids = [7730,4668,2287];
export const modules = {

/***/ 44668:
/***/ ((module) => {

function webpackEmptyAsyncContext(req) {
	if (req.startsWith("node:")) return import(req);
	// Here Promise.resolve().then() is used instead of new Promise() to prevent
	// uncaught exception popping up in devtools
	return Promise.resolve().then(() => {
		var e = new Error("Cannot find module '" + req + "'");
		e.code = 'MODULE_NOT_FOUND';
		throw e;
	});
}
webpackEmptyAsyncContext.keys = () => ([]);
webpackEmptyAsyncContext.resolve = webpackEmptyAsyncContext;
webpackEmptyAsyncContext.id = 44668;
module.exports = webpackEmptyAsyncContext;

/***/ }),

/***/ 92860:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ openAIResponsesApi)
/* harmony export */ });
/* harmony import */ var _lazy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(675);

const openAIResponsesApi = () => (0,_lazy_js__WEBPACK_IMPORTED_MODULE_0__/* .lazyApi */ .X)(() => Promise.all(/* import() */[__webpack_require__.e(3706), __webpack_require__.e(6403), __webpack_require__.e(799), __webpack_require__.e(394), __webpack_require__.e(3514)]).then(__webpack_require__.bind(__webpack_require__, 13514)));
//# sourceMappingURL=openai-responses.lazy.js.map

/***/ }),

/***/ 98124:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ envApiKeyAuth),
/* harmony export */   Q: () => (/* binding */ lazyOAuth)
/* harmony export */ });
/**
 * Standard api-key auth: a stored credential key wins, otherwise the first
 * set env var resolves. Includes a `login` that prompts for the key.
 * Providers with non-standard resolution (provider env, ambient files, IAM)
 * write their own `ApiKeyAuth`.
 */
function envApiKeyAuth(name, envVars) {
    return {
        name,
        login: async (interaction) => {
            interaction.signal.throwIfAborted();
            const key = await interaction.prompt({ type: "secret", message: `Enter ${name}` });
            interaction.signal.throwIfAborted();
            return { type: "api_key", key };
        },
        resolve: async ({ ctx, credential, signal }) => {
            signal.throwIfAborted();
            if (credential?.key) {
                return { auth: { apiKey: credential.key }, env: credential.env, source: "stored credential" };
            }
            for (const envVar of envVars) {
                const value = await ctx.env(envVar);
                signal.throwIfAborted();
                if (value)
                    return { auth: { apiKey: value }, source: envVar };
            }
            return undefined;
        },
    };
}
/**
 * Wraps a dynamically imported `OAuthAuth` so provider definitions can
 * advertise OAuth without importing the implementation. The flow loads on
 * first `login`/`refresh`/`toAuth` call; callers keep Node-only flow code out
 * of bundles by loading through a bundler-opaque dynamic import (variable
 * specifier, see the bedrock lazy wrapper).
 */
function lazyOAuth(input) {
    let promise;
    const loaded = () => {
        promise ??= input.load();
        return promise;
    };
    return {
        name: input.name,
        isSubscription: input.isSubscription,
        loginLabel: input.loginLabel,
        signedInLabel: input.signedInLabel,
        login: async (interaction, options) => (await loaded()).login(interaction, options),
        refresh: async (credential, signal) => (await loaded()).refresh(credential, signal),
        toAuth: async (credential) => (await loaded()).toAuth(credential),
    };
}
//# sourceMappingURL=helpers.js.map

/***/ }),

/***/ 26541:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UT: () => (/* binding */ loadKimiCodingOAuth),
/* harmony export */   _y: () => (/* binding */ loadXaiOAuth),
/* harmony export */   bO: () => (/* binding */ loadMetaOAuth),
/* harmony export */   h0: () => (/* binding */ loadGitHubCopilotOAuth),
/* harmony export */   ih: () => (/* binding */ loadRadiusOAuth),
/* harmony export */   jb: () => (/* binding */ loadOpenAIChatGPTOAuth),
/* harmony export */   qR: () => (/* binding */ loadAnthropicOAuth),
/* harmony export */   t1: () => (/* binding */ loadOpenRouterOAuth)
/* harmony export */ });
/* unused harmony exports registerBundledOAuthFlowLoaders, loadOpenAICodexOAuth, loadGoogleAiUltraOAuth */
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
/**
 * Loads an OAuth flow module through a variable specifier so bundlers cannot
 * follow the import into Node-only flow code (`node:http` callback servers,
 * `node:crypto` PKCE). The `.ts`/`.js` rewrite keeps the trick working from
 * both source and built output. The specifier is resolved against this
 * module's URL, not left relative: a bundler inlining this file (Chord's
 * worker base) keeps the variable import, which would otherwise resolve
 * against the bundle's location.
 */
const importOAuthModule = (specifier) => {
    const runtimeSpecifier = import.meta.url.endsWith(".js") ? specifier.replace(/\.ts$/, ".js") : specifier;
    return __webpack_require__(44668)(__rewriteRelativeImportExtension(new URL(runtimeSpecifier, import.meta.url).href));
};
let bundledLoaders;
/** Registers statically bundled OAuth flows for standalone Bun binaries. */
function registerBundledOAuthFlowLoaders(loaders) {
    bundledLoaders = loaders;
}
const loadAnthropicOAuth = async () => {
    if (bundledLoaders)
        return bundledLoaders.anthropic();
    return (await importOAuthModule("./anthropic.ts")).anthropicOAuth;
};
const loadOpenAICodexOAuth = async () => {
    if (bundledLoaders)
        return bundledLoaders.openaiCodex();
    return (await importOAuthModule("./openai-codex.ts")).openaiCodexOAuth;
};
const loadOpenAIChatGPTOAuth = async () => {
    if (bundledLoaders)
        return bundledLoaders.openaiChatGPT();
    return (await importOAuthModule("./openai-chatgpt.ts")).openaiChatGPTOAuth;
};
const loadGitHubCopilotOAuth = async () => {
    if (bundledLoaders)
        return bundledLoaders.githubCopilot();
    return (await importOAuthModule("./github-copilot.ts")).githubCopilotOAuth;
};
const loadGoogleAiUltraOAuth = async (client) => {
    if (bundledLoaders)
        return bundledLoaders.googleAiUltra(client);
    return (await importOAuthModule("./google-ai-ultra.ts")).createGoogleAiUltraOAuth(client);
};
const loadOpenRouterOAuth = async () => {
    if (bundledLoaders)
        return bundledLoaders.openrouter();
    return (await importOAuthModule("./openrouter.ts")).openRouterOAuth;
};
const loadKimiCodingOAuth = async () => {
    if (bundledLoaders)
        return bundledLoaders.kimiCoding();
    return (await importOAuthModule("./kimi-coding.ts")).kimiCodingOAuth;
};
const loadMetaOAuth = async () => {
    if (bundledLoaders)
        return bundledLoaders.meta();
    return (await importOAuthModule("./meta.ts")).metaOAuth;
};
const loadXaiOAuth = async () => {
    if (bundledLoaders)
        return bundledLoaders.xai();
    return (await importOAuthModule("./xai.ts")).xaiOAuth;
};
const loadRadiusOAuth = async (options) => {
    if (bundledLoaders)
        return bundledLoaders.radius(options);
    return (await importOAuthModule("./radius.ts")).createRadiusOAuth(options);
};
//# sourceMappingURL=load.js.map

/***/ }),

/***/ 53057:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aR: () => (/* binding */ flattenImageModelCatalog),
/* harmony export */   j0: () => (/* binding */ flattenChatModelCatalog),
/* harmony export */   sf: () => (/* binding */ flattenClassifierModelCatalog)
/* harmony export */ });
function flattenModelCatalog(groups, type) {
    return Object.fromEntries(Object.values(groups)
        .flatMap((models) => Object.values(models))
        .filter((model) => model.type === type)
        .map((model) => [model.id, model]));
}
function flattenChatModelCatalog(_provider, groups) {
    return flattenModelCatalog(groups, "chat");
}
function flattenImageModelCatalog(_provider, groups) {
    return flattenModelCatalog(groups, "image");
}
function flattenClassifierModelCatalog(_provider, groups) {
    return flattenModelCatalog(groups, "classifier");
}
//# sourceMappingURL=model-catalog.js.map

/***/ }),

/***/ 17730:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  metaProvider: () => (/* binding */ metaProvider)
});

// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/api/openai-responses.lazy.js
var openai_responses_lazy = __webpack_require__(92860);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/auth/helpers.js
var helpers = __webpack_require__(98124);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/auth/oauth/load.js
var load = __webpack_require__(26541);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/models.js + 9 modules
var models = __webpack_require__(42160);
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/providers/data/meta.json
const meta_namespaceObject = /*#__PURE__*/JSON.parse('{"openai-responses":{"chat:muse-ember-1.0":{"id":"muse-ember-1.0","name":"Muse Ember","api":"openai-responses","provider":"meta","baseUrl":"https://api.meta.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":0.1,"output":0.5,"cacheRead":0.004,"cacheWrite":0,"tiers":[{"inputTokensAbove":200000,"input":0.3,"output":1.5,"cacheRead":0.012,"cacheWrite":0}]},"contextWindow":1048576,"maxTokens":524288,"thinkingLevelMap":{"off":null,"minimal":"minimal","low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:muse-ember-1.1":{"id":"muse-ember-1.1","name":"Muse Ember 1.1","api":"openai-responses","provider":"meta","baseUrl":"https://api.meta.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":0.07,"output":0.35,"cacheRead":0.002,"cacheWrite":0},"contextWindow":1048576,"maxTokens":524288,"thinkingLevelMap":{"off":null,"minimal":"minimal","low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:muse-spark-1.1":{"id":"muse-spark-1.1","name":"Muse Spark 1.1","api":"openai-responses","provider":"meta","baseUrl":"https://api.meta.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":1.25,"output":4.25,"cacheRead":0.15,"cacheWrite":0},"contextWindow":1048576,"maxTokens":131072,"thinkingLevelMap":{"off":null,"minimal":"minimal","low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":null},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:muse-spark-1.2":{"id":"muse-spark-1.2","name":"Muse Spark 1.2","api":"openai-responses","provider":"meta","baseUrl":"https://api.meta.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":1.25,"output":4.25,"cacheRead":0.15,"cacheWrite":0},"contextWindow":1048576,"maxTokens":131072,"thinkingLevelMap":{"off":null,"minimal":"minimal","low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":null},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:muse-spark-1.3":{"id":"muse-spark-1.3","name":"Muse Spark 1.3","api":"openai-responses","provider":"meta","baseUrl":"https://api.meta.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":1.25,"output":4.25,"cacheRead":0.15,"cacheWrite":0},"contextWindow":1048576,"maxTokens":131072,"thinkingLevelMap":{"off":null,"minimal":"minimal","low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:muse-wonder-1.0":{"id":"muse-wonder-1.0","name":"Muse Wonder","api":"openai-responses","provider":"meta","baseUrl":"https://api.meta.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":4,"output":20,"cacheRead":0.2,"cacheWrite":0},"contextWindow":1048576,"maxTokens":131072,"thinkingLevelMap":{"off":null,"minimal":"minimal","low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"}}}');
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/model-catalog.js
var model_catalog = __webpack_require__(53057);
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/providers/meta.models.js
// This file is auto-generated by catalog/generate.ts
// Do not edit manually - run 'npm run generate-models' to update


const META_MODELS = (0,model_catalog/* flattenChatModelCatalog */.j0)("meta", meta_namespaceObject);
const META_IMAGE_MODELS = (0,model_catalog/* flattenImageModelCatalog */.aR)("meta", meta_namespaceObject);
const META_CLASSIFIER_MODELS = (0,model_catalog/* flattenClassifierModelCatalog */.sf)("meta", meta_namespaceObject);
//# sourceMappingURL=meta.models.js.map
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/providers/meta.js





function metaProvider() {
    return (0,models/* createProvider */.Qd)({
        id: "meta",
        name: "Meta",
        baseUrl: "https://api.meta.ai/v1",
        auth: {
            apiKey: (0,helpers/* envApiKeyAuth */.B)("Meta Model API key", ["META_API_KEY"]),
            oauth: (0,helpers/* lazyOAuth */.Q)({
                name: "Meta (Muse subscription)",
                isSubscription: true,
                loginLabel: "Sign in with Meta",
                load: load/* loadMetaOAuth */.bO,
            }),
        },
        models: Object.values(META_MODELS),
        api: (0,openai_responses_lazy/* openAIResponsesApi */.D)(),
    });
}
//# sourceMappingURL=meta.js.map

/***/ })

};
