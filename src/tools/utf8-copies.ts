import { mkdir, mkdtemp, readFile, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { UTF8, UTF8_SEQUENCE } from "./detect-encoding.ts";
import { grep, type Scope } from "./git-grep.ts";
import { decodeFile } from "./text-file.ts";
import type { Workspace } from "./workspace.ts";

const MOST_FILE_BYTES = 5_000_000;
/** A NUL, as in UTF-16, or a byte that is no part of a UTF-8 character. */
const NOT_UTF8 = String.raw`(?:${UTF8_SEQUENCE})(*SKIP)(*FAIL)|[\x00\x80-\xff]`;
/** Spares opening thousands of assets only to learn that they are binary. */
const ASSET = /\.(png|jpe?g|gif|webp|avif|ico|woff2?|[ot]tf|eot|pdf|zip|gz|jar|class|pyc|wasm|so|dll|exe|mp[34]|mo)$/i;

/**
 * Git would take UTF-16 for binary, and miss or garble the letters of any other encoding. So the text files of `scope`
 * that are not UTF-8 are searched as converted copies. `use` gets their names, and a scope that holds the copies.
 */
export async function withUtf8Copies(
  { env }: Workspace,
  scope: Scope,
  grepOptions: string[],
  use: (copied: Set<string>, copies: Scope | undefined) => Promise<void>,
): Promise<void> {
  const candidates: string[] = [];
  const options = [...grepOptions, "--files-with-matches", "--text", "--perl-regexp", "-e", NOT_UTF8];
  for await (const batch of grep(scope, options, "C")) candidates.push(...batch.filter((file) => !ASSET.test(file)));

  const copied = new Set<string>();
  let folder: string | undefined;
  try {
    for (const name of candidates) {
      scope.signal?.throwIfAborted();
      const path = join(scope.folder, name);
      const info = await stat(path).catch(() => undefined);
      const file = info && info.size <= MOST_FILE_BYTES ? decodeFile(await readFile(path)) : undefined;
      if (!file || file.encoding.name === UTF8.name) continue;
      folder ??= await mkdtemp(join(env.TMPDIR ?? tmpdir(), "castle-search-"));
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), file.text);
      copied.add(name);
    }
    await use(copied, folder ? { ...scope, folder, inner: "", excluded: [], glob: undefined } : undefined);
  } finally {
    if (folder) await rm(folder, { recursive: true, force: true });
  }
}
