import { edit, find, peek, read, run, search, write, type Span, type Task } from "../peers/steps.ts";
import { filesOf } from "./subject.ts";

const [REPLY, TEST, DOCS] = ["lib/reply.js", "test/reply-vary.test.js", "docs/Reference/Reply.md"];
const HEADERS: Span = ["Reply.prototype.getHeader =", "Reply.prototype.headers ="];
const VARY: Span = ["Reply.prototype.vary =", "Reply.prototype.headers ="];
const NEARBY = `node --test ${TEST} test/internals/reply.test.js`;
const FIRST_TRY = "  return this.header('vary', current ? `${current}, ${field}` : field)";
const SECOND_TRY = "  if (fields.some(known => known.toLowerCase() === field.toLowerCase())) return this\n";
const LAST_CASE = "test('vary names a field once'";

export const fastify: Task = {
  name: "fastify",
  issue: {
    title: "Add reply.vary()",
    body: "Our CORS and compression hooks each call `reply.header('vary', …)`, and the later one overwrites the earlier. Please add `reply.vary(field)`, which adds to the header, names no field twice whatever its case, and leaves `*` alone. It needs types and documentation.",
  },
  files: filesOf("fastify"),
  test: "node --test test/reply-[cv]*.test.js",
  steps: [
    search("(?i)\\bvary\\b", {}),
    search("removeHeader", {
      [REPLY]: "Reply.prototype.removeHeader =",
      "types/reply.d.ts": "removeHeader(key",
      [DOCS]: "##### .removeHeader(key)",
    }),
    read(REPLY, HEADERS),
    search("kReplyHeaders", { [REPLY]: "this[kReplyHeaders] = " }, "lib"),
    find("reply*.test.js", "test/internals/reply.test.js", "test/reply-code.test.js"),
    read("test/reply-code.test.js", ["const { test }", "const Fastify"]),
    peek("test/internals/reply.test.js", [
      "reply.removeHeader can remove the value",
      "reply.removeHeader removes raw headers",
    ]),
    write(
      TEST,
      `'use strict'

const { test } = require('node:test')
const Fastify = require('..')

async function varyAfter (act) {
  const fastify = Fastify()
  fastify.get('/', (request, reply) => act(reply).send('hello'))
  const response = await fastify.inject('/')
  return response.statusCode === 200 ? response.headers.vary : response.json().message
}

test('vary adds to the header', async t => {
  t.assert.strictEqual(await varyAfter(reply => reply.vary('Origin').vary('Accept')), 'Origin, Accept')
})

${LAST_CASE}, async t => {
  t.assert.strictEqual(await varyAfter(reply => reply.vary('Origin').vary('origin')), 'Origin')
})
`,
    ),
    run(`node --test ${TEST}`, "reply.vary is not a function", "fail 2"),
    edit(
      REPLY,
      "Reply.prototype.headers = function",
      `Reply.prototype.vary = function (field) {\n  const current = this.getHeader('vary')\n${FIRST_TRY}\n}\n\nReply.prototype.headers = function`,
    ),
    run(NEARBY, "vary names a field once", "'Origin, origin'", "fail 1"),
    edit(
      REPLY,
      FIRST_TRY,
      `  const fields = String(current ?? '').split(',').map(known => known.trim()).filter(Boolean)\n${SECOND_TRY}  return this.header('vary', [...fields, field].join(', '))`,
    ),
    run(`node --test ${TEST}`, "fail 0"),
    edit(
      TEST,
      LAST_CASE,
      `test('vary leaves a star alone', async t => {
  t.assert.strictEqual(await varyAfter(reply => reply.header('vary', '*').vary('Origin')), '*')
  t.assert.strictEqual(await varyAfter(reply => reply.vary('Origin').vary('*')), '*')
})

${LAST_CASE}`,
    ),
    run(`node --test ${TEST}`, "vary leaves a star alone", "'*, Origin'", "fail 1"),
    read(REPLY, VARY),
    edit(
      REPLY,
      SECOND_TRY,
      `  if (field === '*' || fields.includes('*')) return this.header('vary', '*')\n${SECOND_TRY}`,
    ),
    run(`${NEARBY} | tail -n 10`, "fail 0"),
    search("decorateReply\\(", {}),
    read("lib/decorate.js", ["function decorateConstructor", "checkDependencies("]),
    read("types/reply.d.ts", ["getHeader(key", "removeHeader(key"]),
    edit(
      "types/reply.d.ts",
      "  getHeader(key: HttpHeader)",
      "  vary(field: string): FastifyReply<RouteGeneric, RawServer, RawRequest, RawReply, ContextConfig,\n    SchemaCompiler, TypeProvider>;\n  getHeader(key: HttpHeader)",
    ),
    peek("test/types/reply.tst.ts", ["expect(reply.removeHeader)", "expect(reply.removeHeader)"]),
    edit(
      "test/types/reply.tst.ts",
      "  expect(reply.removeHeader)",
      "  expect(reply.vary).type.toBeAssignableTo<(field: string) => FastifyReply>()\n  expect(reply.removeHeader)",
    ),
    read(
      DOCS,
      ["- [.removeHeader(key)]", "- [.removeHeader(key)]"],
      ["- `.removeHeader(key)` -", "- `.removeHeader(key)` -"],
      ["##### .removeHeader(key)", "reply.getHeader('x-foo') // undefined"],
    ),
    edit(DOCS, "    - [.removeHeader(key)]", "    - [.vary(field)](#varyfield)\n    - [.removeHeader(key)]"),
    edit(
      DOCS,
      "- `.removeHeader(key)` -",
      "- `.vary(field)` - Adds a field to the `vary` header.\n- `.removeHeader(key)` -",
    ),
    edit(
      DOCS,
      "##### .removeHeader(key)",
      "##### .vary(field)\n\nAdds a field to the `vary` header, unless it is there already or the header is `*`.\n```js\nreply.vary('Origin').vary('Accept') // vary: Origin, Accept\n```\n\n##### .removeHeader(key)",
    ),
    search("\\.vary\\b", { [DOCS]: "##### .vary(field)" }),
    run(`${NEARBY} test/decorator.test.js test/reply-code.test.js`, "fail 0"),
    run("git status --short && git diff", `?? ${TEST}`, "+Reply.prototype.vary = function (field) {"),
  ],
  summary:
    "reply.vary(field) adds a field to the vary header, once whatever its case, and keeps a star as it is. It has types, documentation and tests. A plugin that decorates replies with its own vary will now clash.",
  plan: {
    research: {
      summary:
        "reply.header overwrites every header but set-cookie, which is why the later hook wins. A new method can read vary, merge the field in and write it back. Nothing in lib/ sets vary today.",
      findings: [
        "lib/reply.js:289-312 header() stores into kReplyHeaders under the lower-case name, and only set-cookie is appended.",
        "lib/reply.js:259-287 getHeader() also sees headers set on the raw response, and may return an array. removeHeader and hasHeader follow it.",
        "lib/decorate.js:49-68 decorateReply throws if the prototype has the name already, so a plugin that adds its own reply.vary would clash.",
        "types/reply.d.ts:56-64 declares the header methods; those that chain return FastifyReply with all its type parameters.",
        "test/types/reply.tst.ts:40-43 checks each of those declarations.",
        "docs/Reference/Reply.md:734-742 documents removeHeader. Each method is also in the table of contents at docs/Reference/Reply.md:36 and in the list at docs/Reference/Reply.md:68.",
        "test/internals/reply.test.js:1125-1147 tests the header methods with node:test and t.assert. Newer features have a file of their own, such as test/reply-code.test.js:1-5.",
        "There is no changelog: releases are described on GitHub.",
      ],
    },
    approach:
      "Add Reply.prototype.vary after header() in lib/reply.js, built on getHeader() and header(), so that a value on the raw response is kept too. Split the present value on commas, compare in lower case, keep the first spelling, and let a star win in either order. Return the reply, so that calls chain. The vary package would do the same, but works on the raw response and would be a new dependency. Declare the method in types/reply.d.ts with a line in the type tests, and add it to all three places in docs/Reference/Reply.md.",
    criteria: {
      "Two fields give one header with both, in order.": `${TEST}, 'vary adds to the header': reply.vary('Origin').vary('Accept') through inject gives "Origin, Accept".`,
      "No field is named twice, whatever its case.": `${TEST}, 'vary names a field once': Origin, then origin gives "Origin".`,
      "A star stays a star, and replaces other fields.": `${TEST}, 'vary leaves a star alone': a star set with header() and then Origin gives "*", and so does Origin and then a star.`,
      "The types and the reference have the method.":
        "test/types/reply.tst.ts: reply.vary is assignable to (field: string) => FastifyReply. Check the reference by reading.",
    },
    design: {
      architect: {
        steps: [peek(REPLY, HEADERS), peek(REPLY, ["function buildReply", "return _Reply"])],
        summary:
          "A new chaining method merges a field into the vary header through the existing header methods. A plugin that decorates replies with its own vary will clash with it, which no design avoids.",
        goal: "Reply gets vary(field), with its declaration, a type test, and entries in docs/Reference/Reply.md.",
        premises: [
          "getHeader sees both Fastify's headers and the raw response's.",
          "Encapsulated replies inherit from Reply.prototype.",
        ],
      },
      testDesigner: {
        steps: [
          peek("test/reply-code.test.js", ["const { test }", "const Fastify"]),
          peek("test/internals/reply.test.js", [
            "reply.removeHeader can remove the value",
            "reply.removeHeader removes raw headers",
          ]),
          search("inject\\(", {}, "test/reply-code.test.js"),
        ],
        summary:
          "A new file has three tests that read the header from a real response through inject. All fail today, since the method is missing. The type test gets one line.",
      },
    },
    audit: {
      steps: [peek(REPLY, HEADERS), search("decorateReply\\(.vary", {})],
      lookFirst: ["lib/reply.js:317: a star replaces the fields that were there."],
      unverified: ["No test passes a list such as 'Origin, Accept' as one field.", "No gate runs the type tests."],
    },
  },
};
