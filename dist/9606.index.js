export const id = 9606;
export const ids = [9606];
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

/***/ 94652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EK: () => (/* binding */ notesBrief),
/* harmony export */   Gp: () => (/* binding */ specBrief),
/* harmony export */   M6: () => (/* binding */ threadsBrief),
/* harmony export */   Ng: () => (/* binding */ findingsBrief),
/* harmony export */   P5: () => (/* binding */ plansBrief),
/* harmony export */   QB: () => (/* binding */ evidenceBrief),
/* harmony export */   Qt: () => (/* binding */ earlierPlanBrief),
/* harmony export */   T_: () => (/* binding */ provenBrief),
/* harmony export */   Wy: () => (/* binding */ rejectionBrief),
/* harmony export */   am: () => (/* binding */ issueBrief),
/* harmony export */   dh: () => (/* binding */ brief),
/* harmony export */   eK: () => (/* binding */ faultsBrief),
/* harmony export */   et: () => (/* binding */ diffBrief),
/* harmony export */   jV: () => (/* binding */ otherSpecsBrief),
/* harmony export */   tY: () => (/* binding */ askedBrief),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   ue: () => (/* binding */ leftOutBrief),
/* harmony export */   zK: () => (/* binding */ approachBrief),
/* harmony export */   zt: () => (/* binding */ layoutBrief)
/* harmony export */ });
/* harmony import */ var _pipeline_cut_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72343);
/* harmony import */ var _pipeline_evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15494);
/* harmony import */ var _pipeline_stages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88444);



// The pieces from which a role's first message is put together. Each is empty when it has nothing to say.
const NOTES_CHARS = 40_000;
const DIFF_CHARS = 80_000;
const LISTED_PATHS = 60;
const LISTED_FAILURES = 20;
const GENERATED = /^diff --git .*(?:\.lock|-lock\.(?:json|yaml)|go\.sum|\.castle\/specs\/\w+\/S\d+\.md)\n/;
const brief = (...pieces) => pieces.filter(Boolean).join("\n\n");
const lines = (...pieces) => pieces.filter(Boolean).join("\n");
const bullets = (items = []) => items.map((item) => `- ${item}`).join("\n");
const section = (title, body) => (body ? `# ${title}\n${body}` : "");
const issueBrief = ({ title, body }, parts) => `# Issue: ${title}\n${parts ? parts.map(({ id, text }) => `[${id}] ${text}`).join("\n\n") : body}`.trim();
/** When there is too much, the latest notes are the ones to keep. */
function notesBrief(notes) {
    let room = NOTES_CHARS;
    const kept = notes.toReversed().filter(({ text }, index) => (room -= text.length) > 0 || index === 0);
    const omitted = notes.length - kept.length;
    const said = kept.toReversed().map(({ by, text }) => `${by}: ${text}`);
    return section("Added by the team (part of the task; later words win)", brief(omitted > 0 && `(${omitted} earlier notes left out)`, ...said));
}
const askedBrief = (asked) => section("Questions that the team was asked", brief(...asked.map(({ questions }) => lines(...questions.map((text, index) => `${index + 1}. ${text}`)))));
/** Every path of a small repository; of a large one, the top level with a count for each folder. */
function layoutBrief(paths) {
    if (paths.length <= LISTED_PATHS)
        return section("Files", paths.join(" "));
    const counts = new Map();
    for (const top of paths.map((path) => path.replace(/\/.*/s, "/")))
        counts.set(top, (counts.get(top) ?? 0) + 1);
    const entries = [...counts].map(([top, count]) => (top.endsWith("/") ? `${top}(${count})` : top));
    return section("Top level", entries.slice(0, LISTED_PATHS).join(" "));
}
/** For a planner whose plan was sent back. */
const earlierPlanBrief = (plan) => section("Your earlier plan, to revise as the team's notes ask", plan && JSON.stringify(plan));
function approachBrief(cut, issue) {
    const parts = (0,_pipeline_cut_js__WEBPACK_IMPORTED_MODULE_0__/* .accounting */ .Ur)(cut, (0,_pipeline_cut_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(issue));
    const dropped = parts.flatMap(({ text, dropped: why }) => (why ? `${text}\nWhy: ${why}` : []));
    return brief(section("Approach", cut.approach), section("Dropped from the issue", brief(...dropped)));
}
function plansBrief({ done, issue }, reports) {
    const { research, architecture } = reports;
    const advice = done.filter(_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .isExtra */ .jt).map((stage) => [(0,_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .titleOf */ .Gg)(stage), reports[stage]]);
    const reading = research?.assumed && `The issue is taken to mean: ${research.assumed}`;
    return brief(done.includes("research") &&
        research &&
        section("Research", lines(reading, research.summary, bullets(research.findings))), done.includes("architecture") && architecture && !architecture.unusable && approachBrief(architecture, issue), ...advice.map(([title, report]) => report && section(title, lines(report.summary, findingsBrief(report)))));
}
const specBrief = (spec) => lines(`## ${spec.id} (${spec.change}): ${spec.title}`, spec.goal, bullets(spec.criteria.map(({ id, text, test }) => `${id} ${text}${test ? `\n  Test: ${test}` : ""}`)), spec.premises.length > 0 && `Premises:\n${bullets(spec.premises)}`, spec.loosens.length > 0 && `May loosen: ${spec.loosens.join(", ")}`, spec.status === "satisfied" && `The developer found this already satisfied: ${spec.result}`);
const otherSpecsBrief = (specs, current) => section("Other specs (not yours)", bullets(specs.filter((spec) => spec.id !== current.id).map(({ id, title, status }) => `${id} ${title} (${status})`)));
const findingsBrief = ({ findings = [] }) => bullets(findings.map(({ where, problem }) => `${where}: ${problem}`));
function rejectionBrief(audit) {
    const unmet = Object.entries("criteria" in audit ? audit.criteria : {}).filter(([, { verdict }]) => verdict === "unmet");
    return lines(audit.summary, findingsBrief(audit), bullets(unmet.map(([id, { test }]) => `${id} is unmet: ${test}`)));
}
const threadsBrief = ({ threads }) => brief(...threads.map(({ path, line, text, answer }, index) => lines(`## T${index + 1}: ${path}${line ? `:${line}` : ""}`, text, answer && `The developer, ${answer.outcome}: ${answer.reply}`)));
const leftOutBrief = (leftOut) => section("Left out of the commit", bullets(leftOut.slice(0, LISTED_PATHS).map(({ path, why }) => `${path} (${why})`)));
/** What the developer must mend. Failures that the base has too are not among it. */
function failuresBrief(evidence) {
    const failed = evidence.gates.filter(({ verdict }) => verdict === "failed");
    return brief(`The gates failed. Fix this and submit again.\n${bullets((0,_pipeline_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .faultsIn */ .R)(evidence))}`, ...failed.map(({ name, command, failures, detail }) => lines(`## ${command ?? name}`, bullets(failures?.slice(0, LISTED_FAILURES)), detail)));
}
/** What is known to be wrong with the latest commit. */
function faultsBrief({ head: { evidence, secrets }, leftOut }) {
    const faults = secrets
        ? `Remove the secret from: ${secrets.join(", ")}`
        : evidence && (0,_pipeline_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .faultsIn */ .R)(evidence).length > 0 && failuresBrief(evidence);
    return faults ? brief(faults, leftOutBrief(leftOut)) : "";
}
function evidenceBrief({ gates, proof, weakenings, untested, hasTestCommand, unchecked = [], }) {
    return section("Gate results", bullets([
        ...(hasTestCommand ? [] : ["The repository has no test command, so no test was run."]),
        ...gates.map(({ name, verdict, summary }) => `${name}: ${verdict} (${summary})`),
        ...gates.flatMap(({ flaky = [] }) => flaky.map((test) => `Flaky, passed on a rerun: ${test}`)),
        ...(hasTestCommand && unchecked.length > 0 ? [`No gate looks at ${unchecked.join(", ")}`] : []),
        `New tests fail on the old code: ${proof.verdict} (${proof.summary})`,
        ...weakenings.map(({ path, what }) => `Tests loosened, as planned: ${path}: ${what}`),
        ...untested.hunks.map(({ path, line }) => `No test notices when the change at ${path}:${line} is reverted`),
    ]));
}
/** One such test proves a whole branch, so a reader needs the names to tell which criteria have none. */
const provenBrief = ({ proof }) => section("Tests that fail on the old code and pass now", bullets(proof.tests));
/** Whole files' diffs while they fit. The rest are named, so that the reader knows to open them. */
function diffBrief(diff) {
    let room = DIFF_CHARS;
    const files = diff.split(/^(?=diff --git )/m).map((file) => {
        const shown = !GENERATED.test(file) && file.length <= room;
        if (shown)
            room -= file.length;
        return shown ? file.replace(/^index .*\n/m, "") : `${file.split("\n", 1)[0]}\n(not shown: read the file)\n`;
    });
    return section("Diff", files.join(""));
}


/***/ }),

