import picomatch from "picomatch";
import { NO_COMMIT, type RefUpdate, type Repository } from "./repository.ts";
import type { Site } from "./site.ts";

/** In the shape of GitHub's rules API. Only `required_signatures` is enforced. */
export interface Rule {
  type: string;
  parameters?: Record<string, any>;
}

export interface Ruleset {
  id: number;
  pattern: string;
  rules: Rule[];
}

export const UNSIGNED = "Commits must have verified signatures.";
export const QUEUED =
  "A pull request for this branch has been added to a merge queue. Branches that are queued for merging cannot be " +
  "updated. To modify this branch, dequeue the associated pull request.";

function spelledOut(given: Rule | string): Rule {
  const rule = typeof given === "string" ? { type: given } : given;
  if (rule.type !== "required_status_checks") return rule;
  const defaults = { strict_required_status_checks_policy: false, required_status_checks: [] };
  return { ...rule, parameters: { ...defaults, ...rule.parameters } };
}

export function addRuleset(site: Site, repository: Repository, pattern: string, rules: (Rule | string)[]) {
  repository.rulesets.push({ id: site.nextId(), pattern, rules: rules.map(spelledOut) });
}

export function rulesFor(repository: Repository, branch: string) {
  const aliases: Record<string, string> = { "~ALL": "**", "~DEFAULT_BRANCH": repository.defaultBranch };
  const source = { ruleset_source_type: "Repository", ruleset_source: repository.fullName };
  return repository.rulesets
    .filter(({ pattern }) => picomatch.isMatch(branch, aliases[pattern] ?? pattern, { dot: true }))
    .flatMap(({ id, rules }) => rules.map((rule) => ({ ...rule, ...source, ruleset_id: id })));
}

export const isRequired = (repository: Repository, branch: string, name: string) =>
  repository.protectedChecks.has(name) ||
  rulesFor(repository, branch)
    .flatMap(({ parameters }) => parameters?.required_status_checks ?? [])
    .some(({ context }) => context === name);

export const needsSignatures = (repository: Repository, ref: string) =>
  ref.startsWith("refs/heads/") &&
  rulesFor(repository, ref.slice("refs/heads/".length)).some(({ type }) => type === "required_signatures");

/** A new branch answers only for commits that no other branch has; an update answers for its whole range. */
export async function lacksSignatures(repository: Repository, { ref, before, after }: RefUpdate) {
  if (!needsSignatures(repository, ref)) return false;
  const commits = await repository.revisions(after, "--not", before === NO_COMMIT ? "--branches" : before);
  return commits.some((sha) => !repository.verified.has(sha));
}

export const isQueued = (repository: Repository, ref: string) =>
  repository.pulls.some((pull) => pull.queued && ref === `refs/heads/${pull.head}`);
