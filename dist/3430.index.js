export const id = 3430;
export const ids = [3430];
export const modules = {

/***/ 53265:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S3: () => (/* binding */ roleName),
/* harmony export */   _V: () => (/* binding */ looseName),
/* harmony export */   pA: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38232);

/** A name without its letter case and separators, so that `stage_minutes` equals `stageMinutes`. */
const looseName = (name) => name.toLowerCase().replace(/[\s_-]+/g, "");
const roleName = (typed) => typed
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
/** The candidate that `word` most likely stands for, or nothing where a guess would only mislead. */
function nearest(word, candidates) {
    const names = new Map([...candidates].map((name) => [looseName(name), name]));
    const typed = looseName(word);
    if (typed === "" || names.size === 0)
        return undefined;
    const best = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(typed, [...names.keys()]);
    const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, best);
    if (edits <= 1 && best.length > edits)
        return names.get(best);
    const related = [...names.keys()].find((name) => isSwapOf(typed, name) || isPartOf(typed, name));
    if (related)
        return names.get(related);
    return edits <= Math.max(typed.length, best.length) * 0.4 ? names.get(best) : undefined;
}
// Swapped letters cost two edits, which is too many for a short word such as "run".
const isSwapOf = (a, b) => (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(a, b) === 2 && sorted(a) === sorted(b);
const sorted = (word) => word.split("").sort().join("");
const isPartOf = (a, b) => Math.min(a.length, b.length) >= 3 && (a.includes(b) || b.includes(a));


/***/ }),

/***/ 81137:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gh: () => (/* binding */ isCastles),
/* harmony export */   I1: () => (/* binding */ ownWords),
/* harmony export */   Lo: () => (/* binding */ COMMANDS),
/* harmony export */   P5: () => (/* binding */ isForSomeoneElse),
/* harmony export */   RM: () => (/* binding */ parseCommand),
/* harmony export */   kj: () => (/* binding */ isBareFix),
/* harmony export */   vt: () => (/* binding */ commandIn),
/* harmony export */   y9: () => (/* binding */ isCommand)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38232);
/* harmony import */ var _config_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53265);
/* harmony import */ var _stages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88444);



