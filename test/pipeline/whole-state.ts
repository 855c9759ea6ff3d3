import { newState, State } from "../../src/pipeline/state.ts";

/** A state that fits the schema: these fields, a new issue's for the rest, and blanks for what they leave out. */
export const wholeState = (issue: number, fields: object = {}): State => fill(State, { ...newState(issue), ...fields });

function fill(schema, value) {
  if (schema.type === "array") return (value ?? []).map((item) => fill(schema.items, item));
  if (schema.type !== "object")
    return value ?? schema.enum?.[0] ?? { string: "", number: 0, boolean: false }[schema.type];
  const [anyKey] = Object.values(schema.patternProperties ?? {});
  const keys = new Set([
    ...Object.keys(value ?? {}).filter((key) => value[key] !== undefined),
    ...(schema.required ?? []),
  ]);
  return Object.fromEntries(
    [...keys].map((key) => [key, fill(schema.properties?.[key] ?? anyKey ?? {}, value?.[key])]),
  );
}
