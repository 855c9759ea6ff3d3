export const id = 8263;
export const ids = [8263,4793];
export const modules = {

/***/ 67432:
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
webpackEmptyAsyncContext.id = 67432;
module.exports = webpackEmptyAsyncContext;

/***/ }),

/***/ 46016:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ ModelError)
/* harmony export */ });
/** The chosen model cannot be used. The message names the cause and the setting to fix. */
class ModelError extends Error {
    name = "ModelError";
}


/***/ }),

/***/ 89894:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ chooseModel)
});

// UNUSED EXPORTS: DEFAULT_MODELS

// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/models.js + 9 modules
var dist_models = __webpack_require__(42160);
// EXTERNAL MODULE: ./config/nearest.js
var nearest = __webpack_require__(53265);
// EXTERNAL MODULE: ./config/schema.js
var schema = __webpack_require__(80492);
// EXTERNAL MODULE: ./agent/model-error.js
var model_error = __webpack_require__(46016);
;// CONCATENATED MODULE: ./agent/providers.js
/** Pi's providers that chat and take a key. Each import is literal, so that the bundle gives it a chunk of its own. */
const MODULES = {
    "amazon-bedrock": async () => {
        (await __webpack_require__.e(/* import() */ 6911).then(__webpack_require__.bind(__webpack_require__, 86911))).registerLazyBedrockProvider();
        return Promise.all(/* import() */[__webpack_require__.e(3703), __webpack_require__.e(7166)]).then(__webpack_require__.bind(__webpack_require__, 53703));
    },
    "ant-ling": () => __webpack_require__.e(/* import() */ 339).then(__webpack_require__.bind(__webpack_require__, 70339)),
    anthropic: () => __webpack_require__.e(/* import() */ 9495).then(__webpack_require__.bind(__webpack_require__, 59495)),
    azure: () => __webpack_require__.e(/* import() */ 4455).then(__webpack_require__.bind(__webpack_require__, 64455)),
    baseten: () => __webpack_require__.e(/* import() */ 7586).then(__webpack_require__.bind(__webpack_require__, 57586)),
    cerebras: () => __webpack_require__.e(/* import() */ 1282).then(__webpack_require__.bind(__webpack_require__, 1282)),
    "cloudflare-ai-gateway": () => __webpack_require__.e(/* import() */ 2254).then(__webpack_require__.bind(__webpack_require__, 82254)),
    "cloudflare-workers-ai": () => __webpack_require__.e(/* import() */ 8243).then(__webpack_require__.bind(__webpack_require__, 48243)),
    deepseek: () => __webpack_require__.e(/* import() */ 6252).then(__webpack_require__.bind(__webpack_require__, 26252)),
    fireworks: () => __webpack_require__.e(/* import() */ 5451).then(__webpack_require__.bind(__webpack_require__, 85451)),
    "github-copilot": () => __webpack_require__.e(/* import() */ 7237).then(__webpack_require__.bind(__webpack_require__, 77237)),
    google: () => __webpack_require__.e(/* import() */ 7959).then(__webpack_require__.bind(__webpack_require__, 67959)),
    "google-vertex": () => __webpack_require__.e(/* import() */ 8599).then(__webpack_require__.bind(__webpack_require__, 8599)),
    groq: () => __webpack_require__.e(/* import() */ 4).then(__webpack_require__.bind(__webpack_require__, 40004)),
    huggingface: () => __webpack_require__.e(/* import() */ 604).then(__webpack_require__.bind(__webpack_require__, 40604)),
    "kimi-coding": () => __webpack_require__.e(/* import() */ 7016).then(__webpack_require__.bind(__webpack_require__, 64635)),
    meta: () => __webpack_require__.e(/* import() */ 7730).then(__webpack_require__.bind(__webpack_require__, 17730)),
    minimax: () => __webpack_require__.e(/* import() */ 8392).then(__webpack_require__.bind(__webpack_require__, 88392)),
    "minimax-cn": () => __webpack_require__.e(/* import() */ 7979).then(__webpack_require__.bind(__webpack_require__, 7979)),
    mistral: () => __webpack_require__.e(/* import() */ 2175).then(__webpack_require__.bind(__webpack_require__, 72175)),
    moonshotai: () => __webpack_require__.e(/* import() */ 9901).then(__webpack_require__.bind(__webpack_require__, 49901)),
    "moonshotai-cn": () => __webpack_require__.e(/* import() */ 2354).then(__webpack_require__.bind(__webpack_require__, 12354)),
    nvidia: () => __webpack_require__.e(/* import() */ 1573).then(__webpack_require__.bind(__webpack_require__, 21573)),
    openai: () => __webpack_require__.e(/* import() */ 8378).then(__webpack_require__.bind(__webpack_require__, 58378)),
    opencode: () => __webpack_require__.e(/* import() */ 671).then(__webpack_require__.bind(__webpack_require__, 20671)),
    "opencode-go": () => __webpack_require__.e(/* import() */ 6065).then(__webpack_require__.bind(__webpack_require__, 16065)),
    openrouter: () => Promise.all(/* import() */[__webpack_require__.e(7781), __webpack_require__.e(4668)]).then(__webpack_require__.bind(__webpack_require__, 67781)).then(({ openrouterProvider }) => ({ openrouterProvider })),
    "qwen-token-plan": () => __webpack_require__.e(/* import() */ 3431).then(__webpack_require__.bind(__webpack_require__, 93431)),
    "qwen-token-plan-cn": () => __webpack_require__.e(/* import() */ 985).then(__webpack_require__.bind(__webpack_require__, 60985)),
    "qwen-token-plan-individual": () => __webpack_require__.e(/* import() */ 5931).then(__webpack_require__.bind(__webpack_require__, 55931)),
    "qwen-token-plan-individual-cn": () => __webpack_require__.e(/* import() */ 4705).then(__webpack_require__.bind(__webpack_require__, 4705)),
    radius: () => Promise.all(/* import() */[__webpack_require__.e(6963), __webpack_require__.e(2287)]).then(__webpack_require__.bind(__webpack_require__, 26963)),
    together: () => __webpack_require__.e(/* import() */ 7239).then(__webpack_require__.bind(__webpack_require__, 47239)),
    "vercel-ai-gateway": () => __webpack_require__.e(/* import() */ 8178).then(__webpack_require__.bind(__webpack_require__, 38178)),
    xai: () => __webpack_require__.e(/* import() */ 2789).then(__webpack_require__.bind(__webpack_require__, 62789)),
    xiaomi: () => __webpack_require__.e(/* import() */ 3914).then(__webpack_require__.bind(__webpack_require__, 33914)),
    "xiaomi-token-plan-ams": () => __webpack_require__.e(/* import() */ 3682).then(__webpack_require__.bind(__webpack_require__, 33682)),
    "xiaomi-token-plan-cn": () => __webpack_require__.e(/* import() */ 6572).then(__webpack_require__.bind(__webpack_require__, 6572)),
    "xiaomi-token-plan-sgp": () => __webpack_require__.e(/* import() */ 1148).then(__webpack_require__.bind(__webpack_require__, 51148)),
    zai: () => __webpack_require__.e(/* import() */ 3273).then(__webpack_require__.bind(__webpack_require__, 63273)),
    "zai-coding-cn": () => __webpack_require__.e(/* import() */ 1875).then(__webpack_require__.bind(__webpack_require__, 81875)),
};
const PROVIDER_NAMES = Object.keys(MODULES);
async function loadProvider(name) {
    const module = Object.hasOwn(MODULES, name) ? await MODULES[name]?.() : undefined;
    return Object.entries(module ?? {}).find(([exported]) => exported.endsWith("Provider"))?.[1]();
}

