export const id = 4301;
export const ids = [4301];
export const modules = {

/***/ 84301:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ explain),
  y: () => (/* binding */ perform)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./tools/lines.js
var tools_lines = __webpack_require__(21283);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./tools/workspace.js
var tools_workspace = __webpack_require__(96513);
;// CONCATENATED MODULE: ./tools/ast-grep/run.js





const SECONDS = 60;
const MAX_ROW_CHARS = 8_000_000;
/** The real path to look in, and the arguments that say so. Below it, ast-grep follows no link. */
async function scopeOf(workspace, path = ".") {
    const real = await (0,tools_workspace/* confine */.Do)(workspace, path);
    const info = await (0,promises_.stat)(real);
    if (!info.isFile() && !info.isDirectory())
        throw new tools_workspace/* ToolError */.v4(`${path} is not a regular file.`);
    return { isFile: info.isFile(), args: ["--no-ignore=dot", "--globs=!node_modules", "--globs=!*.min.*", "--", real] };
}
/** Hands each row of a command's JSON to `onRow`, and resolves with its warnings. */
async function runAstGrep({ astGrep, env }, [command = "", ...args], onRow, { input, signal }) {
    if (!astGrep)
        throw new tools_workspace/* ToolError */.v4("ast-grep is not installed. Use search and find.");
    // An sgconfig.yml can name native libraries to load, so it gets an empty one and starts outside the tree.
    const child = (0,external_node_child_process_.spawn)(astGrep, [command, "--config", "/dev/null", "--json=stream", ...args], {
        cwd: "/",
        env: { PATH: env.PATH },
        timeout: SECONDS * 1000,
        signal,
    });
    let complaint = "";
    child.stderr.setEncoding("utf8").on("data", (text) => (complaint = (0,tools_lines/* clip */.$Q)(complaint + text, 2000)));
    // It may refuse its arguments without reading, which its exit code reports.
    child.stdin.on("error", () => { }).end(input);
    const closed = (0,external_node_events_.once)(child, "close");
    closed.catch(() => { });
    try {
        for await (const batch of (0,tools_lines/* lineBatches */.bv)(child.stdout.setEncoding("utf8"), MAX_ROW_CHARS)) {
            // A row that was cut short, for its length or by the timeout, is no longer JSON.
            for (const row of batch)
                if (row.length < MAX_ROW_CHARS && !child.killed)
                    onRow(JSON.parse(row));
        }
        await closed;
    }
    finally {
        child.kill();
    }
    if (child.exitCode === null)
        throw new tools_workspace/* ToolError */.v4(`No answer in ${SECONDS} s. Give a narrower path.`);
    const said = complaint.split("\n").filter((line) => /^(error|warning|╰▻)/i.test(line));
    const reason = (0,tools_lines/* clip */.$Q)(said.join(" ").replace("╰▻ ", ""), 300);
    if (child.exitCode > 1)
        throw new tools_workspace/* ToolError */.v4(reason || `ast-grep failed with exit code ${child.exitCode}.`);
    return reason;
}

// EXTERNAL MODULE: ./tools/syntax/grammars.js
var grammars = __webpack_require__(79122);
;// CONCATENATED MODULE: ./tools/syntax/parsers.js



