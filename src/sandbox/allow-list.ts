import type { LookupAddress } from "node:dns";
import { isIP } from "node:net";
import { LRUCache } from "lru-cache";
import { isPublic, lookUp, subnets } from "../tools/web/address.ts";
import { SandboxError, type Boundary } from "./boundary.ts";

const ENTRY = /^(\*\.(?=.+\.))?([\w-]+(?:\.[\w-]+)*\.?|\[[\da-f:.]+\])(?::(\d{1,5}))?$/i;

/** The machine itself, and the services from which a cloud hands it credentials. */
const OWN = {
  ipv4: subnets("ipv4", [
    ...["0.0.0.0/8", "127.0.0.0/8", "169.254.0.0/16"],
    ...["100.100.100.200/32", "168.63.129.16/32", "192.0.0.192/32"],
  ]),
  ipv6: subnets("ipv6", ["::/127", "fe80::/10", "fd00:ec2::/32", "fd20:ce::254/128"]),
};

/** Short enough to follow a host that moves. */
const LOOKUP_MS = 30_000;

interface Rule {
  host: string;
  isWildcard: boolean;
  port: number | undefined;
}

/** The usual spelling of a name or an address. An IPv6 address has no brackets. */
export const usualHost = (host: string) => URL.parse(`http://${host}`)?.hostname.replace(/^\[|[\].]$/g, "") ?? "";

function parseRule(entry: string, key = "network.allow"): Rule {
  const [, wildcard, name = "", port] = ENTRY.exec(entry.trim()) ?? [];
  const host = usualHost(name);
  if (!host || Number(port) > 65_535) {
    throw new SandboxError(
      `${key} has "${entry}", which is not a host. Write example.com, *.example.com or example.com:8443.`,
    );
  }
  return { host, isWildcard: Boolean(wildcard), port: port ? Number(port) : undefined };
}

/** Decides which connections may leave a sandbox. */
export class AllowList {
  readonly #rules: Rule[];
  readonly #reachesPublicHosts: boolean;
  /** An installer opens dozens of connections at once. A name server drops some of as many queries, at 5 s each. */
  readonly #lookups: LRUCache<string, LookupAddress[]>;

  constructor(entries: string[], { reachesPublicHosts = false, resolve, allowKey }: Partial<Boundary>) {
    this.#rules = entries.map((entry) => parseRule(entry, allowKey));
    this.#reachesPublicHosts = reachesPublicHosts;
    const fetchMethod = (host: string) => lookUp(host, resolve);
    this.#lookups = new LRUCache({ max: 1000, ttl: LOOKUP_MS, ignoreFetchAbort: true, fetchMethod });
  }

  /** The hosts that it names in full. */
  get hosts(): string[] {
    return this.#rules.filter(({ isWildcard }) => !isWildcard).map(({ host }) => host);
  }

  /** Whether an entry matches the host: on this port, or on any if none is given. */
  names(host: string, port?: number): boolean {
    return this.#rules.some(
      (rule) =>
        (rule.isWildcard ? !isIP(host) && host.endsWith(`.${rule.host}`) : host === rule.host) &&
        (port === undefined || (rule.port ?? port) === port),
    );
  }

  /** The addresses to connect to: none for a name that does not exist. Nothing at all if the host is refused. */
  async addressesOf(host: string, port: number): Promise<LookupAddress[] | undefined> {
    const isNamed = this.names(host, port);
    // Before DNS, since even a look-up would leak the name.
    if (!isNamed && !this.#reachesPublicHosts) return undefined;
    const found = await this.#lookups.forceFetch(host);
    // A failure may pass, so an installer's retry asks again.
    if (found.length === 0) this.#lookups.delete(host);
    // A company's registry has a private address, but no name other than localhost may lead back to this machine.
    const isAllowed = ({ address }: LookupAddress) =>
      this.names(address, port) || isPublic(address) || (isNamed && (host === "localhost" || !isOwn(address)));
    return found.every(isAllowed) ? found : undefined;
  }
}

function isOwn(address: string): boolean {
  const family = isIP(address) === 4 ? "ipv4" : "ipv6";
  // The IPv4 list also knows an IPv4 address in its IPv6 form.
  return OWN.ipv4.check(address, family) || OWN.ipv6.check(address, family);
}
