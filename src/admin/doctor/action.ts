import picomatch from "picomatch";
import { isSameRepo, repoNamed } from "../../github/api.ts";
import { isAction, reachOf, repositoryOf } from "../init/action.ts";
import { fault, findingsOf, untried, type Finding } from "./finding.ts";
import { ifAllowed, type GitHubRepo } from "./github-repo.ts";
import { castleStep, type WorkflowJob } from "./workflow-file.ts";

const CHECK = "Workflow";
const INIT = "`castle init --action owner/repo@ref`";
const SETTINGS = "Settings > Actions > General";

/** Whether a runner can fetch what `uses:` names, and may run it. No run starts without it. */
export async function checkAction(github: GitHubRepo, stage: WorkflowJob, isPublic: boolean): Promise<Finding[]> {
  const uses = castleStep(stage)?.uses ?? "";
  if (!isAction(uses)) return [];
  const reach = await reachOf(github, uses);
  if (reach === "missing")
    return [fault(CHECK, `There is no action.yml at ${uses}. Push it, or name another with ${INIT}.`)];
  if (reach === "unseen")
    return [
      untried(CHECK, `Your token cannot see ${uses}. If it is misspelt, no run starts: correct it with ${INIT}.`),
    ];
  const isShared = reach === "private" && !isSameRepo(github.repo, repositoryOf(uses));
  return [...(isShared ? await checkSharing(github, uses, isPublic) : []), ...(await checkPolicy(github, uses))];
}

const isOwnedWith = ({ repo }: GitHubRepo, uses: string) =>
  uses.toLowerCase().startsWith(`${repo.owner.toLowerCase()}/`);

async function checkSharing(github: GitHubRepo, uses: string, isPublic: boolean): Promise<Finding[]> {
  if (isPublic) return [fault(CHECK, `${uses} is private, and a public repository cannot use it. Make it public.`)];
  const name = repositoryOf(uses);
  const level = (await ifAllowed(github.api.rest.actions.getWorkflowAccessToRepository(repoNamed(name))))?.data
    .access_level;
  const where = `under Access in ${name}'s ${SETTINGS}`;
  if (level === undefined) return [untried(CHECK, `${name} is private. Its admin can see ${where} who may use it.`)];
  if (level === "none")
    return [fault(CHECK, `${name} is private, and no other repository may use it. Allow that ${where}.`)];
  // An enterprise can share it among its organizations.
  return isOwnedWith(github, uses) || !["user", "organization"].includes(level)
    ? []
    : [
        fault(
          CHECK,
          `${name} is private to its owner. Push a copy to ${github.repo.owner}, and name that with ${INIT}.`,
        ),
      ];
}

async function checkPolicy(github: GitHubRepo, uses: string): Promise<Finding[]> {
  const { api, repo } = github;
  const policy = (await ifAllowed(api.rest.actions.getGithubActionsPermissionsRepository(repo)))?.data;
  const isLimited = (policy?.allowed_actions ?? "all") !== "all" && !isOwnedWith(github, uses);
  const selected =
    isLimited && policy?.allowed_actions === "selected"
      ? await ifAllowed(api.rest.actions.getAllowedActionsRepository(repo))
      : undefined;
  const patterns = selected?.data.patterns_allowed ?? [];
  const isListed = patterns.some((pattern) => picomatch.isMatch(uses, pattern, { bash: true, nocase: true }));
  return findingsOf(CHECK, {
    faults: [
      policy?.sha_pinning_required &&
        !/@[\da-f]{40}$/.test(uses) &&
        `This repository runs only Actions that are named by a full commit id, and ${uses} is not. Give one to ${INIT}.`,
    ],
    // Another organization of the same enterprise counts as local, which the API does not tell.
    warnings: [
      isLimited && !isListed && `This repository limits the Actions that it runs. Allow ${uses} in ${SETTINGS}.`,
    ],
  });
}
