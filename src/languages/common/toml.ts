import { parse } from "smol-toml";
import { orElse } from "../../base/or-else.ts";
import { isTable } from "./json.ts";

/** A file that does not parse is empty here. Its own tool says what is wrong with it. */
export const parseToml = (text: string): Record<string, unknown> => orElse(() => parse(text), {});

export const valueAt = (value: unknown, ...keys: string[]): unknown =>
  keys.reduce((found, key) => (isTable(found) ? found[key] : undefined), value);

export function tableAt(value: unknown, ...keys: string[]): Record<string, unknown> {
  const found = valueAt(value, ...keys);
  return isTable(found) ? found : {};
}
