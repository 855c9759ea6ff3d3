import { createHash } from "node:crypto";
import type { Config } from "../../config/schema.ts";
import { inOrder, isWorkable, MOST_SUB_ISSUES, numberOf, type SubIssue, type SubIssues } from "../../pipeline/epic.ts";
import { newState } from "../../pipeline/state.ts";
import { progressOf } from "../../pipeline/sub-issue.ts";
import { isSameRepo, type Api, type Repo } from "../api.ts";
import { capabilitiesOf } from "../capabilities.ts";
import { accessiblePart, literal } from "../graphql.ts";
import type { Trusts } from "../people.ts";
import { readStates } from "../route/sweep/issues.ts";
import { loginOf, SUB_ISSUE_COUNTS, type Actor, type IssueAnswer } from "./issue.ts";

interface Related {
  number: number;
  closed: boolean;
  stateReason: string | null;
  repository: { nameWithOwner: string; isPrivate: boolean };
}

interface Node extends Related, Pick<IssueAnswer, "subIssuesSummary" | "issueDependenciesSummary"> {
  title: string;
  author: Actor;
  blockedBy?: { nodes: (Related | null)[] };
  closedByPullRequestsReferences?: { nodes: ({ state: string } | null)[] } | null;
  subIssues?: { nodes: (Node | null)[] };
}

/** An issue of the tree, with those above it, the epic first. */
interface Placed {
  node: Node;
  above: Node[];
}

const RELATED = "number closed stateReason repository { nameWithOwner isPrivate }";
const BLOCKERS = `blockedBy(first: 50) { nodes { ${RELATED} } } issueDependenciesSummary { blockedBy totalBlockedBy }`;
const PULLS = "closedByPullRequestsReferences(first: 5) { nodes { state } }";
const GROUPS_AT_ONCE = 10;
const UNSEEN = "an issue in another repository";

const isDropped = ({ closed, stateReason }: Related) =>
  closed && ["NOT_PLANNED", "DUPLICATE"].includes(stateReason ?? "");

