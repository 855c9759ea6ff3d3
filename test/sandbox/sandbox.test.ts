import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { text } from "node:stream/consumers";
import { describe, expect, it, vi } from "vitest";
import { SandboxError } from "../../src/sandbox/sandbox.ts";
import { needs } from "../rig/programs.ts";
import { tree } from "../tools/tree.ts";
import { boundaryWith, open } from "./job.ts";

vi.setConfig({ testTimeout: 60_000 });
const eventually = (read) => expect.poll(read, { timeout: 60_000 });

/** A script that never exits, and a count of its processes as the host sees them. */
function watcher(t) {
  needs(t, "ps", "setsid");
  const name = `watcher-${randomUUID()}`;
  const commands = () => execFileSync("ps", ["-A", "-o", "args="], { encoding: "utf8" }).split("\n");
  return {
    script: `bash --norc -c 'exec -a ${name} sleep 300'`,
    count: () => commands().filter((command) => command.startsWith(name)).length,
  };
}

describe.each(["on", "off"])("with the sandbox %s", (mode) => {
  it("lets the agent write, edit, run and use git, and adds nothing to the tree", async (t) => {
    const { sandbox, sh, root } = await open(t, { mode });
    await sandbox.call("write", { path: "sum.js", content: "console.log(1 - 2)" });
    await sh("git init -q && git add . && git commit -qm base");
    await sandbox.call("edit", { path: "sum.js", old: "-", new: "+" });
    expect(await sandbox.call("bash", { command: "node sum.js" })).toEqual({ text: "3", isError: false, exitCode: 0 });
    expect((await sandbox.call("search", { pattern: "log" })).text).toBe("sum.js\n1: console.log(1 + 2)");
    expect(await sh("git stash -q && git status -s && git stash pop -q >/dev/null && git status -s")).toBe("M sum.js");
    expect(readdirSync(root).sort()).toEqual([".git", "sum.js"]);
  });

  it("finds the project's own programs before the machine's, as a gate does", async (t) => {
    const { sandbox, sh } = await open(t, { mode });
    await sh("mkdir -p .venv/bin && echo 'echo own' >.venv/bin/sort && chmod +x .venv/bin/sort");
    expect((await sandbox.call("bash", { command: "sort /dev/null" })).text).toBe("own");
  });

  it("runs a gate in its folder, with its variables and both streams in order", async (t) => {
    const job = tree({ "agent/web/a": "" });
    const { sandbox, sh } = await open(t, { mode, job, pass: { DB: "test" }, env: { API_KEY: "dummy-secret" } });
    const script = "ls; echo $DB $ONCE $CI >/dev/stderr; cat; echo end; exit 3";
    expect(await sandbox.run({ script, dir: "web", env: { ONCE: "1" }, timeoutSeconds: 60 })).toEqual({
      exitCode: 3,
      timedOut: false,
      output: "a\ntest 1 true\nend\n",
      seconds: expect.any(Number),
    });
    expect(await sh("env")).not.toMatch(/dummy-secret|ONCE|VITEST/);
    expect(await sandbox.run({ script: "true", dir: "none", timeoutSeconds: 60 })).toMatchObject({
      exitCode: 126,
      output: "There is no folder none to run in.",
    });
  });

  it("returns while a watcher runs on, and ends it on close, even as a daemon", async (t) => {
    const { sandbox } = await open(t, { mode });
    const { script, count } = watcher(t);
    const command = `${script} & (setsid env -i ${script} &); echo started`;
    expect((await sandbox.call("bash", { command })).text).toBe("started");
    await eventually(count).toBe(2);
    await sandbox.close();
    await eventually(count).toBe(0);
    await expect(sandbox.call("read", { path: "." })).rejects.toThrow(SandboxError);
  });

  it("ends a command and its children at the timeout", async (t) => {
    const { sandbox } = await open(t, { mode });
    const { script, count } = watcher(t);
    expect(await sandbox.call("bash", { command: `${script} & wait`, timeout: 0.3 })).toEqual({
      text: expect.stringContaining("killed after 0.3 s; raise timeout"),
      isError: true,
    });
    await eventually(count).toBe(0);
  });

  it("ends a command when the stage is stopped, and goes on serving", async (t) => {
    const { sandbox, sh } = await open(t, { mode });
    const { script, count } = watcher(t);
    const stop = new AbortController();
    const running = sandbox.run({ script, timeoutSeconds: 300 }, stop.signal);
    await eventually(count).toBe(1);
    stop.abort(new Error("stopped"));
    await expect(running).rejects.toThrow("stopped");
    expect(count()).toBe(0);
    expect(await sh("echo here")).toBe("here");
  });

  it("starts a new worker when a command kills it", async (t) => {
    const { sandbox, sh } = await open(t, { mode });
    const { script, count } = watcher(t);
    expect(await sandbox.call("bash", { command: `echo kept >file; ${script} & kill -9 $PPID; wait` })).toEqual({
      text: expect.stringContaining("worker was killed"),
      isError: true,
    });
    expect(await sh("cat file")).toBe("kept");
    await eventually(count).toBe(0);
  });

  it("leaves nothing running when Castle is killed outright", async (t) => {
    if (mode === "on") needs(t, "bwrap");
    const { script, count } = watcher(t);
    const source = `
      import { openSandbox } from ${JSON.stringify(import.meta.dirname + "/../../src/sandbox/sandbox.ts")};
      const sandbox = await openSandbox(...${JSON.stringify([await boundaryWith({ mode }), { root: tree(), home: tree() }])});
      await sandbox.call("bash", { command: ${JSON.stringify(`setsid ${script} & ${script}`)} });`;
    const castle = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", source], {
      env: { PATH: process.env.PATH, TMPDIR: tree() },
    });
    t.onTestFinished(() => void castle.kill("SIGKILL"));
    await eventually(count).toBe(2);
    castle.kill("SIGKILL");
    await eventually(count).toBe(0);
  });

  it("talks to a language server in bytes, and can end it", async (t) => {
    const { sandbox } = await open(t, { mode });
    const echo = sandbox.spawn("cat");
    const message = "é".repeat(500_000);
    echo.stdin.end(message);
    expect((await text(echo.stdout)) === message).toBe(true);

    const { script, count } = watcher(t);
    const server = sandbox.spawn(script);
    await eventually(count).toBe(1);
    server.kill();
    await once(server.stdout.resume(), "end");
    await eventually(count).toBe(0);
    expect(await text(sandbox.spawn("no-such-server").stdout)).toBe("");
  });
});

