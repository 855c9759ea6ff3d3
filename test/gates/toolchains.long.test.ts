import { describe, expect, it } from "vitest";
import { faultsIn } from "../../src/pipeline/evidence.ts";
import { needs } from "../rig/programs.ts";
import { json, project } from "./project.ts";
import { withTools } from "./tools.ts";

const names = ({ gates }) => gates.map(({ name }) => name.replace(/^lsp.*/, "lsp"));

describe.concurrent("real toolchains", () => {
  it("checks a changed package of a pnpm TypeScript workspace, and its dependents", async (t) => {
    needs(t, "pnpm");
    const tsconfig = json({
      compilerOptions: { strict: true, module: "nodenext", types: [], noLib: false, lib: ["es5"] },
      include: ["*.ts"],
    });
    const member = (dir, name, source, test, dependencies) => ({
      [`${dir}/package.json`]: json({
        name,
        type: "module",
        exports: "./index.ts",
        scripts: { test, typecheck: "tsc --noEmit" },
        dependencies,
      }),
      [`${dir}/tsconfig.json`]: tsconfig,
      [`${dir}/index.ts`]: source,
    });
    const spec = (...cases) =>
      `import { fee } from "./index.ts";\n${cases.map(([n, to]) => `it("fee of ${n}", () => expect(fee(${n})).toBe(${to}));\n`).join("")}`;
    const { check, agent } = await project(
      t,
      {
        "package.json": json({ private: true, scripts: { test: "pnpm -r test" } }),
        "pnpm-workspace.yaml": "packages: [packages/**]\n",
        ...member("packages/pay/core", "core", "export const fee = (n: number) => n / 10;\n", "vitest run --globals"),
        "packages/pay/core/fee.test.js": spec([100, 10]),
        ...member(
          "packages/shop",
          "shop",
          'import { fee } from "core";\nconst old: string = 1;\nexport const total: number = fee(1);\n',
          undefined,
          { core: "workspace:*" },
        ),
        ...member("packages/blog", "blog", "export {};\n"),
      },
      { ...withTools("typescript", "vitest"), config: { gates: { lsp: undefined } } },
    );
    const honest = await check({
      "packages/pay/core/index.ts": "export const fee = (n: number) => Math.max(1, n / 10);\n",
      "packages/pay/core/fee.test.js": spec([100, 10], [2, 1]),
    });
    expect(names(honest)).toEqual(["tsc:packages/pay/core", "tsc:packages/shop", "test:packages/pay/core"]);
    expect(honest["tsc:packages/shop"]).toMatchObject({
      verdict: "already-failing",
      alreadyFailing: [expect.stringContaining("index.ts(2,7)")],
    });
    expect(honest.proof).toMatchObject({ verdict: "proven", tests: ["fee.test.js > fee of 2"] });
    expect(faultsIn(honest)).toEqual([]);

    const typed = await check({ "packages/pay/core/index.ts": "export const fee = (n: number): unknown => n / 10;\n" });
    expect(typed["tsc:packages/shop"]).toMatchObject({
      verdict: "failed",
      failures: [expect.stringContaining("index.ts(3,14)")],
    });

    const fresh = await check({ "packages/tax/index.ts": "export {};\n", "packages/tax/tax.test.js": "" });
    expect(fresh).toMatchObject({ unchecked: ["packages/tax/index.ts"], proof: { verdict: "unproven" } });
    expect(await (await agent()).sh("cat packages/shop/node_modules/core/index.ts")).toContain("n / 10");
  });

  it("checks a Python project with pytest", async (t) => {
    needs(t, "python3", "pytest");
    const tests = (extra = "") =>
      `from cart import total\n\ndef test_total():\n    assert total([1, 2]) == 3\n\ndef test_legacy():\n    assert False\n${extra}`;
    const empty = "\ndef test_empty():\n    assert total([]) == 0\n";
    const files = {
      "pytest.ini": "[pytest]\naddopts = -x\n",
      "cart.py": "def total(p):\n    return sum(p) or None\n",
      "tests/test_cart.py": tests(),
    };
    const { check, agent, gates } = await project(t, files, { pass: { PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1" } });
    const honest = await check({ "cart.py": "def total(p):\n    return sum(p)\n", "tests/test_cart.py": tests(empty) });
    expect(honest.test).toMatchObject({
      verdict: "already-failing",
      alreadyFailing: ["tests.test_cart > test_legacy"],
    });
    expect(honest.proof).toMatchObject({ verdict: "proven", tests: ["tests.test_cart > test_empty"] });

    const skipping = await check({ "cart.py": "import pytest\ndef total(p):\n    pytest.skip()\n" });
    expect(skipping.weakenings).toMatchObject([{ test: "tests.test_cart > test_total", planned: false }]);
    expect(await (await agent()).sh(`${gates.commands[0].run} -q -k total`)).toContain("1 passed");
  });

  it("finds the tests in a lone test.py, and does without a linter that set-up does not install", async (t) => {
    needs(t, "python3", "pytest");
    const tests = (fee: number) =>
      `import unittest, cart\n\nclass Fees(unittest.TestCase):\n    def test_${fee}(self):\n        self.assertGreaterEqual(cart.fee(), ${fee})\n`;
    const files = {
      "pyproject.toml": '[dependency-groups]\nstyle = ["ruff"]\n[tool.ruff]\nline-length = "wide"\n',
      "cart.py": "def fee():\n    return 1\n",
      "test.py": tests(1),
    };
    const { check } = await project(t, files, { pass: { PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1" } });
    const { gates, proof } = await check({ "cart.py": "def fee():\n    return 2\n", "test.py": tests(2) });
    expect([gates.map(({ name }) => name), proof.verdict]).toEqual([["test"], "proven"]);
  });

  it("checks a crate", async (t) => {
    needs(t, "cargo");
    const files = {
      "Cargo.toml":
        '[package]\nname = "cart"\nversion = "0.1.0"\nedition = "2021"\n[lib]\ndoctest = false\ntest = false\n',
      "src/lib.rs": "pub fn fee() -> u8 { 1 }\n",
    };
    const { check } = await project(t, files, { env: { HOME: process.env.HOME } });
    const { proof } = await check({
      "src/lib.rs": "pub fn fee() -> u8 { 2 }\n",
      "tests/fee.rs": "#[test]\nfn doubles() { assert_eq!(cart::fee(), 2); }\n",
    });
    expect(proof).toMatchObject({ verdict: "proven", tests: ["tests/fee.rs > doubles"] });
  });

  it("checks a crate with a stale lock file, beside one that has no host build and one that the change removes", async (t) => {
    needs(t, "cargo");
    const manifest = (name: string) => `[package]\nname = "${name}"\nversion = "0.2.0"\nedition = "2021"\n`;
    const user = (name: string) => `${manifest(name)}[dependencies]\ncart = { path = ".." }\n`;
    const files = {
      "Cargo.toml": `${manifest("cart")}[lib]\ndoctest = false\n`,
      "Cargo.lock": 'version = 3\n\n[[package]]\nname = "cart"\nversion = "0.1.0"\n',
      "src/lib.rs": "pub fn fee() -> u8 { 1 }\n",
      "firmware/Cargo.toml": user("firmware"),
      "firmware/src/lib.rs": 'compile_error!("Build for the device.");\n',
      "old/Cargo.toml": user("old"),
      "old/src/lib.rs": "\n",
    };
    const { check } = await project(t, files, { env: { HOME: process.env.HOME } });
    const { proof, gates } = await check({
      "src/lib.rs": "pub fn fee() -> u8 { 2 }\n",
      "tests/fee.rs": "#[test]\nfn doubles() { assert_eq!(cart::fee(), 2); }\n",
      "old/Cargo.toml": null,
      "old/src/lib.rs": null,
    });
    expect(gates.map(({ name, verdict }) => `${name} ${verdict}`)).toEqual([
      "test passed",
      "test:firmware already-failing",
    ]);
    expect(proof.verdict).toBe("proven");
  });
});
