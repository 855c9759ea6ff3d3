export const id = 4793;
export const ids = [4793];
export const modules = {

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


/***/ })

};
