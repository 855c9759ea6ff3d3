import { edit, peek, read, run, search, type Span, type Task } from "../peers/steps.ts";
import { filesOf } from "./subject.ts";

const [SERIALIZER, TESTS] = ["lib/serializer.js", "test/integer.test.js"];
const ROUNDING: Span = ["constructor (options)", "return '' + integer"];
const NEARBY = `node --test ${TESTS} test/array.test.js test/debug-mode.test.js`;
const NEXT_CASE = "test('should round integer object parameter'";
const FIRST_TRY = "  return Math.abs(value % 1) === 0.5 && rounded % 2 === 1 ? rounded - 1 : rounded";

export const fastJsonStringify: Task = {
  name: "fast-json-stringify",
  issue: {
    title: "Offer banker's rounding",
    body: "We serialize sums of money as integers, and `rounding: 'round'` biases them upwards. Please add `rounding: 'even'`, which rounds a half to the nearest even integer, for negative numbers too, in objects and in arrays.",
  },
  files: filesOf("fast-json-stringify"),
  test: `node --test ${TESTS}`,
  steps: [
    read("package.json", ['"test:unit"', '"test:unit"']),
    search("rounding", {
      [SERIALIZER]: "switch (options && options.rounding)",
      "index.js": "validRoundingMethods.has(",
      "types/index.d.ts": "rounding?:",
    }),
    read(SERIALIZER, ROUNDING),
    read("index.js", ["const validRoundingMethods", "])"], ["if (options.rounding)", "Unsupported integer rounding"]),
    search("asInteger|parseInteger", { "lib/projection.js": "Number(serializer.asInteger(v))" }),
    peek("lib/projection.js", ["const asIntegerValue =", "serializer.asInteger(v)"]),
    read("lib/standalone.js", ["function buildStandaloneCode", "const esm ="]),
    read(TESTS, ["const ROUNDING_TYPES", "const ROUNDING_TYPES"], [NEXT_CASE, "rounding: 'ceil'"]),
    edit(
      TESTS,
      NEXT_CASE,
      `test('rounds a half to the even integer', t => {
  const stringify = build({ type: 'integer' }, { rounding: 'even' })
  t.assert.deepStrictEqual([0.5, 1.5, 2.5, 2.6].map(stringify), ['0', '2', '2', '3'])
})

${NEXT_CASE}`,
    ),
    run(`node --test ${TESTS}`, "Unsupported integer rounding method even", "fail 1"),
    edit("index.js", "  'round',\n  'trunc'", "  'round',\n  'even',\n  'trunc'"),
    edit(
      SERIALIZER,
      "function escapeStringNative (str) {",
      `function roundHalfToEven (value) {\n  const rounded = Math.round(value)\n${FIRST_TRY}\n}\n\nfunction escapeStringNative (str) {`,
    ),
    edit(
      SERIALIZER,
      "      case 'trunc':",
      "      case 'even':\n        this.parseInteger = roundHalfToEven\n        break\n      case 'trunc':",
    ),
    run(`node --test ${TESTS} | tail -n 10`, "fail 0"),
    search("type: 'integer'", {}, "test"),
    peek("test/array.test.js", ["large integer array applies the rounding option", "rounding: 'ceil'"]),
    edit(
      TESTS,
      NEXT_CASE,
      `test('rounds negative halves to even in arrays and objects', t => {
  const schema = { type: 'object', properties: { sums: { type: 'array', items: { type: 'integer' } } } }
  t.assert.equal(build(schema, { rounding: 'even' })({ sums: [-1.5, -2.5, -3.5] }), '{"sums":[-2,-2,-4]}')
})

${NEXT_CASE}`,
    ),
    run(NEARBY, "rounds negative halves to even", '{"sums":[-1,-2,-3]}', "fail 1"),
    read(SERIALIZER, ["function roundHalfToEven", "rounded - 1"]),
    edit(SERIALIZER, "rounded % 2 === 1", "rounded % 2 !== 0"),
    run(NEARBY, "fail 0"),
    run(
      `node -e "console.log(require('./')({ type: 'integer' }, { rounding: 'even' })('4.5'), 'from a string')"`,
      "4 from a string",
    ),
    edit(TESTS, "['ceil', 'floor', 'round']", "['ceil', 'floor', 'round', 'even']"),
    read("types/index.d.ts", ["Optionally configure how the integer", "rounding?:"]),
    edit("types/index.d.ts", "'round' | 'trunc'", "'round' | 'even' | 'trunc'"),
    read("README.md", ["#### Integers", "{ rounding: 'ceil' })"]),
    edit(
      "README.md",
      "const stringify = fastJson(schema, { rounding: 'ceil' })\n```\n",
      "const stringify = fastJson(schema, { rounding: 'ceil' })\n```\n\n`even` rounds a half to the nearest even integer, so that sums are not biased.\n",
    ),
    search("'even'|`even`", { "README.md": "`even` rounds a half" }),
    run(`${NEARBY} test/basic.test.js test/bigint.test.js test/nullable.test.js`, "fail 0"),
    run("git diff", "+function roundHalfToEven (value) {", "+  'even',"),
  ],
  summary:
    "rounding: 'even' rounds a half to the nearest even integer, for either sign, wherever integers are serialized. It is in the types and the README, and has tests.",
  testChanges: [{ path: TESTS, reason: "The list of rounding types gains the new one." }],
  plan: {
    research: {
      summary:
        "One function rounds every integer, and the rounding option chooses it in the serializer's constructor. A new method needs a case there and an entry in the option's check. Objects, arrays and standalone code all go through that serializer.",
      findings: [
        "lib/serializer.js:132-168 the constructor picks parseInteger by the option, and asInteger applies it to whatever is no integer or bigint, strings included.",
        "index.js:69-74 lists the valid methods, and index.js:795-799 refuses any other with 'Unsupported integer rounding method'.",
        "lib/projection.js:444-448 the fast path for objects and arrays calls serializer.asInteger too, so it needs no change.",
        "lib/standalone.js:23-27 standalone code restores the serializer from its options, so it gets the new method with no change.",
        "types/index.d.ts:160-164 and README.md:677-683 name the methods.",
        "test/integer.test.js:158-168 tests use node:test with t.assert. test/integer.test.js:7 lists the methods for a shared test.",
        "test/array.test.js:902-903 tests rounding in a large array. There is no changelog and no CONTRIBUTING.md.",
      ],
    },
    approach:
      "Add a function roundHalfToEven to lib/serializer.js, which rounds as Math.round does and steps back when an exact half lands on an odd number. Select it in the constructor's switch for 'even', and add that name to validRoundingMethods in index.js. Every path rounds through asInteger, so nothing else in lib/ changes, and the other methods keep their speed. Add the name to the union in types/index.d.ts, and a sentence to the README's section on integers.",
    criteria: {
      "A half goes to the even integer, and other values to the nearest.": `${TESTS}, 'rounds a half to the even integer': 0.5, 1.5, 2.5 and 2.6 give 0, 2, 2 and 3.`,
      "So does a negative half, in arrays and objects.": `${TESTS}, 'rounds negative halves to even in arrays and objects': { sums: [-1.5, -2.5, -3.5] } gives {"sums":[-2,-2,-4]}.`,
      "What is no number still throws.": `${TESTS}: add 'even' to ROUNDING_TYPES, whose shared test expects the error.`,
      "The types and the README name the method.":
        "No test: check the union in types/index.d.ts and the README's section on integers.",
    },
    design: {
      architect: {
        steps: [peek(SERIALIZER, ROUNDING), search("restoreFromState", {})],
        summary:
          "A fifth rounding method is added where the other four are chosen. The default and the existing methods do not change.",
        goal: "rounding: 'even' rounds a half to the nearest even integer wherever integers are serialized. The types and the README name it.",
        premises: [
          "Every integer is rounded by Serializer.asInteger.",
          "Standalone code keeps the serializer's options.",
        ],
      },
      testDesigner: {
        steps: [peek(TESTS, [NEXT_CASE, "rounding: 'ceil'"]), peek(TESTS, ["ROUNDING_TYPES.forEach", "})"])],
        summary:
          "Two new tests in test/integer.test.js cover both signs and both containers, and fail today on the option's check. The shared test of bad input gains the new method.",
      },
    },
    audit: {
      steps: [
        peek(SERIALIZER, ROUNDING),
        peek("lib/projection.js", ["const asIntegerValue =", "serializer.asInteger(v)"]),
      ],
      lookFirst: ["lib/serializer.js: the test for an odd result must hold for negative numbers too."],
      unverified: ["No test covers standalone mode with the new method.", "No gate runs the type tests."],
    },
  },
};
