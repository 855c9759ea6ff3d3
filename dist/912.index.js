export const id = 912;
export const ids = [912];
export const modules = {

/***/ 54127:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ PreflightError)
/* harmony export */ });
/** The base cannot be worked on. The message is Markdown that names the cause and the remedy. */
class PreflightError extends Error {
    name = "PreflightError";
    kind;
    constructor(kind, explanation, output = "") {
        const longestRun = Math.max(2, ...(output.match(/`+/g) ?? []).map((run) => run.length));
        const fence = "`".repeat(longestRun + 1);
        super(output.trim() ? `${explanation}\n\n${fence}\n${output.trim()}\n${fence}` : explanation);
        this.kind = kind;
    }
}


/***/ }),

/***/ 90912:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  workOn: () => (/* binding */ workOn)
});

// EXTERNAL MODULE: ./gates/preflight-error.js
var preflight_error = __webpack_require__(54127);
// EXTERNAL MODULE: ./git/shelf.js
var shelf = __webpack_require__(73843);
// EXTERNAL MODULE: ./pipeline/advance.js
var advance = __webpack_require__(42173);
// EXTERNAL MODULE: ./pipeline/stages.js
var stages = __webpack_require__(88444);
// EXTERNAL MODULE: ./pipeline/state.js
var state = __webpack_require__(60822);
// EXTERNAL MODULE: ./pipeline/tracker.js
var tracker = __webpack_require__(42875);
// EXTERNAL MODULE: ./pipeline/transitions.js
var transitions = __webpack_require__(99327);
// EXTERNAL MODULE: ./pipeline/work.js
var work = __webpack_require__(51934);
// EXTERNAL MODULE: ./agent/briefing.js
var agent_briefing = __webpack_require__(94652);
// EXTERNAL MODULE: ./agent/ledger.js
var ledger = __webpack_require__(94961);
// EXTERNAL MODULE: ./pipeline/reports.js
var pipeline_reports = __webpack_require__(22912);
// EXTERNAL MODULE: ./pipeline/specs.js
var pipeline_specs = __webpack_require__(65975);
// EXTERNAL MODULE: ./job/room.js + 2 modules
var job_room = __webpack_require__(59673);
// EXTERNAL MODULE: ./job/shown-diff.js
var shown_diff = __webpack_require__(79681);
// EXTERNAL MODULE: ./job/talk.js + 6 modules
var talk = __webpack_require__(98713);
// EXTERNAL MODULE: ./job/trusted.js
var trusted = __webpack_require__(62915);
;// CONCATENATED MODULE: ./job/stages/audit.js








async function audit(shift) {
    const { job } = shift;
    const room = await (0,job_room/* readingRoom */.G)(job);
    const { head, rejectedTrees } = job.work;
    const { specs } = job.state;
    const { reports } = job.record;
    const earlier = rejectedTrees.length > 0 && reports.audit && !(0,pipeline_reports/* approves */.JD)(reports.audit) && (0,agent_briefing/* rejectionBrief */.Wy)(reports.audit);
    const change = await changeBrief(job);
    const template = await (0,trusted/* templateOf */.k)(job);
    const briefing = (0,agent_briefing/* brief */.dh)((0,agent_briefing/* plansBrief */.P5)(job.state, reports), (0,agent_briefing/* section */.uW)("Specs", (0,agent_briefing/* brief */.dh)(...specs.map(agent_briefing/* specBrief */.Gp))), (0,agent_briefing/* section */.uW)("The last audit's findings, since worked on", earlier), (0,agent_briefing/* section */.uW)("Review threads that this round answers", job.state.rework && (0,agent_briefing/* threadsBrief */.M6)(job.state.rework)), (0,agent_briefing/* section */.uW)("Pull request template", template), (0,ledger/* ledgerBrief */.q)(job.state.ledger), change.text);
    const schema = (0,pipeline_reports/* auditSchema */.d5)((0,pipeline_specs/* criteriaOf */.pC)(specs), {
        unproven: head.evidence?.proof.verdict === "unproven",
        template: template !== undefined,
        corrected: rejectedTrees.length > 0 || job.state.rework?.asked === true,
    });
    return { kind: "audit", report: await (0,talk/* talk */.LS)(shift, { room, briefing, touches: change.paths, schema }) };
}
/** The branch as a reviewer is shown it, and the files that it changes. */
async function changeBrief(job) {
    const { base, head: { sha, evidence }, leftOut, } = job.work;
    const { text, paths } = await (0,shown_diff/* shownDiff */.f)(job, base, sha);
    return {
        text: (0,agent_briefing/* brief */.dh)(evidence && (0,agent_briefing/* evidenceBrief */.QB)(evidence), evidence && (0,agent_briefing/* provenBrief */.T_)(evidence), (0,agent_briefing/* leftOutBrief */.ue)(leftOut), text),
        paths,
    };
}

