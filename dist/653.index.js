export const id = 653;
export const ids = [653];
export const modules = {

/***/ 73055:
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
webpackEmptyAsyncContext.id = 73055;
module.exports = webpackEmptyAsyncContext;

/***/ }),

/***/ 8745:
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
webpackEmptyAsyncContext.id = 8745;
module.exports = webpackEmptyAsyncContext;

/***/ }),

/***/ 21915:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  SettingsError: () => (/* reexport */ SettingsError),
  serve: () => (/* binding */ serve)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ../../node_modules/pino/pino.js
var pino = __webpack_require__(23977);
// EXTERNAL MODULE: ../../node_modules/probot/lib/index.js + 56 modules
var lib = __webpack_require__(23822);
// EXTERNAL MODULE: ../../node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(48630);
// EXTERNAL MODULE: ./github/client.js
var client = __webpack_require__(27643);
;// CONCATENATED MODULE: ./app/client.js



/** GitHub allows an installation 100 requests at once. A task makes up to two, and the jobs need some as well. */
const TASKS_AT_ONCE = 25;
const RENEW_BEFORE_MS = 5 * 60_000;
// Probot's throttle spaces all writes and GraphQL calls by a second, which would make a burst of moves take minutes.
const Unthrottled = lib/* ProbotOctokit */.Cj.plugin((octokit) => {
    octokit.hook.before("request", ({ headers }) => void (headers["x-github-api-version"] = "2022-11-28"));
}).defaults((options) => ({ retry: { retries: 2 }, ...options, throttle: { enabled: false } }));
const probotFor = ({ appId, privateKey, secret, apiUrl }, log) => new lib/* Probot */.Jc({ appId, privateKey, secret, baseUrl: apiUrl, log, Octokit: Unthrottled });
/** An Octokit that neither waits nor retries, for a caller that does both. It is the App, unless given a token. */
function promptApi({ appId, privateKey, apiUrl }, signal, token) {
    const auth = token ? { token } : { appId, privateKey };
    return new Unthrottled({ auth, baseUrl: apiUrl, request: { signal }, retry: { enabled: false } });
}
function installationsOf(app, { apiUrl }, log) {
    const known = new Map();
    return (id, task) => {
        const installation = known.get(id) ?? {
            api: (0,client/* createClient */.UU)({
                apiUrl,
                token: tokenOf(app, id),
                onWait: (message) => log.warn({ installation: id }, message),
            }),
            limit: (0,p_limit/* default */.A)(TASKS_AT_ONCE),
        };
        known.set(id, installation);
        return installation.limit(task, installation.api);
    };
}
/** Probot keeps a token even after GitHub has withdrawn it, and its forced refresh goes to github.com whatever the host. */
function tokenOf(app, id) {
    let held = { token: "", renewAt: 0 };
    let minting;
    async function mint() {
        const { data } = await app.rest.apps.createInstallationAccessToken({ installation_id: id });
        held = { token: data.token, renewAt: Date.parse(data.expires_at) - RENEW_BEFORE_MS };
    }
    return async ({ renew }) => {
        if (renew || Date.now() >= held.renewAt)
            await (minting ??= mint().finally(() => (minting = undefined)));
        return held.token;
    };
}

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ./github/api.js
var github_api = __webpack_require__(47314);
// EXTERNAL MODULE: ./config/schema.js
var schema = __webpack_require__(80492);
// EXTERNAL MODULE: ./pipeline/commands.js
var commands = __webpack_require__(81137);
// EXTERNAL MODULE: ./pipeline/tracker.js
var tracker = __webpack_require__(42875);
// EXTERNAL MODULE: ./pipeline/wake.js
var wake = __webpack_require__(34863);
;// CONCATENATED MODULE: ./github/route/place.js

const placeOf = (repository) => ({
    repo: (0,github_api/* repoNamed */.G3)(repository.full_name),
    branch: repository.default_branch,
});
const isPerson = (user) => user.type !== "Bot" && user.login !== "ghost";

;// CONCATENATED MODULE: ./github/route/pull-events.js


function issueInBody(body) {
    return Number(/^<!-- castle:issue (\d+) -->/m.exec(body ?? "")?.[1]) || undefined;
}
const issueInBranch = (branch) => Number(/(\d+)-[a-z\d][^/]*$/.exec(branch)?.[1]) || undefined;
/** A pull request that someone opened by hand on Castle's branch has no marker. */
const issueOf = ({ body, head }) => issueInBody(body) ?? (/castle/i.test(head.ref) ? issueInBranch(head.ref) : undefined);
function reviewEvent({ review, pull_request, repository, }) {
    const { id, user, state, submitted_at: at } = review;
    const issue = issueOf(pull_request);
    if (!issue || !user || !at || !isPerson(user) || pull_request.state !== "open")
        return undefined;
    const plain = state === "changes_requested"
        ? { kind: "fix", guidance: "" }
        : state === "commented"
            ? { kind: "remark" }
            : undefined;
    const typed = (0,commands/* commandIn */.vt)(review.body ?? "");
    const isOrder = typed && (0,commands/* isCommand */.y9)(typed) && typed.kind !== "say";
    const said = plain?.kind === "fix" && !isOrder ? plain : (typed ?? plain);
    if (!said && state === "approved")
        return { kind: "pull-due", place: placeOf(repository), issue, pull: pull_request.number, at, by: user.login };
    return (said && {
        kind: "comment",
        form: "review",
        place: placeOf(repository),
        issue,
        pull: pull_request.number,
        at,
        id,
        by: user.login,
        said,
    });
}
function threadEvent({ comment, pull_request, repository, }) {
    const { id, user, body, created_at: at } = comment;
    const [issue, said] = [issueOf(pull_request), (0,commands/* commandIn */.vt)(body)];
    if (!issue || !said || !user || !isPerson(user) || (0,commands/* isCastles */.Gh)(body))
        return undefined;
    return {
        kind: "comment",
        form: "thread",
        place: placeOf(repository),
        issue,
        pull: pull_request.number,
        at,
        id,
        by: user.login,
        said,
    };
}
function pullEvent(kind, { pull_request, repository }) {
    const issue = issueOf(pull_request);
    return issue
        ? { kind, place: placeOf(repository), issue, pull: pull_request.number, at: pull_request.updated_at }
        : undefined;
}
/** The branch's prefix is in the config, which is not known here. Castle's commits name their issue. */
function issueBehind(branch, message) {
    const issue = issueInBranch(branch);
    return /castle/i.test(branch) || message.includes(`Refs #${issue}`) ? issue : undefined;
}
/** The branch's prefix is in the config, which is not known here. */
function checksEvent(place, branches, commit, at) {
    for (const branch of branches) {
        const issue = issueInBranch(branch);
        if (issue)
            return { kind: "checks", place, issue, branch, commit, at };
    }
    return undefined;
}
function suiteEvent({ check_suite: suite, repository, }) {
    return checksEvent(placeOf(repository), [suite.head_branch ?? ""], suite.head_sha, suite.updated_at);
}
function statusEvent({ state, sha, branches, updated_at, repository, }) {
    const tips = branches.filter((branch) => branch.commit.sha === sha).map(({ name }) => name);
    return state === "pending" ? undefined : checksEvent(placeOf(repository), tips, sha, updated_at);
}

;// CONCATENATED MODULE: ./github/route/events.js






