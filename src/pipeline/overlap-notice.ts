import { toRequester } from "./notices.ts";
import type { Overlap } from "./overlap.ts";
import type { Draft } from "./readonly.ts";
import type { State } from "./state.ts";
import { enqueue } from "./transitions.ts";

const LISTED_PATHS = 5;

/** `code` makes a path safe for where the words go. */
export function overlapWords(overlaps: readonly Overlap[], code: (path: string) => string): string {
  const others = overlaps.map(({ issue, paths }) => {
    const more = paths.length > LISTED_PATHS ? ` and ${paths.length - LISTED_PATHS} more` : "";
    return `#${issue} changes the same lines in ${paths.slice(0, LISTED_PATHS).map(code).join(", ")}${more}.`;
  });
  return `${others.join(" ")} Expect a conflict in the pull request that is merged later.`;
}

/** Keeps the other issues that change the same lines. Whoever asked for the work is told of each once. */
export function takeOverlaps(state: Draft<State>, overlaps: Draft<Overlap>[]): void {
  const news = overlaps.filter(({ issue }) => !state.overlaps?.some((known) => known.issue === issue));
  if (overlaps.length > 0) state.overlaps = overlaps;
  else delete state.overlaps;
  if (news.length > 0)
    enqueue(
      state,
      toRequester(
        state,
        "overlap",
        overlapWords(news, (path) => `\`${path}\``),
      ),
    );
}
