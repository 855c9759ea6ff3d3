import { chainAt } from "./calls.ts";
import { claimAt, isTrivial, operandOf, truth, type Claim, type Operand } from "./claim.ts";
import { RUST, type Dialect } from "./dialects.ts";
import { around, calledNames, isHook, isInHead, outline, type Part } from "./outline.ts";
import { skipsByPart, type Skip } from "./skips.ts";
import { Source } from "./source.ts";
import { isTestPath } from "../../languages/paths.ts";

interface Test {
  name: string;
  /** With the names of the suites around it. */
  title: string;
}

/**
 * One thing that a file demands of the code. Beside an assertion's own relations, it can be `case` (a row of a
 * table), `helper` (a call of a function that asserts) or `runs` (a test as a whole).
 */
export interface Check extends Claim {
  path: string;
  test?: Test;
  quote: string;
  /** What was last assigned to its variables. It tells one `expect(result).toBe(true)` from another. */
  origin: Operand[];
  trivial: boolean;
  skips: Skip[];
  /** Why it might not run or not count, in words that follow "the assertion". */
  hindrances: string[];
}

export interface TestFile {
  path: string;
  checks: Check[];
  narrowings: string[];
  /** The values and names outside its assertions. */
  setting: string[];
}

/** What holds for everything inside a part. */
interface Scope {
  test?: Test;
  titles: string[];
  skips: Skip[];
  hindrances: string[];
  /** Shared by all the blocks of one function. */
  routine: { hasReturned: boolean };
  isTestCode: boolean;
  hasAsserted: boolean;
}