const COMMANDS = {
    run: { usage: "run [stage]", does: "Start, or redo the work from a stage" },
    retry: { usage: "retry [guidance]", does: "Go on from where the work ended" },
    stop: { usage: "stop", does: "Stop now and keep the work" },
    approve: { usage: "approve", does: "Accept the plan, an outsider's text, or a held change" },
    fix: {
        usage: "fix [guidance]",
        does: "Work on the open review threads, failed checks and conflicts; in a thread, on that one",
    },
    ask: { usage: "ask <role> <task>", does: "Hand one task to one role" },
    draft: { usage: "draft", does: "Publish the work so far as a draft" },
    budget: { usage: "budget <usd>", does: "Set this issue's spending cap" },
    status: { usage: "status", does: "Say where the work stands" },
    help: { usage: "help", does: "List these commands" },
};
const SYNONYMS = new Map(Object.entries({
    run: ["start", "go", "begin"],
    retry: ["continue", "resume", "restart"],
    stop: ["cancel", "abort", "pause"],
    approve: ["lgtm", "ok", "yes"],
}).flatMap(([command, words]) => words.map((word) => [word, command])));
const FILLER = new Set("please pls thanks thank you thx cheers now it this that me the plan pr ok lgtm looks good go ahead".split(" "));
/** Whether there is more to these words than manners. */
const saysMore = (words) => (words.toLowerCase().match(/\p{L}+/gu) ?? []).some((word) => !FILLER.has(word));
const MAX_BUDGET_USD = 10_000;
/** Castle's own comments open with a marker, whoever's token posted them. */
const isCastles = (body) => body.startsWith("<!-- castle:");
const isCommand = (parsed) => !["help", "status", "mistake"].includes(parsed.kind);
const MAIL_TRAIL = /^(?:On .{1,200}(?:\n.{1,200})?\bwrote:\s*\n\s*>|-+ ?Original Message ?-+|_{20,}\s*\nFrom: |Sent from my \w+)[^]*/m;
/** A comment without the message that a mail client has put below it. */
const ownWords = (comment) => comment.replace(/\r\n?/g, "\n").replace(MAIL_TRAIL, "");
/** Whether a comment opens or ends by naming someone other than Castle. A name in the middle is only a mention. */
function isForSomeoneElse(comment) {
    const text = ownWords(comment)
        .replace(/^ {0,3}>.*/gm, "")
        .trim();
    const [, first] = /^(?:(?:hey|hi|hello|cc|ping|fyi|thanks|thank you)\b[\s,:!]*)?@([\w/-]+)/i.exec(text) ?? [];
    const [, last] = /(?:[,.?!\n]|\bcc:?)\s*@([\w/-]+)[\s.?!]*$/i.exec(text.slice(-200)) ?? [];
    const name = first ?? last;
    return name !== undefined && !/castle/i.test(name);
}
/** The first line of a comment that starts with `/castle`, outside quotations, code and hidden markup. */
function commandIn(comment, config) {
    if (isCastles(comment))
        return undefined;
    const text = ownWords(comment);
    const spoken = text.replace(/^ {0,3}(```+|~~~+)[^]*?(?:\n {0,3}\1|$(?![^]))|<!--[^]*?(?:-->|$(?![^]))|<(blockquote|pre|code)\b[^]*?(?:<\/\2>|$(?![^]))/gim, (aside) => aside.replace(/[^\n]/g, "."));
    const found = /^[ \u00a0\ufeff]{0,3}\/castle[:,]?(?=\s|$)/im.exec(spoken);
    return found ? parseCommand(text.slice(found.index + found[0].length), config) : undefined;
}
/** A `/castle fix` with no word on what to change. */
const isBareFix = (comment) => commandIn(comment)?.kind === "fix" && !saysMore(ownWords(comment).replace(/\/castle\b.*?\bfix\b/i, ""));
/** Reads what follows `/castle`. */
function parseCommand(text, config) {
    const [, typed = "", rest = ""] = /^[^\S\n]*(?:please,?[^\S\n]+)?(\S*)([^]*)$/i.exec(text) ?? [];
    const word = typed.toLowerCase().replace(/[.,:;!?]+$/, "");
    const argument = (rest.split("\n")[0] ?? "").trim().replace(/[.!]+$/, "");
    switch (word) {
        case "":
            return { kind: "help" };
        case "run":
            return parseRun(argument, config);
        case "retry":
        case "fix":
            return { kind: word, guidance: rest.trim() };
        case "ask":
            return parseAsk(rest);
        case "budget":
            return parseBudget(argument);
        case "stop":
            return saysMore(argument) ? { kind: word, text: text.trim() } : { kind: word };
        case "approve":
        case "draft":
            return saysMore(argument)
                ? mistake(`Nothing was done: "${word}" takes no other words, and an instruction must not open with it.`, word)
                : { kind: word };
        case "status":
        case "help":
            return saysMore(argument) && !Object.hasOwn(COMMANDS, argument)
                ? { kind: "say", text: text.trim() }
                : { kind: word };
        default: {
            const isSentence = /\S\s+\S/.test(rest);
            const meant = meantBy(word, isSentence);
            // Several words that resemble no command are an instruction.
            return meant || rest.trim() === ""
                ? mistake(`There is no command "${typed}".`, meant ?? "help")
                : { kind: "say", text: text.trim() };
        }
    }
}
/** In a sentence only a slip of the finger counts: "improve the names" is not meant as `approve`. */
function meantBy(word, isSentence) {
    const names = Object.keys(COMMANDS);
    if (!isSentence)
        return SYNONYMS.get(word) ?? (0,_config_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .pA)(word, names);
    return names.find((name) => name[0] === word[0] && ((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word, name) <= 1 || swapsOf(name).includes(word)));
}
const swapsOf = (name) => Array.from(name.slice(1), (next, at) => name.slice(0, at) + next + name.charAt(at) + name.slice(at + 2));
function parseRun(argument, config) {
    if (argument === "" || argument.toLowerCase() === "please")
        return { kind: "run" };
    const stage = (0,_stages_js__WEBPACK_IMPORTED_MODULE_2__/* .stageNamed */ .ap)(argument, config);
    if (stage)
        return { kind: "run", stage };
    const problem = `There is no stage "${argument}" (there are: ${_stages_js__WEBPACK_IMPORTED_MODULE_2__/* .STAGE_IDS */ .w7.join(", ")}).`;
    return { ...mistake(problem, `run ${(0,_config_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .pA)(argument.toLowerCase(), _stages_js__WEBPACK_IMPORTED_MODULE_2__/* .STAGE_IDS */ .w7) ?? ""}`.trim()), stage: argument };
}
function parseAsk(text) {
    const [, typed = "", task = ""] = /^\s*(?:the\s+)?([^\s:,]*)[:,]?([^]*)$/i.exec(text) ?? [];
    // Only a job knows the roster, so it is the one to say that there is no such role.
    if (typed !== "" && task.trim() !== "")
        return { kind: "ask", role: typed.toLowerCase().replace(/^@/, ""), task: task.trim() };
    return mistake("Name a role, then its task.", "ask researcher <task>");
}
function parseBudget(argument) {
    const usd = Number(/^\$? ?(\d+(?:\.\d\d?)?) ?(?:\$|usd|dollars)?$/i.exec(argument)?.[1]);
    if (usd > 0 && usd <= MAX_BUDGET_USD)
        return { kind: "budget", usd };
    return mistake(`A budget is a number of US dollars up to ${MAX_BUDGET_USD}, not "${argument}".`, "budget 20");
}
const mistake = (problem, instead) => ({
    kind: "mistake",
    problem: `${problem} Try \`/castle ${instead}\`.`,
});


/***/ }),

