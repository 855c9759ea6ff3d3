import { recordRef, type State } from "../../../pipeline/state.ts";
import type { Work } from "../../../pipeline/work.ts";
import { repoNamed, type Api, type Repo } from "../../api.ts";
import { capabilitiesOf } from "../../capabilities.ts";
import { accessiblePart, literal } from "../../graphql.ts";
import type { Actor } from "../../snapshot/issue.ts";
import { readRecord, recordFrom } from "../stored.ts";

export interface SweptComment {
  fullDatabaseId: string;
  body: string;
  createdAt: string;
  lastEditedAt: string | null;
  author: Actor;
}

export interface SweptPull {
  repo: Repo;
  /** Its key in the record's `repos`. */
  folder: string;
  work: Work;
  number: number;
  state: "OPEN" | "MERGED" | "CLOSED";
  closedAt: string | null;
  mergeable: "MERGEABLE" | "CONFLICTING" | "UNKNOWN";
  isInMergeQueue: boolean;
  baseRefName: string;
  headRefOid: string;
  /** The last force push to its base. */
  rewrites: { nodes: { createdAt: string }[] };
  statusCheckRollup: { state: string } | null;
  comments: { nodes: SweptComment[] };
  reviews: {
    nodes: (SweptComment & { state: string; submittedAt: string | null; comments: { nodes: SweptComment[] } })[];
  };
}

/** An issue that has a record, as it stands. */
export interface SweptIssue {
  number: number;
  state: State;
  closedAt: string | null;
  isBlocked: boolean;
  comments: SweptComment[];
  /** Its pull requests that the record takes to be open. */
  pulls: SweptPull[];
}

export const COMMENT = "fullDatabaseId body createdAt lastEditedAt author { __typename login }";
const COMMENTS = `comments(last: 10) { nodes { ${COMMENT} } }`;

const PULL = `number state closedAt mergeable isInMergeQueue baseRefName headRefOid statusCheckRollup { state } ${COMMENTS}
  rewrites: timelineItems(last: 1, itemTypes: [BASE_REF_FORCE_PUSHED_EVENT]) { nodes { ... on BaseRefForcePushedEvent { createdAt } } }
  reviews(last: 10) { nodes { ${COMMENT} state submittedAt comments(last: 10) { nodes { ${COMMENT} } } } }`;

interface Details {
  record: { text: string | null; isTruncated: boolean } | null;
  issue: { issueDependenciesSummary?: { blockedBy: number }; comments: { nodes: SweptComment[] } } | null;
}

/** The issues with a record that are open, or were closed after `since`. */
export async function readSweptIssues(api: Api, repo: Repo, since: string): Promise<SweptIssue[]> {
  const live = await liveRecords(api, repo, since);
  const blockers = (await capabilitiesOf(api)).dependencies ? "issueDependenciesSummary { blockedBy }" : "";
  const lookups = live.map(({ number, commit }) => ({
    repo,
    field: `${recordField(commit)}
      issue(number: ${number}) { ${blockers} ${COMMENTS} }`,
  }));
  const details = await lookUp<Details>(api, "SweptIssues", 50, lookups);
  const issues: SweptIssue[] = [];
  for (const [index, { number, closedAt }] of live.entries()) {
    const { record, issue } = details[index] ?? {};
    const state = await stateIn(api, repo, number, record);
    if (!state || !issue) continue;
    const isBlocked = Boolean(issue.issueDependenciesSummary?.blockedBy);
    issues.push({ number, state, closedAt, isBlocked, comments: issue.comments.nodes, pulls: [] });
  }
  await addPulls(api, repo, issues);
  return issues;
}

/** The states of those of these issues that have a record, in few requests. */
export async function readStates(api: Api, repo: Repo, issues: number[]): Promise<Map<number, State | undefined>> {
  const records = (await recordsIn(api, repo)).filter(({ number }) => issues.includes(number));
  const lookups = records.map(({ commit }) => ({ repo, field: recordField(commit) }));
  const answers = await lookUp<Pick<Details, "record">>(api, "Records", 50, lookups);
  const read = async ({ number }: { number: number }, index: number) =>
    [number, await stateIn(api, repo, number, answers[index]?.record)] as const;
  return new Map(await Promise.all(records.map(read)));
}

const recordField = (commit: string) =>
  `record: object(expression: "${commit}:state.json") { ... on Blob { text isTruncated } }`;

const stateIn = async (api: Api, repo: Repo, issue: number, record: Details["record"] | undefined) =>
  (record?.isTruncated ? await readRecord(api, repo, issue) : recordFrom(record?.text ?? undefined, issue)).state;

async function recordsIn(api: Api, repo: Repo) {
  const prefix = recordRef(0).slice(0, -1);
  const refs = await api.paginate(api.rest.git.listMatchingRefs, { ...repo, ref: prefix.replace("refs/", "") });
  return refs
    .map(({ ref, object }) => ({ name: ref.slice(prefix.length), commit: object.sha }))
    .flatMap(({ name, commit }) => (/^[1-9]\d{0,8}$/.test(name) ? { number: Number(name), commit } : []));
}

async function liveRecords(api: Api, repo: Repo, since: string) {
  const records = await recordsIn(api, repo);
  const lookups = records.map(({ number }) => ({ repo, field: `issue(number: ${number}) { closed closedAt }` }));
  type Answer = { issue: { closed: boolean; closedAt: string } | null };
  const answers = await lookUp<Answer>(api, "LiveIssues", 100, lookups);
  return records.flatMap((record, index) => {
    const issue = answers[index]?.issue;
    if (!issue || (issue.closed && issue.closedAt < since)) return [];
    return { ...record, closedAt: issue.closed ? issue.closedAt : null };
  });
}

async function addPulls(api: Api, home: Repo, issues: SweptIssue[]): Promise<void> {
  const open = issues.flatMap((issue) =>
    Object.entries(issue.state.repos).flatMap(([folder, work]) => {
      if (!work.pull || work.pull.ended) return [];
      const repo = work.repo ? repoNamed(work.repo) : home;
      return { issue, folder, work, repo, field: `pullRequest(number: ${work.pull.number}) { ${PULL} }` };
    }),
  );
  const answers = await lookUp<{ pullRequest: SweptPull | null }>(api, "SweptPulls", 25, open);
  for (const [index, { issue, folder, work, repo }] of open.entries()) {
    const pull = answers[index]?.pullRequest;
    if (pull) issue.pulls.push({ ...pull, folder, work, repo });
  }
}

/** One field of a repository, as GraphQL text. */
interface Lookup {
  repo: Repo;
  field: string;
}

/** Answers many look-ups in few requests, in their order. What is gone, or closed to the token, is `undefined`. */
async function lookUp<T>(api: Api, name: string, size: number, lookups: Lookup[]): Promise<(T | undefined)[]> {
  const answers: (T | undefined)[] = [];
  for (let start = 0; start < lookups.length; start += size) {
    const batch = lookups.slice(start, start + size);
    const fields = batch.map(
      ({ repo: { owner, repo }, field }, index) =>
        `r${index}: repository(owner: ${literal(owner)}, name: ${literal(repo)}) { ${field} }`,
    );
    const data = await accessiblePart(api.graphql<Record<string, T | null>>(`query ${name} { ${fields.join("\n")} }`));
    answers.push(...batch.map((_, index) => data?.[`r${index}`] ?? undefined));
  }
  return answers;
}
