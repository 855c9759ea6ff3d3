import { found, type Api, type Repo } from "./api.ts";
import { createOnce } from "./client.ts";
import { mutate } from "./graphql.ts";
import type { Look, Reader } from "./look.ts";
import { isOwn, type Comment } from "./thread.ts";
import { isOnPull } from "./trusted-text.ts";

/** By this Castle finds its comment again. */
export const marked = (key: string, text: string): string => `<!-- castle:${key} -->\n${text}`;

/** Anyone can copy a marker, but not Castle's authorship. */
export const findMarked = (comments: Comment[] | undefined, key: string): Comment | undefined =>
  comments?.find((comment) => comment.body.startsWith(marked(key, "").trim()) && isOwn(comment));

export interface Desk {
  api: Api;
  repo: Repo;
  reader: Reader;
}

interface Posting {
  key: string;
  text: string;
  /** The comment's id, if the record has one. */
  recorded: string | undefined;
  /** The request that it answers, which may have been made on the pull request. */
  answers?: string;
}

/** Posts or edits the one comment with a key. Returns its id. */
export async function upsertComment(desk: Desk, posting: Posting): Promise<string> {
  const { api, repo, reader } = desk;
  const { key, text, recorded, answers } = posting;
  const body = marked(key, text);
  const look = reader.look ?? (await reader.read());
  const isOnIssue = !answers || !isOnPull(answers, look.pull);
  const commentsIn = ({ thread, pull }: Look) => (isOnIssue ? thread.comments : (pull?.comments.nodes ?? []));
  // A run can die between posting and recording.
  const id = recorded ?? findMarked(commentsIn(look), key)?.fullDatabaseId;
  if (id && (await found(api.rest.issues.updateComment({ ...repo, comment_id: Number(id), body })))) return id;
  return createOnce(
    () => create(api, isOnIssue ? look.thread.issue.id : look.pull?.id, body),
    async () => findMarked(commentsIn(await reader.read()), key)?.fullDatabaseId,
  );
}

/** Edits the status comment if that can be done at once. */
export async function editProgress(api: Api, repo: Repo, id: string, text: string): Promise<void> {
  const edit = { ...repo, comment_id: Number(id), body: marked("status", text) };
  await found(api.rest.issues.updateComment({ ...edit, request: { retries: 0, dispensable: true } }));
}

async function create(api: Api, subjectId: string | undefined, body: string): Promise<string> {
  const { commentEdge } = await mutate<{ commentEdge: { node: { fullDatabaseId: string } } }>(api, {
    name: "addComment",
    input: { subjectId, body },
    select: "commentEdge { node { fullDatabaseId } }",
    creates: true,
  });
  return commentEdge.node.fullDatabaseId;
}
