// Small issues in published packages: one fix and its test.
import { edit, peek, read, run, search, type Span, type Task } from "../peers/steps.ts";
import { filesOf } from "./subject.ts";

const ENTITIES: Span = ["var interpretNumericEntities =", "});"];
const ENTITY_TEST = "    t.test('interprets numeric entities in iso-8859-1 when `interpretNumericEntities`'";

export const qsFix: Task = {
  name: "qs fix",
  issue: {
    title: "Emoji come out wrong with interpretNumericEntities",
    body: "A form in iso-8859-1 sends 😀 as `&#128512;`. With `interpretNumericEntities`, `parse` gives one wrong character for it. `&#9786;` works.",
  },
  files: filesOf("qs"),
  test: "tape 'test/*.js'",
  steps: [
    search("interpretNumericEntities", {
      "lib/parse.js": "var interpretNumericEntities =",
      "test/parse.js": "interprets numeric entities in iso-8859-1",
    }),
    read("lib/parse.js", ENTITIES),
    peek("test/parse.js", [ENTITY_TEST.trim(), "st.end()"]),
    edit(
      "test/parse.js",
      ENTITY_TEST,
      `    t.test('interprets an entity beyond the basic plane', function (st) {
        st.deepEqual(qs.parse('a=%26%23128512%3B', { charset: 'iso-8859-1', interpretNumericEntities: true }), { a: '😀' });
        st.end();
    });

${ENTITY_TEST}`,
    ),
    edit(
      "lib/parse.js",
      "        return String.fromCharCode(parseInt(numberStr, 10));",
      `        var code = parseInt(numberStr, 10);
        if (code <= 0xFFFF) {
            return String.fromCharCode(code);
        }
        return String.fromCharCode(0xD7C0 + Math.floor(code / 0x400), 0xDC00 + (code % 0x400));`,
    ),
    run("tape test/parse.js | tail -n 8", "# ok"),
  ],
  summary:
    "A numeric entity above 0xFFFF now becomes a surrogate pair, so emoji survive. The code stays ES5, and a new test covers it.",
  plan: {
    research: {
      summary:
        "interpretNumericEntities passes the number to String.fromCharCode, which keeps only its low 16 bits. A code point above 0xFFFF needs a surrogate pair.",
      findings: [
        "lib/parse.js:30-34 interpretNumericEntities calls String.fromCharCode with the whole number; this is the cause. parseValues is its only caller.",
        "The code is ES5 and supports engines without String.fromCodePoint.",
        "test/parse.js:966-969 tests the option with tape, only for a character of the basic plane.",
        "The README's description of the option stays true.",
      ],
    },
    approach:
      "In interpretNumericEntities in lib/parse.js, build a surrogate pair by hand for a number above 0xFFFF, and keep the present call for the rest. Add a test beside the existing one.",
    criteria: {
      "An entity above 0xFFFF gives its character.":
        "test/parse.js, 'interprets an entity beyond the basic plane': a=%26%23128512%3B in iso-8859-1 gives { a: '😀' }.",
      "A lower one works as before.": "The existing test 'interprets numeric entities in iso-8859-1' in test/parse.js.",
    },
    audit: {
      steps: [peek("lib/parse.js", ENTITIES)],
      lookFirst: ["lib/parse.js:36: the arithmetic of the surrogate pair."],
      unverified: ["A number above 0x10FFFF still gives nonsense, as it did."],
    },
  },
};

const [HOSTS, HOST_TESTS] = ["lib/strategies/accept-host.js", "test/host-storage.test.js"];
const STORAGE: Span = ["function HostStorage", "hosts.set(host.toLowerCase()"];
const REGEXP_TEST = "test('can get hosts by regexp matches'";

export const findMyWayFix: Task = {
  name: "find-my-way fix",
  issue: {
    title: "A host with a trailing dot matches no route",
    body: "A request for `fastify.io.` gets a 404 from a route with `constraints: { host: 'fastify.io' }`. Both name the same host, so it should match.",
  },
  files: filesOf("find-my-way"),
  test: `node --test ${HOST_TESTS}`,
  steps: [
    search("(?i)host", { [HOSTS]: "function HostStorage" }, "lib"),
    read(HOSTS, STORAGE),
    read(HOST_TESTS, ["const acceptHostStrategy", REGEXP_TEST]),
    edit(
      HOST_TESTS,
      REGEXP_TEST,
      `test('ignores a trailing dot', async (t) => {
  const storage = acceptHostStrategy.storage()
  storage.set('fastify.io', true)
  t.assert.equal(storage.get('fastify.io.'), true)
})

${REGEXP_TEST}`,
    ),
    run(`node --test ${HOST_TESTS}`, "ignores a trailing dot", "fail 1"),
    edit(HOSTS, "host = host.toLowerCase()", "host = host.toLowerCase().replace(/\\.$/, '')"),
    edit(HOSTS, "hosts.set(host.toLowerCase()", "hosts.set(host.toLowerCase().replace(/\\.$/, '')"),
    run(`node --test ${HOST_TESTS}`, "fail 0"),
  ],
  summary:
    "The host constraint drops a trailing dot from the request's host and from the route's, so both spellings match. A new test covers it.",
  plan: {
    research: {
      summary:
        "The host strategy puts a host into lower case and then looks it up as it is, so the trailing dot makes it another name. Dropping the dot in the same place mends exact and regular-expression hosts.",
      findings: [
        "lib/strategies/accept-host.js:7-48 get() and set() normalize only the case; this is the cause. Every look-up of a host goes through get().",
        "test/host-storage.test.js:1-12 tests the storage directly, with node:test and t.assert.",
        "The README and the types say nothing of how hosts are normalized, and there is no changelog.",
      ],
    },
    approach:
      "In lib/strategies/accept-host.js, remove one trailing dot where get() and set() put the host into lower case, so that a route registered with the dot keeps matching.",
    criteria: {
      "A host with a trailing dot finds the route of the host without it.": `${HOST_TESTS}, 'ignores a trailing dot': after set('fastify.io', true), get('fastify.io.') is true.`,
      "Other hosts match as before.": `The existing tests in ${HOST_TESTS}.`,
    },
    audit: {
      steps: [read(HOSTS, STORAGE)],
      lookFirst: ["lib/strategies/accept-host.js:23: this runs for every request with a host constraint."],
      unverified: ["A dot before a port, as in fastify.io.:443, is not removed."],
    },
  },
};
