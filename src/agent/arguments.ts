import type { TSchema } from "typebox";
import { Check } from "typebox/value";

interface Shape {
  type?: string;
  enum?: unknown[];
  items?: Shape;
  properties?: Record<string, Shape>;
  required?: string[];
}

/**
 * A call's arguments as the model meant them. Models send null or a blank for "left out", and JSON in a string for a
 * list or an object. Pi would refuse these or take them literally, even as a file that holds the text "null".
 */
export function asMeant(schema: TSchema, given: unknown): unknown {
  const { type, items = {}, properties = {}, required = [] } = schema as Shape;
  const value = typeof given === "string" && (type === "array" || type === "object") ? parsed(given, type) : given;
  if (Array.isArray(value)) return value.map((item) => asMeant(items, item));
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, each]) => [key, asMeant(properties[key] ?? {}, each)] as const);
  return Object.fromEntries(
    entries.filter(([key, each]) => each !== null && (required.includes(key) || !isLeftOut(properties[key], each))),
  );
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

function parsed(text: string, type: "array" | "object"): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return value === null || (isObject(value) && Array.isArray(value) === (type === "array")) ? value : text;
  } catch {
    return text;
  }
}

const isLeftOut = (shape: Shape = {}, value: unknown) =>
  isBlank(shape, value) && (typeof value === "string" || !Check(shape, value));

/** An enum has no blank value, so a model that fills in an empty form picks any. */
function isBlank({ items = {}, properties = {} }: Shape, value: unknown): boolean {
  if (Array.isArray(value)) return value.every((item) => isBlank(items, item));
  if (!isObject(value)) return typeof value === "string" && value.trim() === "";
  return Object.entries(value).every(([key, each]) => properties[key]?.enum ?? isBlank(properties[key] ?? {}, each));
}
