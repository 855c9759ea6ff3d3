import type { Token } from "../markdown-tokens.ts";
import { isUnclearText, isUnclearToken } from "./doubts.ts";
import type { Page } from "./page.ts";

/** What a reader sees of a paragraph, heading or cell. The footnotes that it cites get their numbers in `cited`. */
export function drawnInline(tokens: Token[], page: Page, cited: Map<string, number>): { text: string; isCut?: true } {
  const links: { before: string; token: Token }[] = [];
  let [drawn, run] = ["", ""];
  const cutShort = (text: string) => ({ text: links[0]?.before ?? drawn + page.text(text), isCut: true as const });
  for (const [index, token] of tokens.entries()) {
    if (page.isOutsiders && token.type === "text" && isUnclearText(token.content))
      return cutShort(run + token.content.slice(0, token.content.indexOf("](") + 1));
    if (page.isOutsiders && isUnclearToken(token, links.length > 0 ? "" : run)) return cutShort(run);
    if (token.type === "text" || token.type === "text_special" || token.type === "hardbreak") {
      run += textOf(token);
      continue;
    }
    if (token.type === "html_inline" && page.vanishes(token.content)) {
      page.html(token.content);
      continue;
    }
    const isMaths = run.endsWith("$") && tokens[index + 1]?.content.startsWith("$");
    drawn += page.text(run);
    run = "";
    if (token.type === "code_inline") {
      const code = isMaths ? page.formula(token.content, true) : token.content;
      const space = /^`|`$/.test(code) ? " " : "";
      drawn += page.shown(token.markup + space + code + space + token.markup);
    } else if (token.type === "html_inline") drawn += page.html(token.content);
    else if (token.type === "image")
      drawn += page.image(attribute(token, "src"), token.content + attribute(token, "title"));
    else if (token.type === "footnote_ref") {
      const label = labelOf(token).toLowerCase();
      if (!page.elements.isHidden && !cited.has(label)) cited.set(label, cited.size + 1);
      drawn += page.shown(`[^${cited.get(label)}]`);
    } else if (token.type === "link_open") {
      links.push({ before: drawn, token });
      drawn = "";
    } else if (token.type === "link_close") {
      const { before = "", token: link = token } = links.pop() ?? {};
      const isBare = link.markup === "autolink";
      drawn =
        before + (isBare ? drawn && `<${drawn}>` : page.link(drawn, attribute(link, "href"), attribute(link, "title")));
    }
  }
  return { text: drawn + page.text(run) };
}

export const labelOf = ({ meta }: Token): string => (typeof meta?.label === "string" ? meta.label : "");

const attribute = (token: Token, name: string) => String(token.attrGet(name) ?? "");

/** Escapes stay as they were typed, and so do the entities that keep text from being markup. */
function textOf({ type, info, content, markup }: Token): string {
  if (type === "hardbreak") return "\\\n";
  return info === "escape" || /^&(?:amp|lt|gt);$/.test(markup) ? markup : content;
}
