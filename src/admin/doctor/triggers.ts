import type { Config } from "../../config/schema.ts";
import { PUSH_EVENTS } from "../init/workflow.ts";
import { inWords, isFault, warning, type Finding, type Trigger } from "./finding.ts";
import type { JobToken } from "./github-repo.ts";
import { jobFor, type Workflow } from "./workflow-file.ts";

/** Each trigger but the manual run, with the event through which the workflow alone can serve it. */
const EVENTS = [
  ["comments", "issue_comment"],
  ["the castle label", "issues"],
  ["reviews", "pull_request_review"],
  ["card moves", "schedule"],
] as const;

interface TriggerInputs {
  /** Absent if no run can start. */
  workflow: Workflow | undefined;
  jobToken: JobToken;
  config: Config;
  findings: Finding[];
  isBoardSeen: boolean | null;
}

type Verdict = Omit<Trigger, "name">;

const UNROUTED = "see Events";
const AT_SWEEP = "at the workflow's next sweep";

const no = (how: string): Verdict => ({ works: false, how });

export function triggersOf(inputs: TriggerInputs): Trigger[] {
  const { workflow, config, isBoardSeen } = inputs;
  const isAppFaulty = isFaulty(inputs.findings, "App");
  const barred = !workflow ? no("no run can start; see Workflow") : isAppFaulty ? no("see App") : undefined;
  const verdictOf = (event: string): Verdict => {
    if (event !== "schedule") return barred ?? routeOf(event, inputs);
    if (barred || isBoardSeen === false) return barred ?? no("see Board");
    const route = routeOf(event, inputs);
    return route.works && !isBoardSeen
      ? { works: null, how: `${route.how}, if the job's token sees the board` }
      : route;
  };
  return [
    { name: "manual runs", ...(barred ?? { works: true, how: "from the Actions tab" }) },
    ...EVENTS.filter(([name]) => config.board || name !== "card moves").map(([name, event]) => ({
      name,
      ...verdictOf(event),
    })),
    ...(config.review === "off" ? [] : [{ name: "pushes" as const, ...(barred ?? routeOfPushes(inputs)) }]),
  ];
}

/** A workflow hears of pushes only if it lists them, and the first released one passes over people's pull requests. */
function routeOfPushes(inputs: TriggerInputs): Verdict {
  const { workflow, jobToken } = inputs;
  const types = [workflow?.on.pull_request?.types ?? []].flat();
  const job = workflow && jobFor(workflow, "pull_request", { vars: { CASTLE_APP_URL: "" } });
  const isHeard = PUSH_EVENTS.every((type) => types.includes(type)) && String(job?.if).includes("pull_request.draft");
  return routeOf(isHeard || jobToken.kind === "app" ? "pull_request" : "schedule", inputs);
}

const isFaulty = (findings: Finding[], name: string) =>
  findings.some((finding) => finding.check === name && isFault(finding));

function routeOf(event: string, { workflow, jobToken, findings }: TriggerInputs): Verdict {
  if (isFaulty(findings, "Webhooks")) return { works: null, how: "in doubt; see Webhooks" };
  if (jobToken.kind === "app") return { works: true, how: "through the App" };
  if (workflow && jobFor(workflow, event, { vars: { CASTLE_APP_URL: "" } })) {
    const how = event === "schedule" ? AT_SWEEP : "through the workflow";
    return { works: true, how: jobToken.kind === "unknown" ? `${how}, unless there is an App` : how };
  }
  return jobToken.kind === "unknown"
    ? { works: null, how: "only through an App, as the workflow has no job for them" }
    : no(UNROUTED);
}

/** Nothing is broken, but a user who tries one of these triggers would get no answer. */
export function checkEvents(triggers: Trigger[]): Finding[] {
  const names = triggers.flatMap(({ name, how }) => (how === UNROUTED ? name : []));
  const remedy = "Set the variable CASTLE_APP_URL to your App's address, or run `castle init --no-app`.";
  if (names.length > 0)
    return [warning("Events", `There is no App, and the workflow has no job for ${inWords(names)}. ${remedy}`)];
  const isLate = triggers.some(({ name, how }) => name === "pushes" && how.startsWith(AT_SWEEP));
  const late =
    "The workflow does not run on pushes to pull requests, so `review` waits for the next sweep. Run `castle init` again.";
  return isLate ? [warning("Events", late)] : [];
}
