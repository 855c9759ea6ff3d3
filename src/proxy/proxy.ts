import { BlockList, isIP } from "node:net";
import { unescape } from "node:querystring";
import { Agent, Pool, ProxyAgent, setGlobalDispatcher } from "undici";

const PROXIES = ["http_proxy", "https_proxy"];
const LOOPBACK = ["localhost", "127.0.0.1", "::1"];

/** Sends this process's requests, and those of git and npm, through the proxy that its variables name, if any. */
export async function useProxy(env = process.env): Promise<void> {
  const unusable = PROXIES.filter((name) => valueIn(env, name) && !addressIn(env, name));
  if (unusable.length > 0) await ignoreVariables(env, unusable);
  const variables = proxyVariables(env);
  if (!variables) return;
  Object.assign(env, variables);
  routeFetch(env);
}

/**
 * git, npm and the providers' SDKs each read these variables by rules of their own: git, for one, ignores HTTP_PROXY,
 * `*.host` and `host:port`. So they are rewritten, in both cases, in the form that all of them read alike.
 */
export function proxyVariables(env: NodeJS.ProcessEnv): Record<string, string> | undefined {
  const addresses = PROXIES.flatMap((name) => {
    const address = addressIn(env, name);
    return address ? [[name, address] as const] : [];
  });
  if (addresses.length === 0) return undefined;
  const listed = (valueIn(env, "no_proxy").match(/[^\s,;]+/g) ?? []).map((entry) =>
    entry.replace(/^\*?\./, "").replace(/^([^:]+):\d+$/, "$1"),
  );
  // Some take `host` for that host alone, and `.host` for those under it.
  const hosts = listed.flatMap((host) => (/^(?!localhost$).*[a-z][\w-]*$/i.test(host) ? [host, `.${host}`] : host));
  const direct = listed.includes("*") ? "*" : [...new Set([...hosts, ...LOOPBACK])].join(",");
  const lower = [...addresses, ["no_proxy", direct] as const];
  return Object.fromEntries([...lower, ...lower.map(([name, value]) => [name.toUpperCase(), value] as const)]);
}

/** Node's `fetch` reads no proxy variable, and undici's own reader knows no address ranges and prints a warning. */
function routeFetch(env: NodeJS.ProcessEnv): void {
  const factory = (origin: string | URL, options: object) => {
    const proxy = proxyFor(new URL(origin), env);
    if (!proxy) return new Pool(origin, options);
    const login = `${unescape(proxy.username)}:${unescape(proxy.password)}`;
    const token = login === ":" ? undefined : `Basic ${Buffer.from(login).toString("base64")}`;
    // Most proxies refuse a tunnel to port 80, so plain HTTP is sent as it is.
    return new ProxyAgent({ uri: proxy.origin, token, proxyTunnel: false });
  };
  setGlobalDispatcher(new Agent({ factory }));
}

/** The proxy that leads to an address, or nothing where it is reached directly. */
export function proxyFor({ hostname, protocol }: URL, env: NodeJS.ProcessEnv): URL | undefined {
  const { http_proxy, https_proxy, no_proxy = "" } = proxyVariables(env) ?? {};
  const proxy = protocol === "https:" ? https_proxy : http_proxy;
  const host = hostname.replace(/^\[|[\].]$/g, "");
  const excluded = [...no_proxy.toLowerCase().split(","), "127.0.0.0/8"];
  return proxy && !excluded.some((entry) => covers(entry, host)) ? new URL(proxy) : undefined;
}

/** An entry of NO_PROXY is `*`, a name, an address, or a range such as 10.0.0.0/8. Libraries read no ranges. */
function covers(entry: string, host: string): boolean {
  const [base = "", bits = isIP(base) === 4 ? "32" : "128"] = entry.replace(/^\[(.*)\](:\d+)?$/, "$1").split("/");
  if (!isIP(base)) return entry === "*" || host === entry || host.endsWith(`.${entry}`);
  if (!/^\d+$/.test(bits) || Number(bits) > (isIP(base) === 4 ? 32 : 128)) return false;
  const range = new BlockList();
  range.addSubnet(base, Number(bits), familyOf(base));
  return range.check(host, familyOf(host));
}

const familyOf = (address: string) => (isIP(address) === 4 ? "ipv4" : "ipv6");

const valueIn = (env: NodeJS.ProcessEnv, name: string) => env[name]?.trim() || env[name.toUpperCase()]?.trim() || "";

const withScheme = (value: string) => (value.includes("://") ? value : `http://${value}`);

function addressIn(env: NodeJS.ProcessEnv, name: string): string | undefined {
  const address = withScheme(valueIn(env, name));
  return /^https?:/i.test(address) && URL.canParse(address) && !/%(?![\da-f]{2})/i.test(address) ? address : undefined;
}

/** Warns without quoting them, since they may hold a password. They stay set for other programs: git can use SOCKS. */
async function ignoreVariables(env: NodeJS.ProcessEnv, names: string[]): Promise<void> {
  for (const name of names)
    console.warn(
      `${env[name]?.trim() ? name : name.toUpperCase()} is not the address of an HTTP or HTTPS proxy, so Castle's own ` +
        "requests go without it. Write it as http://host:port or http://user:password@host:port, percent-encoded.",
    );
  const found = Object.entries(env).filter(([name]) => names.includes(name.toLowerCase()));
  for (const [name] of found) delete env[name];
  // @actions/github reads them once, as it loads, and would throw.
  await import("@actions/github");
  // One that is no URL stays unset, since git would print it in an error.
  for (const [name, value = ""] of found) if (URL.canParse(withScheme(value))) env[name] = value;
  // @actions/core reads them again when it asks for the job's OIDC token.
  const issuer = URL.parse(env.ACTIONS_ID_TOKEN_REQUEST_URL ?? "")?.hostname;
  if (issuer) env.no_proxy = [valueIn(env, "no_proxy"), issuer].filter(Boolean).join(",");
}
