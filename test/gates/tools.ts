import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll } from "vitest";

const ROOT = join(import.meta.dirname, "../..");
const { packages } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));

const folders = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true })));

/**
 * Settings that give a sandbox some of this repository's own packages, as if the runner had them installed, so that
 * no test downloads them. They are copied, since a sandbox never sees the checkout.
 */
export function withTools(...names) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "castle-tools-")));
  folders.push(folder);
  const paths = new Set(names.map((name) => `node_modules/${name}`));
  for (const path of paths) {
    const { dependencies, optionalDependencies } = packages[path];
    for (const name of Object.keys({ ...dependencies, ...optionalDependencies })) {
      const found = [`${path}/node_modules/${name}`, `node_modules/${name}`].find((at) => existsSync(join(ROOT, at)));
      if (found) paths.add(found);
    }
  }
  execFileSync("cp", ["-r", "--parents", ...paths, folder], { cwd: ROOT });
  const bin = join(folder, "node_modules/.bin");
  mkdirSync(bin);
  for (const name of names) {
    const programs = Object.entries(packages[`node_modules/${name}`].bin);
    for (const [program, file] of programs) symlinkSync(join("..", name, file), join(bin, program));
  }
  return { env: { PATH: `${bin}${delimiter}${process.env.PATH}` }, pass: { NODE_PATH: join(bin, "..") } };
}
