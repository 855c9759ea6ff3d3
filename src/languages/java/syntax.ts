import { all, any, binds, kinds, matching, not, startingWith, within, type Syntax } from "../common/syntax.ts";

const assertion = all(kinds("expression_statement"), matching(/^(\w+\.)?(assert\w*|verify)\(/));
const hook = matching(/@(Before\w*|After\w*|\w*Rule|Override|Mock\w*|Spy|RegisterExtension)\b|\b(setUp|tearDown)\(/);
const EMPTY: Record<string, string> = { void: "", boolean: "false", String: '""' };

export const syntax: Syntax = {
  grammars: { java: /\.java$/ },
  comment: kinds("line_comment block_comment"),
  function: all(kinds("method_declaration"), binds("name", "NAME"), binds("body", "BODY"), binds("type", "RESULT")),
  emptied: ({ body, result }) =>
    startingWith(`if (true) return ${EMPTY[result] ?? (/^[a-z]+$/.test(result) ? "0" : "null")};`, body),
  binary: kinds("binary_expression"),
  literal: all(kinds("decimal_integer_literal string_literal true false"), not(within(kinds("annotation")))),
  effect: kinds("expression_statement throw_statement"),
  noEffect: ";",
  assertion,
  addition: any(
    assertion,
    kinds("import_declaration"),
    all(kinds("method_declaration"), matching(/^@\w*Test\b/)),
    all(kinds("method_declaration"), binds("name", "NAME"), not(hook)),
    all(kinds("class_declaration enum_declaration interface_declaration record_declaration"), binds("name", "NAME")),
    all(kinds("field_declaration local_variable_declaration"), { has: binds("name", "NAME") }, not(hook)),
    all(kinds("string_literal"), { inside: kinds("element_value_array_initializer") }),
    all(kinds("method_invocation"), matching(/^(Arguments\.of|arguments)\(/)),
  ),
  suppression: /@Suppress(?:FB)?Warnings|CHECKSTYLE[:.]OFF|spotless:off|NOPMD/,
};
