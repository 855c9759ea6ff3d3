import { Allow, parse as parsePartly } from "partial-json";
import { Type, type Static, type TObject, type TSchema } from "typebox";
import { Check, Errors } from "typebox/schema";
import { orElse } from "../base/or-else.ts";
import { STAGE_IDS } from "../config/stages.ts";
import type { DeepReadonly } from "./readonly.ts";
import type { StageId } from "./stages.ts";

// What the schemas of stored files are built from, and how a value is read and masked by its schema. Keys that a
// schema does not name are kept. A field that is added later must be optional, or older records would not open.

/** The type of a stored value. It is read-only, so that only the reducers can change the state. */
export type Stored<S extends TSchema> = DeepReadonly<Static<S>>;

/** Text that people or models wrote. Secrets in it are masked when it is saved. */
export const Prose = Type.String();

/** A name that Castle reads back: a branch, path, id, hash, time or link. Masking would break it, so it is saved as is. */
export const Id = Type.String({ identifier: true });

export const Ids = Type.Array(Id);

export const Stage = Type.Unsafe<StageId>({ ...Id, pattern: `^(${STAGE_IDS.join("|")})$|^extra-` });

/** An object in which each key is optional, and all values are alike. */
export const byKey = <K extends string, S extends TSchema>(_key: TSchema & { "~unsafe": K }, value: S) =>
  Type.Unsafe<Partial<Record<K, Static<S>>>>(Type.Record(Type.String(), value));

/** A stored file that cannot be used. */
export class RecordError extends Error {}

/** It is broken, as opposed to written by a later version of Castle. */
export class Damage extends RecordError {}

/** Reads a file of the record, or the repository's quota. `name` is what an error calls it. */
export function parseStored<S extends TSchema>(schema: S, text: string | undefined, name: string): Static<S> {
  if (text === undefined) throw new Damage(`${name} is missing.`);
  const value = parseJson(text);
  if (value === undefined) throw new Damage(`${name} is not JSON.`);
  const format = isObject(value) && (schema as Shape).properties?.format ? value.format : undefined;
  if (typeof format === "number" && format > 1)
    throw new RecordError(`${name} has format ${format}, and this Castle reads format 1. Upgrade Castle.`);
  if (fits(schema, value)) return value;
  const [, [first]] = Errors(schema, value);
  const place = first?.instancePath.slice(1).slice(0, 100) || "it";
  throw new Damage(`${name} has the wrong shape: ${place} ${first?.message}.`);
}

/** Nothing, if it is not JSON. Someone who mends a record by hand may leave a byte order mark. */
const parseJson = (text: string): unknown => orElse(() => JSON.parse(text.replace(/^\uFEFF/, "")), undefined);

/** The value of a top-level key, as far as it can be read, even from JSON that is truncated or broken elsewhere. */
export function fieldIn(text: string, key: string): unknown {
  let found = parseJson(text);
  const start = text.search(new RegExp(`"${key}"\\s*:`));
  if (found === undefined && start >= 0)
    found = orElse(() => parsePartly(`{${text.slice(start)}`, Allow.COLLECTION), undefined);
  return isObject(found) ? found[key] : undefined;
}

/** The top-level fields of a damaged file that still fit their schemas. */
export function salvage<S extends TObject>(schema: S, text = ""): Partial<Static<S>> {
  const fields = Object.entries(schema.properties).flatMap(([key, field]) => {
    const value = fieldIn(text, key);
    return fits(field, value) ? [[key, value]] : [];
  });
  return Object.fromEntries(fields) as Partial<Static<S>>;
}

export const fits = <S extends TSchema>(schema: S, value: unknown): value is Static<S> => Check(schema, value);

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** As much of JSON Schema as masking needs. */
interface Shape {
  identifier?: boolean;
  enum?: unknown[];
  const?: unknown;
  anyOf?: Shape[];
  items?: Shape;
  properties?: Record<string, Shape>;
  patternProperties?: Record<string, Shape>;
}

const PLAIN_KEY = /^[A-Za-z_]{1,20}$/;

/** A copy of `value` with `mask` applied to its prose. Text that the schema says nothing of counts as prose. */
export function maskProse<T>(schema: TSchema, value: T, mask: (text: string) => string): T {
  const walk = (each: unknown, given: Shape = {}): unknown => {
    const shape = given.anyOf?.find((option) => Check(option, each)) ?? given;
    if (typeof each === "string") return (shape.identifier ?? shape.enum ?? shape.const) ? each : mask(each);
    if (Array.isArray(each)) return each.map((item) => walk(item, shape.items));
    if (!isObject(each)) return each;
    const [anyKey] = Object.values(shape.patternProperties ?? {});
    return Object.fromEntries(
      Object.entries(each).map(([key, inner]) => {
        const known = shape.properties?.[key] ?? anyKey;
        // A model can make up keys too.
        return [known || PLAIN_KEY.test(key) ? key : mask(key), walk(inner, known)];
      }),
    );
  };
  return walk(value, schema) as T;
}