// EXTERNAL MODULE: ./pipeline/cut.js
var pipeline_cut = __webpack_require__(72343);
;// CONCATENATED MODULE: ./job/stages/architecture.js







const MAX_RETURNS = 3;
async function architecture(shift) {
    const { job } = shift;
    const room = await (0,job_room/* readingRoom */.G)(job);
    const parts = (0,pipeline_cut/* partsOf */.CI)(job.state.issue);
    const earlier = job.record.reports.architecture;
    let returns = 0;
    let usable;
    let unusable;
    const last = await (0,talk/* talk */.LS)(shift, {
        room,
        parts,
        briefing: (0,agent_briefing/* brief */.dh)((0,agent_briefing/* plansBrief */.P5)(job.state, job.record.reports), (0,agent_briefing/* earlierPlanBrief */.Qt)(earlier?.outcome === "proceed" ? earlier : undefined)),
        schema: (0,pipeline_reports/* architectureSchema */.ZU)({ mayReturn: (0,advance/* mayReturn */.Q)(job.state, job.config) }),
        async accept(cut) {
            if (cut.outcome === "needs-research")
                return undefined;
            unusable = (0,pipeline_cut/* problemsOf */.GW)(cut, parts).join(" ");
            // The architect stands by a cut that drew an objection, and a second review would only repeat it.
            if (!unusable && usable && substanceOf(usable) === substanceOf(cut))
                return undefined;
            const objection = unusable || cut.specs.length === 1 ? undefined : await objectionTo(cut, shift, room);
            if (!unusable)
                usable = { ...cut, objection };
            const reason = unusable || (objection && `A reviewer objects:\n${objection}`);
            return reason && returns++ < MAX_RETURNS ? `This cut cannot be used. ${reason}` : undefined;
        },
    });
    // A valid cut that drew an objection is still better than none.
    return { kind: "architecture", report: last.outcome === "needs-research" ? last : (usable ?? { ...last, unusable }) };
}
const substanceOf = ({ approach, specs, dropped }) => JSON.stringify([approach, specs, dropped]);
async function objectionTo(cut, shift, room) {
    const briefing = (0,agent_briefing/* brief */.dh)((0,agent_briefing/* approachBrief */.zK)(cut, shift.job.state.issue), (0,agent_briefing/* section */.uW)("The cut to review", (0,agent_briefing/* brief */.dh)(...(0,pipeline_specs/* specsFrom */.tL)(cut.specs).map(agent_briefing/* specBrief */.Gp))));
    const review = await (0,talk/* talk */.LS)(shift, { role: "reviewer", room, briefing, schema: pipeline_reports/* reviewSchema */.Yg });
    return review.outcome === "rejected" ? (0,agent_briefing/* findingsBrief */.Ng)(review) || "No reason was given." : undefined;
}

;// CONCATENATED MODULE: ./job/stages/extra.js






