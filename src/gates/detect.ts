import { posix } from "node:path";
import ignore from "ignore";
import type { Config } from "../config/schema.ts";
import type { Repository } from "../git/repository.ts";
import { Listing } from "../languages/common/listing.ts";
import type { Scripts } from "../languages/common/project.ts";
import { BUILDS, linksOf } from "../languages/common/shell.ts";
import { LANGUAGES, mentions, scriptsBehind } from "../languages/index.ts";
import { covers, isWithin, type Gate, type Layout, type Part, type Plan, type Step } from "./plan.ts";
import { callsIn } from "./runners.ts";
import { gatesOf, type Candidate } from "./scope.ts";

const DEFAULT_SECONDS = 900;
const SHARES_PROCESS = /--no-isolate|isolat\w+[= ](none|false)/;
const TASK_RUNNERS = ["make", "just", ...LANGUAGES.flatMap(({ taskRunners = [] }) => taskRunners)];
const RUNS_TEST_TASK = new RegExp(`\\b(${TASK_RUNNERS.join("|")})( run)? test\\b`);
/** Tests come last, so that no code of the change has run when the other gates look at it. */
const ORDER: Gate["kind"][] = ["build", "types", "lint", "test"];

export interface Listed {
  name: string;
  run: string;
  dir?: string;
}

export const listed = ({ name, run, dir }: Step & { name: string }): Listed =>
  dir === "." ? { name, run } : { name, run, dir };

/** The set-up and gate commands for a commit. Runs none of them. */
export async function listCommands(
  repository: Repository,
  commit: string,
  config: Config,
  layout?: Layout,
): Promise<{ setup: Listed[]; gates: Listed[] }> {
  const { setup, gates } = await planFor(repository, commit, config, layout);
  return { setup: setup.map((step) => listed({ name: "setup", ...step })), gates: gates.map(listed) };
}

export async function planFor(
  repository: Repository,
  base: string,
  config: Config,
  { foreign, submodules }: Layout = { foreign: [], submodules: [] },
): Promise<Plan> {
  const { setup, format } = config;
  const listing = await Listing.of(repository, base, foreign);
  const found = LANGUAGES.map(({ detect }) => detect(listing, setup));
  const scripts: Scripts = new Map(found.flatMap((language) => [...(language.scripts ?? [])]));
  const own = { dir: ".", config };
  const ownerOf = (step: { dir: string }) => submodules.findLast(({ dir }) => isWithin(dir, step.dir)) ?? own;
  const installers = found
    .flatMap((language) => language.installers)
    .filter((each) => ownerOf(each).config.setup !== false);
  const projects = found.flatMap((language) => language.projects);
  const isLintUnused = await leavesOutLint(repository, base, listing);
  const detected = gatesOf(projects).map((gate) =>
    isLintUnused && gate.kind === "lint" ? { ...gate, isOptional: true } : gate,
  );
  const detectedIn = (part: Part) => detected.filter((gate) => ownerOf(gate) === part);
  const gates = [
    ...submodules.toReversed().flatMap((part) => ofSubmodule(part, detectedIn(part), config.gates, scripts)),
    ...withConfigured(own, detectedIn(own), scripts),
  ];
  const ownFormatter = format ? [{ dir: ".", files: /./, run: `${format} "$@"`, isConfigured: true }] : [];
  return {
    setup: [own, ...submodules].flatMap((part) =>
      part.config.setup
        ? { run: part.config.setup, dir: part.dir }
        : installers
            .filter((each) => !each.isIdle && ownerOf(each) === part)
            .map(({ install, dir }) => ({ run: install, dir })),
    ),
    installers,
    projects: projects.map(({ dir }) => dir),
    gates: gates.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind)),
    formatters: format === undefined ? found.flatMap((language) => language.formatters) : ownFormatter,
    scripts,
    env: Object.fromEntries(found.flatMap(({ env = {} }) => Object.entries(env))),
  };
}

