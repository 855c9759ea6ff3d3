import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { copyRestored } from "../../src/gates/workspace/restored.ts";
import { scratchFolder } from "../cli/project.ts";

it("gives set-up a copy of a hosted runner's caches, without its settings, and nothing of a reused runner's", async (t) => {
  const [HOME, home] = await Promise.all([scratchFolder(t), scratchFolder(t)]);
  const jar = ".m2/repository/a.jar";
  await mkdir(join(HOME, ".m2/repository"), { recursive: true });
  for (const path of [jar, ".m2/settings.xml"]) await writeFile(join(HOME, path), "restored");

  await copyRestored({ HOME, RUNNER_ENVIRONMENT: "self-hosted" }, home);
  expect(existsSync(join(home, ".m2"))).toBe(false);
  await copyRestored({ HOME, RUNNER_ENVIRONMENT: "github-hosted" }, home);
  expect([await readFile(join(home, jar), "utf8"), existsSync(join(home, ".m2/settings.xml"))]).toEqual([
    "restored",
    false,
  ]);
  await writeFile(join(home, jar), "changed");
  expect(await readFile(join(HOME, jar), "utf8")).toBe("restored");
});
