export const id = 8599;
export const ids = [8599];
export const modules = {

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

/***/ 8599:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  googleVertexProvider: () => (/* binding */ googleVertexProvider)
});

// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/api/lazy.js
var lazy = __webpack_require__(675);
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/api/google-vertex.lazy.js

const googleVertexApi = () => (0,lazy/* lazyApi */.X)(() => Promise.all(/* import() */[__webpack_require__.e(3706), __webpack_require__.e(6242), __webpack_require__.e(9689)]).then(__webpack_require__.bind(__webpack_require__, 19689)));
//# sourceMappingURL=google-vertex.lazy.js.map
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/models.js + 9 modules
var models = __webpack_require__(42160);
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/providers/data/google-vertex.json
const google_vertex_namespaceObject = /*#__PURE__*/JSON.parse('{"google-vertex":{"chat:gemini-3-flash-preview":{"id":"gemini-3-flash-preview","name":"Gemini 3 Flash Preview","api":"google-vertex","provider":"google-vertex","baseUrl":"https://{location}-aiplatform.googleapis.com","reasoning":true,"input":["text","image"],"cost":{"input":0.5,"output":3,"cacheRead":0.05,"cacheWrite":0},"contextWindow":1048576,"maxTokens":65536,"thinkingLevelMap":{"off":null,"minimal":"minimal","low":"low","medium":"medium","high":"high","xhigh":null,"max":null},"compat":{"thinkingConfig":"level","requiresToolCallId":true,"supportsStrictMode":true},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:gemini-3.1-flash-lite":{"id":"gemini-3.1-flash-lite","name":"Gemini 3.1 Flash Lite","api":"google-vertex","provider":"google-vertex","baseUrl":"https://{location}-aiplatform.googleapis.com","reasoning":true,"input":["text","image"],"cost":{"input":0.25,"output":1.5,"cacheRead":0.025,"cacheWrite":0},"contextWindow":1048576,"maxTokens":65536,"thinkingLevelMap":{"off":null,"minimal":"minimal","low":"low","medium":"medium","high":"high","xhigh":null,"max":null},"compat":{"thinkingConfig":"level","requiresToolCallId":true,"supportsStrictMode":true},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:gemini-3.1-pro-preview":{"id":"gemini-3.1-pro-preview","name":"Gemini 3.1 Pro Preview","api":"google-vertex","provider":"google-vertex","baseUrl":"https://{location}-aiplatform.googleapis.com","reasoning":true,"input":["text","image"],"cost":{"input":2,"output":12,"cacheRead":0.2,"cacheWrite":0},"contextWindow":1048576,"maxTokens":65536,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":null,"max":null},"compat":{"thinkingConfig":"level","requiresToolCallId":true,"supportsStrictMode":true},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:gemini-3.1-pro-preview-customtools":{"id":"gemini-3.1-pro-preview-customtools","name":"Gemini 3.1 Pro Preview Custom Tools","api":"google-vertex","provider":"google-vertex","baseUrl":"https://{location}-aiplatform.googleapis.com","reasoning":true,"input":["text","image"],"cost":{"input":2,"output":12,"cacheRead":0.2,"cacheWrite":0},"contextWindow":1048576,"maxTokens":65536,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":null,"max":null},"compat":{"thinkingConfig":"level","requiresToolCallId":true,"supportsStrictMode":true},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:gemini-3.5-flash":{"id":"gemini-3.5-flash","name":"Gemini 3.5 Flash","api":"google-vertex","provider":"google-vertex","baseUrl":"https://{location}-aiplatform.googleapis.com","reasoning":true,"input":["text","image"],"cost":{"input":1.5,"output":9,"cacheRead":0.15,"cacheWrite":0},"contextWindow":1048576,"maxTokens":65536,"thinkingLevelMap":{"off":null,"minimal":"minimal","low":"low","medium":"medium","high":"high","xhigh":null,"max":null},"compat":{"thinkingConfig":"level","requiresToolCallId":true,"supportsStrictMode":true},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:gemini-3.5-flash-lite":{"id":"gemini-3.5-flash-lite","name":"Gemini 3.5 Flash Lite","api":"google-vertex","provider":"google-vertex","baseUrl":"https://{location}-aiplatform.googleapis.com","reasoning":true,"input":["text","image"],"cost":{"input":0.3,"output":2.5,"cacheRead":0.03,"cacheWrite":0},"contextWindow":1048576,"maxTokens":65536,"thinkingLevelMap":{"off":null,"minimal":"minimal","low":"low","medium":"medium","high":"high","xhigh":null,"max":null},"compat":{"thinkingConfig":"level","requiresToolCallId":true,"supportsStrictMode":true},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:gemini-3.6-flash":{"id":"gemini-3.6-flash","name":"Gemini 3.6 Flash","api":"google-vertex","provider":"google-vertex","baseUrl":"https://{location}-aiplatform.googleapis.com","reasoning":true,"input":["text","image"],"cost":{"input":1.5,"output":7.5,"cacheRead":0.15,"cacheWrite":0},"contextWindow":1048576,"maxTokens":65536,"thinkingLevelMap":{"off":null,"minimal":"minimal","low":"low","medium":"medium","high":"high","xhigh":null,"max":null},"compat":{"thinkingConfig":"level","requiresToolCallId":true,"supportsStrictMode":true},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:gemini-3.7-flash":{"id":"gemini-3.7-flash","name":"Gemini 3.7 Flash","api":"google-vertex","provider":"google-vertex","baseUrl":"https://{location}-aiplatform.googleapis.com","reasoning":true,"input":["text","image"],"cost":{"input":1.5,"output":7.5,"cacheRead":0.15,"cacheWrite":0},"contextWindow":1048576,"maxTokens":65536,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":null,"max":null},"compat":{"thinkingConfig":"level","requiresToolCallId":true,"supportsStrictMode":true},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:gemini-3.8-flash":{"id":"gemini-3.8-flash","name":"Gemini 3.8 Flash","api":"google-vertex","provider":"google-vertex","baseUrl":"https://{location}-aiplatform.googleapis.com","reasoning":true,"input":["text","image"],"cost":{"input":1.5,"output":7.5,"cacheRead":0.15,"cacheWrite":0},"contextWindow":1048576,"maxTokens":65536,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":null,"max":null},"compat":{"thinkingConfig":"level","requiresToolCallId":true,"supportsStrictMode":true},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:gemini-4-argon":{"id":"gemini-4-argon","name":"Gemini 4 Argon","api":"google-vertex","provider":"google-vertex","baseUrl":"https://{location}-aiplatform.googleapis.com","reasoning":true,"input":["text","image"],"cost":{"input":4,"output":20,"cacheRead":0.2,"cacheWrite":0},"contextWindow":1048576,"maxTokens":65536,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":null,"max":null},"compat":{"thinkingConfig":"level","requiresToolCallId":true,"supportsStrictMode":true},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:gemini-4-carbon":{"id":"gemini-4-carbon","name":"Gemini 4 Carbon","api":"google-vertex","provider":"google-vertex","baseUrl":"https://{location}-aiplatform.googleapis.com","reasoning":true,"input":["text","image"],"cost":{"input":4,"output":20,"cacheRead":0.2,"cacheWrite":0},"contextWindow":1048576,"maxTokens":65536,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":null,"max":null},"compat":{"thinkingConfig":"level","requiresToolCallId":true,"supportsStrictMode":true},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:gemini-4-hydrogen":{"id":"gemini-4-hydrogen","name":"Gemini 4 Hydrogen","api":"google-vertex","provider":"google-vertex","baseUrl":"https://{location}-aiplatform.googleapis.com","reasoning":true,"input":["text","image"],"cost":{"input":1.5,"output":7.5,"cacheRead":0.075,"cacheWrite":0},"contextWindow":1048576,"maxTokens":65536,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":null},"compat":{"thinkingConfig":"level","requiresToolCallId":true,"supportsStrictMode":true},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:gemini-4-neon":{"id":"gemini-4-neon","name":"Gemini 4 Neon","api":"google-vertex","provider":"google-vertex","baseUrl":"https://{location}-aiplatform.googleapis.com","reasoning":true,"input":["text","image"],"cost":{"input":3,"output":15,"cacheRead":0.15,"cacheWrite":0},"contextWindow":1048576,"maxTokens":65536,"thinkingLevelMap":{"off":null,"minimal":null,"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":null},"compat":{"thinkingConfig":"level","requiresToolCallId":true,"supportsStrictMode":true},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"},"chat:gemini-robotics-er-2-preview":{"id":"gemini-robotics-er-2-preview","name":"Gemini Robotics-ER 2 Preview","api":"google-vertex","provider":"google-vertex","baseUrl":"https://{location}-aiplatform.googleapis.com","reasoning":true,"input":["text","image"],"cost":{"input":2,"output":10,"cacheRead":0.2,"cacheWrite":0},"contextWindow":131072,"maxTokens":65536,"thinkingLevelMap":{"off":null,"minimal":"minimal","low":"low","medium":"medium","high":"high","xhigh":null,"max":null},"compat":{"thinkingConfig":"level","requiresToolCallId":true,"supportsStrictMode":true},"inputLimits":{"images":{"resize":{"maxWidth":2000,"maxHeight":2000,"maxBytes":4718592,"jpegQuality":80}}},"type":"chat"}}}');
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/model-catalog.js
var model_catalog = __webpack_require__(53057);
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/providers/google-vertex.models.js
// This file is auto-generated by catalog/generate.ts
// Do not edit manually - run 'npm run generate-models' to update


