import { all, any, binds, kinds, matching, not, startingWith, within, type Syntax } from "../common/syntax.ts";

const assertion = all(kinds("expression_statement"), matching(/^(await )?\w*Assert\.|\.Should\w*\(/));
const hook = matching(/\[\w*(SetUp|TearDown|Initializer?|Cleanup)\b|\b(override|InitializeAsync)\b/);

export const syntax: Syntax = {
  grammars: { csharp: /\.cs$/ },
  comment: kinds("comment"),
  function: all(
    kinds("method_declaration"),
    binds("name", "NAME"),
    binds("body", "BODY", kinds("block")),
    binds("returns", "RESULT"),
  ),
  emptied: ({ body, result }) =>
    startingWith(`if (System.Environment.ProcessorCount > 0) return${result === "void" ? "" : " default!"};`, body),
  binary: kinds("binary_expression"),
  literal: all(kinds("integer_literal string_literal boolean_literal"), not(within(kinds("attribute")))),
  effect: kinds("expression_statement throw_statement"),
  noEffect: "{}",
  assertion,
  addition: any(
    assertion,
    all(kinds("using_directive"), not(matching(/=/))),
    all(kinds("method_declaration"), binds("name", "NAME"), not(hook)),
    all(kinds("class_declaration record_declaration"), binds("name", "NAME")),
    all(kinds("attribute_list"), matching(/^\[(InlineData|TestCase|DataRow)\(/)),
  ),
  suppression: /#pragma warning disable|#nullable disable|\[(?:SuppressMessage|ExcludeFromCodeCoverage)/,
};
