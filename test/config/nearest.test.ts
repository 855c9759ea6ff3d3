import { expect, it } from "vitest";
import { nearest } from "../../src/config/nearest.ts";

const names = ["run", "retry", "stop", "approve", "test-design", "stageMinutes", "architecture"];

it.each([
  ["rety", "retry"],
  ["rnu", "run"],
  ["STOP", "stop"],
  ["Test Design", "test-design"],
  ["minutes", "stageMinutes"],
  ["arch", "architecture"],
  ["aproove", "approve"],
])("takes %s for %s", (word, name) => expect(nearest(word, names)).toBe(name));

it.each(["", "x", "deploy", "banana"])("makes no guess for %j", (word) => expect(nearest(word, names)).toBeUndefined());

it("makes no guess when there is nothing to choose from", () => expect(nearest("run", [])).toBeUndefined());
