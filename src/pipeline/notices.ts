import { needsPerson, takesReply } from "./ends.ts";
import type { Draft } from "./readonly.ts";
import { isPublished, mainOf } from "./repos.ts";
import type { PullView } from "./review.ts";
import { HOME, isActive, type Caveat, type Effect, type State } from "./state.ts";
import { isApproved } from "./work.ts";

// An edit of the status comment notifies no one. A notice is a new comment, where the request was made.

export type Notice = Extract<Effect, { kind: "notice" }>;

/** Stands for the request, where Castle follows up its pull request unasked. */
export const ON_PULL = "pull";

export const isBot = (login: string): boolean => login.endsWith("[bot]");

/** The answer to a request. With no text, it says where the work stands and what to type. */
export const answerTo = ({ id, by }: { id: string; by: string }, text?: string): Notice => ({
  kind: "notice",
  id,
  request: id,
  to: by,
  ...(text && { text }),
});

/** For the person who last asked for work. Each `id` is posted once. */
export const toRequester = ({ requester, step }: State, id: string, text?: string): Notice => ({
  kind: "notice",
  id: `${id}:${step}`,
  ...(requester && { request: requester.id, to: requester.by }),
  ...(text && { text }),
});

/** Nothing, if no one has to act on how the work ended. */
export function noticeOfEnd(state: State): Notice[] {
  const { end } = state;
  if (!end || !needsPerson(end)) return [];
  const notice = { ...toRequester(state, `${end.cause}:${end.at}`), isOfEnd: true };
  // Plain words in a review thread are about its code, so they would not count as the reply.
  return [takesReply(end) && notice.request?.startsWith("thread:") ? { ...notice, request: ON_PULL } : notice];
}

/** An end that is over before anyone was told of it is no news. */
export function dropNoticeOfEnd(state: Draft<State>): void {
  state.owed = state.owed.filter((effect) => effect.kind !== "notice" || !effect.isOfEnd);
}

/** Why the results in a ready pull request's description are not the latest word. A draft has its own banner. */
export function caveatOf(state: State, view: PullView | undefined): Caveat | undefined {
  const main = mainOf(state);
  if (!view || isActive(state)) return state.caveat;
  if (!main?.pull || main.pull.draft || state.theirPull) return undefined;
  if (!isApproved(state.repos[HOME]) || !isPublished(state)) return "unfinished";
  if (state.end?.cause === "checks") return "checks";
  // Just after a push, GitHub may still name an earlier commit.
  const isKnown = Object.values(state.repos).some(
    ({ pushed, published }) => pushed === view.head || published.includes(view.head),
  );
  return isKnown ? undefined : "pushed";
}
