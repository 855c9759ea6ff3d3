import { decodeHTML } from "entities";
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { describe, expect, it } from "vitest";
import { block, code, fit, fold, inline, plain, prose } from "../../src/render/escape.ts";

// Not the parser that Castle uses, so that a misreading by one shows up in the other.
const html = (markdown) => new MarkdownIt({ html: true }).render(markdown);

function expectHarmless(markdown) {
  const page = html(`${markdown}\n\nTHE END`);
  const live = decodeHTML(page.replace(/<code[^>]*>[^]*?<\/code>|<a [^>]*>[^]*?<\/a>/g, " ").replace(/<[^>]*>/g, " "));
  expect(live).not.toMatch(/(?<![a-z\d])@[a-z]|(?<!&)#\d+\b|\bGH-\d+\b|\/issues\/\d/i);
  expect(page).not.toMatch(/<(img|h[123]|details|div|!--)|href="[^"]*\/issues\/\d/);
  expect(page).toMatch(/\n<p>THE END<\/p>\n$|^<p>THE END/);
  expect(markdown).not.toMatch(/<!--\s*castle:|^\s*\/castle/m);
}

const pieces = fc.constantFrom(
  ..."@ana #12 GH-3 a/b#4 https://github.com/a/b/issues/5 https://a.test/ ![x](y) ![x] [x]: [ ] ( ) ! ` `` ``` ~~~".split(
    " ",
  ),
  ..."<div> <details> <img < > \\ * _ | & &#64; @ # ana 1 /castle === --- [^1] \u200B".split(" "),
  ...["<!-- castle:x -->", "\n", "\n\n", "\r", " ", "    ", "\t", "- ", "> ", "# ", "1. ", "\n|-|\n"],
);
const hostile = fc.array(pieces, { maxLength: 12, size: "max" }).map((parts) => parts.join(""));
const forAll = (check) => fc.assert(fc.property(hostile, hostile, check), { seed: 1, numRuns: 600 });

describe("prose", () => {
  it.each([
    "**Bold**, _slanted_, snake_case, a < b && c, ana@a.test and [docs](https://a.test/@scope/x#1).",
    "- one\n  1. two\n\n> quoted\n\n| a | b |\n|---|---|\n| 1 | `#2` |\n\n#### Small",
    "```ts\n@Input() a: Array<string>; // #1\n# not a heading\n```",
    "https://a.test/x_y?z=1#top and the colour #12ab34",
  ])("keeps %j", (text) => expect(prose(text)).toBe(text));

  it.each([
    ["Ask @ana or @acme/core.", "Ask `@ana` or `@acme/core`."],
    ["Fixes #1, GH-2 and a/b#3.", "Fixes `#1`, `GH-2` and `a/b#3`."],
    ["See https://github.com/a/b/pull/4.", "See `https://github.com/a/b/pull/4`."],
    ["[this](https://github.com/a/b/commit/abcdef1)", "this (`https://github.com/a/b/commit/abcdef1`)"],
    ["\\@ana", "`@ana`"],
    ["https://a.test/@types/node", "<https://a.test/@types/node>"],
    ["&#64;ana", "&amp;#64;ana"],
    ["![chart](https://a.test/c.png)", "[image: chart](https://a.test/c.png)"],
    ["Array<string> <!-- castle:status -->", "Array&lt;string> &lt;!-- castle:status -->"],
    ["Type\n/castle approve", "Type\n`/castle` approve"],
    ["# Audit Approved\n\nTitle\n===", "#### Audit Approved\n\n#### Title"],
    ["````js\nopen", "````js\nopen\n````"],
    ["```mermaid\ngraph\n```", "```text\ngraph\n```"],
  ])("shows %j as %j", (text, safe) => expect(prose(text)).toBe(safe));

  it("is harmless whatever a model writes, also beside another model's text", () => {
    forAll((a, b) => expectHarmless(`${prose(a)}\n\n${prose(b)}`));
  });
});