;// CONCATENATED MODULE: ./agent/models.js





/** In order of preference. Keys that a job may hold for other ends (GitHub, AWS, Hugging Face) choose nothing. */
const DEFAULT_MODELS = {
    ANTHROPIC_API_KEY: "anthropic/claude-sonnet-4-6",
    ANTHROPIC_AUTH_TOKEN: "anthropic/claude-sonnet-4-6",
    OPENAI_API_KEY: "openai/gpt-5.4",
    GEMINI_API_KEY: "google/gemini-pro-latest",
    OPENROUTER_API_KEY: "openrouter/anthropic/claude-sonnet-4.6",
    AI_GATEWAY_API_KEY: "vercel-ai-gateway/anthropic/claude-sonnet-4.6",
    XAI_API_KEY: "xai/grok-4.7",
    MISTRAL_API_KEY: "mistral/mistral-large-latest",
    DEEPSEEK_API_KEY: "deepseek/deepseek-v4-pro",
    MOONSHOT_API_KEY: "moonshotai/kimi-k2.7-code",
    ZAI_API_KEY: "zai/glm-5.4",
    GROQ_API_KEY: "groq/openai/gpt-oss-120b",
    CEREBRAS_API_KEY: "cerebras/gpt-oss-120b",
};
/** Resolves a model's name, key and address without a network call. Throws `ModelError`. */
async function chooseModel(name, providers, env) {
    const variables = setVariables(env);
    const full = name ?? defaultName(variables);
    const [, provider, id] = /^([^/]+)\/(.+)$/.exec(full) ?? [];
    if (!provider || !id) {
        throw new model_error/* ModelError */.m(`Model "${full}" must be written as provider/id, such as ${DEFAULT_MODELS.ANTHROPIC_API_KEY}.`);
    }
    const endpoint = Object.hasOwn(providers, provider) ? providers[provider] : undefined;
    if (endpoint)
        return ownModel(provider, id, endpoint, variables);
    const builtIn = await loadProvider(provider);
    if (builtIn)
        return catalogueModel(builtIn, id, variables);
    const guess = (0,nearest/* nearest */.pA)(provider, [...Object.keys(providers), ...PROVIDER_NAMES]);
    const remedy = guess ? `Did you mean "${guess}"?` : `Add it under "providers" in ${schema/* CONFIG_PATH */.tF}.`;
    throw new model_error/* ModelError */.m(`Model "${full}" names an unknown provider, "${provider}". ${remedy}`);
}
/** A workflow passes a secret that is not set as an empty string, and a pasted one often ends in a newline. */
function setVariables(env) {
    const entries = Object.entries(env).map(([name, value = ""]) => [name, value.trim()]);
    // A profile stands for files in the home folder.
    return Object.fromEntries(entries.filter(([name, value]) => value !== "" && name !== "AWS_PROFILE"));
}
function defaultName(variables) {
    const found = Object.entries(DEFAULT_MODELS).find(([variable]) => variables[variable]);
    if (found)
        return found[1];
    throw new model_error/* ModelError */.m(`No model key is set. Set ANTHROPIC_API_KEY or OPENAI_API_KEY, or set "model" in ${schema/* CONFIG_PATH */.tF} and its provider's key.`);
}
async function catalogueModel(provider, id, variables) {
    const url = `${provider.id.toUpperCase().replaceAll("-", "_")}_BASE_URL`;
    const baseUrl = baseUrlIn(url, variables);
    const known = provider.getModels().find((model) => model.id === id);
    // OpenAI's own service is spoken to over Responses, but chat completions is what every compatible endpoint has.
    const compatible = provider.id === "openai" && baseUrl && !(known && isOpenAi(baseUrl));
    const spec = compatible ? compatibleSpec(provider.id, id, { baseUrl }, known) : known && movedTo(baseUrl, known);
    if (!spec)
        throw unknownModel(provider, id);
    const key = await keyVariable(provider, id, variables);
    const priced = spec.cost.input > 0 || spec.cost.output > 0;
    const served = compatible ? await compatibleProvider(spec, provider.auth) : provider;
    return { name: `${provider.id}/${id}`, priced, settings: { key, url }, spec, stream: streamOf(served, variables) };
}
async function ownModel(name, id, endpoint, variables) {
    const { keyEnv } = endpoint;
    const apiKey = keyEnv && variables[keyEnv];
    if (keyEnv && !apiKey)
        throw missingVariable(`${name}/${id}`, keyEnv);
    // The OpenAI client insists on a key, so an endpoint that has none gets a stand-in and no header.
    const auth = apiKey ? { apiKey } : { apiKey: "none", headers: { Authorization: null } };
    const spec = compatibleSpec(name, id, endpoint);
    const provider = await compatibleProvider(spec, { apiKey: { name, resolve: () => Promise.resolve({ auth }) } });
    return {
        name: `${name}/${id}`,
        priced: endpoint.price !== undefined,
        settings: { key: keyEnv ?? `providers.${name}.keyEnv`, url: `providers.${name}.baseUrl` },
        spec,
        stream: streamOf(provider, variables),
    };
}
function baseUrlIn(variable, variables) {
    const url = variables[variable];
    if (url === undefined || (/^https?:\/\//i.test(url) && URL.canParse(url)))
        return url;
    // Its value is left out because a key pasted into the wrong secret is a common cause.
    throw new model_error/* ModelError */.m(`${variable} is not a web address. Set it to one that starts with https://, or leave it unset.`);
}
const isOpenAi = (url) => /(^|\.)api\.openai\.com$/.test(new URL(url).hostname);
function movedTo(baseUrl, spec) {
    if (!baseUrl)
        return spec;
    // Anthropic's client adds the version to the path itself.
    return { ...spec, baseUrl: spec.api === "anthropic-messages" ? baseUrl.replace(/\/v1\/?$/, "") : baseUrl };
}
function compatibleSpec(provider, id, endpoint, known) {
    const { input, output } = endpoint.price ?? { input: 0, output: 0 };
    return {
        id,
        name: id,
        provider,
        reasoning: true,
        input: ["text"],
        // No discount is known for cached input.
        cost: { input, output, cacheRead: input, cacheWrite: input },
        contextWindow: endpoint.contextWindow ?? 128_000,
        maxTokens: 16_384,
        ...known,
        api: "openai-completions",
        baseUrl: endpoint.baseUrl,
        compat: { supportsStore: false, supportsDeveloperRole: false },
    };
}
async function compatibleProvider(spec, auth) {
    const { openAICompletionsApi } = await __webpack_require__.e(/* import() */ 3609).then(__webpack_require__.bind(__webpack_require__, 93609));
    return (0,dist_models/* createProvider */.Qd)({ id: spec.provider, auth, models: [spec], api: openAICompletionsApi() });
}
/** Pi keeps no list of a provider's variables, so the missing one is found by watching which it asks for. */
async function keyVariable(provider, id, variables) {
    const asked = [];
    const models = modelsOf(provider, variables, (name) => asked.push(name));
    const found = await models.getAuth(provider.id);
    if (found)
        return found.source ?? `the key of ${provider.name}`;
    const unset = asked.filter((name) => !variables[name]);
    throw missingVariable(`${provider.id}/${id}`, unset.find((name) => name.endsWith("API_KEY")) ?? unset[0] ?? "a key");
}
function modelsOf(provider, variables, onAsk) {
    const authContext = {
        env(name) {
            onAsk?.(name);
            return Promise.resolve(variables[name]);
        },
        // A credentials file counts only when a variable names it.
        fileExists: (path) => Promise.resolve(Object.values(variables).includes(path)),
    };
    const models = (0,dist_models/* createModels */.XC)({ authContext });
    models.setProvider(provider);
    return models;
}
function streamOf(provider, variables) {
    const models = modelsOf(provider, variables);
    const identity = { attribution: null, userAgent: { custom: "castle" } };
    return (spec, context, options) => models.streamSimple(spec, context, { ...options, env: variables, identity });
}
const missingVariable = (model, variable) => new model_error/* ModelError */.m(`Model ${model} needs ${variable}, which is empty or not set. In a workflow, add it as a secret and pass it under "env".`);
function unknownModel(provider, id) {
    const ids = provider.getModels().map((model) => model.id);
    const guess = (0,nearest/* nearest */.pA)(id, ids);
    const remedy = guess
        ? `Did you mean "${provider.id}/${guess}"?`
        : `It has: ${ids.slice(-8).join(", ")}, among others.`;
    return new model_error/* ModelError */.m(`${provider.name} has no model "${id}" that Castle knows. ${remedy}`);
}


/***/ }),