const WORKFLOW_PATH = `.github/workflows/${wake/* WORKFLOW_FILE */.XC}`;
/** The webhooks that can matter. */
const ROUTED = [
    "projects_v2_item.created",
    "projects_v2_item.edited",
    "issue_comment.created",
    "issues.closed",
    "issue_dependencies.blocked_by_removed",
    "pull_request.closed",
    "pull_request.dequeued",
    "pull_request_review.submitted",
    "pull_request_review_comment.created",
    "check_suite.completed",
    "status",
    "workflow_run.completed",
    "push",
];
const NO_COLUMN = "No Status";
/** GitHub lists a push's commits only up to a limit, which is this low on some hosts. */
const LISTED_COMMITS = 20;
const READERS = {
    "projects_v2_item.created": cardEvent,
    "projects_v2_item.edited": moveEvent,
    "issue_comment.created": commentEvent,
    "issues.closed": closedEvent,
    "issue_dependencies.blocked_by_removed": ({ blocked_issue: issue, repository }) => issue && { kind: "unblocked", place: placeOf(repository), issue: issue.number, at: (0,tracker/* timestamp */.v)() },
    "pull_request.closed": (payload) => pullEvent("pull-closed", payload),
    // A merge takes it out of the queue too.
    "pull_request.dequeued": (payload) => payload.pull_request.state === "open" ? pullEvent("pull-dequeued", payload) : undefined,
    "pull_request_review.submitted": reviewEvent,
    "pull_request_review_comment.created": threadEvent,
    "check_suite.completed": suiteEvent,
    status: statusEvent,
    "workflow_run.completed": runEvent,
    push: pushEvent,
};
/** A webhook's name in `ROUTED`, if it is there. */
const routedAs = (name, action) => ROUTED.find((each) => each === (typeof action === "string" ? `${name}.${action}` : name));
/** What a webhook means to Castle. Most mean nothing, and that is told here without asking GitHub. */
function readEvent(name, payload) {
    const routed = routedAs(name, "action" in payload ? payload.action : undefined);
    return routed && READERS[routed](payload);
}
function cardEvent(payload) {
    const { projects_v2_item: item, sender } = payload;
    if (!item.node_id || item.content_type !== "Issue" || item.archived_at || !isPerson(sender))
        return undefined;
    return { kind: "card", item: item.node_id, by: sender.login, at: item.updated_at };
}
function moveEvent(payload) {
    const card = cardEvent(payload);
    const change = payload.changes && "field_value" in payload.changes && payload.changes.field_value;
    if (!card || !change)
        return undefined;
    const { field_node_id, field_type = "single_select", field_name = "Status", from, to } = change;
    if (field_type !== "single_select" || field_name !== "Status")
        return undefined;
    return { ...card, field: field_node_id, from: columnName(from), to: to === null ? NO_COLUMN : columnName(to) };
}
const columnName = (value) => typeof value === "object" && value !== null && "name" in value ? String(value.name) : undefined;
function commentEvent({ comment, issue, repository }) {
    const { id, body, user, created_at: at } = comment;
    if (!user || !isPerson(user) || (0,commands/* isCastles */.Gh)(body))
        return undefined;
    const said = (0,commands/* commandIn */.vt)(body) ?? { kind: "reply" };
    if (said.kind === "reply" && (issue.state === "closed" || (0,commands/* isForSomeoneElse */.P5)(body)))
        return undefined;
    const event = { form: "comment", place: placeOf(repository), at, id, by: user.login, said };
    if (!issue.pull_request)
        return { ...event, kind: "comment", issue: issue.number };
    const named = issueInBody(issue.body);
    if (named)
        return { ...event, kind: "comment", issue: named, pull: issue.number };
    // People's talk on their own pull requests is worth no request.
    const isTalk = said.kind === "reply" && isPerson(issue.user);
    return isTalk ? undefined : { ...event, kind: "stray-comment", pull: issue.number };
}
function closedEvent({ issue, repository, sender }) {
    const at = issue.closed_at ?? issue.updated_at;
    return { kind: "closed", place: placeOf(repository), issue: issue.number, at, by: sender.login };
}
function runEvent({ workflow_run: run, repository }) {
    const place = placeOf(repository);
    // Another branch's copy of the workflow may have been changed to say anything.
    const isOurs = run.path === WORKFLOW_PATH && run.event === "workflow_dispatch" && run.head_branch === place.branch;
    const title = run.display_title ?? "";
    const name = isOurs && run.conclusion !== "success" ? (0,wake/* parseRunName */.E0)(title) : undefined;
    if (!name)
        return undefined;
    const cancelled = run.conclusion === "cancelled";
    const ended = { id: String(run.id), request: name.request, cancelled, title, url: run.html_url };
    return { kind: "run", place, issue: name.issue, at: run.updated_at, run: ended };
}
function pushEvent({ ref, after, deleted, created, commits, forced, repository, }) {
    const place = placeOf(repository);
    const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
    if (!branch || deleted)
        return undefined;
    // No pull request of Castle's goes into a branch that is new, or into another issue's.
    if (branch !== place.branch && (created || issueBehind(branch, commits.at(-1)?.message ?? "")))
        return undefined;
    const isComplete = !forced && commits.length > 0 && commits.length < LISTED_COMMITS;
    // The payload that a workflow gets has no lists of files.
    const touches = ({ added, modified, removed }) => [added, modified, removed].some((paths) => paths?.includes(schema/* CONFIG_PATH */.tF) ?? true);
    return {
        kind: "push",
        place,
        branch,
        commit: after,
        mayChangeConfig: branch === place.branch && (!isComplete || commits.some(touches)),
    };
}

// EXTERNAL MODULE: ./github/credentials.js
var credentials = __webpack_require__(41176);
;// CONCATENATED MODULE: ./app/refusal.js


/** All that the exchange ever tells a caller. 401: the token proves nothing. 403: it proves the wrong thing. */
const REASONS = {
    missing: [401, 'No OIDC token was sent. Send the job\'s as "Authorization: Bearer <token>".'],
    signature: [401, "The OIDC token is not signed by the issuer that this App trusts. Check its CASTLE_OIDC_ISSUER."],
    issuer: [401, "The OIDC token names an issuer that this App does not trust. Check its CASTLE_OIDC_ISSUER."],
    audience: [401, `The OIDC token is for another audience. Request it for "${credentials/* AUDIENCE */.X}".`],
    time: [401, "The OIDC token has expired or is not valid yet. Request a new one, and check the App's clock."],
    claims: [401, "The OIDC token lacks the claims of a GitHub Actions job."],
    event: [403, "Only a run started by workflow_dispatch gets a token."],
    workflow: [403, `Only a job of the repository's own ${WORKFLOW_PATH} gets a token.`],
    branch: [403, "Only a run on the default branch gets a token. Start the workflow from there."],
    ended: [403, "Only a run that is in progress gets a token, and this one is not."],
    attempt: [403, "Only a run's latest attempt gets a token."],
    installation: [403, "The App is not installed on this repository, or is suspended. Install it there."],
    permissions: [
        403,
        "The App needs write access to Actions, Contents, Issues and Pull requests. Grant its installation that.",
    ],
    passing: [503, "The App could not get an answer from GitHub. Try again shortly."],
};
class Refusal extends Error {
    status;
    constructor(reason, cause) {
        const [status, sentence] = REASONS[reason];
        super(sentence, { cause });
        this.status = status;
    }
}

// EXTERNAL MODULE: ../../node_modules/@probot/get-private-key/dist-bundle/index.js
var dist_bundle = __webpack_require__(15842);
;// CONCATENATED MODULE: ./app/settings.js


/** The App cannot start as it is set up. */
class SettingsError extends Error {
    name = "SettingsError";
}
/** Reads the App's variables, and reports everything that is wrong with them at once. */
function readSettings(env) {
    const problems = [];
    function read(name, shape, expected, fallback = "") {
        const value = env[name]?.trim() || fallback;
        if (!shape.test(value))
            problems.push(`${name} is ${value ? JSON.stringify(value) : "not set"}. Set it to ${expected}.`);
        return value;
    }
    const address = (name, fallback) => read(name, /^https?:\/\/[^\s/]\S*$/, `an address such as ${fallback}`, fallback).replace(/\/+$/, "");
    const repos = /^[\s,]*(?:[\w.-]+\/(?:[\w.-]+|\*)(?:[\s,]+|$))*$/;
    const settings = {
        appId: Number(read("APP_ID", /^[1-9]\d*$/, "the number on the App's settings page")),
        privateKey: readKey(env, problems),
        // Without a secret, Probot would accept whatever is signed with a well-known one.
        secret: read("WEBHOOK_SECRET", /./, "the webhook secret on the App's settings page"),
        host: env.HOST?.trim() || "localhost",
        port: Number(read("PORT", /^\d{1,5}$/, "a port number", "3000")),
        apiUrl: address("GITHUB_API_URL", "https://api.github.com"),
        issuer: address("CASTLE_OIDC_ISSUER", "https://token.actions.githubusercontent.com"),
        boardRepos: read("CASTLE_BOARD_REPOS", repos, 'a list such as "acme/app, acme/*"')
            .toLowerCase()
            .match(/[^\s,]+/g) ?? [],
    };
    if (problems.length > 0)
        throw new SettingsError(problems.join("\n"));
    return settings;
}
/** Never quotes what it found: that may be most of a key. */
function readKey({ PRIVATE_KEY, PRIVATE_KEY_PATH }, problems) {
    if (!PRIVATE_KEY && !PRIVATE_KEY_PATH) {
        problems.push("PRIVATE_KEY is not set. Set it to the App's private key, or PRIVATE_KEY_PATH to its .pem file.");
        return "";
    }
    try {
        const pem = (0,dist_bundle/* getPrivateKey */.T)({ env: { PRIVATE_KEY, PRIVATE_KEY_PATH } }) ?? "";
        return (0,external_node_crypto_.createPrivateKey)(pem).export({ type: "pkcs8", format: "pem" }).toString();
    }
    catch {
        problems.push(PRIVATE_KEY
            ? "PRIVATE_KEY is not a private key. Set it to the whole .pem file, as it is or in base64."
            : "PRIVATE_KEY_PATH does not lead to a private key. Set it to the path of the App's .pem file.");
        return "";
    }
}
function mayUseBoard({ boardRepos }, fullName) {
    const name = fullName.toLowerCase();
    return boardRepos.includes(name) || boardRepos.includes(name.replace(/\/.*/, "/*"));
}

