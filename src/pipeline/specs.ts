export interface Criterion {
  /** `S1.2`: the spec's id and the criterion's place in it. */
  id: string;
  text: string;
  test?: string;
}

export interface Spec {
  /** `S1`, `S2`, ... by order, so that the same cut always has the same ids. */
  id: string;
  title: string;
  goal: string;
  /** Only new behaviour has tests that fail on the base. */
  change: "behaviour" | "refactor" | "docs";
  criteria: Criterion[];
  premises: string[];
  /** Test files and runner settings that the plan allows to ask less than before. */
  loosens: string[];
  status: "open" | "done" | "satisfied" | "red";
  /** The developer's account of it. */
  result?: string;
}
