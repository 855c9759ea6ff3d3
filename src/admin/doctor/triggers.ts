import type { Config } from "../../config/schema.ts";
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
  ];
}

const isFaulty = (findings: Finding[], name: string) =>
  findings.some((finding) => finding.check === name && isFault(finding));

function routeOf(event: string, { workflow, jobToken, findings }: TriggerInputs): Verdict {
  if (isFaulty(findings, "Webhooks")) return { works: null, how: "in doubt; see Webhooks" };
  if (jobToken.kind === "app") return { works: true, how: "through the App" };
  if (workflow && jobFor(workflow, event, { vars: { CASTLE_APP_URL: "" } })) {
    const how = event === "schedule" ? "at the workflow's next sweep" : "through the workflow";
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
  return names.length > 0
    ? [warning("Events", `There is no App, and the workflow has no job for ${inWords(names)}. ${remedy}`)]
    : [];
}
