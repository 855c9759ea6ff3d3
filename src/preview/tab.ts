import { setTimeout as sleep } from "node:timers/promises";
import { format } from "node:util";
import type { ConsoleMessage, Page } from "puppeteer-core";
import { clip } from "../tools/lines.ts";
import type { Browser } from "./browser.ts";
import { PreviewError } from "./error.ts";
import { HOLD_STILL, scrollThrough } from "./in-page.ts";

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 844 };
/** An endless list has no bottom, and a bitmap takes memory. */
export const MOST_HEIGHT = 12_000;
/** Models shrink a taller picture until its text cannot be read. */
export const PICTURE_HEIGHT = 1600;

const MOST_ERRORS = 20;
const QUIET = { idleTime: 300, timeout: 3000 };
const STILL_TRIES = 3;
const WARMING_UP = [502, 503, 504];

export interface Still {
  png: Buffer;
  /** Of the whole page, which may be larger than the picture. */
  width: number;
  height: number;
}

/** One page of a browser, with the errors that it has logged since it was loaded. */
export class Tab {
  readonly page: Page;
  readonly errors = new Set<string>();
  /** Other hosts that could not be reached. That is the sandbox's doing, and no error of the page. */
  readonly unreached = new Set<string>();
  readonly #seconds: number;
  #width = 0;

  private constructor(page: Page, seconds: number) {
    this.page = page;
    this.#seconds = seconds;
    page.on("pageerror", (error) => this.#logged(`Uncaught ${String(error)}`));
    page.on("dialog", (dialog) => void dialog.accept().catch(() => {}));
    page.on("console", (message) => {
      if (message.type() !== "error") return;
      const [text, url] = [textOf(message), URL.parse(message.location().url ?? "")];
      if (!url || !text.startsWith("Failed to load resource")) this.#logged(text);
      else if (!isLocal(url)) this.unreached.add(url.host);
      else if (url.pathname !== "/favicon.ico") this.#logged(`${text}: ${url.pathname}`);
    });
    page.on("request", (request) => {
      // A development server reloads the page once it has prepared the dependencies.
      if (request.isNavigationRequest() && request.frame() === page.mainFrame()) this.errors.clear();
    });
  }

  /** `seconds` is how long a page may take to load. */
  static async open(browser: Browser, width: number, seconds: number): Promise<Tab> {
    const tab = new Tab(await browser.newPage(), seconds);
    await tab.resize(width);
    await tab.page.emulateMediaFeatures([
      { name: "prefers-reduced-motion", value: "reduce" },
      { name: "prefers-color-scheme", value: "light" },
    ]);
    return tab;
  }

  get width(): number {
    return this.#width;
  }

  async resize(width: number): Promise<void> {
    this.#width = width;
    await this.page.setViewport({ width, height: (width < 600 ? PHONE : DESKTOP).height });
  }

  /** Returns the HTTP status. */
  async load(url: string): Promise<number> {
    const deadline = Date.now() + this.#seconds * 1000;
    for (;;) {
      const response = await this.page
        .goto(url, { waitUntil: "domcontentloaded", timeout: this.#seconds * 1000 })
        .catch((error: Error) => {
          if (error.name === "TimeoutError") throw new PreviewError(`It did not load within ${this.#seconds} s.`);
          throw error;
        });
      const status = response?.status() ?? 200;
      if (!WARMING_UP.includes(status) || Date.now() > deadline) return this.settle().then(() => status);
      await sleep(1000);
    }
  }

  /** Waits for requests to end, but not for long, since some pages poll. */
  async settle(): Promise<void> {
    await this.page.waitForNetworkIdle(QUIET).catch(() => {});
  }

  /** A picture from the row `top` down, taken again until two in a row are the same. */
  async still(top = 0, rows = MOST_HEIGHT): Promise<Still> {
    await this.page.evaluate(scrollThrough(top + rows));
    let last: Buffer | undefined;
    for (let tries = 1; ; tries++) {
      const [width = 0, height = 0] = ((await this.page.evaluate(HOLD_STILL)) as unknown[]).map(Number);
      if (!(top < height)) throw new PreviewError(`The page is only ${height} px tall.`);
      const area = { x: 0, y: top, width: this.#width, height: Math.min(rows, height - top) };
      const png = Buffer.from(
        await this.page.screenshot({ clip: area, encoding: "base64", optimizeForSpeed: true }),
        "base64",
      );
      if (last?.equals(png) || tries === STILL_TRIES) return { png, width, height };
      last = png;
    }
  }

  async close(): Promise<void> {
    await this.page
      .browserContext()
      .close()
      .catch(() => {});
  }

  #logged(text: string): void {
    if (this.errors.size < MOST_ERRORS)
      this.errors.add(
        clip(
          text
            .split(/\n\s+at /)[0]
            ?.replace(/\s+/g, " ")
            .trim() ?? "",
          400,
        ),
      );
  }
}

const isLocal = ({ hostname }: URL) => hostname === "localhost" || hostname === "127.0.0.1";

/** The driver leaves placeholders such as `%s` unfilled, and React's warnings have them. */
function textOf(message: ConsoleMessage): string {
  const values = message.args().map((arg): unknown => arg.remoteObject().value ?? arg.remoteObject().description);
  return typeof values[0] === "string" && values[0].includes("%") ? format(...values) : message.text();
}