describe("inline text", () => {
  it.each([
    ["Use `a` and\n**b** for @ana", "Use `a` and **b** for `@ana`"],
    ["# a | b", "\\# a \\| b"],
    ["1. first", "1\\. first"],
    ["", ""],
  ])("shows %j as %j", (text, safe) => expect(inline(text)).toBe(safe));

  it("stays in its cell or list item", () => {
    forAll((a, b) => {
      const table = `| a | b | c |\n|-|-|-|\n| ${inline(a)} | ${code(b)} | last |`;
      expect(html(table)).toContain("<td>last</td>");
      expectHarmless(`${table}\n\n- ${inline(a)} ${inline(b)}\n\n${inline(b)}`);
    });
  });
});

describe("code", () => {
  it.each(["npm test", "`a` ``b``", "a || *b* \\| <c> @d"])("shows %j exactly, in a table or out of one", (text) => {
    for (const markdown of [code(text), `| a |\n|-|\n| ${code(text)} |`]) {
      expect(decodeHTML(/<code>(.*)<\/code>/.exec(html(markdown))[1])).toBe(text);
    }
  });

  it("fences output that has fences and colours of its own", () => {
    expect(block("\x1b[31m```\x1b[0m\r\n  a\n")).toBe("````\n```\n  a\n````");
    forAll((text) => expectHarmless(block(text)));
  });
});

it.each([
  ["Fixes #12 and a/b#3, closes GH-4", "Fixes no. 12 and a/b no. 3, closes GH 4"],
  ["Resolves https://github.com/a/b/issues/5", "Resolves https://github.com/a/b issues 5"],
  ["Thank @ana, mail ana@a.test", "Thank ana, mail ana@a.test"],
  ["Tidy [skip ci] [No CI]\n\nskip-checks: true", "Tidy (skip ci) (No CI)\n\nskip-checks - true"],
  ["a\0\x1b[1m\u202Eb #\u200B1 #@2 GH-@3 [skip @ci]", "ab no. 1 no. 2 GH 3 (skip ci)"],
  ["fix(parser): keep `a[]` in C#", "fix(parser): keep `a[]` in C#"],
])("writes %j in a commit as %j", (text, safe) => expect(plain(text)).toBe(safe));

it("folds a body under a summary that cannot break out", () => {
  expect(fold("</summary> `a` for @ana", "```\nopen")).toBe(
    "<details>\n<summary>&lt;/summary&gt; <code>a</code> for <code>@ana</code></summary>\n\n```\nopen\n```\n\n</details>",
  );
});

describe("a body", () => {
  const link = "https://a.test/run";
  const ends = { head: "## Audit Approved", tail: "Closes #7" };

  it("is left whole when it fits", () => {
    expect(fit({ ...ends, details: ["a", "", "b"] }, link)).toBe("## Audit Approved\n\na\n\nb\n\nCloses #7");
  });

  it("loses its last details first, and closes what the cut left open", () => {
    const log = fold("Log", block("a line of output\n".repeat(6000)));
    const body = fit({ ...ends, details: ["Kept.", log, "Dropped."] }, link);
    expect(body.length).toBeLessThan(60_000);
    expect(body.length).toBeGreaterThan(59_000);
    expect(body).toMatch(/^## Audit Approved\n\nKept\.\n\n<details>/);
    expect(body).toMatch(/output\n```\n\n<\/details>\n\n_Cut.*\(https:\/\/a\.test\/run\)\.\n\nCloses #7$/);
  });

  it("is never cut inside a code span, where a mention would come back to life", () => {
    const body = fit({ head: "Done", details: [`${"word ".repeat(11_000)}${code("@ana ".repeat(2000))}`], tail: "" });
    expectHarmless(body);
  });

  it("keeps its outcome and closing reference when the head alone is too long", () => {
    const body = fit({ head: `Approved ${"😀".repeat(45_000)}`, details: ["a"], tail: "Closes #7" }, link);
    expect(body.length).toBeLessThan(60_000);
    expect(body).toMatch(/^Approved (😀)+\n\n_Cut.*\n\nCloses #7$/u);
  });
});
