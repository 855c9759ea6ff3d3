export const id = 7391;
export const ids = [7391];
export const modules = {

/***/ 51941:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ relayTo)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);

/** A server that passes each connection's bytes to `target` and back. */
function relayTo(target) {
    // Some protocols finish sending and then wait for the answer.
    return (0,node_net__WEBPACK_IMPORTED_MODULE_0__.createServer)({ allowHalfOpen: true, noDelay: true }, (near) => {
        const far = (0,node_net__WEBPACK_IMPORTED_MODULE_0__.connect)({ ...target, allowHalfOpen: true, noDelay: true });
        near.pipe(far).pipe(near);
        near.on("error", () => far.destroy()).on("close", () => far.destroySoon());
        far.on("error", () => near.destroy());
    });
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

/***/ 57391:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./tools/digest.js
var digest = __webpack_require__(50654);
;// CONCATENATED MODULE: ./tools/bash.js





const OUTPUT_CHARS = 10_000;
const TAIL_CHARS = 3000;
const LOG_MEGABYTES = 100;
/** What a command has printed: a digest for its end, the last lines until then, and a log for whatever those omit. */
class Output {
    #digester = new digest/* Digester */.Y(OUTPUT_CHARS);
    #log;
    #tail = "";
    #length = 0;
    #isLogNamed = false;
    constructor(home) {
        this.#log = new Log((0,external_node_path_.join)(home, "logs"));
    }
    get length() {
        return this.#length;
    }
    push(text) {
        this.#digester.push(text);
        this.#log.append(text);
        this.#tail = (this.#tail + text).slice(-TAIL_CHARS);
        this.#length += text.length;
    }
    tail() {
        const text = (0,external_node_util_.stripVTControlCharacters)(this.#tail).trimEnd();
        if (this.#length <= TAIL_CHARS)
            return text;
        return `${text.replace(/^(.*\n|[\udc00-\udfff])/, "")}\n${this.#nameLog()}`;
    }
    finish() {
        const text = this.#digester.finish().trimEnd();
        const note = this.#digester.isPartial ? `\n${this.#nameLog()}` : "";
        this.#log.close({ keep: this.#isLogNamed });
        return text + note;
    }
    #nameLog() {
        this.#isLogNamed = true;
        return `[${this.#log.isWhole ? "full log" : "start of the log"}: ${this.#log.path}]`;
    }
}
/** Written synchronously, which holds a flood of output back instead of queueing it in memory. */
class Log {
    path;
    #file;
    #room = LOG_MEGABYTES * 1_000_000;
    constructor(folder) {
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        this.path = (0,external_node_path_.join)(folder, `${(0,external_node_crypto_.randomBytes)(4).toString("hex")}.log`);
        this.#file = (0,external_node_fs_.openSync)(this.path, "wx");
    }
    get isWhole() {
        return this.#room > 0;
    }
    append(text) {
        try {
            if (this.#room > 0)
                this.#room -= (0,external_node_fs_.writeSync)(this.#file, text);
        }
        catch {
            // On a full disk the digest is still worth having.
            this.#room = 0;
        }
    }
    close({ keep }) {
        (0,external_node_fs_.closeSync)(this.#file);
        if (!keep)
            (0,external_node_fs_.rmSync)(this.path, { force: true });
    }
}

// EXTERNAL MODULE: ./tools/perform.js + 9 modules
var perform = __webpack_require__(84301);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./tools/workspace.js
var tools_workspace = __webpack_require__(96513);
;// CONCATENATED MODULE: ./tools/shell.js










const groups = new Set();
/** Starts a script as the leader of its own process group, so that it can be ended with its children. */
function startShell(workspace, { script, dir = ".", env, launcher = [] }, stdio) {
    const cwd = (0,external_node_path_.resolve)(workspace.root, dir);
    if (!(0,external_node_fs_.statSync)(cwd, { throwIfNoEntry: false })?.isDirectory())
        throw new tools_workspace/* ToolError */.v4(`There is no folder ${dir} to run in.`);
    // Without --norc, bash takes a socket on stdin for a remote login and reads ~/.bashrc.
    const [program, ...args] = [...launcher, "bash", "--norc", "-c", script];
    const shell = (0,external_node_child_process_.spawn)(program, args, {
        cwd,
        env: { ...workspace.env, ...env },
        stdio,
        detached: true,
    });
    for (const group of groups)
        if (!signalGroup(group, 0))
            groups.delete(group);
    if (shell.pid)
        groups.add(shell.pid);
    return shell;
}
function endShell({ pid }) {
    if (pid && groups.delete(pid))
        signalGroup(pid, "SIGKILL");
}
/** Ends what scripts left running in the background too. */
function endEveryShell() {
    for (const group of groups)
        signalGroup(group, "SIGKILL");
}
function signalGroup(group, signal) {
    try {
        return process.kill(-group, signal);
    }
    catch {
        return false;
    }
}
/** Resolves when the shell exits. What it started in the background lives on, unheard. */
async function runShell(workspace, command, onOutput, signal, onStart) {
    const { reader, writer } = await openPipe(workspace);
    reader.setEncoding("utf8").on("data", onOutput);
    let shell;
    try {
        signal?.throwIfAborted();
        shell = startShell(workspace, command, ["ignore", writer, writer]);
    }
    finally {
        (0,external_node_fs_.closeSync)(writer);
    }
    if (shell.pid)
        onStart?.(shell.pid);
    let timedOut = false;
    const end = () => endShell(shell);
    const timer = setTimeout(() => {
        timedOut = true;
        end();
    }, command.timeoutSeconds * 1000);
    signal?.addEventListener("abort", end);
    await (0,external_node_events_.once)(shell, "exit").finally(() => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", end);
    });
    // A background child may hold the pipe open for ever. One whole turn of the event loop empties it.
    await (0,external_node_timers_promises_.setImmediate)();
    await (0,external_node_timers_promises_.setImmediate)();
    reader.off("data", onOutput).resume();
    return { exitCode: shell.exitCode ?? 128 + external_node_os_.constants.signals[shell.signalCode ?? "SIGKILL"], timedOut };
}
/** Node's own pipes are sockets, on which `> /dev/stderr` fails. One real pipe also keeps both streams in order. */
async function openPipe({ env }) {
    const folder = env.TMPDIR ?? (0,external_node_os_.tmpdir)();
    const path = (0,external_node_path_.join)(folder, (0,external_node_crypto_.randomUUID)());
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    await (0,external_node_util_.promisify)(external_node_child_process_.execFile)("mkfifo", [path], { env: { PATH: env.PATH } });
    const reader = new external_node_net_.Socket({ fd: (0,external_node_fs_.openSync)(path, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NONBLOCK), writable: false });
    const writer = (0,external_node_fs_.openSync)(path, external_node_fs_.constants.O_WRONLY);
    (0,external_node_fs_.unlinkSync)(path);
    return { reader, writer };
}

// EXTERNAL MODULE: ./sandbox/relay.js
var relay = __webpack_require__(51941);
;// CONCATENATED MODULE: ./sandbox/servers.js

const SAMPLE_MS = 500;
/** How many idle samples in a row make a server: when nothing speaks against it, and when something does. */
const PATIENCE = { plain: 6, doubtful: 60 };
const IDLE_TICKS_PER_SAMPLE = 2;
const TESTS = /\b(tests?|specs?|e2e|check|verify|pytest|unittest|tox|jest|vitest|mocha|rspec|playwright|cypress)\b/;
/** Linux hands out ports from here up to programs that ask for any, as tests do. */
const FIRST_EPHEMERAL_PORT = 32_768;
const STATE = { established: "01", listening: "0A" };
/** Calls `onServing` once, if the command turns out to be a server. Returns a function that ends the watch. */
function watchForServer({ session, script, output }, onServing) {
    const samples = [];
    const timer = setInterval(() => {
        if (samples.push({ ...observe(session), printed: output.length }) > PATIENCE.doubtful)
            samples.shift();
        const ports = servedPorts(script, samples);
        if (!ports)
            return;
        clearInterval(timer);
        onServing(ports);
    }, SAMPLE_MS);
    return () => clearInterval(timer);
}
/** The ports of a command that, by its samples so far, is a server. */
function servedPorts(script, samples) {
    const last = samples.at(-1);
    if (!last?.sockets.length)
        return undefined;
    const ports = [...new Set(last.sockets.map(({ port }) => port))].sort((a, b) => a - b).slice(0, 5);
    const isPlain = !TESTS.test(script) &&
        ports.some((port) => port < FIRST_EPHEMERAL_PORT || script.includes(String(port))) &&
        samples.at(-PATIENCE.plain)?.printed === last.printed;
    const needed = isPlain ? PATIENCE.plain : PATIENCE.doubtful;
    const first = samples.at(-needed);
    if (!first || last.ticks - first.ticks > needed * IDLE_TICKS_PER_SAMPLE)
        return undefined;
    const shapeOf = ({ sockets, pids }) => JSON.stringify([sockets, pids]);
    return samples.slice(-needed).every((each) => !each.isEngaged && shapeOf(each) === shapeOf(last)) ? ports : undefined;
}
function observe(session) {
    const processes = processesOf(session);
    const held = new Set(processes.flatMap(({ pid }) => filesOf(pid)));
    const own = [...held].some((file) => file.startsWith("socket:"))
        ? tcpSockets().filter(({ inode }) => held.has(`socket:[${inode}]`))
        : [];
    const sockets = own.filter(({ state }) => state === STATE.listening).map(({ inode, port }) => ({ inode, port }));
    // A server's own processes talk to each other on ports that were handed out, so only a chosen one counts.
    const chosen = sockets.map(({ port }) => port).filter((port) => port < FIRST_EPHEMERAL_PORT);
    const hasClient = own.some(({ state, port }) => state === STATE.established && chosen.includes(port));
    return {
        sockets,
        pids: processes.map(({ pid }) => pid),
        ticks: processes.reduce((sum, { ticks }) => sum + ticks, 0),
        isEngaged: hasClient || processes.some(({ name }) => name === "sleep" || name === "timeout"),
    };
}
function processesOf(session) {
    const pids = attempt(() => (0,external_node_fs_.readdirSync)("/proc"), []).filter((name) => /^\d+$/.test(name));
    return pids.flatMap((pid) => {
        const stat = attempt(() => (0,external_node_fs_.readFileSync)(`/proc/${pid}/stat`, "utf8"), "");
        const [, name = "", rest = ""] = /\((.*)\) (.*)/s.exec(stat) ?? [];
        const fields = rest.split(" ").map(Number);
        const ticks = fields.slice(11, 15).reduce((sum, part) => sum + part, 0);
        return fields[3] === session ? [{ pid, name, ticks }] : [];
    });
}
const filesOf = (pid) => attempt(() => (0,external_node_fs_.readdirSync)(`/proc/${pid}/fd`), []).map((fd) => attempt(() => (0,external_node_fs_.readlinkSync)(`/proc/${pid}/fd/${fd}`), ""));
function tcpSockets() {
    const rows = ["tcp", "tcp6"].flatMap((table) => attempt(() => (0,external_node_fs_.readFileSync)(`/proc/net/${table}`, "utf8"), "").split("\n"));
    return rows.map((row) => {
        const fields = row.trim().split(/\s+/);
        return { port: parseInt(fields[1]?.split(":")[1] ?? "", 16), state: fields[3] ?? "", inode: fields[9] ?? "" };
    });
}
/** A process can end between any two reads, and only Linux has /proc. */
function attempt(read, otherwise) {
    try {
        return read();
    }
    catch {
        return otherwise;
    }
}

// EXTERNAL MODULE: ./sandbox/strays.js
var strays = __webpack_require__(92436);
;// CONCATENATED MODULE: ./sandbox/worker.js












/** Castle keeps a job's time, since a server has no limit. This only has to outlast any stage. */
const JOB_SECONDS = 7 * 86_400;
/** The output of each running job, by its tag. */
const outputs = new Map();
const answer = (text) => ({ text, exitCode: 0, timedOut: false });
const send = (reply) => process.stdout.write(`${JSON.stringify(reply)}\n`);
/** Serves Castle's requests until stdin ends, which also happens when Castle is killed. */
async function main() {
    // Keeps the worker clear of an agent's `pkill node`.
    process.title = "castle-worker";
    const tasks = new Map();
    let workspace;
    for await (const line of (0,external_node_readline_.createInterface)({ input: process.stdin })) {
        const request = JSON.parse(line);
        if (request.type === "setup")
            workspace = await setUp(request);
        else if (request.type === "cancel")
            tasks.get(request.id)?.cancel.abort();
        else if (request.type === "input")
            feed(tasks.get(request.id)?.input, request.data);
        else if (workspace) {
            const running = { id: request.id, cancel: new AbortController(), input: new external_node_stream_.PassThrough() };
            tasks.set(running.id, running);
            void carryOut(workspace, request, running)
                .catch((error) => ({ text: (0,perform/* explain */.W)(error), exitCode: 126, timedOut: false }))
                .then((outcome) => send({ type: "done", id: running.id, ...outcome }))
                .finally(() => tasks.delete(running.id));
        }
    }
    process.exit(0);
}
async function setUp({ id, workspace, bridges, mark }) {
    process.once("exit", () => {
        endEveryShell();
        (0,strays/* endMarked */.Qc)(mark);
    });
    for (const { port, socket } of bridges) {
        await (0,external_node_events_.once)((0,relay/* relayTo */.L)({ path: socket }).listen(port, "127.0.0.1"), "listening").catch((error) => {
            process.stderr.write(`Cannot forward port ${port} (${(0,perform/* explain */.W)(error)}). Use a port from 1024 up.`);
            process.exit(1);
        });
    }
    // A file rather than variables, so that a project's tests can still choose their own author.
    const identity = "[user]\n\tname = Castle\n\temail = castle@localhost\n";
    await (0,promises_.writeFile)((0,external_node_path_.join)(workspace.home, ".gitconfig"), identity, { flag: "wx" }).catch(() => { });
    send({ type: "done", id, ...answer("") });
    return workspace;
}
function feed(input, data) {
    if (data === null)
        input?.end();
    else
        input?.write(Buffer.from(data, "base64"));
}
async function carryOut(workspace, task, running) {
    const { signal } = running.cancel;
    switch (task.type) {
        case "call": {
            const { text, isError } = await (0,perform/* perform */.y)({ ...workspace, issueText: task.issueText }, task.call, signal);
            return { text, exitCode: Number(isError), timedOut: false };
        }
        case "job":
            return runJob(workspace, task, running);
        case "tail":
            return answer(outputs.get(task.tag)?.tail() ?? "");
        case "end":
            (0,strays/* endTagged */.os)(task.tags);
            return answer("");
        case "run": {
            const digester = new digest/* Digester */.Y(task.maxChars);
            const end = await runShell(workspace, task.command, (text) => digester.push(text), signal);
            return { text: digester.finish(), ...end };
        }
        case "spawn":
            return converse(workspace, task.script, running);
    }
}
async function runJob(workspace, { script, tag }, { id, cancel }) {
    const output = new Output(workspace.home);
    const command = { script, launcher: (0,strays/* tagging */.AV)(tag), timeoutSeconds: JOB_SECONDS };
    let stopWatching = () => { };
    const watch = (session) => {
        stopWatching = watchForServer({ session, script, output }, (ports) => send({ type: "serving", id, ports }));
    };
    outputs.set(tag, output);
    try {
        const end = await runShell(workspace, command, (text) => output.push(text), cancel.signal, watch);
        return { text: output.finish(), ...end };
    }
    catch (error) {
        output.finish();
        throw error;
    }
    finally {
        stopWatching();
        outputs.delete(tag);
        if (cancel.signal.aborted)
            (0,strays/* endTagged */.os)([tag]);
    }
}
async function converse(workspace, script, { id, cancel, input }) {
    const shell = startShell(workspace, script, ["pipe", "pipe", "ignore"]);
    cancel.signal.addEventListener("abort", () => endShell(shell));
    shell.once("exit", () => endShell(shell));
    // A server that has exited shows as the end of its output, so a failed write adds nothing.
    if (shell.stdin)
        input.pipe(shell.stdin).on("error", () => { });
    shell.stdout?.on("data", (data) => {
        if (send({ type: "output", id, data: data.toString("base64") }))
            return;
        shell.stdout?.pause();
        process.stdout.once("drain", () => shell.stdout?.resume());
    });
    await (0,external_node_events_.once)(shell, "close");
    return { text: "", exitCode: shell.exitCode ?? 1, timedOut: false };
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


/***/ }),

/***/ 21283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   F0: () => (/* binding */ LineBuffer),
/* harmony export */   bv: () => (/* binding */ lineBatches),
/* harmony export */   uz: () => (/* binding */ splitLines)
/* harmony export */ });
/** Cuts arriving text at line ends, in bounded memory: a line that outgrows `maxLength` loses its remainder. */
class LineBuffer {
    #maxLength;
    #unfinished = "";
    constructor(maxLength) {
        this.#maxLength = maxLength;
    }
    /** The lines that `text` completes, each with its line end. */
    push(text) {
        const first = text.indexOf("\n");
        const room = Math.max(0, this.#maxLength - this.#unfinished.length);
        this.#unfinished += text.slice(0, first < 0 ? room : Math.min(first, room));
        if (first < 0)
            return "";
        const end = text.lastIndexOf("\n") + 1;
        const complete = this.#unfinished + text.slice(first, end);
        this.#unfinished = text.slice(end);
        return complete;
    }
    flush() {
        return this.#unfinished && this.push("\n");
    }
}
const splitLines = (complete) => complete.split(/\r?\n/).slice(0, -1);
/** A stream's lines in batches, since a promise for each line would dominate the time on a large log. */
async function* lineBatches(stream, maxLength) {
    const buffer = new LineBuffer(maxLength);
    for await (const text of stream)
        yield splitLines(buffer.push(text));
    yield splitLines(buffer.flush());
}
/** Never ends on half of a surrogate pair, which providers refuse as invalid JSON. */
const clip = (text, maxLength) => text.length <= maxLength ? text : `${text.slice(0, Math.max(0, maxLength - 1)).replace(/[\ud800-\udbff]$/, "")}…`;


/***/ }),

