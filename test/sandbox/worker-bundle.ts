import { mkdtemp, writeFile } from "node:fs/promises";
import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";

let folder;

/** A folder that stands in for `dist/`, holding a worker built from the current source. */
export const workerBundle = () => (folder ??= bundle());

async function bundle() {
  const folder = await mkdtemp(join(tmpdir(), "castle-worker-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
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
