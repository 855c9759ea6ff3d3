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
