/** Where runners write their reports. It is under HOME because task runners such as turbo drop other variables. */
export const REPORTS = "$HOME/.castle";

export interface Runner {
  call: RegExp;
  /** Makes it report each test, and go on after a failure. `report` is a path without an extension. */
  flags?: (report: string) => string;
  /** Flags of the project's that would undo those. */
  drop?: RegExp;
}

export const program = (names: string, rest = "") =>
  new RegExp(`(?<=^|[\\s/])(?<!npm run |yarn run )(?:${names})(?:\\.[cm]?js)?${rest}(?=\\s|$)`);
