import { all, any, binds, kinds, matching, not, perhaps, startingWith, within, type Syntax } from "../common/syntax.ts";

const assertion = all(kinds("expression_statement"), matching(/^(\$this->|(self|static|Assert)::)?assert\w*\(/));
const EMPTY: Record<string, string> = { void: "", int: "0", float: "0.0", bool: "false", string: "''", array: "[]" };

export const syntax: Syntax = {
  grammars: { php: /\.php$/ },
  comment: kinds("comment"),
  function: all(
    kinds("function_definition method_declaration"),
    binds("name", "NAME", not(matching(/^__construct$/))),
    binds("body", "BODY"),
    // No empty value fits a class, and PHP would throw for one that does not fit.
    not({
      has: { field: "return_type", ...not(matching(/^(\?.*|.*\bnull\b.*|mixed|void|int|float|bool|string|array)$/)) },
    }),
    perhaps(binds("return_type", "RESULT")),
  ),
  emptied: ({ body, result }) => startingWith(`return ${EMPTY[result] ?? "null"};`, body),
  binary: kinds("binary_expression"),
  literal: all(kinds("integer float string boolean"), not(within(kinds("declare_statement attribute")))),
  effect: all(kinds("expression_statement"), within(kinds("compound_statement"))),
  noEffect: ";",
  assertion,
  addition: any(
    assertion,
    kinds("namespace_use_declaration"),
    all(kinds("expression_statement"), matching(/^(it|test|yield)\b/)),
    all(kinds("method_declaration function_definition"), binds("name", "NAME", not(matching(/^(setUp|tearDown)/)))),
    all(kinds("class_declaration"), binds("name", "NAME")),
    all(kinds("array_element_initializer"), matching(/\]$/)),
  ),
  suppression: /@phpstan-ignore|@psalm-suppress|phpcs:(?:ignore|disable)|@codeCoverageIgnore/,
};