/***/ 54370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  demo: () => (/* binding */ demo)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./agent/models.js + 1 modules
var models = __webpack_require__(89894);
// EXTERNAL MODULE: ./git/git.js
var git_git = __webpack_require__(65647);
// EXTERNAL MODULE: ./cli/progress.js
var progress = __webpack_require__(86402);
// EXTERNAL MODULE: ./cli/run.js + 1 modules
var run = __webpack_require__(94793);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
;// CONCATENATED MODULE: ./cli/demo/replies.js
const read = (...paths) => ({ calls: paths.map((path) => ["read", { path }]) });
const replies_submit = (report) => ({ calls: [["submit", report]] });
const research = {
    outcome: "proceed",
    size: "normal",
    summary: "`split` rounds one share and gives it to everyone, so the rounding error is multiplied by the group's size.",
    findings: [
        "src/split.js:4 rounds `cents / people.length` once; nothing accounts for the remainder.",
        "src/receipt.js:7 is the only caller. It prints the bill as the total, which hides the gap.",
        "test/split.test.js:8 tries only a bill that divides evenly.",
    ],
};
const architecture = {
    outcome: "proceed",
    summary: "Round each share down, then hand out the cents that are left, one each.",
    approach: "Change only `split`. Fewer cents are left than there are people, so one each to the first in the list keeps all shares within a cent. Giving them all to one person would not.",
    specs: [
        {
            title: "Hand out the leftover cents",
            goal: "`split` returns shares that add up to the bill.",
            change: "behaviour",
            criteria: ["The shares add up to the bill", "No two shares differ by more than a cent"],
        },
    ],
};
const testDesign = {
    outcome: "proceed",
    summary: "Two tests beside the existing ones, with the issue's own amounts.",
    tests: {
        "S1.1": 'test/split.test.js, "shares add up to the bill": $100.00 among three is 33.34, 33.33 and 33.33.',
        "S1.2": 'test/split.test.js, "spreads the leftover cents": $200.00 among three is 66.67, 66.67 and 66.66.',
    },
};
const NEXT_TEST = 'test("refuses a bill';
const NEW_TESTS = `test("shares add up to the bill", () => {
  assert.deepEqual(amounts(10000), [3334, 3333, 3333]);
});

test("spreads the leftover cents", () => {
  assert.deepEqual(amounts(20000), [6667, 6667, 6666]);
});

`;
const BUG = `  const share = Math.round(cents / people.length);
  return people.map((name) => ({ name, cents: share }));`;
