export const id = 8934;
export const ids = [8934];
export const modules = {

/***/ 33084:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ SandboxError)
/* harmony export */ });
class SandboxError extends Error {
    name = "SandboxError";
}


/***/ }),

/***/ 28934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ES: () => (/* reexport */ sandbox_boundary/* SandboxError */.E),
  Sl: () => (/* binding */ checkSandbox),
  Ep: () => (/* binding */ openSandbox)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./tools/call.js
var call = __webpack_require__(76194);
// EXTERNAL MODULE: ./tools/lines.js
var lines = __webpack_require__(21283);
// EXTERNAL MODULE: ./tools/workspace.js
var workspace = __webpack_require__(96513);
// EXTERNAL MODULE: ./sandbox/boundary.js
var sandbox_boundary = __webpack_require__(33084);
// EXTERNAL MODULE: ../../node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(48630);
// EXTERNAL MODULE: ./tools/ast-grep/install.js
var install = __webpack_require__(41089);
// EXTERNAL MODULE: ./tools/syntax/grammars.js
var grammars = __webpack_require__(79122);
// EXTERNAL MODULE: ./tools/toolbox.js
var toolbox = __webpack_require__(68711);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ../../node_modules/typebox/build/value/index.mjs + 126 modules
var build_value = __webpack_require__(49955);
// EXTERNAL MODULE: ../../node_modules/typebox/build/index.mjs + 1 modules
var build = __webpack_require__(58467);
;// CONCATENATED MODULE: ./sandbox/protocol.js

/** Commands share the worker's boundary and could take it over, so a reply is checked like any outside input. */
const Reply = build/* Type.Union */.ZUJ.Union([
    build/* Type.Object */.ZUJ.Object({ type: build/* Type.Literal */.ZUJ.Literal("output"), id: build/* Type.Integer */.ZUJ.Integer(), data: build/* Type.String */.ZUJ.String() }),
    build/* Type.Object */.ZUJ.Object({
        type: build/* Type.Literal */.ZUJ.Literal("serving"),
        id: build/* Type.Integer */.ZUJ.Integer(),
        ports: build/* Type.Array */.ZUJ.Array(build/* Type.Integer */.ZUJ.Integer(), { maxItems: 5 }),
    }),
    build/* Type.Object */.ZUJ.Object({
        type: build/* Type.Literal */.ZUJ.Literal("done"),
        id: build/* Type.Integer */.ZUJ.Integer(),
        text: build/* Type.String */.ZUJ.String(),
        exitCode: build/* Type.Integer */.ZUJ.Integer(),
        timedOut: build/* Type.Boolean */.ZUJ.Boolean(),
    }),
]);

// EXTERNAL MODULE: ./sandbox/strays.js
var strays = __webpack_require__(92436);
;// CONCATENATED MODULE: ./sandbox/link.js






