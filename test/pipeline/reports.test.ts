import { Value } from "typebox/value";
import { expect, it } from "vitest";
import * as reports from "../../src/pipeline/reports.ts";

const criteria = [{ id: "S1.1", text: "Six" }];
const schemas = {
  research: reports.researchSchema({ mayAskWhich: true, mayPlan: true }),
  architecture: reports.architectureSchema({ mayReturn: true }),
  testDesign: reports.testDesignSchema(criteria),
  implementation: reports.implementationSchema([{ id: "T1" }]),
  review: reports.reviewSchema,
  audit: reports.auditSchema(criteria, { unproven: false, template: false, corrected: false }),
  extra: reports.extraSchema({ reviews: true }),
  answer: reports.answerSchema,
};

it("gives every enum a type, without which some providers refuse the tool", () => {
  const types = new Set();
  JSON.stringify(schemas, (_, value) => (value?.enum && types.add(value.type), value));
  expect([...types]).toEqual(["string"]);
});

it.for([
  ["review", { outcome: "approved" }],
  ["audit", { outcome: "approved", criteria: { "S1.1": { verdict: "met", test: "six" } } }],
  ["research", { outcome: "ask", size: "normal" }],
  ["architecture", { outcome: "needs-research", approach: "Who calls it?", specs: [] }],
  ["testDesign", { outcome: "ask" }],
])("has the %s report invent nothing", ([name, report]) => {
  expect(Value.Check(schemas[name], { summary: "In short.", ...report })).toBe(true);
});
