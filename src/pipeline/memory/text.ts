import { normalised } from "../invisible.ts";
import { visibleText } from "../visible-text.ts";
import { lessonId, LONGEST_LESSON } from "./lessons.ts";
import { MOST_OFFERS } from "./offers.ts";

const MOST_AT_ONCE = 5;
const QUOTED = /^ {0,3}>.*(?:\n(?!\s*\n).+)*/gm;
const REFERS_ELSEWHERE = /^(?:(?:this|that|it|these|those|the above|please|thanks)\b\W*)*$/i;

/** A lesson as it is kept: on one line, with nothing that the page hides, and nothing that is quoted. */
export const lessonText = (markdown: string): string =>
  visibleText(markdown, { isWriters: true }).text.replace(QUOTED, "").replace(/\s+/g, " ").trim();

/** What follows `/castle remember`: the rule, which is its first paragraph or the list that it opens, and the rest. */
export function splitRule(visible: string): { rule: string; rest: string } {
  const [first = "", ...others] = normalised(visible)
    .trim()
    .split(/\n\s*\n/);
  const rule = first.endsWith(":") ? [first, ...others.splice(0, 1)].join("\n\n") : first;
  return { rule, rest: others.join("\n\n") };
}

/** Why a text cannot be a lesson. Its secrets have been masked. */
export function whyUnfit(text: string): string | undefined {
  if (text.includes("[redacted]")) return "it holds what looks like a secret, which should be replaced if it is one";
  if (text.length > LONGEST_LESSON) return `it has ${text.length} characters, and a lesson may have ${LONGEST_LESSON}`;
  const isEmpty = !/[\p{L}\d]/u.test(text) || REFERS_ELSEWHERE.test(text);
  return isEmpty ? "it states no rule in your own words, and quoted or hidden text does not count" : undefined;
}

/** The lessons that a pull request offers, once an audit has suggested these too. A model may repeat an outsider, so none of its words may hide in a link or a tag. */
export function withSuggested(offered: readonly string[], suggested: readonly string[] = []): string[] {
  const fit = suggested.map((text) => lessonText(visibleText(text).text)).filter((text) => !whyUnfit(text));
  const all = [...offered, ...fit.slice(0, MOST_AT_ONCE)];
  const ids = all.map(lessonId);
  return all.filter((_, index) => ids.indexOf(ids[index] ?? "") === index).slice(0, MOST_OFFERS);
}
