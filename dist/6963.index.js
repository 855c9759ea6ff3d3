export const id = 6963;
export const ids = [6963];
export const modules = {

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

/***/ 26963:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  radiusProvider: () => (/* binding */ radiusProvider)
});

;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/api/pi-decision.lazy.js
const piDecisionApi = () => ({
    classify: async (model, context, options) => (await __webpack_require__.e(/* import() */ 1069).then(__webpack_require__.bind(__webpack_require__, 11069))).classify(model, context, options),
});
//# sourceMappingURL=pi-decision.lazy.js.map
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/api/pi-image.lazy.js
const piImageApi = () => ({
    generateImages: async (model, context, options) => (await __webpack_require__.e(/* import() */ 5738).then(__webpack_require__.bind(__webpack_require__, 95738))).generateImages(model, context, options),
});
//# sourceMappingURL=pi-image.lazy.js.map
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/api/lazy.js
var lazy = __webpack_require__(675);
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/api/pi-messages.lazy.js

const piMessagesApi = () => (0,lazy/* lazyApi */.X)(() => Promise.all(/* import() */[__webpack_require__.e(6403), __webpack_require__.e(4271)]).then(__webpack_require__.bind(__webpack_require__, 84271)));
//# sourceMappingURL=pi-messages.lazy.js.map
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/auth/helpers.js
var helpers = __webpack_require__(98124);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/auth/oauth/load.js
var load = __webpack_require__(26541);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/model-operations.js
var model_operations = __webpack_require__(48308);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/models-error.js
var models_error = __webpack_require__(50667);
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/providers/data/radius.json
const radius_namespaceObject = /*#__PURE__*/JSON.parse('{"pi-decision":{"classifier:clef":{"id":"clef","name":"Clef","type":"classifier","input":["text","image"],"contextWindow":65537,"cost":{"input":0.24,"output":0,"cacheRead":0,"cacheWrite":0},"lab":"Cloudflare","enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-decision","provider":"radius","baseUrl":"https://radius.pi.dev/v1"},"classifier:clef-flash":{"id":"clef-flash","name":"Clef Flash","type":"classifier","input":["text","image"],"contextWindow":24576,"cost":{"input":0.038,"output":0,"cacheRead":0,"cacheWrite":0},"lab":"Cloudflare","enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-decision","provider":"radius","baseUrl":"https://radius.pi.dev/v1"},"classifier:gemini-decision-1":{"id":"gemini-decision-1","name":"Gemini Decision 1","type":"classifier","input":["text","image"],"contextWindow":262144,"cost":{"input":0.1,"output":0,"cacheRead":0,"cacheWrite":0},"lab":"Google","enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-decision","provider":"radius","baseUrl":"https://radius.pi.dev/v1"},"classifier:gemini-decision-2":{"id":"gemini-decision-2","name":"Gemini Decision 2","type":"classifier","input":["text","image"],"contextWindow":262144,"cost":{"input":0.1,"output":0,"cacheRead":0,"cacheWrite":0},"lab":"Google","enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-decision","provider":"radius","baseUrl":"https://radius.pi.dev/v1"},"classifier:gpt-6-luna-decisions":{"id":"gpt-6-luna-decisions","name":"GPT 6 Luna Decisions","type":"classifier","input":["text","image"],"contextWindow":1050000,"cost":{"input":0.1,"output":0,"cacheRead":0,"cacheWrite":0},"lab":"OpenAI","enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-decision","provider":"radius","baseUrl":"https://radius.pi.dev/v1"},"classifier:jev":{"id":"jev","name":"Jev","type":"classifier","input":["text","image"],"contextWindow":262144,"cost":{"input":0.042,"output":0,"cacheRead":0,"cacheWrite":0},"lab":"TypeSafe","enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-decision","provider":"radius","baseUrl":"https://radius.pi.dev/v1"},"classifier:microsoft-decision-1.1":{"id":"microsoft-decision-1.1","name":"Decision 1.1","type":"classifier","input":["text","image"],"contextWindow":32768,"cost":{"input":0.042,"output":0,"cacheRead":0,"cacheWrite":0},"lab":"Microsoft","enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-decision","provider":"radius","baseUrl":"https://radius.pi.dev/v1"},"classifier:pplx-decider-flash":{"id":"pplx-decider-flash","name":"Decider Flash","type":"classifier","input":["text","image"],"contextWindow":262144,"cost":{"input":0.01,"output":0,"cacheRead":0,"cacheWrite":0},"lab":"Perplexity","enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-decision","provider":"radius","baseUrl":"https://radius.pi.dev/v1"}},"pi-image":{"image:flux-3-1-image":{"id":"flux-3-1-image","name":"FLUX 3.1 Image","type":"image","input":["text","image"],"output":["image"],"cost":{"input":0,"output":0,"imageOutput":1.8,"cacheRead":0,"cacheWrite":0,"perImage":{"default":0.03,"bySize":{"1k":0.03,"1.5k":0.042,"2k":0.06,"2.5k":0.13,"3.5k":0.203,"4k":0.28}}},"lab":"Black Forest Labs","enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-image","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"image:flux-3-image":{"id":"flux-3-image","name":"FLUX 3 Image","type":"image","input":["text","image"],"output":["image"],"cost":{"input":0,"output":0,"imageOutput":9.82,"cacheRead":0,"cacheWrite":0,"perImage":{"default":0.048,"bySize":{"768":0.041,"1k":0.048,"1.5k":0.07,"2k":0.1,"4k":0.607}}},"lab":"Black Forest Labs","enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-image","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"image:flux-3-image-klein":{"id":"flux-3-image-klein","name":"FLUX 3 Image Klein","type":"image","input":["text","image"],"output":["image"],"cost":{"input":0,"output":0,"imageOutput":1.92,"cacheRead":0,"cacheWrite":0,"perImage":{"default":0.009,"bySize":{"768":0.008,"1k":0.009,"1.5k":0.011,"2k":0.014,"4k":0.036}}},"lab":"Black Forest Labs","enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-image","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"image:gemini-3-pro-image":{"id":"gemini-3-pro-image","name":"Nano Banana Pro","type":"image","input":["text","image"],"output":["image","text"],"cost":{"input":2,"output":12,"imageOutput":120,"cacheRead":0.2,"cacheWrite":0.375},"lab":"Google","enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-image","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"image:gemini-3.1-flash-image":{"id":"gemini-3.1-flash-image","name":"Nano Banana 2","type":"image","input":["text","image"],"output":["image","text"],"cost":{"input":0.5,"output":3,"imageOutput":60,"cacheRead":0,"cacheWrite":0},"lab":"Google","enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-image","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"image:gemini-3.1-flash-lite-image":{"id":"gemini-3.1-flash-lite-image","name":"Nano Banana 2 Lite","type":"image","input":["text","image"],"output":["image","text"],"cost":{"input":0.25,"output":1.5,"imageOutput":30,"cacheRead":0,"cacheWrite":0},"lab":"Google","enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-image","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"image:gemini-nano-banana-2.1":{"id":"gemini-nano-banana-2.1","name":"Nano Banana 2.1","type":"image","input":["text","image"],"output":["image","text"],"cost":{"input":1.5,"output":7.5,"imageOutput":30,"cacheRead":0,"cacheWrite":0},"lab":"Google","enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-image","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"image:gemini-nano-banana-3":{"id":"gemini-nano-banana-3","name":"Nano Banana 3","type":"image","input":["text","image"],"output":["image","text"],"cost":{"input":1.5,"output":7.5,"imageOutput":30,"cacheRead":0,"cacheWrite":0},"lab":"Google","enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-image","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"image:gpt-5.4-image-2":{"id":"gpt-5.4-image-2","name":"GPT-5.4 Image 2","type":"image","input":["text","image"],"output":["image","text"],"cost":{"input":8,"output":15,"imageOutput":30,"cacheRead":2,"cacheWrite":0},"lab":"OpenAI","enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-image","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"image:gpt-image-2.6-flare":{"id":"gpt-image-2.6-flare","name":"GPT Image 2.6 Flare","type":"image","input":["text","image"],"output":["image"],"cost":{"input":8,"output":8,"imageOutput":30,"cacheRead":2,"cacheWrite":10},"lab":"OpenAI","enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-image","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"image:gpt-image-2.6-sunburst":{"id":"gpt-image-2.6-sunburst","name":"GPT Image 2.6 Sunburst","type":"image","input":["text","image"],"output":["image"],"cost":{"input":8,"output":8,"imageOutput":30,"cacheRead":2,"cacheWrite":10},"lab":"OpenAI","enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-image","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}}},"pi-messages":{"chat:claude-fable-5":{"id":"claude-fable-5","name":"Claude Fable 5","reasoning":true,"thinkingLevelMap":{"xhigh":"xhigh","max":"max","off":null},"input":["text","image"],"contextWindow":1000000,"maxTokens":128000,"type":"chat","lab":"Anthropic","cost":{"input":10,"output":50,"cacheRead":1,"cacheWrite":12.5},"enabled":true,"providers":[{"id":"vercel-ai-gateway","name":"Vercel AI Gateway","credential":"radius","source":"radius"}],"promptCache":{"short":300,"long":3600},"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:claude-fable-5-1":{"id":"claude-fable-5-1","name":"Claude Fable 5.1","reasoning":true,"thinkingLevelMap":{"xhigh":"xhigh","max":"max","off":null},"input":["text","image"],"contextWindow":1000000,"maxTokens":128000,"type":"chat","lab":"Anthropic","cost":{"input":10,"output":50,"cacheRead":0.25,"cacheWrite":12.5},"enabled":true,"providers":[{"id":"vercel-ai-gateway","name":"Vercel AI Gateway","credential":"radius","source":"radius"}],"promptCache":{"short":300,"long":3600},"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:claude-fable-5-2":{"id":"claude-fable-5-2","name":"Claude Fable 5.2","reasoning":true,"thinkingLevelMap":{"xhigh":"xhigh","max":"max","off":null},"input":["text","image"],"contextWindow":1000000,"maxTokens":128000,"type":"chat","lab":"Anthropic","cost":{"input":8,"output":40,"cacheRead":0.2,"cacheWrite":10},"enabled":true,"providers":[{"id":"vercel-ai-gateway","name":"Vercel AI Gateway","credential":"radius","source":"radius"}],"promptCache":{"short":300,"long":3600},"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:claude-haiku-4-5":{"id":"claude-haiku-4-5","name":"Claude Haiku 4.5","reasoning":true,"input":["text","image"],"contextWindow":200000,"maxTokens":64000,"type":"chat","lab":"Anthropic","cost":{"input":1,"output":5,"cacheRead":0.1,"cacheWrite":1.25},"enabled":true,"providers":[{"id":"vercel-ai-gateway","name":"Vercel AI Gateway","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:claude-haiku-5-5":{"id":"claude-haiku-5-5","name":"Claude Haiku 5.5","reasoning":true,"thinkingLevelMap":{"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"},"input":["text","image"],"contextWindow":1000000,"maxTokens":128000,"type":"chat","lab":"Anthropic","cost":{"input":0.1,"output":0.5,"cacheRead":0.01,"cacheWrite":0.125,"tiers":[{"inputTokensAbove":100000,"input":0.5,"output":2.5,"cacheRead":0.05,"cacheWrite":0.625}]},"enabled":true,"providers":[{"id":"vercel-ai-gateway","name":"Vercel AI Gateway","credential":"radius","source":"radius"}],"promptCache":{"short":300,"long":3600},"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:claude-opus-4-8":{"id":"claude-opus-4-8","name":"Claude Opus 4.8","reasoning":true,"thinkingLevelMap":{"xhigh":"xhigh","max":"max"},"input":["text","image"],"contextWindow":1000000,"maxTokens":128000,"type":"chat","lab":"Anthropic","cost":{"input":5,"output":25,"cacheRead":0.5,"cacheWrite":6.25},"enabled":true,"providers":[{"id":"vercel-ai-gateway","name":"Vercel AI Gateway","credential":"radius","source":"radius"}],"promptCache":{"short":300,"long":3600},"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:claude-opus-5":{"id":"claude-opus-5","name":"Claude Opus 5","reasoning":true,"thinkingLevelMap":{"xhigh":"xhigh","max":"max"},"input":["text","image"],"contextWindow":1000000,"maxTokens":128000,"type":"chat","lab":"Anthropic","cost":{"input":5,"output":25,"cacheRead":0.5,"cacheWrite":6.25},"enabled":true,"providers":[{"id":"vercel-ai-gateway","name":"Vercel AI Gateway","credential":"radius","source":"radius"}],"promptCache":{"short":300,"long":3600},"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:claude-opus-5-5":{"id":"claude-opus-5-5","name":"Claude Opus 5.5","reasoning":true,"thinkingLevelMap":{"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max","off":null},"input":["text","image"],"contextWindow":1000000,"maxTokens":128000,"type":"chat","lab":"Anthropic","cost":{"input":4,"output":20,"cacheRead":0.2,"cacheWrite":5},"enabled":true,"providers":[{"id":"vercel-ai-gateway","name":"Vercel AI Gateway","credential":"radius","source":"radius"}],"promptCache":{"short":300,"long":3600},"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:claude-sonnet-5":{"id":"claude-sonnet-5","name":"Claude Sonnet 5","reasoning":true,"thinkingLevelMap":{"xhigh":"xhigh","max":"max"},"input":["text","image"],"contextWindow":1000000,"maxTokens":128000,"type":"chat","lab":"Anthropic","cost":{"input":2,"output":10,"cacheRead":0.2,"cacheWrite":2.5},"enabled":true,"providers":[{"id":"vercel-ai-gateway","name":"Vercel AI Gateway","credential":"radius","source":"radius"}],"promptCache":{"short":300,"long":3600},"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:claude-sonnet-5-5":{"id":"claude-sonnet-5-5","name":"Claude Sonnet 5.5","reasoning":true,"thinkingLevelMap":{"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max","off":null},"input":["text","image"],"contextWindow":1000000,"maxTokens":128000,"type":"chat","lab":"Anthropic","cost":{"input":2,"output":10,"cacheRead":0.1,"cacheWrite":2.5},"enabled":true,"providers":[{"id":"vercel-ai-gateway","name":"Vercel AI Gateway","credential":"radius","source":"radius"}],"promptCache":{"short":300,"long":3600},"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:deepseek-v4.1-flash":{"id":"deepseek-v4.1-flash","name":"DeepSeek V4.1 Flash","reasoning":true,"thinkingLevelMap":{"off":"none","minimal":null,"low":"low","medium":null,"high":"high","xhigh":null,"max":"max"},"input":["text","image"],"contextWindow":1000000,"maxTokens":131072,"type":"chat","lab":"DeepSeek","cost":{"input":0.15,"output":0.6,"cacheRead":0.003,"cacheWrite":0},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:deepseek-v4.1-flash-1214":{"id":"deepseek-v4.1-flash-1214","name":"DeepSeek V4.1 Flash 1214","reasoning":true,"thinkingLevelMap":{"off":"none","minimal":null,"low":"low","medium":null,"high":"high","xhigh":null,"max":"max"},"input":["text","image"],"contextWindow":1048576,"maxTokens":393216,"type":"chat","lab":"DeepSeek","cost":{"input":0.15,"output":0.6,"cacheRead":0.003,"cacheWrite":0},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:gemini-3.8-flash":{"id":"gemini-3.8-flash","name":"Gemini 3.8 Flash","reasoning":true,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":null,"max":null},"input":["text","image"],"contextWindow":1048576,"maxTokens":65536,"type":"chat","lab":"Google","cost":{"input":0.75,"output":3.75,"cacheRead":0.075,"cacheWrite":0},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:gemini-4-carbon":{"id":"gemini-4-carbon","name":"Gemini 4 Carbon","reasoning":true,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":null,"max":null},"input":["text","image"],"contextWindow":1048576,"maxTokens":32768,"type":"chat","lab":"Google","cost":{"input":4,"output":20,"cacheRead":0.2,"cacheWrite":0},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:gemini-4-hydrogen":{"id":"gemini-4-hydrogen","name":"Gemini 4 Hydrogen","reasoning":true,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":null},"input":["text","image"],"contextWindow":1048576,"maxTokens":65536,"type":"chat","lab":"Google","cost":{"input":1.5,"output":7.5,"cacheRead":0.075,"cacheWrite":0},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:gemini-4-neon":{"id":"gemini-4-neon","name":"Gemini 4 Neon","reasoning":true,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":null},"input":["text","image"],"contextWindow":1048576,"maxTokens":65536,"type":"chat","lab":"Google","cost":{"input":3,"output":15,"cacheRead":0.15,"cacheWrite":0},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:gemini-4-neon-fast":{"id":"gemini-4-neon-fast","name":"Gemini 4 Neon Fast","reasoning":true,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":null},"input":["text","image"],"contextWindow":1048576,"maxTokens":65536,"type":"chat","lab":"Google","cost":{"input":5.4,"output":27,"cacheRead":0.27,"cacheWrite":0},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:gemini-helium":{"id":"gemini-helium","name":"Gemini Helium","reasoning":true,"thinkingLevelMap":{"off":null,"minimal":"minimal","low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":null},"input":["text","image"],"contextWindow":1048576,"maxTokens":65536,"type":"chat","lab":"Google","cost":{"input":1.5,"output":7.5,"cacheRead":0.075,"cacheWrite":0},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:glm-5.3":{"id":"glm-5.3","name":"GLM-5.3","reasoning":true,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":null,"high":"high","xhigh":null,"max":"max"},"input":["text"],"contextWindow":1048576,"maxTokens":128000,"type":"chat","lab":"Z.ai","cost":{"input":1.4,"output":4.4,"cacheRead":0.26,"cacheWrite":0},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1"},"chat:glm-5.3-flash":{"id":"glm-5.3-flash","name":"GLM-5.3 Flash","reasoning":true,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":null,"high":"high","xhigh":null,"max":"max"},"input":["text","image"],"contextWindow":1048576,"maxTokens":131072,"type":"chat","lab":"Z.ai","cost":{"input":0.15,"output":0.5,"cacheRead":0.03,"cacheWrite":0},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:glm-5.4":{"id":"glm-5.4","name":"GLM-5.4","reasoning":true,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":null,"high":"high","xhigh":null,"max":"max"},"input":["text","image"],"contextWindow":1048576,"maxTokens":131072,"type":"chat","lab":"Z.ai","cost":{"input":1.4,"output":4.4,"cacheRead":0.26,"cacheWrite":0},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:gpt-5.6-luna":{"id":"gpt-5.6-luna","name":"GPT 5.6 Luna","reasoning":true,"thinkingLevelMap":{"off":"none","minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"},"input":["text","image"],"contextWindow":272000,"maxTokens":128000,"type":"chat","lab":"OpenAI","cost":{"input":0.2,"output":1.2,"cacheRead":0.02,"cacheWrite":0.25,"tiers":[{"inputTokensAbove":272000,"input":0.4,"output":1.8,"cacheRead":0.04,"cacheWrite":0.5}]},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:gpt-5.6-sol":{"id":"gpt-5.6-sol","name":"GPT 5.6 Sol","reasoning":true,"thinkingLevelMap":{"off":"none","minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"},"input":["text","image"],"contextWindow":272000,"maxTokens":128000,"type":"chat","lab":"OpenAI","cost":{"input":5,"output":30,"cacheRead":0.5,"cacheWrite":6.25,"tiers":[{"inputTokensAbove":272000,"input":10,"output":45,"cacheRead":1,"cacheWrite":12.5}]},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:gpt-5.6-terra":{"id":"gpt-5.6-terra","name":"GPT 5.6 Terra","reasoning":true,"thinkingLevelMap":{"off":"none","minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"},"input":["text","image"],"contextWindow":272000,"maxTokens":128000,"type":"chat","lab":"OpenAI","cost":{"input":2,"output":12,"cacheRead":0.2,"cacheWrite":2.5,"tiers":[{"inputTokensAbove":272000,"input":4,"output":18,"cacheRead":0.4,"cacheWrite":5}]},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:gpt-6-astra":{"id":"gpt-6-astra","name":"GPT 6 Astra","reasoning":true,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"},"input":["text","image"],"contextWindow":272000,"maxTokens":128000,"type":"chat","lab":"OpenAI","cost":{"input":10,"output":50,"cacheRead":1,"cacheWrite":12.5,"tiers":[{"inputTokensAbove":272000,"input":20,"output":75,"cacheRead":2,"cacheWrite":25}]},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:gpt-6-luna":{"id":"gpt-6-luna","name":"GPT 6 Luna","reasoning":true,"thinkingLevelMap":{"off":"none","minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"},"input":["text","image"],"contextWindow":1050000,"maxTokens":128000,"type":"chat","lab":"OpenAI","cost":{"input":0.1,"output":0.5,"cacheRead":0.01,"cacheWrite":0.125,"tiers":[{"inputTokensAbove":272000,"input":0.2,"output":0.75,"cacheRead":0.02,"cacheWrite":0.25}]},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:gpt-6-sol":{"id":"gpt-6-sol","name":"GPT 6 Sol","reasoning":true,"thinkingLevelMap":{"off":"none","minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"},"input":["text","image"],"contextWindow":1050000,"maxTokens":128000,"type":"chat","lab":"OpenAI","cost":{"input":2,"output":10,"cacheRead":0.2,"cacheWrite":2.5,"tiers":[{"inputTokensAbove":272000,"input":4,"output":15,"cacheRead":0.4,"cacheWrite":5}]},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:gpt-6.1-sol":{"id":"gpt-6.1-sol","name":"GPT 6.1 Sol","reasoning":true,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"},"input":["text","image"],"contextWindow":272000,"maxTokens":128000,"type":"chat","lab":"OpenAI","cost":{"input":2,"output":10,"cacheRead":0.1,"cacheWrite":2.5,"tiers":[{"inputTokensAbove":272000,"input":4,"output":15,"cacheRead":0.2,"cacheWrite":5}]},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:gpt-6.1-terra":{"id":"gpt-6.1-terra","name":"GPT 6.1 Terra","reasoning":true,"thinkingLevelMap":{"off":"none","minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"},"input":["text","image"],"contextWindow":272000,"maxTokens":128000,"type":"chat","lab":"OpenAI","cost":{"input":1,"output":5,"cacheRead":0.05,"cacheWrite":1.25,"tiers":[{"inputTokensAbove":272000,"input":2,"output":7.5,"cacheRead":0.1,"cacheWrite":2.5}]},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:gpt-6.2-astra":{"id":"gpt-6.2-astra","name":"GPT 6.2 Astra","reasoning":true,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"},"input":["text","image"],"contextWindow":272000,"maxTokens":128000,"type":"chat","lab":"OpenAI","cost":{"input":8,"output":40,"cacheRead":0.4,"cacheWrite":10,"tiers":[{"inputTokensAbove":272000,"input":16,"output":60,"cacheRead":0.8,"cacheWrite":20}]},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:gpt-6.2-sol":{"id":"gpt-6.2-sol","name":"GPT 6.2 Sol","reasoning":true,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"},"input":["text","image"],"contextWindow":272000,"maxTokens":128000,"type":"chat","lab":"OpenAI","cost":{"input":2,"output":10,"cacheRead":0.1,"cacheWrite":2.5,"tiers":[{"inputTokensAbove":272000,"input":4,"output":15,"cacheRead":0.2,"cacheWrite":5}]},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:gpt-6.3-astra":{"id":"gpt-6.3-astra","name":"GPT 6.3 Astra","reasoning":true,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"},"input":["text","image"],"contextWindow":272000,"maxTokens":128000,"type":"chat","lab":"OpenAI","cost":{"input":8,"output":40,"cacheRead":0.4,"cacheWrite":10,"tiers":[{"inputTokensAbove":272000,"input":16,"output":60,"cacheRead":0.8,"cacheWrite":20}]},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:grok-4.7":{"id":"grok-4.7","name":"Grok 4.7","reasoning":true,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":null},"input":["text","image"],"contextWindow":500000,"maxTokens":450000,"type":"chat","lab":"xAI","cost":{"input":2,"output":6,"cacheRead":0.5,"cacheWrite":0,"tiers":[{"inputTokensAbove":200000,"input":4,"output":12,"cacheRead":1,"cacheWrite":0}]},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:kimi-k3":{"id":"kimi-k3","name":"Kimi K3","reasoning":true,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":null,"high":"high","xhigh":null,"max":"max"},"input":["text","image"],"contextWindow":1048576,"maxTokens":262144,"type":"chat","lab":"Moonshot AI","cost":{"input":3,"output":15,"cacheRead":0.3,"cacheWrite":0},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:kimi-k3.1-pro":{"id":"kimi-k3.1-pro","name":"Kimi K3.1 Pro","reasoning":true,"thinkingLevelMap":{"off":"none","minimal":null,"low":"low","medium":null,"high":"high","xhigh":null,"max":"max"},"input":["text","image"],"contextWindow":1048576,"maxTokens":131072,"type":"chat","lab":"Moonshot AI","cost":{"input":2,"output":10,"cacheRead":0.2,"cacheWrite":0},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:minimax-m3":{"id":"minimax-m3","name":"MiniMax M3","reasoning":true,"input":["text","image"],"contextWindow":524288,"maxTokens":131072,"type":"chat","lab":"MiniMax","cost":{"input":0.3,"output":1.2,"cacheRead":0.06,"cacheWrite":0},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:minimax-m3.1-flash":{"id":"minimax-m3.1-flash","name":"MiniMax M3.1 Flash","reasoning":true,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"},"input":["text","image"],"contextWindow":1000000,"maxTokens":524288,"type":"chat","lab":"MiniMax","cost":{"input":0.15,"output":0.6,"cacheRead":0.015,"cacheWrite":0},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:mistral-5-flash":{"id":"mistral-5-flash","name":"Mistral 5 Flash","reasoning":true,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":null,"high":"high","xhigh":null,"max":"max"},"input":["text","image"],"contextWindow":1048576,"maxTokens":262144,"type":"chat","lab":"Mistral AI","cost":{"input":0.21,"output":0.6,"cacheRead":0.025,"cacheWrite":0},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:mistral-5-nano":{"id":"mistral-5-nano","name":"Mistral 5 Nano","reasoning":true,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":null,"high":"high","xhigh":null,"max":"max"},"input":["text","image"],"contextWindow":1048576,"maxTokens":262144,"type":"chat","lab":"Mistral AI","cost":{"input":0.105,"output":0.3,"cacheRead":0.0125,"cacheWrite":0},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:mistral-large-4":{"id":"mistral-large-4","name":"Mistral Large 4","reasoning":true,"thinkingLevelMap":{"off":null,"minimal":null,"low":null,"medium":null,"high":"high","xhigh":null,"max":null},"input":["text","image"],"contextWindow":1048576,"maxTokens":262144,"type":"chat","lab":"Mistral AI","cost":{"input":0.7,"output":2.1,"cacheRead":0.07,"cacheWrite":0},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1","inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}}},"chat:recursive/flint":{"id":"recursive/flint","name":"(Free) Flint (trains on data)","reasoning":true,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":null,"max":null},"input":["text"],"contextWindow":262144,"maxTokens":235929,"type":"chat","lab":"Recursive","cost":{"input":0,"output":0,"cacheRead":0,"cacheWrite":0},"enabled":true,"providers":[{"id":"openrouter","name":"OpenRouter","credential":"radius","source":"radius"}],"free":true,"api":"pi-messages","provider":"radius","baseUrl":"https://radius.pi.dev/v1"}}}');
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/model-catalog.js
var model_catalog = __webpack_require__(53057);
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/providers/radius.models.js
// This file is auto-generated by catalog/generate.ts
// Do not edit manually - run 'npm run generate-models' to update