/***/ 42905:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GC: () => (/* binding */ describeCall),
/* harmony export */   Ps: () => (/* binding */ compacted),
/* harmony export */   Wc: () => (/* binding */ isTold),
/* harmony export */   wI: () => (/* binding */ NEWS),
/* harmony export */   zP: () => (/* binding */ isNearlyFull)
/* harmony export */ });
/* harmony import */ var _earendil_works_pi_ai__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33233);
/* harmony import */ var _earendil_works_pi_ai_utils_estimate__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50668);
/* harmony import */ var _tools_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21283);
/* harmony import */ var _briefing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94652);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69306);





/** Shares of the context window: when to compact, and how much of the latest work to keep whole. */
const FULL = 0.75;
const KEPT = 0.2;
/** The most that the results of the last turn may take. */
const LAST_TURN = 0.4;
const CHARS_PER_TOKEN = 3;
const LINE_CHARS = 160;
const HEADING = "Earlier turns were dropped to make room. Files may have changed since: read again what you need.";
const NEWS = "From the background: ";
const ANSWER = "\n\nYour last submit was answered:\n";
const STEPS = "\n\nWhat you did, oldest first:\n";
const CUT = "\n[cut to fit the context window: ask for less at a time]";
const isNearlyFull = (prompt, window) => (0,_earendil_works_pi_ai_utils_estimate__WEBPACK_IMPORTED_MODULE_1__/* .estimateContextTokens */ .MZ)(prompt).tokens > window * FULL;
const opensWith = (start) => (message) => message.role === "user" && (0,_earendil_works_pi_ai__WEBPACK_IMPORTED_MODULE_2__/* .contentText */ .Tf)(message.content).startsWith(start);
const [isDigest, isNews] = [opensWith(HEADING), opensWith(NEWS)];
/** Whether a message is part of the task: the opening, steering, or an order of Castle's. */
const isTold = (message) => message.role === "user" && !isDigest(message) && !isNews(message);
/**
 * The conversation with its early turns boiled down to a line a call. No model is asked, so nothing is paid and
 * nothing is misremembered: every user message (the task, its criteria, steering) stays word for word, as do
 * `pinned` (the ledger) and the last answer to `submit`. Nothing, if it cannot be made shorter.
 */
function compacted(messages, window, pinned) {
    const start = startOfKept(messages, window * KEPT);
    const [early, late] = [messages.slice(0, start), fitted(messages.slice(start), window)];
    if (!early.some(({ role }) => role === "assistant")) {
        const isCut = late.some((message, index) => message !== messages[start + index]);
        return isCut ? [...early, ...late.map(withoutCounts)] : undefined;
    }
    const earlier = (0,_earendil_works_pi_ai__WEBPACK_IMPORTED_MODULE_2__/* .contentText */ .Tf)(early.find(isDigest)?.content ?? "").split(STEPS);
    const steps = [
        ...(earlier.pop() ?? "").split("\n").filter(Boolean),
        ...early.flatMap((message, index) => stepsOf(message, early.slice(index + 1))),
    ].slice(-Math.ceil((window * KEPT * 2) / LINE_CHARS));
    const submit = messages.findLast((message) => message.role === "toolResult" && message.toolName === "submit");
    const answer = submit ? early.includes(submit) && (0,_earendil_works_pi_ai__WEBPACK_IMPORTED_MODULE_2__/* .contentText */ .Tf)(submit.content) : earlier.join(STEPS).split(ANSWER)[1];
    const digest = (0,_briefing_js__WEBPACK_IMPORTED_MODULE_0__/* .brief */ .dh)(HEADING, pinned) + (answer ? ANSWER + answer : "") + STEPS + steps.join("\n");
    return [...early.filter(isTold), (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .userMessage */ .Rq)(digest), ...late.map(withoutCounts)];
}
/** One turn's results can overfill the window by themselves, and then each is cut to its share. */
function fitted(messages, window) {
    const results = messages.filter((message) => message.role === "toolResult" || isNews(message));
    const room = window * LAST_TURN * CHARS_PER_TOKEN;
    if (results.reduce((sum, { content }) => sum + (0,_earendil_works_pi_ai__WEBPACK_IMPORTED_MODULE_2__/* .contentText */ .Tf)(content).length, 0) <= room)
        return messages;
    const share = Math.max(LINE_CHARS, Math.floor(room / results.length));
    return messages.map((message) => {
        const text = (0,_earendil_works_pi_ai__WEBPACK_IMPORTED_MODULE_2__/* .contentText */ .Tf)(message.content);
        if (!results.includes(message) || text.length <= share)
            return message;
        return { ...message, content: [{ type: "text", text: (0,_tools_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(text, share - CUT.length) + CUT }] };
    });
}
/** The earliest reply from which the rest fits `room`. The last one is kept whatever its size. */
function startOfKept(messages, room) {
    let start = messages.findLastIndex(({ role }) => role === "assistant");
    let tokens = 0;
    for (const [index, message] of [...messages.entries()].toReversed()) {
        tokens += (0,_earendil_works_pi_ai_utils_estimate__WEBPACK_IMPORTED_MODULE_1__/* .estimateMessageTokens */ .GG)(message);
        if (tokens > room)
            break;
        if (message.role === "assistant")
            start = index;
    }
    return Math.max(0, start);
}
function stepsOf(reply, after) {
    const line = (text) => `- ${text.replace(/\s+/g, " ").slice(0, LINE_CHARS)}`;
    if (reply.role !== "assistant")
        return isNews(reply) ? [line((0,_earendil_works_pi_ai__WEBPACK_IMPORTED_MODULE_2__/* .contentText */ .Tf)(reply.content))] : [];
    const said = (0,_earendil_works_pi_ai__WEBPACK_IMPORTED_MODULE_2__/* .contentText */ .Tf)(reply.content).trim();
    const calls = (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .callsOf */ .p9)(reply).map((call) => {
        const result = after.find((message) => message.role === "toolResult" && message.toolCallId === call.id);
        return line(`${result?.role === "toolResult" && result.isError ? "failed: " : ""}${describeCall(call.name, call.arguments)}`);
    });
    return [...(said ? [line(`said: ${said}`)] : []), ...calls];
}
/** A call in a few words. */
function describeCall(name, args) {
    const values = (args ?? {});
    const main = ["command", "pattern", "glob", "path", "url", "query", "title", "task", "text", "outcome", "id"]
        .map((key) => values[key])
        .find((value) => typeof value === "string" || typeof value === "number");
    return [name, typeof values.action === "string" && values.action, main].filter(Boolean).join(" ");
}
/** A reply's token counts describe the conversation before it was cut, and would make it look full for ever. */
const withoutCounts = (message) => message.role === "assistant"
    ? { ...message, usage: { ...message.usage, input: 0, output: 0, cacheRead: 0, cacheWrite: 0, totalTokens: 0 } }
    : message;


/***/ }),

