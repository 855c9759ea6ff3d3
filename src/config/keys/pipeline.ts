import { Type } from "typebox";
import { BUILD_STAGE, LAST_STAGE, STAGE_IDS, STAGES, type BuiltInStage } from "../stages.ts";
import { flag, section, text } from "./kinds.ts";

const column = (name: string) => Type.String({ minLength: 1, default: name, description: "The board column's name." });

const forEach = <S>(ids: BuiltInStage[], schemaOf: (id: BuiltInStage) => S) =>
  Object.fromEntries(ids.map((id) => [id, schemaOf(id)])) as Record<BuiltInStage, S>;

const ExtraStage = section(
  {
    role: text("The reading role that works on it."),
    after: Type.Enum(
      STAGE_IDS.filter((id) => id !== LAST_STAGE),
      {
        default: BUILD_STAGE,
        description: "The stage that it follows. After Implementation it is a review that can send the work back.",
      },
    ),
    column: Type.Optional(text("Its column. Default: its name.")),
  },
  "A stage of your own.",
  {},
);

/** An issue's way across the board. */
export const PIPELINE_KEYS = {
  board: Type.Optional(
    Type.String({
      pattern: "^https?://[^/]+/(orgs|users)/[^/]+/projects/\\d+",
      description: "The board's address, such as `https://github.com/orgs/acme/projects/3`.",
    }),
  ),
  columns: section(
    {
      ...forEach(STAGE_IDS, (id) => column(STAGES[id].title)),
      review: column("Review"),
      "needs-input": column("Needs input"),
      done: column("Done"),
    },
    "Your board's name for each column. Several may share one; where one is missing the card stays put.",
  ),
  stages: section(
    forEach(
      STAGE_IDS.filter((id) => STAGES[id].phase === "plan"),
      () => flag(true, "`false` drops the stage."),
    ),
    "Which planning stages run.",
  ),
  approval: Type.Enum(["none", "plan"], {
    default: "none",
    description: "`plan` waits for a person before Implementation.",
  }),
  steering: Type.Enum(["comments", "commands"], {
    default: "comments",
    description: "`commands` takes only comments that start with `/castle` as instructions.",
  }),
  extraStages: Type.Record(Type.String(), ExtraStage, { default: {}, description: "Stages of your own, by name." }),
  shortcut: flag(true, "Let Research plan a small issue itself and skip Architecture and TestDesign."),
  specs: section({ commit: flag(false, "Also commit specs and their results to the branch.") }, "Specs."),
};
