import { edit, find, peek, read, run, search, write, type Span, type Task } from "../peers/steps.ts";
import { filesOf } from "./subject.ts";

const TEST = "test/off-prefix.test.js";
const OFF: Span = ["Router.prototype.off =", "this._rebuild(newRoutes)"];
const ON: Span = ["Router.prototype.on =", "this._on(method, path, opts, handler, store, route)"];
const LOOKUP = "Router.prototype.lookup = function lookup";
const NEARBY = `node --test ${TEST} test/methods.test.js test/has-route.test.js test/find-route.test.js test/errors.test.js`;
const FIRST_TRY = "  const newRoutes = this.routes.filter(route => !route.path.startsWith(prefix))";
const LAST_CASE = "test('offPrefix returns the count'";

export const findMyWay: Task = {
  name: "find-my-way",
  issue: {
    title: "Remove every route under a prefix",
    body: "When we unload a plugin we call `off()` for each of its routes, and each call rebuilds the tree. Please add `offPrefix('/admin')`, which removes `/admin` and all below it in one rebuild, but not `/administrators`, and returns how many it removed. It should respect `caseSensitive` and be in the types and the README.",
  },
  files: filesOf("find-my-way"),
  test: `node --test test/off*.test.js test/methods.test.js`,
  steps: [
    read("package.json", ['"test":', '"test":']),
    read("index.js", ["function Router (opts)", "resetRoutes(this)"], OFF),
    search("\\boff\\(", { "README.md": "#### off(methods[], path, [constraints])", "index.d.ts": "off(" }),
    search("_rebuild|resetRoutes", { "index.js": "Router.prototype._rebuild = function" }),
    peek("index.js", ["Router.prototype._rebuild =", "this._on("]),
    read("lib/node.js", ["addRoute (", "this.routes.push(route)"]),
    find("*route*.test.js", "test/has-route.test.js"),
    read("test/has-route.test.js", ["const { test }", "const FindMyWay"]),
    write(
      TEST,
      `'use strict'

const { test } = require('node:test')
const FindMyWay = require('..')

function routerWith (paths, opts) {
  const router = FindMyWay(opts)
  for (const path of paths) router.on('GET', path, () => {})
  return router
}

test('offPrefix removes the prefix and all below it', t => {
  const router = routerWith(['/admin', '/admin/:id', '/administrators', '/shop'])
  router.offPrefix('/admin')
  t.assert.deepStrictEqual(router.routes.map(route => route.path), ['/administrators', '/shop'])
})

${LAST_CASE}, t => {
  t.assert.strictEqual(routerWith(['/a', '/a/b', '/c']).offPrefix('/a/'), 2)
})
`,
    ),
    run(`node --test ${TEST}`, "offPrefix is not a function", "fail 2"),
    edit(
      "index.js",
      "Router.prototype.off = function off",
      `Router.prototype.offPrefix = function offPrefix (prefix) {
  assert(typeof prefix === 'string' && prefix[0] === '/', 'The prefix should be a string that starts with \`/\`')
${FIRST_TRY}
  const removed = this.routes.length - newRoutes.length
  if (removed > 0) this._rebuild(newRoutes)
  return removed
}

Router.prototype.off = function off`,
    ),
    run(NEARBY, "offPrefix removes the prefix and all below it", "'/administrators'", "1 !== 2", "fail 2"),
    search("trimLastSlash", { "index.js": "function trimLastSlash (path)" }),
    peek("index.js", ["function removeDuplicateSlashes", "function validateRegex"]),
    edit(
      "index.js",
      FIRST_TRY,
      "  const folder = prefix.endsWith('/') ? prefix : prefix + '/'\n  const newRoutes = this.routes.filter(route => !(route.path + '/').startsWith(folder))",
    ),
    run(`node --test ${TEST}`, "fail 0"),
    search("caseSensitive", { "index.js": "this.caseSensitive = opts.caseSensitive" }),
    read("index.js", ON, ["Router.prototype.offPrefix =", "return removed"]),
    edit(
      TEST,
      LAST_CASE,
      `test('offPrefix ignores case when the router does', t => {
  t.assert.strictEqual(routerWith(['/Admin/users'], { caseSensitive: false }).offPrefix('/admin'), 1)
  t.assert.strictEqual(routerWith(['/Admin/users']).offPrefix('/admin'), 0)
})

${LAST_CASE}`,
    ),
    run(`node --test ${TEST}`, "offPrefix ignores case", "0 !== 1", "fail 1"),
    edit(
      "index.js",
      "  const newRoutes = this.routes.filter(route => !(route.path + '/').startsWith(folder))",
      "  const fold = path => this.caseSensitive ? path : path.toLowerCase()\n  const newRoutes = this.routes.filter(route => !fold(route.path + '/').startsWith(fold(folder)))",
    ),
    run(`${NEARBY} | tail -n 10`, "fail 0"),
    search("_compiledTrees", { "index.js": "router._compiledTrees = Object.create(null)" }, "index.js"),
    peek("index.js", ["Router.prototype.offPrefix =", LOOKUP]),
    read("index.d.ts", ["hasRoute(", "reset(): void"]),
    edit("index.d.ts", "    reset(): void;", "    offPrefix(prefix: string): number;\n\n    reset(): void;"),
    search("^#### ", { "README.md": "#### reset()" }, "README.md"),
    peek("README.md", ["#### reset()", "router.reset()"]),
    edit(
      "README.md",
      "#### reset()",
      "#### offPrefix(prefix)\nRemoves the routes at and below `prefix`, for every method, and returns how many there were.\n```js\nrouter.offPrefix('/admin')\n```\n\n#### reset()",
    ),
    run("node --test test/[a-h]*.test.js test/[l-p]*.test.js", "fail 0"),
    run("git status --short && git diff", `?? ${TEST}`, "+    offPrefix(prefix: string): number;"),
  ],
  summary:
    "offPrefix(prefix) removes the routes at and below a prefix in one rebuild, and returns their number. It matches whole segments and follows caseSensitive. It has types, a README entry and tests.",
  plan: {
    research: {
      summary:
        "off() filters this.routes and then rebuilds every tree from what is left, which is why calling it for each route is slow. The same filter and one rebuild can serve a whole prefix. No existing behaviour has to change.",
      findings: [
        "index.js:544-581 off() asserts its arguments, normalizes the path, filters this.routes, and rebuilds only if something went.",
        "index.js:906-913 _rebuild resets the router and registers the remaining routes again with _on.",
        "index.js:526-538 resetRoutes clears the trees, the routes and the compiled trees, so compiler mode needs nothing more.",
        "index.js:100 caseSensitive defaults to true. route.path keeps the case that it was registered with; only the tree's pattern is in lower case.",
        "index.js:117-161 on() expands an optional parameter into two routes and applies ignoreTrailingSlash before it stores the path.",
        "index.d.ts:192-198 declares the instance's methods.",
        "README.md:378 documents off() and README.md:675-680 reset(), each under a #### heading with a short example.",
        "test/has-route.test.js:1-6 tests use node:test with t.assert, one file for each feature, with no semicolons. There is no changelog and no CONTRIBUTING.md.",
      ],
    },
    approach:
      "Add Router.prototype.offPrefix beside off in index.js. Assert that the prefix is a string that starts with a slash, as off does. Compare whole segments, so that /admin does not take /administrators, and compare in lower case unless caseSensitive. Filter this.routes once, call _rebuild only if something went, and return the difference. Walking the trees instead would need a removal that they do not have. Declare the method in index.d.ts, and document it in README.md before reset().",
    criteria: {
      "The prefix and all below it go, and longer names stay.": `${TEST}, 'offPrefix removes the prefix and all below it': of /admin, /admin/:id, /administrators and /shop, offPrefix('/admin') leaves the last two.`,
      "It returns the number of routes removed, also for a prefix that ends in a slash.": `${TEST}, 'offPrefix returns the count': offPrefix('/a/') on /a, /a/b and /c gives 2.`,
      "Case matters only if caseSensitive.": `${TEST}, 'offPrefix ignores case when the router does': offPrefix('/admin') on /Admin/users gives 1 with caseSensitive false, and 0 by default.`,
      "The types and the README have the method.":
        "No test: check that index.d.ts declares offPrefix(prefix: string): number, and that README.md has a section on it.",
    },
    design: {
      architect: {
        steps: [
          peek("index.js", OFF),
          peek("index.js", ["Router.prototype._rebuild =", "this._on("]),
          search("this\\.routes", {}, "index.js"),
        ],
        summary:
          "A new method filters the stored routes by whole path segments and rebuilds once, as off does for one path. It adds to the public interface and changes nothing in it.",
        goal: "Router gets offPrefix(prefix), which removes the routes at and below a prefix in one rebuild and returns their number. index.d.ts and README.md get it too.",
        premises: [
          "this.routes holds every route, once for each method, with its path as registered.",
          "_rebuild restores the trees, constraints and compiled matchers from a list of routes.",
        ],
      },
      testDesigner: {
        steps: [
          peek("test/has-route.test.js", ["const { test }", "const FindMyWay"]),
          search("\\.off\\(", {}, "test/methods.test.js"),
        ],
        summary:
          "A new file has three tests through the public interface, which all fail today since the method is missing. The look-alike name and the two case settings catch a plain startsWith.",
      },
    },
    audit: {
      steps: [
        peek("index.js", ["Router.prototype.offPrefix =", "return removed"]),
        peek("index.js", ["Router.prototype._rebuild =", "this._on("]),
      ],
      lookFirst: ["index.js:547: a slash is added to both sides, which is what makes whole segments match."],
      unverified: ["No test has routes with constraints, or counts the rebuilds.", "No gate compiles index.d.ts."],
    },
  },
};
