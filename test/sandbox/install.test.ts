import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { locate } from "../../src/sandbox/install.ts";
import { checkSandbox, SandboxError } from "../../src/sandbox/sandbox.ts";
import { needs } from "../rig/programs.ts";
import { tree } from "../tools/tree.ts";
import { boundaryWith } from "./job.ts";

vi.setConfig({ testTimeout: 60_000 });

const INSTALLS = 'cp "$here/../bwrap" "$here"';

/** A runner whose PATH has only stand-ins and a few basics. Its bwrap works once sysctl has been called. */
async function runner(kind, { aptGet = INSTALLS, installed = false, hasSudo = true } = {}) {
  const script = (body) => `#!/bin/sh\nhere="\${0%/*}"\n${body}\n`;
  const bwrap = script(
    `test -e "$here/../allowed" && exec ${locate("bwrap", process.env)} "$@"
    echo "bwrap: setting up uid map: Permission denied" >&2; exit 1`,
  );
  const folder = tree({
    calls: "",
    bwrap,
    ...(hasSudo && { "path/sudo": script('shift; echo "$1 $2" >>"$here/../calls"; exec "$@"') }),
    "path/apt-get": script(aptGet),
    "path/sysctl": script(': >"$here/../allowed"'),
    ...(installed && { "path/bwrap": bwrap }),
  });
  for (const name of ["bash", "cat", "cp", "grep", "ln", "mkdir", "mkfifo", "sed"])
    symlinkSync(locate(name, process.env), join(folder, "path", name));
  const boundary = await boundaryWith({ env: { PATH: join(folder, "path"), RUNNER_ENVIRONMENT: kind } });
  return { boundary, calls: () => readFileSync(join(folder, "calls"), "utf8") };
}

it("installs the sandbox on a hosted runner, once", async (t) => {
  needs(t, "bwrap");
  const { boundary, calls } = await runner("github-hosted");
  await Promise.all([checkSandbox(boundary), checkSandbox(boundary)]);
  expect(calls()).toBe("apt-get install\nsysctl -w\n");
});

it("refreshes the package lists when they are stale", async (t) => {
  needs(t, "bwrap");
  const aptGet = `case $1 in update) : >"$here/../fresh";; install) test -e "$here/../fresh" && ${INSTALLS};; esac`;
  const { boundary, calls } = await runner("github-hosted", { aptGet });
  await checkSandbox(boundary);
  expect(calls()).toBe("apt-get install\napt-get update\napt-get install\nsysctl -w\n");
});

it("reports what apt said when the install fails", async () => {
  const { boundary } = await runner("github-hosted", { aptGet: "echo 'E: mirror is down' >&2; exit 100" });
  await expect(checkSandbox(boundary)).rejects.toThrow("Could not install bubblewrap: E: mirror is down");
});

it("says what to do on a hosted runner that has no sudo", async () => {
  const { boundary } = await runner("github-hosted", { hasSudo: false });
  await expect(checkSandbox(boundary)).rejects.toThrow(/needs bubblewrap.*no sudo.*earlier step/);
});

it.each([
  ["is missing", false, /bwrap is not on PATH.*apt-get install bubblewrap.*sandbox: off/],
  ["may not make namespaces", true, /Permission denied\n.*sudo sysctl -w kernel.apparmor.*sandbox: off/],
])("changes nothing on a self-hosted runner where bwrap %s, and gives the remedy", async (_, installed, remedy) => {
  const { boundary, calls } = await runner("self-hosted", { installed });
  const error = await checkSandbox(boundary).catch((error) => error);
  expect(error).toBeInstanceOf(SandboxError);
  expect(error.message).toMatch(remedy);
  expect(calls()).toBe("");
});

it("asks for nothing when the sandbox is off", async () => {
  const { boundary, calls } = await runner("github-hosted");
  await checkSandbox({ ...boundary, mode: "off" });
  expect(calls()).toBe("");
});
