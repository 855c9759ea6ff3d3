export const id = 7979;
export const ids = [7979];
export const modules = {

/***/ 77892:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ anthropicMessagesApi)
/* harmony export */ });
/* harmony import */ var _lazy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(675);

/** The Anthropic Messages API, loaded on its first request; `settings` apply to every request. */
const anthropicMessagesApi = (settings) => {
    if (settings === undefined)
        return (0,_lazy_js__WEBPACK_IMPORTED_MODULE_0__/* .lazyApi */ .X)(() => Promise.all(/* import() */[__webpack_require__.e(3706), __webpack_require__.e(6403), __webpack_require__.e(3461), __webpack_require__.e(31)]).then(__webpack_require__.bind(__webpack_require__, 53461)));
    let streams;
    return (0,_lazy_js__WEBPACK_IMPORTED_MODULE_0__/* .lazyApi */ .X)(async () => {
        streams ??= (await Promise.all(/* import() */[__webpack_require__.e(3706), __webpack_require__.e(6403), __webpack_require__.e(3461), __webpack_require__.e(31)]).then(__webpack_require__.bind(__webpack_require__, 53461))).anthropicMessagesStreams(settings);
        return streams;
    });
};
//# sourceMappingURL=anthropic-messages.lazy.js.map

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

/***/ 7979:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  minimaxCnProvider: () => (/* binding */ minimaxCnProvider)
});

// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/api/anthropic-messages.lazy.js
var anthropic_messages_lazy = __webpack_require__(77892);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/auth/helpers.js
var helpers = __webpack_require__(98124);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/models.js + 9 modules
var models = __webpack_require__(42160);
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/providers/data/minimax-cn.json
const minimax_cn_namespaceObject = /*#__PURE__*/JSON.parse('{"anthropic-messages":{"chat:DeepSeek-Flash":{"id":"DeepSeek-Flash","name":"DeepSeek V4.1 Flash 1214","api":"anthropic-messages","provider":"minimax-cn","baseUrl":"https://api.minimaxi.com/anthropic","reasoning":true,"input":["text","image"],"cost":{"input":0.1498,"output":0.5993,"cacheRead":0.003,"cacheWrite":0},"contextWindow":1000000,"maxTokens":393216,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":null,"high":"high","xhigh":null,"max":"max"},"compat":{"forceAdaptiveThinking":true},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:MiniMax-M2.7":{"id":"MiniMax-M2.7","name":"MiniMax-M2.7","api":"anthropic-messages","provider":"minimax-cn","baseUrl":"https://api.minimaxi.com/anthropic","reasoning":true,"input":["text"],"cost":{"input":0.3137,"output":1.2549,"cacheRead":0.0627,"cacheWrite":0.3922},"contextWindow":204800,"maxTokens":131072,"type":"chat"},"chat:MiniMax-M2.7-highspeed":{"id":"MiniMax-M2.7-highspeed","name":"MiniMax-M2.7-highspeed","api":"anthropic-messages","provider":"minimax-cn","baseUrl":"https://api.minimaxi.com/anthropic","reasoning":true,"input":["text"],"cost":{"input":0.6275,"output":2.5098,"cacheRead":0.0627,"cacheWrite":0.3922},"contextWindow":204800,"maxTokens":131072,"type":"chat"},"chat:MiniMax-M3":{"id":"MiniMax-M3","name":"MiniMax-M3","api":"anthropic-messages","provider":"minimax-cn","baseUrl":"https://api.minimaxi.com/anthropic","reasoning":true,"input":["text","image"],"cost":{"input":0.3137,"output":1.2549,"cacheRead":0.0627,"cacheWrite":0,"tiers":[{"inputTokensAbove":512000,"input":0.6275,"output":2.5098,"cacheRead":0.1255,"cacheWrite":0}]},"contextWindow":1000000,"maxTokens":524288,"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:MiniMax-M3.1-Flash":{"id":"MiniMax-M3.1-Flash","name":"MiniMax-M3.1-Flash","api":"anthropic-messages","provider":"minimax-cn","baseUrl":"https://api.minimaxi.com/anthropic","reasoning":true,"input":["text","image"],"cost":{"input":0.1494,"output":0.5976,"cacheRead":0.0149,"cacheWrite":0},"contextWindow":1000000,"maxTokens":524288,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"},"compat":{"forceAdaptiveThinking":true},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:MiniMax-M4":{"id":"MiniMax-M4","name":"MiniMax-M4","api":"anthropic-messages","provider":"minimax-cn","baseUrl":"https://api.minimaxi.com/anthropic","reasoning":true,"input":["text","image"],"cost":{"input":0.7491,"output":2.9963,"cacheRead":0.0449,"cacheWrite":0},"contextWindow":1000000,"maxTokens":262144,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"},"compat":{"forceAdaptiveThinking":true},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:MiniMax-M4-Highspeed":{"id":"MiniMax-M4-Highspeed","name":"MiniMax-M4-Highspeed","api":"anthropic-messages","provider":"minimax-cn","baseUrl":"https://api.minimaxi.com/anthropic","reasoning":true,"input":["text","image"],"cost":{"input":1.4981,"output":5.9925,"cacheRead":0.0899,"cacheWrite":0},"contextWindow":1000000,"maxTokens":262144,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"},"compat":{"forceAdaptiveThinking":true},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"}}}');
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/model-catalog.js
var model_catalog = __webpack_require__(53057);
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/providers/minimax-cn.models.js
// This file is auto-generated by catalog/generate.ts
// Do not edit manually - run 'npm run generate-models' to update


const MINIMAX_CN_MODELS = (0,model_catalog/* flattenChatModelCatalog */.j0)("minimax-cn", minimax_cn_namespaceObject);
const MINIMAX_CN_IMAGE_MODELS = (0,model_catalog/* flattenImageModelCatalog */.aR)("minimax-cn", minimax_cn_namespaceObject);
const MINIMAX_CN_CLASSIFIER_MODELS = (0,model_catalog/* flattenClassifierModelCatalog */.sf)("minimax-cn", minimax_cn_namespaceObject);
//# sourceMappingURL=minimax-cn.models.js.map
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/providers/minimax-cn.js




function minimaxCnProvider() {
    return (0,models/* createProvider */.Qd)({
        id: "minimax-cn",
        name: "MiniMax CN",
        baseUrl: "https://api.minimaxi.com/anthropic",
        auth: { apiKey: (0,helpers/* envApiKeyAuth */.B)("MiniMax CN API key", ["MINIMAX_CN_API_KEY"]) },
        models: Object.values(MINIMAX_CN_MODELS),
        api: (0,anthropic_messages_lazy/* anthropicMessagesApi */.D)(),
    });
}
//# sourceMappingURL=minimax-cn.js.map

/***/ })

};
