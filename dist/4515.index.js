export const id = 4515;
export const ids = [4515];
export const modules = {

/***/ 98667:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ parseBoard)
/* harmony export */ });
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88941);

const ADDRESS = /^https?:\/\/[^/]+\/(orgs|users)\/([^/]+)\/projects\/(\d+)(?:[/?#]|$)/i;
/** Reads a board's address as copied from the browser, where a view or a filter may follow the number. */
function parseBoard(url) {
    const [, kind, owner, number] = ADDRESS.exec(url.trim()) ?? [];
    if (!kind || !owner) {
        const problem = `found ${JSON.stringify(url)}, expected an address such as https://github.com/orgs/acme/projects/3.`;
        throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .x([{ key: "board", problem }]);
    }
    return { kind: kind.toLowerCase() === "orgs" ? "orgs" : "users", owner, number: Number(number) };
}


/***/ }),

/***/ 47314:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F9: () => (/* binding */ found),
/* harmony export */   G3: () => (/* binding */ repoNamed),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   WG: () => (/* binding */ isPassing),
/* harmony export */   c2: () => (/* binding */ statusOf)
/* harmony export */ });
function repoNamed(fullName) {
    const [owner = "", repo = ""] = fullName.split("/");
    return { owner, repo };
}
/** For a call that creates something: it has no idempotency key, so a retry plugin could make it twice. */
const once = () => ({ request: { retries: 0 } });
/** The HTTP status of a failed call. Octokit reports a lost connection as 500. */
const statusOf = (error) => error instanceof Error && "status" in error && typeof error.status === "number" ? error.status : undefined;
/** Whether the same call may well succeed later: an outage or a rate limit. */
function isPassing(error) {
    const status = statusOf(error) ?? 0;
    // Only its words tell a rate limit from a missing permission: both are 403.
    return status >= 500 || status === 429 || (error instanceof Error && /\brate limit/i.test(error.message));
}
/** A call's answer, or `undefined` where GitHub says 404. */
const found = (call) => call.catch((error) => {
    if (statusOf(error) === 404)
        return undefined;
    throw error;
});


/***/ }),

/***/ 8781:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ jobLog),
/* harmony export */   w: () => (/* binding */ readChecks)
/* harmony export */ });
/* harmony import */ var _pipeline_wake_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34863);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27643);
/* harmony import */ var _signing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65069);



