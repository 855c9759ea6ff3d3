import ignore from "ignore";
import { Cache } from "../../git/cache.ts";
import { AccessError } from "../../git/other-repo.ts";
import { threadLink, type Link, type Linked, type LinkSource } from "../../pipeline/links.ts";
import { IGNORE_PATH } from "../../pipeline/protected.ts";
import { haveSameOwner, readAccess } from "../access.ts";
import { isSameRepo, nameOf, repoNamed, type Api, type Repo } from "../api.ts";
import type { Trusts } from "../people.ts";
import type { RepoResolver } from "../repo-resolver.ts";
import { readFile } from "../route/stored.ts";
import { parentsOf, type Parent } from "../snapshot/issue.ts";
import { readAttachment, readLinkedFile } from "./files.ts";
import { readLinkedThread } from "./thread.ts";
import type { Target } from "./target.ts";

/** The issue or pull request whose links are followed. */
interface Origin {
  api: Api;
  repo: Repo;
  /** The repository's page. */
  url: string;
  visibility: string;
  /** Its own number, and that of its pull request. */
  own: (number | undefined)[];
  parent?: Parent;
  trusts: Trusts;
  /** Without one, no other repository is read. */
  resolver?: RepoResolver;
}

/** Each costs a request, and a popular thread has hundreds. */
const MOST_PEOPLE = 30;

// One reason for both, so that a link cannot be used to find out which private repositories exist.
const CLOSED = "its repository does not exist, or is private and has not opened itself to this one with `access`";

/** Reads what an issue or a pull request links to, under the same rules as its own text. Each link is read once. */
export function linkSource(origin: Origin): LinkSource {
  const { url, repo, own } = origin;
  const targets = new Cache<Target | false>();
  const results = new Cache<Linked>();
  const people = new Set<string>();
  const rules = {
    home: url,
    trusts: origin.trusts,
    mayLookUp: (login: string) => people.has(login) || (people.size < MOST_PEOPLE && !!people.add(login)),
  };

  async function read(link: Link): Promise<Linked> {
    if (link.kind === "other") throw new Error(link.why);
    if (link.kind === "attachment") return readAttachment(link.name);
    const target = await targets.get(link.repo.toLowerCase(), () => open(origin, link.repo));
    if (!target)
      throw new Error(origin.resolver ? CLOSED : "links from a fork or in a local run lead to no other repository");
    if (link.kind === "file") return readLinkedFile(target, link);
    return readLinkedThread(target, link, { ...rules, isOnlyComment: target.isHome && own.includes(link.number) });
  }

  const isItself = (link: Link) =>
    link.kind === "thread" && isSameRepo(repo, link.repo) && own.includes(link.number) && !link.comment;
  return {
    home: url,
    parents: parentsOf(origin.parent).map(({ repository, number }) =>
      // The name of a private repository is itself not for a public one's record.
      repository.isPrivate && origin.visibility === "public"
        ? { kind: "other", name: "A parent issue", why: "it is in a private repository" }
        : threadLink(repository.nameWithOwner, number, url),
    ),
    read: async (link) => (isItself(link) ? undefined : results.get(link.name, () => read(link))),
  };
}

/** A repository is read if it is public, or if its own config lets this one read it and show what it holds. */
async function open({ api, repo, visibility, resolver }: Origin, name: string): Promise<Target | false> {
  const home = nameOf(repo);
  if (isSameRepo(repo, name)) return targetOf(api, home, home);
  if (!resolver) return false;
  const requester = { name: home, visibility };
  let access = await readAccess(api, repoNamed(name), requester);
  // The link may have an earlier name of this repository.
  if (isSameRepo(repo, access?.name)) return targetOf(api, home, home);
  if (!access && haveSameOwner(name, home)) {
    try {
      ({ api } = await resolver.named(name));
    } catch (error) {
      if (error instanceof AccessError) return false;
      throw error;
    }
    access = await readAccess(api, repoNamed(name), requester);
  }
  // A personal token reaches all that its owner can, so reaching it proves nothing.
  return !!access && (access.isPublic || (access.isAllowed && !access.wouldLeak)) && targetOf(api, access.name, home);
}

function targetOf(api: Api, name: string, home: string): Target {
  const repo = repoNamed(name);
  let hidden: Promise<(path: string) => boolean> | undefined;
  const readHidden = async () => {
    const rules = ignore({ allowRelativePaths: true }).add((await readFile(api, repo, IGNORE_PATH)) ?? "");
    return (path: string) => rules.ignores(path);
  };
  const isHome = isSameRepo(repo, home);
  return { api, repo, isHome, isOurs: haveSameOwner(name, home), hidden: () => (hidden ??= readHidden()) };
}
