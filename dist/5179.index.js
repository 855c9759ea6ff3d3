export const id = 5179;
export const ids = [5179];
export const modules = {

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
