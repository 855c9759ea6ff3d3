/** A glob in which plain parentheses stand for themselves, as in the folder `app/(shop)`. picomatch takes them for a group. */
export const withPlainParentheses = (glob: string): string =>
  glob.replace(/(?<![@!+*?\\])\(([^()|]*)\)/g, String.raw`\($1\)`);
