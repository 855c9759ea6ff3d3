import type { Config } from "../config/schema.ts";
import { BUILD_STAGE, STAGE_IDS, STAGES, type BuiltInStage } from "../config/stages.ts";

/** A repository's own stage. The prefix keeps its id apart from any that Castle has or will have. */
export type ExtraStage = `extra-${string}`;
export type StageId = BuiltInStage | ExtraStage;
export type ColumnId = StageId | keyof Config["columns"];

export const isExtra = (id: string): id is ExtraStage => id.startsWith("extra-");

export const isSkippedIfSmall = (id: StageId): boolean => !isExtra(id) && "isSkippedIfSmall" in STAGES[id];

/** Names match whatever their case, spaces, punctuation or emoji. */
export function sameName(a: string, b: string): boolean {
  const letters = (name: string) => name.toLowerCase().replace(/:\w+:|[^\p{L}\p{N}]/gu, "") || name.trim();
  return letters(a) === letters(b);
}

export function extrasOf(config: Config) {
  return Object.entries(config.extraStages).map(([name, stage]) => {
    const id: ExtraStage = `extra-${(name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-")}`;
    return { ...stage, name, id, column: stage.column ?? titleOf(id) };
  });
}

export function titleOf(stage: StageId): string {
  return isExtra(stage)
    ? stage.replace(/^extra-(.?)/, (_, first: string) => first.toUpperCase()).replaceAll("-", " ")
    : STAGES[stage].title;
}

export function defaultRoleOf(stage: StageId, config: Config): string {
  const role = isExtra(stage) ? extrasOf(config).find(({ id }) => id === stage)?.role : STAGES[stage].role;
  if (role) return role;
  throw new Error(`The config no longer has the stage ${titleOf(stage)}. Name another: \`/castle run <stage>\`.`);
}

export const columnOf = (id: ColumnId, config: Config): string =>
  isExtra(id) ? (extrasOf(config).find((stage) => stage.id === id)?.column ?? titleOf(id)) : config.columns[id];

/** Every stage in order, dropped ones too. */
const orderOf = (config: Config): StageId[] =>
  STAGE_IDS.flatMap((id) => [id, ...extrasOf(config).flatMap((extra) => (extra.after === id ? extra.id : []))]);

export const isBefore = (a: StageId, b: StageId, config: Config): boolean =>
  orderOf(config).indexOf(a) < orderOf(config).indexOf(b);

/** A stage that judges the work. Audit is always the last of them. */
export const isReview = (stage: StageId, config: Config): boolean => isBefore(BUILD_STAGE, stage, config);

/** A stage goes by its id, its title or its role, and one of the repository's own by its column too. */
export function stageNamed(name: string, config?: Config): StageId | undefined {
  const extras = config ? extrasOf(config) : [];
  const isAmong = (...names: string[]) => names.some((each) => sameName(each, name));
  return (
    STAGE_IDS.find((id) => isAmong(id, STAGES[id].role)) ??
    (extras.find(({ id }) => isAmong(id, titleOf(id))) ?? extras.find(({ role, column }) => isAmong(role, column)))?.id
  );
}

export function stagesOf(config: Config): StageId[] {
  const switches: Partial<Record<StageId, boolean>> = config.stages;
  return orderOf(config).filter((id) => switches[id] ?? true);
}

/** This stage, or the first one after it that the repository has not dropped. */
export function stageFrom(stage: StageId, config: Config): StageId {
  return (isExtra(stage) ? undefined : stagesOf(config).find((id) => !isBefore(id, stage, config))) ?? stage;
}

/** The stages that a column stands for, in order. */
export const stagesIn = (column: string, config: Config): StageId[] =>
  orderOf(config).filter((id) => sameName(columnOf(id, config), column));

export const isStageId = (name: string): name is StageId => isExtra(name) || STAGE_IDS.some((id) => id === name);
