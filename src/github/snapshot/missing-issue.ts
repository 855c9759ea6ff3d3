import { found, isSameRepo, repoNamed, statusOf, type Api, type Repo } from "../api.ts";

// GraphQL says only that it found nothing. REST redirects to what has moved, and answers 410 for a deleted issue.

/** The issue has been deleted, or is in another repository now. */
export class IssueGone extends Error {}

/** What became of an issue that GraphQL did not find. Nothing, if it is still there. */
export async function whatBecameOf(api: Api, repo: Repo, number: number): Promise<string | undefined> {
  try {
    const { data } = await api.rest.issues.get({ ...repo, issue_number: number });
    const isHere = data.repository_url.toLowerCase().endsWith(`/${repo.owner}/${repo.repo}`.toLowerCase());
    return isHere ? undefined : `The issue was transferred to ${data.html_url}.`;
  } catch (error) {
    if (statusOf(error) === 410) return "The issue was deleted.";
    if (statusOf(error) === 404)
      return "The issue was deleted, or transferred to a repository that this token cannot read.";
    throw error;
  }
}

/** For a repository that GraphQL did not find: its new name, if it has been renamed or transferred. */
export async function newNameOf(api: Api, repo: Repo): Promise<Repo | undefined> {
  const name = (await found(api.rest.repos.get({ ...repo })))?.data.full_name;
  return name && !isSameRepo(repo, name) ? repoNamed(name) : undefined;
}
