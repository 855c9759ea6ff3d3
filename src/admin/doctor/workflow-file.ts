import { parse } from "yaml";
import { mayHold, type Contexts, type Scalar } from "./expressions.ts";

type Values = Record<string, Scalar>;
type Permissions = string | Record<string, string>;
type Concurrency = string | { group?: string; queue?: string; "cancel-in-progress"?: Scalar };

export interface WorkflowStep {
  uses?: string;
  run?: string;
  with?: Values;
  env?: Values;
}

export interface WorkflowJob {
  if?: Scalar;
  needs?: string | string[];
  "runs-on"?: unknown;
  "timeout-minutes"?: Scalar;
  "cache-mode"?: string;
  concurrency?: Concurrency;
  environment?: string | { name?: string };
  permissions?: Permissions;
  env?: Values;
  steps?: WorkflowStep[];
}

export type Filters = Partial<
  Record<"types" | "branches" | "branches-ignore" | "tags" | "tags-ignore", string | string[]>
> & {
  inputs?: Record<string, unknown>;
};

/** The parts of a workflow that doctor reads. */
export interface Workflow {
  "run-name"?: string;
  on: Record<string, Filters | undefined>;
  "cache-mode"?: string;
  concurrency?: Concurrency;
  permissions?: Permissions;
  env?: Values;
  jobs: Record<string, WorkflowJob>;
}

type Written = Omit<Workflow, "on"> & { on?: string | string[] | Record<string, Filters | null> };

/** Throws on what is not YAML. Each of the three ways of writing `on` comes back as a mapping. */
export function parseWorkflow(text: string): Workflow {
  const { on = {}, jobs, ...rest } = (parse(text, { logLevel: "error" }) ?? {}) as Written;
  const events =
    typeof on === "string" || Array.isArray(on)
      ? [on].flat().map((name) => [name, null] as const)
      : Object.entries(on ?? {});
  return {
    ...rest,
    on: Object.fromEntries(events.map(([name, filters]) => [name, filters ?? {}])),
    jobs: Object.fromEntries(Object.entries(jobs ?? {}).filter(([, job]) => job)),
  };
}

/** Castle's step, known by its name or its `app-url` input. A copy can have any name, so failing that it is the last action. */
export function castleStep({ steps = [] }: WorkflowJob): WorkflowStep | undefined {
  const actions = steps.filter((step) => step?.uses && !step.uses.startsWith("actions/"));
  return (
    actions.find((step) => /castle/i.test(step.uses ?? "") || step.with?.["app-url"] !== undefined) ?? actions.at(-1)
  );
}

/** The job with Castle's step that an event may start. */
export function jobFor(workflow: Workflow, event: string, known: Contexts = {}): WorkflowJob | undefined {
  if (!workflow.on[event]) return undefined;
  const contexts = { ...known, github: { event_name: event } };
  const jobs = Object.values(workflow.jobs).filter((job) => castleStep(job) && mayHold(job.if, contexts));
  // One that is sure to start is the event's own.
  return jobs.find((job) => !mayHold(`!(${String(job.if ?? true)})`, contexts)) ?? jobs[0];
}

export function permissionOf(workflow: Workflow, job: WorkflowJob, name: string): string | undefined {
  const granted = job.permissions ?? workflow.permissions;
  return typeof granted === "string" ? granted.replace(/-all$/, "") : granted?.[name];
}
