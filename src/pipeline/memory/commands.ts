import { isLessonId } from "./lessons.ts";

/** `url` is the comment's. */
export type MemoryCommand = { kind: "remember"; rule: string; url?: string } | { kind: "forget"; ids: string[] };

export const isMemoryCommand = (command: { kind: string }): command is MemoryCommand =>
  command.kind === "remember" || command.kind === "forget";

const MOST_IDS = 50;

/** The lessons that follow `/castle forget`. Nothing, unless every word is an id. */
export function idsIn(argument: string): string[] | undefined {
  const words = (argument.toLowerCase().match(/[^\s,;&*`"'“”#]+/g) ?? []).filter(
    (word) => !/^(?:lessons?|and|please)$/.test(word),
  );
  return words.length > 0 && words.length <= MOST_IDS && words.every(isLessonId) ? [...new Set(words)] : undefined;
}
