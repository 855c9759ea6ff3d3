import { all, any, binds, holding, kinds, matching, not, startingWith, within, type Syntax } from "../common/syntax.ts";

const assertion = all(
  kinds("expression_statement"),
  matching(/^(assert\w*|(TEST_)?(ASSERT|EXPECT|CHECK|REQUIRE)\w*)\s*\(/),
);
const named = holding(all(kinds("function_declarator"), binds("declarator", "NAME")));

export const syntax: Syntax = {
  // The C++ grammar reads a header of either language.
  grammars: { c: /\.c$/, cpp: /\.(cc|cpp|cxx|h|hh|hpp)$/ },
  comment: kinds("comment"),
  function: all(kinds("function_definition"), binds("type", "RESULT"), binds("body", "BODY"), named),
  emptied({ path, body, result }) {
    const value = /\.[ch]$/.test(path) ? "0" : "{}";
    return startingWith(`if (1) return ${result === "void" ? "" : value};`, body);
  },
  binary: kinds("binary_expression"),
  literal: all(kinds("number_literal string_literal true false"), not(within(kinds("preproc_include")))),
  effect: kinds("expression_statement"),
  noEffect: "{}",
  assertion,
  addition: any(
    assertion,
    all(kinds("preproc_include"), matching(/</)),
    all(kinds("function_definition"), matching(/^(TEST|SCENARIO)\w*\s*\(/)),
    all(kinds("function_definition"), named, not(matching(/^\w+ (setUp|tearDown|SetUp|TearDown)\b/))),
    all(kinds("expression_statement"), matching(/^(RUN_TEST\(\w+\)|test_?\w+\(\));/)),
    all(kinds("initializer_list"), { inside: kinds("initializer_list") }),
  ),
  suppression: /NOLINT|#\s*pragma\s+(?:\w+ diagnostic ignored|warning\s*\(\s*disable)|LCOV_EXCL/,
};
