import { decodeHTML, decodeHTMLAttribute } from "entities/decode";
import { Tokenizer } from "htmlparser2";

export type Attributes = Map<string, string>;

export type HtmlPiece =
  | { kind: "text"; text: string }
  | { kind: "open"; name: string; attributes: Attributes }
  | { kind: "close"; name: string }
  | { kind: "comment" }
  /** A tag or comment that never ends, and so swallows what follows. */
  | { kind: "unfinished" };

/** GitHub draws these tags as text. */
const ESCAPED_TAG = /<(?=\/?(?:title|textarea|style|xmp|iframe|noembed|noframes|script|plaintext)(?:[\s/>]|$))/gi;
const END = "<end>";

/** Some raw HTML as a browser divides it. */
export function piecesOf(html: string): HtmlPiece[] {
  // Outside XML, a browser ends CDATA at the first `>`, as it does any other `<!`.
  const source = html.replace(ESCAPED_TAG, "&lt;").replace(/<!\[/g, "<! ") + END;
  const pieces: HtmlPiece[] = [];
  let tag = { name: "", attributes: new Map<string, string>(), start: 0 };
  let attribute = { name: "", value: "" };
  let isFinished = false;
  const nothing = () => undefined;
  const comment = () => pieces.push({ kind: "comment" });
  const opened = () => {
    isFinished = tag.start === source.length - END.length;
    if (!isFinished) pieces.push({ kind: "open", name: tag.name, attributes: tag.attributes });
  };
  const tokenizer = new Tokenizer(
    { decodeEntities: false },
    {
      ontext: (start, end) => pieces.push({ kind: "text", text: decodeHTML(source.slice(start, end)) }),
      onopentagname(start, end) {
        tag = { name: source.slice(start, end).toLowerCase(), attributes: new Map(), start: start - 1 };
      },
      onattribname: (start, end) => (attribute = { name: source.slice(start, end).toLowerCase(), value: "" }),
      onattribdata: (start, end) => (attribute.value += source.slice(start, end)),
      onattribend() {
        if (!tag.attributes.has(attribute.name))
          tag.attributes.set(attribute.name, decodeHTMLAttribute(attribute.value));
      },
      onopentagend: opened,
      onselfclosingtag: opened,
      onclosetag(start, end) {
        pieces.push({ kind: "close", name: source.slice(start, end).toLowerCase() });
        // The tokenizer ends an end tag at its first `>`, where a browser reads on to the end of a quoted value.
        const rest = source.slice(end, source.indexOf(">", end));
        if (rest.trim() !== "") pieces.push({ kind: /["']/.test(rest) ? "unfinished" : "comment" });
      },
      oncomment: comment,
      oncdata: comment,
      ondeclaration: comment,
      onprocessinginstruction: comment,
      onattribentity: nothing,
      ontextentity: nothing,
      onend: nothing,
    },
  );
  tokenizer.write(source);
  return isFinished ? pieces : [...pieces, { kind: "unfinished" }];
}
