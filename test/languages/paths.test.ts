import { expect, it } from "vitest";
import { isCollected, isTestPath, languageOf } from "../../src/languages/paths.ts";

it("tells a file of tests from what only helps them", () => {
  const tests =
    `test/cart.js test.js test-cart.mjs src/cart.spec.ts test/utils.test.js spec/unit/cart.js __tests__/cart.tsx
    tests/test_cart.py shop/tests.py cart_test.go tests/fee.rs tests/it/main.rs src/tests.rs src/test/java/CartTest.java
    src/integrationTest/kotlin/CartSpec.kt Shop.Tests/CartTests.cs tests/parse.c cart_test.cc`.split(/\s+/);
  const helpers = `test/utils.js test/helpers/cart.js test/_hooks.js test/fixtures/a.test.js test/setup.ts test-utils.js
    test/cart.json tests/conftest.py tests/common/mod.rs tests/ui/bad.rs testdata/a_test.go src/test/java/TestUtils.java
    test/__snapshots__/a.test.js.snap tests/common.h`.split(/\s+/);
  expect(tests.filter((path) => !isCollected(path))).toEqual([]);
  expect(helpers.filter((path) => isCollected(path) || !isTestPath(path))).toEqual([]);
  expect(["src/main/java/AbTest.java", "src/contest.js"].filter(isTestPath)).toEqual([]);
});

it("names a file's language", () =>
  expect(["a.tsx", "a.kt", "a.hpp", "a.md"].map((path) => languageOf(path)?.name)).toEqual([
    "javascript",
    "java",
    "c",
    undefined,
  ]));