const PARSE_MS = 10_000;
const JSON_WITH_COMMENTS = /\.jsonc$|\/(\.vscode|\.devcontainer)\/|\/\.?([jt]sconfig|eslintrc|oxlintrc|devcontainer|appsettings|launchSettings|deno|turbo)[^/]*$/;
/** A text's syntax errors, by the most exact parser at hand. None of them runs the text or reads the project's config. */
async function faultsIn(workspace, path, text) {
    if (/\.jsonc?$/.test(path))
        return (await Promise.all(/* import() */[__webpack_require__.e(3483), __webpack_require__.e(7264), __webpack_require__.e(28)]).then(__webpack_require__.bind(__webpack_require__, 28))).json(text, JSON_WITH_COMMENTS.test(path));
    if (/\.ya?ml$/.test(path))
        return (await Promise.all(/* import() */[__webpack_require__.e(3483), __webpack_require__.e(7264), __webpack_require__.e(28)]).then(__webpack_require__.bind(__webpack_require__, 28))).yaml(text);
    if (path.endsWith(".toml"))
        return (await Promise.all(/* import() */[__webpack_require__.e(3483), __webpack_require__.e(7264), __webpack_require__.e(28)]).then(__webpack_require__.bind(__webpack_require__, 28))).toml(text);
    if (/\.[cm]?[jt]sx?$/.test(path))
        return (await Promise.all(/* import() */[__webpack_require__.e(6873), __webpack_require__.e(5559)]).then(__webpack_require__.bind(__webpack_require__, 35559))).script(text, path);
    const exact = /\.pyi?$/.test(path) ? python(workspace, text) : undefined;
    const grammar = (0,grammars/* grammarOf */.L)(path);
    return exact ?? (grammar && workspace.astGrep ? treeSitter(workspace, text, grammar) : []);
}
const PYTHON_CHECK = `import ast, sys
try: ast.parse(sys.stdin.buffer.read())
except SyntaxError as e: print(e.lineno or 1, e.msg)`;
/** Only Python itself is strict about indentation. Isolated, it imports nothing from the tree. */
function python({ env }, text) {
    const options = { input: text, cwd: "/", env, encoding: "utf8", timeout: PARSE_MS };
    const { status, stdout } = (0,external_node_child_process_.spawnSync)("python3", ["-I", "-S", "-c", PYTHON_CHECK], options);
    if (status !== 0)
        return undefined;
    const [, line, message] = /^(\d+) (.*)/.exec(stdout) ?? [];
    return message
        ? [{ message: message.replace(/ \(detected at line \d+\)| on line \d+/, ""), line: Number(line) }]
        : [];
}
async function treeSitter(workspace, text, { language, root }) {
    // The parser mends a missing bracket with an empty node, which no kind names. Some literals have empty parts too.
    const literal = { regex: "^(\\w*#*[\"'`]|<<|\\s*$)" };
    const empty = { regex: "^$", not: { inside: literal }, stopBy: "end" };
    const rules = Object.entries({
        "Cannot parse": { kind: "ERROR" },
        "Something is missing": { kind: root, has: empty },
    });
    const inline = rules.map(([id, rule]) => JSON.stringify({ id, language, rule })).join("\n---\n");
    const faults = [];
    const add = ({ ruleId, range, labels }) => {
        const { start, end } = labels?.find(({ style }) => style === "secondary")?.range ?? range;
        faults.push({ message: ruleId, line: start.line + 1, lastLine: end.line + 1 });
    };
    const signal = AbortSignal.timeout(PARSE_MS);
    await runAstGrep(workspace, ["scan", "--stdin", `--inline-rules=${inline}`], add, { input: text, signal });
    return faults;
}

;// CONCATENATED MODULE: ./tools/syntax/note.js


const MAX_CHECKED_BYTES = 500_000;
const MAX_SHOWN = 3;
/** What to add to an edit's result: the syntax errors that it brought in, or nothing. */
async function syntaxNote(workspace, path, before, after) {
    if (after.length > MAX_CHECKED_BYTES)
        return "";
    // The file is written by now, so a parser that fails must not make the edit look failed.
    const check = async (text) => text.trim() ? faultsIn(workspace, path, text.replace(/^\ufeff/, "")).catch(() => []) : [];
    const found = await check(after);
    const faults = found.length > 0 ? newOnes(found, await check(before), changedLines(before, after)) : [];
    if (faults.length === 0)
        return "";
    const lines = after.split("\n");
    const shown = faults.slice(0, MAX_SHOWN).map(({ message, line }) => {
        const code = line && (0,tools_lines/* clip */.$Q)(lines[line - 1]?.trim() ?? "", 100);
        return [line && `line ${line}`, (0,tools_lines/* clip */.$Q)(message, 150), code].filter(Boolean).join(": ");
    });
    const more = faults.length > MAX_SHOWN ? [`[${faults.length - MAX_SHOWN} more]`] : [];
    return ["", `New syntax error${faults.length > 1 ? "s" : ""}:`, ...shown, ...more].join("\n");
}
/** Most parsers stop at the first error, so mending one uncovers the next. That one is outside the change. */
function newOnes(found, old, changed) {
    if (old.length === 0)
        return found;
    const count = (faults, message) => faults.filter((fault) => fault.message === message).length;
    return found.filter(({ message, line = 0, lastLine = line }) => line <= changed.last + 1 && lastLine >= changed.first && count(found, message) > count(old, message));
}
function changedLines(before, after) {
    const [old, next] = [before.split("\n"), after.split("\n")];
    const shortest = Math.min(old.length, next.length);
    let head = 0;
    while (head < shortest && old[head] === next[head])
        head++;
    let tail = 0;
    while (tail < shortest - head && old.at(-1 - tail) === next.at(-1 - tail))
        tail++;
    return { first: head + 1, last: next.length - tail };
}

