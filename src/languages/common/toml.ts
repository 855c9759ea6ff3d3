import { parse } from "smol-toml";
import { isTable } from "./json.ts";

/** A file that does not parse is empty here. Its own tool says what is wrong with it. */
export function parseToml(text: string): Record<string, unknown> {
  try {
    return parse(text);
  } catch {
    return {};
  }
}

export const valueAt = (value: unknown, ...keys: string[]): unknown =>
  keys.reduce((found, key) => (isTable(found) ? found[key] : undefined), value);

export function tableAt(value: unknown, ...keys: string[]): Record<string, unknown> {
  const found = valueAt(value, ...keys);
  return isTable(found) ? found : {};
}
