export const id = 6403;
export const ids = [6403];
export const modules = {

/***/ 10303:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


var __createBinding = (this && this.__createBinding) || (Object.create ? (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    var desc = Object.getOwnPropertyDescriptor(m, k);
    if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
      desc = { enumerable: true, get: function() { return m[k]; } };
    }
    Object.defineProperty(o, k2, desc);
}) : (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    o[k2] = m[k];
}));
var __exportStar = (this && this.__exportStar) || function(m, exports) {
    for (var p in m) if (p !== "default" && !Object.prototype.hasOwnProperty.call(exports, p)) __createBinding(exports, m, p);
};
Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.Allow = exports.MalformedJSON = exports.PartialJSON = exports.parseJSON = exports.parse = void 0;
const options_1 = __webpack_require__(14149);
Object.defineProperty(exports, "Allow", ({ enumerable: true, get: function () { return options_1.Allow; } }));
__exportStar(__webpack_require__(14149), exports);
class PartialJSON extends Error {
}
exports.PartialJSON = PartialJSON;
class MalformedJSON extends Error {
}
exports.MalformedJSON = MalformedJSON;
/**
 * Parse incomplete JSON
 * @param {string} jsonString Partial JSON to be parsed
 * @param {number} allowPartial Specify what types are allowed to be partial, see {@link Allow} for details
 * @returns The parsed JSON
 * @throws {PartialJSON} If the JSON is incomplete (related to the `allow` parameter)
 * @throws {MalformedJSON} If the JSON is malformed
 */
