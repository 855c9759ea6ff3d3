import type { ElementHandle, KeyInput, SerializedAXNode } from "puppeteer-core";
import { Type, type Static } from "typebox";
import { checkImage } from "../images/check.ts";
import { clip } from "../tools/lines.ts";
import type { Tool, ToolResult } from "../tools/toolbox.ts";
import { PreviewError } from "./error.ts";
import { answer, checkedWidth, type LiveSite } from "./live-site.ts";
import { addressOf, pathOf } from "./site.ts";
import { DESKTOP, PHONE, PICTURE_HEIGHT, type Tab } from "./tab.ts";

const [text, number] = [Type.Optional(Type.String()), Type.Optional(Type.Integer())];
const PARAMETERS = Type.Object({
  action: Type.Enum(["open", "click", "type", "press", "hover", "screenshot", "restart"], { type: "string" }),
  path: text,
  target: text,
  text,
  width: number,
  top: number,
});
type Arguments = Static<typeof PARAMETERS>;

const DESCRIPTION =
  "Use the project's pages in a real browser. Castle runs the server on your files. open loads path, such as /about. " +
  "click, hover and type take a target: a number from the last outline, or a CSS selector. type fills in or selects text; press takes a key as text, such as Enter or Shift+Tab. " +
  "Each gives the page's outline and its console errors. screenshot shows the page from the pixel row top, after loading path if given; a conversation holds about 12 pictures. " +
  `width sets the window, such as ${PHONE.width} for a phone (default ${DESKTOP.width}). restart restarts the server, if it does not pick up an edit.`;

const OUTLINE_CHARS = 8000;
const ACTION_MS = 5000;
const CONTROL = /^(link|button|\w+box|radio|switch|slider|spinbutton|tab|menuitem\w*|treeitem|DisclosureTriangle)$/;
const STATES = ["checked", "pressed", "selected", "expanded", "disabled", "required"] as const;

const KEY_NAMES: Record<string, string> = { ctrl: "Control", cmd: "Meta", esc: "Escape", return: "Enter" };

/** Presses a key, such as `enter` or `Ctrl+A`, holding down those before the last. */
async function press({ page: { keyboard } }: Tab, element: ElementHandle | undefined, chord: string): Promise<void> {
  const keys = chord
    .split(/ ?\+ ?(?=.)/)
    .map((key) => KEY_NAMES[key.toLowerCase()] ?? key.replace(/^\w(?=.)/, (first) => first.toUpperCase()));
  const held: KeyInput[] = [];
  await element?.focus();
  try {
    for (const key of keys as KeyInput[]) {
      await keyboard.down(key);
      held.unshift(key);
    }
  } finally {
    for (const key of held) await keyboard.up(key);
  }
}

/** One conversation's tab. `onOpened` hears of each page that it has seen work. */
export class BrowserTool implements Tool {
  readonly name = "browser";
  readonly description = DESCRIPTION;
  readonly parameters = PARAMETERS;
  readonly #live: LiveSite;
  readonly #onOpened: (path: string) => void;
  readonly #told = new Set<string>();
  #tab: Tab | undefined;
  #controls: SerializedAXNode[] = [];
  #outline = "";
  #lastPath = "/";

  constructor(live: LiveSite, onOpened: (path: string) => void) {
    this.#live = live;
    this.#onOpened = onOpened;
  }

