import { runInNewContext } from "node:vm";
import { DomUtils, parseDocument, Parser } from "htmlparser2";
import TurndownService from "turndown";
import { ToolError } from "../workspace.ts";

type Tag = { name: string; attribs: Record<string, string> };

const MAX_NESTING = 256;
const MAX_SECONDS = 10;
const MAX_LINK_CHARS = 300;
const NOT_CONTENT =
  /^(title|script|style|noscript|template|svg|canvas|iframe|nav|footer|button|select|textarea|dialog)$/;
const DECORATION = /(^|\s)(headerlink|sr-only|visually-hidden|linenos?|line-numbers-rows)(\s|$)/;

/** The main content of a page, with its headings, links, lists, code blocks and tables. */
export function toMarkdown(html: string, base: URL): string {
  refuseDeepNesting(html);
  return withinTimeLimit(() => {
    const page = parseDocument(html);
    const title = DomUtils.findOne(({ name }) => name === "title", page);
    const isMain = (tag: Tag) => (tag.name === "main" || tag.attribs.role === "main") && !isNotContent(tag);
    const main = DomUtils.findOne(isMain, page) ?? page;
    for (const element of DomUtils.findAll(isNotContent, main)) DomUtils.removeElement(element);
    const text = converter(base).turndown(DomUtils.getOuterHTML(main));
    return title && !/^# /m.test(text) ? `# ${oneLine(DomUtils.textContent(title))}\n\n${text}` : text;
  });
}

/** The parser's time grows with the square of the depth, and this runs in Castle's own process. */
function refuseDeepNesting(html: string): void {
  let depth = 0;
  const onopentagname = () => {
    if (++depth > MAX_NESTING) throw new ToolError("The page's HTML is nested too deeply to read.");
  };
  new Parser({ onopentagname, onclosetag: () => depth-- }).end(html);
}

/** Turndown's time grows with the square of an element's children. Only `node:vm` can interrupt synchronous code. */
function withinTimeLimit(convert: () => string): string {
  try {
    return runInNewContext("convert()", { convert }, { timeout: MAX_SECONDS * 1000 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new ToolError(`The page's HTML has too many elements to read in ${MAX_SECONDS} s.`);
  }
}

const isNotContent = ({ name, attribs }: Tag) =>
  NOT_CONTENT.test(name) ||
  // Tabs of code samples hide all panels but one.
  ("hidden" in attribs && attribs.role !== "tabpanel") ||
  attribs["aria-hidden"] === "true" ||
  attribs.role === "navigation" ||
  /display:\s*none|visibility:\s*hidden/i.test(attribs.style ?? "") ||
  (name !== "pre" && DECORATION.test(attribs.class ?? ""));

/** The reader is a model, so what would only cost tokens is left out: escapes, emphasis and images' addresses. */
function converter(base: URL): TurndownService {
  const service = new TurndownService({ headingStyle: "atx", bulletListMarker: "-", br: "" });
  service.escape = (text) => text;
  const rule = (filter: TurndownService.Filter, replacement: TurndownService.ReplacementFunction) =>
    service.addRule(String(filter), { filter, replacement });
  rule(["b", "strong", "i", "em"], (text) => text);
  rule(["del", "s"], (text) => `~~${text}~~`);
  rule("img", (_, image) => (image.getAttribute("alt") ? `[image: ${oneLine(image.getAttribute("alt") ?? "")}]` : ""));
  rule("a", (text, anchor) => link(text, anchor.getAttribute("href") ?? "#", base));
  rule(
    (node) => node.nodeName === "CODE" && Boolean(node.querySelector("pre")),
    (text) => text,
  );
  rule(["details", "summary", "caption"], (text) => `\n\n${text}\n\n`);
  rule("pre", (_, pre) => codeBlock(pre));
  rule(["th", "td"], tableCell);
  rule("tr", tableRow);
  rule(["thead", "tbody", "tfoot"], (rows) => rows);
  return service;
}

const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

function link(text: string, href: string, base: URL): string {
  if (/^[#¶§]?$/.test(text.trim())) return "";
  const url = href.startsWith("#") ? null : URL.parse(href, base.href);
  const isUseful = url?.protocol.startsWith("http") && url.href.length <= MAX_LINK_CHARS && !text.includes("\n");
  return isUseful ? `[${text}](${url?.href})` : text;
}

function codeBlock(pre: HTMLElement): string {
  // Highlighters end a line with a newline, a `br` or a `div`.
  for (const line of Array.from(pre.querySelectorAll("br, div")).reverse())
    if (!line.textContent.endsWith("\n")) line.after("\n");
  const code = pre.textContent.trimEnd();
  const hints = [pre.firstElementChild, pre, pre.parentElement, pre.parentElement?.parentElement].map(
    (element) => `lang-${element?.getAttribute("data-language") ?? ""} ${element?.getAttribute("class") ?? ""}`,
  );
  const language = /\b(?:language-|lang-|highlight-(?:source-)?|brush: ?)([\w+#]+)/.exec(hints.join(" "))?.[1] ?? "";
  const fence = "`".repeat((code.match(/`{3,}/g) ?? []).reduce((most, { length }) => Math.max(most, length + 1), 3));
  return `\n\n${fence}${language}\n${code}\n${fence}\n\n`;
}

/** A row that lays out a page or a code listing would not survive on one line. */
const isLayout = (row: Element | null) => Boolean(row?.querySelector("table, pre, h1, h2"));

function tableCell(text: string, cell: HTMLElement): string {
  if (isLayout(cell.parentElement)) return `\n\n${text}\n\n`;
  const columns = Math.min(20, Math.max(1, parseInt(cell.getAttribute("colspan") ?? "") || 1));
  return ` ${oneLine(text).replaceAll("|", "\\|")}${" |".repeat(columns)}`;
}

function tableRow(cells: string, row: HTMLElement): string {
  if (isLayout(row)) return cells;
  const isHead = row.closest("table")?.querySelector("tr") === row;
  return `\n|${cells}${isHead ? `\n|${cells.replace(/(\\\||[^|])+/g, " - ")}` : ""}\n`;
}
