import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { afterAll } from "vitest";

let folder;
afterAll(async () => folder && rm(await folder, { recursive: true }));

/** A folder that stands in for `dist/`, holding a worker built from the current source. */
export const workerBundle = () => (folder ??= bundle());

async function bundle() {
  const folder = await mkdtemp(join(tmpdir(), "castle-worker-"));
  await writeFile(join(folder, "package.json"), '{ "type": "module" }');
  await build({
    stdin: { contents: 'import { main } from "../../src/sandbox/worker.ts"; main();', resolveDir: import.meta.dirname },
    outfile: join(folder, "worker.js"),
    bundle: true,
    platform: "node",
    format: "esm",
    banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
  });
  return folder;
}
