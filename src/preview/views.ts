import { createHash } from "node:crypto";
import { MOST_BYTES } from "../images/check.ts";
import { decode, Difference, encode, rowsOf, sharedEnd, type Bitmap } from "../images/compare.ts";
import type { Pair, View } from "../pipeline/preview.ts";
import type { Shot } from "./photograph.ts";
import { MOST_HEIGHT, PICTURE_HEIGHT } from "./tab.ts";

const MOST_PAIRS = 3;
/** Rows above and below a difference, so that it is seen in its place. */
const MARGIN = 300;
const LEAST_HEIGHT = 850;
/** Both sides are drawn by one browser, so even a slight change of colour is real. */
const THRESHOLD = 0.02;
/** Every later job downloads the record. */
const MOST_ALBUM_BYTES = 12_000_000;

/** The pictures of one preview, named by their content. */
export class Album {
  readonly files = new Map<string, Buffer>();
  #size = 0;

  /** Nothing, once it is full. */
  add(picture: Bitmap): string | undefined {
    const png = encode(picture);
    const name = `${createHash("sha256").update(png).digest("hex").slice(0, 16)}.png`;
    if (png.length > MOST_BYTES || (!this.files.has(name) && (this.#size += png.length) > MOST_ALBUM_BYTES))
      return undefined;
    this.files.set(name, png);
    return name;
  }
}

/** Two loads of one side, or why there are none. What differs between the two is no effect of the change. */
export type Loads = [Shot, Shot] | string;

interface Sides {
  path: string;
  width: number;
  /** Missing where the base cannot be served at all. */
  before: Loads | undefined;
  after: Loads;
  /** Whether a text holds nothing that Castle would mask. */
  mayShow(this: void, text: string): boolean;
}

/** Lines, ports, times and hashes in a message vary from run to run. */
const gistOf = (error: string) => error.replace(/\?\S+|\b[\da-f]{8,}\b|\d+/g, "#");

const isMissing = ({ status }: Shot) => status === 404 || status === 410;

/** What the change does to one page at one width. */
export function viewOf({ path, width, before, after, mayShow }: Sides, album: Album): View {
  const unseen = (note: string, errors: string[] = []): View => ({
    path,
    width,
    verdict: "unseen",
    pairs: [],
    errors,
    notes: [note],
  });
  if (typeof after === "string") return unseen(after);
  const now = after[1];
  const old = typeof before === "object" && !isMissing(before[1]) ? before : undefined;
  if (!old && isMissing(now)) return unseen(`There is no such page: it answers with HTTP ${now.status}.`);
  const errors = newErrors(old, after);
  if (![now, ...(old ?? [])].every(({ text }) => mayShow(text)))
    return unseen("The page shows something that looks secret, and a picture cannot be masked.", errors);

  const picture = decode(now.png);
  const base = old && decode(old[1].png);
  const unsteady = base && new Difference(decode(old[0].png), base, { threshold: THRESHOLD });
  const rows = base && unsteady ? changedRows(base, picture, unsteady) : [...Array(picture.height).keys()];
  const stretches = stretchesOver(rows, Math.max(picture.height, base?.height ?? 0));
  const pairs = stretches.slice(0, MOST_PAIRS).flatMap((stretch) => pairOf(base, picture, stretch, album) ?? []);
  const notes = [
    typeof before === "string" && `On the base: ${before}`,
    now.status !== (old?.[1].status ?? 200) && `It now answers with HTTP ${now.status}.`,
    now.width > width &&
      !(old && old[1].width > width) &&
      `At ${width} px it scrolls sideways, being ${now.width} px wide.`,
    pairs.length < stretches.length && "More of it differs than the pictures show.",
    now.height > MOST_HEIGHT && `Only its first ${MOST_HEIGHT} px are compared.`,
    unsteady?.count && "Parts of it differ from one load to the next, and are not compared.",
    now.unreached.length > 0 &&
      `It is shown without what it loads from ${now.unreached.slice(0, 5).join(", ")}. Add that to \`network.allow\`.`,
  ];
  const verdict = before && !old && typeof before === "object" ? "new" : rows.length > 0 ? "changed" : "same";
  return { path, width, verdict, pairs, errors, notes: notes.flatMap((note) => note || []) };
}

/** Those that both loads of the change have, and neither of the base. */
export function newErrors(before: Shot[] = [], [first, second]: [Shot, Shot]): string[] {
  const known = new Set(before.flatMap(({ errors }) => errors.map(gistOf)));
  return second.errors.filter((error) => !known.has(gistOf(error)) && first.errors.map(gistOf).includes(gistOf(error)));
}

/** Something that is added moves all that is below it, which is no difference worth showing. */
function changedRows(base: Bitmap, picture: Bitmap, unsteady: Difference): number[] {
  const ignoreMask = unsteady.count > 0 ? unsteady.mask : undefined;
  const rows = new Difference(base, picture, { threshold: THRESHOLD, ignoreMask }).cells.map(({ y }) => y);
  const [first = 0] = rows;
  const end = Math.max(
    first + Math.abs(base.height - picture.height),
    Math.max(base.height, picture.height) - sharedEnd(base, picture),
  );
  return [...new Set(rows)].filter((row) => row <= end);
}

function stretchesOver(rows: number[], height: number): { top: number; bottom: number }[] {
  const stretches: { top: number; bottom: number }[] = [];
  for (const row of rows) {
    let last = stretches.at(-1);
    if (!last || row >= last.top + PICTURE_HEIGHT) {
      const top = row < LEAST_HEIGHT ? 0 : Math.max(last?.bottom ?? 0, Math.min(row - MARGIN, height - LEAST_HEIGHT));
      stretches.push((last = { top, bottom: 0 }));
    }
    last.bottom = Math.min(Math.max(row + MARGIN, last.top + LEAST_HEIGHT), last.top + PICTURE_HEIGHT);
  }
  return stretches;
}

function pairOf(
  base: Bitmap | undefined,
  picture: Bitmap,
  { top, bottom }: { top: number; bottom: number },
  album: Album,
): Pair | undefined {
  // A side that ends above the stretch is shown by its end.
  const part = (side: Bitmap) =>
    album.add(rowsOf(side, top < side.height ? top : Math.max(0, side.height - MARGIN), bottom - top));
  const [before, after] = [base && part(base), part(picture)];
  return after && (before ?? !base) ? { top, before, after } : undefined;
}