/** An epic's sub-issues at every depth, with what their records say. Without `trusts`, no one's permission is asked for. */
export async function readSubIssues(
  api: Api,
  { repo, epic, config, trusts }: { repo: Repo; epic: number; config: Config; trusts?: Trusts },
): Promise<SubIssues> {
  const isHere = ({ repository }: Related) => isSameRepo(repo, repository.nameWithOwner);
  // A personal token also sees private repositories, which this one's readers may not know of.
  const isShown = <T extends Related>(each: T | null): each is T =>
    !!each && (isHere(each) || !each.repository.isPrivate);
  const nameOf = (each: Related) => `${isHere(each) ? "" : each.repository.nameWithOwner}#${each.number}`;
  const isGroup = (node: Node) => isHere(node) && !node.closed && (node.subIssuesSummary?.total ?? 0) > 0;

  const below = new Map<number, Node>();
  let count = 0;
  for (const waiting = [epic]; waiting.length > 0;) {
    for (const group of await readGroups(api, repo, waiting.splice(0, GROUPS_AT_ONCE))) {
      const nodes = group.subIssues?.nodes.filter(isShown) ?? [];
      below.set(group.number, group);
      waiting.push(...nodes.flatMap((node) => (isGroup(node) && !below.has(node.number) ? node.number : [])));
      count += nodes.length;
    }
    if (count > MOST_SUB_ISSUES) return { issues: [], unseen: 0, isTooLarge: true };
  }
  const placedIn = (group: Node | undefined, above: Node[]): Placed[] =>
    (group?.subIssues?.nodes.filter(isShown) ?? []).flatMap((node) => {
      const path = [...above, group as Node];
      return [{ node, above: path }, ...(isGroup(node) ? placedIn(below.get(node.number), path) : [])];
    });
  const placed = placedIn(below.get(epic), []);
  const states = await readStates(
    api,
    repo,
    placed.flatMap(({ node }) => (isHere(node) ? node.number : [])),
  );

  /** People often mark a parent as blocked by its own sub-issues, which must not hold those up. */
  function blockersOf({ node, above }: Placed): (Related | undefined)[] {
    const isUnder = (blocker: Related, group: Node) =>
      placed.some(
        (each) => nameOf(each.node) === nameOf(blocker) && each.above.some(({ number }) => number === group.number),
      );
    return [...above, node].flatMap((each) => {
      const shown = each.blockedBy?.nodes.filter(isShown) ?? [];
      const { blockedBy = 0, totalBlockedBy = 0 } = each.issueDependenciesSummary ?? {};
      const hasUnseen = totalBlockedBy > shown.length && blockedBy > shown.filter(({ closed }) => !closed).length;
      const inTheWay = shown.filter((blocker) => (!blocker.closed || isDropped(blocker)) && !isUnder(blocker, each));
      return hasUnseen ? [...inTheWay, undefined] : inTheWay;
    });
  }

  async function describe(place: Placed): Promise<SubIssue> {
    const { node, above } = place;
    const state = (isHere(node) && states.get(node.number)) || newState(node.number);
    const progress = progressOf(state, epic, config);
    const hasPull = node.closedByPullRequestsReferences?.nodes.some((pull) => pull?.state === "OPEN");
    const ifOpen = !isHere(node) ? "elsewhere" : progress.standing === "idle" && hasPull ? "taken" : progress.standing;
    const blockers = node.closed ? [] : blockersOf(place);
    const names = (list: typeof blockers) => [...new Set(list.map((each) => (each ? nameOf(each) : UNSEEN)))];
    const issue: SubIssue = {
      ...progress,
      name: nameOf(node),
      title: node.title,
      standing: node.closed
        ? isDropped(node)
          ? "dropped"
          : "closed"
        : isGroup(node) && !progress.pull
          ? "group"
          : ifOpen,
      ...(above.length > 1 && { within: nameOf(above.at(-1) as Node) }),
      waitsFor: names(blockers),
      dropped: names(blockers.filter((each) => each?.closed)),
    };
    const isUnapproved = async () =>
      state.end?.cause === "outsider" || (!state.issue.approvedAt && (await trusts?.(loginOf(node.author))) === false);
    return isWorkable(issue) && (await isUnapproved()) ? { ...issue, needsApproval: true } : issue;
  }

  const issues: SubIssue[] = [];
  for (const place of placed) issues.push(await describe(place));
  const unseen = [...below.values()].map(({ subIssues, subIssuesSummary: { total = 0, completed = 0 } = {} }) => {
    const shown = subIssues?.nodes.filter(isShown) ?? [];
    // The counts may lag behind a close, which must not pass for an issue that is out of sight.
    return Math.max(
      0,
      Math.min(total - shown.length, total - completed - shown.filter(({ closed }) => !closed).length),
    );
  });
  return { issues: inOrder(issues), unseen: unseen.reduce((sum, each) => sum + each, 0) };
}

/** These issues, each with its own sub-issues, of which GitHub allows a hundred. */
async function readGroups(api: Api, repo: Repo, numbers: number[]): Promise<Node[]> {
  const shared = `${RELATED} ${SUB_ISSUE_COUNTS} ${(await capabilitiesOf(api)).dependencies ? BLOCKERS : ""}`;
  const subIssues = `subIssues(first: 100) { nodes { ${shared} title author { __typename login } ${PULLS} } }`;
  const fields = numbers.map((number) => `i${number}: issue(number: ${number}) { ${shared} ${subIssues} }`);
  const query = `query SubIssues { repository(owner: ${literal(repo.owner)}, name: ${literal(repo.repo)}) { ${fields.join("\n")} } }`;
  const answer = await accessiblePart(api.graphql<{ repository: Record<string, Node | null> | null }>(query));
  const groups = numbers.flatMap((number) => answer?.repository?.[`i${number}`] ?? []);
  // An empty list would pass for an epic whose sub-issues have all been removed.
  if (groups.length < numbers.length) throw new Error(`The sub-issues of #${numbers.join(", #")} cannot be read.`);
  return groups;
}

/** Changes when an epic has something to do or to say, but not with each cent that is spent. */
export const digestOf = ({ issues, unseen }: SubIssues): string =>
  createHash("sha256")
    .update(
      JSON.stringify([unseen, issues.map((issue) => [numberOf(issue), issue.standing, issue.waitsFor, issue.dropped])]),
    )
    .digest("hex")
    .slice(0, 8);
