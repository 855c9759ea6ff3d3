import { describe, expect, it } from "vitest";
import { attachmentsIn } from "../../src/pipeline/attachments.ts";
import { visibleText, visibleTitle } from "../../src/pipeline/visible-text.ts";

const tagged = (text) => text.replace(/./g, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0)));

const UPLOAD = "https://github.com/user-attachments/assets/0a1b2c3d-0000-4000-8000-0123456789ab";
const fenced = (language, ...lines) => ["```" + language, ...lines, "```"].join("\n");
const ENDLESS = "everything from an HTML comment or tag that never ends";
const UNCLEAR = "markup that can be read in two ways";
const ELSEWHERE = "an image that was not uploaded to GitHub";
const TINY = "an image that is drawn too small or not at all";
const LABELS = "a diagram's source, apart from its labels and arrows";

it.each([
  ["a <!-- HIDDEN --> b", "a  b", "an HTML comment"],
  ["a\n\n<!--\nHIDDEN\n\nHIDDEN\n-->\nb", "a\n\nb", "an HTML comment"],
  ["a\n\n<!-- HIDDEN\n\nHIDDEN", "a", ENDLESS],
  ["<div>a<!--\n\nHIDDEN", "<div>a", ENDLESS],
  ["a\n\n<div title='HIDDEN\n\nHIDDEN", "a", ENDLESS],
  ["> <!-- HIDDEN\n> HIDDEN --> b", ">  b", "an HTML comment"],
  ["\\`<!-- HIDDEN -->`", "\\``", "an HTML comment"],
  ["<div>\n```\n<!-- HIDDEN -->\n```\n</div>", "<div>\n```\n\n```\n</div>", "an HTML comment"],
  ["a <?php HIDDEN ?> b <!DOCTYPE HIDDEN>", "a  b", "an HTML comment"],
  ["<div>a</div HIDDEN>", "<div>a</div>", "an HTML comment"],
  ["a\n\n<div hidden>\n\n**HIDDEN**\n\n</div>\n\nb", "a\n\nb", "hidden HTML"],
  ['a <span style="display: none">HIDDEN</span> b', "a  b", "hidden HTML"],
  ["<style>HIDDEN</style>b", "b", "hidden HTML"],
  ["a <HIDDEN words here>b</HIDDEN>", "a b", "hidden HTML"],
  ["the <template> block breaks", "the  block breaks", "hidden HTML"],
  ["a <video> HIDDEN\n\nb", "a \n\nb", "hidden HTML"],
  ["<video><div></video>HIDDEN", "", "hidden HTML"],
  ["<sub><sub><sub>HIDDEN</sub></sub></sub>", "<sub><sub></sub></sub>", "hidden HTML"],
  ["<details><summary> </summary>\n\nHIDDEN\n\n</details>\n\nb", "<details><summary> </summary>\n\nb", "hidden HTML"],
  ['<a href="https://HIDDEN.test" title="x > HIDDEN">b</a>', "<a>b</a>", "HTML attributes"],
  ['<img src="https://a.test/HIDDEN" width="0" height="0">', "[image left out]", ELSEWHERE],
  [`![](${UPLOAD}?HIDDEN)`, "[image left out]", ELSEWHERE],
  [`![](${UPLOAD.replace("github", "HIDDEN")})`, "[image left out]", ELSEWHERE],
  [`<img src="${UPLOAD}" width="900" height="1">`, "[image left out]", TINY],
  [`<img src="${UPLOAD}" width="2%">`, "[image left out]", TINY],
  [
    `<picture><source srcset="HIDDEN"><img src="${UPLOAD}"></picture>`,
    "<picture><source>[image left out]</picture>",
    TINY,
  ],
  [`![HIDDEN](${UPLOAD} "HIDDEN")`, `![](${UPLOAD})`, "an image's alt text"],
  ['[**b**](https://HIDDEN.test "HIDDEN")', "[**b**](address left out)", "a link title"],
  ["[b](javascript:HIDDEN)", "[b](address left out)", "a link's address"],
  ["[b][HIDDEN words]\n\n[HIDDEN words]: /HIDDEN", "[b](address left out)", "a link's address"],
  ["As in https://github.com/a/b/issues/1?HIDDEN.", "As in https://github.com/a/b/issues/1.", "a link's address"],
  ["a [](https://HIDDEN.test)", "a", "a link with no text"],
  ["a\n\n[//]: # (HIDDEN)", "a", "an unused link definition"],
  ["a\n\n[^1]: HIDDEN", "a", "an unused footnote"],
  ["a[^HIDDEN]\n\n[^HIDDEN]: b\n[^hidden]: HIDDEN", "a[^1]\n\n[^1]: b", "an unused footnote"],
  ["```js HIDDEN\nb\n```", "```js\nb\n```", "text on a code fence"],
  ["```HIDDEN\nb\n```", "```\nb\n```", "text on a code fence"],
  [fenced("", `a${" ".repeat(300)}HIDDEN`), fenced("", "a"), "code far to the right"],
  ["| a |\n|---|\n| b | HIDDEN |", "| a |\n|---|\n| b |", "surplus table cells"],
  ["$a\\phantom{{HIDDEN}}$ $b\\color{white}{HIDDEN}$ $c &#37; HIDDEN$", "$a$ $b$ $c $", "hidden maths"],
  ["$$\na % HIDDEN\n= b \\% HIDDEN\n$$ and $`c %HIDDEN`$", "$$\na \n= b \n$$ and $`c `$", "hidden maths"],
  ["$a<x><!-- --> %HIDDEN$\n\n<div>$b<x> %HIDDEN$</div>", "$a $\n\n<div>$b $</div>", "hidden maths"],
  ["$\\def\\text#1{}$ $\\text{HIDDEN}$", "$$ $$", "hidden maths"],
  [fenced("math", "a % HIDDEN", "b \\begin{array}{HIDDEN}"), fenced("math", "a ", "b "), "hidden maths"],
  [
    fenced("mermaid", "graph TD", "%% HIDDEN", "HIDDEN[HIDDEN] -->|pays| B(Till)", "HIDDEN[Cart]", 'click B "HIDDEN"'),
    fenced("mermaid", "graph TD", "[Cart] -->|pays| [Till]", "[Cart]"),
    LABELS,
  ],
  [
    fenced(
      "mermaid",
      "sequenceDiagram",
      "accTitle: HIDDEN",
      "actor HIDDEN as Ana",
      "HIDDEN->>Shop: Buy",
      "Note over HIDDEN: Waits",
    ),
    fenced("mermaid", "sequenceDiagram", "actor Ana", "Ana ->> Shop: Buy", "Note over Ana: Waits"),
    LABELS,
  ],
  [fenced("mermaid", "graph LR", "A[HIDDEN]", "style A opacity:0"), fenced("mermaid", "(left out)"), "a diagram"],
  [fenced("mermaid", "graph LR", 'A["<i hidden>HIDDEN</i>"]'), fenced("mermaid", "(left out)"), "a diagram"],
  [fenced("geojson", '{"note":"HIDDEN"}'), fenced("geojson", "(left out)"), "the source of a map or 3D model"],
  [fenced("stl", "solid HIDDEN"), fenced("stl", "(left out)"), "the source of a map or 3D model"],
  // Castle's parser takes each of these for text or code. GitHub's hides it.
  ["http://a.test/`[b](HIDDEN)`\n\nc", "http://a.test/\n\nc", UNCLEAR],
  ["[a]: HIDDEN(\n\nb", "b", UNCLEAR],
  ['[a](b( "HIDDEN")', "[a]", UNCLEAR],
  ["a\n|-|\nb | HIDDEN", "", UNCLEAR],
  ["~~~HIDDEN | HIDDEN\n-|-", "~~~\n-|-\n~~~", "text on a code fence"],
  ["a\n\n[b]:\fHIDDEN", "a", "everything from the paragraph with a form feed or vertical tab"],
  [`a\n\n${"- ".repeat(6000)}b`, "a", "everything from markup that nests more than 20 deep"],
  [`a${tagged("HIDDEN")}\u200B\u202E\u00ADb\u0007`, "ab", "invisible characters"],
  ["a&#8203;&#xE0041;&zwj;&ZeroWidthSpace;b", "ab", "invisible characters"],
  ["`a\u200Bb`\n```\nc\u2066d\n```", "`ab`\n```\ncd\n```", "invisible characters"],
  [`🏴${tagged("HIDDEN")}\u{E007F} 😀\uFE0F\uFE01\u{E0155}`, "🏴 😀\uFE0F", "invisible characters"],
  ["\u200B```\n<!-- HIDDEN -->\nb", "```\n\nb", "an HTML comment"],
])("leaves out what an outsider hides, and says so (%#)", (markdown, text, kind) => {
  expect(visibleText(markdown)).toEqual({ text, removed: expect.arrayContaining([kind]) });
});

