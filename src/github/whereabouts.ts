import { found, repoNamed, statusOf, type Api, type Repo } from "./api.ts";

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
    if (statusOf(error) === 404) return "The issue was deleted, or transferred out of this token's sight.";
    throw error;
  }
}

/** Gives `repo`, which all of a job's calls share, the name that the repository has now. Says whether that is new. */
export function rename(repo: Repo, fullName: string): boolean {
  const isNew = fullName.toLowerCase() !== `${repo.owner}/${repo.repo}`.toLowerCase();
  if (isNew) Object.assign(repo, repoNamed(fullName));
  return isNew;
}

/** For a repository that GraphQL did not find. Says whether it has been renamed or transferred. */
export async function followRename(api: Api, repo: Repo): Promise<boolean> {
  const answer = await found(api.rest.repos.get({ ...repo }));
  return answer !== undefined && rename(repo, answer.data.full_name);
}
