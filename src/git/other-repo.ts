import type { PullRequests } from "../pipeline/tracker.ts";
import type { Address } from "./remote.ts";
import type { TokenSource } from "./token.ts";

/** A submodule, by its address, or a sibling, by its `owner/name`. `folder` is its path in the work tree. */
export type RepoRequest = { folder: string } & ({ url: string } | { name: string });

/** Another repository that a job may read. */
export interface OtherRepo {
  name: string;
  address: Address;
  /** Whether Castle obeys its config and its .castleignore. A third party's are ignored. */
  isOurs: boolean;
  /** Where changes to it go, or why there can be none. */
  writing: { pullRequests: PullRequests; defaultBranch: string; isMoreVisible: boolean } | { whyNot: string };
}

/** Its message names the repository and the remedy. */
export class AccessError extends Error {
  override readonly name = "AccessError";
}

/** Throws an `AccessError` for a repository that must not be read. */
export type ResolveRepo = (wanted: RepoRequest) => Promise<OtherRepo>;

/** The owner's `.github` repository, which holds the organisation's roles. That repository itself has none above it. */
export const organisationOf = (
  serverUrl: string,
  { owner, repo }: { owner: string; repo: string },
  token: TokenSource,
) => (repo === ".github" ? undefined : { url: `${serverUrl}/${owner}/.github.git`, token, mayBeAbsent: true });

/** A submodule that needs no credentials, and so is given none. */
export function anonymously(url: string, whyNot: string): OtherRepo {
  const { protocol, host, hostname, pathname } = new URL(url);
  const web = protocol === "ssh:" || protocol === "git:" ? `https://${hostname}` : `${protocol}//${host}`;
  const name = host + pathname.replace(/\.git\/?$/, "");
  return { name, address: { url: web + pathname }, isOurs: false, writing: { whyNot } };
}
