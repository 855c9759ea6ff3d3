/** Where runners write their reports. It is under HOME because task runners such as turbo drop other variables. */
export const REPORTS = "$HOME/.castle";
/** First on PATH, for programs that stand in for a runner which a script of the project's starts. */
export const SHIMS = `${REPORTS}/bin`;

/** What a runner is asked to run. Paths start at the command's folder. */
export interface Choice {
  /** The words that follow the runner's call, as they are written. */
  args: string[];
  /** The chosen files of the runner's language. */
  files: string[];
  /** Every file. */
  all: string[];
}

export interface Runner {
  call: RegExp;
  /** Makes it report each test, and go on after a failure. */
  flags?: string;
  /** Flags of the project's that would undo those. */
  drop?: RegExp;
  /** The program and its first argument, for adding `flags` where a script of the project's starts it. */
  shim?: [program: string, command: string];
  /** Whether its results are read as TAP from its output. */
  printsTap?: boolean;
  /** Whether each test file gets a process or module registry of its own. */
  isolatesFiles?: boolean;
  /** The arguments that run only the chosen files, `none` if this call runs none of them, or nothing if it cannot tell. */
  select?: (choice: Choice) => string[] | "none" | undefined;
}

/** Shell lines to run around a test command. */
export interface Preparation {
  before: string;
  after?: string;
}

/** The start of a command, from the program's file name on. */
export const program = (names: string, rest = "") => new RegExp(`^(?:${names})(?:\\.[cm]?js)?${rest}(?=\\s|$)`);

/** A shell line that writes an executable file. */
export const writeFile = (path: string, text: string) =>
  `cat >"${path}" <<'CASTLE_END'\n${text.trim()}\nCASTLE_END\nchmod +x "${path}"`;

/** A stand-in for a program. `lines` run with the real one on PATH again, and may change the arguments. */
export const shim = (name: string, lines: string) =>
  `if command -v ${name} >/dev/null; then ${writeFile(
    `${SHIMS}/${name}`,
    `#!/usr/bin/env bash\nshims=\${0%/*} with_shims=$PATH\nPATH=\${PATH//"$shims:"/}\n${lines}\nexec ${name} "$@"`,
  )}\nfi`;
