import { unescape } from "node:querystring";
import { Agent, Pool, ProxyAgent, setGlobalDispatcher } from "undici";
import { proxyFor } from "./route.ts";

/** Node's `fetch` reads no proxy variable, and undici's own reader knows no address ranges and prints a warning. */
export function routeFetch(env: NodeJS.ProcessEnv): void {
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
