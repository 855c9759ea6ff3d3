import { Type, type Static } from "typebox";
import { Check } from "typebox/value";
import { checkImage } from "../images/check.ts";
import { decode, Difference, encode, rowsOf } from "../images/compare.ts";
import { attachmentsIn } from "../pipeline/attachments.ts";
import type { Comparison } from "../pipeline/preview.ts";
import { clip } from "../tools/lines.ts";
import type { Tool } from "../tools/toolbox.ts";
import type { WebAccess } from "../tools/web/address.ts";
import { untrusted } from "../tools/web/untrusted.ts";
import { PreviewError } from "./error.ts";
import { LAYOUT, styleOf } from "./in-page.ts";
import { answer, checkedWidth, type LiveSite } from "./live-site.ts";
import type { Drawn, References } from "./references.ts";
import { addressOf, pathOf } from "./site.ts";
import { MOST_HEIGHT, PICTURE_HEIGHT, type Tab } from "./tab.ts";

const PARAMETERS = Type.Object({
  reference: Type.String(),
  path: Type.Optional(Type.String()),
  pairs: Type.Optional(Type.Array(Type.Object({ reference: Type.String(), yours: Type.String() }), { maxItems: 20 })),
  width: Type.Optional(Type.Integer()),
  top: Type.Optional(Type.Integer({ minimum: 0 })),
});
type Arguments = Static<typeof PARAMETERS>;

const DESCRIPTION =
  "Compare your page at path with a reference page or picture that the task names, by its address or its file. " +
  "You get how alike they are, and your page from the pixel row top with red where they differ. " +
  "For a page, pairs of CSS selectors give the differences in computed style; without pairs you get its layout, to choose them from. " +
  "This only informs you: other text or fonts lower the figure, and no figure is required.";

