import type { lookup } from "node:dns";
import { RequestError, Server, type PrepareRequestFunction } from "proxy-chain";
import { proxyFor } from "../proxy/proxy.ts";
import { fixedLookup } from "../tools/web/address.ts";
import { usualHost, type AllowList } from "./allow-list.ts";

interface ProxyOptions {
  list: AllowList;
  /** The job's environment, which may name a proxy of the runner's. */
  env: NodeJS.ProcessEnv;
  /** Whether a connection from this port is the sandbox's. Other users of the machine can reach the proxy too. */
  isClient(this: void, port: number | undefined): boolean;
  /** Is given the entry that `network.allow` lacks. */
  onRefused(this: void, entry: string): void;
  onUnlisted(this: void): void;
}

/** An HTTP proxy on the runner's loopback that lets through what the list allows. */
export async function startProxy({ list, env, isClient, onRefused, onUnlisted }: ProxyOptions): Promise<Server> {
  const prepareRequestFunction: PrepareRequestFunction = async ({ request, hostname, port, isHttp }) => {
    if (!isClient(request.socket.remotePort)) throw new RequestError("This proxy serves Castle's sandbox only.", 403);
    const host = usualHost(hostname);
    const isNamed = list.names(host, port);
    const name = host.includes(":") ? `[${host}]` : host;
    // The runner's own proxy is used from out here, so its password never goes inside.
    const upstreamProxyUrl = host && proxyFor(new URL(`${isHttp ? "http" : "https"}://${name}`), env)?.href;
    if (upstreamProxyUrl && isNamed) return { upstreamProxyUrl };

    const addresses = await list.addressesOf(host, port);
    // The runner's proxy would look up a name that is unknown here, and might find a private address.
    if (!addresses || (upstreamProxyUrl && addresses.length === 0)) {
      onRefused(port === 80 || port === 443 ? name : `${name}:${port}`);
      throw new RequestError(`Castle's sandbox blocked ${name}:${port}, which network.allow does not name.\n`, 403);
    }
    if (addresses.length === 0) throw new RequestError(`${name} was not found in DNS.\n`, 502);
    if (!isNamed) onUnlisted();
    return upstreamProxyUrl ? { upstreamProxyUrl } : { dnsLookup: fixedLookup(addresses) as typeof lookup };
  };
  const proxy = new Server({ host: "127.0.0.1", port: 0, prepareRequestFunction });
  await proxy.listen();
  return proxy;
}
