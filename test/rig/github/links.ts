// What is tied to an issue: its labels, its blockers and its sub-issues.
import { happening, type Issue } from "./issues.ts";
import { invalid, notFound } from "./reply.ts";
import type { Site } from "./site.ts";

export function addLabel(site: Site, issue: Issue, wanted: string, by: string) {
  if (wanted.length > 50) invalid("Label", { field: "name", code: "invalid" });
  const { name } = site.repository(issue.repository).label(wanted);
  if (issue.labels.includes(name)) return;
  issue.labels.push(name);
  issue.timeline.push({ ...happening(site, issue, by), type: "LabeledEvent", label: { name } });
  site.announce({ type: "label", action: "labeled", issue, name, by });
}

export function removeLabel(site: Site, issue: Issue, wanted: string, by: string) {
  const name =
    issue.labels.find((each) => each.toLowerCase() === wanted.toLowerCase()) ?? notFound("Label does not exist");
  issue.labels = issue.labels.filter((each) => each !== name);
  issue.timeline.push({ ...happening(site, issue, by), type: "UnlabeledEvent", label: { name } });
  site.announce({ type: "label", action: "unlabeled", issue, name, by });
}

export const blocking = (site: Site, issue: Issue) =>
  site.repositories.flatMap(({ issues }) => issues).filter(({ blockedBy }) => blockedBy.includes(issue));

export function setBlocker(site: Site, blocked: Issue, blocker: Issue, action: "added" | "removed", by: string) {
  const adding = action === "added";
  if (blocked.blockedBy.includes(blocker) === adding) return;
  blocked.blockedBy = adding ? [...blocked.blockedBy, blocker] : blocked.blockedBy.filter((each) => each !== blocker);
  site.announce({ type: "dependency", action, blocked, blocking: blocker, by });
}

export const parentOf = (site: Site, issue: Issue) =>
  site.repositories.flatMap(({ issues }) => issues).find(({ subIssues }) => subIssues.includes(issue));

/** An issue has one parent, of the same owner, and a parent has at most 100 sub-issues. */
export function addSubIssue(site: Site, parent: Issue, child: Issue) {
  const ownerOf = ({ repository }: Issue) => site.repository(repository).owner;
  if (parentOf(site, child) || ownerOf(parent) !== ownerOf(child) || parent.subIssues.length >= 100)
    invalid("Issue", { field: "sub_issue_id", code: "invalid" });
  parent.subIssues.push(child);
}