/** Whether the project has CI of its own, and that never lints. Its lint command may then have stopped working long ago. */
async function leavesOutLint(repository: Repository, base: string, { paths }: Listing): Promise<boolean> {
  const workflows = paths.filter((path) => /^\.github\/workflows\/(?!castle\.)[^/\n]+\.ya?ml$/.test(path));
  const text = (await repository.read(base, workflows)).join("\n");
  return /\btest\b/.test(text) && !/lint|clippy|vet\b|rubocop/i.test(text);
}

/** Set-up runs on the base alone, so what it builds has to be built again from the change. */
function buildIn(setup: string, dir: string): Candidate[] {
  const links = linksOf(setup);
  const isBuild = (link: string) =>
    (BUILDS.test(link) || /pip3? install \.\S*$/.test(link)) && !/[\n;]|\|\|/.test(link);
  const kept = links
    .slice(0, links.findLastIndex(isBuild) + 1)
    .filter((link) => isBuild(link) || /^(cd|export|source|\.) /.test(link));
  return kept.length > 0 ? [{ name: "build:setup", kind: "build", run: kept.join(" && "), dir }] : [];
}

/**
 * A submodule's gates, which come from its own config and run when it changes. The parent's config replaces one only by
 * its full name.
 */
function ofSubmodule(part: Part, detected: Candidate[], parents: Config["gates"], scripts: Scripts): Gate[] {
  const { dir } = part;
  const named = detected.map((gate) => ({ ...gate, name: gate.name.replace(`:${dir}/`, ":").replace(`:${dir}`, "") }));
  return withConfigured(part, named, scripts)
    .map((gate) => ({
      ...gate,
      name: `${gate.name}:${dir}`,
      // The parent's tests may need what it builds.
      scope: (gate.kind === "build" && gate.scope) || ((path: string) => isWithin(dir, path) && covers(gate, path)),
    }))
    .filter(({ name }) => !(name in parents));
}

function withConfigured({ dir: root, config }: Part, detected: Candidate[], scripts: Scripts): Gate[] {
  const { gates: settings, setup } = config;
  const callsOf = (step: Step) => callsIn([step, ...scriptsBehind(step, scripts)]);
  const configured = Object.entries(settings).flatMap(([name, setting]) => {
    if (setting === false) return [];
    const { run, dir = ".", paths, timeout } = typeof setting === "string" ? { run: setting } : setting;
    const step = { run, dir: posix.join(root, dir, ".").replace(/(?<=.)\/$/, "") };
    const rules = paths && ignore().add(paths);
    const scope =
      rules && ((path: string) => isWithin(root, path) && path !== root && rules.ignores(posix.relative(root, path)));
    return [
      {
        ...step,
        name,
        kind: kindOf(name, run, callsOf(step).length > 0),
        scope,
        timeoutSeconds: timeout ?? DEFAULT_SECONDS,
      },
    ];
  });
  const isReplaced = ({ name, run, dir }: Candidate) =>
    Object.keys(settings).some((key) => name === key || name.startsWith(`${key}:`)) ||
    configured.some((gate) => gate.run === run && gate.dir === dir);
  const kept = [...buildIn(setup || "", root), ...detected]
    .filter((gate) => !isReplaced(gate))
    .map((gate) => ({ ...gate, timeoutSeconds: DEFAULT_SECONDS }));
  return [...kept, ...configured].map((gate) => {
    const calls = gate.kind === "test" ? callsOf(gate) : [];
    const isPerTest = calls.length > 0;
    const isolatesFiles =
      isPerTest && calls.every(({ runner, after }) => runner.isolatesFiles && !SHARES_PROCESS.test(after));
    return { ...gate, isPerTest, isolatesFiles, scripts: scriptsBehind(gate, scripts) };
  });
}

function kindOf(name: string, run: string, hasRunner: boolean): Gate["kind"] {
  if (/^build\b/.test(name)) return "build";
  if (/^tsc\b/.test(name)) return "types";
  if (hasRunner || /(?<![a-z])(tests?|specs?|e2e|unit|integration)(?![a-z])/i.test(name)) return "test";
  if (mentions("typeChecker", run)) return "types";
  return RUNS_TEST_TASK.test(run) ? "test" : "lint";
}
