import { realpathSync } from "node:fs";
import { delimiter, join } from "node:path";
import { planOf, prepare } from "../../src/gates/preflight.ts";
import { runGate, tryAsWritten } from "../../src/gates/run.ts";
import { settingFor } from "../gates/project.ts";
import { needs } from "../rig/programs.ts";

/** Settings that give a sandbox the JavaScript runners that `.ci/run` installs. */
export function withRunners(t) {
  const modules = join(import.meta.dirname, "../../.tools/runners/node_modules");
  needs(t, join(modules, ".bin/jest"));
  const real = realpathSync(modules);
  return { env: { PATH: `${real}/.bin${delimiter}${process.env.PATH}` }, pass: { NODE_PATH: real } };
}

/** The test gate of a repository that holds these files, behind the real boundary. */
export async function suite(t, files, options) {
  const { setting, commit, log } = await settingFor(t, files, options);
  const { repository, base } = setting;
  const plan = await planOf(setting);
  const { workspace } = await prepare(setting, plan);
  t.onTestFinished(() => workspace.close());
  const gate = plan.gates.find(({ kind }) => kind === "test");

  async function run(only, changes) {
    const changed = changes ? await repository.changes(base, commit(changes)) : [];
    const result = await workspace.with(changed, (site) => runGate(site, gate, { only }));
    if (!changes) await workspace.keepCaches();
    const outcomes = [...result.tests].map(([id, { kind, faults }]) => [id, kind ?? (faults ? "failed" : "passed")]);
    const files = [...result.tests].map(([id, { file }]) => [id, file]);
    return { ...result, outcomes: Object.fromEntries(outcomes), files: Object.fromEntries(files) };
  }
  const asWritten = () => workspace.with([], (site) => tryAsWritten(site, gate, setting.log));
  return { gate, run, asWritten, log };
}
