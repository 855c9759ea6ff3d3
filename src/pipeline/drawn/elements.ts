import { MOST_NESTING } from "../markdown-tokens.ts";

const words = (list: string) => new Set(list.split(" "));

const VOID = words("br hr img source wbr");
const INLINE = words(
  "a abbr b bdo cite code del dfn em i ins kbd mark q rt ruby s samp small span strike strong sub sup time tt var",
);
const BLOCK = words(
  "blockquote caption dd details div dl dt figcaption figure h1 h2 h3 h4 h5 h6 li ol p picture pre summary table tbody td tfoot th thead tr ul",
);
/** Those that the next of their kind closes. */
const UNNESTED = words("dd dt li p td th tr");
/** An end tag closes nothing outside one of these. */
const WALLS = words("caption object table td template th markdown");
const SMALLER = words("rt small sub sup");
/** Text that is made smaller more often than this cannot be read. */
const MOST_SHRINKING = 2;
const CONTENT_HIDDEN = words("audio embedded-code math noscript object rp svg template video");

/** GitHub drops any other tag. */
export const isDrawn = (name: string): boolean => VOID.has(name) || INLINE.has(name) || BLOCK.has(name);
export const hidesContent = (name: string): boolean => CONTENT_HIDDEN.has(name);

export const TOO_DEEP = `markup that nests more than ${MOST_NESTING} deep`;

/** The rest of a page cannot be told. `drawn` is what was seen of the block in hand. */
export class CannotGoOn extends Error {
  readonly drawn: string;

  constructor(cause: string, drawn = "") {
    super(cause);
    this.drawn = drawn;
  }
}

/** The elements that are open at a place on the page. In doubt, one that hides its content stays open. */
export class Elements {
  #open: { name: string; hides: boolean }[] = [];
  /** After a raw block, a paragraph's end tag may close nothing. */
  #hasRawBlock = false;

  get isHidden(): boolean {
    return (
      this.#open.some(({ hides }) => hides) ||
      this.#open.filter(({ name }) => SMALLER.has(name)).length > MOST_SHRINKING
    );
  }

  has(name: string): boolean {
    return this.#open.some((element) => element.name === name);
  }

  open(name: string, hides = false): void {
    this.#hasRawBlock ||= BLOCK.has(name) || name === "hr";
    if (VOID.has(name)) return;
    if (UNNESTED.has(name) && !this.isHidden && this.#open.at(-1)?.name === name) this.#open.pop();
    // A list takes two elements a level.
    if (this.#open.push({ name, hides }) > 3 * MOST_NESTING) throw new CannotGoOn(TOO_DEEP);
  }

  /** Hides the rest of the innermost open element of this name. */
  hide(name: string): void {
    const element = this.#open.findLast((each) => each.name === name);
    if (element) element.hides = true;
  }

  close(name: string): void {
    this.#hasRawBlock ||= BLOCK.has(name);
    const at = this.#open.findLastIndex((element) => element.name === name);
    const inner = this.#open.slice(at + 1).map((element) => element.name);
    const mayCross = (other: string) =>
      !this.isHidden ? other !== "markdown" : BLOCK.has(name) ? !WALLS.has(other) : INLINE.has(other);
    if (at >= 0 && inner.every(mayCross)) this.#open = [...this.#open.slice(0, at), ...this.#reopened(at)];
  }

  /** A paragraph, list item or other block of Markdown begins or ends. */
  openBlock(): void {
    this.open("markdown");
  }

  closeBlock(): void {
    const at = this.#open.findLastIndex(({ name }) => name === "markdown");
    const inner = this.#open.slice(at + 1);
    const staysOpen =
      this.isHidden && (this.#hasRawBlock || inner.some(({ name }) => !INLINE.has(name) && name !== "video"));
    this.#open = [...this.#open.slice(0, at), ...(staysOpen ? inner : this.#reopened(at))];
  }

  /** A browser carries `<small>` on past the end of the element that it was left open in. */
  #reopened(at: number) {
    return this.#open.slice(at + 1).filter(({ name }) => name === "small");
  }
}
