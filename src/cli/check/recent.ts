import { parse, type Text } from "../../gates/diff/parse.ts";
import { inlineTestsIn } from "../../gates/diff/versions.ts";
import type { Git } from "../../git/git.ts";
import { isSource, isTestPath, languageOf } from "../../languages/paths.ts";
import { requireAstGrep } from "../../tools/ast-grep/install.ts";
import type { Range } from "./commits.ts";

const COMMITS_PER_CALL = 200;

interface RecentOptions {
  git: Git;
  env: NodeJS.ProcessEnv;
  cancel: AbortSignal;
}

/** The newest first-parent commits that touch both source and tests, each against its first parent. */
export async function recentChanges(options: RecentOptions, tip: string, count: number): Promise<Range[]> {
  const found: Range[] = [];
  for await (const { paths, ...range } of firstParents(options.git, tip)) {
    options.cancel.throwIfAborted();
    const sources = paths.filter(isSource);
    if (sources.length > 0 && (paths.some(isTestPath) || (await changesInlineTests(options, range, sources))))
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

async function changesInlineTests(
  { git, env }: RecentOptions,
  { base, head }: Range,
  sources: string[],
): Promise<boolean> {
  const textAt = async (commit: string, path: string): Promise<Text> => {
    // An added or removed file is missing on one side.
    const blob = await git.bytes(["cat-file", "blob", `${commit}:${path}`]).catch(() => undefined);
    return { path, bytes: blob?.toString("latin1") ?? "", nodes: {} };
  };
  for (const path of sources.filter((path) => languageOf(path)?.hasInlineTests)) {
    const [before, after] = await Promise.all([textAt(base, path), textAt(head, path)]);
    const wanted = [before, after].map((text) => ({ text, asCode: false, asTests: false }));
    await parse(await requireAstGrep(env), wanted);
    if (inlineTestsIn(before) !== inlineTestsIn(after)) return true;
  }
  return false;
}