;// CONCATENATED MODULE: ./app/exchange.js





const NEEDED = {
    actions: "write",
    contents: "write",
    issues: "write",
    pull_requests: "write",
};
const DEADLINE_MS = 10_000;
/** Trades a job's verified claims for a token to its own repository. */
async function exchange(claims, settings) {
    checkWorkflow(claims);
    const deadline = AbortSignal.timeout(DEADLINE_MS);
    const grant = await mint(promptApi(settings, deadline), claims, mayUseBoard(settings, claims.repository));
    // Checking with the new token also proves that the claims' name and id are of one repository.
    const api = promptApi(settings, deadline, grant.token);
    try {
        await checkRun(api, claims);
        return grant;
    }
    catch (error) {
        // No one has seen the token, so it does no harm if this fails too.
        await api.rest.apps.revokeInstallationAccessToken().catch(() => undefined);
        throw error;
    }
}
function checkWorkflow({ event_name, repository, ref, workflow_ref, job_workflow_ref }) {
    if (event_name !== "workflow_dispatch")
        throw new Refusal("event");
    const ours = `${repository}/${WORKFLOW_PATH}@${ref}`;
    // The job of a reusable workflow would run code from some other branch or repository.
    if (workflow_ref !== ours || (job_workflow_ref ?? ours) !== ours)
        throw new Refusal("workflow");
}
async function mint(app, claims, mayHaveBoard) {
    const installation = (await (0,github_api/* found */.F9)(app.rest.apps.getRepoInstallation((0,github_api/* repoNamed */.G3)(claims.repository))))?.data;
    if (!installation || installation.suspended_at)
        throw new Refusal("installation");
    const held = installation.permissions;
    if (Object.keys(NEEDED).some((name) => held[name] !== "write"))
        throw new Refusal("permissions");
    // Narrowing to a repository does not narrow this permission: it opens every board of the organization.
    const board = mayHaveBoard && ["write", "admin"].includes(held.organization_projects ?? "");
    const { data } = await app.rest.apps
        .createInstallationAccessToken({
        installation_id: installation.id,
        repository_ids: [Number(claims.repository_id)],
        permissions: {
            ...NEEDED,
            ...(held.checks && { checks: "read" }),
            ...(held.statuses && { statuses: "read" }),
            // GitHub finds a team to request as a reviewer only for a token that can read the organization's members.
            ...(held.members && { members: "read" }),
            ...(held.workflows === "write" && { workflows: "write" }),
            ...(board && { organization_projects: "write" }),
        },
    })
        .catch((error) => {
        throw (0,github_api/* statusOf */.c2)(error) === 422 ? new Refusal("installation", error) : error;
    });
    return { token: data.token, expiresAt: data.expires_at, app: installation.app_slug, board };
}
async function checkRun(api, claims) {
    const repo = (0,github_api/* repoNamed */.G3)(claims.repository);
    const [repository, run] = await Promise.all([
        (0,github_api/* found */.F9)(api.rest.repos.get(repo)),
        (0,github_api/* found */.F9)(api.rest.actions.getWorkflowRun({ ...repo, run_id: Number(claims.run_id) })),
    ]);
    if (repository?.data.id !== Number(claims.repository_id))
        throw new Refusal("installation");
    if (claims.ref !== `refs/heads/${repository.data.default_branch}`)
        throw new Refusal("branch");
    if (!run || run.data.status === "completed")
        throw new Refusal("ended");
    if (run.data.run_attempt !== Number(claims.run_attempt))
        throw new Refusal("attempt");
    // A run that still shows as queued passes: only a running job gets an OIDC token, so that is GitHub lagging.
}

// EXTERNAL MODULE: ../../node_modules/jose/dist/webapi/util/errors.js
var errors = __webpack_require__(73622);
// EXTERNAL MODULE: ../../node_modules/jose/dist/webapi/jwt/verify.js + 2 modules
var verify = __webpack_require__(12222);
// EXTERNAL MODULE: ../../node_modules/jose/dist/webapi/jwks/remote.js + 1 modules
var remote = __webpack_require__(61535);
// EXTERNAL MODULE: ../../node_modules/typebox/build/index.mjs + 1 modules
var build = __webpack_require__(58467);
// EXTERNAL MODULE: ../../node_modules/typebox/build/schema/index.mjs + 145 modules
var build_schema = __webpack_require__(37434);
;// CONCATENATED MODULE: ./app/oidc.js





const Id = build/* Type.String */.ZUJ.String({ pattern: "^[1-9]\\d{0,14}$" });
// `sub` is left out: a repository can change its format.
const Claims = build/* Type.Object */.ZUJ.Object({
    repository: build/* Type.String */.ZUJ.String({ pattern: "^[\\w.-]+/[\\w.-]+$" }),
    repository_id: Id,
    ref: build/* Type.String */.ZUJ.String(),
    event_name: build/* Type.String */.ZUJ.String(),
    workflow_ref: build/* Type.String */.ZUJ.String(),
    job_workflow_ref: build/* Type.Optional */.ZUJ.Optional(build/* Type.String */.ZUJ.String()),
    run_id: Id,
    run_attempt: Id,
});
const Discovery = build/* Type.Object */.ZUJ.Object({ jwks_uri: build/* Type.String */.ZUJ.String() });
const CLAIM_REASONS = { iss: "issuer", aud: "audience", exp: "time", nbf: "time" };
const DISCOVERY_MS = 5000;
/** Gives the claims of a job's OIDC token, or throws a `Refusal`. */
function verifierFor(issuer) {
    let keys;
    const key = async (...token) => {
        try {
            keys ??= await discoverKeys(issuer);
            return await keys(...token);
        }
        catch (error) {
            const isUnknown = error instanceof errors/* JWKSNoMatchingKey */.BT || error instanceof errors/* JWKSMultipleMatchingKeys */.$4;
            throw isUnknown ? error : new Refusal("passing", error);
        }
    };
    return async (token) => {
        const wanted = { issuer, audience: credentials/* AUDIENCE */.X, algorithms: ["RS256"], requiredClaims: ["exp"], clockTolerance: 5 };
        const { payload } = await (0,verify/* jwtVerify */.V)(token, key, wanted).catch(refuse);
        if (!(0,build_schema/* Check */.Jlk)(Claims, payload))
            throw new Refusal("claims");
        return payload;
    };
}
function refuse(error) {
    if (error instanceof Refusal)
        throw error;
    const isClaim = error instanceof errors/* JWTClaimValidationFailed */.ie || error instanceof errors/* JWTExpired */.n;
    throw new Refusal(isClaim ? (CLAIM_REASONS[error.claim] ?? "claims") : "signature");
}
async function discoverKeys(issuer) {
    const url = `${issuer}/.well-known/openid-configuration`;
    const response = await fetch(url, { signal: AbortSignal.timeout(DISCOVERY_MS) });
    const document = await response.json();
    if (!(0,build_schema/* Check */.Jlk)(Discovery, document))
        throw new Error(`${url} answered ${response.status} and named no keys.`);
    return (0,remote/* createRemoteJWKSet */.RD)(new URL(document.jwks_uri));
}

