import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import type { TestContext } from "vitest";
import { stringify } from "yaml";
import { honest, ISSUE, SHOP, SHOP_CONFIG } from "../e2e/shop.ts";
import { bundle } from "../rig/bundle.ts";
import { git } from "../rig/github/repository.ts";
import { startModel, type Script } from "../rig/model.ts";

export const ISSUE_TEXT = `# ${ISSUE.title}\n\n${ISSUE.body}\n`;
export const BRANCH = "castle/totals-ignore-the-count";

/** Without the planning stages, a run is the developer and the auditor. */
export const NO_PLANNING = { stages: { research: false, architecture: false, "test-design": false } };

export async function scratchFolder(t: TestContext) {
  const folder = await realpath(await mkdtemp(join(tmpdir(), "castle-cli-")));
  t.onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts a program with only these variables besides PATH. */
export function start([program, ...args]: string[], { cwd, env }: { cwd: string; env: object }) {
  const child = spawn(program, args, {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  return Object.assign(
    once(child, "close").then(([code]) => ({ code, ...output })),
    { child },
  );
}

export const CASTLE = [process.execPath, join(bundle, "cli.js")];

/** A PATH like that of a machine where bubblewrap was never installed. */
export async function pathWithoutSandbox(folder: string) {
  const bin = await mkdtemp(join(folder, "bin-"));
  const folders = process.env.PATH!.split(delimiter).filter(existsSync).toReversed();
  const programs = new Map(folders.flatMap((each) => readdirSync(each).map((name) => [name, resolve(each, name)])));
  programs.delete("bwrap");
  for (const [name, path] of programs) symlinkSync(path, join(bin, name));
  return bin;
}

/** The shop as a user's own repository, with an issue file beside it and a model to talk to. */
export async function openProject(t: TestContext, { config = {}, script }: { config?: any; script?: Script } = {}) {
  const folder = await scratchFolder(t);
  const model = await startModel({ developer: honest, ...script });
  t.onTestFinished(async () => {
    await model.close();
    t.expect(model.violations).toEqual([]);
  });
  const project = {
    folder,
    model,
    root: join(folder, "my shop"),
    issueFile: join(folder, "ISSUE.md"),
    git: async (...args: string[]) => (await git(project.root, args)).toString().trim(),
    refs: () => project.git("for-each-ref", "--format=%(refname) %(objectname)"),
    async write(files: Record<string, string>) {
      for (const [path, text] of Object.entries(files)) {
        await mkdir(dirname(join(project.root, path)), { recursive: true });
        await writeFile(join(project.root, path), text);
      }
    },
    async commit(files: Record<string, string>) {
      await project.write(files);
      await project.git("add", ".");
      await project.git("commit", "--message=Work");
    },
    configure: (more: object) => project.commit({ ".github/castle.yml": stringify({ ...SHOP_CONFIG, ...more }) }),
    start(args: string[] = [], { cwd = project.root, env = model.env(), castle = CASTLE } = {}) {
      return start([...castle, "run", project.issueFile, ...args], { cwd, env: { HOME: folder, ...env } });
    },
    /** `castle run --json`. What it printed is spread into the result. */
    async run(args: string[] = [], options?: { cwd?: string; env?: Record<string, string>; castle?: string[] }) {
      const { code, stdout, stderr } = await project.start(["--json", ...args], options);
      return { code, stderr, ...JSON.parse(stdout) };
    },
  };
  await writeFile(project.issueFile, ISSUE_TEXT);
  await project.write(SHOP);
  await project.git("init", "--initial-branch=main");
  await project.git("config", "user.name", "Alice");
  await project.git("config", "user.email", "alice@example.com");
  await project.configure(config);
  return project;
}
