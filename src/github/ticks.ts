import { normalised } from "../pipeline/invisible.ts";
import { offersIn } from "../pipeline/memory/offers.ts";
import { ticksIn, type Revision, type Tick } from "../pipeline/memory/ticks.ts";
import { isBot } from "../pipeline/notices.ts";
import type { Api, Repo } from "./api.ts";
import type { Trusts } from "./people.ts";
import { loginOf, type Actor } from "./snapshot/issue.ts";

/** GitHub keeps the first version and the latest 99. */
const KEPT_EDITS = 100;

const EDITS = `query DescriptionEdits($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) {
    body lastEditedAt author { __typename login } editor { __typename login }
    userContentEdits(first: ${KEPT_EDITS}) { nodes { editedAt deletedAt diff editor { __typename login } } }
  } }
}`;

interface Description {
  body: string;
  lastEditedAt: string | null;
  author: Actor;
  editor: Actor;
  userContentEdits: {
    nodes: ({ editedAt: string; deletedAt: string | null; diff: string | null; editor: Actor } | null)[];
  } | null;
}

/** The ticked lessons in a description that Castle wrote. The text and its history come from one query, so they agree. */
export async function readTicks(api: Api, where: Repo & { number: number }, trusts: Trusts): Promise<Tick[]> {
  const pull = (await api.graphql<{ repository: { pullRequest: Description } }>(EDITS, where)).repository.pullRequest;
  if (!offersIn(pull.body).some(({ isTicked }) => isTicked)) return [];
  const revisions = versionsOf(pull).map(async ({ by, body }): Promise<Revision> => {
    return { by, body, isWriter: !isBot(by) && (await trusts(by)), isCastle: by !== "" && by === loginOf(pull.author) };
  });
  return ticksIn(await Promise.all(revisions));
}

/**
 * The newest first. GitHub documents who made each edit, but calls its `diff` only "a summary of the changes". So that
 * is taken for the edit's whole text only where the latest one shows it to be.
 */
function versionsOf({ body, lastEditedAt, author, editor, userContentEdits }: Description) {
  const edits = (userContentEdits?.nodes ?? []).filter((edit) => edit !== null);
  const [latest, ...earlier] = edits.toSorted((a, b) => b.editedAt.localeCompare(a.editedAt));
  const isWhole = normalised(latest?.diff ?? "").trim() === normalised(body).trim();
  const versions: { by: string; body?: string }[] = earlier.map((edit) => ({
    by: loginOf(edit.editor),
    body: isWhole && !edit.deletedAt ? (edit.diff ?? undefined) : undefined,
  }));
  // Edits that are not listed may be anyone's.
  if (edits.length >= KEPT_EDITS || (lastEditedAt && !latest)) versions.splice(-1, 0, { by: "" });
  const current = latest ? latest.editor : lastEditedAt ? editor : author;
  // A history that lags behind the text lacks its last editor.
  const lagging = latest && lastEditedAt && lastEditedAt > latest.editedAt;
  return lagging
    ? [{ by: loginOf(editor), body }, { by: loginOf(current) }, ...versions]
    : [{ by: loginOf(current), body }, ...versions];
}