function parseJSON(jsonString, allowPartial = options_1.Allow.ALL) {
    if (typeof jsonString !== "string") {
        throw new TypeError(`expecting str, got ${typeof jsonString}`);
    }
    if (!jsonString.trim()) {
        throw new Error(`${jsonString} is empty`);
    }
    return _parseJSON(jsonString.trim(), allowPartial);
}
exports.parseJSON = parseJSON;
;
const _parseJSON = (jsonString, allow) => {
    const length = jsonString.length;
    let index = 0;
    const markPartialJSON = (msg) => {
        throw new PartialJSON(`${msg} at position ${index}`);
    };
    const throwMalformedError = (msg) => {
        throw new MalformedJSON(`${msg} at position ${index}`);
    };
    const parseAny = () => {
        skipBlank();
        if (index >= length)
            markPartialJSON("Unexpected end of input");
        if (jsonString[index] === '"')
            return parseStr();
        if (jsonString[index] === "{")
            return parseObj();
        if (jsonString[index] === "[")
            return parseArr();
        if (jsonString.substring(index, index + 4) === "null" || (options_1.Allow.NULL & allow && length - index < 4 && "null".startsWith(jsonString.substring(index)))) {
            index += 4;
            return null;
        }
        if (jsonString.substring(index, index + 4) === "true" || (options_1.Allow.BOOL & allow && length - index < 4 && "true".startsWith(jsonString.substring(index)))) {
            index += 4;
            return true;
        }
        if (jsonString.substring(index, index + 5) === "false" || (options_1.Allow.BOOL & allow && length - index < 5 && "false".startsWith(jsonString.substring(index)))) {
            index += 5;
            return false;
        }
        if (jsonString.substring(index, index + 8) === "Infinity" || (options_1.Allow.INFINITY & allow && length - index < 8 && "Infinity".startsWith(jsonString.substring(index)))) {
            index += 8;
            return Infinity;
        }
        if (jsonString.substring(index, index + 9) === "-Infinity" || (options_1.Allow._INFINITY & allow && 1 < length - index && length - index < 9 && "-Infinity".startsWith(jsonString.substring(index)))) {
            index += 9;
            return -Infinity;
        }
        if (jsonString.substring(index, index + 3) === "NaN" || (options_1.Allow.NAN & allow && length - index < 3 && "NaN".startsWith(jsonString.substring(index)))) {
            index += 3;
            return NaN;
        }
        return parseNum();
    };
    const parseStr = () => {
        const start = index;
        let escape = false;
        index++; // skip initial quote
        while (index < length && (jsonString[index] !== '"' || (escape && jsonString[index - 1] === "\\"))) {
            escape = jsonString[index] === "\\" ? !escape : false;
            index++;
        }
        if (jsonString.charAt(index) == '"') {
            try {
                return JSON.parse(jsonString.substring(start, ++index - Number(escape)));
            }
            catch (e) {
                throwMalformedError(String(e));
            }
        }
        else if (options_1.Allow.STR & allow) {
            try {
                return JSON.parse(jsonString.substring(start, index - Number(escape)) + '"');
            }
            catch (e) {
                // SyntaxError: Invalid escape sequence
                return JSON.parse(jsonString.substring(start, jsonString.lastIndexOf("\\")) + '"');
            }
        }
        markPartialJSON("Unterminated string literal");
    };
    const parseObj = () => {
        index++; // skip initial brace
        skipBlank();
        const obj = {};
        try {
            while (jsonString[index] !== "}") {
                skipBlank();
                if (index >= length && options_1.Allow.OBJ & allow)
                    return obj;
                const key = parseStr();
                skipBlank();
                index++; // skip colon
                try {
                    const value = parseAny();
                    obj[key] = value;
                }
                catch (e) {
                    if (options_1.Allow.OBJ & allow)
                        return obj;
                    else
                        throw e;
                }
                skipBlank();
                if (jsonString[index] === ",")
                    index++; // skip comma
            }
        }
        catch (e) {
            if (options_1.Allow.OBJ & allow)
                return obj;
            else
                markPartialJSON("Expected '}' at end of object");
        }
        index++; // skip final brace
        return obj;
    };
    const parseArr = () => {
        index++; // skip initial bracket
        const arr = [];
        try {
            while (jsonString[index] !== "]") {
                arr.push(parseAny());
                skipBlank();
                if (jsonString[index] === ",") {
                    index++; // skip comma
                }
            }
        }
        catch (e) {
            if (options_1.Allow.ARR & allow) {
                return arr;
            }
            markPartialJSON("Expected ']' at end of array");
        }
        index++; // skip final bracket
        return arr;
    };
    const parseNum = () => {
        if (index === 0) {
            if (jsonString === "-")
                throwMalformedError("Not sure what '-' is");
            try {
                return JSON.parse(jsonString);
            }
            catch (e) {
                if (options_1.Allow.NUM & allow)
                    try {
                        return JSON.parse(jsonString.substring(0, jsonString.lastIndexOf("e")));
                    }
                    catch (e) { }
                throwMalformedError(String(e));
            }
        }
        const start = index;
        if (jsonString[index] === "-")
            index++;
        while (jsonString[index] && ",]}".indexOf(jsonString[index]) === -1)
            index++;
        if (index == length && !(options_1.Allow.NUM & allow))
            markPartialJSON("Unterminated number literal");
        try {
            return JSON.parse(jsonString.substring(start, index));
        }
        catch (e) {
            if (jsonString.substring(start, index) === "-")
                markPartialJSON("Not sure what '-' is");
            try {
                return JSON.parse(jsonString.substring(start, jsonString.lastIndexOf("e")));
            }
            catch (e) {
                throwMalformedError(String(e));
            }
        }
    };
    const skipBlank = () => {
        while (index < length && " \n\r\t".includes(jsonString[index])) {
            index++;
        }
    };
    return parseAny();
};
const parse = parseJSON;
exports.parse = parse;


/***/ }),

