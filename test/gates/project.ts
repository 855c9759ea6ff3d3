import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseConfig } from "../../src/config/parse.ts";
import { agentBoundary, openGates } from "../../src/gates/gates.ts";
import { planOf } from "../../src/gates/preflight.ts";
import { Repository } from "../../src/git/repository.ts";
import { WorkTree } from "../../src/git/work-tree.ts";
import { openSandbox } from "../../src/sandbox/sandbox.ts";
import { needs } from "../rig/programs.ts";
import { boundaryWith } from "../sandbox/job.ts";

export const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** A repository whose base holds these files. `commit` makes a change to it, in which `null` deletes a file. */
export async function repositoryWith(t, files) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "castle-gates-")));
  t.onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const repository = await Repository.create(join(dir, "git"), process.env);
  const write = (changes, parent) => {
    const entries = Object.entries(changes).map(([path, text]) =>
      text === null
        ? `D ${path}\n`
        : `M ${text.startsWith("#!") ? 755 : 644} inline ${path}\ndata ${Buffer.byteLength(text)}\n${text}\n`,
    );
    const head = `commit refs/heads/test\nmark :1\ncommitter T <t@example.test> 0 +0000\ndata 0\n${parent ? `from ${parent}\n` : ""}`;
    const options = {
      input: `${head}${entries.join("")}\nget-mark :1\n`,
      encoding: "utf8",
      env: { PATH: process.env.PATH },
    };
    return execFileSync("git", ["--git-dir", repository.git.dir, "fast-import", "--quiet", "--force"], options).trim();
  };
  const base = write(files);
  return { dir, repository, base, commit: (changes) => write(changes, base) };
}

/** All that gates need to work on such a repository. */
export async function settingFor(t, files, { config = {}, setupEnv = {}, isHidden, ...settings } = {}) {
  needs(t, "bwrap");
  const { dir, repository, base, commit } = await repositoryWith(t, files);
  const boundary = await boundaryWith(settings);
  const log = [];
  const setting = {
    repository,
    base,
    upstream: { address: { url: `file://${repository.git.dir}` }, base, target: "main", submodules: [] },
    config: parseConfig(json({ limits: { hunkSeconds: 0 }, ...config, gates: { lsp: false, ...config.gates } })),
    boundary,
    dir: join(dir, "gates"),
    isHidden,
    setupEnv,
    signal: new AbortController().signal,
    log: (line) => log.push(line),
  };
  return { dir, setting, commit, log };
}

/** Open gates on such a repository, behind the real boundary. Language servers and mutants are off unless asked for. */
export async function project(t, files, options) {
  const { dir, setting, commit, log } = await settingFor(t, files, options);
  const { repository, base } = setting;
  const gates = await openGates(setting);
  t.onTestFinished(() => gates.close());

  async function check(changes, intent = {}) {
    const evidence = await gates.check(commit(changes), { behaviour: true, hasDeveloper: true, ...intent });
    return { ...evidence, ...Object.fromEntries(evidence.gates.map((gate) => [gate.name, gate])) };
  }

  async function agent(changes, isHidden) {
    const tree = await WorkTree.checkOut(repository, base, { root: join(dir, "work"), isHidden });
    const home = join(dir, "home");
    await gates.equip({ tree, home }, changes ? commit(changes) : base);
    const sandbox = await openSandbox(agentBoundary(setting, await planOf(setting)), { root: tree.root, home });
    t.onTestFinished(() => sandbox.close());
    const sh = async (script) => (await sandbox.run({ script, timeoutSeconds: 120 })).output.trim();
    return { tree, sandbox, sh };
  }

  return { gates, log, check, agent, repository, base };
}
