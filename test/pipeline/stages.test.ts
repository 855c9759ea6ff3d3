import { expect, it } from "vitest";
import { parseConfig } from "../../src/config/parse.ts";
import { sameName, stageFrom, stagesIn } from "../../src/pipeline/stages.ts";

it.each(["TestDesign", "test design", "🧪 Test-Design", ":test_tube: TEST DESIGN"])("knows the column %j", (name) => {
  expect(stagesIn(name, parseConfig())).toEqual(["test-design"]);
});

it("tells columns apart that are named in another script, or by an emoji alone", () => {
  expect([sameName("调研", "实现"), sameName("🔍", "🔨"), sameName("🔍 ", "🔍")]).toEqual([false, false, true]);
});

it("lists the stages that share a column in order", () => {
  const config = parseConfig("columns: { audit: Doing, implementation: Doing }");
  expect(stagesIn("doing", config)).toEqual(["implementation", "audit"]);
  expect(stagesIn("Review", config)).toEqual([]);
});

it("passes over dropped stages", () => {
  expect(stageFrom("research", parseConfig("stages: { research: false, architecture: false }"))).toBe("test-design");
});
