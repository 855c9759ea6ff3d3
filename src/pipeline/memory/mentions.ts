import picomatch from "picomatch";
import { withPlainParentheses } from "../../base/glob.ts";
import type { Citation, Lesson } from "./lessons.ts";

// A lesson's own words say what it is about, so that whoever ticks or edits it also decides where it holds.

const WORD = /`([^`\s]+)`|[\p{L}\d_.*@/][\p{L}\d_.*@/-]*/gu;
const MOST_STARS = 5;
const POINTS =
  /\b(?:use|uses|using|see|call|import|run|follow|extend|update|bump|regenerate|from|via|through|with|like)\s+$/i;
/** A few words, none of which starts another phrase. */
const THING = String.raw`(?:(?!(?:in|into|under|to|of|for|on|with|from)\s)\S+\s+){0,6}`;
/** Such a lesson is for work that is not yet in the path, and would be lost on it if it were limited to that. */
const FROM_ELSEWHERE = new RegExp(
  String.raw`\b(?:${[
    String.raw`outside(?: of)?|except(?: for| in)?|(?:any|every)\w+ but|other than|(?:only|not) (?:in|under|from)`,
    String.raw`(?:put|place|keep|move|add|create|define|declare|register|store|go(?:es)?|belongs?|lives?)\s+${THING}(?:in|into|inside|under|to)`,
    String.raw`(?:use|reuse|prefer|see|follow|call|copy|extend)\s+(?:the|our)\s+${THING}(?:in|from)`,
    String.raw`import(?:s|ing|ed)?\s+${THING}from`,
  ].join("|")})\s+(?:the\s+)?(?:\S+\s+(?:or|and)\s+)?$`,
  "i",
);
const CONDITION = /^\s*(?:when|whenever|if|while|before|after)\b/i;
/** A name that a lesson warns against may well leave the code, and the lesson still holds. */
const WARNS = /\b(?:never|not|no|don['’]t|avoid|instead of|rather than|over|without)\b(?:(?![,;:.] ).)*$/i;

interface Mentions {
  /** Words that may be files, folders or patterns. `isPointer` counts only for a file, and `isForAll` for any of them. */
  paths: { path: string; isPointer: boolean; isForAll: boolean }[];
  /** Identifiers in backticks. */
  names: string[];
}

export function mentionsIn(text: string): Mentions {
  const mentions: Mentions = { paths: [], names: [] };
  for (const { 0: word, 1: quoted, index } of text.matchAll(WORD)) {
    const before = text.slice(0, index);
    const clause = before.split(/[,;:.!?] /).at(-1) ?? "";
    const isForAll = FROM_ELSEWHERE.test(clause) && !CONDITION.test(clause);
    const typed = quoted ?? word.replace(/^(\*\*?)(\w.*?)\1\.?$/, "$2").replace(/(?<!\.)\.+$/, "");
    const path = typed.replace(/^\.?\//, "").replace(/(?::\d+(?:[-:]\d+)?|#L\d+(?:-L\d+)?)$/, "");
    if (/\w/.test(path) && (quoted || /[./]/.test(typed)) && path.split("*").length <= MOST_STARS + 1)
      mentions.paths.push({ path, isPointer: POINTS.test(before), isForAll });
    const name = /^(?:[\w$]+(?:\.|::|#))*([a-z_$][\w$]{2,})(?:\(.*\))?$/i.exec(quoted ?? "")?.[1];
    if (name && !WARNS.test(before)) mentions.names.push(name);
  }
  return mentions;
}

/** Such a name means the same wherever it is found, as `formatMoney` does and `total` does not. */
export const isDistinct = (name: string): boolean => /[a-z\d][A-Z]|[a-zA-Z\d]_[a-zA-Z\d]/.test(name);

export const isPattern = (path: string): boolean => path.includes("*");

/** Whether a path is, or lies in, what is cited. */
export function matcherOf({ path }: Pick<Citation, "path">): (used: string) => boolean {
  if (isPattern(path)) return picomatch(withPlainParentheses(path), { dot: true });
  return (used) => used === path || (path.endsWith("/") && `${used}/`.startsWith(path));
}

/** What a lesson is limited to. With nothing, it holds for all work. */
export const scopeOf = ({ cites }: Pick<Lesson, "cites">): Citation[] => cites.filter(({ isPointer }) => !isPointer);

export const pathsOf = (lesson: Pick<Lesson, "cites">): string[] => {
  const scope = scopeOf(lesson);
  const isWithinAnother = ({ path, name }: Citation) =>
    name && scope.some((each) => !each.name && matcherOf(each)(path));
  return [...new Set(scope.filter((each) => !isWithinAnother(each)).map(({ path }) => path))];
};
