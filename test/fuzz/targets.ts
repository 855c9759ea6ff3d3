import { shortened } from "../../src/agent/long-notes.ts";
import { readDiagnostics } from "../../src/gates/diagnostics.ts";
import { readJunit } from "../../src/languages/common/junit.ts";
import { readTap } from "../../src/languages/common/tap.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import { LOAD_ERROR } from "../../src/languages/load-errors.ts";
import { attachmentsIn } from "../../src/pipeline/attachments.ts";
import { commandsIn, isBareFix, isForSomeoneElse } from "../../src/pipeline/commands.ts";
import { linksIn } from "../../src/pipeline/links.ts";
import { readWords } from "../../src/pipeline/plain-words.ts";
import { partsOf } from "../../src/pipeline/spec-list.ts";
import { visibleText } from "../../src/pipeline/visible-text.ts";
import { Redactor } from "../../src/redact/redact.ts";
import { block, code, fold, inline, plain, prose } from "../../src/render/escape.ts";
import { cut } from "../../src/render/fit.ts";
import { logText } from "../../src/render/log-text.ts";
import { digest } from "../../src/tools/digest.ts";
import type { Shape } from "./fuzz.ts";

/** Pieces are set apart by `¦`. */
const pieces = (list: string) => [..." ¦\n¦\t¦a¦1¦.¦-¦:¦\\¦😀¦\ud83d¦\r¦\0".split("¦"), ...list.split("¦")];

const MARKDOWN = pieces(
  '\n\n¦- ¦> ¦1. ¦# ¦=¦*¦_¦~¦`¦```¦~~~¦[¦]¦(¦)¦](¦![¦[a]¦[a]: b\n¦[^a]¦[^a]: ¦|¦\n|-|\n¦<¦>¦<!--¦-->¦<?¦<a ¦<img ¦<div>¦</div>¦<details>¦<sub>¦<video>¦"¦&¦&#¦@¦#¦$¦$$¦%¦\\!¦www.¦http://¦https://github.com/a/b/issues/1¦/user-attachments/¦```mermaid\ngraph\n¦```mermaid\nsequenceDiagram\n¦```math\n¦\u200b¦\u200d¦\x1b[¦/castle',
);
const COMMENT = pieces(
  "/castle ¦/castle run ¦/castle ask ¦/castle budget ¦/castle fix ¦please¦!¦,¦@¦@a ¦cc¦hi¦>¦```¦~~~¦<!--¦<code¦On a ¦wrote:¦_¦Sent from my a¦Original Message¦@castle ¦?¦. ¦why ¦can you ¦explain ¦lgtm¦`¦![¦http://",
);
const SECRETS = pieces(
  'ghp_¦ghs_1_¦sk-¦eyJ¦.eyJ¦AKIA¦://¦@¦%3D¦\\n¦"¦secret_access_key=¦-----BEGIN PRIVATE KEY-----\n¦AAAAAAAAAAAAAAAA¦hunter2hunter2¦Version: ',
);
const OUTPUT = pieces(
  'ok 1 ¦not ok ¦# ¦# Subtest: ¦TAP version 13\n¦1..¦  ---\n¦  ...\n¦    ¦=== RUN ¦--- FAIL: ¦FAIL¦test ¦ ... ¦---- ¦ stdout ----¦running 1 test\n¦Running ¦ERROR: ¦=¦(¦)¦[¦{¦"¦/¦at ¦Error¦error¦File "¦, line 1¦.js:1¦\x1b[¦\x1b]¦<¦>¦<testcase ¦<testcase name="a">¦<testsuite>¦<UnitTestResult>¦{"testResults":[¦{"Action":"output","Test":"a","Output":"¦null¦]}',
);

const MB = 2 ** 20;
/** Runs in which very many tests fail, and long lines where a parser expects short ones. */
const LARGE_OUTPUTS: Shape[] = [
  ["", '{"Action":"fail","Package":"p№","Test":"T"}\n{"Action":"fail","Package":"p№"}\n', "", MB],
  ["running 1 test\n", "test a№ ... FAILED\n---- a№ stdout ----\n", "", MB],
  ["", "1/2 Test #1: a№ ...***Failed 0.1 sec\n", "", MB],
  ["1/2 Test #1: a", " ", "\n"],
  ["", '<testcase classname="a№.js" name="a.js"><failure/></testcase>', "", MB],
  ["", '<testcase classname="a.js" name="a.js"><failure/></testcase>', "", MB],
  ["<TestRun>", "<UnitTestResult>", ""],
  ["TAP version 13\n", "not ok № a\n", "", MB / 4],
  ["TAP version 13\n# Subtest: a\n", "ok № a\n", "", MB / 4],
  ["", "a.ts(№,1): error TS2322: b№\n", "", MB],
];

/** Whatever reads text that Castle did not write, with the pieces that its syntax is made of. */
export const TARGETS: Record<string, { pieces: string[]; large?: Shape[]; read: (text: string) => unknown }> = {
  "an outsider's text": { pieces: MARKDOWN, read: (text) => visibleText(text) },
  "a writer's text": {
    pieces: MARKDOWN,
    read: (body) => [
      visibleText(body, { isWriters: true }),
      attachmentsIn(body),
      linksIn(`#1 ${body}`, "https://github.com/a/b"),
      partsOf({ title: "", body }),
      shortened([{ id: "comment:1", by: "ana", text: body }]),
    ],
  },
  commands: {
    pieces: COMMENT,
    read: (text) => [commandsIn(text), isBareFix(text), readWords(text), isForSomeoneElse(text)],
  },
  "a model's Markdown": { pieces: MARKDOWN, read: (text) => [cut(prose(text), text.length / 2), inline(text)] },
  "a model's plain text": {
    pieces: MARKDOWN,
    read: (text) => [plain(text), code(text), fold(text, block(text)), logText(text)],
  },
  masking: { pieces: SECRETS, read: (text) => new Redactor(["hunter2hunter2"]).redact(text) },
  digests: { pieces: OUTPUT, large: LARGE_OUTPUTS, read: (text) => digest(text) },
  TAP: { pieces: OUTPUT, large: LARGE_OUTPUTS, read: (text) => readTap(text, true) },
  "console results": {
    pieces: OUTPUT,
    large: LARGE_OUTPUTS,
    read: (text) => [
      readDiagnostics(text),
      LOAD_ERROR.test(text),
      LANGUAGES.map(({ readOutput }) => readOutput?.(text)),
    ],
  },
  "report files": {
    pieces: OUTPUT,
    large: LARGE_OUTPUTS,
    read: (text) => [readJunit(text), LANGUAGES.map(({ readReport }) => readReport?.(text))],
  },
};
