import { expect, it } from "vitest";
import { faultOf, shapesOf, type Shape } from "./fuzz.ts";
import { TARGETS } from "./targets.ts";

/** Each of these once took time that grew with the square of its length. */
const FOUND: Shape[] = [
  ["", "- ", "a"],
  ["", "> ", "a"],
  ["", "]", ""],
  ["", "*a_ ", ""],
  ["", "a\n=\n", ""],
  ["", "![", ""],
  ["a", "#", "a"],
  ["a", "\n", "a"],
  ["/castle run ", ".", "a"],
];

it.each(Object.keys(TARGETS))("reading %s neither throws nor slows down faster than the text grows", (name) => {
  const { pieces, read } = TARGETS[name];
  expect([...FOUND, ...shapesOf(pieces, 1, 8)].flatMap((shape) => faultOf(read, shape) ?? [])).toEqual([]);
});

it("tells quadratic work and a crash from linear work", () => {
  expect(faultOf((text) => /a+$/.test(text), ["", "a", "b"])).toContain("times the length");
  expect(faultOf(JSON.parse, ["", "[", ""])).toContain("throws");
  expect(faultOf((text) => text.split(""), ["", "a", ""])).toBeUndefined();
});
