import { execFileSync } from "node:child_process";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { foldersIn, DirectorySnapshot, watch } from "../../src/gates/workspace/snapshot.ts";
import { WorkTree } from "../../src/git/work-tree.ts";
import { repositoryWith } from "./project.ts";

const FILES = { "a.js": "a", "lib/b.js": "b", "lib/lock": "old", "lib/gone": "x", "lib/deep/run": "#!/bin/sh" };
const SET_UP = "echo new >lib/lock; rm lib/gone; mkdir -p lib/modules/m; echo m >lib/modules/m/i; echo h >../home/h";
const STATE = `find .. -mindepth 1 \\( -type f -printf '%p %m %Ts ' -exec cat {} \\; -o -printf '%p %y %m' \\) -printf '\\n' | sort`;

async function afterSetUp(t) {
  const { dir, repository, base } = await repositoryWith(t, FILES);
  const place = foldersIn(join(dir, "live"));
  await mkdir(place.home, { recursive: true });
  const tree = await WorkTree.checkOut(repository, base, place);
  const sh = (script) => execFileSync("sh", ["-ec", script], { cwd: place.root, encoding: "utf8" });
  sh("touch -d 2020-01-01 a.js lib/b.js");
  const changes = watch(place.root);
  sh(SET_UP);
  const snapshot = new DirectorySnapshot(join(dir, "live"), join(dir, "saved"), tree, changes());
  await snapshot.read(async () => {});
  return { snapshot, sh, saved: () => sh("cd ../../saved; find . -type f | sort") };
}

it("brings back what set-up left, with each file's time, whatever a run has done", async (t) => {
  const { snapshot, sh, saved } = await afterSetUp(t);
  const before = sh(STATE);
  expect(saved()).toBe("./home/h\n./tree/lib/lock\n./tree/lib/modules/m/i\n");
  for (const damage of [
    "printf z >a.js; touch -d 2020-01-01 a.js; echo x >lib/lock; echo x >lib/gone; echo x >lib/modules/m/i",
    "mkdir ../../outside; rm -r lib; ln -s ../../outside lib; rm a.js; mkdir a.js; echo x >new",
    "chmod 500 . ../home",
  ]) {
    sh(damage);
    await snapshot.restore();
    expect(sh(STATE), damage).toBe(before);
  }
  expect(sh("ls ../../outside")).toBe("");
});

it("keeps a cache that the base's run has filled, and nothing else of that run", async (t) => {
  const { snapshot, sh } = await afterSetUp(t);
  sh("mkdir lib/deep/target; echo built >lib/deep/target/o; echo x >lib/deep/stray");
  await snapshot.keep(["tree/lib/deep/target"]);
  sh("rm -r lib");
  await snapshot.restore();
  expect(sh("ls lib/deep; cat lib/deep/target/o")).toBe("run\ntarget\nbuilt\n");
});
