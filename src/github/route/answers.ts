import type { Config } from "../../config/schema.ts";
import { COMMANDS, type Query } from "../../pipeline/commands.ts";
import { awaitsApproval } from "../../pipeline/ends.ts";
import type { Words } from "../../pipeline/plain-words.ts";
import { mainOf } from "../../pipeline/repos.ts";
import { newState, type State } from "../../pipeline/state.ts";
import { ON_A_PULL } from "../../pipeline/their-pull.ts";
import { inline } from "../../render/escape.ts";
import { nextStep, statusText } from "../../render/status.ts";
import type { Api } from "../api.ts";
import type { CommentEvent } from "./event-types.ts";
import { readRecord } from "./stored.ts";

// What the router says by itself, with no run.

const HELP = [
  "| Comment | What Castle does |",
  "|---|---|",
  ...Object.values(COMMANDS).map(({ usage, does }) => `| \`/castle ${usage}\` | ${does} |`),
].join("\n");

const LONGEST_PROBLEM = 500;

const SET_ASIDE = "Comment `/castle retry`: Castle keeps the damaged record aside, and offers to start afresh.";

export async function answerToQuery(api: Api, event: CommentEvent, query: Query, config: Config): Promise<string> {
  const { issueRepo, issue, isOnPull } = event;
  if (query.kind === "mistake") return inline(query.problem.slice(0, LONGEST_PROBLEM));
  if (query.kind === "help") return HELP;
  const { state, problem, damage } = await readRecord(api, issueRepo.repo, issue);
  if (damage) return `${inline(damage)} ${SET_ASIDE}`;
  if (isOnPull && !problem && !state?.theirPull?.task)
    return `Castle has not worked on this pull request. ${ON_A_PULL}`;
  return problem ? inline(problem) : statusText(state ?? newState(issue), config);
}

/** For words that start no work: what became of them, and what to type. */
export function answerToWords({ assents, instruction }: Words, state: State | undefined, config: Config): string {
  const kept = instruction ? " The rest of your comment is part of the task." : "";
  if (assents && awaitsApproval(state?.end))
    return `Plain words approve nothing, so the work still waits.${kept} To approve, comment \`/castle approve\`.`;
  if (instruction && (state?.end?.cause === "epic" || state?.end?.cause === "sub-issues"))
    return `The roles of this epic's sub-issues get that as background, from their next stage on. ${nextStep(state, config)}`;
  if (state?.status === "queued" && instruction)
    return "That is part of the task now, and is read when the work starts.";
  const said = instruction ? "That is part of the task now, but no work is under way." : "That started nothing.";
  if (!state || state.status === "idle" || state.status === "done") return `${said} \`/castle run\` starts the work.`;
  const isReady = state.status === "ready" && mainOf(state)?.pull;
  return `${said} ${isReady && instruction ? "`/castle fix` takes it up." : nextStep(state, config)}`;
}
