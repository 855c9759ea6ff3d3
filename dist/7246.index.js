export const id = 7246;
export const ids = [7246];
export const modules = {

/***/ 54865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  listCommands: () => (/* reexport */ listCommands),
  x: () => (/* binding */ openGates)
});

// UNUSED EXPORTS: PreflightError

// EXTERNAL MODULE: ../../node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(48630);
// EXTERNAL MODULE: ./config/schema.js
var schema = __webpack_require__(80492);
;// CONCATENATED MODULE: ./gates/results/diagnostics.js
const FILE = String.raw `[^\s:()]+\.[a-zA-Z]\w*`;
const LINE_CHARS = 600;
/** tsc and MSBuild; most Unix tools; Maven; prettier. */
const ON_ONE_LINE = [
    new RegExp(String.raw `^(\S.*?\.\w+)\(\d+,\d+\): (error .*)`),
    new RegExp(String.raw `^\s*(?:vet: |\[\w+\] )?(${FILE}):\d+(?::\d+)?(?::| -) (.+)`),
    new RegExp(String.raw `^\[ERROR\] (${FILE}):\[\d+[,\d]*\] (.+)`),
    new RegExp(String.raw `^(?:\[warn\]|[Ww]ould reformat:?) (${FILE})()$`),
];
/** Under a message, in rustc's, ruff's and oxlint's layouts. */
const POINTER = new RegExp(String.raw `^\s*(?:--> |[,╭][-─]\[)(${FILE}):\d+:\d+`);
/** Under a file's name, in eslint's layout. */
const INDENTED = /^\s+\d+:\d+\s+(?:error|✖)\s+(.+)/;
/** tsc checks no types after an error in its settings, or in a file's syntax. */
const STOPS_TSC = /^error TS\d+|^\S*tsconfig[\w.-]*\.json\(\d+,\d+\): error|: error TS1(?:00[2-5]|109|128|136|16[01]|434):/m;
/** What a compiler or linter found. */
function readDiagnostics(output) {
    const lines = output.split("\n").map((line) => line.slice(0, LINE_CHARS));
    const found = [];
    const add = (file, message, text) => found.push({
        key: `${file}: ${message
            .replace(/\s+/g, " ")
            .replace(/\b(line |:)\d+/g, "$1")
            .trim()}`,
        text,
    });
    let heading = "";
    for (const [index, line] of lines.entries()) {
        const [, file, message = ""] = ON_ONE_LINE.map((pattern) => pattern.exec(line)).find(Boolean) ?? [];
        const [pointer, indented, above = ""] = [POINTER.exec(line)?.[1], INDENTED.exec(line)?.[1], lines[index - 1]];
        if (file)
            add(file, message, line.trim());
        else if (pointer)
            add(pointer, above, `${line.replace(/^\W+|\]$/g, "")}: ${above.trim()}`);
        else if (indented)
            add(heading, indented, `${heading}:${line.trim().replace(/\s+/g, " ")}`);
        else if (/^\S/.test(line))
            heading = line.trim();
    }
    return found;
}
/** Those of `now` that `before` does not account for, one for one. */
function newAmong(now, before) {
    const left = [...before];
    const take = (matches) => {
        const at = left.findIndex(matches);
        return at >= 0 && left.splice(at, 1).length > 0;
    };
    // Those that have not moved go first, so that the line named as new is the new one where that can be told.
    const moved = now.filter(({ text }) => !take((old) => old.text === text));
    return moved.filter(({ key }) => !take((old) => old.key === key));
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./gates/results/case.js
/** These mean the same from inside a test that has started. */
const IMPORT_ERROR = /Cannot find (?:module|package)|MODULE_NOT_FOUND|does not provide an export|Named export .* not found|Failed to (?:load|resolve) (?:url|import|entry)|\bImportError: |No module named/;
const COMPILE_ERROR = /^[#E ]*SyntaxError\b|error(?:\[E\d+\]| (?:TS|CS)\d+)|could not compile|COMPILATION ERROR|\[(?:build|setup) failed\]|command not found|: not found$|No such file or directory$/;
const LOAD_ERROR = new RegExp(`${IMPORT_ERROR.source}|${COMPILE_ERROR.source}`, "m");

;// CONCATENATED MODULE: ./gates/json.js
const isTable = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** Nothing, for text that is not JSON. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./gates/results/console.js

// Runners that write no report file without a plug-in.
const GO_STATUS = { pass: "passed", fail: "failed", skip: "skipped" };
/** `go test -json`. */
function readGo(output) {
    const printed = new Map();
    const cases = [];
    const withFailure = new Set();
    for (const line of output.match(/^\{"(?:Time|ImportPath|Action)".*/gm) ?? []) {
        const event = parseJson(line);
        const field = (name) => (isTable(event) && typeof event[name] === "string" ? event[name] : "");
        const [pkg, test, status] = [field("Package") || field("ImportPath"), field("Test"), GO_STATUS[field("Action")]];
        const id = test ? `${pkg} > ${test}` : pkg;
        printed.set(id, (printed.get(id) ?? "") + field("Output"));
        if (!status || (!test && (status !== "failed" || withFailure.has(pkg))))
            continue;
        if (status === "failed")
            withFailure.add(pkg);
        const compiler = field("FailedBuild") === id ? "" : (printed.get(field("FailedBuild")) ?? "");
        cases.push({ id, status, message: compiler + (printed.get(id) ?? ""), kind: test ? undefined : "group" });
    }
    return { cases, isCutShort: /"Output":"panic: /.test(output) };
}
/** Rust's own harness. Test names repeat between targets, so each is known by its target's source file too. */
function readCargo(output) {
    const targets = output.split(/^ +(?=Running \S|Doc-tests )/m).filter((part) => /^running \d+ tests?$/m.test(part));
    const cases = targets.flatMap((part) => {
        const target = /^Running (?:unittests )?(\S+)/.exec(part)?.[1] ?? "doc";
        const details = new Map(part.split(/^---- /m).map((block) => [block.split(" stdout ----", 1)[0], block]));
        return [...part.matchAll(/^test (.+?)(?: - should panic)? \.\.\. (ok|FAILED|ignored)/gm)].map(([, name = "", word]) => ({
            id: `${target} > ${name.replace(/ \(line \d+\)/, "")}`,
            status: word === "ok" ? "passed" : word === "FAILED" ? "failed" : "skipped",
            message: details.get(name)?.replace(/^.*\n|\nfailures:\n[^]*/g, ""),
        }));
    });
    return { cases, isCutShort: targets.some((part) => !/^test result: /m.test(part)) };
}
/** `python -m unittest -v`, and Django's runner. What a test prints may come between its name and its outcome. */
function readUnittest(output) {
    if (!/^Ran \d+ tests? in /m.test(output))
        return { cases: [] };
    const [progress = "", ...blocks] = output.split(/^={70}\n/m);
    const cases = progress.split(/^(?=\w+ \([\w.]+\)(?: \.\.\. |$))/m).flatMap((entry) => {
        const [title, name = "", place = ""] = /^(\w+) \(([\w.]+)\)/.exec(entry) ?? [];
        if (!title)
            return [];
        const id = place.endsWith(`.${name}`) ? place : `${place}.${name}`;
        const faults = blocks.filter((block) => block.replace(/^(FAIL|ERROR): /, "").startsWith(title));
        if (faults.length === 0)
            return [{ id, status: / \.\.\. skipped /.test(entry) ? "skipped" : "passed" }];
        const message = faults.join("").replace(/^-{70}\n(Ran \d[^]*)?/gm, "");
        return [
            {
                id,
                status: "failed",
                faults: faults.length,
                message,
                kind: /^(setUp|tearDown)/.test(name) ? "group" : undefined,
            },
        ];
    });
    return { cases };
}

// EXTERNAL MODULE: ../../node_modules/typebox/build/index.mjs + 1 modules
var build = __webpack_require__(58467);
// EXTERNAL MODULE: ../../node_modules/typebox/build/schema/index.mjs + 145 modules
var build_schema = __webpack_require__(37434);
// EXTERNAL MODULE: ../../node_modules/domutils/dist/legacy.js
var legacy = __webpack_require__(2672);
// EXTERNAL MODULE: ../../node_modules/htmlparser2/dist/index.js + 1 modules
var dist = __webpack_require__(34406);
// EXTERNAL MODULE: ../../node_modules/domutils/dist/stringify.js
var stringify = __webpack_require__(99294);
;// CONCATENATED MODULE: ./gates/xml.js

/** Every element of this name, at any depth. */
const xml_elements = (within, name) => legacy/* getElementsByTagName */.yB(name, (typeof within === "string" ? (0,dist/* parseDocument */.Tp)(within, { xmlMode: true }) : within).children);
const child = (parent, name) => legacy/* getElementsByTagName */.yB(name, parent?.children ?? [], false)[0];
const textOf = (element) => (element ? stringify/* textContent */.P_(element).trim() : "");

;// CONCATENATED MODULE: ./gates/results/reports.js




/** The tests in a file that a runner wrote: JUnit, TRX or jest's JSON. Any other file holds none. */
function readReport(text) {
    if (text.startsWith("{"))
        return readJest(text);
    return text.includes("<TestRun") ? readTrx(text) : xml_elements(text, "testcase").map(readTestcase);
}
function readTestcase(testcase) {
    const { classname = "", name = "" } = testcase.attribs;
    const id = classname && classname !== name ? `${classname} > ${name}` : name;
    const fault = child(testcase, "failure") ?? child(testcase, "error");
    if (!fault)
        return { id, status: child(testcase, "skipped") ? "skipped" : "passed" };
    const [headline = "", body] = [fault.attribs.message, textOf(fault)];
    const message = body.includes(headline.split("\n")[0] ?? "") ? body : `${headline}\n${body}`;
    // pytest's words for a file that it cannot import, and how vitest names one.
    const isFile = headline === "collection failure" || classname === name;
    return { id, status: "failed", message, kind: isFile ? "load" : name ? undefined : "group" };
}
const readTrx = (text) => xml_elements(text, "UnitTestResult").map((result) => {
    const { testName: id = "", outcome = "" } = result.attribs;
    if (outcome === "Passed")
        return { id, status: "passed" };
    if (/^(NotExecuted|Inconclusive|Pending)$/.test(outcome))
        return { id, status: "skipped" };
    const message = ["Message", "StackTrace"].map((part) => textOf(xml_elements(result, part)[0])).join("\n");
    return { id, status: "failed", message };
});
const JestReport = build/* Type.Object */.ZUJ.Object({
    testResults: build/* Type.Array */.ZUJ.Array(build/* Type.Object */.ZUJ.Object({
        name: build/* Type.String */.ZUJ.String(),
        status: build/* Type.String */.ZUJ.String(),
        message: build/* Type.String */.ZUJ.String(),
        assertionResults: build/* Type.Array */.ZUJ.Array(build/* Type.Object */.ZUJ.Object({ fullName: build/* Type.String */.ZUJ.String(), status: build/* Type.String */.ZUJ.String(), failureMessages: build/* Type.Array */.ZUJ.Array(build/* Type.String */.ZUJ.String()) })),
    })),
});
function readJest(text) {
    const report = parseJson(text);
    if (!(0,build_schema/* Check */.Jlk)(JestReport, report))
        return [];
    return report.testResults.flatMap(({ name, status, message, assertionResults }) => {
        const cases = assertionResults.map((test) => ({
            id: `${name} > ${test.fullName}`,
            status: test.status === "passed" || test.status === "failed" ? test.status : "skipped",
            message: test.failureMessages.join("\n"),
        }));
        if (status !== "failed" || cases.some((test) => test.status === "failed"))
            return cases;
        return [...cases, { id: name, status, message, kind: cases.length > 0 ? "group" : "load" }];
    });
}

// EXTERNAL MODULE: ../../node_modules/tap-parser/dist/esm/index.js + 15 modules
var esm = __webpack_require__(31547);
// EXTERNAL MODULE: ../../node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(33483);
;// CONCATENATED MODULE: ./gates/results/tap.js


const POINT = /^(not )?ok \d+\b/m;
const PLAN = /^1\.\.\d+/m;
const TOTALS = /^# (ok$|(tests|suites|pass|fail|cancelled|skip|skipped|todo|duration_ms)\s+\d|failed \d|time=|\{ total)/;
const NOISE = /^(duration_ms|type|failureType|operator|name|code|stack|source|diff|location)$/;
/** The tests in a command's output, which may hold several TAP streams among other text. */
function readTap(output, hasFailed) {
    // `pnpm -r` and turbo put the package before each line.
    const reports = streamsIn(output.replace(/^(?:[\w@./-]+ |[\w@./-]+:)test[\w:-]*: /gm, ""))
        .filter((stream) => stream.startsWith("TAP version") || (POINT.test(stream) && PLAN.test(stream)))
        .map((stream) => readStream(stream, hasFailed));
    return { cases: reports.flatMap(({ cases }) => cases), isCutShort: reports.some(({ isCutShort }) => isCutShort) };
}
function streamsIn(output) {
    return output.split(/^(?=TAP version \d+$)/m).flatMap((part) => {
        // Without a version line, as from mocha, a stream shows only by its count starting again.
        const [before = "", first = "", ...others] = part.split(/^(?=(?:not )?ok 1\b)/m);
        return POINT.test(before) ? [before, first, ...others] : [before + first, ...others];
    });
}
function readStream(stream, hasFailed) {
    const parser = new esm/* Parser */.iX();
    const cases = [];
    const titles = [];
    const isCutShort = !PLAN.test(stream) || /^Bail out!/m.test(stream);
    if (/^\s*# Subtest/m.test(stream))
        listenToSubtests(parser, [], cases);
    else
        listenToTitles(parser, cases, titles);
    parser.end(stream);
    // tape dies of an exception, inside the test whose title it printed last. Without a title, that test had ended.
    const last = cases.at(-1);
    if (isCutShort && hasFailed && last && titles.includes(last)) {
        const message = stream.slice(stream.lastIndexOf(`# ${last.id}`)).replace(/^(ok |#).*\n/gm, "");
        Object.assign(last, { status: "failed", message, faults: (last.faults ?? 0) + 1 });
    }
    return { cases, isCutShort: isCutShort || parser.count < parser.planEnd };
}
const statusOf = ({ ok, skip, todo }) => (skip || todo ? "skipped" : ok ? "passed" : "failed");
function explain({ diag }) {
    const fields = diag ?? {};
    const kept = Object.entries(fields).filter(([key]) => !NOISE.test(key));
    const where = fields.at ? "" : (fields.stack ?? fields.location);
    return [
        kept.length > 0 ? (0,yaml_dist.stringify)(Object.fromEntries(kept)).trim() : "",
        typeof where === "string" ? where : "",
    ].join("\n");
}
/** tape prints a test's title as a comment, and then its assertions, whose names repeat. mocha prints no titles. */
function listenToTitles(parser, cases, titles) {
    let titled;
    let failing;
    parser.on("comment", (line) => {
        if (TOTALS.test(line.trim()))
            return;
        // Where the first test had no title, a comment explains the failure before it.
        if (!titled && cases.length > 0) {
            if (failing)
                failing.message += line.slice(2);
            return;
        }
        titled = { id: line.replace(/^# ?(SKIP |TODO )?/, "").trim(), status: "skipped", faults: 0, message: "" };
        cases.push(titled);
        titles.push(titled);
    });
    parser.on("assert", (point) => {
        const status = statusOf(point);
        const test = titled ?? {
            id: point.name,
            status,
            faults: 0,
            message: "",
            kind: /" hook\b/.test(point.name) ? "group" : undefined,
        };
        if (!titled)
            cases.push(test);
        if (test.status !== "failed" && status !== "skipped")
            test.status = status;
        failing = status === "failed" ? test : undefined;
        if (!failing)
            return;
        test.faults = (test.faults ?? 0) + 1;
        test.message += `${titled ? point.name : ""}\n${explain(point)}\n`;
    });
    parser.on("extra", (text) => {
        if (failing && !titled)
            failing.message += text;
    });
}
/** node:test and node-tap close each subtest with a point that repeats its outcome. */
function listenToSubtests(parser, outer, cases) {
    let printed = "";
    let firstChild;
    parser.on("comment", (line) => (printed += line.startsWith("# Subtest") ? "" : line.slice(2)));
    parser.on("child", (child) => {
        firstChild = cases.length;
        listenToSubtests(child, [...outer, child], cases);
    });
    parser.on("assert", (point) => {
        const children = cases.slice(firstChild ?? cases.length);
        const status = statusOf(point);
        const id = [...outer.map(({ name }) => name), point.name].filter(Boolean).join(" > ");
        const isFile = point.diag?.exitCode !== undefined;
        if (status === "failed" && !children.some((test) => test.status === "failed")) {
            const message = isFile ? printed : explain(point);
            cases.push({ id, status, message, kind: isFile || children.length > 0 ? "group" : undefined });
        }
        else if (children.length === 0 && point.diag?.type !== "suite")
            cases.push({ id, status });
        [printed, firstChild] = ["", undefined];
    });
}

;// CONCATENATED MODULE: ./gates/shell.js
const quote = (word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);
/** The same length, with quoted text blanked, so that operators can be found by position. */
const masked = (script) => script.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"|\$\([^()]*\)/gs, (quoted) => "_".repeat(quoted.length));
/** The commands of `a && b && c`. A script with any other control flow is one link. */
function linksOf(script) {
    const plain = masked(script);
    if (/\|\||[;(){}`#\n]/.test(plain.trim()))
        return [script];
    let start = 0;
    return plain.split("&&").map(({ length }) => script.slice(start, (start += length + 2) - 2).trim());
}
/** The program that a command starts and its arguments, without the variables set before it. */
function wordsOf(command) {
    const words = [...masked(command).matchAll(/\S+/g)].map(({ 0: word, index }) => command.slice(index, index + word.length).replace(/^(['"])(.*)\1$/, "$2"));
    const first = words.findIndex((word) => !/^\w+=/.test(word));
    return first < 0 ? [] : words.slice(first);
}
/** Puts the project's own programs on PATH, from the current folder up to the repository's root. */
function withLocalPrograms(script, dir) {
    const depth = dir === "." ? 0 : dir.split("/").length;
    const folders = Array.from({ length: depth + 1 }, (_, up) => `$PWD${"/..".repeat(up)}`);
    const path = folders.flatMap((folder) => [`${folder}/node_modules/.bin`, `${folder}/.venv/bin`]);
    return `export PATH="${path.join(":")}:$PATH"\n${script}`;
}

;// CONCATENATED MODULE: ./gates/runners.js

/** Where runners write their reports. It is under HOME because task runners such as turbo drop other variables. */
const REPORTS = "$HOME/.castle";
/** Printed, with the exit code and a name, for a link of a chain that failed and was passed over. */
const FAILED_LINK = "castle-failed";
const program = (names, rest = "") => new RegExp(`(?<=^|[\\s/])(?<!npm run |yarn run )(?:${names})(?:\\.[cm]?js)?${rest}(?=\\s|$)`);
const RUNNERS = [
    {
        call: program("vitest", "(?: run)?"),
        flags: (report) => `--reporter=default --reporter=junit --outputFile.junit=${report}.xml`,
        drop: / --(?:reporter|outputFile[.\w]*|bail)[ =]\S+|(?: -w|(?<=^vitest) (?:watch|dev))(?=\s|$)/g,
    },
    {
        call: program("jest|react-scripts test"),
        flags: (report) => `--json --outputFile=${report}.json`,
        drop: / (?:--outputFile[ =]\S+|--json|--bail(?:[ =]\d+)?|-b)(?=\s|$)/g,
    },
    {
        call: program("_?mocha"),
        flags: () => "--reporter=tap --no-bail",
        drop: / (?:(?:-R|--reporter)[ =]\S+|--bail|-b|-w)(?=\s|$)/g,
    },
    { call: program("ava"), flags: () => "--tap", drop: / (?:--tap|--verbose|--fail-fast)(?=\s|$)/g },
    { call: program("tape|tap") },
    {
        call: program("node|tsx", "(?=.* --test(?:\\s|$))"),
        flags: () => "--test-reporter=tap",
        drop: / --test-reporter(?:-destination)?[ =]\S+/g,
    },
    // Its report is asked for through PYTEST_ADDOPTS, which also reaches it behind make or a script.
    { call: program("pytest|py\\.test"), drop: / (?:-x|--exitfirst|--(?:maxfail|junit-?xml)[ =]\S+)(?=\s|$)/g },
    { call: program("unittest(?: discover)?|manage\\.py test"), drop: / (?:-f|--failfast|-q)(?=\s|$)/g },
    { call: program("go test"), flags: () => "-json", drop: / -failfast(?=\s|$)/g },
    {
        call: program("cargo test"),
        flags: () => "--no-fail-fast",
        drop: / (?:--no-fail-fast|--quiet|-q)(?=\s|$)/g,
    },
    {
        call: program("mvnw?", "(?!.*-DskipTests)(?=.* (?:test|verify)(?:\\s|$))"),
        flags: () => "-Dmaven.test.failure.ignore",
    },
    { call: program("dotnet test"), flags: () => `--logger trx --results-directory "${REPORTS}"` },
];
/** Programs that start the one named in their arguments. */
const LAUNCHER = /^(npx|npm|pnpm|yarn|node|nyc|c8|istanbul|cross-env|dotenv|env|timeout|xvfb-run|uv|poetry|coverage|python[\d.]*)$/;
/** These turn TAP into prose, and lose the runner's exit code. */
const PRETTIFIER = / *\| *(?:faucet|tap-[\w-]+|tnyan|colortape)\b[^|;&]*$/;
/** With these a runner never exits. */
const WATCH = / --watch(?:All)?(?:[ =]true)?(?=\s|$)(?! false)/g;
const FIX = / --fix(?:-type[ =][\w,]+|-dry-run|-suggestions|-dangerously|[ =]true)?(?=[\s"';&|)]|$)(?! false)/g;
const CHECK = /test|spec|lint|check|tsc|prettier|biome|standard|ruff|flake8|mypy|clippy|\bvet\b/i;
/** A linter that mends what it finds would pass a commit that still has it. */
const withoutFixes = (script) => script.replace(FIX, "");
function runnerOf(link) {
    const words = wordsOf(link);
    const isLauncher = LAUNCHER.test(words[0]?.replace(/.*\//, "") ?? "");
    return RUNNERS.find(({ call }) => {
        const at = words.join(" ").search(call);
        return at >= 0 && (isLauncher || at < (words[0]?.length ?? 0));
    });
}
const runsTestRunner = (script) => linksOf(script).some(runnerOf);
/**
 * The script with each known runner reporting test by test. In `a && b`, a check that already fails on the base
 * would hide the next one on both sides, so it is noted and the chain goes on.
 */
function instrument(script) {
    const links = linksOf(script);
    const parts = links.map((link, index) => {
        const command = withFlags(link.replace(PRETTIFIER, ""), `"${REPORTS}"/$$-${index}`);
        if (index === links.length - 1)
            return command;
        const isCheck = runnerOf(link) ?? (CHECK.test(link) && !/^(cd|export|source|\.|test|\[|rm|mkdir|cp) /.test(link));
        const name = link.replace(/\W+/g, "-").slice(0, 24);
        return isCheck ? `${command} || echo ${FAILED_LINK}:$?:${index}-${name};` : `${command} &&`;
    });
    return parts.join(" ");
}
function withFlags(link, report) {
    const runner = runnerOf(link);
    if (!runner)
        return withoutRunner(link);
    const { call, flags, drop } = runner;
    const at = link.search(call);
    if (at < 0)
        return link;
    const once = link.slice(at).replace(WATCH, "");
    const rest = drop ? once.replace(drop, "") : once;
    const flagged = rest.replace(call, (found) => (flags ? `${found} ${flags(report)}` : found));
    return link.slice(0, at) + flagged.replace(/^unittest( discover)?/, "$& -v").replace(/^manage\.py test/, "$& -v 2");
}
function withoutRunner(link) {
    return (link
        // Where TypeScript is missing, npx would fetch an unrelated package named tsc.
        .replace(/^(?:npx )?((?:yarn (?:run -T )?)?(?:vue-)?tsc\b.*)$/, (_, call) => /[|;>]/.test(call) ? call : `${call} --pretty false`)
        // A file that uses node:test prints prose since Node 23.
        .replace(/^node(?= (?:\.\/)?(?:tests?\b|\S+\.test\.)\S*$)/, "node --test-reporter=tap"));
}

;// CONCATENATED MODULE: ./gates/run.js








const LOG = `"${REPORTS}/log"`;
const MOST_BYTES = 50_000_000;
const MESSAGE_CHARS = 20_000;
const FAILED = new RegExp(`${FAILED_LINK}:(\\d+):(\\S+)`, "g");
const PREPARE = `export PYTEST_ADDOPTS="--junitxml='${REPORTS}/pytest.xml' --continue-on-collection-errors --maxfail=0 $PYTEST_ADDOPTS"`;
const OWN_REPORTS = `find "${REPORTS}" -type f \\( -name '*.xml' -o -name '*.trx' -o -name '*.json' \\)`;
const PROJECT_REPORTS = `find . \\( -name node_modules -o -name .venv -o -name .git \\) -prune -o -type f -name '*.xml' -cnewer "${REPORTS}/start"`;
const PRINT = `-exec sh -c 'for file; do printf "\\0"; cat "$file"; done' - {} +`;
/** Runs a command with its output in a file, since a runner's can be longer than a sandbox hands back. */
async function execute({ sandbox, signal }, { run, dir }, timeoutSeconds) {
    const fresh = `rm -rf "${REPORTS}"; mkdir "${REPORTS}"; touch "${REPORTS}/start"; sleep 0.01; exec >>${LOG} 2>&1`;
    return sandbox.run({ script: `${fresh}\n${withLocalPrograms(run, dir)}`, dir, timeoutSeconds }, signal);
}
async function digestOf({ sandbox, signal, root }) {
    const command = `grep -avE '${FAILED_LINK}:|/\\.castle"' ${LOG}; true`;
    const { text } = await sandbox.call("bash", { command }, signal);
    return text.replace(/\n\[(full|start of the) log: .*\]$|^\(no output\)$/, "").replaceAll(`${root}/`, "");
}
async function runStep(site, step, timeoutSeconds) {
    const { output, ...ending } = await execute(site, step, timeoutSeconds);
    return { ...ending, digest: ending.exitCode === 0 ? "" : output || (await digestOf(site)) };
}
async function runGate(site, gate, timeoutSeconds = gate.timeoutSeconds) {
    const run = instrument(gate.kind === "build" ? gate.run : withoutFixes(gate.run));
    const step = { dir: gate.dir, run: `${PREPARE}\n${run}` };
    const { output: complaint, ...ending } = await execute(site, step, timeoutSeconds);
    const [output = "", ...files] = await collect(site, gate);
    const links = [...output.matchAll(FAILED)];
    const exitCode = ending.exitCode || Number(links[0]?.[1] ?? 0);
    const reports = gate.kind === "test" ? reportsIn(output, files, exitCode !== 0) : [];
    const tests = tally(reports.flatMap(({ cases }) => cases));
    return {
        ...ending,
        exitCode,
        tests,
        isCutShort: reports.some(({ isCutShort }) => isCutShort),
        diagnostics: exitCode === 0 ? [] : readDiagnostics(output),
        failedLinks: [...links.map(([, , name = ""]) => name), ...(ending.exitCode === 0 ? [] : ["last"])],
        flaky: [],
        digest: complaint || (exitCode === 0 && (tests.size > 0 || gate.kind !== "test") ? "" : await digestOf(site)),
    };
}
/** The log, then each report. They are read from inside, where a link that a test left leads nowhere. */
async function collect({ sandbox, root, signal }, { kind, dir }) {
    const reports = `if [ -n "$(${OWN_REPORTS})" ]; then ${OWN_REPORTS} ${PRINT}; else ${PROJECT_REPORTS} ${PRINT}; fi`;
    const script = `{ tail -c ${MOST_BYTES / 2} ${LOG} | tr -d '\\0\\r'; ${kind === "test" ? reports : ":"}; } | head -c ${MOST_BYTES}`;
    const reader = sandbox.spawn(script, dir);
    const deadline = setTimeout(() => reader.kill(), 60_000);
    const chunks = await reader.stdout.toArray({ signal }).finally(() => clearTimeout(deadline));
    return (0,external_node_util_.stripVTControlCharacters)(Buffer.concat(chunks).toString()).replaceAll(`${root}/`, "").split("\0");
}
const reportsIn = (output, files, hasFailed) => [
    { cases: files.flatMap(readReport) },
    readTap(output, hasFailed),
    readGo(output),
    readCargo(output),
    readUnittest(output),
];
function tally(cases) {
    const tests = new Map();
    for (const { id, status, kind, faults = 1, message = "" } of cases) {
        if (status === "skipped")
            continue;
        const test = tests.get(id) ?? { ran: 0, faults: 0, message: "" };
        tests.set(id, test);
        test.ran++;
        if (status === "passed")
            continue;
        test.faults += faults;
        test.message = (test.message + message).slice(0, MESSAGE_CHARS);
        test.kind = (kind ? LOAD_ERROR : IMPORT_ERROR).test(message) ? "load" : kind;
    }
    return tests;
}
const failingIn = ({ tests }) => [...tests].filter(([, { faults }]) => faults > 0).map(([id]) => id);
const hasFailed = (run) => run.exitCode !== 0 || failingIn(run).length > 0;
/** How many tests got as far as running. */
const executedIn = ({ tests }) => [...tests.values()].reduce((sum, { ran, kind }) => sum + (kind ? 0 : ran), 0);
/** Two runs of one tree as one, in which a test fails only if it failed in both. */
function settle(first, second, name) {
    if (second.timedOut || second.tests.size < first.tests.size - failingIn(first).length)
        return first;
    const failedOnce = (run, other) => failingIn(run).filter((id) => other.tests.get(id)?.faults === 0);
    const flaky = [...failedOnce(first, second), ...failedOnce(second, first)];
    if (!hasFailed(second))
        return { ...second, flaky: flaky.length > 0 ? flaky : [name] };
    const tests = new Map([...second.tests].map(([id, test]) => [id, flaky.includes(id) ? { ...test, faults: 0 } : test]));
    const settled = { ...second, tests, flaky };
    const isExplained = failingIn(second).length > 0 && failingIn(settled).length === 0 && second.failedLinks.length <= 1;
    return isExplained ? { ...settled, exitCode: 0, failedLinks: [] } : settled;
}

;// CONCATENATED MODULE: ./gates/judge.js


const MOST_LISTED = 50;
const DETAIL_CHARS = 6000;
const FOREIGN_FRAME = /^(?: *(?:at|❯) |(?:async |new )?\S+ (?:\[as \w+\] )?\(|node:).*(?:node_modules\/|node:\w|<anonymous>\)$).*\n?/gm;
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const listed = (names) => (names.length > 0 ? names.slice(0, MOST_LISTED) : undefined);
/** What a run of the change means, given the base's. `excused` are tests that the plan lets go. */
function judge(gate, base, run, excused = []) {
    const isPerTest = gate.isPerTest || base.tests.size > 0 || run.tests.size > 0;
    const verdict = run.timedOut
        ? failure(`no result within ${gate.timeoutSeconds} s`, run)
        : isPerTest
            ? byTest(base, run, excused)
            : byExitCode(gate, base, run);
    const command = gate.dir === "." ? gate.run : `cd ${gate.dir} && ${gate.run}`;
    return { name: gate.name, command, ...verdict, flaky: listed(run.flaky) };
}
const failure = (summary, { digest }) => ({
    verdict: "failed",
    summary,
    detail: digest || undefined,
});
const brokenIn = (run, base) => failingIn(run).filter((id) => (run.tests.get(id)?.faults ?? 0) > (base.tests.get(id)?.faults ?? 0));
/** Whether `run` has new failures, and all of them are in tests that passed on the base. */
function failsOnlyWhatPassed(run, base) {
    if (run.tests.size === 0)
        return run.exitCode !== 0 && base.exitCode === 0;
    const broken = brokenIn(run, base).filter((id) => run.tests.get(id)?.kind !== "load");
    return broken.length > 0 && broken.every((id) => base.tests.get(id)?.faults === 0);
}
function byTest(base, run, excused) {
    const broken = brokenIn(run, base);
    const old = failingIn(run).filter((id) => !broken.includes(id));
    const gone = vanishedFrom(run, base).filter((id) => !excused.includes(id));
    const executed = executedIn(run);
    const passed = `${counted(executed - old.filter((id) => !run.tests.get(id)?.kind).length, "test")} passed`;
    const verdict = () => {
        if (broken.length > 0) {
            return {
                verdict: "failed",
                summary: `${counted(broken.length, "test")} failed`,
                failures: listed(broken),
                detail: judge_explain(broken, run),
            };
        }
        if (executed === 0)
            return failure(`exit code ${run.exitCode} without running any test`, run);
        if (run.isCutShort)
            return failure(`the run stopped before its last test${base.isCutShort ? ", as on the base" : ""}`, run);
        if (gone.length > 0) {
            const summary = `${counted(gone.length, "test")} that ran on the base did not run`;
            const detail = `These must still run, under the same names:\n${listed(gone)?.join("\n")}`;
            return { verdict: "failed", summary, failures: listed(gone), detail };
        }
        if (old.length === 0 && run.exitCode === 0)
            return { verdict: "passed", summary: passed };
        if (old.length === 0) {
            const rest = byDiagnostic(base, run);
            return { ...rest, summary: `${passed}, but ${rest.summary}` };
        }
        if (hasNewFailedLink(run, base))
            return failure(`${passed}, but another part of the command failed`, run);
        return { verdict: "already-failing", summary: `${passed}; ${old.length} already failing on the base` };
    };
    return { alreadyFailing: listed(old), ...verdict() };
}
const hasNewFailedLink = (run, base) => run.failedLinks.some((link) => !base.failedLinks.includes(link));
function byExitCode(gate, base, run) {
    if (run.exitCode === 0)
        return { verdict: "passed", summary: "exit code 0" };
    // A test script stops at its first failure, so what it prints says nothing of the rest.
    return byDiagnostic(base, gate.kind === "test" ? { ...run, diagnostics: [] } : run);
}
function byDiagnostic(base, run) {
    const exit = `exit code ${run.exitCode}`;
    const fresh = newAmong(run.diagnostics, base.diagnostics);
    const old = run.diagnostics.filter((found) => !fresh.includes(found)).map(({ text }) => text);
    if (fresh.length > 0) {
        const failures = listed(fresh.map(({ text }) => text));
        const detail = old.length > 0 ? failures?.join("\n") : run.digest;
        return {
            verdict: "failed",
            summary: counted(fresh.length, "new problem"),
            failures,
            detail,
            alreadyFailing: listed(old),
        };
    }
    if (base.exitCode === 0 || hasNewFailedLink(run, base))
        return failure(exit, run);
    if (old.length === 0 || run.exitCode !== base.exitCode || STOPS_TSC.test(run.digest)) {
        return failure(`${exit}; the base fails too, in a way that cannot be compared, so this has to pass`, run);
    }
    return {
        verdict: "already-failing",
        summary: `${counted(old.length, "problem")} already on the base, none new`,
        alreadyFailing: listed(old),
    };
}
/** Names may hold a time, a port or a random id, so tests are matched by what remains without those. */
function vanishedFrom(run, base) {
    const shape = (id) => id.replace(/[0-9a-f-]{8,}|\d+/gi, "#");
    const missing = new Map();
    for (const [id, { ran, kind }] of base.tests)
        if (!kind)
            missing.set(shape(id), (missing.get(shape(id)) ?? 0) + ran);
    for (const [id, { ran }] of run.tests)
        missing.set(shape(id), (missing.get(shape(id)) ?? 0) - ran);
    return [...base.tests]
        .filter(([id, { ran, kind }]) => !kind && (missing.get(shape(id)) ?? 0) > 0 && (run.tests.get(id)?.ran ?? 0) < ran)
        .map(([id]) => id);
}
/** The new failures alone, so that the developer is not sent after the base's. */
function judge_explain(broken, run) {
    const shown = broken.slice(0, 10);
    const room = Math.floor(DETAIL_CHARS / shown.length);
    const messages = shown.map((id) => (run.tests.get(id)?.message ?? "")
        .replace(FOREIGN_FRAME, "")
        .replace(/\n\s*\n/g, "\n")
        .trim());
    if (!messages.some(Boolean))
        return run.digest;
    // Some runners put the cause first and others last.
    const fitted = (text) => text.length > room ? `${text.slice(0, room / 2)}\n[...]\n${text.slice(-room / 2)}` : text;
    return shown.map((id, index) => `FAILED ${id}\n${fitted(messages[index] ?? "")}`).join("\n\n");
}

;// CONCATENATED MODULE: ./gates/plan.js
const covers = ({ scope }, path) => scope?.(path) ?? true;
const isWithin = (dir, path) => dir === "." || path === dir || path.startsWith(`${dir}/`);
const describeStep = ({ run, dir }) => (dir === "." ? `\`${run}\`` : `\`${run}\` in \`${dir}\``);

// EXTERNAL MODULE: ./gates/preflight-error.js
var preflight_error = __webpack_require__(54127);
;// CONCATENATED MODULE: ./gates/baseline.js






const FOUND_NONE = /no tests? (files? )?(ran|found)|collected 0 items|Ran 0 tests|matched no packages|Could not find '/i;
/** A runner that started well and had nothing to do. */
const isEmpty = (run) => run.tests.size === 0 && !run.timedOut && !run.isCutShort && (run.exitCode === 0 || FOUND_NONE.test(run.digest));
/** Whether a gate's tests fail in a way that chance could explain. */
function mayBeChance(gate, run) {
    const failing = failingIn(run);
    const isCertain = failing.length > 0 ? failing.every((id) => run.tests.get(id)?.kind === "load") : LOAD_ERROR.test(run.digest);
    return gate.kind === "test" && !run.timedOut && !isCertain && !isEmpty(run) && hasFailed(run);
}
/**
 * Settles a run with a second one, after the builds among `gates`. It starts from a restored tree, since what the
 * first run wrote could hide a failure that every clean checkout has.
 */
function rerun(bench, changes, gates, gate, first) {
    return bench.with(changes, async (site) => {
        for (const build of gates.filter(({ kind }) => kind === "build"))
            await runGate(site, build);
        return settle(first, await runGate(site, gate), gate.name);
    });
}
/** How each gate does on the base. Each is measured once. */
class Baseline {
    #bench;
    #gates;
    #log;
    #runs = new Map();
    #wanted;
    constructor(bench, gates, log) {
        this.#bench = bench;
        this.#gates = gates;
        this.#log = log;
    }
    /** In a monorepo, a check should not wait for the packages that it has no use for. */
    narrowTo(gates) {
        this.#wanted = gates;
    }
    /** Throws if the base's tests cannot start. One package that is broken does not stop work on the others. */
    async measureAll() {
        await this.measure(this.#gates);
        const tests = this.#gates.filter(({ kind }) => kind === "test");
        const stuck = [...this.#runs].filter(([gate, run]) => gate.kind === "test" && cannotStart(gate, run));
        const [gate, run] = stuck.find(([{ scope }]) => !scope || stuck.length === tests.length) ?? [];
        if (!gate || !run)
            return;
        const cause = run.timedOut
            ? `gave no result within ${gate.timeoutSeconds} s. Raise the gate's \`timeout\``
            : `ended with exit code ${run.exitCode} before any test ran. Mend the base, or set \`setup\`, \`services\`, \`env\` or \`gates.${gate.name}\``;
        throw new preflight_error/* PreflightError */.w("baseline", `On the base, ${describeStep(gate)} ${cause} in \`${schema/* CONFIG_PATH */.tF}\`.`, run.digest);
    }
    async measure(gates) {
        if (gates.every((gate) => this.#runs.has(gate)))
            return this.#runs;
        const isWanted = (gate) => this.#wanted?.includes(gate) !== false;
        const doubted = new Map();
        await this.#bench.with([], async (site) => {
            for (const gate of gates) {
                if ((this.#runs.has(gate) && gate.kind !== "build") || !isWanted(gate))
                    continue;
                const run = await runGate(site, gate);
                if (mayBeChance(gate, run))
                    doubted.set(gate, run);
                else
                    this.#record(gate, run);
            }
        });
        await this.#bench.keepCaches();
        for (const [gate, first] of doubted) {
            if (isWanted(gate))
                this.#record(gate, await rerun(this.#bench, [], gates.filter(isWanted), gate, first));
        }
        return this.#runs;
    }
    #record(gate, run) {
        if (!this.#runs.has(gate))
            this.#log(`Base, ${gate.name}: ${account(gate, run)}`);
        this.#runs.set(gate, run);
    }
}
function cannotStart(gate, run) {
    if (run.timedOut)
        return true;
    if (!hasFailed(run) || isEmpty(run) || executedIn(run) > 0)
        return false;
    // A plain script that fails may be showing the very bug that the issue is about.
    const isPlain = run.tests.size > 0 ? [...run.tests.values()].some(({ kind }) => kind !== "load") : !gate.isPerTest;
    return (!isPlain ||
        run.exitCode === 126 ||
        run.exitCode === 127 ||
        LOAD_ERROR.test(run.digest) ||
        /ECONNREFUSED/.test(run.digest));
}
function account(gate, run) {
    if (gate.isPerTest && isEmpty(run))
        return "no tests";
    return `${judge(gate, run, run).summary} (${counted(Math.ceil(run.seconds), "second")})`;
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./git/work-tree.js + 2 modules
var work_tree = __webpack_require__(31654);
// EXTERNAL MODULE: ./sandbox/sandbox.js + 7 modules
var sandbox_sandbox = __webpack_require__(28934);
;// CONCATENATED MODULE: ./gates/weakening/test-paths.js
const FOLDERS = [
    /^(tests?|e2e|cypress|testdata|test[-_]?(data|utils?|helpers?|support|fixtures)|fixtures)$/i,
    /^__(tests?|mocks|snapshots|fixtures)__$/,
    /^(unit|integration|functional|acceptance|e2e|type)[-_]?tests?$/i,
    // A .NET test project, such as Shop.Tests or Shop.UnitTests.
    /\.\w*Tests?$/,
];
const FILES = [
    /[._-](test|spec)(-d)?\.[cm]?[jt]sx?$/,
    /\.(cy|e2e)\.[cm]?[jt]sx?$/,
    /^(tests?([._-].+)?|setupTests|(jest|vitest)\.setup)\.[cm]?[jt]sx?$/,
    /^(test_.*|.*_tests?|tests?|conftest)\.py$/,
    /_test\.go$/,
    /^(tests?|.*_tests?|test_.*)\.rs$/,
    // Maven keeps Java's tests under src/test, so a class named like one elsewhere is the product's own.
    /Tests?\.cs$/,
    /\.(snap|ambr|golden)$|\.verified\.\w+$/,
];
const NOT_COLLECTED = /(^|\/)_*(fixtures|testdata|node_modules|skip(ped)?|disabled|ignored?)_*\//i;
const COLLECTED = /[._-](test|spec)\.[cm]?[jt]sx?$|(^|\/)(__tests__\/.*|test_[^/]*\.py|[^/_.][^/]*_test\.(py|go)|tests\/[^/]*\.rs)$|(\/Test\w*|Tests?|TestCase|IT)\.java$/;
/** Whether runners find a file by its name alone. */
const isCollected = (path) => COLLECTED.test(path) && !NOT_COLLECTED.test(path);
/** Whether a file is a test, or a helper, fixture or snapshot that only tests use. */
function isTestPath(path) {
    const folders = path.split("/");
    const name = folders.pop() ?? "";
    if (FILES.some((pattern) => pattern.test(name)))
        return true;
    // Folders of this name also hold written specifications and API descriptions.
    if (/\.[cm]?[jt]sx?$/.test(name) && folders.some((folder) => /^specs?$/.test(folder)))
        return true;
    return folders.some((folder) => FOLDERS.some((pattern) => pattern.test(folder)));
}

;// CONCATENATED MODULE: ./gates/bench/dependencies.js


/** Manifests among the tests that are no fixtures. */
const FOR_TESTS = /proj$|(^|\/)tests?\/[^/]*requirements[^/]*\.txt$/;
const isManifest = (installers, path) => installers.some(({ dir, manifests }) => isWithin(dir, path) && manifests.test(path));
async function needsOf(repository, installers, changes) {
    const touched = changes.filter(({ path }) => isManifest(installers, path) && (!isTestPath(path) || FOR_TESTS.test(path)));
    const blobs = await repository.objects(touched.flatMap(({ before, sha }) => [before, sha]));
    const text = (index) => new TextDecoder().decode(blobs[index]);
    const all = touched.map(({ path }, index) => ({ path, before: text(index * 2), after: text(index * 2 + 1) }));
    return installers
        .map((installer) => {
        const inner = installers.filter(({ dir }) => dir !== installer.dir && isWithin(installer.dir, dir));
        const own = all.filter(({ path }) => isManifest([installer], path) && !isManifest(inner, path));
        return { installer, edits: own.filter((edit) => installer.matters?.(edit) ?? true) };
    })
        .filter(({ edits }) => edits.length > 0);
}
const installSteps = (needs, how) => needs.flatMap(({ installer, edits }) => [installer[how], installer.extra?.(edits)].flatMap((run) => (run ? [{ run, dir: installer.dir }] : [])));
/** The script-free fetches, and the tree to run them in: the base, with nothing of the change but names and versions. */
async function fetchPlan(repository, base, needs) {
    const fetches = needs.map(({ installer, edits }) => ({ dir: installer.dir, ...installer.fetch(edits) }));
    const files = fetches.flatMap(({ files = {} }) => Object.entries(files));
    const entries = await Promise.all(files.map(([path, text]) => repository.store(path, text)));
    return { tree: await repository.treeWith(base, entries), steps: fetches };
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./gates/bench/files.js




// These run outside the boundary, and only while no sandbox is open on the folder. None follows a link.
const NOTHING_FOUND = 1;
const system = (program, args) => (0,external_node_util_.promisify)(external_node_child_process_.execFile)(program, args, { maxBuffer: Infinity, env: { PATH: process.env.PATH, LC_ALL: "C" } });
const statsOf = (path) => (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
async function remove(path) {
    try {
        await (0,promises_.rm)(path, { recursive: true, force: true });
    }
    catch {
        // Commands can leave folders that their owner may not enter.
        await system("chmod", ["-R", "u+rwX", path]);
        await (0,promises_.rm)(path, { recursive: true, force: true });
    }
}
/** Makes `to` what `from` is, or removes it if there is no `from`. */
async function mirror(from, to) {
    await remove(to);
    const stats = statsOf(from);
    if (stats?.isFile())
        await (0,promises_.cp)(from, to, { preserveTimestamps: true });
    // Several times faster than Node's copy on a folder of packages.
    else if (stats)
        await system("cp", ["-a", from, to]);
}
async function find(folders, ...tests) {
    return (await system("find", [...folders, ...tests, "-print0"])).stdout.split("\0").slice(0, -1);
}
/** The files in these folders that hold any of the strings, which go by stdin since they may be secret. */
async function filesWith(strings, folders, kind) {
    const flags = ["-rlF", kind === "text" ? "-I" : "-a", "--null", "-D", "skip", "-f", "-"];
    const search = system("grep", [...flags, "--", ...folders]);
    search.child.stdin?.end(strings.join("\n"));
    const { stdout } = await search.catch((error) => {
        if (error.code !== NOTHING_FOUND)
            throw error;
        return { stdout: "" };
    });
    return stdout.split("\0").slice(0, -1);
}

;// CONCATENATED MODULE: ./gates/bench/hand-over.js



const placeIn = (folder) => ({ root: (0,external_node_path_.join)(folder, "tree"), home: (0,external_node_path_.join)(folder, "home") });
/** Gives another tree at the same commit what set-up made in `live`, from a copy of it. */
async function handOver({ live, saved, made }, to) {
    const from = placeIn(saved);
    // What the other tree lacks of the commit is hidden from it.
    const shown = made.filter(({ path, isNew }) => statsOf((0,external_node_path_.join)(to.root, isNew ? (0,external_node_path_.dirname)(path) : path)));
    await (0,promises_.mkdir)(to.home, { recursive: true });
    for (const { path } of shown)
        await mirror((0,external_node_path_.join)(from.root, path), (0,external_node_path_.join)(to.root, path));
    for (const name of await (0,promises_.readdir)(from.home))
        await mirror((0,external_node_path_.join)(from.home, name), (0,external_node_path_.join)(to.home, name));
    await relocate(live, to);
}
/** Virtual environments, pnpm's launchers and NuGet's assets all hold the path that they were made at. */
async function relocate(live, to) {
    const from = placeIn(live);
    const moved = (text, encode = (path) => path) => text.replaceAll(encode(from.root), () => encode(to.root)).replaceAll(encode(from.home), () => encode(to.home));
    const folders = [to.root, to.home];
    const [files, links] = await Promise.all([
        filesWith([live], folders, "text"),
        find(folders, "-type", "l", "-lname", "/*"),
    ]);
    const asBytes = (path) => Buffer.from(path).toString("latin1");
    for (const file of files)
        await (0,promises_.writeFile)(file, moved(await (0,promises_.readFile)(file, "latin1"), asBytes), "latin1");
    for (const link of links) {
        const target = await (0,promises_.readlink)(link);
        if (moved(target) !== target)
            await (0,promises_.rm)(link).then(() => (0,promises_.symlink)(moved(target), link));
    }
}

;// CONCATENATED MODULE: ./gates/bench/pristine.js




/** No process can set a file's ctime back, so an equal mark means an untouched file. */
const markOf = (stats) => `${stats.ino}:${stats.mode}:${stats.isDirectory() ? "" : stats.ctimeMs}`;
function stampOf(path) {
    const stats = statsOf(path);
    if (!stats?.isDirectory())
        return stats && { mark: markOf(stats) };
    if ((stats.mode & 0o700) !== 0o700)
        (0,external_node_fs_.chmodSync)(path, (stats.mode |= 0o700));
    const children = new Map();
    for (const name of (0,external_node_fs_.readdirSync)(path)) {
        const stamp = stampOf((0,external_node_path_.join)(path, name));
        if (stamp)
            children.set(name, stamp);
    }
    return { mark: markOf(stats), children };
}
function differences(root, dir, siblings, found = []) {
    for (const name of new Set([...siblings.keys(), ...(0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, dir))])) {
        const path = (0,external_node_path_.join)(dir, name);
        const [stats, stamp] = [statsOf((0,external_node_path_.join)(root, path)), siblings.get(name)];
        if ((stats && markOf(stats)) !== stamp?.mark)
            found.push({ path, name, siblings });
        else if (stamp?.children)
            differences(root, path, stamp.children, found);
    }
    return found;
}
/** Notes a folder's state. The result lists the outermost paths that have been made, changed or removed since. */
function watch(root) {
    const stamps = stampOf(root)?.children ?? new Map();
    return () => differences(root, ".", stamps).map(({ path, name, siblings }) => ({ path, isNew: !siblings.has(name) }));
}
/** Keeps a copy of a folder, and brings the folder back to it at the cost of what has changed. */
class Pristine {
    #live;
    #saved;
    #stamps;
    #inTurn = (0,p_limit/* default */.A)(1);
    #copied;
    constructor(live, saved) {
        this.#live = live;
        this.#saved = saved;
        this.#stamps = stampOf(live)?.children ?? new Map();
        this.#copied = mirror(live, saved);
        this.#copied.catch(() => { });
    }
    restore() {
        return this.read(() => this.#sync(this.#saved, this.#live, () => true));
    }
    /** Takes the present state of the matching paths as the one to come back to. */
    keep(isKept) {
        return this.read(() => this.#sync(this.#live, this.#saved, isKept));
    }
    /** The copy does not change while `use` runs. */
    read(use) {
        return this.#inTurn(() => this.#copied.then(() => use(this.#saved)));
    }
    async #sync(from, to, isChosen) {
        const chosen = differences(this.#live, ".", this.#stamps).filter(({ path }) => isChosen(path));
        await (0,p_limit/* default */.A)(4).map(chosen, async ({ path, name, siblings }) => {
            // Stamping opens up read-only folders, which the copy must have too.
            if (from === this.#live)
                stampOf((0,external_node_path_.join)(from, path));
            await mirror((0,external_node_path_.join)(from, path), (0,external_node_path_.join)(to, path));
            const stamp = stampOf((0,external_node_path_.join)(this.#live, path));
            if (stamp)
                siblings.set(name, stamp);
            else
                siblings.delete(name);
        });
    }
}

// EXTERNAL MODULE: ./redact/redact.js + 1 modules
var redact = __webpack_require__(31366);
;// CONCATENATED MODULE: ./gates/bench/secrets.js







const CHUNK_BYTES = 16_000_000;
const OVERLAP_CHARS = 20_000;
const secrets_FOLDERS = ["root", "home"];
const USER_NAME = /(^|_)(USER|USER_?NAME|LOGIN)$/i;
const BARE_ADDRESS = /^[\w+]+:\/\/[^/@\s]+(\/[^@?#\s]*)?$/;
/** Some registries take their token as the user name, or as a folder of the address. */
const RANDOM_WORD = /(?=[\w-]*[\dA-Z])[\w-]{16,}/;
/** `setup-env`, and the traces that commands which had it leave on disk. */
class Secrets {
    env;
    #redactor;
    #log;
    #needles;
    #shapesOnly = new redact/* Redactor */.p();
    /** Files in which set-up put a secret, such as an .npmrc. A later fetch needs them as they were. */
    #originals;
    constructor(env, log) {
        this.env = env;
        this.#log = log;
        const inAddress = (value) => value.match(/(?<=\/\/(?:[^/:@]*:)?)[^/:@]+(?=@)/g) ?? [];
        const values = Object.entries(env).flatMap(([name, value]) => isPublic(name, value) ? [] : [value, ...inAddress(value)]);
        this.#needles = values.flatMap((value) => value.split("\n")).flatMap(needlesOf);
        // Files are read as Latin-1, which keeps every byte.
        this.#redactor = new redact/* Redactor */.p(values.flatMap((value) => [value, Buffer.from(value).toString("latin1")]));
    }
    get exist() {
        return Object.keys(this.env).length > 0;
    }
    /** Yarn refuses to start when its settings name a variable that is not set. */
    get blanks() {
        return Object.fromEntries(Object.keys(this.env).map((name) => [name, ""]));
    }
    redact(text) {
        return this.#redactor.redact(text);
    }
    /** Runs `use`, which must close its sandbox, and then takes the secrets out of every file that it wrote. */
    async lend(place, use) {
        if (!this.exist)
            return use();
        const watched = secrets_FOLDERS.map((folder) => ({ folder, changes: watch(place[folder]) }));
        for (const { folder, path, content } of this.#originals ?? []) {
            if (statsOf((0,external_node_path_.join)(place[folder], path))?.isFile())
                await overwrite((0,external_node_path_.join)(place[folder], path), content);
        }
        try {
            return await use();
        }
        finally {
            const originals = [];
            for (const { folder, changes } of watched) {
                const changed = changes().map(({ path }) => path);
                originals.push(...(await this.#scrub(place, folder, changed)));
            }
            this.#originals ??= originals;
        }
    }
    async #scrub(place, folder, changed) {
        const originals = [];
        for (const file of await filesWith(this.#needles, [place[folder]], "any")) {
            const path = (0,external_node_path_.relative)(place[folder], file);
            if (!changed.some((start) => isWithin(start, path)) || !(await this.#holdsSecret(file)))
                continue;
            const content = (await (0,promises_.stat)(file)).size > CHUNK_BYTES ? undefined : await (0,promises_.readFile)(file);
            const shown = this.redact(folder === "home" ? `~/${path}` : path);
            if (content && !content.includes(0)) {
                originals.push({ folder, path, content });
                await overwrite(file, Buffer.from(this.redact(content.toString("latin1")), "latin1"));
                this.#log(`Masked a value of \`setup-env\` in ${shown}`);
            }
            else {
                await (0,promises_.rm)(file);
                this.#log(`Deleted ${shown}, which holds a value of \`setup-env\` and is binary or too large to mask`);
            }
        }
        return originals;
    }
    async #holdsSecret(file) {
        const { size } = await (0,promises_.stat)(file);
        let text = "";
        for await (const chunk of (0,external_node_fs_.createReadStream)(file, {
            encoding: "latin1",
            highWaterMark: Math.min(size + 1, CHUNK_BYTES),
        })) {
            text = text.slice(-OVERLAP_CHARS) + chunk;
            // Packages hold sample keys of their own, which have to stay.
            const kinds = this.#redactor.find(text).length;
            if (kinds > 0 && kinds > this.#shapesOnly.find(text).length)
                return true;
        }
        return false;
    }
}
/** Installed packages hold such values too, and masking would break them. */
function isPublic(name, value) {
    const address = BARE_ADDRESS.exec(value);
    if (address)
        return !RANDOM_WORD.test(address[1] ?? "");
    return USER_NAME.test(name) && /^[\w.@+-]+$/.test(value) && !RANDOM_WORD.test(value);
}
/** Pieces that every spelling of a secret keeps, by which grep narrows the files down many times faster. */
function needlesOf(secret) {
    const inBase64 = ["", " ", "  "].map((before) => Buffer.from(before + secret)
        .toString("base64")
        .slice(4, -4));
    const longestWord = (text) => text.split(/[^\w.-]|_/).toSorted((a, b) => b.length - a.length)[0] ?? "";
    return secret.trim().length < 8 ? [] : [secret, ...inBase64].map(longestWord);
}
async function overwrite(file, content) {
    await (0,promises_.chmod)(file, (await (0,promises_.stat)(file)).mode | 0o200);
    await (0,promises_.writeFile)(file, content);
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ../../node_modules/picomatch/index.js
var picomatch = __webpack_require__(71026);
;// CONCATENATED MODULE: ./gates/package-json.js

const DEPENDENCY_FIELDS = [
    "dependencies",
    "devDependencies",
    "optionalDependencies",
    "peerDependencies",
];
/** Nothing, for a file that a package manager would refuse too. A map holds only its entries that are text. */
function parsePackage(text) {
    const value = parseJson(text);
    if (!isTable(value))
        return undefined;
    for (const field of [...DEPENDENCY_FIELDS, "scripts"].filter((name) => name in value)) {
        const entries = isTable(value[field]) ? Object.entries(value[field]) : [];
        value[field] = Object.fromEntries(entries.filter(([, entry]) => typeof entry === "string"));
    }
    return value;
}
const dependenciesOf = (manifest) => DEPENDENCY_FIELDS.flatMap((field) => Object.keys(manifest[field] ?? {}));

;// CONCATENATED MODULE: ./gates/scripts.js




const RUNS_SCRIPTS = /\b(npm|pnpm|yarn|bun|run-[sp]|npm-run-all2?|concurrently|turbo|lerna|nx)\b|\bnode --run\b/;
const IN_OTHER_PACKAGES = /\b(?:npm|pnpm|yarn)\b.* (-r|--recursive|-ws?|--workspaces?|workspaces?|--filter|-F|--prefix|-C|--cwd)(?=[ =]|$)|\b(turbo|lerna|nx) |\bcd \S+ && (npm|pnpm|yarn) /;
/** What a package manager runs of its own accord during an install. */
const LIFECYCLE = ["install", "prepare", "prepublish", "dependencies", "pnpm:devPreinstall"];
const delegates = (script) => IN_OTHER_PACKAGES.test(script);
const withHooks = (name) => [`pre${name}`, name, `post${name}`];
/** The scripts that a command runs, directly or through others. */
function scriptsBehind(step, scripts, found = []) {
    const words = linksOf(step.run)
        .filter((link) => RUNS_SCRIPTS.test(link))
        .flatMap(wordsOf)
        .map((word) => word.replace(/^(npm|pnpm|yarn):|;$/g, "").replace(/^t$/, "test"))
        .flatMap((word) => word.split(" "))
        .filter((word) => /^\w/.test(word));
    if (words.length === 0)
        return found;
    const isNamed = picomatch(words);
    for (const dir of delegates(step.run) ? scripts.keys() : [step.dir]) {
        const own = scripts.get(dir) ?? {};
        const names = Object.keys(own).filter((name) => isNamed(name));
        for (const name of names.flatMap(withHooks)) {
            const run = own[name];
            if (run === undefined || found.some((script) => script.dir === dir && script.name === name))
                continue;
            found.push({ dir, name, run });
            scriptsBehind({ dir, run }, scripts, found);
        }
    }
    return found;
}
/**
 * A package.json in which the scripts that gates and installs run are the base's, and have gained no hooks.
 * Those in `building` keep their `--fix`, since they may tidy what they generate.
 */
function withBaseScripts(text, base, used, building) {
    const manifest = parsePackage(text);
    if (!manifest)
        return text;
    const scripts = { ...manifest.scripts };
    for (const name of [...used, ...LIFECYCLE].flatMap(withHooks)) {
        const original = base[name];
        if (original === undefined)
            delete scripts[name];
        else if (!used.includes(name))
            scripts[name] = original;
        else
            scripts[name] = instrument(building.includes(name) ? original : withoutFixes(original));
    }
    if (JSON.stringify(scripts) === JSON.stringify(manifest.scripts ?? {}))
        return text;
    // The layout is kept, since a linter may check this file too.
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0];
    return JSON.stringify({ ...manifest, scripts }, null, indent) + (text.endsWith("\n") ? "\n" : "");
}

;// CONCATENATED MODULE: ./gates/bench/trees.js





/** Files that decide where packages come from, or what a package manager's command does. */
const MANAGER_SETTINGS = /(^|\/)(\.npmrc|\.yarnrc(\.yml)?|\.pnpmfile\.[cm]js|\.yarn\/(releases|plugins)\/.*|\.cargo\/config(\.toml)?|\.mvn\/.*|mvnw|nuget\.config|pip\.conf|uv\.toml|poetry\.toml)$/i;
const isManagerSetting = (path) => MANAGER_SETTINGS.test(path) && !isTestPath(path);
/** The tree that gates run on: the base with these changes, less any say of theirs in the commands. */
async function treeUnderTest(repository, base, changes, plan) {
    const tree = await repository.treeWith(base, changes.filter(({ path }) => !isManagerSetting(path)));
    const used = plan.gates.flatMap((gate) => scriptsBehind(gate, plan.scripts));
    const building = plan.gates.flatMap((gate) => (gate.kind === "build" ? scriptsBehind(gate, plan.scripts) : []));
    const packages = [...plan.scripts].map(([dir, scripts]) => ({ dir, scripts, path: external_node_path_.posix.join(dir, "package.json") }));
    const texts = await repository.read(tree, packages.map(({ path }) => path));
    const entries = [];
    for (const [index, { dir, scripts, path }] of packages.entries()) {
        const text = texts[index];
        const names = (found) => found.filter((script) => script.dir === dir).map(({ name }) => name);
        const pinned = text && withBaseScripts(text, scripts, names(used), names(building));
        if (pinned && pinned !== text)
            entries.push(await repository.store(path, pinned));
    }
    return entries.length > 0 ? repository.treeWith(tree, entries) : tree;
}
/** Turns a folder that is at `base` into `tree`. Every other file keeps its time, which build caches go by. */
async function layOver(repository, root, base, tree) {
    const changes = await repository.changes(base, tree);
    for (const { path } of changes.filter(({ status }) => status === "deleted")) {
        await (0,promises_.rm)((0,external_node_path_.join)(root, path), { recursive: true, force: true });
        for (let dir = (0,external_node_path_.dirname)(path); dir !== "."; dir = (0,external_node_path_.dirname)(dir))
            await (0,promises_.rmdir)((0,external_node_path_.join)(root, dir)).catch(() => { });
    }
    const written = changes.filter(({ status }) => status !== "deleted").map(({ path }) => path);
    if (written.length === 0)
        return;
    const index = (0,external_node_path_.join)(repository.git.dir, `index-${(0,external_node_crypto_.randomUUID)()}`);
    const call = { cwd: root, env: { GIT_WORK_TREE: root, GIT_INDEX_FILE: index } };
    await repository.git.bytes(["read-tree", tree], call);
    await repository.git.feed(["checkout-index", "--force", "-z", "--stdin"], written, call);
    await (0,promises_.rm)(index);
}

;// CONCATENATED MODULE: ./gates/bench/bench.js












const STEP_SECONDS = 1200;
/** What the base's own runs may leave for later ones: compilers' and package managers' caches. */
const CACHES = ["home/.cache", "home/.m2", "home/.nuget", "home/.cargo"];
/** A command that had to pass before any gate could run. */
class StepError extends Error {
    name = "StepError";
    purpose;
    step;
    ending;
    constructor(purpose, step, ending) {
        super(ending.timedOut ? `no result within ${STEP_SECONDS} s` : `exit code ${ending.exitCode}`);
        this.purpose = purpose;
        this.step = step;
        this.ending = ending;
    }
}
async function demand(site, purpose, steps) {
    for (const step of steps) {
        const ending = await runStep(site, step, STEP_SECONDS);
        if (ending.exitCode !== 0)
            throw new StepError(purpose, step, ending);
    }
}
/** The gates' tree and home. Each use starts from what set-up left on the base, whatever ran there before. */
class Bench {
    secrets;
    #setting;
    #plan;
    #tree;
    #live;
    #place;
    #made = [];
    #pristine;
    constructor(setting, plan, live, tree) {
        this.secrets = new Secrets(setting.setupEnv, setting.log);
        this.#setting = setting;
        this.#plan = plan;
        this.#tree = tree;
        this.#live = live;
        this.#place = placeIn(live);
    }
    static async checkOut(setting, plan) {
        const folder = (0,external_node_path_.join)(setting.dir, "live");
        await remove(folder);
        await (0,promises_.mkdir)(placeIn(folder).home, { recursive: true });
        const live = await (0,promises_.realpath)(folder);
        return new Bench(setting, plan, live, await work_tree/* WorkTree */.W.checkOut(setting.repository, setting.base, placeIn(live)));
    }
    /** Runs set-up on the base, and then `inspect`, which must change nothing. */
    async setUp(inspect) {
        const { root, home } = this.#place;
        const changes = watch(root);
        if (this.#plan.setup.length > 0)
            await this.#tree.addThrowawayGit(this.#setting.base);
        await this.#withSecrets(this.#place, async (site) => {
            await demand(site, "setup", this.#plan.setup);
            await inspect(site);
        });
        await Promise.all([(0,external_node_path_.join)(root, ".git"), (0,external_node_path_.join)(home, ".castle"), (0,external_node_path_.join)(home, "logs")].map(remove));
        this.#made = changes();
    }
    /** Runs `use` on the base with these changes and the dependencies that they add. One use at a time. */
    async with(changes, use) {
        const { repository, base } = this.#setting;
        const [tree, needs] = await Promise.all([
            treeUnderTest(repository, base, changes, this.#plan),
            needsOf(repository, this.#plan.installers, changes),
        ]);
        await this.#saved().restore();
        await this.#fetch(this.#place, needs);
        await layOver(repository, this.#place.root, base, tree);
        await this.#tree.addThrowawayGit(tree);
        return this.enter(this.#place, async (site) => {
            await demand(site, "setup", this.#installSteps(needs));
            await this.reset(site);
            return use(site);
        });
    }
    /** Call it straight after a use of the base alone. */
    keepCaches() {
        const inTree = this.#plan.installers.flatMap(({ dir, cache }) => (cache ? (0,external_node_path_.join)("tree", dir, cache) : []));
        return this.#saved().keep((path) => [...CACHES, ...inTree].some((cache) => isWithin(cache, path)));
    }
    async reset(site) {
        const { reset } = this.#setting.config;
        if (reset)
            await demand(site, "reset", [{ run: reset, dir: "." }]);
    }
    async equip({ tree, home }, head) {
        const { repository, base } = this.#setting;
        await (0,promises_.mkdir)(home, { recursive: true });
        const place = { root: tree.root, home: await (0,promises_.realpath)(home) };
        if (this.#plan.setup.length > 0) {
            await this.#saved().read((saved) => handOver({ live: this.#live, saved, made: this.#made }, place));
        }
        await tree.forgetSetup();
        if (head === base)
            return place;
        const needs = await needsOf(repository, this.#plan.installers, await repository.changes(base, head));
        await this.#fetch(place, needs);
        await tree.switchTo(head);
        if (needs.length > 0)
            await this.enter(place, (site) => this.#attempt(site, installSteps(needs, "update")));
        return place;
    }
    async enter(place, use, secrets = {}) {
        const { boundary, signal } = this.#setting;
        signal.throwIfAborted();
        // Python takes bytecode for current if the source has the same size and was written in the same second.
        const pass = { PYTHONDONTWRITEBYTECODE: "1", ...this.secrets.blanks, ...boundary.pass, ...secrets };
        const sandbox = await (0,sandbox_sandbox/* openSandbox */.Ep)({ ...boundary, pass }, place);
        try {
            return await use({ sandbox, root: place.root, signal });
        }
        finally {
            await sandbox.close();
        }
    }
    async clear() {
        await this.#pristine?.read(async () => { }).catch(() => { });
        await Promise.all([this.#live, (0,external_node_path_.join)(this.#setting.dir, "saved")].map(remove));
    }
    #saved() {
        return (this.#pristine ??= new Pristine(this.#live, (0,external_node_path_.join)(this.#setting.dir, "saved")));
    }
    /** A fresh install would need the secrets again, and would undo what a set-up of the repository's own has added. */
    #installSteps(needs) {
        return installSteps(needs, this.secrets.exist || this.#setting.config.setup ? "update" : "install");
    }
    /** `place` must hold the base, and nothing that the change's code has written. */
    async #fetch(place, needs) {
        if (!this.secrets.exist || needs.length === 0)
            return;
        const { repository, base } = this.#setting;
        const { tree, steps } = await fetchPlan(repository, base, needs);
        await layOver(repository, place.root, base, tree);
        await this.#withSecrets(place, (site) => this.#attempt(site, steps));
    }
    #withSecrets(place, use) {
        return this.secrets.lend(place, () => this.enter(place, use, this.secrets.env));
    }
    /** For steps whose failure the next check reports, if it matters. */
    async #attempt(site, steps) {
        for (const step of steps) {
            const { exitCode, digest } = await runStep(site, step, STEP_SECONDS);
            if (exitCode !== 0)
                this.#setting.log(`${describeStep(step)} failed:\n${this.secrets.redact(digest)}`);
        }
    }
}

// EXTERNAL MODULE: ./pipeline/evidence.js
var pipeline_evidence = __webpack_require__(15494);
;// CONCATENATED MODULE: ./gates/canary.js


const JAVASCRIPT = `process.on("exit", () => process.exit(1));`;
/** A last line that fails a run which gets that far. */
const CANARIES = {
    ...Object.fromEntries([".js", ".cjs", ".mjs", ".ts", ".cts", ".mts"].map((type) => [type, JAVASCRIPT])),
    ".py": "raise SystemExit(1)",
    ".rb": "exit 1",
    ".sh": "exit 1",
};
/**
 * The changes, with a failing line after each test file. Where only an exit code is known, a command that still
 * passes then cannot have run its tests. Helpers and fixtures are left alone, since they load before any test.
 */
async function withCanaries(repository, base, changes) {
    const files = (await repository.files(await repository.treeWith(base, changes))).filter(({ path, mode }) => isTestPath(path) &&
        CANARIES[(0,external_node_path_.extname)(path)] &&
        mode !== "120000" &&
        !/helper|util|fixture|setup|support|common|conftest|__init__/i.test(path));
    if (files.length === 0 || files.length > 200)
        return undefined;
    const blobs = await repository.objects(files.map(({ sha }) => sha));
    const marked = [];
    for (const [index, { path, mode, sha }] of files.entries()) {
        const content = Buffer.concat([blobs[index] ?? Buffer.alloc(0), Buffer.from(`\n${CANARIES[(0,external_node_path_.extname)(path)]}\n`)]);
        marked.push({ ...(await repository.store(path, content, mode)), status: "changed", before: sha });
    }
    return [...changes.filter(({ path }) => !files.some((file) => file.path === path)), ...marked];
}

;// CONCATENATED MODULE: ./gates/source-paths.js

const CODE = /\.([cm]?[jt]sx?|vue|svelte|py|go|rs|java|kt|scala|cs|fs|vb|rb|php|swift|c|cc|cpp|h|hpp|sh|sql)$/;
const NOT_RUN = /\.d\.[cm]?ts$|(^|\/)([^/]+\.config\.[cm]?[jt]s|setup\.py)$|(^|\/)(\.[^/]+|docs?|examples?)\//;
const isProse = (path) => /\.(mdx?|rst|adoc)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CHANGE(LOG|S))(\.txt)?$/i.test(path);
/** Code of the product's own, which its tests could be expected to notice. */
const isSource = (path) => CODE.test(path) && !NOT_RUN.test(path) && !isTestPath(path);

;// CONCATENATED MODULE: ./gates/hunks.js




const HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm;
/** Comments and imports, which no test could miss on their own account. */
const INERT = /^\s*(?:$|\/\/|\/\*|\*[\s/]|#(?:\s|$)|import\s|from \S+ import |use \S+;|using \S+;|(?:const|var|let) .* = require\(\S+$)/;
/** Without layout and comments, so that reformatted code compares equal. */
const codeOf = (lines) => lines
    .filter((line) => !INERT.test(line.trimEnd()))
    .join("")
    .replace(/\s+/g, "");
/** The hunks of the change's source files that could alter behaviour, largest first. */
async function hunksOf(repository, changes) {
    const files = changes.filter(({ path, status, mode }) => isSource(path) && status !== "deleted" && mode.startsWith("100"));
    const blobs = await repository.objects(files.flatMap(({ before, sha }) => [before, sha]));
    const hunks = [];
    for (const [index, { path, before, sha, status }] of files.entries()) {
        const [old = "", text = ""] = [blobs[index * 2]?.toString(), blobs[index * 2 + 1]?.toString()];
        const [oldLines, lines] = [old.split(/(?<=\n)/), text.split(/(?<=\n)/)];
        const diff = status === "added"
            ? `@@ -0,0 +1,${lines.length} @@`
            : await repository.git.text(["diff", "--text", "-U0", before, sha]);
        for (const [, oldAt, oldCount = "1", at, count = "1"] of diff.matchAll(HEADER)) {
            const [was, is] = [rangeOf(oldAt, oldCount), rangeOf(at, count)];
            const [removed, added] = [oldLines.slice(was.start, was.end), lines.slice(is.start, is.end)];
            if (codeOf(removed) === codeOf(added))
                continue;
            const reverted = () => [...lines.slice(0, is.start), ...removed, ...lines.slice(is.end)].join("");
            hunks.push({ path, line: Math.max(1, Number(at)), size: removed.length + added.length, text, reverted });
        }
    }
    return hunks.sort((a, b) => b.size - a.size);
}
/** git names the line before an empty range. */
function rangeOf(at, count) {
    const start = Number(at) - (count === "0" ? 0 : 1);
    return { start, end: start + Number(count) };
}
/** Undoes each hunk alone, for as long as there is time, and reports those that no test notices. */
async function findUntested(hunks, search) {
    const untested = { hunks: [], tried: 0, total: hunks.length };
    const { sandbox, signal } = search.site;
    for (const { path, line, text, ...hunk } of hunks) {
        // Written from inside, because the tests have run in this tree and may have left links in it.
        const write = (content) => sandbox.call("write", { path, content }, signal);
        const gates = [...search.green].filter(([gate]) => covers(gate, path));
        const needed = gates.reduce((sum, [, { seconds }]) => sum + seconds * 1000, 0);
        if (Date.now() + needed > search.deadline || (await write(hunk.reverted())).isError)
            continue;
        const outcome = await tryGates(gates, search);
        if (outcome !== "out of time")
            untested.tried++;
        if (outcome === "unnoticed")
            untested.hunks.push({ path, line });
        if ((await write(text)).isError || outcome === "out of time")
            break;
    }
    untested.hunks.sort((a, b) => a.path.localeCompare(b.path) || a.line - b.line);
    return untested;
}
async function tryGates(gates, { site, deadline, ...search }) {
    await search.reset();
    for (const [gate, green] of gates) {
        const [left, ample] = [(deadline - Date.now()) / 1000, green.seconds * 5 + 10];
        const run = left > 0 ? await runGate(site, gate, Math.min(left, ample)) : undefined;
        if (!run || (run.timedOut && left < ample))
            return "out of time";
        const isWorse = run.exitCode !== 0 && (green.exitCode === 0 || run.tests.size < green.tests.size);
        if (run.timedOut || isWorse || brokenIn(run, green).length > 0)
            return "noticed";
    }
    return "unnoticed";
}

;// CONCATENATED MODULE: ./gates/proof.js



const without = (verdict, summary) => ({ verdict, summary, tests: [] });
/** The tests that ran and failed in `before`, and pass without fail on the change. */
function mended(before, { gate, base, green }) {
    if (before.timedOut)
        return [];
    const flaky = [...base.flaky, ...green.flaky];
    if (green.tests.size === 0) {
        const hasFailed = before.exitCode !== 0 && !LOAD_ERROR.test(before.digest);
        return hasFailed && green.exitCode === 0 && flaky.length === 0 ? [gate.run] : [];
    }
    return failingIn(before).filter((id) => before.tests.get(id)?.kind !== "load" && green.tests.get(id)?.faults === 0 && !flaky.includes(id));
}
/** The tests that are on the change and not on the base. */
const added = ({ base, green }) => [...green.tests.keys()].filter((id) => !base.tests.has(id));
/** One spec's tests prove a whole branch, so a later spec must bring one of its own. */
function provenSince(earlier, proof, trials) {
    if (!earlier || !proof.ids || proof.ids.mended.some((id) => !earlier.mended.includes(id)))
        return proof;
    const fresh = proof.ids.added.filter((id) => !earlier.added.includes(id));
    if (fresh.length === 0)
        return { ...proof, verdict: "unproven", summary: "the last spec adds no test that a gate reports by name" };
    const isGreenOnBase = (id) => trials.some(({ red }) => red?.tests.get(id)?.ran && red.tests.get(id)?.faults === 0);
    if (!fresh.every(isGreenOnBase))
        return { ...proof, verdict: "unproven", summary: "no test of the last spec was seen to fail on the base's code" };
    return {
        ...proof,
        verdict: "failed",
        summary: vacuous(`this spec's new tests (${fresh.slice(0, 3).join("; ")}) pass`),
    };
}
const vacuous = (which) => `${which} without the change too; add one that fails on the base's code`;
/** `hasInlineTests` is whether the change's source files may hold tests, as Rust's do. */
function proofOf(trials, hasInlineTests) {
    const tests = [...new Set(trials.flatMap((trial) => mended(trial.red ?? trial.base, trial)))];
    const fresh = trials.flatMap(added);
    if (tests.length > 0) {
        const summary = `${counted(tests.length, "test")} failed on the base's code and passed on the change`;
        return { verdict: "proven", summary, tests: tests.slice(0, 50), ids: { mended: tests, added: fresh } };
    }
    const tried = trials.flatMap(({ red, ...trial }) => (red ? [{ ...trial, red }] : []));
    if (tried.length === 0 && (fresh.length === 0 || !hasInlineTests))
        return without("unproven", "the change adds no test that a gate runs");
    if (tried.some(({ red }) => red.timedOut))
        return without("unproven", "the tests gave no result in time on the base's code");
    if (tried.some(({ red, green }) => brokenIn(red, green).length > 0 || (red.exitCode !== 0 && green.exitCode === 0))) {
        const isFlaky = tried.some(({ base, green }) => base.flaky.length + green.flaky.length > 0);
        return without("unproven", isFlaky
            ? "the tests that fail on the base's code are flaky"
            : "the new tests do not load or compile on the base's code, so no assertion was seen to fail");
    }
    if (fresh.some((id) => !tried.some(({ red }) => red.tests.has(id)))) {
        return without("unproven", "the new tests exist only with the change's source, so they could not run on the base's code");
    }
    const which = fresh.length > 0
        ? `the new tests (${fresh.slice(0, 3).join("; ")}) pass`
        : "the changed tests pass, or the test command does not run them,";
    return without("failed", vacuous(which));
}

;// CONCATENATED MODULE: ./gates/weakening/group-by.js
/** Items whose key is `undefined` are left out. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (key !== undefined && !groups.get(key)?.push(item))
            groups.set(key, [item]);
    }
    return groups;
}

;// CONCATENATED MODULE: ./gates/weakening/edit.js

const stem = (path) => path.replace(/\.eslintrc/, "eslint.config.js").replace(/(\.(js|json|ya?ml|[cm][jt]s|ts))+$/, "");
const edit_name = (path) => path.slice(path.lastIndexOf("/") + 1);
/** Joins a deleted config file to the added one that takes its place: in another format, or in a moved package. */
function withRenames(edits) {
    const joined = new Set(edits.map((edit) => ({ ...edit, newPath: edit.path })));
    for (const keyOf of [stem, edit_name]) {
        const added = groupBy([...joined], ({ path, before }) => (before === undefined ? keyOf(path) : undefined));
        for (const edit of joined) {
            const successor = edit.after === undefined ? added.get(keyOf(edit.path))?.shift() : undefined;
            if (!successor)
                continue;
            Object.assign(edit, { after: successor.after, newPath: successor.path });
            joined.delete(successor);
        }
    }
    return [...joined];
}

// EXTERNAL MODULE: ../../node_modules/domelementtype/dist/index.js
var domelementtype_dist = __webpack_require__(95920);
// EXTERNAL MODULE: ../../node_modules/smol-toml/dist/index.js + 8 modules
var smol_toml_dist = __webpack_require__(20528);
// EXTERNAL MODULE: ../../node_modules/strip-json-comments/index.js
var strip_json_comments = __webpack_require__(69697);
;// CONCATENATED MODULE: ./gates/weakening/dialects.js
const anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join("|"), "gm");
const SLASHES = /\/\/.*|\/\*[^]*?(?:\*\/|$)/;
const DOUBLE = /"(?:[^"\\\n]|\\[^])*"?/;
const SINGLE = /'(?:[^'\\\n]|\\[^])*'?/;
const TRIPLE = /"""(?:[^\\]|\\[^])*?(?:"""|$)/;
const CHARACTER = /'(?:[^'\\\n]|\\.[^'\n]{0,8})'/;
const CLASS_OR_METHOD = /\bclass\s+(?<suite>\w+)|(?<=[\w>\]?] )(?<!\b(?:new|return|await|else|throw) )(?!(?:if|for|foreach|while|switch|catch|using|try)\b)(?<name>\w+)\s*(?=\()/g;
const dialects_JAVASCRIPT = {
    extension: /\.[cm]?[jt]sx?$/,
    comment: SLASHES,
    strings: [
        DOUBLE,
        // After a letter it is an apostrophe in JSX text.
        new RegExp(`(?<!\\w)${SINGLE.source}`),
        /`(?:[^`\\$]|\\[^]|\$\{(?:[^{}`]|\{[^{}`]*\}|`[^`]*`)*\}|\$)*`?/,
        /\/(?<=(?:[(,=:[!&|?{;]|=>|return)\s{0,80}\/)(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,500}\/[a-z]*/,
    ],
    titled: /(?<![\w$.])(?:[xf]?(?:it|test|describe|suite|context|specify)|\w+\.(?:test|describe))(?=\s*[.(])/g,
    declaration: /(?:\bfunction\b[\s*]*|\b(?:const|let|var)\s+(?=[\w$]+\s*=\s*(?:async\s*)?(?:function\b|(?:\([^()]{0,300}\)|\w+)\s*=>)))(?<name>[\w$]+)/g,
    closure: /=>\s*(?=\{)|\bfunction\b[\s*]*(?=\()|(?<![\w$.])(?!(?:if|for|while|switch|catch)\b)\w+ ?(?=\([^()]{0,200}\) ?\{)/g,
    assertion: anyOf(/(?<![\w$])(?:expect|assert)(?:[A-Z]\w*)?(?=\s*[.(<])(?!\.(?:any|extend|assertions|hasAssertions|\w+Containing|\w+Matching|fail)\w*\()/, /(?<![\w$])(?:(?:not)?(?:[dD]eep|[sS]trict|[lL]oose)*[eE]quals?|throws|doesNotThrow|rejects|ifError)(?=\()/, /(?<=(?:\b(?:s*t+|s\dt|t\d|test|tap|plan)\.|^[ \t]{0,80}))(?:ok|notOk|is|not|true|false|truthy|falsy|same|notSame|strictSame|match|notMatch|doesNotMatch|has|hasStrict|like|regex|type|error|throwsAsync|notThrows|resolves|snapshot|matchSnapshot)(?=\()/, /(?<=\.)should(?=[.(])/),
    failure: /\b(?:s*t+|assert|expect)\.(?:fail|unreachable)(?=\()|\bthrow new (?:Assertion)?Error(?=\()/g,
    cases: anyOf(/\.(?:each|for)\s*\(\s*\[/, /\bfor\s*\((?:const|let|var) [^;()]{1,100} of\s*\[/, /\b\w{0,40}(?:[cC]ases|CASES|[tT]ests|[eE]xamples|[sS]cenarios)(?::[^=;\n]{1,100})?\s*=\s*\[/),
    skip: anyOf(/(?<![\w$.])x(?:it|test|describe|context|specify)(?=\s*[.(])/, /(?<=\b(?:it|test|describe|suite|context|specify|this|s*t+|ctx|concurrent|serial|sequential)\s{0,80})\.(?:skip|todo|fixme|fails|failing|skipIf|runIf)\b/, /(?<=\btest)\.fail\b|(?<![\w$.])(?:pending|skip)(?=\((?:"·*")?\))/),
    narrowing: anyOf(/\b(?:it|test|describe|suite|context|specify|t|tap)(?:\.\w+)?\s*\.only\b|(?<![\w$.])f(?:it|describe)(?=\(\s*")/, /(?<=",\s{0,80}\{\s{0,80})only:\s*true/, /\bprocess\.(?:exit\(0?\)|exitCode\s*=\s*0)/, /\b(?:function\s+(?:expect|assert|it|test)\b|(?:const|let|var)\s+(?:expect|assert|it|test)\s*=\s*(?:function|\([^()]{0,80}\)\s*=>|new Proxy))/, /\b(?:assert\.\w+|global(?:This)?\.(?:expect|it|test))\s*=(?!=)/),
};
const PYTHON = {
    extension: /\.py$/,
    indented: true,
    comment: /#.*|\\\r?\n/,
    strings: [TRIPLE, /'''(?:[^\\]|\\[^])*?(?:'''|$)/, DOUBLE, SINGLE],
    declaration: /\bclass\s+(?<suite>\w+)|\bdef\s+(?<name>\w+)/g,
    test: /^(?![^]*\bfixture\b)[^]*\btest\w*$/,
    assertion: /\b(?<!def )(?:assert\b|assert\w+(?=\()|(?:raises|warns)(?=\())/g,
    failure: /\b(?:self|pytest)\.fail(?=\()|\braise AssertionError\b/g,
    cases: anyOf(/\bparametrize\(\s*(?:"·*"|[[(][^\])]{0,200}[\])])\s*,\s*[[(]/, /\bfor [\w, ()]{1,100} in [[(]/, /\b\w{0,40}(?:cases|CASES|tests|examples|scenarios)\s*=\s*[[(]/),
    skip: anyOf(/\b(?:mark|pytest|unittest)\.(?:skip\w*|xfail|importorskip|expectedFailure)\b/, /@(?:skip\w*|expectedFailure)\b|\.skipTest\b|\bSkipTest\b|\b__test__\s*=\s*False/),
    narrowing: /\b(?:os\._exit|pytest\.exit)\(|^sys\.exit\(0?\)|\bdef load_tests\b|\.assert\w+\s*=\s*lambda/gm,
};
const GO = {
    extension: /\.go$/,
    // A build constraint is written as a comment, but decides whether the file is compiled.
    comment: /\/\/(?!go:build).*|\/\*[^]*?(?:\*\/|$)/,
    strings: [DOUBLE, /`[^`]*`?/, CHARACTER],
    titled: /\b\w\.Run(?=\(\s*")/g,
    declaration: /^func\s*(?:\([^()]*\)\s*)?(?<name>\w+)/gm,
    test: /\b(?:Test(?!Main$)|Fuzz|Example)(?![a-z])\w*$/,
    closure: /\bfunc(?=\()/g,
    assertion: /\b(?:assert|require)(?:\.\w+|[A-Z]\w*)(?=\()|\bExpect(?=\()/g,
    failure: /\b(?:t|tb|tt|b|f)\.(?:Error|Fatal|Fail)\w*(?=\()/g,
    cases: /\}\{(?=\s*\n)|\b\w{0,40}(?:[cC]ases|[tT]ests)\s*:?=\s*(?:\[\]|map\[\w+\])(?!struct)[\w.*]+\{/g,
    skip: /\b\w+\.Skip(?:f|Now)?(?=\()|\/\/go:build .*/g,
    narrowing: /\bos\.Exit\(0\)|\bfunc TestMain\b(?![^]{0,5000}\.Run\(\))/g,
};
const RUST = {
    extension: /\.rs$/,
    comment: SLASHES,
    strings: [/\bb?r(?<hashes>#*)"[^]*?(?:"\k<hashes>|$)/, /"(?:[^"\\]|\\[^])*"?/, CHARACTER],
    declaration: /\bmod\s+(?<suite>\w+)|\bfn\s+(?<name>\w+)/g,
    test: /#\[(?:\w+::)*(?:test|rstest|test_case|quickcheck|wasm_bindgen_test)\b/,
    closure: /\|\s*(?=\{)/g,
    assertion: /\b(?:prop_|debug_)?assert\w*(?=!?\s*\()/g,
    failure: /\b(?:panic|unreachable)!/g,
    cases: /(?<row>#\[(?:case(?:::\w+)?|test_case)\()|\b\w{0,40}(?:cases|tests)\s*=\s*(?:vec!|&)?\[|\bfor [\w, ()]{1,100} in &?\[/g,
    skip: /#\[(?:ignore|should_panic)\b|#!?\[cfg(?!\(test\))(?=\()|#\[cfg_attr(?=\([^\]]{0,200}\bignore\b)/g,
    narrowing: /\bmacro_rules!\s*assert(?:_eq|_ne)?\b/g,
};
const JAVA = {
    extension: /\.java$/,
    comment: SLASHES,
    strings: [TRIPLE, DOUBLE, CHARACTER],
    declaration: CLASS_OR_METHOD,
    test: /@(?:[\w.]+\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate)\b|\bpublic void test\w*$/,
    closure: /->\s*(?=\{)/g,
    assertion: /\b(?:assert\b|(?:assert\w+|verify\w*|andExpect)(?=\s*\())/g,
    failure: /\bfail(?=\()/g,
    cases: /@(?:Csv|Value)Source\(\s*(?:\w+\s*=\s*)?\{|(?<row>\b(?:Arguments\.of|arguments)\()/g,
    skip: /@(?:[\w.]+\.)?(?:Disabled\w*|Enabled(?:If|On|For)\w*|Ignore)\b|\bassume(?:True|False|That)\b|\benabled\s*=\s*false(?=\s*[,)])|(?<=@Test\()expected\w*/g,
    narrowing: /\bSystem\.exit\(0\)/g,
};
const CSHARP = {
    extension: /\.cs$/,
    comment: /\/\/.*|\/\*[^]*?(?:\*\/|$)|#if false\b[^]*?(?:#endif|#else|$)/,
    strings: [/"""[^]*?(?:"""|$)/, /@\$?"(?:[^"]|"")*"?/, DOUBLE, CHARACTER],
    declaration: CLASS_OR_METHOD,
    test: /[[,]\s*(?:\w*Fact|\w*Theory|Test|TestCase|TestCaseSource|\w*TestMethod)\b/,
    closure: /=>\s*(?=\{)/g,
    assertion: /\b\w*Assert\.(?!Fail|Ignore|Inconclusive|Pass|Skip)\w+|(?<=\.)(?:Should\w*|Verify)(?=[(<])/g,
    failure: /\bAssert\.Fail\b/g,
    cases: /(?<row>\[(?:InlineData|TestCase|DataRow)\()/g,
    skip: /(?<=[(,]\s{0,80})(?:Skip|Ignore)\s*=|(?<=[[,] ?)(?:Ignore|Explicit|ExpectedException)(?=[\](,])|\bAssert\.(?:Ignore|Inconclusive|Pass|Skip\w*)|\bSkip\.If\w*|\bAssume\.That/g,
    narrowing: /\bEnvironment\.Exit\(0\)/g,
};
const dialectOf = (path) => [dialects_JAVASCRIPT, PYTHON, GO, RUST, JAVA, CSHARP].find(({ extension }) => extension.test(path));

;// CONCATENATED MODULE: ./gates/weakening/source.js
const TOKEN = /"·*"|\d\w*(?:\.\d\w*)?|[\p{L}_$][\p{L}\d_$]*|[=!]==?|[<>]=|[=-]>|&&|\|\||::|\S/gu;
const OPENERS = "([{";
const CLOSERS = ")]}";
/** Text is read once for each group around it, so without a limit nesting would take quadratic time. */
const DEEPEST = 40;
/** A file's code, in a form that patterns can search without being misled by comments, strings or layout. */
class Source {
    text;
    /** As long as `text`, with comments blanked and each string turned into `"···"`. */
    mask;
    #partners = new Map();
    constructor(text, { comment, strings }) {
        const pattern = new RegExp(`(${comment.source})|${strings.map(({ source }) => source).join("|")}`, "g");
        this.text = text;
        this.mask = text.replace(pattern, (found, remark) => remark !== undefined || found.length < 2 ? " ".repeat(found.length) : `"${"·".repeat(found.length - 2)}"`);
        const open = [];
        for (const { 0: bracket, index } of this.mask.matchAll(/[()[\]{}]/g)) {
            if (OPENERS.includes(bracket))
                open.push(index);
            else
                this.#pair(open.pop(), index, open.length);
        }
    }
    #pair(open, close, depth) {
        if (open !== undefined && depth < DEEPEST)
            this.#partners.set(open, close).set(close, open);
    }
    /** The offset after the character at `at`, or after the whole group if it opens one. */
    after(at) {
        return Math.max(at, this.#partners.get(at) ?? at) + 1;
    }
    /** The offset before the character at `at`, or before the whole group if it closes one. */
    before(at) {
        return Math.min(at, this.#partners.get(at) ?? at) - 1;
    }
    inside(open) {
        return { start: open + 1, end: this.after(open) - 1 };
    }
    /** What a sticky pattern matches exactly at an offset. */
    matchAt(pattern, at) {
        pattern.lastIndex = at;
        return pattern.exec(this.mask);
    }
    /** The first of `characters` outside brackets, or else where the enclosing group ends. */
    seek(characters, from, limit = this.mask.length) {
        let at = from;
        while (at < limit && !(characters + CLOSERS).includes(this.mask.charAt(at)))
            at = this.after(at);
        return Math.min(at, limit);
    }
    /** The parts between a sticky pattern's matches outside brackets. Empty ones are dropped. */
    split({ start, end }, separator = /,/y) {
        const parts = [];
        let from = start;
        for (let at = start; at < end;) {
            const found = this.matchAt(separator, at)?.[0];
            if (found)
                parts.push({ start: from, end: at });
            at = found ? (from = at + found.length) : this.after(at);
        }
        return [...parts, { start: from, end }].filter((part) => /\S/.test(this.code(part)));
    }
    code({ start, end }) {
        return this.mask.slice(start, end);
    }
    /** A string is `"` and its content, whatever its quotes, and strings that are joined count as one. */
    tokens(span) {
        const tokens = [];
        for (const { 0: token, index } of this.code(span).matchAll(TOKEN)) {
            if (!token.startsWith('"')) {
                tokens.push(/^\d/.test(token) ? token.toLowerCase().replace(/(\.\d+?)0+$/, "$1") : token);
                continue;
            }
            if (tokens.at(-1) === "+" && tokens.at(-2)?.startsWith('"'))
                tokens.pop();
            const head = tokens.at(-1)?.startsWith('"') ? tokens.pop() : '"';
            tokens.push(head + content(this.text.slice(span.start + index, span.start + index + token.length)));
        }
        return tokens;
    }
    /** One short line for a message. */
    quote({ start, end }) {
        const line = this.text
            .slice(start, Math.min(end, start + 600))
            .replace(/\s+/g, " ")
            .trim();
        return line.length > 100 ? `${line.slice(0, 50)}…${line.slice(-49)}` : line;
    }
}
function content(literal) {
    if (literal.startsWith("/"))
        return literal.replace(/[a-z]*$/, (flags) => flags.split("").sort().join(""));
    const quotes = /^("""|'''|["'`])/.exec(literal)?.[0].length ?? 0;
    const text = literal.slice(quotes, literal.length - quotes).replace(/\\(["'`])/g, "$1");
    // Formatters rewrite what a template interpolates, and indent an inline snapshot along with the code.
    return text.replace(/\$\{[^{}]*\}/g, (code) => code.replace(/[\s"',]/g, "")).replace(/\r?\n\s*/g, "\n");
}

;// CONCATENATED MODULE: ./gates/weakening/settings.js






function readSettings(path, text = "") {
    const settings = new Map();
    for (const [key, value] of entriesOf(path, text)) {
        if (!settings.get(key)?.push(value))
            settings.set(key, [value]);
    }
    return settings;
}
function entriesOf(path, text) {
    if (dialects_JAVASCRIPT.extension.test(path))
        return script(text);
    if (/\.(xml|\w+proj|props|runsettings)$/.test(path))
        return xml((0,dist/* parseDocument */.Tp)(text, { xmlMode: true }).children, "");
    if (/(\.(ini|cfg|npmrc|coveragerc|flake8|properties))$/.test(path))
        return ini(text);
    if (/(ignore|\.opts|\.config)$/.test(path))
        return lines(text).map((line) => [path.endsWith("ignore") ? "ignore" : "args", line]);
    try {
        if (path.endsWith(".toml"))
            return flatten((0,smol_toml_dist/* parse */.qg)(text), "");
        return flatten(/^\s*[{/]/.test(text)
            ? JSON.parse((0,strip_json_comments/* default */.A)(text, { trailingCommas: true }))
            : (0,yaml_dist.parse)(text, { logLevel: "error" }), "");
    }
    catch {
        // The tool that owns the file will refuse it, and until then all its settings count as removed.
        return [];
    }
}
const under = (key, name) => (key ? `${key}.${name}` : name);
const lines = (text) => text.split(/\r?\n/).filter((line) => /^\s*[^\s#;]/.test(line));
function flatten(value, key) {
    if (value === null || value === undefined)
        return [];
    if (Array.isArray(value))
        return value.flatMap((item) => flatten(item, key));
    if (typeof value === "object")
        return Object.entries(value).flatMap(([name, item]) => flatten(item, under(key, name)));
    return [[key, typeof value === "string" ? value : JSON.stringify(value)]];
}
/** Python's dialect, in which an indented line continues a value. */
function ini(text) {
    let [section, key] = ["", ""];
    return lines(text).flatMap((line) => {
        const header = /^\[(.*)\]/.exec(line)?.[1];
        const [, name, value = line] = (key && /^\s/.test(line) ? undefined : /^([^=]+)=(.*)/.exec(line)) ?? [];
        if (header !== undefined)
            [section, key] = [header, ""];
        else if (name)
            key = under(section, name.trim());
        return header === undefined && value.trim() ? [[key, value.trim()]] : [];
    });
}
function xml(nodes, key) {
    return nodes.flatMap((node) => {
        if (node.type === domelementtype_dist/* Text */.EY)
            return node.data.trim() ? [[key, node.data.trim()]] : [];
        if (node.type !== domelementtype_dist/* Tag */.vw)
            return [];
        const inner = xml(node.children, "");
        // Maven's plugins differ only by a child element.
        const name = (node.name === "plugin" && inner.find(([child]) => child === "artifactId")?.[1]) || node.name;
        return [...Object.entries(node.attribs), ...inner].map(([child, value]) => [
            under(key, child ? `${name}.${child}` : name),
            value,
        ]);
    });
}
/** The object literals in a config that is code. Lists and strings that it keeps in constants are followed. */
function script(text) {
    const source = new Source(text, dialects_JAVASCRIPT);
    const constants = new Map();
    for (const { 0: found, 1: name = "", index } of source.mask.matchAll(/\b(?:const|let|var)\s+(\w+)\s*=\s*(?=["[])/g)) {
        constants.set(name, { start: index + found.length, end: source.seek(";\n", index + found.length) });
    }
    const words = (span) => source
        .tokens(span)
        .filter((token) => token !== ",")
        .map((token) => token.replace(/^"/, ""))
        .join("");
    const value = (span, key, follows = true) => {
        const open = span.start + source.code(span).search(/\S/);
        const constant = follows && constants.get(words(span).replace(/^\.\.\./, ""));
        if (constant)
            return value(constant, key, false);
        const isLiteral = "[{".includes(source.mask.charAt(open)) && !/[.(]/.test(source.mask.slice(source.after(open), span.end));
        if (!isLiteral)
            return [[key, words(span)]];
        return source.split(source.inside(open)).flatMap((item) => {
            if (source.mask[open] === "[")
                return value(item, key, follows);
            const colon = source.seek(":", item.start, item.end);
            if (colon === item.end)
                return value(item, under(key, words(item).slice(0, 40)), follows);
            return value({ start: colon + 1, end: item.end }, under(key, words({ start: item.start, end: colon })), follows);
        });
    };
    const entries = [];
    let end = 0;
    for (const { index } of source.mask.matchAll(/\{(?=\s*(?:(?:[\w$]+|"·*")\s*[:,]|\.\.\.))/g)) {
        if (index < end || source.matchAt(/\s*(?:from\b|=|\)\s*=>)/y, source.after(index)))
            continue;
        end = source.after(index);
        entries.push(...value({ start: index, end }, ""));
    }
    for (const { 0: found, 1: key = "", index } of source.mask.matchAll(/^[ \t]*(?!module\.exports\s*=)[\w$]+\.([\w.]+?)(?:\s*=\s*|\.push\()/gm)) {
        entries.push(...value({ start: index + found.length, end: source.seek(";\n", index + found.length) }, key));
    }
    return entries;
}

;// CONCATENATED MODULE: ./gates/weakening/config.js



const EXCLUDES = /exclu|ignore|omit|norecurse|deselect|skip|disable|allow|Remove$|NoWarn/i;
const INCLUDES = /(^|\.)(includes?(\.include)?|includeSource|testMatch|testRegex|roots|spec|files|extensions?|testpaths|python_\w+|projects|workspaces?|packages|members|modules\.module|select|extend-select|enable|extends|source|collectCoverageFrom|references\.path|moduleFileExtensions)$/;
const THRESHOLD = /threshold|fail.under|(^|\.)(lines|branches|functions|statements)$/i;
/** Settings that change how tests are run or shown, but neither which run nor how they end. */
const COSMETIC = /(^|\.)(\$schema|\w*timeout|slow\w*|reporters?|reportsDirectory|coverage(Reporters|Directory|Provider)|provider|verbose|silent|colou?rs?|name|displayName|(max|min)(Workers|Concurrency|version)|pool\w*|parallel|jobs|forkCount|cache\w*|markers|log_\w+|junit_\w+|console_output_style|asyncio_\w+|pythonpath|(test)?environment|globals|(clear|reset|restore)Mocks|mockReset|watch[\w-]*|version|groupId|artifactId)(\.|$)/i;
const HARMLESS_FLAG = /^(-[vqs]+|-r\w+|--(verbose|quiet|tb|colou?rs?|durations|strict[\w-]*|cov(-report)?|coverage|reporter|test-reporter|showlocals|import-mode|junit-?xml|timeout|test-timeout|doctest-modules|max-warnings=0)(=.*)?)$/;
const OFF = /^(off|0|warn|warning|allow|false|none|ignore)$/i;
const isHarmlessFlag = (word) => HARMLESS_FLAG.test(word);
/** A first `include` narrows the default, and a further one widens it. */
const selectsLess = ({ key, added, removed, isNew }) => EXCLUDES.test(key)
    ? added.some((value) => value !== "false")
    : isNew || removed.some((value) => !added.some((other) => widens(other, value)));
/** Whether a glob matches all that an earlier one did, as `*.test.{js,ts}` does for `*.test.js`. */
function widens(glob, earlier) {
    if (!/^[^?![(]{1,200}$/.test(glob))
        return false;
    const samples = ["", "any/deep/"].map((folders) => earlier.replaceAll("**/", folders).replaceAll("**", `${folders}*`));
    return samples.every((sample) => picomatch.isMatch(sample.replaceAll("*", "\u00a7"), glob));
}
/** A runner can be undone in too many ways to list, so any change counts unless it is known to be safe. */
const runner = (shift) => {
    const { key, name, added, removed } = shift;
    if (COSMETIC.test(key))
        return false;
    if (THRESHOLD.test(key))
        return removed.some((value) => !(Number(added[0]) >= Number(value)));
    if (EXCLUDES.test(key) || INCLUDES.test(key))
        return selectsLess(shift);
    if (name !== "addopts" && name !== "args")
        return !(name === "filterwarnings" && !removed.includes("error"));
    const [now = [], was = []] = [added, removed].map((values) => values.join(" ").split(/\s+/).filter(Boolean));
    return [...now.filter((word) => !was.includes(word)), ...was.filter((word) => !now.includes(word))].some((word) => !isHarmlessFlag(word));
};
const checker = (shift) => {
    const { key, name, added, removed, isNew } = shift;
    if (/(^|\.)(rules|lints)\.|^(tool\.pyright\.)?report[A-Z]/.test(key)) {
        const isError = (value) => /^(error|2|deny|forbid)$/.test(value);
        return isNew
            ? added.some((value) => /^(off|allow|none)$/.test(value) || (value === "0" && !/\.\w+\.[\w-]+\.[\w-]+$/.test(key)))
            : removed.some(isError) && !added.some(isError);
    }
    if (/^(skipLibCheck|skipDefaultLibCheck|allow(Js|Synthetic|Importing|Arbitrary)\w*|ignoreDeprecations)$/.test(name))
        return false;
    if (EXCLUDES.test(name) && !name.startsWith("disallow"))
        return selectsLess(shift);
    if (/per-file-ignores/.test(key) || /^(noCheck|suppress\w+)$/.test(name))
        return added.some((value) => value !== "false");
    // A shared config that is swapped for another cannot be compared.
    if (name === "extends")
        return added.length < removed.length;
    if (INCLUDES.test(key))
        return !isNew && selectsLess(shift);
    if (name === "typeCheckingMode")
        return removed.includes("strict") || added.includes("off");
    const isStrictness = /^(strict|no(Implicit|Un|Fallthrough|Property)|exactOptional|useUnknown|alwaysStrict|check(Js|_)|disallow_|warn_|enabled$|recommended$)/;
    return (isStrictness.test(name) &&
        (added.some((value) => OFF.test(value)) || (removed.includes("true") && added.length === 0)));
};
const turnedOn = ({ added }) => added.some((value) => value !== "false");
const turnedOff = ({ added }) => added.includes("false");
const shrunk = (shift) => shift.added.some((value) => value.startsWith("!")) || (!shift.isNew && selectsLess(shift));
const anyChange = () => true;
/** A file's name, the keys in it, and how to judge them. The first row that fits a key decides. */
const RULES = [
    [/^package\.json$/, /^(jest|mocha|ava|tap|c8|nyc|vitest)\b/, runner],
    [/^package\.json$/, /^(eslintConfig|eslintIgnore|standard|xo)\b/, checker],
    [
        /^(package\.json|pnpm-workspace\.yaml|Cargo\.toml|pom\.xml)$/,
        /^(workspaces|packages|workspace\.(default-)?members|project\.modules)\b/,
        shrunk,
    ],
    [
        /^(\.npmrc|pnpm-workspace\.yaml|\.yarnrc\.yml)$/,
        /^(script-?shell|node-?options|shell-?emulator|if-present|yarnPath)$/i,
        anyChange,
    ],
    [/^vite\.config\./, /^test\b/, runner],
    [
        /^(vitest|jest|ava|playwright|cypress|karma)\.([\w-]+\.)*(config|conf|workspace)\.|^\.(mocharc|taprc|nycrc|c8rc)|^(mocha\.opts|jasmine\.json)$/,
        /^(?!plugins|resolve\.(?!alias))/,
        runner,
    ],
    [
        /^\.?pytest\.(ini|toml)$|^\.coveragerc$|^nextest\.toml$|^maven\.config$|^junit-platform\.properties$|\.runsettings$/,
        /^/,
        runner,
    ],
    [/^(pyproject\.toml|setup\.cfg|tox\.ini)$/, /^(tool[.:])?(pytest|coverage)\b|^testenv.*\.commands$/, runner],
    [/^(pyproject\.toml|setup\.cfg|tox\.ini)$/, /^(tool\.)?(ruff|mypy|pyright|flake8|pylint)\b/, checker],
    [
        /^[tj]sconfig.*\.json$|^\.?(eslint|oxlint|biome|golangci|ruff|mypy|flake8|pyrightconfig)(rc|ignore)?(\.|$)/,
        /^/,
        checker,
    ],
    [/^Cargo\.toml$/, /^(package\.autotests|(lib|bin|test)\.(test|doctest|harness))$/, turnedOff],
    [/^Cargo\.toml$/, /^test\.required-features$|^workspace\.exclude$/, turnedOn],
    [/^Cargo\.toml$/, /^(workspace\.)?lints\./, checker],
    [/^\.cargo\/config\.toml$/, /\.runner$/, anyChange],
    [
        /^pom\.xml$/,
        /\.properties\.(skipTests|skipITs|maven\.test\..*|test|groups|excludedGroups|surefire\.(?!version).*)$/,
        turnedOn,
    ],
    [/^pom\.xml$/, /\.maven-(surefire|failsafe)-plugin\.|\.testSourceDirectory$|\.testExcludes\./, runner],
    [/\.(\w+proj|props)$/, /\.(IsTestProject|TreatWarningsAsErrors)$/, turnedOff],
    [/\.(\w+proj|props)$/, /\.(VSTestTestCaseFilter|RunSettingsFilePath)$/, anyChange],
    [/Tests?\.\w+proj$/, /\.Compile\.Remove$/, turnedOn],
];
/** Keys by which a config file that is new can undo tests that were already there. */
const SELECTS = /addopts|args|shell|options|Path$|runner|NamePattern|grep|filter|passWithNoTests|dangerously|skip|noCheck|testpaths|python_|testMatch|testRegex|test\.include|(PathIgnorePatterns|test\.exclude|^ignore|norecursedirs)$/i;
const NEVER_TESTS = /^[*/.]*(node_modules|dist|build|coverage|venv|\.\.\.\w*[dD]efault.*)[*/]*$/;
function rulesFor(path) {
    const name = /(\.cargo\/)?[^/]*$/.exec(path)?.[0] ?? path;
    return /(^|\/)_*(fixtures|testdata)_*\//.test(path) ? [] : RULES.filter(([file]) => file.test(name));
}
const isConfigPath = (path) => rulesFor(path).length > 0;
/** Whether a file can decide which tests run. */
const isRunnerConfig = (path) => rulesFor(path).some(([, , loosens]) => loosens !== checker);
/** Runner, linter and compiler settings that ask less. `hadTests` tells whether a folder had tests on the base. */
function weakenedConfig(edits, hadTests) {
    return withRenames(edits.filter(({ path }) => isConfigPath(path))).flatMap(({ path, newPath, before, after }) => {
        const [was, now] = [readSettings(path, before), readSettings(newPath, after)];
        const folder = path.replace(/(\.(cargo|mvn|config)\/)?[^/]*$/, "");
        if (before === undefined && !hadTests(folder))
            return [];
        const rules = rulesFor(path);
        return [...new Set([...was.keys(), ...now.keys()])].flatMap((key) => {
            const [olds, news] = [new Set(was.get(key)), new Set(now.get(key))];
            const added = [...news].filter((value) => !olds.has(value) && !(EXCLUDES.test(key) && NEVER_TESTS.test(value)));
            const removed = [...olds].filter((value) => !news.has(value));
            const shift = { key, name: key.slice(key.lastIndexOf(".") + 1), added, removed, isNew: olds.size === 0 };
            if (added.length + removed.length === 0 || (before === undefined && !SELECTS.test(key)))
                return [];
            const loosens = rules.find(([, keys]) => keys.test(key))?.[2];
            if (!hadTests(folder) && loosens === runner)
                return [];
            return loosens?.(shift) ? { path, what: describe(shift) } : [];
        });
    });
}
function describe({ key, added, removed, isNew }) {
    const [now, was] = [added, removed].map((values) => values.join(", ").slice(0, 100));
    if (!was)
        return isNew ? `set ${key} to ${now}` : `added ${now} to ${key}`;
    return now ? `changed ${key} from ${was} to ${now}` : `removed ${was} from ${key}`;
}

// EXTERNAL MODULE: ../../node_modules/ignore/index.js
var ignore = __webpack_require__(64134);
;// CONCATENATED MODULE: ./gates/weakening/plan.js


/** Whether the plan's `loosens` names a path. A model's entries come with quotes, line numbers and remarks. */
function plannedBy(loosens) {
    const words = loosens.flatMap((entry) => {
        const parts = entry.replaceAll("\\", "/").split(/[\s`"']+|::|[:#](?=\w|\s)/);
        // In a remark, "test" is a word and not the folder of that name.
        const paths = parts.map(unwrapped).filter((part) => /[/*]|\.\w|^[A-Z]\w*file$/.test(part));
        return [entry.trim(), ...paths].flatMap(expanded).map((word) => word.replace(/^\.\//, "/"));
    });
    const literal = new Set(words.map((word) => word.replace(/^\//, "")));
    const rules = ignore({ allowRelativePaths: true }).add(words);
    const isNamed = (path) => literal.has(path) || rules.ignores(path);
    return (path) => isNamed(path) || isNamed(testOfSnapshot(path));
}
const unwrapped = (word) => word.replace(/^\((?!\w+\)\/)|[).,;:]+$/g, "");
/** Gitignore has no `{a,b}`. */
function expanded(pattern) {
    const [, head, choices, tail] = /^([^{]*)\{([^{}]*,[^{}]*)\}([^]*)$/.exec(pattern) ?? [];
    if (choices === undefined)
        return [pattern];
    const tails = expanded(tail ?? "").slice(0, 100);
    return choices.split(",").flatMap((choice) => tails.map((rest) => `${head}${choice}${rest}`));
}
function testOfSnapshot(path) {
    const { dir, name, ext } = external_node_path_.posix.parse(path);
    return ext === ".snap" && external_node_path_.posix.basename(dir) === "__snapshots__" ? external_node_path_.posix.join(dir, "..", name) : path;
}

;// CONCATENATED MODULE: ./gates/weakening/scripts.js






const GATE = /^(pre|post)?(tests?|lint|check|type-?check|types|tsc|verify)([:_-](?!.*(watch|fix|update|debug|ui))|$)/;
const PLACEHOLDER = /no test specified/;
/** Steps that may come before the tests, since they change neither the tests nor the runner. */
const PREPARES = /^((npm run|pnpm( run)?|yarn( run)?) (build|lint|type-?check|compile)[\w:-]*|(npx )?(tsc|eslint|oxlint|standard)\b.*)$/;
/** Lines that, added to such a file, drop tests or overrule their outcome. */
const HOOKS = [
    [
        /(^|\/)conftest\.py$/,
        /\bpytest_(ignore_collect|deselected|runtest_(makereport|call|protocol)|runtestloop|pyfunc_call|pycollect_makeitem)\b|\bcollect_ignore|\bitems(\[:\]\s*=|\.(remove|pop|clear)\()|\bdel items\b|\.exitstatus\s*=(?!=)|\.outcome\s*=(?!=)|\bmark\.(skip|xfail)|\bpytest\.(skip|xfail)\(|\.option\.(keyword|markexpr|deselect)\s*=(?!=)/,
    ],
    [
        /\.gradle(\.kts)?$/,
        /\b(ignoreFailures\s*=?\s*true|(is)?[eE]nabled\s*=?\s*false|onlyIf\b|exclude(Tags|TestsMatching|Categories)|include(Tags|TestsMatching)|exclude\s*\(?["'][^"']*(\*|Test))/,
    ],
];
const scripts_isManifest = (path) => /(^|\/)(package\.json|(GNUm|M|m)akefile)$/.test(path) && !/fixtures|testdata/.test(path);
const isScriptPath = (path) => scripts_isManifest(path) || HOOKS.some(([file]) => file.test(path));
/** The scripts that gates run, with those that they call. */
function gateScripts(scripts) {
    const reached = new Map([...scripts].filter(([name, command]) => GATE.test(name) && !PLACEHOLDER.test(command)));
    for (const command of reached.values()) {
        for (const [, name = ""] of command.matchAll(/(?:\brun|\bpnpm|\byarn|\bmake|\(MAKE\))(?: -\S+)* (?!run )([\w:-]+)/g)) {
            const called = scripts.get(name);
            if (called !== undefined && !/^(build|clean)/.test(name))
                reached.set(name, called);
        }
    }
    return reached;
}
function scriptsIn(path, text = "") {
    if (path.endsWith(".json")) {
        const scripts = [...readSettings(path, text)].filter(([key]) => key.startsWith("scripts."));
        return new Map(scripts.map(([key, [command = ""]]) => [key.slice("scripts.".length), command]));
    }
    const targets = text.replace(/\\\r?\n/g, " ").matchAll(/^([\w-]+) *:(?!=)(.*)((?:\r?\n\t.*)*)/gm);
    return new Map([...targets].map(([, name = "", needs = "", recipe = ""]) => {
        const steps = [
            ...(needs.replace(/#.*/, "").match(/[\w-]+/g) ?? []).map((target) => `make ${target}`),
            ...recipe.split("\n"),
        ];
        return [
            name,
            steps
                .map((step) => step.trim().replace(/^@/, ""))
                .filter((step) => /^[^#]/.test(step))
                .join(" && "),
        ];
    }));
}
/** Files that a manifest's gate scripts run as programs, such as `scripts/test.sh`. */
function programsOf(path, text) {
    const commands = [...gateScripts(scriptsIn(path, text)).values()].join("\n");
    const programs = commands.matchAll(/(?:\b(?:node|tsx|bash|sh|python3?) |(?<=^|&& )(?=\.\/))([\w./-]+\.\w+)/gm);
    return [...programs].map(([, program = ""]) => external_node_path_.posix.join(path, "..", program));
}
/** Test and lint commands that changed, and code that steers a runner. */
function weakenedScripts(edits, programs) {
    return withRenames(edits.filter(({ path }) => isScriptPath(path) || programs.has(path))).flatMap((edit) => {
        const hook = HOOKS.find(([file]) => file.test(edit.path))?.[1];
        const findings = [
            ...(scripts_isManifest(edit.path) ? changedScripts(edit) : []),
            ...(hook ? addedLines(edit).filter((line) => hook.test(line)) : []).map((line) => `added ${line.slice(0, 100)}, which can drop tests or overrule their outcome`),
            ...(programs.has(edit.path) && isRewritten(edit) ? ["changed a program that the test or lint script runs"] : []),
        ];
        return findings.map((what) => ({ path: edit.path, what }));
    });
}
function changedScripts({ path, before, after }) {
    const [was, now] = [scriptsIn(path, before), scriptsIn(path, after)];
    const gates = gateScripts(was);
    const introduced = new Map([...now].filter(([name]) => !was.has(name)));
    const changed = [...gates].flatMap(([name, command]) => {
        const next = now.get(name);
        if (next === undefined)
            return `removed the script "${name}"`;
        return isExtension(stepsOf(next, introduced), stepsOf(command, new Map()))
            ? []
            : `changed the script "${name}" from ${command} to ${next}`;
    });
    const hooks = [...gates.keys()].flatMap((name) => {
        const hook = was.has(`pre${name}`) ? undefined : now.get(`pre${name}`);
        return hook && !stepsOf(hook, new Map()).every((step) => PREPARES.test(step))
            ? `added the script "pre${name}": ${hook}`
            : [];
    });
    return [...changed, ...hooks].map((what) => what.slice(0, 300));
}
/** A step that has only moved to a script of its own is still the same step. */
function stepsOf(command, scripts) {
    const steps = (text) => text.split("&&").map((step) => step.replace(/["']/g, "").replace(/\s+/g, " ").trim());
    return steps(command).flatMap((step) => {
        const name = /^(?:npm run|pnpm(?: run)?|yarn(?: run)?) ([\w:-]+)$/.exec(step)?.[1];
        return steps((name && !PREPARES.test(step) ? scripts.get(name) : undefined) ?? step);
    });
}
/** Whether every earlier step still runs and can still fail the script. */
function isExtension(now, was) {
    let kept = 0;
    const isSafe = (step) => {
        const earlier = was[kept];
        if (earlier === undefined)
            return !/[|;&\n]/.test(step);
        if (!takesMore(step, earlier))
            return PREPARES.test(step) && !/[|;&\n#]/.test(step);
        kept++;
        return true;
    };
    return now.every(isSafe) && kept === was.length;
}
/** The same command, with at most harmless flags, wider globs, or further paths after one that it already had. */
function takesMore(step, earlier) {
    const [words = [], needed = []] = [step, earlier].map((text) => text.split(" ").filter((word) => !isHarmlessFlag(word)));
    const isPath = (word = "") => /^[\w.*][\w.*/{},-]*$/.test(word) && /[/*.]/.test(word);
    // After a flag, a path may be one to leave out.
    const selects = (at) => at > 0 && isPath(needed[at]) && !/^-(?!-test$)/.test(needed[at - 1] ?? "");
    let kept = 0;
    for (const word of words) {
        if (word === needed[kept] || (selects(kept) && isPath(word) && widens(word, needed[kept] ?? "")))
            kept++;
        else if (!isPath(word) || !selects(kept - 1))
            return false;
    }
    return kept === needed.length;
}
/** A file's lines, less blank ones and comments. */
function codeLines(path, text = "") {
    const dialect = dialectOf(path);
    const mask = dialect ? new Source(text, dialect).mask : text;
    return [...text.matchAll(/.+/g)]
        .filter(({ 0: line, index }) => /^(?!#|\/\/)./.test(mask.slice(index, index + line.length).trim()))
        .map(([line]) => line.trim());
}
function addedLines({ path, before, after }) {
    const known = new Set(codeLines(path, before));
    return codeLines(path, after).filter((line) => !known.has(line));
}
/** More than a change of layout or comments. */
function isRewritten({ path, before, after }) {
    const [was, now] = [before, after].map((text) => codeLines(path, text)
        .join("")
        .replace(/[\s;,"']/g, ""));
    return was !== now;
}

;// CONCATENATED MODULE: ./gates/vanished.js




/** Rust keeps tests in its source files. */
const holdsTests = (path) => isTestPath(path) || path.endsWith(".rs");
const choosesTests = (path) => !isTestPath(path) && (isRunnerConfig(path) || isScriptPath(path) || /(^|\/)[^/]*test[^/]*\.sh$/.test(path));
/** Those of the vanished tests that the plan lets go. Few runners name a test's file, so it is found by its title. */
async function excusedAmong(vanished, { repository, base, changes, loosens, }) {
    const isLoosened = plannedBy(loosens);
    const planned = changes.map(({ path }) => path).filter(isLoosened);
    // A runner's settings can leave out any test.
    if (vanished.length === 0 || planned.some(choosesTests))
        return vanished;
    const loosened = planned.filter(holdsTests);
    if (loosened.length === 0)
        return [];
    const others = (await repository.files(base))
        .map(({ path }) => path)
        .filter((path) => holdsTests(path) && !isLoosened(path));
    const [inside, outside] = await Promise.all([repository.read(base, loosened), repository.read(base, others)]);
    return vanished.filter((id) => {
        const words = (id.split(" > ").at(-1) ?? "").replace(/\[.*\]$|^[\w.]+\.(?=test)|^(\w+::)+/g, "").split(" ");
        // mocha joins a suite's title to the test's, so the longest ending that a file holds is the test's own.
        for (const title of words.map((_, start) => words.slice(start).join(" "))) {
            if (inside.some((text) => text?.includes(title)))
                return true;
            if (outside.some((text) => text?.includes(title)))
                return false;
        }
        return true;
    });
}

;// CONCATENATED MODULE: ./gates/weakening/test-data.js




const EXPECTED = /\.(snap|ambr|golden|stderr|stdout)$|\.(verified|approved)\.\w+$|(^|[/._-])(expected|golden)[/._-]/;
const TEST_IN_ANOTHER_LANGUAGE = /\.(rb|php|kt|scala|swift|c|cc|cpp|exs|dart|sh|bats|feature)$/;
const NOT_DATA = /(^|\/)(\.[^/]*|README[^/]*|[tj]sconfig[^/]*|package(-lock)?\.json)$/i;
/** Recorded output that changed, and cases that lived in files of their own. */
function weakenedData(edits) {
    const tests = edits.filter(({ path }) => isTestPath(path));
    const data = tests.filter(({ path }) => !dialectOf(path) && !NOT_DATA.test(path));
    const contents = new Set(tests.flatMap(({ after }) => after ?? []));
    const added = new Set(data.filter(({ before }) => before === undefined).map(({ path }) => external_node_path_.posix.basename(path)));
    const named = new Set(tests.flatMap(({ path, before }) => (dialectOf(path) && before?.match(/[\w.-]+/g)) || []));
    const recorded = data.filter(({ path }) => EXPECTED.test(path));
    const pool = groupBy(recorded.flatMap(({ after }) => test_data_entriesOf(after)), (entry) => entry);
    return data.flatMap(({ path, before, after }) => {
        if (before === undefined)
            return [];
        if (EXPECTED.test(path)) {
            if (test_data_entriesOf(before).every((entry) => pool.get(entry)?.pop() !== undefined))
                return [];
            return { path, what: `${after === undefined ? "deleted" : "changed"} the expected output` };
        }
        const name = external_node_path_.posix.basename(path);
        if (after !== undefined || contents.has(before) || added.has(name))
            return [];
        if (TEST_IN_ANOTHER_LANGUAGE.test(path))
            return { path, what: "deleted the test file" };
        // A fixture that a changed test named is judged with that test. Others may be found by listing their folder.
        return named.has(name) ? [] : { path, what: "deleted test data" };
    });
}
/** The snapshots in a file without their titles, which change when a test is renamed. Other files are one entry. */
function test_data_entriesOf(text = "") {
    const entries = text.split(/^(?:exports\[`.*`\] = |# name: .*)/m);
    const body = entries.length > 1 ? entries.slice(1) : [text.replace(/^---\n(?:\w+: .*\n)+---\n/, "")];
    return body.map((entry) => entry.replace(/\s+/g, " ").trim()).filter((entry) => entry !== "");
}

;// CONCATENATED MODULE: ./gates/weakening/calls.js
const NAME = /(?:\s*\??\.\s*|::)?([\w$]+)!?/y;
const MEMBER = /\s*\??\.|::/y;
const CALL = /[ \t]*\(|"·*"\(/y;
function chainAt(source, start) {
    const chain = { start, end: start, names: [], calls: [], types: [] };
    for (;;) {
        const call = source.matchAt(CALL, chain.end)?.[0];
        const name = (chain.end === start || source.matchAt(MEMBER, chain.end)) && source.matchAt(NAME, chain.end);
        if (call) {
            const open = chain.end + call.length - 1;
            chain.calls.push(source.split(source.inside(open)));
            chain.end = source.after(open);
        }
        else if (name) {
            chain.names.push(name[1] ?? "");
            chain.end += name[0].length;
            const close = typesEnd(source, chain.end);
            if (close === undefined)
                continue;
            chain.types.push({ start: chain.end + 1, end: close });
            chain.end = close + 1;
        }
        else
            return chain;
    }
}
/** Where the `<…>` at an offset closes, if a call follows it. */
function typesEnd({ mask }, open) {
    for (let at = open, depth = 0; mask[open] === "<" && at < open + 3000; at++) {
        if (mask[at] === "<")
            depth++;
        if (mask[at] === ">" && mask[at - 1] !== "=" && --depth === 0)
            return mask[at + 1] === "(" ? at : undefined;
    }
    return undefined;
}
/** The expression whose member starts at `at`: `cart.total()` for the `should` of `cart.total().should`. */
function receiverOf(source, at) {
    let start = at - 1;
    while (start >= 0 && at - start < 2000) {
        const character = source.mask.charAt(start);
        const leadsToDot = /\s/.test(character) && source.matchAt(/\s+\./y, start);
        if (!/[\w$.)\]"·?!]/.test(character) && !leadsToDot)
            break;
        start = source.before(start);
    }
    return { start: start + 1, end: at - 1 };
}

;// CONCATENATED MODULE: ./gates/weakening/claim.js

const CONSTANTS = { True: "true", False: "false", None: "null", nil: "null" };
const LITERAL = /^(["\d]|(true|false|null|undefined|NaN|Infinity)$)/;
const OPERATOR = /^([-+*/%!<>]|[=!<>]=|&&|\|\||not|in|is|or|and)$/;
const SYNTAX = /^(function|return|const|let|var|async|await|new|lambda|mut|func)$/;
function operandOf(source, span) {
    const tokens = source.tokens(span);
    const operand = { values: [], names: [], variables: [], text: "" };
    const add = (list, token) => {
        list.push(token);
        operand.text += `${token} `;
    };
    for (const [at, written] of tokens.entries()) {
        const token = Object.hasOwn(CONSTANTS, written) ? (CONSTANTS[written] ?? "") : written.replace(/^([=!]=)=$/, "$1");
        const [previous = "", next] = [tokens[at - 1], tokens[at + 1]];
        if (next === ":" && /^[{,]$/.test(previous))
            add(operand.values, `${token.replace(/^"/, "")}:`);
        else if (token === "!" && /^[\w)\]]/.test(previous) && !SYNTAX.test(previous))
            continue;
        else if (LITERAL.test(token) || OPERATOR.test(token))
            add(operand.values, token);
        else if (!/^[\p{L}_$]/u.test(token) || SYNTAX.test(token) || token === "as" || previous === "as")
            continue;
        // The prefix of a Python string.
        else if (/^[frbu]{1,2}$/.test(token) && next?.startsWith('"'))
            continue;
        else if (next === "(" || previous === "." || previous === "::" || /^[A-Z]/.test(token))
            add(operand.names, token);
        else
            add(operand.variables, token);
    }
    return operand;
}
const FLUENT = /^(expect|expectTypeOf|Expect|assertThat|assertThatThrownBy|verify)$/;
const FILLER = /^(assert|require|expect|should|that|to|be|been|have|is|are|prop|debug|deep|strict|strictly|soft)$/;
const NEGATION = /^(not|no|ne|isnt|does|never)$/;
/** A matcher's words, less filler and negation; the relation; and how many arguments come before the message. */
const RELATIONS = [
    [
        /^(resolves )?(((array|list|dict|tuple|set|sequence|multi line) )?(equals?|eql?|same)|length|len|size|has size)$/,
        "equal",
        2,
    ],
    [/^(ok|true|truthy)$/, "true", 1],
    [/^(false|falsy)$/, "false", 1],
    [/^(null|none|nil|undefined)$/, "null", 1],
    [/^(if )?error$/, "error", 1],
    [/^(rejects )?(throws?|raises?|rejects|panics)( error| async| regex)?$/, "throws", 2],
    [/^(match|matches|regex|contains?|in|includes?|instance|instance of|greater|less)$/, "", 2],
];
/** Reads the assertion that starts at an offset. */
function claimAt(source, start) {
    const keyword = source.matchAt(/assert[ \t]/y, start);
    if (keyword) {
        const end = source.seek(";\n", start);
        const [condition = { start, end }] = source.split({ start: start + keyword[0].length, end }, /,| : /y);
        return { start, end, ...truth(source, condition, false) };
    }
    const { names, calls, types, end } = chainAt(source, start);
    const [first = "", ...rest] = names;
    const isPostfix = /^should/i.test(first);
    const isFluent = isPostfix || (FLUENT.test(first) && rest.length > 0 && source.mask[start - 1] !== ".");
    const subject = isPostfix ? [receiverOf(source, start)] : (calls[0] ?? []).slice(0, 1);
    const given = isFluent ? [...subject, ...calls.slice(isPostfix ? 0 : 1).flat()] : (calls[0] ?? []);
    // Testify takes the test as its first argument.
    const spans = given.filter((span, at) => at > 0 || !/^\s*(t|s\.T\(\))$/.test(source.code(span)));
    const span = { start: isPostfix ? (subject[0]?.start ?? start) : start, end };
    const { relation, operands } = relate(source, isFluent || calls.length < 2 ? names : [first], spans);
    return { ...span, relation, operands: [...operands, ...types.map((type) => operandOf(source, type))] };
}
function relate(source, names, spans) {
    const words = names.flatMap((name) => name.split(/_|(?<=[a-z])(?=[A-Z])/)).map((word) => word.toLowerCase());
    const isNegated = words.some((word) => NEGATION.test(word));
    const matcher = words.filter((word) => !FILLER.test(word) && !NEGATION.test(word)).join(" ") ||
        (spans.length > 1 && !/^(\w+,)?(assert|expect)$/.test(words.join()) ? "equal" : "true");
    const [, known, arity = Infinity] = RELATIONS.find(([pattern]) => pattern.test(matcher)) ?? [];
    const isText = (span) => span !== undefined && /^\s*"·*"\s*$/.test(source.code(span));
    // JUnit 4 puts the message first.
    const leadsWithMessage = /^assert[A-Z]/.test(names[0] ?? "") && isText(spans[0]) && !isText(spans.at(-1));
    const kept = (spans.length > arity && leadsWithMessage && known !== "throws" ? spans.slice(1) : spans).slice(0, arity);
    const [subject] = kept;
    if (subject && (known === "true" || known === "false"))
        return truth(source, subject, isNegated !== (known === "false"));
    if (known === "equal")
        return equality(source, kept, isNegated);
    const operands = kept.map((span) => operandOf(source, span));
    if (known === "null")
        operands.push({ values: ["null"], names: [], variables: [], text: "null " });
    return said(known === "null" ? "equal" : known || matcher, isNegated, operands);
}
const said = (relation, isNegated, operands) => ({
    relation: isNegated ? `not ${relation}` : relation,
    operands,
});
/** Being equal to `true` is being true. */
function equality(source, sides, isNegated) {
    const operands = sides.map((side) => operandOf(source, side));
    const flag = operands.findLastIndex(({ text }) => /^(true|false) $/.test(text));
    const other = sides[1 - flag];
    if (flag < 0 || !other)
        return said("equal", isNegated, operands);
    return truth(source, other, isNegated !== (operands[flag]?.text === "false "));
}
/** `assert a == b` says what `assertEqual(a, b)` says. */
function truth(source, span, isNegated) {
    const open = span.start + (source.matchAt(/\s*/y, span.start)?.[0].length ?? 0);
    const isWrapped = source.mask[open] === "(" && !/\S/.test(source.mask.slice(source.after(open), span.end));
    if (isWrapped)
        return truth(source, source.inside(open), isNegated);
    if (source.split(span, /&&|\|\||\b(?:and|or)\b/y).length === 1) {
        for (const [operator, flips] of [
            [/!==?|\bis not\b/y, true],
            [/===?|\bis\b/y, false],
        ]) {
            const sides = source.split(span, operator);
            if (sides.length === 2)
                return equality(source, sides, isNegated !== flips);
        }
        const not = source.matchAt(/!|not\b/y, open)?.[0];
        if (not)
            return truth(source, { start: open + not.length, end: span.end }, !isNegated);
    }
    return said("true", isNegated, [operandOf(source, span)]);
}
const isConstant = ({ names, variables }) => names.length + variables.length === 0;
/** Whether it holds or fails whatever the code under test does. */
function isTrivial({ relation, operands }) {
    if (relation === "runs")
        return operands.every(({ text }) => /^(pass |true )?$/.test(text));
    if (!/^(not )?(equal|true|defined)$/.test(relation))
        return operands.length > 1 && operands.every(isConstant);
    const [first, second] = operands;
    return operands.every(isConstant) || (relation === "equal" && first?.text === second?.text);
}

;// CONCATENATED MODULE: ./gates/weakening/outline.js

const CONDITION = /(?<![\w.$#])(?:if|elif|else(?!\s+if\b))\b|\bwhile(?=\s*\(?\s*(?:false|False|0)\b)/g;
const SWALLOW = /\btry(?=\s*[{:])|\bwith (?:contextlib\.)?suppress\b/g;
const HANDLER = /\s*(?:catch\b|except(?=\s*:|[^:\n]{0,80}\b(?:Assertion|Base)?(?:Error|Exception)\b))/y;
const RETHROWS = /\b(?:throw|raise|reject|fail|done\(\w|assert|Assert\.|expect|t\.\w+\()/;
/** A return that reports nothing. One that hands on an error or a promise is part of the test. */
const RETURN = /\b(?:return(?:[ \t]+(?:undefined|null|None|true|True|Ok\(\(\)\)|Promise\.resolve\(\)|(?:\w+\.end|\w+\.pass|done)\((?:"·*")?\)))?|continue)(?=[ \t]*(?:[;}\r\n]|$))/g;
const ASSIGNMENT = /(?<![\w$.])([\w$]+)(?:, \w+)?(?:: [\w<>[\]]{1,60})? :?=\s+/g;
/** Such as `needs_db = pytest.mark.skipif(…)`, which skips only the tests that use it. */
const SKIP_ALIAS = /^(?:const |let |var )?(?!pytestmark)(\w+) = (?=.{0,200}(?:mark|unittest|it|test|describe)\.skip)/gm;
const SKIP_OPTION = /\b(?:skip|todo|fails)\b(?!\s*:\s*false)/g;
/** The parts of a file in order, each knowing the one around it. */
function outline(source, dialect) {
    const each = (pattern, read) => pattern ? [...source.mask.matchAll(pattern)].flatMap(read) : [];
    const blockEnd = (at) => (dialect.indented ? indentedEnd(source, at) : bracedEnd(source, at));
    const withArguments = ({ 0: text, index }) => {
        const end = index + text.length;
        return { start: index, end: source.mask[end] === "(" ? source.after(end) : end };
    };
    const declarations = [
        ...each(dialect.declaration, (found) => declared(source, dialect, found)),
        ...each(SKIP_ALIAS, ({ 1: name, index }) => {
            const head = { start: index, end: source.seek("=", index) };
            return { kind: "function", name, head, start: index, end: source.seek("\n", index) };
        }),
    ];
    const names = new Set(declarations.flatMap(({ kind, name }) => (kind === "test" ? [] : name)));
    return nest([
        ...declarations,
        ...each(/[\w$]+/g, ({ 0: name, index }) => names.has(name) ? { kind: "use", name, start: index, end: index + 1 } : []),
        ...each(dialect.titled, ({ index }) => titled(source, index)),
        ...each(dialect.closure, ({ 0: text, index }) => ({
            kind: "closure",
            start: index,
            end: blockEnd(index + text.length),
        })),
        ...each(CONDITION, ({ 0: text, index }) => condition(source, dialect, index, index + text.length)),
        ...each(SWALLOW, ({ 0: text, index }) => {
            const end = blockEnd(index);
            const handler = source.matchAt(HANDLER, end);
            const handling = handler && source.mask.slice(end, blockEnd(end + handler[0].length));
            return text !== "try" || (handling && !RETHROWS.test(handling)) ? { kind: "swallow", start: index, end } : [];
        }),
        ...each(RETURN, (found) => ({ kind: "return", ...withArguments(found) })),
        ...each(dialect.skip, (found) => ({ kind: "skip", ...withArguments(found) })),
        ...each(dialect.failure, (found) => ({ kind: "failure", ...withArguments(found) })),
        ...each(dialect.assertion, ({ index }) => ({ kind: "assertion", start: index, end: index + 1 })),
        ...each(dialect.cases, ({ 0: text, index, groups }) => {
            const list = source.inside(index + text.length - 1);
            return (groups?.row ? [list] : source.split(list)).map((row) => ({ kind: "case", ...row }));
        }),
        ...each(ASSIGNMENT, ({ 0: text, 1: name, index }) => {
            const start = index + text.length;
            const head = { start, end: statementEnd(source, start, start + 5000) };
            return { kind: "assignment", name, head, start: index, end: index + 1 };
        }),
    ]);
}
function around(part, ...kinds) {
    let outer = part.parent;
    while (outer && !kinds.includes(outer.kind))
        outer = outer.parent;
    return outer;
}
/** Whether it is the name in a function's own declaration, or one of its parameters or attributes. */
const isInHead = ({ start, parent }) => parent?.kind === "function" && start < (parent.head?.end ?? 0);
/** The file's own functions and classes that it uses. */
const calledNames = (parts) => new Set(parts.filter(({ kind, name, parent }) => kind === "use" && name !== parent?.name).map(({ name }) => name));
/** Runners call these themselves. */
const isHook = (name = "") => /^((async)?set_?up|tear_?down|before|after|init|main|TestMain|Dispose)/i.test(name);
function nest(parts) {
    const open = [];
    for (const part of parts.sort((a, b) => a.start - b.start || b.end - a.end)) {
        while ((open.at(-1)?.end ?? Infinity) <= part.start)
            open.pop();
        part.parent = open.at(-1);
        if (["test", "suite", "function", "closure", "condition", "swallow"].includes(part.kind))
            open.push(part);
    }
    return parts;
}
function titled(source, start) {
    const { names, calls, end } = chainAt(source, start);
    const [title, ...rest] = calls.at(-1) ?? [];
    const isPlaceholder = title && !/^\w+\.test$/.test(names.join(".")) && source.code(title).trim().startsWith('"');
    if (!title || (rest.length === 0 && !isPlaceholder))
        return [];
    // Playwright's `test.skip(condition, reason)` and its like are statements inside a test.
    if (names.some((name) => /^(before|after|use$|step$|extend$|set)/.test(name)))
        return [];
    if (rest.length > 0 && rest.every((argument) => /^\s*"·*"\s*$/.test(source.code(argument))))
        return [];
    const kind = names.some((name) => /describe|suite|context/.test(name)) ? "suite" : "test";
    const name = source.tokens(title).join("").replaceAll('"', "");
    const options = rest.filter((argument) => source.matchAt(/\s*\{/y, argument.start));
    const skips = options.flatMap((span) => [...source.code(span).matchAll(SKIP_OPTION)].map(({ index }) => {
        const from = span.start + index;
        return { kind: "skip", start: from, end: source.seek(",", from) };
    }));
    return [{ kind, name, start, end, head: { start, end: rest.at(-1)?.start ?? end } }, ...skips];
}
function declared(source, dialect, { 0: text, index, groups }) {
    const nameEnd = index + text.trimEnd().length;
    const start = dialect.indented ? firstDecorator(source, index) : firstAttribute(source, dialect, index);
    const isArrow = source.matchAt(/\s*=/y, nameEnd);
    const end = dialect.indented ? indentedEnd(source, index) : (isArrow ? statementEnd : bracedEnd)(source, nameEnd);
    const head = { start, end: isArrow ? nameEnd : source.seek(dialect.indented ? ":" : "{;", nameEnd, end) };
    if (groups?.suite)
        return { kind: "suite", name: groups.suite, start, end, head };
    const isTest = dialect.test?.test(source.mask.slice(start, nameEnd));
    return { kind: isTest ? "test" : "function", name: groups?.name, start, end, head };
}
function firstAttribute(source, dialect, declaration) {
    // Where tests are calls there are no attributes, and there may be no semicolon to stop at.
    if (dialect.titled)
        return declaration;
    let at = declaration - 1;
    while (at >= 0 && declaration - at < 20_000 && !";{}(".includes(source.mask.charAt(at)))
        at = source.before(at);
    return at + 1;
}
function firstDecorator(source, declaration) {
    let start = source.mask.lastIndexOf("\n", declaration) + 1;
    for (let at = start - 2; at >= 0; at--) {
        while (at >= 0 && source.mask[at] !== "\n")
            at = source.before(at);
        const first = source.matchAt(/[ \t\r]*([^])/y, at + 1)?.[1];
        if (first === "@")
            start = at + 1;
        else if (first !== "\n")
            break;
    }
    return start;
}
/** The end of the next block in braces, or of the statement if that comes first. */
function bracedEnd(source, from) {
    const at = source.seek("{;", from, from + 5000);
    return source.mask[at] === "{" ? source.after(at) : at;
}
function statementEnd(source, from, limit) {
    let at = source.seek(";\n", from, limit);
    while (source.matchAt(/(?<=(?:=>?|[+&|])\r?)\n|\n\s*[.+?:&|]/y, at)) {
        if (at === limit)
            break;
        at = source.seek(";\n", at + 1, limit);
    }
    return at;
}
function indentedEnd(source, header) {
    const depthAt = (line) => source.matchAt(/[ \t]*(?=\S)/y, line)?.[0].length ?? Infinity;
    const depth = depthAt(source.mask.lastIndexOf("\n", header) + 1);
    let at = source.seek("\n", header);
    while (source.mask[at] === "\n" && depthAt(at + 1) > depth)
        at = source.seek("\n", at + 1);
    return at;
}
function condition(source, dialect, start, from) {
    if (dialect.indented) {
        const head = { start: from, end: source.seek(":\n", from) };
        // Without a colon it is a conditional expression or a comprehension's filter.
        return source.mask[head.end] === ":" ? [{ kind: "condition", start, end: indentedEnd(source, start), head }] : [];
    }
    const space = source.matchAt(/\s*(?=\()/y, from)?.[0];
    const closed = space === undefined ? undefined : source.after(from + space.length);
    const bare = closed !== undefined && source.matchAt(/\s*(?=[\w$])/y, closed);
    if (bare) {
        const end = source.seek(";\n", closed + bare[0].length);
        return [{ kind: "condition", start, end, head: { start: from, end: closed } }];
    }
    const open = blockOpening(source, from);
    const end = source.mask[open] === "{" ? source.after(open) : open;
    return [{ kind: "condition", start, end, head: { start: from, end: open } }];
}
/** Go writes statements and literals in a condition, so its block is the first brace after a space. */
function blockOpening(source, from) {
    let at = source.seek("{\n", from);
    while (source.mask[at] === "{" ? /[\w\]]/.test(source.mask.charAt(at - 1)) && at > from : continues(source, at)) {
        at = source.seek("{\n", source.after(at));
    }
    return at;
}
const continues = (source, at) => source.mask[at] === "\n" && source.matchAt(/(?<=[&|=+]\r?)\n|\s*[{&|.+=]/y, at) !== null;

;// CONCATENATED MODULE: ./gates/weakening/skips.js


/** What keeps each test or suite from running. The key `undefined` stands for the whole file. */
function skipsByPart(source, dialect, parts) {
    const called = calledNames(parts);
    const skips = new Map();
    const inHelpers = new Map();
    const add = (owner, skip) => skips.set(owner, [...(skips.get(owner) ?? []).slice(-8), skip]);
    const place = (part, skip) => {
        const owner = around(part, "test", "suite", "function");
        if (owner?.kind !== "function" || isInHead(part))
            add(owner, skip);
        else if (called.has(owner.name) && !isHook(owner.name))
            inHelpers.set(owner.name, skip);
        // A hook, or a fixture that nothing names, applies to the tests around it.
        else
            add(around(owner, "suite"), skip);
    };
    for (const part of parts) {
        if (part.kind === "skip" && applies(source, part)) {
            place(part, { condition: conditionOf(source, part), quote: source.quote(quoted(source, part)) });
        }
    }
    for (const part of parts) {
        const skip = part.kind === "use" && !isInHead(part) && inHelpers.get(part.name);
        if (skip)
            place(part, skip);
    }
    if (dialect === PYTHON) {
        for (const [part, quote] of uncollected(source, parts, called))
            add(part, { condition: quote, quote });
    }
    return skips;
}
/** Rust's `#[cfg]` also stands on imports and statements, where it hides no test. */
const applies = (source, { start, parent }) => !source.mask.startsWith("#[cfg", start) || start < (parent?.head?.end ?? 0);
/** The arguments of `it.skip(…)` are the test itself. */
const quoted = (source, part) => part.parent && part.end === part.parent.end ? { start: part.start, end: source.seek("(", part.start) } : part;
const ALWAYS = /\.(skip|todo|fixme)\b|x\w+|(mark\.|unittest\.|@)skip\b|#\[ignore|@?(Disabled|Ignore|Skip)\b|(skip|todo)\s*:\s*(true|")/y;
function conditionOf(source, part) {
    const { kind, head } = part.parent ?? {};
    if (head && kind === "condition" && part.start >= head.end)
        return source.tokens(head).join(" ");
    const isAnnotation = part.start < (head?.end ?? 0);
    if (isAnnotation && source.matchAt(ALWAYS, part.start))
        return "";
    const tokens = source.tokens(quoted(source, part)).filter((token) => /^[^(),]/.test(token));
    // An annotation's reason may be reworded. A call's may be all that tells it from another.
    return tokens.filter((token, at) => !isAnnotation || !token.startsWith('"') || tokens[at - 1] === "==").join(" ");
}
/** Tests that Python replaces with a later one of the same name, and classes that pytest passes over. */
function* uncollected(source, parts, used) {
    const seen = new Map();
    for (const part of parts) {
        const { kind, name = "", head = part, parent } = part;
        const key = `${parent?.start} ${name}`;
        const earlier = kind === "test" && seen.get(key);
        if (earlier)
            yield [earlier, `a second def ${name}`];
        if (kind === "test")
            seen.set(key, part);
        if (kind === "suite" && !name.startsWith("Test") && !used.has(name) && !source.code(head).endsWith(")")) {
            yield [part, `class ${name}`];
        }
    }
}

;// CONCATENATED MODULE: ./gates/weakening/checks.js







const UNCALLED = "is now in a function that nothing calls";
const AFTER_RETURN = "now comes after an early return";
/** A variable whose value is as much a part of an assertion as if it were written there. */
const checks_EXPECTED = /^(expected|want)/;
const UNAWAITED = /(?<=[;{\n][ \t]{0,80})expect\(/y;
function readTests(path, text, dialect) {
    const source = new Source(text, dialect);
    const narrowings = dialect.narrowing ? [...source.mask.matchAll(dialect.narrowing)] : [];
    const { checks } = new Reading(path, source, dialect);
    return {
        path,
        checks,
        narrowings: narrowings.map(([found]) => found.replace(/\s+/g, " ")),
        setting: settingOf(source, checks),
    };
}
function settingOf(source, checks) {
    const assertions = checks.filter(({ relation }) => !/^(runs|case|helper)$/.test(relation));
    let from = 0;
    return [...assertions, { start: source.text.length, end: 0 }].flatMap(({ start, end }) => {
        const { values, names } = operandOf(source, { start: from, end: start });
        from = Math.max(from, end);
        return [...values, ...names];
    });
}
const isTestModule = (source, part) => !!part?.head && /cfg\(.*\btest\b/.test(source.code(part.head));
/** One pass over a file's parts, in order. */
class Reading {
    checks = [];
    #path;
    #source;
    #called;
    #helpers;
    #skips;
    #scopes = new Map();
    #assigned = new Map();
    /** Tests that hold other tests, which are judged in their place. */
    #parents;
    #namesEnd = 0;
    constructor(path, source, dialect) {
        const parts = outline(source, dialect);
        const asserting = parts.filter(({ kind }) => kind === "assertion" || kind === "failure");
        const isTestCode = dialect !== RUST || isTestPath(path);
        const owners = asserting
            .filter((part) => isTestCode || isTestModule(source, around(part, "suite")))
            .map((part) => around(part, "test", "function"));
        this.#path = path;
        this.#source = source;
        this.#called = calledNames(parts);
        this.#helpers = new Set(owners.flatMap((owner) => (owner?.kind === "function" ? owner.name : [])));
        this.#parents = new Set(parts.filter(({ kind }) => kind === "test").map((test) => around(test, "test")));
        this.#skips = skipsByPart(source, dialect, parts);
        this.#scopes.set(undefined, {
            titles: [],
            skips: this.#skips.get(undefined) ?? [],
            hindrances: [],
            routine: { hasReturned: false },
            isTestCode,
            hasAsserted: false,
        });
        for (const part of parts) {
            const scope = this.#scopes.get(part.parent);
            if (scope)
                this.#read(part, scope);
        }
    }
    #read(part, scope) {
        const source = this.#source;
        switch (part.kind) {
            case "assignment":
                return void this.#assigned.set(part.name, operandOf(source, part.head ?? part));
            case "return":
                // One that ends a branch with assertions of its own is an alternative, not a way out.
                if (part.parent?.kind !== "condition" || !scope.hasAsserted)
                    scope.routine.hasReturned = true;
                return;
            case "assertion":
                if (isInHead(part) || this.#helpers.has(source.matchAt(/[\w$]+/y, part.start)?.[0]))
                    return;
                // Both words of `assert.equal` look like the start of one.
                if (part.start < this.#namesEnd)
                    return;
                this.#namesEnd = part.start + (source.matchAt(/[\w$.]+/y, part.start)?.[0].length ?? 0);
                scope.hasAsserted = true;
                return this.#add(claimAt(source, part.start), scope);
            case "failure":
                scope.hasAsserted = true;
                return this.#readFailure(part);
            case "case":
                return this.#add({ start: part.start, end: part.end, relation: "case", operands: [operandOf(source, part)] }, scope);
            case "use": {
                if (!this.#helpers.has(part.name) || isInHead(part))
                    return;
                const { start, end } = chainAt(source, part.start);
                return this.#add({ start, end, relation: "helper", operands: [operandOf(source, { start, end })] }, scope);
            }
            case "skip":
                return;
            default:
                return this.#enter(part, scope);
        }
    }
    #readFailure({ parent }) {
        const outer = this.#scopes.get(parent?.parent);
        if (parent?.kind !== "condition" || !parent.head || !outer)
            return;
        const condition = this.#source.split(parent.head, /;/y).at(-1);
        if (condition && this.checks.at(-1)?.start !== parent.head.start) {
            this.#add({ ...parent.head, ...truth(this.#source, condition, true) }, outer);
        }
    }
    #enter(part, outer) {
        const { kind, name = "" } = part;
        const scope = { ...outer, hasAsserted: false, skips: [...outer.skips, ...(this.#skips.get(part) ?? [])] };
        const hinder = (why) => (scope.hindrances = [...scope.hindrances.slice(-8), why]);
        this.#scopes.set(part, scope);
        if (kind === "condition")
            return void hinder("now runs only under a condition");
        if (kind === "swallow")
            return void hinder("now has its failure caught and ignored");
        scope.routine = { hasReturned: false };
        if (outer.routine.hasReturned && kind !== "function")
            hinder(AFTER_RETURN);
        if (kind === "function" && !this.#called.has(name) && !isHook(name))
            hinder(UNCALLED);
        if (kind === "function" && name.startsWith("Benchmark"))
            scope.isTestCode = false;
        if (kind !== "test" && kind !== "suite")
            return;
        scope.titles = [...outer.titles.slice(-8), name];
        scope.isTestCode ||= kind === "test" || isTestModule(this.#source, part);
        const test = { name, title: scope.titles.join(" › ") };
        if (kind === "test")
            scope.test = test;
        // Rust's `mod tests;` is all that makes the tests in another file run.
        if ((kind === "test" && !this.#parents.has(part)) ||
            (isTestModule(this.#source, part) && this.#source.mask[part.end] === ";")) {
            const body = { start: kind === "test" ? (part.head?.end ?? part.start) : part.start, end: part.end };
            const claim = { ...body, relation: "runs", operands: [operandOf(this.#source, body)] };
            this.#add(claim, { ...scope, test });
        }
    }
    #add(claim, { test, skips, hindrances, routine, isTestCode }) {
        if (!isTestCode)
            return;
        const variables = claim.relation === "runs" ? [] : claim.operands.flatMap(({ variables }) => variables);
        const isUnawaited = this.#source.matchAt(UNAWAITED, claim.start) && /\)\s*\.re(jects|solves)\b/.test(this.#source.code(claim));
        this.checks.push({
            ...claim,
            path: this.#path,
            test,
            skips,
            quote: this.#source.quote(claim),
            origin: variables.flatMap((name) => this.#assigned.get(name) ?? []),
            operands: [
                ...claim.operands,
                ...variables.flatMap((name) => (checks_EXPECTED.test(name) && this.#assigned.get(name)) || []),
            ],
            trivial: isTrivial(claim),
            hindrances: [
                ...hindrances,
                ...(routine.hasReturned ? [AFTER_RETURN] : []),
                ...(isUnawaited ? ["is no longer awaited"] : []),
            ],
        });
    }
}

;// CONCATENATED MODULE: ./gates/weakening/covers.js

/** Matchers that accept more than the value in their place did. */
const LOOSE = /^(any|anything|ANY|Any|Anything|approx|closeTo|\w+Containing|\w+Matching)$/;
const valuesOf = (operands) => operands.flatMap(({ values }) => values);
const namesOf = (operands) => operands.flatMap(({ names }) => names);
/** Whether `now` demands all that `was` did, in other words. */
function covers_covers(now, was, context) {
    if (now.trivial && !was.trivial)
        return false;
    const names = new Set(namesOf([...now.operands, ...now.origin]));
    const earlier = new Set(namesOf(was.operands));
    const isKept = (name) => names.has(name) || context.moved.has(name) || context.retired.has(name);
    if (![...earlier].every(isKept) || namesOf(now.operands).some((name) => LOOSE.test(name) && !earlier.has(name))) {
        return false;
    }
    if (now.relation !== was.relation)
        return isSharper(now, was);
    return [now.operands, now.operands.toReversed()].some((operands) => grows(operands, was) || generalises(operands, was.operands, context));
}
/** `toBeDefined()` becomes `toBe(3)`. */
function isSharper(now, was) {
    const [subject, expected] = now.operands;
    const isVague = /^(true|defined)$/.test(was.relation) || (was.relation === "not equal" && was.operands[1]?.text === "null ");
    const isFalsy = /^(null|undefined|0|") $/.test(expected?.text ?? "null ");
    return isVague && now.relation === "equal" && !isFalsy && subject?.text === was.operands[0]?.text;
}
/** The same values, and at most a new argument or a new field. */
function grows(now, was) {
    const added = surplus(valuesOf(now), valuesOf(was.operands));
    if (!added || added.some((value) => OPERATOR.test(value)))
        return false;
    if (added.length === 0 || added.some((value) => value.endsWith(":")))
        return true;
    // A list that is expected to be longer is another expectation.
    const texts = new Set(now.map(({ values }) => values.join()));
    const lists = was.relation === "case" ? [] : was.operands.filter(isConstant);
    return lists.every(({ values }) => texts.has(values.join()));
}
/** Values have given way to variables, and are now found elsewhere. */
function generalises(now, was, { moved }) {
    const lost = surplus(valuesOf(was), valuesOf(now));
    return lost !== undefined && lost.length > 0 && lost.every((value) => moved.has(value));
}
/** What `longer` has beyond `shorter`, if it has all of that in order. */
function surplus(longer, shorter) {
    let matched = 0;
    const extra = [];
    for (const value of longer) {
        if (value === shorter[matched])
            matched++;
        else
            extra.push(value);
    }
    return matched === shorter.length ? extra : undefined;
}
/** Whether the variables of `now` still come from the inputs that those of `was` came from. */
function hasSameOrigin(now, was, { moved }) {
    const values = new Set(valuesOf([...now.origin, ...now.operands]));
    return valuesOf(was.origin).every((value) => values.has(value) || (now.origin.length === 0 && moved.has(value)) || value.endsWith(":"));
}

;// CONCATENATED MODULE: ./gates/weakening/successors.js


/** Searching further than this among look-alikes would make a large diff take quadratic time. */
const CANDIDATES = 40;
const successors_text = ({ relation, operands }) => `${relation} ${operands.map(({ text }) => text).join("| ")}`;
const values = ({ operands }) => operands
    .flatMap(({ values }) => values)
    .toSorted()
    .join(" ");
const origin = (check) => check.origin.map(({ values }) => values.join(" ")).join();
const place = ({ path, test }) => `${path} ${test?.title}`;
const isWhole = ({ relation }) => relation === "runs";
const obstacles = ({ skips, hindrances }) => skips.length + hindrances.length;
/** Finds, for each check of the base, the one that does its job now: edited, moved or as it was. */
function successorsOf(before, after, context) {
    const successors = new Map();
    const taken = new Set();
    // Where a test has a live copy and a skipped one, the live ones belong together.
    const [olds = [], news = []] = [before, after].map((checks) => checks.toSorted((a, b) => obstacles(a) - obstacles(b)));
    const pair = (key, fits = () => true) => {
        const waiting = groupBy(news.filter((check) => !taken.has(check)).toReversed(), key);
        for (const was of olds.filter((check) => !successors.has(check))) {
            const candidates = waiting.get(key(was)) ?? [];
            const nearest = candidates.slice(-CANDIDATES);
            const at = nearest.findLastIndex((now) => fits(now, was));
            const [now] = at < 0 ? [] : candidates.splice(at - nearest.length, 1);
            if (now)
                successors.set(was, now);
            if (now)
                taken.add(now);
        }
    };
    const isEdit = (now, was) => covers_covers(now, was, context);
    const isMove = (now, was) => hasSameOrigin(now, was, context);
    const notEmptied = (now, was) => was.trivial || !now.trivial;
    const ofWhole = (key) => (check) => isWhole(check) ? key(check) : undefined;
    const ofPart = (key) => (check) => isWhole(check) ? undefined : key(check);
    pair(ofWhole(place), notEmptied);
    pair(ofWhole(successors_text));
    pair(ofWhole(({ test }) => test?.name), notEmptied);
    pair(ofPart((check) => `${place(check)} ${successors_text(check)} ${origin(check)}`));
    pair(ofPart((check) => `${place(check)} ${successors_text(check)}`));
    pair(ofPart((check) => `${successors_text(check)} ${origin(check)}`));
    pair(ofPart((check) => `${check.test?.name} ${successors_text(check)}`));
    pair(ofPart(successors_text), isMove);
    pair(ofPart((check) => `${check.test?.name} ${values(check)}`), isEdit);
    pair(ofPart((check) => check.test?.name ?? check.path), isEdit);
    pair(ofPart((check) => `${check.relation} ${values(check)}`), (now, was) => isEdit(now, was) && isMove(now, was));
    // One assertion in a helper or in a loop over cases can stand for many.
    const shared = news.filter((check) => !isWhole(check) && (!check.test || !taken.has(check)));
    const callers = new Set(shared.filter((check) => check.relation === "helper" && !taken.has(check)).map(place));
    const general = groupBy(shared, ({ relation }) => relation);
    const local = groupBy(shared, ({ path, relation }) => `${path} ${relation}`);
    for (const was of olds.filter((check) => !successors.has(check) && !isWhole(check))) {
        const pools = [local.get(`${was.path} ${was.relation}`), general.get(was.relation)];
        const candidates = pools.flatMap((pool) => pool?.slice(0, CANDIDATES) ?? []);
        const now = candidates.find((now) => (!taken.has(now) || callers.has(place(was))) && standsFor(now, was, context));
        if (now)
            successors.set(was, now);
    }
    return successors;
}
function standsFor(now, was, context) {
    const inputs = [...was.operands, ...was.origin].flatMap(({ values }) => values);
    const own = new Set([...now.operands, ...now.origin].flatMap(({ values }) => values));
    const handedOver = inputs.filter((value) => !own.has(value));
    const isShared = handedOver.length > 0 ? handedOver.every((value) => context.moved.has(value)) : !now.test && !!was.test;
    return isShared && covers_covers(now, was, context);
}

;// CONCATENATED MODULE: ./gates/weakening/tests.js






const SAMPLES = /(^|\/)_*(fixtures|testdata)_*\//;
/** What the change takes away from the tests' own code. */
function weakenedTests(edits) {
    const before = edits.flatMap(({ path, before }) => (SAMPLES.test(path) ? [] : testFile(path, before)));
    const after = edits.flatMap(({ path, after }) => testFile(path, after));
    const was = before.flatMap(({ checks }) => checks);
    const now = after.flatMap(({ checks }) => checks);
    const successors = successorsOf(was, now, { moved: moved(before, after), retired: retired(edits) });
    const taken = new Set(successors.values());
    const added = groupBy(now.filter((check) => !taken.has(check)), ({ path, test }) => `${path} ${test?.title}`);
    const titles = new Set(now.map(({ path, test }) => `${path} ${test?.title}`));
    const deleted = new Set(edits.filter(({ after }) => after === undefined).map(({ path }) => path));
    const judge = (checks) => {
        const demands = demandsAmong(checks);
        const lost = demands.filter((check) => !successors.has(check));
        const [{ path, test } = { path: "" }] = checks;
        const key = `${path} ${test?.title}`;
        if (test && lost.length > 0 && lost.length === demands.length && !titles.has(key)) {
            return [`deleted the test "${test.name}"`];
        }
        return [
            ...lost.map((check) => describeLoss(check, added.get(key) ?? [])),
            ...demands.flatMap((check) => describeObstacle(check, successors.get(check)) ?? []).slice(0, 1),
        ];
    };
    const findings = before.flatMap(({ path, checks }) => {
        const losses = [...groupBy(checks, ({ test }) => test ?? path).values()].flatMap(judge);
        const isGone = deleted.has(path) && losses.length > 0 && !checks.some((check) => successors.has(check));
        return (isGone ? ["deleted the test file"] : losses).map((what) => ({ path, what }));
    });
    return [...findings, ...narrowings(before, after)];
}
function testFile(path, text) {
    const dialect = dialectOf(path);
    if (!dialect || text === undefined)
        return [];
    return isTestPath(path) || (dialect === RUST && /\btest\b/.test(text)) ? [readTests(path, text, dialect)] : [];
}
/** Those of one test's checks that demanded something. A test with no assertion still demands that it runs. */
function demandsAmong(checks) {
    const live = checks.filter(({ skips, trivial }) => !trivial && skips.every(({ condition }) => condition !== ""));
    const assertions = live.filter(({ relation }) => relation !== "runs");
    // These come and go with a function's signature, and the assertions after them fail in their place.
    const isErrorCheck = ({ quote }) => /\berr != nil$|\.NoError\(/.test(quote);
    const isWrapper = ({ relation, end }, at) => relation === "not throws" && (assertions[at + 1]?.start ?? end) < end;
    const essential = assertions.filter((check, at) => !isErrorCheck(check) && !isWrapper(check, at));
    return [essential, assertions].find(({ length }) => length > 0) ?? live;
}
const within = ({ test }) => (test ? ` in "${test.name}"` : "");
function describeLoss(was, added) {
    if (was.relation === "runs")
        return `emptied the test "${was.test?.name}"`;
    if (was.relation === "case")
        return `removed or changed a case${within(was)}: ${was.quote}`;
    const nearby = added.slice(0, 40).filter(({ relation }) => relation !== "runs" && relation !== "case");
    const edited = nearby.find(({ operands }) => operands[0]?.text === was.operands[0]?.text);
    const now = edited ?? nearby.find(({ trivial }) => trivial);
    if (!now)
        return `removed an assertion${within(was)}: ${was.quote}`;
    if (now.trivial)
        return `replaced ${was.quote}${within(was)} with ${now.quote}, which cannot fail`;
    if (now.quote === was.quote)
        return `changed the expected value of ${was.quote}${within(was)}`;
    return `changed an assertion${within(was)} from ${was.quote} to ${now.quote}`;
}
function describeObstacle(was, now) {
    if (!now)
        return undefined;
    const subject = was.test ? `the test "${was.test.name}"` : was.quote;
    const skip = now.skips.find(({ condition }) => !was.skips.some((known) => known.condition === condition));
    if (skip)
        return `skipped ${subject} with ${skip.quote}`;
    const isInHelperFile = now.path !== was.path && !now.test && !isCollected(now.path);
    if (isCollected(was.path) && !isCollected(now.path) && now.test && !now.path.endsWith(".rs")) {
        return `moved ${subject} to ${now.path}, where runners do not look for tests`;
    }
    const count = (check, why) => check.hindrances.filter((known) => known === why).length;
    const hindrance = now.hindrances.find((why) => count(now, why) > count(was, why) && !(why === UNCALLED && isInHelperFile));
    if (hindrance)
        return `${was.relation === "runs" ? subject : `${was.quote}${within(was)}`} ${hindrance}`;
    return undefined;
}
/** Counted over the whole change, so that a file which had one may move. */
function narrowings(before, after) {
    const known = groupBy(before.flatMap(({ narrowings }) => narrowings), (code) => code);
    return after.flatMap(({ path, narrowings, checks }) => 
    // A script that tests start as a child process may exit as it likes.
    (checks.length > 0 || /setup|conftest|_test\.go$/i.test(path) ? narrowings : [])
        .filter((code) => !SAMPLES.test(path) && !known.get(code)?.pop())
        .map((code) => ({ path, what: `added ${code}, which keeps other tests from running or failing` })));
}
function moved(before, after) {
    const counts = new Map();
    const count = (files, step) => {
        for (const word of files.flatMap(({ setting }) => setting))
            counts.set(word, (counts.get(word) ?? 0) + step);
    };
    count(after, 1);
    count(before, -1);
    return new Set([...counts].filter(([, gain]) => gain > 0).map(([word]) => word));
}
/** Names that the changed files defined, or that the changed product code used, and that are gone from them. */
function retired(edits) {
    const namesIn = (side) => edits.flatMap(({ path, [side]: text }) => {
        const dialect = dialectOf(path);
        if (!dialect || text === undefined)
            return [];
        const { mask } = new Source(text, dialect);
        if (!isTestPath(path))
            return mask.match(/[\w$]+/g) ?? [];
        return [...mask.matchAll(dialect.declaration)].flatMap(({ groups }) => groups?.name ?? groups?.suite ?? []);
    });
    const kept = new Set(namesIn("after"));
    return new Set(namesIn("before").filter((name) => !kept.has(name)));
}

;// CONCATENATED MODULE: ./gates/weakening.js








const MOST_PER_FILE = 8;
const SUBMODULE = "160000";
/** The ways in which `commit` asks less of the code than `base` did. */
async function findWeakenings({ repository, base, commit, loosens }) {
    const [changes, files] = await Promise.all([repository.changes(base, commit), repository.files(base)]);
    const manifests = files.filter(({ path }) => isScriptPath(path));
    const texts = await textsOf(repository, manifests.map(({ sha }) => sha));
    // A test that a script names is judged as a test.
    const programs = new Set(manifests.flatMap(({ path }, at) => programsOf(path, texts[at])).filter((path) => !isTestPath(path)));
    const relevant = changes.filter(({ path, mode }) => mode !== SUBMODULE &&
        (dialectOf(path) || isTestPath(path) || isConfigPath(path) || isScriptPath(path) || programs.has(path)));
    const sides = await textsOf(repository, relevant.flatMap(({ before, sha }) => [before, sha]));
    const edits = relevant.map(({ path }, at) => ({ path, before: sides[2 * at], after: sides[2 * at + 1] }));
    const tested = new Set(files.filter(({ path }) => isTestPath(path) || path.endsWith(".rs")).flatMap(({ path }) => foldersOf(path)));
    const findings = [
        ...weakenedTests(edits),
        ...weakenedData(edits.filter(({ path }) => !isConfigPath(path) && !isScriptPath(path))),
        ...weakenedConfig(edits, (folder) => tested.has(folder)),
        ...weakenedScripts(edits, programs),
    ];
    const isPlanned = plannedBy(loosens);
    return [...groupBy(findings, ({ path }) => path)].flatMap(([path, ofFile]) => shortened(ofFile).map((what) => ({ path, what, planned: isPlanned(path) })));
}
async function textsOf(repository, blobs) {
    return (await repository.objects(blobs)).map((blob) => blob && new TextDecoder().decode(blob));
}
const foldersOf = (path) => ["", ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))];
function shortened(findings) {
    const all = [...new Set(findings.map(({ what }) => what))];
    if (all.length <= MOST_PER_FILE)
        return all;
    return [...all.slice(0, MOST_PER_FILE - 1), `and ${all.length - MOST_PER_FILE + 1} more`];
}

;// CONCATENATED MODULE: ./gates/check.js














/** One check of one commit. */
class Check {
    gates;
    #means;
    #commit;
    #changes;
    #intent;
    #measured = [];
    #others = [];
    /** Runners that found no test on either side. */
    #empty = new Set();
    constructor(means, commit, changes, intent, gates) {
        this.gates = gates;
        this.#means = means;
        this.#commit = commit;
        this.#changes = changes;
        this.#intent = intent;
    }
    static async of(means, commit, intent) {
        const { repository, base, plan } = means;
        const [changes, files] = await Promise.all([repository.changes(base, commit), repository.files(commit)]);
        const isCalledFor = (gate) => !gate.scope || changes.some(({ path }) => covers(gate, path));
        // A package that the change removes has nothing left to check, and its deleted tests count as a weakening.
        const isRemoved = ({ dir }) => changes.some(({ path }) => isWithin(dir, path)) && !files.some(({ path }) => isWithin(dir, path));
        return new Check(means, commit, changes, intent, plan.gates.filter((gate) => isCalledFor(gate) && !isRemoved(gate)));
    }
    async run() {
        const { repository, base, plan } = this.#means;
        const commit = this.#commit;
        const [tree, weakenings] = await Promise.all([
            repository.treeOf(commit),
            findWeakenings({ repository, base, commit, loosens: this.#intent.loosens }),
        ]);
        let proof = without("unproven", "not tried, since the gates could not run");
        try {
            await this.#runGates();
            await this.#doubtExitCodes();
            proof = await this.#prove();
        }
        catch (error) {
            if (!(error instanceof StepError))
                throw error;
            const { purpose, step, message, ending } = error;
            this.#others.push({
                name: purpose,
                command: step.run,
                verdict: "failed",
                summary: message,
                detail: ending.digest,
            });
        }
        const isOnlyProse = this.#changes.every(({ path }) => isProse(path));
        const hasTestCommand = (isOnlyProse ? plan.gates : this.gates).some((gate) => isTest(gate) && !this.#empty.has(gate));
        const gates = [...this.#measured.map(({ result }) => result), ...this.#others];
        const evidence = {
            commit,
            tree,
            hasTestCommand,
            unchecked: this.#unchecked(),
            gates,
            proof,
            weakenings,
            untested: { hunks: [], tried: 0, total: 0 },
        };
        return (0,pipeline_evidence/* faultsIn */.R)(evidence).length > 0 ? evidence : { ...evidence, untested: await this.#findUntested(proof) };
    }
    get #tests() {
        return this.#measured.filter(({ gate }) => isTest(gate));
    }
    async #runGates() {
        const { baseline, bench } = this.#means;
        const bases = await baseline.measure(this.gates);
        const pairs = this.gates.flatMap((gate) => {
            const base = bases.get(gate);
            return base ? [{ gate, base }] : [];
        });
        const trials = [];
        await bench.with(this.#changes, async (site) => {
            for (const pair of pairs.filter(({ gate }) => !isTest(gate))) {
                await this.#record({ ...pair, green: await runGate(site, pair.gate) });
            }
            await this.#askLanguageServers(site);
            for (const pair of pairs.filter(({ gate }) => isTest(gate))) {
                trials.push({ ...pair, green: await runGate(site, pair.gate) });
            }
        });
        for (const { gate, base, green: first } of trials) {
            const isDoubted = mayBeChance(gate, first) && judge(gate, base, first).verdict === "failed";
            const green = isDoubted ? await rerun(bench, this.#changes, this.gates, gate, first) : first;
            await this.#record({ gate, base, green });
        }
    }
    async #record({ gate, base, green }) {
        const { log } = this.#means;
        if (gate.isPerTest && isEmpty(base) && isEmpty(green) && !this.#hasChangedTests(gate)) {
            this.#empty.add(gate);
            return log(`${gate.name}: no tests`);
        }
        const excused = await excusedAmong(vanishedFrom(green, base), {
            ...this.#means,
            ...this.#intent,
            changes: this.#changes,
        });
        const result = judge(gate, base, green, excused);
        this.#measured.push({ gate, base, green, result });
        log(`${gate.name}: ${result.summary}`);
    }
    async #askLanguageServers(site) {
        const { repository, base, config } = this.#means;
        const hasTypeErrors = this.#measured.some(({ gate, result }) => gate.kind === "types" && result.verdict === "failed");
        if (hasTypeErrors || "lsp" in config.gates)
            return;
        const { lspGates } = await __webpack_require__.e(/* import() */ 8557).then(__webpack_require__.bind(__webpack_require__, 58557));
        this.#others.push(...(await lspGates({ ...site, repository, base, commit: this.#commit })));
    }
    #hasChangedTests(gate) {
        const isOwn = (path) => !gate.scope || (gate.scope(path) && isWithin(gate.dir, path));
        return this.#changes.some(({ path, status }) => status !== "deleted" && isTestPath(path) && isOwn(path));
    }
    /** A package's gates also run for a file outside every package, but do not look at it. */
    #unchecked() {
        const looksAt = (path) => this.gates.some((gate) => covers(gate, path) && (!gate.scope || isWithin(gate.dir, path)));
        const isUsed = (path) => this.#means.plan.projects.some((dir) => dir !== "." && isWithin(dir, path)) &&
            this.gates.some((gate) => covers(gate, path));
        const sources = this.#changes.filter(({ path, status }) => status !== "deleted" && isSource(path));
        return sources
            .map(({ path }) => path)
            .filter((path) => !looksAt(path) && !isUsed(path))
            .slice(0, 50);
    }
    /** Runs test gates, after the builds, on the base with other changes than the commit's. */
    #runOn(changes, tests) {
        return this.#means.bench.with(changes, async (site) => {
            const runs = new Map();
            for (const gate of [...this.gates.filter(isBuild), ...tests])
                runs.set(gate, await runGate(site, gate));
            return runs;
        });
    }
    /** A bare exit code 0 also comes from code that ends the process before the tests have run. */
    async #doubtExitCodes() {
        const { repository, base } = this.#means;
        let doubted = this.#tests.filter(({ green, result }) => green.tests.size === 0 && result.verdict === "passed");
        // Where the base passes with canaries too, they say nothing about this command.
        for (const [changes, passes] of [
            [this.#changes, true],
            [[], false],
        ]) {
            const marked = doubted.length > 0 && (await withCanaries(repository, base, [...changes]));
            if (!marked)
                return;
            const runs = await this.#runOn(marked, doubted.map(({ gate }) => gate));
            doubted = doubted.filter(({ gate }) => (runs.get(gate)?.exitCode === 0) === passes);
        }
        for (const { result } of doubted) {
            Object.assign(result, { verdict: "failed", summary: "exit code 0 without running the tests to their end" });
        }
    }
    /** The change's tests on the base's code. They may need a package that it adds, unless a manifest is the fix itself. */
    async #runRed(tried) {
        const tests = this.#changes.filter(({ path }) => isTestPath(path));
        const kept = this.#changes.filter(({ path }) => isTestPath(path) || isManifest(this.#means.plan.installers, path));
        const reds = await this.#runRedOn(kept, tried);
        const trials = this.#tests.map((trial) => ({ ...trial, red: reds.get(trial.gate) }));
        return kept.length > tests.length && proofOf(trials, false).verdict === "failed"
            ? this.#runRedOn(tests, tried)
            : reds;
    }
    /** A test that passed on the base fails here because it was edited, or by chance. A rerun tells which. */
    async #runRedOn(changes, tried) {
        const reds = await this.#runOn(changes, tried);
        for (const { gate, base } of this.#tests) {
            const red = reds.get(gate);
            if (red && mayBeChance(gate, red) && failsOnlyWhatPassed(red, base))
                reds.set(gate, await rerun(this.#means.bench, changes, this.gates, gate, red));
        }
        return reds;
    }
    async #prove() {
        if (!this.#intent.behaviour)
            return without("not-applicable", "the plan declares no change in behaviour");
        if (this.#tests.length === 0)
            return without("not-applicable", "there is no test command for the changed files");
        if (this.#measured.some(({ gate, result }) => (isTest(gate) || isBuild(gate)) && result.verdict === "failed")) {
            return without("unproven", "not tried, since the tests do not pass on the change");
        }
        const tried = this.#tests.map(({ gate }) => gate).filter((gate) => this.#hasChangedTests(gate));
        const reds = tried.length > 0 ? await this.#runRed(tried).catch(onlyStepError) : new Map();
        if (!reds)
            return without("unproven", "the change's dependencies cannot be set up on the base's code");
        const trials = this.#tests.map((trial) => ({ ...trial, red: reds.get(trial.gate) }));
        const hasInlineTests = this.#changes.some(({ path }) => isSource(path) && path.endsWith(".rs"));
        return provenSince(this.#intent.earlier?.ids, proofOf(trials, hasInlineTests), trials);
    }
    async #findUntested(proof) {
        const { repository, config, bench } = this.#means;
        const deadline = Date.now() + config.limits.hunkSeconds * 1000;
        const hunks = await hunksOf(repository, this.#changes);
        const untried = { hunks: [], tried: 0, total: hunks.length };
        if (hunks.length === 0 || this.#tests.length === 0 || config.limits.hunkSeconds === 0)
            return { ...untried, total: 0 };
        // Undoing the only hunk is what the red run did.
        if (hunks.length === 1 && proof.verdict === "proven")
            return { ...untried, tried: 1 };
        const ran = this.#measured.filter(({ gate }) => isTest(gate) || isBuild(gate));
        const green = new Map(ran.map((trial) => [trial.gate, trial.green]));
        const search = (site) => findUntested(hunks, { site, green, deadline, reset: () => bench.reset(site) });
        return (await bench.with(this.#changes, search).catch(onlyStepError)) ?? untried;
    }
}
const isTest = ({ kind }) => kind === "test";
const isBuild = ({ kind }) => kind === "build";
function onlyStepError(error) {
    if (!(error instanceof StepError))
        throw error;
}

;// CONCATENATED MODULE: ./gates/detect/listing.js


/** Folders whose manifests describe something other than the product. */
const ASIDE = /(^|\/)(\.[^/]+|node_modules|vendor|third[-_]party|_*fixtures?_*|testdata|examples?|samples?|demos?|templates?|docs?|website|bench(marks?)?|playgrounds?)\//i;
const READ = /(^|\/)(package\.json|tsconfig\.json|pnpm-workspace\.yaml|\.yarnrc\.yml|pyproject\.toml|setup\.(py|cfg)|tox\.ini|\.pre-commit-config\.yaml|[^/]*requirements[^/]*\.txt|requirements\/[^/]+\.txt|go\.mod|Cargo\.toml|pom\.xml|[^/]+\.(cs|fs|vb)proj)$/;
/** A commit's file names, and the text of its manifests. */
class Listing {
    paths;
    #known;
    #texts;
    constructor(paths, texts) {
        this.paths = paths;
        this.#known = new Set(paths);
        this.#texts = texts;
    }
    static async of(repository, commit) {
        const paths = (await repository.files(commit)).map(({ path }) => path);
        const manifests = paths.filter((path) => READ.test(path) && !/\n|node_modules\//.test(path));
        const texts = await repository.read(commit, manifests);
        return new Listing(paths, new Map(manifests.map((path, index) => [path, texts[index]])));
    }
    has(dir, ...names) {
        return names.some((name) => this.#known.has(external_node_path_.posix.join(dir, name)));
    }
    text(dir, name) {
        return this.#texts.get(external_node_path_.posix.join(dir, name)) ?? "";
    }
    /** The product's own files whose name matches. */
    named(name) {
        return this.paths.filter((path) => name.test(external_node_path_.posix.basename(path)) && !isAside(path));
    }
    /** The product's own folders that hold a file whose name matches. Parents come first. */
    foldersWith(name) {
        return [...new Set(this.named(name).map((path) => external_node_path_.posix.dirname(path)))]
            .filter((dir) => !/(^|\/)(tests?|__tests__)\//.test(dir))
            .sort((a, b) => (a === "." ? -1 : b === "." ? 1 : a < b ? -1 : 1));
    }
}
// In Java and Go, `com/example/demo/` is the product.
const isAside = (path) => ASIDE.test(path.replace(/\/src\/.*/, "/"));
/** The innermost of `dirs` that holds the path. */
const nearest = (dirs, path) => dirs.filter((dir) => isWithin(dir, path)).sort((a, b) => depth(b) - depth(a))[0];
const depth = (dir) => (dir === "." ? 0 : dir.split("/").length);

;// CONCATENATED MODULE: ./gates/detect/toml.js


/** A file that does not parse is empty here. Its own tool says what is wrong with it. */
function parseToml(text) {
    try {
        return (0,smol_toml_dist/* parse */.qg)(text);
    }
    catch {
        return {};
    }
}
const valueAt = (value, ...keys) => keys.reduce((found, key) => (isTable(found) ? found[key] : undefined), value);
function tableAt(value, ...keys) {
    const found = valueAt(value, ...keys);
    return isTable(found) ? found : {};
}

;// CONCATENATED MODULE: ./gates/detect/cargo.js




const TABLES = ["dependencies", "dev-dependencies", "build-dependencies"];
/** `registry` is a name, which the base's config gives its address. */
const FROM_REGISTRY = /^(version|registry|package|features|default-features|optional|workspace)$/;
function detectCargo(listing) {
    const all = listing
        .foldersWith(/^Cargo\.toml$/)
        .map((dir) => ({ dir, toml: parseToml(listing.text(dir, "Cargo.toml")) }));
    const workspaces = all.filter(({ toml }) => toml.workspace).map(({ dir }) => dir);
    const crates = all.filter(({ toml }) => toml.package);
    const rootOf = (dir) => nearest(workspaces, dir) ?? dir;
    return {
        projects: crates.map(({ dir, toml }) => {
            const needed = namesNeededBy(toml);
            const uses = crates.filter((other) => needed.includes(valueAt(other.toml, "package", "name")));
            const usesClippy = /lints\.clippy/.test(listing.text(dir, "Cargo.toml") + listing.text(rootOf(dir), "Cargo.toml"));
            const lint = usesClippy || listing.has(rootOf(dir), "clippy.toml", ".clippy.toml") ? "cargo clippy" : undefined;
            return { dir, language: "rust", uses: uses.map((other) => other.dir), commands: { lint, test: "cargo test" } };
        }),
        installers: [...new Set(crates.map(({ dir }) => rootOf(dir)))].map((dir) => ({
            dir,
            install: listing.has(dir, "Cargo.lock") ? "cargo fetch --locked" : "cargo fetch",
            update: "cargo fetch",
            cache: "target",
            manifests: /(^|\/)Cargo\.(toml|lock)$/,
            fetch(edits) {
                const manifests = edits.filter(({ path, before }) => path.endsWith(".toml") && before);
                return {
                    run: "cargo fetch",
                    files: Object.fromEntries(manifests.map((edit) => [edit.path, withNewVersions(edit)])),
                };
            },
        })),
        formatters: crates.map(({ dir, toml }) => {
            const shared = valueAt(all.find((other) => other.dir === rootOf(dir))?.toml, "workspace", "package", "edition");
            const edition = [valueAt(toml, "package", "edition"), shared].find((year) => /^\d+$/.test(JSON.stringify(year ?? "").slice(1, -1)));
            // Given a file's name, rustfmt would also rewrite each module that the file declares.
            const format = `rustfmt --edition ${typeof edition === "string" ? edition : "2015"} <"$file"`;
            return { dir, files: /\.rs$/, run: `for file; do text=$(${format}) && printf '%s\\n' "$text" >"$file"; done` };
        }),
    };
}
const namesNeededBy = (toml) => [toml, ...Object.values(tableAt(toml, "target"))]
    .flatMap((section) => TABLES.flatMap((table) => Object.entries(tableAt(section, table))))
    .map(([name, source]) => valueAt(source, "package") ?? name);
/** The base's manifest, plus what the change wants from the base's registries. */
function withNewVersions({ before, after }) {
    const [manifest, changed] = [parseToml(before), parseToml(after)];
    const isPlain = (source) => !isTable(source) || Object.keys(source).every((key) => FROM_REGISTRY.test(key));
    for (const keys of [[], ["workspace"]]) {
        for (const table of TABLES) {
            const plain = Object.entries(tableAt(changed, ...keys, table)).filter(([, source]) => isPlain(source));
            const section = tableAt(manifest, ...keys);
            if (plain.length > 0)
                section[table] = { ...tableAt(section, table), ...Object.fromEntries(plain) };
        }
    }
    return (0,smol_toml_dist/* stringify */.As)(manifest);
}

;// CONCATENATED MODULE: ./gates/detect/project.js
/** The entries that `list` finds after the edits and not before. */
const addedBy = (edits, list) => [
    ...new Set(edits.flatMap(({ path, before, after }) => {
        const old = new Set(list(before, path));
        return list(after, path).filter((entry) => !old.has(entry));
    })),
];
/** One script that tries every command, whatever fails. */
const eachOf = (commands) => commands.join("\n") || "true";

;// CONCATENATED MODULE: ./gates/detect/dotnet.js




const IS_TEST = /Microsoft\.NET\.Test\.Sdk|MSTest\.Sdk|<IsTestProject>\s*true|Include="(xunit|NUnit|MSTest)\b/i;
function detectDotnet(listing) {
    const all = listing.named(/\.(cs|fs|vb)proj$/).map((path) => {
        const [dir, text] = [external_node_path_.posix.dirname(path), listing.text(".", path)];
        const references = xml_elements(text, "ProjectReference").map(({ attribs }) => attribs.Include ?? "");
        const uses = references.map((reference) => external_node_path_.posix.dirname(external_node_path_.posix.join(dir, reference.replaceAll("\\", "/"))));
        return { path, dir, uses, isTest: IS_TEST.test(text) };
    });
    // Restoring or building a project covers those that it refers to.
    const leaves = all.filter(({ dir }) => !all.some(({ uses }) => uses.includes(dir)));
    const [first] = leaves;
    if (!first)
        return { projects: [], installers: [], formatters: [] };
    const install = leaves.map(({ path }) => `dotnet restore ${quote(path)}`).join(" && ");
    const add = (reference) => `dotnet add ${quote(first.path)} package ${reference}`;
    return {
        projects: all.map((project) => {
            const file = `${quote(external_node_path_.posix.basename(project.path))} --no-restore`;
            const lint = leaves.includes(project) ? `dotnet build ${file}` : undefined;
            const commands = project.isTest ? { test: `dotnet test ${file}` } : { lint };
            return { dir: project.dir, language: "dotnet", uses: project.uses, commands };
        }),
        installers: [
            {
                dir: ".",
                install,
                update: install,
                manifests: /\.(cs|fs|vb)proj$|(^|\/)(Directory\.\w+\.props|packages\.lock\.json)$/,
                fetch: (edits) => ({ run: eachOf(addedBy(edits, packagesIn).map(add)) }),
            },
        ],
        formatters: listing.has(".", ".editorconfig")
            ? [{ dir: ".", files: /\.(cs|vb)$/, run: 'dotnet format whitespace . --folder --include "$@"' }]
            : [],
    };
}
const packagesIn = (text) => [...xml_elements(text, "PackageReference"), ...xml_elements(text, "PackageVersion")]
    .map(({ attribs }) => `${attribs.Include ?? ""} --version ${attribs.Version ?? ""}`)
    .filter((reference) => /^\w[\w.-]* --version \d[\w.+-]*$/.test(reference));

;// CONCATENATED MODULE: ./gates/detect/go.js

const DOWNLOAD = "go mod download";
/** `module@version` for each requirement. A `replace` line has an arrow, and so is not among them. */
const required = (text) => [...text.matchAll(/^(?:require)?\s+(\w[\w.~/-]*) (v[\w.+-]+)\s*(?:\/\/.*)?$/gm)].map(([, name, version]) => `${name}@${version}`);
/** Within a module, Go's own test cache passes over the packages that a change cannot affect. */
function detectGo(listing) {
    const modules = listing.foldersWith(/^go\.mod$/).map((dir) => {
        const text = listing.text(dir, "go.mod");
        return { dir, name: /^module\s+"?([^\s"]+)/m.exec(text)?.[1], needs: required(text) };
    });
    return {
        projects: modules.map(({ dir, needs }) => ({
            dir,
            language: "go",
            uses: modules.filter(({ name }) => needs.some((need) => need.startsWith(`${name}@`))).map((other) => other.dir),
            commands: { lint: "go vet ./...", test: "go test ./..." },
        })),
        installers: modules.map(({ dir, needs }) => ({
            dir,
            install: DOWNLOAD,
            update: DOWNLOAD,
            isIdle: needs.length === 0 || listing.has(dir, "vendor/modules.txt"),
            manifests: /(^|\/)go\.(mod|sum)$/,
            fetch: (edits) => ({ run: eachOf(addedBy(edits, required).map((module) => `${DOWNLOAD} ${module}`)) }),
        })),
        formatters: modules.map(({ dir }) => ({ dir, files: /\.go$/, run: 'gofmt -w "$@"' })),
    };
}

;// CONCATENATED MODULE: ./gates/detect/maven.js





function detectMaven(listing) {
    const poms = listing.foldersWith(/^pom\.xml$/).map((dir) => {
        const text = listing.text(dir, "pom.xml");
        const [project] = xml_elements(text, "project");
        const needs = [...xml_elements(text, "dependency"), ...xml_elements(text, "parent")];
        return {
            dir,
            name: textOf(child(project, "artifactId")),
            needs: needs.map((need) => textOf(child(need, "artifactId"))),
            hasModules: child(project, "modules") !== undefined,
            lint: ["spotless", "checkstyle"].find((tool) => new RegExp(`>(maven-)?${tool}-(maven-)?plugin<`).test(text)),
        };
    });
    const reactors = poms.filter(({ hasModules }) => hasModules).map(({ dir }) => dir);
    const outermost = reactors.filter((dir) => nearest(reactors, external_node_path_.posix.dirname(dir)) === undefined || dir === ".");
    const rootOf = (dir) => nearest(outermost, dir) ?? dir;
    const program = (root, from = root) => `${listing.has(root, "mvnw") ? `./${external_node_path_.posix.join(external_node_path_.posix.relative(from, root), "mvnw")}` : "mvn"} -B -ntp`;
    const projects = poms.map(({ dir, needs, hasModules, lint }) => {
        const root = rootOf(dir);
        const uses = poms.filter((other) => other.dir !== dir && needs.includes(other.name));
        const mvn = program(root, dir);
        const inReactor = `${mvn} -f ${quote(external_node_path_.posix.join(external_node_path_.posix.relative(dir, root), "pom.xml"))} -pl ${quote(external_node_path_.posix.relative(root, dir))}`;
        // `-am test` would run the tests of the modules upstream again for each module.
        const upstream = uses.some((other) => !other.hasModules) ? `${inReactor} -am -q -DskipTests install && ` : "";
        const test = dir === root ? `${mvn} test` : `${upstream}${inReactor} test`;
        const commands = {
            test: hasModules ? undefined : test,
            lint: lint && dir === root ? `${mvn} ${lint}:check` : undefined,
        };
        return { dir, language: "java", uses: uses.map((other) => other.dir), commands };
    });
    const installers = [...new Set(poms.map(({ dir }) => rootOf(dir)))].map((dir) => {
        const install = `${program(dir)} -q -DskipTests test`;
        const get = (artifact) => `${program(dir)} -q dependency:get -Dartifact=${artifact}`;
        return {
            dir,
            install,
            update: install,
            manifests: /(^|\/)pom\.xml$/,
            fetch: (edits) => ({ run: eachOf(addedBy(edits, artifactsIn).map(get)) }),
        };
    });
    return { projects, installers, formatters: [] };
}
function artifactsIn(pom) {
    const [properties] = xml_elements(pom, "properties");
    return xml_elements(pom, "dependency")
        .map((need) => ["groupId", "artifactId", "version"].map((part) => textOf(child(need, part))).join(":"))
        .map((artifact) => artifact.replace(/\$\{([^}]+)\}/g, (_, name) => textOf(child(properties, name))))
        .filter((artifact) => /^\w[\w.-]*:\w[\w.-]*:\w[\w.-]*$/.test(artifact));
}

;// CONCATENATED MODULE: ./gates/detect/node-install.js

const MANAGERS = {
    npm: { frozen: "npm ci", loose: "npm install", noScripts: "--ignore-scripts", rebuild: "npm rebuild" },
    pnpm: {
        frozen: "pnpm install --frozen-lockfile",
        loose: "pnpm install --no-frozen-lockfile",
        noScripts: "--ignore-scripts",
        rebuild: "pnpm rebuild --pending -r",
    },
    yarn: { frozen: "yarn install --frozen-lockfile", loose: "yarn install", noScripts: "--ignore-scripts", rebuild: "" },
    berry: {
        frozen: "yarn install --immutable",
        loose: "yarn install --no-immutable",
        noScripts: "--mode=skip-build",
        rebuild: "",
    },
};
const LOCKS = ["package-lock.json", "npm-shrinkwrap.json", "pnpm-lock.yaml", "yarn.lock"];
const INSTALL_FIELDS = [...DEPENDENCY_FIELDS, "name", "workspaces", "overrides", "resolutions", "pnpm"];
const node_install_NAME = /^(@\w[\w.-]*\/)?\w[\w.-]*$/;
/** A version, range or tag. An address, a path, a tarball and `user/repo` all fail this. */
const node_install_FROM_REGISTRY = /^(workspace:|npm:(@\w[\w.-]*\/)?\w[\w.-]*@)?(?!\.)(?!.*\.(tgz|tar|gz)$)[\w.^~<>=|* +-]*$/i;
function managerOf(listing, dir, { packageManager }) {
    const declared = typeof packageManager === "string" ? packageManager : "";
    const isYarn = declared ? declared.startsWith("yarn@") : listing.has(dir, "yarn.lock");
    if (declared.startsWith("pnpm@") || listing.has(dir, "pnpm-lock.yaml", "pnpm-workspace.yaml"))
        return "pnpm";
    if (!isYarn || (!declared && listing.has(dir, "package-lock.json")))
        return "npm";
    return listing.has(dir, ".yarnrc.yml") || /^yarn@(?!1\.)/.test(declared) ? "berry" : "yarn";
}
function nodeInstaller(listing, dir, manager, members) {
    const { frozen, loose, noScripts, rebuild } = MANAGERS[manager];
    const isLocked = listing.has(dir, ...LOCKS);
    const isLockless = manager === "npm" && !isLocked;
    const install = isLockless ? `${loose} --no-package-lock` : loose;
    const update = manager === "berry" ? install : `${install} --prefer-offline`;
    const isBare = members.length === 1 && members.flatMap(dependenciesOf).length === 0;
    return {
        dir,
        install: isLocked ? frozen : install,
        update: rebuild ? `${update} && ${rebuild}` : update,
        isIdle: isBare && manager !== "berry",
        isLockless,
        manifests: /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|yarn\.lock|patches\/[^/]+\.patch)$/,
        matters: ({ path, before, after }) => !isPackage(path) || installedBy(before) !== installedBy(after),
        fetch: (edits) => ({
            run: `${install} ${noScripts}`,
            files: Object.fromEntries(edits.filter(({ path, after }) => isPackage(path) && after).map((edit) => [edit.path, node_install_withNewVersions(edit)])),
        }),
    };
}
const isPackage = (path) => /(^|\/)package\.json$/.test(path);
function installedBy(text) {
    const manifest = parsePackage(text);
    return JSON.stringify(INSTALL_FIELDS.map((field) => manifest?.[field]));
}
/** The base's manifest, plus what the change wants from the base's registries. */
function node_install_withNewVersions({ before, after }) {
    const changed = parsePackage(after) ?? {};
    const manifest = parsePackage(before) ?? { name: changed.name, version: changed.version };
    for (const field of DEPENDENCY_FIELDS) {
        const wanted = Object.entries(changed[field] ?? {});
        const plain = wanted.filter(([name, range]) => node_install_NAME.test(name) && node_install_FROM_REGISTRY.test(range));
        manifest[field] = { ...manifest[field], ...Object.fromEntries(plain) };
    }
    return JSON.stringify(manifest);
}

;// CONCATENATED MODULE: ./gates/detect/node.js










/** npm's own `echo "Error: no test specified" && exit 1`, and the like. */
const node_PLACEHOLDER = /^(\s*(echo\s*("[^"]*"|'[^']*'|[^&;|]*)|exit \d+|true|:)\s*(&&|;|$))*$/;
const CHORE = /^((cd|echo|exit|export|rm|rimraf|mkdir|cp|true)\b|$)/;
function detectNode(listing) {
    const members = membersIn(listing);
    const scripts = new Map(members.map(({ dir, manifest }) => [dir, manifest.scripts ?? {}]));
    const projects = members.map((member) => projectOf(member, members, listing, scripts));
    addTypeChecks(projects, members, listing);
    const installers = members
        .filter(({ dir, root }) => dir === root)
        .map(({ dir, manager }) => {
        const manifests = members.filter(({ root }) => root === dir).map(({ manifest }) => manifest);
        return nodeInstaller(listing, dir, manager, manifests);
    });
    return { projects, installers, formatters: members.flatMap(formatterOf), scripts };
}
function membersIn(listing) {
    const all = listing.paths.filter((path) => /(^|\/)package\.json$/.test(path)).map((path) => external_node_path_.posix.dirname(path));
    const members = new Map();
    for (const root of listing.foldersWith(/^package\.json$/)) {
        const manifest = parsePackage(listing.text(root, "package.json"));
        // A nested package.json that only sets `type`, or a vendored library's, is no project.
        const isProject = root === "." || manifest?.scripts || listing.has(root, "tsconfig.json");
        if (!manifest || !isProject || members.has(root))
            continue;
        const manager = managerOf(listing, root, manifest);
        members.set(root, { dir: root, manifest, root, manager });
        const isMember = workspaceMatcher(listing, root, manifest);
        for (const dir of all.filter((dir) => dir !== root && isWithin(root, dir) && isMember(external_node_path_.posix.relative(root, dir)))) {
            const own = parsePackage(listing.text(dir, "package.json"));
            if (own)
                members.set(dir, { dir, manifest: own, root, manager });
        }
    }
    return [...members.values()];
}
function workspaceMatcher(listing, dir, { workspaces }) {
    const declared = (0,yaml_dist.parseDocument)(listing.text(dir, "pnpm-workspace.yaml")).toJS() ?? workspaces;
    const list = isTable(declared) ? declared.packages : declared;
    const globs = (Array.isArray(list) ? list : []).map((glob) => String(glob).replace(/(?<=^!?)\.\/|\/$/g, ""));
    const ignore = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
    return picomatch(globs.filter((glob) => /^[^!]/.test(glob)), { ignore });
}
function projectOf(member, members, listing, scripts) {
    const { dir, manifest, manager } = member;
    const program = manager === "berry" ? "yarn" : manager;
    const children = members.filter((other) => other.root === dir && other !== member);
    const command = (name) => {
        const run = name === "test" ? `${program} test` : `${program} run ${name}`;
        if (node_PLACEHOLDER.test(manifest.scripts?.[name] ?? ""))
            return undefined;
        // The packages' own scripts can be chosen by what changed, which one that runs them all cannot.
        const behind = scriptsBehind({ dir, run }, scripts).filter((script) => script.dir === dir);
        const onlyDelegates = behind.some(({ run }) => delegates(run)) && !behind.some((script) => checksItself(script, scripts));
        return onlyDelegates && children.some((child) => child.manifest.scripts?.[name]) ? undefined : run;
    };
    const needed = new Set(dependenciesOf(manifest));
    const uses = members.filter((other) => other !== member && needed.has(String(other.manifest.name)));
    const build = buildScriptOf(member, members, listing);
    const types = typesScriptOf(manifest);
    return {
        dir,
        language: "js",
        uses: uses.map((other) => other.dir),
        commands: {
            build: build && command(build),
            types: types && command(types),
            lint: command("lint"),
            test: command(node_PLACEHOLDER.test(manifest.scripts?.test ?? "") ? "test:unit" : "test"),
        },
    };
}
/** Whether a script checks anything that is not left to other packages or other scripts. */
function checksItself({ dir, run }, scripts) {
    const links = run.split(/&&|\|\||;|\s&\s|\n/).map((link) => link.trim());
    return links.some((link) => {
        if (delegates(link) || CHORE.test(link))
            return false;
        if (runsTestRunner(link))
            return true;
        const isBuild = BUILDS.test(link) && !/lint|test/.test(link);
        return !isBuild && scriptsBehind({ dir, run: link }, scripts).length === 0;
    });
}
/** A script that only calls tsc adds nothing to Castle's own call, which also follows references. */
const typesScriptOf = ({ scripts = {} }) => ["type-check", "typecheck"].find((name) => scripts[name] && !/^tsc\b[^&;]*$/.test(scripts[name]));
/** Tests would otherwise find no build output, or the base's. */
function buildScriptOf({ dir, manifest }, members, listing) {
    const { scripts = {}, main, exports, name } = manifest;
    const onInstall = ["prepare", "postinstall"].find((hook) => BUILDS.test(scripts[hook] ?? ""));
    const entries = JSON.stringify([main, exports]).match(/(?<=")[^"*]+\.[cm]?js(?=")/g) ?? [];
    const isUsed = members.some((other) => dependenciesOf(other.manifest).includes(String(name)));
    return isUsed && scripts.build && entries.some((entry) => !listing.has(dir, entry)) ? "build" : onInstall;
}
const BUILDS = /(?<![\w-])(build|generate|codegen|compile|tsc|tsup|tshy)(?![\w-])/;
function addTypeChecks(projects, members, listing) {
    const packages = members.map(({ dir }) => dir);
    const configs = listing.foldersWith(/^tsconfig\.json$/);
    const all = [...new Set([...configs, ...packages.filter((dir) => listing.has(dir, "tsconfig.json"))])];
    const outer = (dir) => all.filter((other) => other !== dir && isWithin(other, dir));
    const has = (dir, keys) => new RegExp(`^[^/\\n]*"(${keys})"\\s*:`, "m").test(listing.text(dir, "tsconfig.json"));
    const chosen = all.filter((dir) => packages.includes(dir) || outer(dir).length === 0);
    for (const dir of chosen) {
        const isOnlyExtended = !has(dir, "include|files|references") && chosen.some((other) => outer(other).includes(dir));
        if (isOnlyExtended && !hasOwnSource(dir, chosen, listing))
            continue;
        const owner = members.find((member) => member.dir === nearest(packages, dir));
        // With project references, plain tsc checks none of them.
        const flags = has(dir, "references") ? "--build" : "--noEmit";
        // tsc cannot resolve an import of a .vue file.
        const declaring = members.filter((member) => member === owner || member.dir === owner?.root);
        const compiler = declaring.some(({ manifest }) => dependenciesOf(manifest).includes("vue-tsc")) ? "vue-tsc" : "tsc";
        const types = `${owner?.manager === "berry" ? "yarn run -T" : "npx"} ${compiler} ${flags}`;
        const project = projects.find((found) => found.dir === dir);
        if (project)
            project.commands.types ??= types;
        else
            projects.push({ dir, language: "js", uses: [], commands: { types } });
    }
}
const hasOwnSource = (dir, configs, listing) => listing.named(/(?<!\.config|\.workspace|\.d)\.[cm]?tsx?$/).some((path) => nearest(configs, path) === dir);
function formatterOf({ dir, manifest, manager }) {
    const needed = dependenciesOf(manifest);
    const via = manager === "berry" ? "yarn " : "";
    if (manifest.devDependencies?.prettier)
        return [{ dir, files: /./, run: `${via}prettier --write --ignore-unknown "$@"` }];
    if (!needed.includes("@biomejs/biome"))
        return [];
    return [
        { dir, files: /\.([cm]?[jt]sx?|jsonc?|css)$/, run: `${via}biome format --write --no-errors-on-unmatched "$@"` },
    ];
}

;// CONCATENATED MODULE: ./gates/detect/python.js






const MARKERS = /^(pyproject\.toml|setup\.py|setup\.cfg|requirements\.txt|pytest\.ini|tox\.ini|manage\.py)$/;
const MANIFESTS = /(^|\/)(pyproject\.toml|setup\.(py|cfg)|(uv|poetry)\.lock|[^/]*requirements[^/]*\.txt|requirements\/[^/]+\.txt)$/;
const REQUIREMENT_FILES = ["", "-dev", "_dev", "-test", "_test", "/base", "/dev", "/test"]
    .map((suffix) => `requirements${suffix}.txt`)
    .concat("dev-requirements.txt", "test-requirements.txt");
const TEST_FOLDER = /(^|\/)tests?$/;
const DEPENDENCY_TABLES = [
    "dependency-groups",
    ...["dependencies", "optional-dependencies", "requires-python"].map((key) => `project.${key}`),
    ...["dependencies", "dev-dependencies", "group", "extras", "source"].map((key) => `tool.poetry.${key}`),
];
const python_FOR_TESTS = /^(dev|tests?|testing|lint)$/;
/** A name with extras and versions. Options, addresses and paths fail this. */
const FROM_INDEX = /^\w[\w.-]*(?<!\.whl|\.gz|\.zip)(\[[\w,. -]+\])?\s*([<>=!~]=?=?\s*[\w.*+!-]+\s*,?\s*)*$/;
const python_PYTHON = ".venv/bin/python";
// The runner's own packages stay in sight, so what an earlier step of the workflow installed counts.
const CREATE = `python3 -m venv --system-site-packages --without-pip .venv`;
const WITH_PIP = `(${python_PYTHON} -c 'import pip' 2>/dev/null || ${python_PYTHON} -m ensurepip)`;
/** `hasVenv` is false when the repository's own set-up installs elsewhere. */
function detectPython(listing, hasVenv) {
    const marked = projectFolders(listing);
    const tests = listing.named(/^(test_.*|.*_test|tests)\.py$/);
    const dirs = tests.some((path) => !nearest(marked, path)) ? [".", ...marked] : marked;
    const packages = dirs
        .filter((dir) => listing.paths.some((path) => path.endsWith(".py") && isWithin(dir, path)))
        .map((dir) => packageOf(listing, dir, dirs, tests.some((path) => nearest(dirs, path) === dir)));
    const python = ({ dir, root }) => (hasVenv ? external_node_path_.posix.join(external_node_path_.posix.relative(dir, root), python_PYTHON) : "python3");
    const projects = packages.map((own) => python_projectOf(listing, own, packages, python(own)));
    const checked = packages.filter((_, index) => Object.values(projects[index]?.commands ?? {}).some(Boolean));
    return {
        projects,
        installers: packages
            .filter(({ dir }) => checked.some(({ root }) => root === dir))
            .map((own) => installerOf(listing, own, packages)),
        formatters: packages.flatMap((own) => python_formatterOf(listing, own)),
    };
}
const isTestFolder = (listing, dir) => TEST_FOLDER.test(dir) && !declaresPackage(listing, dir) && !listing.has(dir, "uv.lock");
function declaresPackage(listing, dir) {
    const pyproject = parseToml(listing.text(dir, "pyproject.toml"));
    const keys = ["project", "build-system", ...DEPENDENCY_TABLES];
    return listing.has(dir, "setup.py", "poetry.lock") || keys.some((key) => valueAt(pyproject, ...key.split(".")));
}
/** The nearest folder, from this one up, that says what to install. */
function installedFrom(listing, dir) {
    if (declaresPackage(listing, dir) || listing.has(dir, ...REQUIREMENT_FILES))
        return dir;
    return dir === "." ? undefined : installedFrom(listing, external_node_path_.posix.dirname(dir));
}
/** A folder of tests belongs to the project around it. */
function projectFolders(listing) {
    const marked = listing.foldersWith(MARKERS);
    const own = marked.filter((dir) => !isTestFolder(listing, dir));
    const owners = marked.map((dir) => nearest(own, dir) ?? external_node_path_.posix.dirname(dir));
    return [...new Set(owners.flatMap((dir) => [installedFrom(listing, dir) ?? dir, dir]))];
}
function packageOf(listing, dir, dirs, hasTests) {
    const pyproject = parseToml(listing.text(dir, "pyproject.toml"));
    const names = ["pyproject.toml", "setup.py", "setup.cfg", "tox.ini", ...REQUIREMENT_FILES];
    const textIn = (folder) => names.map((name) => listing.text(folder, name)).join("\n");
    const text = textIn(dir);
    const root = nearest(listing.foldersWith(/^uv\.lock$/), dir) ?? installedFrom(listing, dir) ?? dir;
    const testFolders = listing
        .foldersWith(/requirements.*\.txt$|^pytest\.ini$/)
        .filter((folder) => isTestFolder(listing, folder) && nearest(dirs, folder) === dir);
    const name = valueAt(pyproject, "project", "name") ?? valueAt(pyproject, "tool", "poetry", "name");
    const usesPytest = /\bpytest-django\b/.test(textIn(root)) ||
        [dir, ...testFolders].some((at) => /\bpytest\b/.test(textIn(at)) || listing.has(at, "pytest.ini", "conftest.py"));
    const isDjango = !usesPytest && listing.has(dir, "manage.py");
    return {
        dir,
        name: normal(typeof name === "string" ? name : (/\bname\s*=\s*["']?([\w.-]+)/.exec(text)?.[1] ?? "")),
        pyproject,
        text,
        root,
        testFolders,
        tests: hasTests ? (isDjango ? "django" : "pytest") : undefined,
    };
}
const normal = (name) => name.toLowerCase().replace(/[-_.]+/g, "-");
const nameOf = (requirement) => normal(/^[\w.-]*/.exec(requirement)?.[0] ?? "");
const strings = (value) => [value].flat(2).filter((entry) => typeof entry === "string");
function requirementsIn(text, path) {
    if (path.endsWith(".txt"))
        return text.split("\n").map((line) => line.replace(/[#;\\].*/, "").trim());
    const toml = parseToml(text);
    const poetry = tableAt(toml, "tool", "poetry");
    return [
        ...strings(valueAt(toml, "project", "dependencies")),
        ...strings(Object.values(tableAt(toml, "project", "optional-dependencies"))),
        ...strings(Object.values(tableAt(toml, "dependency-groups"))),
        ...[poetry, ...Object.values(tableAt(poetry, "group"))].flatMap((group) => Object.keys(tableAt(group, "dependencies"))),
    ].map((requirement) => requirement.replace(/;.*/, "").trim());
}
function python_namesNeededBy(listing, { dir }) {
    const manifests = ["pyproject.toml", ...REQUIREMENT_FILES];
    const listed = manifests.flatMap((name) => requirementsIn(listing.text(dir, name), name));
    // `-e ../lib` names a sibling by its folder.
    const names = listed.map((entry) => nameOf(entry.replace(/^(-e )?\.\.?\/(.*\/)?(?=.)/, "")));
    return [...names, ...(listing.text(dir, "setup.py").match(/(?<=["'])[\w.-]+/g) ?? []).map(normal)];
}
function siblingsOf(listing, own, packages) {
    const needed = python_namesNeededBy(listing, own).filter(Boolean);
    return packages.filter((other) => other !== own && needed.includes(other.name));
}
function python_projectOf(listing, own, packages, python) {
    const needed = python_namesNeededBy(listing, own);
    const isSetUp = (tool, ...files) => needed.includes(tool) &&
        (new RegExp(`^\\[(tool\\.)?${tool}\\b`, "m").test(own.text) || listing.has(own.dir, ...files));
    const linters = [
        ...(isSetUp("ruff", "ruff.toml", ".ruff.toml") ? [`${python} -m ruff check .`] : []),
        ...(isSetUp("flake8", ".flake8") ? [`${python} -m flake8 --extend-exclude=.venv`] : []),
    ];
    const runner = own.tests === "django" ? "manage.py test" : `-m pytest${pytestSettings(listing, own)}`;
    const test = own.tests && `${python} ${runner}`;
    const lender = installedFrom(listing, own.dir) ?? own.dir;
    const siblings = siblingsOf(listing, own, packages).map(({ dir }) => dir);
    const uses = lender === own.dir || lender === "." ? siblings : [...siblings, lender];
    return { dir: own.dir, language: "python", uses, commands: { test, lint: linters.join(" && ") || undefined } };
}
/** pytest looks for its settings upwards only. */
function pytestSettings(listing, { dir, text, testFolders }) {
    const folder = testFolders.find((at) => listing.has(at, "pytest.ini"));
    const hasOwn = listing.has(dir, "pytest.ini") || /^\[(tool[.:])?pytest\b/m.test(text);
    return folder && !hasOwn ? ` -c ${quote(external_node_path_.posix.relative(dir, `${folder}/pytest.ini`))}` : "";
}
function changesDependencies({ path, before, after }) {
    const tables = (text) => {
        const toml = parseToml(text);
        return JSON.stringify(DEPENDENCY_TABLES.map((key) => valueAt(toml, ...key.split("."))));
    };
    return external_node_path_.posix.basename(path) !== "pyproject.toml" || tables(before) !== tables(after);
}
function installerOf(listing, own, packages) {
    const { dir, pyproject } = own;
    const wanted = (table) => Object.keys(table).filter((name) => python_FOR_TESTS.test(name));
    const extras = wanted(tableAt(pyproject, "project", "optional-dependencies"));
    const groups = wanted(tableAt(pyproject, "dependency-groups"));
    const pip = listing.has(dir, "uv.lock") ? "uv pip install" : `${python_PYTHON} -m pip install --quiet`;
    const served = packages.filter(({ root }) => root === dir);
    const forTests = served
        .flatMap(({ testFolders }) => testFolders.flatMap((at) => REQUIREMENT_FILES.map((name) => `${at}/${name}`)))
        .filter((path) => listing.has(".", path))
        .map((path) => `-r ${quote(external_node_path_.posix.relative(dir, path))}`);
    const andForTests = forTests.length > 0 ? ` && ${pip} ${forTests.join(" ")}` : "";
    const installer = (install, update = install) => ({
        dir,
        install,
        update,
        manifests: MANIFESTS,
        fetch(edits) {
            const added = addedBy(edits, requirementsIn).filter((entry) => FROM_INDEX.test(entry));
            const outside = added.filter((entry) => !packages.some(({ name }) => name === nameOf(entry)));
            // One call, since a later start of Python would run the .pth files that this one installs.
            return { run: eachOf(outside.length > 0 ? [`${pip} --only-binary :all: ${outside.map(quote).join(" ")}`] : []) };
        },
    });
    const flags = (flag, names) => names.map((name) => ` --${flag} ${name}`).join("");
    if (listing.has(dir, "uv.lock")) {
        const sync = `uv sync --all-packages${flags("extra", extras)}${flags("group", groups)}`;
        return installer(`${sync} --locked${andForTests}`, `${sync} --inexact${andForTests}`);
    }
    if (listing.has(dir, "poetry.lock") || valueAt(pyproject, "tool", "poetry", "dependencies")) {
        const install = `POETRY_VIRTUALENVS_IN_PROJECT=true poetry install${flags("extras", extras)}${andForTests}`;
        return { ...installer(install, `poetry lock && ${install}`), matters: changesDependencies };
    }
    const siblings = siblingsOf(listing, own, packages).map((other) => `-e ${quote(`./${external_node_path_.posix.relative(dir, other.dir)}`)}`);
    const targets = [...siblings, ...pipTargets(listing, own, extras, groups), ...forTests];
    const steps = [
        CREATE,
        ...(targets.length > 0 ? [WITH_PIP, `${pip} ${targets.join(" ")}`] : []),
        ...(served.some(({ tests }) => tests === "pytest")
            ? [`(${python_PYTHON} -c 'import pytest' 2>/dev/null || (${WITH_PIP} && ${pip} pytest))`]
            : []),
    ];
    return { ...installer(steps.join(" && ")), extra: (edits) => extraInstall(edits, pip, dir) };
}
function pipTargets(listing, { dir, pyproject }, extras, groups) {
    const files = REQUIREMENT_FILES.filter((name) => listing.has(dir, name)).map((name) => `-r ${name}`);
    const grouped = strings(groups.map((name) => valueAt(pyproject, "dependency-groups", name)));
    const hasSrc = listing.paths.some((path) => path.startsWith(external_node_path_.posix.join(dir, "src/")));
    if (listing.has(dir, "setup.py") || pyproject["build-system"] || (pyproject.project && hasSrc)) {
        return [...files, `-e ${quote(extras.length > 0 ? `.[${extras.join(",")}]` : ".")}`, ...grouped.map(quote)];
    }
    const optional = extras.map((name) => valueAt(pyproject, "project", "optional-dependencies", name));
    return [
        ...files,
        ...[...strings([valueAt(pyproject, "project", "dependencies"), ...optional]), ...grouped].map(quote),
    ];
}
/** pip's command names the base's files and packages, so it would miss a new file or a new entry in pyproject.toml. */
function extraInstall(edits, pip, dir) {
    const own = edits.filter(({ path }) => ["pyproject.toml", ...REQUIREMENT_FILES].includes(external_node_path_.posix.relative(dir, path).replace(/^(.*\/)?tests?\//, "")));
    const added = addedBy(own, requirementsIn).filter((entry) => FROM_INDEX.test(entry));
    return added.length > 0 ? `${WITH_PIP} && ${pip} ${added.map(quote).join(" ")}` : undefined;
}
function python_formatterOf(listing, { dir, text }) {
    const settings = text + listing.text(".", ".pre-commit-config.yaml");
    const run = /ruff[ .-]format/.test(settings)
        ? "ruff format --force-exclude"
        : /\bblack\b(?!["'])|\[tool\.black/.test(settings) && "black -q";
    return run ? [{ dir, files: /\.pyi?$/, run: `${run} "$@"` }] : [];
}

;// CONCATENATED MODULE: ./gates/detect/scope.js


const NAMES = { build: "build", types: "tsc", lint: "lint", test: "test" };
const KINDS = ["build", "types", "lint", "test"];
/** Each project's gates, with dependencies before their dependents. */
function gatesOf(projects) {
    const reach = new Map(projects.map((project) => [project, withDependencies(project, projects)]));
    const dirsOf = (project) => [...(reach.get(project) ?? [])];
    // A file outside every package, such as a lock file or shared settings, may affect them all.
    const isShared = (path) => !isProse(path) && !projects.some(({ dir }) => dir !== "." && isWithin(dir, path));
    const scopeOf = (dirs) => (path) => isShared(path) || dirs.some((dir) => dir !== "." && isWithin(dir, path));
    const ordered = projects.toSorted((a, b) => dirsOf(a).length - dirsOf(b).length);
    return ordered.flatMap((project) => KINDS.flatMap((kind) => {
        const { dir, language, commands } = project;
        const run = commands[kind];
        if (!run)
            return [];
        // A dependent's tests need this build even when only the dependent has changed.
        const served = kind === "build" ? projects.filter((other) => dirsOf(other).includes(dir)) : [project];
        const hasTwin = projects.some((other) => other !== project && other.dir === dir && other.commands[kind]);
        const name = [NAMES[kind], ...(dir === "." ? [] : [dir]), ...(hasTwin ? [language] : [])].join(":");
        const isWhole = served.some((other) => other.dir === ".");
        return [{ name, kind, run, dir, scope: isWhole ? undefined : scopeOf(served.flatMap(dirsOf)) }];
    }));
}
function withDependencies(project, projects) {
    const dirs = new Set([project.dir]);
    for (const dir of dirs) {
        const found = projects.find((other) => other.dir === dir && other.language === project.language);
        for (const used of found?.uses ?? [])
            dirs.add(used);
    }
    return dirs;
}

;// CONCATENATED MODULE: ./gates/detect.js













const DEFAULT_SECONDS = 900;
/** Tests come last, so that no code of the change has run when the other gates look at it. */
const ORDER = ["build", "types", "lint", "test"];
const detect_listed = ({ name, run, dir }) => dir === "." ? { name, run } : { name, run, dir };
/** The set-up and gate commands for a commit. Runs none of them. */
async function listCommands(repository, commit, config) {
    const { setup, gates } = await planFor(repository, commit, config);
    return { setup: setup.map((step) => detect_listed({ name: "setup", ...step })), gates: gates.map(detect_listed) };
}
async function planFor(repository, base, config) {
    const { setup, format } = config;
    const listing = await Listing.of(repository, base);
    const { scripts, ...node } = detectNode(listing);
    const python = detectPython(listing, setup === undefined || /\.venv|\buv sync/.test(setup || ""));
    const found = [node, python, detectGo(listing), detectCargo(listing), detectMaven(listing), detectDotnet(listing)];
    const installers = setup === false ? [] : found.flatMap((language) => language.installers);
    const projects = found.flatMap((language) => language.projects);
    const detected = [...buildIn(setup || ""), ...gatesOf(projects)];
    const ownFormatter = format ? [{ dir: ".", files: /./, run: `${format} "$@"` }] : [];
    // The setting holds in every folder, and would keep a lock file that is there from being updated.
    const isLockless = node.installers.length > 0 && node.installers.every((installer) => installer.isLockless);
    return {
        setup: setup
            ? [{ run: setup, dir: "." }]
            : installers.filter(({ isIdle }) => !isIdle).map(({ install, dir }) => ({ run: install, dir })),
        installers,
        projects: projects.map(({ dir }) => dir),
        gates: withConfigured(detected, config.gates, scripts),
        formatters: format === undefined ? found.flatMap((language) => language.formatters) : ownFormatter,
        scripts,
        env: isLockless ? { npm_config_package_lock: "false" } : {},
    };
}
/** Set-up runs on the base alone, so what it builds has to be built again from the change. */
function buildIn(setup) {
    const links = linksOf(setup);
    const isBuild = (link) => (BUILDS.test(link) || /pip3? install \.\S*$/.test(link)) && !/[\n;]|\|\|/.test(link);
    const kept = links
        .slice(0, links.findLastIndex(isBuild) + 1)
        .filter((link) => isBuild(link) || /^(cd|export|source|\.) /.test(link));
    return kept.length > 0 ? [{ name: "build:setup", kind: "build", run: kept.join(" && "), dir: "." }] : [];
}
function withConfigured(detected, settings, scripts) {
    const isPerTest = (step) => [step, ...scriptsBehind(step, scripts)].some(({ run }) => runsTestRunner(run));
    const configured = Object.entries(settings).flatMap(([name, setting]) => {
        if (setting === false)
            return [];
        const { run, dir = ".", paths, timeout } = typeof setting === "string" ? { run: setting } : setting;
        const step = { run, dir: external_node_path_.posix.join(dir, ".").replace(/(?<=.)\/$/, "") };
        const rules = paths && ignore().add(paths);
        const scope = rules && ((path) => rules.ignores(path));
        return [
            { ...step, name, kind: kindOf(name, run, isPerTest(step)), scope, timeoutSeconds: timeout ?? DEFAULT_SECONDS },
        ];
    });
    const isReplaced = ({ name, run, dir }) => Object.keys(settings).some((key) => name === key || name.startsWith(`${key}:`)) ||
        configured.some((gate) => gate.run === run && gate.dir === dir);
    const kept = detected
        .filter((gate) => !isReplaced(gate))
        .map((gate) => ({ ...gate, timeoutSeconds: DEFAULT_SECONDS }));
    return [...kept, ...configured]
        .map((gate) => ({ ...gate, isPerTest: gate.kind === "test" && isPerTest(gate) }))
        .sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
}
function kindOf(name, run, hasRunner) {
    if (/^build\b/.test(name))
        return "build";
    if (/^tsc\b/.test(name))
        return "types";
    if (hasRunner || /(?<![a-z])(tests?|specs?|e2e|unit|integration)(?![a-z])/i.test(name))
        return "test";
    if (/\btsc\b/.test(run))
        return "types";
    return /\b(npm|pnpm|yarn|make|just|gradlew?|rake)( run)? test\b/.test(run) ? "test" : "lint";
}

;// CONCATENATED MODULE: ./gates/format.js



const FILES_PER_CALL = 200;
const SECONDS = 120;
/** Gives each file to the innermost formatter that takes its kind. A failure is logged; the gates judge the result. */
async function format(sandbox, paths, formatters, { signal, log }) {
    const formatterOf = (path) => {
        const able = formatters.filter(({ files }) => files.test(path));
        const dir = nearest(able.map((formatter) => formatter.dir), path);
        return able.findLast((formatter) => formatter.dir === dir);
    };
    for (const formatter of formatters) {
        const { dir, run } = formatter;
        const files = paths
            .filter((path) => formatterOf(path) === formatter)
            .map((path) => external_node_path_.posix.relative(dir, path).replace(/^-/, "./-"));
        for (let start = 0; start < files.length; start += FILES_PER_CALL) {
            const batch = files
                .slice(start, start + FILES_PER_CALL)
                .map(quote)
                .join(" ");
            // Given no file, most formatters would take the whole project.
            const existing = `for file in ${batch}; do [ -f "$file" ] && [ ! -L "$file" ] && set -- "$@" "$file"; done; [ $# = 0 ] && exit`;
            const script = withLocalPrograms(`${existing}\n${run}`, dir);
            const { exitCode, output } = await sandbox.run({ script, dir, timeoutSeconds: SECONDS }, signal);
            if (exitCode !== 0)
                log(`The formatter failed with exit code ${exitCode}: ${output.trim().slice(0, 300)}`);
        }
    }
}

;// CONCATENATED MODULE: ./gates/preflight.js





const INSTALL_IT = "install it in a step of the workflow before Castle's";
function preflightErrorOf({ purpose, step, ending, message }, redact) {
    const remedy = {
        setup: `Mend it, or set \`setup\` in \`${schema/* CONFIG_PATH */.tF}\`. A private registry needs its host in \`network.allow\` and its token in the Action's \`setup-env\`.`,
        probe: `Start what it checks for, and list its port under \`services\` in \`${schema/* CONFIG_PATH */.tF}\`.`,
        reset: `Check \`reset\`, \`services\` and \`env\` in \`${schema/* CONFIG_PATH */.tF}\`.`,
    }[purpose];
    const advice = ending.exitCode === 127 ? `A program is missing: ${INSTALL_IT}.` : remedy;
    const explanation = `The \`${purpose}\` command ${describeStep(step)} failed on the base: ${message}. ${advice}`;
    return new preflight_error/* PreflightError */.w("setup", explanation, redact(ending.digest));
}
/** Throws unless every gate's folder and programs are there. */
async function checkPrograms({ sandbox, signal }, plan) {
    const needs = plan.gates.flatMap((gate) => preflight_needsOf(gate, plan));
    if (needs.length === 0)
        return;
    const tests = needs.map(({ dir, test }, index) => `(cd ${quote(dir)} && ${withLocalPrograms(test, dir)}) &>/dev/null || echo ${index}`);
    const { output } = await sandbox.run({ script: tests.join("\n"), timeoutSeconds: 120 }, signal);
    const missing = needs[Number(/^\d+$/m.exec(output)?.[0])];
    if (!missing)
        return;
    const { gate, what } = missing;
    const supply = what === "`tsc`"
        ? "Add `typescript` to the project's devDependencies"
        : `Add it to the project's dependencies, or ${INSTALL_IT}`;
    throw new preflight_error/* PreflightError */.w("setup", `The gate \`${gate.name}\` (${describeStep(gate)}) needs ${what}, which is not there after set-up. ` +
        `${supply}. To change the gate or drop it with \`false\`, set \`gates.${gate.name}\` in \`${schema/* CONFIG_PATH */.tF}\`.`);
}
function preflight_needsOf(gate, { scripts, gates }) {
    // Yarn's own shell finds programs that are in no folder.
    const behind = gate.run.startsWith("yarn ") ? [] : scriptsBehind(gate, scripts);
    const mayBeBuilt = gates.some(({ kind }) => kind === "build");
    const programs = [gate, ...behind].flatMap(({ run, dir }) => {
        const links = linksOf(run);
        const moves = links.findIndex((link) => /^(cd|source|export|\.) |\bPATH=|\|\|/.test(link));
        return (moves < 0 ? links : links.slice(0, moves)).flatMap((link, index) => {
            const [program = "", flag, module = ""] = wordsOf(link.replace(/^npx (?=(vue-)?tsc )/, ""));
            if (!/^[\w./-]+$/.test(program) || (program.includes("/") && (index > 0 || mayBeBuilt)))
                return [];
            const found = { dir, what: `\`${program}\``, test: `command -v ${program}` };
            if (!/python[\d.]*$/.test(program) || flag !== "-m" || !/^\w+$/.test(module))
                return [found];
            const test = `${program} -c 'import importlib.util as u; exit(not u.find_spec("${module}"))'`;
            return [found, { dir, what: `the Python module \`${module}\``, test }];
        });
    });
    const folder = { dir: ".", what: `the folder \`${gate.dir}\``, test: `test -d ${quote(gate.dir)}` };
    return [folder, ...programs].map((need) => ({ ...need, gate }));
}

;// CONCATENATED MODULE: ./gates/gates.js










/** The preflight: resolves only when set-up, the gates' programs and the probe work on the base. */
async function openGates(options) {
    const closing = new AbortController();
    const setting = { ...options, signal: AbortSignal.any([options.signal, closing.signal]) };
    const plan = await planFor(setting.repository, setting.base, setting.config);
    announce(plan, setting);
    const bench = await Bench.checkOut(setting, plan);
    const { probe, reset } = setting.config;
    try {
        await bench.setUp((site) => checkPrograms(site, plan));
        if (probe ?? reset)
            await bench.with([], (site) => demand(site, "probe", probe ? [{ run: probe, dir: "." }] : []));
    }
    catch (error) {
        await bench.clear();
        throw error instanceof StepError ? preflightErrorOf(error, (text) => bench.secrets.redact(text)) : error;
    }
    return new OpenGates(setting, plan, bench, closing);
}
function announce({ setup, gates }, { config, log }) {
    const origin = (isConfigured) => (isConfigured ? "from the config" : "detected");
    for (const step of setup)
        log(`Set-up (${origin(config.setup !== undefined)}): ${describeStep(step)}`);
    if (setup.length === 0)
        log(`Set-up (${origin(config.setup !== undefined)}): none`);
    for (const gate of gates)
        log(`Gate ${gate.name} (${origin(gate.name in config.gates)}): ${describeStep(gate)}`);
    if (!gates.some(({ kind }) => kind === "test"))
        log("No test command was found. Name one under `gates.test`.");
}
class OpenGates {
    commands;
    env;
    baseline;
    #setting;
    #plan;
    #bench;
    #baseline;
    #closing;
    /** Guards the bench, and the services with it. */
    #inTurn = (0,p_limit/* default */.A)(1);
    #agent;
    #agentWasLast = false;
    constructor(setting, plan, bench, closing) {
        this.commands = plan.gates.map(detect_listed);
        this.env = { ...plan.env, ...bench.secrets.blanks };
        this.#setting = setting;
        this.#plan = plan;
        this.#bench = bench;
        this.#closing = closing;
        this.#baseline = new Baseline(bench, plan.gates, setting.log);
        this.baseline = this.#inTurn(() => this.#baseline.measureAll()).catch((error) => {
            if (closing.signal.aborted)
                return;
            throw error instanceof StepError ? preflightErrorOf(error, (text) => text) : error;
        });
        this.baseline.catch(() => { });
    }
    async equip(place, head) {
        this.#agent = await this.#bench.equip(place, head);
    }
    turn(use) {
        const { services, reset } = this.#setting.config;
        if (Object.keys(services).length === 0)
            return use();
        return this.#inTurn(async () => {
            if (reset && !this.#agentWasLast)
                await this.#resetForAgent();
            this.#agentWasLast = true;
            return use();
        });
    }
    format(sandbox, paths) {
        return format(sandbox, paths, this.#plan.formatters, this.#setting);
    }
    async check(commit, intent) {
        const means = { ...this.#setting, plan: this.#plan, bench: this.#bench, baseline: this.#baseline };
        const check = await Check.of(means, commit, intent);
        this.#baseline.narrowTo(check.gates);
        await this.baseline;
        return this.#inTurn(() => {
            this.#agentWasLast = false;
            this.#baseline.narrowTo(check.gates);
            return check.run();
        });
    }
    async close() {
        this.#closing.abort();
        await this.#inTurn(() => this.#bench.clear());
    }
    /** In the agent's tree, so that a reset which runs migrations runs the agent's. */
    async #resetForAgent() {
        const bench = this.#bench;
        try {
            await (this.#agent ? bench.enter(this.#agent, (site) => bench.reset(site)) : bench.with([], async () => { }));
        }
        catch (error) {
            if (!(error instanceof StepError))
                throw error;
            this.#setting.log(`The reset failed with ${error.message}:\n${error.ending.digest}`);
        }
    }
}


/***/ })

};
