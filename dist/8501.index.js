export const id = 8501;
export const ids = [8501,5179];
export const modules = {

/***/ 88501:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  implementation: () => (/* binding */ implementation)
});

// EXTERNAL MODULE: ./agent/briefing.js
var briefing = __webpack_require__(94652);
// EXTERNAL MODULE: ./agent/ledger.js
var ledger = __webpack_require__(94961);
// EXTERNAL MODULE: ./gates/preflight-error.js
var preflight_error = __webpack_require__(54127);
// EXTERNAL MODULE: ./pipeline/reports.js
var pipeline_reports = __webpack_require__(22912);
// EXTERNAL MODULE: ./pipeline/specs.js
var pipeline_specs = __webpack_require__(65975);
// EXTERNAL MODULE: ./pipeline/stages.js
var stages = __webpack_require__(88444);
// EXTERNAL MODULE: ./pipeline/state.js
var pipeline_state = __webpack_require__(60822);
// EXTERNAL MODULE: ./pipeline/transitions.js
var transitions = __webpack_require__(99327);
// EXTERNAL MODULE: ./pipeline/work.js
var pipeline_work = __webpack_require__(51934);
// EXTERNAL MODULE: ./tools/digest.js
var digest = __webpack_require__(50654);
// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./git/history.js
var git_history = __webpack_require__(95847);
// EXTERNAL MODULE: ./render/escape.js + 1 modules
var render_escape = __webpack_require__(47395);
// EXTERNAL MODULE: ./job/commits.js + 2 modules
var commits = __webpack_require__(70561);
;// CONCATENATED MODULE: ./job/catch-up.js





/** How each lock file is made again from its manifest, without running any package's code. */
const RELOCK = {
    "package-lock.json": "npm install --package-lock-only --ignore-scripts --no-audit --no-fund",
    "npm-shrinkwrap.json": "npm install --package-lock-only --ignore-scripts --no-audit --no-fund",
    "pnpm-lock.yaml": "pnpm install --lockfile-only --ignore-scripts --no-frozen-lockfile",
    "yarn.lock": 'case "$(yarn --version)" in 1.*) yarn install --ignore-scripts ;; *) yarn install --mode=update-lockfile ;; esac',
    "Cargo.lock": "cargo update --workspace",
    "go.sum": "go mod tidy",
    "uv.lock": "uv lock",
    "poetry.lock": "poetry lock",
    "packages.lock.json": "dotnet restore --force-evaluate",
};
const isLockFile = (path) => Object.hasOwn(RELOCK, (0,posix_.basename)(path));
const relockCommand = (path) => ({ script: RELOCK[(0,posix_.basename)(path)] ?? "false", dir: (0,posix_.dirname)(path) });
/**
 * Builds on what others have pushed to the branch, and merges the target in if the rework calls for it.
 * What git cannot merge is left in `head` for the developer. Returns an end if a person must decide first.
 */
