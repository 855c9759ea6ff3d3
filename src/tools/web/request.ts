import type { LookupAddress } from "node:dns";
import http, { type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import https, { type RequestOptions } from "node:https";
import { isIP } from "node:net";
import { pipeline, type Readable } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { HttpProxyAgent } from "http-proxy-agent";
import { HttpsProxyAgent } from "https-proxy-agent";
import { readUpTo } from "../../base/read-up-to.ts";
import { proxyFor } from "../../proxy/proxy.ts";
import { clip } from "../lines.ts";
import { errorCode, ToolError } from "../workspace.ts";
import { fixedLookup } from "./address.ts";

export const MAX_MEGABYTES = 3;
const SECONDS = 30;

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  /** Empty unless the status is a success. */
  body: Buffer;
  isCut: boolean;
}

interface Options {
  headers: Record<string, string>;
  /** Makes it a POST. */
  body?: string;
  /** Connects to these, so that a second look-up cannot answer differently from the one that was checked. */
  addresses?: LookupAddress[];
  signal: AbortSignal;
}

/** Gives all of `work`, look-ups and redirects too, one time limit. */
export async function withTimeLimit<T>(
  outer: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(new ToolError(`No answer in ${SECONDS} s.`)), SECONDS * 1000);
  const signal = AbortSignal.any([limit.signal, ...(outer ? [outer] : [])]);
  const aborted = new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  signal.throwIfAborted();
  return Promise.race([aborted, work(signal)]).finally(() => clearTimeout(timer));
}

/** One exchange, with no redirect followed. */
export async function request(url: URL, { headers, body, addresses, signal }: Options): Promise<Answer> {
  signal.throwIfAborted();
  const proxy = proxyFor(url, process.env);
  try {
    const outgoing = (url.protocol === "https:" ? https : http).request(url, {
      method: body === undefined ? "GET" : "POST",
      headers: { "user-agent": "Castle", "accept-encoding": "gzip, br", host: url.host, ...headers },
      // The shared agent could reuse a connection to another address.
      ...(proxy ? through(proxy, url, addresses) : { agent: false, lookup: addresses && fixedLookup(addresses) }),
      signal,
    });
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      outgoing.on("response", resolve).on("error", reject).end(body);
    });
    const status = response.statusCode ?? 0;
    // The limit counts unpacked bytes.
    const content = readUpTo(status < 300 ? decoded(response) : [], MAX_MEGABYTES * 1e6);
    return { status, headers: response.headers, ...(await content.finally(() => outgoing.destroy())) };
  } catch (error) {
    const way = proxy ? " through the proxy" : "";
    throw new ToolError(`Could not read from ${clip(url.host, 100)}${way} (${errorCode(error) || "bad answer"}).`);
  }
}

/** With addresses, the proxy is asked for a tunnel to one of them and never looks the name up. */
function through(proxy: URL, url: URL, addresses: LookupAddress[] | undefined): RequestOptions {
  const checked = addresses?.find(({ address }) => isIP(address) === 4) ?? addresses?.[0];
  if (!checked) return { agent: url.protocol === "https:" ? new HttpsProxyAgent(proxy) : new HttpProxyAgent(proxy) };
  // The certificate is still checked against the name, which Node takes from the Host header.
  return { agent: new HttpsProxyAgent(proxy), hostname: checked.address };
}

function decoded(response: IncomingMessage): Readable {
  const encoding = response.headers["content-encoding"]?.toLowerCase() ?? "";
  if (!/^(br|gzip|deflate)$/.test(encoding)) return response;
  // A failure reaches the reader through the last stream.
  return pipeline(response, encoding === "br" ? createBrotliDecompress() : createUnzip(), () => {});
}
