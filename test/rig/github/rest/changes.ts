// What a link can lead to: a comparison, a pull request's files, and one of its reviews or review comments.
import { notFound } from "../reply.ts";
import { reviewCommentView, reviewView } from "../views.ts";
import { ok, paged, repositoryFor, type Call, type Routes } from "./call.ts";

const STATUSES = { A: "added", D: "removed", M: "modified", R: "renamed", T: "changed" };

const pullFor = (call: Call) =>
  repositoryFor(call, "read", "pull_requests").pulls.find(({ number }) => number === Number(call.params.pull_number)) ??
  notFound();

export const changeRoutes: Routes = {
  async "GET /repos/{owner}/{repo}/compare/{basehead}"(call) {
    const repository = repositoryFor(call, "read", "contents");
    const { basehead } = call.params;
    await repository.git("merge-base", ...basehead.split("...")).catch(() => notFound("No common ancestor"));
    const counts = await repository.git("rev-list", "--left-right", "--count", basehead);
    const [behind, ahead] = counts.split("\t").map(Number);
    const status = ahead && behind ? "diverged" : ahead ? "ahead" : behind ? "behind" : "identical";
    return ok({ status, ahead_by: ahead, behind_by: behind, total_commits: ahead });
  },

  async "GET /repos/{owner}/{repo}/pulls/{pull_number}/files"(call) {
    const { baseSha, headSha, repository: name } = pullFor(call);
    const diff = (...args: string[]) =>
      call.github.repository(name).git("diff", "-M", `${baseSha}...${headSha}`, ...args);
    const view = async ([letter, ...paths]: string[]) => ({
      status: STATUSES[letter[0]],
      filename: paths.at(-1),
      ...(paths.length > 1 && { previous_filename: paths[0] }),
      patch: /^@@[^]*/m.exec(await diff("--", ...paths))?.[0],
    });
    const lines = (await diff("--name-status")).split("\n").filter(Boolean);
    return paged(call, await Promise.all(lines.map((line) => view(line.split("\t")))));
  },

  "GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}"(call) {
    const pull = pullFor(call);
    const review = pull.reviews.find(({ id }) => id === Number(call.params.review_id)) ?? notFound();
    return ok({ ...reviewView(call.github, pull, review), body: review.body, state: review.state.toUpperCase() });
  },

  "GET /repos/{owner}/{repo}/pulls/comments/{comment_id}"(call) {
    for (const pull of repositoryFor(call, "read", "pull_requests").pulls)
      for (const thread of pull.reviewThreads) {
        const comment = thread.comments.find(({ id }) => id === Number(call.params.comment_id));
        if (comment) return ok(reviewCommentView(call.github, pull, thread, comment));
      }
    return notFound();
  },
};
