import fc from "fast-check";
import { expect, it } from "vitest";
import { digest, Digester } from "../../src/tools/digest.ts";
import { numbered } from "./tree.ts";

const passes = numbered(20_000, (n) => `ok ${n} - reports an error when the request fails`);

it("leaves short output as it is, without colour", () => {
  expect(digest("\u001b[31mred\u001b[0m\nplain")).toBe("red\nplain");
});

it.each([
  ["TAP", "not ok 7 - rounds half up", "    expected: 3"],
  ["Vitest", "\u001b[31m FAIL\u001b[0m  cart.test.ts > rounds half up", "- Expected 3"],
  ["Jest", "  ● cart › rounds half up", "    Expected: 3"],
  ["Mocha", "  1) rounds half up", "     + expected - actual"],
  ["pytest", "E       assert rounds half up == 3", "cart_test.py:9: in test_total"],
  ["Go", "--- FAIL: rounds half up (0.00s)", "    cart_test.go:9: got 2"],
  ["Cargo", "thread 'rounds half up' panicked at src/lib.rs:9:5:", "  left: 2"],
  ["tsc", "cart.ts(9,5): error TS2322: rounds half up", "  Type 'string' is not 'number'."],
  ["a crash", "TypeError: rounds half up", "    at total (cart.js:9:5)"],
])("finds one failure from %s in the middle of 2 MB", (_, failure, detail) => {
  const text = digest(`${passes}${failure}\n${detail}\n${passes}# pass 40000\n# fail 1\n`);
  expect(text).toContain("rounds half up");
  expect(text).toContain(`${detail}\n[lines 20003-`);
  expect(text).toMatch(/# pass 40000\n# fail 1\n$/);
  expect(text.length).toBeLessThan(2000);
});

it("is not distracted by errors that a healthy run logs", () => {
  const noise = numbered(5000, (n) => `ERROR retry ${n.toString(36)} of the mock connection`);
  expect(digest(`${noise}not ok 7 - rounds half up\n  got: 2\n${noise}done\n`)).toContain("rounds half up\n  got: 2");
});

it("names many failures, explains the first, and drops frames of libraries", () => {
  const failure = (n) =>
    `not ok ${n} - case ${n}\n  got: ${n}\n    at run (node_modules/tape/index.js:1:1)\n${"  more\n".repeat(30)}`;
  const text = digest(passes + numbered(60, failure) + passes);
  expect(text).toContain("not ok 60 - case 60");
  expect(text).toContain("not ok 1 - case 1\n  got: 1\n");
  expect(text).not.toContain("node_modules");
});

it("gives the same digest however the output was cut up", () => {
  const output = `${passes}setting up\nnot ok 7 - é\n  got: 2\n${passes}end`;
  const digester = new Digester(6000);
  for (let at = 0; at < output.length; at += 777) digester.push(output.slice(at, at + 777));
  expect(digester.finish()).toBe(digest(output));
});

it("never passes its limit or splits a character", () => {
  const piece = fc.constantFrom("\n", "FAIL ", "error ", "ok ", "\r", "😀".repeat(400), "word");
  const property = fc.property(fc.array(piece, { size: "large" }), fc.integer({ min: 1, max: 3000 }), (pieces, max) => {
    const text = digest(pieces.join(""), max);
    expect(text.length).toBeLessThanOrEqual(max);
    expect(text.isWellFormed()).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});