;// CONCATENATED MODULE: ./tools/edit.js





const MAX_EDIT_BYTES = 50_000_000;
// Latin-1 maps each byte to one character and back, so bytes that are not UTF-8 survive an edit.
const toBytes = (text) => Buffer.from(text).toString("latin1");
const toText = (bytes) => Buffer.from(bytes, "latin1").toString();
async function write(workspace, { path, content }) {
    const real = await (0,tools_workspace/* confine */.Do)(workspace, path);
    const before = await (0,promises_.stat)(real).catch(() => undefined);
    if (before && !before.isFile())
        throw new tools_workspace/* ToolError */.v4(`${path} is not a regular file. Give the path of a file.`);
    const old = before && before.size <= MAX_CHECKED_BYTES ? await (0,promises_.readFile)(real, "utf8").catch(() => "") : "";
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(real), { recursive: true });
    await (0,promises_.writeFile)(real, content);
    return `${before ? "Overwrote" : "Created"} ${path}.${await syntaxNote(workspace, real, old, content)}`;
}
async function edit(workspace, args) {
    if (args.old === "")
        throw new tools_workspace/* ToolError */.v4("old is empty. Quote the text to replace, or use write for a new file.");
    if (args.old === args.new)
        throw new tools_workspace/* ToolError */.v4("old and new are the same, so nothing would change.");
    const real = await (0,tools_workspace/* confine */.Do)(workspace, args.path);
    const info = await (0,promises_.stat)(real);
    if (!info.isFile())
        throw new tools_workspace/* ToolError */.v4(`${args.path} is not a regular file. Give the path of a file.`);
    if (info.size > MAX_EDIT_BYTES)
        throw new tools_workspace/* ToolError */.v4(`${args.path} is too large to edit. Use bash.`);
    const file = await (0,promises_.readFile)(real, "latin1");
    // The model reads every line end as LF. An `old` that spells out a CR means exactly what it says.
    const view = args.old.includes("\r") ? file : file.replaceAll("\r\n", "\n");
    const change = { old: toBytes(args.old), new: toBytes(args.new) };
    const starts = occurrences(view, change.old, args.all ? change.old.length : 1);
    if (starts.length === 0)
        throw new tools_workspace/* ToolError */.v4(explainMissing(toText(view), args));
    if (starts.length > 1 && !args.all) {
        const lines = starts.slice(0, 10).map((start) => lineAt(view, start));
        throw new tools_workspace/* ToolError */.v4(`old occurs ${starts.length} times in ${args.path} (lines ${lines.join(", ")}). Add surrounding text, or set all.`);
    }
    const edited = splice(file, starts, change, view.length < file.length);
    await (0,promises_.writeFile)(real, edited, "latin1");
    const done = args.all ? `Replaced ${starts.length} in ${args.path}.` : `Edited ${args.path}.`;
    return done + (await syntaxNote(workspace, real, toText(file), toText(edited)));
}
function occurrences(text, part, step) {
    const starts = [];
    for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + step))
        starts.push(at);
    return starts;
}
const lineAt = (text, index) => text.slice(0, index).split("\n").length;
/** `starts` ascend, and count a CRLF as one character when `folded`. */
function splice(file, starts, change, folded) {
    const { skip, remove, insert } = narrow(change);
    let viewAt = 0;
    let fileAt = 0;
    const advanceTo = (index) => {
        for (; viewAt < index; viewAt++)
            fileAt += folded && file.startsWith("\r\n", fileAt) ? 2 : 1;
        return fileAt;
    };
    let result = "";
    for (const start of starts) {
        result += file.slice(fileAt, advanceTo(start + skip));
        result += folded && endsInCrlf(file, fileAt) ? insert.replace(/\r?\n/g, "\r\n") : insert;
        advanceTo(start + skip + remove);
    }
    return result + file.slice(fileAt);
}
/** Leaves out what old and new share at either end, so that context lines keep their own line ends. */
function narrow({ old, new: next }) {
    const shortest = Math.min(old.length, next.length);
    let skip = 0;
    while (skip < shortest && old[skip] === next[skip])
        skip++;
    let keep = 0;
    while (keep < shortest - skip && old.at(-1 - keep) === next.at(-1 - keep))
        keep++;
    if (keep > 0 && next[next.length - keep - 1] === "\r")
        keep--;
    return { skip, remove: old.length - skip - keep, insert: next.slice(skip, next.length - keep) };
}
/** Whether the line at `index` ends in CRLF. An unfinished last line follows the one before it. */
function endsInCrlf(file, index) {
    const end = file.indexOf("\n", index);
    return file[(end < 0 ? file.lastIndexOf("\n") : end) - 1] === "\r";
}
/** Shows where the file comes closest, which saves the model a read. */
function explainMissing(text, { path, old }) {
    const squeeze = (line) => line.replace(/\s+/g, "");
    const lines = text.split("\n");
    const squeezed = lines.map(squeeze);
    const wanted = old.trim().split("\n").slice(0, 30).map(squeeze);
    const scores = squeezed.map((_, start) => wanted.reduce((score, line, at) => score + (squeezed[start + at]?.includes(line) ? line.length : 0), 0));
    const best = scores.reduce((most, score) => Math.max(most, score));
    if (best * 3 <= wanted.join("").length)
        return `old is not in ${path}. Read the file and copy the text exactly.`;
    const start = scores.indexOf(best);
    const closest = (0,tools_lines/* clip */.$Q)(lines.slice(start, start + wanted.length).join("\n"), 2000);
    return `old is not in ${path}; whitespace counts. The closest text is at line ${start + 1}:\n${closest}`;
}