const ROLLUP = `... on Commit { oid statusCheckRollup { contexts(first: 100, after: $after) { pageInfo { hasNextPage endCursor } nodes {
  ... on CheckRun {
    name conclusion title databaseId isRequired(pullRequestNumber: $pull)
    checkSuite { app { slug } workflowRun { file { path } } }
  }
  ... on StatusContext { context state description isRequired(pullRequestNumber: $pull) }
} } } }`;
const CHECKS = `query Checks($owner: String!, $repo: String!, $pull: Int!, $head: GitObjectID!, $base: GitObjectID!, $target: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    head: object(oid: $head) { ${ROLLUP} }
    base: object(oid: $base) { ${ROLLUP} }
    ref(qualifiedName: $target) { target { ${ROLLUP} } refUpdateRule { requiredStatusCheckContexts } }
  }
}`;
const MORE = `query MoreChecks($owner: String!, $repo: String!, $pull: Int!, $oid: GitObjectID!, $after: String) {
  repository(owner: $owner, name: $repo) { head: object(oid: $oid) { ${ROLLUP} } }
}`;
const PASSED = ["SUCCESS", "NEUTRAL", "SKIPPED"];
const FAILED = ["FAILURE", "ERROR", "TIMED_OUT", "STARTUP_FAILURE"];
function stateOf(outcome) {
    if (outcome === null || outcome === "PENDING")
        return "running";
    return PASSED.includes(outcome) ? "passed" : FAILED.includes(outcome) ? "failed" : "silent";
}
/** Check runs and commit statuses alike, the latest of each name. Castle's own runs are no checks. */
function contextsOf(rollup) {
    const all = (rollup?.statusCheckRollup?.contexts.nodes ?? []).map((node) => {
        const { context, state, description, conclusion, title } = node;
        return {
            ...node,
            name: context ?? node.name,
            outcome: state ?? conclusion ?? null,
            summary: description ?? title ?? null,
        };
    });
    const others = all.filter(({ checkSuite }) => !checkSuite?.workflowRun?.file?.path.endsWith(`/${_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKFLOW_FILE */ .XC}`));
    const keyOf = ({ name, checkSuite }) => `${checkSuite?.workflowRun?.file?.path} ${name}`;
    return [
        ...new Map(others.toSorted((a, b) => (a.databaseId ?? 0) - (b.databaseId ?? 0)).map((each) => [keyOf(each), each])).values(),
    ];
}
/** Adds the pages after the first. */
async function readRest(api, where, rollup) {
    const all = rollup?.statusCheckRollup?.contexts;
    for (let page = all; page?.pageInfo.hasNextPage;) {
        const more = await api.graphql(MORE, { ...where, oid: rollup?.oid, after: page.pageInfo.endCursor });
        page = more.repository.head?.statusCheckRollup?.contexts;
        all?.nodes.push(...(page?.nodes ?? []));
    }
}
async function readChecks(api, repo, pull) {
    const variables = {
        ...repo,
        pull: pull.number,
        head: pull.head,
        base: pull.base,
        target: `refs/heads/${pull.target}`,
    };
    const [answer, rules] = await Promise.all([
        api
            .graphql(CHECKS, variables)
            .catch((error) => ((0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnseen */ .NM)(error) ? undefined : Promise.reject(error))),
        (0,_signing_js__WEBPACK_IMPORTED_MODULE_2__/* .rulesOf */ .fD)(api, repo, pull.target),
    ]);
    const waiting = (name) => ({
        name,
        state: "silent",
        required: true,
        failsOnBase: false,
        summary: "",
    });
    if (!answer)
        return [waiting("checks that the token cannot read (it needs `checks: read` and `statuses: read`)")];
    const { head, base, ref } = answer.repository;
    await Promise.all([head, base, ref?.target ?? null].map((each) => readRest(api, { ...repo, pull: pull.number }, each)));
    const required = new Set([
        ...(ref?.refUpdateRule?.requiredStatusCheckContexts ?? []),
        ...rules.flatMap((rule) => rule.type === "required_status_checks"
            ? (rule.parameters?.required_status_checks.map(({ context }) => context) ?? [])
            : []),
    ]);
    // CI mostly tests the merge with the target's tip, which may have broken since the work began.
    const onBase = new Set([...contextsOf(base), ...contextsOf(ref?.target ?? null)].flatMap(({ name, outcome }) => stateOf(outcome) === "failed" ? name : []));
    const checks = contextsOf(head).map(({ name, outcome, summary, isRequired, databaseId, checkSuite }) => ({
        name,
        state: stateOf(outcome),
        required: isRequired || required.has(name),
        failsOnBase: onBase.has(name),
        summary: summary ?? "",
        job: checkSuite?.app?.slug === "github-actions" ? String(databaseId) : undefined,
    }));
    return [...checks, ...[...required].filter((name) => !checks.some((check) => check.name === name)).map(waiting)];
}
/** An Actions job's log, without its timestamps. */
async function jobLog(api, repo, job) {
    const { data } = await api.rest.actions.downloadJobLogsForWorkflowRun({ ...repo, job_id: Number(job) });
    return String(data).replace(/^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z /gm, "");
}


/***/ }),

/***/ 27643:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NM: () => (/* binding */ isUnseen),
/* harmony export */   UU: () => (/* binding */ createClient),
/* harmony export */   Ur: () => (/* binding */ createOnce)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17212);
/* harmony import */ var _octokit_graphql__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3472);
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58367);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47314);





