import { Type, type Static, type TObject, type TOptional, type TProperties, type TSchema } from "typebox";
import type { Criterion } from "./specs.ts";
import type { ExtraStage } from "./stages.ts";
import { Id, Ids, Prose } from "./stored.ts";

/** An enum, less a value that is closed to the model this time. Some providers refuse a property without a `type`. */
export const oneOf = <const V extends string>(values: V[], closed: NoInfer<V> | false = false) =>
  Type.Unsafe<V>({ type: "string", enum: values.filter((value) => value !== closed) });

/** The same, with what each value means. */
const explained = <const V extends string>(meanings: Record<V, string>, closed: NoInfer<V> | false = false) => {
  const open = (Object.keys(meanings) as V[]).filter((value) => value !== closed);
  const description = open.map((value) => `${value}: ${meanings[value]}`).join(". ");
  return Type.Unsafe<V>({ type: "string", enum: open, description });
};

export const text = (description?: string) => Type.String({ minLength: 1, ...(description && { description }) });
export const texts = (description: string) => Type.Optional(Type.Array(Type.String(), { description }));
const summary = text("At most three sentences, for a busy person");
const questions = Type.Optional(Type.Array(Type.String({ maxLength: 300 }), { maxItems: 3, description: "For ask" }));
const change = explained({
  behaviour: "a fix or a feature, for which a new test must fail on the old code",
  refactor:
    "behaviour stays the same, as with a clean-up, a speed-up, typings, tests or build settings. The existing tests must pass, and no new one need fail first",
  docs: "only prose and comments change",
});
const title = (what: string) =>
  text(
    `Always give it. ${what}: what the change does, not what was wrong. Imperative, under 70 characters, with no "fix:" prefix unless you are told to`,
  );

/** One required key for each criterion or thread, so that a report which skips one does not fit the schema. */
export const perId = <S extends TSchema>(criteria: readonly { id: string }[], answer: S) =>
  Type.Unsafe<Record<string, Static<S>>>(Type.Object(Object.fromEntries(criteria.map(({ id }) => [id, answer]))));

/** A key that is required this time, and otherwise not mentioned to the model at all. */
const only = <K extends string, S extends TSchema>(when: boolean, key: K, schema: S) =>
  (when ? { [key]: schema } : {}) as Record<K, TOptional<S>>;

export const researchSchema = (options: { mayAskWhich: boolean; mayPlan: boolean; repos?: string[] }) =>
  Type.Object({
    outcome: oneOf(
      ["proceed", "two-readings", "contradiction", "not-implementable", "refused", "ask"],
      !options.mayAskWhich && "two-readings",
    ),
    size: explained({ normal: "an architect designs it next", small: "your plan goes straight to the developer" }),
    summary,
    findings: texts("Facts that later roles need, each with path:line"),
    questions,
    readings: texts("For two-readings: both, the one you would take first"),
    quote: Type.Optional(text("For any other hand-back: the issue's sentence at fault, verbatim")),
    plan: Type.Optional(
      Type.Object(
        {
          approach: text("What changes where, with docs, typings and changelog"),
          change,
          criteria: Type.Array(
            Type.Object({ text: text("An outcome"), test: text("File, input and expected result") }),
            { minItems: 1 },
          ),
        },
        { description: options.mayPlan ? "For a small issue" : "Leave out" },
      ),
    ),
    ...only(
      Boolean(options.repos?.length),
      "repos",
      Type.Array(oneOf(options.repos ?? []), { description: "The other repositories that must change" }),
    ),
  });

export const architectureSchema = (options: { mayReturn: boolean }) =>
  Type.Object({
    outcome: oneOf(["proceed", "needs-research", "ask"], !options.mayReturn && "needs-research"),
    summary,
    approach: text("What changes where, and why this way; for needs-research, the question"),
    specs: Type.Array(
      Type.Object({
        title: text("What it does, in the imperative"),
        goal: text(),
        change,
        criteria: Type.Array(text(), { minItems: 1 }),
        premises: texts("Facts about the code that it rests on"),
        parts: texts("Labels of the parts of the issue that it carries, such as P2"),
      }),
      { description: "Empty unless you proceed" },
    ),
    questions,
    dropped: Type.Optional(Type.Array(Type.Object({ part: text(), why: text() }))),
  });

