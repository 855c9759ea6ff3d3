import { describe, expect, it } from "vitest";
import { readPage } from "../../src/agent/front-matter.ts";
import { guidesIn, isGuide, NestedGuides, rootGuidesAmong } from "../../src/agent/guides.ts";
import { skillOf } from "../../src/agent/skills/find.ts";
import { skillTools } from "../../src/agent/skills/tool.ts";

const instructions = (front: string, prefix?: string) =>
  guidesIn(new Map([[".github/instructions/web/a.instructions.md", `---\n${front}\n---\nThe rule.`]]), prefix);

describe("front matter that was written for another agent", () => {
  it.for([
    "---\nname: pdf\ndescription: 'Use when: a PDF comes'\n---\nBody",
    "\uFEFF\r\n--- \r\nName: pdf \r\ndescription: Use when: a PDF comes\r\n---\r\n\r\nBody\r\n",
    '<!-- MIT -->\n---\n  "name": pdf\n  description: Use when: a PDF comes # or a scan\n...\nBody',
    "----\nname: pdf\ndescription: |\n\tUse when: a PDF\n\tcomes\n----\nBody",
    "---\n# A comment\nname: pdf\nargument-hint: [a] [b]\ndescription: >-\n  Use when: a PDF\n  comes\nmetadata:\n  name: no\n---\nBody",
  ])("is read from %j", (text) => {
    const { field, body } = readPage(text);
    expect([field("name"), field("description"), body]).toEqual(["pdf", "Use when: a PDF comes", "Body"]);
  });
});

describe("path instructions", () => {
  it.for([
    `applyTo: "**/*.{ts, tsx},docs/**"`,
    "applyTo: **/*.ts, *.tsx, ./docs/",
    "applyTo: ['**/*.ts', '**.tsx', 'docs/**']",
    "applyTo: [**/*.ts, **/*.tsx, /docs/**]",
    "apply_to:\n  - **/*.ts\n  - '*.tsx'\n  - docs/**",
    "applyTo: **/*.TS; **\\*.tsx; docs\\a # The manual",
    "applyTo: '**, !*.js, !src'",
  ])("cover the paths of %j", (front) => {
    const [guide] = instructions(front);
    const paths = ["a.ts", ".ci/b.tsx", "docs/a/b.md", "src/docs/a.md", "a.js", ""];
    expect(paths.filter(guide.covers)).toEqual(paths.slice(0, 3));
  });

  it("cover a folder whose name has parentheses", () => {
    const [guide] = instructions("applyTo: app/(shop)/*.@(ts|tsx)");
    expect(["app/(shop)/page.tsx", "app/shop/page.tsx"].map(guide.covers)).toEqual([true, false]);
  });

  it("are only named once a conversation holds too many, also after a resume", () => {
    const long = Array.from({ length: 20 }, (_, at) => ({
      text: `# ${at}\n${"x".repeat(15_000)}`,
      covers: () => true,
    }));
    const said = new NestedGuides(long, "").for([]);
    expect(said.match(/^\(not shown/gm)).toHaveLength(14);
    expect(new NestedGuides(long, said).for([])).not.toContain("xxx");
  });

  it("come once, at the start if they are for every path, and in a sibling only for its own files", () => {
    const guides = new NestedGuides([...instructions("applyTo: '**'"), ...instructions("applyTo: '*'", "api/")], "");
    expect([guides.for([]), guides.for(["a.ts"]), guides.for(["api/a.ts"]), guides.for(["api/b.ts"])]).toEqual([
      "# .github/instructions/web/a.instructions.md, for **\nThe rule.",
      "",
      "# api/.github/instructions/web/a.instructions.md, for *\nThe rule.",
      "",
    ]);
  });
});

it("a guide's name may be in any letter case, but only in the root", () => {
  const paths = ["CLAUDE.md", "Agents.md", "design.md", "docs/agents.md"];
  expect(rootGuidesAmong(paths)).toEqual(["Agents.md", "design.md"]);
  expect(paths.map(isGuide)).toEqual([true, true, true, false]);
});

describe("the list of skills", () => {
  const listOf = (count: number) => {
    const text = `---\ndescription: ${"word ".repeat(400)}\n---\nBody`;
    const skills = Array.from({ length: count }, (_, at) => skillOf(`s${at}`, text, [], {} as any)).flat();
    return skillTools(skills, { folder: "", canRun: false, isPublic: false })[0]?.description;
  };

  it("is not there without skills, and names every one within its room", () => {
    expect(listOf(0)).toBeUndefined();
    expect(listOf(1).length).toBeLessThan(1400);
    expect(listOf(300).match(/^- s\d+: word/gm)).toHaveLength(300);
    expect(listOf(300).length).toBeLessThan(16_300);
  });
});
