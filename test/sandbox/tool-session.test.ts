import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { servedPorts } from "../../src/sandbox/servers.ts";
import { planDownload } from "../../src/tools/download.ts";
import { toolboxOf } from "../../src/tools/call.ts";
import { astGrep, registryWith } from "../tools/ast-grep.ts";
import { tree } from "../tools/tree.ts";
import { open } from "./job.ts";

function sessionIn(sandbox, options) {
  const session = sandbox.openToolSession(options);
  const { call } = toolboxOf(session.tools);
  const [news, next] = [() => session.background.news(), () => session.background.next()];
  return { ...session, news, next, call, job: (id, action, signal) => call("job", { id, action }, signal) };
}
const until = (file) => `until [ -e ${file} ]; do sleep 0.1; done`;
const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 200 });

it("runs a build in the background, and reports its end once", async (t) => {
  const { sandbox, root } = await open(t);
  const { call, job, news, next, tools, background } = sessionIn(sandbox);
  expect(tools.map(({ name }) => name)).toEqual(["read", "search", "find", "edit", "write", "bash", "job"]);
  expect(next()).toBeUndefined();

  const command = `echo compiling; ${until("go")}; exit 2`;
  expect(await call("bash", { command, background: true })).toEqual({ text: "Started job 1.", isError: false });
  await eventually(() => job(1, "tail")).toEqual({ text: "compiling\n[job 1 is running]", isError: false });
  expect(news()).toEqual([]);
  expect(background.isWriting()).toBe(true);
  const woken = next();
  writeFileSync(join(root, "go"), "");
  await woken;
  expect(background.isWriting()).toBe(false);
  expect(news()).toEqual([expect.stringMatching(/^Job 1 \(echo compiling.*\) failed:\ncompiling\n\[exit 2]$/)]);
  expect([news(), next()]).toEqual([[], undefined]);

  await call("bash", { command: "sleep 0.2; echo built", background: true });
  expect(await job(2, "wait")).toEqual({ text: "built", isError: false, exitCode: 0 });
  expect(news()).toEqual([]);

  await call("bash", { command: "sleep 300", background: true, timeout: 0.2 });
  expect((await job(3, "wait")).text).toContain("killed after 0.2 s");
  expect((await job(9, "wait")).text).toBe("There is no job 9. Running: none.");
  expect((await job(1, "pause")).text).toContain("Invalid call of job");

  await call("bash", { command: "sleep 300", background: true });
  const stop = new AbortController();
  setTimeout(() => stop.abort(new Error("stopped")), 50);
  await expect(job(4, "wait", stop.signal)).rejects.toThrow("stopped");
  await call("bash", { command: "kill -9 $PPID" });
  expect(news()).toEqual([expect.stringMatching(/^Job 4 .*failed:\n.*worker was killed/)]);
});

it("moves a server to the background, but not a program that only listens for a while", async (t) => {
  const { sandbox } = await open(t);
  const { call, job, news, next } = sessionIn(sandbox);
  const listen = (port) =>
    `const s = require("http").createServer((_, r) => r.end("hi")).listen(${port}, "127.0.0.1");`;
  await call("write", { path: "a.js", content: `${listen(3000)} console.log("ready");` });
  await call("write", { path: "b.js", content: `${listen(0)} setTimeout(() => s.close(), 4500);` });
  const [server, suite, script] = await Promise.all([
    call("bash", { command: "node a.js" }),
    sessionIn(sandbox).call("bash", { command: "node b.js" }),
    sessionIn(sandbox).call("bash", { command: `node -e '${listen(3001)}' & sleep 5; kill $!` }),
  ]);
  expect(server).toEqual({ text: "ready\n[job 1 is serving on port 3000 in the background]", isError: false });
  expect([suite.exitCode, script.exitCode]).toEqual([0, 0]);
  expect([news(), next()]).toEqual([[], undefined]);

  const get = { command: `exec 3<>/dev/tcp/127.0.0.1/3000 && printf 'GET / HTTP/1.0\\r\\n\\r\\n' >&3 && tail -n1 <&3` };
  expect((await call("bash", get)).text).toBe("hi");
  expect((await job(1, "cancel")).text).toBe("Cancelled job 1.");
  expect((await call("bash", get)).text).toContain("refused");
  expect(news()).toEqual([]);

  await call("bash", { command: "node a.js", background: true });
  await next();
  expect(news()).toEqual(["Job 2 (node a.js) is serving on port 3000 in the background."]);
  await call("bash", { command: "tail -f a.js", background: true });
  expect(next()).toBeUndefined();
});

