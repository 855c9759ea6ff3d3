import pLimit from "p-limit";
import type { Config } from "../../config/schema.ts";
import { addresseeOf, isBareFix, isCastles, isForSomeoneElse, ownWords, saysMore } from "../../pipeline/commands.ts";
import { meaningOf } from "../../pipeline/meaning.ts";
import { plural } from "../../pipeline/plural.ts";
import type { ReviewThread } from "../../pipeline/review.ts";
import type { Bookmark, Note } from "../../pipeline/state.ts";
import type { Observed, Request } from "../../pipeline/tracker.ts";
import { visibleText, visibleTitle } from "../../pipeline/visible-text.ts";
import type { Trusts } from "../people.ts";
import type { PullThread, Review } from "../snapshot/pull.ts";
import {
  idOf,
  isOwn,
  loginOf,
  PAGE_SIZE,
  type Actor,
  type Comment,
  type Thread,
  type AuthoredText,
} from "../snapshot/issue.ts";

type Visible = (markdown: string) => string;

const LOOKUPS_AT_ONCE = 8;

type Trusted = Pick<Observed, "issue" | "notes" | "requests" | "passedOver"> & { threads: ReviewThread[] };

/** Something that someone wrote, and where. */
interface Entry {
  id: string;
  at: string;
  post: Comment | Review;
  thread?: string;
  /** A review that requests changes is a request even without words. */
  requestsChanges?: boolean;
}

/** Whether the request with this id was written on the pull request. */
export const isOnPull = (request: string, pull: PullThread | undefined): boolean =>
  entriesOf({ comments: [] }, pull ? [pull] : []).some(({ id }) => `${request}:`.startsWith(`${id}:`));

const threadsOf = (pulls: PullThread[]) => pulls.flatMap(({ reviewThreads }) => reviewThreads.nodes);

function entriesOf(thread: Pick<Thread, "comments">, pulls: PullThread[]): Entry[] {
  const entry = (kind: string, post: Comment) => ({
    id: `${kind}:${post.fullDatabaseId}`,
    at: post.createdAt,
    post,
  });
  const reviews = pulls
    .flatMap((pull) => pull.reviews.nodes)
    .flatMap(({ submittedAt: at, ...review }) =>
      at && review.state !== "DISMISSED"
        ? { ...entry("review", review), at, requestsChanges: review.state === "CHANGES_REQUESTED" }
        : [],
    );
  const inThreads = threadsOf(pulls).flatMap(({ id, comments }) =>
    comments.nodes.map((each) => ({ ...entry("thread", each), thread: id })),
  );
  return [
    ...[...thread.comments, ...pulls.flatMap((pull) => pull.comments.nodes)].map((each) => entry("comment", each)),
    ...reviews,
    ...inThreads,
  ].toSorted((a, b) => a.at.localeCompare(b.at));
}

interface TrustRules {
  trusts: Trusts;
  config: Config;
  /** When a writer last approved the issue's text. */
  approvedAt?: string;
  /** The repository's page. */
  home: string;
}

/**
 * What Castle obeys: the issue's visible text, trusted people's notes, requests and review threads, and what was left out.
 * Nothing that an outsider wrote is parsed here.
 */
export async function trustedText(thread: Thread, pulls: PullThread[], rules: TrustRules): Promise<Trusted> {
  const { config, home } = rules;
  const trusted = (actor: Actor) => rules.trusts(loginOf(actor));
  const counts = async ({ author, editor, lastEditedAt }: AuthoredText) =>
    (await trusted(author)) && (!lastEditedAt || trusted(editor));
  const title = visibleTitle(thread.issue.title);
  const leftOut = new Set(title.removed);
  const visible = (markdown: string) => {
    const shown = visibleText(markdown, { isWriters: true, home });
    for (const kind of shown.removed) leftOut.add(kind);
    return shown.text.trim();
  };

  const all = entriesOf(thread, pulls).filter(({ post }) => !isCastles(post.body));
  const candidates = all.filter(({ post }) => !post.isMinimized);
  const verdicts = await pLimit(LOOKUPS_AT_ONCE).map(candidates, ({ post }) => counts(post));
  const entries = candidates.filter((_, index) => verdicts[index]);
  const people = await peopleIn(entries, thread, rules.trusts);
  const said = notesAndRequestsIn(entries, { visible, people, owner: home.split("/").at(-2) ?? "", config, leftOut });
  const threads = tasksIn(pulls, entries, visible);

  const { body, state, labels, userContentEdits } = thread.issue;
  const authorsTrusted = [
    counts(thread.issue),
    ...(userContentEdits?.nodes ?? []).map(({ editor }) => trusted(editor)),
  ];
  const isWriters = (await Promise.all(authorsTrusted)).every(Boolean);
  const text = isWriters ? { body: visible(body) } : { body: "", unparsed: { body, home } };
  const ignored =
    thread.outsiders + candidates.filter(({ post }, index) => !verdicts[index] && post.body !== "").length;
  const hidden = all.length - candidates.length;
  const issue = {
    ...text,
    title: title.text,
    writtenAt: thread.issue.lastEditedAt ?? thread.issue.createdAt,
    open: state === "OPEN",
    labels: labels?.nodes.map(({ name }) => name) ?? [],
    blockers: blockersOf(thread),
    leftOut: [
      ...(ignored > 0
        ? [`${plural(ignored, "comment")} written or last edited by someone without write permission`]
        : []),
      ...(hidden > 0 ? [plural(hidden, "hidden comment")] : []),
      ...leftOut,
    ],
    ...(await lastOutsider(thread, trusted, rules.approvedAt)),
  };
  return { issue, threads, ...said };
}

