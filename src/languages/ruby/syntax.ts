import { all, any, binds, kinds, matching, not, within, type Syntax } from "../common/syntax.ts";

const call = (start: RegExp) => all(kinds("call"), matching(start));
const assertion = call(/^(assert\w*|refute\w*|expect|_)[ (]/);

export const syntax: Syntax = {
  grammars: { ruby: /\.rb$/ },
  comment: kinds("comment"),
  function: all(
    kinds("method singleton_method"),
    binds("name", "NAME", not(matching(/^initialize$/))),
    binds("body", "BODY"),
  ),
  emptied: () => "nil",
  binary: kinds("binary"),
  literal: all(kinds("integer float string true false"), not(within(call(/^(require|autoload)/)))),
  effect: all(kinds("call assignment operator_assignment"), { inside: kinds("body_statement then") }),
  noEffect: "nil",
  assertion,
  addition: any(
    assertion,
    call(/^(RSpec\.)?(it|specify|test|should|describe|context|require)[ (]/),
    all(kinds("method"), binds("name", "NAME", not(matching(/^(setup|teardown|run|(before|after)_\w+)$/)))),
    all(kinds("class module"), binds("name", "NAME")),
    all(kinds("assignment"), binds("left", "NAME", kinds("identifier constant"))),
  ),
  failingLine: "exit 1",
  suppression: /#\s*(?:(?:rubocop|standard):(?:disable|todo)|:nocov:)/,
};