;// CONCATENATED MODULE: ./app/http.js




const WEBHOOK_PATH = "/api/github/webhooks";
/** Room for a comment and its issue at their longest. Probot alone would buffer any size before checking a signature. */
const LARGEST_BODY = 2 * 1024 * 1024;
const UPLOAD_MS = 15_000;
/** The App's three addresses. No answer holds an error's own words. */
function serverFor(settings, webhooks, log) {
    const handlers = {
        [`POST ${WEBHOOK_PATH}`]: capped(webhooks),
        "POST /api/token": tokenHandler(settings, log),
        "GET /healthz": async (_, response) => send(response, 200, { ok: true }),
    };
    return (0,external_node_http_.createServer)({ requestTimeout: UPLOAD_MS, headersTimeout: UPLOAD_MS }, (request, response) => {
        const [path = ""] = (request.url ?? "").split("?");
        const handler = handlers[`${request.method} ${path.replace(/\/$/, "")}`];
        if (!handler)
            return send(response, 404, { error: "Castle has nothing at this address." });
        handler(request, response).catch((error) => {
            log.error(error);
            if (!response.headersSent)
                send(response, 500, { error: "Castle could not handle this request." });
        });
    });
}
function capped(webhooks) {
    return async (request, response) => {
        const chunks = [];
        let size = 0;
        for await (const chunk of request.iterator({ destroyOnReturn: false })) {
            size += chunk.length;
            if (size > LARGEST_BODY)
                break;
            chunks.push(chunk);
        }
        if (size <= LARGEST_BODY)
            return webhooks(Object.assign(request, { body: Buffer.concat(chunks).toString() }), response);
        // The rest is thrown away as it comes. Closing instead could cost the sender this answer.
        request.resume();
        return send(response, 413, { error: "The body is larger than any event that Castle acts on." });
    };
}
function tokenHandler(settings, log) {
    const verify = verifierFor(settings.issuer);
    return async (request, response) => {
        let job = {};
        try {
            const [, proof] = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? "") ?? [];
            if (!proof)
                throw new Refusal("missing");
            const claims = await verify(proof);
            job = { repository: claims.repository, run: claims.run_id };
            const grant = await exchange(claims, settings);
            log.info({ ...job, board: grant.board }, "Gave a job its token.");
            send(response, 200, grant);
        }
        catch (error) {
            const { status, message, cause } = error instanceof Refusal ? error : new Refusal("passing", error);
            log.warn({ ...job, err: cause }, message);
            send(response, status, { error: message });
        }
    };
}
function send(response, status, body) {
    response.writeHead(status, { "content-type": "application/json", "cache-control": "no-store" });
    response.end(JSON.stringify(body));
}

// EXTERNAL MODULE: ./render/escape.js + 1 modules
var render_escape = __webpack_require__(47395);
;// CONCATENATED MODULE: ./github/route/reply.js

/** Answers a request once, however often its webhook arrives. */
async function reply(api, repo, { issue, request, at, text }) {
    const head = `<!-- castle:reply -->\n<!-- castle:to ${encodeURIComponent(request)} -->\n`;
    const thread = { ...repo, issue_number: issue };
    const later = await api.paginate(api.rest.issues.listComments, { ...thread, since: at, per_page: 100 });
    if (later.some(({ body }) => body?.startsWith(head)))
        return;
    await api.rest.issues.createComment({ ...thread, body: `${head}\n${text}`, ...(0,github_api/* once */.Oo)() });
}

;// CONCATENATED MODULE: ./github/route/dispatch.js






/**
 * Starts one run for a request, and says on the issue if it cannot. Returns a line for the log.
 * After an outage it also throws, so that the webhook counts as failed and is delivered again.
 */
async function dispatch(api, place, wanted, { at, isNew }) {
    const { issue, request } = wanted;
    const name = `${request} for ${place.repo.owner}/${place.repo.repo}#${issue}`;
    async function look() {
        const runs = await runsSince(api, place.repo, at);
        return runs.some((run) => run.issue === issue && run.request === request) ? `Found a run of ${name}.` : undefined;
    }
    const create = () => dispatch_send(api, place, wanted).then(() => `Dispatched ${name}.`);
    try {
        return (isNew ? undefined : await look()) ?? (await (0,client/* createOnce */.Ur)(create, look));
    }
    catch (error) {
        if ((0,github_api/* statusOf */.c2)(error) === undefined)
            throw error;
        await reply(api, place.repo, { issue, request, at, text: failureText(error, wanted) });
        if ((0,github_api/* isPassing */.WG)(error))
            throw error;
        return `GitHub refused ${name} with ${(0,github_api/* statusOf */.c2)(error)}, and the issue says so.`;
    }
}
/** Castle's runs from this time on, as their names describe them. */
async function runsSince(api, repo, at) {
    const query = { ...repo, workflow_id: wake/* WORKFLOW_FILE */.XC, created: `>=${at}`, per_page: 100 };
    const runs = (await (0,github_api/* found */.F9)(api.paginate(api.rest.actions.listWorkflowRuns, query))) ?? [];
    return runs.flatMap(({ display_title, status }) => {
        const name = (0,wake/* parseRunName */.E0)(display_title);
        return name ? { ...name, status } : [];
    });
}
function dispatch_send(api, { repo, branch }, wanted) {
    const inputs = { ...wanted, issue: String(wanted.issue) };
    return api.rest.actions.createWorkflowDispatch({
        ...repo,
        workflow_id: wake/* WORKFLOW_FILE */.XC,
        ref: branch,
        inputs,
        ...(0,github_api/* once */.Oo)(),
    });
}
function failureText(error, { requester }) {
    const again = requester ? "ask again" : "comment `/castle retry`";
    return `**Castle could not start a run.** ${diagnosis(error)} ${again}.`;
}
function diagnosis(error) {
    const status = (0,github_api/* statusOf */.c2)(error);
    if ((0,github_api/* isPassing */.WG)(error))
        return `GitHub kept answering ${status}. If nothing starts in the next few minutes,`;
    if (status === 404)
        return `The default branch has no \`${WORKFLOW_PATH}\`. Add Castle's workflow there, then`;
    if (status !== 422)
        return `GitHub answered ${status}. Give Castle the permission \`actions: write\`, then`;
    const [said = ""] = error instanceof Error ? error.message.split(" - http") : [];
    const remedy = `Check that \`${WORKFLOW_PATH}\` is enabled and has all of Castle's inputs, then`;
    return `GitHub said: ${(0,render_escape/* code */.aY)(said.slice(0, 200))}. ${remedy}`;
}

// EXTERNAL MODULE: ./config/board.js
var config_board = __webpack_require__(98667);
// EXTERNAL MODULE: ./config/parse.js + 3 modules
var parse = __webpack_require__(71412);
// EXTERNAL MODULE: ./pipeline/fleet.js
var pipeline_fleet = __webpack_require__(57195);
// EXTERNAL MODULE: ./pipeline/state.js
var pipeline_state = __webpack_require__(60822);
;// CONCATENATED MODULE: ./github/route/stored.js






