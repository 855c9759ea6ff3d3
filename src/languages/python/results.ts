import type { Case, Report } from "../common/case.ts";

/** `python -m unittest -v`, and Django's runner. What a test prints may come between its name and its outcome. */
export function readUnittest(output: string): Report {
  if (!/^Ran \d+ tests? in /m.test(output)) return { cases: [] };
  const [progress = "", ...blocks] = output.split(/^={70}\n/m);
  const faultsOf = new Map<string, string[]>();
  for (const block of blocks) {
    const [, title = ""] = /^(?:FAIL: |ERROR: )?(\w+ \([\w.]+\))/.exec(block) ?? [];
    const faults = faultsOf.get(title) ?? [];
    faults.push(block);
    faultsOf.set(title, faults);
  }
  const cases = progress.split(/^(?=\w+ \([\w.]+\)(?: \.\.\. |$))/m).flatMap((entry): Case[] => {
    const [title, name = "", place = ""] = /^(\w+) \(([\w.]+)\)/.exec(entry) ?? [];
    if (!title) return [];
    const id = place.endsWith(`.${name}`) ? place : `${place}.${name}`;
    const faults = faultsOf.get(title) ?? [];
    if (faults.length === 0) return [{ id, file: id, status: / \.\.\. skipped /.test(entry) ? "skipped" : "passed" }];
    const message = faults.join("").replace(/^-{70}\n(Ran \d[^]*)?/gm, "");
    return [
      {
        id,
        file: id.replace("unittest.loader._FailedTest.", ""),
        status: "failed",
        faults: faults.length,
        message,
        kind: id.includes("._FailedTest.") ? "load" : /^(setUp|tearDown)/.test(name) ? "group" : undefined,
      },
    ];
  });
  return { cases };
}
