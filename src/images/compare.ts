import pixelmatch from "pixelmatch";
import { PNG } from "pngjs";
import { imageMeta } from "image-meta";

/** Differences are told by squares of this many pixels. Ordinary text cannot be read from those. */
const CELL = 8;
/** What varies between two loads, such as a clock, may be wider at a third. */
const UNSTEADY_MARGIN = { across: 96, down: 8 };
const MOST_PIXELS = 32_000_000;
const RED = [255, 0, 64];

export type Bitmap = Pick<PNG, "width" | "height" | "data">;

/** The size is checked first, since a small file can claim a huge picture. */
export function decode(png: Buffer): Bitmap {
  const { width, height } = imageMeta(png);
  if (!(width * height <= MOST_PIXELS)) throw new Error(`A picture of ${width}x${height} pixels is too large.`);
  return PNG.sync.read(png);
}

export function encode({ width, height, data }: Bitmap): Buffer {
  return PNG.sync.write(Object.assign(new PNG(), { width, height, data }), {
    colorType: 2,
    deflateStrategy: 0,
    deflateLevel: 6,
    filterType: 2,
  });
}

/** As many of these rows as it has. */
export function rowsOf({ width, height, data }: Bitmap, top: number, count: number): Bitmap {
  const bottom = Math.min(height, top + count);
  return { width, height: Math.max(0, bottom - top), data: data.subarray(top * width * 4, bottom * width * 4) };
}

/** Where two pictures of one width differ, aligned at the top. Rows that only one of them has differ wholly. */
export class Difference {
  readonly width: number;
  readonly height: number;
  /** The number of pixels that differ. */
  readonly count: number;
  /** The squares that hold one, by their left and top edges, from the top down. */
  readonly cells: { x: number; y: number }[] = [];

  /** `threshold` is the distance between colours that still counts as none, where black and white are 1 apart. */
  constructor(a: Bitmap, b: Bitmap, { threshold, ignoreMask }: { threshold: number; ignoreMask?: Uint8Array }) {
    const [width, shared] = [a.width, Math.min(a.height, b.height)];
    [this.width, this.height] = [width, Math.max(a.height, b.height)];
    const marks = new Uint8Array(width * this.height * 4).fill(255, width * shared * 4);
    const options = { threshold, diffMask: true, includeAA: true, ignoreMask: ignoreMask?.subarray(0, width * shared) };
    const [first, second] = [rowsOf(a, 0, shared).data, rowsOf(b, 0, shared).data];
    this.count =
      pixelmatch(first, second, marks.subarray(0, first.length), width, shared, options) +
      width * (this.height - shared);
    const isMarked = (left: number, top: number) => {
      for (let y = top; y < top + CELL; y++)
        for (let x = left; x < Math.min(width, left + CELL); x++) if (marks[(y * width + x) * 4 + 3]) return true;
      return false;
    };
    for (let y = 0; this.count > 0 && y < this.height; y += CELL)
      for (let x = 0; x < width; x += CELL) if (isMarked(x, y)) this.cells.push({ x, y });
  }

  /** Rounded down, so that 100 means no difference. */
  get percentAlike(): number {
    return Math.floor(1000 - (1000 * this.count) / (this.width * this.height)) / 10;
  }

  /** The differences and their surroundings, for a later comparison to ignore. */
  get mask(): Uint8Array {
    const { across, down } = UNSTEADY_MARGIN;
    const mask = new Uint8Array(this.width * this.height);
    for (const { x, y } of this.cells) {
      const [left, right] = [Math.max(0, x - across), Math.min(this.width, x + CELL + across)];
      for (let row = Math.max(0, y - down); row < y + CELL + down; row++)
        mask.fill(1, row * this.width + left, row * this.width + right);
    }
    return mask;
  }

  /** A pale copy of one of the pictures, red where they differ. */
  drawnOn(picture: Bitmap): Bitmap {
    const { width, height } = this;
    const data = Buffer.alloc(width * height * 4, 255);
    for (const [at, value] of picture.data.entries()) data[at] = 128 + (value >> 1);
    for (const { x, y } of this.cells)
      for (let row = y; row < Math.min(height, y + CELL); row++)
        for (let at = (row * width + x) * 4; at < (row * width + Math.min(width, x + CELL)) * 4; at += 4)
          for (const [channel, value] of RED.entries()) data[at + channel] = ((data[at + channel] ?? 0) + value) >> 1;
    return { width, height, data };
  }
}

/** How many rows at the bottom are the same in both, as when something was added above them. */
export function sharedEnd(a: Bitmap, b: Bitmap): number {
  const row = (picture: Bitmap, up: number) => rowsOf(picture, picture.height - 1 - up, 1).data;
  let count = 0;
  while (count < Math.min(a.height, b.height) && row(a, count).equals(row(b, count))) count++;
  return count;
}
