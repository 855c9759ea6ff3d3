import { repoNamed } from "../../github/api.ts";
import { ifAllowed } from "../doctor/github-repo.ts";
import type { Connection } from "../locate.ts";
import { repositoryOf } from "./action.ts";
import type { SetUpStep } from "./options.ts";
import type { InitPlan } from "./plan.ts";

export const [PULLS, LABEL, ACCESS] = ["pulls", "label", "access"];

/** A step for each setting that Castle needs and that is not yet so. One that the token may not even read gets none. */
export async function settingSteps(
  plan: InitPlan,
  { api, repo }: Connection,
  usesOwnToken: boolean,
): Promise<{ steps: SetUpStep[]; present: string[] }> {
  const action = repoNamed(repositoryOf(plan.variant.action));
  const isNeighbour = action.owner.toLowerCase() === repo.owner.toLowerCase() && action.repo !== repo.repo;
  const [policy, access] = await Promise.all([
    usesOwnToken ? ifAllowed(api.rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(repo)) : undefined,
    plan.visibility === "private" && plan.repoInfo?.isPrivate && isNeighbour
      ? ifAllowed(api.rest.actions.getWorkflowAccessToRepository(action))
      : undefined,
  ]);
  const [steps, present] = [[] as SetUpStep[], [] as string[]];
  function add(done: string, isSo: boolean, title: string, change: () => Promise<unknown>): void {
    if (isSo) present.push(done);
    else steps.push({ title, run: () => change().then(() => ({ done, said: `Done: ${title}.` })) });
  }

  add(LABEL, !!plan.repoInfo?.label, 'Add the label "castle", which starts an issue', () =>
    api.rest.issues.createLabel({ ...repo, name: "castle", color: "5319e7", description: "Has Castle work on it" }),
  );
  if (policy)
    add(PULLS, policy.data.can_approve_pull_request_reviews, "Let Actions create and approve pull requests", () =>
      api.rest.actions.setGithubActionsDefaultWorkflowPermissionsRepository({
        ...repo,
        ...policy.data,
        can_approve_pull_request_reviews: true,
      }),
    );
  if (access)
    add(ACCESS, access.data.access_level !== "none", `Let ${repo.owner}'s repositories use its private Action`, () =>
      api.rest.actions.setWorkflowAccessToRepository({
        ...action,
        access_level: plan.repoInfo?.owner.__typename === "User" ? "user" : "organization",
      }),
    );
  return { steps, present };
}