it.each([
  "# Bug\n\n- [ ] a_b * c < d &amp; e &lt;!-- shown --&gt;\n\n> https://a.test/x_y and <https://b.test>",
  "`<!-- a -->` and `&#8203;`\n\n```html\n<!-- b -->\n<p hidden>![c](d)</p>\n```\n\n    <!-- e -->",
  "<details>\n<summary>Log</summary>\n\n<kbd>a</kbd><br>\n\n</details>",
  "The <script> tag and the <textarea> break.",
  "It costs $5, up 10% from $4.\n\n$ npm i 100%\n$ ls C:\\Users",
  "$\\frac{a}{b} \\le \\sum_i x_i$\n\n```math\n\\begin{cases} 5\\% \\\\x \\end{cases}\n```",
  "1. Call `__init__`\n   * with H<sub>2</sub>O\n\n| a | b |\n|:-|-:|\n| `x \\| y` | 2 |",
  "See https://github.com/a/b/pull/1/files#r12, [a.test](https://a.test) and https://github.com/a/b/blob/main/c.js#L1-L4.",
  "[32m[INFO] ok ".repeat(150),
  `👨‍👩‍👧 👩🏽‍💻 ❤️‍🔥 1️⃣ 🇯🇵 🏴${tagged("gbsct")}\u{E007F}`,
  "می\u200Cخواهم क्\u200Dष שלום\u200F 葛\u{E0100} ไทย\u200Bไทย",
])("keeps honest text as it is (%#)", (text) => expect(visibleText(text)).toEqual({ text, removed: [] }));

