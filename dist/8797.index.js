export const id = 8797;
export const ids = [8797];
export const modules = {

/***/ 88941:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ ConfigError)
/* harmony export */ });
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80492);

const MOST_LISTED = 20;
/** Everything that is wrong with a config file, one mistake to a line. */
class ConfigError extends Error {
    name = "ConfigError";
    mistakes;
    constructor(mistakes, file = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .CONFIG_PATH */ .tF) {
        const lines = mistakes.slice(0, MOST_LISTED).map((mistake) => describe(mistake, file));
        if (mistakes.length > MOST_LISTED)
            lines.push(`...and ${mistakes.length - MOST_LISTED} more.`);
        super(lines.join("\n"));
        this.mistakes = mistakes;
    }
}
const describe = ({ line, key, problem }, file) => [line ? `${file}:${line}` : file, key, problem].filter(Boolean).join(": ");


/***/ }),

/***/ 71412:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  xL: () => (/* reexport */ error/* ConfigError */.x),
  hT: () => (/* binding */ parseAgainst),
  o4: () => (/* binding */ parseConfig)
});

// EXTERNAL MODULE: ../../node_modules/typebox/build/schema/index.mjs + 145 modules
var build_schema = __webpack_require__(37434);
// EXTERNAL MODULE: ../../node_modules/yaml/dist/index.js
var dist = __webpack_require__(33483);
// EXTERNAL MODULE: ./config/error.js
var error = __webpack_require__(88941);
// EXTERNAL MODULE: ./config/nearest.js
var nearest = __webpack_require__(53265);
;// CONCATENATED MODULE: ./config/scalar.js

/** The value that typed text stands for where `shape` is wanted, or nothing if it has no sure meaning. */
function readScalar(text, shape) {
    if (shape.enum)
        return shape.enum.find((name) => (0,nearest/* looseName */._V)(name) === (0,nearest/* looseName */._V)(text));
    switch (shape.type) {
        case "string":
            return text;
        case "boolean":
            return readFlag(text);
        case "integer":
        case "number":
            return readNumber(text, shape);
        default:
            return undefined;
    }
}
function readFlag(text) {
    if (/^(true|yes|on)$/i.test(text))
        return true;
    return /^(false|no|off)$/i.test(text) ? false : undefined;
}
function readNumber(text, shape) {
    // In much of the world 1,500 is one and a half, so a lone comma counts only in a whole number or after "$".
    if (shape.type === "number" && /^\d+,\d+$/.test(text))
        return undefined;
    // For the same reason, a count of 500.000 is not taken for 500.
    if (shape.type === "integer" && /\.\d{3}$/.test(text))
        return undefined;
    const figure = text.replace(/^(?:\$|usd) ?| ?(?:\$|usd)$/i, "");
    const digits = /^\d{1,3}([,_ ]\d{3})+(\.\d+)?$/.test(figure) ? figure.replace(/[,_ ]/g, "") : figure;
    return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(digits) ? Number(digits) : undefined;
}

;// CONCATENATED MODULE: ./config/shape.js
/** The shape of each value, in a mapping whose keys the user names. */
const namedShape = (shape) => Object.values(shape.patternProperties ?? {})[0];
/** What a shape allows, in words that follow "expected". */
function allowed(shape) {
    if (shape.anyOf)
        return shape.anyOf.map(allowed).join(" or ");
    if (shape.enum)
        return `one of ${shape.enum.join(", ")}`;
    if (shape.const !== undefined)
        return JSON.stringify(shape.const);
    if (shape.properties)
        return `a mapping (${Object.keys(shape.properties).join(", ")})`;
    switch (shape.type) {
        case "object":
            return "a mapping of names to values";
        case "array":
            return shape.items?.properties ? `a list, each item ${allowed(shape.items)}` : "a list";
        case "boolean":
            return "true or false";
        case "integer":
            return `a whole number${range(shape)}`;
        case "number":
            return `a number${range(shape)}`;
        default:
            return "text";
    }
}
function range({ minimum, exclusiveMinimum, maximum }) {
    if (exclusiveMinimum !== undefined)
        return ` above ${exclusiveMinimum}`;
    if (minimum === undefined)
        return "";
    return maximum === undefined ? ` from ${minimum}` : ` from ${minimum} to ${maximum}`;
}
/** The dotted path of every key with a fixed name. */
const keyPaths = (shape) => Object.entries(shape.properties ?? {}).flatMap(([key, child]) => [
    key,
    ...keyPaths(child).map((path) => `${key}.${path}`),
]);

;// CONCATENATED MODULE: ./config/reader.js





/** Walks a YAML document beside the schema, so that the schema decides what each typed word means. */
class Reader {
    mistakes = [];
    #document;
    #lines;
    #root;
    constructor(document, lines, root) {
        this.#root = root;
        this.#document = document;
        this.#lines = lines;
    }
    read() {
        const { contents } = this.#document;
        return this.#value(contents, this.#root, { path: [], line: this.#lineOf(contents) });
    }
    #value(written, shape, place) {
        const node = (0,dist.isAlias)(written) ? written.resolve(this.#document) : written;
        // Elsewhere an empty list means the default, which here would be everything.
        if ((0,dist.isSeq)(node) && shape.items && shape.minItems === 0)
            return this.#list(node, shape.items, place);
        if (isEmpty(node))
            return defaultOf(shape);
        if (shape.anyOf)
            return this.#either(node, shape, place);
        if (shape.type === "object")
            return this.#mapping(node, shape, place);
        if (shape.items)
            return this.#list(node, shape.items, place);
        const value = (0,dist.isScalar)(node) ? readScalar(textOf(node), shape) : undefined;
        return (0,build_schema/* Check */.Jlk)(shape, value) ? value : this.#refuse(node, shape, place);
    }
    /** A command, `false`, or a mapping. */
    #either(node, shape, place) {
        // `true`, `false` and `yes` are also programs, which only quotes ask for.
        const flag = (0,dist.isScalar)(node) && node.type === "PLAIN" ? readFlag(textOf(node)) : undefined;
        if (flag)
            return this.#note(place, `found ${found(node)}, expected a command or false. Leave it out for the default.`);
        const type = flag === false ? "boolean" : (0,dist.isScalar)(node) ? "string" : "object";
        const choice = (0,dist.isSeq)(node) ? undefined : shape.anyOf?.find((option) => option.type === type);
        return choice ? this.#value(node, choice, place) : this.#refuse(node, shape, place);
    }
    #list(node, item, place) {
        if ((0,dist.isScalar)(node) && item.type === "string")
            return textOf(node)
                .split(",")
                .flatMap((part) => this.#value(new dist.Scalar(part), item, place) ?? []);
        if (!(0,dist.isSeq)(node))
            return this.#refuse(node, { type: "array", items: item }, place);
        return node.items.flatMap((child) => this.#value(child, item, { ...place, line: this.#lineOf(child) }) ?? []);
    }
    #mapping(node, shape, place) {
        if (!(0,dist.isMap)(node))
            return this.#refuse(node, shape, place);
        const before = this.mistakes.length;
        const values = new Map(defaultsOf(shape));
        const seen = new Map();
        for (const pair of node.items) {
            const typed = textOf(pair.key);
            const here = { path: [...place.path, typed], line: this.#lineOf(pair.key) };
            const [key, child] = fieldFor(typed, shape, place) ?? [];
            if (!key || !child)
                this.#note(here, `unknown key. ${hintFor(typed, shape, this.#root)}`);
            else if (seen.has(key))
                this.#note(here, `already set on line ${seen.get(key)}. Keep one of the two.`);
            else {
                seen.set(key, here.line);
                const value = this.#value(pair.value, child, here);
                if (value !== undefined)
                    values.set(key, value);
            }
        }
        // A key that is misspelt or has a bad value has been reported already.
        const missing = this.mistakes.length > before ? [] : (shape.required ?? []).filter((key) => !values.has(key));
        for (const key of missing)
            this.#note(place, `"${key}" is missing. Add it.`);
        return Object.fromEntries(values);
    }
    #refuse(node, shape, place) {
        if (shape.pattern)
            return this.#note(place, `${found(node)} is not valid. ${shape.description}`);
        const guess = (0,nearest/* nearest */.pA)(textOf(node), shape.enum ?? []);
        const hint = guess ? ` Did you mean "${guess}"?` : "";
        return this.#note(place, `found ${found(node)}, expected ${allowed(shape)}.${hint}`);
    }
    #note({ path, line }, problem) {
        this.mistakes.push({ line, key: shorten(path.join(".")), problem });
        return undefined;
    }
    #lineOf(node) {
        return (0,dist.isNode)(node) && node.range ? this.#lines.linePos(node.range[0]).line : 1;
    }
}
function fieldFor(typed, shape, { path }) {
    const named = namedShape(shape);
    // `Test` must replace the detected gate `test`, but a provider's name has to match `model` as typed.
    const section = (0,nearest/* looseName */._V)(path.join());
    if (named)
        return [section === "providers" ? typed : section === "roles" ? (0,nearest/* roleName */.S3)(typed) : typed.toLowerCase(), named];
    return Object.entries(shape.properties ?? {}).find(([key]) => (0,nearest/* looseName */._V)(key) === (0,nearest/* looseName */._V)(typed));
}
function hintFor(typed, shape, root) {
    if (namedShape(shape))
        return "Give it a name.";
    const keys = Object.keys(shape.properties ?? {});
    const guess = (0,nearest/* nearest */.pA)(typed, keys);
    const home = keyPaths(root).find((path) => [path, path.split(".").at(-1)].some(isLike(typed)));
    if (home?.includes("."))
        return `Did you mean "${home.split(".").at(-1)}" indented under "${parentOf(home)}"?`;
    if (home)
        return `Did you mean "${home}" at the top level, with no indent?`;
    return guess ? `Did you mean "${guess}"?` : `The keys here are ${keys.join(", ")}.`;
}
const isLike = (typed) => (name = "") => (0,nearest/* looseName */._V)(name) === (0,nearest/* looseName */._V)(typed);
const parentOf = (path) => path.slice(0, path.lastIndexOf("."));
function defaultOf(shape) {
    if (shape.default === undefined)
        return undefined;
    return shape.properties ? Object.fromEntries(defaultsOf(shape)) : structuredClone(shape.default);
}
const defaultsOf = (shape) => Object.entries(shape.properties ?? {})
    .map(([key, child]) => [key, defaultOf(child)])
    .filter(([, value]) => value !== undefined);
function isEmpty(node) {
    if ((0,dist.isCollection)(node))
        return node.items.length === 0;
    return textOf(node) === "" || ((0,dist.isScalar)(node) && node.type === "PLAIN" && /^(~|null)$/i.test(textOf(node)));
}
const textOf = (node) => ((0,dist.isScalar)(node) && typeof node.value === "string" ? node.value.trim() : "");
const shorten = (text) => (text.length > 80 ? `${text.slice(0, 80)}...` : text);
function found(node) {
    if ((0,dist.isCollection)(node))
        return (0,dist.isMap)(node) ? "a mapping" : "a list";
    return JSON.stringify(shorten(textOf(node)));
}

// EXTERNAL MODULE: ./config/schema.js
var schema = __webpack_require__(80492);
;// CONCATENATED MODULE: ./config/parse.js