/***/ 14149:
/***/ ((__unused_webpack_module, exports) => {


/**
 * Sometimes you don't allow every type to be partially parsed.
 * For example, you may not want a partial number because it may increase its size gradually before it's complete.
 * In this case, you can use the `Allow` object to control what types you allow to be partially parsed.
 * @module
 */
Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.Allow = exports.ALL = exports.COLLECTION = exports.ATOM = exports.SPECIAL = exports.INF = exports._INFINITY = exports.INFINITY = exports.NAN = exports.BOOL = exports.NULL = exports.OBJ = exports.ARR = exports.NUM = exports.STR = void 0;
/**
 * allow partial strings like `"hello \u12` to be parsed as `"hello "`
 */
exports.STR = 0b000000001;
/**
 * allow partial numbers like `123.` to be parsed as `123`
 */
exports.NUM = 0b000000010;
/**
 * allow partial arrays like `[1, 2,` to be parsed as `[1, 2]`
 */
exports.ARR = 0b000000100;
/**
 * allow partial objects like `{"a": 1, "b":` to be parsed as `{"a": 1}`
 */
exports.OBJ = 0b000001000;
/**
 * allow `nu` to be parsed as `null`
 */
exports.NULL = 0b000010000;
/**
 * allow `tr` to be parsed as `true`, and `fa` to be parsed as `false`
 */
exports.BOOL = 0b000100000;
/**
 * allow `Na` to be parsed as `NaN`
 */
exports.NAN = 0b001000000;
/**
 * allow `Inf` to be parsed as `Infinity`
 */
exports.INFINITY = 0b010000000;
/**
 * allow `-Inf` to be parsed as `-Infinity`
 */
exports._INFINITY = 0b100000000;
exports.INF = exports.INFINITY | exports._INFINITY;
exports.SPECIAL = exports.NULL | exports.BOOL | exports.INF | exports.NAN;
exports.ATOM = exports.STR | exports.NUM | exports.SPECIAL;
exports.COLLECTION = exports.ARR | exports.OBJ;
exports.ALL = exports.ATOM | exports.COLLECTION;
/**
 * Control what types you allow to be partially parsed.
 * The default is to allow all types to be partially parsed, which in most casees is the best option.
 * @example
 * If you don't want to allow partial objects, you can use the following code:
 * ```ts
 * import { Allow, parse } from "partial-json";
 * parse(`[{"a": 1, "b": 2}, {"a": 3,`, Allow.ARR); // [ { a: 1, b: 2 } ]
 * ```
 * Or you can use `~` to disallow a type:
 * ```ts
 * parse(`[{"a": 1, "b": 2}, {"a": 3,`, ~Allow.OBJ); // [ { a: 1, b: 2 } ]
 * ```
 * @example
 * If you don't want to allow partial strings, you can use the following code:
 * ```ts
 * import { Allow, parse } from "partial-json";
 * parse(`["complete string", "incompl`, ~Allow.STR); // [ 'complete string' ]
 * ```
 */
exports.Allow = { STR: exports.STR, NUM: exports.NUM, ARR: exports.ARR, OBJ: exports.OBJ, NULL: exports.NULL, BOOL: exports.BOOL, NAN: exports.NAN, INFINITY: exports.INFINITY, _INFINITY: exports._INFINITY, INF: exports.INF, SPECIAL: exports.SPECIAL, ATOM: exports.ATOM, COLLECTION: exports.COLLECTION, ALL: exports.ALL };
exports["default"] = exports.Allow;


/***/ }),

/***/ 97470:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jA: () => (/* binding */ parseJsonWithRepair),
/* harmony export */   uR: () => (/* binding */ parseToolCallArguments)
/* harmony export */ });
/* unused harmony exports repairJson, parseStreamingJson */
/* harmony import */ var partial_json__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10303);

const VALID_JSON_ESCAPES = new Set(['"', "\\", "/", "b", "f", "n", "r", "t"]);
function isControlCharacter(char) {
    const codePoint = char.codePointAt(0);
    return codePoint !== undefined && codePoint >= 0x00 && codePoint <= 0x1f;
}
function escapeControlCharacter(char) {
    switch (char) {
        case "\b":
            return "\\b";
        case "\f":
            return "\\f";
        case "\n":
            return "\\n";
        case "\r":
            return "\\r";
        case "\t":
            return "\\t";
        default:
            return `\\u${char.codePointAt(0)?.toString(16).padStart(4, "0") ?? "0000"}`;
    }
}
/**
 * Repairs malformed JSON string literals by:
 * - escaping raw control characters inside strings
 * - doubling backslashes before invalid escape characters
 */