async function catchUp(job) {
    const { pushed } = job.work;
    if ((0,pipeline_work/* openMerge */.TA)(job.work))
        return undefined;
    const ended = pushed === undefined ? undefined : await takeTheirCommits(job, pushed);
    if (!ended && !(0,pipeline_work/* openMerge */.TA)(job.work) && (job.state.rework?.merge || job.work.mustFollow))
        await takeTarget(job);
    return ended;
}
async function takeTarget(job) {
    const { repository, remote } = job;
    const { pushed, target, branch, base, head, settled, mustFollow } = job.work;
    const { tip } = await (0,git_history/* forkPoint */.tw)(repository, remote, [head.sha], pushed ? [target, branch] : [target]);
    const merged = await (0,git_history/* mergeTrees */.Md)(repository, head.sha, tip);
    const isClean = merged.conflicts.length === 0;
    delete job.work.mustFollow;
    // GitHub's word for a conflict may be out of date, and a branch that merges cleanly is left alone.
    if (tip === base || (isClean && !mustFollow))
        return;
    job.work.base = tip;
    if (!isClean || settled.sha !== base)
        return beginMerge(job, { parent: tip, name: target, ...merged });
    // A first round in progress is one commit that is rewritten anyway, so it needs no merge.
    const start = { sha: tip, tree: await repository.treeOf(tip) };
    Object.assign(job.work, { head: start, settled: start, published: [...job.work.published, tip] });
    await (0,commits/* commitTree */.SC)(job, merged.tree, { title: `Unfinished: ${job.state.issue.title}`, body: "" });
}
async function takeTheirCommits(job, pushed) {
    const { repository, remote } = job;
    const { branch, target, head, settled } = job.work;
    const tip = await remote.tipOf(branch);
    if (tip === undefined || tip === pushed)
        return undefined;
    await remote.fetch(tip);
    // They may have merged the target in, or rebased onto it.
    const { fork } = await (0,git_history/* forkPoint */.tw)(repository, remote, head.sha === pushed ? [tip] : [tip, head.sha], [target, branch]);
    const commit = { sha: tip, tree: await repository.treeOf(tip) };
    const merged = await withUnpublished(job, pushed, commit);
    if (merged?.conflicts.length && job.work.clash !== tip) {
        job.work.clash = tip;
        const files = merged.conflicts.map((path) => (0,render_escape/* code */.aY)(path)).join(", ");
        return {
            kind: "ended",
            cause: "conflict",
            detail: `Someone pushed to ${(0,render_escape/* code */.aY)(branch)}, and that conflicts with Castle's unpublished work in ${files}. Both are kept.`,
        };
    }
    const [sinceOurs, sinceBase] = await Promise.all([repository.changes(pushed, tip), repository.changes(fork, tip)]);
    const changed = new Set(sinceBase.map(({ path }) => path));
    const theirs = [
        ...new Set([...job.work.theirs, ...sinceOurs.map(({ path }) => path).filter((path) => changed.has(path))]),
    ];
    Object.assign(job.work, { base: fork, pushed: tip, theirs, published: [...job.work.published, fork, tip] });
    job.log("step", `Building on what was pushed to ${branch}`);
    if (merged && (merged.conflicts.length > 0 || settled.sha !== pushed)) {
        await beginMerge(job, { parent: tip, name: branch, ...merged });
        return undefined;
    }
    Object.assign(job.work, { head: commit, settled: commit });
    // A round in progress is one commit that is rewritten anyway, so it needs no merge.
    if (merged)
        await (0,commits/* commitTree */.SC)(job, merged.tree, { title: `Unfinished: ${job.state.issue.title}`, body: "" });
    return undefined;
}
/** Their commit merged with the work that Castle has not pushed, if it lacks any. */
async function withUnpublished({ repository, work, setting }, pushed, theirs) {
    const head = work.head.sha;
    if (head === pushed || (await (0,git_history/* mergeBase */.wu)(repository, [head, theirs.sha])) === head)
        return undefined;
    // After a rebase git would look further back for a base, and find Castle's commits in conflict with their copies.
    const author = setting.tracker.author();
    const onPushed = await repository.commit({ tree: theirs.tree, parents: [pushed], message: "Theirs", author });
    return (0,git_history/* mergeTrees */.Md)(repository, head, onPushed);
}
/** A lock file starts from their side, since no tool reads one with markers in it. */
async function beginMerge(job, { tree: marked, ...merge }) {
    const { repository, setting } = job;
    const tree = await (0,git_history/* withFilesOf */.zX)(repository, marked, merge.parent, merge.conflicts.filter(isLockFile));
    const parents = [job.work.head.sha, merge.parent];
    const start = await repository.commit({ tree, parents, message: "Unresolved", author: setting.tracker.author() });
    job.work.published.push(merge.parent);
    job.work.settled = job.work.head;
    await (0,commits/* commitTree */.SC)(job, tree, { title: "", body: "" }, { ...merge, start });
    if (merge.conflicts.length === 0)
        job.work.settled = job.work.head;
}

