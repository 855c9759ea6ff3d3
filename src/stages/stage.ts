import type { TSchema } from "typebox";
import type { RoleContext } from "../agent/role/context.ts";
import type { Config } from "../config/schema.ts";
import type { Next, Result } from "../pipeline/advance.ts";
import type { Draft } from "../pipeline/readonly.ts";
import type { StageId } from "../pipeline/stages.ts";
import type { State } from "../pipeline/state.ts";
import type { CommentParts } from "../render/comments.ts";

/** What the job gives the stage that it runs. */
export interface StageContext extends RoleContext {
  /** Carries out the pending effects in the middle of the stage. Throws if that ends the stage. */
  publish(): Promise<void>;
}

/** What one stage does. Its name, role and place in the order are in `config/stages.ts`. */
export interface Stage<Report = unknown> {
  /** The report as the record keeps it. */
  storedReport: TSchema;
  /** Briefs the role and runs it. */
  work(context: StageContext): Promise<Result<Report>>;
  /** Takes the report into the state, and says what follows. No I/O. */
  conclude(state: Draft<State>, report: Report, config: Config): Next;
  /** The stage's comment on the issue. No I/O. */
  comment?(report: Report, state: State, stage: StageId): CommentParts;
}