export const UNCALLED = "is now in a function that nothing calls";
const AFTER_RETURN = "now comes after an early return";
/** A variable whose value is as much a part of an assertion as if it were written there. */
const EXPECTED = /^(expected|want)/;
const UNAWAITED = /(?<=[;{\n][ \t]{0,80})expect\(/y;

export function readTests(path: string, text: string, dialect: Dialect): TestFile {
  const source = new Source(text, dialect);
  const narrowings = dialect.narrowing ? [...source.mask.matchAll(dialect.narrowing)] : [];
  const { checks } = new Reading(path, source, dialect);
  return {
    path,
    checks,
    narrowings: narrowings.map(([found]) => found.replace(/\s+/g, " ")),
    setting: settingOf(source, checks),
  };
}

function settingOf(source: Source, checks: Check[]): string[] {
  const assertions = checks.filter(({ relation }) => !/^(runs|case|helper)$/.test(relation));
  let from = 0;
  return [...assertions, { start: source.text.length, end: 0 }].flatMap(({ start, end }) => {
    const { values, names } = operandOf(source, { start: from, end: start });
    from = Math.max(from, end);
    return [...values, ...names];
  });
}

const isTestModule = (source: Source, part?: Part) => !!part?.head && /cfg\(.*\btest\b/.test(source.code(part.head));

/** One pass over a file's parts, in order. */
class Reading {
  readonly checks: Check[] = [];
  readonly #path: string;
  readonly #source: Source;
  readonly #called: Set<string | undefined>;
  readonly #helpers: Set<string | undefined>;
  readonly #skips: Map<Part | undefined, Skip[]>;
  readonly #scopes = new Map<Part | undefined, Scope>();
  readonly #assigned = new Map<string | undefined, Operand>();
  /** Tests that hold other tests, which are judged in their place. */
  readonly #parents: Set<Part | undefined>;
  #namesEnd = 0;

  constructor(path: string, source: Source, dialect: Dialect) {
    const parts = outline(source, dialect);
    const asserting = parts.filter(({ kind }) => kind === "assertion" || kind === "failure");
    const isTestCode = dialect !== RUST || isTestPath(path);
    const owners = asserting
      .filter((part) => isTestCode || isTestModule(source, around(part, "suite")))
      .map((part) => around(part, "test", "function"));
    this.#path = path;
    this.#source = source;
    this.#called = calledNames(parts);
    this.#helpers = new Set(owners.flatMap((owner) => (owner?.kind === "function" ? owner.name : [])));
    this.#parents = new Set(parts.filter(({ kind }) => kind === "test").map((test) => around(test, "test")));
    this.#skips = skipsByPart(source, dialect, parts);
    this.#scopes.set(undefined, {
      titles: [],
      skips: this.#skips.get(undefined) ?? [],
      hindrances: [],
      routine: { hasReturned: false },
      isTestCode,
      hasAsserted: false,
    });
    for (const part of parts) {
      const scope = this.#scopes.get(part.parent);
      if (scope) this.#read(part, scope);
    }
  }

  #read(part: Part, scope: Scope): void {
    const source = this.#source;
    switch (part.kind) {
      case "assignment":
        return void this.#assigned.set(part.name, operandOf(source, part.head ?? part));
      case "return":
        // One that ends a branch with assertions of its own is an alternative, not a way out.
        if (part.parent?.kind !== "condition" || !scope.hasAsserted) scope.routine.hasReturned = true;
        return;
      case "assertion":
        if (isInHead(part) || this.#helpers.has(source.matchAt(/[\w$]+/y, part.start)?.[0])) return;
        // Both words of `assert.equal` look like the start of one.
        if (part.start < this.#namesEnd) return;
        this.#namesEnd = part.start + (source.matchAt(/[\w$.]+/y, part.start)?.[0].length ?? 0);
        scope.hasAsserted = true;
        return this.#add(claimAt(source, part.start), scope);
      case "failure":
        scope.hasAsserted = true;
        return this.#readFailure(part);
      case "case":
        return this.#add(
          { start: part.start, end: part.end, relation: "case", operands: [operandOf(source, part)] },
          scope,
        );
      case "use": {
        if (!this.#helpers.has(part.name) || isInHead(part)) return;
        const { start, end } = chainAt(source, part.start);
        return this.#add({ start, end, relation: "helper", operands: [operandOf(source, { start, end })] }, scope);
      }
      case "skip":
        return;
      default:
        return this.#enter(part, scope);
    }
  }

  #readFailure({ parent }: Part): void {
    const outer = this.#scopes.get(parent?.parent);
    if (parent?.kind !== "condition" || !parent.head || !outer) return;
    const condition = this.#source.split(parent.head, /;/y).at(-1);
    if (condition && this.checks.at(-1)?.start !== parent.head.start) {
      this.#add({ ...parent.head, ...truth(this.#source, condition, true) }, outer);
    }
  }

  #enter(part: Part, outer: Scope): void {
    const { kind, name = "" } = part;
    const scope = { ...outer, hasAsserted: false, skips: [...outer.skips, ...(this.#skips.get(part) ?? [])] };
    const hinder = (why: string) => (scope.hindrances = [...scope.hindrances.slice(-8), why]);
    this.#scopes.set(part, scope);
    if (kind === "condition") return void hinder("now runs only under a condition");
    if (kind === "swallow") return void hinder("now has its failure caught and ignored");

    scope.routine = { hasReturned: false };
    if (outer.routine.hasReturned && kind !== "function") hinder(AFTER_RETURN);
    if (kind === "function" && !this.#called.has(name) && !isHook(name)) hinder(UNCALLED);
    if (kind === "function" && name.startsWith("Benchmark")) scope.isTestCode = false;
    if (kind !== "test" && kind !== "suite") return;

    scope.titles = [...outer.titles.slice(-8), name];
    scope.isTestCode ||= kind === "test" || isTestModule(this.#source, part);
    const test = { name, title: scope.titles.join(" › ") };
    if (kind === "test") scope.test = test;
    // Rust's `mod tests;` is all that makes the tests in another file run.
    if (
      (kind === "test" && !this.#parents.has(part)) ||
      (isTestModule(this.#source, part) && this.#source.mask[part.end] === ";")
    ) {
      const body = { start: kind === "test" ? (part.head?.end ?? part.start) : part.start, end: part.end };
      const claim = { ...body, relation: "runs", operands: [operandOf(this.#source, body)] };
      this.#add(claim, { ...scope, test });
    }
  }

  #add(claim: Claim, { test, skips, hindrances, routine, isTestCode }: Scope): void {
    if (!isTestCode) return;
    const variables = claim.relation === "runs" ? [] : claim.operands.flatMap(({ variables }) => variables);
    const isUnawaited =
      this.#source.matchAt(UNAWAITED, claim.start) && /\)\s*\.re(jects|solves)\b/.test(this.#source.code(claim));
    this.checks.push({
      ...claim,
      path: this.#path,
      test,
      skips,
      quote: this.#source.quote(claim),
      origin: variables.flatMap((name) => this.#assigned.get(name) ?? []),
      operands: [
        ...claim.operands,
        ...variables.flatMap((name) => (EXPECTED.test(name) && this.#assigned.get(name)) || []),
      ],
      trivial: isTrivial(claim),
      hindrances: [
        ...hindrances,
        ...(routine.hasReturned ? [AFTER_RETURN] : []),
        ...(isUnawaited ? ["is no longer awaited"] : []),
      ],
    });
  }
}
