export const id = 2780;
export const ids = [2780];
export const modules = {

/***/ 92780:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkSetting: () => (/* binding */ checkSetting),
/* harmony export */   dryRun: () => (/* binding */ dryRun)
/* harmony export */ });
/* harmony import */ var _agent_model_error_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(46016);
/* harmony import */ var _job_knowledge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59537);
/* harmony import */ var _job_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47304);
/* harmony import */ var _job_seat_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56578);
/* harmony import */ var _job_web_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22106);
/* harmony import */ var _pipeline_decide_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50006);
/* harmony import */ var _pipeline_spend_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3975);
/* harmony import */ var _pipeline_stages_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88444);
/* harmony import */ var _pipeline_state_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60822);
/* harmony import */ var _pipeline_work_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(51934);
/* harmony import */ var _render_figures_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(20012);











function stagesLeft(job) {
    if (job.trusted.configError)
        throw job.trusted.configError;
    const { state } = (0,_pipeline_decide_js__WEBPACK_IMPORTED_MODULE_4__/* .decide */ .L)(job.state, job.observed, job.config);
    const isLeft = (stage) => !(0,_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_6__/* .isBefore */ .Y8)(stage, state.stage, job.config);
    return { state, stages: state.status === "running" ? (0,_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_6__/* .stagesOf */ .ZL)(job.config).filter(isLeft) : [] };
}
/** Throws on a mistake in the config or the choice of model, before anything is recorded. */
const checkSetting = (setting) => (0,_job_run_js__WEBPACK_IMPORTED_MODULE_1__/* .withJob */ .e)(setting, async (job) => {
    if (stagesLeft(job).stages.length === 0)
        return;
    for (const role of await (0,_job_knowledge_js__WEBPACK_IMPORTED_MODULE_0__/* .possibleRoles */ .fc)(job))
        await (0,_job_seat_js__WEBPACK_IMPORTED_MODULE_2__/* .modelFor */ .T)(job, role);
    (0,_job_web_js__WEBPACK_IMPORTED_MODULE_3__/* .webToolsOf */ .n)(job);
});
/** What a run would do. It calls no model, runs no command and writes nothing. */
const dryRun = (setting) => (0,_job_run_js__WEBPACK_IMPORTED_MODULE_1__/* .withJob */ .e)(setting, async (job) => {
    const { state, stages } = stagesLeft(job);
    // The rules that choose a role read the issue as a job would have pinned it.
    job.record.state = state;
    const { listCommands } = await Promise.all(/* import() */[__webpack_require__.e(1026), __webpack_require__.e(7264), __webpack_require__.e(4331), __webpack_require__.e(764), __webpack_require__.e(8934), __webpack_require__.e(7246), __webpack_require__.e(3911)]).then(__webpack_require__.bind(__webpack_require__, 54865));
    const work = state.repos[_pipeline_state_js__WEBPACK_IMPORTED_MODULE_7__/* .HOME */ .yZ];
    const nameOf = async (stage) => (0,_job_seat_js__WEBPACK_IMPORTED_MODULE_2__/* .modelFor */ .T)(job, await (0,_job_knowledge_js__WEBPACK_IMPORTED_MODULE_0__/* .roleFor */ .IJ)(job, stage)).then(({ name }) => ({ stage, model: name, problem: undefined }), (error) => {
        if (error instanceof _agent_model_error_js__WEBPACK_IMPORTED_MODULE_9__/* .ModelError */ .m)
            return { stage, model: null, problem: error.message };
        throw error;
    });
    const plan = {
        title: job.observed.issue.title,
        base: work?.base ?? job.trusted.commit,
        branch: work?.branch ?? (0,_pipeline_work_js__WEBPACK_IMPORTED_MODULE_10__/* .branchName */ .at)(job.config.branchPrefix, { ...job.observed.issue, number: 0 }, []),
        stages: await Promise.all(stages.map(nameOf)),
        ...(await listCommands(job.repository, job.trusted.commit, job.config)),
        budgetUsd: (0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_5__/* .capOf */ .oY)(state.spend, job.config).usd,
        spentUsd: (0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_5__/* .spent */ .RT)(state.spend).usd,
    };
    const lines = [
        `Issue:   ${plan.title}`,
        `Branch:  ${plan.branch}, from ${plan.base.slice(0, 7)}`,
        ...plan.stages.map(({ stage, model }) => `Stage:   ${(0,_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_6__/* .titleOf */ .Gg)(stage)}${model ? `, on ${model}` : ""}`),
        ...(stages.length === 0 ? ["Stages:  none left"] : []),
        ...plan.setup.map(({ run }) => `Set-up:  ${run}`),
        ...plan.gates.map(({ name, run }) => `Gate:    ${name}: ${run}`),
        `Budget:  ${(0,_render_figures_js__WEBPACK_IMPORTED_MODULE_8__/* .dollars */ .E9)(plan.spentUsd)} of ${(0,_render_figures_js__WEBPACK_IMPORTED_MODULE_8__/* .dollars */ .E9)(plan.budgetUsd)} spent`,
        ...new Set(plan.stages.flatMap(({ problem }) => (problem ? `Missing: ${problem}` : []))),
        "This was a dry run: no model was called and nothing was written.",
    ];
    return { plan, text: lines.join("\n") };
});


/***/ })

};
