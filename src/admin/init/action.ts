import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { isInaccessible } from "../../github/graphql.ts";
import { UsageError } from "../../local/usage-error.ts";
import { parseRepository, serverAt, type RepositoryAddress } from "../address.ts";
import { outputOf, remoteOf, type Connection } from "../locate.ts";

const ACTION = /^(\w[\w.-]*)\/([\w.-]+)((?:\/[\w.-]+)*)@(\w[\w./+-]*)$/;

/** The shipped workflow's placeholder, a commit of zeros, does not count. */
export const isAction = (text: string): boolean => ACTION.test(text) && !/@0{40}$/.test(text);

/** `owner/repo`, of an Action that may be in a folder. */
export const repositoryOf = (action: string): string => action.split(/[/@]/).slice(0, 2).join("/");

export function parseAction(typed: string): string {
  if (isAction(typed.trim())) return typed.trim();
  throw new UsageError(
    `--action takes owner/repo@ref, your copy of Castle and its version, not ${JSON.stringify(typed)}.`,
  );
}

/** The repository and commit that this copy came from, if that is known and on the same server. */
export async function installedFrom(bundle: string, env: NodeJS.ProcessEnv, serverUrl: string) {
  const root = dirname(bundle);
  // Without its own .git, git would answer for whatever project the package lies in.
  const { address, commit } = existsSync(join(root, ".git")) ? await cloneAt(root, env) : await lockEntryOf(root);
  const isHere = address?.origin && serverAt(address.origin, env).serverUrl === serverUrl;
  return isHere && commit ? `${address.owner}/${address.repo}@${commit}` : undefined;
}

type Origin = { address?: RepositoryAddress; commit?: string };

async function cloneAt(cwd: string, env: NodeJS.ProcessEnv): Promise<Origin> {
  const [address, commit] = await Promise.all([
    remoteOf({ cwd, env }),
    outputOf({ cwd, env }, "git", "rev-parse", "HEAD"),
  ]);
  return { address, commit };
}

/** npm notes a git dependency's address and commit, for `npx` too, but not in a global install. */
async function lockEntryOf(root: string): Promise<Origin> {
  const lock = await readFile(join(dirname(root), ".package-lock.json"), "utf8").catch(() => "{}");
  const { packages } = JSON.parse(lock) as { packages?: Record<string, { resolved?: string }> };
  const [, url, commit] =
    /^git\+(.+)#(\w{40})$/.exec(packages?.[`node_modules/${basename(root)}`]?.resolved ?? "") ?? [];
  return { address: parseRepository(url ?? ""), commit };
}

const QUERY = `query Action($owner: String!, $repo: String!, $manifest: String!) {
  repository(owner: $owner, name: $repo) { isPrivate manifest: object(expression: $manifest) { oid } }
}`;

/** `missing`: the repository is there, but has no action.yml at that ref. */
export type ActionVisibility = "public" | "private" | "missing" | "unseen";

export async function reachOf({ api }: Pick<Connection, "api">, action: string): Promise<ActionVisibility> {
  const [, owner, repo, folder = "", ref] = ACTION.exec(action) ?? [];
  const manifest = `${ref}:${`${folder}/action.yml`.slice(1)}`;
  const answer = await api
    .graphql<{ repository: { isPrivate: boolean; manifest: object | null } }>(QUERY, { owner, repo, manifest })
    .catch((error: unknown) => {
      if (!isInaccessible(error)) throw error;
    });
  if (!answer) return "unseen";
  return !answer.repository.manifest ? "missing" : answer.repository.isPrivate ? "private" : "public";
}

/** Where the Action's own copy of a file is, for a browser and for a program. */
export function addressesIn(action: string, serverUrl: string, path: string) {
  const [, owner, repo, folder = "", ref] = ACTION.exec(action) ?? [];
  const at = (view: string) => `${serverUrl}/${owner}/${repo}/${view}/${ref}${folder}/${path}`;
  return { page: at("blob"), raw: at("raw") };
}
