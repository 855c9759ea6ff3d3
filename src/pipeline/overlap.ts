import { createHash } from "node:crypto";
import { Type } from "typebox";
import { Id, Prose, type Stored } from "./stored.ts";

// Two changes conflict in git if they touch the same place between two lines. Issues start from different commits, so
// such a place is known by the lines around it, and not by its number.

/** Another issue at work that changes the same lines, and the files that they are in. */
export const Overlap = Type.Object({ issue: Type.Number(), paths: Type.Array(Prose) });
export type Overlap = Stored<typeof Overlap>;

/** By issue, the places that its work touches, as hashes set apart by spaces, and when they were noted. */
export const Touched = Type.Record(Id, Type.Object({ at: Id, places: Id }));
export type Touched = Stored<typeof Touched>;

const LINES_AROUND = 2;
/** For each issue. Every job fetches the quota, which holds them. */
const MOST_PLACES = 1000;

/** A hash for each place in a file that a diff with no context touches. A new or binary file has one place. */
export function placesIn(file: string, before: string, diff: string): string[] {
  const lines = before.split("\n");
  const touched = new Set<number>();
  for (const [, from = "", size = "1"] of diff.matchAll(/^@@ -(\d+)(?:,(\d+))? /gm)) {
    const first = Number(from) - (size === "0" ? 0 : 1);
    for (let gap = first; gap <= first + Number(size); gap++) touched.add(gap);
  }
  const hash = (text: string) => createHash("sha256").update(`${file}\n${text}`).digest("hex").slice(0, 10);
  if (touched.size === 0) return [hash("")];
  // Code repeats itself, so each place also counts those before it that look the same.
  const seen = new Map<string, number>();
  return [...lines, ""].flatMap((_, gap) => {
    const around = lines.slice(Math.max(0, gap - LINES_AROUND), gap + LINES_AROUND).join("\n");
    const count = seen.get(around) ?? 0;
    seen.set(around, count + 1);
    return touched.has(gap) ? hash(`${count}\n${around}`) : [];
  });
}

export interface TouchedFile {
  path: string;
  places: string[];
}

/** As the quota keeps them. Small changes come first, so that a lock file cannot crowd them out. */
export const packed = (files: TouchedFile[]): string =>
  files
    .toSorted((a, b) => a.places.length - b.places.length)
    .flatMap(({ places }) => places)
    .slice(0, MOST_PLACES)
    .join(" ");

export function overlapsWith(others: Touched, files: TouchedFile[]): Overlap[] {
  return Object.entries(others).flatMap(([issue, { places }]) => {
    const theirs = new Set(places.split(" "));
    const paths = files.flatMap((file) => (file.places.some((place) => theirs.has(place)) ? file.path : []));
    return paths.length > 0 ? { issue: Number(issue), paths } : [];
  });
}
