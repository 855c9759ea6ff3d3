import type { Check } from "./checks.ts";
import { isConstant, OPERATOR, type Operand } from "./claim.ts";

/** What the change as a whole explains about an assertion that reads differently now. */
export interface Context {
  /** Values and names that the tests have more of outside assertions: in constants, tables and calls of helpers. */
  moved: Set<string>;
  /** Names that the product's code no longer has. */
  retired: Set<string>;
}

/** Matchers that accept more than the value in their place did. */
const LOOSE = /^(any|anything|ANY|Any|Anything|approx|closeTo|\w+Containing|\w+Matching)$/;

const valuesOf = (operands: Operand[]) => operands.flatMap(({ values }) => values);
const namesOf = (operands: Operand[]) => operands.flatMap(({ names }) => names);

/** Whether `now` demands all that `was` did, in other words. */
export function covers(now: Check, was: Check, context: Context): boolean {
  if (now.trivial && !was.trivial) return false;
  const names = new Set(namesOf([...now.operands, ...now.origin]));
  const earlier = new Set(namesOf(was.operands));
  const isKept = (name: string) => names.has(name) || context.moved.has(name) || context.retired.has(name);
  if (![...earlier].every(isKept) || namesOf(now.operands).some((name) => LOOSE.test(name) && !earlier.has(name))) {
    return false;
  }
  if (now.relation !== was.relation) return isSharper(now, was);
  return [now.operands, now.operands.toReversed()].some(
    (operands) => grows(operands, was) || generalises(operands, was.operands, context),
  );
}

/** `toBeDefined()` becomes `toBe(3)`. */
function isSharper(now: Check, was: Check): boolean {
  const [subject, expected] = now.operands;
  const isVague =
    /^(true|defined)$/.test(was.relation) || (was.relation === "not equal" && was.operands[1]?.text === "null ");
  const isFalsy = /^(null|undefined|0|") $/.test(expected?.text ?? "null ");
  return isVague && now.relation === "equal" && !isFalsy && subject?.text === was.operands[0]?.text;
}

/** The same values, and at most a new argument or a new field. */
function grows(now: Operand[], was: Check): boolean {
  const added = surplus(valuesOf(now), valuesOf(was.operands));
  if (!added || added.some((value) => OPERATOR.test(value))) return false;
  if (added.length === 0 || added.some((value) => value.endsWith(":"))) return true;
  // A list that is expected to be longer is another expectation.
  const texts = new Set(now.map(({ values }) => values.join()));
  const lists = was.relation === "case" ? [] : was.operands.filter(isConstant);
  return lists.every(({ values }) => texts.has(values.join()));
}

/** Values have given way to variables, and are now found elsewhere. */
function generalises(now: Operand[], was: Operand[], { moved }: Context): boolean {
  const lost = surplus(valuesOf(was), valuesOf(now));
  return lost !== undefined && lost.length > 0 && lost.every((value) => moved.has(value));
}

/** What `longer` has beyond `shorter`, if it has all of that in order. */
function surplus(longer: string[], shorter: string[]): string[] | undefined {
  let matched = 0;
  const extra: string[] = [];
  for (const value of longer) {
    if (value === shorter[matched]) matched++;
    else extra.push(value);
  }
  return matched === shorter.length ? extra : undefined;
}

/** Whether the variables of `now` still come from the inputs that those of `was` came from. */
export function hasSameOrigin(now: Check, was: Check, { moved }: Context): boolean {
  const values = new Set(valuesOf([...now.origin, ...now.operands]));
  return valuesOf(was.origin).every(
    (value) => values.has(value) || (now.origin.length === 0 && moved.has(value)) || value.endsWith(":"),
  );
}
