import { LRUCache } from "lru-cache";
import { Type, type Static } from "typebox";
import type { Tool, ToolResult } from "../toolbox.ts";
import { ToolError } from "../workspace.ts";
import type { WebAccess } from "./address.ts";
import { readPage, type Page } from "./page.ts";
import { searchWeb, type SearchOptions } from "./search.ts";

/**
 * Sites whose logs only their makers read. Hosts of anyone's pages (Read the Docs, GitHub) show visited paths to
 * the page's owner, and pkg.go.dev fetches whatever module a path names, so a URL could carry code out through them.
 */
export const DOCUMENTATION_HOSTS = [
  ...["developer.mozilla.org", "html.spec.whatwg.org", "www.w3.org", "www.rfc-editor.org", "tc39.es"],
  ...["nodejs.org", "docs.npmjs.com", "www.typescriptlang.org", "react.dev", "angular.dev", "vuejs.org", "svelte.dev"],
  ...["nextjs.org", "vite.dev", "vitest.dev", "jestjs.io", "eslint.org", "playwright.dev", "expressjs.com"],
  ...["docs.python.org", "peps.python.org", "packaging.python.org", "docs.djangoproject.com", "docs.pytest.org"],
  ...["go.dev", "doc.rust-lang.org", "docs.rs", "en.cppreference.com", "learn.microsoft.com", "www.php.net"],
  ...["docs.oracle.com", "docs.spring.io", "kotlinlang.org", "docs.gradle.org", "maven.apache.org"],
  ...["docs.ruby-lang.org", "guides.rubyonrails.org", "api.rubyonrails.org", "developer.android.com"],
  ...["www.postgresql.org", "dev.mysql.com", "www.sqlite.org", "sqlite.org", "redis.io", "git-scm.com"],
  ...["docs.github.com", "docs.docker.com", "kubernetes.io", "docs.aws.amazon.com", "developer.hashicorp.com"],
];

const FETCH = Type.Object({ url: Type.String(), offset: Type.Optional(Type.Integer()) });
const SEARCH = Type.Object({ query: Type.String() });

/** `web_fetch`, and `web_search` where a provider is configured. */
export function webTools({ search, ...access }: WebAccess & { search: SearchOptions | undefined }): Tool[] {
  const pages = new LRUCache<string, Page>({ max: 10 });
  const fetching: Tool = {
    name: "web_fetch",
    description: "Read a web page as Markdown.",
    parameters: FETCH,
    call: (args: Static<typeof FETCH>, signal) => answer(signal, () => readPage({ access, pages }, args, signal)),
  };
  if (!search) return [fetching];
  const searching: Tool = {
    name: "web_search",
    description: "Search the web. Put no private code in a query.",
    parameters: SEARCH,
    call: ({ query }: Static<typeof SEARCH>, signal) => answer(signal, () => searchWeb(search, access, query, signal)),
  };
  return [fetching, searching];
}

async function answer(signal: AbortSignal | undefined, work: () => Promise<string>): Promise<ToolResult> {
  signal?.throwIfAborted();
  try {
    return { text: await work(), isError: false };
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof ToolError) return { text: error.message, isError: true };
    throw error;
  }
}
