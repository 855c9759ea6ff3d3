// A pull request in a submodule or a sibling names the issue's repository in its description and in its commits.
// Anyone can write such a name, so only the issue's record can confirm it.
import { found, isSameRepo, repoNamed, type Api, type Repo } from "../api.ts";

/** The repository that has the issue and runs Castle's workflow. */
export interface IssueRepo {
  repo: Repo;
  /** Its default branch. */
  branch: string;
  /** The submodule or sibling in which the event happened, if it did not happen in `repo`. */
  pullRepo?: Repo;
  /** The default branch of that one. */
  pullsBranch?: string;
}

export const issueRepoOf = (repository: { full_name: string; default_branch: string }): IssueRepo => ({
  repo: repoNamed(repository.full_name),
  branch: repository.default_branch,
});

export const isPerson = (user: { login: string; type?: string }) => user.type !== "Bot" && user.login !== "ghost";

interface Payload {
  pull_request?: { body?: string | null };
  issue?: { body?: string | null; pull_request?: object };
  check_suite?: { head_commit?: { message?: string } };
  commit?: { commit?: { message?: string } };
}

/** The other repository that an event's pull request or commit names as that of its issue. */
export function issueRepoNamedIn({ pull_request, issue, check_suite, commit }: Payload): string | undefined {
  const body = (pull_request ?? (issue?.pull_request && issue))?.body ?? "";
  const message = (check_suite?.head_commit ?? commit?.commit)?.message ?? "";
  const inBody = /^<!-- castle:issue ([\w.-]+\/[\w.-]+)#\d+ -->/m.exec(body);
  return (inBody ?? /^Refs ([\w.-]+\/[\w.-]+)#\d+$/m.exec(message))?.[1];
}

/** The repository that the payload names, if it names one that exists. Otherwise the event's own. */
export async function findIssueRepo(api: Api, own: IssueRepo, payload: Payload): Promise<IssueRepo> {
  const name = issueRepoNamedIn(payload);
  const named = name && (await found(api.rest.repos.get(repoNamed(name))))?.data;
  return named && !isSameRepo(own.repo, named.full_name)
    ? { ...issueRepoOf(named), pullRepo: own.repo, pullsBranch: own.branch }
    : own;
}