const MOST_KB = 256;
const MOST_ALIASES = 50;
const QUOTE_IT = "Check the indent, and put a value in quotes if it holds a colon.";
const REMEDIES = {
    TAB_AS_INDENT: "YAML does not allow a tab as an indent. Use spaces.",
    MULTIPLE_DOCS: "a second YAML document starts here. Remove this line.",
    BLOCK_AS_IMPLICIT_KEY: `a key stands inside a value. ${QUOTE_IT}`,
    BAD_SCALAR_START: "YAML reserves this value's first character. Put the value in quotes.",
    MULTILINE_IMPLICIT_KEY: 'expected "key: value", with a space after the colon.',
};
/** Reads the text of a config file, or the lack of one, and fills in every default. */
const parseConfig = (text = "") => parseAgainst(schema/* ConfigSchema */.Sk, text, schema/* CONFIG_PATH */.tF);
function parseAgainst(schema, text, file) {
    const kilobytes = Math.ceil(Buffer.byteLength(text) / 1024);
    if (kilobytes > MOST_KB) {
        throw new error/* ConfigError */.x([{ problem: `the file is ${kilobytes} KB, over the limit of ${MOST_KB} KB. Shorten it.` }], file);
    }
    // Examples copied from a web page bring no-break spaces with them.
    const source = text
        .replace(/^\uFEFF/, "")
        .replace(/\r\n?/g, "\n")
        .replaceAll("\u00A0", " ");
    const lines = new dist.LineCounter();
    // The failsafe schema leaves every scalar as typed. The reader finds duplicates, in any spelling.
    const document = (0,dist.parseDocument)(source, {
        schema: "failsafe",
        uniqueKeys: false,
        prettyErrors: false,
        lineCounter: lines,
    });
    // Later syntax errors mostly follow from the first.
    const [broken] = document.errors;
    const mistake = broken ? syntaxMistake(broken, source, lines) : notationMistake(document, lines);
    if (mistake)
        throw new error/* ConfigError */.x([mistake], file);
    const reader = new Reader(document, lines, schema);
    const config = reader.read();
    if (reader.mistakes.length === 0 && (0,build_schema/* Check */.Jlk)(schema, config))
        return config;
    throw new error/* ConfigError */.x(reader.mistakes, file);
}
function syntaxMistake(error, source, lines) {
    const { line } = lines.linePos(error.pos[0]);
    const typed = JSON.stringify(source.split("\n")[line - 1]?.slice(0, 80));
    return { line, problem: `cannot read ${typed}: ${REMEDIES[error.code] ?? `${error.message}.`}` };
}
/** Tags and aliases, which people mostly type by accident: `! grep x` would lose its "!". */
function notationMistake(document, lines) {
    let mistake;
    let aliases = 0;
    const problemWith = (node) => {
        if (node.tag)
            return 'YAML reads a leading "!" as a tag. Put the value in quotes.';
        if (!(0,dist.isAlias)(node))
            return undefined;
        // The reader goes no deeper than the schema, so a cap on the number of aliases caps their expansion too.
        if (++aliases > MOST_ALIASES)
            return `the file has more than ${MOST_ALIASES} aliases. Write the values out.`;
        return node.resolve(document) ? undefined : `YAML reads *${node.source} as an alias. Put the value in quotes.`;
    };
    (0,dist.visit)(document, {
        Node(_, node) {
            const problem = problemWith(node);
            if (problem)
                mistake = { line: lines.linePos(node.range?.[0] ?? 0).line, problem };
            return mistake && dist.visit.BREAK;
        },
    });
    return mistake;
}


/***/ }),

/***/ 80492:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cn: () => (/* binding */ PROFILE),
/* harmony export */   NS: () => (/* binding */ BUILT_IN_ROLES),
/* harmony export */   Sk: () => (/* binding */ ConfigSchema),
/* harmony export */   tF: () => (/* binding */ CONFIG_PATH)
/* harmony export */ });
/* harmony import */ var typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58467);

/** A mapping that refuses unknown keys, so that a misspelt one is reported instead of ignored. */
const section = (properties, description, options = { default: {} }) => typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object(properties, { additionalProperties: false, description, ...options });
const text = (description) => typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({ minLength: 1, description });
const list = (description) => typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({ minLength: 1 }), { default: [], description });
const hosts = (pattern, example, description) => typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({ pattern, description: `Write it like ${example}.` }), { default: [], description });
const count = (value, minimum, description) => typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Integer */ .ZUJ.Integer({ default: value, minimum, description });
const amount = (value, description) => typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Number */ .ZUJ.Number({ default: value, exclusiveMinimum: 0, description });
const flag = (value, description) => typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Boolean */ .ZUJ.Boolean({ default: value, description });
const column = (name) => typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({ minLength: 1, default: name, description: "The board column's name." });
const pattern = (what) => typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({
    default: "{title}",
    pattern: "^([^{}]|\\{(title|type|scope|issue)\\})+$",
    description: `${what} It may hold {title}, {type}, {scope} and {issue}.`,
});
const Gate = section({
    run: text("The command."),
    dir: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(text("The folder to run it in.")),
    paths: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String(), { description: "Run only when a changed file matches (gitignore syntax)." })),
    timeout: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Number */ .ZUJ.Number({ exclusiveMinimum: 0, description: "Seconds before it fails. Default: 900." })),
}, "A gate with options.", {});
/** What a role's file and the config can both say of it. */
const PROFILE = {
    model: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(text("This role's model, as `provider/id`.")),
    thinking: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(["off", "minimal", "low", "medium", "high", "xhigh"], { description: "Reasoning effort." })),
    maxTurns: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Integer */ .ZUJ.Integer({
        minimum: 1,
        description: "Model calls in one job before it is told to wrap up. Default: 80 for a coder, 15 to 30 for the rest.",
    })),
    tools: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String(), { minItems: 0, description: "The tools that it keeps. A list only narrows." })),
    enabled: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Boolean */ .ZUJ.Boolean({ description: "`false` takes it off the roster." })),
};
const Profile = section(PROFILE, "A role's profile.", {});
const BUILT_IN_ROLES = [
    "researcher",
    "architect",
    "test-designer",
    "developer",
    "auditor",
    "reviewer",
    "explorer",
    "dotnet-architect",
    "frontend-architect",
    "csharp-coder",
    "angular-coder",
];
const Rule = section({
    role: text("The role's name."),
    labels: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String(), { description: "It fits an issue with one of these labels." })),
    paths: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String(), {
        description: "It fits when the work concerns one of these (gitignore syntax).",
    })),
}, "A rule. With neither labels nor paths it always fits.", {});
const ExtraStage = section({
    role: text("The reading role that works on it."),
    after: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(["research", "architecture", "test-design", "implementation"], {
        default: "implementation",
        description: "Its place. After Implementation it is a review that can send the work back.",
    }),
    column: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(text("Its column. Default: its name.")),
}, "A stage of your own.", {});
const Search = section({
    provider: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(["brave", "tavily", "searxng"], { description: "Who answers." }),
    keyEnv: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(text("The variable that holds its key. Brave and Tavily need one.")),
    url: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({ pattern: "^https?://", description: "Its address. SearXNG needs one." })),
}, "The provider of `web_search`.", {});
const Provider = section({
    baseUrl: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({
        pattern: "^https?://",
        description: "An OpenAI-compatible endpoint, such as `https://llm.example.com/v1`.",
    }),
    keyEnv: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(text("The variable that holds its key.")),
    contextWindow: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Integer */ .ZUJ.Integer({ minimum: 1, description: "Tokens. Default: 128000." })),
    price: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(section({ input: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Number */ .ZUJ.Number({ minimum: 0 }), output: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Number */ .ZUJ.Number({ minimum: 0 }) }, "US dollars per million tokens.", {})),
}, "A model provider of your own.", {});
const ConfigSchema = section({
    model: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(text("`provider/id`. Default: a current model of the provider whose key is set.")),
    providers: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Record */ .ZUJ.Record(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String(), Provider, { default: {}, description: "Providers of your own, by name." }),
    roles: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Record */ .ZUJ.Record(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String(), Profile, {
        default: {},
        description: "A [role's](roles.md) profile, by its name. It wins over the role's file.",
    }),
    assign: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Record */ .ZUJ.Record(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String(), typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(Rule), {
        default: {},
        description: "Rules that choose a stage's role, by stage. The first that fits wins.",
    }),
    context: list("Files that every role is given, besides AGENTS.md and DESIGN.md."),
    web: section({
        enabled: flag(true, "`false` gives research roles no web."),
        search: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(Search),
        allow: hosts("^(\\*\\.)?[\\w.-]+(:\\d+)?$", "docs.example.com or *.example.com", "Hosts to reach from a private repository, besides well-known documentation sites."),
        intranet: hosts("^[^/*\\s]+:\\d+$", "wiki.example.com:443", "Exact `host:port` entries that may be reached although they are private addresses."),
    }, "The web, for research roles."),
    board: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({
        pattern: "^https?://[^/]+/(orgs|users)/[^/]+/projects/\\d+",
        description: "The board's address, such as `https://github.com/orgs/acme/projects/3`.",
    })),
    columns: section({
        research: column("Research"),
        architecture: column("Architecture"),
        "test-design": column("TestDesign"),
        implementation: column("Implementation"),
        audit: column("Audit"),
        review: column("Review"),
        "needs-input": column("Needs input"),
        done: column("Done"),
    }, "Your board's name for each column. Several may share one; where one is missing the card stays put."),
    stages: section({
        research: flag(true, "`false` drops the stage."),
        architecture: flag(true, "`false` drops the stage."),
        "test-design": flag(true, "`false` drops the stage."),
    }, "Which planning stages run."),
    approval: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(["none", "plan"], {
        default: "none",
        description: "`plan` waits for a person before Implementation.",
    }),
    steering: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(["comments", "commands"], {
        default: "comments",
        description: "`commands` takes only comments that start with `/castle` as instructions.",
    }),
    extraStages: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Record */ .ZUJ.Record(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String(), ExtraStage, { default: {}, description: "Stages of your own, by name." }),
    shortcut: flag(true, "Let Research plan a small issue itself and skip two jobs."),
    specs: section({ commit: flag(false, "Also commit specs and their results to the branch.") }, "Specs."),
    draft: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(["on-request", "early"], {
        default: "on-request",
        description: "`early` pushes and opens a draft at the first commit, so your CI runs code that no one has reviewed.",
    }),
    branchPrefix: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({
        default: "castle/",
        pattern: "^\\w[\\w-]*(/\\w[\\w-]*)*/?$",
        description: "Put before `<number>-<slug>`.",
    }),
    target: section({
        branch: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(text("The branch that pull requests go into. Default: the default branch.")),
        labels: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Record */ .ZUJ.Record(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String(), typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({ minLength: 1 }), {
            default: {},
            description: "A branch for issues with a label, by label.",
        }),
    }, "Where pull requests go."),
    commit: section({
        subject: pattern("A commit's subject."),
        signOff: flag(false, "Add a `Signed-off-by` line."),
        sign: flag(false, "Have GitHub sign commits even where no ruleset demands it. Not with a personal token."),
    }, "Commits."),
    pull: section({
        title: pattern("A pull request's title."),
        template: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(text("The path of a template for the auditor to fill in.")),
        reviewers: list("Logins and `org/team` names to request once the checks pass."),
    }, "Pull requests."),
    conflicts: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(["resolve", "ask"], {
        default: "resolve",
        description: "`ask` waits for `/castle fix` when the pull request conflicts.",
    }),
    setup: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Union */ .ZUJ.Union([typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({ minLength: 1 }), typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Literal */ .ZUJ.Literal(false)], {
        description: "The command that installs dependencies, or `false`. Default: from the lock file.",
    })),
    probe: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(text("A command that must pass after set-up, before any spend.")),
    gates: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Record */ .ZUJ.Record(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String(), typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Union */ .ZUJ.Union([typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({ minLength: 1 }), typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Literal */ .ZUJ.Literal(false), Gate]), {
        default: {},
        description: "Commands that a change must pass, by name. One replaces the detected gate of its name; `false` drops it.",
    }),
    format: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Union */ .ZUJ.Union([typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({ minLength: 1 }), typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Literal */ .ZUJ.Literal(false)], {
        description: "The formatter, which is given the changed files, or `false`. Default: the project's own.",
    })),
    services: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Record */ .ZUJ.Record(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String(), typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Integer */ .ZUJ.Integer({ minimum: 1, maximum: 65535 }), {
        default: {},
        description: "Ports of the runner to forward into the sandbox, by name.",
    }),
    env: list("Names of the job's variables that commands may read. The agent can read them too."),
    reset: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(text("A command that clears the services before each turn on them.")),
    network: section({ allow: list("Hosts that commands may reach besides the package registries.") }, "The sandbox's network."),
    trusted: list("Logins without write permission whose text and commands count."),
    protect: flag(true, "Hold changes to workflows and to Castle's own settings for a person."),
    paused: flag(false, "Start no stage until this is switched off."),
    budget: section({
        usd: amount(10, "US dollars per issue, across runs."),
        tokens: count(10_000_000, 1, "Tokens per issue. This also caps models with no known price."),
        dailyUsd: amount(100, "US dollars per repository and UTC day."),
    }, "Spending caps."),
    limits: section({
        rejections: count(5, 0, "Times that Audit may send the work back."),
        gateRetries: count(3, 0, "Times that failed gates go back to the developer in one job."),
        stageMinutes: amount(45, "Minutes for one stage."),
        checkpointMinutes: amount(3, "Minutes between checkpoints."),
        hunkSeconds: count(60, 0, "Seconds to spend looking for changes that no test notices."),
        subagents: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Integer */ .ZUJ.Integer({
            default: 4,
            minimum: 1,
            maximum: 10,
            description: "Children of one role at work at once. The rest queue.",
        }),
        issues: count(10, 1, "Issues that the repository works on at once."),
    }, "Other bounds."),
}, "Castle's settings, in `.github/castle.yml`. Every key is optional.");
const CONFIG_PATH = ".github/castle.yml";


