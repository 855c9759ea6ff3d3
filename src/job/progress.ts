const FIRST_MS = 10_000;
/** Forty edits an hour. They may count as new content, of which a token has 500 an hour for all of its issues. */
const APART_MS = 90_000;

/** When a stage next shows its progress. The more issues are `working`, the longer each waits for its turn. */
export function nextProgressAt(startedAt: number, shownAt: number | undefined, working: number): number {
  const others = Math.max(0, working - 1) * APART_MS;
  return shownAt === undefined ? startedAt + FIRST_MS + others : shownAt + APART_MS + others;
}
