import pLimit from "p-limit";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { ToolResult } from "../tools/toolbox.ts";
import { Browser } from "./browser.ts";
import { PreviewError, problemIn } from "./error.ts";
import { Server } from "./server.ts";
import type { Site } from "./site.ts";
import { DESKTOP, Tab } from "./tab.ts";

/** The server and the browser in the developer's sandbox. Each starts when it is first needed, and again if it has died. */
export class LiveSite {
  readonly site: Site;
  readonly server: Server;
  readonly #sandbox: Sandbox;
  readonly #oneAtATime = pLimit(1);
  #browser: Browser | undefined;

  constructor(sandbox: Sandbox, site: Site) {
    this.site = site;
    this.server = new Server(sandbox, site);
    this.#sandbox = sandbox;
  }

  /** The developer may have started a server of its own on the port, and then that one is used. */
  serve(signal?: AbortSignal): Promise<void> {
    return this.#oneAtATime(async () => {
      if (!(await this.server.isListening())) await this.server.start(signal);
    });
  }

  newTab(width = DESKTOP.width): Promise<Tab> {
    return this.#oneAtATime(async () => {
      const { settings, hosts } = this.site;
      if (!this.#browser?.isAlive) this.#browser = await Browser.launch(this.#sandbox, settings, hosts);
      return Tab.open(this.#browser, width, settings.timeout);
    });
  }

  async close(): Promise<void> {
    await Promise.all([this.#browser?.close(), this.server.stop()]);
  }
}

const WIDTHS = { least: 240, most: 2000 };

export function checkedWidth(width: number): number {
  if (width >= WIDTHS.least && width <= WIDTHS.most) return width;
  throw new PreviewError(`width must be from ${WIDTHS.least} to ${WIDTHS.most} pixels.`);
}

/** Whatever goes wrong in a browser costs that call only. */
export async function answer(
  signal: AbortSignal | undefined,
  work: () => Promise<Omit<ToolResult, "isError">>,
): Promise<ToolResult> {
  try {
    return { ...(await work()), isError: false };
  } catch (error) {
    signal?.throwIfAborted();
    const { problem, output } = problemIn(error);
    return { text: [problem, output].filter(Boolean).join("\n"), isError: true };
  }
}