/** A stage of the repository's own. Before Implementation it advises; after it, it can send the work back. */
async function extra(shift, stage) {
    const { job } = shift;
    const room = await (0,job_room/* readingRoom */.G)(job);
    const reviews = (0,stages/* isReview */.zN)(stage, job.config);
    const change = reviews ? await changeBrief(job) : undefined;
    const briefing = (0,agent_briefing/* brief */.dh)((0,agent_briefing/* plansBrief */.P5)(job.state, job.record.reports), (0,agent_briefing/* section */.uW)("Specs", (0,agent_briefing/* brief */.dh)(...job.state.specs.map(agent_briefing/* specBrief */.Gp))), change?.text);
    return {
        kind: stage,
        report: await (0,talk/* talk */.LS)(shift, { room, briefing, touches: change?.paths, schema: (0,pipeline_reports/* extraSchema */.yb)({ reviews }) }),
    };
}

;// CONCATENATED MODULE: ./tools/web/visits.js
/** Castle's own count of what a role had from the web. */
class Visits {
    #pages;
    #offered = new Set();
    #failed = false;
    #answered = false;
    constructor(earlier) {
        this.#pages = new Set(earlier);
    }
    /** Nothing, if the role had no web tool or its every call failed. */
    get account() {
        const hadWeb = this.#pages.size > 0 || this.#answered || (this.#offered.size > 0 && !this.#failed);
        return hadWeb ? { searched: this.#offered.has("web_search"), pages: [...this.#pages] } : undefined;
    }
    watching(tools) {
        return tools.map((tool) => (tool.name.startsWith("web_") ? this.#watched(tool) : tool));
    }
    #watched(tool) {
        this.#offered.add(tool.name);
        return {
            ...tool,
            call: async (args, signal) => {
                const result = await tool.call(args, signal);
                this.#failed ||= result.isError;
                this.#answered ||= !result.isError;
                if (!result.isError && tool.name === "web_fetch")
                    this.#pages.add(args.url);
                return result;
            },
        };
    }
}

// EXTERNAL MODULE: ./job/listener.js
var listener = __webpack_require__(48834);
;// CONCATENATED MODULE: ./job/stages/research.js






async function research(shift) {
    const { job } = shift;
    // An answer is news only once, and a conversation that is cut short after it must not forget that it came.
    if (new listener/* Listener */.r(job, job.state.checkpoint?.heard).hasNews)
        delete job.state.handback;
    const unanswered = job.state.handback !== undefined;
    const assumed = unanswered && job.state.handback === "two-readings" ? job.record.reports.research?.readings?.[0] : undefined;
    const room = await (0,job_room/* readingRoom */.G)(job);
    const order = assumed && `No one answered, so take this reading: ${assumed}`;
    const earlier = (0,agent_briefing/* plansBrief */.P5)(job.state, job.record.reports);
    const corrected = new Set();
    const visits = new Visits(job.record.reports.research?.web?.pages ?? []);
    const report = await (0,talk/* talk */.LS)(shift, {
        room,
        briefing: (0,agent_briefing/* brief */.dh)((0,agent_briefing/* layoutBrief */.zt)(await room.paths()), earlier, earlier && "Your report replaces that one, so keep what holds.", (0,agent_briefing/* earlierPlanBrief */.Qt)(job.record.reports.research?.plan), order),
        onResume: order,
        watch: (tools) => visits.watching(tools),
        schema: (0,pipeline_reports/* researchSchema */.B3)({ mayAskWhich: assumed === undefined, mayPlan: job.config.shortcut }),
        async accept(submitted) {
            const gap = gapIn(submitted, job.state.issue, job.config.shortcut);
            if (gap === undefined || corrected.has(gap))
                return undefined;
            corrected.add(gap);
            return gap;
        },
    });
    // The comment shows both, so neither may be there unless it is true.
    const plan = job.config.shortcut ? report.plan : undefined;
    const quote = isQuoted(report.quote, job.state.issue) ? report.quote : undefined;
    return { kind: "research", report: { ...report, plan, quote, unanswered, assumed, web: visits.account } };
}
const squeezed = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const isQuoted = (quote, { title, body }) => quote !== undefined && squeezed(title + body).includes(squeezed(quote));
/** What the report's outcome calls for and it lacks. */
function gapIn({ outcome, size, plan, readings = [], quote }, issue, shortcut) {
    if (outcome === "proceed")
        return shortcut && size === "small" && !plan ? "A small issue needs `plan`." : undefined;
    if (outcome === "two-readings")
        return readings.length < 2 ? "Give both `readings`." : undefined;
    return isQuoted(quote, issue) ? undefined : "`quote` must be the issue's own words.";
}

;// CONCATENATED MODULE: ./job/stages/test-design.js





async function testDesign(shift) {
    const { job } = shift;
    const room = await (0,job_room/* readingRoom */.G)(job);
    const { specs } = job.state;
    const briefing = (0,agent_briefing/* brief */.dh)((0,agent_briefing/* plansBrief */.P5)(job.state, job.record.reports), (0,agent_briefing/* section */.uW)("Specs", (0,agent_briefing/* brief */.dh)(...specs.map(agent_briefing/* specBrief */.Gp))));
    return {
        kind: "test-design",
        report: await (0,talk/* talk */.LS)(shift, {
            room,
            briefing,
            schema: (0,pipeline_reports/* testDesignSchema */.AP)((0,pipeline_specs/* criteriaOf */.pC)(specs)),
            accept: async ({ tests }) => (tests ? undefined : "To proceed, give `tests`."),
        }),
    };
}

// EXTERNAL MODULE: ./pipeline/spend.js
var pipeline_spend = __webpack_require__(3975);
// EXTERNAL MODULE: ./job/knowledge.js + 1 modules
var knowledge = __webpack_require__(59537);
// EXTERNAL MODULE: ./job/seat.js + 6 modules
var seat = __webpack_require__(56578);
// EXTERNAL MODULE: ./job/web.js + 1 modules
var web = __webpack_require__(22106);
;// CONCATENATED MODULE: ./job/preflight.js







/**
 * Finds, before an issue's first model call, what would otherwise stop it halfway. Later jobs meet any new fault
 * on their own way to their first call.
 */
async function preflight(shift) {
    const { job } = shift;
    const { spend } = job.state;
    // A question to one role has had no preflight.
    const isUnderWay = (0,pipeline_spend/* totalUsage */.GG)(spend).calls > (spend.stages.ask?.calls ?? 0);
    // A rule can come at any time, and would otherwise be met only after Implementation and Audit are paid for.
    if (isUnderWay)
        return shift.stage === "implementation" ? checkSigning(job) : undefined;
    const failedComment = job.givenUp.get("status");
    if (failedComment)
        throw new Error(`${failedComment} The token needs \`issues: write\`.`);
    for (const role of await (0,knowledge/* possibleRoles */.fc)(job))
        await (0,seat/* modelFor */.T)(job, role);
    (0,web/* webToolsOf */.n)(job);
    if (job.setting.organisation && !(await job.knowledge()).hasOrganisation)
        job.log("step", "No roles from the organisation: it has no .github repository that this token can read");
    const oddities = await job.setting.tracker.preflight(job.config);
    for (const oddity of oddities)
        job.log("warning", oddity);
    job.state.warnings = oddities;
    await (0,trusted/* templateOf */.k)(job);
    await checkSigning(job);
    if (shift.stage === "implementation")
        return;
    const { checkWorkshop } = await Promise.all(/* import() */[__webpack_require__.e(7264), __webpack_require__.e(4331), __webpack_require__.e(764), __webpack_require__.e(8934), __webpack_require__.e(7246), __webpack_require__.e(5179)]).then(__webpack_require__.bind(__webpack_require__, 95179));
    await checkWorkshop(shift);
}
async function checkSigning(job) {
    const { branch, target } = job.state.repos[state/* HOME */.yZ] ?? {
        branch: (0,work/* branchName */.at)(job.config.branchPrefix, job.state.issue, []),
        target: (await job.target()).name,
    };
    await job.setting.tracker.host?.mustSign([branch, target], job.config);
}

// EXTERNAL MODULE: ./job/shift.js + 1 modules
var job_shift = __webpack_require__(93598);
;// CONCATENATED MODULE: ./job/work.js
















const WORK = {
    research: research,
    architecture: architecture,
    "test-design": testDesign,
    // The sandbox and the gates are most of Castle's code, and only this stage needs them.
    implementation: async (shift) => (await Promise.all(/* import() */[__webpack_require__.e(7264), __webpack_require__.e(4331), __webpack_require__.e(764), __webpack_require__.e(8934), __webpack_require__.e(7246), __webpack_require__.e(8501)]).then(__webpack_require__.bind(__webpack_require__, 88501))).implementation(shift),
    audit: audit,
};
/** Works on a stage and records how that came out. */
async function workOn(job, stage) {
    job.log("step", (0,stages/* titleOf */.Gg)(stage));
    const shift = new job_shift/* Shift */.v(job, stage);
    const clearUp = async () => shift.afterwards?.().catch((error) => job.log("warning", `Clearing up failed: ${error.message}`));
    const result = await attempt(shift)
        .catch((error) => resultOf(shift.signal.aborted ? shift.signal.reason : error, shift))
        .finally(() => shift.end())
        .catch((error) => clearUp().then(() => Promise.reject(error)));
    job.isFresh = false;
    if (result && job.state.step === shift.step) {
        if ("report" in result)
            job.record.putReport(result.kind, result.report);
        job.record.state = (0,advance/* advance */.n)(job.state, result, (0,tracker/* timestamp */.v)(), job.config);
    }
    // What failed before the work may well succeed after it.
    job.givenUp.clear();
    await job.record.save().finally(clearUp);
    // Checks are not read while a stage works, and a rework that changed nothing goes straight back to them.
    if ((0,work/* isApproved */.SZ)(job.state.repos[state/* HOME */.yZ]) && !(0,transitions/* owes */.Rz)(job.state, "pull"))
        await job.observe();
}
async function attempt(shift) {
    if (shift.job.problem)
        throw new Error(shift.job.problem);
    if (!(await shift.purse.open()))
        throw new talk/* Cut */.lD("budget");
    await preflight(shift);
    return (0,stages/* isExtra */.jt)(shift.stage) ? extra(shift, shift.stage) : WORK[shift.stage](shift);
}
/** Nothing, where a request has already said what comes next. */
function resultOf(error, { job, step, purse, signal, deadline }) {
    if (error instanceof shelf/* LeaseLost */.V)
        throw error;
    if (error instanceof preflight_error/* PreflightError */.w)
        return { kind: "ended", cause: error.kind === "baseline" ? "baseline" : "error", detail: error.message };
    if (signal.aborted && (job.state.status !== "running" || job.state.step !== step))
        return undefined;
    if (error instanceof talk/* Asked */.j)
        return { kind: "asked", questions: error.questions };
    if (purse.waitsFor)
        return { kind: "queued", waitsFor: purse.waitsFor };
    const by = error instanceof talk/* Cut */.lD ? error.by : Date.now() >= deadline ? "time" : undefined;
    if (by === "budget")
        return { kind: "ended", cause: "budget", detail: "" };
    if (by === undefined)
        return { kind: "ended", cause: "error", detail: error instanceof Error ? error.message : String(error) };
    const role = error instanceof talk/* Cut */.lD ? error.role : undefined;
    const limit = by === "turns"
        ? `${role?.maxTurns} turns (\`roles.${role?.name}.maxTurns\`)`
        : `${job.config.limits.stageMinutes} minutes (\`limits.stageMinutes\`)`;
    return { kind: "ended", cause: "limit", detail: `The work is unfinished: it reached the limit of ${limit}.` };
}


/***/ })

};
