import type { Sandbox } from "../sandbox/sandbox.ts";
import { Browser } from "./browser.ts";
import { PreviewError, problemIn } from "./error.ts";
import { repeatable, VISIBLE_TEXT } from "./in-page.ts";
import { Server } from "./server.ts";
import { addressOf, type Site } from "./site.ts";
import { Tab, type Still } from "./tab.ts";

/** One load of one page at one width. */
export interface Shot extends Still {
  status: number;
  errors: string[];
  unreached: string[];
  text: string;
}

/** Loads a page afresh and photographs it. A failure is given as its reason. */
export type Camera = (path: string, width: number) => Promise<Shot | string>;

/** Serves the tree that is in the sandbox while `use` takes pictures. Each page's clock starts at `time`. */
export async function withCamera<T>(
  { sandbox, signal }: { sandbox: Sandbox; signal: AbortSignal },
  site: Site,
  time: number,
  use: (camera: Camera) => Promise<T>,
): Promise<T> {
  const { settings, hosts } = site;
  const server = new Server(sandbox, site);
  if (await server.isListening())
    throw new PreviewError(`Another program uses port ${settings.port}. Stop it, or change \`preview.port\`.`);
  const browser = await Browser.launch(sandbox, settings, hosts);
  const close = () => Promise.all([browser.close(), server.stop()]);
  const onAbort = () => void close();
  signal.addEventListener("abort", onAbort);

  async function shoot(path: string, width: number): Promise<Shot> {
    const tab = await Tab.open(browser, width, settings.timeout);
    try {
      await tab.page.evaluateOnNewDocument(repeatable(time));
      const status = await tab.load(addressOf(settings, path).href);
      // A page that reloads itself takes the first try with it.
      const still = await tab.still().catch(() => tab.settle().then(() => tab.still()));
      const text = String(await tab.page.evaluate(VISIBLE_TEXT));
      return { ...still, status, text, errors: [...tab.errors], unreached: [...tab.unreached] };
    } finally {
      await tab.close();
    }
  }

  try {
    await server.start(signal);
    return await use(async (path, width) => {
      if (signal.aborted) return "There was no time left for it.";
      return shoot(path, width).catch((error: unknown) => problemIn(error).problem);
    });
  } finally {
    signal.removeEventListener("abort", onAbort);
    await close();
  }
}
