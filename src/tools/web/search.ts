import { decodeHTML } from "entities";
import { Type } from "typebox";
import { Check } from "typebox/value";
import { orElse } from "../../base/or-else.ts";
import { clip } from "../lines.ts";
import { ToolError } from "../workspace.ts";
import { isListed, type WebAccess } from "./address.ts";
import { withTimeLimit, request } from "./request.ts";
import { untrusted } from "./untrusted.ts";

export interface SearchOptions {
  provider: "brave" | "tavily" | "searxng";
  /** The provider's base address or its whole endpoint. It comes from the config, so it may be private. */
  url?: string;
  key?: string;
}

const MAX_RESULTS = 8;
const QUERY_CHARS = 400;

interface Provider {
  base?: string;
  path: string;
  ask(
    query: string,
    key: string | undefined,
  ): { params?: Record<string, string>; headers: Record<string, string>; body?: string };
}

const bearer = (key?: string): Record<string, string> => (key ? { authorization: `Bearer ${key}` } : {});

const PROVIDERS: Record<SearchOptions["provider"], Provider> = {
  brave: {
    base: "https://api.search.brave.com",
    path: "/res/v1/web/search",
    ask: (q, key = "") => ({
      params: { q, count: String(MAX_RESULTS), text_decorations: "false" },
      headers: { "x-subscription-token": key },
    }),
  },
  tavily: {
    base: "https://api.tavily.com",
    path: "/search",
    ask: (query, key) => ({
      headers: { ...bearer(key), "content-type": "application/json" },
      body: JSON.stringify({ query, max_results: MAX_RESULTS }),
    }),
  },
  searxng: { path: "/search", ask: (q, key) => ({ params: { q, format: "json" }, headers: bearer(key) }) },
};

const words = Type.Optional(Type.Union([Type.String(), Type.Null()]));
const Results = Type.Optional(
  Type.Array(Type.Object({ url: words, title: words, content: words, description: words })),
);
/** Brave puts its results under `web`, and leaves that out when there are none. */
const Reply = Type.Object({ results: Results, web: Type.Optional(Type.Object({ results: Results })) });

export async function searchWeb(
  options: SearchOptions,
  access: WebAccess,
  query: string,
  signal?: AbortSignal,
): Promise<string> {
  if (!query.trim() || query.length > QUERY_CHARS)
    throw new ToolError(`Give a query of 1 to ${QUERY_CHARS} characters.`);
  const reply = await ask(options, query, signal);
  const results = (reply.web?.results ?? reply.results ?? []).flatMap(({ url, title, content, description }) => {
    if (!url || !/^https?:/.test(url) || !URL.canParse(url)) return [];
    const note = isListed(access, new URL(url)) ? "" : " (cannot be fetched)";
    return [
      [plain(title, 120), clip(new URL(url).href, 300) + note, plain(description ?? content, 300)]
        .filter(Boolean)
        .join("\n"),
    ];
  });
  return results.length > 0
    ? untrusted(`${options.provider} search`, results.slice(0, MAX_RESULTS).join("\n\n"))
    : "No results.";
}

const plain = (text: string | null | undefined, maxLength: number) =>
  clip(
    decodeHTML((text ?? "").replace(/<\/?(strong|b|em)>/g, ""))
      .replace(/\s+/g, " ")
      .trim(),
    maxLength,
  );

async function ask({ provider, url: given, key }: SearchOptions, query: string, outer?: AbortSignal) {
  const { base, path } = PROVIDERS[provider];
  const address = given ?? base ?? "";
  if (!URL.canParse(address)) throw new ToolError(`Search is unavailable: the config gives ${provider} no valid url.`);
  const url = new URL(address);
  if (!url.pathname.endsWith("/search")) url.pathname = url.pathname.replace(/\/$/, "") + path;
  const { params = {}, headers, body } = PROVIDERS[provider].ask(query, key);
  for (const [name, value] of Object.entries(params)) url.searchParams.set(name, value);

  // No redirect is followed, since the key would go with it.
  const options = { headers: { accept: "application/json", ...headers }, body };
  const answer = await withTimeLimit(outer, (signal) => request(url, { ...options, signal }));
  if (answer.status >= 300)
    throw new ToolError(`${provider} answered with HTTP ${answer.status}. ${remedy(provider, answer.status)}`);
  const reply = orElse((): unknown => JSON.parse(answer.body.toString()), undefined);
  if (!Check(Reply, reply))
    throw new ToolError(`${provider} did not answer with search results. Go on without search.`);
  return reply;
}

function remedy(provider: SearchOptions["provider"], status: number): string {
  if (status === 429 || status >= 500) return "Try again later.";
  if (provider === "searxng" && status === 403)
    return "Its settings must list json under search.formats. Go on without search.";
  return "Its key or url may be wrong. Go on without search.";
}