/** A config with a mistake is routed by the defaults, so that a job starts and reports the mistake. */
function configFrom(text) {
    try {
        const config = (0,parse/* parseConfig */.o4)(text);
        return { config, board: config.board === undefined ? undefined : (0,config_board/* parseBoard */.G)(config.board), isBroken: false };
    }
    catch (error) {
        if (error instanceof parse/* ConfigError */.xL)
            return { config: (0,parse/* parseConfig */.o4)(undefined), isBroken: true };
        throw error;
    }
}
const readConfig = async (api, repo) => configFrom(await readFile(api, repo, schema/* CONFIG_PATH */.tF));
/** An issue's state, or why its record cannot be read. With no record, neither. */
async function readRecord(api, repo, issue) {
    const text = await readFile(api, repo, "state.json", (0,pipeline_state/* recordRef */.Ji)(issue));
    try {
        return text === undefined ? {} : { state: (0,pipeline_state/* parseStored */.Tw)(text, (0,pipeline_state/* recordRef */.Ji)(issue)) };
    }
    catch (error) {
        if (error instanceof pipeline_state/* RecordError */.W1)
            return { problem: error.message };
        throw error;
    }
}
async function readFleet(api, repo) {
    const text = await readFile(api, repo, pipeline_fleet/* FLEET_FILE */.oU, pipeline_fleet/* FLEET_REF */.D$);
    return text === undefined ? pipeline_fleet/* EMPTY_FLEET */.DR : (0,pipeline_state/* parseStored */.Tw)(text, pipeline_fleet/* FLEET_REF */.D$);
}
/** One request, for a custom ref too. Only the raw form holds a file of over 1 MB. */
async function readFile(api, repo, path, ref) {
    const answer = await (0,github_api/* found */.F9)(api.rest.repos.getContent({ ...repo, path, ref, mediaType: { format: "raw" } }));
    const text = answer?.data;
    return typeof text === "string" ? text : undefined;
}

;// CONCATENATED MODULE: ./github/route/blockers.js




const BLOCKING = `query Blocking($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { issue(number: $number) { blocking(first: 50) { nodes {
    number closed repository { nameWithOwner defaultBranchRef { name } } blockedBy(first: 50) { nodes { closed } }
  } } } }
}`;
/** Wakes the issues whose last open blocker was this one. */
async function wakeBlocked(api, { place, issue, at }) {
    const answer = await api.graphql(BLOCKING, { ...place.repo, number: issue }).catch((error) => {
        // It may also block issues in repositories that Castle was not given.
        if ((0,client/* isUnseen */.NM)(error))
            return error.data;
        throw error;
    });
    const freed = (answer?.repository?.issue?.blocking.nodes ?? []).flatMap((each) => {
        const branch = each?.repository.defaultBranchRef?.name;
        if (!each || !branch || each.closed || each.blockedBy.nodes.some((blocker) => blocker?.closed === false))
            return [];
        return { place: { repo: (0,github_api/* repoNamed */.G3)(each.repository.nameWithOwner), branch }, issue: each.number, at };
    });
    return Promise.all(freed.map((event) => wakeUnblocked(api, event)));
}
async function wakeUnblocked(api, { place, issue, at }) {
    const { state } = await readRecord(api, place.repo, issue);
    if (state?.end?.cause !== "blocked")
        return `Issue ${issue} was not waiting for another.`;
    return dispatch(api, place, { issue, request: `unblocked:${at}`, command: "unblocked" }, { at });
}

// EXTERNAL MODULE: ./pipeline/ends.js
var ends = __webpack_require__(25389);
// EXTERNAL MODULE: ./pipeline/stages.js
var stages = __webpack_require__(88444);
// EXTERNAL MODULE: ./render/status.js
var render_status = __webpack_require__(50555);
// EXTERNAL MODULE: ./github/people.js
var people = __webpack_require__(83959);
// EXTERNAL MODULE: ./pipeline/follow-up.js + 1 modules
var follow_up = __webpack_require__(2550);
// EXTERNAL MODULE: ./pipeline/work.js
var pipeline_work = __webpack_require__(51934);
// EXTERNAL MODULE: ./github/checks.js
var github_checks = __webpack_require__(8781);
// EXTERNAL MODULE: ./github/pull-thread.js
var pull_thread = __webpack_require__(91808);
;// CONCATENATED MODULE: ./github/route/pulls.js











const NOT_OURS = "The pull request is not Castle's.";
/** The issue's state, if its record says that this pull request is Castle's. */
async function stateBehind(api, place, issue, pull) {
    const { state } = await readRecord(api, place.repo, issue);
    return state?.repos[pipeline_state/* HOME */.yZ]?.pull?.number === pull ? state : undefined;
}
async function routePull(api, { kind, place, issue, pull, at, by }) {
    if (by && !(await (0,people/* trustedAmong */.Q)(api, place.repo, (await readConfig(api, place.repo)).config)(by)))
        return `${by} has no write permission.`;
    const state = await stateBehind(api, place, issue, pull);
    if (!state)
        return NOT_OURS;
    // Castle mends neither a failed check nor a conflict while the pull request is in a merge queue.
    const hasFailed = kind === "pull-dequeued" && state.repos[pipeline_state/* HOME */.yZ]?.checks?.state === "failed";
    const command = kind === "pull-closed" ? "closed" : hasFailed ? "checks" : "conflict";
    if (command === "conflict" && !(state.status === "ready" && (await (0,pull_thread/* conflicts */.em)(api, { ...place.repo, number: pull }))))
        return "The pull request has no conflict to resolve.";
    return dispatch(api, place, { issue, request: `${command}:${pull}:${at}`, command }, { at });
}
/** A run costs a minute, so one is started only when the checks have something new to say. */
async function routeChecks(api, { place, issue, branch, commit, at }) {
    const { state } = await readRecord(api, place.repo, issue);
    const work = state?.repos[pipeline_state/* HOME */.yZ];
    if (!state || work?.branch !== branch || !(0,pipeline_work/* isApproved */.SZ)(work) || work.pull?.ended)
        return "No pull request of Castle's waits for these checks.";
    if (commit !== work.head.sha && work.published.includes(commit))
        return "These checks are of an earlier commit.";
    // A job that is publishing just now may have looked at the checks a moment too early.
    // A pull request that was parked for a conflict runs checks again once a person has resolved it.
    if (work.pull && (0,follow_up/* isWatched */.Df)(state) && state.end?.cause !== "conflict") {
        const checks = await (0,github_checks/* readChecks */.w)(api, place.repo, { ...work, number: work.pull.number, head: commit });
        const verdict = (0,follow_up/* verdictOn */.Hc)(state, { head: commit, checks });
        if (verdict.state === "pending" || JSON.stringify(verdict) === JSON.stringify(work.checks))
            return `The checks are ${verdict.state}, as before.`;
    }
    return dispatch(api, place, { issue, request: `checks:${commit.slice(0, 7)}:${at}`, command: "checks" }, { at });
}
const OPEN_PULLS = `query OpenPulls($owner: String!, $repo: String!, $base: String!, $after: String) {
  repository(owner: $owner, name: $repo) { pullRequests(states: OPEN, baseRefName: $base, first: 100, after: $after) {
    pageInfo { hasNextPage endCursor }
    nodes { number body headRefName isInMergeQueue mergeable }
  } }
}`;
const RECOMPUTE_MS = 1500;
/** Wakes the issues whose pull requests conflict, now that their base has moved. */
async function routeBaseMove(api, { place, branch, commit }) {
    const pulls = [];
    for (let after = null, more = true; more;) {
        const answer = await api.graphql(OPEN_PULLS, {
            ...place.repo,
            base: branch,
            after,
        });
        pulls.push(...answer.repository.pullRequests.nodes);
        ({ endCursor: after, hasNextPage: more } = answer.repository.pullRequests.pageInfo);
    }
    const wake = async ({ number, body, headRefName, isInMergeQueue, mergeable }) => {
        const issue = issueOf({ body, head: { ref: headRefName } });
        if (!issue || isInMergeQueue)
            return [];
        if (mergeable !== "CONFLICTING") {
            // Just after a push, "mergeable" may still be the answer for the old base.
            await (0,promises_.setTimeout)(RECOMPUTE_MS);
            if (!(await (0,pull_thread/* conflicts */.em)(api, { ...place.repo, number })))
                return [];
        }
        if ((await stateBehind(api, place, issue, number))?.status !== "ready")
            return [];
        return dispatch(api, place, { issue, request: `base:${commit.slice(0, 7)}`, command: "conflict" }, { at: (0,tracker/* timestamp */.v)(), isNew: true });
    };
    return (await Promise.all(pulls.map(wake))).flat();
}

;// CONCATENATED MODULE: ./github/route/comments.js