const API_VERSION = "2022-11-28";
const REQUEST_MS = 30_000;
const RETRIES = 4;
const MOST_WAITS = 6;
const SCARCE_SHARE = 0.2;
const SPARING_MS = 5 * 60_000;
/** How long GitHub wants us to wait, if this answer is a rate limit. A limited call had no effect. */
function secondsToWait(headers, message, waits) {
    if (headers["retry-after"] !== undefined)
        return Number(headers["retry-after"]);
    if (String(headers["x-ratelimit-remaining"]) === "0")
        return Math.max(1, Number(headers["x-ratelimit-reset"]) - Date.now() / 1000 + 1);
    return /rate limit/i.test(message) ? 60 * 2 ** waits : undefined;
}
/** It counts as a lost connection, which Octokit reports as 500. */
class BrokenAnswer extends Error {
    status = 500;
}
/** Octokit hands over a JSON answer that broke off as text. */
const isBroken = ({ headers, data }) => typeof data === "string" && String(headers["content-type"]).startsWith("application/json");
const isOutage = (error) => ((0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOf */ .c2)(error) ?? 0) >= 500 || (error instanceof Error && error.name === "AbortError");
/** An Octokit that renews its token, waits out rate limits, and repeats what is safe to repeat. */
function createClient({ apiUrl, token, onWait }) {
    const octokit = new _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_1__/* .GitHub */ .gq({ baseUrl: apiUrl, userAgent: "castle" });
    // Until then, calls that can be done without are not made.
    let scarceUntil = 0;
    octokit.hook.wrap("request", async (request, options) => {
        const { dispensable } = (options.request ?? {});
        if (dispensable && Date.now() < scarceUntil)
            throw new Error("It was dropped to spare the rate limit.");
        const mayRepeat = options.request?.retries !== 0;
        let [renew, renewed, waits, failures] = [false, false, 0, 0];
        for (;;) {
            Object.assign(options.headers, {
                authorization: `token ${await token({ renew })}`,
                "x-github-api-version": API_VERSION,
            });
            options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_MS) };
            let limit;
            try {
                const response = await request(options);
                if (isBroken(response))
                    throw new BrokenAnswer(`GitHub's answer to ${response.url} broke off.`);
                const { "x-ratelimit-remaining": left, "x-ratelimit-limit": quota, "x-ratelimit-reset": reset, } = response.headers;
                if (Number(left) < Number(quota) * SCARCE_SHARE)
                    scarceUntil = Number(reset) * 1000;
                // GraphQL reports a rate limit with status 200.
                const [error] = response.data?.errors ?? [];
                if (!error?.type?.startsWith("RATE_LIMIT") || waits >= MOST_WAITS)
                    return response;
                limit = secondsToWait(response.headers, "rate limit", waits);
            }
            catch (error) {
                const { message, response } = error;
                const status = (0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOf */ .c2)(error);
                renew = status === 401 && !renewed;
                renewed ||= renew;
                if ((status === 403 || status === 429) && waits < MOST_WAITS)
                    limit = secondsToWait(response?.headers ?? {}, status === 429 ? "rate limit" : message, waits);
                if (isOutage(error) && mayRepeat && failures < RETRIES)
                    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(500 * 2 ** failures++);
                else if (!renew && limit === undefined)
                    throw error;
            }
            if (limit === undefined)
                continue;
            scarceUntil = Date.now() + limit * 1000 + SPARING_MS;
            if (dispensable)
                throw new Error("It was dropped to spare the rate limit.");
            waits++;
            onWait(`GitHub's rate limit is reached. Waiting ${Math.ceil(limit)} s.`);
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(limit * 1000);
        }
    });
    return octokit;
}
/** A create that failed may have taken effect all the same, so each repeat first looks for what it would make. */
function createOnce(create, look) {
    const attempt = async (number) => (number > 1 ? await look() : undefined) ?? create();
    return (0,p_retry__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .Ay)(attempt, { retries: 3, minTimeout: 500, shouldRetry: ({ error }) => isOutage(error) });
}
/** Whether a GraphQL call failed because the token may not see something, or it does not exist. */
const isUnseen = (error) => error instanceof _octokit_graphql__WEBPACK_IMPORTED_MODULE_4__/* .GraphqlResponseError */ .rp &&
    (error.errors ?? []).some(({ type }) => ["FORBIDDEN", "NOT_FOUND", "INSUFFICIENT_SCOPES"].includes(type));


/***/ }),

/***/ 41176:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ Credentials),
/* harmony export */   X: () => (/* binding */ AUDIENCE)
/* harmony export */ });
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58367);

