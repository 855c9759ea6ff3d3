/** The smallest report that Castle accepts. A plan needs a spec, or its tests, only in order to proceed. */
export function reportFor(schema, given) {
  const { specs, tests } = schema?.properties ?? {};
  const needed = { ...(specs && { specs: [{}] }), ...(tests && { tests: {} }) };
  return fill(schema, (given?.outcome ?? "proceed") === "proceed" ? { ...needed, ...given } : given);
}

/** The smallest value that fits `schema`, with `given` merged over it at every depth, list items included. */
export function fill(schema, given?) {
  if (!schema) return given;
  if (schema.anyOf) return fill(schema.anyOf.find((branch) => suits(branch, given)) ?? schema.anyOf[0], given);
  if (Array.isArray(given)) return given.map((item) => fill(schema.items, item));
  if (schema.type === "object" && (given === undefined || isObject(given))) {
    const keys = new Set<string>([...(schema.required ?? []), ...Object.keys(given ?? {})]);
    return Object.fromEntries([...keys].map((key) => [key, fill(schema.properties?.[key], given?.[key])]));
  }
  return given === undefined ? smallest(schema) : given;
}

function smallest(schema) {
  if ("const" in schema) return schema.const;
  if (schema.enum) return schema.enum[0];
  switch ([schema.type].flat()[0]) {
    case "array":
      return Array.from({ length: schema.minItems ?? 0 }, () => fill(schema.items));
    case "integer":
    case "number":
      return schema.minimum ?? (schema.exclusiveMinimum ?? -1) + 1;
    case "boolean":
      return false;
    case "null":
      return null;
    default:
      return (schema.examples?.[0] ?? "Scripted text").padEnd(schema.minLength ?? 0, ".").slice(0, schema.maxLength);
  }
}

const isObject = (value) => typeof value === "object" && value !== null;

function suits(schema, given) {
  if (!schema || given === undefined) return true;
  if ("const" in schema) return schema.const === given;
  if (schema.enum) return schema.enum.includes(given);
  if (Array.isArray(given)) return schema.type === "array";
  if (!isObject(given)) return true;
  return schema.type === "object" && Object.keys(given).every((key) => suits(schema.properties?.[key], given[key]));
}
