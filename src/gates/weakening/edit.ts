import type { Weakening } from "../../pipeline/evidence.ts";

/** A changed file's text. A side is `undefined` where the file does not exist. */
export interface Edit {
  path: string;
  before: string | undefined;
  after: string | undefined;
}

export type Finding = Omit<Weakening, "planned">;
