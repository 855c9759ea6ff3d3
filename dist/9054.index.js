export const id = 9054;
export const ids = [9054];
export const modules = {

/***/ 89054:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ../../node_modules/@actions/core/lib/core.js + 10 modules
var core = __webpack_require__(10692);
// EXTERNAL MODULE: ../../node_modules/@actions/github/lib/github.js
var github = __webpack_require__(68803);
// EXTERNAL MODULE: ./github/client.js
var github_client = __webpack_require__(27643);
// EXTERNAL MODULE: ./github/credentials.js
var github_credentials = __webpack_require__(41176);
// EXTERNAL MODULE: ./pipeline/ends.js
var ends = __webpack_require__(25389);
// EXTERNAL MODULE: ./pipeline/state.js
var pipeline_state = __webpack_require__(60822);
// EXTERNAL MODULE: ./pipeline/tracker.js
var tracker = __webpack_require__(42875);
// EXTERNAL MODULE: ./pipeline/wake.js
var wake = __webpack_require__(34863);
// EXTERNAL MODULE: ./github/api.js
var github_api = __webpack_require__(47314);
// EXTERNAL MODULE: ./config/board.js
var board = __webpack_require__(98667);
// EXTERNAL MODULE: ./pipeline/stages.js
var stages = __webpack_require__(88444);
;// CONCATENATED MODULE: ./github/board.js



const STATUS = `status: fieldValueByName(name: "Status") { ... on ProjectV2ItemFieldSingleSelectValue { name updatedAt } }`;
const BOARD = `query Board($login: String!, $board: Int!, $owner: String!, $repo: String!, $number: Int!) {
  repositoryOwner(login: $login) { ... on ProjectV2Owner { projectV2(number: $board) {
    id field(name: "Status") { ... on ProjectV2SingleSelectField { id options { id name } } }
  } } }
  repository(owner: $owner, name: $repo) { issue(number: $number) {
    projectItems(first: 100, includeArchived: false) { nodes { id number: fullDatabaseId project { id } ${STATUS} } }
    timelineItems(last: 20, itemTypes: [PROJECT_V2_ITEM_STATUS_CHANGED_EVENT]) { nodes {
      ... on ProjectV2ItemStatusChangedEvent { createdAt actor { __typename login } status wasAutomated project { id } }
    } }
  } }
}`;
const MOVE = `mutation Move($board: ID!, $item: ID!, $field: ID!, $option: String!) {
  updateProjectV2ItemFieldValue(input: { projectId: $board, itemId: $item, fieldId: $field, value: { singleSelectOptionId: $option } }) {
    projectV2Item { ${STATUS} }
  }
}`;
/** A move's event is written a moment apart from the move. One further off belongs to an earlier move. */
const SAME_MOVE_MS = 60_000;
/** `undefined` when the token cannot see the board. */
async function readBoard(api, url, where) {
    const address = (0,board/* parseBoard */.G)(url);
    const answer = await api
        .graphql(BOARD, { ...where, login: address.owner, board: address.number })
        .catch((error) => {
        // The issue may also be on boards that are closed to this token, which is no reason to ignore ours.
        if ((0,github_client/* isUnseen */.NM)(error))
            return error.data;
        throw error;
    });
    const project = answer?.repositoryOwner?.projectV2;
    if (!answer || !project?.field)
        return undefined;
    const { projectItems, timelineItems } = answer.repository.issue;
    const item = projectItems?.nodes.find((node) => node?.project.id === project.id);
    const event = timelineItems.nodes.findLast((node) => node?.project?.id === project.id);
    const isLast = event &&
        event.status === item?.status?.name &&
        Math.abs(Date.parse(event.createdAt) - Date.parse(item.status.updatedAt)) < SAME_MOVE_MS;
    const card = item ? { ...item, lastMove: isLast ? event : undefined } : undefined;
    return { address, id: project.id, fieldId: project.field.id, columns: project.field.options, card };
}
const columnNamed = (board, name) => board.columns.find((column) => (0,stages/* sameName */.q)(column.name, name));
async function moveCard(api, board, name) {
    const { card } = board;
    const option = columnNamed(board, name);
    if (!card || !option)
        return undefined;
    if (card.status?.name !== option.name) {
        const variables = { board: board.id, item: card.id, field: board.fieldId, option: option.id };
        const answer = await api.graphql(MOVE, variables);
        card.status = answer.updateProjectV2ItemFieldValue.projectV2Item.status;
    }
    return { column: card.status.name, at: card.status.updatedAt };
}

// EXTERNAL MODULE: ./github/checks.js
var github_checks = __webpack_require__(8781);
// EXTERNAL MODULE: ./pipeline/labels.js
var labels = __webpack_require__(41644);
// EXTERNAL MODULE: ../../node_modules/entities/dist/decode.js + 3 modules
var decode = __webpack_require__(85117);
;// CONCATENATED MODULE: ./github/pictures.js

/** Providers take 5 MB of base64. They refuse a whole request over one picture that is too large or mislabelled. */
const MOST_BYTES = 3_700_000;
const MOST_PIXELS = 8000;
const SIGNATURES = { png: /^\x89PNG/, jpeg: /^\xff\xd8\xff/, gif: /^GIF8/, webp: /^RIFF.{4}WEBP/s };
const UPLOAD_HOST = /^(?:private-)?user-images\.githubusercontent\.com$/;
const UPLOAD_PATH = /^\/(?:user-attachments\/assets|private-user-images|storage\/user|[^/]+\/[^/]+\/assets\/\d+)\//;
const UPLOAD_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;
const RENDERED = "query Rendered($id: ID!) { node(id: $id) { ... on Comment { bodyHTML } } }";
/**
 * An image that was uploaded to GitHub with the issue or comment `node`. An App's token cannot open the address
 * that people write, but the rendered text holds a signed one. Other hosts are never asked: their image can change.
 */
async function readPicture(api, serverUrl, url, node) {
    if (!isUpload(url, serverUrl) || !node)
        throw new Error("it was not uploaded to GitHub");
    const id = UPLOAD_ID.exec(url)?.[0];
    const html = id ? (await api.graphql(RENDERED, { id: node })).node.bodyHTML : "";
    const signed = [...html.matchAll(/<img\b[^>]*?\ssrc="([^"]+)"/g)]
        .map(([, src = ""]) => (0,decode/* decodeHTML */.Gz)(src))
        .find((src) => id && isUpload(src, serverUrl) && new URL(src).pathname.includes(id));
    return pictureOf(await download(signed ?? url));
}
function isUpload(address, serverUrl) {
    if (!URL.canParse(address))
        return false;
    const { host, pathname } = new URL(address);
    return UPLOAD_HOST.test(host) || (host === new URL(serverUrl).host && UPLOAD_PATH.test(pathname));
}
async function download(address) {
    const response = await fetch(address, { signal: AbortSignal.timeout(20_000) });
    const chunks = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
        if ((size += chunk.length) > MOST_BYTES)
            throw new Error(`it is larger than ${MOST_BYTES / 1e6} MB`);
        chunks.push(chunk);
    }
    if (!response.ok)
        throw new Error(`GitHub answered ${response.status}`);
    return Buffer.concat(chunks);
}
function pictureOf(bytes) {
    const start = bytes.toString("latin1", 0, 24);
    const type = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
    if (!type || start.length < 24)
        throw new Error("it is no PNG, JPEG, GIF or WebP");
    // A screenshot of a whole page is a PNG, and easily this tall.
    if (type === "png" && Math.max(bytes.readUInt32BE(16), bytes.readUInt32BE(20)) > MOST_PIXELS)
        throw new Error(`it is more than ${MOST_PIXELS} pixels wide or tall`);
    return { mimeType: `image/${type}`, data: bytes.toString("base64") };
}

