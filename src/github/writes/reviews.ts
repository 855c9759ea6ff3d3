import { FINDING } from "../../pipeline/their-pull.ts";
import type { PullReview } from "../../pipeline/tracker.ts";
import { once, tolerating, type Api, type Repo } from "../api.ts";
import { createOnce } from "../client.ts";
import { readPull } from "../snapshot/pull.ts";
import { findMarked, marked } from "./comments.ts";

/** Posts the one review with a key, in the first of its forms that GitHub takes. `false` if it takes none. */
export async function postReview(
  api: Api,
  where: Repo & { number: number },
  key: string,
  forms: PullReview[],
): Promise<boolean> {
  const { number: pull_number, ...repo } = where;
  const findPosted = async (): Promise<unknown> => {
    const { reviews, comments } = await readPull(api, where);
    return findMarked([...reviews.nodes, ...comments.nodes], key);
  };
  // A run can die between posting a review and recording that.
  if (await findPosted()) return true;
  for (const { commit, body, comments } of forms) {
    const inline = comments.map(({ path, from, to, body: text }) => ({
      path,
      body: marked(FINDING, text),
      side: "RIGHT",
      line: to,
      ...(from < to && { start_side: "RIGHT", start_line: from }),
    }));
    const review = { event: "COMMENT" as const, commit_id: commit, body: marked(key, body), comments: inline };
    const create = () => api.rest.pulls.createReview({ ...repo, pull_number, ...review, ...once() });
    if (await tolerating([422], createOnce(create, findPosted))) return true;
  }
  return false;
}
