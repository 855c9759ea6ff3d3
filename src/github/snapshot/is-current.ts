import { editOf } from "../../pipeline/edits.ts";
import { worksOf } from "../../pipeline/repos.ts";
import { HOME, type State } from "../../pipeline/state.ts";
import { pushRequest } from "../../pipeline/their-pull.ts";
import { splitRequest } from "../../pipeline/wake.ts";
import { isApproved } from "../../pipeline/work.ts";
import { parseMove, type Invocation } from "../invocation.ts";
import type { IssueSnapshot } from "./snapshot.ts";
import { isStartLabel } from "../start-label.ts";

/** `false` if the snapshot lacks the move, label, push, comment or review that the run was started for. */
export function showsRequest({ thread, board, pull }: IssueSnapshot, { inputs }: Invocation, state: State): boolean {
  const { id } = splitRequest(inputs.request);
  if (state.consumed.includes(id)) return true;
  const move = parseMove(id);
  // A stop's inputs say all that is needed, so it need not wait for the card.
  if (move) return !board || inputs.command === "stop" || (board.card?.status?.updatedAt ?? "") >= move.at;
  const [kind, number, edit] = id.split(":");
  if (kind === "push") return pushRequest(pull?.headRef?.target.oid ?? "") === id;
  if (kind === "label") return thread.issue.labellings.nodes.some(({ label }) => isStartLabel(label.name));
  // A snapshot holds only the issue's own pull request.
  if (worksOf(state).some(([, work]) => work.repo && work.pull)) return true;
  const lists: Record<string, { fullDatabaseId: string; body: string }[] | undefined> = {
    comment: [...thread.comments, ...(pull?.comments.nodes ?? [])],
    review: pull?.reviews.nodes,
    thread: pull?.reviewThreads.nodes.flatMap(({ comments }) => comments.nodes),
  };
  return (
    lists[kind ?? ""]?.some(
      ({ fullDatabaseId, body }) => fullDatabaseId === number && (!edit || edit === editOf(body)),
    ) ?? true
  );
}

/** `false` if approved work is being published and the snapshot has the commit before it, whose checks and conflicts no longer count. */
export function showsPush({ pull }: IssueSnapshot, state: State): boolean {
  const [work, head = ""] = [state.repos[HOME], pull?.headRef?.target.oid];
  if (!work || state.status !== "running" || !isApproved(work)) return true;
  return head === work.pushed || !work.published.includes(head);
}
