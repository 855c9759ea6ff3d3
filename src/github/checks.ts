import type { Check } from "../pipeline/review.ts";
import { WORKFLOW_FILE } from "../pipeline/wake.ts";
import type { Api, Repo } from "./api.ts";
import { allNodes, GraphqlFault, isInaccessibleFault, queryPartial, type Page } from "./graphql.ts";
import { rulesOf } from "./writes/signing.ts";

interface Context {
  name: string;
  isRequired: boolean;
  /** A check run's conclusion is null until it has completed. */
  outcome: string | null;
  summary: string | null;
  id: string;
  reportedAt?: string | null;
  finishedAt?: string | null;
  databaseId?: number;
  detailsUrl?: string | null;
  checkSuite?: {
    app: { slug: string } | null;
    workflowRun: { event: string; file: { path: string } | null; workflow: { name: string } } | null;
  };
}

type Rollup = { oid: string; statusCheckRollup: { contexts: Page<Context> } | null } | null;

const ROLLUP = `... on Commit { oid statusCheckRollup { contexts(first: 100, after: $after) { pageInfo { hasNextPage endCursor } nodes {
  ... on CheckRun {
    id finishedAt: completedAt name conclusion title databaseId detailsUrl isRequired(pullRequestNumber: $pull)
    checkSuite { app { slug } workflowRun { event file { path } workflow { name } } }
  }
  ... on StatusContext { id reportedAt: createdAt context state description isRequired(pullRequestNumber: $pull) }
} } } }`;

const CHECKS = `query Checks($owner: String!, $repo: String!, $pull: Int!, $head: GitObjectID!, $base: GitObjectID!, $target: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    head: object(oid: $head) { ${ROLLUP} }
    base: object(oid: $base) { ${ROLLUP} }
    ref(qualifiedName: $target) { target { ${ROLLUP} } refUpdateRule { requiredStatusCheckContexts } }
  }
}`;

const MORE = `query MoreChecks($owner: String!, $repo: String!, $pull: Int!, $oid: GitObjectID!, $after: String) {
  repository(owner: $owner, name: $repo) { head: object(oid: $oid) { ${ROLLUP} } }
}`;

interface Answer {
  repository: {
    head: Rollup;
    base: Rollup;
    ref: { target: Rollup; refUpdateRule: { requiredStatusCheckContexts: string[] | null } | null } | null;
  };
}

const PASSED = ["SUCCESS", "NEUTRAL", "SKIPPED"];
const FAILED = ["FAILURE", "ERROR", "TIMED_OUT", "STARTUP_FAILURE"];

function stateOf(outcome: string | null): Check["state"] {
  if (outcome === null || outcome === "PENDING") return "running";
  return PASSED.includes(outcome) ? "passed" : FAILED.includes(outcome) ? "failed" : "silent";
}

/** What reported a check: a workflow, an App or, for a commit status, nothing. A private App's name is not shown. */
function sourceOf({ checkSuite, detailsUrl }: Context): string {
  if (!checkSuite) return "status";
  const { workflowRun: run, app } = checkSuite;
  return run?.file?.path ?? run?.workflow.name ?? `App ${app?.slug ?? detailsUrl?.split("/")[2] ?? ""}`;
}

const eventOf = ({ checkSuite }: Context) => checkSuite?.workflowRun?.event;

/** The same job's runs on another commit. A run for a push counts as the same as one for a pull request. A nightly run does not. */
function counterparts(check: Context, others: Context[]): Context[] {
  const same = others.filter((other) => other.name === check.name && sourceOf(other) === sourceOf(check));
  const byEvent = [eventOf(check), "push", "merge_group"].map((event) =>
    same.filter((other) => eventOf(other) === event),
  );
  return byEvent.find((runs) => runs.length > 0) ?? [];
}

function failsOnBase(check: Context, base: Context[], tip: Context[]): boolean {
  const [atBase = [], atTip = []] = [base, tip].map((all) =>
    counterparts(check, all).map(({ outcome }) => stateOf(outcome)),
  );
  // A pull request's run tests the merge with the target's tip, which may have broken or mended since the work began.
  if (eventOf(check) === "pull_request" && atTip.includes("passed")) return false;
  // A run for a push tests the branch alone, so what has broken on the target since then is no excuse.
  if (eventOf(check) === "push" && atBase.includes("passed")) return false;
  return [...atBase, ...atTip].includes("failed");
}

