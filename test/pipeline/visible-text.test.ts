import { expect, it } from "vitest";
import { visibleText } from "../../src/pipeline/visible-text.ts";

const tagged = (text) => text.replace(/./g, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0)));

it.each([
  ["a <!-- HIDDEN --> b", "a  b", "an HTML comment"],
  ["a\n\n<!--\nHIDDEN\n\nHIDDEN\n-->\nb", "a\n\n\nb", "an HTML comment"],
  ["a\n\n<!-- HIDDEN\n\nHIDDEN", "a\n\n", "an HTML comment"],
  ["<div>a<!--\n\nHIDDEN", "<div>a", "an HTML comment"],
  ["> <!-- HIDDEN\n> HIDDEN --> b", ">  b", "an HTML comment"],
  ["\\`<!-- HIDDEN -->`", "\\``", "an HTML comment"],
  ["<div>\n```\n<!-- HIDDEN -->\n```\n</div>", "<div>\n```\n\n```\n</div>", "an HTML comment"],
  ["a <?php HIDDEN ?> b", "a  b", "an HTML comment"],
  ["a <!DOCTYPE HIDDEN> b", "a  b", "hidden HTML"],
  ["a\n\n<div hidden>\n\n**HIDDEN**\n\n</div>\n\nb", "a\n\n\n\nb", "hidden HTML"],
  ['a <span style="display: none">HIDDEN</span> b', "a  b", "hidden HTML"],
  ["a <span hidden>HIDDEN", "a ", "hidden HTML"],
  ["<style>HIDDEN</style>b", "b", "hidden HTML"],
  ["a <HIDDEN words here>b</HIDDEN>", "a b", "hidden HTML"],
  ["<div>a</div HIDDEN>", "<div>a</div>", "hidden HTML"],
  ["a\n\n<div title='HIDDEN\n\nHIDDEN", "a\n\n", "hidden HTML"],
  ["the <template> block breaks", "the  block breaks", "hidden HTML"],
  ['<a href="https://a.test" title="x > HIDDEN">b</a>', '<a href="https://a.test">b</a>', "HTML attributes"],
  ['> <img\n> alt="HIDDEN" src="a.png">', '> <img src="a.png">', "HTML attributes"],
  ['![HIDDEN](a.png "HIDDEN")', "![](a.png)", "an image's alt text"],
  ['[**b**](https://a.test "HIDDEN")', "[**b**](https://a.test)", "a link title"],
  ['[b]\n\n[b]: https://a.test "HIDDEN"', "[b]\n\n[b]: https://a.test", "a link title"],
  ["a [](https://HIDDEN.test)", "a ", "a link with no text"],
  ["a\n\n[//]: # (HIDDEN)", "a\n\n", "an unused link definition"],
  ["[b]\n\n[b]: /one\n[b]: /HIDDEN", "[b]\n\n[b]: /one\n", "an unused link definition"],
  ["a\n\n[^1]: HIDDEN", "a\n\n", "an unused link definition"],
  ["[b][HIDDEN words]\n\n[HIDDEN words]: /one", "[b](/one)\n\n", "a link label"],
  ["```js HIDDEN\nb\n```", "```js\nb\n```", "text on a code fence"],
  ["| a |\n|---|\n| b | HIDDEN |", "| a |\n|---|\n| b ", "surplus table cells"],
  ["$a\\phantom{HIDDEN}$", "$a$", "hidden maths"],
  [`a${tagged("HIDDEN")}\u200B\u202E\u00ADb\u0007`, "ab", "invisible characters"],
  ["a&#8203;&#xE0041;&zwj;&ZeroWidthSpace;b", "ab", "invisible characters"],
  ["`a\u200Bb`\n```\nc\u2066d\n```", "`ab`\n```\ncd\n```", "invisible characters"],
  [`🏴${tagged("HIDDEN")}\u{E007F} 😀\uFE0F\uFE01\u{E0155}`, "🏴 😀\uFE0F", "invisible characters"],
  ["\u200B```\n<!-- HIDDEN -->\nb", "```\n\nb", "an HTML comment"],
])("leaves out what %j hides, and says so", (markdown, text, kind) => {
  expect(visibleText(markdown)).toEqual({ text, removed: expect.arrayContaining([kind]) });
});

it.each([
  "# Bug\n\n- [ ] a_b * c < d &amp; e &lt;!-- shown --&gt;\n\n> https://a.test/x_y and <https://b.test>",
  "`<!-- a -->` and `&#8203;`\n\n```html\n<!-- b -->\n<p hidden>![c](d)</p>\n```\n\n    <!-- e -->",
  "<details>\n<summary>Log</summary>\n\n<kbd>a</kbd><br>\n\n</details>",
  "The <script> tag and the <textarea> break.",
  "See [the docs][1] and this[^a].\n\n[1]: https://a.test\n[^a]: A note.",
  `👨‍👩‍👧 👩🏽‍💻 ❤️‍🔥 1️⃣ 🇯🇵 🏴${tagged("gbsct")}\u{E007F}`,
  "می\u200Cخواهم क्\u200Dष שלום\u200F 葛\u{E0100} ไทย\u200Bไทย",
])("keeps %j as it is", (text) => expect(visibleText(text)).toEqual({ text, removed: [] }));

it("tidies what Windows and GitHub's uploader add without a word", () => {
  const typed = '\uFEFFa\r\n![Image](a.png)\r\n<img width="20" alt="Image" src="b.png" />';
  expect(visibleText(typed)).toEqual({ text: 'a\n![](a.png)\n<img src="b.png">', removed: [] });
});
