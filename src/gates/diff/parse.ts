import { isUtf8 } from "node:buffer";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text as readAll } from "node:stream/consumers";
import { syntaxOf } from "../../languages/index.ts";
import { all, type Rule, type Syntax } from "../../languages/common/syntax.ts";

export interface Span {
  start: number;
  end: number;
}

export interface SyntaxNode extends Span {
  /** What the rule's variables were bound to. */
  parts: Record<string, Span | undefined>;
}

const FOR_ALL = ["comment", "inlineTests", "prefix"] as const;
const FOR_CODE = ["function", "binary", "literal", "effect"] as const;
const FOR_TESTS = ["assertion", "addition"] as const;
type Query = (typeof FOR_ALL | typeof FOR_CODE | typeof FOR_TESTS)[number];

/** One version of a file. */
export interface Text {
  path: string;
  /** A character for each byte, so that ast-grep's offsets fit and a file in any encoding is written back whole. */
  bytes: string;
  /** Set once the file is parsed. */
  syntax?: Syntax;
  nodes: Partial<Record<Query, SyntaxNode[]>>;
}

export interface Wanted {
  text: Text;
  asCode: boolean;
  asTests: boolean;
}

interface Range {
  range: { byteOffset: Span };
}

type Match = Range & { file: string; ruleId: string; metaVariables?: { single: Record<string, Range> } };

const MOST_FILES = 1000;
const MOST_BYTES = 1_000_000;
/** ast-grep repeats the whole line with each match, so a minified file would take minutes. */
const LONGEST_LINE = 5000;
const SECONDS = 120;

const OPERANDS = ["LEFT", "RIGHT"].map((name, at) => ({ has: { nthChild: at + 1, pattern: `$${name}` } }));

const isParsable = ({ bytes }: Text) =>
  bytes.length <= MOST_BYTES && bytes.split("\n").every((line) => line.length <= LONGEST_LINE);

/** Fills in the nodes of each text that has a grammar and is of a usual size. */
export async function parse(astGrep: string, wanted: Wanted[]): Promise<void> {
  const files = wanted
    .flatMap(({ text, asCode, asTests }, at) => {
      const found = isParsable(text) && syntaxOf(text.path);
      const name = found && `${at}${asCode ? ".code" : ""}${asTests ? ".tests" : ""}.${found.grammar}`;
      return found && name ? { ...found, text, name } : [];
    })
    .slice(0, MOST_FILES);
  if (files.length === 0) return;
  const grammars = new Map(files.map(({ grammar, syntax }) => [grammar, syntax]));
  const languageGlobs = Object.fromEntries([...grammars.keys()].map((grammar) => [grammar, [`*.${grammar}`]]));
  const dir = await mkdtemp(join(tmpdir(), "castle-parse-"));
  try {
    await writeFile(join(dir, "sgconfig.yml"), JSON.stringify({ ruleDirs: [], languageGlobs }));
    for (const { name, text } of files) await writeFile(join(dir, name), asUtf8(text.bytes));
    const texts = new Map(files.map(({ name, text }) => [name, text]));
    for await (const { file, ruleId, range, metaVariables } of scan(astGrep, dir, [...grammars].flatMap(rulesOf))) {
      const parts = Object.entries(metaVariables?.single ?? {}).map(([name, part]) => [name, part.range.byteOffset]);
      const nodes = texts.get(file)?.nodes ?? {};
      (nodes[ruleId.split(":")[0] as Query] ??= []).push({ ...range.byteOffset, parts: Object.fromEntries(parts) });
    }
    for (const { text, syntax } of files) {
      text.syntax = syntax;
      for (const nodes of Object.values(text.nodes)) nodes.sort((a, b) => a.start - b.start || b.end - a.end);
    }
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}

/**
 * ast-grep reads only UTF-8. In other encodings, non-ASCII bytes occur only in strings and comments, so each is
 * replaced by one `_`.
 */
function asUtf8(bytes: string): Buffer | string {
  const buffer = Buffer.from(bytes, "latin1");
  return isUtf8(buffer) ? buffer : bytes.replace(/[\x80-\xff]/g, "_");
}

function rulesOf([language, syntax]: [string, Syntax]): object[] {
  const rules: Partial<Record<Query, Rule>> = { ...syntax, binary: all(syntax.binary, ...OPERANDS) };
  const of = (queries: readonly Query[], glob: string) =>
    queries.flatMap((query) =>
      rules[query] ? { id: `${query}:${language}`, language, files: [glob], rule: rules[query] } : [],
    );
  return [...of(FOR_ALL, "*"), ...of(FOR_CODE, "*.code.*"), ...of(FOR_TESTS, "*.tests.*")];
}

async function* scan(astGrep: string, cwd: string, rules: object[]): AsyncGenerator<Match> {
  const inline = rules.map((rule) => JSON.stringify(rule)).join("\n---\n");
  const args = ["scan", "--json=stream", "--no-ignore=parent", "--no-ignore=global", "--inline-rules", inline];
  const child = spawn(astGrep, args, {
    cwd,
    env: { PATH: process.env.PATH },
    stdio: ["ignore", "pipe", "pipe"],
    timeout: SECONDS * 1000,
  });
  const ending = Promise.all([readAll(child.stderr), once(child, "close")]);
  ending.catch(() => {});
  for await (const line of createInterface(child.stdout)) if (!child.killed) yield JSON.parse(line);
  const [complaint] = await ending;
  if (child.exitCode !== 0) throw new Error(`ast-grep could not parse the change: ${complaint.trim() || "no answer"}`);
}
