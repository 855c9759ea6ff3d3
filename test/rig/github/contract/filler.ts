export type Schema = Record<string, any>;

const kind = (value: unknown) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);
const types = (schema: Schema): string[] => [schema.type ?? []].flat().map((t) => (t === "integer" ? "number" : t));

const FORMATS: Record<string, string> = {
  uri: "https://github.example/",
  "uri-template": "https://github.example/",
  "date-time": "2020-01-01T00:00:00Z",
  email: "someone@example.com",
};

export const resolve = (document: Schema, node: Schema): Schema =>
  node.$ref
    ? resolve(
        document,
        node.$ref
          .split("/")
          .slice(1)
          .reduce((at: Schema, key: string) => at[key], document),
      )
    : node;

/** Adds the least that a schema requires and `value` lacks, so that the fake spells out only what has meaning. */
export function fill(document: Schema, node: Schema, value: any): unknown {
  const schema = resolve(document, node);
  if (value === null) return null;
  if (value === undefined && (schema.nullable || types(schema).includes("null"))) return null;
  for (const part of schema.allOf ?? []) value = fill(document, part, value);
  const choices: Schema[] = (schema.oneOf ?? schema.anyOf ?? []).map((each: Schema) => resolve(document, each));
  const choice = choices.find((each) => fits(each, value)) ?? choices[0];
  if (choice) value = fill(document, choice, value);
  if (value === undefined) value = blank(schema);

  if (kind(value) === "array") return value.map((item: unknown) => fill(document, schema.items ?? {}, item));
  if (kind(value) !== "object") return value;
  // The description requires a few keys, such as a label's `archived_at`, of which it says nothing else.
  const unlisted = (schema.required ?? []).filter((key: string) => schema.properties && !schema.properties[key]);
  const filled = { ...Object.fromEntries(unlisted.map((key: string) => [key, null])), ...value };
  for (const [key, property] of Object.entries<Schema>(schema.properties ?? {}))
    if (value[key] !== undefined || schema.required?.includes(key)) filled[key] = fill(document, property, value[key]);
  return filled;
}

function fits(schema: Schema, value: any) {
  if (value === undefined) return types(schema).includes("null");
  if (!types(schema).includes(kind(value))) return false;
  return kind(value) !== "object" || Object.keys(value).every((key) => schema.properties?.[key]);
}

function blank(schema: Schema) {
  if (schema.enum) return schema.enum[0];
  const blanks: Schema = { string: FORMATS[schema.format] ?? "", number: 0, boolean: false, array: [] };
  return blanks[types(schema)[0] ?? "object"] ?? {};
}
