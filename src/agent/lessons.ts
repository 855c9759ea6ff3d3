import { BUDGET, fitting, lineOf } from "../pipeline/memory/budget.ts";
import type { Lesson } from "../pipeline/memory/lessons.ts";
import { matcherOf, scopeOf } from "../pipeline/memory/mentions.ts";
import { lines, section } from "./briefing.ts";

const TITLE = "The team's lessons";
const LEAD =
  "They come from earlier corrections, and hold for this work unless the issue or a later instruction differs.";

const wordsIn = (text: string) => new Set(text.toLowerCase().match(/[\p{L}\d_]{5,}/gu));

/** The lessons that one conversation has yet to see. Each is handed over once, as long as the budget lasts. */
export class DueLessons {
  #unseen: { lesson: Lesson; covers: ((path: string) => boolean)[] }[];
  readonly #atIssue: string[];
  readonly #left = { ...BUDGET };

  /** `said` is the conversation so far. If not all fit, those that share the most words with the `task` go first, then the newest. */
  constructor(lessons: readonly Lesson[], task: { text: string; paths: string[] }, said: string) {
    this.#atIssue = [...task.paths];
    const words = wordsIn(task.text);
    const shared = ({ text }: Lesson) => [...wordsIn(text)].filter((word) => words.has(word)).length;
    const seen = lessons.filter((lesson) => said.includes(lineOf(lesson)));
    fitting(seen, this.#left);
    this.#unseen = lessons
      .filter((lesson) => !seen.includes(lesson))
      .toReversed()
      .toSorted((a, b) => shared(b) - shared(a))
      .map((lesson) => ({ lesson, covers: scopeOf(lesson).map(matcherOf) }));
  }

  for(touched: string[]): string {
    const paths = [...this.#atIssue.splice(0), ...touched];
    const due = this.#unseen.filter(
      ({ covers }) => covers.length === 0 || paths.some((path) => covers.some((matches) => matches(path))),
    );
    this.#unseen = this.#unseen.filter((each) => !due.includes(each));
    const given = fitting(
      due.map(({ lesson }) => lesson),
      this.#left,
    );
    return section(TITLE, given.length > 0 && lines(LEAD, ...given.map(lineOf)));
  }
}