/***/ 69306:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $g: () => (/* binding */ isFinished),
/* harmony export */   FV: () => (/* binding */ resultMessage),
/* harmony export */   Rq: () => (/* binding */ userMessage),
/* harmony export */   X9: () => (/* binding */ repaired),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   e1: () => (/* binding */ isReplayable),
/* harmony export */   p9: () => (/* binding */ callsOf),
/* harmony export */   t: () => (/* binding */ INTERRUPTED)
/* harmony export */ });
const INTERRUPTED = "Interrupted. This call may have run in part or not at all: check before you repeat it.";
const userMessage = (content) => ({ role: "user", content, timestamp: Date.now() });
function messageOf({ text, pictures = [] }) {
    const images = pictures.map((picture) => ({ type: "image", ...picture }));
    return images.length === 0
        ? userMessage(text)
        : { ...userMessage(text), content: [{ type: "text", text }, ...images] };
}
const resultMessage = (call, result) => ({
    role: "toolResult",
    toolCallId: call.id,
    toolName: call.name,
    // Providers refuse empty content.
    content: [{ type: "text", text: result.text.trim() === "" ? "(no output)" : result.text }],
    isError: result.isError,
    timestamp: Date.now(),
});
const callsOf = (reply) => reply.content.filter((block) => block.type === "toolCall");
const isFinished = (reply) => ["stop", "toolUse", "length"].includes(reply.stopReason);
/** Whether a provider would take this reply back as part of a conversation. */
const isReplayable = (reply) => isFinished(reply) &&
    reply.content.some((block) => block.type === "toolCall" || (block.type === "text" && block.text.trim() !== ""));
/** A checkpoint in which every call has one result. Sound messages are left as they are, so that caches still hit. */
function repaired(history) {
    return history.flatMap((message, index) => {
        if (message.role === "user")
            return [message];
        if (message.role !== "assistant" || !isReplayable(message))
            return [];
        // Some providers use the same ids again in a later turn.
        const rest = history.slice(index + 1);
        const end = rest.findIndex((later) => later.role === "assistant");
        const results = (end < 0 ? rest : rest.slice(0, end)).filter((later) => later.role === "toolResult");
        const resultOf = (call) => results.find((result) => result.toolCallId === call.id) ??
            resultMessage(call, { text: INTERRUPTED, isError: true });
        return [message, ...callsOf(message).map(resultOf)];
    });
}


/***/ }),

/***/ 94961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ noteTool),
/* harmony export */   q: () => (/* binding */ ledgerBrief)
/* harmony export */ });
/* harmony import */ var typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58467);
/* harmony import */ var _briefing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94652);


const MOST_ENTRIES = 40;
const ENTRY_CHARS = 300;
const ledgerBrief = (ledger) => (0,_briefing_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)("The developer's ledger", ledger.map(({ kind, text }) => `- ${kind}: ${text}`).join("\n"));
/** `ledger` is asked for each time, since the state that holds it is replaced as the job goes on. */
const noteTool = (ledger) => ({
    name: "note",
    description: "Add a line to your ledger, which outlives this context and which the auditor reads.",
    parameters: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ kind: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(["decision", "progress"], { type: "string" }), text: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String() }),
    async call({ kind, text }) {
        const entries = ledger();
        entries.push({ kind, text: text.replace(/\s+/g, " ").slice(0, ENTRY_CHARS) });
        // Old progress is the first to go, since a decision holds for longer.
        const oldest = entries.findIndex((entry) => entry.kind === "progress");
        if (entries.length > MOST_ENTRIES)
            entries.splice(Math.max(0, oldest), 1);
        return { text: "Noted.", isError: false };
    },
});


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

/***/ 40147:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Qm: () => (/* binding */ SUBAGENT),
  XD: () => (/* binding */ SUBMIT),
  OP: () => (/* binding */ declaredTools),
  v3: () => (/* binding */ turnTools)
});

// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/abort.js
var abort = __webpack_require__(67930);
// EXTERNAL MODULE: ./tools/call.js
var call = __webpack_require__(76194);
// EXTERNAL MODULE: ../../node_modules/typebox/build/value/index.mjs + 126 modules
var build_value = __webpack_require__(49955);
;// CONCATENATED MODULE: ./agent/arguments.js

/**
 * A call's arguments as the model meant them. Models send null or a blank for "left out", and JSON in a string for a
 * list or an object. Pi would refuse these or take them literally, even as a file that holds the text "null".
 */
function asMeant(schema, given) {
    const { type, items = {}, properties = {}, required = [] } = schema;
    const value = typeof given === "string" && (type === "array" || type === "object") ? parsed(given, type) : given;
    if (Array.isArray(value))
        return value.map((item) => asMeant(items, item));
    if (!isObject(value))
        return value;
    const entries = Object.entries(value).map(([key, each]) => [key, asMeant(properties[key] ?? {}, each)]);
    return Object.fromEntries(entries.filter(([key, each]) => each !== null && (required.includes(key) || !isLeftOut(properties[key], each))));
}
const isObject = (value) => typeof value === "object" && value !== null;
function parsed(text, type) {
    try {
        const value = JSON.parse(text);
        return value === null || (isObject(value) && Array.isArray(value) === (type === "array")) ? value : text;
    }
    catch {
        return text;
    }
}
const isLeftOut = (shape = {}, value) => isBlank(shape, value) && (typeof value === "string" || !(0,build_value/* Check */.Jl)(shape, value));
/** An enum has no blank value, so a model that fills in an empty form picks any. */
function isBlank({ items = {}, properties = {} }, value) {
    if (Array.isArray(value))
        return value.every((item) => isBlank(items, item));
    if (!isObject(value))
        return typeof value === "string" && value.trim() === "";
    return Object.entries(value).every(([key, each]) => properties[key]?.enum ?? isBlank(properties[key] ?? {}, each));
}

