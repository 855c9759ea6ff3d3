import { execFileSync } from "node:child_process";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { CASTLE, Repository } from "../../src/git/repository.ts";

export const ENV = { PATH: process.env.PATH };

export const git = (cwd: string, ...args: string[]) =>
  execFileSync("git", ["-c", "user.name=Ada", "-c", "user.email=ada@example.com", ...args], {
    cwd,
    env: ENV,
    encoding: "utf8",
    stdio: "pipe",
  }).trim();

export async function writeAll(root: string, files: Record<string, string>, mode?: number) {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), content, { mode });
  }
}

/** Castle's store in a folder that lasts for one test. */
export async function openStore() {
  const dir = await mkdtemp(join(tmpdir(), "castle-git-"));
  onTestFinished(() => rm(dir, { recursive: true, force: true }));
  const repository = await Repository.create(join(dir, "git"), ENV);
  async function treeOf(files: Record<string, string | Buffer>) {
    const entries = Object.entries(files).map(([path, content]) => repository.store(path, content));
    return repository.treeWith(await repository.git.text(["write-tree"]), await Promise.all(entries));
  }
  /** An upstream whose one commit has this tree. */
  async function upstreamOf(tree: string) {
    const base = await repository.commit({ tree, parents: [], message: "Base", author: CASTLE });
    return { address: { url: `file://${repository.git.dir}` }, base, target: "main", submodules: [] };
  }
  return { dir, repository, treeOf, upstreamOf };
}
