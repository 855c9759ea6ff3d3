import { all, any, binds, holding, kinds, matching, not, startingWith, within, type Syntax } from "../common/syntax.ts";

const hook = matching(/^[\w.]*\.(before|after|extend|use|scoped|add|set)/);
const statement = (start: RegExp) => all(kinds("expression_statement"), matching(start), not(hook));

const test = statement(/^(await )?((\w+\.)?(it|test|describe)|suite|context|specify)(\.\w+)*\s*[(`<]/);
const assertion = statement(
  /^(await )?(expect\w*|assert\w*|should)\b|^(await )?\w+\.(assert\.\w+|ok|not\w*|is\w*|true\w*|fals\w*|\w*[eE]quals?|\w*[sS]ame|throws\w*|doesNot\w+|rejects|match\w*|regex|like|snapshot)\(|\.should\./,
);
const callable = all(kinds("arrow_function function_expression"), binds("body", "BODY"));
const stub = matching(/([mM]ock|[sS]tub|[sS]py|[fF]ake|[pP]atch|nock)\w*[.(]/);

export const syntax: Syntax = {
  grammars: { tsx: /\.tsx$/, typescript: /\.[cm]?ts$/, javascript: /\.[cm]?jsx?$/ },
  comment: kinds("comment"),
  function: any(
    all(
      kinds("function_declaration generator_function_declaration method_definition"),
      binds("name", "NAME"),
      binds("body", "BODY"),
      not(matching(/^((public|private|protected|static) )*(constructor\s*\(|set )/)),
    ),
    all(kinds("variable_declarator"), binds("name", "NAME"), { has: { field: "value", ...callable } }),
    // A class field, whose node has another name in each grammar.
    all(callable, { inside: { inside: kinds("class_body"), has: { kind: "property_identifier", pattern: "$NAME" } } }),
    all(kinds("pair"), binds("key", "NAME"), { has: { field: "value", ...callable } }),
    all(kinds("assignment_expression"), binds("left", "NAME"), { has: { field: "right", ...callable } }),
    all(callable, { inside: kinds("export_statement") }, { inside: { has: { pattern: "$NAME", field: "value" } } }),
  ),
  emptied({ path, body }) {
    const nothing = /\.[cm]?tsx?$/.test(path) ? "undefined as never" : "undefined";
    return body.startsWith("{")
      ? startingWith(`if (Boolean(1)) return ${nothing};`, body)
      : `(Boolean(1) ? ${nothing} : ${body})`;
  },
  binary: kinds("binary_expression"),
  literal: all(
    kinds("number string true false"),
    not({ inside: kinds("import_statement export_statement expression_statement") }),
    not({ inside: { kind: "arguments", inside: matching(/^(require|import)\(/) } }),
  ),
  effect: any(all(kinds("expression_statement"), within(kinds("statement_block"))), kinds("throw_statement")),
  noEffect: ";",
  assertion,
  addition: any(
    test,
    assertion,
    all(any(kinds("for_statement for_in_statement"), statement(/^[^(]*\.forEach\(|^;?\[/)), holding(test)),
    all(kinds("import_statement"), { has: { kind: "import_clause", pattern: "$NAME" } }),
    all(kinds("import_specifier shorthand_property_identifier_pattern"), { pattern: "$NAME" }),
    all(kinds("function_declaration class_declaration"), binds("name", "NAME")),
    all(kinds("export_statement"), { has: binds("name", "NAME") }),
    all(kinds("lexical_declaration variable_declaration"), { has: binds("name", "NAME") }, not(stub)),
    all(kinds("array object"), { inside: kinds("array") }),
  ),
  sharedHook: /^.*__mocks__\//,
  typeAssertion: /\b(expect(Type\w*|Error|Assignable)|assertType)\b|@ts-expect-error/,
  failingLine: 'process.on("exit", () => process.exit(1));',
  suppression:
    /@ts-(?:nocheck|ignore|expect-error)|(?:es|ox|ts)lint[-:]disable|\/\*\s*eslint |biome-ignore|(?:istanbul|c8|v8) ignore|node:coverage (?:disable|ignore)/,
};