// EXTERNAL MODULE: ./agent/history.js
var agent_history = __webpack_require__(69306);
;// CONCATENATED MODULE: ./agent/turn-tools.js




const SUBMIT = "submit";
const SUBAGENT = "subagent";
const declaredTools = ({ tools, schema }) => [
    ...tools.map(({ name, description, parameters }) => ({ name, description, parameters })),
    { name: SUBMIT, description: "End your work with your report.", parameters: schema },
];
/** The tools for one reply. Pi checks their arguments and runs them in order, and they fill in `outcome`. */
function turnTools(talk, halt, outcome) {
    async function submit(report) {
        outcome.submitted = true;
        const refusal = await talk.accept?.(report);
        if (refusal !== undefined)
            return { text: refusal, isError: true };
        outcome.accepted = { report };
        return { text: "Accepted.", isError: false };
    }
    async function run(name, args) {
        if (outcome.accepted || outcome.thrown || halt.aborted)
            return { text: "Not run.", isError: true };
        try {
            if (name === SUBMIT)
                return await submit(args);
            return await (0,abort/* raceWithAbortSignal */.g)((0,call/* toolboxOf */.h)(talk.tools).call(name, args, halt), halt);
        }
        catch (error) {
            if (name === SUBMIT || !halt.aborted)
                outcome.thrown = { error };
            return { text: agent_history/* INTERRUPTED */.t, isError: true };
        }
    }
    return declaredTools(talk).map((tool) => ({
        ...tool,
        label: tool.name,
        prepareArguments: (args) => asMeant(tool.parameters, args ?? {}),
        async execute(_id, args) {
            const { text, isError } = await run(tool.name, args);
            return { content: [{ type: "text", text }], details: undefined, isError };
        },
    }));
}


/***/ }),

/***/ 83979:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ Pictures),
  n: () => (/* binding */ unseen)
});

