/** Where a GitHub is. */
export interface Server {
  /** Its web pages and git, such as `https://github.com`. */
  serverUrl: string;
  apiUrl: string;
  /** GitHub Enterprise Server, which lacks the newest workflow keys. `*.ghe.com` is not one. */
  isEnterpriseServer: boolean;
}

/** A repository as a remote or a person names it. A bare `owner/name` has no origin. */
export interface RepositoryAddress {
  origin?: string;
  overSsh: boolean;
  owner: string;
  repo: string;
}

const SCP_LIKE = /^(?:[^@/\s]+@)?([^:/\s]+):(?!\/\/)\/?(.+)$/;
const NAME = /^\/?([\w-][\w.-]*)\/(?!\.\.?$)([\w.-]+?)(?:\.git)?\/?$/;

/** Reads `owner/name`, `host/owner/name`, or a clone address over HTTPS or SSH. Credentials in it are dropped. */
export function parseRepository(typed: string): RepositoryAddress | undefined {
  const text = typed
    .trim()
    .replace(/^git\+/, "")
    .replace(SCP_LIKE, "ssh://$1/$2");
  const [, owner, repo] = NAME.exec(text) ?? [];
  if (owner && repo) return text.startsWith("/") ? undefined : { overSsh: false, owner, repo };
  const full = text.includes("://") ? text : /^\w/.test(text) ? `https://${text}` : "";
  if (!URL.canParse(full)) return undefined;
  const { protocol, hostname, origin, pathname } = new URL(full);
  const name = NAME.exec(pathname);
  if (!name?.[1] || !name[2] || hostname === "") return undefined;
  const isWeb = protocol === "https:" || protocol === "http:";
  return {
    origin: isWeb ? origin : `https://${hostname.toLowerCase()}`,
    overSsh: protocol === "ssh:",
    owner: name[1],
    repo: name[2],
  };
}

const NUMBERED =
  /^(?:(\S+?)(?:#|\/(?:issues|pull)\/)|#)?(\d{1,9})(?:\/(?:files|changes|commits|checks)\b\S*|\/?[?#]\S*|\/)?$/i;

/** Reads `12`, `#12`, `owner/name#12`, or the address of an issue or a pull request. */
export function parseIssueAddress(typed: string): { repo?: string; number: number } | undefined {
  const [, repo, number] = NUMBERED.exec(typed.trim()) ?? [];
  return number ? { repo, number: Number(number) } : undefined;
}

/** A runner's own variables win for the server that they name. */
export function serverAt(origin: string, env: NodeJS.ProcessEnv): Server {
  const url = new URL(origin);
  const isCloud = /(^|\.)(github|ghe)\.com$/.test(url.hostname);
  const serverUrl = isCloud ? `https://${url.hostname.replace(/^(www|ssh)\./, "")}` : url.origin;
  const usual = isCloud ? serverUrl.replace("//", "//api.") : `${serverUrl}/api/v3`;
  const given = serverUrl === runnerOrigin(env) ? env.GITHUB_API_URL?.trim().replace(/\/+$/, "") : undefined;
  const apiUrl = given || usual;
  return { serverUrl, apiUrl, isEnterpriseServer: apiUrl.endsWith("/api/v3") };
}

const originOf = (text = "") => (URL.canParse(text.trim()) ? new URL(text.trim()).origin : undefined);

export const runnerOrigin = (env: NodeJS.ProcessEnv): string | undefined => originOf(env.GITHUB_SERVER_URL);

/** The server that the environment names, as a runner or `gh` does. */
export const namedOrigin = (env: NodeJS.ProcessEnv): string | undefined =>
  runnerOrigin(env) ?? originOf(`https://${env.GH_HOST?.trim().replace(/^https:\/\//i, "") ?? ""}`);
