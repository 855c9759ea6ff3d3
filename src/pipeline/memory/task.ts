import { Type } from "typebox";
import { Id, Ids, Prose, type Stored } from "../stored.ts";

/** A change to the memory that a job has yet to make. `url` is where it was asked for. */
export const MemoryTask = Type.Union([
  /** `all` has the id of each rule that the comment now holds. */
  Type.Object({ kind: Type.Literal("remember"), by: Id, url: Id, rule: Prose, all: Ids }),
  Type.Object({ kind: Type.Literal("forget"), by: Id, ids: Ids }),
  /** Keeps the ticked lessons of a merged pull request. `repo` is set for one in a sibling. */
  Type.Object({ kind: Type.Literal("learn"), number: Type.Number(), url: Id, repo: Type.Optional(Id) }),
]);
export type MemoryTask = Stored<typeof MemoryTask>;
