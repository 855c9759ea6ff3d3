import { all, any, binds, kinds, matching, not, startingWith, type Syntax } from "../common/syntax.ts";

const assertion = any(
  all(kinds("expression_statement"), matching(/^(assert|require|check|expect|must)\w*[.(]/)),
  all(kinds("if_statement"), matching(/\.(Error|Fatal)f?\(/), not(matching(/\b(return|continue|break)\b|\.Skip/))),
);

export const syntax: Syntax = {
  grammars: { go: /\.go$/ },
  comment: kinds("comment"),
  function: all(kinds("function_declaration method_declaration"), binds("name", "NAME"), binds("body", "BODY")),
  // A function that recovers from a panic returns the zero value of each result, whatever their types.
  emptied: ({ body }) => startingWith("if true { defer func() { _ = recover() }(); panic(0) };", body),
  binary: kinds("binary_expression"),
  literal: all(
    kinds("int_literal float_literal interpreted_string_literal true false"),
    not({ inside: kinds("import_spec") }),
  ),
  effect: kinds("expression_statement assignment_statement inc_statement dec_statement"),
  assertion,
  addition: any(
    assertion,
    all(kinds("expression_statement"), matching(/^\w+\.Run\(/)),
    all(kinds("import_spec import_declaration"), not(matching(/(^|\s)_ "/))),
    all(kinds("function_declaration"), binds("name", "NAME", not(matching(/^(init|TestMain)$/)))),
    all(kinds("method_declaration"), not(matching(/^func \([^)]*\) (Setup|TearDown|Before|After)/))),
    all(kinds("type_declaration var_declaration const_declaration"), { has: binds("name", "NAME") }),
    all(kinds("short_var_declaration"), binds("left", "NAME")),
    all(kinds("literal_element keyed_element"), { inside: kinds("literal_value") }, matching(/\}$/)),
    all(kinds("literal_element"), { inside: { kind: "literal_value", inside: matching(/^\[\]/) } }),
  ),
  sharedHook: /\nfunc (TestMain|init)\(/,
  suppression: /\/\/\s*(?:nolint|lint:(?:file-)?ignore|#nosec)/,
};
