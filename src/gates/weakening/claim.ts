import { chainAt, receiverOf } from "./calls.ts";
import type { Source, Span } from "./source.ts";

/** An expression with its layout and syntax taken away. */
export interface Operand {
  /** Literals, keys and operators, in order. */
  values: string[];
  /** Functions, members and types. */
  names: string[];
  variables: string[];
  text: string;
}

/** What an assertion says, in the same terms for every framework. */
export interface Claim extends Span {
  /** Such as `equal`, `not true`, `throws`, or the matcher's own name. */
  relation: string;
  operands: Operand[];
}

const CONSTANTS: Record<string, string> = { True: "true", False: "false", None: "null", nil: "null" };
const LITERAL = /^(["\d]|(true|false|null|undefined|NaN|Infinity)$)/;
export const OPERATOR = /^([-+*/%!<>]|[=!<>]=|&&|\|\||not|in|is|or|and)$/;
const SYNTAX = /^(function|return|const|let|var|async|await|new|lambda|mut|func)$/;

export function operandOf(source: Source, span: Span): Operand {
  const tokens = source.tokens(span);
  const operand: Operand = { values: [], names: [], variables: [], text: "" };
  const add = (list: string[], token: string) => {
    list.push(token);
    operand.text += `${token} `;
  };
  for (const [at, written] of tokens.entries()) {
    const token = Object.hasOwn(CONSTANTS, written) ? (CONSTANTS[written] ?? "") : written.replace(/^([=!]=)=$/, "$1");
    const [previous = "", next] = [tokens[at - 1], tokens[at + 1]];
    if (next === ":" && /^[{,]$/.test(previous)) add(operand.values, `${token.replace(/^"/, "")}:`);
    else if (token === "!" && /^[\w)\]]/.test(previous) && !SYNTAX.test(previous)) continue;
    else if (LITERAL.test(token) || OPERATOR.test(token)) add(operand.values, token);
    else if (!/^[\p{L}_$]/u.test(token) || SYNTAX.test(token) || token === "as" || previous === "as") continue;
    // The prefix of a Python string.
    else if (/^[frbu]{1,2}$/.test(token) && next?.startsWith('"')) continue;
    else if (next === "(" || previous === "." || previous === "::" || /^[A-Z]/.test(token)) add(operand.names, token);
    else add(operand.variables, token);
  }
  return operand;
}

const FLUENT = /^(expect|expectTypeOf|Expect|assertThat|assertThatThrownBy|verify)$/;
const FILLER = /^(assert|require|expect|should|that|to|be|been|have|is|are|prop|debug|deep|strict|strictly|soft)$/;
const NEGATION = /^(not|no|ne|isnt|does|never)$/;
/** A matcher's words, less filler and negation; the relation; and how many arguments come before the message. */
const RELATIONS: [RegExp, string, number][] = [
  [
    /^(resolves )?(((array|list|dict|tuple|set|sequence|multi line) )?(equals?|eql?|same)|length|len|size|has size)$/,
    "equal",
    2,
  ],
  [/^(ok|true|truthy)$/, "true", 1],
  [/^(false|falsy)$/, "false", 1],
  [/^(null|none|nil|undefined)$/, "null", 1],
  [/^(if )?error$/, "error", 1],
  [/^(rejects )?(throws?|raises?|rejects|panics)( error| async| regex)?$/, "throws", 2],
  [/^(match|matches|regex|contains?|in|includes?|instance|instance of|greater|less)$/, "", 2],
];

/** Reads the assertion that starts at an offset. */
export function claimAt(source: Source, start: number): Claim {
  const keyword = source.matchAt(/assert[ \t]/y, start);
  if (keyword) {
    const end = source.seek(";\n", start);
    const [condition = { start, end }] = source.split({ start: start + keyword[0].length, end }, /,| : /y);
    return { start, end, ...truth(source, condition, false) };
  }
  const { names, calls, types, end } = chainAt(source, start);
  const [first = "", ...rest] = names;
  const isPostfix = /^should/i.test(first);
  const isFluent = isPostfix || (FLUENT.test(first) && rest.length > 0 && source.mask[start - 1] !== ".");
  const subject = isPostfix ? [receiverOf(source, start)] : (calls[0] ?? []).slice(0, 1);
  const given = isFluent ? [...subject, ...calls.slice(isPostfix ? 0 : 1).flat()] : (calls[0] ?? []);
  // Testify takes the test as its first argument.
  const spans = given.filter((span, at) => at > 0 || !/^\s*(t|s\.T\(\))$/.test(source.code(span)));
  const span = { start: isPostfix ? (subject[0]?.start ?? start) : start, end };
  const { relation, operands } = relate(source, isFluent || calls.length < 2 ? names : [first], spans);
  return { ...span, relation, operands: [...operands, ...types.map((type) => operandOf(source, type))] };
}

function relate(source: Source, names: string[], spans: Span[]): Omit<Claim, keyof Span> {
  const words = names.flatMap((name) => name.split(/_|(?<=[a-z])(?=[A-Z])/)).map((word) => word.toLowerCase());
  const isNegated = words.some((word) => NEGATION.test(word));
  const matcher =
    words.filter((word) => !FILLER.test(word) && !NEGATION.test(word)).join(" ") ||
    (spans.length > 1 && !/^(\w+,)?(assert|expect)$/.test(words.join()) ? "equal" : "true");
  const [, known, arity = Infinity] = RELATIONS.find(([pattern]) => pattern.test(matcher)) ?? [];
  const isText = (span?: Span) => span !== undefined && /^\s*"·*"\s*$/.test(source.code(span));
  // JUnit 4 puts the message first.
  const leadsWithMessage = /^assert[A-Z]/.test(names[0] ?? "") && isText(spans[0]) && !isText(spans.at(-1));
  const kept = (spans.length > arity && leadsWithMessage && known !== "throws" ? spans.slice(1) : spans).slice(
    0,
    arity,
  );
  const [subject] = kept;
  if (subject && (known === "true" || known === "false"))
    return truth(source, subject, isNegated !== (known === "false"));
  if (known === "equal") return equality(source, kept, isNegated);
  const operands = kept.map((span) => operandOf(source, span));
  if (known === "null") operands.push({ values: ["null"], names: [], variables: [], text: "null " });
  return said(known === "null" ? "equal" : known || matcher, isNegated, operands);
}

const said = (relation: string, isNegated: boolean, operands: Operand[]) => ({
  relation: isNegated ? `not ${relation}` : relation,
  operands,
});

/** Being equal to `true` is being true. */
function equality(source: Source, sides: Span[], isNegated: boolean): Omit<Claim, keyof Span> {
  const operands = sides.map((side) => operandOf(source, side));
  const flag = operands.findLastIndex(({ text }) => /^(true|false) $/.test(text));
  const other = sides[1 - flag];
  if (flag < 0 || !other) return said("equal", isNegated, operands);
  return truth(source, other, isNegated !== (operands[flag]?.text === "false "));
}

/** `assert a == b` says what `assertEqual(a, b)` says. */
export function truth(source: Source, span: Span, isNegated: boolean): Omit<Claim, keyof Span> {
  const open = span.start + (source.matchAt(/\s*/y, span.start)?.[0].length ?? 0);
  const isWrapped = source.mask[open] === "(" && !/\S/.test(source.mask.slice(source.after(open), span.end));
  if (isWrapped) return truth(source, source.inside(open), isNegated);
  if (source.split(span, /&&|\|\||\b(?:and|or)\b/y).length === 1) {
    for (const [operator, flips] of [
      [/!==?|\bis not\b/y, true],
      [/===?|\bis\b/y, false],
    ] as const) {
      const sides = source.split(span, operator);
      if (sides.length === 2) return equality(source, sides, isNegated !== flips);
    }
    const not = source.matchAt(/!|not\b/y, open)?.[0];
    if (not) return truth(source, { start: open + not.length, end: span.end }, !isNegated);
  }
  return said("true", isNegated, [operandOf(source, span)]);
}

export const isConstant = ({ names, variables }: Operand) => names.length + variables.length === 0;

/** Whether it holds or fails whatever the code under test does. */
export function isTrivial({ relation, operands }: Claim): boolean {
  if (relation === "runs") return operands.every(({ text }) => /^(pass |true )?$/.test(text));
  if (!/^(not )?(equal|true|defined)$/.test(relation)) return operands.length > 1 && operands.every(isConstant);
  const [first, second] = operands;
  return operands.every(isConstant) || (relation === "equal" && first?.text === second?.text);
}
