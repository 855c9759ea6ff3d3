import { isOpenEpic } from "../../pipeline/steer-epic.ts";
import { isTransient, nameOf, repoNamed, statusOf, type Api } from "../api.ts";
import { accessiblePart } from "../graphql.ts";
import { capabilitiesOf } from "../capabilities.ts";
import { parentFields, parentsOf, SUB_ISSUE_COUNTS, type IssueAnswer } from "../snapshot/issue.ts";
import { dispatch } from "./dispatch.ts";
import type { IssueEvent } from "./event-types.ts";
import { readRecord } from "./stored.ts";

/** As deep as GitHub lets sub-issues be nested. */
const LEVELS = 8;

interface Related extends Pick<IssueAnswer, "parent" | "subIssuesSummary"> {
  number: number;
  closed: boolean;
  repository: { nameWithOwner: string; defaultBranchRef: { name: string } | null };
  blockedBy?: { nodes: ({ closed: boolean } | null)[] };
  blocking?: { nodes: (Related | null)[] };
}

/** An issue with its parents, and those that it blocks with theirs. */
async function readRelated(api: Api, { issueRepo, issue }: IssueEvent): Promise<Related | undefined> {
  const { dependencies, subIssues } = await capabilitiesOf(api);
  if (!dependencies && !subIssues) return undefined;
  const family = subIssues ? `${SUB_ISSUE_COUNTS} ${parentFields(LEVELS)}` : "";
  const own = `number closed repository { nameWithOwner defaultBranchRef { name } } ${family}`;
  const blocking = `blocking(first: 50) { nodes { ${own} blockedBy(first: 50) { nodes { closed } } } }`;
  const query = `query Blocking($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) { issue(number: $number) { ${own} ${dependencies ? blocking : ""} } }
  }`;
  type Answer = { repository: { issue: Related | null } | null };
  // It may also block issues in repositories that Castle was not given.
  const answer = await accessiblePart(api.graphql<Answer>(query, { ...issueRepo.repo, number: issue }));
  return answer?.repository?.issue ?? undefined;
}

/** Wakes the issues whose last open blocker was this one, and the epics that it was in or held up. */
export async function wakeBlocked(api: Api, event: IssueEvent): Promise<string[]> {
  const { at } = event;
  const closed = await readRelated(api, event);
  const blocked = closed?.blocking?.nodes.flatMap((each) => (each && !each.closed ? each : [])) ?? [];
  const freed = blocked.filter(({ blockedBy }) => !blockedBy?.nodes.some((blocker) => blocker?.closed === false));
  const woken = await Promise.all([
    ...freed.flatMap(({ number: issue, repository: { nameWithOwner, defaultBranchRef } }) => {
      if (!defaultBranchRef) return [];
      const each = { issueRepo: { repo: repoNamed(nameWithOwner), branch: defaultBranchRef.name }, issue, at };
      return ifAllowed(each, wakeIfBlocked(api, each));
    }),
    wakeEpics(api, closed ? [{ ...closed, subIssuesSummary: undefined }, ...blocked] : [], event),
  ]);
  return woken.flat();
}

/** After a "blocked by" link was removed. */
export async function wakeUnblocked(api: Api, event: IssueEvent): Promise<string> {
  const [woken, issue] = await Promise.all([wakeIfBlocked(api, event), readRelated(api, event)]);
  return [woken, ...(await wakeEpics(api, issue ? [issue] : [], event))].join(" ");
}

/** A workflow's token can read another public repository, but start nothing there. Its own sweep will. */
const ifAllowed = <T>({ issueRepo, issue }: IssueEvent, waking: Promise<T>): Promise<T | string> =>
  waking.catch((error: unknown) => {
    if (statusOf(error) !== 403 || isTransient(error)) throw error;
    return `The token cannot wake ${nameOf(issueRepo.repo)}#${issue}.`;
  });

async function wakeIfBlocked(api: Api, { issueRepo, issue, at }: IssueEvent): Promise<string> {
  const { state } = await readRecord(api, issueRepo.repo, issue);
  if (state?.end?.cause !== "blocked") return `Issue ${issue} was not waiting for another.`;
  return dispatch(api, issueRepo, { issue, request: `unblocked:${at}`, command: "unblocked" }, { at });
}

/** Wakes the epics among these issues and their parents. */
async function wakeEpics(api: Api, issues: Related[], cause: IssueEvent): Promise<string[]> {
  const candidates = new Map<string, { name: string; issue: number }>();
  for (const each of issues)
    for (const { repository, number } of [...(each.subIssuesSummary?.total ? [each] : []), ...parentsOf(each.parent)])
      candidates.set(`${repository.nameWithOwner}#${number}`, { name: repository.nameWithOwner, issue: number });
  const wake = async ({ name, issue }: { name: string; issue: number }) => {
    const repo = repoNamed(name);
    const { state } = await readRecord(api, repo, issue);
    if (!state || !isOpenEpic(state)) return [];
    const known = issues.find(({ repository }) => repository.nameWithOwner === name)?.repository.defaultBranchRef?.name;
    const issueRepo = { repo, branch: known ?? (await api.rest.repos.get(repo)).data.default_branch };
    const { at } = cause;
    const wanted = { issue, request: `changed:${cause.issue}:${at}`, command: "epic" };
    return ifAllowed({ issueRepo, issue, at }, dispatch(api, issueRepo, wanted, { at }));
  };
  return (await Promise.all([...candidates.values()].map(wake))).flat();
}
