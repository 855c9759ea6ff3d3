import { posix } from "node:path";
import { browsersOf } from "../../config/keys/preview.ts";
import { LANGUAGES, scriptsBehind } from "../../languages/index.ts";
import type { Boundary } from "../../sandbox/boundary.ts";
import { findMirrors } from "../../sandbox/mirrors.ts";
import type { Plan, Step } from "../plan.ts";
import type { GateOptions } from "../options.ts";
import { blanked } from "./secrets.ts";

// What a project's commands get of the machine.

/** A word that a shell would run, after any variables that are set for it. */
const PROGRAM = /(?:^|[;&|(\n]|\b(?:then|do|else|exec|env|xargs) )[ \t]*(?:\w+=\S*[ \t]+)*([\w./+-]+)(?=[\s;&|)]|$)/g;

const serving = ({ command, dir = "." }: { command: string; dir?: string }): Step => ({ run: command, dir });

/** The commands of the plan and the config, and the package scripts behind them. */
function commandsOf({ config }: GateOptions, plan: Plan): Step[] {
  const { preview } = config;
  const own = [config.probe, config.reset].flatMap((run) => (run ? { run, dir: "." } : []));
  const steps = [...plan.setup, ...plan.gates, ...plan.formatters, ...own, ...(preview ? [serving(preview)] : [])];
  return steps.flatMap((step) => [step, ...scriptsBehind(step, plan.scripts)]);
}

const programsIn = (script: string): string[] =>
  [...script.matchAll(PROGRAM)].map(([, program = ""]) => posix.basename(program));

function programsOf(options: GateOptions, plan: Plan): string[] {
  const scripts = [
    ...commandsOf(options, plan).map(({ run }) => run),
    ...plan.installers.map(({ install }) => install),
  ];
  const hasWrapper = plan.gates.some(({ kind, isPerTest }) => kind === "test" && !isPerTest);
  const runners = hasWrapper ? LANGUAGES.flatMap(({ runnerPrograms = [] }) => runnerPrograms) : [];
  const { programs, preview } = options.config;
  return [
    ...new Set([...scripts.flatMap(programsIn), ...runners, ...programs, ...(preview ? browsersOf(preview) : [])]),
  ];
}

/** For any sandbox in which the project's commands run, a role's too. It holds no secret. */
export const boundaryFor = (options: GateOptions, plan: Plan): Boundary => ({
  ...options.boundary,
  programs: programsOf(options, plan),
  pass: { ...blanked(options.setupEnv), ...options.boundary.pass },
});

/** `setup-env`, and the credentials of the mirrors for the project's own languages. */
export function secretsFor(options: GateOptions, plan: Plan): Record<string, string> {
  const { boundary, setupEnv, hasNoSecrets } = options;
  if (hasNoSecrets) return {};
  const needed = programsOf(options, plan);
  const used = LANGUAGES.filter(({ programs }) => programs?.some((program) => needed.includes(program)));
  return { ...findMirrors({ ...boundary.env, ...setupEnv }, used).secrets, ...setupEnv };
}