const SETUP_ID = 0;
const MAX_REPLY_CHARS = 32_000_000;
/** How long a worker gets to obey before it is killed. */
const GRACE_MS = 5000;
const WORKER_DIED = {
    text: "The sandbox's worker was killed, and every running process with it. Files are intact, and the next call starts a new one. Kill processes by id only.",
    exitCode: 137,
    timedOut: false,
};
/** Castle's end of one worker process. A worker that breaks the protocol or stops answering is killed. */
class Link {
    /** Rejects when the worker cannot start. */
    ready;
    isAlive = true;
    #process;
    #ended;
    #pending = new Map();
    #lastId = SETUP_ID;
    #complaint = "";
    constructor({ command, PATH, workspace, bridges }) {
        const mark = (0,strays/* newMark */.e0)();
        const [program = "", ...args] = (0,strays/* marked */.xI)(mark, command);
        // Commands' variables travel as data, since one such as BASH_ENV would act on the launcher, outside the boundary.
        // Detached, so that Ctrl-C reaches Castle alone and it can still save the work.
        this.#process = (0,external_node_child_process_.spawn)(program, args, { cwd: "/", env: { PATH }, detached: true });
        this.ready = new Promise((resolve, reject) => this.#pending.set(SETUP_ID, { resolve, reject }));
        this.ready.catch(() => { });
        this.#ended = new Promise((resolve) => this.#process.once("close", () => resolve(this.#settle())));
        this.#process.once("error", (error) => (this.#complaint = error.message));
        this.#process.once("exit", () => {
            this.isAlive = false;
            (0,strays/* endMarked */.Qc)(mark);
        });
        this.#listen();
        this.#send({ type: "setup", id: SETUP_ID, workspace, bridges, mark });
    }
    start(task, listeners) {
        const id = ++this.#lastId;
        const outcome = new Promise((resolve, reject) => this.#pending.set(id, { resolve, reject, ...listeners }));
        this.#send({ ...task, id });
        const stop = () => {
            this.#send({ type: "cancel", id });
            this.#expect(outcome, GRACE_MS);
        };
        return { outcome, steer: (steer) => this.#send({ ...steer, id }), stop };
    }
    /** On abort, rejects only once the task has stopped, so that the caller finds the tree at rest. */
    async ask(task, seconds, signal) {
        signal?.throwIfAborted();
        const { outcome, stop } = this.start(task);
        this.#expect(outcome, seconds * 1000 + GRACE_MS);
        signal?.addEventListener("abort", stop);
        const result = await outcome.finally(() => signal?.removeEventListener("abort", stop));
        signal?.throwIfAborted();
        return result;
    }
    async close() {
        this.#process.stdin.end();
        this.#expect(this.#ended, GRACE_MS);
        await this.#ended;
    }
    #send(request) {
        if (this.#process.stdin.writable)
            this.#process.stdin.write(`${JSON.stringify(request)}\n`);
    }
    #listen() {
        const { stdin, stdout, stderr } = this.#process;
        const buffer = new lines/* LineBuffer */.F0(MAX_REPLY_CHARS);
        // A write to a dead worker fails, and its exit reports that.
        stdin.on("error", () => { });
        stderr.setEncoding("utf8").on("data", (text) => (this.#complaint = (0,lines/* clip */.$Q)(this.#complaint + text, 1000)));
        stdout.setEncoding("utf8").on("data", (text) => {
            for (const line of (0,lines/* splitLines */.uz)(buffer.push(text))) {
                const reply = parseReply(line);
                if (!reply)
                    return this.#kill();
                this.#receive(reply);
            }
        });
    }
    #receive(reply) {
        if (reply.type === "output")
            return this.#pending.get(reply.id)?.onOutput?.(Buffer.from(reply.data, "base64"));
        if (reply.type === "serving")
            return this.#pending.get(reply.id)?.onServing?.(reply.ports);
        const { id, text, exitCode, timedOut } = reply;
        this.#pending.get(id)?.resolve({ text, exitCode, timedOut });
        this.#pending.delete(id);
    }
    /** Kills the worker unless `answer` comes in time. */
    #expect(answer, ms) {
        const deadline = setTimeout(() => this.#kill(), ms);
        const clear = () => clearTimeout(deadline);
        answer.then(clear, clear);
    }
    #kill() {
        this.isAlive = false;
        this.#process.kill("SIGKILL");
        this.#process.stdout.destroy();
    }
    #settle() {
        this.isAlive = false;
        const neverStarted = this.#pending.has(SETUP_ID);
        for (const pending of this.#pending.values()) {
            if (neverStarted)
                pending.reject(new sandbox_boundary/* SandboxError */.E(`The sandbox did not start: ${this.#complaint.trim() || "no reason given"}`));
            else
                pending.resolve(WORKER_DIED);
        }
        this.#pending.clear();
    }
}
function parseReply(line) {
    try {
        const value = JSON.parse(line);
        return (0,build_value/* Check */.Jl)(Reply, value) ? value : undefined;
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./sandbox/jobs.js




const RESULT_CHARS = 64_000;
const SECONDS = { foreground: 120, background: 1800, most: 3600, wait: 600, waitForServer: 10, answer: 30 };
const MAX_RUNNING = 10;
/** A watcher never ends and opens no port, so its command line is all there is to go by. */
const WATCHER = /\s--watch(All)?(\s|=true|$)|\bnodemon\b|\btail -[fF]\b|\b(run|yarn|pnpm|cargo|dotnet) (\S+:)?watch\b/;
const PUTS_ITSELF_BEHIND = /(?<![&>])&(?![&>])|\btimeout\b/;
/** The commands of one desk. Each is a task in the worker until it ends, so a worker's death is news like any other. */
class Jobs {
    #link;
    #started = [];
    #background = [];
    #events = new external_node_events_.EventEmitter().setMaxListeners(0);
    constructor(link) {
        this.#link = link;
    }
    async run({ command, timeout, ...args }, signal) {
        const background = args.background ?? (WATCHER.test(command) && !PUTS_ITSELF_BEHIND.test(command));
        const running = this.#running();
        if (background && running.length >= MAX_RUNNING)
            return { text: `Too many jobs are running (${idsOf(running)}). Wait for one or cancel it.`, isError: true };
        const usual = background ? SECONDS.background : SECONDS.foreground;
        const job = this.#start(command, timeout && timeout > 0 ? Math.min(timeout, SECONDS.most) : usual);
        if (!background) {
            const stop = () => job.stop("stopped");
            signal?.addEventListener("abort", stop);
            await this.#until(() => Boolean(job.result ?? (job.ports && !signal?.aborted)));
            signal?.removeEventListener("abort", stop);
            signal?.throwIfAborted();
            if (job.result)
                return job.result;
        }
        job.id = this.#background.push(job);
        return background ? { text: `Started job ${job.id}.`, isError: false } : this.#report(job);
    }
    async act({ id, action }, signal) {
        const job = this.#background[id - 1];
        if (!job)
            return { text: `There is no job ${id}. Running: ${idsOf(this.#running()) || "none"}.`, isError: true };
        if (action === "wait")
            await this.#wait(job, signal);
        if (action !== "cancel" || job.result)
            return this.#report(job);
        job.stop("cancelled");
        await this.#until(() => Boolean(job.result));
        job.hasNews = false;
        return { text: `Cancelled job ${id}.`, isError: false };
    }
    news() {
        const jobs = this.#background.filter((job) => job.hasNews);
        for (const job of jobs)
            job.hasNews = false;
        return jobs.map(({ id, command, result, ports }) => {
            const name = `Job ${id} (${(0,lines/* clip */.$Q)(command.replace(/\s+/g, " "), 60)})`;
            if (!result)
                return `${name} is ${stateOf(ports)}.`;
            return `${name} ${result.isError ? "failed" : "succeeded"}:\n${result.text}`;
        });
    }
    next() {
        const hasNews = () => this.#background.some((job) => job.hasNews);
        const isBusy = () => this.#running().some((job) => !job.ports && !WATCHER.test(job.command));
        return hasNews() || isBusy() ? this.#until(() => hasNews() || !isBusy()) : undefined;
    }
    isWriting() {
        return this.#running().some((job) => !job.ports);
    }
    onExit(listener) {
        this.#events.on("exit", listener);
    }
    async close() {
        for (const job of this.#started)
            job.stop("cancelled");
        await this.#until(() => this.#started.every((job) => job.result));
        for (const job of this.#started)
            job.hasNews = false;
        // An earlier worker took its processes with it.
        const link = this.#started.at(-1)?.link;
        if (link?.isAlive)
            await link.ask({ type: "end", tags: this.#started.map(({ tag }) => tag) }, SECONDS.answer);
    }
    #running() {
        return this.#background.filter((job) => !job.result);
    }
    #start(command, seconds) {
        const link = this.#link();
        const tag = (0,strays/* newTag */.v)();
        let stoppedBecause;
        const update = (change) => {
            clearTimeout(timer);
            Object.assign(job, change, { hasNews: true });
            if (change.result)
                this.#events.emit("exit", { command, exitCode: change.result.exitCode });
            this.#events.emit("change");
        };
        const onServing = (ports) => {
            if (!stoppedBecause && !job.ports)
                update({ ports });
        };
        const task = link.start({ type: "job", script: command, tag }, { onServing });
        const stop = (why) => {
            if (job.result || stoppedBecause)
                return;
            stoppedBecause = why;
            task.stop();
        };
        const job = { command, tag, link, stop, hasNews: false };
        const timer = setTimeout(() => stop(`killed after ${seconds} s; raise timeout, or set background`), seconds * 1000);
        task.outcome.then((outcome) => update({ result: resultOf(outcome, stoppedBecause) }), (error) => update({ result: { text: error.message, isError: true } }));
        this.#started.push(job);
        return job;
    }
    /** A server is waited for only briefly, and a job that turns out to be one no longer. */
    async #wait(job, signal) {
        const { ports } = job;
        let isTimeUp = false;
        const giveUp = () => {
            isTimeUp = true;
            this.#events.emit("change");
        };
        const timer = setTimeout(giveUp, (ports || WATCHER.test(job.command) ? SECONDS.waitForServer : SECONDS.wait) * 1000);
        signal?.addEventListener("abort", giveUp);
        await this.#until(() => isTimeUp || Boolean(job.result) || job.ports !== ports);
        clearTimeout(timer);
        signal?.removeEventListener("abort", giveUp);
        signal?.throwIfAborted();
    }
    /** The job as it stands, which is then no longer news. */
    async #report(job) {
        const tail = job.result ? undefined : await job.link.ask({ type: "tail", tag: job.tag }, SECONDS.answer);
        job.hasNews = false;
        const text = `${(0,lines/* clip */.$Q)(tail?.text ?? "", RESULT_CHARS)}\n[job ${job.id} is ${stateOf(job.ports)}]`.trimStart();
        return job.result ?? { text, isError: false };
    }
    async #until(isSo) {
        while (!isSo())
            await (0,external_node_events_.once)(this.#events, "change");
    }
}
const idsOf = (jobs) => jobs.map(({ id }) => id).join(", ");
const stateOf = (ports) => (ports ? `serving on port ${ports.join(", ")} in the background` : "running");
function resultOf(outcome, stoppedBecause) {
    if (outcome === WORKER_DIED)
        return { text: outcome.text, isError: true };
    const { exitCode } = outcome;
    const noting = (note) => [(0,lines/* clip */.$Q)(outcome.text, RESULT_CHARS), note].filter(Boolean).join("\n") || "(no output)";
    if (stoppedBecause)
        return { text: noting(`[${stoppedBecause}]`), isError: true };
    return { text: noting(exitCode === 0 ? "" : `[exit ${exitCode}]`), isError: exitCode !== 0, exitCode };
}

;// CONCATENATED MODULE: ./sandbox/desk.js







const FILE_TOOL_SECONDS = 150;
function openDesk({ link, astGrep, issueText }) {
    const jobs = new Jobs(link);
    // A model sends several calls at once and means them in order. Two edits of one file must not race.
    const inTurn = (0,p_limit/* default */.A)(1);
    let closing;
    async function carryOut(call, signal) {
        const isStructural = call.name === "map" || call.name === "structural_search";
        const isParsed = (call.name === "edit" || call.name === "write") && (0,grammars/* grammarOf */.L)(call.args.path);
        const failure = astGrep && (isStructural || isParsed) ? await (0,install/* awaitAstGrep */.Vr)(astGrep) : undefined;
        if (failure && isStructural)
            return failure;
        const task = { type: "call", call, issueText: call.name === "map" ? issueText : undefined };
        const { text, exitCode } = await link().ask(task, FILE_TOOL_SECONDS, signal);
        return { text: (0,lines/* clip */.$Q)(text, RESULT_CHARS), isError: exitCode !== 0 };
    }
    const queued = (tool) => ({
        ...tool,
        call: (args, signal) => inTurn(() => {
            signal?.throwIfAborted();
            if (closing)
                throw new sandbox_boundary/* SandboxError */.E("This desk is closed.");
            return tool.call(args, signal);
        }),
    });
    const tools = [
        ...(0,toolbox/* fileTools */.g0)([...toolbox/* READING */.rq, ...toolbox/* WRITING */.V9], carryOut),
        (0,toolbox/* tool */.z6)("bash", (args, signal) => jobs.run(args, signal)),
        (0,toolbox/* tool */.z6)("job", (args, signal) => jobs.act(args, signal)),
        ...(0,toolbox/* fileTools */.g0)(astGrep ? toolbox/* STRUCTURE */.mX : [], carryOut),
    ];
    return {
        tools: tools.map(queued),
        background: { news: () => jobs.news(), next: () => jobs.next(), onExit: (listener) => jobs.onExit(listener) },
        close: () => (closing ??= jobs.close().then(() => inTurn(() => { }))),
    };
}

;// CONCATENATED MODULE: ./sandbox/environment.js

const QUIET = {
    CI: "true",
    NO_COLOR: "1",
    TERM: "dumb",
    LANG: "C.UTF-8",
    GIT_TERMINAL_PROMPT: "0",
    GIT_EDITOR: "true",
    npm_config_audit: "false",
    npm_config_fund: "false",
    npm_config_update_notifier: "false",
    COREPACK_ENABLE_DOWNLOAD_PROMPT: "0",
    COREPACK_ENABLE_AUTO_PIN: "0",
    PIP_DISABLE_PIP_VERSION_CHECK: "1",
    DOTNET_NOLOGO: "1",
    DOTNET_CLI_TELEMETRY_OPTOUT: "1",
};
/** Settings of the job that choose or load a toolchain. */
const SETTINGS = /^(LD_LIBRARY_PATH|PKG_CONFIG_PATH|GOTOOLCHAIN|RUSTUP_TOOLCHAIN|PYENV_VERSION|(https?|no)_proxy)$/i;
/** All that a command finds in its environment. `located` says where the toolchain and the proxy are. */
function commandEnvironment({ env, pass }, { home }, located) {
    const settings = Object.entries(env).flatMap(([name, value]) => 
    // An address with an @ carries a password.
    value && SETTINGS.test(name) && !value.includes("@") ? [[name, value]] : []);
    return {
        ...QUIET,
        ...Object.fromEntries(settings),
        HOME: home,
        TMPDIR: (0,external_node_path_.join)(home, "tmp"),
        // Java takes the home folder from the account, not from HOME.
        GRADLE_USER_HOME: (0,external_node_path_.join)(home, ".gradle"),
        ...located,
        MAVEN_OPTS: `-Duser.home=${home} ${located.MAVEN_OPTS ?? ""}`.trim(),
        ...pass,
    };
}

// EXTERNAL MODULE: ./tools/digest.js
var digest = __webpack_require__(50654);
;// CONCATENATED MODULE: ./sandbox/install.js




const ALLOW_NAMESPACES = ["sysctl", "-w", "kernel.apparmor_restrict_unprivileged_userns=0"];
const INSTALL = ["apt-get", "install", "-y", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=60", "bubblewrap"];
const locate = (program, { PATH = "" }) => PATH.split(external_node_path_.delimiter)
    .map((folder) => (0,external_node_path_.join)(folder, program))
    .find((path) => (0,external_node_path_.isAbsolute)(path) && (0,external_node_fs_.existsSync)(path));
/** Changes the machine, so it is only for a runner that is thrown away after the job. */
async function installSandbox(env) {
    const sudo = locate("sudo", env);
    if (!sudo)
        return;
    const { getExecOutput } = await __webpack_require__.e(/* import() */ 3032).then(__webpack_require__.bind(__webpack_require__, 13032));
    const asRoot = (args) => getExecOutput(`"${sudo}"`, ["-n", ...args], {
        env: { PATH: env.PATH ?? "" },
        silent: true,
        ignoreReturnCode: true,
    });
    // The image's package lists usually do, and refreshing them takes longer than the install.
    if (!locate("bwrap", env) && (await asRoot(INSTALL)).exitCode !== 0) {
        await asRoot(["apt-get", "update"]);
        const { exitCode, stderr } = await asRoot(INSTALL);
        if (exitCode !== 0) {
            throw new sandbox_boundary/* SandboxError */.E(`Could not install bubblewrap: ${(0,digest/* digest */.b)(stderr, 500).trim()}\nRun the job again, or install it in an earlier step.`);
        }
    }
    // Older images have no such setting and need none, so the probe that follows is the judge.
    await asRoot(ALLOW_NAMESPACES);
}

;// CONCATENATED MODULE: ./sandbox/toolchain.js




/** Variables that name a whole installation. */
const HOMES = [
    ...["RUNNER_TOOL_CACHE", "JAVA_HOME", "M2_HOME", "GOROOT", "DOTNET_ROOT", "ANDROID_HOME", "RUSTUP_HOME"],
    ...["PYENV_ROOT", "RBENV_ROOT", "NVM_DIR", "VOLTA_HOME", "ASDF_DATA_DIR", "PLAYWRIGHT_BROWSERS_PATH"],
];
/** Tools that look for these under $HOME, which is another folder inside. */
const DEFAULT_HOMES = {
    RUSTUP_HOME: ".rustup",
    PYENV_ROOT: ".pyenv",
    RBENV_ROOT: ".rbenv",
    ASDF_DATA_DIR: ".asdf",
};
const CERTIFICATES = [
    ...["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "SSL_CERT_DIR", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE"],
    ...["PIP_CERT", "GIT_SSL_CAINFO", "CARGO_HTTP_CAINFO"],
];
/** What programs need from the folder above their `bin`. Tools keep their tokens there too, hence a list. */
const PREFIX_PARTS = [
    ...["bin", "lib", "lib64", "libexec", "include", "share", "Cellar", "opt", "pyvenv.cfg", "ssl/cacert.pem"],
    ...["versions", "version", "installs", "plugins", "conf", "release", "boot"],
];
function findToolchain(env, place) {
    const home = env.HOME ?? (0,external_node_os_.homedir)();
    // Nothing in these may be shown.
    const secret = real([env.RUNNER_TEMP, env.GITHUB_WORKSPACE, checkoutAround(process.cwd(), home), "/run"]);
    // These hold toolchains among private files, so only parts of them may be.
    const mixed = real([home, (0,external_node_os_.homedir)(), (0,external_node_os_.tmpdir)(), "/tmp", process.cwd(), (0,external_node_path_.dirname)(place.root), (0,external_node_path_.dirname)(place.home)]);
    const hidden = [...secret, ...mixed];
    const holdsPrivate = (path) => hidden.some((folder) => (0,workspace/* contains */.gR)(path, folder));
    const isSafe = (path) => !holdsPrivate(path) && !secret.some((folder) => (0,workspace/* contains */.gR)(folder, path));
    const variables = {};
    for (const name of [...HOMES, ...CERTIFICATES]) {
        const [path] = real([env[name] ?? (DEFAULT_HOMES[name] && (0,external_node_path_.join)(home, DEFAULT_HOMES[name]))]);
        if (path && (isSafe(path) || (CERTIFICATES.includes(name) && (0,external_node_fs_.statSync)(path).isFile())))
            variables[name] = path;
    }
    const folders = real(env.PATH?.split(external_node_path_.delimiter) ?? []).filter(isSafe);
    const programs = [...real([process.execPath]), ...folders.flatMap(linkedPrograms)];
    const installations = [...new Set([...folders, ...programs.map(installationOf)])].filter(isSafe);
    const companions = installations.filter((path) => !holdsPrivate((0,external_node_path_.dirname)(path))).flatMap(companionsOf);
    return {
        paths: [
            ...Object.values(variables),
            ...installations,
            ...real(companions).filter(isSafe),
            ...real([process.execPath]),
        ],
        hidden,
        env: { ...variables, PATH: folders.join(external_node_path_.delimiter) },
    };
}
/** The real paths of those that are absolute and exist. */
function real(paths) {
    return [
        ...new Set(paths.flatMap((path) => (path && (0,external_node_path_.isAbsolute)(path) && (0,external_node_fs_.existsSync)(path) ? external_node_fs_.realpathSync.native(path) : []))),
    ];
}
/** The repository that Castle was started in. One that holds the whole home folder is for dotfiles. */
function checkoutAround(folder, home) {
    if ((0,workspace/* contains */.gR)(folder, home) || folder === (0,external_node_path_.dirname)(folder))
        return undefined;
    return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, ".git")) ? folder : checkoutAround((0,external_node_path_.dirname)(folder), home);
}
/** Installers often put only a link on PATH. */
function linkedPrograms(folder) {
    try {
        const links = (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true }).filter((entry) => entry.isSymbolicLink());
        return real(links.map(({ name }) => (0,external_node_path_.join)(folder, name))).filter((path) => (0,external_node_fs_.statSync)(path).isFile());
    }
    catch {
        // A shell passes over an entry of PATH that it cannot read, too.
        return [];
    }
}
function installationOf(program) {
    const modules = /^.*?\/node_modules(?=\/)/.exec(program)?.[0];
    const folder = (0,external_node_path_.dirname)(program);
    return modules ?? ((0,external_node_path_.basename)(folder) === "bin" || (0,workspace/* contains */.gR)("/opt", (0,external_node_path_.dirname)(folder)) ? folder : program);
}
function companionsOf(folder) {
    const prefix = (0,external_node_path_.dirname)(folder);
    if ((0,external_node_path_.basename)(folder) === ".bin" || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(prefix, "go.env")))
        return [prefix];
    if (!["bin", "sbin", "shims"].includes((0,external_node_path_.basename)(folder)))
        return [];
    // Every application keeps its data in ~/.local/share, keyrings included.
    const parts = (0,external_node_path_.basename)(prefix) === ".local" ? ["lib", "share/uv/python"] : PREFIX_PARTS;
    return parts.map((part) => (0,external_node_path_.join)(prefix, part));
}