;// CONCATENATED MODULE: ./pipeline/attachments.js
const ATTACHMENT = /!\[[^\]\n]*\]\(<?(https?:[^\s)>]+)|<img\b[^>]*?\bsrc=["']?(https?:[^\s"'>]+)|(https?:\/\/[^\s/]+\/user-attachments\/[^\s)>"'`]+)/gi;
/** The images that a text shows and the files that were uploaded with it. */
function attachmentsIn(markdown) {
    return [...markdown.matchAll(ATTACHMENT)].map(([, image, tag, upload]) => {
        const url = image ?? tag ?? upload ?? "";
        return { url, isImage: !url.includes("/user-attachments/files/") };
    });
}

;// CONCATENATED MODULE: ./job/pictures.js

const MOST_PICTURES = 6;
/** The screenshots of one conversation. Each is shown once, and whatever is not shown is named. */
class Pictures {
    #job;
    #canSee;
    #met = new Set();
    #count = 0;
    constructor(job, canSee) {
        this.#job = job;
        this.#canSee = canSee;
    }
    /** `text`, with what is attached to these trusted `sources`. */
    async attach(text, sources) {
        const found = new Map(sources.flatMap(attachmentsIn).map(({ url, isImage }) => [url, isImage]));
        const fresh = [...found].filter(([url]) => !this.#met.has(url));
        const results = await Promise.all(fresh.map(([url, isImage]) => this.read(url, isImage)));
        const unread = results.filter((result) => typeof result === "string");
        return {
            text: unread.length > 0 ? `${text}\n\n${unseen(unread)}` : text,
            pictures: results.filter((result) => typeof result !== "string"),
        };
    }
    /** The picture, or its address with the reason why there is none. That goes into the status too. */
    async read(url, isImage = true) {
        this.#met.add(url);
        try {
            return { url, ...(await this.#fetch(url, isImage)) };
        }
        catch (error) {
            const { state } = this.#job;
            const entry = `${url} (${error.message})`;
            if (!state.unread.includes(entry))
                state.unread.push(entry);
            return entry;
        }
    }
    #fetch(url, isImage) {
        const { host } = this.#job.setting.tracker;
        if (!isImage)
            throw new Error("only images can be read");
        if (!this.#canSee)
            throw new Error("the model cannot see images");
        if (!host)
            throw new Error("a local run fetches nothing");
        if (++this.#count > MOST_PICTURES)
            throw new Error(`only the first ${MOST_PICTURES} are read`);
        return host.picture(url);
    }
}
const unseen = (entries) => `You cannot see these attachments. Do not guess at them; ask if they matter:\n${entries.join("\n")}`;


/***/ }),

/***/ 56578:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ modelFor),
  F: () => (/* binding */ sit)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/transcript.js
var transcript = __webpack_require__(54216);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/overflow.js
var overflow = __webpack_require__(66264);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/text.js
var utils_text = __webpack_require__(33233);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/abort.js
var abort = __webpack_require__(67930);
// EXTERNAL MODULE: ./agent/compaction.js
var compaction = __webpack_require__(42905);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/retry.js
var retry = __webpack_require__(3370);
;// CONCATENATED MODULE: ./agent/faults.js

const RETRIES = 7;
const LONGEST_BACK_OFF_SECONDS = 60;
const LONGEST_WAIT_SECONDS = 600;
// Providers send these under statuses that also mean other things: 400, 403 and 429.
const NO_CREDIT = /insufficient[_ ](quota|credit|balance|funds)|credit balance|billing_(error|hard)|API usage limits/i;
const BAD_KEY = /invalid[_ ](x-)?api[-_ ]key|API key not valid|authentication_error|^40[13]\b/i;
/** Whether to try again after `retries` retries in a row, with `secondsLeft` until the deadline. */
function remedyFor(fault, model, retries, secondsLeft) {
    const lasting = lastingCause(fault, model);
    if (lasting)
        return { kind: "failed", reason: `${lasting} The provider said: ${saidIn(fault)}` };
    const reason = fault.stalled ? "The reply stalled" : saidIn(fault);
    const seconds = requestedWait(fault.response) ?? backOff(retries);
    const failed = (how) => ({ kind: "failed", reason: `${model.name} ${how} Last error: ${reason}` });
    if (retries >= RETRIES) {
        const advice = fault.response ? "Try again later." : `Check ${model.settings.url} and the network.`;
        return failed(`failed ${retries + 1} times in a row. ${advice}`);
    }
    if (seconds > Math.min(LONGEST_WAIT_SECONDS, secondsLeft)) {
        return failed(`needs a wait of ${Math.ceil(seconds)} s, which this stage cannot spare. Try again later.`);
    }
    return { kind: "retry", reason, seconds };
}
const overflowOf = ({ name, spec }) => `The conversation no longer fits the context window of ${name} (${spec.contextWindow} tokens). ` +
    `Split the issue, or set "model" to one with a larger window.`;
function lastingCause({ reply, response, stalled }, model) {
    const { name, settings } = model;
    const status = response?.status ?? 0;
    const message = reply.errorMessage ?? "";
    if (stalled)
        return undefined;
    if (status === 402 || NO_CREDIT.test(message)) {
        return `The account for ${name} has no credit left. Add credit, or change ${settings.key}.`;
    }
    if (status === 401 || status === 403 || BAD_KEY.test(message)) {
        return `The key for ${name} was refused. Check ${settings.key}.`;
    }
    if (status !== 429 && (0,overflow/* isContextOverflow */.OX)(reply))
        return overflowOf(model);
    if (status === 404)
        return `${name} was not found. Check "model" and ${settings.url}.`;
    const passing = status >= 400 ? status >= 500 || [408, 409, 429].includes(status) : (0,retry/* isRetryableAssistantError */.d5)(reply);
    return passing ? undefined : `The call to ${name} failed.`;
}
/** A gateway's error can be a whole web page. */
const saidIn = ({ reply }) => (reply.errorMessage ?? "nothing").replace(/\s+/g, " ").trim().slice(0, 400);
function requestedWait(response) {
    const header = response?.headers["retry-after"];
    if (!header)
        return undefined;
    const seconds = Number.isNaN(Number(header)) ? (Date.parse(header) - Date.now()) / 1000 : Number(header);
    return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}
/** Jittered, so that the jobs of several issues do not all come back at once. */
function backOff(retries) {
    const seconds = Math.min(2 ** retries, LONGEST_BACK_OFF_SECONDS) * (1 - Math.random() / 4);
    return Math.round(seconds * 10) / 10;
}

// EXTERNAL MODULE: ./agent/history.js
var agent_history = __webpack_require__(69306);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/models.js + 9 modules
var models = __webpack_require__(42160);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-ai/dist/utils/estimate.js
var estimate = __webpack_require__(50668);
;// CONCATENATED MODULE: ./agent/spend.js



const OUTPUT_ALLOWANCE = 2000;
const CACHE_SECONDS = 300;
const inputOf = (tokens) => tokens.input + tokens.cacheRead + tokens.cacheWrite;
const totalOf = (tokens) => inputOf(tokens) + tokens.output;
/** What the next call is likely to cost. `prompt` starts with the system message. */
function spend_estimate(spec, prompt) {
    const tokens = { ...expectedInput(spec, prompt), output: OUTPUT_ALLOWANCE };
    return { usd: priced(spec, tokens).usd, tokens: totalOf(tokens) };
}
/** What a call cost. Counts that the provider left out are estimated, or no cap would bind. */
function usageOf(spec, prompt, reply) {
    const { input, output, cacheRead, cacheWrite, cost } = reply.usage;
    const reported = { input, output, cacheRead, cacheWrite };
    const silent = totalOf(reported) === 0;
    if ((0,agent_history/* isFinished */.$g)(reply) && !silent)
        return { ...reported, usd: cost.total };
    // A stream reports its output last, so a broken one has counted too little.
    const written = Math.max(output, (0,estimate/* estimateMessageTokens */.GG)(reply));
    return priced(spec, { ...(silent ? expectedInput(spec, prompt) : reported), output: written });
}
function expectedInput(spec, prompt) {
    const last = prompt.findLast((message) => message.role === "assistant");
    const warm = last?.model === spec.id && Date.now() - last.timestamp < CACHE_SECONDS * 1000;
    const cacheRead = warm ? inputOf(last.usage) : 0;
    const fresh = Math.max(0, (0,estimate/* estimateContextTokens */.MZ)(prompt).tokens - cacheRead);
    return spec.cost.cacheWrite > spec.cost.input
        ? { input: 0, cacheRead, cacheWrite: fresh }
        : { input: fresh, cacheRead, cacheWrite: 0 };
}
function priced(spec, tokens) {
    const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 };
    return { ...tokens, usd: (0,models/* calculateCost */.yN)(spec, { ...tokens, totalTokens: totalOf(tokens), cost }).total };
}

// EXTERNAL MODULE: ./agent/turn-tools.js + 1 modules
var turn_tools = __webpack_require__(40147);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ../../node_modules/@earendil-works/pi-agent-core/dist/index.js + 42 modules
var dist = __webpack_require__(70647);
;// CONCATENATED MODULE: ./agent/turn.js






/** A thinking model writes more, and may be silent for longer. The output cap bounds what one call can overspend. */
const PLAIN = { maxTokens: 32_000, silentSeconds: 180 };
const THINKING = { maxTokens: 64_000, silentSeconds: 290 };
/** Runs Pi's loop for a single turn, so that the caller decides on money, limits and retries before each call. */
async function takeTurn(talk, prompt, halt) {
    const outcome = {};
    const results = [];
    let response;
    const reasoning = talk.thinking === "off" ? undefined : talk.thinking;
    const { maxTokens, silentSeconds } = reasoning ? THINKING : PLAIN;
    const stall = new AbortController();
    const watchdog = setTimeout(() => stall.abort(), silentSeconds * 1000);
    function observe(event) {
        if (event.type === "message_update")
            watchdog.refresh();
        if (event.type === "tool_execution_start")
            talk.on({ kind: "tool", name: event.toolName, args: event.args });
        if (event.type !== "message_end")
            return;
        if (event.message.role === "toolResult")
            results.push(announceResult(talk, event.message));
        if (event.message.role !== "assistant")
            return;
        clearTimeout(watchdog);
        announceReply(talk, prompt, event.message, response);
    }
    const tools = (0,turn_tools/* turnTools */.v3)(talk, halt, outcome);
    const config = {
        model: talk.model.spec,
        reasoning,
        maxTokens: Math.min(maxTokens, talk.model.spec.maxTokens),
        sessionId: cacheKeyOf(prompt),
        // A conversation must be able to go on from its checkpoint alone, so the provider keeps no thread.
        disableContinuation: true,
        toolExecution: "sequential",
        convertToLlm: (messages) => messages,
        finishTurn: () => ({ action: "end" }),
        missingToolError: ({ name }) => `There is no tool "${name}". You have: ${tools.map((tool) => tool.name).join(", ")}.`,
        onResponse: (received) => void (response = received),
        onProviderStreamEvent: () => void watchdog.refresh(),
    };
    try {
        const signal = AbortSignal.any([halt, stall.signal]);
        const added = await (0,dist/* runAgentLoopContinue */.QJ)({ messages: [...prompt], tools }, config, observe, signal, talk.model.stream);
        const reply = added.find((message) => message.role === "assistant");
        if (!reply)
            throw new Error(`The turn of ${talk.model.name} ended without a reply.`);
        if (reply.errorMessage)
            reply.errorMessage = talk.redact(reply.errorMessage);
        return { ...outcome, reply, results, response, stalled: stall.signal.aborted };
    }
    finally {
        clearTimeout(watchdog);
    }
}
/** Providers route by this key, so it comes from the conversation's start and is the same after a resume. */
function cacheKeyOf(prompt) {
    const start = prompt.slice(0, 2).map((message) => message.content);
    return (0,external_node_crypto_.createHash)("sha256").update(JSON.stringify(start)).digest("hex").slice(0, 32);
}
function announceReply(talk, prompt, reply, response) {
    const turnedAway = reply.stopReason === "error" && response?.status !== 200 && totalOf(reply.usage) === 0;
    if (!turnedAway)
        talk.on({ kind: "usage", usage: usageOf(talk.model.spec, prompt, reply) });
    const text = (0,utils_text/* contentText */.Tf)(reply.content).trim();
    if ((0,agent_history/* isFinished */.$g)(reply) && text !== "")
        talk.on({ kind: "text", text });
    if ((0,agent_history/* isFinished */.$g)(reply) && (0,agent_history/* callsOf */.p9)(reply).some(({ name }) => name === turn_tools/* SUBAGENT */.Qm))
        talk.on({ kind: "delegating", messages: [...prompt.slice(1), reply] });
}
function announceResult(talk, message) {
    const { toolCallId: id, toolName: name, isError } = message;
    // Pi repeats the arguments that it refuses. The model has just written them, and they can be a whole file.
    const whole = (0,utils_text/* contentText */.Tf)(message.content);
    const text = talk.redact(isError ? whole.replace(/^(Validation failed for tool .*?)\n\nReceived arguments:.*/s, "$1") : whole);
    talk.on({ kind: "result", name, text, isError });
    return (0,agent_history/* resultMessage */.FV)({ id, name }, { text, isError });
}

;// CONCATENATED MODULE: ./agent/wrap-up.js

const GRACE_TURNS = 3;
const NOTICE_SHARE = 0.15;
const LONGEST_NOTICE_MS = 5 * 60_000;
const ORDER = `Wrap up: call submit within ${GRACE_TURNS} replies, and say in the report what is unfinished or unchecked.`;
const LIFTED = "The order to wrap up no longer applies.";
/** Tells the model once that a limit is near, and counts the replies that it has left after that. */
class WrapUp {
    #maxTurns;
    #noticeAt;
    #told;
    constructor({ maxTurns, deadline }) {
        this.#maxTurns = maxTurns;
        this.#noticeAt = deadline - Math.min(LONGEST_NOTICE_MS, (deadline - Date.now()) * NOTICE_SHARE);
    }
    /** The order, if it is due after `turn` replies. */
    order(turn, budgetIsLow) {
        const of = this.#nearLimit(turn, budgetIsLow);
        if (this.#told?.of === "budget" && !of) {
            this.#told = undefined;
            return [(0,agent_history/* userMessage */.Rq)(LIFTED)];
        }
        if (this.#told || !of)
            return [];
        this.#told = { of, turn };
        return [(0,agent_history/* userMessage */.Rq)(`You are nearly out of ${of}. ${ORDER}`)];
    }
    /** The limit whose grace turns are used up. */
    overrun(turn) {
        return this.#told && turn >= this.#told.turn + GRACE_TURNS ? this.#told.of : undefined;
    }
    #nearLimit(turn, budgetIsLow) {
        if (budgetIsLow)
            return "budget";
        if (Date.now() >= this.#noticeAt)
            return "time";
        return turn >= this.#maxTurns ? "turns" : undefined;
    }
}
/** A resumed conversation has fresh limits. An old order is revoked, not removed, so that the prefix stays the same. */
function revocation(history) {
    const lastWith = (ending) => history.findLastIndex(({ content }) => typeof content === "string" && content.endsWith(ending));
    return lastWith(ORDER) > lastWith(LIFTED) ? [(0,agent_history/* userMessage */.Rq)(LIFTED)] : [];
}

;// CONCATENATED MODULE: ./agent/conversation.js










const LONGEST_TIMER_MS = 2 ** 31 - 1;
const TRUNCATIONS_IN_A_ROW = 3;
/** Pi shrinks the output limit as the window fills, so a reply cut this near the end was cut by the window. */
const WINDOW_MARGIN = 8192;
const NO_REPORT = "You stopped without a report. Finish the work, then call submit: nothing else is read.";
const BAD_REPORT = "Call submit again with that put right. A second invalid report fails the stage.";
const TRUNCATED = "Your reply hit the output limit. Go on in smaller steps.";
/** Lets a role work until it submits a report that is accepted, reaches a limit or fails. */
async function converse(talk) {
    const timeUp = new AbortController();
    const timer = setTimeout(() => timeUp.abort(), Math.min(Math.max(0, talk.deadline - Date.now()), LONGEST_TIMER_MS));
    const conversation = new Conversation(talk, AbortSignal.any([talk.signal, timeUp.signal]));
    try {
        return { ...(await conversation.run()), messages: conversation.messages };
    }
    catch (error) {
        // A callback that only passes the abort on has not failed.
        if (!talk.signal.aborted || error !== talk.signal.reason)
            throw error;
        return { kind: "cut", by: "signal", messages: conversation.messages };
    }
    finally {
        clearTimeout(timer);
    }
}
class Conversation {
    /** Only appended to, short of compaction, so that each request starts with the one before it and the cache hits. */
    messages;
    #talk;
    #halt;
    #system;
    #wrapUp;
    #news = [];
    #turns = 0;
    #retries = 0;
    #truncations = 0;
    #warned = false;
    constructor(talk, halt) {
        const opening = (0,agent_history/* messageOf */.bD)({ text: talk.opening, pictures: talk.pictures });
        this.messages = [...(0,agent_history/* repaired */.X9)(talk.history), ...revocation(talk.history), opening];
        this.#talk = talk;
        this.#halt = halt;
        const toolsAdded = (0,turn_tools/* declaredTools */.OP)(talk).map(transcript/* toToolDeclaration */.Gt);
        this.#system = { role: "system", content: talk.system, toolsAdded, timestamp: 0 };
        this.#wrapUp = new WrapUp(talk);
    }
    async run() {
        for (;;) {
            const end = (await this.#checkLimits()) ?? (await this.#takeTurn());
            if (end)
                return end;
        }
    }
    get #prompt() {
        return [this.#system, ...this.messages];
    }
    #halted() {
        if (this.#talk.signal.aborted)
            return { kind: "cut", by: "signal" };
        return this.#halt.aborted || Date.now() >= this.#talk.deadline ? { kind: "cut", by: "time" } : undefined;
    }
    async #checkLimits() {
        const overrun = this.#wrapUp.overrun(this.#turns);
        const stop = this.#halted() ?? (overrun && { kind: "cut", by: overrun });
        if (stop)
            return stop;
        if ((0,compaction/* isNearlyFull */.zP)(this.#prompt, this.#talk.model.spec.contextWindow))
            this.#compact();
        const verdict = await this.#talk.afford(spend_estimate(this.#talk.model.spec, this.#prompt));
        if (verdict === "no")
            return { kind: "cut", by: "budget" };
        this.messages.push(...this.#wrapUp.order(this.#turns, verdict === "last"));
        return this.#halted();
    }
    async #takeTurn() {
        const turn = await takeTurn(this.#talk, this.#prompt, this.#halt);
        if (!(0,agent_history/* isFinished */.$g)(turn.reply))
            return this.#halted() ?? this.#recover(turn);
        this.#turns++;
        this.#retries = 0;
        if ((0,agent_history/* isReplayable */.e1)(turn.reply))
            this.messages.push(turn.reply, ...turn.results);
        const isWaiting = turn.reply.stopReason === "stop" && turn.results.length === 0 && (await this.#awaitNews());
        const end = turn.accepted
            ? { kind: "report", ...turn.accepted }
            : (this.#halted() ?? (isWaiting ? undefined : this.#correct(turn)));
        // Steering is left undrained at the end, so that the caller knows that the model never saw it.
        const steering = end || turn.thrown ? [] : await this.#talk.steering();
        if (!end && !turn.thrown)
            this.#gatherNews();
        this.messages.push(...this.#news.splice(0).map(agent_history/* userMessage */.Rq), ...steering.map(agent_history/* messageOf */.bD));
        this.#talk.on({ kind: "turn", messages: [...this.messages] });
        if (turn.thrown)
            throw turn.thrown.error;
        return end;
    }
    /** A role that ends its turn while its children or jobs are at work is woken when one has ended. */
    async #awaitNews() {
        const { backgrounds = [] } = this.#talk;
        for (;;) {
            this.#gatherNews();
            const pending = backgrounds.flatMap((background) => background.next() ?? []);
            if (this.#news.length > 0 || pending.length === 0 || this.#halt.aborted)
                return this.#news.length > 0;
            await (0,abort/* raceWithAbortSignal */.g)(Promise.race(pending), this.#halt).catch(() => undefined);
        }
    }
    /** Marked, so that compaction does not keep a job's output as if a person had said it. */
    #gatherNews() {
        const news = (this.#talk.backgrounds ?? []).flatMap((background) => background.news());
        this.#news.push(...news.map((text) => this.#talk.redact(compaction/* NEWS */.wI + text)));
    }
    #compact() {
        const shorter = (0,compaction/* compacted */.Ps)(this.messages, this.#talk.model.spec.contextWindow, this.#talk.pinned?.() ?? "");
        if (shorter)
            this.#talk.on({ kind: "compacted", before: this.messages });
        this.messages = shorter ?? this.messages;
        return shorter !== undefined;
    }
    async #recover(fault) {
        if ((0,overflow/* isContextOverflow */.OX)(fault.reply) && fault.response?.status !== 429 && this.#compact())
            return undefined;
        const remedy = remedyFor(fault, this.#talk.model, this.#retries++, (this.#talk.deadline - Date.now()) / 1000);
        if (remedy.kind === "failed")
            return remedy;
        this.#talk.on(remedy);
        return (0,promises_.setTimeout)(remedy.seconds * 1000, undefined, { signal: this.#halt }).catch(() => this.#halted());
    }
    /** Tells the model what was wrong with its turn, or fails when it has been told before. */
    #correct({ reply, results, submitted, thrown }) {
        if (reply.stopReason === "length")
            return this.#correctTruncation(totalOf(reply.usage));
        this.#truncations = 0;
        const invalid = submitted || thrown ? undefined : results.find((result) => result.toolName === turn_tools/* SUBMIT */.XD);
        if (results.length > 0 && !invalid)
            return undefined;
        if (this.#warned) {
            const problem = invalid
                ? `submitted an invalid report after a warning. ${(0,utils_text/* contentText */.Tf)(invalid.content).slice(0, 600)}`
                : "stopped without a report after a warning.";
            return { kind: "failed", reason: `${this.#talk.model.name} ${problem}` };
        }
        this.#warned = true;
        if (invalid)
            invalid.content = [{ type: "text", text: `${(0,utils_text/* contentText */.Tf)(invalid.content)}\n${BAD_REPORT}` }];
        else
            this.messages.push((0,agent_history/* userMessage */.Rq)(NO_REPORT));
        return undefined;
    }
    #correctTruncation(contextTokens) {
        const { model } = this.#talk;
        if (contextTokens > model.spec.contextWindow - WINDOW_MARGIN && !this.#compact())
            return { kind: "failed", reason: overflowOf(model) };
        if (++this.#truncations >= TRUNCATIONS_IN_A_ROW) {
            const remedy = `Lower the role's "thinking", or set another "model".`;
            return {
                kind: "failed",
                reason: `${model.name} hit its output limit ${this.#truncations} times in a row. ${remedy}`,
            };
        }
        this.messages.push((0,agent_history/* userMessage */.Rq)(TRUNCATED));
        return undefined;
    }
}