// EXTERNAL MODULE: ./job/publish.js + 4 modules
var publish = __webpack_require__(20247);
// EXTERNAL MODULE: ../../node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(48630);
// EXTERNAL MODULE: ./job/room.js + 2 modules
var room = __webpack_require__(59673);
// EXTERNAL MODULE: ./job/shown-diff.js
var shown_diff = __webpack_require__(79681);
// EXTERNAL MODULE: ./job/talk.js + 6 modules
var talk = __webpack_require__(98713);
;// CONCATENATED MODULE: ./job/round.js












/** What Castle does with the developer's work tree: keeps it safe, and judges it on each submit. */
class Round {
    /** The whole branch changes nothing. */
    isEmpty = false;
    #shift;
    #job;
    #workshop;
    #spec;
    #attempt;
    #oneAtATime = (0,p_limit/* default */.A)(1);
    #redTrees = new Set();
    #lastSnapshot;
    /** The tree that the reviewer has read, and whether it passed. */
    #reviewed;
    #isOver = false;
    constructor(shift, workshop) {
        this.#shift = shift;
        this.#job = shift.job;
        this.#workshop = workshop;
        this.#spec = (0,pipeline_specs/* currentSpec */.BA)(shift.job.state.specs);
        this.#attempt = shift.job.state.attempt;
        this.#lastSnapshot = shift.job.work.head.tree;
    }
    /** Commits the work as it stands, for a checkpoint. */
    keep() {
        return this.#oneAtATime(async () => {
            if (this.#isOver || this.#job.state.attempt !== this.#attempt)
                return;
            const before = this.#lastSnapshot;
            const tree = await this.#snapshot();
            if (tree !== before)
                await (0,commits/* commitTree */.SC)(this.#job, tree, { title: `Unfinished: ${this.#subject}`, body: "" });
        });
    }
    async close() {
        await this.keep();
        this.#isOver = true;
    }
    /** Returns what the developer must put right, or nothing when the round is over, whether green or red. */
    judge(report) {
        return this.#oneAtATime(async () => {
            if (report.outcome === "false-premise")
                return undefined;
            const unresolved = await this.#resolveMerge();
            if (unresolved)
                return this.#sendBack(unresolved);
            const commit = await this.#commit(report);
            const verdict = this.isEmpty ? undefined : await this.#verdictOn(commit);
            this.#isOver = verdict === undefined;
            return verdict;
        });
    }
    /** Makes conflicting lock files again. Returns what still stands in the way of the merge. */
    async #resolveMerge() {
        const conflicts = (0,pipeline_work/* openMerge */.TA)(this.#job.work)?.conflicts ?? [];
        if (conflicts.length === 0)
            return undefined;
        const { tree } = await this.#workshop.tree.snapshot();
        const marked = await (0,git_history/* stillMarked */.fh)(this.#job.repository, tree, conflicts);
        if (marked.length > 0)
            return `Conflict markers remain in ${marked.join(", ")}.`;
        for (const path of conflicts.filter(isLockFile)) {
            const { exitCode, output } = await this.#workshop.sandbox.run({ ...relockCommand(path), timeoutSeconds: 600 }, this.#shift.signal);
            if (exitCode !== 0)
                return `${path} could not be regenerated:\n${(0,digest/* digest */.b)(output)}`;
        }
        return undefined;
    }
    /** For a fault that leaves nothing for the gates to check. It counts as one of their retries. */
    #sendBack(fault) {
        if (this.#job.state.counters.gateRetries++ < this.#job.config.limits.gateRetries)
            return fault;
        throw new Error(fault);
    }
    get #subject() {
        const { specs, issue, rework, isPartial } = this.#job.state;
        if (!this.#spec)
            return rework?.checks.length ? "Mend the failing checks" : "Address review findings";
        return specs.length > 1 || isPartial ? this.#spec.title : issue.title;
    }
    async #snapshot() {
        const { tree, leftOut } = await this.#workshop.tree.snapshot();
        const known = new Map([...this.#job.work.leftOut, ...leftOut].map((entry) => [entry.path, entry]));
        this.#job.work.leftOut = [...known.values()].slice(0, 100);
        return (this.#lastSnapshot = tree);
    }
    async #changedSince(commit, tree) {
        const folder = (0,commits/* specsFolder */.RT)(this.#job);
        return (await this.#job.repository.changes(commit, tree)).filter(({ path }) => !path.startsWith(folder));
    }
    async #commit({ summary }) {
        const job = this.#job;
        const { gates, sandbox } = this.#workshop;
        const { base } = job.work;
        let tree = await this.#snapshot();
        const changes = await this.#changedSince((0,commits/* roundStart */.J8)(job.work), tree);
        if (changes.length > 0) {
            await gates.format(sandbox, changes.filter(({ status }) => status !== "deleted").map(({ path }) => path));
            const specs = job.state.specs.map((spec) => (spec.id === this.#spec?.id ? { ...spec, result: summary } : spec));
            tree = await (0,commits/* withSpecFiles */.ft)(job, await this.#snapshot(), specs);
        }
        this.isEmpty = (await this.#changedSince(base, tree)).length === 0;
        return (0,commits/* commitTree */.SC)(job, tree, { title: this.#subject, body: summary });
    }
    async #verdictOn(commit) {
        const job = this.#job;
        const isRepeat = this.#redTrees.has(commit.tree);
        // The gates can take long, and the work must not be lost with the runner meanwhile.
        await job.record.save();
        const checked = commit.secrets || (0,pipeline_work/* isGreen */.gf)(commit) ? commit : await this.#check(commit);
        if ((0,pipeline_work/* isGreen */.gf)(checked))
            return this.#review(checked);
        this.#redTrees.add(commit.tree);
        if (isRepeat || job.state.counters.gateRetries >= job.config.limits.gateRetries)
            return undefined;
        job.state.counters.gateRetries++;
        return (0,briefing/* faultsBrief */.eK)(job.work);
    }
    async #check(commit) {
        const job = this.#job;
        const specs = job.state.specs.filter((spec) => (0,pipeline_specs/* isFinished */.$g)(spec) || spec.id === this.#spec?.id);
        const { settled } = job.work;
        const isLater = this.#spec?.change === "behaviour" && specs.some(({ status }) => status === "done");
        const evidence = await this.#workshop.gates.check(commit.sha, {
            behaviour: specs.some(({ change, status }) => change === "behaviour" && status !== "satisfied"),
            loosens: [...specs.flatMap(({ loosens }) => loosens), ...job.work.theirs],
            earlier: isLater && (0,pipeline_work/* isGreen */.gf)(settled) ? settled.evidence?.proof : undefined,
        });
        for (const { name, verdict, summary } of evidence.gates)
            job.log("step", `Gate ${name}: ${verdict} (${summary})`);
        job.log("step", `Red, then green: ${evidence.proof.verdict} (${evidence.proof.summary})`);
        for (const { path, what } of evidence.weakenings)
            job.log("step", `Weakened: ${path}: ${what}`);
        job.work.head = { ...commit, evidence };
        if (job.work.settled.sha === commit.sha)
            job.work.settled = job.work.head;
        return job.work.head;
    }
    /** With several specs, each one's diff gets a fresh reader and one fix pass. */
    async #review(commit) {
        const job = this.#job;
        const { settled } = job.work;
        const spec = (0,pipeline_specs/* currentSpec */.BA)(job.state.specs);
        if (spec && this.#reviewed)
            spec.contested = !this.#reviewed.passed && this.#reviewed.tree === commit.tree;
        if (!this.#spec || job.state.specs.length === 1 || this.#reviewed || commit.sha === settled.sha)
            return undefined;
        const diff = await (0,shown_diff/* shownDiff */.f)(job, settled.sha, commit.sha);
        const review = await (0,talk/* talk */.LS)(this.#shift, {
            role: "reviewer",
            room: await (0,room/* readingRoom */.G)(job),
            touches: diff.paths,
            briefing: (0,briefing/* brief */.dh)((0,briefing/* section */.uW)("The spec to review", (0,briefing/* specBrief */.Gp)(this.#spec)), commit.evidence && (0,briefing/* provenBrief */.T_)(commit.evidence), diff.text),
            schema: pipeline_reports/* reviewSchema */.Yg,
        });
        this.#reviewed = { tree: commit.tree, passed: review.outcome === "approved" };
        return review.outcome === "rejected"
            ? `The gates passed, but a reviewer found this. Fix it and submit again.\n${(0,briefing/* findingsBrief */.Ng)(review)}`
            : undefined;
    }
}

// EXTERNAL MODULE: ./job/workshop.js
var job_workshop = __webpack_require__(95179);
;// CONCATENATED MODULE: ./job/stages/implementation.js
















const MERGED = { outcome: "done", summary: "" };
/** One spec, or one answer to a review, with its gates. */
async function implementation(shift) {
    const { job } = shift;
    await (0,commits/* openWork */.QB)(job);
    const { pushed, base } = job.work;
    const ended = await catchUp(job);
    if (ended)
        return ended;
    if (job.config.specs.commit && job.work.head.sha === job.work.base)
        await commitSpecs(shift);
    if (!hasTask(job) && (0,pipeline_work/* isGreen */.gf)(job.work.head))
        return { kind: "implementation", report: { ...MERGED, empty: false } };
    const hasMoved = job.work.pushed !== pushed || job.work.base !== base;
    try {
        return await develop(shift, hasMoved ? "Other people's commits are in the tree now; keep them." : undefined);
    }
    catch (error) {
        // A broken base is mended on the target branch, so the next try must follow it there.
        if ((shift.signal.reason ?? error) instanceof preflight_error/* PreflightError */.w)
            job.work.mustFollow = true;
        throw error;
    }
}
async function develop(shift, news) {
    const { job } = shift;
    const workshop = await (0,job_workshop/* openWorkshop */._)(shift);
    const round = new Round(shift, workshop);
    shift.beforeCheckpoint = () => round.keep();
    try {
        const failures = hasTask(job) ? "" : await round.judge(MERGED);
        if (failures === undefined)
            return { kind: "implementation", report: { ...MERGED, empty: round.isEmpty } };
        const threads = (job.state.rework?.threads ?? []).map((_, index) => ({ id: `T${index + 1}` }));
        const report = await (0,talk/* talk */.LS)(shift, {
            room: workshop.room,
            briefing: (0,briefing/* brief */.dh)(await briefingFor(job, workshop), failures !== (0,briefing/* faultsBrief */.eK)(job.work) && failures),
            // The submit that ends a red round is answered like any other last one, so its faults are still news.
            onResume: (0,briefing/* brief */.dh)(news, conflictBrief(job), (0,briefing/* faultsBrief */.eK)(job.work)),
            schema: (0,pipeline_reports/* implementationSchema */.cz)(threads),
            accept: (submitted) => round.judge(submitted),
        });
        return { kind: "implementation", report: { ...report, empty: round.isEmpty } };
    }
    finally {
        // The work comes first: after a cancel there are only seconds, and clearing up can take longer.
        await workshop.sandbox.close();
        await round.close();
        shift.afterwards = () => workshop.close();
    }
}
async function commitSpecs(shift) {
    const { job } = shift;
    const tree = await (0,commits/* withSpecFiles */.ft)(job, job.work.head.tree, job.state.specs);
    const commit = await (0,commits/* commitTree */.SC)(job, tree, { title: `Plan: ${job.state.issue.title}`, body: "" });
    job.work.settled = commit;
    if (job.config.draft !== "early")
        return;
    (0,transitions/* owe */.ep)(job.state, { kind: "push", commit: "settled" }, { kind: "pull" });
    await job.record.save();
    if ((await (0,publish/* publishOwed */.h)(job, shift.step)).kind === "work")
        return;
    shift.abort(new talk/* Cut */.lD("signal"));
    shift.signal.throwIfAborted();
}
function rejectionOf({ state, record: { reports } }) {
    const stage = (0,pipeline_specs/* currentSpec */.BA)(state.specs) ? undefined : state.repos[pipeline_state/* HOME */.yZ]?.rejectedBy;
    const report = stage && (0,stages/* isExtra */.jt)(stage) ? reports[stage] : stage && reports.audit;
    const stands = report && !(0,pipeline_reports/* approves */.JD)(report);
    return stage && report && stands
        ? `${(0,stages/* titleOf */.Gg)(stage)} rejected the work. Put this right:\n${(0,briefing/* rejectionBrief */.Wy)(report)}`
        : undefined;
}
/** Whether there is anything for a model to do before the gates have spoken. */
function hasTask(job) {
    const { specs, rework, checkpoint } = job.state;
    return (Boolean((0,pipeline_specs/* currentSpec */.BA)(specs) ?? rejectionOf(job) ?? checkpoint) || (rework?.open ?? true) || conflictBrief(job) !== "");
}
async function briefingFor(job, { gates }) {
    const { specs, rework } = job.state;
    const spec = (0,pipeline_specs/* currentSpec */.BA)(specs);
    const rejection = rejectionOf(job);
    const tasks = [
        spec && (0,briefing/* specBrief */.Gp)(spec),
        conflictBrief(job),
        rejection,
        rework?.threads.length && (0,briefing/* brief */.dh)("Fix each review thread, or decline it with your reason.", (0,briefing/* threadsBrief */.M6)(rework)),
        ...(await Promise.all((rework?.open ? rework.checks : []).map((check) => checkBrief(job, check)))),
        (rework ? rework.asked && rework.open : !spec && !rejection) &&
            "Do what the team's notes ask that is not done yet.",
    ];
    const commands = gates.commands.map(({ run, dir }) => (dir && dir !== "." ? `(cd ${dir} && ${run})` : run));
    return (0,briefing/* brief */.dh)((0,briefing/* plansBrief */.P5)(job.state, job.record.reports), spec ? (0,briefing/* otherSpecsBrief */.jV)(specs, spec) : (0,briefing/* section */.uW)("Specs, already implemented", (0,briefing/* brief */.dh)(...specs.map(briefing/* specBrief */.Gp))), (0,briefing/* section */.uW)("Your task", (0,briefing/* brief */.dh)(...tasks.map((task) => task || ""))), job.work.head.sha !== job.work.base && "The work so far is in the tree; `git status` and `git diff` show it.", (0,ledger/* ledgerBrief */.q)(job.state.ledger), (0,briefing/* section */.uW)("Gates", commands.join("\n")), (0,briefing/* faultsBrief */.eK)(job.work));
}
function conflictBrief({ work }) {
    const all = (0,pipeline_work/* openMerge */.TA)(work)?.conflicts ?? [];
    const conflicts = all.filter((path) => !isLockFile(path));
    if (conflicts.length === 0)
        return "";
    const locks = conflicts.length < all.length ? " Castle regenerates the lock files." : "";
    return `Merging ${work.head.merge?.name} conflicts in ${conflicts.join(", ")}. Resolve that, keeping what both sides mean.${locks}`;
}
async function checkBrief({ setting }, { name, summary, job }) {
    const log = job ? await setting.tracker.host?.jobLog(job).catch(() => "(Its log cannot be read.)") : undefined;
    return `## The repository's check "${name}" fails on this branch\n${(0,briefing/* brief */.dh)(summary, log && (0,digest/* digest */.b)(setting.redactor.redact(log)))}`;
}


/***/ }),

/***/ 95179:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ openWorkshop),
/* harmony export */   checkWorkshop: () => (/* binding */ checkWorkshop)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _agent_briefing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94652);
/* harmony import */ var _agent_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94961);
/* harmony import */ var _gates_gates_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54865);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95847);
/* harmony import */ var _git_work_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31654);
/* harmony import */ var _pipeline_work_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(51934);
/* harmony import */ var _sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28934);
/* harmony import */ var _room_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59673);









