import type { Weakening } from "../../pipeline/evidence.ts";
import { groupBy } from "./group-by.ts";

/** A changed file's text. A side is `undefined` where the file does not exist. */
export interface Edit {
  path: string;
  before: string | undefined;
  after: string | undefined;
}

export type Finding = Omit<Weakening, "planned">;

const stem = (path: string) =>
  path.replace(/\.eslintrc/, "eslint.config.js").replace(/(\.(js|json|ya?ml|[cm][jt]s|ts))+$/, "");
const name = (path: string) => path.slice(path.lastIndexOf("/") + 1);

/** Joins a deleted config file to the added one that takes its place: in another format, or in a moved package. */
export function withRenames(edits: Edit[]): (Edit & { newPath: string })[] {
  const joined = new Set(edits.map((edit) => ({ ...edit, newPath: edit.path })));
  for (const keyOf of [stem, name]) {
    const added = groupBy([...joined], ({ path, before }) => (before === undefined ? keyOf(path) : undefined));
    for (const edit of joined) {
      const successor = edit.after === undefined ? added.get(keyOf(edit.path))?.shift() : undefined;
      if (!successor) continue;
      Object.assign(edit, { after: successor.after, newPath: successor.path });
      joined.delete(successor);
    }
  }
  return [...joined];
}
