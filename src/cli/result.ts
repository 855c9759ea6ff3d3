import { CONFIG_PATH, type Config } from "../config/schema.ts";
import type { JobOutcome } from "../job/run.ts";
import type { Cause } from "../pipeline/ends.ts";
import { hasUnpublished, isSubmodule, mainOf, worksOf } from "../pipeline/repos.ts";
import { isUpperEstimate, spent, totalUsage, type Spend, type Usage } from "../pipeline/spend.ts";
import { HOME, type State } from "../pipeline/state.ts";
import { dollars, spendLine } from "../render/figures.ts";
import { logText } from "../render/log-text.ts";
import { detailsOfEnd } from "../render/notices.ts";
import { pullBody } from "../render/pull.ts";
import { headline, reasonOf } from "../render/status.ts";

export const EXIT_CODES = { ready: 0, failed: 1, parked: 3 } as const;

/** What `castle run --json` prints. */
interface RunResult {
  status: "ready" | "parked" | "failed";
  reason: string;
  branch: string | null;
  report: string | null;
  /** `usd` and `tokens` count what dead runs had reserved, `lostUsd`, and are then an upper estimate. */
  usage: (Usage & { tokens: number; lostUsd: number; isUpperEstimate: boolean }) | null;
}

const STATUSES: Partial<Record<State["status"], RunResult["status"]>> = {
  ready: "ready",
  done: "ready",
  parked: "parked",
  queued: "parked",
};

/** What to do next. `issue` is how an issue on GitHub is referred to. */
function nextStep(cause: Cause | undefined, issue: string | undefined): string {
  const answer = issue
    ? `Answer in a comment on ${issue}, and run it again. Or give "castle retry" the answer.`
    : "Answer in the issue file, below its title, and run it again.";
  const change = `Change the issue${issue ? "" : " file"}, and run it again.`;
  const steps: Partial<Record<Cause, string>> = {
    approved: "",
    merged: "",
    budget: "Run it again with a higher --budget.",
    readings: `${answer} With no answer, Castle takes the first reading.`,
    question: answer,
    damaged: "Run it again to start afresh from there.",
    refused: change,
    unimplementable: change,
    outsider: `Read ${issue}, its folded sections too, then run it again with --approve to accept its text as it stands.`,
    plan: 'Run it again with --approve, or give "castle retry" what to change.',
  };
  return (cause && steps[cause]) ?? "Run it again to go on from here.";
}

const dayIsSpent = ({ budget }: Config) =>
  `This repository's local runs have spent or reserved so much of today's ${dollars(budget.dailyUsd)} (\`budget.dailyUsd\`) that too little is left for another call. Run it again after midnight UTC or when other runs have ended, or commit a higher cap in ${CONFIG_PATH}.`;

export function resultOf({ state, reports, config, failure }: JobOutcome, reference?: string): RunResult {
  const { status, end } = state;
  const work = state.repos[HOME];
  const { spend } = state;
  const isKept = work && !work.head.secrets && hasUnpublished(state);
  const main = mainOf(state);
  const others = worksOf(state).filter(([, { repo, pushed }]) => repo && pushed);
  const reason = [
    status === "queued" ? "Out of budget for today." : `${headline(state)}.`,
    end ? reasonOf(end, state, config) : status === "queued" ? dayIsSpent(config) : failure,
    ...detailsOfEnd(state, reports).map((part) => part.replace(/<details>[^]*<\/details>/, "").trim()),
    status !== "ready" && state.notice,
    ...others.map(([folder, { repo, branch }]) =>
      isSubmodule(folder)
        ? `The submodule ${folder} has the branch ${branch} too. Push that one first.`
        : `${repo} has the branch ${branch}.`,
    ),
    status === "queued" ? "" : nextStep(end?.cause, reference),
    isKept && end?.cause !== "publish" && "The work so far is kept: --draft writes it to a branch.",
  ];
  return {
    status: STATUSES[status] ?? "failed",
    reason: reason.filter(Boolean).join("\n"),
    branch: main?.pushed ? main.branch : null,
    report: main?.pushed ? pullBody(state, reports, { reference }) : null,
    usage: { ...totalUsage(spend), ...spent(spend), lostUsd: spend.lost.usd, isUpperEstimate: isUpperEstimate(spend) },
  };
}

export function resultText({ reason, branch, report, usage }: RunResult, spend: Spend): string {
  const cost = !report && usage && usage.tokens > 0 && spendLine(spend);
  return [report?.replace(/<\/?sub>/g, ""), reason, cost, branch && `Branch: ${branch}`].filter(Boolean).join("\n\n");
}

/** Prints a role's answer, less the heading and the hint that it has as a comment. Returns the exit code. */
export function printAnswer(comment: string): number {
  const text = logText(comment)
    .replace(/^## .*\n+|\n+_This answer changes nothing\..*$/g, "")
    .replace(
      "Comment `/castle approve` first.",
      "Read it, then approve it: with --approve, or on GitHub with `/castle approve`.",
    );
  console.log(text);
  return text.startsWith("No answer") ? 1 : 0;
}
