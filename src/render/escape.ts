import { applyEdits, nodesOf, parseMarkdown, spanOf } from "../pipeline/markdown.ts";
import { block, code, oneLine, printable, withoutMarkers, withoutSignals } from "./code.ts";
import { defuse } from "./defuse.ts";
import { closed } from "./fit.ts";

export { block, code };
export { fit, type Body } from "./fit.ts";

/**
 * A model's Markdown with its formatting and code, but with no power to ping, reference, load or forge anything.
 * Put it after a blank line: behind a prefix, its code blocks would be read as text.
 */
export function prose(markdown: string): string {
  // An indented first line could continue a list that stands before it.
  const text = printable(markdown).trim();
  const safe = defuse(text);
  return safe === undefined ? block(text) : withoutSignals(closed(safe));
}

/** Stands before a line while it is parsed, so that the line cannot open a block. */
const LEAD = "x ";

/** Like `prose`, on one line that is safe in a table cell, a list item or a heading. */
export function inline(text: string): string {
  const line = oneLine(text);
  const safe = defuse(LEAD + line.replace(/^\/castle/i, "`$&`"));
  const piped = safe && withoutPipes(safe);
  if (piped === undefined) return code(line);
  return withoutMarkers(piped.slice(LEAD.length))
    .replace(/^(?:#+(?= |$)|[-+*](?= |$)|>|~~~|[-*_=](?=[-*_= ]*$)|\[(?=[ x]\]|.*\]:))/i, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}

function withoutPipes(line: string): string | undefined {
  if (!line.includes("|")) return line;
  const root = parseMarkdown(line);
  if (!root) return undefined;
  const spans = nodesOf(root).flatMap((node) =>
    node.type === "inlineCode" && node.value.includes("|") ? { ...spanOf(node), text: code(node.value) } : [],
  );
  return applyEdits(line, spans).replace(/\\.|\|/g, (match) => (match === "|" ? "\\|" : match));
}

/** Text for a commit message or a title, where GitHub acts on references even inside code. Keeps line breaks. */
export function plain(text: string): string {
  return printable(text)
    .replace(/(?<![a-z\d@])@+(?=[a-z\d])/gi, "")
    .replace(/\[(\s*(?:(?:skip|no)[ _-]+(?:ci|actions)|(?:ci|actions)[ _-]+skip)\s*)\]/gi, "($1)")
    .replace(/^([^\S\n]*(?:skip-checks|co-authored-by|signed-off-by|on-behalf-of))[^\S\n]*:/gim, "$1 -")
    .replace(/\/(issues|pulls?|discussions|commits?)\/(?=\d|[\da-f]{7})/gi, " $1 ")
    .replace(/(?<![a-z\d])(GH)-(?=\d)/gi, "$1 ")
    .replace(/(\w?)(?<!#)#+(?=\d)/g, (_, before: string) => (before ? `${before} no. ` : "no. "))
    .trim();
}

/** A folded section. The summary is plain text; the body is Markdown that is already safe. */
export function fold(summary: string, body: string): string {
  const title = oneLine(summary)
    .replace(/&(?!#?\w+;)/g, "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    // GitHub reads no Markdown in a summary, but it does act on mentions and references there.
    .replace(
      /`([^`]+)`|(?<![\w&])(?:@[\w/-]+|GH-\d+)|(?<!&)#\d+/gi,
      (match, quoted?: string) => `<code>${quoted ?? match}</code>`,
    );
  return `<details>\n<summary>${title}</summary>\n\n${closed(body.trim())}\n\n</details>`;
}