const FIX = `  const share = Math.floor(cents / people.length);
  const leftover = cents - share * people.length;
  return people.map((name, index) => ({ name, cents: index < leftover ? share + 1 : share }));`;
const implementation = {
    outcome: "done",
    summary: "Shares are rounded down, and the leftover cents go one each to the first people in the list.",
};
const audit = {
    outcome: "approved",
    summary: "`split` rounded one share and charged it to everyone, so the shares could miss the bill. It now rounds down and hands out the leftover cents, one each.",
    criteria: {
        "S1.1": { verdict: "met", test: "shares add up to the bill" },
        "S1.2": { verdict: "met", test: "spreads the leftover cents" },
    },
    findings: [],
    lookFirst: ["src/split.js:6: the first people in the list always pay the extra cent."],
    unverified: ["No test splits a refund (a negative bill)."],
};
/** What each role answers on the sample, turn by turn. Castle carries the calls out as it would a real model's. */
const REPLIES = {
    researcher: [
        { calls: [["search", { pattern: "split\\(" }]] },
        read("src/split.js", "src/receipt.js", "test/split.test.js"),
        replies_submit(research),
    ],
    architect: [read("src/split.js"), replies_submit(architecture)],
    "test-designer": [read("test/split.test.js"), replies_submit(testDesign)],
    developer: [
        read("src/split.js", "test/split.test.js"),
        {
            text: "The tests first, to see them fail.",
            calls: [
                ["edit", { path: "test/split.test.js", old: NEXT_TEST, new: NEW_TESTS + NEXT_TEST }],
                ["bash", { command: "node --test" }],
            ],
        },
        {
            text: "Both are a cent off, as the issue says. Now the fix.",
            calls: [
                ["edit", { path: "src/split.js", old: BUG, new: FIX }],
                ["bash", { command: "node --test" }],
            ],
        },
        replies_submit(implementation),
    ],
    auditor: [read("src/split.js", "src/receipt.js"), replies_submit(audit)],
};

;// CONCATENATED MODULE: ./cli/demo/endpoint.js




/** Serves the replies as an OpenAI-compatible endpoint on loopback, so that the demo runs the ordinary model code. */
async function serveReplies() {
    const server = (0,external_node_http_.createServer)((request, response) => {
        (0,consumers_.json)(request)
            .then((body) => eventsFor(body))
            .then((events) => response.writeHead(200, { "content-type": "text/event-stream" }).end(events), ({ message }) => response.writeHead(400).end(JSON.stringify({ error: { message } })));
    });
    await (0,external_node_events_.once)(server.listen(0, "127.0.0.1"), "listening");
    const { port } = server.address();
    return {
        model: "openai/scripted",
        env: { OPENAI_BASE_URL: `http://127.0.0.1:${port}/v1`, OPENAI_API_KEY: "the-demo-needs-no-key" },
        close: () => server.close().closeAllConnections(),
    };
}
function eventsFor({ messages }) {
    const system = JSON.stringify(messages[0]?.content);
    const turn = messages.filter(({ role }) => role === "assistant").length;
    const reply = Object.entries(REPLIES).find(([role]) => system.includes(`You are Castle's ${role}.`))?.[1][turn];
    if (!reply)
        throw new Error(`The demo has no scripted reply to this: ${JSON.stringify(messages.at(-1)?.content)}`);
    const chunk = { choices: [{ index: 0, delta: deltaOf(reply, turn), finish_reason: "tool_calls" }] };
    return `data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`;
}
const deltaOf = ({ text, calls }, turn) => ({
    role: "assistant",
    content: text,
    tool_calls: calls.map(([name, args], index) => ({
        index,
        id: `call_${turn}_${index}`,
        type: "function",
        function: { name, arguments: JSON.stringify(args) },
    })),
});

// EXTERNAL MODULE: ./sandbox/sandbox.js + 7 modules
var sandbox = __webpack_require__(28934);
;// CONCATENATED MODULE: ./cli/demo/terms.js

const modelNotice = (model) => model
    ? `${model} does the work, at your cost.`
    : "The model's replies are scripted: no key, no network, no cost.\n" +
        "The edits, tests and gates are real. Add --model provider/id for a real model.";
/** Scripted commands are known in advance, so they alone may go on where there is no sandbox. */
async function sandboxForScript(bundle, env) {
    try {
        // Without this, the check would install the sandbox on a hosted runner, which a demo has no business doing.
        const plain = { ...env, RUNNER_ENVIRONMENT: undefined };
        await (0,sandbox/* checkSandbox */.Sl)({ mode: "on", bundle, env: plain, allow: [], ports: [], pass: {} });
        return "on";
    }
    catch (error) {
        if (!(error instanceof sandbox/* SandboxError */.ES))
            throw error;
        console.error("No sandbox works here (it needs Linux and bubblewrap), so the scripted commands run without one.");
        return "off";
    }
}

;// CONCATENATED MODULE: ./cli/demo/demo.js









