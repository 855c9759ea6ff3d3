import {
  resolveParentProxy,
  shouldBypassParentProxy,
} from "@anthropic-ai/sandbox-runtime/dist/sandbox/parent-proxy.js";
import { proxyVariables } from "./use-proxy.ts";

/** The proxies and exclusions in an environment. */
function proxiesIn(env: NodeJS.ProcessEnv) {
  const { http_proxy: http = "", https_proxy: https = "", no_proxy: noProxy = "" } = proxyVariables(env) ?? {};
  return resolveParentProxy({ http, https, noProxy });
}

/** The proxy that leads to an address, or nothing where it is reached directly. */
export function proxyFor({ hostname, protocol }: URL, env: NodeJS.ProcessEnv): URL | undefined {
  const proxies = proxiesIn(env);
  if (!proxies || shouldBypassParentProxy(proxies, hostname)) return undefined;
  return protocol === "https:" ? proxies.httpsUrl : proxies.httpUrl;
}