const HELP = [
    "| Comment | What Castle does |",
    "|---|---|",
    ...Object.values(commands/* COMMANDS */.Lo).map(({ usage, does }) => `| \`/castle ${usage}\` | ${does} |`),
].join("\n");
const LONGEST_PROBLEM = 500;
const HINT = "Castle acts on a review that requests changes. To have it work on these comments, write `/castle fix` here, or in one thread for that thread alone.";
const NOTED = "That is part of the task now, but no work is under way. `/castle retry` takes it up, or `/castle fix` once there is a pull request.";
async function routeStrayComment(api, event) {
    const pull = await (0,github_api/* found */.F9)(api.rest.pulls.get({ ...event.place.repo, pull_number: event.pull }));
    const issue = pull && issueInBranch(pull.data.head.ref);
    return issue ? routeComment(api, { ...event, kind: "comment", issue }) : NOT_OURS;
}
async function routeComment(api, event) {
    const { place, issue, pull, at, by, said } = event;
    const request = `${event.form}:${event.id}`;
    const isWords = said.kind === "reply" || said.kind === "say";
    const state = pull
        ? await stateBehind(api, place, issue, pull)
        : isWords
            ? (await readRecord(api, place.repo, issue)).state
            : undefined;
    if (pull && !state)
        return NOT_OURS;
    // A running job finds plain comments by itself, so only a parked issue needs waking for one.
    const isUnawaited = isWords && !(0,ends/* takesReply */.z)(state?.end);
    if (isUnawaited && (said.kind === "reply" || (state && (0,pipeline_state/* isActive */.$m)(state))))
        return "The issue is not waiting for an answer.";
    const { config } = await readConfig(api, place.repo);
    if (said.kind === "reply" && config.steering === "commands")
        return "Only commands count in this repository.";
    if (!(await (0,people/* trustedAmong */.Q)(api, place.repo, config)(by)))
        return `${by} has no write permission.`;
    if (said.kind === "remark")
        return hint(api, event);
    // It may name one of the repository's own stages.
    const isRun = said.kind === "mistake" && (0,stages/* stageNamed */.ap)(said.stage ?? "", config) !== undefined;
    const isQuery = said.kind === "help" || said.kind === "status" || said.kind === "mistake";
    if ((isQuery && !isRun) || isUnawaited) {
        const text = isQuery ? await answer(api, event, said, config) : NOTED;
        await reply(api, place.repo, { issue: pull ?? issue, request, at, text });
        return `Answered ${request}.`;
    }
    const wanted = { issue, request, command: isRun ? "run" : said.kind, requester: by };
    const [outcome] = await Promise.all([dispatch(api, place, wanted, { at }), acknowledge(api, event)]);
    return outcome;
}
/** Once for each pull request. GitHub wraps a lone reply in a review too, Castle's own and `/castle fix` included. */
async function hint(api, { place, pull = 0, id }) {
    const review = { ...place.repo, pull_number: pull, review_id: id, per_page: 100 };
    const { data: comments } = await api.rest.pulls.listCommentsForReview(review);
    const isReply = comments.length > 0 && comments.every(({ in_reply_to_id }) => in_reply_to_id);
    if (isReply || comments.some(({ body }) => (0,commands/* commandIn */.vt)(body)))
        return "The review needs no hint.";
    await reply(api, place.repo, { issue: pull, request: "hint", at: "2000-01-01T00:00:00Z", text: HINT });
    return "The review has its hint.";
}
async function answer(api, { place, issue }, query, config) {
    if (query.kind === "mistake")
        return (0,render_escape/* inline */.mG)(query.problem.slice(0, LONGEST_PROBLEM));
    if (query.kind === "help")
        return HELP;
    const { state, problem } = await readRecord(api, place.repo, issue);
    return problem ? (0,render_escape/* inline */.mG)(problem) : (0,render_status/* statusText */.qS)(state ?? (0,pipeline_state/* newState */.om)(issue), config);
}
/** A locked issue takes no reactions, and the command counts all the same. */
async function acknowledge(api, { place, id, form }) {
    const reaction = { ...place.repo, comment_id: id, content: "eyes", ...(0,github_api/* once */.Oo)() };
    const { createForIssueComment, createForPullRequestReviewComment } = api.rest.reactions;
    if (form !== "review")
        await (form === "thread" ? createForPullRequestReviewComment : createForIssueComment)(reaction).catch(() => undefined);
}

;// CONCATENATED MODULE: ./github/route/card.js



const QUERY = `query MovedCard($item: ID!) {
  node(id: $item) { ... on ProjectV2Item {
    isArchived
    project { url }
    status: fieldValueByName(name: "Status") { ... on ProjectV2ItemFieldSingleSelectValue {
      name updatedAt field { ... on ProjectV2SingleSelectField { id } }
    } }
    content { ... on Issue {
      number closed
      repository {
        nameWithOwner
        defaultBranchRef { name }
        config: object(expression: "HEAD:${schema/* CONFIG_PATH */.tF}") { ... on Blob { text } }
      }
    } }
  } }
}`;
/** A board's webhook names neither issue nor repository, so one query brings all that routing needs. */
async function readCard(api, item) {
    const node = await readItem(api, item);
    const repository = node?.content?.repository;
    if (!node?.content || node.isArchived || node.content.closed || !repository?.defaultBranchRef)
        return undefined;
    const { status } = node;
    return {
        place: { repo: (0,github_api/* repoNamed */.G3)(repository.nameWithOwner), branch: repository.defaultBranchRef.name },
        issue: node.content.number,
        boardUrl: node.project.url,
        status: status?.name ? { column: status.name, at: status.updatedAt, field: status.field.id } : undefined,
        configText: repository.config?.text ?? undefined,
    };
}
async function readItem(api, item) {
    try {
        return (await api.graphql(QUERY, { item })).node;
    }
    catch (error) {
        // The card is gone, or its issue is in a repository that Castle was not given.
        if ((0,client/* isUnseen */.NM)(error))
            return null;
        throw error;
    }
}

;// CONCATENATED MODULE: ./github/route/moves.js








/**
 * Looking for an earlier run would list every run of a burst once for each of its cards. So for this long a move is
 * checked against memory only. A double that slips through, by way of a second App, is a run that does nothing.
 */
const NEW_MS = 60_000;
async function routeCard(api, event, recent) {
    const card = await readCard(api, event.item);
    if (!card)
        return "The card is not that of an open issue which Castle can see.";
    const { repo } = card.place;
    const { config, board, isBroken } = configFrom(card.configText);
    if (!isBroken && !(board && isOn(board, card)))
        return `${card.boardUrl} is not the board in the repository's config.`;
    const start = startIn(event, card, config);
    const move = start ?? (isBroken ? undefined : stopIn(event, card, config));
    if (!move)
        return "The move neither starts nor stops a stage.";
    // Castle moves cards only out of its own columns, so the usual start, from a backlog, needs no record.
    const mayBeOwn = event.from !== undefined && isCastlesColumn(event.from, config);
    const [isTrusted, record] = await Promise.all([
        (0,people/* trustedAmong */.Q)(api, repo, config)(event.by),
        mayBeOwn || !start ? readRecord(api, repo, card.issue) : undefined,
    ]);
    const state = record?.state;
    if (!isTrusted)
        return `${event.by} has no write permission.`;
    if (state && isKnown(move, state, config))
        return "The record already has this move.";
    if (!start && event.from === undefined && !(state && (0,pipeline_state/* isActive */.$m)(state)))
        return "There is no work to stop.";
    return dispatchMove(api, card, move, recent);
}
function isOn(board, { boardUrl }) {
    const { owner, number } = (0,config_board/* parseBoard */.G)(boardUrl);
    return number === board.number && owner.toLowerCase() === board.owner.toLowerCase();
}
const isCastlesColumn = (column, config) => (0,stages/* stagesIn */.Fi)(column, config).length > 0 || Object.values(config.columns).some((name) => (0,stages/* sameName */.q)(name, column));
/** The card's column, if this event put it there. A later move has its own webhook and its own mover to check. */
function statusBy({ to, at, field }, { status }) {
    if (!status || (field ?? status.field) !== status.field)
        return undefined;
    return (to === undefined ? Date.parse(status.at) <= Date.parse(at) : to === status.column) ? status : undefined;
}
function startIn(event, card, config) {
    const status = statusBy(event, card);
    const [stage] = status ? (0,stages/* stagesIn */.Fi)(status.column, config) : [];
    if (!status || !stage)
        return undefined;
    const request = (0,wake/* moveRequest */.Hj)(event.item, status.at);
    return { ...status, wanted: { issue: card.issue, request, stage, requester: event.by } };
}
/** Goes by the payload: the last write to a card wins, so Castle may have overwritten the move unseen. */
function stopIn(event, card, config) {
    const { item, at, by, from, to, field } = event;
    const column = to ?? (field === undefined ? undefined : statusBy(event, card)?.column);
    const isStage = (name) => (0,stages/* stagesIn */.Fi)(name, config).length > 0;
    if (column === undefined || isStage(column) || (from !== undefined && !isStage(from)))
        return undefined;
    const request = (0,wake/* moveRequest */.Hj)(item, at);
    return { column, at, wanted: { issue: card.issue, request, command: "stop", stage: column, requester: by } };
}
/** Under a personal token, Castle's own moves look like a person's. */
function isKnown({ column, at }, { card, holder, owed }, config) {
    if (card?.column === column && Date.parse(card.at) >= Date.parse(at))
        return true;
    return !!holder && owed.some((effect) => effect.kind === "move" && (0,stages/* sameName */.q)((0,stages/* columnOf */.uV)(effect.column, config), column));
}
async function dispatchMove(api, { place }, { wanted, at }, recent) {
    const key = `${wanted.request} ${wanted.stage}`;
    if (recent.has(key))
        return `${wanted.request} was routed a moment ago.`;
    recent.add(key);
    setTimeout(() => recent.delete(key), NEW_MS).unref();
    try {
        return await dispatch(api, place, wanted, { at, isNew: Date.now() - Date.parse(at) < NEW_MS });
    }
    catch (error) {
        recent.delete(key);
        throw error;
    }
}

