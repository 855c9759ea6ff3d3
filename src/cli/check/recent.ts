import type { Git } from "../../git/git.ts";
import { isSource, isTestPath } from "../../languages/paths.ts";
import type { Range } from "./commits.ts";

const COMMITS_PER_CALL = 200;

/** The newest first-parent commits that touch both source and tests, each against its first parent. */
export async function recentChanges(git: Git, tip: string, count: number, signal: AbortSignal): Promise<Range[]> {
  const found: Range[] = [];
  for await (const { paths, ...range } of firstParents(git, tip)) {
    signal.throwIfAborted();
    const sources = paths.filter(isSource);
    if (sources.length > 0 && (paths.some(isTestPath) || (await changesInlineTests(git, range, sources))))
      found.push(range);
    if (found.length === count) break;
  }
  return found;
}

async function* firstParents(git: Git, tip: string): AsyncGenerator<Range & { paths: string[] }> {
  for (let from: string | undefined = tip; from !== undefined;) {
    const line: string[] = (
      await git.text(["rev-list", "--first-parent", `-${COMMITS_PER_CALL + 1}`, from, "--"])
    ).split("\n");
    const ranges = line.slice(1).map((base, index) => ({ base, head: line[index] ?? "", paths: [] as string[] }));
    if (ranges.length === 0) return;
    const input = ranges.map(({ base, head }) => `${head} ${base}\n`).join("");
    const fields = await git.fields(["diff-tree", "--stdin", "-r", "-z", "--name-only", "--no-renames"], { input });
    // Each commit's id comes before its paths.
    const byHead = new Map(ranges.map(({ head, paths }) => [head, paths]));
    let paths: string[] = [];
    for (const field of fields) {
      const next = byHead.get(field);
      if (next) paths = next;
      else paths.push(field);
    }
    yield* ranges;
    from = line[COMMITS_PER_CALL];
  }
}

async function changesInlineTests(git: Git, { base, head }: Range, sources: string[]): Promise<boolean> {
  for (const path of sources.filter((path) => path.endsWith(".rs"))) {
    const testsAt = async (commit: string) =>
      /^#\[cfg\((all\()?test\b.*\n(#.*\n)*mod \w+ \{[^]*/m.exec(
        await git.text(["cat-file", "blob", `${commit}:${path}`]).catch(() => ""),
      )?.[0];
    if ((await testsAt(base)) !== (await testsAt(head))) return true;
  }
  return false;
}
