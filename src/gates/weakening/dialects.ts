import type { Lexicon } from "./source.ts";

/** How one language's test frameworks look. Patterns run on a `Source`'s mask. */
export interface Dialect extends Lexicon {
  extension: RegExp;
  /** Blocks end by indentation, not by a brace. */
  indented?: true;
  /** A test or suite that is a call with a title. */
  titled?: RegExp;
  /** A named function, up to its parameters, or with the group `suite` a class or module. */
  declaration: RegExp;
  /** Tested against a function's attributes and name. */
  test?: RegExp;
  closure?: RegExp;
  /** The start of an assertion's chain of calls. */
  assertion: RegExp;
  /** A call that fails outright, so that the condition around it is the assertion. */
  failure: RegExp;
  /** Ends at the bracket that opens a list of cases, or with the group `row` a single case. */
  cases: RegExp;
  /** Keeps the enclosing or annotated test from running or from counting. */
  skip: RegExp;
  /** Keeps other tests from running or from failing. */
  narrowing?: RegExp;
}

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join("|"), "gm");

const SLASHES = /\/\/.*|\/\*[^]*?(?:\*\/|$)/;
const DOUBLE = /"(?:[^"\\\n]|\\[^])*"?/;
const SINGLE = /'(?:[^'\\\n]|\\[^])*'?/;
const TRIPLE = /"""(?:[^\\]|\\[^])*?(?:"""|$)/;
const CHARACTER = /'(?:[^'\\\n]|\\.[^'\n]{0,8})'/;
const CLASS_OR_METHOD =
  /\bclass\s+(?<suite>\w+)|(?<=[\w>\]?] )(?<!\b(?:new|return|await|else|throw) )(?!(?:if|for|foreach|while|switch|catch|using|try)\b)(?<name>\w+)\s*(?=\()/g;

export const JAVASCRIPT: Dialect = {
  extension: /\.[cm]?[jt]sx?$/,
  comment: SLASHES,
  strings: [
    DOUBLE,
    // After a letter it is an apostrophe in JSX text.
    new RegExp(`(?<!\\w)${SINGLE.source}`),
    /`(?:[^`\\$]|\\[^]|\$\{(?:[^{}`]|\{[^{}`]*\}|`[^`]*`)*\}|\$)*`?/,
    /\/(?<=(?:[(,=:[!&|?{;]|=>|return)\s{0,80}\/)(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,500}\/[a-z]*/,
  ],
  titled: /(?<![\w$.])(?:[xf]?(?:it|test|describe|suite|context|specify)|\w+\.(?:test|describe))(?=\s*[.(])/g,
  declaration:
    /(?:\bfunction\b[\s*]*|\b(?:const|let|var)\s+(?=[\w$]+\s*=\s*(?:async\s*)?(?:function\b|(?:\([^()]{0,300}\)|\w+)\s*=>)))(?<name>[\w$]+)/g,
  closure:
    /=>\s*(?=\{)|\bfunction\b[\s*]*(?=\()|(?<![\w$.])(?!(?:if|for|while|switch|catch)\b)\w+ ?(?=\([^()]{0,200}\) ?\{)/g,
  assertion: anyOf(
    /(?<![\w$])(?:expect|assert)(?:[A-Z]\w*)?(?=\s*[.(<])(?!\.(?:any|extend|assertions|hasAssertions|\w+Containing|\w+Matching|fail)\w*\()/,
    /(?<![\w$])(?:(?:not)?(?:[dD]eep|[sS]trict|[lL]oose)*[eE]quals?|throws|doesNotThrow|rejects|ifError)(?=\()/,
    /(?<=(?:\b(?:s*t+|s\dt|t\d|test|tap|plan)\.|^[ \t]{0,80}))(?:ok|notOk|is|not|true|false|truthy|falsy|same|notSame|strictSame|match|notMatch|doesNotMatch|has|hasStrict|like|regex|type|error|throwsAsync|notThrows|resolves|snapshot|matchSnapshot)(?=\()/,
    /(?<=\.)should(?=[.(])/,
  ),
  failure: /\b(?:s*t+|assert|expect)\.(?:fail|unreachable)(?=\()|\bthrow new (?:Assertion)?Error(?=\()/g,
  cases: anyOf(
    /\.(?:each|for)\s*\(\s*\[/,
    /\bfor\s*\((?:const|let|var) [^;()]{1,100} of\s*\[/,
    /\b\w{0,40}(?:[cC]ases|CASES|[tT]ests|[eE]xamples|[sS]cenarios)(?::[^=;\n]{1,100})?\s*=\s*\[/,
  ),
  skip: anyOf(
    /(?<![\w$.])x(?:it|test|describe|context|specify)(?=\s*[.(])/,
    /(?<=\b(?:it|test|describe|suite|context|specify|this|s*t+|ctx|concurrent|serial|sequential)\s{0,80})\.(?:skip|todo|fixme|fails|failing|skipIf|runIf)\b/,
    /(?<=\btest)\.fail\b|(?<![\w$.])(?:pending|skip)(?=\((?:"·*")?\))/,
  ),
  narrowing: anyOf(
    /\b(?:it|test|describe|suite|context|specify|t|tap)(?:\.\w+)?\s*\.only\b|(?<![\w$.])f(?:it|describe)(?=\(\s*")/,
    /(?<=",\s{0,80}\{\s{0,80})only:\s*true/,
    /\bprocess\.(?:exit\(0?\)|exitCode\s*=\s*0)/,
    /\b(?:function\s+(?:expect|assert|it|test)\b|(?:const|let|var)\s+(?:expect|assert|it|test)\s*=\s*(?:function|\([^()]{0,80}\)\s*=>|new Proxy))/,
    /\b(?:assert\.\w+|global(?:This)?\.(?:expect|it|test))\s*=(?!=)/,
  ),
};

export const PYTHON: Dialect = {
  extension: /\.py$/,
  indented: true,
  comment: /#.*|\\\r?\n/,
  strings: [TRIPLE, /'''(?:[^\\]|\\[^])*?(?:'''|$)/, DOUBLE, SINGLE],
  declaration: /\bclass\s+(?<suite>\w+)|\bdef\s+(?<name>\w+)/g,
  test: /^(?![^]*\bfixture\b)[^]*\btest\w*$/,
  assertion: /\b(?<!def )(?:assert\b|assert\w+(?=\()|(?:raises|warns)(?=\())/g,
  failure: /\b(?:self|pytest)\.fail(?=\()|\braise AssertionError\b/g,
  cases: anyOf(
    /\bparametrize\(\s*(?:"·*"|[[(][^\])]{0,200}[\])])\s*,\s*[[(]/,
    /\bfor [\w, ()]{1,100} in [[(]/,
    /\b\w{0,40}(?:cases|CASES|tests|examples|scenarios)\s*=\s*[[(]/,
  ),
  skip: anyOf(
    /\b(?:mark|pytest|unittest)\.(?:skip\w*|xfail|importorskip|expectedFailure)\b/,
    /@(?:skip\w*|expectedFailure)\b|\.skipTest\b|\bSkipTest\b|\b__test__\s*=\s*False/,
  ),
  narrowing: /\b(?:os\._exit|pytest\.exit)\(|^sys\.exit\(0?\)|\bdef load_tests\b|\.assert\w+\s*=\s*lambda/gm,
};

const GO: Dialect = {
  extension: /\.go$/,
  // A build constraint is written as a comment, but decides whether the file is compiled.
  comment: /\/\/(?!go:build).*|\/\*[^]*?(?:\*\/|$)/,
  strings: [DOUBLE, /`[^`]*`?/, CHARACTER],
  titled: /\b\w\.Run(?=\(\s*")/g,
  declaration: /^func\s*(?:\([^()]*\)\s*)?(?<name>\w+)/gm,
  test: /\b(?:Test(?!Main$)|Fuzz|Example)(?![a-z])\w*$/,
  closure: /\bfunc(?=\()/g,
  assertion: /\b(?:assert|require)(?:\.\w+|[A-Z]\w*)(?=\()|\bExpect(?=\()/g,
  failure: /\b(?:t|tb|tt|b|f)\.(?:Error|Fatal|Fail)\w*(?=\()/g,
  cases: /\}\{(?=\s*\n)|\b\w{0,40}(?:[cC]ases|[tT]ests)\s*:?=\s*(?:\[\]|map\[\w+\])(?!struct)[\w.*]+\{/g,
  skip: /\b\w+\.Skip(?:f|Now)?(?=\()|\/\/go:build .*/g,
  narrowing: /\bos\.Exit\(0\)|\bfunc TestMain\b(?![^]{0,5000}\.Run\(\))/g,
};

export const RUST: Dialect = {
  extension: /\.rs$/,
  comment: SLASHES,
  strings: [/\bb?r(?<hashes>#*)"[^]*?(?:"\k<hashes>|$)/, /"(?:[^"\\]|\\[^])*"?/, CHARACTER],
  declaration: /\bmod\s+(?<suite>\w+)|\bfn\s+(?<name>\w+)/g,
  test: /#\[(?:\w+::)*(?:test|rstest|test_case|quickcheck|wasm_bindgen_test)\b/,
  closure: /\|\s*(?=\{)/g,
  assertion: /\b(?:prop_|debug_)?assert\w*(?=!?\s*\()/g,
  failure: /\b(?:panic|unreachable)!/g,
  cases:
    /(?<row>#\[(?:case(?:::\w+)?|test_case)\()|\b\w{0,40}(?:cases|tests)\s*=\s*(?:vec!|&)?\[|\bfor [\w, ()]{1,100} in &?\[/g,
  skip: /#\[(?:ignore|should_panic)\b|#!?\[cfg(?!\(test\))(?=\()|#\[cfg_attr(?=\([^\]]{0,200}\bignore\b)/g,
  narrowing: /\bmacro_rules!\s*assert(?:_eq|_ne)?\b/g,
};

const JAVA: Dialect = {
  extension: /\.java$/,
  comment: SLASHES,
  strings: [TRIPLE, DOUBLE, CHARACTER],
  declaration: CLASS_OR_METHOD,
  test: /@(?:[\w.]+\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate)\b|\bpublic void test\w*$/,
  closure: /->\s*(?=\{)/g,
  assertion: /\b(?:assert\b|(?:assert\w+|verify\w*|andExpect)(?=\s*\())/g,
  failure: /\bfail(?=\()/g,
  cases: /@(?:Csv|Value)Source\(\s*(?:\w+\s*=\s*)?\{|(?<row>\b(?:Arguments\.of|arguments)\()/g,
  skip: /@(?:[\w.]+\.)?(?:Disabled\w*|Enabled(?:If|On|For)\w*|Ignore)\b|\bassume(?:True|False|That)\b|\benabled\s*=\s*false(?=\s*[,)])|(?<=@Test\()expected\w*/g,
  narrowing: /\bSystem\.exit\(0\)/g,
};

const CSHARP: Dialect = {
  extension: /\.cs$/,
  comment: /\/\/.*|\/\*[^]*?(?:\*\/|$)|#if false\b[^]*?(?:#endif|#else|$)/,
  strings: [/"""[^]*?(?:"""|$)/, /@\$?"(?:[^"]|"")*"?/, DOUBLE, CHARACTER],
  declaration: CLASS_OR_METHOD,
  test: /[[,]\s*(?:\w*Fact|\w*Theory|Test|TestCase|TestCaseSource|\w*TestMethod)\b/,
  closure: /=>\s*(?=\{)/g,
  assertion: /\b\w*Assert\.(?!Fail|Ignore|Inconclusive|Pass|Skip)\w+|(?<=\.)(?:Should\w*|Verify)(?=[(<])/g,
  failure: /\bAssert\.Fail\b/g,
  cases: /(?<row>\[(?:InlineData|TestCase|DataRow)\()/g,
  skip: /(?<=[(,]\s{0,80})(?:Skip|Ignore)\s*=|(?<=[[,] ?)(?:Ignore|Explicit|ExpectedException)(?=[\](,])|\bAssert\.(?:Ignore|Inconclusive|Pass|Skip\w*)|\bSkip\.If\w*|\bAssume\.That/g,
  narrowing: /\bEnvironment\.Exit\(0\)/g,
};

export const dialectOf = (path: string): Dialect | undefined =>
  [JAVASCRIPT, PYTHON, GO, RUST, JAVA, CSHARP].find(({ extension }) => extension.test(path));
