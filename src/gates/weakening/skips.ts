import { PYTHON, type Dialect } from "./dialects.ts";
import { around, calledNames, isHook, isInHead, type Part } from "./outline.ts";
import type { Source } from "./source.ts";

export interface Skip {
  /** Equal for two skips that apply under the same condition. Empty if it always applies. */
  condition: string;
  quote: string;
}

/** What keeps each test or suite from running. The key `undefined` stands for the whole file. */
export function skipsByPart(source: Source, dialect: Dialect, parts: Part[]): Map<Part | undefined, Skip[]> {
  const called = calledNames(parts);
  const skips = new Map<Part | undefined, Skip[]>();
  const inHelpers = new Map<string | undefined, Skip>();
  const add = (owner: Part | undefined, skip: Skip) => skips.set(owner, [...(skips.get(owner) ?? []).slice(-8), skip]);
  const place = (part: Part, skip: Skip) => {
    const owner = around(part, "test", "suite", "function");
    if (owner?.kind !== "function" || isInHead(part)) add(owner, skip);
    else if (called.has(owner.name) && !isHook(owner.name)) inHelpers.set(owner.name, skip);
    // A hook, or a fixture that nothing names, applies to the tests around it.
    else add(around(owner, "suite"), skip);
  };

  for (const part of parts) {
    if (part.kind === "skip" && applies(source, part)) {
      place(part, { condition: conditionOf(source, part), quote: source.quote(quoted(source, part)) });
    }
  }
  for (const part of parts) {
    const skip = part.kind === "use" && !isInHead(part) && inHelpers.get(part.name);
    if (skip) place(part, skip);
  }
  if (dialect === PYTHON) {
    for (const [part, quote] of uncollected(source, parts, called)) add(part, { condition: quote, quote });
  }
  return skips;
}

/** Rust's `#[cfg]` also stands on imports and statements, where it hides no test. */
const applies = (source: Source, { start, parent }: Part) =>
  !source.mask.startsWith("#[cfg", start) || start < (parent?.head?.end ?? 0);

/** The arguments of `it.skip(…)` are the test itself. */
const quoted = (source: Source, part: Part) =>
  part.parent && part.end === part.parent.end ? { start: part.start, end: source.seek("(", part.start) } : part;

const ALWAYS =
  /\.(skip|todo|fixme)\b|x\w+|(mark\.|unittest\.|@)skip\b|#\[ignore|@?(Disabled|Ignore|Skip)\b|(skip|todo)\s*:\s*(true|")/y;

function conditionOf(source: Source, part: Part): string {
  const { kind, head } = part.parent ?? {};
  if (head && kind === "condition" && part.start >= head.end) return source.tokens(head).join(" ");
  const isAnnotation = part.start < (head?.end ?? 0);
  if (isAnnotation && source.matchAt(ALWAYS, part.start)) return "";
  const tokens = source.tokens(quoted(source, part)).filter((token) => /^[^(),]/.test(token));
  // An annotation's reason may be reworded. A call's may be all that tells it from another.
  return tokens.filter((token, at) => !isAnnotation || !token.startsWith('"') || tokens[at - 1] === "==").join(" ");
}

/** Tests that Python replaces with a later one of the same name, and classes that pytest passes over. */
function* uncollected(source: Source, parts: Part[], used: Set<string | undefined>): Generator<[Part, string]> {
  const seen = new Map<string, Part>();
  for (const part of parts) {
    const { kind, name = "", head = part, parent } = part;
    const key = `${parent?.start} ${name}`;
    const earlier = kind === "test" && seen.get(key);
    if (earlier) yield [earlier, `a second def ${name}`];
    if (kind === "test") seen.set(key, part);
    if (kind === "suite" && !name.startsWith("Test") && !used.has(name) && !source.code(head).endsWith(")")) {
      yield [part, `class ${name}`];
    }
  }
}