/***/ 88444:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fi: () => (/* binding */ stagesIn),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   Y8: () => (/* binding */ isBefore),
/* harmony export */   ZL: () => (/* binding */ stagesOf),
/* harmony export */   an: () => (/* binding */ STAGES),
/* harmony export */   ap: () => (/* binding */ stageNamed),
/* harmony export */   bI: () => (/* binding */ extrasOf),
/* harmony export */   bX: () => (/* binding */ stageFrom),
/* harmony export */   jt: () => (/* binding */ isExtra),
/* harmony export */   n0: () => (/* binding */ defaultRoleOf),
/* harmony export */   q: () => (/* binding */ sameName),
/* harmony export */   uV: () => (/* binding */ columnOf),
/* harmony export */   w7: () => (/* binding */ STAGE_IDS),
/* harmony export */   zN: () => (/* binding */ isReview)
/* harmony export */ });
const STAGES = {
    research: { title: "Research", role: "researcher" },
    architecture: { title: "Architecture", role: "architect" },
    "test-design": { title: "TestDesign", role: "test-designer" },
    implementation: { title: "Implementation", role: "developer" },
    audit: { title: "Audit", role: "auditor" },
};
const STAGE_IDS = Object.keys(STAGES);
const isExtra = (id) => id.startsWith("extra-");
/** Names match whatever their case, spaces, punctuation or emoji. */
function sameName(a, b) {
    const letters = (name) => name.toLowerCase().replace(/:\w+:|[^\p{L}\p{N}]/gu, "") || name.trim();
    return letters(a) === letters(b);
}
function extrasOf(config) {
    return Object.entries(config.extraStages).map(([name, stage]) => {
        const id = `extra-${(name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-")}`;
        return { ...stage, name, id, column: stage.column ?? titleOf(id) };
    });
}
function titleOf(stage) {
    return isExtra(stage)
        ? stage.replace(/^extra-(.?)/, (_, first) => first.toUpperCase()).replaceAll("-", " ")
        : STAGES[stage].title;
}
function defaultRoleOf(stage, config) {
    const role = isExtra(stage) ? extrasOf(config).find(({ id }) => id === stage)?.role : STAGES[stage].role;
    if (role)
        return role;
    throw new Error(`The config no longer has the stage ${titleOf(stage)}. Name another: \`/castle run <stage>\`.`);
}
const columnOf = (id, config) => isExtra(id) ? (extrasOf(config).find((stage) => stage.id === id)?.column ?? titleOf(id)) : config.columns[id];
/** Every stage in order, dropped ones too. */
const orderOf = (config) => STAGE_IDS.flatMap((id) => [id, ...extrasOf(config).flatMap((extra) => (extra.after === id ? extra.id : []))]);
const isBefore = (a, b, config) => orderOf(config).indexOf(a) < orderOf(config).indexOf(b);
/** A stage that judges the work. Audit is always the last of them. */
const isReview = (stage, config) => isBefore("implementation", stage, config);
/** A stage goes by its id, its title or its role, and one of the repository's own by its column too. */
function stageNamed(name, config) {
    const extras = config ? extrasOf(config) : [];
    const isAmong = (...names) => names.some((each) => sameName(each, name));
    return (STAGE_IDS.find((id) => isAmong(id, STAGES[id].role)) ??
        (extras.find(({ id }) => isAmong(id, titleOf(id))) ?? extras.find(({ role, column }) => isAmong(role, column)))?.id);
}
function stagesOf(config) {
    const switches = config.stages;
    return orderOf(config).filter((id) => switches[id] ?? true);
}
/** This stage, or the first one after it that the repository has not dropped. */
function stageFrom(stage, config) {
    return (isExtra(stage) ? undefined : stagesOf(config).find((id) => !isBefore(id, stage, config))) ?? stage;
}
/** The stages that a column stands for, in order. */
const stagesIn = (column, config) => orderOf(config).filter((id) => sameName(columnOf(id, config), column));


