import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { LANGUAGES } from "../../src/languages/index.ts";
import { RELEASES } from "../../src/tools/ast-grep/install.ts";
import { awaitDownload, planDownload } from "../../src/tools/download.ts";
import { registryWith } from "./ast-grep.ts";
import { tree } from "./tree.ts";

const run = promisify(execFile);
const source = join(import.meta.dirname, "../../src/tools/download.ts");

/** A process of its own, as each job is. */
async function job(release, env) {
  const script = `import(${JSON.stringify(source)}).then(async ({ awaitDownload, planDownload }) =>
    console.log(await awaitDownload(planDownload(${JSON.stringify(release)}, process.env))))`;
  return (await run(process.execPath, ["--import=tsx", "-e", script], { env })).stdout.trim();
}

it("lets two jobs download at once, and a later one use what they kept", async () => {
  const { env, asked, integrity } = await registryWith("stand-in", "#!/bin/sh\necho ready");
  const release = { spec: "stand-in@0.51.3", integrity, program: "ast-grep" };
  const [first, second] = await Promise.all([job(release, env), job(release, env)]);
  asked.length = 0;
  expect([second, await job(release, env)]).toEqual([first, first]);
  expect(asked).toEqual([]);
  expect((await run(first)).stdout).toBe("ready\n");
  expect(readdirSync(join(env.HOME, ".cache/castle"))).toEqual(["programs"]);
});

it("does without a cache that it can write to", async () => {
  const { env, integrity } = await registryWith("stand-in", "#!/bin/sh\necho ready");
  const XDG_CACHE_HOME = join(tree({ file: "" }), "file");
  const program = planDownload({ spec: "stand-in@0.51.3", integrity, program: "ast-grep" }, { ...env, XDG_CACHE_HOME });
  expect((await run(await awaitDownload(program))).stdout).toBe("ready\n");
});

it("pins the very packages that these tests run with", () => {
  const { packages } = JSON.parse(readFileSync(join(import.meta.dirname, "../../package-lock.json"), "utf8"));
  const servers = LANGUAGES.flatMap(({ languageServers }) => languageServers?.servers ?? []).flatMap(
    ({ release }) => release?.(["a.ts"]) ?? [],
  );
  expect(servers).toHaveLength(2);
  for (const { spec, integrity } of [...Object.values(RELEASES), ...servers]) {
    const [, name, version] = /^(.+)@(.+)$/.exec(spec);
    expect(packages[`node_modules/${name}`]).toMatchObject({ version, integrity });
  }
});
