import type { Evidence, Weakening } from "./evidence.ts";

/** What the developer says of a file whose tests now ask something else. */
export interface Reason {
  path: string;
  reason: string;
}

const BY_A_PERSON = "A person changed this file on the branch.";

/** Models give paths with quotes, line numbers or a test's name after them. A folder stands for all that it holds. */
function names({ path: given }: Reason, path: string): boolean {
  const named = given
    .trim()
    .replace(/^[`"']|[`"']$/g, "")
    .replace(/^\.\/|\/\**$/g, "");
  return [named, named.replace(/:.*/, "")].some((each) => path === each || path.startsWith(`${each}/`));
}

/**
 * The evidence with a reason for each finding that has one: the latest that names its file, or the one that the very
 * same finding had `earlier`. `theirs` are the files that a person changed last.
 */
export function withReasons(
  evidence: Evidence,
  given: readonly Reason[],
  earlier: readonly Weakening[],
  theirs: readonly string[],
): Evidence {
  const known = new Map(
    earlier.flatMap(({ path, key, reason }) => (key && reason ? [[`${key} ${path}`, reason]] : [])),
  );
  const weakenings = evidence.weakenings.map((found) => {
    const reason =
      given.findLast((each) => each.reason.trim() && names(each, found.path))?.reason ??
      found.reason ??
      known.get(`${found.key} ${found.path}`) ??
      (theirs.includes(found.path) ? BY_A_PERSON : undefined);
    return reason ? { ...found, reason, planned: true } : found;
  });
  return { ...evidence, weakenings };
}

/** The developer's reasons for Audit to judge, each with the findings that it is given for. */
export function reasonsIn(evidence: Evidence | undefined): { id: string; reason: string; found: Weakening[] }[] {
  const weakenings = evidence?.weakenings ?? [];
  const reasons = new Set(weakenings.flatMap(({ reason }) => (reason && reason !== BY_A_PERSON ? reason : [])));
  return [...reasons].map((reason, index) => ({
    id: `R${index + 1}`,
    reason,
    found: weakenings.filter((each) => each.reason === reason),
  }));
}