  readonly call = (args: Arguments, signal?: AbortSignal): Promise<ToolResult> =>
    answer(signal, () => this.#act(args, signal));

  async close(): Promise<void> {
    await this.#tab?.close();
  }

  async #act(args: Arguments, signal?: AbortSignal): Promise<Omit<ToolResult, "isError">> {
    const { action, path, width, top = 0 } = args;
    if (action === "restart") await this.#live.server.stop();
    const kept = this.#tab?.page.browser().connected ? this.#tab : undefined;
    const mustLoad = !kept || path !== undefined || action === "open" || action === "restart";
    const url = mustLoad ? addressOf(this.#live.site.settings, path ?? this.#lastPath) : undefined;
    const tab = (this.#tab = kept ?? (await this.#live.newTab()));
    if (width !== undefined) await tab.resize(checkedWidth(width));
    const status = url && (await this.#load(tab, url, signal));
    await this.#operate(tab, args);
    const heading = `${tab.page.url()} at ${tab.width} px${status && status >= 400 ? `, HTTP ${status}` : ""}`;
    const fromServer = status && status >= 500 && `The server printed:\n${this.#live.server.output.slice(-2000)}`;
    const lines = (body: string) => [heading, body, ...this.#news(tab), fromServer].filter(Boolean).join("\n");
    if (action !== "screenshot") return { text: lines(await this.#outlineOf(tab)) };

    const { png, ...page } = await tab.still(Math.max(0, top), PICTURE_HEIGHT);
    const checked = checkImage(png);
    if ("why" in checked)
      throw new PreviewError(`The picture is not shown, since ${checked.why}. Try a smaller width.`);
    const rest = page.height > top + PICTURE_HEIGHT ? ` For more, give top ${top + PICTURE_HEIGHT}.` : "";
    return { text: lines(`The page is ${page.width}x${page.height} pixels.${rest}`), image: checked.image };
  }

  async #load(tab: Tab, url: URL, signal?: AbortSignal): Promise<number> {
    await this.#live.serve(signal);
    // A browser does not load a page again for an address that differs only after the #.
    if (url.hash) await tab.page.goto("about:blank");
    const status = await tab.load(url.href);
    [this.#lastPath, this.#outline] = [pathOf(url), ""];
    this.#told.clear();
    if (status < 400) this.#onOpened(pathOf(url));
    return status;
  }

  async #operate(tab: Tab, { action, target, text }: Arguments): Promise<void> {
    if (action === "open" || action === "restart" || action === "screenshot") return;
    if (text === undefined && (action === "type" || action === "press"))
      throw new PreviewError(`${action} needs text.`);
    const element = action === "press" && target === undefined ? undefined : await this.#find(tab, target);
    const locator = element?.asLocator().setTimeout(ACTION_MS);
    try {
      if (action === "press") await press(tab, element, text ?? "");
      else await (action === "type" ? locator?.fill(text ?? "") : locator?.[action]());
    } catch (error) {
      if ((error as Error).name !== "TimeoutError") throw error;
      throw new PreviewError(
        `${target} is hidden, disabled, moving or gone${action === "type" ? ", or takes no text" : ""}.`,
      );
    }
    await tab.settle();
  }

  async #find({ page }: Tab, target = ""): Promise<ElementHandle> {
    if (target.trim() === "") throw new PreviewError("Give a target: a number from the outline, or a CSS selector.");
    const index = /^\[?(\d+)\]?$/.exec(target.trim())?.[1];
    const element = await (index ? this.#controls[Number(index) - 1]?.elementHandle() : page.$(target));
    if (!element) throw new PreviewError(`Nothing on the page matches ${clip(target, 200)}.`);
    return element;
  }

  /** What a screen reader would say, with a number on each control. A model that cannot see works from this alone. */
  async #outlineOf({ page }: Tab): Promise<string> {
    const controls: SerializedAXNode[] = (this.#controls = []);
    const linesOf = (node: SerializedAXNode): string[] => {
      const { role, name = "", value, children = [] } = node;
      const words = [
        CONTROL.test(role) && `[${controls.push(node)}]`,
        role === "RootWebArea" ? "title" : role !== "StaticText" && role,
        name.trim() && JSON.stringify(clip(name, 300)),
        value !== undefined && `= ${JSON.stringify(clip(String(value), 100))}`,
        ...STATES.filter((state) => node[state]),
      ];
      return [
        words.filter(Boolean).join(" "),
        ...children.filter((child) => child.name !== name || child.children).flatMap(linesOf),
      ];
    };
    const root = await page.accessibility.snapshot();
    const whole = (root ? linesOf(root) : []).filter(Boolean).join("\n");
    const isSame = whole === this.#outline;
    this.#outline = whole;
    if (isSame) return "The outline is unchanged.";
    return whole.length > OUTLINE_CHARS
      ? `${clip(whole, OUTLINE_CHARS)}\n[cut; reach the rest by CSS selector]`
      : whole;
  }

  #news({ errors, unreached }: Tab): string[] {
    const all = [
      ...[...errors].map((error) => `Console error: ${error}`),
      ...[...unreached].map((host) => `The sandbox does not reach ${host}, which is no fault of the page.`),
    ];
    const fresh = all.filter((line) => !this.#told.has(line));
    for (const line of fresh) this.#told.add(line);
    return fresh;
  }
}
