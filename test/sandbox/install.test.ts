import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { locate } from "../../src/sandbox/install.ts";
import { checkSandbox, SandboxError } from "../../src/sandbox/sandbox.ts";
import { needs } from "../rig/programs.ts";
import { tree } from "../tools/tree.ts";
import { boundaryWith } from "./job.ts";

vi.setConfig({ testTimeout: 60_000 });

const ENTRY = "Package: bubblewrap\nVersion: 0.9.0\nSHA256: 3cc9\n\n";

/** A runner whose PATH has only stand-ins and a few basics. Its bwrap works once sysctl has been called. */
async function runner(kind, { aptGet = 'cat "${3#*=}"/*_Packages >"$here/../seen"', installed = false } = {}) {
  const script = (body) => `#!/bin/sh\nhere="\${0%/*}"\n${body}\n`;
  const bwrap = script(
    `test -e "$here/../allowed" && exec ${locate("bwrap", process.env)} "$@"
    echo "bwrap: setting up uid map: Permission denied" >&2; exit 1`,
  );
  const folder = tree({
    calls: "",
    bwrap,
    "lists/mirror_dists_noble_InRelease": "",
    "lists/mirror_dists_noble_main_binary-amd64_Packages": `Package: bash\n\n${ENTRY}Package: bubblewrap-dev\n\n`,
    "path/sudo": script('shift; echo "$1 ${2##*/}" >>"$here/../calls"; exec "$@"'),
    "path/apt-config": script(`echo "lists='$here/../lists/'"`),
    "path/dpkg-deb": script('mkdir -p usr/bin; cp "$here/../bwrap" usr/bin'),
    "path/install": script('cp "$1" "$here"'),
    "path/apt-get": script(aptGet),
    "path/sysctl": script(': >"$here/../allowed"'),
    ...(installed && { "path/bwrap": bwrap }),
  });
  for (const name of ["bash", "cat", "cp", "grep", "ln", "mkdir", "mkfifo", "sed"])
    symlinkSync(locate(name, process.env), join(folder, "path", name));
  const boundary = await boundaryWith({ env: { PATH: join(folder, "path"), RUNNER_ENVIRONMENT: kind } });
  const read = (name) => readFileSync(join(folder, name), "utf8");
  return { boundary, calls: () => read("calls"), seenByApt: () => read("seen") };
}

it("installs the sandbox on a hosted runner, once, from its own entry in the package lists", async (t) => {
  needs(t, "bwrap", "apt-get");
  const { boundary, calls, seenByApt } = await runner("github-hosted");
  await Promise.all([checkSandbox(boundary), checkSandbox(boundary)]);
  expect([calls(), seenByApt()]).toEqual(["install bwrap\nsysctl -w\n", ENTRY]);
});

it("installs it the slow way when the lists are stale", async (t) => {
  needs(t, "bwrap");
  const aptGet = 'case $1 in download) exit 100;; install) cp "$here/../bwrap" "$here";; esac';
  const { boundary, calls } = await runner("github-hosted", { aptGet });
  await checkSandbox(boundary);
  expect(calls()).toBe("apt-get update\napt-get install\nsysctl -w\n");
});

it("refreshes stale package lists, then reports what apt said", async () => {
  const { boundary, calls } = await runner("github-hosted", { aptGet: "echo 'E: mirror is down' >&2; exit 100" });
  await expect(checkSandbox(boundary)).rejects.toThrow("Could not install bubblewrap: E: mirror is down");
  expect(calls()).toBe("apt-get update\napt-get install\n");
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
