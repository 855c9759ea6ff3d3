import { spawnSync } from "node:child_process";
import { parse as parseScript, type ParserPlugin } from "@babel/parser";
import { parse, TomlError } from "smol-toml";
import strip from "strip-json-comments";
import { parseAllDocuments } from "yaml";
import { runAstGrep, type Range } from "../ast-grep/run.ts";
import type { Workspace } from "../workspace.ts";
import { grammarOf, type Grammar } from "./grammars.ts";

export interface SyntaxFault {
  /** Without a position, so that it stays the same when lines move. */
  message: string;
  line?: number;
  lastLine?: number;
}

const PARSE_MS = 10_000;
const JSON_WITH_COMMENTS =
  /\.jsonc$|\/(\.vscode|\.devcontainer)\/|\/\.?([jt]sconfig|eslintrc|oxlintrc|devcontainer|appsettings|launchSettings|deno|turbo)[^/]*$/;

/** A text's syntax errors, by the most exact parser at hand. None of them runs the text or reads the project's config. */
export async function faultsIn(workspace: Workspace, path: string, text: string): Promise<SyntaxFault[]> {
  if (/\.jsonc?$/.test(path)) return json(text, JSON_WITH_COMMENTS.test(path));
  if (/\.ya?ml$/.test(path)) return yaml(text);
  if (path.endsWith(".toml")) return toml(text);
  if (/\.[cm]?[jt]sx?$/.test(path)) return script(text, path);
  const exact = /\.pyi?$/.test(path) ? python(workspace, text) : undefined;
  const grammar = grammarOf(path);
  return exact ?? (grammar && workspace.astGrep ? treeSitter(workspace, text, grammar) : []);
}

function json(text: string, mayHaveComments: boolean): SyntaxFault[] {
  try {
    JSON.parse(mayHaveComments ? strip(text, { trailingCommas: true }) : text);
    return [];
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const [, message = error.message, position] = /^(.*?)(?: in JSON)? at position (\d+)/.exec(error.message) ?? [];
    const line = position ? text.slice(0, Number(position)).split("\n").length : undefined;
    return [{ message: message.replace(/\s+/g, " "), line }];
  }
}

function yaml(text: string): SyntaxFault[] {
  // A Helm or Jinja template is YAML only once it is rendered.
  if (/(?<!\$)\{\{-?\s*(\.|include |if |range |end\b)|^[ \t]*\{[{%]/m.test(text)) return [];
  return parseAllDocuments(text, { logLevel: "silent" })
    .flatMap(({ errors }) => errors)
    .map(({ message, linePos }) => ({ message: message.replace(/ at line \d[^]*/, ""), line: linePos?.[0].line }));
}

function toml(text: string): SyntaxFault[] {
  try {
    parse(text, { integersAsBigInt: "asNeeded" });
    return [];
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return [{ message: error.message.replace(/^Invalid TOML document: |\n[^]*/g, ""), line: error.line }];
  }
}

type BabelError = { message: string; reasonCode?: string; loc?: { line: number } };

function script(text: string, path: string): SyntaxFault[] {
  const plugins: ParserPlugin[] = ["decorators", "decoratorAutoAccessors", "deprecatedImportAssert"];
  if (/tsx?$/.test(path)) plugins.push(["typescript", { dts: /\.d\.[cm]?ts$/.test(path) }]);
  else if (text.includes("@flow")) plugins.push("flow");
  if (!path.endsWith("ts")) plugins.push("jsx");
  const lenient = { allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true, allowUndeclaredExports: true };
  let errors: BabelError[];
  try {
    errors = parseScript(text, { ...lenient, sourceType: "unambiguous", errorRecovery: true, plugins }).errors ?? [];
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    errors = [error];
  }
  // Angular and Nest decorate parameters, which TypeScript allows and the standard does not.
  return errors
    .filter(({ reasonCode }) => reasonCode !== "UnsupportedParameterDecorator")
    .map(({ message, loc }) => ({ message: message.replace(/\.? \(\d+:\d+\)$/, ""), line: loc?.line }));
}

const PYTHON_CHECK = `import ast, sys
try: ast.parse(sys.stdin.buffer.read())
except SyntaxError as e: print(e.lineno or 1, e.msg)`;

/** Only Python itself is strict about indentation. Isolated, it imports nothing from the tree. */
function python({ env }: Workspace, text: string): SyntaxFault[] | undefined {
  const options = { input: text, cwd: "/", env, encoding: "utf8", timeout: PARSE_MS } as const;
  const { status, stdout } = spawnSync("python3", ["-I", "-S", "-c", PYTHON_CHECK], options);
  if (status !== 0) return undefined;
  const [, line, message] = /^(\d+) (.*)/.exec(stdout) ?? [];
  return message
    ? [{ message: message.replace(/ \(detected at line \d+\)| on line \d+/, ""), line: Number(line) }]
    : [];
}

type Match = { ruleId: string; range: Range; labels?: { range: Range; style: string }[] };

async function treeSitter(workspace: Workspace, text: string, { language, root }: Grammar): Promise<SyntaxFault[]> {
  // The parser mends a missing bracket with an empty node, which no kind names. Some literals have empty parts too.
  const literal = { regex: "^(\\w*#*[\"'`]|<<|\\s*$)" };
  const empty = { regex: "^$", not: { inside: literal }, stopBy: "end" };
  const rules = Object.entries({
    "Cannot parse": { kind: "ERROR" },
    "Something is missing": { kind: root, has: empty },
  });
  const inline = rules.map(([id, rule]) => JSON.stringify({ id, language, rule })).join("\n---\n");
  const faults: SyntaxFault[] = [];
  const add = ({ ruleId, range, labels }: Match) => {
    const { start, end } = labels?.find(({ style }) => style === "secondary")?.range ?? range;
    faults.push({ message: ruleId, line: start.line + 1, lastLine: end.line + 1 });
  };
  const signal = AbortSignal.timeout(PARSE_MS);
  await runAstGrep(workspace, ["scan", "--stdin", `--inline-rules=${inline}`], add, { input: text, signal });
  return faults;
}