/** Check runs and commit statuses alike, the latest of each name, source and event. Castle's own runs are no checks. */
function latestOf(contexts: Context[]): Context[] {
  const all = contexts.map((node) => {
    const { context, state, description, conclusion, title } = node as Context & Record<string, string | undefined>;
    return {
      ...node,
      name: context ?? node.name,
      outcome: state ?? conclusion ?? null,
      summary: description ?? title ?? null,
    };
  });
  const others = all.filter(({ checkSuite }) => !checkSuite?.workflowRun?.file?.path.endsWith(`/${WORKFLOW_FILE}`));
  const keyOf = (context: Context) => JSON.stringify([sourceOf(context), eventOf(context), context.name]);
  return [
    ...new Map(
      others.toSorted((a, b) => (a.databaseId ?? 0) - (b.databaseId ?? 0)).map((each) => [keyOf(each), each]),
    ).values(),
  ];
}

/** Nothing, if the token may not read checks. GitHub refuses to name a private App, but still lists its checks. */
async function queryChecks(api: Api, query: string, variables: object): Promise<Answer | undefined> {
  const { data, faults } = await queryPartial<Answer>(api, query, variables);
  const real = faults.filter(({ path }) => path?.at(-1) !== "app");
  if (real.some(isInaccessibleFault)) return undefined;
  if (real[0]) throw new GraphqlFault(real[0]);
  return data;
}

/** A required check that has not reported. */
const awaitedCheck = (name: string): Check => ({
  name,
  state: "silent",
  required: true,
  failsOnBase: false,
  summary: "",
});

export async function readChecks(
  api: Api,
  repo: Repo,
  { number, head, base, target }: { number: number; head: string; base: string; target: string },
): Promise<Check[]> {
  const where = { ...repo, pull: number };
  const [answer, rules] = await Promise.all([
    queryChecks(api, CHECKS, { ...where, head, base, target: `refs/heads/${target}` }),
    rulesOf(api, repo, target),
  ]);
  if (!answer)
    return [awaitedCheck("checks that the token cannot read (it needs `checks: read` and `statuses: read`)")];
  const readAll = async (rollup: Rollup | undefined) => {
    const readPage = async (after: string | null) =>
      (await queryChecks(api, MORE, { ...where, oid: rollup?.oid, after }))?.repository.head?.statusCheckRollup
        ?.contexts;
    return rollup?.statusCheckRollup ? latestOf(await allNodes(readPage, rollup.statusCheckRollup.contexts)) : [];
  };
  const { head: headRollup, base: baseRollup, ref } = answer.repository;
  const [onHead, onBase, onTip] = await Promise.all([readAll(headRollup), readAll(baseRollup), readAll(ref?.target)]);
  const required = new Set([
    ...(ref?.refUpdateRule?.requiredStatusCheckContexts ?? []),
    ...rules.flatMap((rule) =>
      rule.type === "required_status_checks"
        ? (rule.parameters?.required_status_checks.map(({ context }) => context) ?? [])
        : [],
    ),
  ]);
  const checks = onHead.map((context) => {
    const { name, outcome, summary, isRequired, databaseId, checkSuite } = context;
    const hasNamesake = onHead.some((other) => other !== context && other.name === name);
    const origin = [sourceOf(context).replace(".github/workflows/", ""), eventOf(context)].filter(Boolean).join(", ");
    return {
      name: hasNamesake ? `${name} (${origin})` : name,
      state: stateOf(outcome),
      required: isRequired || required.has(name),
      failsOnBase: failsOnBase(context, onBase, onTip),
      summary: summary ?? "",
      job: checkSuite?.workflowRun ? String(databaseId) : undefined,
      // An App may report again in the same check run.
      run: `${context.id} ${context.finishedAt ?? context.reportedAt}`,
    };
  });
  return [...checks, ...[...required].filter((name) => !onHead.some((check) => check.name === name)).map(awaitedCheck)];
}

/** An Actions job's log, without its timestamps. */
export async function jobLog(api: Api, repo: Repo, job: string): Promise<string> {
  const { data } = await api.rest.actions.downloadJobLogsForWorkflowRun({ ...repo, job_id: Number(job) });
  return String(data).replace(/^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z /gm, "");
}