/***/ }),

/***/ 25389:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ CAUSES),
/* harmony export */   z: () => (/* binding */ takesReply)
/* harmony export */ });
/** Every way in which the work can end, and whether a writer's plain reply takes it up again. */
const CAUSES = {
    approved: { status: "ready" },
    merged: { status: "done" },
    outsider: { status: "parked" },
    held: { status: "parked" },
    budget: { status: "parked" },
    unimplementable: { status: "parked" },
    refused: { status: "parked" },
    blocked: { status: "parked" },
    question: { status: "parked", takesReply: true },
    plan: { status: "parked", takesReply: true },
    checks: { status: "parked", takesReply: true },
    conflict: { status: "parked", takesReply: true },
    readings: { status: "parked", takesReply: true },
    baseline: { status: "parked", takesReply: true },
    stuck: { status: "parked", takesReply: true },
    asked: { status: "stopped" },
    moved: { status: "stopped" },
    closed: { status: "stopped" },
    cancelled: { status: "stopped" },
    abandoned: { status: "stopped" },
    error: { status: "failed" },
    limit: { status: "failed" },
    gates: { status: "failed" },
    empty: { status: "failed" },
    died: { status: "failed" },
    secret: { status: "failed" },
    publish: { status: "failed" },
};
const takesReply = (end) => end !== undefined && "takesReply" in CAUSES[end.cause];


/***/ }),

/***/ 15494:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ faultsIn)
/* harmony export */ });
/** Only a gate whose language server is missing may be not run. */
const blocks = ({ name, verdict }) => verdict === "failed" || (verdict === "not-run" && !name.startsWith("lsp"));
/** Why the commit cannot be called done, a line each. None means green. */
function faultsIn({ gates, proof, weakenings }) {
    return [
        ...gates.filter(blocks).map(({ name, summary }) => `${name}: ${summary}`),
        ...(proof.verdict === "failed" ? [`red, then green: ${proof.summary}`] : []),
        ...weakenings.filter(({ planned }) => !planned).map(({ path, what }) => `weakened tests: ${path}: ${what}`),
    ];
}


/***/ }),

/***/ 57195:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B7: () => (/* binding */ claim),
/* harmony export */   D$: () => (/* binding */ FLEET_REF),
/* harmony export */   DR: () => (/* binding */ EMPTY_FLEET),
/* harmony export */   dQ: () => (/* binding */ due),
/* harmony export */   oU: () => (/* binding */ FLEET_FILE),
/* harmony export */   p1: () => (/* binding */ refund),
/* harmony export */   qG: () => (/* binding */ leave),
/* harmony export */   ss: () => (/* binding */ current)
/* harmony export */ });
const FLEET_REF = "refs/castle/fleet";
const FLEET_FILE = "fleet.json";
const EMPTY_FLEET = { format: 1, active: {}, queue: [], day: "", usd: 0 };
const HOUR = 3_600_000;
// No job runs longer, so a slot this quiet belongs to a run that died and was never started again.
const SLOT_HOURS = 6;
// A woken issue that has not come for its slot must not hold up the others.
const WOKEN_HOURS = 1;
/** The fleet as of `now`: a new day has new money, and abandoned places are free. */
function current(fleet, now) {
    const within = (hours, at = now) => Date.parse(now) - Date.parse(at) < hours * HOUR;
    const day = now.slice(0, 10);
    return {
        ...(fleet.day === day ? fleet : { ...EMPTY_FLEET, day }),
        active: Object.fromEntries(Object.entries(fleet.active).filter(([, at]) => within(SLOT_HOURS, at))),
        queue: fleet.queue.filter(({ wokenAt }) => within(WOKEN_HOURS, wokenAt)),
    };
}
function closedFor(fleet, config) {
    if (config.paused)
        return "unpause";
    return fleet.usd >= config.budget.dailyUsd || fleet.exhaustedAt === config.budget.dailyUsd ? "day" : undefined;
}
const freeSlots = (fleet, config) => Math.max(0, config.limits.issues - Object.keys(fleet.active).length);
/** The queued issues that could start now. `fleet` must be `current`. */
const due = (fleet, config) => closedFor(fleet, config) ? [] : fleet.queue.slice(0, freeSlots(fleet, config));
/** Gives up an issue's slot and its place in the queue. */
function leave(fleet, issue) {
    delete fleet.active[issue];
    fleet.queue = fleet.queue.filter((entry) => entry.issue !== issue);
}
/** Takes a slot and a slice of the day's money, or a place in the queue. Changes `fleet`. */
function claim(fleet, { issue, step, need, want }, config, now) {
    const left = config.budget.dailyUsd - fleet.usd;
    const found = fleet.queue.findIndex((entry) => entry.issue === issue);
    const place = issue in fleet.active ? 0 : found < 0 ? fleet.queue.length : found;
    const hasSlot = issue in fleet.active || place < freeSlots(fleet, config);
    const waitsFor = config.paused ? "unpause" : left <= 0 || left < need ? "day" : hasSlot ? undefined : "slot";
    leave(fleet, issue);
    if (waitsFor) {
        if (waitsFor === "day")
            fleet.exhaustedAt = config.budget.dailyUsd;
        fleet.queue.splice(place, 0, { issue, step });
        return { waitsFor };
    }
    const usd = Math.min(want, left);
    fleet.active[issue] = now;
    fleet.usd += usd;
    return { usd };
}
/** Returns the unspent part of a slice; a negative one is an overrun. */
function refund(fleet, usd) {
    fleet.usd = Math.max(0, fleet.usd - usd);
    if (usd > 0)
        delete fleet.exhaustedAt;
}


/***/ }),

/***/ 2550:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fE: () => (/* binding */ fixesFor),
  nF: () => (/* binding */ followUp),
  Df: () => (/* binding */ isWatched),
  UA: () => (/* binding */ oweReplies),
  Pv: () => (/* binding */ rework),
  MS: () => (/* binding */ takePullEnd),
  Hc: () => (/* binding */ verdictOn)
});

// UNUSED EXPORTS: MAX_UNASKED

;// CONCATENATED MODULE: ./pipeline/review.js
const NO_REWORK = { threads: [], checks: [], merge: false, asked: false, open: false };
const brokenChecks = (checks) => checks.filter(({ state, failsOnBase }) => state === "failed" && !failsOnBase);
const isUndecided = ({ state }) => state === "running" || state === "silent";
function requiredPass(checks) {
    const required = checks.filter((check) => check.required);
    return required.length > 0 && required.every(({ state }) => state === "passed");
}
/** Required checks decide when the waiting ends. A repository that requires none is judged by all that it runs. */
function verdictOf(checks) {
    const required = checks.filter((check) => check.required);
    const awaited = required.length > 0 ? required : checks;
    // A failure waits for running checks, to be mended with theirs, but not for the ones that it has cancelled.
    const groups = [
        ["pending", awaited.some(({ state }) => state === "running") ? awaited.filter(isUndecided) : []],
        ["failed", brokenChecks(checks)],
        ["pending", awaited.filter(isUndecided)],
        ["blocked", required.filter(({ state }) => state === "failed")],
    ];
    const [state, found] = groups.find(([, members]) => members.length > 0) ?? ["passed", []];
    return { state, names: found.map(({ name }) => name) };
}

// EXTERNAL MODULE: ./pipeline/specs.js
var specs = __webpack_require__(65975);
// EXTERNAL MODULE: ./pipeline/state.js
var pipeline_state = __webpack_require__(60822);
// EXTERNAL MODULE: ./pipeline/transitions.js
var transitions = __webpack_require__(99327);
// EXTERNAL MODULE: ./pipeline/work.js
var work = __webpack_require__(51934);
;// CONCATENATED MODULE: ./pipeline/follow-up.js





// What Castle does about its pull request once that is open.
/** Times that Castle mends failed checks, and times that it merges the target in, without being asked. */
const MAX_UNASKED = 2;
const latestBy = (key, items) => [...new Map(items.map((item) => [item[key], item])).values()];
/** What an unfinished rework had to do stays part of the new one. */
function rework(state, task, config) {
    (0,transitions/* redo */.ZS)(state, "implementation", config);
    const { threads, checks, merge } = state.rework ?? NO_REWORK;
    state.rework = {
        ...NO_REWORK,
        merge,
        ...task,
        threads: latestBy("id", [...threads, ...(task.threads ?? [])]),
        checks: latestBy("name", [...checks, ...(task.checks ?? [])]),
    };
    const work = state.repos[pipeline_state/* HOME */.yZ];
    if (work)
        work.theirs = [...new Set([...work.theirs, ...state.rework.threads.map(({ path }) => path)])];
}
/** What `/castle fix` is about: one thread, or everything that stands between the pull request and its merge. */
function fixesFor(view, asked) {
    if (asked.thread)
        return { threads: view.threads.filter(({ id }) => id === asked.thread), asked: true, open: true };
    const checks = brokenChecks(view.checks);
    const threads = view.threads.filter(({ isResolved }) => !isResolved);
    const open = !view.conflicts || asked.guidance !== "" || threads.length + checks.length > 0;
    return { threads, checks, merge: view.conflicts && !view.inMergeQueue, asked: true, open };
}
/** A merge or a close ends the work, once. */
function takePullEnd(state, { pull, now }, config) {
    const work = state.repos[pipeline_state/* HOME */.yZ];
    if (!work?.pull || pull === undefined || pull === (work.pull.ended ?? "open"))
        return;
    work.pull.ended = pull === "open" ? undefined : pull;
    if (pull === "open")
        return;
    (0,transitions/* forgive */.n9)(state, "push", "pull", "reviewers", "move");
    // Many boards close an issue at Done, which one that is only partly delivered must not be.
    const isWhole = state.specs.every(specs/* isFinished */.$g) && !state.isPartial;
    const detail = pull === "merged" ? "The pull request was merged with part of the issue undone." : "The pull request was closed.";
    (0,transitions/* finish */.O9)(state, pull === "merged" && isWhole ? { cause: "merged", detail: "", at: now } : { cause: "abandoned", detail, at: now }, config);
    if (pull === "merged")
        (0,transitions/* owe */.ep)(state, { kind: "prune" });
}
/** Approved, published work that waits for its checks, its merge, or a person to decide about either. */
const isWatched = (state) => (0,work/* isApproved */.SZ)(state.repos[pipeline_state/* HOME */.yZ]) &&
    (state.status === "ready" || state.end?.cause === "checks" || state.end?.cause === "conflict");
