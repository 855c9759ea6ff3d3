import { CONVENTIONS, matches } from "./conventions.ts";
import type { Conventions } from "./common/conventions.ts";

const FOLDERS = [
  /^(tests?|e2e|cypress|testdata|test[-_]?(data|utils?|helpers?|support|fixtures)|fixtures)$/i,
  /^__(tests?|mocks|snapshots|fixtures)__$/,
  /^(unit|integration|functional|acceptance|e2e|type)[-_]?tests?$/i,
];
const SNAPSHOT = /\.(snap|ambr|golden)$/;

const NOT_COLLECTED = /(^|\/)_*(fixtures?|testdata|node_modules|snapshots|mocks|skip(ped)?|disabled|ignored?)_*\//i;
/** Below the folder of tests, a folder or file that is named as a helper is. */
const HELPER =
  /(^|\/)(_[^_/][^/]*|(tests?[-_.]?)?(helpers?|utils?|support|setup|teardown|common|shared|fixtures?|mocks?|stubs?)|[^/]+[-_.](helpers?|setup|fixtures?|mocks?))(\/|\.\w+$)/i;

/** The language that a file of code is written in. */
export const languageOf = (path: string): Conventions | undefined =>
  CONVENTIONS.find(({ sources }) => sources.test(path));

/** Whether a file holds tests that a runner finds, as against a helper, fixture or snapshot. Only its path is known. */
export function isCollected(path: string): boolean {
  if (NOT_COLLECTED.test(path) || !isTestPath(path)) return false;
  const below = path.replace(/^(.*\/)?(tests?|specs?|__tests__)\/|^.*\//, "");
  return matches("collected", path) || (matches("collectedUnlessHelper", path) && !HELPER.test(below));
}

/** Whether a file is a test, or a helper, fixture or snapshot that only tests use. */
export function isTestPath(path: string): boolean {
  if (SNAPSHOT.test(path) || matches("testPaths", path)) return true;
  const folders = path.split("/").slice(0, -1);
  return folders.some((folder) => FOLDERS.some((pattern) => pattern.test(folder)));
}

/** Code in a language that has no folder here. */
const OTHER_CODE = /\.(swift|sh|sql)$/;
const NOT_RUN = /(^|\/)(\.[^/]+|docs?|examples?)\//;

export const isProse = (path: string) =>
  /\.(mdx?|rst|adoc)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CHANGE(LOG|S))(\.txt)?$/i.test(path);

export const isCode = (path: string) => matches("sources", path) || OTHER_CODE.test(path);

/** Code of the product's own, which its tests could be expected to notice. */
export const isSource = (path: string) =>
  isCode(path) && !NOT_RUN.test(path) && !matches("notRun", path) && !isTestPath(path);