const GOOGLE_VERTEX_MODELS = (0,model_catalog/* flattenChatModelCatalog */.j0)("google-vertex", google_vertex_namespaceObject);
const GOOGLE_VERTEX_IMAGE_MODELS = (0,model_catalog/* flattenImageModelCatalog */.aR)("google-vertex", google_vertex_namespaceObject);
const GOOGLE_VERTEX_CLASSIFIER_MODELS = (0,model_catalog/* flattenClassifierModelCatalog */.sf)("google-vertex", google_vertex_namespaceObject);
//# sourceMappingURL=google-vertex.models.js.map
;// CONCATENATED MODULE: ../../node_modules/@earendil-works/pi-ai/dist/providers/google-vertex.js



const VERTEX_ADC_PATH = "~/.config/gcloud/application_default_credentials.json";
/**
 * Vertex accepts an explicit API key or Application Default Credentials
 * (`gcloud auth application-default login`). ADC additionally requires
 * project and location env vars, which the implementation reads itself.
 */
const vertexAuth = {
    name: "Google Cloud credentials",
    login: async (interaction) => {
        interaction.signal.throwIfAborted();
        const method = await interaction.prompt({
            type: "select",
            message: "Select Google Vertex AI authentication method:",
            options: [
                { id: "api-key", label: "Google Cloud API key" },
                { id: "adc", label: "Application Default Credentials" },
                { id: "service-account", label: "Service account credentials file" },
            ],
        });
        interaction.signal.throwIfAborted();
        if (method === "api-key") {
            return {
                type: "api_key",
                key: await interaction.prompt({ type: "secret", message: "Enter Google Cloud API key" }),
            };
        }
        if (method !== "adc" && method !== "service-account") {
            throw new Error(`Unknown Google Vertex AI auth method: ${method}`);
        }
        interaction.notify({
            type: "info",
            message: method === "adc"
                ? "Run `gcloud auth application-default login`, then provide the project and location."
                : "Provide a service account credentials file, project, and location.",
            links: [
                {
                    label: "Application Default Credentials",
                    url: "https://cloud.google.com/docs/authentication/provide-credentials-adc",
                },
            ],
        });
        const project = await interaction.prompt({ type: "text", message: "Enter Google Cloud project ID" });
        const location = await interaction.prompt({ type: "text", message: "Enter Google Cloud location" });
        const credentialsPath = method === "service-account"
            ? await interaction.prompt({ type: "text", message: "Enter service account credentials file path" })
            : undefined;
        return {
            type: "api_key",
            env: {
                GOOGLE_CLOUD_PROJECT: project,
                GOOGLE_CLOUD_LOCATION: location,
                ...(credentialsPath ? { GOOGLE_APPLICATION_CREDENTIALS: credentialsPath } : {}),
            },
        };
    },
    resolve: async ({ ctx, credential, signal }) => {
        const env = async (name) => {
            signal.throwIfAborted();
            const value = await ctx.env(name);
            signal.throwIfAborted();
            return value;
        };
        const key = credential?.key ?? (await env("GOOGLE_CLOUD_API_KEY"));
        if (key)
            return { auth: { apiKey: key }, source: credential?.key ? "stored credential" : "GOOGLE_CLOUD_API_KEY" };
        const adcPath = credential?.env?.GOOGLE_APPLICATION_CREDENTIALS ?? (await env("GOOGLE_APPLICATION_CREDENTIALS"));
        signal.throwIfAborted();
        const hasCredentials = await ctx.fileExists(adcPath ?? VERTEX_ADC_PATH);
        signal.throwIfAborted();
        const project = credential?.env?.GOOGLE_CLOUD_PROJECT ?? (await env("GOOGLE_CLOUD_PROJECT")) ?? (await env("GCLOUD_PROJECT"));
        const location = credential?.env?.GOOGLE_CLOUD_LOCATION ?? (await env("GOOGLE_CLOUD_LOCATION"));
        if (hasCredentials && project && location) {
            return {
                auth: {},
                env: credential?.env,
                source: credential ? "stored credential" : "gcloud application default credentials",
            };
        }
        return undefined;
    },
};
function googleVertexProvider() {
    return (0,models/* createProvider */.Qd)({
        id: "google-vertex",
        name: "Google Vertex AI",
        auth: { apiKey: vertexAuth },
        models: Object.values(GOOGLE_VERTEX_MODELS),
        api: googleVertexApi(),
    });
}
//# sourceMappingURL=google-vertex.js.map

/***/ })

};