;// CONCATENATED MODULE: ./github/route/queue.js




/** How far back to look for a run that still waits for its runner. */
const WAITING_MS = 3_600_000;
/** Wakes the queued issues that could start now. Returns a line for the log for each. */
async function wakeQueue(api, place, now = new Date()) {
    const fleet = (0,pipeline_fleet/* current */.ss)(await readFleet(api, place.repo), now.toISOString());
    if (fleet.queue.length === 0)
        return [];
    const { config, isBroken } = await readConfig(api, place.repo);
    const ready = isBroken ? [] : (0,pipeline_fleet/* due */.dQ)(fleet, config);
    if (ready.length === 0)
        return [];
    // A run that is under way may have read the old config, so only one that has yet to start will do.
    const runs = await runsSince(api, place.repo, inSeconds(now.getTime() - WAITING_MS));
    const waiting = runs.filter(({ status }) => status !== "completed" && status !== "in_progress");
    const outcomes = [];
    for (const { issue, step } of ready) {
        const request = (0,wake/* nextRequest */.zl)(step);
        if (waiting.some((run) => run.issue === issue && (0,wake/* splitRequest */.oX)(run.request).id === request))
            continue;
        outcomes.push(await dispatch(api, place, { issue, request }, { at: inSeconds(now.getTime()), isNew: true }));
    }
    return outcomes;
}
/** GitHub's filters take no fractions of a second. */
const inSeconds = (ms) => new Date(ms).toISOString().replace(/\.\d+Z$/, "Z");

;// CONCATENATED MODULE: ./github/route/runs.js





/** Takes up the work of a run that failed, was cancelled or lost its runner. */
async function routeRun(api, { place, issue, at, run }) {
    const { state, problem } = await readRecord(api, place.repo, issue);
    if (problem)
        return problem;
    const request = (0,wake/* requestAfter */.Ux)(run, state);
    if (request)
        return dispatch(api, place, { issue, request, ...labelOf(run, state) }, { at });
    // A job reports a mistake in the config itself, without a record.
    if (!endsUnseen(run, state) || (await readConfig(api, place.repo)).isBroken)
        return `Run ${run.id} left nothing to do.`;
    const text = "**Castle has given up.** Its runs keep ending before they can record a result. " +
        `[The last one's log](${run.url}) should say why. Put that right, then comment \`/castle retry\`.`;
    await reply(api, place.repo, { issue, request: `run:${run.id}`, at, text });
    return `Gave up after run ${run.id}, and the issue says so.`;
}
/** A run's inputs cannot be read back. Its name keeps the stage, the command, or a stop's column, but no person. */
function labelOf({ title, request }, state) {
    const label = title.split(" · ").slice(1, -1).join(" · ");
    if ((0,stages/* isExtra */.jt)(label) || stages/* STAGE_IDS */.w7.some((id) => id === label))
        return { stage: label };
    if (request.startsWith("move:"))
        return { command: "stop", stage: label, requester: "A writer" };
    return request.startsWith("comment:") ? { command: label } : { stage: state?.stage };
}
/** The last of the restarts has died too, so no job is left to tell anyone. */
function endsUnseen({ id, request, cancelled }, state) {
    const asked = (0,wake/* splitRequest */.oX)(request);
    if (cancelled || asked.repeats < wake/* MAX_RESTARTS */.qH)
        return false;
    if (state?.holder)
        return state.holder.id === id || asked.repeats > wake/* MAX_RESTARTS */.qH;
    return state?.lastRun?.id !== id && (state?.status === "running" || !state?.consumed.includes(asked.id));
}

;// CONCATENATED MODULE: ./github/route/route.js









/**
 * Turns a webhook, or a workflow's event, into dispatches and replies. It is safe to repeat, and worth repeating if
 * it throws. Returns a line for the log, or nothing for an event that `readEvent` drops.
 * A process that routes many events keeps one `recent` for all of them.
 */
async function route(name, payload, api, recent = new Set()) {
    const event = readEvent(name, payload);
    switch (event?.kind) {
        case undefined:
            return undefined;
        case "card":
            return routeCard(api, event, recent);
        case "comment":
            return routeComment(api, event);
        case "stray-comment":
            return routeStrayComment(api, event);
        case "closed":
            return [await routeClosed(api, event), ...(await wakeBlocked(api, event))].join(" ");
        case "unblocked":
            return wakeUnblocked(api, event);
        case "pull-closed":
        case "pull-due":
        case "pull-dequeued":
            return routePull(api, event);
        case "checks":
            return routeChecks(api, event);
        case "run":
            return routeRun(api, event);
        case "push": {
            const woken = await Promise.all([
                event.mayChangeConfig ? wakeQueue(api, event.place) : [],
                routeBaseMove(api, event),
            ]);
            return woken.flat().join(" ") || "The push wakes no issue.";
        }
    }
}
/** A running job sees for itself that its issue was closed. */
async function routeClosed(api, { place, issue, at, by }) {
    const { state } = await readRecord(api, place.repo, issue);
    if (state?.status !== "queued" && state?.status !== "parked")
        return "The issue was not waiting.";
    return dispatch(api, place, { issue, request: `closed:${at}`, command: "closed", requester: by }, { at });
}

;// CONCATENATED MODULE: ./app/inbox.js


