import { posix } from "node:path";
import ignore from "ignore";

/** Whether the plan's `loosens` names a path. A model's entries come with quotes, line numbers and remarks. */
export function plannedBy(loosens: string[]): (path: string) => boolean {
  const words = loosens.flatMap((entry) => {
    const parts = entry.replaceAll("\\", "/").split(/[\s`"']+|::|[:#](?=\w|\s)/);
    // In a remark, "test" is a word and not the folder of that name.
    const paths = parts.map(unwrapped).filter((part) => /[/*]|\.\w|^[A-Z]\w*file$/.test(part));
    return [entry.trim(), ...paths].flatMap(expanded).map((word) => word.replace(/^\.\//, "/"));
  });
  const literal = new Set(words.map((word) => word.replace(/^\//, "")));
  const rules = ignore({ allowRelativePaths: true }).add(words);
  const isNamed = (path: string) => literal.has(path) || rules.ignores(path);
  return (path) => isNamed(path) || isNamed(testOfSnapshot(path));
}

const unwrapped = (word: string) => word.replace(/^\((?!\w+\)\/)|[).,;:]+$/g, "");

/** Gitignore has no `{a,b}`. */
function expanded(pattern: string): string[] {
  const [, head, choices, tail] = /^([^{]*)\{([^{}]*,[^{}]*)\}([^]*)$/.exec(pattern) ?? [];
  if (choices === undefined) return [pattern];
  const tails = expanded(tail ?? "").slice(0, 100);
  return choices.split(",").flatMap((choice) => tails.map((rest) => `${head}${choice}${rest}`));
}

function testOfSnapshot(path: string): string {
  const { dir, name, ext } = posix.parse(path);
  return ext === ".snap" && posix.basename(dir) === "__snapshots__" ? posix.join(dir, "..", name) : path;
}
