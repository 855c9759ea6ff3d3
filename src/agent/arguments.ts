import type { TSchema } from "typebox";
import { Check } from "typebox/value";
import { orElse } from "../base/or-else.ts";
import { isObject } from "../pipeline/stored.ts";
import type { Shape } from "../tools/call.ts";
import { choiceMeant, keyMeant } from "./synonyms.ts";

export type Fields = Record<string, unknown>;

interface Findings {
  /** The keys that held a value and that the schema has no use for. */
  ignored: string[];
  /** Choices that were given twice, under two names and with different values. */
  conflicts: string[];
}

/** For a required choice that was left out. Each is the one that asks for more checks, and none is a verdict. */
const SAFE_DEFAULTS = new Map([
  ["size", "normal"],
  ["change", "behaviour"],
  ["kind", "decision"],
  ["action", "wait"],
]);

/** Fields in which a list of sentences means the same as its lines. In a path or a command it would not. */
const PROSE = new Set("summary approach answer goal reply problem where why reason test task text".split(" "));

/**
 * A call's arguments, with each slip mended that has only one reading. Whatever has more readings is left as it is, for
 * the check against the schema to refuse.
 */
export function asMeant(schema: TSchema, given: unknown): Findings & { value: unknown } {
  const findings: Findings = { ignored: [], conflicts: [] };
  return { value: mend(schema as Shape, unwrapped(schema as Shape, given), [], findings), ...findings };
}

/** `{"report": {...}}` for `{...}`. */
function unwrapped({ properties = {} }: Shape, given: unknown): unknown {
  const [[key, inner] = [], ...others] = isObject(given) ? Object.entries(given) : [];
  const isWrapper = key && /^(report|arguments|args|input|parameters)$/.test(key) && !(key in properties);
  return isWrapper && others.length === 0 && isObject(fromJson(inner)) ? inner : given;
}

function mend(shape: Shape, given: unknown, path: string[], findings: Findings): unknown {
  if (shape.type !== "array" && shape.type !== "object") return mendScalar(shape, given, path.at(-1) ?? "");
  const value = fromJson(given);
  if (value === null || (typeof value === "string" && value.trim() === "")) return value;
  if (shape.type === "array") {
    const items: unknown[] = Array.isArray(value) ? value : [value];
    return items.map((item, at) => mend(shape.items ?? {}, item, [...path, String(at)], findings));
  }
  const fields = Array.isArray(value) ? keyedById(value) : value;
  return isObject(fields) && shape.properties ? mendFields(shape, fields, path, findings) : fields;
}

/** The list, object or null that a string holds as JSON. Any other value as it is. */
export function fromJson(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const parsed = orElse((): unknown => JSON.parse(value), value);
  return typeof parsed === "object" ? parsed : value;
}

function mendScalar(shape: Shape, given: unknown, key: string): unknown {
  if (!shape.type) return given;
  const value: unknown = Array.isArray(given) && given.length === 1 ? given[0] : given;
  if (shape.type === "string") {
    if (typeof value === "number") return String(value);
    if (Array.isArray(value) && PROSE.has(key) && value.every((line) => typeof line === "string"))
      return value.join("\n");
    const choices = (shape.enum ?? []).map(String);
    return typeof value === "string" ? (choiceMeant(value, choices) ?? value) : value;
  }
  const word = typeof value === "string" || typeof value === "number" ? String(value).trim().toLowerCase() : "";
  if (word === "null" || word === "none") return null;
  if (shape.type === "boolean") return /^(true|yes|1)$/.test(word) || (/^(false|no|0)$/.test(word) ? false : value);
  return /^-?\d+(\.\d+)?$/.test(word) ? Number(word) : value;
}

/** `[{"id": "C1", "verdict": "met"}]` for `{"C1": {"verdict": "met"}}`. */
function keyedById(list: unknown[]): unknown {
  const entries = list.filter(isObject).flatMap(({ id, ...rest }) => (typeof id === "string" ? [[id, rest]] : []));
  const keyed = Object.fromEntries(entries) as Fields;
  return Object.keys(keyed).length === list.length ? keyed : list;
}

function mendFields(shape: Shape, given: Fields, path: string[], findings: Findings): Fields {
  const { properties = {}, required = [] } = shape;
  const names = Object.keys(properties);
  const takesAnyKey = Boolean(shape.additionalProperties ?? shape.patternProperties);
  const fields = new Map<string, unknown>();
  const exactFirst = Object.entries(given).sort(([a], [b]) => Number(names.includes(b)) - Number(names.includes(a)));
  for (const [key, raw] of exactFirst) {
    const name = takesAnyKey ? key : keyMeant(key, names);
    const inner = properties[name ?? ""] ?? {};
    const value = mend(inner, raw, [...path, name ?? key], findings);
    if (value == null || (!required.includes(name ?? key) && isLeftOut(inner, value))) continue;
    if (name !== undefined && !fields.has(name)) fields.set(name, value);
    else if (name !== undefined && fields.get(name) === value) continue;
    else if (inner.enum?.includes(value)) findings.conflicts.push(`${[...path, name].join(".")} and ${key}`);
    else if (value !== false) findings.ignored.push([...path, key].join("."));
  }
  for (const name of required.filter((key) => !fields.has(key))) {
    const value = defaultFor(name, properties, fields.get("outcome"));
    if (value !== undefined) fields.set(name, value);
  }
  return Object.fromEntries(fields);
}

function defaultFor(name: string, properties: Record<string, Shape>, outcome: unknown): unknown {
  const { enum: choices, type, minItems } = properties[name] ?? {};
  if (choices) return choices.find((choice) => choice === SAFE_DEFAULTS.get(name));
  // A role that asks a question or hands the issue back has no specs or repositories to list.
  const handsBack = properties.outcome?.enum?.includes("proceed") && outcome !== undefined && outcome !== "proceed";
  return type === "array" && !minItems && handsBack ? [] : undefined;
}

/** Models that must fill in every field send a blank for "left out". */
const isLeftOut = (shape: Shape, value: unknown) =>
  isBlank(shape, value) && (typeof value === "string" || !shape.type || !Check(shape, value));

/** A choice and a flag have no blank value, so a model that fills in an empty form picks any. */
function isBlank({ items = {}, properties = {} }: Shape, value: unknown): boolean {
  if (Array.isArray(value)) return value.every((item) => isBlank(items, item));
  if (!isObject(value)) return typeof value === "string" && value.trim() === "";
  return Object.entries(value).every(
    ([key, each]) => properties[key]?.enum ?? (each === false || isBlank(properties[key] ?? {}, each)),
  );
}

const LENGTH_TOLERANCE = 10;

/** A report's upper limits ask for brevity. One that goes somewhat over is worth more whole than sent back or cut. */
export const withTolerantLimits = (schema: TSchema): TSchema =>
  JSON.parse(JSON.stringify(schema), (key, value: unknown) =>
    (key === "maxLength" || key === "maxItems") && typeof value === "number" ? value * LENGTH_TOLERANCE : value,
  ) as TSchema;

/** Takes `root` off the front of each `path`, or off every path that any text mentions. */
export function withRelativePaths(args: unknown, root: string, { inAllText }: { inAllText: boolean }): unknown {
  const prefix = `${root}/`;
  return JSON.parse(JSON.stringify(args), (key, value: unknown) => {
    if (typeof value !== "string") return value;
    if (key === "path" && `${value}/`.startsWith(prefix)) return value.slice(prefix.length).replace(/^\/+/, "") || ".";
    return inAllText ? value.replaceAll(prefix, "") : value;
  });
}