/** Takes webhooks from Probot to the router. */
class Inbox {
    /** When each delivery that failed first came. Probot acknowledges a slow one early, so GitHub may count it as done. */
    failed = new Map();
    #log;
    #asInstallation;
    #recent = new Set();
    #underWay = new Set();
    constructor(probot, asInstallation) {
        this.#log = probot.log;
        this.#asInstallation = asInstallation;
        probot.on([...ROUTED], ({ id, name, payload }) => {
            if (!payload.installation)
                return undefined;
            const routing = this.#route(id, name, payload, payload.installation.id);
            this.#underWay.add(routing);
            return routing.finally(() => this.#underWay.delete(routing));
        });
    }
    /** Resolves when the deliveries that were taken on have been routed. */
    async drained() {
        await Promise.allSettled(this.#underWay);
    }
    async #route(delivery, event, payload, installation) {
        const log = this.#log.child({ delivery, event });
        const cameAt = this.failed.get(delivery) ?? Date.now();
        try {
            if (!readEvent(event, payload))
                return;
            log.info(await this.#asInstallation(installation, (api) => route(event, payload, api, this.#recent)));
            this.failed.delete(delivery);
        }
        catch (error) {
            log.error(error);
            this.failed.set(delivery, cameAt);
            // Probot puts what is thrown here into its answer.
            throw new Error("Castle could not route this event, and will ask for it again.");
        }
    }
}

;// CONCATENATED MODULE: ./app/redelivery.js


const MINUTE = 60_000;
/** GitHub keeps a delivery for three days. */
const KEPT_MS = 3 * 24 * 60 * MINUTE;
/** An attempt is listed only some time after it began. */
const LISTING_LAG_MS = 10 * MINUTE;
/** The least wait before each redelivery. There are no more than these. */
const WAITS_MS = [0, MINUTE, 15 * MINUTE, 120 * MINUTE];
const TOO_LARGE = 413;
const timeOf = ({ delivered_at }) => Date.parse(delivered_at);
const isFailure = ({ status_code }) => status_code < 200 || status_code >= 400;
const matters = ({ event, action, status_code }) => routedAs(event, action) && status_code !== TOO_LARGE;
/** GitHub never sends a failed webhook again by itself. Attempts are counted in its list, so every App counts alike. */
class Redelivery {
    #app;
    #failed;
    #log;
    /** Nothing that was first sent before this still needs sending. */
    #settled = 0;
    /** `failed` has the guids that this process failed on, whatever it answered, and when each first came. */
    constructor(app, failed, log) {
        this.#app = app;
        this.#failed = failed;
        this.#log = log;
    }
    async sweep(now) {
        const failed = new Map(this.#failed);
        const open = await this.#openDeliveries(failed, now);
        this.#settled = Math.min(now - LISTING_LAG_MS, ...open.map(({ first }) => timeOf(first)));
        for (const { last, wait } of open) {
            if (wait > 0 && now - timeOf(last) < wait)
                continue;
            await this.#redeliver(last).catch((error) => this.#log.error(error));
        }
        for (const [guid, at] of failed) {
            if (at < now - LISTING_LAG_MS && !open.some(({ first }) => first.guid === guid))
                this.#failed.delete(guid);
        }
    }
    /** The deliveries that have yet to succeed and have attempts left, oldest first. */
    async #openDeliveries(failed, now) {
        // Most deliveries succeed, so the whole list is read only as far back as the oldest failure.
        const failures = await this.#attempts(Math.max(this.#settled, now - KEPT_MS), { status: "failure" });
        const oldest = failures.filter(isFailure).slice(0, 1).map(timeOf);
        const times = [...oldest, ...[...failed.values()].map((at) => at - LISTING_LAG_MS)];
        const attempts = times.length > 0 ? await this.#attempts(Math.min(...times)) : [];
        return attempts.flatMap((first) => {
            if (first.redelivery || !(isFailure(first) || failed.has(first.guid)))
                return [];
            const all = attempts.filter(({ guid }) => guid === first.guid);
            const wait = WAITS_MS[all.length - 1];
            const isDone = !failed.has(first.guid) && !all.every(isFailure);
            return isDone || wait === undefined ? [] : { first, last: all.at(-1) ?? first, wait };
        });
    }
    /** Oldest first. */
    async #attempts(since, filter = {}) {
        const query = { per_page: 100, ...filter };
        const attempts = await this.#app.paginate("GET /app/hook/deliveries", query, ({ data }, done) => {
            if (data.some((attempt) => timeOf(attempt) < since))
                done();
            return data;
        });
        return attempts.filter((attempt) => timeOf(attempt) >= since && matters(attempt)).reverse();
    }
    async #redeliver({ id, guid, event }) {
        await this.#app.request(`POST /app/hook/deliveries/${id}/attempts`, (0,github_api/* once */.Oo)());
        this.#log.info({ delivery: guid, event }, "Asked GitHub to deliver a failed webhook again.");
    }
}

;// CONCATENATED MODULE: ./app/rounds.js




const REPOSITORIES_AT_ONCE = 8;
/** What no webhook asks for: webhooks that were missed, and issues that wait for a new day's money. */
class Rounds {
    #parts;
    /** The UTC day on which every queue was last looked at. */
    #day = "";
    constructor(parts) {
        this.#parts = parts;
    }
    /** Never throws: what fails is logged, and tried again in the next round. */
    async make(now = new Date()) {
        await this.#parts.redelivery.sweep(now.getTime()).catch((error) => this.#note(error));
        const day = now.toISOString().slice(0, 10);
        if (day === this.#day)
            return;
        this.#day = day;
        await this.#wakeQueues(now).catch((error) => this.#noteMissed(error));
    }
    async #wakeQueues(now) {
        const { app, asInstallation } = this.#parts;
        const installations = await app.paginate(app.rest.apps.listInstallations, { per_page: 100 });
        for (const { id } of installations.filter(({ suspended_at }) => !suspended_at)) {
            const waking = asInstallation(id, (api) => this.#wakeInstallation(api, now));
            await waking.catch((error) => this.#noteMissed(error, { installation: id }));
        }
    }
    async #wakeInstallation(api, now) {
        const repositories = await api.paginate(api.rest.apps.listReposAccessibleToInstallation, { per_page: 100 });
        const live = repositories.filter(({ archived }) => !archived);
        await (0,p_limit/* default */.A)(REPOSITORIES_AT_ONCE).map(live, async (repository) => {
            try {
                for (const outcome of await wakeQueue(api, placeOf(repository), now))
                    this.#parts.log.info(outcome);
            }
            catch (error) {
                this.#noteMissed(error, { repository: repository.full_name });
            }
        });
    }
    /** One repository's lasting fault must not make every round visit them all. */
    #noteMissed(error, where = {}) {
        if ((0,github_api/* isPassing */.WG)(error))
            this.#day = "";
        this.#note(error, where);
    }
    #note(error, where = {}) {
        const remedy = (0,github_api/* statusOf */.c2)(error) === 401 ? " Check APP_ID and PRIVATE_KEY." : "";
        this.#parts.log.error({ ...where, err: error }, `A round was left unfinished.${remedy}`);
    }
}

;// CONCATENATED MODULE: ./app/app.js









/** Probot hangs a webhook's whole payload on an error, and Octokit a request's body. Neither belongs in a log. */
const serializers = { err: (error) => (error instanceof Error ? error.message : undefined) };
async function startApp(settings, output) {
    const log = (0,pino.pino)({ base: undefined, serializers, timestamp: pino.pino.stdTimeFunctions.isoTime }, output);
    const probot = await probotFor(settings, log).ready();
    const app = await probot.auth();
    const asInstallation = installationsOf(app, settings, log);
    const inbox = new Inbox(probot, asInstallation);
    const webhooks = await (0,lib/* createNodeMiddleware */.Pb)(() => { }, { probot, webhooksPath: WEBHOOK_PATH });
    const server = serverFor(settings, async (request, response) => webhooks(request, response), log);
    const url = await listen(server, settings);
    const boards = settings.boardRepos.join(", ") || "no repository, as CASTLE_BOARD_REPOS is empty";
    log.info(`Castle is listening on ${url}. Board access goes to ${boards}.`);
    return {
        url,
        rounds: new Rounds({ app, asInstallation, redelivery: new Redelivery(app, inbox.failed, log), log }),
        async close() {
            await (0,external_node_events_.once)(server.close(), "close");
            await inbox.drained();
        },
    };
}
async function listen(server, { host, port }) {
    try {
        await (0,external_node_events_.once)(server.listen(port, host), "listening");
    }
    catch (cause) {
        const { code } = cause;
        throw new SettingsError(`Cannot listen on ${host}:${port} (${code}). Set another HOST or PORT.`, { cause });
    }
    return `http://${host.includes(":") ? `[${host}]` : host}:${server.address().port}`;
}

;// CONCATENATED MODULE: ./app/serve.js





/** The pause between rounds varies, so that two copies which started together do not stay in step. */
const PAUSE_MS = [120_000, 240_000];
/** Runs the App until SIGINT or SIGTERM. Throws a `SettingsError` if it cannot start. */
async function serve(env) {
    const stop = new AbortController();
    const stopped = new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
    const app = await startApp(readSettings(env), process.stdout);
    void makeRounds(app.rounds, stop.signal);
    await stopped;
    stop.abort();
    await app.close();
}
async function makeRounds(rounds, signal) {
    while (!signal.aborted) {
        await rounds.make();
        await (0,promises_.setTimeout)((0,external_node_crypto_.randomInt)(...PAUSE_MS), undefined, { signal }).catch(() => undefined);
    }
}


/***/ })

};
