import { ON_PULL } from "../../pipeline/notices.ts";
import { found, once, type Api, type Repo } from "../api.ts";
import { createOnce } from "../client.ts";
import { GraphqlFault, mutate, queryPartial } from "../graphql.ts";
import { entryOnPull } from "../observe/trusted-text.ts";
import { COMMENT, isOwn, type Comment } from "../snapshot/issue.ts";
import { readSnapshot, type IssueSnapshot } from "../snapshot/snapshot.ts";

/** A comment that starts with a hidden marker, by which Castle finds it again. */
export const marked = (key: string, text: string): string => `<!-- castle:${key} -->\n${text}`;

/** Anyone can copy a marker, so the comment must also be by Castle. */
export const findMarked = (comments: Comment[], key: string): Comment | undefined =>
  comments.find((comment) => comment.body.startsWith(marked(key, "").trim()) && isOwn(comment));

interface WantedComment {
  key: string;
  text: string;
  /** The comment's id, if the record has one. */
  recorded: string | undefined;
  /** The request that it answers, which may have been made on the pull request. */
  answers?: string;
}

/** Posts or edits the one comment with a key. Returns its id. */
export async function upsertComment(api: Api, snapshot: IssueSnapshot, wanted: WantedComment): Promise<string> {
  const { repo, thread, pull } = snapshot;
  const { key, text, recorded, answers } = wanted;
  const body = marked(key, text);
  const asked = answers === undefined ? undefined : entryOnPull(answers, pull);
  if (asked?.thread) return replyInThread(api, asked.thread.id, key, text).then(() => asked.id);
  const isOnIssue = !pull || !(asked || answers === ON_PULL);
  const idIn = (each: IssueSnapshot) =>
    findMarked(isOnIssue ? each.thread.comments : (each.pull?.comments.nodes ?? []), key)?.fullDatabaseId;
  // A run can die between posting a comment and recording its id.
  const id = recorded ?? idIn(snapshot);
  if (id && (await found(api.rest.issues.updateComment({ ...repo, comment_id: Number(id), body })))) return id;

  const create = async () => {
    const { commentEdge } = await mutate<{ commentEdge: { node: { fullDatabaseId: string } } }>(api, {
      name: "addComment",
      input: { subjectId: isOnIssue ? thread.issue.id : pull?.id, body },
      select: "commentEdge { node { fullDatabaseId } }",
      creates: true,
    });
    return commentEdge.node.fullDatabaseId;
  };
  const query = { repo, issue: thread.issue.number, pull: pull?.number };
  return createOnce(create, async () => idIn(await readSnapshot(api, query, snapshot)));
}

/** Edits the status comment. It tries once, and not at all when the rate limit is near. */
export async function editProgress(api: Api, repo: Repo, id: string, text: string): Promise<void> {
  const edit = { ...repo, comment_id: Number(id), body: marked("status", text) };
  await found(api.rest.issues.updateComment({ ...edit, request: { retries: 0, dispensable: true } }));
}

/** Puts a 👍 on the comment with this request id. GitHub's REST API has no reactions for reviews. */
export async function acknowledge(api: Api, repo: Repo, request: string): Promise<void> {
  const [kind, id] = request.split(":");
  if (kind === "comment")
    await api.rest.reactions.createForIssueComment({ ...repo, ...once(), comment_id: Number(id), content: "+1" });
}

const REVIEW_THREAD = `query ReviewThread($id: ID!) {
  node(id: $id) { ... on PullRequestReviewThread { comments(last: 100) { nodes { ${COMMENT} } } } }
}`;

/** Posts the one reply with a key in a review thread. A thread that has been deleted needs none. */
export async function replyInThread(api: Api, id: string, key: string, text: string): Promise<void> {
  const isAnswered = async () => {
    type Answer = { node: { comments: { nodes: Comment[] } } | null };
    const { data, faults } = await queryPartial<Answer>(api, REVIEW_THREAD, { id });
    if (faults[0] && faults[0].type !== "NOT_FOUND") throw new GraphqlFault(faults[0]);
    return data.node ? findMarked(data.node.comments.nodes, key) : true;
  };
  const input = { pullRequestReviewThreadId: id, body: marked(key, text) };
  const create = () => mutate(api, { name: "addPullRequestReviewThreadReply", input, creates: true });
  if (!(await isAnswered())) await createOnce(create, isAnswered);
}
