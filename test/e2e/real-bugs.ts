import { call, submit, type Script } from "../rig/model.ts";
import { write } from "./shop.ts";

// Three bugs that were published and later fixed. test/packages lists them, as <name>-buggy and <name>-fixed.

export interface Bug {
  name: string;
  issue: { title: string; body: string };
  /** The arguments of tape. The packages' own `npm test` needs linters and coverage tools. */
  tests: string;
  /** How many assertions of the fixed version's tests fail on the buggy one. */
  laterFailures: number;
  script: Script;
}

const edit = (path: string, old: string, replacement: string) => call("edit", { path, old, new: replacement });
const tape = (path: string) => call("bash", { command: `tape ${path}` });

/** Research finds the issue small, and plans it. */
const planned = (approach: string, text: string, test: string) =>
  submit({ size: "small", summary: approach, plan: { approach, change: "behaviour", criteria: [{ text, test }] } });

const QS_TEST = `'use strict';

var test = require('tape');
var qs = require('../');

test('a bare key with brackets is an empty array under strictNullHandling', function (t) {
    t.deepEqual(qs.parse('tags[]', { allowEmptyArrays: true, strictNullHandling: true }), { tags: [] });
    t.deepEqual(qs.parse('tags[]', { strictNullHandling: true }), { tags: [null] });
    t.end();
});
`;

export const qs: Bug = {
  name: "qs",
  issue: {
    title: "allowEmptyArrays has no effect with strictNullHandling",
    body: "With both options on, `{ tags: [] }` is written as `tags[]`, but that is read back as `{ tags: [null] }`.",
  },
  tests: "'test/*.js'",
  laterFailures: 1,
  script: {
    researcher: [
      call("search", { pattern: "allowEmptyArrays", path: "lib" }),
      planned("Take a null leaf as empty too.", "`tags[]` parses to an empty array", "test/empty-arrays.js"),
    ],
    developer: [
      [write("test/empty-arrays.js", QS_TEST), tape("test/empty-arrays.js")],
      [
        edit(
          "lib/parse.js",
          "options.allowEmptyArrays && leaf === '' ?",
          "options.allowEmptyArrays && (leaf === '' || (options.strictNullHandling && leaf === null)) ?",
        ),
        tape("test/empty-arrays.js"),
      ],
      submit({ summary: "A key with no value counts as empty under strictNullHandling too." }),
    ],
  },
};

const FASTQ_TEST = `test('resuming an empty queue drains it', function (t) {
  var drained = 0
  var queue = buildQueue(function (task, done) { done() }, 1)
  queue.drain = function () { drained++ }
  queue.pause()
  queue.resume()
  t.equal(drained, 1)
  t.equal(queue.running(), 0)
  t.end()
})

`;

export const fastq: Bug = {
  name: "fastq",
  issue: {
    title: "drain is never called after resuming an empty queue",
    body: "We pause a queue, add whatever work there is, resume, and wait for `drain`. With no work, we wait for ever.",
  },
  tests: "test/test.js test/promise.js",
  laterFailures: 1,
  script: {
    researcher: [
      call("read", { path: "queue.js" }),
      planned("Release once when nothing is queued.", "resume() on an empty queue calls drain", "test/test.js"),
    ],
    developer: [
      [edit("test/test.js", "test('concurrency', ", `${FASTQ_TEST}test('concurrency', `), tape("test/test.js")],
      [
        edit(
          "queue.js",
          "    self.paused = false\n",
          "    self.paused = false\n    if (!queueHead) {\n      _running++\n      return release()\n    }\n",
        ),
        tape("test/test.js"),
      ],
      submit({ summary: "resume() releases once on an empty queue, which calls drain." }),
    ],
  },
};

const minimistTest = (title: string, body: string) =>
  `var parse = require('../');\nvar test = require('tape');\n\ntest('${title}', function (t) {\n    ${body}\n    t.end();\n});\n`;

const POLLUTION_TEST = minimistTest(
  "an option cannot reach Function.prototype",
  "parse(['--_.push.constructor.prototype.admin', 'yes']);\n    t.equal(Function.prototype.admin, undefined);",
);
const OWN_KEY_TEST = minimistTest(
  "an option may still be named constructor",
  "t.equal(parse(['--car.constructor', 'Lotus']).car.constructor, 'Lotus');",
);
const GUARD = "if (key === '__proto__') return;\n            if (o[key] === undefined)";
const LAST_KEY = "var key = keys[keys.length - 1];\n";
const guardOn = (condition: string) => GUARD.replace("'__proto__'", `'__proto__' || ${condition}`);
const [TYPO, MENDED] = ["key === 'contructor'", "key === 'constructor'"].map(guardOn);
const TOO_WIDE = `${LAST_KEY}        if (key === 'constructor') return;\n`;

export const REJECTION = "An option named constructor, such as --car.constructor, is now dropped. Guard only the path.";

/** The first try has a typo, which the gates catch. The second guards too much, which Audit catches. */
export const minimist: Bug = {
  name: "minimist",
  issue: {
    title: "A dotted option can write to Function.prototype",
    body: "After parsing `--_.push.constructor.prototype.admin yes`, every function has `admin`. Other options must parse as before.",
  },
  tests: "'test/*.js'",
  laterFailures: 2,
  script: {
    developer: ({ conversation }) =>
      conversation === 0
        ? [
            [write("test/constructor.js", POLLUTION_TEST), tape("test/constructor.js")],
            [edit("index.js", GUARD, TYPO), edit("index.js", LAST_KEY, TOO_WIDE)],
            submit(),
            [edit("index.js", TYPO, MENDED), tape("test/constructor.js")],
            submit({ summary: "Keys named constructor are ignored." }),
          ]
        : [
            [edit("index.js", TOO_WIDE, LAST_KEY), write("test/own_key.js", OWN_KEY_TEST), tape("test/own_key.js")],
            submit({ summary: "Only a path through constructor is ignored." }),
          ],
    auditor: ({ conversation }) =>
      conversation === 0
        ? submit({ outcome: "rejected", findings: [{ where: "index.js:82", problem: REJECTION }] })
        : submit(),
  },
};
