import type { Config } from "../config/schema.ts";
import { BUILD_STAGE, type BuiltInStage } from "../config/stages.ts";
import type { RecordRules } from "../git/record.ts";
import { isExtra, type StageId } from "../pipeline/stages.ts";
import type { State } from "../pipeline/state.ts";
import { isInspecting } from "../pipeline/their-pull.ts";
import { architecture } from "./architecture.ts";
import { audit } from "./audit.ts";
import { extra } from "./extra.ts";
import { implementation } from "./implementation/index.ts";
import { check } from "./pull/check.ts";
import { review } from "./pull/review.ts";
import { research } from "./research.ts";
import type { Stage } from "./stage.ts";
import { testDesign } from "./test-design.ts";

const MODULES: Record<BuiltInStage, Stage> = {
  research,
  architecture,
  "test-design": testDesign,
  implementation,
  audit,
};

export const stageOf = (id: StageId): Stage => (isExtra(id) ? extra : MODULES[id]);

/** The module that does a state's stage. A check and a review keep their reports in the state. */
export const moduleFor = (state: State): Pick<Stage, "work" | "conclude"> =>
  !isInspecting(state) ? stageOf(state.stage) : state.stage === BUILD_STAGE ? check : review;

/** What the record needs to know of the stages. */
export const rulesFor = (config: Config): RecordRules => ({
  config,
  conclude: (state, report) => moduleFor(state).conclude(state, report, config),
  reportSchemaOf: (id) => stageOf(id).storedReport,
});
