import { CONVENTIONS } from "../conventions.ts";

export const PROGRAM_FOLDERS = CONVENTIONS.flatMap(({ programFolders = [] }) => programFolders);

export const quote = (word: string) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

/** The same length, with quoted text blanked, so that operators can be found by position. */
const masked = (script: string) =>
  script.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"|\$\([^()]*\)/gs, (quoted) => "_".repeat(quoted.length));

/** The commands of `a && b && c`. A script with any other control flow is one link. */
export function linksOf(script: string): string[] {
  const plain = masked(script);
  if (/\|\||[;(){}`#\n]/.test(plain.trim())) return [script];
  let start = 0;
  return plain.split("&&").map(({ length }) => script.slice(start, (start += length + 2) - 2).trim());
}

export const unquote = (word: string) => word.replace(/^(['"])(.*)\1$/, "$2");

/** A command's words as they are written, and where each starts. */
export const tokensOf = (command: string): { text: string; index: number }[] =>
  [...masked(command).matchAll(/\S+/g)].map(({ 0: word, index }) => ({
    text: command.slice(index, index + word.length),
    index,
  }));

/** Whether it is one call of one program, with no pipe, redirection or word that the shell computes. */
export const isSimple = (command: string) => !/[|;&<>(){}`#\n]/.test(masked(command)) && !command.includes("$");

/** The program that a command starts and its arguments, without the variables set before it. */
export function wordsOf(command: string): string[] {
  const words = tokensOf(command).map(({ text }) => unquote(text));
  const first = words.findIndex((word) => !/^\w+=/.test(word));
  return first < 0 ? [] : words.slice(first);
}

/** Puts the project's own programs on PATH, from the current folder up to the repository's root. */
export function withLocalPrograms(script: string, dir: string): string {
  const depth = dir === "." ? 0 : dir.split("/").length;
  const folders = Array.from({ length: depth + 1 }, (_, up) => `$PWD${"/..".repeat(up)}`);
  const path = folders.flatMap((folder) => PROGRAM_FOLDERS.map((name) => `${folder}/${name}`));
  return `export PATH="${path.join(":")}:$PATH"\n${script}`;
}

/** A command that makes something, as against one that checks. */
export const BUILDS = /(?<![\w-])(build|generate|codegen|compile|tsc|tsup|tshy)(?![\w-])/;
