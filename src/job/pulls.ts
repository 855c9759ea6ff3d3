import type { Receipt } from "../pipeline/receipts.ts";
import { worksOf } from "../pipeline/repos.ts";
import { HOME } from "../pipeline/state.ts";
import { isApproved, type Pull } from "../pipeline/work.ts";
import { pullBody, pullTitle } from "../render/pull.ts";
import { publishPictures } from "../workspace/pictures-ref.ts";
import type { Repo } from "../workspace/repo.ts";
import type { Repos } from "../workspace/repos.ts";

const published = (repos: Repos): Promise<Repo[]> =>
  Promise.all(
    worksOf(repos.state).flatMap(([folder, { pushed, landed }]) => (pushed && !landed ? repos.at(folder) : [])),
  );

/**
 * Opens or renews a pull request in each changed repository, in the order of merging. Several are all opened as
 * drafts first, so that each links to the rest and none is ready while another is missing.
 */
export async function openPulls(repos: Repos): Promise<Receipt> {
  const changed = await published(repos);
  const missing = changed.length > 1 ? changed.filter(({ work }) => !work.pull) : [];
  const note = async (repo: Repo, draft: boolean) => repo.update({ pull: await upsert(repos, repo, draft) });
  for (const repo of missing) await note(repo, true);
  const draft = !isApproved(repos.home.work);
  const main = changed.pop() ?? repos.home;
  for (const repo of changed) await note(repo, draft);
  return { kind: "pulled", folder: main.folder, pull: await upsert(repos, main, draft) };
}

async function upsert(repos: Repos, { folder, pullRequests, config, work }: Repo, draft: boolean): Promise<Pull> {
  const { redactor } = repos;
  const body = pullBody(repos.state, repos.record.reports, {
    folder,
    reference: pullRequests.reference,
    ciNotice: pullRequests.github?.ciNotice,
    isOnGitHub: pullRequests.github !== undefined,
    template: folder === HOME ? await repos.pullTemplate() : undefined,
    pictures: folder === HOME && pullRequests.github ? await publishPictures(repos) : undefined,
  });
  const title = pullTitle(repos.state, config, folder);
  const pull = await pullRequests.pull(work, { title: redactor.redact(title), body: redactor.redact(body), draft });
  repos.log("step", `${pull.draft ? "Draft" : "Ready for review"}: ${pull.url}`);
  return pull;
}

export async function warnInDescriptions(repos: Repos, warning: string | undefined): Promise<void> {
  for (const { work, pullRequests } of await published(repos))
    if (work.pull) await pullRequests.github?.warnInDescription(work.pull, warning);
}

/** Each repository names its own. */
export async function requestReviewers(repos: Repos): Promise<void> {
  for (const repo of await published(repos)) {
    const { pull } = repo.work;
    const refused = pull && (await repo.pullRequests.github?.requestReviewers(pull, repo.config.pull.reviewers));
    if (refused) repo.update({ pull: { ...pull, refused } });
  }
}
