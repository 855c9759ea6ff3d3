import { orElse } from "../../base/or-else.ts";

export const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Nothing, for text that is not JSON. */
export const parseJson = (text: string): unknown => orElse(() => JSON.parse(text), undefined);