/***/ }),

/***/ 31366:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ Redactor),
  V: () => (/* binding */ secretsIn)
});

;// CONCATENATED MODULE: ./redact/shapes.js
/** A token may follow a JSON or URL escape, such as `\n` or `%3D`, or a terminal colour, but not a word. */
const START = String.raw `(?<=^|[^A-Za-z0-9]|\\[nrtbf]|\\u[0-9a-fA-F]{4}|%[0-9A-F]{2}|\[[\d;]{1,12}m)`;
/** A line break, raw or escaped in JSON once or more, with any indent. */
const BREAK = String.raw `(?:\s|\\{1,4}[nrt]){1,80}`;
const KEY_LABEL = String.raw `[A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----`;
const KEY_HEADER = String.raw `(?:Proc-Type|DEK-Info|Version|Comment): [^\r\n"\\]{1,100}`;
// Documentation fills tokens with one repeated character, or says that they are examples.
const isFilledIn = (token) => !/EXAMPLE|[xX]{8}|0{16}|your[-_]/.test(token);
const isRandom = (token) => isFilledIn(token) && /\d/.test(token) && /[A-Z]/.test(token);
const token = (kind, prefix, rest, isReal = isFilledIn) => ({
    kind,
    pattern: new RegExp(`(?=${prefix})${START}${prefix}${rest}`, "g"),
    isReal,
});
// Every repeat has an upper bound, which keeps the search linear and off the regex engine's stack limit.
const TOKEN_SHAPES = [
    token("a GitHub token", "gh[pousr]_", String.raw `(?:[A-Za-z0-9]{30,255}|\d{1,20}_[\w.-]{30,4096}[\w-])`),
    token("a GitHub token", "github_pat_", String.raw `\w{50,255}`),
    token("an Anthropic key", "sk-ant-", String.raw `[a-z]{2,10}\d\d-[\w-]{20,255}`),
    token("an OpenAI key", "sk-", String.raw `(?:(?:proj|svcacct|admin)-[\w-]{32,255}|[A-Za-z0-9]{40,255})`, isRandom),
    token("an AWS access key", "A[KS]IA", "[A-Z0-9]{16}(?![A-Za-z0-9+/])"),
    {
        kind: "an AWS secret key",
        pattern: /(?<=secret_?access_?key[\\"' ]{0,4}[=:][\\"' ]{0,4})[A-Za-z0-9+/]{40}(?![A-Za-z0-9+/])/gi,
        isReal: isRandom,
    },
    token("a Google key", "AIza", String.raw `[\w-]{35}(?![\w-])`),
    token("a Google token", String.raw `(?:ya29\.|GOCSPX-)`, String.raw `[\w.-]{27,2048}[\w-]`),
    token("a Slack token", "(?:xox[abeprs]|xapp)-", String.raw `\d[A-Za-z0-9-]{20,255}`),
    token("a Slack webhook", String.raw `hooks\.slack\.com/services/`, String.raw `T\w{8,12}/B\w{8,12}/\w{24}`),
    token("an npm token", "npm_", "[A-Za-z0-9]{36}(?![A-Za-z0-9])"),
    {
        kind: "a JSON web token",
        pattern: new RegExp(String.raw `(?=eyJ)${START}(?<![_-])eyJ[\w-]{10,4096}\.eyJ[\w-]{10,16384}\.[\w-]{20,2048}`, "g"),
        // The signature of the sample on jwt.io, which countless tests quote.
        isReal: (jwt) => !jwt.includes(".SflKxwRJSMeKKF2QT4"),
    },
    {
        kind: "a private key",
        pattern: new RegExp(`-----BEGIN ${KEY_LABEL}(?:${BREAK}${KEY_HEADER}){0,4}(?:${BREAK}[A-Za-z0-9+/=]{16,8192}){1,400}` +
            `(?:(?:${BREAK}[A-Za-z0-9+/=]{1,15}){0,2}${BREAK}-----END ${KEY_LABEL})?`, "g"),
        isReal: () => true,
    },
    {
        kind: "a password in a URL",
        pattern: /(?<=:\/\/[\w.~%+-]{0,100}:)[\w.~%!$&*+=^-]{8,2048}(?=@(?!localhost\b|127\.|[\w.-]{0,60}\bexample\b)\w)/g,
        // Tests and compose files are full of postgres:postgres@ and user:$PASSWORD@.
        isReal: (password) => /\d/.test(password) && /[a-z]/i.test(password) && !/^(?:\$|pass(?:word)?\d*$)/i.test(password),
    },
];

;// CONCATENATED MODULE: ./redact/redact.js

const MASK = "[redacted]";
const KNOWN = "a known secret";
/** A shorter value would match ordinary words and numbers. */
const SHORTEST_SECRET = 8;
/** A shorter line of a multi-line secret is its syntax, such as `"type": "user",`. */
const SHORTEST_LINE = 16;
/** Finds secrets in text: those that it was told, in any common encoding, and those with a well-known shape. */
class Redactor {
    #forms = new Set();
    constructor(secrets = []) {
        for (const secret of secrets)
            this.add(secret);
    }
    add(secret) {
        const whole = secret.trim();
        if (whole.length < SHORTEST_SECRET)
            return;
        for (const form of [whole, ...secretLines(whole)].flatMap(encodings))
            this.#forms.add(form);
    }
    /** The text with each secret masked. Secrets inside the strings of serialised JSON leave it valid. */
    redact(text) {
        let result = "";
        let done = 0;
        for (const { start, end } of this.#findings(text).sort((a, b) => a.start - b.start)) {
            if (start >= done)
                result += text.slice(done, Math.max(done, escapeStart(text, start))) + MASK;
            done = Math.max(done, end);
        }
        return result + text.slice(done);
    }
    /** The kinds of secret in the text, such as "a GitHub token"; never their values. */
    find(text) {
        return [...new Set(this.#findings(text).map(({ kind }) => kind))];
    }
    #findings(text) {
        const findings = [];
        for (const form of this.#forms) {
            for (let start = text.indexOf(form); start >= 0; start = text.indexOf(form, start + form.length)) {
                findings.push({ kind: KNOWN, start, end: start + form.length });
            }
        }
        for (const { kind, pattern, isReal } of TOKEN_SHAPES) {
            for (const { 0: match, index } of text.matchAll(pattern)) {
                if (isReal(match))
                    findings.push({ kind, start: index, end: index + match.length });
            }
        }
        return findings;
    }
}
/** The lines that are secret by themselves: not a key's armour, nor the public fields of a JSON credential. */
function secretLines(secret) {
    if (!secret.includes("\n"))
        return [];
    return secret
        .split("\n")
        .map((line) => line.trim().replace(/^"[^"]*":\s*"(.*)",?$/, "$1"))
        .filter((line) => line.length >= SHORTEST_LINE && !/^(-----[A-Z0-9 ]+-----|https?:\/\/[^@?]*)$/.test(line));
}
function encodings(secret) {
    const bytes = Buffer.from(secret);
    const json = jsonEscaped(secret);
    const base64 = [0, 1, 2].map((offset) => base64Within(bytes, offset));
    return [
        // The escaped forms of a trailing backslash must go whole, or half an escape would be left behind.
        secret.replace(/\\+$/, ""),
        json,
        jsonEscaped(json),
        encodeURIComponent(bytes.toString()),
        new URLSearchParams({ "": secret }).toString().slice(1),
        bytes.toString("base64"),
        ...base64,
        ...base64.map((form) => form.replaceAll("+", "-").replaceAll("/", "_")),
    ].filter((form) => form.length >= SHORTEST_SECRET);
}
const jsonEscaped = (text) => JSON.stringify(text).slice(1, -1);
/** The base64 characters that depend on `bytes` alone when `offset` other bytes precede them, as in `user:token`. */
function base64Within(bytes, offset) {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
    return encoded.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3));
}
/** Moves a position back to the start of the JSON escape that it falls in, if any. */
function escapeStart(text, position) {
    const open = /\\(?:u[0-9a-f]{0,3})?$/.exec(text.slice(Math.max(0, position - 5), position));
    if (!open)
        return position;
    const backslash = position - open[0].length;
    let first = backslash;
    while (text[first - 1] === "\\")
        first--;
    return (backslash - first) % 2 === 0 ? backslash : position;
}
const SECRET_NAME = /(?:^|[_-])(?:KEY|PAT|PASS|AUTH)(?:$|[_-])|TOKEN(?!S|IZER)|SECRET|PASSW|PASSPHRASE|CREDENTIAL|APIKEY/i;
const POINTER_NAME = /[_-](?:URL|URI|ENDPOINT|FILE|PATH|DIR|SOCK|ID|NAME|USER|USERNAME|TYPE|SOURCE|ENV)$|^GIT_CONFIG_KEY_/i;
// A path, a number, or a plain word such as the "postgres" of a test database, all of which ordinary code holds too.
const ORDINARY_VALUE = /^(?:(?:\/[\w.-]{1,24}){2,}\/?|\d+|[a-z]{1,12})$/;
/** The values of the variables whose names say that they hold a secret. */
function secretsIn(env) {
    const values = Object.entries(env)
        .filter(([name]) => SECRET_NAME.test(name) && !POINTER_NAME.test(name))
        .map(([, value = ""]) => value.trim())
        .filter((value) => value.length >= SHORTEST_SECRET && !ORDINARY_VALUE.test(value));
    return [...new Set(values)];
}


/***/ }),

/***/ 3071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ logText)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);

// Invisible characters go too, as they could hide a command from the patterns below but not from the runner.
const UNPRINTABLE = /[^\P{Cc}\n\t]|\p{Default_Ignorable_Code_Point}/gu;
/** Text for a job log or a terminal, which can issue no runner command and no terminal escape. */
function logText(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
        .replace(UNPRINTABLE, "")
        .replace(/^([^\S\n]*)::/gm, "$1: :")
        .replaceAll("##[", "## [");
}


/***/ })

};