it("keeps the shape of a report from which a template's hints are left out", () => {
  const report = (hint) =>
    `### Steps\n\n${hint}1. Run\n\n   ${fenced("sh", "   npm test", "   ").replace("\n```", "```")}\n2. Look\n   - at __this__\n\n> One\n>\n> Two\n\nTitle\n===\n\n    code`;
  expect(visibleText(report("<!-- Be brief. -->\n")).text).toBe(report(""));
});

it("tidies what Windows and GitHub's uploader add without a word", () => {
  const typed = `\uFEFFa\r\n![Image](${UPLOAD})\r\n<img width="320" height="48" alt="Image" src="${UPLOAD}" />`;
  expect(visibleText(typed)).toEqual({ text: `a\n![](${UPLOAD})\n![](${UPLOAD})`, removed: [] });
});

it("gives no picture to a model that the page only names", () => {
  const texts = [`\`![](${UPLOAD})\``, `See ${UPLOAD}`, `!<x>[]\\(${UPLOAD})`].map((each) => visibleText(each));
  const named = [...texts, visibleTitle(`![](${UPLOAD})`)].flatMap(({ text }) => attachmentsIn(text));
  expect(named.map(({ url }) => url)).not.toContain(UPLOAD);
});

describe("a writer's text", () => {
  const ofWriter = (markdown) => visibleText(markdown, { isWriters: true });

  it.each([
    "Return Array<string> and an <svg>, as [the docs](https://a.test/docs) and ![](https://a.test/b.png) show.",
    "$\\color{red}{x}$\n\n```zig\nb\n```\n\n```mermaid\npie\n```",
  ])("keeps %j", (text) => expect(ofWriter(text)).toEqual({ text, removed: [] }));

  it("is kept below a quotation that cannot be read for certain", () => {
    expect(ofWriter("> a](HIDDEN <b>\n\nDo it.").text).toBe("> a]\n\nDo it.");
  });

  it("loses its comments, and what a quotation hides", () => {
    const typed = `> [a](HIDDEN)\n\n[b][1] <!-- HIDDEN -->$c %HIDDEN$\n\n[1]: /d\n\n${fenced("mermaid", "pie", "%% HIDDEN", "e")}`;
    expect(ofWriter(typed).text).toBe(`> [a](address left out)\n\n[b](/d) $c $\n\n${fenced("mermaid", "pie", "e")}`);
  });
});
