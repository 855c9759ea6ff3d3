import type { ColumnId, Config, RoleName } from "../config/schema.ts";

export const STAGES = {
  research: { title: "Research", role: "researcher" },
  architecture: { title: "Architecture", role: "architect" },
  "test-design": { title: "TestDesign", role: "test-designer" },
  implementation: { title: "Implementation", role: "developer" },
  audit: { title: "Audit", role: "auditor" },
} as const satisfies Partial<Record<ColumnId, { title: string; role: RoleName }>>;

export type StageId = keyof typeof STAGES;

export const STAGE_IDS = Object.keys(STAGES) as StageId[];

/** Names match whatever their case, spaces, punctuation or emoji. */
export function sameName(a: string, b: string): boolean {
  const letters = (name: string) => name.toLowerCase().replace(/:\w+:|[^\p{L}\p{N}]/gu, "") || name.trim();
  return letters(a) === letters(b);
}

export const stageNamed = (name: string): StageId | undefined =>
  STAGE_IDS.find((id) => sameName(id, name) || sameName(STAGES[id].role, name));

export function stagesOf(config: Config): StageId[] {
  const switches: Partial<Record<StageId, boolean>> = config.stages;
  return STAGE_IDS.filter((id) => switches[id] ?? true);
}

/** This stage, or the first one after it that the repository has not dropped. */
export function stageFrom(stage: StageId, config: Config): StageId {
  return stagesOf(config).find((id) => STAGE_IDS.indexOf(id) >= STAGE_IDS.indexOf(stage)) ?? stage;
}

/** The stages that a column stands for, in order. */
export const stagesIn = (column: string, config: Config): StageId[] =>
  STAGE_IDS.filter((id) => sameName(config.columns[id], column));