/** Once Castle has no try left for an optional check, that check holds up nothing that the required ones allow. */
function verdictOn(state, { head, checks }) {
    const verdict = verdictOf(checks);
    const work = state.repos[pipeline_state/* HOME */.yZ];
    const wasExcused = work?.checks?.state === "passed" && work.checks.names.length > 0;
    const hasNoTry = wasExcused || state.end?.cause === "checks" || state.counters.checkFixes >= MAX_UNASKED || head !== work?.pushed;
    return hasNoTry && requiredPass(checks) ? { ...verdict, state: "passed" } : verdict;
}
function followUp(state, { view, now, issue }, config) {
    const work = state.repos[pipeline_state/* HOME */.yZ];
    if (!work || !view)
        return;
    work.target = view.target;
    if (!issue.open || !isWatched(state))
        return;
    const mayAct = state.status === "ready" && !state.suspended && !view.inMergeQueue;
    const verdict = verdictOn(state, view);
    const { counters } = state;
    if (view.conflicts) {
        if (!mayAct)
            return;
        if (config.conflicts === "ask" || counters.merges >= MAX_UNASKED) {
            return (0,transitions/* finish */.O9)(state, { cause: "conflict", detail: `The pull request conflicts with ${work.target}.`, at: now }, config);
        }
        counters.merges++;
        return rework(state, { merge: true }, config);
    }
    // What a person's own commit broke is theirs to mend, or to ask about.
    if (verdict.state === "failed" && mayAct && view.head === work.pushed) {
        if (counters.checkFixes >= MAX_UNASKED) {
            const detail = `After ${MAX_UNASKED} tries, these checks still fail: ${verdict.names.join(", ")}.`;
            return (0,transitions/* finish */.O9)(state, { cause: "checks", detail, at: now }, config);
        }
        counters.checkFixes++;
        return rework(state, { checks: brokenChecks(view.checks), open: true }, config);
    }
    const isMended = state.end?.cause === "conflict" || (state.end?.cause === "checks" && verdict.state === "passed");
    if (isMended)
        (0,transitions/* finish */.O9)(state, { cause: "approved", detail: "", at: now }, config);
    noteChecks(state, work, verdict);
}
function noteChecks(state, work, verdict) {
    if (JSON.stringify(work.checks) === JSON.stringify(verdict))
        return;
    if (verdict.state === "passed" && work.checks?.state !== "passed")
        (0,transitions/* owe */.ep)(state, { kind: "reviewers" });
    work.checks = verdict;
    (0,transitions/* owe */.ep)(state, { kind: "status" });
}
/** Each thread of a finished rework gets the commit that answers it, or the reason why none does. */
function oweReplies(state, work) {
    const commit = work.readyTree === work.head.tree ? undefined : work.head.sha;
    for (const { id, answer } of state.rework?.threads ?? []) {
        if (answer)
            (0,transitions/* owe */.ep)(state, { kind: "reply", thread: id, step: state.step, commit, ...answer });
    }
    delete state.rework;
}


/***/ }),

/***/ 88656:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ withoutInvisible),
/* harmony export */   Z: () => (/* binding */ normalised)
/* harmony export */ });
const script = (...names) => `[${names.map((name) => String.raw `\p{scx=${name}}`).join("")}]`;
const INVISIBLE = String.raw `[\p{Default_Ignorable_Code_Point}\uFFF9-\uFFFB]|[^\P{Cc}\n\t]`;
const RIGHT_TO_LEFT = script("Arabic", "Hebrew", "Syriac", "Thaana", "Nko");
const UNSPACED = script("Thai", "Lao", "Khmer", "Myanmar");
const INDIC = "[\\u0900-\\u0DFF]";
const JOINING = `(?:${INDIC}|${script("Arabic", "Syriac", "Nko", "Mongolian", "Myanmar", "Khmer")})`;
const tags = (letters) => letters.replace(/./g, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0)));
/** Where one invisible character changes how its neighbours are drawn. A run of them never does. */
const MEANINGFUL = [
    String.raw `(?<=\p{Extended_Pictographic})[\uFE0E\uFE0F]`,
    String.raw `(?<=[\d#*])\uFE0F(?=\u20E3)`,
    String.raw `(?<=\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?)\u200D(?=\p{Extended_Pictographic})`,
    String.raw `(?<=\u{1F3F4})(?:${["gbeng", "gbsct", "gbwls"].map(tags).join("|")})\u{E007F}`,
    String.raw `(?<=${JOINING})[\u200C\u200D]`,
    String.raw `(?<=${RIGHT_TO_LEFT})(?<!\u061C)[\u200E\u200F]`,
    String.raw `(?<=${UNSPACED})\u200B(?=${UNSPACED})`,
    String.raw `(?<=\p{sc=Han})[\uFE00-\uFE02\u{E0100}-\u{E011F}]`,
    String.raw `(?<=[\u1820-\u18AA])[\u180B-\u180F]`,
].join("|");
const CANDIDATE = new RegExp(`(?=${INVISIBLE})(?:(${MEANINGFUL})|[^])`, "gu");
/** Drops the characters that draw nothing, except those that an emoji or a script needs. */
const withoutInvisible = (text) => text.replace(CANDIDATE, "$1");
/** Unix line ends and no byte order mark, neither of which a reader can see. */
const normalised = (text) => text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");


/***/ }),

/***/ 73506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dd: () => (/* binding */ parseMarkdown),
/* harmony export */   Nh: () => (/* binding */ nodesOf),
/* harmony export */   ct: () => (/* binding */ applyEdits),
/* harmony export */   ee: () => (/* binding */ spanOf),
/* harmony export */   mJ: () => (/* binding */ editMatches)
/* harmony export */ });
/* harmony import */ var mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92426);
/* harmony import */ var mdast_util_gfm_autolink_literal__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35444);
/* harmony import */ var mdast_util_gfm_footnote__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85219);
/* harmony import */ var mdast_util_gfm_table__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52697);
/* harmony import */ var micromark_extension_gfm_autolink_literal__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35326);
/* harmony import */ var micromark_extension_gfm_footnote__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98009);
/* harmony import */ var micromark_extension_gfm_table__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44281);







const GITHUB_SYNTAX = {
    extensions: [(0,micromark_extension_gfm_autolink_literal__WEBPACK_IMPORTED_MODULE_0__/* .gfmAutolinkLiteral */ .$)(), (0,micromark_extension_gfm_footnote__WEBPACK_IMPORTED_MODULE_1__/* .gfmFootnote */ .r)(), (0,micromark_extension_gfm_table__WEBPACK_IMPORTED_MODULE_2__/* .gfmTable */ .x)()],
    mdastExtensions: [
        // Its transform would add nodes that have no position in the source.
        { ...(0,mdast_util_gfm_autolink_literal__WEBPACK_IMPORTED_MODULE_3__/* .gfmAutolinkLiteralFromMarkdown */ .C)(), transforms: [] },
        (0,mdast_util_gfm_footnote__WEBPACK_IMPORTED_MODULE_4__/* .gfmFootnoteFromMarkdown */ .i)(),
        (0,mdast_util_gfm_table__WEBPACK_IMPORTED_MODULE_5__/* .gfmTableFromMarkdown */ .c)(),
    ],
};
const parseMarkdown = (source) => (0,mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_6__/* .fromMarkdown */ .Y)(source, GITHUB_SYNTAX);
/** A tree's nodes in source order, without the insides of those that `isOpaque` picks. */
function nodesOf(root, isOpaque = () => false) {
    const nodes = [];
    const waiting = [root];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
        nodes.push(node);
        if ("children" in node && !isOpaque(node))
            for (const child of node.children.toReversed())
                waiting.push(child);
    }
    return nodes;
}
const spanOf = ({ position }) => ({
    start: position?.start.offset ?? 0,
    end: position?.end.offset ?? 0,
});
/** Where edits overlap, the one that starts first wins and takes the other's span with it. */
function applyEdits(source, edits) {
    let result = "";
    let done = 0;
    for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
        if (start >= done)
            result += source.slice(done, start) + text;
        done = Math.max(done, end);
    }
    return result + source.slice(done);
}
/** An edit for each match of a global pattern within a span. */
function editMatches(source, span, pattern, replace) {
    return [...source.slice(span.start, span.end).matchAll(pattern)].flatMap(({ 0: match, index }) => {
        const text = replace(match);
        return text === match ? [] : { start: span.start + index, end: span.start + index + match.length, text };
    });
}


/***/ }),

/***/ 65975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $g: () => (/* binding */ isFinished),
/* harmony export */   AB: () => (/* binding */ WHOLE_ISSUE),
/* harmony export */   BA: () => (/* binding */ currentSpec),
/* harmony export */   dR: () => (/* binding */ wholeIssue),
/* harmony export */   pC: () => (/* binding */ criteriaOf),
/* harmony export */   tL: () => (/* binding */ specsFrom)
/* harmony export */ });
function specsFrom(plans) {
    return plans.map(({ title, goal, change, premises = [], loosens = [], criteria }, index) => {
        const id = `S${index + 1}`;
        const numbered = criteria.map((criterion, place) => ({
            id: `${id}.${place + 1}`,
            ...(typeof criterion === "string" ? { text: criterion } : { text: criterion.text, test: criterion.test }),
        }));
        return { id, title, goal, change, premises, loosens, criteria: numbered, status: "open" };
    });
}
const WHOLE_ISSUE = "Everything that the issue asks for is done.";
/** The issue as one spec, for when nothing has cut it. */
const wholeIssue = (title) => specsFrom([
    {
        title,
        goal: "Do what the issue asks.",
        change: "behaviour",
        criteria: [WHOLE_ISSUE],
    },
]);
const isFinished = ({ status }) => status === "done" || status === "satisfied";
/** The spec to work on. With none left, a round answers the audit for the whole branch. */
const currentSpec = (specs) => specs.find((spec) => !isFinished(spec));
const criteriaOf = (specs) => specs.flatMap(({ criteria }) => criteria);


/***/ }),

/***/ 3975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ totalUsage),
/* harmony export */   K$: () => (/* binding */ NOTHING),
/* harmony export */   MT: () => (/* binding */ amountOf),
/* harmony export */   RT: () => (/* binding */ spent),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   oY: () => (/* binding */ capOf),
/* harmony export */   tY: () => (/* binding */ plus),
/* harmony export */   vk: () => (/* binding */ addUsage),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
const NO_USAGE = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, usd: 0, calls: 0, seconds: 0 };
const NOTHING = { usd: 0, tokens: 0 };
function addUsage(total, more) {
    const sum = { ...total };
    for (const key of Object.keys(NO_USAGE))
        sum[key] += more[key] ?? 0;
    return sum;
}
const plus = (a, b, times = 1) => ({
    usd: a.usd + times * b.usd,
    tokens: a.tokens + times * b.tokens,
});
const covers = (have, need) => have.usd >= need.usd && have.tokens >= need.tokens;
const amountOf = (usage) => ({
    usd: usage.usd,
    tokens: usage.input + usage.output + usage.cacheRead + usage.cacheWrite,
});
const totalUsage = (spend) => Object.values(spend.stages).reduce((total, usage = NO_USAGE) => addUsage(total, usage), NO_USAGE);
const spent = (spend) => plus(amountOf(totalUsage(spend)), spend.lost);
/** `/castle budget` scales the token cap with the money cap, so that it also serves a model with no price. */
function capOf(spend, { budget }) {
    const usd = spend.capUsd ?? budget.usd;
    return { usd, tokens: Math.round((budget.tokens * usd) / budget.usd) };
}


/***/ }),

