import { expect, it } from "vitest";
import { linksIn } from "../../src/pipeline/links.ts";

const HOME = "https://github.com/acme/app";
const BLOB = `${HOME}/blob/main/src/cart.js`;
const names = (text: string) => linksIn(text, HOME).map(({ name }) => name);

it.each([
  ["Do step 2 of #1.", ["#1"]],
  ["See GH-1, gh-2 and (#3), **#4**", ["#1", "#2", "#3", "#4"]],
  ["见#5的第二步", ["#5"]],
  ["#1/#2\r\n- [ ] #3", ["#1", "#2", "#3"]],
  ["Acme/App#1 is #1 and ACME/Lib.js#2", ["#1", "acme/lib.js#2"]],
  [`${HOME}/issues/7, ${HOME}/pull/8/files and <${HOME}/issues/9/>`, ["#7", "#8", "#9"]],
  ["http://www.GitHub.com/acme/app/issues/7?notification_referrer_id=x#issue-99", ["#7"]],
  [`(${HOME}/issues/7#issuecomment-55).`, ["#7, comment 55"]],
  [`${HOME}/pull/8#discussion_r6 ${HOME}/pull/8/files#r6`, ["#8, comment 6"]],
  [`[as in #3](${HOME}/pull/8#pullrequestreview-4)`, ["#8, comment 4"]],
  [`[this][a] and [that](../pull/9)\n\n[a]: ${HOME}/issues/7`, ["#7", "#9"]],
  [`<a href="${HOME}/issues/7">#2</a>`, ["#7"]],
  ["| a |\n|---|\n| #1 |\n\n> #2\n\n<details><summary>#3</summary>\n</details>", ["#1", "#2", "#3"]],
  [`${BLOB}#L3-L9, ${BLOB}?plain=1#L9C2-L3C4 and ${BLOB}#L4.`, [`${BLOB}#L3-L9`, `${BLOB}#L4-L4`]],
  [`见 ${BLOB}。`, [BLOB]],
  [`(${HOME}/blob/main/app/(shop)/a_(b))`, [`${HOME}/blob/main/app/(shop)/a_(b)`]],
  ["https://raw.githubusercontent.com/acme/app/main/a.js", [`${HOME}/raw/main/a.js`]],
  ["[a.log](https://github.com/user-attachments/files/1/a.log)", ["https://github.com/user-attachments/files/1/a.log"]],
  [`${HOME}/files/1/a.log`, [`${HOME}/files/1/a.log`]],
  [`${HOME}/discussions/4`, [`${HOME}/discussions/4`]],
])("finds the links in %j", (text, expected) => expect(names(text)).toEqual(expected));

it.each([
  "`#1` and ``GH-2``",
  `\`\`\`\n#1 0x00 in main\n${HOME}/issues/2\n\`\`\``,
  "    #1",
  "<code>#1</code>\n\n<pre>\n#2\n</pre>",
  "C#9, #0, #007, #1a2b3c, &#38; HIGH-1, a/b/c#1, \\#1",
  "https://example.com/acme/app/issues/1 https://example.com/page#12 https://github.com.example.com/acme/app/issues/1",
  `${HOME} ${HOME}/issues ${HOME}/issues/new ${HOME}/tree/main/src [top](#1)`,
  "![shot](https://github.com/user-attachments/assets/0a1b2c3d-0000-0000-0000-000000000000)",
])("finds none in %j", (text) => expect(names(text)).toEqual([]));

it("decodes a file's address, and leaves the branch's end to GitHub", () => {
  expect(linksIn(`${HOME}/blob/fix%2Fa/b/my%20file.js#L2-5`, HOME)).toMatchObject([
    { kind: "file", repo: "acme/app", place: ["fix", "a", "b", "my file.js"], lines: [2, 5] },
  ]);
});