// EXTERNAL MODULE: ./github/pull-thread.js
var pull_thread = __webpack_require__(91808);
// EXTERNAL MODULE: ./github/signing.js
var signing = __webpack_require__(65069);
;// CONCATENATED MODULE: ./github/host.js







const DISPENSABLE = { request: { retries: 0, dispensable: true } };
class GitHubHost {
    #place;
    #api;
    #repo;
    #seen;
    #lastLabel;
    constructor(place, seen) {
        this.#place = place;
        this.#api = place.api;
        this.#repo = place.repo;
        this.#seen = seen;
    }
    get #viewer() {
        return this.#place.credentials.appLogin ?? this.#seen().thread?.viewer.login ?? "";
    }
    get ciNotice() {
        if (!/^github-actions(\[bot\])?$/.test(this.#viewer))
            return undefined;
        return "Castle pushed this with the workflow's own token, so your CI has not run, or awaits a writer's approval above. With `app-url` or a personal token it starts by itself.";
    }
    async showProgress(id, text) {
        const body = `<!-- castle:status -->\n${text}`;
        await this.#api.rest.issues.updateComment({ ...this.#repo, ...DISPENSABLE, comment_id: Number(id), body });
    }
    async acknowledge({ id }) {
        const [kind, number] = id.split(":");
        if (kind === "comment")
            await this.#api.rest.reactions.createForIssueComment({
                ...this.#repo,
                ...(0,github_api/* once */.Oo)(),
                comment_id: Number(number),
                content: "+1",
            });
    }
    async label(label) {
        const issue = { ...this.#repo, issue_number: this.#place.issue };
        const present = [this.#lastLabel, ...(this.#seen().thread?.issue.labels?.nodes.map(({ name }) => name) ?? [])];
        for (const name of labels/* LABELS */.kg.filter((each) => each !== label && present.includes(each))) {
            await (0,github_api/* found */.F9)(this.#api.rest.issues.removeLabel({ ...issue, name }));
        }
        if (label)
            await this.#api.rest.issues.addLabels({ ...issue, labels: [label] });
        this.#lastLabel = label;
    }
    async replyInThread(id, step, text) {
        const marker = `<!-- castle:thread:${step} -->`;
        const { pull, pullNumber = 0 } = this.#seen();
        // A thread that has been deleted needs no answer either.
        const isAnswered = (read) => read?.reviewThreads.nodes
            .find((thread) => thread.id === id)
            ?.comments.nodes.some(({ body, viewerDidAuthor }) => viewerDidAuthor && body.startsWith(marker)) ?? true;
        if (isAnswered(pull))
            return;
        await (0,github_client/* createOnce */.Ur)(() => (0,pull_thread/* replyInThread */.kJ)(this.#api, id, `${marker}\n${text}`), async () => isAnswered(await (0,pull_thread/* readPull */.Es)(this.#api, { ...this.#repo, number: pullNumber })) || undefined);
    }
    /** One name that GitHub turns down would sink the rest, so each is asked for by itself. */
    async requestReviewers(pull, names) {
        const refused = [];
        for (const name of names.map((each) => each.replace(/^@/, ""))) {
            const [, team] = name.split("/");
            const who = team ? { team_reviewers: [team] } : { reviewers: [name] };
            await this.#api.rest.pulls
                .requestReviewers({ ...this.#repo, pull_number: pull.number, ...who })
                .catch((error) => {
                if ((0,github_api/* statusOf */.c2)(error) !== 422)
                    throw error;
                this.#place.warn(`${name} cannot be requested as a reviewer: ${error.message}`);
                refused.push(name);
            });
        }
        pull.refused = refused;
    }
    jobLog(job) {
        return (0,github_checks/* jobLog */.W)(this.#api, this.#repo, job);
    }
    picture(url) {
        const { thread, pull } = this.#seen();
        const inThreads = pull?.reviewThreads.nodes.flatMap(({ comments }) => comments.nodes) ?? [];
        const writings = [
            thread?.issue,
            ...(thread?.comments ?? []),
            ...(pull?.comments.nodes ?? []),
            ...(pull?.reviews.nodes ?? []),
            ...inThreads,
        ];
        return readPicture(this.#api, this.#place.url, url, writings.find((each) => each?.body.includes(url))?.id);
    }
    async mustSign(branches, config) {
        const rules = config.commit.sign
            ? []
            : await Promise.all(branches.map((branch) => (0,signing/* rulesOf */.fD)(this.#api, this.#repo, branch)));
        const ruled = branches.find((_, index) => rules[index]?.some(({ type }) => type === "required_signatures"));
        if (!config.commit.sign && !ruled)
            return false;
        if (this.#viewer.endsWith("[bot]") || this.ciNotice)
            return true;
        const demand = ruled ? `The rule "Require signed commits" covers ${ruled}` : "The config has `commit.sign`";
        throw new Error(`${demand}, and GitHub signs no commit that is made with a personal token. Use \`app-url\` or the workflow's own token.`);
    }
    signCommit(draft) {
        return (0,signing/* signCommit */.FE)(this.#api, this.#repo, draft);
    }
    pointBranch(name, sha, isNew) {
        return (0,signing/* pointBranch */.JC)(this.#api, this.#repo, { name, sha, isNew });
    }
}

// EXTERNAL MODULE: ./pipeline/commands.js
var commands = __webpack_require__(81137);
;// CONCATENATED MODULE: ./github/invocation.js



class InvocationError extends Error {
}
/** The person whom the App named. From anyone else that input proves nothing. */
const requesterOf = ({ actor, inputs }, appLogin) => actor === appLogin && inputs.requester !== "" ? inputs.requester : undefined;
/** What a person asked for by starting the run by hand. */
function manualCommand({ inputs }, config) {
    if (inputs.request !== "")
        return undefined;
    const typed = inputs.command.replace(/^\/castle\s*/i, "") || "run";
    const command = (0,commands/* parseCommand */.RM)(/^(run|retry)$/i.test(typed) && inputs.stage ? `run ${inputs.stage}` : typed, config);
    if (command.kind === "mistake")
        throw new InvocationError(command.problem);
    return (0,commands/* isCommand */.y9)(command) ? command : undefined;
}
/** The requests that come with the run itself: a re-run of the latest failed one, or a move that the App forwards. */
function requestsOfRun(invocation, state, appLogin) {
    const { run, inputs, triggeringActor } = invocation;
    if (run.attempt > 1) {
        const isLatest = state.lastRun?.id === run.id && state.lastRun.attempt < run.attempt;
        const hasFailed = state.status === "failed" || state.end?.cause === "cancelled";
        const command = { kind: "retry", guidance: "" };
        return isLatest && hasFailed
            ? [{ id: `run:${run.id}:${run.attempt}`, at: (0,tracker/* timestamp */.v)(), by: triggeringActor, command }]
            : [];
    }
    const { id } = (0,wake/* splitRequest */.oX)(inputs.request);
    const [by, at] = [requesterOf(invocation, appLogin), /^move:[^:]+:(.+)$/.exec(id)?.[1]];
    return by && at && inputs.command === "stop"
        ? [{ id, at, by, command: { kind: "leave", column: inputs.stage } }]
        : [];
}

// EXTERNAL MODULE: ./github/people.js
var people = __webpack_require__(83959);
;// CONCATENATED MODULE: ./github/preflight.js





/** Git allows no such name, so a call that uses it can only be refused: for the name, or for a missing permission. */
const NO_REF = "castle..preflight";
/** No route tells what a token may do, short of trying. */
async function checkPermissions(api, repo) {
    const probes = {
        "pull-requests: write": api.rest.pulls.create({ ...repo, ...(0,github_api/* once */.Oo)(), title: NO_REF, head: NO_REF, base: NO_REF }),
        "actions: write": api.rest.actions.createWorkflowDispatch({
            ...repo,
            ...(0,github_api/* once */.Oo)(),
            workflow_id: wake/* WORKFLOW_FILE */.XC,
            ref: NO_REF,
        }),
    };
    const isDenied = (error) => (0,github_api/* statusOf */.c2)(error) === 403 && /not accessible/i.test(error.message);
    const answers = await Promise.all(Object.entries(probes).map(([name, call]) => call.then(() => [], (error) => (isDenied(error) ? [`\`${name}\``] : []))));
    const missing = answers.flat();
    if (missing.length > 0)
        throw new Error(`The token lacks ${missing.join(" and ")}. Add that to the job's \`permissions\`, or to the personal token.`);
}
const unseenBoard = (url) => `The token cannot see the board ${url}. That takes the App, with this repository in its \`CASTLE_BOARD_REPOS\`, ` +
    "or a personal token with the `project` scope. Comments and manual runs work without it.";
function boardOddities(board, config) {
    if (!config.board)
        return [];
    if (!board)
        return [unseenBoard(config.board)];
    const wanted = new Set([...(0,stages/* stagesOf */.ZL)(config), "review", "needs-input"].map((id) => (0,stages/* columnOf */.uV)(id, config)));
    const missing = [...wanted].filter((name) => !columnNamed(board, name)).map((name) => `"${name}"`);
    const { owner, number } = board.address;
    const has = board.columns.map(({ name }) => name).join(", ");
    return missing.length > 0
        ? [
            `Board ${owner}/${number} has no column ${missing.join(", ")} (it has: ${has}), so the card stays put there. Add it, or name yours under \`columns\`.`,
        ]
        : [];
}
const WORKFLOWS = `query BoardWorkflows($board: ID!) {
  node(id: $board) { ... on ProjectV2 { workflows(first: 50) { nodes { name enabled } } } }
}`;
const LINKED = "Pull request linked to issue";
/** The board's built-in workflows that work against Castle's own moves. */
async function boardRivals(api, board) {
    if (!board)
        return [];
    const answer = await api.graphql(WORKFLOWS, { board: board.id }).catch((error) => {
        if (!(0,github_client/* isUnseen */.NM)(error))
            throw error;
    });
    if (!answer?.node?.workflows.nodes.some((workflow) => workflow?.enabled && workflow.name === LINKED))
        return [];
    const { owner, number } = board.address;
    return [
        `Board ${owner}/${number} has the workflow "${LINKED}" on, which moves the card out of Review when the pull request opens. Switch it off under the board's Workflows.`,
    ];
}

;// CONCATENATED MODULE: ./github/pulls.js



const MARKER = "<!-- castle:pull -->";
const END_MARKER = "<!-- castle:end -->";
const LONGEST_BODY = 65_536;
const SET_DRAFT = `mutation Draft($id: ID!) { convertPullRequestToDraft(input: { pullRequestId: $id }) { clientMutationId } }`;
const SET_READY = `mutation Ready($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId } }`;
const POLICY = /not permitted to create/i;
/**
 * The description with Castle's part renewed. All around it is people's, and so is the template once it is there.
 * Someone may have opened the pull request by hand from the compare link, and then all of it is theirs.
 */
function described(current, wanted, issue, wasReady) {
    const text = current ?? MARKER;
    const start = text.indexOf(MARKER);
    if (start < 0)
        return text;
    const end = text.indexOf(END_MARKER, start);
    const theirs = end < 0 ? "" : text.slice(end + END_MARKER.length);
    const [own = "", template] = wanted.replaceAll(END_MARKER, "").split(`\n\n${tracker/* TEMPLATE_MARKER */.C}\n\n`);
    const added = template && !wasReady && !theirs.includes(tracker/* TEMPLATE_MARKER */.C) ? `\n\n${tracker/* TEMPLATE_MARKER */.C}\n\n${template}` : "";
    const part = `${MARKER}\n<!-- castle:issue ${issue} -->\n${own}\n\n${END_MARKER}`;
    return (text.slice(0, start) + part + theirs + added).slice(0, LONGEST_BODY);
}
/** Opens the branch's pull request, or brings the open one up to date. */
async function upsertPull(api, repo, work, wanted) {
    const { url, issue, ...where } = repo;
    const look = async () => (await api.rest.pulls.list({ ...where, head: `${where.owner}:${work.branch}`, state: "open" })).data[0];
    const existing = await look();
    const body = described(existing && (existing.body ?? ""), wanted.body, issue, work.readyTree !== undefined);
    const create = async (draft) => (await api.rest.pulls.create({
        ...where,
        ...(0,github_api/* once */.Oo)(),
        title: wanted.title,
        body,
        draft,
        head: work.branch,
        base: work.target,
    })).data;
    if (!existing && work.pull)
        throw new Error(`Pull request ${work.pull.number} is closed. Reopen it, or start afresh with \`/castle run\`.`);
    const pull = existing ??
        (await (0,github_client/* createOnce */.Ur)(() => create(wanted.draft), look).catch((error) => {
            // Some plans have no drafts. The banner still says what this is.
            if (wanted.draft && (0,github_api/* statusOf */.c2)(error) === 422 && /draft/i.test(error.message))
                return (0,github_client/* createOnce */.Ur)(() => create(false), look);
            throw new Error(explain(error, `${url}/compare/${work.target}...${work.branch}?expand=1`), { cause: error });
        }));
    if (existing?.body && existing.body !== body)
        await api.rest.pulls.update({ ...where, pull_number: pull.number, body });
    if (existing && Boolean(existing.draft) !== wanted.draft)
        await api.graphql(wanted.draft ? SET_DRAFT : SET_READY, { id: pull.node_id });
    return { number: pull.number, url: pull.html_url, draft: wanted.draft };
}
function explain(error, compare) {
    const cause = POLICY.test(error.message)
        ? 'Switch on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General.'
        : `GitHub answered ${(0,github_api/* statusOf */.c2)(error)}: ${error.message}`;
    return `The branch is pushed, but its pull request could not be opened. ${cause}\n\nYou can also [open it yourself](${compare}).`;
}

// EXTERNAL MODULE: ./pipeline/work.js
var work = __webpack_require__(51934);
;// CONCATENATED MODULE: ./github/runs.js




/** The recent runs that were dispatched for an issue with this request, newest first. */
async function runsFor(api, repo, issue, request) {
    const { data } = await api.rest.actions.listWorkflowRuns({
        ...repo,
        workflow_id: wake/* WORKFLOW_FILE */.XC,
        event: "workflow_dispatch",
        per_page: 100,
    });
    return data.workflow_runs.filter(({ display_title }) => {
        const name = (0,wake/* parseRunName */.E0)(display_title);
        return name?.issue === issue && (0,wake/* splitRequest */.oX)(name.request).id === request;
    });
}
/** What became of the run that should be working on the issue. Asks GitHub only when that is in doubt. */
async function fateOf(api, repo, state, self) {
    const { holder } = state;
    if (state.status !== "running" || holder?.id === self.run.id)
        return undefined;
    if (holder) {
        const run = await (0,github_api/* found */.F9)(api.rest.actions.getWorkflowRun({ ...repo, run_id: Number(holder.id) }));
        return run?.data.conclusion === "cancelled" ? "cancelled" : "dead";
    }
    const request = (0,wake/* nextRequest */.zl)(state.step);
    if (self.wake === request || state.owed.some(({ kind }) => kind === "dispatch") || (0,work/* isApproved */.SZ)(state.repos[pipeline_state/* HOME */.yZ]))
        return undefined;
    const runs = (await runsFor(api, repo, state.issue.number, request)).filter(({ id }) => String(id) !== self.run.id);
    if (runs.some(({ status }) => status !== "completed"))
        return "alive";
    return runs[0]?.conclusion === "cancelled" ? "cancelled" : "dead";
}

// EXTERNAL MODULE: ./github/thread.js
var github_thread = __webpack_require__(26120);
// EXTERNAL MODULE: ../../node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(48630);
// EXTERNAL MODULE: ./pipeline/invisible.js
var invisible = __webpack_require__(88656);
// EXTERNAL MODULE: ./pipeline/visible-text.js + 1 modules
var visible_text = __webpack_require__(61561);
// EXTERNAL MODULE: ./render/figures.js
var figures = __webpack_require__(20012);
;// CONCATENATED MODULE: ./github/trusted-text.js






const LOOKUPS_AT_ONCE = 8;
/** Whether the request with this id was written on the pull request. */
const isOnPull = (request, pull) => entriesOf({ comments: [] }, pull).some(({ id }) => id === request);
function entriesOf(thread, pull) {
    const entry = (kind, writing) => ({
        id: `${kind}:${writing.fullDatabaseId}`,
        at: writing.createdAt,
        writing,
    });
    const reviews = (pull?.reviews.nodes ?? []).flatMap(({ submittedAt: at, ...review }) => at && review.state !== "DISMISSED"
        ? { ...entry("review", review), at, requestsChanges: review.state === "CHANGES_REQUESTED" }
        : []);
    const inThreads = (pull?.reviewThreads.nodes ?? []).flatMap(({ id, comments }) => comments.nodes.map((each) => ({ ...entry("thread", each), thread: id })));
    return [
        ...[...thread.comments, ...(pull?.comments.nodes ?? [])].map((each) => entry("comment", each)),
        ...reviews,
        ...inThreads,
    ]
        .filter(({ writing }) => !writing.isMinimized)
        .toSorted((a, b) => a.at.localeCompare(b.at));
}
/** What counts: the issue's visible text, trusted people's notes, requests and review threads, and what was left out. */
async function trustedText(thread, pull, trusts, config) {
    const trusted = (actor) => trusts((0,github_thread/* loginOf */.DQ)(actor));
    const counts = async ({ author, editor, lastEditedAt }) => (await trusted(author)) && (!lastEditedAt || trusted(editor));
    const removed = new Set();
    const visible = (markdown) => {
        const shown = (0,visible_text/* visibleText */.Q)(markdown);
        for (const kind of shown.removed)
            removed.add(kind);
        return shown.text.trim();
    };
    const candidates = entriesOf(thread, pull).filter(({ writing }) => !(0,commands/* isCastles */.Gh)(writing.body));
    const verdicts = await (0,p_limit/* default */.A)(LOOKUPS_AT_ONCE).map(candidates, ({ writing }) => counts(writing));
    const entries = candidates.filter((_, index) => verdicts[index]);
    const notes = [];
    const requests = [];
    for (const entry of entries) {
        const { id, at, writing } = entry;
        const by = (0,github_thread/* loginOf */.DQ)(writing.author);
        const { command, text } = meaningOf(entry, visible, config);
        if (text)
            notes.push({ id, by, text, url: writing.url, at });
        if (command)
            requests.push({ id, by, at, command });
    }
    const threads = (pull?.reviewThreads.nodes ?? []).flatMap(({ id, isResolved, path, line, originalLine, comments }) => {
        const theirs = new Set(entries.filter((entry) => entry.thread === id).map(({ writing }) => writing));
        const said = comments.nodes.flatMap((writing) => {
            if (theirs.has(writing))
                return `${(0,github_thread/* loginOf */.DQ)(writing.author)}: ${visible((0,commands/* ownWords */.I1)(writing.body))}`;
            // Castle never edits a reply, and anyone can copy its marker.
            const isOwn = (0,commands/* isCastles */.Gh)(writing.body) && writing.viewerDidAuthor && !writing.lastEditedAt;
            return isOwn ? `Castle: ${(0,visible_text/* visibleText */.Q)(writing.body).text.trim()}` : [];
        });
        const hasTask = [...theirs].some(({ body }) => !(0,commands/* isBareFix */.kj)(body));
        return hasTask ? { id, path, line: line ?? originalLine ?? undefined, text: said.join("\n"), isResolved } : [];
    });
    const { title, body, state, labels } = thread.issue;
    // A title is plain text, in which only characters can hide.
    const text = { title: (0,invisible/* withoutInvisible */.O)(title).trim(), body: visible(body) };
    if (text.title !== title.trim())
        removed.add("invisible characters");
    const ignored = candidates.filter(({ writing }, index) => !verdicts[index] && writing.body !== "").length;
    const issue = {
        ...text,
        open: state === "OPEN",
        labels: labels?.nodes.map(({ name }) => name) ?? [],
        blockers: blockersOf(thread),
        leftOut: [
            ...(ignored > 0
                ? [`${(0,figures/* plural */.LS)(ignored, "comment")} written or last edited by someone without write permission`]
                : []),
            ...removed,
        ],
        outsiderAt: await outsiderAt(thread, trusted),
    };
    return { issue, notes, requests, threads };
}
/** A job's token reaches no other private repository, so a blocker there is only counted. */
function blockersOf({ issue: { blockedBy, issueDependenciesSummary: summary, repository } }) {
    const named = blockedBy.nodes.flatMap((blocker) => {
        if (!blocker || blocker.closed)
            return [];
        const { nameWithOwner } = blocker.repository;
        return `${nameWithOwner === repository.nameWithOwner ? "" : nameWithOwner}#${blocker.number}`;
    });
    // The count of open ones may lag behind a close, which must not pass for a hidden blocker.
    const hidden = Math.min(summary.blockedBy - named.length, summary.totalBlockedBy - blockedBy.nodes.filter(Boolean).length);
    return hidden > 0 ? [...named, `${(0,figures/* plural */.LS)(hidden, "issue")} in a repository that Castle cannot read`] : named;
}
/** What a trusted entry asks for, and the words of it that are part of the task. A thread's words stay with it. */
function meaningOf({ id, writing: { body }, thread, requestsChanges }, visible, config) {
    const said = (0,commands/* commandIn */.vt)(body, config);
    if (said && (0,commands/* isCommand */.y9)(said)) {
        if (said.kind === "say") {
            const text = visible(said.text);
            return { command: requestsChanges ? { kind: "fix", guidance: text } : { kind: "reply" }, text };
        }
        if (said.kind === "stop")
            return { command: { kind: "stop" }, text: said.text && visible(said.text) };
        if (said.kind === "ask")
            return { command: { ...said, task: visible(said.task) } };
        if (said.kind === "fix" && thread)
            return { command: { ...said, thread } };
        return { command: said, text: "guidance" in said ? visible(said.guidance) : undefined };
    }
    if (requestsChanges)
        return { command: { kind: "fix", guidance: body }, text: visible((0,commands/* ownWords */.I1)(body)) };
    if (said || thread || (0,commands/* isForSomeoneElse */.P5)(body) || config.steering === "commands")
        return {};
    const text = visible((0,commands/* ownWords */.I1)(body));
    return { command: text && id.startsWith("comment:") ? { kind: "reply" } : undefined, text };
}
/**
 * When an outsider last had a hand in the issue. A writer's issue is judged by its last editor. An outsider's stays
 * theirs whoever edits it, and a writer's later touch must not cover an edit of theirs.
 */
async function outsiderAt({ issue }, trusted) {
    const history = (await trusted(issue.author)) ? [] : (issue.userContentEdits?.nodes ?? []);
    const touches = [
        { actor: issue.author, at: issue.createdAt },
        ...(issue.lastEditedAt ? [{ actor: issue.editor, at: issue.lastEditedAt }] : []),
        ...history.map(({ editor, editedAt }) => ({ actor: editor, at: editedAt })),
        ...issue.timelineItems.nodes.map(({ actor, createdAt }) => ({ actor, at: createdAt })),
    ];
    const times = await Promise.all(touches.map(async ({ actor, at }) => ((await trusted(actor)) ? [] : [at])));
    return times.flat().toSorted().at(-1);
}

;// CONCATENATED MODULE: ./github/tracker.js

















const PULL_STATES = { OPEN: "open", MERGED: "merged", CLOSED: "closed" };
/** An issue on GitHub, as one run of the workflow sees it. */
class GitHubTracker {
    reference;
    host;
    #place;
    #api;
    #repo;
    #etags = new Map();
    #trusts;
    #manual;
    #thread;
    #board;
    #pull;
    #pullNumber;
    constructor(place) {
        this.#place = place;
        this.#api = place.api;
        this.#repo = place.repo;
        this.reference = `#${place.issue}`;
        this.host = new GitHubHost(place, () => ({ thread: this.#thread, pull: this.#pull, pullNumber: this.#pullNumber }));
    }
    async observe(state, config) {
        const { invocation, credentials, issue } = this.#place;
        const self = { run: invocation.run, wake: invocation.inputs.request };
        const trusts = (this.#trusts ??= (0,people/* trustedAmong */.Q)(this.#api, this.#repo, config));
        await credentials.token();
        const wasDown = credentials.appDown;
        const outage = credentials.takeOutage();
        if (outage)
            this.#place.warn(`The token exchange failed: ${outage}`);
        const work = state.repos[pipeline_state/* HOME */.yZ];
        const number = (this.#pullNumber = work?.pull?.number);
        const [thread, pull, board, fate, manual] = await Promise.all([
            this.#readThread(),
            number === undefined ? undefined : (0,pull_thread/* readPull */.Es)(this.#api, { ...this.#repo, number }),
            config.board && !wasDown ? readBoard(this.#api, config.board, { ...this.#repo, number: issue }) : undefined,
            fateOf(this.#api, this.#repo, state, self),
            (this.#manual ??= this.#manualRequest(config)),
        ]);
        this.#board = board;
        this.#pull = pull;
        const { threads, ...text } = await trustedText(thread, pull, trusts, config);
        const comments = text.requests.filter(({ command }) => command.kind !== "reply" || (0,ends/* takesReply */.z)(state.end));
        // An App that came back in the middle of this look still counts as down: with no board, a move would pass for done.
        const appDown = wasDown || credentials.appDown;
        const isBlind = config.board && !board && !appDown && self.wake.startsWith("move:");
        return {
            ...self,
            ...text,
            now: (0,tracker/* timestamp */.v)(),
            requests: [...comments, ...manual, ...requestsOfRun(invocation, state, credentials.appLogin)],
            card: await this.#card(trusts),
            pull: pull && PULL_STATES[pull.state],
            view: work && pull && (await this.#view(pull, work, threads, state)),
            fate,
            appDown,
            blind: isBlind ? unseenBoard(config.board ?? "") : undefined,
        };
    }
    /** A new comment or a close changes the issue, and a move changes the card. An unchanged one costs no quota. */
    async changed() {
        const { owner, repo } = this.#repo;
        const { address, card } = this.#board ?? {};
        const paths = [`/repos/${owner}/${repo}/issues/${this.#place.issue}`];
        if (this.#pullNumber)
            paths.push(`/repos/${owner}/${repo}/issues/${this.#pullNumber}`);
        if (address && card)
            paths.push(`/${address.kind}/${address.owner}/projectsV2/${address.number}/items/${card.number}`);
        // A change is told only once, so one path's failure must not swallow another's news.
        const looks = await Promise.allSettled(paths.map((path) => this.#hasChanged(path)));
        if (looks.some((look) => look.status === "fulfilled" && look.value))
            return true;
        for (const look of looks)
            if (look.status === "rejected")
                throw look.reason;
        return false;
    }
    author() {
        const { login = "castle", databaseId = 0 } = this.#thread?.viewer ?? {};
        const name = this.#place.credentials.appLogin ?? login;
        return { name, email: `${databaseId}+${name}@users.noreply.${new URL(this.#place.url).hostname}` };
    }
    async preflight(config) {
        const { appLogin, appDown } = this.#place.credentials;
        if (appDown)
            return [];
        // The App asks GitHub for exactly the permissions that a job needs, and gets all or none.
        if (!appLogin)
            await checkPermissions(this.#api, this.#repo);
        return [...boardOddities(this.#board, config), ...(await boardRivals(this.#api, this.#board))];
    }
    async comment(key, text, recorded, answers) {
        const marker = `<!-- castle:${key} -->`;
        const body = `${marker}\n${text}`;
        const pull = answers && isOnPull(answers, this.#pull) ? this.#pullNumber : undefined;
        // A run can die between posting and recording. Anyone can copy a marker, but not Castle's authorship.
        const unrecorded = (comments) => comments?.find((each) => each.body.startsWith(marker) && (each.viewerDidAuthor || (0,github_thread/* loginOf */.DQ)(each.author) === "github-actions[bot]"))?.fullDatabaseId;
        const id = recorded ?? unrecorded(pull ? this.#pull?.comments.nodes : this.#thread?.comments);
        if (id && (await (0,github_api/* found */.F9)(this.#api.rest.issues.updateComment({ ...this.#repo, comment_id: Number(id), body }))))
            return id;
        const create = async () => {
            const { data } = await this.#api.rest.issues.createComment({
                ...this.#repo,
                ...(0,github_api/* once */.Oo)(),
                issue_number: pull ?? this.#place.issue,
                body,
            });
            return String(data.id);
        };
        const reread = async () => pull
            ? (await (0,pull_thread/* readPull */.Es)(this.#api, { ...this.#repo, number: pull })).comments.nodes
            : (await this.#readThread()).comments;
        return (0,github_client/* createOnce */.Ur)(create, async () => unrecorded(await reread()));
    }
    async move(column) {
        return this.#board && moveCard(this.#api, this.#board, column);
    }
    pull(work, pull) {
        return upsertPull(this.#api, { ...this.#repo, url: this.#place.url, issue: this.#place.issue }, work, pull);
    }
    async dispatch({ issue, ...rest }) {
        const call = {
            ...this.#repo,
            ...(0,github_api/* once */.Oo)(),
            workflow_id: wake/* WORKFLOW_FILE */.XC,
            ref: this.#place.defaultBranch,
            inputs: { issue: String(issue), ...rest },
        };
        await (0,github_client/* createOnce */.Ur)(() => this.#api.rest.actions.createWorkflowDispatch(call), async () => (await runsFor(this.#api, this.#repo, issue, rest.request)).find(({ status }) => status !== "completed"));
    }
    async #readThread() {
        return (this.#thread = await (0,github_thread/* readThread */.nj)(this.#api, { ...this.#repo, number: this.#place.issue }, this.#thread?.comments ?? []));
    }
    async #view(pull, { base, ...work }, threads, state) {
        const [head, target, number] = [pull.headRef?.target.oid, pull.baseRefName, work.pull?.number];
        if (pull.state !== "OPEN" || !head || !number)
            return undefined;
        // While a stage is at work, nothing is decided by checks or conflicts.
        const matters = state.status !== "running" || work.approvedTree !== undefined;
        const [checks, hasConflicts] = await Promise.all([
            matters ? (0,github_checks/* readChecks */.w)(this.#api, this.#repo, { number, head, base, target }) : [],
            matters && (0,pull_thread/* mergeabilityOf */.ky)(pull) === "UNKNOWN"
                ? (0,pull_thread/* conflicts */.em)(this.#api, { ...this.#repo, number })
                : (0,pull_thread/* mergeabilityOf */.ky)(pull) === "CONFLICTING",
        ]);
        return { head, target, threads, checks, conflicts: hasConflicts, inMergeQueue: pull.isInMergeQueue };
    }
    /** It dates from when the person asked, not from when the run left the queue. */
    async #manualRequest(config) {
        const { invocation } = this.#place;
        const command = manualCommand(invocation, config);
        if (!command)
            return [];
        const { data } = await this.#api.rest.actions.getWorkflowRun({ ...this.#repo, run_id: Number(invocation.run.id) });
        return [{ id: `run:${invocation.run.id}`, at: data.created_at, by: invocation.actor, command }];
    }
    async #card(trusts) {
        const { id, status, lastMove } = this.#board?.card ?? {};
        if (!id || !status)
            return undefined;
        const { invocation, credentials } = this.#place;
        const card = { item: id, column: status.name, at: status.updatedAt };
        const isWake = (0,wake/* splitRequest */.oX)(invocation.inputs.request).id === (0,wake/* moveRequest */.Hj)(id, card.at);
        const login = (isWake ? requesterOf(invocation, credentials.appLogin) : undefined) ?? (0,github_thread/* loginOf */.DQ)(lastMove?.actor ?? null);
        if (!lastMove?.wasAutomated && (await trusts(login)))
            return { ...card, mover: { kind: "writer", login } };
        return { ...card, mover: { kind: lastMove?.wasAutomated || login.endsWith("[bot]") ? "automation" : "unknown" } };
    }
    async #hasChanged(path) {
        const etag = this.#etags.get(path);
        try {
            const { headers } = await this.#api.request(`GET ${path}`, { headers: etag ? { "if-none-match": etag } : {} });
            this.#etags.set(path, headers.etag);
            return true;
        }
        catch (error) {
            // Older servers have no REST route for cards. There a move is seen before the next effect.
            if ((0,github_api/* statusOf */.c2)(error) === 304 || (0,github_api/* statusOf */.c2)(error) === 404)
                return false;
            throw error;
        }
    }
}

// EXTERNAL MODULE: ./job/run.js + 2 modules
var run = __webpack_require__(47304);
// EXTERNAL MODULE: ./pipeline/spend.js
var spend = __webpack_require__(3975);
// EXTERNAL MODULE: ./redact/redact.js + 1 modules
var redact = __webpack_require__(31366);
// EXTERNAL MODULE: ./render/log-text.js
var log_text = __webpack_require__(3071);
// EXTERNAL MODULE: ./render/status.js
var render_status = __webpack_require__(50555);
;// CONCATENATED MODULE: ./action/inputs.js



/** The step's inputs and the workflow's, read once. */
function readInputs(env) {
    if (github/* context */._.eventName !== "workflow_dispatch") {
        throw new InvocationError(`Castle's step runs on workflow_dispatch, not on ${github/* context */._.eventName}. Start from the workflow in its docs.`);
    }
    const given = (github/* context */._.payload.inputs ?? {});
    const input = (name) => String(given[name] ?? "").trim();
    const issue = Number(/^#?([1-9]\d{0,8})$/.exec(input("issue"))?.[1]);
    if (!issue)
        throw new InvocationError(`The input "issue" must be an issue's number, not ${JSON.stringify(input("issue"))}.`);
    const url = `${github/* context */._.serverUrl}/${github/* context */._.repo.owner}/${github/* context */._.repo.repo}`;
    return {
        issue,
        appUrl: appUrl(env),
        githubToken: (0,core/* getInput */.V4)("github-token", { required: true }),
        sandbox: sandbox(),
        setupEnv: setupEnv(),
        url,
        defaultBranch: String(github/* context */._.payload.repository?.default_branch),
        isPublic: github/* context */._.payload.repository?.private === false,
        invocation: {
            run: { id: String(github/* context */._.runId), attempt: github/* context */._.runAttempt, url: `${url}/actions/runs/${github/* context */._.runId}` },
            actor: github/* context */._.actor,
            triggeringActor: env.GITHUB_TRIGGERING_ACTOR ?? github/* context */._.actor,
            inputs: {
                command: input("command"),
                stage: input("stage"),
                request: input("request"),
                requester: input("requester"),
            },
        },
    };
}
function appUrl(env) {
    const url = (0,core/* getInput */.V4)("app-url");
    if (url === "")
        return undefined;
    // The job sends its OIDC token there and gets a write token back, so it must not travel in the clear.
    if (!URL.canParse(url) || !/^(https:\/\/|http:\/\/(localhost|127\.0\.0\.1)([:/]|$))/i.test(url)) {
        throw new InvocationError(`The input "app-url" must be an https address, not ${JSON.stringify(url)}.`);
    }
    if (!env.ACTIONS_ID_TOKEN_REQUEST_URL)
        throw new InvocationError('"app-url" needs `id-token: write` in the job\'s permissions.');
    return url;
}
function sandbox() {
    const value = (0,core/* getInput */.V4)("sandbox").toLowerCase();
    // YAML 1.1 tools rewrite a bare on and off as true and false.
    if (["", "on", "true"].includes(value))
        return "on";
    if (["off", "false"].includes(value))
        return "off";
    throw new InvocationError(`The input "sandbox" must be on or off, not ${JSON.stringify(value)}.`);
}
function setupEnv() {
    const lines = (0,core/* getMultilineInput */.q3)("setup-env").filter((line) => line !== "" && !line.startsWith("#"));
    const entries = lines.map((line, index) => {
        const [, name, value = ""] = /^([A-Za-z_]\w*)\s*=\s*(.*)$/.exec(line) ?? [];
        // The line is not quoted, since it may be a secret.
        if (!name)
            throw new InvocationError(`Entry ${index + 1} of the input "setup-env" is not NAME=value.`);
        return [name, value];
    });
    return Object.fromEntries(entries);
}

;// CONCATENATED MODULE: ./action/main.js












const PREFIXES = { step: "", say: "  ", tool: "  > ", result: "    " };
function log(kind, text) {
    if (kind === "warning")
        core/* warning */.$e((0,log_text/* logText */.k)(text));
    else
        core/* info */.pq((0,log_text/* logText */.k)(text.replace(/^/gm, PREFIXES[kind])));
}
async function main(bundle) {
    const redactor = new redact/* Redactor */.p((0,redact/* secretsIn */.V)(process.env));
    try {
        const outcome = await main_run(readInputs(process.env), bundle, redactor);
        await report(outcome, redactor);
    }
    catch (error) {
        core/* setFailed */.C1((0,log_text/* logText */.k)(redactor.redact(error instanceof Error ? error.message : String(error))));
    }
}
async function main_run(inputs, bundle, redactor) {
    const onSecret = (secret) => {
        core/* setSecret */.Pq(secret);
        redactor.add(secret);
    };
    for (const secret of (0,redact/* secretsIn */.V)(inputs.setupEnv))
        onSecret(secret);
    const cancel = new AbortController();
    for (const signal of ["SIGINT", "SIGTERM"])
        process.on(signal, () => cancel.abort());
    const credentials = new github_credentials/* Credentials */.J({ ...inputs, idToken: core/* getIDToken */.V9, onSecret });
    const token = (options) => credentials.token(options);
    const client = { apiUrl: github/* context */._.apiUrl, onWait: (message) => log("warning", message) };
    await credentials.token();
    if (credentials.appDown)
        log("warning", credentials.refusal ?? "The Castle App cannot be reached, so this job uses github-token.");
    try {
        return await (0,run/* runJob */.b)({
            ...inputs,
            tracker: new GitHubTracker({
                ...inputs,
                api: (0,github_client/* createClient */.UU)({ ...client, token }),
                credentials,
                repo: github/* context */._.repo,
                warn: client.onWait,
            }),
            address: { url: `${inputs.url}.git`, token },
            organisation: github/* context */._.repo.repo === ".github"
                ? undefined
                : { url: `${github/* context */._.serverUrl}/${github/* context */._.repo.owner}/.github.git`, token },
            recordRef: (0,pipeline_state/* recordRef */.Ji)(inputs.issue),
            isHosted: true,
            temp: process.env.RUNNER_TEMP,
            bundle,
            env: process.env,
            problem: credentials.refusal,
            redactor,
            cancel: cancel.signal,
            log,
        });
    }
    finally {
        await credentials.revoke((issued) => (0,github_client/* createClient */.UU)({ ...client, token: async () => issued }).rest.apps.revokeInstallationAccessToken());
    }
}
async function report({ state, config, stage, idle, failure }, redactor) {
    const work = state.repos[pipeline_state/* HOME */.yZ];
    core/* setOutput */.uH("status", idle ? "idle" : state.status);
    core/* setOutput */.uH("stage", stage ?? "");
    core/* setOutput */.uH("branch", work?.pushed ? work.branch : "");
    core/* setOutput */.uH("pull-request", work?.pull?.number ?? "");
    core/* setOutput */.uH("usd", (0,spend/* spent */.RT)(state.spend).usd.toFixed(2));
    const nothing = "Nothing to do: this wake-up was a duplicate, or came late.";
    if (idle)
        log("step", nothing);
    await core/* summary */.z.addRaw(idle ? nothing : redactor.redact((0,render_status/* statusText */.qS)(state, config)), true).write();
    if (failure !== undefined)
        core/* setFailed */.C1((0,log_text/* logText */.k)(redactor.redact(failure)));
}


/***/ })

};
