import type { RepoFeatures } from "../../pipeline/tracker.ts";
import type { Api, Repo } from "../api.ts";
import { jobLog } from "../checks.ts";
import { isWorkflowLogin } from "../people.ts";
import { replyInThread } from "./comments.ts";
import { isProtected } from "./protection.ts";
import { requestReviewers, warnInDescription } from "./pulls.ts";
import { mustSign, pointBranch, signCommit } from "./signing.ts";

const CI_NOTICE =
  "Castle pushed this with the workflow's own token, so your CI has not run, or awaits a writer's approval above. With `app-url` or a personal token it starts by itself.";

/** What a job can do in any repository that it changes. `login` is whose token `api` has. */
export function repoFeatures(api: Api, repo: Repo, login: string, warn: (text: string) => void): RepoFeatures {
  const isPersonal = !login.endsWith("[bot]") && !isWorkflowLogin(login);
  return {
    ciNotice: isWorkflowLogin(login) ? CI_NOTICE : undefined,
    replyInThread: (thread, step, text) => replyInThread(api, thread, `thread:${step}`, text),
    warnInDescription: (pull, warning) => warnInDescription(api, repo, pull, warning),
    requestReviewers: (pull, names) => requestReviewers(api, repo, pull, names, warn),
    isProtected: (branch) => isProtected(api, repo, branch),
    jobLog: (job) => jobLog(api, repo, job),
    titleOf: async ({ number }) => (await api.rest.pulls.get({ ...repo, pull_number: number })).data.title,
    mustSign: (branches, config) => mustSign(api, repo, { branches, config, isPersonal }),
    signCommit: (draft) => signCommit(api, repo, draft),
    pointBranch: (name, sha, how) => pointBranch(api, repo, { name, sha, how }),
  };
}
