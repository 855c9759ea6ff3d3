import type { Case, Report } from "./case.ts";
import { child, elements, textOf, type Element } from "./xml.ts";

/** The tests in a JUnit file, or in several laid end to end. Any other file holds none. */
export function readJunit(text: string): Report {
  const all = text.trimStart().startsWith("<") ? elements(text, "testcase") : [];
  const loaded = new Set(all.flatMap(({ attribs: { classname = "", name } }) => (classname === name ? [] : classname)));
  return { cases: all.map((testcase) => readTestcase(testcase, loaded)) };
}

/** `loaded` has the files for which tests are listed. */
function readTestcase(testcase: Element, loaded: Set<string>): Case {
  const { classname = "", name = "" } = testcase.attribs;
  const id = classname && classname !== name ? `${classname} > ${name}` : name;
  const file = testcase.attribs.file ?? (classname || name);
  const fault = child(testcase, "failure") ?? child(testcase, "error");
  // PHPUnit before version 10 lists a test that asserts nothing as an error, and passes all the same.
  if (!fault || fault.attribs.type?.endsWith("RiskyTestError"))
    return { id, file, status: child(testcase, "skipped") ? "skipped" : "passed" };
  const [headline = "", body] = [fault.attribs.message, textOf(fault)];
  const message = body.includes(headline.split("\n")[0] ?? "") ? body : `${headline}\n${body}`;
  // vitest names a failure outside any test after the file. If it lists tests too, the file did load.
  const isFile = classname === name && /\.\w+$/.test(name);
  // pytest's words for a file that it cannot import.
  const isLoad = headline === "collection failure" || (isFile && !loaded.has(classname));
  const isGroup = isFile || /^(|initializationError|classMethod)$/.test(name);
  return { id, file, status: "failed", message, kind: isLoad ? "load" : isGroup ? "group" : undefined };
}
