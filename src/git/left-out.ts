import { lstat, readlink, realpath } from "node:fs/promises";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import ignore from "ignore";
import type { LeftOut } from "../pipeline/work.ts";

const MAX_FILE_MB = 10;

const RULES = Object.entries({
  "dependencies or build output":
    "node_modules .pnpm-store .venv /venv __pycache__ *.pyc .pytest_cache .mypy_cache .ruff_cache *.egg-info .nyc_output *.tsbuildinfo /coverage/ /target/",
  credentials:
    ".env .env.* !.env.example !.env.sample !.env.template .netrc .pypirc .git-credentials .aws .ssh id_rsa id_ed25519 *.p12 *.pfx /*.pem /*.key /credentials !/credentials/ .credentials *credentials*.json *credentials*.txt /credentials.y*ml /secrets.json",
  scratch:
    "scratch.* /scratch /scratch[-_]* /tmp /tmp[._-]* /temp[._-]* /debug[_-]* /repro.* /repro[_-]* /reproduce[._-]* /*.log nohup.out *.orig *.rej *.bak *.swp *~ .DS_Store",
}).map(([why, patterns]) => ({ why, rules: ignore().add(patterns.split(" ")) }));

/** Why a new path does not belong in a commit, judged by its name. A folder is named once, not file by file. */
export function leftOutByName(path: string): LeftOut | undefined {
  if (path.endsWith("/")) return { path, why: "a nested repository" };
  const found = RULES.find(({ rules }) => rules.ignores(path));
  if (!found) return undefined;
  const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
  return { path: folders.find((folder) => found.rules.ignores(folder)) ?? path, why: found.why };
}

/** Why a file does not belong in a commit, judged by what it is. */
export async function leftOutByKind(root: string, path: string, isNew: boolean): Promise<LeftOut | undefined> {
  const file = join(root, path);
  // A running command may have removed it, or its name may not be UTF-8.
  const stats = await lstat(file).catch(() => undefined);
  if (!stats) return { path, why: "not readable" };
  if (stats.isSymbolicLink()) {
    const target = await readlink(file);
    const real = await realpath(file).catch(() => resolve(dirname(file), target));
    const outside = isAbsolute(target) || relative(root, real).split("/")[0] === "..";
    return outside ? { path, why: "a link to outside the repository" } : undefined;
  }
  if (!stats.isFile()) return { path, why: "not a regular file" };
  return isNew && stats.size > MAX_FILE_MB * 1e6 ? { path, why: `larger than ${MAX_FILE_MB} MB` } : undefined;
}
