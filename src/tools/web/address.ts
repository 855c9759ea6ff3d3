import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { BlockList, isIP } from "node:net";
import { networkInterfaces } from "node:os";
import { clip } from "../lines.ts";
import { ToolError } from "../workspace.ts";

/** Where `web_fetch` may go. */
export interface Reach {
  /** `host` or `*.host` on the usual ports, or either with `:port`. */
  allow: string[] | "any";
  /** Exact `host:port` entries, which may be private. */
  extraHosts: string[];
  /** Hosts, written as in `allow`, whose names a proxy is trusted to look up. */
  known?: string[];
  resolve?: (host: string) => Promise<LookupAddress[]>;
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
const isExtra = ({ extraHosts }: Reach, url: URL) =>
  extraHosts.some((entry) => entry.toLowerCase() === endpointOf(url));

export function isListed(reach: Reach, url: URL): boolean {
  return reach.allow === "any" || isExtra(reach, url) || matches(reach.allow, url);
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
 * The addresses to connect to for a URL. Refuses one that is out of reach.
 * Gives none where a proxy may be asked for the name, which it looks up unchecked: so only for a name that is known.
 */
export async function checkedAddresses(
  reach: Reach,
  url: URL,
  { isProxied = false } = {},
): Promise<LookupAddress[] | undefined> {
  const name = clip(url.host, 100);
  // Before DNS, since a look-up alone carries the name out.
  if (!isListed(reach, url)) {
    const listed = clip(reach.extraHosts.concat(reach.allow).join(" "), 1200);
    throw new ToolError(`${name} is not on this repository's allow-list: ${listed || "(empty)"}`);
  }
  const host = hostOf(url).replace(/^\[|\]$/g, "");
  const { resolve = (host) => lookup(host, { all: true }) } = reach;
  const addresses = isIP(host) ? [{ address: host, family: isIP(host) }] : await resolve(host).catch(() => []);
  if (!isExtra(reach, url) && !addresses.every(({ address }) => isPublic(address)))
    throw new ToolError(`${name} is a private or local address, which is refused.`);
  if (isProxied && (isExtra(reach, url) || matches(reach.known ?? [], url))) return undefined;
  if (addresses.length > 0) return addresses;
  const remedy = isProxied ? " The proxy looks up only documentation sites and the config's web.allow." : "";
  throw new ToolError(`${name} was not found in DNS.${remedy}`);
}
