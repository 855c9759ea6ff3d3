import MarkdownIt, { type Token } from "markdown-it";
import footnotes from "markdown-it-footnote";

export type { Token };

/** Lists, quotations and HTML elements within one another. */
export const MOST_NESTING = 20;
/** Where the parser gives up on brackets within brackets, and takes links for text. */
const PARSER_NESTING = 100;

// Emphasis and line ends hide nothing, so they are left in the text as they were typed.
const newParser = () =>
  new MarkdownIt({ html: true, maxNesting: PARSER_NESTING })
    .use(footnotes)
    .disable(["emphasis", "strikethrough", "newline", "text_join", "strip_references"])
    .disable(["footnote_inline", "footnote_tail"]);

const parser = newParser();
// On GitHub, a line that can open any other block is no row of a table.
const otherBlocks = newParser().disable("table").block.ruler.getRules("paragraph");
parser.block.ruler.before("table", "other_blocks", (...place) => otherBlocks.some((rule) => rule(...place)), {
  alt: ["blockquote"],
});
// GitHub draws a link's text without its address whatever the scheme, and the address is wanted as it was typed.
parser.validateLink = () => true;
parser.normalizeLink = parser.normalizeLinkText = (address) => address;
parser.inline.ruler.before("text", "depth", ({ level, env, src }) => {
  if (level >= PARSER_NESTING - 1) (env.tooDeep as Set<string>).add(src);
  return false;
});

/**
 * Parses in time that grows with the length alone, so it is safe for anyone's text.
 * `tooDeep` has the paragraphs that were not parsed to their end.
 */
export function tokensOf(markdown: string): { tokens: Token[]; tooDeep: Set<string> } {
  const tooDeep = new Set<string>();
  return { tokens: parser.parse(markdown, { tooDeep }), tooDeep };
}