// EXTERNAL MODULE: ./agent/guides.js
var agent_guides = __webpack_require__(91221);
// EXTERNAL MODULE: ./agent/ledger.js
var ledger = __webpack_require__(94961);
// EXTERNAL MODULE: ./agent/models.js + 1 modules
var agent_models = __webpack_require__(89894);
// EXTERNAL MODULE: ./agent/roster.js + 1 modules
var roster = __webpack_require__(81532);
;// CONCATENATED MODULE: ./job/trace.js

const LOGGED_CHARS = 300;
/** Puts what a role does into the job's log and the live status. `isJudged` says that its submit runs the gates. */
function trace({ job, live }, who, event) {
    // Redacted before it is cut, or the first half of a secret would no longer be recognised.
    const short = (text) => job.setting.redactor.redact(text).trim().slice(0, LOGGED_CHARS);
    // Children's lines interleave.
    const tag = /\bc\d+$/.exec(who.label)?.[0].replace(/.+/, "[$&] ") ?? "";
    if (event.kind === "retry")
        job.log("warning", `${tag}${event.reason} Trying again in ${Math.ceil(event.seconds)} s.`);
    else if (event.kind === "compacted")
        job.log("step", `The conversation of the ${who.label} is compacted`);
    else if (event.kind === "text")
        job.log("say", tag + short(event.text));
    else if (event.kind === "result")
        job.log("result", tag + short(event.text));
    else {
        const call = short((0,compaction/* describeCall */.GC)(event.name, event.args));
        live.activity = who.isJudged && call === "submit done" ? "Running the gates" : `${who.label}: ${call}`;
        job.log("tool", tag + call);
    }
}

