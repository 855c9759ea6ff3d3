import { BlockList, isIP } from "node:net";
import { proxyVariables } from "./use-proxy.ts";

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
