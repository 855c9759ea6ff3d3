/** The part of JSON Schema that the config schema uses. */
export interface Shape {
  type?: string;
  description?: string;
  default?: unknown;
  properties?: Record<string, Shape>;
  required?: readonly string[];
  patternProperties?: Record<string, Shape>;
  items?: Shape;
  minItems?: number;
  anyOf?: readonly Shape[];
  enum?: readonly string[];
  const?: unknown;
  pattern?: string;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
}

/** The shape of each value, in a mapping whose keys the user names. */
export const namedShape = (shape: Shape): Shape | undefined => Object.values(shape.patternProperties ?? {})[0];

/** What a shape allows, in words that follow "expected". */
export function allowed(shape: Shape): string {
  if (shape.anyOf) return shape.anyOf.map(allowed).join(" or ");
  if (shape.enum) return `one of ${shape.enum.join(", ")}`;
  if (shape.const !== undefined) return JSON.stringify(shape.const);
  if (shape.properties) return `a mapping (${Object.keys(shape.properties).join(", ")})`;
  switch (shape.type) {
    case "object":
      return "a mapping of names to values";
    case "array":
      return shape.items?.properties ? `a list, each item ${allowed(shape.items)}` : "a list";
    case "boolean":
      return "true or false";
    case "integer":
      return `a whole number${range(shape)}`;
    case "number":
      return `a number${range(shape)}`;
    default:
      return "text";
  }
}

function range({ minimum, exclusiveMinimum, maximum }: Shape): string {
  if (exclusiveMinimum !== undefined) return ` above ${exclusiveMinimum}`;
  if (minimum === undefined) return "";
  return maximum === undefined ? ` from ${minimum}` : ` from ${minimum} to ${maximum}`;
}

/** The dotted path of every key with a fixed name. */
export const keyPaths = (shape: Shape): string[] =>
  Object.entries(shape.properties ?? {}).flatMap(([key, child]) => [
    key,
    ...keyPaths(child).map((path) => `${key}.${path}`),
  ]);