function repairJson(json) {
    let repaired = "";
    let inString = false;
    for (let index = 0; index < json.length; index++) {
        const char = json[index];
        if (!inString) {
            repaired += char;
            if (char === '"') {
                inString = true;
            }
            continue;
        }
        if (char === '"') {
            repaired += char;
            inString = false;
            continue;
        }
        if (char === "\\") {
            const nextChar = json[index + 1];
            if (nextChar === undefined) {
                repaired += "\\\\";
                continue;
            }
            if (nextChar === "u") {
                const unicodeDigits = json.slice(index + 2, index + 6);
                if (/^[0-9a-fA-F]{4}$/.test(unicodeDigits)) {
                    repaired += `\\u${unicodeDigits}`;
                    index += 5;
                    continue;
                }
            }
            if (VALID_JSON_ESCAPES.has(nextChar)) {
                repaired += `\\${nextChar}`;
                index += 1;
                continue;
            }
            repaired += "\\\\";
            continue;
        }
        repaired += isControlCharacter(char) ? escapeControlCharacter(char) : char;
    }
    return repaired;
}
function parseJsonWithRepair(json) {
    try {
        return JSON.parse(json);
    }
    catch (error) {
        const repairedJson = repairJson(json);
        if (repairedJson !== json) {
            return JSON.parse(repairedJson);
        }
        throw error;
    }
}
/**
 * Parses the model's complete arguments text of a finished tool call.
 *
 * Unlike {@link parseStreamingJson}, this never keeps a partially parsed prefix: once the call is
 * finished, text that is not a valid JSON object means the model sent malformed arguments. In that
 * case `arguments` is `{}` and `argumentsError` describes the problem, including the text the
 * model sent, so tool validation can report it back to the model.
 */
function parseToolCallArguments(json) {
    if (!json?.trim())
        return { arguments: {} };
    try {
        const parsed = parseJsonWithRepair(json);
        if (typeof parsed !== "object" || parsed === null || Array.isArray(parsed)) {
            throw new Error("Tool arguments must be a JSON object");
        }
        return { arguments: parsed };
    }
    catch (error) {
        return {
            arguments: {},
            argumentsError: `${error instanceof Error ? error.message : String(error)}\n\nReceived arguments:\n${json}`,
        };
    }
}
/**
 * Attempts to parse potentially incomplete JSON during streaming.
 * Always returns a valid object, even if the JSON is incomplete.
 *
 * @param partialJson The partial JSON string from streaming
 * @returns Parsed object or empty object if parsing fails
 */
function parseStreamingJson(partialJson) {
    if (!partialJson || partialJson.trim() === "") {
        return {};
    }
    try {
        return parseJsonWithRepair(partialJson);
    }
    catch {
        try {
            const result = partialParse(partialJson);
            return (result ?? {});
        }
        catch {
            try {
                const result = partialParse(repairJson(partialJson));
                return (result ?? {});
            }
            catch {
                return {};
            }
        }
    }
}
//# sourceMappingURL=json-parse.js.map

/***/ }),

/***/ 36403:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ ToolCallArgumentsStream)
/* harmony export */ });
/* unused harmony export StreamingJsonParser */
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97470);
/**
 * Incremental, tolerant parsing of JSON text that arrives in pieces, such as streamed tool-call arguments.
 *
 * `StreamingJsonParser.append()` reads each piece once, so a stream costs time and memory linear in its length, and
 * `snapshot()` returns the value of the text read so far. Snapshots are plain JSON values and never change once
 * returned: the parser copies the containers that are still open (the "open path") into every new snapshot and shares
 * completed containers and strings. The rules for incomplete text follow `parseStreamingJson()`:
 *
 * - An unterminated string shows the characters read so far; an unterminated escape is held back until complete.
 * - An unterminated container shows the members and elements read so far.
 * - A member whose key or value has not started is omitted.
 * - An unterminated literal shows its value once it is a prefix of `true`, `false` or `null`; an unterminated number
 *   shows its value when the digits read so far form a number (an exponent without digits is ignored).
 *
 * Malformed text is read leniently, the way `repairJson()` and `parseStreamingJson()` treat it: raw control characters
 * in strings are kept, an invalid escape such as `\d` stays literal text, missing commas and colons are tolerated,
 * values in invalid positions and unknown words are dropped, and text after the root value is ignored. The parser never
 * throws. Callers that need the exact value of the finished text parse it once, e.g. with `parseToolCallArguments()`.
 *
 * Differences from `parseStreamingJson()` on incomplete text: trailing whitespace inside an unterminated string is
 * kept (it was trimmed), a string that contains a raw control character or an invalid escape stays visible while it
 * streams (it was dropped until the document was complete), and `NaN` and `Infinity` words are dropped.
 *
 * `append()` also returns the changes the piece made, for a writer that keeps its own copy of the value and applies
 * them instead of re-assigning snapshots: `set` when a key, an array item or a finished value appears (a new string is
 * set once with its first text, a container empty), `append` when the piece extended an open string. Unterminated
 * numbers and literals are not reported until they end. A container nested more than 32 levels deep is reported as one
 * `set` of its whole value when it closes, so paths stay short.
 *
 * Cost: copying the open path costs its member and element count. Each `append()` earns copy credit proportional to its
 * length plus a constant; `snapshot()` spends it and returns the previous snapshot while the open path costs more than
 * the credit. So a document that keeps a very large container open (thousands of elements) shows a preview that lags
 * a little behind the text, and no input makes the total work grow faster than the text.
 */

