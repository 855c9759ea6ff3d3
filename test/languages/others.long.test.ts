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

describe("C", () => {
  const SOURCE = { "fee.c": "int fee(void) { return 1; }\n" };
  const expecting = (call) =>
    `#include <stdio.h>\nint fee(void), tax(void);\nint main(void) { puts("fee is off"); return !(${call}); }\n`;

  it("builds with CMake, reads ctest, and tells a link error", async (t) => {
    needs(t, "cmake", "make", "cc");
    const { run } = await suite(t, {
      ...SOURCE,
      "CMakeLists.txt": `cmake_minimum_required(VERSION 3.20)
project(cart C)
option(CART_BUILD_TESTS "" OFF)
if(CART_BUILD_TESTS)
  enable_testing()
  foreach(name one two)
    add_executable(\${name} tests/\${name}.c fee.c)
    add_test(NAME \${name} COMMAND \${name})
  endforeach()
endif()
`,
      "tests/one.c": expecting("fee() == 1"),
      "tests/two.c": expecting("fee() == 2"),
    });
    const { outcomes, tests, digest } = await run();
    expect(outcomes, digest).toEqual({ one: "passed", two: "failed" });
    expect(tests.get("two").message).toContain("fee is off");
    expect(Object.values((await run(undefined, { "tests/two.c": expecting("tax()") })).outcomes)).toEqual(["load"]);
  });

  it("runs a Makefile's test target", async (t) => {
    needs(t, "make", "cc");
    const Makefile = "check: test.c fee.c\n\t$(CC) -o run $^ && ./run\n";
    const { run, gate } = await suite(t, { ...SOURCE, Makefile, "test.c": expecting("fee() == 1") });
    expect([gate.run, (await run()).exitCode]).toEqual(["make check", 0]);
    expect((await run(undefined, { "test.c": expecting("fee() == 2") })).exitCode).toBe(2);
  });
});
