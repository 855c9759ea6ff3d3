import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { BlockList, isIP, type LookupFunction } from "node:net";
import { networkInterfaces } from "node:os";
import { clip } from "../lines.ts";
import { ToolError } from "../workspace.ts";

/** Stands in for DNS. */
export type Resolver = (host: string) => Promise<LookupAddress[]>;

/** Where `web_fetch` may go. */
export interface WebAccess {
  /** `host` or `*.host` on the usual ports, or either with `:port`. */
  allow: string[] | "any";
  /** Exact `host:port` entries, which may be private. */
  extraHosts: string[];
  /** Hosts, written as in `allow`, whose names a proxy is trusted to look up. */
  known?: string[];
  resolve?: Resolver;
}

export function subnets(family: "ipv4" | "ipv6", ranges: string[]): BlockList {
  const list = new BlockList();
  for (const [base = "", bits] of ranges.map((range) => range.split("/"))) list.addSubnet(base, Number(bits), family);
  return list;
}

const SPECIAL_V4 = subnets("ipv4", [
  ...["0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12", "192.0.0.0/24"],
  ...["192.0.2.0/24", "192.88.99.0/24", "192.168.0.0/16", "198.18.0.0/15", "198.51.100.0/24", "203.0.113.0/24"],
  "224.0.0.0/3",
  // Azure, which hosts GitHub's runners, serves each machine's configuration on this public-looking address.
  "168.63.129.16/32",
]);
// Outside the global range lie loopback, link-local, unique-local, and the mapped and NAT64 forms of IPv4.
const GLOBAL_V6 = subnets("ipv6", ["2000::/3"]);
const SPECIAL_V6 = subnets("ipv6", ["2001::/23", "2001:db8::/32", "2002::/16", "3fff::/20"]);

export function isPublic(address: string): boolean {
  if (Object.values(networkInterfaces()).some((own) => own?.some((each) => each.address === address))) return false;
  if (isIP(address) === 4) return !SPECIAL_V4.check(address, "ipv4");
  return isIP(address) === 6 && GLOBAL_V6.check(address, "ipv6") && !SPECIAL_V6.check(address, "ipv6");
}

/** The addresses of a name or an IP address. None if the name does not exist. */
export async function lookUp(host: string, resolve: Resolver = (name) => lookup(name, { all: true })) {
  return isIP(host) ? [{ address: host, family: isIP(host) }] : resolve(host).catch(() => []);
}

/** Makes a connection use the addresses that were checked, since a second DNS look-up could give others. */
export const fixedLookup =
  (addresses: LookupAddress[]): LookupFunction =>
  (_host, { all }, done) =>
    setImmediate(() => done(null, all ? addresses : (addresses[0]?.address ?? ""), addresses[0]?.family));

/** Parsing also turns every spelling of an IP address (decimal, octal, hex, short) into the usual one. */
export function parseUrl(text: string, base?: URL): URL {
  const url = URL.canParse(text, base?.href) ? new URL(text, base) : undefined;
  if (url?.protocol !== "https:" && url?.protocol !== "http:")
    throw new ToolError(
      base ? "The page redirects to something that is not a web address." : "Give an http or https URL.",
    );
  if (url.username || url.password) throw new ToolError("A URL with a user name or password is refused.");
  url.hash = "";
  return url;
}

const hostOf = (url: URL) => url.hostname.replace(/\.$/, "");
const endpointOf = (url: URL) => `${hostOf(url)}:${url.port || (url.protocol === "https:" ? 443 : 80)}`;
const isExtra = ({ extraHosts }: WebAccess, url: URL) =>
  extraHosts.some((entry) => entry.toLowerCase() === endpointOf(url));

export function isListed(access: WebAccess, url: URL): boolean {
  return access.allow === "any" || isExtra(access, url) || matches(access.allow, url);
}

function matches(patterns: string[], url: URL): boolean {
  const names = url.port ? [endpointOf(url)] : [endpointOf(url), hostOf(url)];
  return patterns
    .map((pattern) => pattern.toLowerCase())
    .some((pattern) =>
      names.some((name) => (pattern.startsWith("*.") ? name.endsWith(pattern.slice(1)) : name === pattern)),
    );
}

/**
 * The addresses to connect to for a URL. Throws if it is not allowed.
 * Returns nothing where the proxy may look the name up itself, unchecked. That is only for names in `known` or `extraHosts`.
 */
export async function checkedAddresses(
  access: WebAccess,
  url: URL,
  { isProxied = false } = {},
): Promise<LookupAddress[] | undefined> {
  const name = clip(url.host, 100);
  // Before DNS, since even a look-up would leak the name.
  if (!isListed(access, url)) {
    const listed = clip(access.extraHosts.concat(access.allow).join(" "), 1200);
    throw new ToolError(`${name} is not on this repository's allow-list: ${listed || "(empty)"}`);
  }
  const host = hostOf(url).replace(/^\[|\]$/g, "");
  const addresses = await lookUp(host, access.resolve);
  if (!isExtra(access, url) && !addresses.every(({ address }) => isPublic(address)))
    throw new ToolError(`${name} is a private or local address, which is refused.`);
  if (isProxied && (isExtra(access, url) || matches(access.known ?? [], url))) return undefined;
  if (addresses.length > 0) return addresses;
  const remedy = isProxied ? " The proxy looks up only documentation sites and the config's web.allow." : "";
  throw new ToolError(`${name} was not found in DNS.${remedy}`);
}