const ISSUE_FILE = "ISSUE.md";
/** `castle run` on the bundled sample, in a repository that is left for the user to look at. Returns the exit code. */
async function demo(options, { bundle, env }) {
    if (options.model)
        await (0,models/* chooseModel */.R)(options.model, {}, env);
    console.error(modelNotice(options.model));
    const sandbox = options.model || options.sandbox === "off" ? options.sandbox : await sandboxForScript(bundle, env);
    const cwd = await sampleRepository(bundle, env);
    console.error(`\n${(0,progress/* quoted */.T)(await (0,promises_.readFile)((0,external_node_path_.join)(cwd, ISSUE_FILE), "utf8"), process.stderr)}\n`);
    const script = options.model ? undefined : await serveReplies();
    try {
        const place = { cwd, bundle, env: { ...env, ...script?.env } };
        return await (0,run.runLocally)(ISSUE_FILE, { model: options.model ?? script?.model, sandbox }, place);
    }
    finally {
        script?.close();
        console.log(`The sample's repository is ${cwd}. To see the change:\n  git -C "${cwd}" log -p --branches ^main`);
    }
}
async function sampleRepository(bundle, env) {
    const cwd = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "castle-demo-"));
    await (0,promises_.cp)((0,external_node_path_.join)(bundle, "demo"), cwd, { recursive: true });
    const git = new git_git/* Git */.T((0,external_node_path_.join)(cwd, ".git"), env);
    const identity = ["-c", "user.name=Castle", "-c", "user.email=castle@localhost"];
    await git.text(["init", "--initial-branch=main"], { cwd });
    await git.text(["add", "."], { cwd });
    await git.text([...identity, "commit", "--message=Share a bill between friends"], { cwd });
    return cwd;
}


/***/ }),

/***/ 86402:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ quoted),
/* harmony export */   k: () => (/* binding */ Progress)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _render_log_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3071);


const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const CLEAR_LINE = "\r\x1b[K";
/** Text behind a bar, broken between words where a terminal would break it within one. */
function quoted(text, { isTTY, columns }) {
    const width = Math.max((columns || 80) - 2, 20);
    const overlong = new RegExp(`^(?=.{${width + 1}}).+`, "gm");
    const wrap = (line) => line.replace(new RegExp(`(.{1,${width}})(?: |$)`, "g"), "$1\n").trimEnd();
    return (isTTY ? text.trim().replace(overlong, wrap) : text.trim()).replace(/^/gm, "│ ");
}
/** Shows a run as it goes. On a terminal, tool calls pass by on one live line; elsewhere each gets its own. */
class Progress {
    #stream;
    #started = Date.now();
    #timer;
    #activity = "";
    constructor(stream) {
        this.#stream = stream;
        this.#timer = stream.isTTY ? setInterval(() => this.#draw(), 100).unref() : undefined;
    }
    log(kind, raw) {
        const text = (0,_render_log_text_js__WEBPACK_IMPORTED_MODULE_1__/* .logText */ .k)(raw);
        if (kind === "result")
            return;
        this.#activity = kind === "step" || kind === "warning" ? "" : text.replace(/\s+/g, " ");
        if (kind === "warning")
            this.#print(this.#styled("yellow", `! ${text}`));
        else if (kind === "step")
            this.#print(text);
        else if (!this.#timer)
            this.#print(`  ${this.#activity}`);
    }
    /** Markdown that a hosted run would have posted, less what it would have folded away. */
    show(markdown) {
        const open = markdown.replace(/<details>[^]*<\/details>|<\/?sub>/g, "");
        this.#print(`\n${this.#styled("cyan", quoted((0,_render_log_text_js__WEBPACK_IMPORTED_MODULE_1__/* .logText */ .k)(open), this.#stream))}\n`);
    }
    close() {
        clearInterval(this.#timer);
        if (this.#timer)
            this.#stream.write(CLEAR_LINE);
    }
    #styled(colour, text) {
        return this.#timer && this.#stream.hasColors() ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)(colour, text) : text;
    }
    #print(text) {
        this.#stream.write(`${this.#timer ? CLEAR_LINE : ""}${text}\n`);
    }
    #draw() {
        const elapsed = Date.now() - this.#started;
        const line = `${FRAMES[Math.floor(elapsed / 100) % FRAMES.length]} ${Math.floor(elapsed / 1000)} s  ${this.#activity}`;
        this.#stream.write(CLEAR_LINE + line.slice(0, (this.#stream.columns || 80) - 1));
    }
}


/***/ }),

/***/ 94793:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runLocally: () => (/* binding */ runLocally)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./job/run.js + 2 modules
var run = __webpack_require__(47304);
// EXTERNAL MODULE: ./local/checkout.js
var local_checkout = __webpack_require__(9014);
// EXTERNAL MODULE: ./local/issue-file.js
var issue_file = __webpack_require__(48790);
// EXTERNAL MODULE: ./local/tracker.js
var local_tracker = __webpack_require__(39412);
// EXTERNAL MODULE: ./redact/redact.js + 1 modules
var redact = __webpack_require__(31366);
// EXTERNAL MODULE: ./render/log-text.js
var log_text = __webpack_require__(3071);
// EXTERNAL MODULE: ./cli/progress.js
var cli_progress = __webpack_require__(86402);
// EXTERNAL MODULE: ./pipeline/spend.js
var spend = __webpack_require__(3975);
// EXTERNAL MODULE: ./pipeline/state.js
var pipeline_state = __webpack_require__(60822);
// EXTERNAL MODULE: ./render/figures.js
var figures = __webpack_require__(20012);
// EXTERNAL MODULE: ./render/pull.js
var pull = __webpack_require__(55866);
// EXTERNAL MODULE: ./render/status.js
var render_status = __webpack_require__(50555);
;// CONCATENATED MODULE: ./cli/result.js





const EXIT_CODES = { ready: 0, failed: 1, parked: 3 };
const ANSWER = "Answer in the issue file, below its title, and run it again.";
const NEXT = {
    approved: "",
    budget: "Run it again with a higher --budget.",
    readings: `${ANSWER} With no answer, Castle takes the first reading.`,
    question: ANSWER,
    refused: "Change the issue file, and run it again.",
    unimplementable: "Change the issue file, and run it again.",
};
function resultOf({ state, reports, config, failure }) {
    const { status, end } = state;
    const work = state.repos[pipeline_state/* HOME */.yZ];
    const usage = (0,spend/* totalUsage */.GG)(state.spend);
    const readings = end?.cause === "readings" ? (reports.research?.readings ?? []) : [];
    const isKept = work && !work.head.secrets && ![work.base, work.pushed].includes(work.head.sha);
    const reason = [
        `${(0,render_status/* headline */.Pl)(state)}.`,
        end ? (0,render_status/* reasonOf */.A3)(end, state, config) : failure,
        ...readings.map((reading, index) => `${index + 1}. ${reading}`),
        status !== "ready" && state.notice,
        (end && NEXT[end.cause]) ?? "Run it again to go on from here.",
        isKept && end?.cause !== "publish" && "The work so far is kept: --draft writes it to a branch.",
    ];
    return {
        status: status === "ready" || status === "parked" ? status : "failed",
        reason: reason.filter(Boolean).join("\n"),
        branch: work?.pushed ? work.branch : null,
        report: work?.pushed ? (0,pull/* pullBody */.c)(state, reports) : null,
        usage: { ...usage, tokens: (0,spend/* amountOf */.MT)(usage).tokens },
    };
}
function resultText({ reason, branch, report, usage }) {
    const cost = !report && usage && usage.calls > 0 && (0,figures/* usageLine */.U0)(usage);
    return [report?.replace(/<\/?sub>/g, ""), reason, cost, branch && `Branch: ${branch}`].filter(Boolean).join("\n\n");
}

