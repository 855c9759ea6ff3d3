import { mkdir, mkdtemp } from "node:fs/promises";
import { extname, join } from "node:path";
import pLimit from "p-limit";
import type { HTTPRequest } from "puppeteer-core";
import { imageMeta } from "image-meta";
import { browsersOf, type PreviewSettings } from "../config/keys/preview.ts";
import { formatOf } from "../images/check.ts";
import { openSandbox, type Boundary, type Sandbox } from "../sandbox/sandbox.ts";
import { isListed, parseUrl, type WebAccess } from "../tools/web/address.ts";
import { download } from "../tools/web/page.ts";
import { withTimeLimit } from "../tools/web/request.ts";
import { Browser } from "./browser.ts";
import { PreviewError } from "./error.ts";
import { DESKTOP, Tab } from "./tab.ts";

const MOST = { requests: 200, bytes: 40_000_000, atOnce: 6 };
/** A wider picture is taken to be from a screen with two pixels to each of CSS's. */
const WIDEST_SCREEN = 1920;

/** Where a page of the repository seems to come from. No request ever goes there. */
const REPOSITORY = "https://repository.invalid";
/** Those that a browser does not tell from the content. */
const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".htm": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
};

/** A page, or one of its style sheets, scripts, fonts and images. */
interface Part {
  body: Buffer;
  contentType: string | undefined;
}

/** A reference, drawn in a tab that can send nothing any more. */
export interface Drawn {
  tab: Tab;
  /** Set for a picture: its height at the tab's width. */
  height?: number;
  /** The hosts of those parts of a page that could not be fetched. */
  missing: string[];
}

export type Machine = Pick<Boundary, "bundle" | "env"> & { dir: string; sandbox: Boundary["mode"] };

/** A sandbox with no files, no variables and no network. */
export async function openBareSandbox(
  { dir, sandbox: mode, bundle, env }: Machine,
  settings: PreviewSettings,
): Promise<Sandbox> {
  const folder = await mkdtemp(join(dir, "browser-"));
  const folders = { root: join(folder, "tree"), home: join(folder, "home") };
  await mkdir(folders.root);
  const nothing = { allow: [], ports: [], pass: {}, lacksRegistries: true };
  return openSandbox({ mode, bundle, env, programs: browsersOf(settings), ...nothing }, folders);
}

async function fetchPart(access: WebAccess, url: URL, accept: string, signal?: AbortSignal) {
  const answer = await withTimeLimit(signal, (signal) => download(access, url, accept, signal));
  return { ...answer, contentType: answer.headers["content-type"] };
}

/** Draws references in a browser of their own, so that their scripts are never near the code or a shell. */
export class References {
  readonly #machine: Machine;
  readonly #settings: PreviewSettings;
  #sandbox: Promise<Sandbox> | undefined;
  #browser: Promise<Browser> | undefined;

  constructor(machine: Machine, settings: PreviewSettings) {
    this.#machine = machine;
    this.#settings = settings;
  }

  async picture(bytes: Buffer, wanted?: number): Promise<Drawn> {
    const size = imageMeta(bytes);
    const width =
      wanted ?? Math.min(WIDEST_SCREEN, size.width > WIDEST_SCREEN ? Math.round(size.width / 2) : size.width);
    const tab = await this.#newTab(width);
    const source = `data:image/${formatOf(bytes)?.name};base64,${bytes.toString("base64")}`;
    await tab.page.setContent(`<body style="margin:0"><img style="display:block;width:100%" src="${source}">`);
    return { tab, height: Math.max(1, Math.floor((size.height * width) / size.width)), missing: [] };
  }

  /** Castle fetches the page and each of its parts, under the rules of `web_fetch`. */
  async page(address: string, access: WebAccess, width: number | undefined, signal?: AbortSignal): Promise<Drawn> {
    const first = await fetchPart(access, parseUrl(address), "text/html, image/*;q=0.9", signal);
    if (first.isCut) throw new PreviewError("The reference is too large to fetch.");
    if (formatOf(first.body)) return this.picture(first.body, width);
    const { url, body, contentType = "text/html" } = first;
    if (!/html|svg/.test(contentType)) throw new PreviewError("The reference is neither a web page nor a picture.");

    // A page from outside must not choose what is fetched from the intranet.
    const rules = isListed({ ...access, allow: [] }, url) ? access : { ...access, extraHosts: [] };
    // What follows the # may choose the page, as in #/pricing.
    const whole = new URL(new URL(address).hash, url);
    return this.#draw(whole, { body, contentType }, (part, accept) => fetchPart(rules, part, accept, signal), width);
  }

  /** A page among the repository's files, such as a mock-up. `read` gives those, and its other parts come from the web. */
  async file(
    path: string,
    read: (path: string) => Promise<Buffer>,
    access: WebAccess | undefined,
    width: number | undefined,
    signal?: AbortSignal,
  ): Promise<Drawn> {
    async function get(url: URL, accept: string): Promise<Part> {
      if (url.origin === REPOSITORY) {
        const name = decodeURIComponent(url.pathname.slice(1));
        return { body: await read(name), contentType: CONTENT_TYPES[extname(name).toLowerCase()] };
      }
      if (!access) throw new PreviewError("The config switches the web off.");
      return fetchPart(access, url, accept, signal);
    }
    const url = new URL(`${REPOSITORY}/${path.replace(/^\/+/, "").split("/").map(encodeURIComponent).join("/")}`);
    return this.#draw(url, await get(url, "text/html"), get, width);
  }

  async close(): Promise<void> {
    await (await this.#sandbox?.catch(() => {}))?.close();
  }

  async #draw(
    address: URL,
    first: Part,
    get: (url: URL, accept: string) => Promise<Part>,
    width: number | undefined,
  ): Promise<Drawn> {
    const tab = await this.#newTab(width ?? DESKTOP.width);
    const [missing, inTurn] = [new Set<string>(), pLimit(MOST.atOnce)];
    let [requests, bytes, isLoading] = [0, 0, true];
    async function fetched(request: HTTPRequest): Promise<Part> {
      const url = parseUrl(request.url());
      if (url.href === parseUrl(address.href).href) return first;
      if (!isLoading || request.method() !== "GET" || ++requests > MOST.requests || bytes > MOST.bytes)
        throw new Error("refused");
      const answer = await get(url, request.headers().accept ?? "*/*");
      bytes += answer.body.length;
      return answer;
    }
    async function respond(request: HTTPRequest): Promise<void> {
      if (!request.url().startsWith("http")) return request.continue();
      const answer = await inTurn(() => fetched(request)).catch(() => {});
      const headers = { "access-control-allow-origin": "*" };
      if (answer) return request.respond({ contentType: answer.contentType, headers, body: answer.body });
      const { origin, host, pathname } = new URL(request.url());
      if (isLoading && pathname !== "/favicon.ico") missing.add(origin === REPOSITORY ? "the repository" : host);
      return request.abort();
    }
    await tab.page.setRequestInterception(true);
    tab.page.on("request", (request) => void respond(request).catch(() => {}));
    try {
      await tab.load(address.href);
      await tab.still();
    } finally {
      // From here on the page is given the developer's selectors, which it must not be able to pass on.
      isLoading = false;
    }
    return { tab, missing: [...missing] };
  }

  async #newTab(width: number): Promise<Tab> {
    const sandbox = await (this.#sandbox ??= openBareSandbox(this.#machine, this.#settings));
    const browser = await (this.#browser ??= Browser.launch(sandbox, this.#settings));
    return Tab.open(browser, width, this.#settings.timeout);
  }
}
