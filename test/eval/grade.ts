import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { GateWorkspace, StepError } from "../../src/gates/workspace/gate-workspace.ts";
import { planFor } from "../../src/gates/detect.ts";
import type { Gate } from "../../src/gates/plan.ts";
import { runGate } from "../../src/gates/run.ts";
import { quote } from "../../src/languages/common/shell.ts";
import { parseConfig } from "../../src/config/parse.ts";
import { Remote } from "../../src/git/remote.ts";
import { Repository } from "../../src/git/repository.ts";
import { bundle } from "../rig/bundle.ts";
import { configFor, repositoryOf } from "./attempt.ts";
import type { Instance } from "./instances.ts";
import type { Options } from "./options.ts";
import { unknown, verdictOn, type Outcomes, type Verdict } from "./verdict.ts";

const TEST_SECONDS = 1800;

/** Runs an instance's hidden tests on a patch, with the set-up and in the sandbox that Castle's gates use. */
export async function grade(
  patch: string,
  instance: Instance,
  options: Options,
  signal: AbortSignal,
): Promise<Verdict> {
  if (patch === "") return { resolved: false, by: "tests", why: "The patch is empty." };
  if (!instance.test_patch || instance.FAIL_TO_PASS.length === 0) return unknown("The instance has no tests.");
  const dir = await realpath(await mkdtemp(join(tmpdir(), "castle-eval-")));
  try {
    const { workspace, test } = await tester(instance, options, dir, signal);
    return await workspace
      .setUp(async () => {})
      .then(() => verdictOn(patch, instance, test))
      .finally(() => workspace.close());
  } catch (error) {
    const why = error instanceof StepError ? `${error.step.run}: ${error.ending.digest}` : (error as Error).message;
    return unknown(`The tests cannot run here. ${why}`);
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}

function gatesFor(planned: Gate[], { test }: Options, files: string[]): Gate[] {
  const run = test?.replaceAll("{files}", () => files.map(quote).join(" "));
  const own =
    run && ({ name: "test", kind: "test", run, dir: ".", isPerTest: true, timeoutSeconds: TEST_SECONDS } as Gate);
  const gates = [...planned.filter(({ kind }) => kind === "build" || (kind === "test" && !own)), ...(own ? [own] : [])];
  if (!gates.some(({ kind }) => kind === "test")) throw new Error("No test command was found. Give --test.");
  return gates;
}

async function tester(instance: Instance, options: Options, dir: string, signal: AbortSignal) {
  const { env } = process;
  const repository = await Repository.create(join(dir, "git"), env);
  const url = pathToFileURL(repositoryOf(options, instance)).href;
  const base = (await new Remote(repository.git, { url }).fetch("HEAD"))!;
  const config = parseConfig(await configFor(options, instance));
  const plan = await planFor(repository, base, config);
  const applied = async (patch: string) => {
    const call = { env: { GIT_INDEX_FILE: join(dir, "index") } };
    await repository.git.bytes(["read-tree", base], call);
    if (patch) await repository.git.bytes(["apply", "--cached"], { ...call, input: patch });
    return repository.git.text(["write-tree"], call);
  };
  const tests = await repository.changes(base, await applied(instance.test_patch!));

  const files = tests.flatMap(({ path, status }) => (status === "deleted" ? [] : path));
  const gates = gatesFor(plan.gates, options, files);

  const pass = Object.fromEntries(config.env.map((name) => [name, env[name] ?? ""]));
  const boundary = {
    mode: options.sandbox,
    bundle,
    env,
    pass,
    allow: config.network.allow,
    ports: Object.values(config.services),
  };
  const upstream = { address: { url }, base, submodules: [] };
  const workspace = new GateWorkspace(
    { repository, base, upstream, config, boundary, dir, setupEnv: {}, signal, log() {} },
    plan,
  );

  const test = async (patch: string): Promise<Outcomes> => {
    // As in the harness, the dataset's test files replace whatever the patch made of them.
    const tree = await repository.treeWith(await applied(patch), tests);
    return workspace.with(await repository.changes(base, tree), async (site) => {
      const outcomes: Outcomes = new Map();
      for (const gate of gates) {
        const result = await runGate(site, gate);
        if (result.timedOut) throw new Error(`${gate.run} gave no result within ${gate.timeoutSeconds} s.`);
        for (const [id, { faults }] of result.tests) outcomes.set(id, faults === 0 && (outcomes.get(id) ?? true));
      }
      return outcomes;
    });
  };
  return { workspace, test };
}