/***/ 60822:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $m: () => (/* binding */ isActive),
/* harmony export */   F9: () => (/* binding */ hasDebts),
/* harmony export */   Fk: () => (/* binding */ needsApp),
/* harmony export */   Ji: () => (/* binding */ recordRef),
/* harmony export */   Tw: () => (/* binding */ parseStored),
/* harmony export */   W1: () => (/* binding */ RecordError),
/* harmony export */   k8: () => (/* binding */ owesWork),
/* harmony export */   om: () => (/* binding */ newState),
/* harmony export */   xi: () => (/* binding */ isOutward),
/* harmony export */   yZ: () => (/* binding */ HOME)
/* harmony export */ });
/* harmony import */ var _spend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3975);
/* harmony import */ var _work_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51934);


/** The key in `repos` of the issue's own repository. */
const HOME = ".";
function newState(number) {
    return {
        format: 1,
        issue: { number, title: "", body: "", leftOut: [], labels: [] },
        unread: [],
        attempt: 1,
        step: 0,
        status: "idle",
        stage: "research",
        done: [],
        specs: [],
        repos: {},
        counters: { rejections: 0, gateRetries: 0, restarts: 0, returns: 0, checkFixes: 0, merges: 0, catchUps: 0 },
        asks: [],
        ledger: [],
        lessons: [],
        asked: [],
        taken: [],
        guidance: [],
        spend: { stages: {}, reserved: _spend_js__WEBPACK_IMPORTED_MODULE_0__/* .NOTHING */ .K$, lost: _spend_js__WEBPACK_IMPORTED_MODULE_0__/* .NOTHING */ .K$ },
        consumed: [],
        owed: [],
        suspended: false,
        comments: {},
    };
}
class RecordError extends Error {
}
/** Reads a file of the record or the fleet, refusing a format that this version does not know. */
function parseStored(text, name) {
    let stored;
    try {
        stored = JSON.parse(text);
    }
    catch {
        throw new RecordError(`${name} is not JSON. Restore it, or delete its ref to start afresh.`);
    }
    if (stored?.format === 1)
        return stored;
    throw new RecordError(`${name} has format ${String(stored?.format)}, and this Castle reads format 1. Upgrade Castle.`);
}
const recordRef = (issue) => `refs/castle/issues/${issue}`;
const isActive = (state) => state.status === "running" || state.status === "queued";
/** Effects that need the App's own token. They stay owed while the App is unreachable. */
const needsApp = ({ kind }) => kind === "push" || kind === "pull" || kind === "move";
/** Effects that a stop suspends. */
const isOutward = (effect) => needsApp(effect) || effect.kind === "dispatch";
/** A running issue that no dispatched run will take further. */
const owesWork = (state) => state.owed.some(({ kind }) => kind === "dispatch") || (0,_work_js__WEBPACK_IMPORTED_MODULE_1__/* .isApproved */ .SZ)(state.repos[HOME]);
/** Whether anything is owed that does not wait for a person. */
const hasDebts = (state) => state.owed.some((effect) => !state.suspended || !isOutward(effect));


/***/ }),

/***/ 42875:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ TEMPLATE_MARKER),
/* harmony export */   v: () => (/* binding */ timestamp)
/* harmony export */ });
/** Now, to the second, as GitHub tells the time. */
const timestamp = () => new Date().toISOString().replace(/\.\d+/, "");
/** In a pull request's body, what follows this line is the filled-in template, which is people's to edit. */
const TEMPLATE_MARKER = "<!-- castle:template -->";


/***/ }),

/***/ 99327:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ oweMove),
/* harmony export */   O9: () => (/* binding */ finish),
/* harmony export */   Rz: () => (/* binding */ owes),
/* harmony export */   U: () => (/* binding */ resume),
/* harmony export */   ZS: () => (/* binding */ redo),
/* harmony export */   ds: () => (/* binding */ stop),
/* harmony export */   ep: () => (/* binding */ owe),
/* harmony export */   me: () => (/* binding */ notify),
/* harmony export */   n9: () => (/* binding */ forgive),
/* harmony export */   nj: () => (/* binding */ nextAttempt),
/* harmony export */   qN: () => (/* binding */ begin)
/* harmony export */ });
/* harmony import */ var _ends_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25389);
/* harmony import */ var _specs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65975);
/* harmony import */ var _stages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88444);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60822);
/* harmony import */ var _work_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51934);





// The functions here change the state that they are given. `decide` and `advance` hand them a copy.
/** The status comment tells of all before it, and the next run may start once all is told. */
const ORDER = [
    "push",
    "pull",
    "comment",
    "answer",
    "reply",
    "move",
    "label",
    "reviewers",
    "release",
    "prune",
    "status",
    "dispatch",
];
function keyOf(effect) {
    if (effect.kind === "comment")
        return effect.stage;
    return effect.kind === "reply" ? effect.thread : effect.kind === "answer" ? effect.id : effect.kind;
}
/** Adds effects, each in place of an earlier one of its kind. */
function owe(state, ...effects) {
    const latest = new Map([...state.owed, ...effects].map((effect) => [keyOf(effect), effect]));
    state.owed = [...latest.values()].toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
}
function forgive(state, ...kinds) {
    state.owed = state.owed.filter(({ kind }) => !kinds.includes(kind));
}
const owes = (state, kind) => state.owed.some((effect) => effect.kind === kind);
function oweMove(state, column, config) {
    if (config.board)
        owe(state, { kind: "move", column });
}
function notify(state, notice) {
    state.notice = notice;
    owe(state, { kind: "status" });
}
/** Makes a stage due. Whichever job has not worked yet takes it; otherwise it is dispatched. */
function begin(state, wanted, config) {
    const stage = (0,_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .isReview */ .zN)(wanted, config) ? reviewDue(state, wanted, config) : (0,_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .stageFrom */ .bX)(wanted, config);
    if (stage !== state.stage)
        delete state.checkpoint;
    closeQuestions(state);
    if (state.specs.length === 0 && (0,_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .isBefore */ .Y8)("architecture", stage, config)) {
        state.specs = (0,_specs_js__WEBPACK_IMPORTED_MODULE_3__/* .wholeIssue */ .dR)("The whole issue");
    }
    Object.assign(state, { status: "running", stage, step: state.step + 1, suspended: false });
    state.counters = { ...state.counters, gateRetries: 0, restarts: 0 };
    delete state.end;
    delete state.waitsFor;
    delete state.notice;
    oweMove(state, stage, config);
    owe(state, { kind: "status" }, { kind: "dispatch" });
}
/** No move or command skips the gates, or a review stage that has not passed this very tree. */
function reviewDue(state, wanted, config) {
    const work = state.repos[_state_js__WEBPACK_IMPORTED_MODULE_2__/* .HOME */ .yZ];
    if (!work || !(0,_work_js__WEBPACK_IMPORTED_MODULE_4__/* .isGreen */ .gf)(work.head) || !state.done.includes("implementation"))
        return "implementation";
    const earlier = (0,_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .stagesOf */ .ZL)(config).filter((id) => (0,_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .isReview */ .zN)(id, config) && (0,_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .isBefore */ .Y8)(id, wanted, config));
    return earlier.find((id) => work.passed?.[id] !== work.head.tree) ?? wanted;
}
/** An answer means little without its question, so later roles are shown both. */
function closeQuestions(state) {
    const { questions, stage, step } = state;
    if (!questions)
        return;
    state.asked.push({ stage, step, questions });
    delete state.questions;
    // Any other stage's comment is rewritten by its report.
    if (stage === "implementation")
        owe(state, { kind: "comment", stage });
}
/** Goes on from where the work ended. Approved work only needs publishing. */
function resume(state, config) {
    begin(state, state.stage, config);
    if ((0,_work_js__WEBPACK_IMPORTED_MODULE_4__/* .isApproved */ .SZ)(state.repos[_state_js__WEBPACK_IMPORTED_MODULE_2__/* .HOME */ .yZ]))
        forgive(state, "dispatch", "move");
}
/** Starts again at a stage, setting aside what that stage and later ones concluded. The commits stay. */
function redo(state, stage, config) {
    const before = (a, b) => (0,_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .isBefore */ .Y8)(a, b, config);
    state.done = state.done.filter((id) => before(id, stage));
    const isRecut = !before("architecture", stage);
    if (isRecut)
        state.specs = [];
    if (isRecut)
        delete state.isSmall;
    if (stage === "test-design")
        for (const spec of state.specs)
            spec.status = "open";
    const work = state.repos[_state_js__WEBPACK_IMPORTED_MODULE_2__/* .HOME */ .yZ];
    if (work)
        delete work.approvedTree;
    if (work)
        delete work.checks;
    if (before(stage, "implementation"))
        delete state.planApproved;
    if (isRecut)
        delete state.isPartial;
    if (state.rework)
        state.rework.open = true;
    if (work && before(stage, "implementation"))
        work.rejectedTrees = [];
    delete state.checkpoint;
    delete state.handback;
    forgive(state, "push", "pull", "reviewers");
    begin(state, stage, config);
}
/** Leaves a merged or closed pull request behind. What was spent still counts. */
function nextAttempt(state) {
    const { repos, specs, done, counters, stage, ledger, lessons } = (0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .newState */ .om)(state.issue.number);
    delete state.rework;
    delete state.planApproved;
    delete state.isPartial;
    Object.assign(state, {
        ledger,
        lessons,
        repos,
        specs,
        done,
        counters,
        stage,
        attempt: state.attempt + 1,
        status: "idle",
    });
}
function finish(state, end, config) {
    state.status = _ends_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .h[end.cause].status;
    state.end = end;
    delete state.waitsFor;
    forgive(state, "dispatch");
    if (state.status === "stopped")
        state.suspended = true;
    if (state.status === "done")
        oweMove(state, "done", config);
    if (state.status === "parked" && end.cause !== "blocked")
        oweMove(state, "needs-input", config);
    if (state.status === "ready")
        oweMove(state, "review", config);
    owe(state, { kind: "release" }, { kind: "status" });
}
function stop(state, cause, detail, at, config) {
    if ((0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isActive */ .$m)(state) || state.status === "parked")
        return finish(state, { cause, detail, at }, config);
    forgive(state, "move");
    if (state.status === "ready" && !state.suspended) {
        delete state.notice;
        owe(state, { kind: "status" });
    }
    if (state.status === "ready" || owes(state, "push") || owes(state, "pull"))
        state.suspended = true;
}


/***/ }),

/***/ 34863:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E0: () => (/* binding */ parseRunName),
/* harmony export */   Hj: () => (/* binding */ moveRequest),
/* harmony export */   Ux: () => (/* binding */ requestAfter),
/* harmony export */   XC: () => (/* binding */ WORKFLOW_FILE),
/* harmony export */   oX: () => (/* binding */ splitRequest),
/* harmony export */   qH: () => (/* binding */ MAX_RESTARTS),
/* harmony export */   zl: () => (/* binding */ nextRequest)
/* harmony export */ });
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60822);

const WORKFLOW_FILE = "castle.yml";
const MAX_RESTARTS = 2;
const nextRequest = (step) => `next:${step}`;
const moveRequest = (item, at) => `move:${item}:${at}`;
/** A request that was dispatched again after its run died ends in `~1`, `~2`, ... */
function splitRequest(request) {
    const [id = "", repeats = "0"] = request.split("~");
    return { id, repeats: Number(repeats) || 0 };
}
/** Reads the shipped workflow's `run-name`. */
function parseRunName(name) {
    const [, issue, request] = /^Castle #(\d+) · .* · (\S+)$/.exec(name) ?? [];
    return request === undefined ? undefined : { issue: Number(issue), request };
}
/** The request with which to wake an issue after one of its runs ended badly, if it needs waking. */
function requestAfter(run, state) {
    const { id, repeats } = splitRequest(run.request);
    const again = `${id}~${repeats + 1}`;
    // One wake-up more than there are restarts: the last one records the failure. A restart that died before it
    // reached the record has left the first dead run as the holder.
    if (state?.holder && (state.holder.id === run.id || repeats > 0))
        return repeats <= MAX_RESTARTS ? again : undefined;
    if (repeats >= MAX_RESTARTS)
        return undefined;
    if (state?.lastRun?.id === run.id)
        return (0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .hasDebts */ .F9)(state) ? again : undefined;
    if (state?.status === "running" && id === nextRequest(state.step))
        return again;
    // The run never reached the record. A manual run's inputs are gone with it, and a cancelled one was not wanted.
    return run.cancelled || id === "manual" || state?.consumed.includes(id) ? undefined : again;
}