const AUDIENCE = "castle";
const RENEW_BEFORE_MS = 5 * 60_000;
const PAUSE_AFTER_OUTAGE_MS = 60_000;
class Refusal extends Error {
}
/** `fetch` says only that it failed, and keeps the reason in `cause`. */
function causesOf(error) {
    if (!(error instanceof Error))
        return String(error);
    const said = error.message || (error.code ?? error.name);
    return error.cause ? `${said}: ${causesOf(error.cause)}` : said;
}
/** The job's token: the App's, renewed before it expires, or `github-token` when there is no App or it is down. */
class Credentials {
    /** Why the App gives this job no token, when asking again will not help. */
    refusal;
    #sources;
    #issued = [];
    #grant;
    #failedAt = 0;
    #outage;
    #exchange;
    constructor(sources) {
        this.#sources = sources;
    }
    /** The App's login, once it has answered. */
    get appLogin() {
        return this.#grant && `${this.#grant.app}[bot]`;
    }
    get appDown() {
        return this.#sources.appUrl !== undefined && this.#grant === undefined;
    }
    /** Why the App could not be reached, once for each time. */
    takeOutage() {
        const outage = this.#outage;
        this.#outage = undefined;
        return outage;
    }
    /** `renew` says that the last token was turned down. */
    async token({ renew } = { renew: false }) {
        const { appUrl, githubToken } = this.#sources;
        const isDue = this.#grant
            ? renew || Date.parse(this.#grant.expiresAt) - Date.now() < RENEW_BEFORE_MS
            : !this.refusal && Date.now() - this.#failedAt > PAUSE_AFTER_OUTAGE_MS;
        if (appUrl !== undefined && isDue)
            await (this.#exchange ??= this.#renew(appUrl).finally(() => (this.#exchange = undefined)));
        return this.#grant?.token ?? githubToken;
    }
    /** Ends every App token that the job was given. One that cannot be revoked expires within the hour. */
    async revoke(send) {
        await Promise.allSettled(this.#issued.splice(0).map(send));
    }
    async #renew(appUrl) {
        try {
            this.#grant = await (0,p_retry__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .Ay)(() => this.#ask(appUrl), {
                retries: 2,
                minTimeout: 500,
                shouldRetry: ({ error }) => !(error instanceof Refusal),
            });
            this.#sources.onSecret(this.#grant.token);
            this.#issued.push(this.#grant.token);
        }
        catch (error) {
            this.#grant = undefined;
            this.#failedAt = Date.now();
            if (error instanceof Refusal)
                this.refusal = error.message;
            else
                this.#outage = causesOf(error);
        }
    }
    async #ask(appUrl) {
        const idToken = await this.#sources.idToken(AUDIENCE);
        this.#sources.onSecret(idToken);
        const response = await fetch(`${appUrl.replace(/\/+$/, "")}/api/token`, {
            method: "POST",
            headers: { authorization: `Bearer ${idToken}` },
            signal: AbortSignal.timeout(20_000),
        });
        if (response.ok)
            return (await response.json());
        if (response.status >= 500 || response.status === 429)
            throw new Error(`The App answered ${response.status}.`);
        const { error = "Check that `app-url` is the App's address." } = (await response.json().catch(() => ({})));
        throw new Refusal(`The Castle App gave this job no token (HTTP ${response.status}). ${error}`);
    }
}


/***/ }),

/***/ 83959:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ trustedAmong)
/* harmony export */ });
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47314);

/**
 * Tells whose text and commands count: people with write permission, and those listed in `trusted`.
 * Give a bot's login as REST spells it, `name[bot]`. GraphQL drops the suffix, which leaves some person's name.
 */
function trustedAmong(octokit, repo, config) {
    const listed = new Set(config.trusted.map(bare));
    const answers = new Map();
    // `author_association` would be free, but a member may be read-only and a writer may show as NONE.
    async function mayWrite(username) {
        try {
            const answer = await (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .found */ .F9)(octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username }));
            return answer?.data.permission === "admin" || answer?.data.permission === "write";
        }
        catch (error) {
            answers.delete(username);
            throw error;
        }
    }
    return async (login) => {
        const name = bare(login);
        if (listed.has(name))
            return true;
        if (name === "" || name.endsWith("[bot]"))
            return false;
        const answer = answers.get(name) ?? mayWrite(name);
        answers.set(name, answer);
        return answer;
    };
}
const bare = (login) => login.trim().replace(/^@/, "").toLowerCase();


/***/ }),

/***/ 91808:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Es: () => (/* binding */ readPull),
/* harmony export */   em: () => (/* binding */ conflicts),
/* harmony export */   kJ: () => (/* binding */ replyInThread),
/* harmony export */   ky: () => (/* binding */ mergeabilityOf)
/* harmony export */ });
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58367);
/* harmony import */ var _thread_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26120);


