import { execFileSync } from "node:child_process";
import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Redactor } from "../../src/redact/redact.ts";
import { toolboxOf } from "../../src/tools/call.ts";
import { readOnlyTools } from "../../src/tools/read-only.ts";
import { asRead, numbered, tree } from "./tree.ts";

const caller = (root) => toolboxOf(readOnlyTools(root)).call;

function tools(files) {
  const root = tree(files);
  const call = caller(root);
  return { root, call, text: async (name, args) => (await call(name, args)).text };
}

describe("the tools on offer", () => {
  it("refuses a writer's tool in a read-only stage", async () => {
    const { root, call } = tools({});
    expect(await call("write", { path: "a", content: "" })).toEqual({
      text: 'There is no tool "write". You have: read, search, find.',
      isError: true,
    });
    expect(existsSync(join(root, "a"))).toBe(false);
  });

  it("names a wrong argument", async () => {
    const { text } = tools({ a: "one" });
    expect(await text("read", { file: "a" })).toMatch(/Invalid call of read:\n- path is missing/);
    expect(await text("read", { path: "a", offset: "two" })).toContain("offset must be a whole number");
  });

  it("rejects when the stage is stopped", async () => {
    const stopped = AbortSignal.abort(new Error("stopped"));
    await expect(tools({}).call("find", { glob: "*" }, stopped)).rejects.toThrow("stopped");
  });
});

