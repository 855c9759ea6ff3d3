import { withoutUploads } from "./attachments.ts";
import { Addresses } from "./drawn/addresses.ts";
import { isUnclearParagraph, oddSpaceIn } from "./drawn/doubts.ts";
import { CannotGoOn, TOO_DEEP } from "./drawn/elements.ts";
import { drawnInline, labelOf } from "./drawn/inline.ts";
import { Page } from "./drawn/page.ts";
import { normalised, withoutInvisible } from "./invisible.ts";
import { MOST_NESTING, tokensOf, type Token } from "./markdown-tokens.ts";

const UNCLEAR = "markup that can be read in two ways";

interface VisibleText {
  text: string;
  /** The kinds of thing that were left out, such as "an HTML comment". */
  removed: string[];
}

export interface Origin {
  /** A writer's own addresses, tags and diagrams pass, though not those that they quote. */
  isWriters?: boolean;
  /** The repository's page. */
  home?: string;
}

/**
 * What a person sees of some Markdown on GitHub, and so all that a model may get of it. The text is written anew from
 * the pieces that are known to be drawn, so whatever has no rule here is left out.
 */
export function visibleText(
  markdown: string,
  { isWriters = false, home = "https://github.com/-" }: Origin = {},
): VisibleText {
  const source = normalised(markdown);
  const page = new Page(source, new Addresses(home));
  const written = new Rewriting(isWriters ? source : untilOddSpace(source, page), page, isWriters).text();
  const isAsTyped = page.removed.size === 0 && lettersOf(written) === lettersOf(source);
  const drawn = isAsTyped ? source : written;
  const shown = withoutInvisible(drawn);
  if (shown !== drawn) page.removed.add("invisible characters");
  const text = isWriters ? shown : withoutUploads(shown, page.pictures);
  if (text !== shown) page.removed.add("an upload that is not drawn");
  return { text, removed: [...page.removed] };
}

/** A title is plain text, in which only characters can hide. */
export function visibleTitle(title: string): VisibleText {
  const text = withoutInvisible(title).trim();
  return { text: withoutUploads(text), removed: text === title.trim() ? [] : ["invisible characters"] };
}

function untilOddSpace(source: string, page: Page): string {
  const at = oddSpaceIn(source);
  if (at < 0) return source;
  page.removed.add("everything from the paragraph with a form feed or vertical tab");
  return source.slice(0, Math.max(0, source.lastIndexOf("\n\n", at)));
}

