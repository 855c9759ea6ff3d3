export const isWithin = (dir: string, path: string) => dir === "." || path === dir || path.startsWith(`${dir}/`);

/** The innermost of `dirs` that holds the path. */
export const nearest = (dirs: string[], path: string): string | undefined =>
  dirs.filter((dir) => isWithin(dir, path)).sort((a, b) => depth(b) - depth(a))[0];

const depth = (dir: string) => (dir === "." ? 0 : dir.split("/").length);

/** Those of `dirs` that lie in no other. */
export const outermost = (dirs: string[]): string[] =>
  dirs.filter((dir) => !dirs.some((other) => other !== dir && isWithin(other, dir)));