describe("read", () => {
  it("pages a long file and says how to go on", async () => {
    const { text } = tools({ long: numbered(2500, (n) => `line ${n}`) });
    expect(await text("read", { path: "long" })).toMatch(
      /line 1000\n\[lines 1-1000 of 2500; continue with offset 1001]$/,
    );
    expect(await text("read", { path: "long", offset: 2499, limit: 5 })).toBe("2499\tline 2499\n2500\tline 2500");
    expect(await text("read", { path: "long", offset: 9000 })).toContain("there are 2500 lines");
  });

  it.each([
    [
      "cart.js",
      (n) => `function price${n}(cart) {\n  if (cart) {\n    return ${n};\n  }\n}\n`,
      "function price70(cart)",
    ],
    [
      "cart.py",
      (n) => `${n === 1 ? "class Cart:\n" : ""}    def price${n}(self):\n        return ${n}\n`,
      "def price70(self):",
    ],
    [
      "Cart.cs",
      (n) => `${n === 1 ? "class Cart\n{\n" : ""}  public int Price${n}()\n  {\n    return ${n};\n  }`,
      "public int Price70()",
    ],
    ["cart.md", (n) => `## Price ${n}\r\n\r\n\`\`\`sh\r\n# no heading\r\n\`\`\`\r`, "## Price 70"],
  ])("outlines a large %s, by line numbers that lead to its parts", async (path, part, wanted) => {
    const content = numbered(
      100,
      (n) =>
        part(n).replace(`return ${n}`, `$& ${"+ 0".repeat(50)}`) +
        (path.endsWith("md") ? `\n${"words ".repeat(30)}` : ""),
    );
    const { text } = tools({ [path]: content });
    const overview = await text("read", { path });
    const offset = parseInt(overview.split("\n").find((line) => line.endsWith(`: ${wanted}`)));
    expect(await text("read", { path, offset, limit: 1 })).toContain(wanted);
    expect(overview).not.toMatch(/^\d+: (if|# no heading)/m);
    expect(overview.length).toBeLessThan(content.length / 3);
    expect(await text("read", { path, offset: 1 })).toBe(asRead(content.replaceAll("\r", "")));
  });

  it("leaves no kind of member out of an outline", async () => {
    const members = [
      "*parse(source)",
      "#next()",
      "def total",
      "pub fn name<'a>(&self)",
      "Cart* find(int id)",
      '"price":',
    ];
    const body = numbered(100, () => `    work(${"1, ".repeat(10)});`);
    const { text } = tools({
      cart: `class Cart {\n${body}${members.map((name) => `  ${name} {\n${body}  }\n`).join("")}}`,
    });
    const overview = await text("read", { path: "cart" });
    for (const name of members) expect(overview).toContain(`: ${name}`);
    expect(overview).toContain("Parts start at");
  });

  it("leaves no export or top-level definition out of an outline, however short it is and however many there are", async () => {
    const filler = numbered(
      300,
      (n) => `function aRatherLongName${n}(first, second) {\n${"  work(first, second);\n".repeat(6)}}`,
    );
    const definitions = [
      "export const total = (a) => a;",
      "module.exports.sum = sum;",
      "const RATE = 19;",
      "LIMIT: int = 3",
      "#define MOST 3",
      "int total(struct cart *cart);",
      "export {\n  parseCart,\n};",
      "const (\n\tStatusOpen = 1\n)",
      "(function () {\n  function hidden() {}\n})();",
    ];
    const overview = await tools({ big: filler + definitions.join("\n") }).text("read", { path: "big" });
    const outline = overview.split("Parts start at:]")[1];
    for (const each of definitions) expect(outline).toContain(`: ${(each.split("\n")[1] ?? each).trim()}`);
    for (let n = 10; n <= 300; n++) expect(outline).toContain(`aRatherLongName${n}(`);
  });

  it("gives a log as it is, not as an outline", async () => {
    const log = numbered(300, (n) => `${n === 150 ? "not ok" : "ok"} ${n} - totals\n  took: ${"1".repeat(50)}`);
    expect(await tools({ "run.log": log }).text("read", { path: "run.log" })).toBe(asRead(log));
  });

  it("stays small on wide and minified files", async () => {
    const { text } = tools({ wide: numbered(900, () => "x".repeat(500)), min: "y".repeat(3_000_000) });
    expect((await text("read", { path: "wide", limit: 900 })).length).toBeLessThan(35_000);
    expect(await text("read", { path: "min" })).toBe(`1\t${"y".repeat(1999)}…[cut; limit 1 shows more]`);
    expect(await text("read", { path: "min", limit: 1 })).toHaveLength(32_002);
  });

  it("lists a folder, names a binary file and does not wait on a pipe", async () => {
    const { root, text } = tools({ "src/a.ts": "", "logo.png": Buffer.from([137, 80, 0, 1]) });
    expect(await text("read", { path: "." })).toBe("logo.png\nsrc/");
    expect(await text("read", { path: "logo.png" })).toBe("logo.png is a binary file of 4 bytes.");
    expect(await text("read", { path: "src/a.ts" })).toBe("(empty)");
    expect(await text("read", { path: "b.ts" })).toBe("b.ts does not exist. Use find to locate it.");
    execFileSync("mkfifo", [join(root, "pipe")]);
    expect(await text("read", { path: "pipe" })).toBe("pipe is not a regular file.");
  });
});

describe("search and find", () => {
  it("gives a repeated line once, and finds a line's end in a CRLF file", async () => {
    const { text } = tools({ "a.js": "open();\r\nopen(); // twice\r\n  open();\r\n" });
    expect(await text("search", { pattern: "open" })).toBe("a.js\n1,3: open();\n2: open(); // twice");
    expect(await text("search", { pattern: ";$" })).toBe("a.js\n1,3: open();");
  });

  const project = {
    ".gitignore": "node_modules\n",
    ".github/ci.yml": "run: total\n",
    "src/cart.ts": "export function total() {\n  return total2;\n}\n",
    "src/empty.ts": "",
    "src/café.tsx": "total\n",
    "src/node_modules/dep/index.ts": "total\n",
    "blob.bin": "total\0",
  };

  it("groups matches by file and passes over ignored and binary files", async () => {
    expect(await tools(project).text("search", { pattern: "total\\d?" })).toBe(
      ".github/ci.yml\n1: run: total\n\nsrc/café.tsx\n1: total\n\nsrc/cart.ts\n1: export function total() {\n2: return total2;",
    );
  });

  it("narrows by path and glob, and enters an ignored folder only when asked", async () => {
    const { text } = tools(project);
    expect(await text("search", { pattern: "(?i)^TOTAL", path: "src" })).toBe("src/café.tsx\n1: total");
    expect(await text("search", { pattern: "total", glob: "*.{yml,md}" })).toBe(".github/ci.yml\n1: run: total");
    expect(await text("search", { pattern: "total", path: "src/node_modules/dep" })).toContain(
      "dep/index.ts\n1: total",
    );
    expect(await text("search", { pattern: "--help" })).toBe("No matches.");
  });

  it("takes a folder's name as it is written", async () => {
    const { text } = tools({
      "app/[id]/page.tsx": "total\n",
      "app/i/page.tsx": "total\n",
      "app/[id]/a.css": "total\n",
    });
    expect(await text("search", { pattern: "total", path: "app/[id]", glob: "*.tsx" })).toBe(
      "app/[id]/page.tsx\n1: total",
    );
  });

  it("caps a flood of matches and counts the rest", async () => {
    const files = Object.fromEntries(
      Array.from({ length: 250 }, (_, n) => [`f${n}`, numbered(30, (line) => `hit ${line}`)]),
    );
    const { text } = tools(files);
    const found = await text("search", { pattern: "hit" });
    expect(found).toMatch(/^f0\n1: hit 1\n(\d: hit \d\n)*\[2\d more]\n\nf1\n/);
    expect(found.length).toBeLessThan(10_000);
    expect(await text("search", { pattern: "hit", path: "f7" })).toMatch(/30: hit 30$/);
    expect(await text("find", { glob: "f*" })).toMatch(/\[50 more; repeat with offset 200, or narrow the glob]$/);
    expect((await text("find", { glob: "f*", offset: 200 })).split("\n")).toHaveLength(50);
  });

  it("lets no changelog or test crowd out the source, and names the files that it has no room for", async () => {
    const mentions = numbered(30, (n) => `total is mentioned here, as it is in many another place (${n})`);
    const others = Array.from({ length: 99 }, (_, n) => [`docs/${n}.md`, mentions]);
    const { text } = tools({ ...Object.fromEntries(others), "src/z.ts": "total(1);\ntotal(2);\ntotal(3);\n" });
    const found = await text("search", { pattern: "total" });
    expect(found).toContain("src/z.ts\n1: total(1);\n2: total(2);\n3: total(3);");
    expect(found).toMatch(/\[\d+ more files match: .*docs\/98.md \(30\)]\n/);
  });

  it("never cuts what was sought, in a paragraph or in minified code", async () => {
    const sentence = `Totals ${"are never ever ".repeat(40)}rounded.`;
    const { text } = tools({
      "min.js": `${"é;".repeat(50_000)}needle()${";b".repeat(50_000)}needle(2)`,
      "a.md": `${"Words. ".repeat(90)}${sentence}${" Words.".repeat(90)}`,
    });
    expect(await text("search", { pattern: "needle" })).toMatch(/^min.js\n1: ….{200}needle\(\).{400,405}needle\(2\)$/);
    expect(await text("search", { pattern: "totals .* rounded\\.", ignoreCase: true })).toContain(sentence);
  });

  it("shows lines of context, each once", async () => {
    const { text } = tools({ a: "one\n  hit\n\n  hit\nfive\nsix\nseven\nhit\n" });
    expect(await text("search", { pattern: "hit", context: 1 })).toBe(
      "a\n1- one\n2:   hit\n3- \n4:   hit\n5- five\n--\n7- seven\n8: hit",
    );
  });

  it("leads through every match of a long result, each once", async () => {
    const file = (name) => [name, numbered(150, (n) => (n % 5 ? `hit ${name} ${n} ${"x".repeat(30)}` : "hit"))];
    const { text } = tools(Object.fromEntries(["a.js", "b.js", "test/c.js"].map(file)));
    const lines = [];
    for (let offset = 0; !Number.isNaN(offset);) {
      const page = await text("search", { pattern: "hit", offset });
      lines.push(...page.match(/^[\d,]+(?=:)/gm).flatMap((numbers) => numbers.split(",")));
      offset = Number(/Repeat with offset (\d+)/.exec(page)?.[1]);
    }
    expect(lines).toHaveLength(450);
    expect(lines.filter((line) => line === "149")).toHaveLength(3);
  });

  it("takes a broken pattern as plain text, and says so", async () => {
    const { text } = tools(project);
    expect(await text("search", { pattern: "total(" })).toMatch(
      /missing closing parenthesis.*plain text.]\nsrc\/cart.ts\n1: /,
    );
    expect(await text("search", { pattern: "total\\|sum" })).toContain("write a|b");
  });

  it("finds files by name at any depth, or by path", async () => {
    const { text } = tools(project);
    expect(await text("find", { glob: "*.ts" })).toBe("src/cart.ts\nsrc/empty.ts");
    expect(await text("find", { glob: "./src/**/*.tsx" })).toBe("src/café.tsx");
    expect(await text("find", { glob: ".github/" })).toBe(".github/ci.yml");
    expect(await text("find", { glob: "*.go" })).toContain("No files match");
  });
});

describe("confinement", () => {
  it("reaches nothing outside the tree, by path or by link", async () => {
    const job = tree({ "tree/a": "inside", "tree-next/key": "dummy-secret" });
    const root = join(job, "tree");
    symlinkSync("../tree-next/key", join(root, "file-link"));
    symlinkSync("../tree-next", join(root, "folder-link"));
    symlinkSync("a", join(root, "inner-link"));
    symlinkSync("loop", join(root, "loop"));
    const call = caller(root);

    for (const path of [
      "../tree-next/key",
      join(job, "tree-next"),
      "file-link",
      "folder-link/key",
      "folder-link/none",
    ]) {
      const refusal = { text: `${path} leads outside the repository. Use a path inside it.`, isError: true };
      expect(await call("read", { path })).toEqual(refusal);
      expect(await call("search", { pattern: ".", path })).toEqual(refusal);
    }
    for (const glob of ["**", "../**", "folder-link/*", `${job}/**`]) {
      expect((await call("search", { pattern: "dummy", glob })).text).toBe("No matches.");
      expect((await call("find", { glob })).text).not.toContain("key");
    }
    expect((await call("read", { path: "inner-link" })).text).toBe("1\tinside");
    expect((await call("read", { path: "loop" })).text).toContain("loop of symbolic links");
  });

  it("obeys no git config from the tree or from a repository around it", async () => {
    const job = tree({ "tree/a": "one\n", "tree/.gitattributes": "* binary\n" });
    for (const folder of [job, join(job, "tree")]) {
      execFileSync("git", ["init", "-q", folder]);
      execFileSync("git", ["-C", folder, "config", "core.fsmonitor", `touch ${job}/ran`]);
      execFileSync("git", ["-C", folder, "config", "color.grep", "always"]);
    }
    expect((await caller(join(job, "tree"))("search", { pattern: "one|fsmonitor" })).text).toBe("a\n1: one");
    expect(existsSync(join(job, "ran"))).toBe(false);
  });
});

it("leaves a private key recognisable to the redactor, in spite of line numbers", async () => {
  const body = numbered(4, (n) => `${n}dummyKeyMaterial`.repeat(4));
  const { text } = tools({ key: ["-----BEGIN", `PRIVATE KEY-----\n${body}-----END`, "PRIVATE KEY-----\n"].join(" ") });
  for (const shown of [await text("read", { path: "key" }), await text("search", { pattern: "BEGIN", context: 9 })])
    expect(new Redactor().redact(shown)).toMatch(/^(key\n)?1(\t|: )\[redacted]$/);
});