/***/ 96513:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ errorCode),
/* harmony export */   Do: () => (/* binding */ confine),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   v4: () => (/* binding */ ToolError)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


/** A mistake in a call, worded so that the model can put it right. */
class ToolError extends Error {
    name = "ToolError";
}
const contains = (folder, path) => path === folder || path.startsWith(folder.endsWith(node_path__WEBPACK_IMPORTED_MODULE_1__.sep) ? folder : folder + node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
const errorCode = (error) => (error instanceof Error && "code" in error ? String(error.code) : "");
/** The real path that `path` names, whether or not it exists yet. Refuses one that ends outside the workspace. */
async function confine({ root, home }, path) {
    const real = await follow((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path));
    if (contains(root, real) || (home && contains(home, real)))
        return real;
    throw new ToolError(`${path} leads outside the repository. Use a path inside it.`);
}
const MAX_LINKS = 40;
async function follow(path, links = 0) {
    const real = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(path).catch(() => undefined);
    if (real)
        return real;
    if (links > MAX_LINKS)
        throw new ToolError("That path is a loop of symbolic links.");
    const parent = await follow((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), links);
    const leaf = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
    // Writing to a dangling link creates its target, so the target is what must be judged.
    const target = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readlink)(leaf).catch(() => undefined);
    return target === undefined ? leaf : follow((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(parent, target), links + 1);
}


/***/ })

};
