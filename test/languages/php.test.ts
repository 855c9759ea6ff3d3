import { expect, it } from "vitest";
import { json } from "../gates/project.ts";
import { needs } from "../rig/programs.ts";
import { suite } from "./suite.ts";

const testClass = (name, body) =>
  `<?php\nnamespace Shop;\nclass ${name} extends \\PHPUnit\\Framework\\TestCase {\n${body}\n}\n`;

it("installs with Composer, reads PHPUnit as the project's script calls it, and selects its files", async (t) => {
  needs(t, "composer");
  needs(t, "phpunit");
  const { gate, run } = await suite(t, {
    "composer.json": json({
      autoload: { "psr-4": { "Shop\\": "src" } },
      scripts: { test: ["@lint", "phpunit --stop-on-failure"], lint: "true" },
    }),
    "phpunit.xml.dist":
      '<phpunit bootstrap="vendor/autoload.php"><testsuites><testsuite name="all"><directory>tests</directory></testsuite></testsuites></phpunit>',
    "src/Cart.php": "<?php\nnamespace Shop;\nclass Cart { static function fee() { return 2; } }\n",
    "tests/CartTest.php": testClass(
      "CartTest",
      `function testWrong() { $this->assertSame(3, Cart::fee()); }
function testFee() { $this->assertSame(2, Cart::fee()); }
function testNothing() {}
function testLater() { $this->markTestSkipped(); }
function testUnknown() { new Coupon(); }`,
    ),
    "tests/BigCartTest.php": testClass("BigCartTest", "function testBig() { $this->assertTrue(true); }"),
  });
  expect(gate).toMatchObject({ run: "phpunit --stop-on-failure", isPerTest: true });
  const own = {
    "Shop.CartTest > testWrong": "failed",
    "Shop.CartTest > testFee": "passed",
    "Shop.CartTest > testNothing": "passed",
    "Shop.CartTest > testUnknown": "load",
  };
  expect((await run()).outcomes).toEqual({ ...own, "Shop.BigCartTest > testBig": "passed" });
  const chosen = await run(["tests/CartTest.php"]);
  expect(chosen.outcomes).toEqual(own);
  expect(chosen.files["Shop.CartTest > testFee"]).toBe("tests/CartTest.php");
  const broken = await run(undefined, { "tests/CartTest.php": "<?php class {" });
  expect(broken.outcomes).toEqual({ "(loading the tests)": "load" });
});
