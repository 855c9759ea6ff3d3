import type { ChangedFile } from "./changed-files.ts";
import type { Span, SyntaxNode, Text } from "./parse.ts";
import { codeOf, encloses, hunksOf, inlineTestsOf, lineAt, readable, replaced, sliceOf } from "./text.ts";

/** The change with one thing wrong on purpose. */
export interface Mutant {
  kind: "emptied" | "undone" | "altered";
  path: string;
  line: number;
  /** What was done to it, such as "`tax` is emptied". */
  what: string;
  isInNewFunction: boolean;
  /** Whether it may take away a name that the change adds, which fails even a test that only looks for that name. */
  mayRemoveName: boolean;
  /** The altered files, a character for each byte. */
  files(): Map<string, string>;
}

interface Edit extends Span {
  text: Text;
  by: string;
}

const MOST_PER_FILE = 40;

const SWAPS: Record<string, string> = {
  ...{ "==": "!=", "!=": "==", "===": "!==", "!==": "===", is: "is not", "is not": "is", "not in": "in" },
  ...{ "<": ">=", "<=": ">", ">": "<=", ">=": "<", "&&": "||", "||": "&&", and: "or", or: "and" },
  ...{ "+": "-", "-": "+", "*": "+", "/": "*", "%": "*" },
};
const OPPOSITES: Record<string, string> = { true: "false", false: "true", True: "False", False: "True" };

const quoted = (bytes: string) => `\`${readable(bytes).replace(/\s+/g, " ").replaceAll("`", "'").slice(0, 60)}\``;

function applied(edits: Edit[]): Map<string, string> {
  const texts = new Set(edits.map(({ text }) => text));
  const own = (text: Text) => edits.filter((edit) => edit.text === text);
  return new Map([...texts].map((text) => [text.path, replaced(text.bytes, own(text), ({ by }) => by)]));
}

function outsideTests(text: Text, nodes: SyntaxNode[] = []): SyntaxNode[] {
  const tests = inlineTestsOf(text);
  return nodes.filter((node) => !tests.some((span) => encloses(span, node)));
}

/** The functions that the change adds, less those inside another. One that has only moved is not new. */
function newFunctions(files: ChangedFile[]): (Edit & { name: string })[] {
  const named = (text: Text) =>
    outsideTests(text, text.nodes.function).map((node) => ({ node, text, name: sliceOf(text, node.parts.NAME) }));
  const known = new Map<string, number>();
  for (const { name } of files.flatMap(({ before }) => named(before))) known.set(name, (known.get(name) ?? 0) + 1);
  const candidates = files.flatMap(({ before, after }) => {
    const hunks = hunksOf(before, after);
    const isOnNewLine = ({ start }: Span) => hunks.some((hunk) => encloses(hunk.after, { start, end: start + 1 }));
    return named(after).map((each) => ({ ...each, isOnNewLine: isOnNewLine(each.node.parts.NAME ?? each.node) }));
  });
  // Of several with one name, those on unchanged lines are the old ones.
  const added = candidates
    .toSorted((a, b) => Number(a.isOnNewLine) - Number(b.isOnNewLine))
    .filter(({ name, isOnNewLine }) => {
      const left = known.get(name) ?? 0;
      known.set(name, left - 1);
      return left <= 0 && isOnNewLine;
    });
  return added
    .filter(
      (inner) => !added.some((each) => each !== inner && each.text === inner.text && encloses(each.node, inner.node)),
    )
    .flatMap(({ text, name, node: { parts } }) => {
      const by = text.syntax?.emptied({
        path: text.path,
        body: sliceOf(text, parts.BODY),
        result: sliceOf(text, parts.RESULT),
      });
      return parts.BODY && by ? { ...parts.BODY, text, name, by } : [];
    });
}

