import type { Config } from "../config/schema.ts";
import type { BuiltInStage } from "../config/stages.ts";
import type { RecordRules } from "../git/record.ts";
import { isExtra, type StageId } from "../pipeline/stages.ts";
import { architecture } from "./architecture.ts";
import { audit } from "./audit.ts";
import { extra } from "./extra.ts";
import { implementation } from "./implementation/index.ts";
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

/** What the record needs to know of the stages. */
export const rulesFor = (config: Config): RecordRules => ({
  config,
  conclude: (state, report) => stageOf(state.stage).conclude(state, report, config),
  reportSchemaOf: (id) => stageOf(id).storedReport,
});