it("takes only idle listening for a server, and is slow to when it looks like a test", () => {
  const idle = { sockets: [{ inode: "7", port: 8080 }], pids: ["5"], ticks: 30, isBusy: false, printed: 9 };
  const judge = (script, count, change = () => ({})) =>
    servedPorts(
      script,
      Array.from({ length: count }, (_, at) => ({ ...idle, ...change(at) })),
    );
  expect(judge("./run", 6)).toEqual([8080]);
  expect(judge("./run", 5)).toBeUndefined();
  expect(judge("npm test", 59)).toBeUndefined();
  expect(judge("./run", 59, (at) => ({ printed: at }))).toBeUndefined();
  expect(judge("./run", 60, (at) => ({ printed: at }))).toEqual([8080]);
  expect(judge("./run", 60, (at) => ({ ticks: at * 10 }))).toBeUndefined();
  expect(judge("./run", 60, (at) => ({ pids: ["5", `${at}`] }))).toBeUndefined();
  expect(judge("./run", 60, (at) => ({ sockets: [{ inode: `${at}`, port: 8080 }] }))).toBeUndefined();
});

it.for(["on", "off"])(
  "ends one session's jobs and daemons and leaves another's, with the sandbox %s",
  async (mode, t) => {
    const { sandbox, sh } = await open(t, { mode });
    const [first, second] = [sessionIn(sandbox), sessionIn(sandbox)];
    const hold = (name) => `bash -c 'echo $$ >${name}.pid; exec sleep 300'`;
    const alive = () => sh("for f in *.pid; do grep -qs sleep /proc/$(cat $f)/cmdline && echo -n ${f%.pid}; done");
    await first.call("bash", { command: hold("a"), background: true });
    await first.call("bash", { command: `(setsid env -i ${hold("b")} &)` });
    await second.call("bash", { command: hold("c"), background: true });
    await eventually(alive).toBe("abc");
    await first.close();
    await eventually(alive).toBe("c");
    expect([first.news(), first.next()]).toEqual([[], undefined]);
    await expect(first.call("bash", { command: "true" })).rejects.toThrow("closed");
    await sandbox.close();
    await second.close();
  },
);

it("maps, searches and checks syntax inside the boundary", async (t) => {
  const job = tree({
    "agent/cart.go": "package a\nfunc Total() { round(1) }\n",
    "agent/a.go": "package a\nfunc A() {}\n",
  });
  const { call } = sessionIn((await open(t, { job, astGrep })).sandbox, { issueText: "The total is wrong" });
  expect((await call("map", {})).text).toMatch(/^cart.go\n2: func Total/);
  expect((await call("structural_search", { pattern: "func $F() { round($$$) }" })).text).toContain("cart.go\n2: ");
  expect((await call("edit", { path: "cart.go", old: "(1)", new: "(1" })).text).toContain("New syntax error:\nline 2");
  expect((await call("write", { path: "a.ts", content: "let = (" })).text).toContain("New syntax error");
});

it("shows the sandbox an ast-grep that is downloaded at its first use", async (t) => {
  const row = { path: "a.js", items: [{ name: "f", signature: "f()", range: { start: { line: 0 } } }] };
  const registry = await registryWith("stand-in", `#!/bin/sh\necho '${JSON.stringify(row)}'`);
  const { env, integrity } = registry;
  const promised = planDownload({ spec: "stand-in@0.51.3", integrity, program: "ast-grep" }, env);
  const { call } = sessionIn((await open(t, { astGrep: promised, env })).sandbox);
  await call("read", { path: "." });
  expect(existsSync(promised)).toBe(false);
  expect((await call("map", {})).text).toContain("1: f()");
  await call("map", {});
  expect(registry.asked.filter((path) => path.endsWith(".tgz"))).toHaveLength(1);
});

it("brings an image, and matches in a file that is not UTF-8, out of the sandbox", async (t) => {
  const { sandbox, sh } = await open(t);
  const data = "R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7";
  await sh(`echo ${data} | base64 -d >dot.gif; printf 'caf\\351\\n' >menu.txt`);

  expect(await sandbox.call("read", { path: "dot.gif" })).toMatchObject({ image: { mimeType: "image/gif", data } });
  expect((await sandbox.call("search", { pattern: "café" })).text).toBe("menu.txt\n1: café");
});
