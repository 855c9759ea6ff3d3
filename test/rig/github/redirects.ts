// What has been renamed, transferred or deleted.
import { cardsOf } from "./boards.ts";
import type { Issue } from "./issues.ts";
import { Refusal, type Reply } from "./reply.ts";
import type { Repository } from "./repository.ts";
import type { Site } from "./site.ts";

/** A transfer is a rename with another owner. */
export function renameRepository(site: Site, repository: Repository, fullName: string) {
  const old = repository.fullName;
  const [owner, name] = fullName.split("/");
  repository.formerNames.push(old);
  Object.assign(repository, { fullName, owner, name });
  for (const thread of repository.threads) thread.repository = fullName;
  for (const holder of [...site.tokens.all, ...site.boards])
    holder.repositories &&= holder.repositories.map((each) => (each === old ? fullName : each));
}

/** Deletes an issue, or transfers it. Its number is not used again. */
export function removeIssue(site: Site, issue: Issue, to?: Repository) {
  const from = site.repository(issue.repository);
  const moved = to && { ...issue, id: site.nextId(), repository: to.fullName, number: to.nextNumber };
  from.issues.splice(from.issues.indexOf(issue), 1);
  from.departed.set(issue.number, moved);
  if (moved) to.issues.push(moved);
  for (const { board, card } of cardsOf(site, issue)) {
    if (moved) card.issue = moved;
    else board.cards.splice(board.cards.indexOf(card), 1);
  }
}

export function refuseDeparted(site: Site, repository: Repository, number: number) {
  if (!repository.departed.has(number)) return;
  const moved = repository.departed.get(number);
  if (!moved) throw new Refusal(410, "This issue was deleted");
  const refusal = new Refusal(301, "Moved Permanently");
  refusal.reply.headers = { location: `${site.apiUrl}/repos/${moved.repository}/issues/${moved.number}` };
  throw refusal;
}

/** Git is sent on to the new name, and REST to the repository's id. GraphQL documents no redirect. */
export function redirectOf(site: Site, method: string, url: URL): Reply | undefined {
  const [, rest, name = "", tail] = /^(\/repos)?\/([^/]+\/[^/]+?)((?:\.git)?(?:\/.*)?)$/.exec(url.pathname) ?? [];
  const repository = !site.findRepository(name) && site.repositories.find((each) => each.formerNames.includes(name));
  if (!repository) return undefined;
  const location = `${site.url}/${rest ? `repositories/${repository.id}` : repository.fullName}${tail}${url.search}`;
  return { status: method === "GET" ? 301 : 307, headers: { location } };
}

export const withName = (site: Site, path: string) =>
  path.replace(
    /^\/repositories\/(\d+)/,
    (_, id) => `/repos/${site.repositories.find((each) => each.id === +id)?.fullName}`,
  );
