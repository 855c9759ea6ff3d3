import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Api, Repo } from "../github/api.ts";
import { createClient } from "../github/client.ts";
import { UsageError } from "../local/usage-error.ts";
import {
  namedOrigin,
  parseRepository,
  runnerOrigin,
  serverAt,
  type RepositoryAddress,
  type Server,
} from "./address.ts";

/** Where a command was typed. */
export interface Terminal {
  cwd: string;
  env: NodeJS.ProcessEnv;
}

/** The same, with the dist folder that the command runs from. */
export interface Invocation extends Terminal {
  bundle: string;
}

export interface Location extends Server {
  repo: Repo;
  /** `owner/name`. */
  name: string;
  /** The repository's page. With `.git`, its clone address. */
  url: string;
  /** Whether the person named the server, in `--repo` or the environment. A remote can name any host. */
  isNamed: boolean;
}

export interface Token {
  token: string;
  /** The variable that held it, or `gh`. */
  tokenSource: string;
}

/** `--repo` wins, then the git remote, then a runner's `GITHUB_REPOSITORY`. */
export async function locate(terminal: Terminal, repository?: string): Promise<Location> {
  const { env } = terminal;
  const typed = repository === undefined ? undefined : parseRepository(repository);
  if (repository !== undefined && !typed)
    throw new UsageError(`--repo takes owner/name or a repository's address, not ${JSON.stringify(repository)}.`);
  const remote = typed?.origin ? undefined : await remoteOf(terminal);
  const address = typed ?? remote ?? parseRepository(env.GITHUB_REPOSITORY ?? "");
  if (!address)
    throw new UsageError(
      `${terminal.cwd} is not a clone of a GitHub repository. Run this in one, or give --repo owner/name.`,
    );
  const server = serverAt(address.origin ?? namedOrigin(env) ?? remote?.origin ?? "https://github.com", env);
  const { owner, repo } = address;
  const name = `${owner}/${repo}`;
  const isNamed = typed?.origin !== undefined || namedOrigin(env) === server.serverUrl;
  return { ...server, repo: { owner, repo }, name, url: `${server.serverUrl}/${name}`, isNamed };
}

export interface Connection extends Location, Token {
  api: Api;
}

/** The repository that a command is about, and a client for it. It makes no request. */
export async function connect(terminal: Terminal, repository?: string): Promise<Connection> {
  const location = await locate(terminal, repository);
  const token = await findToken(terminal, location);
  if (token) return connectWith(location, token);
  const { host } = new URL(location.serverUrl);
  const [variable = `GH_HOST=${host} and GH_ENTERPRISE_TOKEN`] = tokenVariables(location, terminal.env);
  throw new UsageError(`There is no token for ${host}. Set ${variable}, or run "gh auth login --hostname ${host}".`);
}

export const connectWith = (location: Location, token: Token): Connection => ({
  ...location,
  ...token,
  api: createClient({ apiUrl: location.apiUrl, token: async () => token.token, onWait: console.error }),
});

const CLOUD_TOKENS = ["GH_TOKEN", "GITHUB_TOKEN"];
const SERVER_TOKENS = ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"];

export async function findToken({ cwd, env }: Terminal, location: Location): Promise<Token | undefined> {
  for (const tokenSource of tokenVariables(location, env)) {
    const token = env[tokenSource]?.trim();
    if (token) return { token, tokenSource };
  }
  // gh would answer with one of these for any host.
  const unset = Object.fromEntries([...CLOUD_TOKENS, ...SERVER_TOKENS].map((name) => [name, undefined]));
  const { host } = new URL(location.serverUrl);
  const token = await outputOf({ cwd, env: { ...env, ...unset } }, "gh", "auth", "token", "--hostname", host);
  return token ? { token, tokenSource: "gh" } : undefined;
}

/** `GH_TOKEN` is github.com's, as it is for `gh`, except on a server's own runner. */
export function tokenVariables({ isEnterpriseServer, isNamed, serverUrl }: Location, env: NodeJS.ProcessEnv): string[] {
  if (!isEnterpriseServer) return CLOUD_TOKENS;
  return isNamed ? [...SERVER_TOKENS, ...(runnerOrigin(env) === serverUrl ? CLOUD_TOKENS : [])] : [];
}

/** Any other host may be a GitHub Enterprise Server. */
const OTHER_FORGE = /[/.](gitlab|bitbucket|codeberg|gitea)\.|dev\.azure\.com$|\.sr\.ht$/;

/** The GitHub repository behind `origin`, or else behind the first remote that has one. */
export async function remoteOf(terminal: Terminal): Promise<RepositoryAddress | undefined> {
  const remotes = [...((await outputOf(terminal, "git", "remote", "-v")) ?? "").matchAll(/^(\S+)\t(.+) \(fetch\)/gm)];
  const address = [...remotes.filter(([, name]) => name === "origin"), ...remotes]
    .map(([, , url = ""]) => parseRepository(url))
    .find((each) => each?.origin && !OTHER_FORGE.test(each.origin));
  if (!address?.origin) return undefined;
  const { hostname } = new URL(address.origin);
  if (!address.overSsh || /^[\w.-]+\.[a-z]+$/.test(hostname)) return address;
  // People with two accounts give the host an alias in their SSH config, such as github-work.
  const real = /^hostname (\S+)/m.exec((await outputOf(terminal, "ssh", "-G", "--", hostname)) ?? "")?.[1];
  return { ...address, origin: `https://${real ?? hostname}` };
}

/** What one of the user's own programs prints, or `undefined` if it is missing or fails. */
export const outputOf = ({ cwd, env }: Terminal, program: string, ...args: string[]): Promise<string | undefined> =>
  promisify(execFile)(program, args, { cwd, env, timeout: 20_000, maxBuffer: 2 ** 28 }).then(
    ({ stdout }) => stdout.trim(),
    () => undefined,
  );
