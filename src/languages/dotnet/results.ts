import type { Case } from "../common/case.ts";
import { child, elements, textOf } from "../common/xml.ts";

export const readTrx = (text: string): Case[] =>
  elements(text.includes("<TestRun") ? text : "", "UnitTestResult").map((result) => {
    const { testName: id = "", outcome = "" } = result.attribs;
    if (outcome === "Passed") return { id, status: "passed" };
    if (/^(NotExecuted|Inconclusive|Pending)$/.test(outcome)) return { id, status: "skipped" };
    const error = child(child(result, "Output"), "ErrorInfo");
    const message = ["Message", "StackTrace"].map((part) => textOf(child(error, part))).join("\n");
    return { id, status: "failed", message };
  });
