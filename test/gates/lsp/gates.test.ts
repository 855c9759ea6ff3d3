import { describe, expect, it } from "vitest";
import { tree } from "../../tools/tree.ts";
import { check, homeWithServers, scriptedServer } from "./project.ts";

const TSCONFIG = '{ "compilerOptions": { "strict": true, "module": "nodenext", "lib": ["es5"] }, "include": ["src"] }';
const OLD_ERROR = 'export const legacy: number = "old";\n';
const TOTAL = "export const total = (prices: number[]): number => prices.length;\n";
const SHOP = { "tsconfig.json": TSCONFIG, "src/cart.ts": TOTAL + OLD_ERROR, "src/tax.ts": "export const rate = 2;\n" };
const typescript = (t, changes, more) => check(t, { files: SHOP, changes, programs: ["tsc"], ...more });

describe("TypeScript's own server", () => {
  it("blames a name that nothing defines, and no type error, inside the sandbox", async (t) => {
    const changes = {
      "src/cart.ts": `// Carts\n\n${OLD_ERROR}${TOTAL}total("3");\nround(1);\n`,
      "src/unseen.md": "text",
    };
    const failure = "src/cart.ts:6: Cannot find name 'round'. (2304)";
    expect(await typescript(t, changes, { mode: "on" })).toEqual([
      {
        name: "lsp:typescript",
        command: "node_modules/.bin/tsc --lsp --stdio",
        verdict: "failed",
        summary: "1 new error in 1 changed file",
        detail: failure,
        failures: [failure],
      },
    ]);
  });

  it("only mentions what may be harmless: a type error, a test runner's global, a stylesheet", async (t) => {
    const text = 'import css from "./a.css";\nbeforeEach(() => expect(__dirname, setImmediate));\nlet a: Ambient;\n';
    const [gate] = await typescript(t, { "src/tax.ts": OLD_ERROR + text });
    expect(gate).toMatchObject({
      verdict: "passed",
      summary:
        "no certain fault in 1 changed file; 7 new remarks that the project does not check, starting at src/tax.ts:1",
    });
  });

  it("does not blame an old error in a renamed file", async (t) => {
    const [gate] = await typescript(t, { "src/cart.ts": null, "src/basket.ts": SHOP["src/cart.ts"] });
    expect(gate).toMatchObject({ verdict: "passed", summary: "no new errors in 1 changed file" });
  });

  it("blames an import of a file that the change deleted", async (t) => {
    const files = { ...SHOP, "src/cart.ts": `export { rate } from "./tax.js";\n${OLD_ERROR}` };
    const changes = { "src/tax.ts": null, "src/cart.ts": `// Carts\n${files["src/cart.ts"]}` };
    const [{ failures }] = await typescript(t, changes, { files });
    expect(failures).toEqual([expect.stringMatching(/:2: Cannot find module/)]);
  });

  it("holds plain JavaScript, and files that no tsconfig includes, only to their syntax", async (t) => {
    const loose = 'import x from "absent";\nexport function f(a) { return a.b * "2" + (1).nope + process.pid; }\n';
    const changes = { "src/loose.js": loose, "test/loose.test.ts": loose, "lib/broken.js": "const a = (1;\n" };
    const [{ failures }] = await typescript(t, changes);
    expect(failures).toEqual(["lib/broken.js:1: ')' expected. (1005)"]);
  });
});

describe("pyright", () => {
  it("needs no set-up, like TypeScript's server beside it, and blames only a new and certain fault", async (t) => {
    const old = 'import absent\nlegacy: int = "old"\n';
    const files = { ...SHOP, "shop/cart.py": old };
    const changes = {
      "shop/cart.py": `"""Carts."""\n${old}print(totl)\nprint(given)  # noqa: F821\nfee: int = "new"\n`,
      "shop/new.py": "import absent\n",
      "src/tax.ts": "export {};\n",
    };
    expect(await check(t, { files, changes, mode: "on", HOME: homeWithServers() })).toMatchObject([
      {
        name: "lsp:python",
        verdict: "failed",
        failures: ['shop/cart.py:4: "totl" is not defined (reportUndefinedVariable)'],
      },
      { name: "lsp:typescript", verdict: "passed", summary: "no errors in 1 changed file" },
    ]);
  });

  it("blames no unknown name where the base works with one", async (t) => {
    const files = { "cart.py": 'print(_("Cart"))\n' };
    const changes = { "cart.py": `${files["cart.py"]}print(ngettext("Item"))\n` };
    expect(await check(t, { files, changes, programs: ["pyright-langserver"] })).toMatchObject([{ verdict: "passed" }]);
  });

  it("finds packages in the project's virtual environment and in src/", async (t) => {
    const python = `#!/bin/sh\necho '{ "path": ["'"\${0%/bin/*}"'/site"], "prefix": "" }'\n`;
    const installed = { ".venv/bin/python": python, ".venv/site/money.py": "cents = 100\n" };
    const changes = { "src/shop/__init__.py": "", "tests/test_cart.py": "import shop\nfrom money import cents\n" };
    expect(await check(t, { changes, installed, programs: ["pyright-langserver"] })).toMatchObject([
      { summary: "no errors in 2 changed files" },
    ]);
  });
});

