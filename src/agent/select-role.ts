import ignore from "ignore";
import type { Config } from "../config/schema.ts";
import { BUILD_STAGE } from "../config/stages.ts";
import { defaultRoleOf, extrasOf, stageNamed, stagesOf, titleOf, type StageId } from "../pipeline/stages.ts";
import { RosterError, type ConfigProblem, type Role, type Roster } from "./roster.ts";

type Rule = Config["assign"][string][number];

const isFallback = ({ labels = [], paths = [] }: Rule) => labels.length + paths.length === 0;

const rulesFor = (stage: StageId, config: Config): Rule[] =>
  Object.entries(config.assign).flatMap(([name, rules]) => (stageNamed(name, config) === stage ? rules : []));

/** The role of the first rule that fits the issue, or else the stage's usual one. */
export function selectRole(
  stage: StageId,
  config: Config,
  issue: { labels: readonly string[]; paths: readonly string[] },
): string {
  const own = issue.labels.map((label) => label.toLowerCase());
  const fits = (rule: Rule) => {
    const patterns = ignore({ allowRelativePaths: true }).add(rule.paths ?? []);
    const hasLabel = rule.labels?.some((label) => own.includes(label.toLowerCase()));
    return isFallback(rule) || hasLabel || issue.paths.some((path) => patterns.ignores(path));
  };
  return rulesFor(stage, config).find(fits)?.role ?? defaultRoleOf(stage, config);
}

export function checkAccess(stage: StageId, role: Role): Role {
  const problem = accessProblem(stage, role);
  if (problem) throw new RosterError(problem);
  return role;
}

function accessProblem(stage: StageId, { name, access }: Role): string | undefined {
  const needed = stage === BUILD_STAGE ? "write" : "read";
  return access === needed
    ? undefined
    : `${titleOf(stage)} needs a role with ${needed} access, and ${name} has ${access}. Assign it another.`;
}

/** Every role that could work on an issue. Throws if one lacks the access that its stage needs. */
export function rolesInUse(roster: Roster, config: Config): Role[] {
  const stages = stagesOf(config);
  const stageRoles = stages.flatMap((stage) => {
    const rules = rulesFor(stage, config);
    const names = [...rules.map(({ role }) => role), ...(rules.some(isFallback) ? [] : [defaultRoleOf(stage, config)])];
    return names.map((name) => checkAccess(stage, roster.get(name)));
  });
  const helpers = roster.roles.filter(({ name, enabled }) => enabled && (name === "reviewer" || name === "explorer"));
  if (stages.includes("architecture") && !helpers.some(({ name }) => name === "reviewer"))
    throw new RosterError("Work in several specs needs the reviewer. Switch it on, or drop `stages.architecture`.");
  return [...stageRoles, ...helpers];
}

/** Where `assign` and `extraStages` name a stage or a role that does not exist, or a role with the wrong access. */
export function assignmentProblems(roster: Roster, config: Config): ConfigProblem[] {
  const check = (path: ConfigProblem["path"], stage: StageId, name: string): ConfigProblem[] => {
    const role = roster.find(name);
    const problem = role ? accessProblem(stage, role) : `there is no role "${name}". ${roster.hintFor(name)}`;
    return problem ? [{ path: [...path, "role"], problem }] : [];
  };
  const assigned = Object.entries(config.assign).flatMap(([name, rules]) => {
    const stage = stageNamed(name, config);
    if (stage) return rules.flatMap(({ role }, index) => check(["assign", name, index], stage, role));
    const problem = `there is no such stage (there are: ${stagesOf(config).map(titleOf).join(", ")}).`;
    return [{ path: ["assign", name], problem }];
  });
  const extras = extrasOf(config);
  const added = extras.flatMap(({ name, id, role }, index) =>
    stageNamed(name) || extras.findIndex((other) => other.id === id) < index
      ? [{ path: ["extraStages", name], problem: "another stage goes by this name. Choose a different one." }]
      : check(["extraStages", name], id, role),
  );
  return [...assigned, ...added];
}

/** The paths that prose names. A bare name counts only as a file's, since "Node.js" looks like one too. */
export function pathsIn(text: string, files: string[]): string[] {
  const words = text
    .replace(/\bhttps?:\S+/g, "")
    .split(/[^\p{L}\p{N}_./@-]+/u)
    .map((word) => word.replace(/^\.?\//, "").replace(/\.$/, ""));
  const named = new Set(words);
  const whole = words.filter((word) => /\/([^/]*\.\w+)?$/.test(word) && /^\.?\w/.test(word));
  return [...whole, ...files.filter((path) => named.has(path.slice(path.lastIndexOf("/") + 1)))];
}