/***/ }),

/***/ 51934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SZ: () => (/* binding */ isApproved),
/* harmony export */   TA: () => (/* binding */ openMerge),
/* harmony export */   at: () => (/* binding */ branchName),
/* harmony export */   gf: () => (/* binding */ isGreen)
/* harmony export */ });
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15494);

const isGreen = ({ tree, evidence }) => evidence?.tree === tree && (0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .faultsIn */ .R)(evidence).length === 0;
const isApproved = (work) => work !== undefined && isGreen(work.head) && work.approvedTree === work.head.tree;
/** The merge that the round in progress is resolving. */
const openMerge = ({ head, settled }) => head.sha === settled.sha ? undefined : head.merge;
const SLUG_LENGTH = 40;
/** `<prefix><number>-<slug>`, valid and short whatever the title holds, and unlike any name in `taken`. */
function branchName(prefix, issue, taken) {
    const words = issue.title
        .normalize("NFKD")
        .replace(/\p{M}/gu, "")
        .toLowerCase()
        .match(/[a-z0-9]+/g) ?? [];
    const slug = words.join("-").slice(0, SLUG_LENGTH).replace(/-$/, "") || "issue";
    const name = issue.number > 0 ? `${prefix}${issue.number}-${slug}` : prefix + slug;
    let unique = name;
    for (let suffix = 2; taken.includes(unique); suffix++)
        unique = `${name}-${suffix}`;
    return unique;
}


/***/ }),

/***/ 20900:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ln: () => (/* binding */ span),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   Ui: () => (/* binding */ ACTIVE_LANGUAGE),
/* harmony export */   Y: () => (/* binding */ withoutMarkers),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   g3: () => (/* binding */ withoutSignals),
/* harmony export */   om: () => (/* binding */ block)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _pipeline_invisible_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88656);


/** Languages that GitHub draws or acts on instead of showing. A diagram can load images. */
const ACTIVE_LANGUAGE = /^(?:mermaid|geojson|topojson|stl|math|suggestion)\b/i;
/** GitHub's parser takes a longer run of backticks for text, and so would read a span's content as Markdown. */
const LONG_RUN = /`{40}(?=`)/g;
const printable = (text) => (0,_pipeline_invisible_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutInvisible */ .O)((0,_pipeline_invisible_js__WEBPACK_IMPORTED_MODULE_1__/* .normalised */ .Z)((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text))).replace(LONG_RUN, "$& ");
const oneLine = (text) => printable(text).replace(/\s+/g, " ").trim();
// Castle looks for its markers and commands in a comment's source, where code is no shelter.
const withoutMarkers = (source) => source.replace(/(<!--\s*castle):/gi, "$1 :");
const withoutSignals = (source) => withoutMarkers(source).replace(/^([^\S\n]*)(?=\/castle)/gim, "$1\u2060");
/** An inline code span that is also safe in a table cell. */
function code(text) {
    const line = withoutMarkers(oneLine(text));
    if (line === "")
        return "";
    // In a span a pipe needs a backslash inside a table, and shows that backslash outside one.
    if (line.includes("|"))
        return `<code>${line.replace(/[|\\`*_~[\]<>&$@#]|:(?=\/\/)|(?<=www)\./gi, entity)}</code>`;
    return span(line);
}
function span(line) {
    const ticks = "`".repeat(longestRun(line) + 1);
    const space = line.startsWith("`") || line.endsWith("`") ? " " : "";
    return ticks + space + line + space + ticks;
}
/** A fenced block that its content cannot close. */
function block(text, lang = "") {
    const content = withoutSignals(printable(text)).trimEnd();
    const fence = "`".repeat(Math.max(3, longestRun(content) + 1));
    const language = /^[\w+#.-]+$/.test(lang) && !ACTIVE_LANGUAGE.test(lang) ? lang : "";
    return `${fence}${language}\n${content}\n${fence}`;
}
const entity = (character) => `&#${character.charCodeAt(0)};`;
const longestRun = (text) => (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);


/***/ }),

/***/ 47395:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aY: () => (/* reexport */ code/* code */.aY),
  Uj: () => (/* reexport */ fit/* fit */.Uj),
  AU: () => (/* binding */ fold),
  mG: () => (/* binding */ inline),
  pj: () => (/* binding */ plain),
  CS: () => (/* binding */ prose)
});

// UNUSED EXPORTS: block

// EXTERNAL MODULE: ./pipeline/markdown.js
var pipeline_markdown = __webpack_require__(73506);
// EXTERNAL MODULE: ./render/code.js
var code = __webpack_require__(20900);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
;// CONCATENATED MODULE: ./render/defuse.js