const ADDRESS = /https?:\/\/[^\s<>"'`)\]]+/g;
/** Links to a repository's discussions and code, which are nothing to look like. */
const NOT_A_DESIGN =
  /^https?:\/(\/[^/]+){3,}\/((issues|pull|discussions)\/\d|(blob|tree|commit|compare|actions\/runs)\/)|\/user-attachments\/files\//;
const REFERENCE_FILE = /\.(png|jpe?g|gif|webp|html?)\b/i;
/** Two browsers, or a design tool and a browser, never agree exactly on a colour. */
const THRESHOLD = 0.05;
const MOST_PROPERTIES = 30;
/** These only repeat other properties. */
const DERIVED = /^-|(^|-)(block|inline)(-|$)|^border-(start|end)-|^(perspective|transform)-origin$/;
const Style = Type.Array(Type.Tuple([Type.String(), Type.String()]));

const addressesIn = (text: string): string[] =>
  (text.match(ADDRESS) ?? [])
    .map((url) => url.replace(/[.,;:!?*_]{1,5}$/, ""))
    .filter((url) => !NOT_A_DESIGN.test(url));

export const namesReference = (text: string): boolean => addressesIn(text).length > 0 || REFERENCE_FILE.test(text);

export interface CompareOptions {
  live: LiveSite;
  references: References;
  /** What trusted people have written. No other address is fetched, since an address can carry code out. */
  task(this: void): string;
  /** Missing where the config switches the web off. */
  access: WebAccess | undefined;
  /** An upload to GitHub, or a file of the work tree. */
  readPicture(this: void, name: string): Promise<Buffer>;
  /** A file of the default branch. A page that the developer had written could send code out. */
  readTrusted(this: void, path: string): Promise<Buffer>;
  onCompared(this: void, comparison: Comparison): void;
}

export function compareTool(options: CompareOptions): Tool {
  const drawn = new Map<string, Drawn>();
  const call = (args: Arguments, signal?: AbortSignal) =>
    answer(signal, async () => {
      const [name, width] = [args.reference.trim(), args.width === undefined ? undefined : checkedWidth(args.width)];
      const url = addressOf(options.live.site.settings, args.path ?? "/");
      const key = `${width} ${name}`;
      const reference = drawn.get(key) ?? (await draw(options, name, width, signal));
      drawn.set(key, reference);
      await options.live.serve(signal);
      const tab = await options.live.newTab(reference.tab.width);
      try {
        const status = await tab.load(url.href);
        if (status >= 400) throw new PreviewError(`${pathOf(url)} answers with HTTP ${status}.`);
        const { percent, ...result } = await compare(reference, tab, args);
        options.onCompared({ reference: name, path: pathOf(url), width: tab.width, percent });
        return result;
      } finally {
        await tab.close();
      }
    });
  return { name: "compare", description: DESCRIPTION, parameters: PARAMETERS, call };
}

async function draw(
  options: CompareOptions,
  name: string,
  width: number | undefined,
  signal?: AbortSignal,
): Promise<Drawn> {
  const { references, access, readPicture, readTrusted } = options;
  if (!/^https?:/i.test(name))
    return /\.html?$/i.test(name)
      ? references.file(name, readTrusted, access, width, signal)
      : references.picture(await readPicture(name), width);
  const named = addressesIn(options.task());
  const address = named.find((each) => URL.parse(each)?.href === URL.parse(name)?.href);
  if (!address)
    throw new PreviewError(
      `Only an address that the task names is fetched: ${clip(named.join(" "), 1000) || "it names none"}.`,
    );
  const isUpload =
    attachmentsIn(address).length > 0 || new URL(address).hostname.endsWith("user-images.githubusercontent.com");
  if (isUpload) return references.picture(await readPicture(address), width);
  if (!access) throw new PreviewError("The config switches the web off, so the reference cannot be fetched.");
  return references.page(address, access, width, signal);
}

async function compare(reference: Drawn, tab: Tab, { reference: name, pairs = [], top = 0 }: Arguments) {
  const rows = Math.min(reference.height ?? MOST_HEIGHT, MOST_HEIGHT);
  const [theirs, own] = [await reference.tab.still(0, rows), await tab.still(0, rows)];
  const picture = decode(own.png);
  const difference = new Difference(decode(theirs.png), picture, { threshold: THRESHOLD });
  const { percentAlike: percent, height } = difference;
  if (top >= height) throw new PreviewError(`Only ${height} px are compared, so top must be less.`);
  const checked = checkImage(encode(rowsOf(difference.drawnOn(picture), top, PICTURE_HEIGHT)));
  const isPage = reference.height === undefined;
  const details = isPage
    ? await (pairs.length > 0 ? styleDifferences(reference.tab, tab, pairs) : layoutOf(reference.tab))
    : "";
  const lines = [
    `${percent}% of the pixels are alike at ${tab.width} px. The reference is ${reference.height ?? theirs.height} px tall, and your page ${own.height}.`,
    height > top + PICTURE_HEIGHT && `For more of the picture, give top ${top + PICTURE_HEIGHT}.`,
    reference.missing.length > 0 &&
      `The reference lacks parts that could not be fetched from ${clip(reference.missing.join(", "), 300)}.`,
    !isPage && pairs.length > 0 && "A picture has no styles to compare.",
    details && untrusted(name, details),
    "why" in checked && `The picture is not shown, since ${checked.why}.`,
  ];
  return { percent, text: lines.filter(Boolean).join("\n"), ...("image" in checked && { image: checked.image }) };
}

const layoutOf = async ({ page }: Tab) => clip(String(await page.evaluate(LAYOUT)), 4000);

async function styleDifferences(reference: Tab, own: Tab, pairs: NonNullable<Arguments["pairs"]>): Promise<string> {
  const read = async ({ page }: Tab, selector: string) => {
    const style = await page.evaluate(styleOf(selector));
    return Check(Style, style) ? new Map(style) : undefined;
  };
  const parts = pairs.map(async (pair) => {
    const [theirs, yours] = await Promise.all([read(reference, pair.reference), read(own, pair.yours)]);
    const heading = `${pair.reference} and your ${pair.yours}`;
    if (!theirs || !yours) return `${heading}: nothing matches ${theirs ? "on your page" : "in the reference"}`;
    const followsColor = (name: string) =>
      name !== "color" && [theirs, yours].every((style) => style.get(name) === style.get("color"));
    const lines = [...yours]
      .filter(([name, value]) => theirs.get(name) !== value && !DERIVED.test(name) && !followsColor(name))
      .map(([name, value]) => `  ${name}: ${clip(theirs.get(name) ?? "unset", 80)} (yours: ${clip(value, 80)})`);
    const more = lines.length > MOST_PROPERTIES ? [`  and ${lines.length - MOST_PROPERTIES} more`] : [];
    return [`${heading}:${lines.length > 0 ? "" : " the same"}`, ...lines.slice(0, MOST_PROPERTIES), ...more].join(
      "\n",
    );
  });
  return (await Promise.all(parts)).join("\n");
}
