import { overlapsWith, packed, placesIn, type TouchedFile } from "../pipeline/overlap.ts";
import { changedWorks, inFolder } from "../pipeline/repos.ts";
import type { Repos } from "../workspace/repos.ts";
import type { Job } from "./job.ts";

const MOST_FILES = 200;

/** Notes in the quota which lines this issue changes, and in the record which other issues change them too. */
export async function noteOverlaps({ repos, quota, record, options: { issue } }: Job): Promise<void> {
  const files = await touchedFiles(repos);
  // This write also hands back the stage's unspent money, which would otherwise take one of its own.
  const overlaps = await quota.change((shared, now) => {
    const { [issue]: _own, ...others } = shared.touched ?? {};
    shared.touched = files.length > 0 ? { ...others, [issue]: { at: now, places: packed(files) } } : others;
    return overlapsWith(others, files);
  });
  record.apply({ kind: "overlaps-found", overlaps });
}

async function touchedFiles({ state, repository }: Repos): Promise<TouchedFile[]> {
  const files: TouchedFile[] = [];
  for (const [folder, { repo = "", target, base, head }] of changedWorks(state)) {
    const changes = (await repository.changes(base, head.sha)).slice(0, MOST_FILES);
    const [diff, before] = await Promise.all([
      repository.diff(base, head.sha, ["-U0", "--no-renames"]),
      repository.objects(changes.map((change) => change.before)),
    ]);
    // A file's section of the diff is found by its blobs, which need no unquoting as a path would.
    const sections = diff.split(/^diff --git /m).map((text) => ({ text, blob: /^index (\w+)\.\.(\w+)/m.exec(text) }));
    for (const [index, { path, before: old, sha }] of changes.entries()) {
      const own = sections.find(({ blob }) => blob && old.startsWith(blob[1] ?? "") && sha.startsWith(blob[2] ?? ""));
      const places = own && placesIn(`${repo} ${target} ${path}`, before[index]?.toString() ?? "", own.text);
      if (places) files.push({ path: inFolder(folder, path), places });
    }
  }
  return files;
}