/** Those who have written on the issue, and the writers whom a comment addresses. */
async function peopleIn(entries: Entry[], { issue, comments }: Thread, trusts: Trusts): Promise<string[]> {
  const authors = [issue, ...comments, ...entries.map(({ post }) => post)].map(({ author }) => loginOf(author));
  const doubtful = entries.flatMap(({ post, thread }) => {
    const { name, isSpokenTo } = (!thread && addresseeOf(post.body)) || {};
    return name && !isSpokenTo && !name.includes("/") && !authors.includes(name) ? name : [];
  });
  const verdicts = await pLimit(LOOKUPS_AT_ONCE).map(doubtful, (name) => trusts(name));
  return [...new Set([...authors, ...doubtful.filter((_, index) => verdicts[index])])];
}

interface EntryContext {
  visible: Visible;
  people: string[];
  owner: string;
  config: Config;
  leftOut: Set<string>;
}

/** What trusted entries ask for, and their words that are part of the task. A thread's words stay with it. */
function notesAndRequestsIn(
  entries: Entry[],
  context: EntryContext,
): Required<Pick<Trusted, "notes" | "requests" | "passedOver">> {
  const { visible, people, owner, config, leftOut } = context;
  const notes: Note[] = [];
  const requests: Request[] = [];
  const passedOver: Omit<Note, "text">[] = [];
  for (const { id, at, post, thread, requestsChanges } of entries) {
    const { body, url, lastEditedAt } = post;
    const by = loginOf(post.author);
    const meaning = meaningOf(body, { thread, requestsChanges, visible, config });
    const isPlain = meaning === undefined && !thread && body.trim() !== "";
    const isAside = isPlain && isForSomeoneElse(body, people, owner);
    if (isPlain && config.steering === "commands") leftOut.add("comments without `/castle` (`steering: commands`)");
    else if (isAside) passedOver.push({ id, by, url });

    const plain = isPlain && !isAside && config.steering !== "commands" ? visible(ownWords(body)) : "";
    const reply = plain && id.startsWith("comment:") ? [{ kind: "reply" } as const] : [];
    const { text = plain, commands = reply, mistakes = [] } = meaning ?? {};
    if (text) notes.push({ id, by, text, url, at, ...(lastEditedAt && { editedAt: lastEditedAt }) });
    requests.push(...commands.map((command, index) => ({ id: index ? `${id}:${index + 1}` : id, by, at, command })));
    for (const problem of mistakes) leftOut.add(`a command by ${by} (${problem})`);
  }
  return { notes, requests, passedOver };
}

