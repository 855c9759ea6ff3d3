import { describe, expect, it } from "vitest";
import { needs } from "../rig/programs.ts";
import { suite } from "./suite.ts";

const gates = (test) => ({ setup: false, gates: { test } });

describe("pytest", () => {
  const FILES = {
    "a/test_a.py": "def test_fee():\n    assert 'No module named' == 'x'\n",
    "b/test_b.py": "class TestCart:\n    def test_adds(self):\n        pass\n",
  };
  const WHOLE = { "a.test_a > test_fee": "failed", "b.test_b.TestCart > test_adds": "passed" };
  const open = (t, files, test) => {
    needs(t, "pytest");
    return suite(t, { ...FILES, ...files }, { config: gates(test), pass: { PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1" } });
  };

  it("keeps the report of each call, runs chosen files, and tells a load error", async (t) => {
    const { run } = await open(t, {}, "pytest -x a && pytest b");
    const whole = await run();
    expect(whole.outcomes, whole.digest).toEqual(WHOLE);
    expect(Object.values(whole.files)).toEqual(["a/test_a.py", "b/test_b.py"]);
    expect(await run(["b/test_b.py"])).toMatchObject({ isPartial: true, exitCode: 0, tests: { size: 1 } });
    const broken = await run(["b/test_b.py"], { "b/test_b.py": "import tax\n" });
    expect([broken.outcomes, broken.files]).toEqual([{ "b.test_b": "load" }, { "b.test_b": "b/test_b.py" }]);
  });

  it("keeps them behind make, but not that of a pytest which a test starts", async (t) => {
    const files = {
      Makefile: "test:\n\t-PYTHONPATH=. pytest a\n\tpytest b\n",
      "b/inner.py": "def test_inner():\n    assert False\n",
      "b/test_b.py":
        "import subprocess\nclass TestCart:\n    def test_adds(self):\n        assert subprocess.call(['pytest', 'b/inner.py']) == 1\n",
    };
    const { outcomes, digest } = await (await open(t, files, "make test")).run();
    expect(outcomes, digest).toEqual(WHOLE);
  });
});

describe("Go", () => {
  const test = (name, body) => `package ${name}\nimport "testing"\nfunc TestFee(t *testing.T) { ${body} }\n`;

  it("runs chosen packages, names a test that dies, and is read behind a script", async (t) => {
    needs(t, "go");
    const files = {
      "go.mod": "module shop\ngo 1.21\n",
      "test.sh": "#!/bin/sh\ngo test ./...\n",
      "cart/a_test.go": test("cart", 'println("panic: only words")'),
      "tax/a_test.go": test("tax", 'go func() { panic("no") }(); select {}'),
    };
    const { run, gate } = await suite(t, files);
    const whole = { "shop/cart > TestFee": "passed", "shop/tax > TestFee": "failed" };
    expect(await run()).toMatchObject({ outcomes: whole, isCutShort: true });
    expect(await run(["cart/a_test.go"])).toMatchObject({ isPartial: true, isCutShort: false, exitCode: 0 });
    const broken = await run(["cart/a_test.go"], { "cart/a_test.go": test("cart", "Missing()") });
    expect(broken.outcomes).toEqual({ "shop/cart": "load" });
    Object.assign(gate, { run: "./test.sh", isPerTest: false });
    expect((await run()).outcomes).toEqual(whole);
  });
});

describe("Cargo", () => {
  it("runs chosen targets, and tells a compile error", async (t) => {
    needs(t, "cargo");
    const files = {
      "Cargo.toml": '[package]\nname = "cart"\nversion = "0.1.0"\nedition = "2021"\n[lib]\ndoctest = false\n',
      "src/lib.rs": "#[test]\nfn inline() {}\n",
      "tests/fee.rs": "#[test]\nfn fee() { assert_eq!(1, 2); }\n",
    };
    const { run } = await suite(t, files, { env: { HOME: process.env.HOME } });
    expect((await run(["src/lib.rs"])).outcomes).toEqual({ "src/lib.rs > inline": "passed" });
    expect((await run(["tests/fee.rs"])).files).toEqual({ "tests/fee.rs > fee": "tests/fee.rs" });
    const broken = await run(["tests/fee.rs"], { "tests/fee.rs": "use cart::missing;\n" });
    expect(Object.values(broken.outcomes)).toEqual(["load"]);
  });
});
