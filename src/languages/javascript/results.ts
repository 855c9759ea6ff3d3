import { Type } from "typebox";
import { Check } from "typebox/schema";
import type { Case } from "../common/case.ts";
import { parseJson } from "../common/json.ts";

const JestReport = Type.Object({
  testResults: Type.Array(
    Type.Object({
      name: Type.String(),
      status: Type.String(),
      message: Type.String(),
      assertionResults: Type.Array(
        Type.Object({ fullName: Type.String(), status: Type.String(), failureMessages: Type.Array(Type.String()) }),
      ),
    }),
  ),
});

export function readJest(text: string): Case[] {
  const report = parseJson(text);
  if (!Check(JestReport, report)) return [];
  return report.testResults.flatMap(({ name, status, message, assertionResults }) => {
    const cases = assertionResults.map((test): Case => ({
      id: `${name} > ${test.fullName}`,
      status: test.status === "passed" || test.status === "failed" ? test.status : "skipped",
      message: test.failureMessages.join("\n"),
    }));
    if (status !== "failed" || cases.some((test) => test.status === "failed")) return cases;
    return [...cases, { id: name, status, message, kind: cases.length > 0 ? "group" : "load" }];
  });
}