/** The review threads in which one of these entries asks for something. */
function tasksIn(pulls: PullThread[], entries: Entry[], visible: Visible): ReviewThread[] {
  const trusted = new Set(entries.map(({ post }) => post));
  // Castle never edits a reply, and anyone can copy its marker.
  const isReply = (post: Comment) => isCastles(post.body) && post.viewerDidAuthor && !post.lastEditedAt;
  return threadsOf(pulls).flatMap(({ id, isResolved, path, line, originalLine, comments }) => {
    const counted = comments.nodes.filter((post) => trusted.has(post) || isReply(post));
    const theirs = counted.filter((post) => !isReply(post));
    if (theirs.every(({ body }) => isBareFix(body))) return [];
    const said = counted.map((post) =>
      isReply(post)
        ? `Castle: ${visibleText(post.body, { isWriters: true }).text.trim()}`
        : `${loginOf(post.author)}: ${visible(ownWords(post.body))}`,
    );
    // "Thanks" calls for no second answer.
    const asking = theirs.filter(({ body }, index) => index === 0 || saysMore(ownWords(body)));
    const version = asking.map(({ fullDatabaseId, lastEditedAt }) => fullDatabaseId + (lastEditedAt ?? "")).join();
    const endsWithReply = counted.findLastIndex(isReply) > counted.findLastIndex((each) => asking.includes(each));
    const location = { id, path, line: line ?? originalLine ?? undefined };
    return { ...location, text: said.join("\n"), isResolved, version, endsWithReply };
  });
}

/**
 * What lets the next stage skip most of a long thread, and not ask about the same outsiders again. An outsider's
 * comment stays theirs whoever edits it, so only the others need to be read again.
 */
export async function bookmarkOf(thread: Thread, trusts: Trusts): Promise<Bookmark["comments"]> {
  const newest = thread.comments.at(-1);
  if (!newest) return undefined;
  const wasJudged = (comment: Comment) => !comment.isMinimized && !isCastles(comment.body);
  // No one has asked about the author of a hidden comment, which may be shown again.
  const verdicts = await pLimit(LOOKUPS_AT_ONCE).map(
    thread.comments,
    async (comment) => isOwn(comment) || !wasJudged(comment) || trusts(loginOf(comment.author)),
  );
  const kept = thread.comments.filter((_, index) => verdicts[index]).map(({ id }) => id);
  const outsiders = thread.outsiders + thread.comments.length - kept.length;
  if (outsiders === 0 || kept.length > PAGE_SIZE) return undefined;
  return { until: Math.max(thread.until, idOf(newest)), kept, outsiders };
}

/** A job's token reaches no other private repository, so a blocker there is only counted. */
function blockersOf({ issue: { blockedBy, issueDependenciesSummary: summary, repository } }: Thread): string[] {
  if (!blockedBy || !summary) return [];
  const named = blockedBy.nodes.flatMap((blocker) => {
    if (!blocker || blocker.closed) return [];
    const { nameWithOwner } = blocker.repository;
    return `${nameWithOwner === repository.nameWithOwner ? "" : nameWithOwner}#${blocker.number}`;
  });
  // The count of open ones may lag behind a close, which must not pass for a hidden blocker.
  const hidden = Math.min(
    summary.blockedBy - named.length,
    summary.totalBlockedBy - blockedBy.nodes.filter(Boolean).length,
  );
  return hidden > 0 ? [...named, `${plural(hidden, "issue")} in a repository that Castle cannot read`] : named;
}

/**
 * When an outsider last wrote or edited the issue, since it was approved. A writer's issue is judged by its last editor.
 * An outsider's stays theirs whoever edits it, and a writer's later edit must not hide one of the outsider's.
 */
async function lastOutsider(
  { issue }: Thread,
  trusted: (actor: Actor) => Promise<boolean>,
  approvedAt = "",
): Promise<Pick<Observed["issue"], "outsiderAt" | "outsiderEditedAt">> {
  const edits = (issue.userContentEdits?.nodes ?? []).filter(({ editedAt }) => editedAt >= approvedAt);
  const history = edits.length === 0 || (await trusted(issue.author)) ? [] : edits;
  const changes = [
    ...(issue.lastEditedAt ? [{ actor: issue.editor, at: issue.lastEditedAt }] : []),
    // The history starts with the text as it was first written.
    ...history.flatMap(({ editor, editedAt }) => (editedAt > issue.createdAt ? { actor: editor, at: editedAt } : [])),
    ...issue.timelineItems.nodes.map(({ actor, createdAt }) => ({ actor, at: createdAt })),
  ];
  const latest = async (list: typeof changes) => {
    const since = list.filter(({ at }) => at >= approvedAt);
    const times = await Promise.all(since.map(async ({ actor, at }) => ((await trusted(actor)) ? [] : [at])));
    return times.flat().toSorted().at(-1);
  };
  const outsiderEditedAt = await latest(changes);
  const outsiderAt = outsiderEditedAt ?? (await latest([{ actor: issue.author, at: issue.createdAt }]));
  return { outsiderAt, outsiderEditedAt };
}
