import { posix } from "node:path";
import { isWithin } from "./folders.ts";

const withoutExtension = (path: string) => path.replace(/\.\w+$/, "");

/** Finds the file that a runner in `dir` means by a path or a dotted name. Nothing, where several fit. */
export function locator(paths: string[], dir: string): (name: string) => string | undefined {
  const byStem = new Map<string, string[]>();
  for (const path of paths) {
    const stem = withoutExtension(posix.basename(path));
    if (!byStem.get(stem)?.push(path)) byStem.set(stem, [path]);
  }
  const find = (tail: string, shape: (path: string) => string, stem: string) => {
    const fitting = (byStem.get(stem) ?? []).filter((path) => `/${shape(path)}`.endsWith(`/${tail}`));
    const choices = [
      fitting.filter((path) => shape(path) === posix.join(dir, tail)),
      fitting.filter((path) => shape(path) === tail),
      fitting.filter((path) => isWithin(dir, path)),
    ];
    return choices.find(({ length }) => length === 1)?.[0];
  };
  return (name) => {
    const asPath = find(posix.normalize(name), (path) => path, withoutExtension(posix.basename(name)));
    if (asPath) return asPath;
    // The last parts may be classes within the file.
    const parts = name.split(/[.$]/);
    const modules = parts.map((_, dropped) => parts.slice(0, parts.length - dropped));
    return modules.map((each) => find(each.join("/"), withoutExtension, each.at(-1) ?? "")).find(Boolean);
  };
}
