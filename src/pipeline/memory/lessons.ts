import { createHash } from "node:crypto";
import { Type } from "typebox";
import { Damage, fieldIn, fits, Id, parseStored, Prose, type Stored } from "../stored.ts";

export const MEMORY_REF = "refs/castle/memory";
export const MEMORY_FILE = "memory.json";

export const MOST_LESSONS = 200;
export const LONGEST_LESSON = 400;

/** Code that a lesson names, and where that was last found. */
export const Citation = Type.Object({
  /** A file, a folder with its slash, or a pattern. For a `name`, the file that holds it. */
  path: Id,
  /** A function, type or the like. */
  name: Type.Optional(Id),
  /** The path as the lesson has it, once it has been renamed. */
  was: Type.Optional(Id),
  /** The lesson points there, as in "use `src/dates.ts`", and holds for other paths too. */
  isPointer: Type.Optional(Type.Boolean()),
});
export type Citation = Stored<typeof Citation>;

export const Lesson = Type.Object({
  id: Id,
  text: Prose,
  /** The writer who typed or ticked it, when it was kept, and the comment, run or pull request that it came from. */
  by: Id,
  how: Type.Enum(["typed", "ticked"]),
  at: Id,
  url: Id,
  cites: Type.Array(Citation),
  /** The commit of the default branch at which `cites` last held. */
  commit: Id,
});
export type Lesson = Stored<typeof Lesson>;

/** By lesson id, what a change did. `gone` is for its code, and `replaced` for an edit of its comment. */
export const Outcomes = Type.Record(Id, Type.Enum(["kept", "known", "full", "forgotten", "replaced", "gone"]));
export type Outcomes = Stored<typeof Outcomes>;

export const Memory = Type.Object({
  format: Type.Literal(1),
  /** The oldest first. */
  lessons: Type.Array(Lesson),
  /** The latest changes, so that one which is tried again is made once and gets the same answer. */
  changes: Type.Array(Type.Object({ id: Id, outcomes: Outcomes })),
});
export type Memory = Stored<typeof Memory>;

export const NO_MEMORY: Memory = { format: 1, lessons: [], changes: [] };

/** Of a damaged file, the lessons that are still whole. Throws for a later version's format. */
export function parseMemory(text: string | undefined): { memory: Memory; damage?: string } {
  try {
    return { memory: parseStored(Memory, text, MEMORY_FILE) };
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
    const found = fieldIn(text ?? "", "lessons");
    const lessons = Array.isArray(found) ? found.filter((each) => fits(Lesson, each)) : [];
    return { memory: { ...NO_MEMORY, lessons }, damage: error.message };
  }
}

/** The same for two texts that differ only in letter case, spaces, quotes, backticks or their full stop. */
export function lessonId(text: string): string {
  const words = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[`"'“”‘’\\\s]/g, "")
    .replace(/(?<![.!])[.!]+$/, "");
  return createHash("sha256").update(words).digest("hex").slice(0, 6);
}

export const isLessonId = (word: string): boolean => /^[\da-f]{6}$/.test(word);

export interface Edit {
  add?: readonly Lesson[];
  forget?: readonly string[];
  /** The comment at `url` now asks for these lessons and no others. */
  only?: { url: string; ids: readonly string[] };
}

/** The lessons after an edit. A full memory takes no more: no one's lesson makes way unasked. */
export function edited(
  before: readonly Lesson[],
  { add = [], forget = [], only }: Edit,
): { lessons: Lesson[]; outcomes: Outcomes } {
  const outcomes: Record<string, Outcomes[string]> = {};
  for (const { id, url } of before) {
    if (forget.includes(id)) outcomes[id] = "forgotten";
    else if (url === only?.url && !only.ids.includes(id)) outcomes[id] = "replaced";
  }
  const lessons = before.filter(({ id }) => !Object.hasOwn(outcomes, id));
  for (const lesson of add) {
    const isKnown = lessons.some(({ id }) => id === lesson.id);
    outcomes[lesson.id] ??= isKnown ? "known" : lessons.length < MOST_LESSONS ? "kept" : "full";
    if (!isKnown && outcomes[lesson.id] === "kept") lessons.push(lesson);
  }
  return { lessons, outcomes };
}