// The branch's own tip, because the pull request's `headRefOid` lags behind a push.
const MERGEABILITY = "mergeable headRefOid headRef { target { oid } }";
const LISTS = { comments: _thread_js__WEBPACK_IMPORTED_MODULE_0__/* .COMMENT */ .YK, reviews: `state submittedAt ${_thread_js__WEBPACK_IMPORTED_MODULE_0__/* .COMMENT */ .YK}` };
const pageOf = (list) => `${list}(last: 100, before: $before) { pageInfo { hasPreviousPage startCursor } nodes { ${LISTS[list]} } }`;
const PULL = `query Pull($owner: String!, $repo: String!, $number: Int!, $after: String, $before: String) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) {
    state isInMergeQueue baseRefName ${MERGEABILITY} ${pageOf("comments")} ${pageOf("reviews")}
    reviewThreads(first: 100, after: $after) {
      pageInfo { hasNextPage endCursor }
      nodes { id isResolved path line originalLine comments(last: 30) { nodes { ${_thread_js__WEBPACK_IMPORTED_MODULE_0__/* .COMMENT */ .YK} } } }
    }
  } }
}`;
const MERGEABLE = `query Mergeable($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${MERGEABILITY} } }
}`;
async function readPull(api, where) {
    const pull = (await api.graphql(PULL, where)).repository.pullRequest;
    for (let page = pull.reviewThreads; page.pageInfo.hasNextPage;) {
        page = (await api.graphql(PULL, { ...where, after: page.pageInfo.endCursor })).repository.pullRequest
            .reviewThreads;
        pull.reviewThreads.nodes.push(...page.nodes);
    }
    for (const list of ["comments", "reviews"]) {
        const query = `query EarlierOnPull($owner: String!, $repo: String!, $number: Int!, $before: String) {
      repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${pageOf(list)} } }
    }`;
        const all = pull[list];
        for (let page = all; page.pageInfo.hasPreviousPage;) {
            page = (await api.graphql(query, { ...where, before: page.pageInfo.startCursor })).repository.pullRequest[list];
            all.nodes.unshift(...page.nodes);
        }
    }
    return pull;
}
/** Until the pull request has caught up with a push, `mergeable` is the answer for the commit before. */
const mergeabilityOf = ({ mergeable, headRef, headRefOid }) => headRef && headRef.target.oid !== headRefOid ? "UNKNOWN" : mergeable;
class StillComputing extends Error {
}
/** GitHub works out whether a pull request conflicts only once it is asked, and takes a few seconds over it. */
function conflicts(api, where) {
    const ask = async () => {
        const mergeable = mergeabilityOf((await api.graphql(MERGEABLE, where)).repository.pullRequest);
        if (mergeable === "UNKNOWN")
            throw new StillComputing();
        return mergeable === "CONFLICTING";
    };
    return (0,p_retry__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .Ay)(ask, {
        retries: 4,
        minTimeout: 500,
        shouldRetry: ({ error }) => error instanceof StillComputing,
    }).catch((error) => (error instanceof StillComputing ? false : Promise.reject(error)));
}
const REPLY = `mutation Reply($thread: ID!, $body: String!) {
  addPullRequestReviewThreadReply(input: { pullRequestReviewThreadId: $thread, body: $body }) { clientMutationId }
}`;
const replyInThread = (api, thread, body) => api.graphql(REPLY, { thread, body, request: { retries: 0 } });


/***/ }),

/***/ 65069:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FE: () => (/* binding */ signCommit),
/* harmony export */   JC: () => (/* binding */ pointBranch),
/* harmony export */   fD: () => (/* binding */ rulesOf)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48630);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47314);


