import { Parser } from "htmlparser2";
import type { Html } from "mdast";
import { applyEdits, spanOf, type Edit } from "./markdown.ts";

/** An edit that takes out something a reader cannot see. Without a kind it is too trivial to report. */
export interface Removal extends Edit {
  kind?: string;
}

const words = (list: string) => new Set(list.split(" "));

/** The tags that GitHub draws. It drops any other, and shows only what stands inside. */
const DRAWN = words(
  "a abbr b bdo blockquote br caption cite code dd del details dfn div dl dt em figcaption figure h1 h2 h3 h4 h5 h6 " +
    "hr i img ins kbd li mark ol p picture pre q rp rt ruby s samp small source span strike strong sub summary sup " +
    "table tbody td tfoot th thead time tr tt ul var video wbr",
);
const CONTENT_HIDDEN = words("audio math noscript object rp script style svg template video");
const SHOWN_AS_TEXT = /<(?=\/?(title|textarea|style|xmp|iframe|noembed|noframes|script|plaintext)[\s/>])/gi;
const HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden|(?:font-size|opacity)\s*:\s*0(?![.\d])/i;
const LAYOUT = /^(?:(?:width|height|colspan|rowspan|start)=\d*%?|align=(?:left|right|center)|open=|alt=(?:image)?)$/i;

type Attributes = Record<string, string>;

/** What the HTML in a Markdown source holds that GitHub does not show. */
export function hiddenHtml(source: string, nodes: readonly Html[]): Removal[] {
  if (nodes.length === 0) return [];
  const html = htmlOnly(source, nodes);
  const removals: Removal[] = [];
  const open: { start: number; hides: boolean }[] = [];
  const here = () => ({ start: parser.startIndex, end: parser.endIndex + 1 });
  const remove = (kind: string, span = here()) => removals.push({ ...span, text: "", kind });

  const parser: Parser = new Parser({
    oncomment: () => remove("an HTML comment"),
    onprocessinginstruction: () => remove("hidden HTML"),
    onopentag(name, attributes, implied) {
      open.push({
        start: parser.startIndex,
        hides: "hidden" in attributes || HIDING_STYLE.test(attributes.style ?? ""),
      });
      if (implied) return;
      if (DRAWN.has(name)) removals.push(...withoutAttributes(name, attributes, here()));
      else remove("hidden HTML");
    },
    onclosetag(name, implied) {
      const { start = 0, hides = false } = open.pop() ?? {};
      // An element that is never closed is mostly prose, as in "the <template> block".
      if (implied && hides) remove("hidden HTML", { start, end: Math.max(parser.startIndex, start) });
      else if (implied) return;
      else if (hides || CONTENT_HIDDEN.has(name)) remove("hidden HTML", { start, end: here().end });
    },
  });
  parser.end(html);
  return [...removals, ...hiddenEndTags(html)];
}

/** The source with all but its HTML blanked out, so that elements can span Markdown and offsets still hold. */
function htmlOnly(source: string, nodes: readonly Html[]): string {
  const edits = nodes.map((node) => {
    const { start, end } = spanOf(node);
    // The source's lines also hold the markers of the quotes and lists around them.
    const typed = source.slice(start, end).split("\n");
    const lines = node.value.split("\n");
    const text = typed.map(({ length }, index) => (length ? (lines[index] ?? "").padStart(length).slice(-length) : ""));
    return { start, end, text: text.join("\n") };
  });
  const html = applyEdits(" ".repeat(source.length), edits);
  const closed = new Set(html.toLowerCase().match(/(?<=<\/)(?:script|style)(?=>)/g));
  return html.replace(SHOWN_AS_TEXT, (bracket, name: string) => (closed.has(name.toLowerCase()) ? bracket : " "));
}

function withoutAttributes(name: string, attributes: Attributes, span: { start: number; end: number }): Removal[] {
  const entries = Object.entries(attributes);
  if (entries.length === 0) return [];
  const isAddress = ([key, value]: [string, string]) =>
    key === (name === "a" ? "href" : "src") && /^[^\s"<>]+$/.test(value);
  const kept = entries.filter(isAddress).map(([key, value]) => ` ${key}="${value}"`);
  const trivial = entries.every((entry) => isAddress(entry) || LAYOUT.test(entry.join("=")));
  return [{ ...span, text: `<${name}${kept.join("")}>`, kind: trivial ? undefined : "HTML attributes" }];
}

/** The parser passes over end tags that close nothing, words in an end tag, and a last tag that never ends. */
function hiddenEndTags(html: string): Removal[] {
  return [...html.matchAll(/<(\/?)([a-z][^\s/>]*)([^>]*)(>?)/gi)].flatMap((match) => {
    const [tag, slash, name = "", rest = "", bracket] = match;
    const drawn = DRAWN.has(name.toLowerCase());
    if (bracket && (!slash || (drawn && rest.trim() === ""))) return [];
    const span = { start: match.index, end: match.index + tag.length };
    return { ...span, text: bracket && drawn ? `</${name}>` : "", kind: "hidden HTML" };
  });
}
