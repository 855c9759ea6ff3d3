import { isAction, reachOf } from "../init/action.ts";
import { fault, untried, type Finding } from "./finding.ts";
import type { GitHubRepo } from "./github-repo.ts";
import { castleStep, type WorkflowJob } from "./workflow-file.ts";

const CHECK = "Workflow";
const INIT = "`castle init --action owner/repo@ref`";

/** Whether a runner can fetch what `uses:` names. No run starts without it. */
export async function checkAction(github: GitHubRepo, stage: WorkflowJob, isPublic: boolean): Promise<Finding[]> {
  const uses = castleStep(stage)?.uses ?? "";
  const reach = isAction(uses) ? await reachOf(github, uses) : undefined;
  if (reach === "missing")
    return [fault(CHECK, `There is no action.yml at ${uses}. Push it, or name another with ${INIT}.`)];
  if (reach === "unseen")
    return [
      untried(CHECK, `Your token cannot see ${uses}. If it is misspelt, no run starts: correct it with ${INIT}.`),
    ];
  if (reach === "private" && isPublic)
    return [fault(CHECK, `${uses} is private, and a public repository cannot use it. Make it public.`)];
  return [];
}
