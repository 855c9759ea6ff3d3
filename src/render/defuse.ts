import { unescape } from "node:querystring";
import type { Heading, Link, Nodes, Text } from "mdast";
import { applyEdits, editMatches, nodesOf, parseMarkdown, spanOf, type Edit } from "../pipeline/markdown.ts";
import { span } from "./code.ts";

/** Castle's own headings go down to level 3. */
const TOP_HEADING = 4;
const MOST_PASSES = 6;
/** Languages that GitHub draws or acts on instead of showing. A diagram can load images. */
const ACTIVE_LANGUAGE = /^(?:mermaid|geojson|topojson|stl|math|suggestion)\b/i;

const THREAD_PATH = String.raw`(?:issues|pulls?|discussions)/\d+|commits?/[\da-f]{7,40}`;
const MENTION = String.raw`(?<![a-z\d])@[a-z\d][\w-]*(?:/[\w-]+)?`;
const ISSUE = String.raw`(?:\b(?:[\w.-]{1,39}/)?[\w.-]{1,100})?(?:(?<!&)#|&#(?!\d+;))\d+(?![a-z\d])|(?<![a-z\d])GH-\d+`;
const THREAD_URL = String.raw`\b(?:https?://)?[\w.:-]{1,100}/[\w.-]{1,39}/[\w.-]{1,100}/(?:${THREAD_PATH})[\w/#-]*`;

/** What GitHub or Castle would act on in running text. */
const ACTIVE = new RegExp(String.raw`(?:${THREAD_URL}|${MENTION}|${ISSUE}|^/castle\b)+`, "gim");
const THREAD_LINK = new RegExp(`(?:^|/)(?:${THREAD_PATH})`, "i");

/** An escape, which is skipped, or syntax that is idle now but could pair up with the text around this one. */
const LOOSE_SYNTAX = /\\[^]|`|<(?=[a-z/!?])|(?<=!)\[|\\$/gi;

/**
 * Edits Markdown until a fresh parse finds nothing in it that acts on GitHub: an edit can change what its
 * neighbours mean. Returns nothing for text that does not settle, or is too intricate to parse.
 */
export function defuse(markdown: string): string | undefined {
  let source = markdown;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const text = source;
    const root = parseMarkdown(text);
    if (!root) return undefined;
    const nodes = nodesOf(root, (node) => isAutolink(node, text));
    const edits = nodes.flatMap((node) => editsFor(node, text));
    if (edits.length === 0) return source;
    source = applyEdits(source, edits);
  }
  return undefined;
}

function editsFor(node: Nodes, source: string): Edit[] {
  const { start } = spanOf(node);
  switch (node.type) {
    case "text":
      return inText(node, source);
    case "html":
      return editMatches(source, spanOf(node), /</g, () => "&lt;");
    case "image":
      return [{ start, end: start + 2, text: node.alt ? "[image: " : "[image" }];
    case "link":
      return isAutolink(node, source) ? inAutolink(node, source) : inLink(node, source);
    // A definition holds for the whole comment, so it could turn other text into a link or an image.
    case "definition":
    case "footnoteDefinition":
      return editMatches(source, spanOf(node), /(?<=^\s*)\[/g, () => "\\[");
    // Parsers disagree on whether a first row with no pipe starts a table.
    case "table":
      return source[start] === "|" ? [] : editMatches(source, spanOf(node), /^[^|\n]*(?=\n)/g, (row) => `| ${row}`);
    case "heading":
      return node.depth < TOP_HEADING ? demoted(node, source) : [];
    case "code":
      return ACTIVE_LANGUAGE.test(node.lang ?? "")
        ? editMatches(source, spanOf(node), /(?<=^\s*[`~]+)[^`~\n].*/g, () => "text")
        : [];
    default:
      return [];
  }
}

function inText(node: Text, source: string): Edit[] {
  const place = spanOf(node);
  const loose = editMatches(source, place, LOOSE_SYNTAX, (match) => {
    if (match.length === 2) return match;
    return match === "<" ? "&lt;" : `\\${match}`;
  });
  if (loose.length > 0 || node.value.search(ACTIVE) < 0) return loose;

  const quoted = editMatches(source, place, ACTIVE, span).map((edit) => ({
    ...edit,
    start: quoteStart(source, edit.start),
  }));
  if (quoted.length > 0) return quoted;
  // GitHub acts on the decoded text, so `&#64;name` is a mention. Such text is shown as it was typed.
  const literal = editMatches(source, place, /[&\\]/g, (match) => (match === "&" ? "&amp;" : "\\\\"));
  return literal.length > 0 ? literal : editMatches(source, place, /\/castle\b/gi, span);
}

/** Takes in a backslash before the position, which would otherwise escape the opening backtick. */
function quoteStart(source: string, position: number): number {
  let first = position;
  while (source[first - 1] === "\\") first--;
  return position - ((position - first) % 2);
}

const isAutolink = (node: Nodes, source: string) => node.type === "link" && source[spanOf(node).start] !== "[";

function inAutolink(link: Link, source: string): Edit[] {
  const { start, end } = spanOf(link);
  const typed = source.slice(start, end);
  const bare = !typed.startsWith("<");
  // Parsers disagree on where a bare address starts and ends, so a doubtful one is not left to them.
  const doubtful =
    bare && (/[`[\]\\<&]|\W@/.test(typed) || typed.search(ACTIVE) >= 0 || /[@#;\\]/.test(source.charAt(start - 1)));
  if (!doubtful && !isThread(link.url)) return [];
  const linkable = !isThread(link.url) && /^https?:[^`<>|]+$/.test(typed);
  return [
    { start: quoteStart(source, start), end, text: linkable ? `<${typed}>` : span(bare ? typed : typed.slice(1, -1)) },
  ];
}

function inLink(link: Link, source: string): Edit[] {
  if (!isThread(link.url)) return [];
  const { start, end } = spanOf(link);
  const last = link.children.at(-1);
  const label = last ? source.slice(start + 1, spanOf(last).end) : "";
  return [{ start, end, text: `${label} (${span(link.url.replace(/[\s|]/g, encodeURIComponent))})` }];
}

const isThread = (url: string) => THREAD_LINK.test(unescape(url));

function demoted(heading: Heading, source: string): Edit[] {
  const { start, end } = spanOf(heading);
  const marks = "#".repeat(TOP_HEADING);
  const typed = source.slice(start, end);
  if (!typed.includes("\n")) return [{ start, end: start + heading.depth, text: marks }];
  const title = typed.slice(0, typed.lastIndexOf("\n")).replace(/\n[\s>]*/g, " ");
  return [{ start, end, text: `${marks} ${title}` }];
}
