import type { Case, Report } from "../common/case.ts";

/** Rust's own harness. Test names repeat between targets, so each is known by its target's source file too. */
export function readCargo(output: string): Report {
  const targets = output.split(/^ +(?=Running \S|Doc-tests )/m).filter((part) => /^running \d+ tests?$/m.test(part));
  const cases = targets.flatMap((part) => {
    const target = /^Running (?:unittests )?(\S+)/.exec(part)?.[1] ?? "doc";
    const details = new Map(part.split(/^---- /m).map((block) => [block.split(" stdout ----", 1)[0], block]));
    const finished = [...part.matchAll(/^test (.+?)(?: - should panic)? \.\.\. (ok|FAILED|ignored)/gm)].map(
      ([, name = "", word]): Case => ({
        id: `${target} > ${name.replace(/ \(line \d+\)/, "")}`,
        // A library's tests may be in any of its modules.
        file: target.startsWith("tests/") ? target : undefined,
        status: word === "ok" ? "passed" : word === "FAILED" ? "failed" : "skipped",
        message: details.get(name)?.replace(/^.*\n|\nfailures:\n[^]*/g, ""),
      }),
    );
    const [crash, died] = /^thread '(.+?)'.* has overflowed its stack$/m.exec(part) ?? [];
    return died ? [...finished, { id: `${target} > ${died}`, status: "failed" as const, message: crash }] : finished;
  });
  return { cases, isCutShort: targets.some((part) => !/^test result: /m.test(part)) };
}
