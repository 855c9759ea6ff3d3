import type { Spec } from "../pipeline/specs.ts";
import { inline, prose } from "./escape.ts";
import { list, paragraphs, titled } from "./layout.ts";
import { specDetail } from "./reports.ts";

/** A spec and its result, as `specs.commit` puts them on the branch. */
export function specFile(spec: Spec): string {
  const tests = spec.criteria.flatMap(({ id, test }) => (test ? `${id} ${inline(test)}` : []));
  const result = spec.result && prose(spec.result);
  return `${paragraphs(`# ${spec.id}: ${inline(spec.title)}`, specDetail(spec), titled("Tests", list(tests)), titled("Result", result))}\n`;
}
