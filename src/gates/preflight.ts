import { CONFIG_PATH } from "../config/schema.ts";
import type { Requirement } from "../languages/common/project.ts";
import { linksOf, quote, withLocalPrograms, wordsOf } from "../languages/common/shell.ts";
import { LANGUAGES, PACKAGE_SCRIPTS, scriptsBehind } from "../languages/index.ts";
import { DOCKER_REMEDY } from "../sandbox/notes.ts";
import { Baseline } from "./baseline.ts";
import type { KeptSetUps, Prepared } from "./kept.ts";
import { GateWorkspace, demand, StepError } from "./workspace/gate-workspace.ts";
import type { GateOptions } from "./options.ts";
import { withoutWithheld } from "./workspace/hidden.ts";
import { planFor } from "./detect.ts";
import { describeStep, type Gate, type Plan } from "./plan.ts";
import { PreflightError } from "./preflight-error.ts";
import { sandboxCause } from "./sandbox-cause.ts";
import { secondsSince, type CommandContext } from "./step.ts";

const DOCKER = "Docker";
const INSTALL_IT = "install it in a step of the workflow before Castle's";

export const planOf = async (options: GateOptions): Promise<Plan> =>
  planFor(options.repository, await withoutWithheld(options, options.base), options.config, options.layout);

/** Resolves only when the sandbox, set-up, the gates' programs and the probe work on the base. */
export async function prepare(options: GateOptions, known?: Plan, kept?: KeptSetUps): Promise<Prepared> {
  const earlier = await kept?.take(options);
  const plan = earlier?.plan ?? known ?? (await planOf(options));
  const workspace = earlier?.workspace ?? new GateWorkspace(options, plan);
  const { probe, reset } = options.config;
  try {
    await (earlier ? workspace.resume(options) : setUp(workspace, plan, options));
    if (probe ?? reset)
      await workspace.with([], (context) => demand(context, "probe", probe ? [{ run: probe, dir: "." }] : []));
    const prepared = { plan, workspace, baseline: new Baseline(workspace, plan.gates, options.log, earlier?.baseline) };
    await kept?.put(options, prepared);
    return prepared;
  } catch (error) {
    await workspace.close();
    throw error instanceof StepError ? preflightErrorOf(error, (text) => workspace.secrets.redact(text)) : error;
  }
}

async function setUp(workspace: GateWorkspace, plan: Plan, options: GateOptions): Promise<void> {
  const began = Date.now();
  announce(plan, options);
  await workspace.setUp((context) => checkPrograms(context, plan));
  if (plan.setup.length > 0) options.log(`Set-up took ${secondsSince(began)}`);
}

function announce({ setup, gates }: Plan, { config, log }: GateOptions): void {
  const origin = (isConfigured: boolean) => (isConfigured ? "from the config" : "detected");
  for (const step of setup) log(`Set-up (${origin(config.setup !== undefined)}): ${describeStep(step)}`);
  if (setup.length === 0) log(`Set-up (${origin(config.setup !== undefined)}): none`);
  for (const gate of gates) log(`Gate ${gate.name} (${origin(gate.name in config.gates)}): ${describeStep(gate)}`);
  if (!gates.some(({ kind }) => kind === "test")) log("No test command was found. Name one under `gates.test`.");
}

export function preflightErrorOf({ purpose, step, ending, message }: StepError, redact: (text: string) => string) {
  const remedy = {
    setup: `Fix it, or set \`setup\` in \`${CONFIG_PATH}\`. A private registry needs its token in the Action's \`setup-env\`.`,
    probe: `Start what it checks for, and list its port under \`services\` in \`${CONFIG_PATH}\`.`,
    reset: `Check \`reset\`, \`services\` and \`env\` in \`${CONFIG_PATH}\`.`,
  }[purpose];
  const advice =
    sandboxCause(redact(ending.digest)) ?? (ending.exitCode === 127 ? `A program is missing: ${INSTALL_IT}.` : remedy);
  const explanation = `The \`${purpose}\` command ${describeStep(step)} failed on the base: ${message}. ${advice}`;
  return new PreflightError("setup", explanation, redact(ending.digest));
}

/** Throws unless every gate's folder and programs are there. */
async function checkPrograms({ sandbox, signal }: CommandContext, plan: Plan): Promise<void> {
  const needs = plan.gates.flatMap((gate) => (gate.isOptional ? [] : needsOf(gate, plan)));
  if (needs.length === 0) return;
  const tests = needs.map(
    ({ dir, test }, index) => `(cd ${quote(dir)} && ${withLocalPrograms(test, dir)}) &>/dev/null || echo ${index}`,
  );
  const { output } = await sandbox.run({ script: tests.join("\n"), timeoutSeconds: 120 }, signal);
  const missing = needs[Number(/^\d+$/m.exec(output)?.[0])];
  if (!missing) return;
  const { gate, what, remedy = `Add it to the project's dependencies, or ${INSTALL_IT}` } = missing;
  if (what === DOCKER) {
    const explanation = `The gate \`${gate.name}\` (${describeStep(gate)}) needs Docker, which commands cannot reach.`;
    throw new PreflightError("setup", `${explanation} ${DOCKER_REMEDY}`);
  }
  throw new PreflightError(
    "setup",
    `The gate \`${gate.name}\` (${describeStep(gate)}) needs ${what}, which is not there after set-up. ` +
      `${remedy}. To change the gate or drop it with \`false\`, set \`gates.${gate.name}\` in \`${CONFIG_PATH}\`.`,
  );
}

function needsOf(gate: Gate, { scripts, gates }: Plan): (Requirement & { dir: string; gate: Gate })[] {
  const isOffPath = PACKAGE_SCRIPTS.some(({ findsOwnPrograms }) => findsOwnPrograms?.test(gate.run));
  const behind = isOffPath ? [] : scriptsBehind(gate, scripts);
  const mayBeBuilt = gates.some(({ kind }) => kind === "build");
  const programs = [gate, ...behind].flatMap(({ run, dir }) => {
    const links = linksOf(run);
    const moves = links.findIndex((link) => /^(cd|source|export|\.) |\bPATH=|\|\|/.test(link));
    return (moves < 0 ? links : links.slice(0, moves)).flatMap((link, index) => {
      const words = wordsOf(link);
      const [program = ""] = words;
      if (!/^[\w./-]+$/.test(program) || (program.includes("/") && (index > 0 || mayBeBuilt))) return [];
      if (/^docker(-compose)?$/.test(program)) return [{ dir, what: DOCKER, test: "docker info" }];
      const found = { what: `\`${program}\``, test: `command -v ${program}` };
      const further = LANGUAGES.flatMap(({ requirement }) => requirement?.(words) ?? []);
      // A language may know a better remedy for the program itself.
      const all = further.some(({ what }) => what === found.what) ? further : [found, ...further];
      return all.map((need) => ({ ...need, dir }));
    });
  });
  const folder = { dir: ".", what: `the folder \`${gate.dir}\``, test: `test -d ${quote(gate.dir)}` };
  return [folder, ...programs].map((need) => ({ ...need, gate }));
}
