// Refs, git objects and the CI results on a commit.
import { checkAppView } from "../check-views.ts";
import {
  ACTIONS_APP,
  checksOn,
  detailsUrl,
  statusesOn,
  suiteState,
  type CheckRun,
  type CheckSuite,
  type Status,
} from "../checks.ts";
import { pullsWith } from "../merges.ts";
import { parseCommit } from "../objects.ts";
import type { Repository } from "../repository.ts";
import { isRequired } from "../rules.ts";
import { may } from "../tokens.ts";
import { issueNodeId, nodeId } from "../views.ts";
import { QueryError, unresolved } from "./errors.ts";
import { accountNode, permit, type Args, type Node, type Viewer } from "./nodes.ts";
import { pullNodes } from "./pulls.ts";

const needs = (viewer: Viewer, repository: Repository, permission: string) =>
  permit(viewer, may(viewer.token, repository, permission, "read"));

export async function refNode(viewer: Viewer, repository: Repository, wanted: string) {
  needs(viewer, repository, "contents");
  const refs = await repository.refs();
  const ref = [wanted, `refs/heads/${wanted}`, `refs/tags/${wanted}`].find((each) => refs.has(each));
  if (!ref) return null;
  const [, prefix, name] = /^(refs\/[^/]+\/)(.+)/.exec(ref)!;
  const heading = repository.pulls.filter(({ head, fork }) => !fork && ref === `refs/heads/${head}`);
  return {
    id: `REF_${Buffer.from(`${repository.id}:${ref}`).toString("base64url")}`,
    name,
    prefix,
    target: () => objectNode(viewer, repository, refs.get(ref)!),
    // Classic protection only: rulesets do not show here.
    refUpdateRule: repository.protectedChecks.size
      ? { requiredStatusCheckContexts: [...repository.protectedChecks] }
      : null,
    // Those that it is the head of, never the base.
    associatedPullRequests: (filter: Args) => pullNodes(viewer, heading, filter),
  };
}

export async function objectNode(viewer: Viewer, repository: Repository, expression: string): Promise<Node | null> {
  needs(viewer, repository, "contents");
  const found = await repository.object(expression);
  if (!found) return null;
  const { oid, type, content } = found;
  const node = {
    __typename: type.replace(/^./, (letter) => letter.toUpperCase()),
    id: `O_${oid}`,
    oid,
    abbreviatedOid: oid.slice(0, 7),
  };
  if (type === "commit") return { ...node, ...commitFields(viewer, repository, oid, content) };
  const isBinary = content.includes(0);
  return {
    ...node,
    isBinary,
    isTruncated: false,
    byteSize: content.length,
    text: isBinary ? null : content.toString(),
  };
}

function commitFields(viewer: Viewer, repository: Repository, sha: string, content: Buffer) {
  const { tree, parents, author, committer, message, signed } = parseCommit(content);
  const isValid = repository.verified.has(sha);
  return {
    url: `${viewer.site.url}/${repository.fullName}/commit/${sha}`,
    message,
    messageHeadline: message.split("\n")[0],
    author,
    committer,
    committedDate: committer.date,
    signature: signed || isValid ? { __typename: "GpgSignature", isValid } : null,
    async history({ path = "." }: Args) {
      const shas = (await repository.git("log", "--format=%H", sha, "--", path)).split("\n").filter(Boolean);
      return Promise.all(shas.map((each) => objectNode(viewer, repository, each)));
    },
    async file({ path }: Args) {
      const object = await objectNode(viewer, repository, `${sha}:${path}`);
      return object ? { path, object } : unresolved(`a file for the path '${path}'`);
    },
    tree: () => objectNode(viewer, repository, tree),
    parents: () => Promise.all(parents.map((parent) => objectNode(viewer, repository, parent))),
    associatedPullRequests: async (filter: Args) => pullNodes(viewer, await pullsWith(repository, sha), filter),
    statusCheckRollup: () => rollupNode(viewer, repository, sha),
  };
}

/** A commit that nothing has reported on has none. */
export function rollupNode(viewer: Viewer, repository: Repository, sha: string) {
  const [checks, statuses] = [checksOn(repository, sha), statusesOn(repository, sha)];
  const results = [...checks.map(({ conclusion }) => conclusion ?? "pending"), ...statuses.map(({ state }) => state)];
  if (!results.length) return null;
  const unsettled = results.filter((result) => !["success", "neutral", "skipped"].includes(result));
  return {
    id: `SCR_${sha}`,
    state: unsettled.some((result) => result !== "pending") ? "FAILURE" : unsettled.length ? "PENDING" : "SUCCESS",
    contexts: () => [
      ...checks.map((check) => checkNode(viewer, repository, check)),
      ...statuses.map((status) => statusNode(viewer, repository, status)),
    ],
  };
}

const requirement =
  (repository: Repository, name: string) =>
  ({ pullRequestNumber: number, pullRequestId: id }: Args) => {
    if (number == null && id == null)
      throw new QueryError("UNPROCESSABLE", "A pull request ID or pull request number is required.", { breach: true });
    const pull = repository.pulls.find((each) => each.number === number || issueNodeId(each) === id);
    return isRequired(repository, (pull ?? unresolved(`a PullRequest with the number of ${number}`)).base, name);
  };

function suiteNode(viewer: Viewer, repository: Repository, suite: CheckSuite) {
  const { status, conclusion } = suiteState(repository, suite);
  const { id, slug, name } = checkAppView(suite);
  const file = { path: `.github/workflows/${suite.workflow.toLowerCase()}.yml` };
  const run = { databaseId: suite.id, event: suite.event, workflow: { name: suite.workflow }, file };
  return {
    id: nodeId("CS", suite.id),
    databaseId: suite.id,
    status: status.toUpperCase(),
    conclusion: conclusion?.toUpperCase(),
    // A token is refused a private App, and still gets that App's checks.
    app: () => (permit(viewer, !slug.startsWith("private-")), { databaseId: id, slug, name }),
    workflowRun: () => (slug === ACTIONS_APP ? (needs(viewer, repository, "actions"), run) : null),
  };
}

function checkNode(viewer: Viewer, repository: Repository, check: CheckRun): Node {
  needs(viewer, repository, "checks");
  return {
    __typename: "CheckRun",
    id: nodeId("CR", check.id),
    databaseId: check.id,
    name: check.name,
    status: check.status.toUpperCase(),
    conclusion: check.conclusion?.toUpperCase(),
    title: check.title,
    summary: check.summary,
    text: null,
    startedAt: check.startedAt,
    completedAt: check.completedAt,
    detailsUrl: detailsUrl(viewer.site, repository, check),
    isRequired: requirement(repository, check.name),
    checkSuite: () => suiteNode(viewer, repository, check.suite),
  };
}

function statusNode(viewer: Viewer, repository: Repository, status: Status): Node {
  needs(viewer, repository, "statuses");
  return {
    __typename: "StatusContext",
    id: nodeId("SC", status.id),
    context: status.context,
    state: status.state.toUpperCase(),
    description: status.description,
    targetUrl: status.targetUrl,
    createdAt: status.createdAt,
    creator: () => accountNode(viewer, status.creator),
    isRequired: requirement(repository, status.context),
  };
}
