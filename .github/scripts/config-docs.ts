// Writes the JSON schema and the table of keys from the config schema. With --check it only reports stale files.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { format, resolveConfig } from "prettier";
import { ConfigSchema } from "../../src/config/schema.ts";
import { allowed, namedShape, type Shape } from "../../src/config/shape.ts";

const TABLE = /(?<=<!-- keys: .* -->\n)[^]*(?=<!-- end of keys -->)/;

/** The schema of the file as it is typed, where a key with a default may be left out. */
function asTyped(_: string, shape: Shape) {
  if (!shape?.required) return shape;
  const required = shape.required.filter((key) => shape.properties?.[key]?.default === undefined);
  return { ...shape, required: required.length > 0 ? required : undefined };
}

function rows(path: string, shape: Shape): string[] {
  const named = namedShape(shape);
  if (named)
    return [row(`${path}.<name>`, { ...named, description: shape.description }), ...within(`${path}.<name>`, named)];
  if (path === "columns" || path === "stages") return [groupRow(path, shape)];
  return shape.properties ? within(path, shape) : [row(path, shape)];
}

function within(path: string, shape: Shape): string[] {
  if (shape.items) return within(`${path}[]`, shape.items);
  const { properties = {}, description } = shape.anyOf?.find((option) => option.properties) ?? shape;
  return Object.entries(properties).flatMap(([key, child]) =>
    rows(path ? `${path}.${key}` : key, { description, ...child }),
  );
}

function groupRow(path: string, { properties = {}, description }: Shape): string {
  const members = Object.entries(properties);
  const defaults = members.map(([id, shape]) => `${id} ${defaultOf(shape)}`);
  return row(`${path}.<id>`, { ...members[0]?.[1], description }, defaults.join(", "));
}

function row(path: string, shape: Shape, fallback = defaultOf(shape)): string {
  const value = allowed(shape).replace(/(, each item a mapping)? \(.*\)/, "");
  return `| \`${path}\` | ${value} | ${shape.description}${fallback && ` Default: ${fallback}.`} |`;
}

const defaultOf = ({ default: value }: Shape) =>
  value === undefined || typeof value === "object" ? "" : `\`${value}\``;

async function update(name: string, rewrite: (current: string) => string) {
  const filepath = resolve(import.meta.dirname, "../..", name);
  const current = readFileSync(filepath, "utf8");
  const fresh = await format(rewrite(current), { ...(await resolveConfig(filepath)), filepath });
  if (fresh === current) return;
  if (!process.argv.includes("--check")) return writeFileSync(filepath, fresh);
  console.error(`${name} is stale. Run "npm run docs".`);
  process.exitCode = 1;
}

const table = ["| Key | Value | Meaning |", "| --- | --- | --- |", ...within("", ConfigSchema)].join("\n");
// Prettier would pad every row to the length of the longest.
await update("docs/configuration.md", (page) => page.replace(TABLE, () => `\n<!-- prettier-ignore -->\n${table}\n\n`));
await update("docs/castle.schema.json", () =>
  JSON.stringify({ $schema: "http://json-schema.org/draft-07/schema#", ...ConfigSchema }, asTyped),
);
