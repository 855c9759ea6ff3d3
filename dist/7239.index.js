export const id = 7239;
export const ids = [7239,3609];
export const modules = {

/***/ 93609:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openAICompletionsApi: () => (/* binding */ openAICompletionsApi)
/* harmony export */ });
/* harmony import */ var _lazy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(675);

const openAICompletionsApi = () => (0,_lazy_js__WEBPACK_IMPORTED_MODULE_0__/* .lazyApi */ .X)(() => Promise.all(/* import() */[__webpack_require__.e(3706), __webpack_require__.e(6403), __webpack_require__.e(799), __webpack_require__.e(6730)]).then(__webpack_require__.bind(__webpack_require__, 46730)));
//# sourceMappingURL=openai-completions.lazy.js.map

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

/***/ 47239:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  togetherProvider: () => (/* binding */ togetherProvider)
});

// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/api/openai-completions.lazy.js
var openai_completions_lazy = __webpack_require__(93609);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/auth/helpers.js
var helpers = __webpack_require__(98124);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/models.js + 9 modules
var models = __webpack_require__(42160);
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/providers/data/together.json
const together_namespaceObject = /*#__PURE__*/JSON.parse('{"openai-completions":{"chat:deepseek-ai/DeepSeek-V4.1-Flash":{"id":"deepseek-ai/DeepSeek-V4.1-Flash","name":"DeepSeek V4.1 Flash","api":"openai-completions","provider":"together","baseUrl":"https://api.together.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":0.3,"output":1.2,"cacheRead":0.006,"cacheWrite":0},"contextWindow":1048576,"maxTokens":384000,"compat":{"supportsStore":false,"supportsReasoningEffort":false,"maxTokensField":"max_tokens","thinkingFormat":"together","supportsLongCacheRetention":false,"supportsStrictMode":false},"thinkingLevelMap":{"minimal":null,"low":null,"medium":null},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:deepseek-ai/DeepSeek-V4.1-Flash-1017":{"id":"deepseek-ai/DeepSeek-V4.1-Flash-1017","name":"DeepSeek V4.1 Flash 1017","api":"openai-completions","provider":"together","baseUrl":"https://api.together.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":0.3,"output":1.2,"cacheRead":0.006,"cacheWrite":0},"contextWindow":1048576,"maxTokens":384000,"compat":{"supportsStore":false,"supportsReasoningEffort":false,"maxTokensField":"max_tokens","thinkingFormat":"together","supportsLongCacheRetention":false,"supportsStrictMode":false},"thinkingLevelMap":{"minimal":null,"low":null,"medium":null},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:deepseek-ai/DeepSeek-V4.1-Flash-1017-fast":{"id":"deepseek-ai/DeepSeek-V4.1-Flash-1017-fast","name":"DeepSeek V4.1 Flash 1017 Fast","api":"openai-completions","provider":"together","baseUrl":"https://api.together.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":0.6,"output":2.4,"cacheRead":0.012,"cacheWrite":0},"contextWindow":1048576,"maxTokens":384000,"compat":{"supportsStore":false,"supportsReasoningEffort":false,"maxTokensField":"max_tokens","thinkingFormat":"together","supportsLongCacheRetention":false,"supportsStrictMode":false},"thinkingLevelMap":{"minimal":null,"low":null,"medium":null},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:deepseek-ai/DeepSeek-V4.1-Flash-1017-spot":{"id":"deepseek-ai/DeepSeek-V4.1-Flash-1017-spot","name":"DeepSeek V4.1 Flash 1017 Spot","api":"openai-completions","provider":"together","baseUrl":"https://api.together.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":0.2,"output":0.8,"cacheRead":0.004,"cacheWrite":0},"contextWindow":1048576,"maxTokens":384000,"compat":{"supportsStore":false,"supportsReasoningEffort":false,"maxTokensField":"max_tokens","thinkingFormat":"together","supportsLongCacheRetention":false,"supportsStrictMode":false},"thinkingLevelMap":{"minimal":null,"low":null,"medium":null},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:deepseek-ai/DeepSeek-V4.1-Flash-1214":{"id":"deepseek-ai/DeepSeek-V4.1-Flash-1214","name":"DeepSeek V4.1 Flash 1214","api":"openai-completions","provider":"together","baseUrl":"https://api.together.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":0.24,"output":0.96,"cacheRead":0.0048,"cacheWrite":0},"contextWindow":1048576,"maxTokens":384000,"compat":{"supportsStore":false,"supportsReasoningEffort":false,"maxTokensField":"max_tokens","thinkingFormat":"together","supportsLongCacheRetention":false,"supportsStrictMode":false},"thinkingLevelMap":{"minimal":null,"low":null,"medium":null},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:deepseek-ai/DeepSeek-V4.1-Flash-1214-fast":{"id":"deepseek-ai/DeepSeek-V4.1-Flash-1214-fast","name":"DeepSeek V4.1 Flash 1214 Fast","api":"openai-completions","provider":"together","baseUrl":"https://api.together.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":0.48,"output":1.92,"cacheRead":0.0096,"cacheWrite":0},"contextWindow":1048576,"maxTokens":384000,"compat":{"supportsStore":false,"supportsReasoningEffort":false,"maxTokensField":"max_tokens","thinkingFormat":"together","supportsLongCacheRetention":false,"supportsStrictMode":false},"thinkingLevelMap":{"minimal":null,"low":null,"medium":null},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:deepseek-ai/DeepSeek-V4.1-Flash-1214-spot":{"id":"deepseek-ai/DeepSeek-V4.1-Flash-1214-spot","name":"DeepSeek V4.1 Flash 1214 Spot","api":"openai-completions","provider":"together","baseUrl":"https://api.together.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":0.06,"output":0.24,"cacheRead":0.0012,"cacheWrite":0},"contextWindow":1048576,"maxTokens":384000,"compat":{"supportsStore":false,"supportsReasoningEffort":false,"maxTokensField":"max_tokens","thinkingFormat":"together","supportsLongCacheRetention":false,"supportsStrictMode":false},"thinkingLevelMap":{"minimal":null,"low":null,"medium":null},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:elorian-labs/glimpse-1.0":{"id":"elorian-labs/glimpse-1.0","name":"Glimpse 1.0","api":"openai-completions","provider":"together","baseUrl":"https://api.together.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":0.6,"output":3,"cacheRead":0.06,"cacheWrite":0},"contextWindow":262144,"maxTokens":256000,"compat":{"supportsStore":false,"supportsReasoningEffort":false,"maxTokensField":"max_tokens","thinkingFormat":"together","supportsLongCacheRetention":false,"supportsStrictMode":false},"thinkingLevelMap":{"minimal":null,"low":null,"medium":null},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:meta-models/Muse-Glimmer-30B":{"id":"meta-models/Muse-Glimmer-30B","name":"Muse Glimmer 30B","api":"openai-completions","provider":"together","baseUrl":"https://api.together.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":0.35,"output":1.5,"cacheRead":0.04,"cacheWrite":0},"contextWindow":131072,"maxTokens":131072,"compat":{"supportsStore":false,"supportsReasoningEffort":false,"maxTokensField":"max_tokens","thinkingFormat":"together","supportsLongCacheRetention":false,"supportsStrictMode":false},"thinkingLevelMap":{"minimal":null,"low":null,"medium":null},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:meta-models/Muse-Spark-Open-816B-A42B":{"id":"meta-models/Muse-Spark-Open-816B-A42B","name":"Muse Spark Open","api":"openai-completions","provider":"together","baseUrl":"https://api.together.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":1.25,"output":4.25,"cacheRead":0.15,"cacheWrite":0},"contextWindow":1048576,"maxTokens":131072,"compat":{"supportsStore":false,"supportsReasoningEffort":false,"maxTokensField":"max_tokens","thinkingFormat":"together","supportsLongCacheRetention":false,"supportsStrictMode":false},"thinkingLevelMap":{"minimal":null,"low":null,"medium":null},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:MiniMaxAI/MiniMax-M3.1-Flash":{"id":"MiniMaxAI/MiniMax-M3.1-Flash","name":"MiniMax-M3.1-Flash","api":"openai-completions","provider":"together","baseUrl":"https://api.together.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":0.15,"output":0.6,"cacheRead":0.015,"cacheWrite":0},"contextWindow":1048576,"maxTokens":524288,"compat":{"supportsStore":false,"supportsReasoningEffort":false,"maxTokensField":"max_tokens","thinkingFormat":"together","supportsLongCacheRetention":false,"supportsStrictMode":false},"thinkingLevelMap":{"minimal":null,"low":null,"medium":null},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:moonshotai/Kimi-K3":{"id":"moonshotai/Kimi-K3","name":"Kimi K3","api":"openai-completions","provider":"together","baseUrl":"https://api.together.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":3,"output":15,"cacheRead":0.3,"cacheWrite":0},"contextWindow":1048576,"maxTokens":1048576,"compat":{"supportsStore":false,"supportsReasoningEffort":false,"maxTokensField":"max_tokens","thinkingFormat":"together","supportsLongCacheRetention":false,"supportsStrictMode":false},"thinkingLevelMap":{"minimal":null,"low":null,"medium":null},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:moonshotai/Kimi-K3.1-Pro":{"id":"moonshotai/Kimi-K3.1-Pro","name":"Kimi K3.1 Pro","api":"openai-completions","provider":"together","baseUrl":"https://api.together.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":2,"output":10,"cacheRead":0.2,"cacheWrite":0},"contextWindow":1048576,"maxTokens":1048576,"compat":{"supportsStore":false,"supportsReasoningEffort":false,"maxTokensField":"max_tokens","thinkingFormat":"together","supportsLongCacheRetention":false,"supportsStrictMode":false},"thinkingLevelMap":{"minimal":null,"low":null,"medium":null},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:nvidia/NVIDIA-Nemotron-3.5-Super-VL":{"id":"nvidia/NVIDIA-Nemotron-3.5-Super-VL","name":"Nemotron 3.5 Super VL 120B A12B","api":"openai-completions","provider":"together","baseUrl":"https://api.together.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":0.15,"output":0.5,"cacheRead":0.02,"cacheWrite":0},"contextWindow":262144,"maxTokens":262144,"compat":{"supportsStore":false,"supportsReasoningEffort":false,"maxTokensField":"max_tokens","thinkingFormat":"together","supportsLongCacheRetention":false,"supportsStrictMode":false},"thinkingLevelMap":{"minimal":null,"low":null,"medium":null},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:Qwen/Qwen3.5-9B":{"id":"Qwen/Qwen3.5-9B","name":"Qwen3.5 9B","api":"openai-completions","provider":"together","baseUrl":"https://api.together.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":0.17,"output":0.25,"cacheRead":0,"cacheWrite":0},"contextWindow":262144,"maxTokens":65536,"compat":{"supportsStore":false,"supportsReasoningEffort":false,"maxTokensField":"max_tokens","thinkingFormat":"together","supportsLongCacheRetention":false,"supportsStrictMode":false},"thinkingLevelMap":{"minimal":null,"low":null,"medium":null},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:ricursive-ai/Ripple-65B-Preview":{"id":"ricursive-ai/Ripple-65B-Preview","name":"Ripple 65B Preview","api":"openai-completions","provider":"together","baseUrl":"https://api.together.ai/v1","reasoning":true,"input":["text"],"cost":{"input":0.2,"output":0.6,"cacheRead":0.02,"cacheWrite":0},"contextWindow":131072,"maxTokens":131072,"compat":{"supportsStore":false,"supportsReasoningEffort":false,"maxTokensField":"max_tokens","thinkingFormat":"together","supportsLongCacheRetention":false,"supportsStrictMode":false},"thinkingLevelMap":{"minimal":null,"low":null,"medium":null},"type":"chat"},"chat:stepfun-ai/Step-5":{"id":"stepfun-ai/Step-5","name":"Step 5","api":"openai-completions","provider":"together","baseUrl":"https://api.together.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":1,"output":2.7,"cacheRead":0.1,"cacheWrite":0},"contextWindow":1048576,"maxTokens":65536,"compat":{"supportsStore":false,"supportsReasoningEffort":false,"maxTokensField":"max_tokens","thinkingFormat":"together","supportsLongCacheRetention":false,"supportsStrictMode":false},"thinkingLevelMap":{"minimal":null,"low":null,"medium":null},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:tencent/Hy4":{"id":"tencent/Hy4","name":"Hy4","api":"openai-completions","provider":"together","baseUrl":"https://api.together.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":0.834,"output":2.501,"cacheRead":0.042,"cacheWrite":0},"contextWindow":1048576,"maxTokens":65536,"compat":{"supportsStore":false,"supportsReasoningEffort":false,"maxTokensField":"max_tokens","thinkingFormat":"together","supportsLongCacheRetention":false,"supportsStrictMode":false},"thinkingLevelMap":{"minimal":null,"low":null,"medium":null},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:thinkingmachines/Inkling-2-Small":{"id":"thinkingmachines/Inkling-2-Small","name":"Inkling 2 Small","api":"openai-completions","provider":"together","baseUrl":"https://api.together.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":0.3,"output":1,"cacheRead":0.03,"cacheWrite":0},"contextWindow":1048576,"maxTokens":262144,"compat":{"supportsStore":false,"supportsReasoningEffort":false,"maxTokensField":"max_tokens","thinkingFormat":"together","supportsLongCacheRetention":false,"supportsStrictMode":false},"thinkingLevelMap":{"minimal":null,"low":null,"medium":null},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:zai-org/GLM-5.2":{"id":"zai-org/GLM-5.2","name":"GLM-5.2","api":"openai-completions","provider":"together","baseUrl":"https://api.together.ai/v1","reasoning":true,"input":["text"],"cost":{"input":1.4,"output":4.4,"cacheRead":0.26,"cacheWrite":0},"contextWindow":1048575,"maxTokens":164000,"compat":{"supportsStore":false,"supportsReasoningEffort":false,"maxTokensField":"max_tokens","thinkingFormat":"together","supportsLongCacheRetention":false,"supportsStrictMode":false},"thinkingLevelMap":{"minimal":null,"low":null,"medium":null},"type":"chat"},"chat:zai-org/GLM-5.3":{"id":"zai-org/GLM-5.3","name":"GLM-5.3","api":"openai-completions","provider":"together","baseUrl":"https://api.together.ai/v1","reasoning":true,"input":["text"],"cost":{"input":1.26,"output":3.96,"cacheRead":0.234,"cacheWrite":0},"contextWindow":1048575,"maxTokens":262144,"compat":{"supportsStore":false,"supportsReasoningEffort":false,"maxTokensField":"max_tokens","thinkingFormat":"together","supportsLongCacheRetention":false,"supportsStrictMode":false},"thinkingLevelMap":{"minimal":null,"low":null,"medium":null},"type":"chat"},"chat:zai-org/GLM-5.3-Flash":{"id":"zai-org/GLM-5.3-Flash","name":"GLM-5.3-Flash","api":"openai-completions","provider":"together","baseUrl":"https://api.together.ai/v1","reasoning":true,"input":["text","image"],"cost":{"input":0.15,"output":0.5,"cacheRead":0.03,"cacheWrite":0},"contextWindow":1048575,"maxTokens":400000,"compat":{"supportsStore":false,"supportsReasoningEffort":false,"maxTokensField":"max_tokens","thinkingFormat":"together","supportsLongCacheRetention":false,"supportsStrictMode":false},"thinkingLevelMap":{"minimal":null,"low":null,"medium":null},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"}}}');
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/model-catalog.js
var model_catalog = __webpack_require__(53057);
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/providers/together.models.js
// This file is auto-generated by catalog/generate.ts
// Do not edit manually - run 'npm run generate-models' to update


const TOGETHER_MODELS = (0,model_catalog/* flattenChatModelCatalog */.j0)("together", together_namespaceObject);
const TOGETHER_IMAGE_MODELS = (0,model_catalog/* flattenImageModelCatalog */.aR)("together", together_namespaceObject);
const TOGETHER_CLASSIFIER_MODELS = (0,model_catalog/* flattenClassifierModelCatalog */.sf)("together", together_namespaceObject);
//# sourceMappingURL=together.models.js.map
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/providers/together.js




function togetherProvider() {
    return (0,models/* createProvider */.Qd)({
        id: "together",
        name: "Together",
        baseUrl: "https://api.together.ai/v1",
        auth: { apiKey: (0,helpers/* envApiKeyAuth */.B)("Together API key", ["TOGETHER_API_KEY"]) },
        models: Object.values(TOGETHER_MODELS),
        api: (0,openai_completions_lazy.openAICompletionsApi)(),
    });
}
//# sourceMappingURL=together.js.map

/***/ })

};
