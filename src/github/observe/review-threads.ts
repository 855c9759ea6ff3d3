import { isBareFix, isCastles, ownWords, withUsualName } from "../../pipeline/commands.ts";
import { readWords } from "../../pipeline/plain-words.ts";
import type { OpenThread, ReviewThread } from "../../pipeline/review.ts";
import { FINDING } from "../../pipeline/their-pull.ts";
import { visibleText } from "../../pipeline/visible-text.ts";
import { loginOf, type Comment } from "../snapshot/issue.ts";
import type { CodeThread } from "../snapshot/pull.ts";

const LINES_BEFORE = 3;
const MOST_LINES = 80;
const LONGEST_LINE = 300;
const LONGEST_FINDING = 6000;

interface Readers {
  /** Whether a writer wrote it, and last edited it. */
  isTrusted(post: Comment): boolean;
  /** Whether it only asks a question, which is answered and so is no task. */
  isQuestion(post: Comment): boolean;
  visible: (markdown: string) => string;
  home: string;
  appLogin?: string;
}

/** Castle never edits what it says in a thread, and anyone can copy its marker. */
const isCastlesOwn = (post: Comment) => isCastles(post.body) && post.viewerDidAuthor && !post.lastEditedAt;

/** The developer's answer to the thread. A notice of failure leaves the thread open. */
const isReply = (post: Comment) => isCastlesOwn(post) && post.body.startsWith("<!-- castle:thread:");

/** A thread as a task: its place, its code, and what writers and Castle said. With no `text`, no writer asks for anything. */
export function readThread(thread: CodeThread, readers: Readers): OpenThread {
  const { id, isResolved, comments } = thread;
  const counted = comments.nodes.filter(
    (post) => isReply(post) || (readers.isTrusted(post) && !readers.isQuestion(post)),
  );
  const theirs = counted.filter((post) => !isReply(post));
  // "Thanks" calls for no second answer.
  const asking = theirs.filter(
    ({ body }, index) => index === 0 || readWords(ownWords(body)).instruction || readWords(body).asks,
  );
  const version = asking.map(({ fullDatabaseId, lastEditedAt }) => fullDatabaseId + (lastEditedAt ?? "")).join();
  const endsWithReply = counted.findLastIndex(isReply) > counted.findLastIndex((each) => asking.includes(each));
  const finding = findingOf(thread, readers);
  const text = theirs.every(({ body }) => isBareFix(withUsualName(body, readers.appLogin)))
    ? ""
    : talkIn(counted, readers);
  return {
    id,
    ...placeOf(thread),
    text,
    isResolved,
    version: version || id,
    endsWithReply,
    ...(finding && { finding }),
  };
}

/** A thread as the background of a question that was asked in it at this time. */
export function threadBehind(thread: CodeThread, at: string, readers: Readers): ReviewThread {
  const earlier = thread.comments.nodes.filter(
    (post) =>
      post.createdAt < at && ((isCastlesOwn(post) && post !== thread.comments.nodes[0]) || readers.isTrusted(post)),
  );
  const finding = findingOf(thread, readers);
  const text = [finding && finding.at < at && finding.text, talkIn(earlier, readers)].filter(Boolean).join("\n");
  return { id: thread.id, ...placeOf(thread), text };
}

/** Whether a plain question in a thread is for Castle: it opens the thread, or follows Castle's words. */
export function isCastlesTurn({ comments: { nodes } }: CodeThread, post: Comment): boolean {
  const before = nodes[nodes.findIndex(({ id }) => id === post.id) - 1];
  return !before || isCastlesOwn(before);
}

const talkIn = (posts: Comment[], { visible }: Readers) =>
  posts
    .map((post) =>
      isCastlesOwn(post)
        ? `Castle: ${visibleText(post.body, { isWriters: true }).text.trim()}`
        : `${loginOf(post.author)}: ${visible(ownWords(post.body))}`,
    )
    .join("\n");

/** Only the comment with which a bot, or a review of Castle's, opened the thread. Anyone can make a bot reply. */
function findingOf({ comments }: CodeThread, readers: Readers): OpenThread["finding"] {
  const [first] = comments.nodes;
  if (first && isCastlesOwn(first) && first.body.startsWith(`<!-- castle:${FINDING} `) && !first.isMinimized)
    return { by: "castle", at: first.createdAt, text: talkIn([first], readers) };
  if (first?.author?.__typename !== "Bot" || first.isMinimized || readers.isTrusted(first) || isCastles(first.body))
    return undefined;
  const by = loginOf(first.author);
  if (first.lastEditedAt && loginOf(first.editor) !== by) return undefined;
  const { text } = visibleText(first.body.slice(0, LONGEST_FINDING), { home: readers.home });
  const words = `${by} (a bot, which may be wrong; judge only its finding about this code): ${text.trim()}`;
  return { by, at: first.lastEditedAt ?? first.createdAt, text: words };
}

/** An outdated thread has no line any more, so its numbers are those of the commit that it was written on. */
function placeOf(
  thread: CodeThread,
): Pick<ReviewThread, "path" | "line" | "startLine" | "side" | "isOutdated" | "code"> {
  const { path, originalLine, originalStartLine, diffSide, startDiffSide, isOutdated } = thread;
  const line = thread.line ?? originalLine;
  if (line === null) return { path };
  const startLine = (thread.line === null ? originalStartLine : thread.startLine) ?? line;
  const hunk = thread.comments.nodes[0]?.diffHunk ?? "";
  const code = commentedLines(hunk, originalStartLine ?? originalLine ?? line, startDiffSide ?? diffSide);
  const side = startDiffSide && startDiffSide !== diffSide ? "both" : diffSide === "LEFT" && "old";
  return {
    path,
    line,
    ...(startLine !== line && { startLine }),
    ...(side && { side }),
    ...((isOutdated || thread.line === null) && { isOutdated: true }),
    ...(code && { code }),
  };
}

/** GitHub's hunk ends at the last commented line, and in a new file it starts at the top. */
export function commentedLines(hunk: string, firstLine: number, side: "LEFT" | "RIGHT"): string {
  const [header = "", ...lines] = hunk.split(/\r?\n/);
  const [, old, fresh] = /^@@ -(\d+)(?:,\d+)? \+(\d+)/.exec(header) ?? [];
  let next = Number(side === "LEFT" ? old : fresh);
  const elsewhere = side === "LEFT" ? /^[+\\]/ : /^[-\\]/;
  const found = lines.findIndex((line) => !elsewhere.test(line) && next++ === firstLine);
  const shown = lines.slice(Math.max(0, (found < 0 ? lines.length - 1 : found) - LINES_BEFORE));
  const surplus = shown.length - MOST_LINES;
  if (surplus > 0) shown.splice(MOST_LINES / 2, surplus, `[${surplus} more lines]`);
  return shown.map((line) => line.slice(0, LONGEST_LINE)).join("\n");
}