;// CONCATENATED MODULE: ./sandbox/sandbox.js















const OUTPUT_CHARS = 4_000_000;
const UNREAD_BYTES = 64_000_000;
const OPT_OUT = "To run commands with no boundary, set `sandbox: off` (`--sandbox off` in a local run).";
/** Proves that a command can run behind the boundary. On a hosted runner, installs what that takes. */
async function checkSandbox(boundary) {
    if (boundary.mode === "off")
        return;
    try {
        await probe(boundary);
    }
    catch (error) {
        if (boundary.env.RUNNER_ENVIRONMENT !== "github-hosted" || process.platform !== "linux")
            throw error;
        await installSandbox(boundary.env);
        await probe(boundary);
    }
}
async function probe(boundary) {
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "castle-probe-"));
    try {
        await (0,promises_.mkdir)((0,external_node_path_.join)(folder, "tree"));
        const sandbox = await openSandbox(boundary, { root: (0,external_node_path_.join)(folder, "tree"), home: (0,external_node_path_.join)(folder, "home") });
        const { exitCode, output } = await sandbox
            .run({ script: "true", timeoutSeconds: 30 })
            .finally(() => sandbox.close());
        if (exitCode !== 0)
            throw new sandbox_boundary/* SandboxError */.E(`The sandbox cannot run a command: ${output.trim()}\n${OPT_OUT}`);
    }
    finally {
        await (0,promises_.rm)(folder, { recursive: true, force: true });
    }
}
async function openSandbox(boundary, folders) {
    await (0,promises_.mkdir)(folders.home, { recursive: true });
    const place = { root: await (0,promises_.realpath)(folders.root), home: await (0,promises_.realpath)(folders.home) };
    // Commands could swap the inner one for a link, which the next worker's mount would follow.
    if ((0,workspace/* contains */.gR)(place.root, place.home) || (0,workspace/* contains */.gR)(place.home, place.root)) {
        throw new sandbox_boundary/* SandboxError */.E(`The work tree ${place.root} and the scratch home ${place.home} overlap. Use separate folders.`);
    }
    const toolchain = findToolchain(boundary.env, place);
    const { astGrep } = boundary;
    // One that is yet to be downloaded has a folder to itself, and will appear there.
    if (astGrep)
        toolchain.paths.push((0,external_node_fs_.existsSync)(astGrep) ? astGrep : (0,external_node_path_.dirname)(astGrep));
    let enclosure;
    if (boundary.mode === "on") {
        requireBubblewrap(toolchain.env);
        const { enclose } = await Promise.all(/* import() */[__webpack_require__.e(4865), __webpack_require__.e(7507)]).then(__webpack_require__.bind(__webpack_require__, 7507));
        enclosure = await enclose({ ...boundary, bundle: (0,external_node_path_.resolve)(boundary.bundle) }, place, toolchain);
    }
    else {
        const command = [process.execPath, (0,external_node_path_.resolve)(boundary.bundle, "worker.js")];
        enclosure = { command, bridges: [], env: { PATH: boundary.env.PATH ?? "" }, close: async () => { } };
    }
    const env = commandEnvironment(boundary, place, { ...toolchain.env, ...enclosure.env });
    const launch = {
        ...enclosure,
        PATH: enclosure.env.PATH ?? toolchain.env.PATH,
        workspace: { ...place, env, astGrep },
    };
    const sandbox = new WorkerSandbox(launch, enclosure);
    try {
        await sandbox.link().ready;
        return sandbox;
    }
    catch (error) {
        await sandbox.close();
        throw withRemedy(error);
    }
}
function requireBubblewrap(env) {
    if (process.platform !== "linux") {
        throw new sandbox_boundary/* SandboxError */.E(`The sandbox needs Linux, and this is ${process.platform}. ${OPT_OUT}`);
    }
    if (!locate("bwrap", env)) {
        throw new sandbox_boundary/* SandboxError */.E(`The sandbox needs bubblewrap, and bwrap is not on PATH. Install it: sudo apt-get install bubblewrap. ${OPT_OUT}`);
    }
}
function withRemedy(error) {
    if (!(error instanceof sandbox_boundary/* SandboxError */.E) || !error.message.includes("bwrap:"))
        return error;
    return new sandbox_boundary/* SandboxError */.E(`${error.message}\nIt needs user namespaces. On Ubuntu, run: sudo ${ALLOW_NAMESPACES.join(" ")}. ` +
        `A container needs --privileged. ${OPT_OUT}`);
}
class WorkerSandbox {
    #launch;
    #enclosure;
    #toolbox;
    #link;
    #closing;
    constructor(launch, enclosure) {
        this.#launch = launch;
        this.#enclosure = enclosure;
        this.#toolbox = (0,call/* toolboxOf */.h)(this.desk().tools);
    }
    /** A careless `kill` by the agent can end the worker, which must not end the stage. */
    link() {
        if (this.#closing)
            throw new sandbox_boundary/* SandboxError */.E("The sandbox is closed.");
        if (!this.#link?.isAlive)
            this.#link = new Link(this.#launch);
        return this.#link;
    }
    call(name, args, signal) {
        return this.#toolbox.call(name, args, signal);
    }
    desk({ issueText } = {}) {
        return openDesk({ link: () => this.link(), astGrep: this.#launch.workspace.astGrep, issueText });
    }
    async run(command, signal) {
        const start = performance.now();
        const task = { type: "run", command, maxChars: OUTPUT_CHARS };
        const { text, exitCode, timedOut } = await this.link().ask(task, command.timeoutSeconds, signal);
        return { exitCode, timedOut, output: (0,lines/* clip */.$Q)(text, OUTPUT_CHARS), seconds: (performance.now() - start) / 1000 };
    }
    spawn(script, dir) {
        const stdout = new external_node_stream_.PassThrough();
        const kill = () => {
            steer({ type: "cancel" });
            stdout.end();
        };
        const onOutput = (data) => {
            if (stdout.writableLength > UNREAD_BYTES)
                kill();
            if (stdout.writable)
                stdout.write(data);
        };
        const { outcome, steer } = this.link().start({ type: "spawn", script: { script, dir } }, { onOutput });
        outcome.then(kill, kill);
        const stdin = new external_node_stream_.PassThrough()
            .on("data", (data) => steer({ type: "input", data: data.toString("base64") }))
            .on("end", () => steer({ type: "input", data: null }));
        return { stdin, stdout, kill };
    }
    close() {
        return (this.#closing ??= Promise.all([this.#link?.close(), this.#enclosure.close()]).then(() => { }));
    }
}


/***/ }),

/***/ 92436:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AV: () => (/* binding */ tagging),
/* harmony export */   Qc: () => (/* binding */ endMarked),
/* harmony export */   e0: () => (/* binding */ newMark),
/* harmony export */   os: () => (/* binding */ endTagged),
/* harmony export */   v: () => (/* binding */ newTag),
/* harmony export */   xI: () => (/* binding */ marked)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);


// A daemon leaves its process group and may clear its environment, but it keeps its resource limits.
// Linux no longer enforces the limit on file locks, so a random one marks all that a worker starts.
// The soft limit holds the worker's mark, and the hard one, which must be higher, the tag of one command.
const newMark = () => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomInt)(2 ** 40, 2 ** 48);
const newTag = () => 2 ** 48 + newMark();
const limited = (kind, value) => [
    "bash",
    "--norc",
    "-c",
    `ulimit ${kind} -x "$0" 2>/dev/null; exec "$@"`,
    String(value),
];
const marked = (mark, command) => [...limited("-S", mark), ...command];
const tagging = (tag) => limited("-H", tag);
/** Kills every other process that carries the mark. */
const endMarked = (mark) => endMatching(new RegExp(`^Max file locks +${mark} `, "m"));
const endTagged = (tags) => endMatching(new RegExp(`^Max file locks +\\d+ +(${tags.join("|")}) `, "m"));
function endMatching(limit) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)("/proc/self/limits"))
        return;
    const ended = new Set([String(process.pid)]);
    // One may fork while the list is read, so go round until nothing new turns up.
    for (let before = 0; before < ended.size;) {
        before = ended.size;
        for (const pid of (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)("/proc").filter((name) => /^\d+$/.test(name) && !ended.has(name))) {
            try {
                if (!limit.test((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/limits`, "utf8")))
                    continue;
                ended.add(pid);
                process.kill(Number(pid), "SIGKILL");
            }
            catch {
                // It has gone by itself, or it is another user's.
            }
        }
    }
}


/***/ }),

/***/ 50654:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ Digester),
/* harmony export */   b: () => (/* binding */ digest)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21283);


/** `output` if it fits. Otherwise its start, its end and the failures between, with gaps marked by line number. */
function digest(output, maxChars = 6000) {
    const digester = new Digester(maxChars);
    digester.push(output);
    return digester.finish();
}
/** A runner's or compiler's own word that something failed. */
const VERDICT = /^\s*(?:not ok\b|[✗✘✖×●] |\d+\) \S|E {3}|panic:|Traceback \(|Failed \S+ \[|error(?:\[\w+\])?: |\[ERROR\] )|\bFAIL(?:ED|URE)?\b|Assertion(?:Failed)?Error|panicked at|(?:\d\)?:|\d -|:\d+\s) +(?:fatal )?error\b/;
/** Words that healthy runs print too. They rank lower, and repeats are dropped. */
const MENTION = /error|exception|fail|fatal|panic|timed out|segmentation fault|ERR!/i;
const PASS = /^\s*(?:ok\b|[✓✔√]|PASS\b|--- PASS|=== RUN|# Subtest)|\bPASSED\b|\.\.\. ok$/;
const FOREIGN_FRAME = /^\s*(?:at|❯) .*(?:node_modules|node:)/;
const WORTH_A_LOOK = new RegExp(`${MENTION.source}|not ok|[✗✘✖×●]|\\d\\) |E {3}|Traceback`, "i");
const LINES_BEFORE = 2;
const LINES_AFTER = { verdict: 20, mention: 4 };
const GAP_CHARS = 40;
/** The first lines offered, up to a size. */
class Shelf {
    lines = [];
    room;
    constructor(room) {
        this.room = room;
    }
    add(line) {
        this.room -= line.text.length + 1;
        // A slice would keep its whole chunk of output alive.
        if (this.room >= 0)
            this.lines.push({ number: line.number, text: Buffer.from(line.text).toString() });
    }
}
/** Builds a digest from output as it arrives, in memory that depends on `maxChars` alone. */
class Digester {
    #maxChars;
    #lineChars;
    #tailChars;
    #buffer;
    #head;
    #verdicts;
    #details;
    #mentions;
    #mentioned = new Set();
    #tail = [];
    #tailLength = 0;
    #whole = "";
    #count = 0;
    #following;
    constructor(maxChars) {
        this.#maxChars = maxChars;
        this.#lineChars = Math.max(Math.min(300, maxChars / 5), maxChars / 100);
        this.#tailChars = Math.max(Math.min(900, maxChars * 0.3), maxChars * 0.09);
        this.#buffer = new _lines_js__WEBPACK_IMPORTED_MODULE_1__/* .LineBuffer */ .F0(Math.max(maxChars, 65_536));
        this.#head = new Shelf(Math.max(this.#lineChars + 1, maxChars * 0.03));
        this.#verdicts = new Shelf(maxChars * 0.4);
        this.#details = new Shelf(maxChars);
        this.#mentions = new Shelf(maxChars * 0.25);
    }
    get isPartial() {
        return this.#whole === undefined;
    }
    push(text) {
        if (this.#whole === undefined)
            return this.#scan(this.#buffer.push(text));
        this.#whole += text;
        if (this.#whole.length <= this.#maxChars)
            return;
        this.#scan(this.#buffer.push(this.#whole));
        this.#whole = undefined;
    }
    finish() {
        if (this.#whole !== undefined)
            return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(this.#whole);
        this.#scan(this.#buffer.flush());
        const tail = new Shelf(this.#tailChars);
        for (const [back, text] of (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(this.#tail.join("")).reverse().entries()) {
            if (tail.room > 0)
                tail.add({ number: this.#count - back, text: this.#tidy(text) });
        }
        const byWorth = [tail, this.#verdicts, this.#head, this.#details, this.#mentions].flatMap(({ lines }) => lines);
        return (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(render(choose(byWorth, this.#maxChars), this.#count), this.#maxChars);
    }
    #scan(complete) {
        if (!complete)
            return;
        const block = complete.includes("\u001b") ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(complete) : complete;
        if (this.#head.room > 0 || this.#following || (this.#verdicts.room > 0 && WORTH_A_LOOK.test(block))) {
            const lines = (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(block);
            const earlier = (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(this.#tail.at(-1) ?? "").slice(-LINES_BEFORE);
            for (const text of lines) {
                this.#weigh({ number: ++this.#count, text: this.#tidy(text) }, earlier);
                if (earlier.push(text) > LINES_BEFORE)
                    earlier.shift();
            }
        }
        else {
            for (let at = block.indexOf("\n"); at >= 0; at = block.indexOf("\n", at + 1))
                this.#count++;
        }
        this.#remember(block);
    }
    #weigh(line, earlier) {
        if (this.#head.room > 0)
            this.#head.add(line);
        if (PASS.test(line.text)) {
            this.#following = undefined;
        }
        else if (VERDICT.test(line.text)) {
            this.#verdicts.add(line);
            for (const [index, text] of earlier.entries()) {
                const number = line.number - earlier.length + index;
                if (!PASS.test(text))
                    this.#details.add({ number, text: this.#tidy(text) });
            }
            this.#following = { shelf: this.#details, left: LINES_AFTER.verdict };
        }
        else if (this.#following) {
            if (!FOREIGN_FRAME.test(line.text))
                this.#following.shelf.add(line);
            if (--this.#following.left === 0)
                this.#following = undefined;
        }
        else if (this.#isNewMention(line.text)) {
            this.#mentions.add(line);
            this.#following = { shelf: this.#mentions, left: LINES_AFTER.mention };
        }
    }
    #isNewMention(text) {
        if (this.#mentions.room <= 0 || !MENTION.test(text))
            return false;
        const shape = text.replace(/\d+/g, "0");
        return this.#mentioned.size < this.#mentioned.add(shape).size;
    }
    #remember(block) {
        this.#tail.push(block);
        this.#tailLength += block.length;
        // Ample, because clipping can make a long line short.
        const enough = this.#tailChars * 2 + 200_000;
        while (this.#tailLength - (this.#tail[0]?.length ?? 0) > enough)
            this.#tailLength -= this.#tail.shift()?.length ?? 0;
    }
    /** A progress bar redraws itself after a carriage return, and only its last state matters. */
    #tidy(text) {
        return (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(text.slice(text.lastIndexOf("\r") + 1), this.#lineChars);
    }
}
function choose(byWorth, maxChars) {
    const chosen = new Map();
    let room = maxChars - GAP_CHARS;
    for (const line of byWorth) {
        const opensGap = !chosen.has(line.number - 1) && !chosen.has(line.number + 1);
        const cost = line.text.length + 1 + (opensGap ? GAP_CHARS : 0);
        if (chosen.has(line.number) || cost > room)
            continue;
        chosen.set(line.number, line);
        room -= cost;
    }
    return [...chosen.values()].sort((a, b) => a.number - b.number);
}
function render(lines, count) {
    const gap = (from, to) => (from > to ? "" : `[lines ${from}-${to} left out]\n`);
    const shown = lines.map(({ number, text }, at) => `${gap((lines[at - 1]?.number ?? 0) + 1, number - 1)}${text}\n`);
    return shown.join("") + gap((lines.at(-1)?.number ?? 0) + 1, count);
}


/***/ })

};
