import { all, any, binds, kinds, matching, not, within, type Syntax } from "../common/syntax.ts";

const assertion = any(
  kinds("assert_statement"),
  all(kinds("expression_statement"), matching(/^([\w.]+\.)?(assert\w*|raises)\(/)),
  all(kinds("with_statement"), matching(/^with [\w.]*(raises|warns|assert\w+)\(/)),
);
const docstring = all(kinds("expression_statement"), { has: kinds("string") });
/** Runners call these for tests that never name them. */
const hook = matching(/^(set_?[uU]p|tear_?[dD]own|pytest_?|collect_ignore|load_tests|run$|__(eq|ne|test)__)/);
const definition = all(kinds("function_definition class_definition"), binds("name", "NAME", not(hook)));

export const syntax: Syntax = {
  grammars: { python: /\.pyi?$/ },
  comment: any(kinds("comment"), docstring),
  function: all(
    kinds("function_definition"),
    binds("name", "NAME", not(matching(/^__(init|new|post_init)__$/))),
    binds("body", "BODY"),
  ),
  emptied({ body }) {
    const nothing = /^\s*yield\b/m.test(body) ? "yield from ()" : "return None";
    // The docstring stays, or a test that only reads it would seem to check the code.
    const [doc] = /^[ru]?("""|'''|"|')(?:\\[^]|(?!\1)[^\\])*\1/i.exec(body) ?? [];
    return doc ? `${doc}; ${nothing}` : nothing;
  },
  binary: kinds("binary_operator boolean_operator comparison_operator"),
  literal: all(kinds("integer float string true false"), not({ inside: docstring }), not(within(kinds("type")))),
  effect: all(
    any(all(kinds("expression_statement"), not(docstring)), kinds("raise_statement")),
    within(kinds("function_definition")),
  ),
  noEffect: "pass",
  assertion,
  addition: any(
    assertion,
    kinds("import_statement"),
    all(kinds("import_from_statement"), { pattern: "$NAME" }, not(matching(/\*$/))),
    all(kinds("dotted_name"), { pattern: "$NAME", inside: kinds("import_from_statement") }),
    all(definition, not({ inside: kinds("decorated_definition") })),
    all(kinds("decorated_definition"), { has: definition }, not(matching(/autouse/))),
    all(
      kinds("expression_statement"),
      { has: all(kinds("assignment"), binds("left", "NAME", all(kinds("identifier"), not(hook)))) },
      not(matching(/[mM]ock|patch|setattr/)),
    ),
    all(kinds("tuple list dictionary call"), { inside: kinds("list tuple") }),
    all(kinds("string integer"), { inside: kinds("list tuple") }, within(kinds("decorator"))),
  ),
  docTest: />>> .*(?:\n(?![ \t]*(?:>>>|"""|'''|\r?$)).*)*/gm,
  sharedHook: /^.*conftest\.py\n[^]*(\bpytest_\w+\(|autouse|collect_ignore|\n\w+\.[\w.]+ = )/,
  isIndented: true,
  failingLine: "raise SystemExit(1)",
  suppression:
    /#\s*(?:(?:flake8|ruff):\s*)?noqa|#\s*(?:type|pyright|ty):\s*ignore|#\s*(?:mypy:|pylint:\s*(?:disable|skip)|pragma:\s*no cover)/i,
};
