import { all, any, binds, kinds, matching, not, perhaps, startingWith, within, type Syntax } from "../common/syntax.ts";

const comment = kinds("line_comment block_comment");
const attribute = kinds("attribute_item");
const assertion = all(kinds("expression_statement macro_invocation"), matching(/^assert\w*!/));
const forTests = all(attribute, matching(/^#\[(cfg\((all\()?test\b|(\w+::)?test\b)/));

export const syntax: Syntax = {
  grammars: { rust: /\.rs$/ },
  comment,
  function: all(
    kinds("function_item"),
    binds("name", "NAME"),
    binds("body", "BODY"),
    perhaps(binds("return_type", "RESULT")),
  ),
  emptied({ body, result }) {
    const value = /^[\w:]*Result\b/.test(result) ? "Ok(Default::default())" : "Default::default()";
    return startingWith(`if true { return${result && ` ${value}`}; }`, body);
  },
  binary: kinds("binary_expression"),
  literal: all(kinds("integer_literal float_literal string_literal boolean_literal"), not(within(attribute))),
  effect: all(kinds("expression_statement"), matching(/;$/), not(matching(/^(return|debug_assert)/))),
  assertion,
  addition: any(
    assertion,
    all(kinds("use_declaration"), not(matching(/ as /))),
    all(kinds("identifier scoped_identifier"), { inside: kinds("use_list") }),
    all(kinds("function_item mod_item struct_item enum_item const_item static_item"), binds("name", "NAME")),
    all(kinds("let_declaration"), binds("pattern", "NAME")),
    all(kinds("impl_item macro_invocation"), { inside: kinds("source_file declaration_list") }),
    all(kinds("expression_statement"), { has: kinds("macro_invocation") }, not(within(kinds("block")))),
    all(kinds("tuple_expression struct_expression"), { inside: kinds("array_expression") }),
  ),
  prefix: attribute,
  inlineTests: all(kinds("mod_item function_item use_declaration impl_item struct_item const_item"), {
    follows: { ...forTests, stopBy: not(any(attribute, comment)) },
  }),
  docTest: /^[ \t]*\/\/[/!].*(?:\bassert\w*!|```).*/gm,
  suppression: /#!?\[(?:allow|expect)\(/,
};
