import { Type } from "typebox";
import type { Draft } from "./readonly.ts";
import { Id, Prose, type Stored } from "./stored.ts";

export const Criterion = Type.Object({
  /** `S1.2`: the spec's id and the criterion's place in it. */
  id: Id,
  text: Prose,
  test: Type.Optional(Prose),
});
export type Criterion = Stored<typeof Criterion>;

export const Spec = Type.Object({
  /** `S1`, `S2`, ... by order, so that the same plan always has the same ids. */
  id: Id,
  title: Prose,
  goal: Prose,
  /** Only new behaviour has tests that fail on the base. */
  change: Type.Enum(["behaviour", "refactor", "docs"]),
  criteria: Type.Array(Criterion),
  premises: Type.Array(Prose),
  status: Type.Enum(["open", "done", "satisfied", "red"]),
  /** The developer's account of it. */
  result: Type.Optional(Prose),
  /** Its reviewer objected, and the developer changed nothing. Only Audit or a person can have it pushed. */
  contested: Type.Optional(Type.Boolean()),
});
export type Spec = Stored<typeof Spec>;

type Plan = Pick<Spec, "title" | "goal" | "change"> & {
  premises?: string[];
  criteria: (string | Omit<Criterion, "id">)[];
};

export function specsFrom(plans: Plan[]): Draft<Spec>[] {
  return plans.map(({ title, goal, change, premises = [], criteria }, index) => {
    const id = `S${index + 1}`;
    const numbered = criteria.map((criterion, place) => ({
      id: `${id}.${place + 1}`,
      ...(typeof criterion === "string" ? { text: criterion } : { text: criterion.text, test: criterion.test }),
    }));
    return { id, title, goal, change, premises, criteria: numbered, status: "open" };
  });
}

export const WHOLE_ISSUE = "Everything that the issue asks for is done.";

/** The issue as one spec, for when no stage has split it into several. */
export const wholeIssue = (title: string): Draft<Spec>[] =>
  specsFrom([
    {
      title,
      goal: "Do what the issue asks.",
      change: "behaviour",
      criteria: [WHOLE_ISSUE],
    },
  ]);

export const isFinished = ({ status }: Spec): boolean => status === "done" || status === "satisfied";

/** The spec to work on. With none left, a round answers the audit for the whole branch. */
export const currentSpec = <S extends Spec>(specs: readonly S[]): S | undefined =>
  specs.find((spec) => !isFinished(spec));

export const criteriaOf = <C extends Criterion>(specs: readonly { criteria: readonly C[] }[]): C[] =>
  specs.flatMap(({ criteria }) => criteria);