describe("finding a server", () => {
  it("has no result for files of no known language, deleted files and fixtures", async (t) => {
    const changes = { "README.md": "Shop", "src/tax.ts": null, "test/fixtures/broken.ts": "(" };
    expect(await typescript(t, changes)).toEqual([]);
  });

  it("has none for files that a compiler or type checker has looked at", async (t) => {
    const changes = { "web/a.ts": "(", "api/a.py": "(", "a.go": "BAD", "tools/a.ts": "(" };
    const gates = [
      { run: "npm test", dir: "web" },
      { run: "python -m mypy", dir: "api" },
      { run: "go test ./...", dir: "." },
    ];
    const scripts = new Map([["web", { pretest: "tsc", test: "jest" }]]);
    const PATH = tree({ gopls: scriptedServer() });
    expect(await typescript(t, changes, { gates, scripts, PATH })).toMatchObject([
      { name: "lsp:typescript", failures: [expect.stringMatching(/^tools\/a\.ts:1/)] },
    ]);
  });

  it("has none where no server applies, and takes neither an older tsc nor rustup's empty proxy for one", async (t) => {
    const installed = { "node_modules/.bin/tsc": "#!/bin/sh\necho Version 5.9.3" };
    const PATH = tree({ "rust-analyzer": "#!/bin/sh\nexit 1" });
    expect(await check(t, { changes: { "a.rs": "", "a.js": "" }, installed, PATH })).toEqual([]);
  });

  it("says why a server could not be downloaded", async (t) => {
    const summary = expect.stringMatching(/^pyright-langserver is not installed, and npm could not fetch pyright@/);
    expect(await check(t, { changes: { "a.py": "" } })).toEqual([{ name: "lsp:python", verdict: "not-run", summary }]);
  });

  it("prefers a package's own server to the one on PATH", async (t) => {
    const installed = { "it's/.venv/bin/pyright-langserver": scriptedServer() };
    const PATH = tree({ "pyright-langserver": "#!/bin/sh\nexit 1" });
    const [gate] = await check(t, { changes: { "it's/app/a.py": "" }, installed, PATH });
    expect(gate.verdict).toBe("passed");
  });
});

describe("a server that pushes", () => {
  const go = async (t, on, { text = "fine", ...options } = {}) =>
    (await check(t, { changes: { "[é].go": text }, PATH: tree({ gopls: scriptedServer(on) }), ...options }))[0];

  it("is heard out while it reports work in progress", async (t) => {
    expect(await go(t, {}, { text: "SLOW\nBAD line" })).toMatchObject({
      name: "lsp:go",
      failures: ["[é].go:2: BAD line"],
    });
  });

  it.for([
    ["crashes", "process.exit(1);", "gopls exited"],
    [
      "writes garbage",
      'process.stdout.write("panic: oh\\r\\n\\r\\n");',
      "gopls wrote something that is not the protocol",
    ],
  ])("is not run, and blames no one, if it %s on the change", async ([, didOpen, fault], t) => {
    expect(await go(t, { didOpen })).toMatchObject({
      verdict: "not-run",
      summary: `${fault} while checking 1 changed file`,
    });
  });

  it("is told that the settings have changed, which some wait for before they answer", async (t) => {
    const more = `const told = new Promise((resolve) => connection.onNotification("workspace/didChangeConfiguration", resolve));`;
    expect(await go(t, { more, didOpen: "await told;" }, { text: "BAD" })).toMatchObject({ verdict: "failed" });
  });

  it("never passes by staying silent", async (t) => {
    const gate = await go(t, { didOpen: "return;" }, { timeoutSeconds: 1.5 });
    expect(gate.summary).toContain("gave no answer in 1.5 s");
    expect(gate.verdict).not.toBe("passed");
  });

  it("is not run, with the cause, if it cannot start", async (t) => {
    const gate = await go(t, { initialize: 'throw new Error("no go in PATH");' });
    expect(gate).toMatchObject({
      verdict: "not-run",
      summary: expect.stringMatching(/^gopls did not start: .*no go in PATH/),
    });
  });

  it("ends with the job", async (t) => {
    await expect(go(t, { didOpen: "return;" }, { signal: AbortSignal.timeout(1000) })).rejects.toThrow();
  });
});
