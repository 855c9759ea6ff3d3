import pLimit from "p-limit";
import type { Config } from "../../config/schema.ts";
import { addresseeOf, isCastles, isForSomeoneElse, ownWords, withUsualName } from "../../pipeline/commands.ts";
import { afterEdit } from "../../pipeline/edits.ts";
import { meaningOf, meaningOfWords, type Meaning } from "../../pipeline/meaning.ts";
import { isMemoryCommand } from "../../pipeline/memory/commands.ts";
import { isBot } from "../../pipeline/notices.ts";
import { plural } from "../../pipeline/plural.ts";
import type { OpenThread } from "../../pipeline/review.ts";
import type { Bookmark, Note, State } from "../../pipeline/state.ts";
import type { Observed, Request } from "../../pipeline/tracker.ts";
import { visibleText, visibleTitle } from "../../pipeline/visible-text.ts";
import type { Trusts } from "../people.ts";
import type { CodeThread, PullThread, Review } from "../snapshot/pull.ts";
import {
  idOf,
  isOwn,
  loginOf,
  PAGE_SIZE,
  type Actor,
  type Comment,
  type EditedText,
  type Thread,
  type AuthoredText,
} from "../snapshot/issue.ts";
import { isCastlesTurn, readThread, threadBehind } from "./review-threads.ts";

type Visible = (markdown: string) => string;

const LOOKUPS_AT_ONCE = 8;
const NEVER = "9999";

type Trusted = Pick<Observed, "issue" | "notes" | "requests" | "passedOver"> & { threads: OpenThread[] };

/** Something that someone wrote, and where. */
interface Entry {
  id: string;
  at: string;
  post: Comment | Review;
  thread?: CodeThread;
  /** It is in a thread, and came with a review that requests changes. There even a question is a task. */
  isInChangeRequest?: boolean;
  /** A review that requests changes is a request even without words. */
  requestsChanges?: boolean;
}

/** Where on the pull request the request with this id was written, if it was. */
export const entryOnPull = (request: string, pull: PullThread | undefined): Entry | undefined =>
  entriesOf({ comments: [] }, pull ? [pull] : []).find(({ id }) => `${request}:`.startsWith(`${id}:`));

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
  const inThreads = threadsOf(pulls).flatMap((where) =>
    where.comments.nodes.map((each) => ({
      ...entry("thread", each),
      thread: where,
      isInChangeRequest: ["CHANGES_REQUESTED", "DISMISSED"].includes(each.pullRequestReview?.state ?? ""),
    })),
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
  appLogin?: string;
  /** What the record has of earlier comments. */
  known?: Pick<State, "consumed" | "taken" | "theirPull">;
}

/**
 * What Castle obeys: the issue's visible text, trusted people's notes, requests and review threads, and what was left out.
 * Nothing that an outsider wrote is parsed here.
 */
export async function trustedText(thread: Thread, pulls: PullThread[], rules: TrustRules): Promise<Trusted> {
  const { home } = rules;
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
  const entries = candidates
    .filter((_, index) => verdicts[index])
    .map((entry) => ({ ...entry, post: { ...entry.post, body: withUsualName(entry.post.body, rules.appLogin) } }));
  const people = await peopleIn(entries, thread, rules.trusts);
  const first = thread.comments.find((each) => isOwn(each) && /^<!-- castle:(?:status|answer)/.test(each.body));
  const context = {
    ...rules,
    visible,
    people,
    leftOut,
    threads: threadsOf(pulls),
    owner: home.split("/").at(-2) ?? "",
  };
  const said = notesAndRequestsIn(entries, {
    ...context,
    startedAt: (!rules.known?.theirPull && first?.createdAt) || NEVER,
  });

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
  return { issue, ...said };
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

interface EntryContext extends TrustRules {
  visible: Visible;
  people: string[];
  owner: string;
  leftOut: Set<string>;
  threads: CodeThread[];
  /** When Castle first wrote on the issue. On someone else's pull request, plain words are never addressed to it. */
  startedAt: string;
}

/** What an entry with no command in it means. Nothing, if it is not for Castle. */
function plainMeaning({ id, at, post, thread, isInChangeRequest }: Entry, context: EntryContext): Meaning | undefined {
  const { visible, people, owner, config, leftOut, startedAt, known } = context;
  if (post.body.trim() === "") return { commands: [], text: "" };
  if (config.steering === "commands") {
    if (!thread) leftOut.add("comments without `/castle` (`steering: commands`)");
    return { commands: [], text: "" };
  }
  if (isForSomeoneElse(post.body, people, owner)) return undefined;
  const words = visible(ownWords(post.body));
  const isPersons = !isBot(loginOf(post.author));
  const meaning = meaningOfWords(words);
  if (thread) {
    const isAsked = isPersons && !isInChangeRequest && !meaning.text && isCastlesTurn(thread, post) && at > startedAt;
    return { commands: isAsked ? meaning.commands.filter(({ kind }) => kind === "ask") : [], text: "" };
  }
  // The discussion from before Castle started is background, questions and all. So is what earlier versions took.
  const wasAnswered = known?.consumed.some((each) => each.startsWith(`${id}:is-ask-`));
  const isBackground =
    (at < startedAt && !wasAnswered) || (!meaning.text && known?.taken.some((taken) => taken.id === id));
  if (!isPersons) return { commands: [], text: words };
  const { commands, text } = isBackground ? { commands: [{ kind: "reply" } as const], text: words } : meaning;
  return { commands: commands.filter(({ kind }) => kind === "ask" || id.startsWith("comment:")), text };
}

/** What trusted entries ask for, and their words that are part of the task. A thread's words stay with it. */
function notesAndRequestsIn(
  entries: Entry[],
  context: EntryContext,
): Required<Pick<Trusted, "notes" | "requests" | "passedOver" | "threads">> {
  const { visible, config, home, known } = context;
  const notes: Note[] = [];
  const requests: Request[] = [];
  const passedOver: Omit<Note, "text">[] = [];
  const trusted = new Set(entries.map(({ post }) => post.id));
  const questions = new Set<string>();
  const readers = {
    appLogin: context.appLogin,
    visible,
    home,
    isTrusted: ({ id }: Comment) => trusted.has(id),
    isQuestion: ({ id }: Comment) => questions.has(id),
  };
  for (const entry of entries) {
    const { id, at, post, thread, requestsChanges } = entry;
    const { body, url, lastEditedAt } = post;
    const by = loginOf(post.author);
    const typed = meaningOf(body, { thread: thread?.id, url, requestsChanges, visible, config });
    const meaning = typed ?? plainMeaning(entry, context);
    if (!meaning && !thread) passedOver.push({ id, by, url });
    const { text = "", commands = [] } = meaning ?? {};
    if (text) notes.push({ id, by, text, url, at, ...(lastEditedAt && { editedAt: lastEditedAt }) });
    const isNoTask = (command: Request["command"]) => command.kind === "ask" || (isMemoryCommand(command) && !text);
    if (commands.length > 0 && commands.every(isNoTask)) questions.add(post.id);
    for (const [index, command] of commands.entries()) {
      const about = thread && command.kind === "ask" && threadBehind(thread, at, readers);
      const request = { id: index ? `${id}:${index + 1}` : id, by, at, command, ...(about && { about }) };
      requests.push(lastEditedAt ? afterEdit(request, lastEditedAt, known?.consumed ?? []) : request);
    }
  }
  const threads = context.threads.map((thread) => readThread(thread, readers));
  return { notes, requests, passedOver, threads: threads.filter(({ text, finding }) => text || finding) };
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
export async function lastOutsider(
  { issue }: { issue: EditedText },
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
