import { fitting } from "../pipeline/memory/budget.ts";
import { lessonId, MOST_LESSONS, type Lesson, type Outcomes } from "../pipeline/memory/lessons.ts";
import { pathsOf } from "../pipeline/memory/mentions.ts";
import { offerSection } from "../pipeline/memory/offers.ts";
import { codes } from "./code.ts";
import { code, inline } from "./escape.ts";
import { brief, list, listOf, paragraphs, titled } from "./layout.ts";

/** A text that someone wanted kept, and that cannot be a lesson. */
export interface Refusal {
  text: string;
  why: string;
}

const FULL = `Castle holds ${MOST_LESSONS} lessons, which is the most. \`castle memory\` lists them, and \`/castle forget <id>\` makes room`;
const CROWDED =
  "There are now more lessons for all work than a role is given, so each gets those closest to its issue. Name a path in a lesson, or move lasting rules to `AGENTS.md`.";

/** For a pull request's description. A local run's report has no boxes, since no merge of it is seen. */
export function offeredLessons(texts: readonly string[], canBeTicked: boolean): string {
  if (!canBeTicked) return titled("Lessons from the corrections, for `/castle remember` or AGENTS.md", listOf(texts));
  return offerSection(
    texts.map(lessonId),
    texts.map((text) => ({ text: inline(text), isTicked: false })),
  );
}

function reachOf(lesson: Lesson): string {
  const paths = pathsOf(lesson);
  return paths.length > 0 ? `work on ${codes(paths)}` : "all work";
}

function lineOn(lesson: Lesson, outcome: Outcomes[string] | undefined): string {
  const [id, text] = [code(lesson.id), inline(lesson.text)];
  if (outcome === "full") return `Not kept, since ${FULL}: ${text}`;
  return outcome === "known" ? `Already kept as ${id}: ${text}` : `Kept as ${id}, for ${reachOf(lesson)}: ${text}`;
}

interface Result {
  add?: readonly Lesson[];
  forget?: readonly string[];
  refused?: Refusal[];
  outcomes: Outcomes;
  /** All the lessons afterwards. */
  lessons: readonly Lesson[];
}

/** What came of a change to the memory. */
export function memoryAnswer({ add = [], forget = [], refused = [], outcomes, lessons }: Result): string {
  const having = (outcome: Outcomes[string]) => Object.keys(outcomes).filter((id) => outcomes[id] === outcome);
  const about = (ids: string[], words: (named: string) => string) => (ids.length > 0 ? [words(codes(ids))] : []);
  const unknown = forget.filter((id) => !Object.hasOwn(outcomes, id));
  const items = [
    ...add.map((lesson) => lineOn(lesson, outcomes[lesson.id])),
    ...refused.map(({ text, why }) => `Not kept, since ${why}${text && `: ${brief(text, 100)}`}`),
    ...about(having("forgotten"), (ids) => `Forgot ${ids}.`),
    ...about(unknown, (ids) => `There is no lesson ${ids}. \`castle memory\` lists the ids.`),
    ...about(having("replaced"), (ids) => `The edit replaces ${ids}.`),
    ...about(having("gone"), (ids) => `Dropped ${ids}, whose code is gone.`),
  ];
  const kept = add.filter(({ id }) => outcomes[id] === "kept");
  const general = lessons.filter((lesson) => pathsOf(lesson).length === 0);
  const isCrowded = kept.some((lesson) => pathsOf(lesson).length === 0) && fitting(general).length < general.length;
  const undo = kept.length > 0 && `\`/castle forget ${kept.length > 1 ? "<id>" : kept[0]?.id}\` takes a lesson back.`;
  return paragraphs(items.length > 1 ? `Castle's memory:\n\n${list(items)}` : items[0], isCrowded && CROWDED, undo);
}