const RADIUS_MODELS = (0,model_catalog/* flattenChatModelCatalog */.j0)("radius", radius_namespaceObject);
const RADIUS_IMAGE_MODELS = (0,model_catalog/* flattenImageModelCatalog */.aR)("radius", radius_namespaceObject);
const RADIUS_CLASSIFIER_MODELS = (0,model_catalog/* flattenClassifierModelCatalog */.sf)("radius", radius_namespaceObject);
//# sourceMappingURL=radius.models.js.map
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/text.js
var utils_text = __webpack_require__(33233);
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/providers/radius-config.js

const DEFAULT_RADIUS_GATEWAY = "https://radius.pi.dev";
function isRadiusGatewayClassifierModel(value) {
    if (typeof value !== "object" || value === null || Array.isArray(value))
        return false;
    const model = value;
    return (typeof model.id === "string" &&
        typeof model.name === "string" &&
        Array.isArray(model.input) &&
        typeof model.cost === "object" &&
        model.cost !== null &&
        !Array.isArray(model.cost) &&
        typeof model.contextWindow === "number");
}
function sanitizeModalities(values) {
    return values.filter((value) => value === "text" || value === "image");
}
function isRadiusGatewayImageModel(value) {
    if (typeof value !== "object" || value === null || Array.isArray(value))
        return false;
    const model = value;
    return (typeof model.id === "string" &&
        typeof model.name === "string" &&
        Array.isArray(model.input) &&
        Array.isArray(model.output) &&
        model.output.includes("image") &&
        typeof model.cost === "object" &&
        model.cost !== null &&
        !Array.isArray(model.cost));
}
function isRadiusGatewayModel(value) {
    if (!isRadiusGatewayClassifierModel(value))
        return false;
    const model = value;
    return typeof model.reasoning === "boolean" && typeof model.maxTokens === "number";
}
function sanitizeRadiusGatewayConfig(config) {
    if (typeof config !== "object" || config === null || Array.isArray(config))
        return undefined;
    const { baseUrl, models, defaultModel, decision, images } = config;
    if (typeof baseUrl !== "string" || !Array.isArray(models))
        return undefined;
    return {
        baseUrl,
        defaultModel: typeof defaultModel === "string" ? defaultModel : undefined,
        models: models.filter(isRadiusGatewayModel).map((model) => ({ ...model })),
        ...(Array.isArray(decision)
            ? { decision: decision.filter(isRadiusGatewayClassifierModel).map((model) => ({ ...model })) }
            : {}),
        ...(Array.isArray(images)
            ? {
                images: images.filter(isRadiusGatewayImageModel).map((model) => ({
                    ...model,
                    input: sanitizeModalities(model.input),
                    output: sanitizeModalities(model.output),
                })),
            }
            : {}),
    };
}
function normalizeRadiusGatewayUrl(value) {
    const withScheme = /^https?:\/\//iu.test(value) ? value : `https://${value}`;
    return withScheme.replace(/\/+$/u, "");
}
/**
 * Throws when another gateway than `gateway` issued `credential`, so its tokens are never sent to this one. A
 * credential without a recorded gateway passes: it predates the record.
 */
