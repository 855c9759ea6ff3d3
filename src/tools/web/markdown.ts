import { DomUtils, ElementType, parseDocument, Parser } from "htmlparser2";
import { ToolError } from "../workspace.ts";

// For a model to read, not for a renderer: nothing is escaped that costs tokens, and what is not content is dropped.

type Node = ReturnType<typeof parseDocument>["children"][number];
type Element = ReturnType<typeof DomUtils.findAll>[number];

interface Context {
  base: URL;
  /** How many lists and quotes are open. */
  depth: number;
}

const MAX_NESTING = 256;
const MAX_INDENTS = 8;
const MAX_LINK_CHARS = 300;
const names = (list: string) => new Set(list.split(" "));
const DROPPED = names(
  "title script style noscript template svg canvas iframe nav footer button select textarea dialog",
);
const BLOCKS = names(
  "p div section article main header aside figure figcaption details summary dl dt dd form caption hr li tr",
);
const CHROME = /(^|\s)(headerlink|sr-only|visually-hidden|linenos?|line-numbers-rows)(\s|$)/;

/** The main content of a page, with its headings, links, lists, code blocks and tables. */
export function toMarkdown(html: string, base: URL): string {
  refuseDeepNesting(html);
  const { children } = parseDocument(html);
  const find = (test: (element: Element) => boolean) => DomUtils.findOne(test, children);
  const main = find((each) => (each.name === "main" || each.attribs.role === "main") && !isDropped(each));
  const text = renderAll(main ? [main] : children, { base, depth: 0 }).trim();
  const title = find(({ name }) => name === "title");
  return title && !/^# /m.test(text) ? `# ${oneLine(DomUtils.textContent(title))}\n\n${text}` : text;
}

/** The parser's time grows with the square of the depth, and this runs in Castle's own process. */
function refuseDeepNesting(html: string): void {
  let depth = 0;
  const onopentagname = () => {
    if (++depth > MAX_NESTING) throw new ToolError("The page's HTML is nested too deeply to read.");
  };
  new Parser({ onopentagname, onclosetag: () => depth-- }).end(html);
}

const isElement = (node: Node): node is Element => "attribs" in node;

const isDropped = ({ name, attribs }: Element) =>
  DROPPED.has(name) ||
  // Tabs of code samples hide all panels but one.
  ("hidden" in attribs && attribs.role !== "tabpanel") ||
  attribs["aria-hidden"] === "true" ||
  attribs.role === "navigation" ||
  /display:\s*none|visibility:\s*hidden/i.test(attribs.style ?? "") ||
  (name !== "pre" && CHROME.test(attribs.class ?? ""));

const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();
const block = (text: string) => (text.trim() ? `\n\n${text.trim()}\n\n` : "");

/** Joins at the seams only, so that the white space inside a code block is never touched. */
function renderAll(nodes: Node[], context: Context): string {
  const parts: string[] = [];
  let gap = "";
  for (const node of nodes) {
    const text = render(node, context);
    const core = text.trim();
    gap = widest(gap, text.slice(0, text.length - text.trimStart().length));
    if (!core) continue;
    parts.push(gap, core);
    gap = text.slice(text.trimEnd().length);
  }
  return parts.join("") + gap;
}

function widest(left: string, right: string): string {
  const both = left + right;
  return both.includes("\n\n") ? "\n\n" : both.includes("\n") ? "\n" : both && " ";
}

function render(node: Node, context: Context): string {
  if (node.type === ElementType.Text) return node.data.replace(/\s+/g, " ");
  if (!isElement(node) || isDropped(node)) return "";
  const { name, attribs } = node;
  const inner = (within = context) => renderAll(node.children, within);
  if (/^h[1-6]$/.test(name)) return block(`${"#".repeat(Number(name[1]))} ${oneLine(inner())}`);
  switch (name) {
    case "br":
      return "\n";
    case "img":
      return attribs.alt ? `[image: ${oneLine(attribs.alt)}]` : "";
    case "a":
      return link(inner(), attribs.href, context.base);
    case "code":
    case "kbd":
      return DomUtils.findOne((each) => each.name === "pre", node.children)
        ? inner()
        : inlineCode(oneLine(verbatim(node)));
    case "del":
    case "s":
      return `~~${inner()}~~`;
    case "pre":
      return codeBlock(node);
    case "ul":
    case "ol":
      return list(node, context);
    case "blockquote":
      return block(indent("> ", "> ", inner({ ...context, depth: context.depth + 1 }), context));
    case "table":
      return table(node, context) ?? block(inner());
    case "td":
    case "th":
      return ` ${inner()} `;
    default:
      return BLOCKS.has(name) ? block(inner()) : inner();
  }
}

