import { extname } from "node:path";
import { LINK } from "../git/modes.ts";
import type { Change, Repository } from "../git/repository.ts";
import { isTestPath } from "../languages/paths.ts";

const JAVASCRIPT = `process.on("exit", () => process.exit(1));`;
/** A last line that fails a run which gets that far. */
const CANARIES: Record<string, string> = {
  ...Object.fromEntries([".js", ".cjs", ".mjs", ".ts", ".cts", ".mts"].map((type) => [type, JAVASCRIPT])),
  ".py": "raise SystemExit(1)",
  ".rb": "exit 1",
  ".sh": "exit 1",
};

/**
 * The changes, with a failing line after each test file. Where only an exit code is known, a command that still
 * passes then cannot have run its tests. Helpers and fixtures are left alone, since they load before any test.
 */
export async function withCanaries(
  repository: Repository,
  base: string,
  changes: Change[],
): Promise<Change[] | undefined> {
  const files = (await repository.files(await repository.treeWith(base, changes))).filter(
    ({ path, mode }) =>
      isTestPath(path) &&
      CANARIES[extname(path)] &&
      mode !== LINK &&
      !/helper|util|fixture|setup|support|common|conftest|__init__/i.test(path),
  );
  if (files.length === 0 || files.length > 200) return undefined;
  const blobs = await repository.objects(files.map(({ sha }) => sha));
  const marked: Change[] = [];
  for (const [index, { path, mode, sha }] of files.entries()) {
    const content = Buffer.concat([blobs[index] ?? Buffer.alloc(0), Buffer.from(`\n${CANARIES[extname(path)]}\n`)]);
    marked.push({ ...(await repository.store(path, content, mode)), status: "changed", before: sha });
  }
  return [...changes.filter(({ path }) => !files.some((file) => file.path === path)), ...marked];
}
