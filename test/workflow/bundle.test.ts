import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it } from "vitest";
import { bundle, projectRoot } from "../rig/bundle.ts";

const read = (...path) => readFileSync(join(...path), "utf8");

it("installs from a git URL with no build and no dependency", () => {
  const { scripts, dependencies, bin } = JSON.parse(read(projectRoot, "package.json"));
  // Any of these makes npm install the dev dependencies of a git package.
  const triggers = ["build", "prepare", "prepack", "preinstall", "install", "postinstall"];
  expect(triggers.filter((name) => name in scripts)).toEqual([]);
  expect(dependencies).toBeUndefined();
  expect(bin.castle).toBe("dist/cli.js");
  expect(statSync(join(bundle, "cli.js")).mode & 0o100).toBeTruthy();
});

it("starts the worker without loading the model engine", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "castle-loaded-"));
  t.onTestFinished(() => rmSync(folder, { recursive: true }));
  // V8's coverage report names every script that the process loaded.
  spawnSync(process.execPath, [join(bundle, "worker.js")], { env: { NODE_V8_COVERAGE: folder }, input: "" });
  const scripts = readdirSync(folder).flatMap((name) => JSON.parse(read(folder, name)).result);
  const loaded = scripts
    .filter(({ url }) => url.startsWith("file:"))
    .map(({ url }) => readFileSync(new URL(url), "utf8"));

  expect(loaded.length).toBeGreaterThan(2);
  expect(loaded.join("").length).toBeLessThan(1_000_000);
});
