import { data, Evaluator, Lexer, Parser } from "@actions/expressions";
import type { IndexAccess, Logical } from "@actions/expressions/ast";
import { truthy } from "@actions/expressions/result";
import { orElse } from "../../base/or-else.ts";

export type Contexts = Record<string, object>;

const CONTEXTS = [
  "github",
  "inputs",
  "vars",
  "secrets",
  "env",
  "needs",
  "matrix",
  "strategy",
  "job",
  "runner",
  "steps",
];
const STATUS = ["always", "success", "failure", "cancelled"].map((name) => ({ name, minArgs: 0, maxArgs: 0 }));

/** Only a runner has the files. */
const HASH_FILES = { name: "hashfiles", minArgs: 1, maxArgs: 255, call: () => new data.StringData("") };

function parse(expression: string, contexts: Contexts) {
  const all = { ...Object.fromEntries(CONTEXTS.map((name) => [name, {}])), ...contexts };
  const tree = new Parser(new Lexer(expression).lex().tokens, CONTEXTS, [...STATUS, HASH_FILES]).parse();
  return [tree, JSON.parse(JSON.stringify(all), data.reviver) as data.Dictionary] as const;
}

/** Fills in each `${{ }}` as a runner would. What `contexts` lacks is empty. */
export const interpolate = (template: Scalar | undefined, contexts: Contexts): string =>
  String(template ?? "")
    .replace(/\$\{\{(.*?)\}\}/gs, (_, text: string) =>
      new Evaluator(...parse(text, contexts), new Map([[HASH_FILES.name, HASH_FILES]])).evaluate().coerceString(),
    )
    .trim();

export type Scalar = string | number | boolean | null;

/** Throws where the answer depends on something that it was not given. */
class StrictEvaluator extends Evaluator {
  override visitIndexAccess(access: IndexAccess): data.ExpressionData {
    const value = super.visitIndexAccess(access);
    if (value instanceof data.Null || value instanceof data.Array) throw new Error("This value is not known.");
    return value;
  }

  override visitLogical(logical: Logical): data.ExpressionData {
    const settles = logical.operator.lexeme === "||";
    for (const part of logical.args) {
      const value = orElse(() => this.eval(part), undefined);
      if (value && truthy(value) === settles) return value;
    }
    return super.visitLogical(logical);
  }
}

/** False only if an `if` is false whatever else is the case besides `known`. */
export function mayHold(condition: Scalar | undefined, known: Contexts): boolean {
  const expression = String(condition ?? true).replace(/^\s*\$\{\{(.*)\}\}\s*$/s, "$1");
  return orElse(() => truthy(new StrictEvaluator(...parse(expression, known)).evaluate()), true);
}