const GITLINK = "160000";
const UPLOADS_AT_ONCE = 4;
/** The rules that a branch is under, whether or not it exists yet. A plan without rulesets answers 403. */
async function rulesOf(api, repo, branch) {
    const rules = api.paginate(api.rest.repos.getBranchRules, { ...repo, branch, per_page: 100 });
    return ((await (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .found */ .F9)(rules).catch((error) => ((0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error) === 403 ? undefined : Promise.reject(error)))) ?? []);
}
/** GitHub signs a commit that an App makes without naming an author. Unlike GraphQL, this route keeps file modes. */
async function signCommit(api, repo, { tree, baseTree, parents, message, files }) {
    await (0,p_limit__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(UPLOADS_AT_ONCE).map(files, async ({ content }) => {
        if (content)
            await api.rest.git.createBlob({ ...repo, content: content.toString("base64"), encoding: "base64" });
    });
    const entries = files.map(({ path, mode, sha }) => ({
        path,
        sha,
        mode: (sha === null ? "100644" : mode),
        type: mode === GITLINK ? "commit" : "blob",
    }));
    const made = entries.length > 0
        ? (await api.rest.git.createTree({ ...repo, base_tree: baseTree, tree: entries })).data.sha
        : baseTree;
    if (made !== tree)
        throw new Error(`GitHub made the tree ${made} where the gates checked ${tree}, so nothing was published.`);
    return (await api.rest.git.createCommit({ ...repo, tree, parents, message })).data.sha;
}
/** Moves a branch forward, never with force. `false` if someone else has moved it. */
async function pointBranch(api, repo, branch) {
    const { name, sha } = branch;
    try {
        await (branch.isNew
            ? api.rest.git.createRef({ ...repo, ref: `refs/heads/${name}`, sha })
            : api.rest.git.updateRef({ ...repo, ref: `heads/${name}`, sha, force: false }));
        return true;
    }
    catch (error) {
        if ((0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error) !== 422 || !/fast.forward|already exists/i.test(error.message))
            throw error;
        // A first try whose answer was lost makes the second one fail.
        return (await api.rest.git.getRef({ ...repo, ref: `heads/${name}` })).data.object.sha === sha;
    }
}


/***/ }),

/***/ 26120:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ loginOf),
/* harmony export */   YK: () => (/* binding */ COMMENT),
/* harmony export */   nj: () => (/* binding */ readThread)
/* harmony export */ });
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27643);

/** REST's spelling. GraphQL drops a bot's suffix, which would leave some person's name. */
const loginOf = (actor) => actor?.__typename === "Bot" ? `${actor.login}[bot]` : (actor?.login ?? "");
const WRITING = "id body createdAt lastEditedAt author { __typename login } editor { __typename login }";
const COMMENT = `fullDatabaseId url viewerDidAuthor isMinimized ${WRITING}`;
const COMMENTS = `comments(last: 100, before: $before) {
  pageInfo { hasPreviousPage startCursor }
  nodes { ${COMMENT} }
}`;
// The text and the times of its edits come in one query, so that no edit can slip in between.
const THREAD = `query Thread($owner: String!, $repo: String!, $number: Int!, $before: String) {
  viewer { login databaseId }
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      title state ${WRITING} ${COMMENTS}
      labels(first: 100) { nodes { name } }
      repository { nameWithOwner }
      blockedBy(first: 100) { nodes { number closed repository { nameWithOwner } } }
      issueDependenciesSummary { blockedBy totalBlockedBy }
      userContentEdits(first: 100) { nodes { editedAt editor { __typename login } } }
      timelineItems(last: 1, itemTypes: [RENAMED_TITLE_EVENT]) { nodes { ... on RenamedTitleEvent { createdAt actor { __typename login } } } }
    }
  }
}`;
const EARLIER = `query EarlierComments($owner: String!, $repo: String!, $number: Int!, $before: String) {
  repository(owner: $owner, name: $repo) { issue(number: $number) { ${COMMENTS} } }
}`;
/** `known` are the comments from an earlier read in this job. Pages that they cover are not fetched again. */
async function readThread(api, where, known) {
    const { viewer, repository } = await api.graphql(THREAD, where).catch((error) => {
        if (!(0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnseen */ .NM)(error))
            throw error;
        const { data, errors = [] } = error;
        if (errors.every(({ path }) => path?.includes("blockedBy")))
            return data;
        const name = `${where.owner}/${where.repo}#${where.number}`;
        throw new Error(`${name} is no issue that this token can read. Check the number, and that the job has \`issues: write\` and \`pull-requests: write\`.`, { cause: error });
    });
    let page = repository.issue.comments;
    const comments = [...page.nodes];
    while (page.pageInfo.hasPreviousPage) {
        const overlap = known.findIndex(({ fullDatabaseId }) => fullDatabaseId === comments[0]?.fullDatabaseId);
        if (overlap >= 0) {
            comments.unshift(...known.slice(0, overlap));
            break;
        }
        page = (await api.graphql(EARLIER, { ...where, before: page.pageInfo.startCursor })).repository.issue
            .comments;
        comments.unshift(...page.nodes);
    }
    return { viewer, issue: repository.issue, comments };
}


/***/ })

};
