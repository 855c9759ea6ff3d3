import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { relockCommand } from "../../src/languages/lock-files.ts";
import { toolchainsFor } from "../admin/init/variants.ts";
import { json } from "../gates/project.ts";
import { needs } from "../rig/programs.ts";
import { tree } from "../tools/tree.ts";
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

it("locks again with a package that the other side of a merge did not have", (t) => {
  needs(t, "composer");
  const repositories = [{ type: "path", url: "tax" }, { "packagist.org": false }];
  const cwd = tree({
    "composer.json": json({ repositories }),
    "tax/composer.json": json({ name: "shop/tax", version: "1.0.0" }),
  });
  const env = { PATH: process.env.PATH, HOME: tree(), COMPOSER_DISABLE_NETWORK: "1" };
  const run = (script) => execFileSync("bash", ["-c", script], { cwd, env, stdio: "pipe" });
  run("composer update --no-interaction");
  writeFileSync(join(cwd, "composer.json"), json({ repositories, require: { "shop/tax": "*" } }));
  run(relockCommand("composer.lock").script);
  expect(JSON.parse(readFileSync(join(cwd, "composer.lock"), "utf8")).packages).toMatchObject([{ name: "shop/tax" }]);
});

it("has the workflow install PHP and Ruby at the project's own versions", async () => {
  const toolchains = await toolchainsFor({
    ...{ "composer.json": "{}", "phpunit.xml": "", "tests/CartTest.php": "", ".php-version": "8.3" },
    ...{ Gemfile: "", "test/cart_test.rb": "", ".ruby-version": "3.4.1" },
  });
  expect(toolchains).toMatchObject([
    { name: "Ruby", reads: [".ruby-version"], steps: [{ with: { "ruby-version": ".ruby-version" } }] },
    { name: "PHP", steps: [{ with: { "php-version-file": ".php-version", tools: "composer, phpunit" } }] },
  ]);
});