it("carries out calls that arrive together in their order", async (t) => {
  const { sandbox } = await open(t, { mode: "off" });
  const results = await Promise.all([
    sandbox.call("write", { path: "file", content: "a b" }),
    sandbox.call("edit", { path: "file", old: "a", new: "1" }),
    sandbox.call("edit", { path: "file", old: "b", new: "2" }),
    sandbox.call("bash", { command: "cat file" }),
  ]);
  expect(results.at(-1).text).toBe("1 2");
});

describe("long output", () => {
  const suite = (half) => `p() { seq -f 'ok %g - adds an item to the cart and totals it' ${half}; }
    p; echo 'not ok - rounds half up'; p; echo '# fail 1'; exit 1`;

  it("reaches the model as a digest, with the full log a read away", async (t) => {
    const { sandbox, root } = await open(t, { mode: "off" });
    const { text } = await sandbox.call("bash", { command: suite(22_000) });
    expect(text).toMatch(/^\[44000 lines left out.*]\nnot ok - rounds half up\n# fail 1\n\[full log: .*]\n\[exit 1]$/);
    expect(text.length).toBeLessThan(2000);
    const path = /full log: (.*)]/.exec(text)[1];
    expect((await sandbox.call("read", { path, offset: 22_001, limit: 1 })).text).toMatch(
      /^22001\tnot ok - rounds half up\n/,
    );
    expect((await sandbox.call("search", { path, pattern: "^not ok" })).text).toContain("22001: not ok");
    expect(readdirSync(root)).toEqual([]);
  });

  it("reaches a gate whole up to megabytes, and beyond that with its failures", async (t) => {
    const { sh } = await open(t, { mode: "off" });
    expect((await sh(suite(22_000))).split("\n")).toHaveLength(44_002);
    const output = await sh(suite(200_000));
    expect(output.length).toBeLessThan(4_000_000);
    expect(/^\[400000 lines left out.*]\nnot ok - rounds half up\n# fail 1$/.test(output)).toBe(true);
  });

  it("leaves the worker's memory flat", async (t) => {
    const { sandbox, sh } = await open(t);
    const command = `yes ${"word".repeat(50)} | head -c 200M; head -c 200M /dev/zero; echo; echo end`;
    expect((await sandbox.call("bash", { command })).text).toMatch(/end\n\[start and end of the log: /);
    expect(await sh("du -m ~/logs | cut -f1; head -c 8 ~/logs/*; tail -c 4 ~/logs/*")).toMatch(/^[56]\nwordwordend$/);
    expect(Number(await sh("awk '/VmHWM/ { print $2 }' /proc/$PPID/status"))).toBeLessThan(300_000);
  });
});

describe("a worker that misbehaves", () => {
  const worker = (onCall) =>
    tree({
      "worker.js": `
        const done = (id, text) => console.log(JSON.stringify({ type: "done", id, text, exitCode: 0, timedOut: false }));
        require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
          const { id, type } = JSON.parse(line);
          if (type === "setup") done(id, ""); else ${onCall};
        });`,
    });

  it.for(['console.log("not JSON")', "done(id, { not: 'text' })"])("is ended for %s", async (onCall, t) => {
    const { sandbox } = await open(t, { mode: "off", bundle: worker(onCall) });
    expect(await sandbox.call("read", { path: "a" })).toEqual({
      text: expect.stringContaining("killed"),
      isError: true,
    });
  });

  it("cannot flood the conversation", async (t) => {
    const { sandbox } = await open(t, { mode: "off", bundle: worker("done(id, 'x'.repeat(5e6))") });
    expect((await sandbox.call("read", { path: "a" })).text.length).toBe(64_000);
  });

  it("is replaced when it stops answering", async (t) => {
    const { sandbox, sh } = await open(t, { mode: "off" });
    expect((await sandbox.call("bash", { command: "kill -STOP $PPID", timeout: 0.5 })).text).toContain(
      "worker was killed",
    );
    expect(await sh("echo here")).toBe("here");
  });

  it("gives its reason when it cannot start", async (t) => {
    await expect(open(t, { mode: "off", bundle: tree() })).rejects.toThrow(/did not start: [^]*Cannot find module/);
  });
});