const lettersOf = (text: string) => text.replace(/[\s!-/:-@[-`{-~]+/g, "");

/** Writes a text's blocks again, each with what the page draws of it. */
class Rewriting {
  readonly #source: string[];
  readonly #page: Page;
  readonly #isWriters: boolean;
  readonly #tokens: Token[];
  readonly #tooDeep: Set<string>;
  readonly #lines: string[] = [];
  /** For each open list item, quotation or footnote: what starts its first line, and the lines after that. */
  readonly #margins: { first: string; rest: string; isBegun?: boolean }[] = [];
  readonly #cited = new Map<string, number>();
  #row: string[] = [];
  /** The line of the source at which the last written block ended. */
  #end = 0;

  constructor(source: string, page: Page, isWriters: boolean) {
    this.#source = source.split("\n");
    this.#page = page;
    this.#isWriters = isWriters;
    ({ tokens: this.#tokens, tooDeep: this.#tooDeep } = tokensOf(source));
  }

  text(): string {
    const { body, footnotes } = splitFootnotes(this.#tokens);
    try {
      this.#blocks(body);
      // GitHub draws a footnote at the end, and only one that the text cites.
      const first = new Map(footnotes.toReversed().map(({ label, tokens }) => [label.toLowerCase(), tokens]));
      for (const [label, number] of this.#cited) {
        this.#end = -1;
        this.#enter(`[^${number}]: `, "    ");
        this.#blocks(first.get(label) ?? []);
        this.#leave();
      }
    } catch (error) {
      if (!(error instanceof CannotGoOn)) throw error;
      if (error.drawn) this.#lines.push(...(this.#lines.length > 0 ? [""] : []), error.drawn);
      this.#page.removed.add(`everything from ${error.message}`);
    }
    if (footnotes.length > this.#cited.size) this.#page.removed.add("an unused footnote");
    if (hasUnusedDefinition(this.#tokens)) this.#page.removed.add("an unused link definition");
    return this.#lines.join("\n").trimEnd();
  }

  #blocks(tokens: Token[]): void {
    for (const [index, token] of tokens.entries()) {
      this.#page.isOutsiders = !this.#isWriters || this.#margins.some(({ rest }) => rest === "> ");
      const { type, markup, info, content } = token;
      if (type === "blockquote_open") this.#enter("> ", "> ");
      else if (type === "list_item_open") this.#enter(`${info}${markup} `);
      else if (type === "blockquote_close" || type === "list_item_close") this.#leave();
      else if (type === "hr") this.#write("---", token);
      else if (type === "html_block")
        this.#write(
          this.#page
            .html(content)
            .replace(/^\s*\n/, "")
            .trimEnd(),
          token,
        );
      else if (type === "code_block") this.#write(this.#page.shown(indented(this.#page.code(content))), token);
      else if (type === "fence") this.#fence(token);
      else if (type === "inline") this.#inline(token, tokens[index - 1] ?? token);
      else if (type === "tr_close") this.#tableRow(tokens.slice(index - 3 * this.#row.length - 1, index + 2));
    }
  }

  #enter(first: string, rest = " ".repeat(first.length)): void {
    if (this.#margins.push({ first, rest }) > MOST_NESTING) throw new CannotGoOn(TOO_DEEP);
    this.#page.elements.openBlock();
  }

  #leave(): void {
    this.#margins.pop();
    this.#page.elements.closeBlock();
  }

  #fence(token: Token): void {
    const { language, content } = this.#page.fence(token.info.trim(), token.content.replace(/\n$/, ""));
    this.#write(this.#page.shown(`${token.markup}${language}\n${content}\n${token.markup}`), token);
  }

  #inline({ content, children }: Token, parent: Token): void {
    const page = this.#page;
    page.elements.openBlock();
    const isUnclear =
      (this.#tooDeep.has(content) && content.includes("][")) || (parent.tag !== "td" && isUnclearParagraph(content));
    const { text, isCut } =
      page.isOutsiders && isUnclear ? { text: "", isCut: true } : drawnInline(children ?? [], page, this.#cited);
    // A tag in the part that is left out may hide what follows the paragraph.
    if (isCut && !this.#isWriters && /<[a-z]/i.test(content)) throw new CannotGoOn(UNCLEAR, text);
    if (isCut) page.removed.add(UNCLEAR);
    page.elements.closeBlock();
    if (parent.type === "th_open" || parent.type === "td_open") this.#row.push(text.replaceAll("|", "\\|"));
    else if (parent.type !== "heading_open" || text === "") this.#write(text, parent);
    else
      this.#write(
        parent.markup.startsWith("#") ? `${parent.markup} ${text}` : `${text}\n${parent.markup.repeat(3)}`,
        parent,
      );
  }

  /** The tokens from the row's start to the one after its end. */
  #tableRow(tokens: Token[]): void {
    const [row, cells] = [tokens[0] as Token, this.#row];
    this.#row = [];
    const typed = this.#source[row.map?.[0] ?? 0] ?? "";
    if (
      typed
        .replace(/^[\s>]*\||\\\|/g, "")
        .split("|")
        .slice(cells.length)
        .join("")
        .trim() !== ""
    )
      this.#page.removed.add("surplus table cells");
    if (this.#page.elements.isHidden) return;
    this.#write(`| ${cells.join(" | ")} |`, row);
    if (tokens.at(-1)?.type !== "thead_close") return;
    this.#write(`|${"---|".repeat(cells.length)}`, row);
    this.#end++;
  }

  #write(text: string, { map }: Token): void {
    if (text.trim() === "") return;
    const [start = 0, end = 0] = map ?? [];
    const margin = () => this.#margins.map(({ first, rest, isBegun }) => (isBegun ? rest : first)).join("");
    const gap = this.#margins.map(({ rest, isBegun }) => (isBegun ? rest : "")).join("");
    if (this.#lines.length > 0 && start > this.#end) this.#lines.push(gap.trimEnd());
    this.#end = end;
    for (const line of text.split("\n")) {
      this.#lines.push(margin() + line);
      for (const each of this.#margins) each.isBegun = true;
    }
  }
}

const indented = (code: string) => code.trimEnd().replace(/^(?=.)/gm, "    ");

function splitFootnotes(tokens: Token[]): { body: Token[]; footnotes: { label: string; tokens: Token[] }[] } {
  const body: Token[] = [];
  const footnotes: { label: string; tokens: Token[] }[] = [];
  const open = [body];
  for (const token of tokens) {
    if (token.type === "footnote_reference_open") {
      const note = { label: labelOf(token), tokens: [] };
      footnotes.push(note);
      open.push(note.tokens);
    } else if (token.type === "footnote_reference_close") open.pop();
    else open.at(-1)?.push(token);
  }
  return { body, footnotes };
}

function hasUnusedDefinition(tokens: Token[]): boolean {
  const used = new Set(tokens.flatMap(({ children }) => children ?? []).map(labelOf));
  // Only the first definition of a label counts.
  return tokens.some((token) => token.type === "reference_definition" && !used.delete(labelOf(token)));
}
