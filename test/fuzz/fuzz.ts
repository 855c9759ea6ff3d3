import fc from "fast-check";

/** A text of any length: a start, one piece many times over, and an end. Each `№` is a new number. */
export type Shape = [start: string, repeated: string, end: string, length?: number];

/** The longest comment that GitHub takes. */
const LONG = 65_536;
/** For 16 times the text, linear work takes 16 times as long and quadratic work 256 times. */
const MOST_GROWTH = 80;
/** Less than this harms no one, and is mostly noise. */
const NOTICEABLE_MS = 300;
const TRIES = 3;

export function shapesOf(pieces: string[], seed: number, count: number): Shape[] {
  const some = (minLength, maxLength) =>
    fc.array(fc.constantFrom(...pieces), { minLength, maxLength }).map((parts) => parts.join(""));
  return fc.sample(fc.tuple(some(0, 2), some(1, 3), some(0, 2)), { seed, numRuns: count, unbiased: true });
}

/** Processor time, which a busy machine does not add to. */
function costOf(read, [start, repeated, end]: Shape, length: number): number {
  let count = 0;
  const text = start + repeated.repeat(length / repeated.length).replaceAll("№", () => String(count++)) + end;
  const before = process.cpuUsage();
  read(text);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** A crash, or work that grows faster than the text in each of several tries. */
export function faultOf(read, shape: Shape): string | undefined {
  try {
    const length = shape[3] ?? LONG;
    let [short, long] = [0, 0];
    for (let tries = 0; tries < TRIES; tries++) {
      [short, long] = [costOf(read, shape, length / 16), costOf(read, shape, length)];
      if (long < NOTICEABLE_MS || long < short * MOST_GROWTH) return undefined;
    }
    return `${JSON.stringify(shape)} takes ${short.toFixed(1)} ms, and ${Math.round(long)} ms at 16 times the length`;
  } catch (error) {
    return `${JSON.stringify(shape)} throws ${String(error).slice(0, 200)}`;
  }
}