// Changes are reported at most this deep, so a path costs O(1) to build.
const MAX_REPORTED_DEPTH = 32;
const ROOT_SLOT = { kind: "root" };
// Copy credit per append and per appended character. The floor keeps small documents fresh at every snapshot.
const CREDIT_PER_APPEND = 256;
const CREDIT_PER_CHARACTER = 8;
// An unterminated number longer than this is not shown until it ends, so `snapshot()` stays cheap.
const MAX_PENDING_SCALAR_LENGTH = 64;
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;
const NUMBER_WITHOUT_EXPONENT_DIGITS = /^(-?(?:0|[1-9]\d*)(?:\.\d+)?)[eE][+-]?$/;
const LITERALS = [
    ["true", true],
    ["false", false],
    ["null", null],
];
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
/** Incremental, tolerant JSON parser; see the module comment for its rules and costs. */
class StreamingJsonParser {
    #root = undefined;
    #done = false;
    #stack = [];
    #string = undefined;
    #scalar = "";
    #scalarSlot = undefined;
    /** Sum of `size + 1` over the open path: what a fresh snapshot copies. */
    #pathCost = 0;
    #credit = 0;
    #dirty = false;
    #snapshot = undefined;
    /** Changes of the piece being read. */
    #changes = [];
    /**
     * Read the next piece of text; returns the changes it made, in order. Costs time linear in `text.length`.
     */
    append(text) {
        this.#credit += CREDIT_PER_APPEND + CREDIT_PER_CHARACTER * text.length;
        this.#changes = [];
        if (this.#string !== undefined)
            this.#string.change = undefined;
        let index = 0;
        while (index < text.length && !this.#done) {
            const open = this.#string;
            if (open !== undefined)
                index = this.#readString(open, text, index);
            else if (this.#scalar !== "")
                index = this.#readScalar(text, index);
            else
                this.#structural(text[index++]);
        }
        return this.#changes;
    }
    /**
     * The value of the text read so far: `undefined` before a value starts, otherwise a plain JSON value that never
     * changes afterwards. Returns the previous snapshot while the text read since did not change the value, or while a
     * fresh copy of the open path is not yet paid for (see the module comment).
     */
    snapshot() {
        if (!this.#dirty)
            return this.#snapshot;
        const pending = this.#pendingScalar();
        const cost = this.#pathCost + (pending === undefined ? 0 : 1);
        if (cost > this.#credit)
            return this.#snapshot;
        this.#credit -= cost;
        this.#dirty = false;
        this.#snapshot = this.#copyOpenPath(pending);
        return this.#snapshot;
    }
    /** Read string characters from `start` until the string ends or the text does; returns the next index. */
    #readString(open, text, start) {
        let runStart = start;
        for (let index = start; index < text.length; index++) {
            const code = text.charCodeAt(index);
            if (open.escape !== "") {
                if (this.#continueEscape(open, text[index])) {
                    runStart = index + 1;
                    continue;
                }
                // Not part of the escape: read it as a normal string character below.
                runStart = index;
            }
            if (code === QUOTE) {
                if (index > runStart)
                    this.#appendString(open, text.slice(runStart, index));
                this.#endString(open);
                return index + 1;
            }
            if (code === BACKSLASH) {
                if (index > runStart)
                    this.#appendString(open, text.slice(runStart, index));
                open.escape = "\\";
                runStart = index + 1;
            }
        }
        if (text.length > runStart)
            this.#appendString(open, text.slice(runStart));
        return text.length;
    }
    /** Read number or literal characters from `start` up to the next delimiter; returns the delimiter's index. */
    #readScalar(text, start) {
        let end = start;
        while (end < text.length && !isDelimiter(text[end]))
            end++;
        if (end > start) {
            this.#scalar += text.slice(start, end);
            if (this.#scalarSlot !== undefined)
                this.#dirty = true;
        }
        if (end < text.length)
            this.#endScalar();
        return end;
    }
    /** Handle one character outside strings. */
    #structural(char) {
        switch (char) {
            case " ":
            case "\t":
            case "\n":
            case "\r":
                return;
            case '"':
                this.#startString();
                return;
            case "{":
            case "[":
                this.#openContainer(char === "{" ? {} : []);
                return;
            case "}":
            case "]":
                this.#closeContainer();
                return;
            case ":": {
                const frame = this.#stack.at(-1);
                if (frame !== undefined && !Array.isArray(frame.container) && frame.phase === "colon")
                    frame.phase = "value";
                return;
            }
            case ",": {
                const frame = this.#stack.at(-1);
                if (frame !== undefined)
                    frame.phase = Array.isArray(frame.container) ? "value" : "key";
                return;
            }
            default:
                this.#scalar = char;
                this.#scalarSlot = this.#valueSlot();
                if (this.#scalarSlot !== undefined)
                    this.#dirty = true;
        }
    }
    /** Where a value starting now goes, or `undefined` when this position takes no value. */
    #valueSlot() {
        const frame = this.#stack.at(-1);
        if (frame === undefined)
            return this.#root === undefined ? ROOT_SLOT : undefined;
        if (Array.isArray(frame.container))
            return { kind: "element", index: frame.container.length };
        // A missing colon is tolerated: `{"a" 1}` reads as `{"a": 1}`.
        if ((frame.phase === "value" || frame.phase === "colon") && frame.key !== undefined) {
            return { kind: "member", key: frame.key };
        }
        return undefined;
    }
    #startString() {
        const frame = this.#stack.at(-1);
        // A missing comma is tolerated: `{"a": 1 "b": 2}` reads the second member.
        if (frame !== undefined &&
            !Array.isArray(frame.container) &&
            (frame.phase === "key" || frame.phase === "comma")) {
            this.#string = { target: "key", slot: undefined, text: "", escape: "", path: undefined, change: undefined };
            return;
        }
        const slot = this.#valueSlot();
        const path = this.#reportedPath(slot);
        this.#string = { target: "value", slot, text: "", escape: "", path, change: undefined };
        this.#place(slot, "");
        if (path !== undefined)
            this.#string.change = this.#report({ kind: "set", path, value: "" });
    }
    /** The path of a value at `slot` in the innermost open container, when its changes are reported. */
    #reportedPath(slot) {
        if (slot === undefined)
            return undefined;
        if (slot.kind === "root")
            return [];
        const frame = this.#stack.at(-1);
        if (!frame.reportsInside)
            return undefined;
        return [...frame.path, slot.kind === "member" ? slot.key : slot.index];
    }
    #report(change) {
        this.#changes.push(change);
        return change;
    }
    /** Continue an escape with `char`; returns false when `char` is not part of it and must be read normally. */
    #continueEscape(open, char) {
        if (open.escape === "\\") {
            const decoded = SIMPLE_ESCAPES[char];
            if (decoded !== undefined) {
                open.escape = "";
                this.#appendString(open, decoded);
                return true;
            }
            if (char === "u") {
                open.escape = "\\u";
                return true;
            }
            // Invalid escape: keep the backslash as text and read the character normally, as repairJson() does.
            open.escape = "";
            this.#appendString(open, "\\");
            return false;
        }
        if (isHexDigit(char)) {
            open.escape += char;
            if (open.escape.length < 6)
                return true;
            const decoded = String.fromCharCode(Number.parseInt(open.escape.slice(2), 16));
            open.escape = "";
            this.#appendString(open, decoded);
            return true;
        }
        // `\u` without four hex digits: keep it as text and read the character normally, as repairJson() does.
        const literal = open.escape;
        open.escape = "";
        this.#appendString(open, literal);
        return false;
    }
    #appendString(open, text) {
        open.text += text;
        if (open.target !== "value")
            return;
        this.#place(open.slot, open.text);
        if (open.path === undefined)
            return;
        // Extend this string's newest change while nothing came after it; otherwise report an append.
        const change = open.change;
        if (change !== undefined && this.#changes.at(-1) === change) {
            if (change.kind === "set")
                change.value = change.value + text;
            else
                change.text += text;
            return;
        }
        open.change = this.#report({ kind: "append", path: open.path, text });
    }
    #endString(open) {
        this.#string = undefined;
        const frame = this.#stack.at(-1);
        if (open.target === "key") {
            if (frame === undefined)
                return;
            frame.key = open.text;
            frame.phase = "colon";
            return;
        }
        this.#valueEnded(frame);
    }
    #endScalar() {
        const token = this.#scalar;
        const slot = this.#scalarSlot;
        this.#scalar = "";
        this.#scalarSlot = undefined;
        const value = scalarValue(token);
        if (value !== undefined) {
            this.#place(slot, value);
            const path = this.#reportedPath(slot);
            if (path !== undefined)
                this.#report({ kind: "set", path, value });
        }
        this.#valueEnded(this.#stack.at(-1));
    }
    /** The value of the unterminated scalar at the end of the text, if it shows. */
    #pendingScalar() {
        const slot = this.#scalarSlot;
        const token = this.#scalar;
        if (slot === undefined || token === "" || token.length > MAX_PENDING_SCALAR_LENGTH)
            return undefined;
        const value = pendingScalarValue(token);
        return value === undefined ? undefined : { slot, value };
    }
    #openContainer(container) {
        const slot = this.#valueSlot();
        const path = this.#reportedPath(slot);
        this.#place(slot, container);
        this.#stack.push({
            container,
            slot,
            path,
            reportsInside: path !== undefined && path.length < MAX_REPORTED_DEPTH,
            size: 0,
            key: undefined,
            phase: Array.isArray(container) ? "value" : "key",
        });
        this.#pathCost += 1;
        this.#dirty = true;
        // A fresh container: the working one keeps changing, and a change never does.
        if (path !== undefined)
            this.#report({ kind: "set", path, value: Array.isArray(container) ? [] : {} });
    }
    #closeContainer() {
        const frame = this.#stack.pop();
        // A stray closer outside any container is ignored.
        if (frame === undefined)
            return;
        this.#pathCost -= frame.size + 1;
        this.#dirty = true;
        // Too deep to report inside: the whole value, final now that it is closed.
        if (frame.path !== undefined && !frame.reportsInside) {
            this.#report({ kind: "set", path: frame.path, value: frame.container });
        }
        this.#valueEnded(this.#stack.at(-1));
    }
    /** A value in `frame`, or the root value when there is no frame, has ended. */
    #valueEnded(frame) {
        if (frame === undefined) {
            // Text after the root value is ignored, but only once a root value exists.
            if (this.#root !== undefined)
                this.#done = true;
            return;
        }
        frame.phase = "comma";
    }
    /** Set the value at `slot` in the open path; nothing for a value in an invalid position. */
    #place(slot, value) {
        if (slot === undefined)
            return;
        this.#dirty = true;
        if (slot.kind === "root") {
            this.#root = value;
            return;
        }
        const frame = this.#stack.at(-1);
        if (slot.kind === "element") {
            const elements = frame.container;
            if (slot.index === elements.length) {
                frame.size++;
                this.#pathCost++;
            }
            elements[slot.index] = value;
            return;
        }
        const members = frame.container;
        if (!Object.hasOwn(members, slot.key)) {
            frame.size++;
            this.#pathCost++;
        }
        setMember(members, slot.key, value);
    }
    /** A fresh snapshot: copies of the open containers, innermost first, each holding the copy of its open child. */
    #copyOpenPath(pending) {
        if (this.#stack.length === 0)
            return pending?.slot.kind === "root" ? pending.value : this.#root;
        let child;
        let childSlot;
        for (let depth = this.#stack.length - 1; depth >= 0; depth--) {
            const frame = this.#stack[depth];
            const copy = Array.isArray(frame.container) ? frame.container.slice() : { ...frame.container };
            if (depth === this.#stack.length - 1 && pending !== undefined)
                setSlot(copy, pending.slot, pending.value);
            if (child !== undefined && childSlot !== undefined)
                setSlot(copy, childSlot, child);
            child = copy;
            childSlot = frame.slot;
        }
        // The outermost open container is the root unless it sits in an invalid position.
        return childSlot?.kind === "root" ? child : this.#root;
    }
}
/**
 * The arguments of one streaming tool call: the raw text, for the one full parse when the call ends, and a
 * `StreamingJsonParser` for the partial arguments in between. Providers keep one per call in their own stream state,
 * never on the content block, so the raw text never reaches partial messages or transcripts.
 */
