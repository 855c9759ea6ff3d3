import { withoutInvisible } from "../invisible.ts";
import type { Lesson } from "./lessons.ts";
import { scopeOf } from "./mentions.ts";

/** The characters that one conversation may spend on lessons for all work, and on those for some paths. */
export const BUDGET = { general: 2000, scoped: 2000 };

export const movesOf = ({ cites }: Lesson): string =>
  cites.flatMap(({ was, path }) => (was && was !== path ? ` (${was} is now ${path})` : [])).join("");

/** A lesson as a role reads it. */
export const lineOf = (lesson: Lesson): string =>
  `- ${withoutInvisible(lesson.text + movesOf(lesson)).replace(/\s+/g, " ")}`;

/** Those of the lessons that fit, in their order. It takes their cost from `left`. */
export const fitting = (lessons: readonly Lesson[], left = { ...BUDGET }): Lesson[] =>
  lessons.filter((lesson) => {
    const [share, { length }] = [scopeOf(lesson).length === 0 ? "general" : "scoped", lineOf(lesson)] as const;
    if (length > left[share]) return false;
    left[share] -= length;
    return true;
  });
