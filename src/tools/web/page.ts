import type { LRUCache } from "lru-cache";
import { orElse } from "../../base/or-else.ts";
import { proxyFor } from "../../proxy/proxy.ts";
import { ToolError } from "../workspace.ts";
import { checkedAddresses, parseUrl, type WebAccess } from "./address.ts";
import { toMarkdown } from "./markdown.ts";
import { MAX_MEGABYTES, request, withTimeLimit, type Answer } from "./request.ts";
import { untrusted } from "./untrusted.ts";

export interface Page {
  /** Where the redirects ended. */
  url: string;
  text: string;
  isCut: boolean;
}

const PART_CHARS = 16_000;
const MAX_REDIRECTS = 5;
const ACCEPT = "text/markdown, text/html;q=0.9, text/*;q=0.8, */*;q=0.5";

/** One part of a page. `pages` keeps the latest, so that later parts come from the same text with no new request. */
export async function readPage(
  { access, pages }: { access: WebAccess; pages: LRUCache<string, Page> },
  args: { url: string; offset?: number },
  signal?: AbortSignal,
): Promise<string> {
  const url = parseUrl(args.url);
  const page = pages.get(url.href) ?? (await withTimeLimit(signal, (signal) => fetchPage(access, url, signal)));
  pages.set(url.href, page);

  const { text } = page;
  const start = Math.max(0, args.offset ?? 0);
  if (start > 0 && start >= text.length) throw new ToolError(`The page has only ${text.length} characters.`);
  const end = endOfPart(text, start);
  const part = text.slice(start, end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
  const shown = untrusted(page.url, part.trimEnd() || "(no text; the page may need JavaScript)");
  if (end < text.length) return `${shown}\n[${text.length - end} more characters; continue with offset ${end}]`;
  return page.isCut ? `${shown}\n[the page was cut off at ${MAX_MEGABYTES} MB]` : shown;
}

function endOfPart(text: string, start: number): number {
  const limit = start + PART_CHARS;
  if (limit >= text.length) return text.length;
  const lineEnd = text.lastIndexOf("\n", limit - 1) + 1;
  return lineEnd > start + PART_CHARS / 2 ? lineEnd : limit;
}

async function fetchPage(access: WebAccess, first: URL, signal: AbortSignal): Promise<Page> {
  const { url, ...answer } = await download(access, first, ACCEPT, signal);
  return { url: url.href, text: textOf(answer, url), isCut: answer.isCut };
}

/** Follows redirects, and checks each address on the way. `url` is where they ended. */
export async function download(
  access: WebAccess,
  first: URL,
  accept: string,
  signal: AbortSignal,
): Promise<Answer & { url: URL }> {
  let url = first;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const addresses = await checkedAddresses(access, url, { isProxied: !!proxyFor(url, process.env) });
    const answer = await request(url, { headers: { accept }, addresses, signal });
    const { status, headers } = answer;
    if (status < 300) return { ...answer, url };
    if (status >= 400 || !headers.location) throw new ToolError(`The page answered with HTTP ${status}.`);
    url = parseUrl(headers.location, url);
  }
  throw new ToolError(`The page redirects more than ${MAX_REDIRECTS} times.`);
}

function textOf({ headers, body }: Answer, url: URL): string {
  const type = headers["content-type"]?.toLowerCase() ?? "";
  const start = body.toString("latin1", 0, 2000);
  const isText =
    /^text\/|json|xml|yaml|javascript|toml/.test(type) ||
    (!/pdf|^(image|audio|video)/.test(type) && !start.includes("\0"));
  if (!isText) throw new ToolError("That is not a text or HTML page, so it cannot be read.");
  const isHtml = type ? type.includes("html") : /^\s*<(!doctype )?html/i.test(start);
  const charset = /charset=["']?([\w-]+)/i.exec(isHtml ? `${type} ${start}` : type)?.[1];
  const text = orElse(() => new TextDecoder(charset), new TextDecoder()).decode(body);
  return isHtml ? toMarkdown(text, url) : text;
}
