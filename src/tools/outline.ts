import { clip } from "./lines.ts";

/** Lines count from 0, and `last` is part of the block. */
interface Block {
  first: number;
  last: number;
  parent?: Block;
}

/** For the parts that may be left out. */
const LESSER_PARTS_CHARS = 4500;
const ENTRY_CHARS = 100;
/** The inside of a shorter block is not worth a list. */
const LONG_BLOCK = 60;
/** A brace, and the callback that it opens, as in a test. */
const OPENING = /(?:, (?:async )?(?:function ?\(\w*\)|\(?\w*\)? =>))? ?\{$/;
const CLOSER = /^\s*(?:[)\]}]|end\b|<\/)/;
const NO_NAME =
  /^\s*(?:(?![*#~][\w$]+\()[^\s\w$@"'<]|(?:if|else|elif|elsif|unless|for|foreach|while|do|try|catch|except|finally|switch|case|default(?=:)|with|return|throw)\b)/;
/** Inside another block, a value that is no function. */
const LOCAL_VALUE = /^[^({]*\s:?=\s(?!.*(?:=>|\bfunc))/;

/** At any depth, since a wrapper or a namespace may hold a whole file. */
const EXPORT = /^\s*(?:export\b|(?:module\.)?exports\b(?:\.\w+|\[.*\])?\s*=|pub(?:\(\w+\))? (?!\w+:)|public )/;
const DEFINITION =
  /^\s*(?:(?:async|abstract|static|final|private|protected|internal|declare|unsafe|data|sealed) )*(?:function\b|(?:def|defp|class|module|func|fun|fn|interface|struct|enum|trait|impl|namespace) +[\w$(<])/;
/** A definition of one line at the left margin: by a keyword, an assignment, a macro or a C prototype. */
const ONE_LINE_DEFINITION =
  /^(?:(?:const|let|var|val|type|typedef|static|extern|mod|#\s*define|macro_rules!) |[\w$.]+\s*(?::[^=]+)?=(?!=)|\w[\w *&:<>,]*[ *&]\w+\(.*[;}]$)/;
/** Each line directly inside one of these is a definition or an export. */
const GROUP =
  /^(?:(?:const|var|type) \($|export (?:type )?\{$|(?:export default|module\.exports =) \{$|__all__\b|pub use\b)/;
const COMMENT_OR_IMPORT = /^\s*(?:\/\/|\/?\*(?![\w$]+\()|#(?!\s*define|[\w$]+\()|import\b|from \S+ import|use )/;

interface Part {
  first: number;
  level: number;
  size: number;
  /** An export or a top-level definition, which no outline leaves out. */
  isEssential: boolean;
}

/** Blocks by indentation, which needs no grammar and holds in nearly every language. A parent comes before its own. */
export const blocksIn = (lines: string[]): Block[] => treeOf(lines).filter(({ first, last }) => last > first);

/** As `blocksIn`, with each single line as a block too. */
function treeOf(lines: string[]): Block[] {
  const blocks: Block[] = [];
  const open: (Block & { depth: number })[] = [];
  for (const [at, text] of lines.entries()) {
    const depth = text.search(/\S/);
    if (depth < 0) continue;
    // A closing bracket, or an opening one on a line of its own, belongs to the line that it is level with.
    const isBracket = CLOSER.test(text) || text.trim() === "{";
    while ((open.at(-1)?.depth ?? -1) >= depth + Number(isBracket)) open.pop();
    for (const block of open) block.last = at;
    if (isBracket) continue;
    const block = { first: at, last: at, depth, parent: open.at(-1) };
    open.push(block);
    blocks.push(block);
  }
  return blocks;
}

function headingsIn(lines: string[]): Part[] {
  let isCode = false;
  return lines.flatMap((text, first) => {
    if (/^\s*(```|~~~)/.test(text)) isCode = !isCode;
    const level = isCode ? 0 : (/^(#+) /.exec(text)?.[1]?.length ?? 0);
    return level > 0 ? { first, level, size: 0, isEssential: level <= 2 } : [];
  });
}

function definitionsIn(lines: string[]): Part[] {
  const levelOf = (block: Block): number => (block.parent ? levelOf(block.parent) + 1 : 0);
  const sizeOf = ({ first, last }: Block) => last - first;
  return treeOf(lines).flatMap((block) => {
    const { first, parent } = block;
    const text = lines[first] ?? "";
    if (COMMENT_OR_IMPORT.test(text)) return [];
    const [level, size] = [levelOf(block), sizeOf(block)];
    const isNamedBlock = size > 0 && !NO_NAME.test(text);
    const isEssential =
      EXPORT.test(text) ||
      (level <= 1 && DEFINITION.test(text)) ||
      (parent ? level === 1 && GROUP.test(lines[parent.first] ?? "") : isNamedBlock || ONE_LINE_DEFINITION.test(text));
    const isListed = isEssential || (isNamedBlock && parent && sizeOf(parent) > LONG_BLOCK && !LOCAL_VALUE.test(text));
    return isListed ? { first, level, size, isEssential } : [];
  });
}

/** Where the parts of a file start, from line `from` on. Of the inner parts, the outer and larger ones that fit. */
export function outlineOf(path: string, lines: string[], from: number): string[] {
  const parts = (/\.(md|mdx|markdown)$/i.test(path) ? headingsIn(lines) : definitionsIn(lines))
    .filter(({ first }) => first >= from)
    .sort((a, b) => a.level - b.level || b.size - a.size);
  const entryOf = (first: number) => {
    const text = (lines[first] ?? "").trim().replace(OPENING, "");
    const isListOfNames = /^(?:export (?:type )?\{|module\.exports = \{|__all__|pub use)/.test(text);
    return `${first + 1}: ${isListOfNames ? text : clip(text, ENTRY_CHARS)}`;
  };
  let room = LESSER_PARTS_CHARS;
  const shown = parts.filter(({ first, isEssential }) => isEssential || (room -= entryOf(first).length + 1) >= 0);
  const more = parts.length > shown.length ? [`[and ${parts.length - shown.length} inner parts: use search]`] : [];
  return [...shown.sort((a, b) => a.first - b.first).map(({ first }) => entryOf(first)), ...more];
}
