export interface Diagnostic {
  /** The file and the message. Line numbers are left out, since an edit above moves them. */
  key: string;
  text: string;
}

const FILE = String.raw`[^\s:()]+\.[a-zA-Z]\w*`;
const LINE_CHARS = 600;
/** tsc and MSBuild; most Unix tools; Maven; prettier. */
const ON_ONE_LINE = [
  new RegExp(String.raw`^(\S.*?\.\w+)\(\d+,\d+\): (error .*)`),
  new RegExp(String.raw`^\s*(?:vet: |\[\w+\] )?(${FILE}):\d+(?::\d+)?(?::| -) (.+)`),
  new RegExp(String.raw`^\[ERROR\] (${FILE}):\[\d+[,\d]*\] (.+)`),
  new RegExp(String.raw`^(?:\[warn\]|[Ww]ould reformat:?) (${FILE})()$`),
];
/** Under a message, in rustc's, ruff's and oxlint's layouts. */
const POINTER = new RegExp(String.raw`^\s*(?:--> |[,╭][-─]\[)(${FILE}):\d+:\d+`);
/** Under a file's name, in eslint's layout. */
const INDENTED = /^\s+\d+:\d+\s+(?:error|✖)\s+(.+)/;

/** What a compiler or linter found. */
export function readDiagnostics(output: string): Diagnostic[] {
  const lines = output.split("\n").map((line) => line.slice(0, LINE_CHARS));
  const found: Diagnostic[] = [];
  const add = (file: string, message: string, text: string) =>
    found.push({
      key: `${file}: ${message
        .replace(/\s+/g, " ")
        .replace(/\b(line |:)\d+/g, "$1")
        .trim()}`,
      text,
    });
  let heading = "";
  for (const [index, line] of lines.entries()) {
    const [, file, message = ""] = ON_ONE_LINE.map((pattern) => pattern.exec(line)).find(Boolean) ?? [];
    const [pointer, indented, above = ""] = [POINTER.exec(line)?.[1], INDENTED.exec(line)?.[1], lines[index - 1]];
    if (file) add(file, message, line.trim());
    else if (pointer) add(pointer, above, `${line.replace(/^\W+|\]$/g, "")}: ${above.trim()}`);
    else if (indented) add(heading, indented, `${heading}:${line.trim().replace(/\s+/g, " ")}`);
    else if (/^\S/.test(line)) heading = line.trim();
  }
  return found;
}

/** Those of `now` that `before` does not account for, one for one. */
export function newAmong(now: Diagnostic[], before: Diagnostic[]): Diagnostic[] {
  const left = [...before];
  const take = (matches: (old: Diagnostic) => boolean) => {
    const at = left.findIndex(matches);
    return at >= 0 && left.splice(at, 1).length > 0;
  };
  // Those that have not moved go first, so that the line named as new is the new one where that can be told.
  const moved = now.filter(({ text }) => !take((old) => old.text === text));
  return moved.filter(({ key }) => !take((old) => old.key === key));
}