;// CONCATENATED MODULE: ./tools/relevance.js
/** Words as an issue and code would share them: `parseURLs` and `parse_url` both give `pars` and `url`. */
function termsOf(text) {
    const words = text.match(/\p{Lu}{2,}s?(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}+/gu) ?? [];
    const kept = words.map((word) => word.toLowerCase()).filter((word) => word.length > 2 && !FILLER.has(word));
    return new Set(kept.map((word) => word.replace(/(?<=.{3})(ing|ed|ies|es|e|y|(?<!s)s)$/, "")));
}
const FILLER = new Set("the and for with that this when from are not but should would can has have was its into does then than all any".split(" "));
/** What seldom is the place to change, though it repeats the words of the place that is. */
const SECONDARY = /(^|\/)(tests?|__tests__|specs?|docs?|examples?|fixtures|vendor|dist|build)\/|[._](test|spec)\.|\.md$/i;
/** Scores names and files by the words that they share with an issue. A word that few files have counts for more. */
class Relevance {
    #issueText;
    #identifiers;
    #weights = new Map();
    constructor(issueText, files) {
        this.#issueText = issueText;
        // Only what is written as code: a plain word that happens to be a name is no mention of it.
        this.#identifiers = new Set(issueText.match(/(?<=`)\w+|\b\w+(?=[(`])|\b\w*(?:[a-z][A-Z]|_)\w*/g));
        const wanted = termsOf(issueText);
        const counts = new Map();
        for (const { path, names } of files) {
            for (const term of termsOf(`${path} ${names.join(" ")}`)) {
                if (wanted.has(term))
                    counts.set(term, (counts.get(term) ?? 0) + 1);
            }
        }
        for (const [term, count] of counts)
            this.#weights.set(term, Math.log(1 + files.length / count));
    }
    ofName(name) {
        return this.#weigh(name) + (this.#identifiers.has(name) ? 10 : 0);
    }
    ofFile({ path, names }) {
        const mention = this.#issueText.includes(path) ? 30 : this.#issueText.includes(path.replace(/.*\//, "")) ? 10 : 0;
        const named = names.some((name) => this.#identifiers.has(name)) ? 10 : 0;
        // A long file shares words by chance.
        const shared = this.#weigh(names.join(" ")) / Math.log10(10 + names.length);
        // Among files that share nothing, those near the root come first.
        const score = named + shared + 2 * this.#weigh(path.replace(/\.\w+$/, "")) + 0.1 / path.split("/").length;
        return mention + score * (SECONDARY.test(path) ? 0.3 : 1);
    }
    #weigh(text) {
        return [...termsOf(text)].reduce((sum, term) => sum + (this.#weights.get(term) ?? 0), 0);
    }
}

;// CONCATENATED MODULE: ./tools/map.js




/** About 2,000 tokens. */
const BUDGET_CHARS = 7000;
/** What each file gets when there are too many to share the budget evenly. */
const FILE_CHARS = 500;
const SIGNATURE_CHARS = 110;
const MAX_FOLDERS = 15;
async function map(workspace, { path }, signal) {
    const scope = await scopeOf(workspace, path);
    const files = [];
    const add = (row) => {
        const entries = row.items.flatMap((item) => entriesOf(item));
        const names = entries.map(({ name }) => name);
        if (entries.length > 0)
            files.push({ path: (0,external_node_path_.relative)(workspace.root, row.path), names, entries });
    };
    await runAstGrep(workspace, ["outline", "--items=structure", "--view=expanded", ...scope.args], add, { signal });
    if (files.length === 0)
        return "Nothing to outline there. Use find and read.";
    const relevance = new Relevance(workspace.issueText ?? "", files);
    const ranked = files
        .map((file) => ({ ...file, score: relevance.ofFile(file) }))
        .sort((a, b) => b.score - a.score || (a.path < b.path ? -1 : 1));
    const share = Math.max((BUDGET_CHARS * 0.9) / files.length, FILE_CHARS);
    const shown = [];
    let room = BUDGET_CHARS;
    for (const file of ranked) {
        const text = render(file, relevance, share, scope.isFile);
        room -= text.length + 1;
        if (room < 0 && shown.length > 0)
            break;
        shown.push(text);
    }
    return [...shown, ...summarise(ranked.slice(shown.length))].join("\n");
}
function entriesOf({ name, signature, range, members = [], ...item }, parent) {
    const head = (signature || name).trim().replace(/^export (default )?|\s*(=>\s*)?[{:]$/g, "");
    const text = `${parent ? " " : ""}${range.start.line + 1}: ${(0,tools_lines/* clip */.$Q)(head, SIGNATURE_CHARS)}`;
    const isData = ["field", "property", "constant", "variable", "enumMember"].includes(item.symbolType);
    const standing = (item.isExported || item.isPublic ? 0.4 : 0) + (isData ? 0 : 0.3) + (parent ? 0 : 0.2);
    const entry = { name, text, standing, isField: isData && parent !== undefined, parent };
    return [entry, ...members.flatMap((member) => entriesOf(member, entry))];
}
/** The most relevant entries that fit in `room`, in the file's order, each member under its parent. */
function render({ path, entries }, relevance, room, withFields) {
    const byWorth = entries
        .filter(({ isField, name }) => withFields || !isField || relevance.ofName(name) > 0)
        .map((entry) => ({ entry, worth: relevance.ofName(entry.name) + entry.standing }))
        .sort((a, b) => b.worth - a.worth);
    const chosen = new Set();
    for (const { entry } of byWorth) {
        const added = [entry.parent ?? [], entry].flat().filter((each) => !chosen.has(each));
        room -= added.reduce((sum, { text }) => sum + text.length + 1, 0);
        if (room < 0)
            break;
        for (const each of added)
            chosen.add(each);
    }
    const more = entries.length > chosen.size ? ` [${entries.length - chosen.size} more]` : "";
    return [path + more, ...entries.filter((entry) => chosen.has(entry)).map(({ text }) => text)].join("\n");
}
/** Where the files that did not fit are, in the order of their best one. */
function summarise(files) {
    if (files.length === 0)
        return [];
    const counts = new Map();
    for (const { path } of files)
        counts.set((0,external_node_path_.dirname)(path), (counts.get((0,external_node_path_.dirname)(path)) ?? 0) + 1);
    const folders = [...counts].slice(0, MAX_FOLDERS).map(([folder, count]) => `${folder}/ ${count}`);
    return [
        `[${files.length} more files; give a path: ${(0,tools_lines/* clip */.$Q)(folders.join(", "), 600)}${counts.size > MAX_FOLDERS ? ", …" : ""}]`,
    ];
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./tools/read.js




const PAGE_LINES = 1000;
const PAGE_CHARS = 32_000;
const LINE_CHARS = 2000;
async function read(workspace, { path, offset = 1, limit }) {
    const real = await (0,tools_workspace/* confine */.Do)(workspace, path);
    const info = await (0,promises_.stat)(real);
    const window = { first: Math.max(1, offset), limit: limit && limit > 0 ? limit : PAGE_LINES };
    if (info.isDirectory())
        return (await page([await entries(real)], window)) || "(empty folder)";
    // Opening a pipe or a device could block for ever.
    if (!info.isFile())
        throw new tools_workspace/* ToolError */.v4(`${path} is not a regular file.`);
    if (await isBinary(real))
        return `${path} is a binary file of ${info.size} bytes.`;
    const text = await page((0,tools_lines/* lineBatches */.bv)((0,external_node_fs_.createReadStream)(real, "utf8"), LINE_CHARS + 2), window);
    return text.replace(/^\ufeff/, "") || "(empty)";
}
async function entries(folder) {
    const found = await (0,promises_.readdir)(folder, { withFileTypes: true });
    return found.map((entry) => entry.name + (entry.isDirectory() ? "/" : "")).sort();
}
/** Git's test: a NUL in the first 8000 bytes. */
async function isBinary(path) {
    const file = await (0,promises_.open)(path);
    const { buffer, bytesRead } = await file.read(Buffer.alloc(8000)).finally(() => file.close());
    return buffer.subarray(0, bytesRead).includes(0);
}
async function page(batches, { first, limit }) {
    const shown = [];
    let room = PAGE_CHARS;
    let total = 0;
    for await (const batch of batches) {
        for (const line of batch) {
            if (++total < first || shown.length >= limit || room <= 0)
                continue;
            shown.push((0,tools_lines/* clip */.$Q)(line, LINE_CHARS));
            room -= Math.min(line.length, LINE_CHARS) + 1;
        }
    }
    if (first > Math.max(total, 1))
        throw new tools_workspace/* ToolError */.v4(`offset ${first} is past the end: there are ${total} lines.`);
    const last = first + shown.length - 1;
    if (last < total)
        shown.push(`[lines ${first}-${last} of ${total}; continue with offset ${last + 1}]`);
    return shown.join("\n");
}

// EXTERNAL MODULE: ../../node_modules/picomatch/index.js
var picomatch = __webpack_require__(71026);
;// CONCATENATED MODULE: ./tools/search.js







const MAX_MATCHES = 100;
const MAX_MATCHES_PER_FILE = 20;
const MAX_FILES = 200;
const MATCH_CHARS = 200;
const GREP_SECONDS = 60;
/** No text file holds this, so asking which files lack it lists them all, empty ones too. */
const LIST_FILES = ["--files-without-match", "--fixed-strings", "-e", "\u0001\u0002castle\u0003"];
const UNIGNORED = "--exclude-standard";
async function search(workspace, args, signal) {
    const { root, home = root } = workspace;
    const real = await (0,tools_workspace/* confine */.Do)(workspace, args.path ?? ".");
    const isFile = (await (0,promises_.stat)(real)).isFile();
    const folder = (0,tools_workspace/* contains */.gR)(root, real) ? root : home;
    const inner = (0,external_node_path_.relative)(folder, real);
    const scope = { folder, pathspec: inner ? `:(literal)${inner}` : ".", PATH: workspace.env.PATH, signal };
    // A path that is ignored as a whole, such as one dependency, was asked for on purpose.
    const wantsIgnored = isFile || (inner !== "" && !(await hasUnignoredFile(scope)));
    const wanted = args.glob ? matcher(root, args.glob) : () => true;
    const matches = new Matches(isFile ? MAX_MATCHES : MAX_MATCHES_PER_FILE);
    const options = ["--line-number", "--column", "--null", "-I", "--perl-regexp", "-e", args.pattern];
    for await (const batch of grep(scope, wantsIgnored ? options : [UNIGNORED, ...options])) {
        for (const row of batch) {
            const [file = "", line, column, text] = row.split("\0");
            if (text === undefined || !(wanted(file) || wanted(external_node_path_.posix.relative(inner, file))))
                continue;
            matches.add(folder === root ? file : external_node_path_.posix.join(folder, file), `${line}: ${around(text, Number(column))}`);
        }
    }
    return matches.render();
}
async function find({ root, env }, { glob }, signal) {
    const wanted = matcher(root, glob);
    const files = [];
    for await (const batch of grep({ folder: root, pathspec: ".", PATH: env.PATH, signal }, [UNIGNORED, ...LIST_FILES])) {
        files.push(...batch.filter(wanted));
    }
    const more = files.length > MAX_FILES ? [`[${files.length - MAX_FILES} more; narrow the glob]`] : [];
    return [...files.slice(0, MAX_FILES), ...more].join("\n") || "No files match. Ignored files are not listed.";
}
/** As in .gitignore, a glob without a slash matches at any depth. */
function matcher(root, glob) {
    const inner = ((0,tools_workspace/* contains */.gR)(root, glob) ? (0,external_node_path_.relative)(root, glob) : glob).replace(/\/$/, "/**") || "**";
    const matches = picomatch(inner, { dot: true, basename: !inner.includes("/") });
    return (file) => file !== "" && matches(file);
}
async function hasUnignoredFile(scope) {
    for await (const batch of grep(scope, [UNIGNORED, ...LIST_FILES]))
        if (batch.length > 0)
            return true;
    return false;
}
/** In a minified file the match may lie far along its line. */
function around(text, column) {
    if (text.length <= MATCH_CHARS || column < MATCH_CHARS / 2)
        return (0,tools_lines/* clip */.$Q)(text.trim(), MATCH_CHARS);
    const rest = Buffer.from(text).subarray(column - MATCH_CHARS / 4, column + MATCH_CHARS * 4);
    return (0,tools_lines/* clip */.$Q)(`…${rest.toString()}`, MATCH_CHARS);
}
/** Matches grouped by file, and capped. */
class Matches {
    #perFile;
    #files = new Map();
    #shown = 0;
    constructor(perFile) {
        this.#perFile = perFile;
    }
    get isEmpty() {
        return this.#shown === 0;
    }
    add(file, match) {
        const entry = this.#files.get(file) ?? { shown: [], count: 0 };
        this.#files.set(file, entry);
        if (++entry.count > this.#perFile || this.#shown >= MAX_MATCHES)
            return;
        entry.shown.push(match);
        this.#shown++;
    }
    render() {
        const files = [...this.#files].sort(([a], [b]) => (a < b ? -1 : 1));
        const groups = files
            .filter(([, { shown }]) => shown.length > 0)
            .map(([file, { shown, count }]) => [
            file,
            ...shown,
            ...(count > shown.length ? [`[${count - shown.length} more]`] : []),
        ]);
        const unseen = files.length - groups.length;
        if (unseen > 0)
            groups.push([`[${unseen} more files match; narrow the pattern, path or glob]`]);
        return groups.map((group) => group.join("\n")).join("\n\n") || "No matches.";
    }
}
/**
 * Git is the one searcher that every runner has. It follows no link, and with no repository and no
 * config it takes nothing from the tree but .gitignore.
 */
async function* grep({ folder, pathspec, PATH, signal }, options) {
    const git = (0,external_node_child_process_.spawn)("git", ["-C", folder, "-c", "core.quotePath=false", "grep", "--no-index", ...options, "--", pathspec], {
        // From inside the tree, a relative entry of PATH could find a program there.
        cwd: "/",
        env: { PATH, LC_ALL: "C.UTF-8", GIT_DIR: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" },
        stdio: ["ignore", "pipe", "pipe"],
        timeout: GREP_SECONDS * 1000,
        signal,
    });
    let complaint = "";
    git.stderr.setEncoding("utf8").on("data", (text) => (complaint = (complaint + text).slice(-500)));
    const closed = (0,external_node_events_.once)(git, "close");
    closed.catch(() => { });
    try {
        yield* (0,tools_lines/* lineBatches */.bv)(git.stdout.setEncoding("utf8"), 1_000_000);
        await closed;
    }
    finally {
        git.kill();
    }
    if (git.exitCode === null)
        throw new tools_workspace/* ToolError */.v4(`No answer in ${GREP_SECONDS} s. Simplify the pattern or give a path.`);
    if (git.exitCode > 1) {
        const reason = complaint.replace(/^fatal: (-e option, )?/, "").trim();
        throw new tools_workspace/* ToolError */.v4(`Search failed: ${reason}. Patterns are Perl-style: escape ( [ { to match them.`);
    }
}

;// CONCATENATED MODULE: ./tools/structural-search.js




async function structuralSearch(workspace, { pattern, lang, path }, signal) {
    const scope = await scopeOf(workspace, path);
    const matches = new Matches(scope.isFile ? MAX_MATCHES : MAX_MATCHES_PER_FILE);
    const add = ({ file, text, range }) => {
        const shown = (0,tools_lines/* clip */.$Q)(text.slice(0, MATCH_CHARS * 10).replace(/\s+/g, " "), MATCH_CHARS);
        matches.add((0,external_node_path_.relative)(workspace.root, file), `${range.start.line + 1}: ${shown}`);
    };
    const args = ["run", `--pattern=${pattern}`, ...(lang ? [`--lang=${lang}`] : []), ...scope.args];
    const warning = await runAstGrep(workspace, args, add, { signal });
    if (!matches.isEmpty)
        return matches.render();
    if (warning.includes("ERROR node"))
        return "No matches. The pattern must be one whole piece of valid code.";
    return lang ? "No matches." : "No matches. Set lang to have the pattern checked.";
}

;// CONCATENATED MODULE: ./tools/perform.js






/** Carries out a valid call. The same code serves in process and inside the sandbox. */
async function perform(workspace, call, signal) {
    signal?.throwIfAborted();
    try {
        return { text: await dispatch(workspace, call, signal), isError: false };
    }
    catch (error) {
        signal?.throwIfAborted();
        return { text: explain(error, "path" in call.args ? call.args.path : undefined), isError: true };
    }
}
function dispatch(workspace, { name, args }, signal) {
    switch (name) {
        case "read":
            return read(workspace, args);
        case "search":
            return search(workspace, args, signal);
        case "find":
            return find(workspace, args, signal);
        case "edit":
            return edit(workspace, args);
        case "write":
            return write(workspace, args);
        case "map":
            return map(workspace, args, signal);
        case "structural_search":
            return structuralSearch(workspace, args, signal);
    }
}
function explain(error, path) {
    const code = (0,tools_workspace/* errorCode */.CA)(error);
    if (code === "E2BIG")
        return "The command is too long. Write it to a file and run that.";
    if (path && code === "ENOENT")
        return `${path} does not exist. Use find to locate it.`;
    if (path && (code === "ENOTDIR" || code === "EEXIST"))
        return `A part of ${path} is a file, not a folder.`;
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 79122:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ grammarOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

// `.h` is left out, since it may be C, C++ or Objective-C.
const GRAMMARS = [
    [".py .pyi", "python", "module"],
    [".go", "go", "source_file"],
    [".rs", "rust", "source_file"],
    [".java", "java", "program"],
    [".cs", "csharp", "compilation_unit"],
    [".kt .kts", "kotlin", "source_file"],
    [".swift", "swift", "source_file"],
    [".scala", "scala", "compilation_unit"],
    [".dart", "dart", "source_file"],
    [".c", "c", "translation_unit"],
    [".cc .cpp .cxx .hpp .hh", "cpp", "translation_unit"],
    [".rb", "ruby", "program"],
    [".php", "php", "program"],
    [".lua", "lua", "chunk"],
    [".ex .exs", "elixir", "source"],
    [".hs", "haskell", "haskell"],
    [".sol", "solidity", "source_file"],
    [".tf .hcl", "hcl", "config_file"],
    [".nix", "nix", "source_code"],
    [".sh .bash", "bash", "program"],
    [".css", "css", "stylesheet"],
];
/** The ast-grep grammar that checks a file. */
function grammarOf(path) {
    const row = GRAMMARS.find(([extensions]) => extensions.split(" ").includes((0,node_path__WEBPACK_IMPORTED_MODULE_0__.extname)(path)));
    return row && { language: row[1], root: row[2] };
}


/***/ })

};
