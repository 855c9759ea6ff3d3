import { Type, type Static, type TSchema } from "typebox";
import type { Criterion } from "./specs.ts";

// Every word here is sent to a model with each request.
const text = (description?: string) => Type.String({ minLength: 1, ...(description && { description }) });
const texts = (description: string) => Type.Optional(Type.Array(Type.String(), { description }));
const summary = text("At most three sentences, for a busy person");
const change = Type.Enum(["behaviour", "refactor", "docs"]);
const loosens = texts(
  "Existing test files or runner settings that must lose tests or assertions, or expect other values",
);

/** One required key for each criterion, so that a report which skips one does not fit the schema. */
const perCriterion = <S extends TSchema>(criteria: Criterion[], answer: S) =>
  Type.Unsafe<Record<string, Static<S>>>(Type.Object(Object.fromEntries(criteria.map(({ id }) => [id, answer]))));

/** An enum less the value that is closed to the model this time. */
const outcomes = <const V extends string>(values: V[], closed: NoInfer<V> | false) =>
  Type.Unsafe<V>({ type: "string", enum: values.filter((value) => value !== closed) });

export const researchSchema = (options: { mayAskWhich: boolean; mayPlan: boolean }) =>
  Type.Object({
    outcome: outcomes(
      ["proceed", "two-readings", "contradiction", "not-implementable", "refused"],
      !options.mayAskWhich && "two-readings",
    ),
    size: Type.Enum(["normal", "small"]),
    summary,
    findings: Type.Array(Type.String(), { description: "Facts that later roles need, each with path:line" }),
    readings: texts("For two-readings: both, the one you would take first"),
    quote: Type.Optional(text("For any other hand-back: the issue's sentence at fault, verbatim")),
    plan: Type.Optional(
      Type.Object(
        {
          approach: text(),
          change,
          criteria: Type.Array(Type.Object({ text: text(), test: text() }), { minItems: 1 }),
          loosens,
        },
        { description: options.mayPlan ? "For a small issue" : "Leave out" },
      ),
    ),
  });

export const architectureSchema = (options: { mayReturn: boolean }) =>
  Type.Object({
    outcome: outcomes(["proceed", "needs-research"], !options.mayReturn && "needs-research"),
    summary,
    approach: text("What changes where, and why this way; for needs-research, the question"),
    specs: Type.Array(
      Type.Object({
        title: text(),
        goal: text(),
        change,
        criteria: Type.Array(text(), { minItems: 1 }),
        premises: texts("Facts about the code that it rests on"),
        parts: texts("Labels of the parts of the issue that it carries, such as P2"),
        loosens,
      }),
      { minItems: 1 },
    ),
    dropped: Type.Optional(Type.Array(Type.Object({ part: text(), why: text() }))),
  });

export const testDesignSchema = (criteria: Criterion[]) =>
  Type.Object({
    outcome: Type.Enum(["proceed"]),
    summary,
    tests: perCriterion(criteria, text("File, test name, input and expected result")),
    loosens,
  });

export const implementationSchema = Type.Object({
  outcome: Type.Enum(["done", "already-satisfied", "false-premise", "blocked"]),
  summary: text("What your whole task changed and why, or the reason, in at most three sentences"),
});

const findings = Type.Array(Type.Object({ where: text("path:line"), problem: text("What is wrong, and the fix") }));

export const reviewSchema = Type.Object({ outcome: Type.Enum(["approved", "rejected"]), findings });

export const auditSchema = (criteria: Criterion[], options: { unproven: boolean }) => {
  const proof = text("Why the change is right although no test was shown to fail without it");
  return Type.Object({
    outcome: Type.Enum(["approved", "rejected"]),
    summary: text("What the whole branch changes and why, or why it is rejected, in at most three sentences"),
    criteria: perCriterion(
      criteria,
      Type.Object({ verdict: Type.Enum(["met", "unmet"]), test: text("The test that shows it, or why none does") }),
    ),
    findings,
    lookFirst: texts("Up to three places where a reviewer's time is best spent"),
    unverified: texts("What no gate or test covers"),
    unproven: options.unproven ? proof : Type.Optional(Type.String()),
  });
};

export type Research = Static<ReturnType<typeof researchSchema>>;
export type Architecture = Static<ReturnType<typeof architectureSchema>>;
export type TestDesign = Static<ReturnType<typeof testDesignSchema>>;
export type Implementation = Static<typeof implementationSchema>;
export type Review = Static<typeof reviewSchema>;
export type Audit = Omit<Static<ReturnType<typeof auditSchema>>, "unproven"> & { unproven?: string };

/** The latest report of each stage, as the record keeps it. */
export interface Reports {
  research?: Research & { unanswered?: boolean; assumed?: string };
  /** `unusable` says why the cut was set aside; `objection` is a reviewer's that was never met. */
  architecture?: Architecture & { unusable?: string; objection?: string };
  "test-design"?: TestDesign;
  implementation?: Implementation & { empty: boolean };
  audit?: Audit;
}

/** The verdict field alone does not approve: every criterion must be met too. */
export const approves = (audit: Audit): boolean =>
  audit.outcome === "approved" && Object.values(audit.criteria).every(({ verdict }) => verdict === "met");
