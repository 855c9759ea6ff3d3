import { Type } from "typebox";
import { Check } from "typebox/schema";
import { parseJson } from "../json.ts";
import { child, elements, textOf, type Element } from "../xml.ts";
import type { Case } from "./case.ts";

/** The tests in a file that a runner wrote: JUnit, TRX or jest's JSON. Any other file holds none. */
export function readReport(text: string): Case[] {
  if (text.startsWith("{")) return readJest(text);
  return text.includes("<TestRun") ? readTrx(text) : elements(text, "testcase").map(readTestcase);
}

function readTestcase(testcase: Element): Case {
  const { classname = "", name = "" } = testcase.attribs;
  const id = classname && classname !== name ? `${classname} > ${name}` : name;
  const fault = child(testcase, "failure") ?? child(testcase, "error");
  if (!fault) return { id, status: child(testcase, "skipped") ? "skipped" : "passed" };
  const [headline = "", body] = [fault.attribs.message, textOf(fault)];
  const message = body.includes(headline.split("\n")[0] ?? "") ? body : `${headline}\n${body}`;
  // pytest's words for a file that it cannot import, and how vitest names one.
  const isFile = headline === "collection failure" || classname === name;
  return { id, status: "failed", message, kind: isFile ? "load" : name ? undefined : "group" };
}

const readTrx = (text: string): Case[] =>
  elements(text, "UnitTestResult").map((result) => {
    const { testName: id = "", outcome = "" } = result.attribs;
    if (outcome === "Passed") return { id, status: "passed" };
    if (/^(NotExecuted|Inconclusive|Pending)$/.test(outcome)) return { id, status: "skipped" };
    const message = ["Message", "StackTrace"].map((part) => textOf(elements(result, part)[0])).join("\n");
    return { id, status: "failed", message };
  });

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
      status: test.status === "passed" || test.status === "failed" ? test.status : "skipped",
      message: test.failureMessages.join("\n"),
    }));
    if (status !== "failed" || cases.some((test) => test.status === "failed")) return cases;
    return [...cases, { id: name, status, message, kind: cases.length > 0 ? "group" : "load" }];
  });
}
