export interface Diagnostic {
  /** The file and the message. Line numbers are left out, since an edit above moves them. */
  key: string;
  text: string;
}

const FILE = String.raw`[^\s:()]+\.[a-zA-Z]\w*`;
const LINE_CHARS = 600;
/** The one-line formats of tsc and MSBuild, most Unix tools, Maven and prettier, in that order. */
const ON_ONE_LINE = [
  new RegExp(String.raw`^(\S.*?\.\w+)\(\d+,\d+\): (error .*)`),
  new RegExp(String.raw`^\s*(?:vet: |\[\w+\] )?(${FILE}):\d+(?::\d+)?(?::| -) (.+)`),
  new RegExp(String.raw`^\[ERROR\] (${FILE}):\[\d+[,\d]*\] (.+)`),
  new RegExp(String.raw`^(?:\[warn\]|[Ww]ould reformat:?) (${FILE})()$`),
];
/** The line below a message that names its file, as rustc, ruff and oxlint print it. */
const POINTER = new RegExp(String.raw`^\s*(?:--> |[,╭][-─]\[)(${FILE}):\d+:\d+`);
/** A finding that is listed below its file's name, as eslint prints it. */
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

/** The findings of `now` that `before` lacks. Each old finding excuses only one. */
export function newAmong(now: Diagnostic[], before: Diagnostic[]): Diagnostic[] {
  const left = [...before];
  const take = (matches: (old: Diagnostic) => boolean) => {
    const at = left.findIndex(matches);
    return at >= 0 && left.splice(at, 1).length > 0;
  };
  // Findings on unchanged line numbers are paired first, so that of two equal messages the right one is called new.
  const moved = now.filter(({ text }) => !take((old) => old.text === text));
  return moved.filter(({ key }) => !take((old) => old.key === key));
}