/** Castle's own headings go down to level 3. */
const TOP_HEADING = 4;
const MOST_PASSES = 6;
const THREAD_PATH = String.raw `(?:issues|pulls?|discussions)/\d+|commits?/[\da-f]{7,40}`;
const MENTION = String.raw `(?<![a-z\d])@[a-z\d][\w-]*(?:/[\w-]+)?`;
const ISSUE = String.raw `(?:\b(?:[\w.-]{1,39}/)?[\w.-]{1,100})?(?:(?<!&)#|&#(?!\d+;))\d+(?![a-z\d])|(?<![a-z\d])GH-\d+`;
const THREAD_URL = String.raw `\b(?:https?://)?[\w.:-]{1,100}/[\w.-]{1,39}/[\w.-]{1,100}/(?:${THREAD_PATH})[\w/#-]*`;
/** What GitHub or Castle would act on in running text. */
const ACTIVE = new RegExp(String.raw `(?:${THREAD_URL}|${MENTION}|${ISSUE}|^/castle\b)+`, "gim");
const THREAD_LINK = new RegExp(`(?:^|/)(?:${THREAD_PATH})`, "i");
/** An escape, which is skipped, or syntax that is idle now but could pair up with the text around this one. */
const LOOSE_SYNTAX = /\\[^]|`|<(?=[a-z/!?])|(?<=!)\[|\\$/gi;
/**
 * Edits Markdown until a fresh parse finds nothing in it that acts on GitHub: an edit can change what its
 * neighbours mean. Returns nothing for text that does not settle.
 */
function defuse(markdown) {
    let source = markdown;
    for (let pass = 0; pass < MOST_PASSES; pass++) {
        const text = source;
        const nodes = (0,pipeline_markdown/* nodesOf */.Nh)((0,pipeline_markdown/* parseMarkdown */.Dd)(text), (node) => isAutolink(node, text));
        const edits = nodes.flatMap((node) => editsFor(node, text));
        if (edits.length === 0)
            return source;
        source = (0,pipeline_markdown/* applyEdits */.ct)(source, edits);
    }
    return undefined;
}
function editsFor(node, source) {
    const { start } = (0,pipeline_markdown/* spanOf */.ee)(node);
    switch (node.type) {
        case "text":
            return inText(node, source);
        case "html":
            return (0,pipeline_markdown/* editMatches */.mJ)(source, (0,pipeline_markdown/* spanOf */.ee)(node), /</g, () => "&lt;");
        case "image":
            return [{ start, end: start + 2, text: node.alt ? "[image: " : "[image" }];
        case "link":
            return isAutolink(node, source) ? inAutolink(node, source) : inLink(node, source);
        // A definition holds for the whole comment, so it could turn other text into a link or an image.
        case "definition":
        case "footnoteDefinition":
            return (0,pipeline_markdown/* editMatches */.mJ)(source, (0,pipeline_markdown/* spanOf */.ee)(node), /(?<=^\s*)\[/g, () => "\\[");
        // Parsers disagree on whether a first row with no pipe starts a table.
        case "table":
            return source[start] === "|" ? [] : (0,pipeline_markdown/* editMatches */.mJ)(source, (0,pipeline_markdown/* spanOf */.ee)(node), /^[^|\n]*(?=\n)/g, (row) => `| ${row}`);
        case "heading":
            return node.depth < TOP_HEADING ? demoted(node, source) : [];
        case "code":
            return code/* ACTIVE_LANGUAGE */.Ui.test(node.lang ?? "")
                ? (0,pipeline_markdown/* editMatches */.mJ)(source, (0,pipeline_markdown/* spanOf */.ee)(node), /(?<=^\s*[`~]+)[^`~\n].*/g, () => "text")
                : [];
        default:
            return [];
    }
}
function inText(node, source) {
    const place = (0,pipeline_markdown/* spanOf */.ee)(node);
    const loose = (0,pipeline_markdown/* editMatches */.mJ)(source, place, LOOSE_SYNTAX, (match) => {
        if (match.length === 2)
            return match;
        return match === "<" ? "&lt;" : `\\${match}`;
    });
    if (loose.length > 0 || node.value.search(ACTIVE) < 0)
        return loose;
    const quoted = (0,pipeline_markdown/* editMatches */.mJ)(source, place, ACTIVE, code/* span */.Ln).map((edit) => ({
        ...edit,
        start: quoteStart(source, edit.start),
    }));
    if (quoted.length > 0)
        return quoted;
    // GitHub acts on the decoded text, so `&#64;name` is a mention. Such text is shown as it was typed.
    const literal = (0,pipeline_markdown/* editMatches */.mJ)(source, place, /[&\\]/g, (match) => (match === "&" ? "&amp;" : "\\\\"));
    return literal.length > 0 ? literal : (0,pipeline_markdown/* editMatches */.mJ)(source, place, /\/castle\b/gi, code/* span */.Ln);
}
/** Takes in a backslash before the position, which would otherwise escape the opening backtick. */
function quoteStart(source, position) {
    let first = position;
    while (source[first - 1] === "\\")
        first--;
    return position - ((position - first) % 2);
}
const isAutolink = (node, source) => node.type === "link" && source[(0,pipeline_markdown/* spanOf */.ee)(node).start] !== "[";
function inAutolink(link, source) {
    const { start, end } = (0,pipeline_markdown/* spanOf */.ee)(link);
    const typed = source.slice(start, end);
    const bare = !typed.startsWith("<");
    // Parsers disagree on where a bare address starts and ends, so a doubtful one is not left to them.
    const doubtful = bare && (/[`[\]\\<&]|\W@/.test(typed) || typed.search(ACTIVE) >= 0 || /[@#;\\]/.test(source.charAt(start - 1)));
    if (!doubtful && !isThread(link.url))
        return [];
    const linkable = !isThread(link.url) && /^https?:[^`<>|]+$/.test(typed);
    return [
        { start: quoteStart(source, start), end, text: linkable ? `<${typed}>` : (0,code/* span */.Ln)(bare ? typed : typed.slice(1, -1)) },
    ];
}
function inLink(link, source) {
    if (!isThread(link.url))
        return [];
    const { start, end } = (0,pipeline_markdown/* spanOf */.ee)(link);
    const last = link.children.at(-1);
    const label = last ? source.slice(start + 1, (0,pipeline_markdown/* spanOf */.ee)(last).end) : "";
    return [{ start, end, text: `${label} (${(0,code/* span */.Ln)(link.url.replace(/[\s|]/g, encodeURIComponent))})` }];
}
const isThread = (url) => THREAD_LINK.test((0,external_node_querystring_.unescape)(url));
function demoted(heading, source) {
    const { start, end } = (0,pipeline_markdown/* spanOf */.ee)(heading);
    const marks = "#".repeat(TOP_HEADING);
    const typed = source.slice(start, end);
    if (!typed.includes("\n"))
        return [{ start, end: start + heading.depth, text: marks }];
    const title = typed.slice(0, typed.lastIndexOf("\n")).replace(/\n[\s>]*/g, " ");
    return [{ start, end, text: `${marks} ${title}` }];
}

// EXTERNAL MODULE: ./render/fit.js
var fit = __webpack_require__(64914);
;// CONCATENATED MODULE: ./render/escape.js






/**
 * A model's Markdown with its formatting and code, but with no power to ping, reference, load or forge anything.
 * Put it after a blank line: behind a prefix, its code blocks would be read as text.
 */
function prose(markdown) {
    // An indented first line could continue a list that stands before it.
    const text = (0,code/* printable */.g$)(markdown).trim();
    const safe = defuse(text);
    return safe === undefined ? (0,code/* block */.om)(text) : (0,code/* withoutSignals */.g3)((0,fit/* closed */.$h)(safe));
}
/** Stands before a line while it is parsed, so that the line cannot open a block. */
const LEAD = "x ";
/** Like `prose`, on one line that is safe in a table cell, a list item or a heading. */
function inline(text) {
    const line = (0,code/* oneLine */.TN)(text);
    const safe = defuse(LEAD + line.replace(/^\/castle/i, "`$&`"));
    if (safe === undefined)
        return (0,code/* code */.aY)(line);
    return (0,code/* withoutMarkers */.Y)(withoutPipes(safe).slice(LEAD.length))
        .replace(/^(?:#+(?= |$)|[-+*](?= |$)|>|~~~|[-*_=](?=[-*_= ]*$)|\[(?=[ x]\]|.*\]:))/i, "\\$&")
        .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}
function withoutPipes(line) {
    if (!line.includes("|"))
        return line;
    const spans = (0,pipeline_markdown/* nodesOf */.Nh)((0,pipeline_markdown/* parseMarkdown */.Dd)(line)).flatMap((node) => node.type === "inlineCode" && node.value.includes("|") ? { ...(0,pipeline_markdown/* spanOf */.ee)(node), text: (0,code/* code */.aY)(node.value) } : []);
    return (0,pipeline_markdown/* applyEdits */.ct)(line, spans).replace(/\\.|\|/g, (match) => (match === "|" ? "\\|" : match));
}
/** Text for a commit message or a title, where GitHub acts on references even inside code. Keeps line breaks. */
function plain(text) {
    return (0,code/* printable */.g$)(text)
        .replace(/(?<![a-z\d@])@+(?=[a-z\d])/gi, "")
        .replace(/\[(\s*(?:(?:skip|no)[ _-]+(?:ci|actions)|(?:ci|actions)[ _-]+skip)\s*)\]/gi, "($1)")
        .replace(/^([^\S\n]*(?:skip-checks|co-authored-by|signed-off-by|on-behalf-of))[^\S\n]*:/gim, "$1 -")
        .replace(/\/(issues|pulls?|discussions|commits?)\/(?=\d|[\da-f]{7})/gi, " $1 ")
        .replace(/(?<![a-z\d])(GH)-(?=\d)/gi, "$1 ")
        .replace(/(\w?)#+(?=\d)/g, (_, before) => (before ? `${before} no. ` : "no. "))
        .trim();
}
/** A folded section. The summary is plain text; the body is Markdown that is already safe. */
function fold(summary, body) {
    const title = (0,code/* oneLine */.TN)(summary)
        .replace(/&(?!#?\w+;)/g, "&amp;")
        .replaceAll("<", "&lt;")
        .replaceAll(">", "&gt;")
        // GitHub reads no Markdown in a summary, but it does act on mentions and references there.
        .replace(/`([^`]+)`|(?<![\w&])(?:@[\w/-]+|GH-\d+)|(?<!&)#\d+/gi, (match, quoted) => `<code>${quoted ?? match}</code>`);
    return `<details>\n<summary>${title}</summary>\n\n${(0,fit/* closed */.$h)(body.trim())}\n\n</details>`;
}


/***/ }),

/***/ 20012:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   LU: () => (/* binding */ tokens),
/* harmony export */   U0: () => (/* binding */ usageLine),
/* harmony export */   e_: () => (/* binding */ cacheShare),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   y: () => (/* binding */ cost)
/* harmony export */ });
/* harmony import */ var _pipeline_spend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3975);

const dollars = (usd) => `$${usd > 0 && usd < 0.005 ? usd.toPrecision(1) : usd.toFixed(2)}`;
function tokens(count) {
    if (count >= 999_500)
        return `${(count / 1e6).toFixed(1)}M`;
    return count >= 1000 ? `${Math.round(count / 1000)}k` : String(count);
}
const duration = (seconds) => seconds < 60 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
function cacheShare({ input, cacheRead, cacheWrite }) {
    return `${Math.round((100 * cacheRead) / (input + cacheRead + cacheWrite || 1))}%`;
}
/** A model with no known price costs tokens but no dollars, which is not the same as free. */
const cost = (usage) => (usage.usd === 0 && usage.calls > 0 ? "no price" : dollars(usage.usd));
const usageLine = (usage) => `${cost(usage)} · ${tokens((0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .amountOf */ .MT)(usage).tokens)} tokens (${cacheShare(usage)} cached) · ${duration(usage.seconds)}`;


/***/ }),

/***/ 64914:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: () => (/* binding */ closed),
/* harmony export */   Jj: () => (/* binding */ cut),
/* harmony export */   Uj: () => (/* binding */ fit)
/* harmony export */ });
/* harmony import */ var _pipeline_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73506);

/** GitHub refuses a body of more than 65,536 characters; the rest is room for a marker. */
const MOST_CHARACTERS = 60_000;
/** A shorter piece of a detail says nothing. */
const SHORTEST_PIECE = 200;
const GAP = "\n\n";
/** Joins the parts into a body that GitHub accepts. `link` is where the whole text is: an address, or Markdown. */
function fit({ head, details, tail }, link) {
    const whole = join([head, ...details, tail]);
    if (whole.length < MOST_CHARACTERS)
        return whole;
    const place = link && /^https?:\/\/\S+$/.test(link) ? `[the full text](${link})` : link;
    const note = `_Cut to fit GitHub's size limit._${place ? ` For the rest, see ${place}.` : ""}`;
    const ending = join([note, cut(tail, MOST_CHARACTERS / 2)]);
    const kept = [];
    let room = MOST_CHARACTERS - ending.length - 1;
    for (const part of [head, ...details]) {
        const piece = cut(part, room - GAP.length);
        kept.push(piece);
        if (piece !== part)
            break;
        room -= piece.length + GAP.length;
    }
    return join([...kept, ending]);
}
const join = (parts) => parts.filter(Boolean).join(GAP);
/** The start of some Markdown, with its fences and folds closed, in at most `room` characters. */
function cut(markdown, room) {
    if (markdown.length <= room)
        return markdown;
    for (let length = room; length >= SHORTEST_PIECE;) {
        const piece = closed(markdown.slice(0, cutPoint(markdown, length)));
        if (piece.length <= room)
            return piece;
        length -= Math.max(piece.length - room, SHORTEST_PIECE);
    }
    return "";
}
/** Half a code span is live text again, so a cut falls only in plain text, in a code block or between nodes. */
function cutPoint(markdown, length) {
    const blockEnd = markdown.indexOf(GAP, length);
    const nodes = (0,_pipeline_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesOf */ .Nh)((0,_pipeline_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .parseMarkdown */ .Dd)(blockEnd < 0 ? markdown : markdown.slice(0, blockEnd)));
    const lineEnd = markdown.lastIndexOf("\n", length);
    const wordEnd = markdown.lastIndexOf(" ", length);
    const point = [lineEnd, wordEnd].find((end) => end > length - 2000 && end > 0) ?? length;
    const atom = nodes.find((node) => {
        const { start, end } = (0,_pipeline_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .spanOf */ .ee)(node);
        return ["inlineCode", "link", "html", "tableRow"].includes(node.type) && start < point && point < end;
    });
    if (atom)
        return (0,_pipeline_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .spanOf */ .ee)(atom).start;
    return /[\uDC00-\uDFFF]/.test(markdown.charAt(point)) ? point - 1 : point;
}
/** The Markdown with any open fence and `<details>` closed, so that what follows it stands outside them. */
function closed(markdown) {
    if (!/```|~~~|<details/.test(markdown))
        return markdown;
    // A fence is open if it swallows a paragraph put after it.
    const root = (0,_pipeline_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .parseMarkdown */ .Dd)(`${markdown}${GAP}.`);
    const last = root.children.at(-1);
    const fence = last?.type === "code" ? /`{3,}|~{3,}/.exec(markdown.slice((0,_pipeline_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .spanOf */ .ee)(last).start))?.[0] : undefined;
    const tags = (0,_pipeline_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesOf */ .Nh)(root).flatMap((node) => (node.type === "html" && node.value.match(/<\/?details\b/g)) || []);
    const depth = tags.reduce((open, tag) => (tag === "<details" ? open + 1 : Math.max(0, open - 1)), 0);
    return markdown + (fence ? `\n${fence}` : "") + `${GAP}</details>`.repeat(depth);
}


/***/ }),

/***/ 15587:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   dJ: () => (/* binding */ titled),
/* harmony export */   dh: () => (/* binding */ brief),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   xE: () => (/* binding */ alert)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47395);

const paragraphs = (...pieces) => pieces.filter(Boolean).join("\n\n");
/** Items are Markdown that is already safe. */
const list = (items) => items.map((item) => `- ${item}`).join("\n");
/** Items are anyone's words. */
const listOf = (items = []) => list(items.map(_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG));
/** Cells are Markdown that is already safe. No rows, no table. */
function table(heads, rows) {
    const lines = [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
    return rows.length === 0 ? "" : lines.join("\n");
}
const titled = (title, body) => (body ? `**${title}**\n\n${body}` : "");
const folded = (title, body) => (body ? (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .fold */ .AU)(title, body) : "");
const alert = (kind, body) => body ? `> [!${kind}]\n${body.replace(/^/gm, "> ")}` : "";
/** Anyone's words, short enough for a cell. */
function brief(text, most = 200) {
    const characters = Array.from(text.slice(0, 2 * most + 2));
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(characters.length > most ? `${characters.slice(0, most).join("")}…` : text);
}


/***/ }),

/***/ 50555:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   qS: () => (/* binding */ statusText)
/* harmony export */ });
/* harmony import */ var _pipeline_ends_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25389);
/* harmony import */ var _pipeline_specs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(65975);
/* harmony import */ var _pipeline_spend_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3975);
/* harmony import */ var _pipeline_stages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88444);
/* harmony import */ var _pipeline_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60822);
/* harmony import */ var _pipeline_transitions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99327);
/* harmony import */ var _pipeline_work_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(51934);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47395);
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20012);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15587);