function assertRadiusCredentialGateway(credential, gateway) {
    const issuer = credential.gateway;
    const origin = new URL(gateway).origin;
    if (issuer !== undefined && issuer !== origin) {
        throw new Error(`This Radius sign-in is from ${issuer}, not ${origin}. Sign in to Radius again.`);
    }
}
function getRadiusCredentialConfig(credential) {
    return sanitizeRadiusGatewayConfig(credential?.gatewayConfig);
}
function getRadiusModelsFromConfig(providerId, config) {
    return config.models.map((model) => ({
        ...model,
        api: "pi-messages",
        provider: providerId,
        baseUrl: config.baseUrl,
    }));
}
function getRadiusClassifierModelsFromConfig(providerId, config) {
    return (config.decision ?? []).map((model) => ({
        ...model,
        type: "classifier",
        api: "pi-decision",
        provider: providerId,
        baseUrl: config.baseUrl,
    }));
}
function getRadiusImageModelsFromConfig(providerId, config) {
    return (config.images ?? []).map((model) => ({
        ...model,
        type: "image",
        api: "pi-image",
        provider: providerId,
        baseUrl: config.baseUrl,
    }));
}
function getRadiusAllModelsFromConfig(providerId, config) {
    return [
        ...getRadiusModelsFromConfig(providerId, config),
        ...getRadiusClassifierModelsFromConfig(providerId, config),
        ...getRadiusImageModelsFromConfig(providerId, config),
    ];
}
function getRadiusModels(providerId, credential) {
    const config = getRadiusCredentialConfig(credential);
    return config ? getRadiusModelsFromConfig(providerId, config) : [];
}
function truncateHttpBody(body) {
    const trimmed = body.trim();
    return trimmed.length > 512 ? `${(0,utils_text/* ownedSlice */.Ax)(trimmed, 0, 512)}…` : trimmed;
}
async function loadRadiusGatewayConfig(gateway, apiKey, signal) {
    const headers = { accept: "application/json" };
    if (apiKey)
        headers.authorization = `Bearer ${apiKey}`;
    const response = await fetch(new URL("/v1/config", gateway), { headers, signal });
    if (!response.ok) {
        throw new Error(`Could not load Radius config from ${gateway}: ${response.status}: ${truncateHttpBody(await response.text())}`);
    }
    const config = sanitizeRadiusGatewayConfig(await response.json());
    if (!config)
        throw new Error(`Invalid Radius config from ${gateway}`);
    return config;
}
//# sourceMappingURL=radius-config.js.map
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/providers/radius.js









