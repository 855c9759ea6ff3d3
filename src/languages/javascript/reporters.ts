// Scripts that run inside the project's test runner, under whichever version of Node the project uses.
// A reporter writes a line of JSON for each event to a file, where nothing that a test prints can get in between.

/** What `readEvents` reads. */
const NOTE = String.raw`
const events = path.join(folder, process.pid + "-" + Date.now() + ".json");
const note = (event) => fs.appendFileSync(events, JSON.stringify(event) + "\n");
const explain = (error) => (error && error.stack && error.stack.includes(error.message) ? error.stack : util.inspect(error));
const show = (test) => "FAIL " + test.id + "\n" + test.message + "\n";
`;

const COMMONJS = `const fs = require("fs"), path = require("path"), util = require("util"), folder = __dirname;`;

export const MOCHA_REPORTER = String.raw`
${COMMONJS}
${NOTE}
module.exports = function (runner) {
  const about = (test) => ({ id: test.fullTitle().trim(), file: test.file || (test.parent && test.parent.file) });
  note({ event: "start" });
  runner.on("test", (test) => note({ ...about(test), status: "running" }));
  runner.on("pass", (test) => note({ ...about(test), status: "passed" }));
  runner.on("pending", (test) => note({ ...about(test), status: "skipped" }));
  runner.on("fail", (test, error) => {
    const kind = test.type === "hook" ? "group" : undefined;
    const failure = { ...about(test), status: "failed", kind, message: explain(error) };
    note(failure);
    process.stdout.write(show(failure));
  });
  runner.on("end", () => note({ event: "end" }));
};
`;

export const NODE_TEST_REPORTER = String.raw`
import fs from "node:fs";
import path from "node:path";
import url from "node:url";
import util from "node:util";
const folder = path.dirname(url.fileURLToPath(import.meta.url));
${NOTE}
export default async function* (source) {
  const open = [];
  const printed = new Map();
  note({ event: "start" });
  for await (const { type, data } of source) {
    const file = data.file && (data.file.startsWith("file:") ? url.fileURLToPath(data.file) : path.resolve(data.file));
    if (type === "test:stderr") printed.set(file, ((printed.get(file) || "") + data.message).slice(-20000));
    if (type === "test:stdout" || type === "test:stderr") yield data.message;
    if (type === "test:diagnostic") yield data.message + "\n";
    if (type === "test:start") open.splice(data.nesting, Infinity, { name: data.name });
    if (type !== "test:pass" && type !== "test:fail") continue;
    const outer = open.slice(0, data.nesting);
    const { hasChildren, hasFailure } = open[data.nesting] || {};
    const { error, type: sort } = data.details || {};
    const status = data.skip || data.todo ? "skipped" : type === "test:pass" ? "passed" : "failed";
    for (const parent of outer) Object.assign(parent, { hasChildren: true }, status === "failed" && { hasFailure: true });
    const test = { id: [...outer.map(({ name }) => name), data.name].join(" > "), file, status };
    const isSuite = hasChildren || sort === "suite";
    if (status !== "failed" && !isSuite) note(test);
    if (status !== "failed" || hasFailure) continue;
    const isFile = error.exitCode !== undefined;
    test.message = isFile ? printed.get(file) || "" : explain(error.cause || error);
    note({ ...test, kind: isFile || isSuite ? "group" : undefined });
    yield show(test);
  }
  note({ event: "end" });
}
`;

/**
 * uvu has no reporters, and prints only a mark for each test. It does put each test's name on the suite's context as
 * `__test__`, and that is heard here.
 */
export const UVU_REPORTER = String.raw`
${COMMONJS}
${NOTE}
let running, hasStarted;
const failed = [];
const plain = (text) => String(text).replace(/\x1b\[\d+m/g, "");

function hear(text) {
  if (running && text === "• ") note({ ...running, status: "passed" });
  if (running && text === "✘ ") failed.push(running);
  if (text === "• " || text === "✘ ") running = undefined;
  if (text.startsWith("\n   FAIL ")) {
    const messages = text.split(/^   FAIL .*\n/m).slice(1);
    failed.splice(0).forEach((test, index) => note({ ...test, status: "failed", message: messages[index] }));
  }
  if (text.startsWith("\n  Duration: ")) note({ event: "end" });
}

function start() {
  hasStarted = true;
  note({ event: "start" });
  const write = process.stdout.write;
  process.stdout.write = function (text) {
    hear(plain(text));
    return write.apply(this, arguments);
  };
}

const own = (target, accessors) => Object.defineProperty(target, "__test__", { configurable: true, ...accessors });
own(Object.prototype, {
  set(current) {
    const frames = new Error().stack.split("\n").slice(2);
    const caller = frames.find((frame) => /\//.test(frame) && !/node_modules|node:/.test(frame)) || "";
    const file = (/(?:file:\/\/)?(\/[^()]*?):\d+:\d+\)?$/.exec(caller) || [])[1];
    own(this, {
      enumerable: true,
      get: () => current,
      set(name) {
        current = name;
        if (!name) return;
        if (!hasStarted) start();
        running = { id: [this.__suite__, name].filter(Boolean).join(" > "), file };
        note({ ...running, status: "running" });
      },
    });
  },
});
`;