// EXTERNAL MODULE: ./job/transcript.js
var job_transcript = __webpack_require__(49656);
;// CONCATENATED MODULE: ./job/seat.js







function modelFor({ setting, config }, role) {
    return (0,agent_models/* chooseModel */.R)(setting.model ?? role.model ?? config.model, config.providers, setting.env);
}
/** Any one conversation, a child's too: paid from the purse, traced in the log, and kept in the record. */
async function sit(shift, seat) {
    const { job } = shift;
    const { role, transcript, label } = seat;
    const { bundle, redactor } = job.setting;
    const [model, { context, guides }] = await Promise.all([modelFor(job, role), job.knowledge()]);
    const said = seat.history.flatMap(({ role: who, content }) => who === "user" && typeof content === "string" ? content : []);
    const nested = new agent_guides/* NestedGuides */.lX(guides, said.join("\n"));
    const due = [];
    const account = shift.purse.account();
    const keep = (messages) => {
        const also = seat.onTurn?.(messages);
        shift.withFiles(transcript, () => {
            job.record.put(transcript, () => (0,job_transcript/* transcriptOf */.Q)(messages));
            also?.();
        });
    };
    job.log("step", `The ${label} ${seat.history.length > 0 ? "resumes" : "starts"}, on ${model.name}`);
    const ending = await converse({
        ...seat,
        model,
        thinking: role.thinking,
        maxTurns: role.maxTurns,
        system: redactor.redact(await (0,roster/* systemPrompt */.Ao)(role, bundle, context)),
        opening: [seat.opening, redactor.redact(nested.for(seat.touches ?? []))].filter(Boolean).join("\n\n"),
        tools: nested.watching(seat.tools, seat.room.root, due),
        steering: async () => [
            ...(await seat.steering()),
            ...due
                .splice(0)
                .filter(Boolean)
                .map((text) => ({ text: redactor.redact(text) })),
        ],
        pinned: () => (role.access === "write" ? (0,ledger/* ledgerBrief */.q)(job.state.ledger) : ""),
        deadline: shift.deadline,
        afford: (estimate) => account.afford(estimate),
        redact: (text) => redactor.redact(text),
        on(event) {
            if (event.kind === "turn")
                shift.live.turns++;
            if (event.kind === "usage")
                account.pay(event.usage);
            else if (event.kind === "turn" || event.kind === "delegating")
                keep(event.messages);
            else
                trace(shift, { label, isJudged: role.access === "write" && seat.accept !== undefined }, event);
            if (event.kind === "compacted")
                job.record.put(transcript.replace(/jsonl$/, `until-${Date.now()}.jsonl`), () => (0,job_transcript/* transcriptOf */.Q)(event.before));
        },
    }).finally(() => account.release());
    keep(ending.messages);
    return ending;
}


