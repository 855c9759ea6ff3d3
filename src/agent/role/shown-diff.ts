import { posix } from "node:path";
import { brief, section } from "../briefing.ts";
import { EXECUTABLE } from "../../git/modes.ts";
import type { Change, Repository } from "../../git/repository.ts";
import { isLockFile } from "../../languages/lock-files.ts";
import { isCode, isProse, isTestPath } from "../../languages/paths.ts";
import { specsFolder } from "../../workspace/commits.ts";
import type { Repos } from "../../workspace/repos.ts";

export interface ShownDiff {
  text: string;
  paths: string[];
  /** The files whose diff did not fit. */
  unseen: string[];
}

/** Code may fill the whole room. Data and prose come after it, and get only what is left of the first half. */
const ROOM_CHARS = 160_000;
const NAMED_CHARS = 6000;

const mayRun = ({ path, mode }: Change) => isCode(path) || mode === EXECUTABLE || posix.extname(path) === "";

/** Source first, then tests, then settings and data, and prose last. */
const rankOf = (change: Change) => (isProse(change.path) ? 3 : !mayRun(change) ? 2 : isTestPath(change.path) ? 1 : 0);

/** A diff as a role is shown it, and its files. A person's commit can change hidden paths, and those stay hidden. */
export async function shownDiff(repos: Repos, from: string, to: string, only?: string[]): Promise<ShownDiff> {
  const isHidden = repos.hiddenIn();
  const changes = (await repos.repository.changes(from, to)).filter(
    ({ path }) => !isHidden?.(path) && (only?.includes(path) ?? true),
  );
  return fitDiff(repos.repository, from, changes, (path) => isLockFile(path) || path.startsWith(specsFolder(repos)));
}

export async function fitDiff(
  repository: Repository,
  from: string,
  changes: Change[],
  isGenerated: (path: string) => boolean,
): Promise<ShownDiff> {
  const written = changes.filter(({ path }) => !isGenerated(path));
  const [shown, unseen] = [[] as string[], [] as string[]];
  let used = 0;
  for (const rank of [0, 1, 2, 3]) {
    const isCodeRank = rank < 2;
    const group = written.filter((change) => rankOf(change) === rank);
    const room = isCodeRank ? ROOM_CHARS : Math.max(ROOM_CHARS / 2, used + NAMED_CHARS);
    for (const { path, diff } of await diffsOf(repository, from, group, isCodeRank)) {
      if (used + diff.length > room) unseen.push(path);
      else {
        shown.push(diff);
        used += diff.length;
      }
    }
  }
  const generated = changes.map(({ path }) => path).filter(isGenerated);
  const text = brief(
    section("Diff", shown.join("")),
    section("Also changed, but too much to show: read those that matter", named(unseen)),
    section("Also changed: generated files", named(generated)),
  );
  return { text, paths: changes.map(({ path }) => path), unseen };
}

/** With `isText`, a stray NUL cannot make a file pass for binary. */
async function diffsOf(repository: Repository, from: string, changes: Change[], isText: boolean) {
  if (changes.length === 0) return [];
  const tree = await repository.treeWith(from, changes);
  const [paths, patch] = await Promise.all([
    repository.git.fields(["diff-tree", "-r", "-M", "--name-only", "-z", from, tree]),
    repository.diff(from, tree, isText ? ["--text"] : []),
  ]);
  // A file that becomes a link has two parts under one header.
  const byHeader = new Map<string, string>();
  for (const part of patch.split(/(?<=\n)(?=diff --git )/)) {
    const header = part.slice(0, part.indexOf("\n"));
    byHeader.set(header, (byHeader.get(header) ?? "") + part.replace(/\nindex .*/, ""));
  }
  return [...byHeader.values()].map((diff, index) => ({ path: paths[index] ?? "", diff: withVisibleControls(diff) }));
}

const withVisibleControls = (diff: string) =>
  diff.replace(
    /[\0-\x08\x0b\x0c\x0e-\x1f\u2028\u2029\u202a-\u202e\u2066-\u2069]|\r(?!\n)/g,
    (control) => `<U+${control.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}>`,
  );

function named(paths: string[]): string {
  let room = NAMED_CHARS;
  const first = paths.filter((path) => (room -= path.length + 1) > 0);
  return [...first, ...(first.length < paths.length ? [`and ${paths.length - first.length} more`] : [])].join("\n");
}
