import { saysMore } from "./commands.ts";
import { isBot } from "./notices.ts";
import { brokenChecks, type OpenThread, type PullView, type ReviewThread, type Rework } from "./review.ts";
import type { State } from "./state.ts";
import type { Request } from "./tracker.ts";

interface Asked {
  thread?: string;
  guidance: string;
}

/** Guidance such as "the bot's comments" or "all of the review". */
const ABOUT_THE_REVIEW = /\b(?:bot|reviews?|threads?|findings?|suggestions|feedback|comments|nits|everything)\b/i;

/** A person may have written while the answer was being worked on, so the order in the thread is only a last resort. */
function isAnswered({ answered = {} }: State, { id, version, endsWithReply }: ReviewThread): boolean {
  return id in answered ? answered[id] === version : endsWithReply === true;
}

/** A writer's `/castle fix` adopts what a bot had found by then, unless it is about something else. */
function adopts({ finding, text }: OpenThread, { thread, guidance }: Asked, request?: Request): boolean {
  if (!finding || !request || isBot(request.by) || finding.at > request.at) return false;
  if (thread || text) return true;
  if (request.id.startsWith("review:") && !saysMore(guidance)) return false;
  const names = guidance.toLowerCase().match(/[a-z]{5,}/g) ?? [];
  return (
    !saysMore(guidance) ||
    ABOUT_THE_REVIEW.test(guidance) ||
    names.some((name) => finding.by.toLowerCase().startsWith(name))
  );
}

/** What `/castle fix` is about: one thread, or everything that stands between the pull request and its merge. */
export function fixesFor(state: State, view: PullView, asked: Asked, request?: Request): Partial<Rework> {
  const tasks = view.threads.flatMap((open) => {
    const { finding, ...thread } = open;
    const text = [adopts(open, asked, request) && finding?.text, thread.text].filter(Boolean).join("\n");
    return text ? { ...thread, text } : [];
  });
  if (asked.thread) return { threads: tasks.filter(({ id }) => id === asked.thread), asked: true, open: true };
  const checks = brokenChecks(view.checks);
  const threads = tasks.filter((thread) => !thread.isResolved && !isAnswered(state, thread));
  const open = !view.conflicts || asked.guidance !== "" || threads.length + checks.length > 0;
  return { threads, checks, merge: view.conflicts && !view.inMergeQueue, asked: true, open };
}
