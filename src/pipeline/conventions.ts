import type { Config } from "../config/schema.ts";
import { sameName } from "./stages.ts";
import type { State } from "./state.ts";

/** The branch that the config names for an issue with these labels, if it names one. */
export function targetFor(labels: readonly string[], { target }: Config): string | undefined {
  const [, branch = target.branch] =
    Object.entries(target.labels).find(([name]) => labels.some((label) => sameName(label, name))) ?? [];
  return branch;
}

const WRAPPERS = /^(?:src|lib|source|packages|apps|crates|pkg|internal|cmd|main|java)$/;
const ASIDES = /(?:^|\/)(?:\.|(?:tests?|specs?|docs?|__tests__)\/)|[._-](?:test|spec)\./;

/** What a change is mostly about: the package, folder or file that most of its source files share. */
export function scopeOf(paths: string[]): string {
  const sources = paths.filter((path) => !ASIDES.test(path));
  const names = (sources.length > 0 ? sources : paths).map(
    (path) => path.split("/").find((part) => !WRAPPERS.test(part)) ?? "",
  );
  const counts = new Map<string, number>();
  for (const name of names.map((each) => /[a-z\d][\w-]*/i.exec(each)?.[0].toLowerCase() ?? "repo"))
    counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].toSorted(([, a], [, b]) => b - a)[0]?.[0] ?? "repo";
}

function typeOf({ specs, issue }: State): string {
  if (specs.some(({ change }) => change === "behaviour"))
    return issue.labels.some((label) => /\b(?:bug|fix|defect|regression)\b/i.test(label)) ? "fix" : "feat";
  return specs.some(({ change }) => change === "refactor") ? "refactor" : "docs";
}

const TYPE_PREFIX = /^(?:feat|fix|docs|refactor|perf|test|build|chore)(?:\([^()]*\))?!?: +/i;

/** A commit subject or pull request title from the repository's pattern. `title` must be safe already. */
export function fillPattern(pattern: string, state: State, words: { title: string; scope: string }): string {
  // A role may have written a prefix although the pattern has one.
  const title = pattern.includes("{type}") ? words.title.replace(TYPE_PREFIX, "") : words.title;
  const values: Record<string, string> = { ...words, title, type: typeOf(state), issue: String(state.issue.number) };
  return pattern.replace(/\{(title|type|scope|issue)\}/g, (_, name: string) => values[name] ?? "");
}