/** Radius gateway provider with a persisted, dynamically refreshed catalog. */
function radiusProvider(options = {}) {
    const id = options.id ?? "radius";
    const name = options.name ?? "Radius";
    const gateway = normalizeRadiusGatewayUrl(options.gateway ?? DEFAULT_RADIUS_GATEWAY);
    // A catalog names the gateway that served it, so another gateway's models (and their `baseUrl`) never get this
    // gateway's bearer. One without (cached before it was recorded, by any gateway) is discarded and fetched again; so is the catalog a credential
    // from before the ModelsStore carries (`gatewayConfig`).
    const origin = new URL(gateway).origin;
    const baselineModels = gateway === normalizeRadiusGatewayUrl(DEFAULT_RADIUS_GATEWAY)
        ? [
            ...Object.values(RADIUS_MODELS),
            ...Object.values(RADIUS_CLASSIFIER_MODELS),
            ...Object.values(RADIUS_IMAGE_MODELS),
        ].map((model) => ({ ...model, provider: id }))
        : [];
    // Gateway catalog for this account. Radius org owners can disable models, so once known it replaces
    // the shipped baseline instead of overlaying it. The baseline only covers the time before any catalog exists.
    let dynamicModels;
    let defaultModelId;
    const streams = piMessagesApi();
    const classifiers = piDecisionApi();
    const images = piImageApi();
    return {
        id,
        name,
        auth: {
            apiKey: (0,helpers/* envApiKeyAuth */.B)("Radius API key", ["RADIUS_API_KEY"]),
            oauth: (0,helpers/* lazyOAuth */.Q)({ name, load: () => (0,load/* loadRadiusOAuth */.ih)({ name, gateway, product: options.product }) }),
        },
        getModels: () => (dynamicModels ?? baselineModels).filter((model) => (0,model_operations/* isModelType */.wK)(model, "chat")),
        getAllModels: () => dynamicModels ?? baselineModels,
        getDefaultModelId: () => defaultModelId,
        refreshModels: async (context) => {
            const stored = context.stored?.source === origin ? context.stored : undefined;
            const restored = stored?.models.filter((model) => model.provider === id &&
                ((0,model_operations/* isModelType */.wK)(model, "chat") || (0,model_operations/* isModelType */.wK)(model, "classifier") || (0,model_operations/* isModelType */.wK)(model, "image")));
            // The disk catalog can belong to a previous account. Only a successful authenticated
            // refresh may recommend a default; never restore one offline or after a failed refresh.
            const published = await context.publish({
                update: () => {
                    if (restored)
                        dynamicModels = restored;
                    defaultModelId = undefined;
                },
            });
            if (!published || !context.allowNetwork || context.signal.aborted)
                return;
            if (context.credential?.type === "oauth") {
                try {
                    assertRadiusCredentialGateway(context.credential, gateway);
                }
                catch (error) {
                    throw new models_error/* ModelsError */.t("oauth", `Model refresh failed for ${id}`, { cause: error });
                }
            }
            const apiKey = context.credential?.type === "oauth" ? context.credential.access : context.credential?.key;
            if (!apiKey)
                return;
            const config = await loadRadiusGatewayConfig(gateway, apiKey, context.signal);
            if (context.signal.aborted)
                return;
            const refreshed = getRadiusAllModelsFromConfig(id, config);
            await context.publish({
                persist: { models: refreshed, checkedAt: Date.now(), source: origin },
                update: () => {
                    dynamicModels = refreshed;
                    defaultModelId = config.defaultModel;
                },
            });
        },
        chatApis: ["pi-messages"],
        stream: (model, context, streamOptions) => streams.stream(model, context, streamOptions),
        streamSimple: (model, context, streamOptions) => streams.streamSimple(model, context, streamOptions),
        classifierApis: ["pi-decision"],
        classify: (model, context, classifyOptions) => classifiers.classify(model, context, classifyOptions),
        imageApis: ["pi-image"],
        generateImages: (model, context, imageOptions) => images.generateImages(model, context, imageOptions),
    };
}
//# sourceMappingURL=radius.js.map

/***/ })

};
