import type { Config } from "../config/schema.ts";
import { sameName } from "./stages.ts";
import type { State } from "./state.ts";
import type { Style } from "./style/style.ts";

/** The branch that the config names for an issue with these labels, if it names one. */
export function targetFor(labels: readonly string[], { target }: Config): string | undefined {
  const [, branch = target.branch] =
    Object.entries(target.labels).find(([name]) => labels.some((label) => sameName(label, name))) ?? [];
  return branch;
}

/** The type of an issue's change, where no role has named one. */
export function typeOf({ specs, issue }: State): string {
  if (specs.some(({ change }) => change === "behaviour"))
    return issue.labels.some((label) => /\b(?:bug|fix|defect|regression)\b/i.test(label)) ? "fix" : "feat";
  return specs.some(({ change }) => change === "refactor") ? "refactor" : "docs";
}

/** The repository's style under a pattern from Castle's config. One with no `{type}` is a style of its own. */
export function withPattern(style: Style = {}, pattern: string | undefined): Style {
  if (pattern === undefined) return style;
  return { ...(pattern.includes("{type}") && style), pattern, needsScope: pattern.includes("{scope}") };
}

export const isTyped = ({ pattern = "" }: Style): boolean => pattern.includes("{type}");
