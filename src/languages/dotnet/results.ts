import type { Case } from "../common/case.ts";
import { elements, textOf } from "../common/xml.ts";

export const readTrx = (text: string): Case[] =>
  elements(text.includes("<TestRun") ? text : "", "UnitTestResult").map((result) => {
    const { testName: id = "", outcome = "" } = result.attribs;
    if (outcome === "Passed") return { id, status: "passed" };
    if (/^(NotExecuted|Inconclusive|Pending)$/.test(outcome)) return { id, status: "skipped" };
    const message = ["Message", "StackTrace"].map((part) => textOf(elements(result, part)[0])).join("\n");
    return { id, status: "failed", message };
  });
