export const id = 1943;
export const ids = [1943];
export const modules = {

/***/ 81943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   showAgents: () => (/* binding */ showAgents)
/* harmony export */ });
/* harmony import */ var _agent_built_in_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8388);
/* harmony import */ var _job_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47304);
/* harmony import */ var _local_checkout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9014);
/* harmony import */ var _local_tracker_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39412);
/* harmony import */ var _redact_redact_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31366);
/* harmony import */ var _render_log_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3071);
/* harmony import */ var _setting_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80829);







const NO_ISSUE = { title: "", body: "", leftOut: [], recordRef: "refs/castle/local/none" };
/** Prints the roster as a run in this repository would have it. `org` is a clone of the organisation's `.github`. */
async function showAgents(options, place) {
    const checkout = await (0,_local_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .findCheckout */ .I)(place.cwd);
    if (checkout.warning)
        console.error((0,_render_log_text_js__WEBPACK_IMPORTED_MODULE_5__/* .logText */ .k)(`! ${checkout.warning}`));
    const setting = {
        ...(0,_setting_js__WEBPACK_IMPORTED_MODULE_6__/* .localSetting */ .q)(place, checkout, NO_ISSUE, new _local_tracker_js__WEBPACK_IMPORTED_MODULE_3__/* .LocalTracker */ .S(NO_ISSUE, checkout, {}, () => undefined)),
        organisation: (0,_local_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .organisationAt */ .a)(place.cwd, options.org),
        sandbox: "on",
        redactor: new _redact_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .Redactor */ .p(),
        cancel: new AbortController().signal,
        log: () => undefined,
    };
    const roles = await (0,_job_run_js__WEBPACK_IMPORTED_MODULE_1__/* .withJob */ .e)(setting, async (job) => {
        if (job.trusted.configError)
            throw job.trusted.configError;
        return (await job.knowledge()).roster.roles.map(({ prompt, ...role }) => role);
    });
    console.log(options.json ? JSON.stringify(roles) : (0,_render_log_text_js__WEBPACK_IMPORTED_MODULE_5__/* .logText */ .k)(agentsText(roles)));
}
function agentsText(roles) {
    const accessOf = ({ access, tools, enabled }) => enabled ? access + (tools.some((tool) => _agent_built_in_js__WEBPACK_IMPORTED_MODULE_0__/* .WEB_TOOLS */ .hu.includes(tool)) ? ", web" : "") : "off";
    const rows = [
        ["ROLE", "ACCESS", "MODEL", "DEFINED IN", "DOES"],
        ...roles.map((role) => [
            role.name,
            accessOf(role),
            role.model ?? "default",
            role.sources.join(" < "),
            role.description,
        ]),
    ];
    const width = (column) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
    return rows
        .map((row) => row
        .map((cell, column) => cell.padEnd(width(column)))
        .join("  ")
        .trimEnd())
        .join("\n");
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