const RETRY = "`/castle retry`";
const GO_ON = `Comment ${RETRY} to go on from here.`;
const REPLY = `Reply here, and Castle goes on. ${RETRY} goes on without a reply.`;
/** Each end says what it is, and what to type next. */
const ENDS = {
    approved: ["Ready for review", "Request changes in a review, or comment `/castle fix`, to have it reworked."],
    merged: ["Merged", ""],
    blocked: ["Waiting for other issues", `Castle starts by itself when the last of them closes. ${RETRY} looks again.`],
    plan: [
        "The plan waits for your approval",
        "Comment `/castle approve` or move the card to Implementation. Reply with changes, and Castle revises the plan.",
    ],
    checks: ["The pull request's checks fail", "Comment `/castle fix`, with guidance if you have any, for another try."],
    conflict: ["There is a conflict", "Comment `/castle fix` to have the developer resolve it."],
    abandoned: ["Stopped", "Comment `/castle run` to work on the issue afresh."],
    outsider: ["Waiting for approval", "Read the issue, then comment `/castle approve` to accept its text as it stands."],
    held: [
        "Held for a person",
        "Comment `/castle approve` to push it. Or say what to change, then comment `/castle run implementation`.",
    ],
    budget: ["Out of budget", ""],
    unimplementable: ["Cannot be implemented as written", `Change the issue, then comment ${RETRY}.`],
    refused: ["Refused", `Castle will not do this as it is asked. If you change the issue, comment ${RETRY}.`],
    question: ["Needs your answer", REPLY],
    readings: ["Needs your answer", `Reply with the reading that you mean. ${RETRY} takes the first.`],
    baseline: ["The base's tests cannot start", `Fix that on the default branch, then comment ${RETRY}.`],
    stuck: ["Needs a person", `Reply with guidance, or comment ${RETRY} for one more round.`],
    asked: ["Stopped", GO_ON],
    moved: ["Stopped", `Move it back, or comment ${RETRY}, to go on from here.`],
    closed: ["Stopped", `Reopen it and comment ${RETRY} to go on.`],
    cancelled: ["Cancelled", GO_ON],
    error: ["Failed", GO_ON],
    limit: ["Unfinished", GO_ON],
    gates: ["Gates failed", `Comment ${RETRY}, with guidance if you have any, to go on from here.`],
    empty: ["Nothing was changed", `Comment \`/castle retry <guidance>\` if a change is needed after all.`],
    died: ["Failed", `Look at the runs' logs, then comment ${RETRY}.`],
    secret: ["A secret blocked the push", `Rotate it if it is real, then comment ${RETRY}.`],
    publish: ["Not published", `Put that right, then comment ${RETRY}. No stage is paid for again.`],
};
const LISTED_NOTES = 10;
/** A line of a JavaScript, Java or .NET stack trace, or a Python frame with its line of source. */
const FRAME = /^(?:[ \t]+at \S.*[\d)](?: \{)?|at \S.*:\d+\)?|[ \t]+File ".*", line \d+.*(?:\n {4}.*)*)\n/gm;
const SUSPENDED = `A stop, a close or a move of the card has Castle leaving failed checks and conflicts alone. ${RETRY} has it mend them again.`;
const CHECKS = {
    passed: (names) => names && `These optional checks fail: ${names}. Comment \`/castle fix\` to have Castle look at them.`,
    pending: (names) => `Reviewers are requested once these checks pass: ${names}.`,
    failed: (names) => `These checks fail: ${names}. Comment \`/castle fix\` to have Castle look at them.`,
    blocked: (names) => `These required checks fail on the base too, so Castle leaves them alone: ${names}.`,
};
const WAITS = {
    slot: ({ limits }) => `The repository is already working on ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(limits.issues, "issue")} (\`limits.issues\`). This one starts in its turn.`,
    day: ({ budget }) => `The repository's ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .dollars */ .E9)(budget.dailyUsd)} for today (\`budget.dailyUsd\`) is used up. The App takes this issue up after midnight UTC; without it, start a run then.`,
    unpause: () => "Castle is paused in this repository (`paused`). The App takes this issue up when that is switched off; without it, start a run then.",
};
/** The status comment: where the work stands, what to do about it, and what it has cost. */
function statusText(state, config, live) {
    if (state.status === "idle")
        return "### Castle has not started on this issue\n\nComment `/castle run` to start.";
    const work = state.repos[_pipeline_state_js__WEBPACK_IMPORTED_MODULE_3__/* .HOME */ .yZ];
    const owed = state.appDown && !state.suspended ? state.owed.filter(_pipeline_state_js__WEBPACK_IMPORTED_MODULE_3__/* .needsApp */ .Fk).map(({ kind }) => OWED[kind]) : [];
    const reason = state.end ? reasonOf(state.end, state, config) : "";
    const gist = reason.replace(FRAME, "");
    const head = (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)(`### ${headline(state)}`, live && `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(live.activity.slice(0, 120))} · ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(live.turns, "turn")} · ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .duration */ .p0)(live.seconds)}`, (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .list */ .p_)((live?.children ?? []).map((child) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(child))), gist, state.status === "ready" &&
        work?.checks &&
        CHECKS[work.checks.state](work.checks.names.map((name) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(name)).join(", ")), state.status === "ready" && state.suspended && SUSPENDED, refusedReviewers(work?.pull?.refused ?? []), state.waitsFor && WAITS[state.waitsFor](config), state.notice && (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(state.notice), owed.length > 0 && `The Castle App cannot be reached. Owed until it is back: ${owed.join(", ")}.`, work?.pull && `${work.pull.draft ? "Draft" : "Pull request"}: ${work.pull.url}`);
    const details = [
        stageTable(state, config),
        (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .folded */ .TM)("With the stack trace", gist !== reason && reason),
        state.specs.length > 1 ? (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .list */ .p_)(state.specs.map(({ id, title, status }) => `${id} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .inline */ .mG)(title)}: ${status}`)) : "",
        state.issue.leftOut.length > 0 ? `Not shown to any model: ${state.issue.leftOut.map(_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .inline */ .mG).join("; ")}.` : "",
        takenList(state),
        (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .titled */ .dJ)("Attachments that could not be read", (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .list */ .p_)(state.unread.map((entry) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(entry)))),
        (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(state.warnings),
        (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .folded */ .TM)("Left out of the commits", (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .list */ .p_)((work?.leftOut ?? []).map(({ path, why }) => `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)}: ${why}`))),
    ];
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .fit */ .Uj)({ head, details, tail: (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)(nextStep(state, config), footer(state, config)) }, state.lastRun?.url);
}
function refusedReviewers(names) {
    if (names.length === 0)
        return "";
    const forTeams = names.some((name) => name.includes("/")) ? ", and for a team the token needs `members: read`" : "";
    return `GitHub refused these reviewers: ${names.map((name) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(name)).join(", ")}. Each needs access to the repository${forTeams}.`;
}
function takenList({ taken }) {
    const links = taken.slice(-LISTED_NOTES).map(({ by, url }) => `[${(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .inline */ .mG)(by)}](${url})`);
    const more = taken.length > LISTED_NOTES ? ", and earlier ones" : "";
    return links.length > 0 ? `Taken as instructions: ${links.join(", ")}${more}.` : "";
}
const OWED = { push: "the push", pull: "the pull request", move: "the card's move" };
function headline(state) {
    const spec = state.stage === "implementation" && state.specs.length > 1 ? (0,_pipeline_specs_js__WEBPACK_IMPORTED_MODULE_8__/* .currentSpec */ .BA)(state.specs) : undefined;
    const stage = (0,_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_2__/* .titleOf */ .Gg)(state.stage) + (spec ? ` (${spec.id} of ${state.specs.length})` : "");
    if (state.end)
        return ENDS[state.end.cause][0] + (state.status === "ready" || state.status === "done" ? "" : ` · ${stage}`);
    if (state.status === "queued")
        return `Queued · ${stage}`;
    return (0,_pipeline_work_js__WEBPACK_IMPORTED_MODULE_9__/* .isApproved */ .SZ)(state.repos[_pipeline_state_js__WEBPACK_IMPORTED_MODULE_3__/* .HOME */ .yZ]) ? "Approved, and about to be published" : `Working · ${stage}`;
}
function reasonOf({ cause, detail }, state, config) {
    if (cause === "secret")
        return `Castle blanked a secret in:\n\n${(0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(detail.split("\n"))}`;
    if (cause === "publish" && !state.repos[_pipeline_state_js__WEBPACK_IMPORTED_MODULE_3__/* .HOME */ .yZ]?.pull)
        return (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)("No pull request exists.", (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(detail));
    // Castle's own words, whose references are meant to be links.
    if (cause === "blocked")
        return detail;
    if (cause !== "budget")
        return (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(detail);
    const [used, cap] = [(0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_1__/* .spent */ .RT)(state.spend), (0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_1__/* .capOf */ .oY)(state.spend, config)];
    return `This issue has used ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .dollars */ .E9)(used.usd)} of ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .dollars */ .E9)(cap.usd)} and ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .tokens */ .LU)(used.tokens)} of ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .tokens */ .LU)(cap.tokens)} tokens, which leaves too little for another call.`;
}
function nextStep(state, config) {
    if (!state.end)
        return "Comment `/castle stop` to stop.";
    const work = state.repos[_pipeline_state_js__WEBPACK_IMPORTED_MODULE_3__/* .HOME */ .yZ];
    const raise = `Comment \`/castle budget ${Math.ceil(2 * (0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_1__/* .capOf */ .oY)(state.spend, config).usd)}\` to raise both caps and go on.`;
    const isKept = work && work.head.sha !== work.base && work.head.sha !== work.pushed && !(0,_pipeline_work_js__WEBPACK_IMPORTED_MODULE_9__/* .isApproved */ .SZ)(work) && !work.head.secrets;
    const isHeld = (0,_pipeline_transitions_js__WEBPACK_IMPORTED_MODULE_4__/* .owes */ .Rz)(state, "push") && work?.held !== work?.released;
    const publishes = work?.pull && !work.pull.ended
        ? "adds what is unpublished to the pull request, as a draft"
        : "publishes it as a draft";
    return [
        state.end.cause === "budget" ? raise : ENDS[state.end.cause][1],
        (0,_pipeline_ends_js__WEBPACK_IMPORTED_MODULE_0__/* .takesReply */ .z)(state.end) &&
            config.steering === "commands" &&
            "In this repository, write a reply as `/castle retry <reply>`.",
        isKept && `The work is kept: \`/castle ${isHeld ? "approve" : "draft"}\` ${publishes}.`,
    ]
        .filter(Boolean)
        .join(" ");
}
function stageTable(state, config) {
    const cells = (usage) => usage
        ? [(0,_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .tokens */ .LU)((0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_1__/* .amountOf */ .MT)(usage).tokens), (0,_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .cacheShare */ .e_)(usage), (0,_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .cost */ .y)(usage), (0,_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .duration */ .p0)(usage.seconds)]
        : ["", "", "", ""];
    const rows = (0,_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_2__/* .stagesOf */ .ZL)(config).map((id) => [
        `${markOf(id, state, config)} ${(0,_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_2__/* .titleOf */ .Gg)(id)}`,
        ...cells(state.spend.stages[id]),
    ]);
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .table */ .tp)(["Stage", "Tokens", "Cached", "Cost", "Time"], [
        ...rows,
        ...(state.spend.stages.ask ? [["Questions", ...cells(state.spend.stages.ask)]] : []),
        ["**Total**", ...cells((0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_1__/* .totalUsage */ .GG)(state.spend))],
    ]);
}
const MARKS = {
    idle: "⬜",
    running: "⏳",
    queued: "⏸️",
    parked: "⏸️",
    stopped: "⏹️",
    failed: "❌",
    ready: "✅",
    done: "✅",
};
function markOf(stage, state, config) {
    if (state.done.includes(stage) && (stage !== state.stage || (0,_pipeline_work_js__WEBPACK_IMPORTED_MODULE_9__/* .isApproved */ .SZ)(state.repos[_pipeline_state_js__WEBPACK_IMPORTED_MODULE_3__/* .HOME */ .yZ])))
        return "✅";
    if (stage === state.stage)
        return MARKS[state.status];
    return (0,_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_2__/* .isBefore */ .Y8)(stage, state.stage, config) ? "➖" : "⬜";
}
function footer({ spend, counters, lastRun }, config) {
    const lost = spend.lost.usd > 0 ? `, counting ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .dollars */ .E9)(spend.lost.usd)} that dead runs had reserved` : "";
    const parts = [
        `${(0,_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .dollars */ .E9)((0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_1__/* .spent */ .RT)(spend).usd)} of ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .dollars */ .E9)((0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_1__/* .capOf */ .oY)(spend, config).usd)}${lost}`,
        counters.rejections > 0 && (0,_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(counters.rejections, "rejection"),
        lastRun?.url && `[run](${lastRun.url})`,
    ];
    return `<sub>${parts.filter(Boolean).join(" · ")}</sub>`;
}


/***/ })

};