function boundaryOf(job) {
    const { sandbox: mode, bundle, env } = job.setting;
    const { network, services } = job.config;
    const pass = job.config.env.map((name) => {
        const value = env[name];
        if (value === undefined)
            throw new Error(`The config's \`env\` names ${name}, which the job does not set. Set it, or remove it there.`);
        return [name, value];
    });
    return { mode, bundle, env, allow: network.allow, ports: Object.values(services), pass: Object.fromEntries(pass) };
}
async function gatesOn(base, shift) {
    const { job } = shift;
    const boundary = boundaryOf(job);
    // In Implementation the real sandbox opens before any spend, so a probe is needed only where it installs one.
    if (shift.stage !== "implementation" || boundary.env.RUNNER_ENVIRONMENT === "github-hosted")
        await (0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_6__/* .checkSandbox */ .Sl)(boundary);
    const timeUp = AbortSignal.timeout(Math.max(0, Math.ceil(shift.deadline - Date.now())));
    // Node 20 collects a timeout's signal that has no listener, and `AbortSignal.any` then never fires.
    timeUp.addEventListener("abort", () => job.log("warning", "The stage's time is up."));
    return (0,_gates_gates_js__WEBPACK_IMPORTED_MODULE_3__/* .openGates */ .x)({
        repository: job.repository,
        base,
        config: job.config,
        boundary,
        dir: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(job.dir, "gates"),
        setupEnv: job.setting.setupEnv,
        signal: AbortSignal.any([shift.signal, timeUp]),
        log: (line) => job.log("step", line),
    });
}
/** Proves that the sandbox, set-up, the gates' programs and the probe work on the target branch. */
async function checkWorkshop(shift) {
    const gates = await gatesOn((await shift.job.target()).commit, shift);
    gates.baseline.catch(() => undefined);
    await gates.close();
}
/** No installer reads a manifest with conflict markers, so those come into the tree only once it has run. */
async function equip({ repository, work }, gates, place) {
    const [head, merge] = [work.head.sha, (0,_pipeline_work_js__WEBPACK_IMPORTED_MODULE_8__/* .openMerge */ .TA)(work)];
    if (!merge)
        return gates.equip(place, head);
    const marked = await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .stillMarked */ .fh)(repository, head, merge.conflicts);
    await gates.equip(place, await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .withFilesOf */ .zX)(repository, head, merge.parent, marked));
    await place.tree.switchTo(head);
}
function roomIn(job, { tree, sandbox, gates }) {
    const inTurn = (tool) => tool.name === "bash" ? { ...tool, call: (args, signal) => gates.turn(() => tool.call(args, signal)) } : tool;
    return {
        root: tree.root,
        desk() {
            const desk = sandbox.desk({ issueText: (0,_agent_briefing_js__WEBPACK_IMPORTED_MODULE_1__/* .issueBrief */ .am)(job.state.issue) });
            return {
                ...desk,
                tools: [...desk.tools.map(inTurn), (0,_room_js__WEBPACK_IMPORTED_MODULE_7__/* .historyOf */ .o)(job, job.work.settled.sha), (0,_agent_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .noteTool */ .L)(() => job.state.ledger)],
            };
        },
        writing: { gates: gates.commands.map(({ run }) => run), snapshot: async () => (await tree.snapshot()).tree },
    };
}
async function openWorkshop(shift) {
    const { job } = shift;
    const { base } = job.work;
    const gates = await gatesOn(base, shift);
    let isOpen = true;
    gates.baseline.catch((error) => isOpen && error.name !== "TimeoutError" && shift.abort(error));
    const closeGates = () => {
        isOpen = false;
        return gates.close();
    };
    try {
        const home = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(job.dir, "home");
        const tree = await _git_work_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .WorkTree */ .W.checkOut(job.repository, base, {
            root: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(job.dir, "work"),
            isHidden: job.trusted.isHidden,
        });
        await tree.addThrowawayGit(base);
        await equip(job, gates, { tree, home });
        const boundary = boundaryOf(job);
        const own = { ...boundary, pass: { ...gates.env, ...boundary.pass }, astGrep: await job.astGrep() };
        const sandbox = await (0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_6__/* .openSandbox */ .Ep)(own, { root: tree.root, home });
        return {
            tree,
            sandbox,
            room: roomIn(job, { tree, sandbox, gates }),
            gates,
            close: () => Promise.all([sandbox.close(), closeGates()]).then(() => undefined),
        };
    }
    catch (error) {
        await closeGates();
        throw error;
    }
}


/***/ })

};
