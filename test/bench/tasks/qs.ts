import { edit, find, peek, read, run, search, type Span, type Task } from "../peers/steps.ts";
import { filesOf } from "./subject.ts";

const [PARSE, TESTS] = ["lib/parse.js", "test/parse.js"];
const VALUES: Span = ["var parseValues =", "var charset = options.charset"];
const KEYS: Span = ["var parseKeys =", "return parseObject("];
const OPTIONS: Span = ["var normalizeParseOptions =", "strictNullHandling: typeof"];
const DEPTH_TEST = "    t.test('uses original key when depth = 0', function (st) {";
const LIMIT_TEST = "    t.test('allows overriding array limit', function (st) {";
const REMAINDER = "    if (segment) {\n";
const SPLIT = "    var parts = cleanStr.split(options.delimiter, limit);\n";
const TOO_MANY = `    if (options.strictLimits && parts.length > limit) {
        throw new RangeError('Input has more than ' + limit + ' parameters');
    }
`;
const MORE = "To bypass the leading question mark, use `ignoreQueryPrefix`:";

export const qs: Task = {
  name: "qs",
  issue: {
    title: "Add an option that throws when a limit is exceeded",
    body: "Input past `depth` is folded into one key, and input past `parameterLimit` is dropped, both silently. We would rather answer 400. Please add `strictLimits`, off by default, which throws a RangeError in both cases. It should be checked like the other boolean options, and documented.",
  },
  files: filesOf("qs"),
  test: "tape 'test/*.js'",
  steps: [
    find("*.js", PARSE, TESTS),
    read("package.json", ['"tests-only"', '"tests-only"']),
    read(PARSE, VALUES, KEYS, OPTIONS),
    search("depth|parameterLimit", { [PARSE]: "options.depth > 0 && brackets", [TESTS]: "when depth = 0" }),
    read("lib/utils.js", ["var merge =", "return [target, source]"]),
    run("tape 'test/*.js'", "# ok"),
    read(TESTS, ["var test = require", "test('parse()'"], ["when depth = 0", "st.end()"]),
    edit(
      TESTS,
      DEPTH_TEST,
      `    t.test('strictLimits throws past the depth', function (st) {
        st['throws'](function () { qs.parse('a[b][c]=d', { depth: 1, strictLimits: true }); }, RangeError, 'too deep');
        st.deepEqual(qs.parse('a[b]=c', { depth: 1, strictLimits: true }), { a: { b: 'c' } });
        st.end();
    });

${DEPTH_TEST}`,
    ),
    run(`tape ${TESTS}`, "too deep", "operator: throws", "# fail  1"),
    edit(PARSE, "    plainObjects: false,\n", "    plainObjects: false,\n    strictLimits: false,\n"),
    edit(
      PARSE,
      "        strictNullHandling: typeof",
      "        strictLimits: typeof opts.strictLimits === 'boolean' ? opts.strictLimits : defaults.strictLimits,\n        strictNullHandling: typeof",
    ),
    edit(
      PARSE,
      REMAINDER,
      `${REMAINDER}        if (options.strictLimits) {\n            throw new RangeError('Input is deeper than ' + options.depth);\n        }\n`,
    ),
    run(`tape ${TESTS} | tail -n 8`, "# ok"),
    search("parameterLimit", { [TESTS]: "parameterLimit: Infinity" }, "test"),
    peek(TESTS, ["allows overriding parameter limit", "allows overriding array limit"]),
    edit(
      TESTS,
      LIMIT_TEST,
      `    t.test('strictLimits throws past the parameter limit', function (st) {
        st['throws'](function () { qs.parse('a=1&b=2&c=3', { parameterLimit: 2, strictLimits: true }); }, RangeError, 'too many');
        st.deepEqual(qs.parse('a=1&b=2', { parameterLimit: 2, strictLimits: true }), { a: '1', b: '2' });
        st['throws'](function () { qs.parse('a=1', { strictLimits: 'yes' }); }, TypeError, 'not a boolean');
        st.end();
    });

${LIMIT_TEST}`,
    ),
    edit(PARSE, SPLIT, SPLIT + TOO_MANY),
    run(`tape ${TESTS}`, "too many", "not a boolean", "# fail  2"),
    read(PARSE, VALUES, OPTIONS),
    edit(PARSE, "options.delimiter, limit);", "options.delimiter, options.strictLimits && limit ? limit + 1 : limit);"),
    search("can only be|TypeError", { [PARSE]: "`decodeDotInKeys` option can only be" }),
    edit(
      PARSE,
      "    if (opts.decoder !== null &&",
      "    if (typeof opts.strictLimits !== 'undefined' && typeof opts.strictLimits !== 'boolean') {\n        throw new TypeError('`strictLimits` option can only be `true` or `false`, when provided');\n    }\n\n    if (opts.decoder !== null &&",
    ),
    run(`tape ${TESTS} | tail -n 8`, "# ok"),
    run(
      `node -e "console.log(require('./').parse('a=1&b=2', { parameterLimit: Infinity, strictLimits: true }))"`,
      "b: '2'",
    ),
    read("README.md", ["The depth limit helps", MORE]),
    edit(
      "README.md",
      MORE,
      `With \`strictLimits\`, input past either limit throws a \`RangeError\`:\n\n\`\`\`javascript\nassert.throws(function () { qs.parse('a=b&c=d', { parameterLimit: 1, strictLimits: true }); }, RangeError);\n\`\`\`\n\n${MORE}`,
    ),
    peek("CHANGELOG.md", ["## **6.12.2**", "## **6.12.1**"]),
    edit("CHANGELOG.md", "## **6.12.2**", "## Unreleased\n- [New] `parse`: add `strictLimits`\n\n## **6.12.2**"),
    search("strictLimits", { "README.md": "With `strictLimits`" }),
    run("tape 'test/*.js'", "# ok"),
    run("git diff", "+    strictLimits: false,", "+## Unreleased", "+    t.test('strictLimits throws past the depth'"),
  ],
  summary:
    "parse takes strictLimits, off by default, and then throws a RangeError for input past depth or parameterLimit. Any value but a boolean is a TypeError. The README and the changelog describe it, and all tests pass.",
  plan: {
    research: {
      summary:
        "Both limits are applied in lib/parse.js, and neither reports anything: split() drops the extra parameters, and parseKeys folds what is too deep into one key. A new option can throw at each of the two places, and stringify is not involved.",
      findings: [
        "lib/parse.js:54-64 parseValues calls split() with the limit, which drops the parameters past parameterLimit. Infinity becomes undefined, so there is no limit then.",
        "lib/parse.js:157-209 parseKeys takes up to `depth` bracket segments, and pushes the remainder as one last key at line 204. With depth 0 it looks for no brackets at all.",
        "lib/parse.js:211-263 normalizeParseOptions throws a TypeError for allowEmptyArrays and decodeDotInKeys unless they are booleans, and then copies each option or its default.",
        "lib/parse.js:8-28 holds the defaults, in alphabetical order. The code is ES5 with four spaces: var, and no arrow functions.",
        "test/parse.js:200-204 tests the depth and test/parse.js:464-474 the parameter limit, as subtests of one tape test. Throwing is asserted with st['throws'].",
        "README.md:118-127 documents both limits, each with an assert example.",
        "CHANGELOG.md:1-5 is kept by hand, with tags such as [New] and [Fix]. There is no CONTRIBUTING.md, and there are no typings.",
        "dist/qs.js is built at release, and is not to be edited.",
      ],
    },
    approach:
      "Add strictLimits: false to the defaults in lib/parse.js, and check and copy it in normalizeParseOptions as the other booleans are. In parseValues, throw a RangeError when there are more parts than the limit. In parseKeys, throw one when a segment remains after `depth`. Both checks sit where the limit is applied today, so nothing is parsed twice and the default path does not change. Document the option in README.md after the two limits, and add a [New] line to CHANGELOG.md.",
    criteria: {
      "With strictLimits, input deeper than depth throws a RangeError, and input at the depth parses.":
        "test/parse.js, 'strictLimits throws past the depth': a[b][c]=d with depth 1 throws RangeError; a[b]=c gives { a: { b: 'c' } }.",
      "With strictLimits, more parameters than parameterLimit throw a RangeError, and exactly that many parse.":
        "test/parse.js, 'strictLimits throws past the parameter limit': a=1&b=2&c=3 with a limit of 2 throws RangeError; a=1&b=2 gives both.",
      "A strictLimits that is no boolean throws a TypeError.":
        "test/parse.js, in the same test: qs.parse('a=1', { strictLimits: 'yes' }) throws TypeError.",
      "Without the option, both limits work as before.":
        "The existing tests 'only parses one level when depth = 1' and 'allows overriding parameter limit' in test/parse.js.",
    },
    design: {
      architect: {
        steps: [peek(PARSE, KEYS), peek(PARSE, OPTIONS), peek(PARSE, ["module.exports =", "return utils.compact"])],
        summary:
          "One new boolean option of parse, off by default, makes each limit throw where it is applied today. The public interface stays compatible.",
        goal: "parse takes strictLimits and throws a RangeError past either limit. README.md and CHANGELOG.md describe it; dist/ stays as it is.",
        premises: [
          "parameterLimit is applied only in parseValues, and depth only in parseKeys.",
          "An object given to parse goes through parseKeys too, so the depth holds for it.",
        ],
      },
      testDesigner: {
        steps: [
          peek(TESTS, ["var test = require", "test('parse()'"]),
          peek(TESTS, ["when depth = 0", "st.end()"]),
          peek(TESTS, ["allows overriding parameter limit", "allows overriding array limit"]),
        ],
        summary:
          "Two new subtests in test/parse.js cover each limit on both sides of its edge, and the option's type. They fail today, since nothing throws. Existing tests cover the default.",
      },
    },
    audit: {
      steps: [peek(PARSE, VALUES), peek(PARSE, KEYS)],
      lookFirst: ["lib/parse.js:61: split() now takes one part more than the limit, to see whether there is one."],
      unverified: ["No test covers strictLimits with parameterLimit: Infinity, or with depth 0, where nothing throws."],
    },
  },
};
