/**
 * Matches `refactor(api): ...`, `[Docs] ...` or `Refactor the parser`, but not `refactor!: ...`, which declares a
 * breaking change.
 */
const NO_BEHAVIOUR =
  /^\s*\[?(refactor(ing|ed|s)?|docs?|documentation|tests?|style|perf|performance|chore)(\([^)]*\))?([\]:\s]|$)/i;

/** Whether the commits' subjects all declare that behaviour stays as it is. No plan is there to say so. */
export const declaresNoBehaviour = (subjects: string[]): boolean =>
  subjects.length > 0 && subjects.every((subject) => NO_BEHAVIOUR.test(subject));
