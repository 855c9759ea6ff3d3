import { withoutInvisible } from "../invisible.ts";
import type { Addresses } from "./addresses.ts";
import { drawnDiagram, withoutComments } from "./diagram.ts";
import { CannotGoOn, Elements, hidesContent, isDrawn } from "./elements.ts";
import { piecesOf, type Attributes, type HtmlPiece } from "./html.ts";
import { FORMULA, Maths } from "./maths.ts";

const HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden|(?:font-size|opacity)\s*:\s*0(?![.\d])/i;
const LAYOUT =
  /^(?:(?:width|height|colspan|rowspan|start)=\d*(?:%|px)?|align=(?:left|right|center)|open=|alt=(?:image)?|(?:href|src)=.*)$/i;
/** GitHub does not draw a fence's first line, so only a name from this list passes for an outsider's language. */
const LANGUAGE =
  /^(?:[cm]?[jt]sx?|javascript|typescript|json[c5]?|ya?ml|toml|ini|xml|html|s?css|less|vue|svelte|md|markdown|(?:ba|z)?sh|shell|console|powershell|bat|py|python|pycon|go|rs|rust|java|kotlin|scala|groovy|c|cpp|c\+\+|cs|csharp|c#|rb|ruby|php|perl|swift|dart|elixir|lua|r|sql|graphql|hcl|dockerfile|makefile|diff|patch|suggestion|http|csv|log|te?xt|plaintext|math|mermaid)$/i;
const MAP_OR_MODEL = /^(?:geojson|topojson|stl)$/i;
/** What follows this much blank in code lies past the edge of its box. */
const FAR_RIGHT = /(?<![^\S\n])(?:[^\S\n]{120}|(?: *\t){16})[^\S\n]*\S.*/g;
/** The sizes in pixels below which the words in a screenshot cannot be read. */
const LEAST = { side: 200, heightOfWide: 24 };

/** A page as GitHub draws it, from top to bottom. Each method returns what a reader sees of one piece. */
export class Page {
  /** The kinds of thing that were left out. */
  readonly removed = new Set<string>();
  /** The addresses of the pictures that are drawn. */
  readonly pictures = new Set<string>();
  readonly elements = new Elements();
  /** Whether the piece in hand may be an outsider's. A writer's addresses and source are their own words. */
  isOutsiders = true;
  readonly #addresses: Addresses;
  readonly #maths = new Maths();
  readonly #endTags: Set<string>;
  #hasSummaryText = false;

  constructor(source: string, addresses: Addresses) {
    this.#addresses = addresses;
    this.#endTags = new Set(source.toLowerCase().match(/(?<=<\/)[a-z]+/g));
  }

  leaveOut(kind: string, placeholder = ""): string {
    this.removed.add(kind);
    return this.elements.isHidden ? "" : placeholder;
  }

  /** Anything that is drawn as it stands, unless an element around it hides it. */
  shown(text: string): string {
    if (this.elements.isHidden) return isBlank(text) ? "" : this.leaveOut("hidden HTML");
    this.#hasSummaryText ||= /[\p{L}\p{N}]/u.test(withoutInvisible(text));
    return text;
  }

  text(text: string): string {
    const drawn = text.replace(FORMULA, (formula) => {
      const marks = formula.startsWith("$$") ? "$$" : "$";
      return marks + this.formula(formula.slice(marks.length, -marks.length), false) + marks;
    });
    const short = this.isOutsiders ? this.#addresses.shortenedIn(drawn) : drawn;
    return this.shown(this.#changed(drawn, short, "a link's address"));
  }

  formula(tex: string, isFenced: boolean): string {
    return this.#changed(tex, this.#maths.drawn(tex, { isFenced, isOutsiders: this.isOutsiders }), "hidden maths");
  }

  link(text: string, address: string, title?: string | null): string {
    if (title) this.removed.add("a link title");
    if (isBlank(text)) return this.leaveOut("a link with no text");
    const target = this.#target(address, text);
    return `[${text}](${target ?? this.leaveOut("a link's address", "address left out")})`;
  }

  image(address: string, words: string, size?: Attributes): string {
    // GitHub itself writes "Image" as the alt text of every upload.
    if (!/^(?:image)?$/i.test(words)) this.removed.add("an image's alt text");
    if (this.isOutsiders && !this.#addresses.isUploadedImage(address))
      return this.leaveOut("an image that was not uploaded to GitHub", "[image left out]");
    if (this.isOutsiders && (isTiny(size) || this.elements.has("picture")))
      return this.leaveOut("an image that is drawn too small or not at all", "[image left out]");
    const drawn = this.shown(`![](${encoded(address)})`);
    if (drawn) this.pictures.add(address);
    return drawn;
  }

  /** A fenced block's language and content. */
  fence(info: string, content: string): { language: string; content: string } {
    const [name = ""] = info.split(/\s/);
    const isNamed = MAP_OR_MODEL.test(name) || (this.isOutsiders ? LANGUAGE : /^[\w+#.-]{1,24}$/).test(name);
    const language = this.#changed(info, isNamed ? name : "", "text on a code fence");
    return { language, content: this.#fenced(/^\w*/.exec(name.toLowerCase())?.[0] ?? "", content) };
  }

  code(content: string): string {
    return this.isOutsiders ? this.#changed(content, content.replace(FAR_RIGHT, ""), "code far to the right") : content;
  }

  html(source: string): string {
    let [drawn, run] = ["", ""];
    const flush = () => {
      drawn += this.text(this.elements.has("pre") ? this.code(run) : run);
      run = "";
    };
    for (const piece of this.#piecesOf(source)) {
      if (piece.kind === "text") run += piece.text;
      else if (!this.#vanishes(piece)) flush();
      if (piece.kind === "unfinished") throw new CannotGoOn("an HTML comment or tag that never ends", drawn);
      if (piece.kind === "comment") this.removed.add("an HTML comment");
      if (piece.kind === "open") drawn += this.#open(piece.name, piece.attributes);
      if (piece.kind === "close") drawn += this.#close(piece.name);
    }
    flush();
    return drawn;
  }

  /** Whether GitHub drops this HTML without a trace, so that the text around it is one and may be a formula. */
  vanishes(html: string): boolean {
    return this.#piecesOf(html).every((piece) => this.#vanishes(piece));
  }

  #vanishes(piece: HtmlPiece): boolean {
    if (piece.kind !== "open" && piece.kind !== "close") return piece.kind === "comment";
    const hides = piece.kind === "open" ? this.#hides(piece.name, piece.attributes) : this.elements.has(piece.name);
    return this.isOutsiders && !isDrawn(piece.name) && !hides;
  }

  #piecesOf(source: string): HtmlPiece[] {
    // That GitHub draws a script or style sheet as text is not certain enough to pass one on.
    return piecesOf(
      source.replace(/<(\/?)(script|style)>/gi, (tag, slash: string, name: string) =>
        this.isOutsiders && this.#endTags.has(name.toLowerCase()) ? `<${slash}embedded-code>` : tag,
      ),
    );
  }

  #hides(name: string, attributes: Attributes): boolean {
    // With no end tag these are prose, as in "the <template> block".
    const mayBeProse = name === "template" || name === "object" || !this.isOutsiders;
    if (hidesContent(name) && (!mayBeProse || this.#endTags.has(name))) return true;
    return attributes.has("hidden") || HIDING_STYLE.test(attributes.get("style") ?? "");
  }

  #fenced(language: string, content: string): string {
    if (language === "math") return this.formula(content, true);
    if (language === "mermaid" && !this.isOutsiders)
      return this.#changed(content, withoutComments(content), "a diagram's comments");
    if (language === "mermaid") {
      const drawn = drawnDiagram(content);
      this.removed.add(drawn ? "a diagram's source, apart from its labels and arrows" : "a diagram");
      return drawn ?? "(left out)";
    }
    const isData = this.isOutsiders && MAP_OR_MODEL.test(language);
    return isData ? this.leaveOut("the source of a map or 3D model", "(left out)") : this.code(content);
  }

  #open(name: string, attributes: Attributes): string {
    if (![...attributes].every((entry) => LAYOUT.test(entry.join("=")))) this.removed.add("HTML attributes");
    const hides = this.#hides(name, attributes);
    if (name === "img")
      return hides ? this.leaveOut("hidden HTML") : this.image(attributes.get("src") ?? "", "", attributes);
    if (hides || isDrawn(name)) this.elements.open(name, hides);
    if (name === "summary") this.#hasSummaryText = false;
    const href = name === "a" ? attributes.get("href") : undefined;
    const target = href && (this.#target(href, "") ?? this.leaveOut("a link's address"));
    return this.#tag(name, `<${name}${target ? ` href="${target}"` : ""}>`);
  }

  #close(name: string): string {
    const tag = this.#tag(name, `</${name}>`);
    this.elements.close(name);
    // A fold with no label looks like a stray triangle, which no reader opens.
    if (name === "summary" && !this.#hasSummaryText) this.elements.hide("details");
    return tag;
  }

  /** GitHub drops the `<string>` of `Array<string>`, which a writer meant all the same. */
  #tag(name: string, tag: string): string {
    if (this.elements.isHidden) return this.leaveOut("hidden HTML");
    return isDrawn(name) || !this.isOutsiders ? tag : this.leaveOut("hidden HTML");
  }

  #target(address: string, text: string): string | undefined {
    return !this.isOutsiders || this.#addresses.isToldBy(address, text) ? encoded(address) : undefined;
  }

  #changed(typed: string, drawn: string, kind: string): string {
    if (typed !== drawn) this.removed.add(kind);
    return drawn;
  }
}

const isBlank = (text: string) => withoutInvisible(text).trim() === "";

const encoded = (address: string) =>
  address.replace(
    /[\s()<>"]/g,
    (character) => ({ "(": "%28", ")": "%29" })[character] ?? encodeURIComponent(character),
  );

function isTiny(attributes: Attributes | undefined): boolean {
  const [width, height] = ["width", "height"].map((side) => {
    const value = attributes?.get(side);
    if (value === undefined || value === "auto") return Infinity;
    // A comment is about 800 pixels wide.
    const [, number = "0", unit] = /^\s*(\d+)(px|%)?\s*$/.exec(value) ?? [];
    return Number(number) * (unit === "%" ? 8 : 1);
  }) as [number, number];
  return width < LEAST.side || height < (width === Infinity ? LEAST.side : LEAST.heightOfWide);
}
