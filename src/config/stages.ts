interface StageEntry {
  /** Its name in comments, and its default column. */
  title: string;
  role: string;
  /** A `plan` stage reads and advises, and the config can drop it. `build` changes the code. `review` can send it back. */
  phase: "plan" | "build" | "review";
  /** Not run for an issue that Research has found small and planned itself. */
  isSkippedIfSmall?: true;
}

/** The built-in stages, in order. What each one does is in its module under `src/stages/`. */
export const STAGES = {
  research: { title: "Research", role: "researcher", phase: "plan" },
  architecture: { title: "Architecture", role: "architect", phase: "plan", isSkippedIfSmall: true },
  "test-design": { title: "TestDesign", role: "test-designer", phase: "plan", isSkippedIfSmall: true },
  implementation: { title: "Implementation", role: "developer", phase: "build" },
  audit: { title: "Audit", role: "auditor", phase: "review" },
} as const satisfies Record<string, StageEntry>;

export type BuiltInStage = keyof typeof STAGES;

export const STAGE_IDS = Object.keys(STAGES) as BuiltInStage[];

export const FIRST_STAGE = "research" satisfies BuiltInStage;
/** The one stage that changes the code. */
export const BUILD_STAGE = "implementation" satisfies BuiltInStage;
/** The review whose approval delivers the work. */
export const LAST_STAGE = "audit" satisfies BuiltInStage;
