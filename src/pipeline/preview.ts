import { Type } from "typebox";
import { Id, Prose, type Stored } from "./stored.ts";

/** The record's folder for pictures. The same files are published under `picturesRef`. */
export const PICTURES = "pictures";

/** A later attempt has its own pull request, and the earlier one keeps its pictures. */
export const picturesRef = (issue: number, attempt: number): string => `refs/castle/pictures/${issue}-${attempt}`;

/** One stretch of a page, from the pixel row `top` down. A page that the base lacks has no `before`. */
export const Pair = Type.Object({ top: Type.Number(), before: Type.Optional(Id), after: Id });
export type Pair = Stored<typeof Pair>;

/** One page at one width. */
export const View = Type.Object({
  path: Prose,
  width: Type.Number(),
  verdict: Type.Enum(["same", "changed", "new", "unseen"]),
  pairs: Type.Array(Pair),
  /** The console errors that the base does not have. */
  errors: Type.Array(Prose),
  /** What the pictures leave out, or why there are none. */
  notes: Type.Array(Prose),
});
export type View = Stored<typeof View>;

/** How the pages of one tree look, beside those of the base. */
export const Preview = Type.Object({
  tree: Id,
  views: Type.Array(View),
  /** What went wrong for all the pages, and what the server printed then. */
  problem: Type.Optional(Prose),
  output: Type.Optional(Prose),
});
export type Preview = Stored<typeof Preview>;

/** The developer's latest comparison of a page with a reference. */
export const Comparison = Type.Object({ reference: Prose, path: Prose, width: Type.Number(), percent: Type.Number() });
export type Comparison = Stored<typeof Comparison>;

/** Pictures hold for one tree only. */
export const previewOf = (work: { preview?: Preview } | undefined, tree: string | undefined): Preview | undefined =>
  work?.preview?.tree === tree ? work?.preview : undefined;

export const filesOf = (pairs: readonly Pair[]): string[] =>
  pairs.flatMap(({ before, after }) => (before ? [before, after] : [after]));

export const nameOfView = ({ width }: View): string => `${width < 600 ? "phone" : "desktop"} (${width} px)`;

/** The same error at both widths is told once. */
export const errorsIn = ({ views }: Preview): { path: string; error: string }[] => [
  ...new Map(
    views.flatMap(({ path, errors }) => errors.map((error) => [`${path} ${error}`, { path, error }])),
  ).values(),
];

export const notesIn = ({ views }: Preview): { path: string; note: string }[] => [
  ...new Map(views.flatMap(({ path, notes }) => notes.map((note) => [`${path} ${note}`, { path, note }]))).values(),
];

/** The pages that look as on the base at every width. */
export const unchangedIn = ({ views }: Preview): string[] =>
  [...new Set(views.map(({ path }) => path))].filter((page) =>
    views.every(({ path, verdict }) => path !== page || verdict === "same"),
  );
