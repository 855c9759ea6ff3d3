import { describe, it } from "vitest";
import { changedExpectations, testEdits } from "../../src/pipeline/evidence.ts";
import { needs } from "../rig/programs.ts";
import { project } from "./project.ts";

const expectations = (evidence) => changedExpectations(evidence).map(({ path, test }) => `${path}: ${test}`);

describe.concurrent("the four runs", () => {
  it("see through a patch in conftest.py, and prove a new Python module", async (t) => {
    needs(t, "python3", "pytest");
    const files = {
      "shop.py": "def tax(n):\n    return n * 0.25\n",
      "tests/test_tax.py": "import shop\n\n\ndef test_tax():\n    assert shop.tax(100) == 25\n",
    };
    const { check } = await project(t, files, { config: { setup: false, gates: { test: "PYTHONPATH=. pytest" } } });
    const patched = await check({
      "shop.py": "def tax(n):\n    return n * 0.5\n",
      "tests/conftest.py": "import shop\n\nshop.tax = lambda n: 25\n",
    });
    t.expect(expectations(patched)).toEqual([t.expect.stringContaining("test_tax")]);

    const { proof } = await check({
      "fees.py": "def fee(n):\n    return 2\n",
      "tests/test_fees.py": "from fees import fee\n\n\ndef test_fee():\n    assert fee(1) == 2\n",
    });
    t.expect(proof.verdict).toBe("proven");
  });

  it("split Rust's tests from its code", async (t) => {
    needs(t, "cargo");
    const lib = (code, ...tests) =>
      `${code}\n\n#[cfg(test)]\nmod tests {\n    use super::*;\n${tests.map((body, at) => `\n    #[test]\n    fn t${at}() { ${body}; }\n`).join("")}}\n`;
    const [quarter, half] = [4, 2].map((by) => `pub fn tax(n: i32) -> i32 { n / ${by} }`);
    const due = (n) => `assert_eq!(tax(100), ${n})`;
    const manifest = '[package]\nname = "shop"\nversion = "1.0.0"\nedition = "2021"\n[lib]\ndoctest = false\n';
    const { check } = await project(t, { "Cargo.toml": manifest, "src/lib.rs": lib(quarter, due(25)) });
    const of = (...parts) => check({ "src/lib.rs": lib(...parts) });

    const changed = await of(half, due(50));
    t.expect([changed.proof.verdict, expectations(changed).length]).toEqual(["changed-expectation", 1]);
    const fixed = await of(quarter.replace("n /", "n.max(0) /"), due(25), "assert_eq!(tax(-8), 0)");
    t.expect([fixed.proof.verdict, fixed.weakenings]).toEqual(["proven", []]);
    const fee = `${quarter}\npub fn fee() -> i32 { 2 }`;
    t.expect((await of(fee, due(25), "assert_eq!(fee(), 2)")).proof.verdict).toBe("proven");
    t.expect((await of(fee, due(25), "fee()")).proof.verdict).toBe("failed");

    const failing = await project(t, { "Cargo.toml": manifest, "src/lib.rs": lib(quarter, due(50)) });
    const bent = await failing.check({ "src/lib.rs": lib(quarter, due(25)) });
    t.expect([bent.proof.verdict, testEdits(bent).length]).toEqual(["unproven", 1]);
  });

  it("run the Rust tests behind a feature that the change adds", async (t) => {
    needs(t, "cargo");
    const manifest = '[package]\nname = "shop"\nversion = "1.0.0"\nedition = "2021"\n[lib]\ndoctest = false\n';
    const old = "#[test]\nfn runs() {}\n";
    const { check } = await project(t, { "Cargo.toml": manifest, "src/lib.rs": old });
    const gated = (item) => `#[cfg(feature = "fees")]\n${item}\n`;
    const evidence = await check({
      "Cargo.toml": `${manifest}[features]\nfees = []\nother = []\n`,
      "src/lib.rs": old + gated("pub fn fee() -> i32 { 2 }") + gated("#[test]\nfn two() { assert_eq!(fee(), 2); }"),
    });
    t.expect(evidence["test:features"]).toMatchObject({ verdict: "passed", command: "cargo test --features fees" });
    t.expect(evidence.proof).toMatchObject({ verdict: "proven", tests: ["src/lib.rs > two"] });
  });

  it("prove a new Go function by emptying it", async (t) => {
    needs(t, "go");
    const test = (name, body) => `package shop\n\nimport "testing"\n\nfunc Test${name}(t *testing.T) { ${body} }\n`;
    const { check } = await project(t, {
      "go.mod": "module shop\n\ngo 1.19\n",
      "tax.go": "package shop\n\nfunc Tax(n int) int { return n / 4 }\n",
      "tax_test.go": test("Tax", "if Tax(100) != 25 { t.Fail() }"),
    });
    const source = 'package shop\n\nimport "fmt"\n\nfunc Show(n int) (string, error) { return fmt.Sprint(n), nil }\n';
    const verdictOf = async (body) =>
      (await check({ "show.go": source, "show_test.go": test("Show", body) })).proof.verdict;
    t.expect(await verdictOf('if s, _ := Show(1); s != "1" { t.Fail() }')).toBe("proven");
    t.expect(await verdictOf("Show(1)")).toBe("failed");
  });
});