export const testDesignSchema = (criteria: Criterion[]) =>
  Type.Object({
    outcome: oneOf(["proceed", "ask"]),
    summary,
    questions,
    tests: Type.Optional(perId(criteria, text("File, test name, input and expected result"))),
  });

const threadAnswer = Type.Object({ outcome: oneOf(["fixed", "declined"]), reply: text("To the reviewer") });

const rewording = (checks: string[]) =>
  Type.Object({
    checks: Type.Array(oneOf(checks), { minItems: 1, description: "Those that this mends" }),
    title: Type.Optional(text("The pull request's whole new title, used as it is")),
    addition: Type.Optional(text("Markdown to add to its description")),
  });

export const implementationSchema = (threads: { id: string }[], repos: string[] = [], checks: string[] = []) =>
  Type.Object({
    outcome: explained(
      {
        done: "check and commit my changes",
        "already-satisfied": "the task needs no change",
        "false-premise": "the plan rests on something that is not so",
        ask: "a person must answer first",
        "needs-repo": "add `repo` to my tree",
      },
      repos.length === 0 && "needs-repo",
    ),
    ...only(repos.length > 0, "repo", Type.Optional(oneOf(repos))),
    title: Type.Optional(title("The commit's subject")),
    summary: text("What your whole task changed and why, or the reason, in at most three sentences"),
    questions,
    diagnosis: Type.Optional(text("Only after the gates have failed: what you think the cause is")),
    testChanges: Type.Optional(
      Type.Array(Type.Object({ path: text("File or folder"), reason: text() }), {
        description:
          "Why, for each existing test, helper, fixture, snapshot or check setting that you changed beyond adding tests, and each file with a new lint or type suppression",
      }),
    ),
    keep: Type.Optional(
      Type.Array(Type.Object({ path: text(), reason: text() }), { description: "Ignored files to commit" }),
    ),
    ...only(threads.length > 0, "threads", perId(threads, threadAnswer)),
    ...only(checks.length > 0, "pull", Type.Optional(rewording(checks))),
  });

const findings = Type.Optional(
  Type.Array(Type.Object({ where: text("path:line"), problem: text("What is wrong, and the fix") })),
);

export const reviewSchema = Type.Object({ outcome: oneOf(["approved", "rejected"]), findings });

const reasonVerdict = Type.Object({
  verdict: oneOf(["accepted", "rejected"]),
  why: Type.Optional(text("If rejected")),
});

const criterionVerdict = Type.Object({
  verdict: oneOf(["met", "unmet", "not-verified"]),
  test: text("The test that shows it, or why none does"),
});

export const auditSchema = (
  criteria: Criterion[],
  options: { unproven: boolean; template: boolean; corrected: boolean; reasons?: { id: string }[] },
) => {
  const proof = text("Why the change is right although no test was shown to fail without it");
  return Type.Object({
    outcome: oneOf(["approved", "rejected"]),
    title: Type.Optional(title("The pull request's title")),
    summary: text("What the whole branch changes and why, or why it is rejected, in at most three sentences"),
    criteria: perId(criteria, criterionVerdict),
    ...only(Boolean(options.reasons?.length), "reasons", perId(options.reasons ?? [], reasonVerdict)),
    findings,
    lookFirst: texts("Up to three places where a reviewer's time is best spent"),
    unverified: texts("What no gate or test covers"),
    ...only(
      options.corrected,
      "lessons",
      texts(
        "Rules that would have spared the corrections on this branch and hold for later work too, if any. One short sentence each. Where one holds only for a file, folder or function, name that in backticks",
      ),
    ),
    ...only(options.unproven, "unproven", proof),
    ...only(options.template, "template", text("The pull request template, filled in. Tick only what you verified")),
  });
};

