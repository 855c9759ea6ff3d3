import { Type } from "typebox";
import { Check } from "typebox/schema";
import type { Case, Report } from "../common/case.ts";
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

function readJest(text: string): Case[] {
  const report = parseJson(text);
  if (!Check(JestReport, report)) return [];
  return report.testResults.flatMap(({ name, status, message, assertionResults }) => {
    const cases = assertionResults.map((test): Case => ({
      id: `${name} > ${test.fullName}`,
      file: name,
      status: test.status === "passed" || test.status === "failed" ? test.status : "skipped",
      message: test.failureMessages.join("\n"),
    }));
    if (status !== "failed" || cases.some((test) => test.status === "failed")) return cases;
    return [...cases, { id: name, file: name, status, message, kind: cases.length > 0 ? "group" : "load" }];
  });
}

const TestEvent = Type.Object({
  id: Type.String(),
  status: Type.Enum(["running", "passed", "failed", "skipped"]),
  kind: Type.Optional(Type.Literal("group")),
  file: Type.Optional(Type.String()),
  message: Type.Optional(Type.String()),
});

/** What Castle's own reporters write. */
function readEvents(text: string): Report {
  const events = text
    .split("\n")
    .map(parseJson)
    .filter((event) => Check(TestEvent, event));
  const cases = events.flatMap(({ status, ...test }): Case[] => (status === "running" ? [] : [{ ...test, status }]));
  const isCutShort = !/^\{"event":"end"\}$/m.test(text);
  const last = events.at(-1);
  if (isCutShort && last?.status === "running")
    cases.push({ ...last, status: "failed", message: "The process ended while this test ran." });
  return { cases, isCutShort };
}

export const readReport = (text: string): Report =>
  text.startsWith('{"event":"start"}') ? readEvents(text) : { cases: text.startsWith("{") ? readJest(text) : [] };
