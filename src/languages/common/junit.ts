import type { Case } from "./case.ts";
import { child, elements, textOf, type Element } from "./xml.ts";

/** The tests in a JUnit file. Any other file holds none. */
export const readJunit = (text: string): Case[] =>
  text.trimStart().startsWith("<") ? elements(text, "testcase").map(readTestcase) : [];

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
