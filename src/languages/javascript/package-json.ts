import { isTable, parseJson } from "../common/json.ts";

export const DEPENDENCY_FIELDS = [
  "dependencies",
  "devDependencies",
  "optionalDependencies",
  "peerDependencies",
] as const;

export type Package = { [field in (typeof DEPENDENCY_FIELDS)[number] | "scripts"]?: Record<string, string> } & {
  [field: string]: unknown;
};

/** Nothing, for a file that a package manager would refuse too. A map holds only its entries that are text. */
export function parsePackage(text: string): Package | undefined {
  const value = parseJson(text);
  if (!isTable(value)) return undefined;
  for (const field of [...DEPENDENCY_FIELDS, "scripts"].filter((name) => name in value)) {
    const entries = isTable(value[field]) ? Object.entries(value[field]) : [];
    value[field] = Object.fromEntries(entries.filter(([, entry]) => typeof entry === "string"));
  }
  return value;
}

export const dependenciesOf = (manifest: Package): string[] =>
  DEPENDENCY_FIELDS.flatMap((field) => Object.keys(manifest[field] ?? {}));