// EXTERNAL MODULE: ./cli/setting.js
var cli_setting = __webpack_require__(80829);
;// CONCATENATED MODULE: ./cli/run.js










/** The same pipeline as on GitHub, one job after another in this process. Returns the exit code. */
async function runLocally(file, options, place) {
    const [issue, checkout] = await Promise.all([(0,issue_file/* readIssueFile */.s)((0,external_node_path_.resolve)(place.cwd, file)), (0,local_checkout/* findCheckout */.I)(place.cwd)]);
    const redactor = new redact/* Redactor */.p((0,redact/* secretsIn */.V)(place.env));
    const progress = new cli_progress/* Progress */.k(process.stderr);
    const cancel = new AbortController();
    // A second Ctrl-C finds no handler, and ends the process at once.
    for (const signal of ["SIGINT", "SIGTERM"])
        process.once(signal, () => cancel.abort());
    const tracker = new local_tracker/* LocalTracker */.S(issue, checkout, options, (key, body) => key !== "status" && progress.show(body));
    const setting = {
        ...(0,cli_setting/* localSetting */.q)(place, checkout, issue, tracker),
        ...options,
        organisation: (0,local_checkout/* organisationAt */.a)(place.cwd, options.org),
        redactor,
        cancel: cancel.signal,
        log: (kind, text) => progress.log(kind, text),
    };
    const print = (value, text) => {
        progress.close();
        console.log(redactor.redact(options.json ? JSON.stringify(value) : (0,log_text/* logText */.k)(text)));
    };
    try {
        if (checkout.warning)
            progress.log("warning", checkout.warning);
        const { checkSetting, dryRun } = await Promise.all(/* import() */[__webpack_require__.e(8674), __webpack_require__.e(3124), __webpack_require__.e(9606), __webpack_require__.e(2780)]).then(__webpack_require__.bind(__webpack_require__, 92780));
        if (options.dryRun) {
            const { plan, text } = await dryRun(setting);
            print(plan, text);
            return EXIT_CODES.ready;
        }
        if (!options.draft)
            await checkSetting(setting);
        let outcome = await (0,run/* runJob */.b)(setting);
        while (tracker.takeNext())
            outcome = await (0,run/* runJob */.b)(setting);
        const result = resultOf(outcome);
        print(result, resultText(result));
        return EXIT_CODES[result.status];
    }
    finally {
        progress.close();
    }
}


/***/ }),

/***/ 80829:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ localSetting)
/* harmony export */ });
/** What every job in a user's own repository is handed. Nothing says that it is public, so it counts as private. */
const localSetting = (place, checkout, issue, tracker) => ({
    ...place,
    issue: 0,
    tracker,
    address: { url: checkout.url },
    defaultBranch: checkout.branch,
    recordRef: issue.recordRef,
    isHosted: false,
    isPublic: false,
    temp: place.env.TMPDIR,
    setupEnv: {},
});


/***/ }),

/***/ 9014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ findCheckout),
/* harmony export */   a: () => (/* binding */ organisationAt)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var simple_git__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20136);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80492);
/* harmony import */ var _issue_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48790);






async function findCheckout(cwd) {
    const root = await (0,simple_git__WEBPACK_IMPORTED_MODULE_3__/* .simpleGit */ .Lp)(cwd)
        .revparse(["--show-toplevel"])
        .catch((error) => {
        throw new _issue_file_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`Run this inside a git repository. Git says: ${error.message.trim()}`);
    });
    const git = (0,simple_git__WEBPACK_IMPORTED_MODULE_3__/* .simpleGit */ .Lp)(root);
    const [branch, settings, status] = await Promise.all([
        git.revparse(["--abbrev-ref", "HEAD"]).catch(() => undefined),
        git.raw(["config", "--list"]),
        git.raw([
            "--no-optional-locks",
            "status",
            "--porcelain",
            "--branch",
            "-uall",
            "--",
            _config_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .CONFIG_PATH */ .tF,
            ".github/castle/",
        ]),
    ]);
    if (branch === undefined)
        throw new _issue_file_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e("This repository has no commit yet. Make a first one: HEAD is the base.");
    const uncommitted = status.split("\n")[1]?.slice(3) || undefined;
    const user = (key) => [...settings.matchAll(new RegExp(`^user\\.${key}=(.+)`, "gm"))].at(-1)?.[1];
    return {
        url: (0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)(root).href,
        branch,
        author: { name: user("name") ?? "Castle", email: user("email") ?? "castle@localhost" },
        warning: uncommitted && `${uncommitted} has uncommitted changes. Castle uses the one at HEAD.`,
        async fateOf(name) {
            const exists = async (...filter) => (await git.raw(["for-each-ref", ...filter, `refs/heads/${name}`])) !== "";
            return (await exists("--no-merged=HEAD")) ? "open" : (await exists()) ? "merged" : "closed";
        },
    };
}
/** Where to fetch the organisation's roles, given a clone of its `.github` repository. */
function organisationAt(cwd, folder) {
    if (folder === undefined)
        return undefined;
    const root = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, ".git")))
        return { url: (0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)(root).href };
    throw new _issue_file_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`--org takes a clone of the organisation's .github repository, and ${root} is no clone.`);
}


/***/ }),