function otherLiteral(literal: string): string | undefined {
  if (/^\d{1,9}(\.\d+)?$/.test(literal)) return literal.replace(/^\d+/, (whole) => String(Number(whole) + 1));
  return /^["']/.test(literal) ? literal.replace(/^("""|'''|.)/, "$1_") : OPPOSITES[literal];
}

/**
 * One alteration for each changed line. Operators are preferred and strings come last, since tests seldom check a
 * message's text.
 */
function alterations({ before, after: text }: ChangedFile): (Edit & { what: string })[] {
  const hunks = hunksOf(before, text);
  const changed = (nodes?: SyntaxNode[]) =>
    outsideTests(text, nodes).filter((node) => hunks.some(({ after }) => encloses(after, node)));
  const swaps = changed(text.nodes.binary).flatMap(({ parts: { LEFT, RIGHT } }) => {
    const span = LEFT && RIGHT && { start: LEFT.end, end: RIGHT.start };
    const operator = sliceOf(text, span).trim();
    const swap = SWAPS[operator];
    return span && swap ? { ...span, text, by: ` ${swap} `, what: `${quoted(operator)} becomes ${quoted(swap)}` } : [];
  });
  const removals = changed(text.nodes.effect)
    .filter((node) => !sliceOf(text, node).includes("\n"))
    .map((node) => ({
      ...node,
      text,
      by: text.syntax?.noEffect ?? "",
      what: `${quoted(sliceOf(text, node))} is removed`,
    }));
  const literals = changed(text.nodes.literal).flatMap((node) => {
    const by = otherLiteral(sliceOf(text, node));
    return by ? { ...node, text, by, what: `${quoted(sliceOf(text, node))} becomes ${quoted(by)}` } : [];
  });
  const isText = ({ by }: Edit) => /^["']/.test(by);
  const lines = new Set<number>();
  return [...swaps, ...literals.filter((each) => !isText(each)), ...removals, ...literals.filter(isText)]
    .filter(({ start }) => lines.size < lines.add(text.bytes.lastIndexOf("\n", start)).size)
    .slice(0, MOST_PER_FILE);
}

/** Each hunk of a file that was there before, put back as it was. This needs no grammar. */
function reversals({ before, after: text }: ChangedFile): Edit[] {
  const within = (whole: Text, span: Span) => {
    const comments = (whole.nodes.comment ?? []).filter((node) => node.end > span.start && node.start < span.end);
    const inside = comments.map(({ start, end }) => ({
      start: Math.max(0, start - span.start),
      end: end - span.start,
    }));
    const isTest = inlineTestsOf(whole).some(({ start, end }) => start <= span.end && span.start <= end);
    return isTest ? "" : replaced(sliceOf(whole, span), inside, () => "").replace(/\s+/g, "");
  };
  return hunksOf(before, text)
    .slice(0, MOST_PER_FILE)
    .filter((hunk) => within(before, hunk.before) !== within(text, hunk.after))
    .map((hunk) => ({ ...hunk.after, text, by: sliceOf(before, hunk.before) }));
}

/** The first of each list, then the second of each, so that a short time is spread over all of them. */
const interleaved = <T>(lists: T[][]): T[] =>
  lists
    .flatMap((list) => list.map((item, place) => ({ item, place })))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);

/** Whether a hunk touches a function's body, and holds no new function whole. */
function isInsideFunctions(hunk: Edit, added: Edit[]): boolean {
  const touches = (body?: Span) => body !== undefined && body.start <= hunk.end && hunk.start <= body.end;
  const holdsNew = added.some((each) => each.text === hunk.text && encloses(hunk, each));
  return !holdsNew && (hunk.text.nodes.function ?? []).some(({ parts }) => touches(parts.BODY));
}

/** In the order in which they are worth trying. Where the change adds functions, the first empties them all. */
export function mutantsOf(sources: ChangedFile[]): Mutant[] {
  const files = sources.filter(({ before, after }) => codeOf(before) !== codeOf(after));
  const kept = files.filter(({ change }) => change.status !== "deleted");
  const functions = newFunctions(files);
  const mutant = (kind: Mutant["kind"], what: string, first: Edit, edits = [first]): Mutant => ({
    kind,
    what,
    path: first.text.path,
    line: lineAt(first.text, first.start),
    isInNewFunction: functions.some((each) => each.text === first.text && encloses(each, first)),
    mayRemoveName: kind === "undone" && !isInsideFunctions(first, functions),
    files: () => applied(edits),
  });
  const [first, second] = functions;
  const names = functions.slice(0, 5).map(({ name }) => quoted(name));
  const together = `${names.join(", ")}${functions.length > names.length ? " and more" : ""} are emptied`;
  // A hunk that only adds a function is tried by emptying it.
  const undone = kept
    .filter(({ change }) => change.status === "changed")
    .map((file) => reversals(file).filter((hunk) => !functions.some((f) => f.text === hunk.text && encloses(hunk, f))));
  return [
    ...(first && second ? [mutant("emptied", together, first, functions)] : []),
    ...interleaved([
      functions.slice(0, MOST_PER_FILE).map((each) => mutant("emptied", `${quoted(each.name)} is emptied`, each)),
      interleaved(undone).map((edit) =>
        mutant(
          "undone",
          edit.start === edit.end
            ? "the code removed before this line is put back"
            : "this part of the change is undone",
          edit,
        ),
      ),
      interleaved(kept.map(alterations)).map((edit) => mutant("altered", edit.what, edit)),
    ]),
  ];
}