export const extraSchema = ({ reviews }: { reviews: boolean }) =>
  Type.Object({
    outcome: oneOf(reviews ? ["approved", "rejected"] : ["proceed"]),
    summary,
    findings,
  });

export const answerSchema = Type.Object({
  outcome: oneOf(["answered"]),
  answer: text("Markdown, the outcome first"),
});

export type Research = Static<ReturnType<typeof researchSchema>>;
export type Architecture = Static<ReturnType<typeof architectureSchema>>;
export type TestDesign = Static<ReturnType<typeof testDesignSchema>>;
export type Implementation = Static<ReturnType<typeof implementationSchema>>;
export type Extra = Static<ReturnType<typeof extraSchema>>;
export type Review = Static<typeof reviewSchema>;
export type Audit = Static<ReturnType<typeof auditSchema>>;

const LIMITS = ["minLength", "maxLength", "minItems", "maxItems"];

/**
 * A report as the record keeps it: what the model may submit, with `more` added or put in its place. Limits on length
 * are for the model. Masking and Castle's own reports do not keep to them.
 */
export function stored<P extends TProperties, M extends TProperties>(submitted: TObject<P>, more: M) {
  const schema = JSON.stringify(Type.Object({ ...submitted.properties, ...more }));
  const unlimited = JSON.parse(schema, (key, value: unknown) => (LIMITS.includes(key) ? undefined : value)) as TSchema;
  return Type.Unsafe<Omit<Static<TObject<P>>, keyof M> & Static<TObject<M>>>(unlimited);
}

/** The stored reports that other stages and the pull request read too. */
export const STORED = {
  research: stored(researchSchema({ mayAskWhich: true, mayPlan: true }), {
    repos: Type.Optional(Ids),
    unanswered: Type.Optional(Type.Boolean()),
    assumed: Type.Optional(Prose),
    web: Type.Optional(Type.Object({ searched: Type.Boolean(), pages: Type.Array(Prose) })),
  }),
  architecture: stored(architectureSchema({ mayReturn: true }), {
    /** Why the specs were set aside. */
    unusable: Type.Optional(Prose),
    /** A reviewer's, which was never met. */
    objection: Type.Optional(Prose),
  }),
  "test-design": stored(testDesignSchema([]), { tests: Type.Optional(Type.Record(Id, Prose)) }),
  implementation: stored(implementationSchema([], ["any"]), {
    repo: Type.Optional(Id),
    threads: Type.Optional(Type.Record(Id, threadAnswer)),
    empty: Type.Boolean(),
  }),
  audit: stored(auditSchema([], { unproven: false, template: false, corrected: false }), {
    criteria: Type.Record(Id, criterionVerdict),
    reasons: Type.Optional(Type.Record(Id, reasonVerdict)),
    /** Changed files whose diff did not fit the auditor's prompt: how many, and the first of them. */
    unseen: Type.Optional(Type.Object({ count: Type.Number(), paths: Ids })),
  }),
};

export const STORED_EXTRA = stored(extraSchema({ reviews: true }), {
  outcome: oneOf(["approved", "rejected", "proceed"]),
});

/** The latest report of each stage. */
export type Reports = { [S in keyof typeof STORED]?: Static<(typeof STORED)[S]> } & {
  [extra: ExtraStage]: Extra | undefined;
};

export type ReportOf<S extends keyof typeof STORED> = NonNullable<Reports[S]>;

/** The verdict field alone does not approve: no criterion may be unmet, and every reason must be accepted. */
export const approves = (audit: Pick<Extra, "outcome"> & Partial<Pick<Audit, "criteria" | "reasons">>): boolean =>
  audit.outcome === "approved" &&
  Object.values(audit.criteria ?? {}).every(({ verdict }) => verdict === "met" || verdict === "not-verified") &&
  Object.values(audit.reasons ?? {}).every(({ verdict }) => verdict === "accepted");