/***/ 48790:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ UsageError),
/* harmony export */   s: () => (/* binding */ readIssueFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var _pipeline_visible_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61561);
/* harmony import */ var _pipeline_work_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51934);





/** A mistake in how a local run was called. */
class UsageError extends Error {
    name = "UsageError";
}
/** GitHub's own limit for an issue. */
const MAX_CHARACTERS = 65_536;
const FRONT_MATTER = /^---[ \t]*\n([^]*?)\n---[ \t]*(?:\n|$)/;
/** The first line is the title, with or without a heading's marks. So is a `title` in front matter. */
async function readIssueFile(path) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(path).catch(() => undefined);
    if (!stats || stats.isDirectory())
        throw new UsageError(`There is no issue file ${path}.`);
    const tooLong = new UsageError(`${path} is longer than the ${MAX_CHARACTERS} characters that an issue may have.`);
    if (stats.size > 4 * MAX_CHARACTERS)
        throw tooLong;
    const source = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path, "utf8");
    if (source.length > MAX_CHARACTERS)
        throw tooLong;
    if (/[\0\uFFFD]/.test(source))
        throw new UsageError(`${path} is not UTF-8 text. Save it as UTF-8.`);
    const { text, removed } = (0,_pipeline_visible_text_js__WEBPACK_IMPORTED_MODULE_3__/* .visibleText */ .Q)((0,node_util__WEBPACK_IMPORTED_MODULE_2__.stripVTControlCharacters)(source));
    const front = FRONT_MATTER.exec(text.trimStart());
    const named = /^title:[ \t]*["']?(.+?)["']?[ \t]*$/im.exec(front?.[1] ?? "")?.[1];
    const [first = "", ...rest] = `${named ? `${named}\n` : ""}${text.trimStart().slice(front?.[0].length).trim()}`.split("\n");
    const title = first.replace(/^#+(?!\d)\s*|\s+#*\s*$/g, "").replace(/\s+/g, " ");
    if (title === "")
        throw new UsageError(`${path} is empty. Its first line is the issue's title, and the rest its text.`);
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(title.toLowerCase()).digest("hex").slice(0, 8);
    const recordRef = `${(0,_pipeline_work_js__WEBPACK_IMPORTED_MODULE_4__/* .branchName */ .at)("refs/castle/local/", { number: 0, title }, [])}-${digest}`;
    return {
        title,
        body: rest
            .join("\n")
            .replace(/^(=+|-+)[ \t]*$/my, "")
            .trim(),
        leftOut: removed,
        recordRef,
    };
}


/***/ }),

/***/ 39412:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ LocalTracker)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _pipeline_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60822);
/* harmony import */ var _pipeline_tracker_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42875);
/* harmony import */ var _issue_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48790);




/** A file as the issue and a branch as the result. One tracker serves every job of a local run. */
class LocalTracker {
    reference = undefined;
    host = undefined;
    #issue;
    #checkout;
    #wishes;
    #onComment;
    #requests;
    #run = { id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(), attempt: 1 };
    #wake = "";
    #dispatched;
    constructor(issue, checkout, wishes, onComment) {
        this.#issue = issue;
        this.#checkout = checkout;
        this.#wishes = wishes;
        this.#onComment = onComment;
    }
    /** Becomes the run that the last job dispatched, if it dispatched one. */
    takeNext() {
        if (this.#dispatched === undefined)
            return false;
        this.#run = { id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(), attempt: 1 };
        this.#wake = this.#dispatched;
        this.#dispatched = undefined;
        return true;
    }
    async observe(state) {
        const { title, body, leftOut } = this.#issue;
        const work = state.repos[_pipeline_state_js__WEBPACK_IMPORTED_MODULE_1__/* .HOME */ .yZ];
        const pull = work?.pull && (await this.#checkout.fateOf(work.branch));
        this.#requests ??= this.#commands(state, pull).map((command, index) => ({
            id: `run:${this.#run.id}:${index}`,
            at: (0,_pipeline_tracker_js__WEBPACK_IMPORTED_MODULE_3__/* .timestamp */ .v)(),
            by: "you",
            command,
        }));
        return {
            now: (0,_pipeline_tracker_js__WEBPACK_IMPORTED_MODULE_3__/* .timestamp */ .v)(),
            run: this.#run,
            wake: this.#wake,
            issue: { title, body, leftOut, open: true, labels: [], blockers: [] },
            notes: [],
            requests: this.#requests,
            pull,
            // Nothing runs in the background here, so a run that the record waits for is gone.
            fate: this.#wake === "" ? "dead" : undefined,
            appDown: false,
        };
    }
    async changed() {
        return false;
    }
    author() {
        return this.#checkout.author;
    }
    async preflight() {
        return [];
    }
    async comment(key, body) {
        this.#onComment(key, body);
        return key;
    }
    async move() { }
    async pull({ branch }, { draft }) {
        return { number: 0, url: branch, draft };
    }
    async dispatch({ request }) {
        this.#dispatched = request;
    }
    #commands(state, pull) {
        const { budget, draft } = this.#wishes;
        const work = state.repos[_pipeline_state_js__WEBPACK_IMPORTED_MODULE_1__/* .HOME */ .yZ];
        if (draft && (!work || work.head.sha === work.base))
            throw new _issue_file_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e("This issue has no work to write to a branch yet. Run it without --draft.");
        if (draft)
            return [{ kind: "draft" }];
        const cap = budget === undefined ? [] : [{ kind: "budget", usd: budget }];
        if (state.status !== "ready")
            return [...cap, { kind: "retry", guidance: "" }];
        const isWanted = state.issue.body !== this.#issue.body || pull === "closed";
        return isWanted ? [...cap, { kind: "run", stage: "research" }] : [];
    }
}


/***/ }),

/***/ 76194:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ toolboxOf)
/* harmony export */ });
/* harmony import */ var typebox_value__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49955);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21283);