class ToolCallArgumentsStream {
    #text = "";
    #parser = new StreamingJsonParser();
    #snapshot = undefined;
    #arguments = {};
    /** The raw argument text received so far. */
    get text() {
        return this.#text;
    }
    /** Append a piece of argument text; returns the partial arguments, a new object whenever they changed. */
    append(delta) {
        this.#text += delta;
        this.#parser.append(delta);
        return this.#partial();
    }
    /**
     * Take the provider's complete argument text. When it continues the text so far, returns the missing piece as
     * `delta`; otherwise starts over with `text`. Either way returns the partial arguments of `text`.
     */
    replace(text) {
        if (text.startsWith(this.#text)) {
            const delta = text.slice(this.#text.length);
            return { delta, arguments: delta === "" ? this.#partial() : this.append(delta) };
        }
        this.#text = "";
        this.#parser = new StreamingJsonParser();
        return { delta: undefined, arguments: this.append(text) };
    }
    /** The final arguments: one full parse of the complete text, which reports malformed arguments. */
    finish() {
        return (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseToolCallArguments */ .uR)(this.#text);
    }
    #partial() {
        const snapshot = this.#parser.snapshot();
        if (snapshot === this.#snapshot)
            return this.#arguments;
        this.#snapshot = snapshot;
        // Tool arguments are an object; any other partial value shows as no arguments yet.
        this.#arguments =
            typeof snapshot === "object" && snapshot !== null && !Array.isArray(snapshot)
                ? snapshot
                : {};
        return this.#arguments;
    }
}
const SIMPLE_ESCAPES = {
    '"': '"',
    "\\": "\\",
    "/": "/",
    b: "\b",
    f: "\f",
    n: "\n",
    r: "\r",
    t: "\t",
};
function isDelimiter(char) {
    return (char === " " ||
        char === "\t" ||
        char === "\n" ||
        char === "\r" ||
        char === "," ||
        char === ":" ||
        char === "{" ||
        char === "}" ||
        char === "[" ||
        char === "]" ||
        char === '"');
}
function isHexDigit(char) {
    return (char >= "0" && char <= "9") || (char >= "a" && char <= "f") || (char >= "A" && char <= "F");
}
/** The value of a complete number or literal token; `undefined` for anything else, which is dropped. */
function scalarValue(token) {
    for (const [literal, value] of LITERALS)
        if (token === literal)
            return value;
    return NUMBER.test(token) ? Number(token) : undefined;
}
/** The value an unterminated number or literal token shows. */
function pendingScalarValue(token) {
    for (const [literal, value] of LITERALS)
        if (literal.startsWith(token))
            return value;
    if (NUMBER.test(token))
        return Number(token);
    const mantissa = NUMBER_WITHOUT_EXPONENT_DIGITS.exec(token);
    return mantissa === null ? undefined : Number(mantissa[1]);
}
function setSlot(container, slot, value) {
    if (slot.kind === "element")
        container[slot.index] = value;
    else if (slot.kind === "member")
        setMember(container, slot.key, value);
}
function setMember(members, key, value) {
    // `__proto__` must become an own member, as in JSON.parse(), not the prototype.
    if (key === "__proto__") {
        Object.defineProperty(members, key, { value, writable: true, enumerable: true, configurable: true });
    }
    else {
        members[key] = value;
    }
}
//# sourceMappingURL=streaming-json.js.map

/***/ })

};