function link(text: string, href: string | undefined, base: URL): string {
  if (!text.trim() || /^[#¶§]$/.test(text.trim())) return text.trim() ? "" : text;
  const url = href && !href.startsWith("#") && URL.canParse(href, base.href) ? new URL(href, base) : undefined;
  if (!url?.protocol.startsWith("http") || url.href.length > MAX_LINK_CHARS || text.includes("\n")) return text;
  return `${text.startsWith(" ") ? " " : ""}[${text.trim()}](${url.href})${text.endsWith(" ") ? " " : ""}`;
}

const inlineCode = (text: string) => (text.includes("`") ? `\`\` ${text} \`\`` : text && `\`${text}\``);

/** Highlighters end a line with a newline, a `br` or a `div`. */
function verbatim(node: Node): string {
  if (node.type === ElementType.Text) return node.data;
  if (!isElement(node) || isDropped(node)) return "";
  const text = node.children.map(verbatim).join("");
  return node.name === "br" || (node.name === "div" && !text.endsWith("\n")) ? `${text}\n` : text;
}

function codeBlock(pre: Element): string {
  const code = verbatim(pre)
    .replace(/^\r?\n/, "")
    .trimEnd();
  const around = [pre.children.find(isElement), pre, pre.parent, pre.parent?.parent];
  const hints = around.map((node) => {
    const { class: classes = "", "data-language": language } = node && "attribs" in node ? node.attribs : {};
    return language ? `lang-${language}` : classes.slice(0, 300);
  });
  const language = /\b(?:language-|lang-|highlight-(?:source-)?|brush: ?)([\w+#]+)/.exec(hints.join(" "))?.[1] ?? "";
  const fence = "`".repeat((code.match(/`{3,}/g) ?? []).reduce((most, { length }) => Math.max(most, length + 1), 3));
  return code && block(`${fence}${language}\n${code}\n${fence}`);
}

const indent = (first: string, rest: string, text: string, { depth }: Context) =>
  first + (depth < MAX_INDENTS ? text.trim().replaceAll("\n", `\n${rest}`) : text.trim());

function list({ name, attribs, children }: Element, context: Context): string {
  const items = children
    .map((item) => render(item, { ...context, depth: context.depth + 1 }))
    .filter((text) => text.trim());
  const lines = items.map((text, at) => {
    const marker = name === "ol" ? `${at + (Number(attribs.start) || 1)}. ` : "- ";
    return indent(marker, " ".repeat(marker.length), text, context);
  });
  return context.depth > 0 ? `\n${lines.join("\n")}\n` : block(lines.join("\n"));
}

/** Nothing for a table that only lays out a page or a code listing, whose cells would not survive on one line. */
function table(element: Element, context: Context): string | undefined {
  if (DomUtils.findOne(({ name }) => ["table", "pre", "h1", "h2"].includes(name), element.children)) return undefined;
  const rows = DomUtils.findAll((each) => each.name === "tr" && !isDropped(each), element.children).map((row) =>
    row.children.filter(isElement).flatMap((cell) => {
      const spanned = Math.min(20, Math.max(1, parseInt(cell.attribs.colspan ?? "") || 1)) - 1;
      return [oneLine(render(cell, context)).replaceAll("|", "\\|"), ...Array<string>(spanned).fill("")];
    }),
  );
  const [head, ...body] = rows;
  if (!head) return undefined;
  const caption = renderAll(
    element.children.filter((node) => isElement(node) && node.name === "caption"),
    context,
  );
  return block(caption + [head, head.map(() => "-"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n"));
}