/** Calls tools by name, and tells the model what is wrong with a call that fits none. */
const toolboxOf = (tools) => ({
    async call(name, args, signal) {
        const tool = tools.find((tool) => tool.name === name);
        if (!tool) {
            const names = tools.map((tool) => tool.name).join(", ");
            return { text: `There is no tool "${(0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(name, 50)}" here. Use one of: ${names}.`, isError: true };
        }
        const given = withoutNulls(args);
        if ((0,typebox_value__WEBPACK_IMPORTED_MODULE_0__/* .Check */ .Jl)(tool.parameters, given))
            return tool.call(given, signal);
        const problems = [...(0,typebox_value__WEBPACK_IMPORTED_MODULE_0__/* .Errors */ .I)(tool.parameters, given)].map(({ instancePath, message }) => `${instancePath.slice(1) || "arguments"} ${message}`);
        return { text: `Invalid call of ${name}: ${problems.join("; ")}.`, isError: true };
    },
});
/** Some models send null for each optional argument that they leave out. */
const withoutNulls = (args) => typeof args === "object" && args
    ? Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null))
    : args;


/***/ }),

/***/ 79122:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ grammarOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

// `.h` is left out, since it may be C, C++ or Objective-C.
const GRAMMARS = [
    [".py .pyi", "python", "module"],
    [".go", "go", "source_file"],
    [".rs", "rust", "source_file"],
    [".java", "java", "program"],
    [".cs", "csharp", "compilation_unit"],
    [".kt .kts", "kotlin", "source_file"],
    [".swift", "swift", "source_file"],
    [".scala", "scala", "compilation_unit"],
    [".dart", "dart", "source_file"],
    [".c", "c", "translation_unit"],
    [".cc .cpp .cxx .hpp .hh", "cpp", "translation_unit"],
    [".rb", "ruby", "program"],
    [".php", "php", "program"],
    [".lua", "lua", "chunk"],
    [".ex .exs", "elixir", "source"],
    [".hs", "haskell", "haskell"],
    [".sol", "solidity", "source_file"],
    [".tf .hcl", "hcl", "config_file"],
    [".nix", "nix", "source_code"],
    [".sh .bash", "bash", "program"],
    [".css", "css", "stylesheet"],
];
/** The ast-grep grammar that checks a file. */
function grammarOf(path) {
    const row = GRAMMARS.find(([extensions]) => extensions.split(" ").includes((0,node_path__WEBPACK_IMPORTED_MODULE_0__.extname)(path)));
    return row && { language: row[1], root: row[2] };
}


/***/ }),

/***/ 68711:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V9: () => (/* binding */ WRITING),
/* harmony export */   g0: () => (/* binding */ fileTools),
/* harmony export */   mX: () => (/* binding */ STRUCTURE),
/* harmony export */   rq: () => (/* binding */ READING),
/* harmony export */   z6: () => (/* binding */ tool)
/* harmony export */ });
/* unused harmony export TOOLS */
/* harmony import */ var typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58467);

const text = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String();
// Every model call pays for these words, so limits and remedies are left to the results that need them.
const TOOLS = {
    read: {
        description: "Read a text file or list a folder. Paths are relative to the repository. offset and limit count lines.",
        parameters: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
            path: text,
            offset: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Integer */ .ZUJ.Integer()),
            limit: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Integer */ .ZUJ.Integer()),
        }),
    },
    search: {
        description: "Find lines that match a regular expression.",
        parameters: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ pattern: text, path: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(text), glob: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(text) }),
    },
    find: {
        description: "List files that match a glob, such as *.md or src/**/*.ts.",
        parameters: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ glob: text }),
    },
    edit: {
        description: "Replace exact text in a file. old must occur once, unless all is set.",
        parameters: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ path: text, old: text, new: text, all: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Boolean */ .ZUJ.Boolean()) }),
    },
    write: {
        description: "Create or overwrite a file, with its folders.",
        parameters: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ path: text, content: text }),
    },
    bash: {
        description: "Run a command in a new shell at the repository root. timeout is in seconds (default 120). With background, or as a server, it becomes a job, and you are told when it ends.",
        parameters: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
            command: text,
            timeout: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Number */ .ZUJ.Number()),
            background: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Boolean */ .ZUJ.Boolean()),
        }),
    },
    job: {
        description: "Act on a background command.",
        parameters: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ id: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Integer */ .ZUJ.Integer(), action: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(["wait", "tail", "cancel"], { type: "string" }) }),
    },
    map: {
        description: "Outline the code in a folder or file, most relevant to the issue first.",
        parameters: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ path: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(text) }),
    },
    structural_search: {
        description: "Find code by ast-grep pattern, such as f($A, $$$REST).",
        parameters: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ pattern: text, lang: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(text), path: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(text) }),
    },
};
const READING = ["read", "search", "find"];
const WRITING = ["edit", "write"];
const STRUCTURE = ["map", "structural_search"];
const tool = (name, call) => ({ name, ...TOOLS[name], call });
const fileTools = (names, carryOut) => names.map((name) => tool(name, (args, signal) => carryOut({ name, args }, signal)));


/***/ }),

/***/ 96513:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ errorCode),
/* harmony export */   Do: () => (/* binding */ confine),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   v4: () => (/* binding */ ToolError)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


/** A mistake in a call, worded so that the model can put it right. */
class ToolError extends Error {
    name = "ToolError";
}
const contains = (folder, path) => path === folder || path.startsWith(folder.endsWith(node_path__WEBPACK_IMPORTED_MODULE_1__.sep) ? folder : folder + node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
const errorCode = (error) => (error instanceof Error && "code" in error ? String(error.code) : "");
/** The real path that `path` names, whether or not it exists yet. Refuses one that ends outside the workspace. */
async function confine({ root, home }, path) {
    const real = await follow((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path));
    if (contains(root, real) || (home && contains(home, real)))
        return real;
    throw new ToolError(`${path} leads outside the repository. Use a path inside it.`);
}
const MAX_LINKS = 40;
async function follow(path, links = 0) {
    const real = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(path).catch(() => undefined);
    if (real)
        return real;
    if (links > MAX_LINKS)
        throw new ToolError("That path is a loop of symbolic links.");
    const parent = await follow((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), links);
    const leaf = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
    // Writing to a dangling link creates its target, so the target is what must be judged.
    const target = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readlink)(leaf).catch(() => undefined);
    return target === undefined ? leaf : follow((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(parent, target), links + 1);
}


/***/ })

};
