import pLimit from "p-limit";
import { commandIn, isCastles, isCommand } from "../pipeline/commands.ts";
import { withoutInvisible } from "../pipeline/invisible.ts";
import type { Note } from "../pipeline/state.ts";
import type { Observed, Request } from "../pipeline/tracker.ts";
import { visibleText } from "../pipeline/visible-text.ts";
import { plural } from "../render/figures.ts";
import { loginOf, type Actor, type Thread, type Writing } from "./thread.ts";

type Trusts = (login: string) => Promise<boolean>;

const LOOKUPS_AT_ONCE = 8;

/** What of a thread counts: the issue's visible text, trusted people's notes and requests, and what was left out. */
export async function trustedText(
  thread: Thread,
  trusts: Trusts,
): Promise<Pick<Observed, "issue" | "notes" | "requests">> {
  const trusted = (actor: Actor) => trusts(loginOf(actor));
  const counts = async ({ author, editor, lastEditedAt }: Writing) =>
    (await trusted(author)) && (!lastEditedAt || trusted(editor));
  const removed = new Set<string>();
  const visible = (markdown: string) => {
    const shown = visibleText(markdown);
    for (const kind of shown.removed) removed.add(kind);
    return shown.text.trim();
  };

  const candidates = thread.comments.filter(({ body, isMinimized }) => !isCastles(body) && !isMinimized);
  const verdicts = await pLimit(LOOKUPS_AT_ONCE).map(candidates, counts);
  const notes: Note[] = [];
  const requests: Request[] = [];
  for (const { fullDatabaseId, author, createdAt, body } of candidates.filter((_, index) => verdicts[index])) {
    const [id, by, command] = [`comment:${fullDatabaseId}`, loginOf(author), commandIn(body)];
    const text = command ? command.kind === "retry" && visible(command.guidance) : visible(body);
    if (text) notes.push({ id, by, text });
    if (command ? isCommand(command) : text)
      requests.push({ id, by, at: createdAt, command: command && isCommand(command) ? command : { kind: "reply" } });
  }

  const { title, body, state } = thread.issue;
  // A title is plain text, in which only characters can hide.
  const text = { title: withoutInvisible(title).trim(), body: visible(body) };
  if (text.title !== title.trim()) removed.add("invisible characters");
  const ignored = verdicts.filter((verdict) => !verdict).length;
  const leftOut = [
    ...(ignored > 0
      ? [`${plural(ignored, "comment")} written or last edited by someone without write permission`]
      : []),
    ...removed,
  ];
  return {
    issue: { ...text, open: state === "OPEN", leftOut, outsiderAt: await outsiderAt(thread, trusted) },
    notes,
    requests,
  };
}

/**
 * When an outsider last had a hand in the issue. A writer's issue is judged by its last editor. An outsider's stays
 * theirs whoever edits it, and a writer's later touch must not cover an edit of theirs.
 */
async function outsiderAt({ issue }: Thread, trusted: (actor: Actor) => Promise<boolean>): Promise<string | undefined> {
  const history = (await trusted(issue.author)) ? [] : (issue.userContentEdits?.nodes ?? []);
  const touches = [
    { actor: issue.author, at: issue.createdAt },
    ...(issue.lastEditedAt ? [{ actor: issue.editor, at: issue.lastEditedAt }] : []),
    ...history.map(({ editor, editedAt }) => ({ actor: editor, at: editedAt })),
    ...issue.timelineItems.nodes.map(({ actor, createdAt }) => ({ actor, at: createdAt })),
  ];
  const times = await Promise.all(touches.map(async ({ actor, at }) => ((await trusted(actor)) ? [] : [at])));
  return times.flat().toSorted().at(-1);
}
