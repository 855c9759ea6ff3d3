import type { Token } from "../markdown-tokens.ts";

// Where GitHub's parser, cmark-gfm, may read markup that Castle's does not. An outsider's text is left out from there.

/** It takes a longer run of backticks for text. */
const MOST_BACKTICKS = 80;
/** It allows brackets in an address that never close, and a definition after a task's box. */
const DEFINITION = /^\[[ xX]\]\s+\[\^|^(?:\[[ xX]\]\s+)?\[(?:[^\\[\]]|\\[^])+\]:\s*\S+[^\S\n]*(?:$|\n|(?<=\s)["'(])/;
/** It needs no `|` in the head of a table that has one column. */
const RULE_OF_TABLE = /^[ \t]*(?=.*[|:])\|?[ \t]*:?-+:?[ \t]*(?:\|[ \t]*)?$/m;
/** It has an older, stricter grammar of comments and declarations, and may see markup inside one. */
const LOOSE_HTML = /^<(?:\?|!(?!--)|!--(?=-?>|[^]*?--(?!>$)))/;

/** It takes these for spaces in other places than the standard does. */
export const oddSpaceIn = (source: string): number => source.search(/[\v\f]/);

export const isUnclearParagraph = (source: string): boolean => DEFINITION.test(source) || RULE_OF_TABLE.test(source);

/** Text that was not read as a link, but may be one. */
export const isUnclearText = (text: string): boolean => text.includes("](");

/** Whether a token, or what follows it, may be read otherwise. `before` is the text just before it, outside links. */
export function isUnclearToken({ type, markup, content }: Token, before: string): boolean {
  if (type === "html_inline")
    return /[^\S \t\n]/.test(content) || (LOOSE_HTML.test(content) && /.[<`[\]]/s.test(content));
  if (markup.length > MOST_BACKTICKS) return true;
  const opensMarkup =
    type === "text_special" ? markup === "\\<" : type !== "text" && type !== "hardbreak" && markup !== "autolink";
  // A bare address runs on into markup that touches it.
  return opensMarkup && /:\/\/|www\./i.test(lastWordOf(before));
}

function lastWordOf(text: string): string {
  let start = text.length;
  while (start > 0 && !" \t\n".includes(text.charAt(start - 1))) start--;
  return text.slice(start);
}