/***/ }),

/***/ 49656:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ transcriptOf),
/* harmony export */   w: () => (/* binding */ messagesIn)
/* harmony export */ });
/* harmony import */ var _pictures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83979);

/** A picture would swell the record, so only its address is kept. */
const transcriptOf = (messages) => messages.map((message) => `${JSON.stringify(message, withoutData)}\n`).join("");
const withoutData = (_key, value) => value?.type === "image" && value.mimeType ? { ...value, data: "" } : value;
/** Each picture goes back where it was, so that the provider's cache still covers it and all that follows. */
function messagesIn(transcript, pictures) {
    async function refill(block) {
        if (block.type !== "image")
            return block;
        const picture = await pictures.read(block.url);
        return typeof picture === "string" ? { type: "text", text: (0,_pictures_js__WEBPACK_IMPORTED_MODULE_0__/* .unseen */ .n)([picture]) } : { ...block, ...picture };
    }
    const lines = transcript?.toString().split("\n").filter(Boolean) ?? [];
    return Promise.all(lines.map(async (line) => {
        const message = JSON.parse(line);
        if (message.role !== "user" || typeof message.content === "string")
            return message;
        return { ...message, content: await Promise.all(message.content.map(refill)) };
    }));
}


/***/ }),

/***/ 22106:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ webToolsOf)
});

// EXTERNAL MODULE: ./config/error.js
var error = __webpack_require__(88941);
// EXTERNAL MODULE: ../../node_modules/typebox/build/index.mjs + 1 modules
var build = __webpack_require__(58467);
// EXTERNAL MODULE: ./tools/workspace.js
var workspace = __webpack_require__(96513);
;// CONCATENATED MODULE: ./tools/web/tools.js


/**
 * Sites whose logs only their makers read. Hosts of anyone's pages (Read the Docs, GitHub) show visited paths to
 * the page's owner, and pkg.go.dev fetches whatever module a path names, so a URL could carry code out through them.
 */
const DOCUMENTATION_HOSTS = [
    ...["developer.mozilla.org", "html.spec.whatwg.org", "www.w3.org", "www.rfc-editor.org", "tc39.es"],
    ...["nodejs.org", "docs.npmjs.com", "www.typescriptlang.org", "react.dev", "angular.dev", "vuejs.org", "svelte.dev"],
    ...["nextjs.org", "vite.dev", "vitest.dev", "jestjs.io", "eslint.org", "playwright.dev", "expressjs.com"],
    ...["docs.python.org", "peps.python.org", "packaging.python.org", "docs.djangoproject.com", "docs.pytest.org"],
    ...["go.dev", "doc.rust-lang.org", "docs.rs", "en.cppreference.com", "learn.microsoft.com", "www.php.net"],
    ...["docs.oracle.com", "docs.spring.io", "kotlinlang.org", "docs.gradle.org", "maven.apache.org"],
    ...["docs.ruby-lang.org", "guides.rubyonrails.org", "api.rubyonrails.org", "developer.android.com"],
    ...["www.postgresql.org", "dev.mysql.com", "www.sqlite.org", "sqlite.org", "redis.io", "git-scm.com"],
    ...["docs.github.com", "docs.docker.com", "kubernetes.io", "docs.aws.amazon.com", "developer.hashicorp.com"],
];
const FETCH = build/* Type.Object */.ZUJ.Object({ url: build/* Type.String */.ZUJ.String(), offset: build/* Type.Optional */.ZUJ.Optional(build/* Type.Integer */.ZUJ.Integer()) });
const SEARCH = build/* Type.Object */.ZUJ.Object({ query: build/* Type.String */.ZUJ.String() });
/** `web_fetch`, and `web_search` where a provider is configured. Their code is loaded at the first call. */
function webTools({ search, ...reach }) {
    const pages = new Map();
    const fetching = {
        name: "web_fetch",
        description: "Read a web page as Markdown.",
        parameters: FETCH,
        call: (args, signal) => answer(signal, async () => (await Promise.all(/* import() */[__webpack_require__.e(4331), __webpack_require__.e(8768)]).then(__webpack_require__.bind(__webpack_require__, 18768))).readPage({ reach, pages }, args, signal)),
    };
    if (!search)
        return [fetching];
    const searching = {
        name: "web_search",
        description: "Search the web. Put no private code in a query.",
        parameters: SEARCH,
        call: ({ query }, signal) => answer(signal, async () => (await __webpack_require__.e(/* import() */ 6485).then(__webpack_require__.bind(__webpack_require__, 46485))).searchWeb(search, reach, query, signal)),
    };
    return [fetching, searching];
}
async function answer(signal, work) {
    signal?.throwIfAborted();
    try {
        return { text: await work(), isError: false };
    }
    catch (error) {
        signal?.throwIfAborted();
        if (error instanceof workspace/* ToolError */.v4)
            return { text: error.message, isError: true };
        throw error;
    }
}

;// CONCATENATED MODULE: ./job/web.js


/** A URL can carry code out, so in a private repository only listed hosts are reached. */
function webToolsOf({ config: { web }, setting }) {
    if (!web.enabled)
        return [];
    const { search } = web;
    const key = search && keyFor(search, setting.env);
    if (key)
        setting.redactor.add(key);
    return webTools({
        search: search && { ...search, key },
        allow: setting.isPublic ? "any" : [...DOCUMENTATION_HOSTS, ...web.allow],
        extraHosts: web.intranet,
    });
}
function keyFor({ provider, keyEnv, url }, env) {
    const mistake = (key, problem) => new error/* ConfigError */.x([{ key: `web.search.${key}`, problem }]);
    if (provider === "searxng" && !url)
        throw mistake("url", "searxng needs its address. Add it.");
    if (provider !== "searxng" && !keyEnv)
        throw mistake("keyEnv", `${provider} needs a key. Name its variable.`);
    if (keyEnv && !env[keyEnv])
        throw mistake("keyEnv", `${keyEnv} is not set. Add it to the \`env\` of Castle's step.`);
    return keyEnv && env[keyEnv];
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
