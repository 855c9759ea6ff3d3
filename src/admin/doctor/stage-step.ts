import type { Api, Repo } from "../../github/api.ts";
import { interpolate } from "./expressions.ts";
import { APP_TOKEN, ifAllowed, OWN_TOKEN, UNKNOWN_TOKEN, type JobToken, type GitHubRepo } from "./github-repo.ts";
import { castleStep, type Workflow, type WorkflowJob } from "./workflow-file.ts";

/** Stands for a secret's value, which GitHub never gives back. It is an address, since some secrets must be. */
const HIDDEN = "https://secret.invalid/";

/** The secret that a value of the step comes from, if it comes from one. */
export const secretBehind = (value = ""): string | undefined =>
  value.startsWith(HIDDEN) ? value.slice(HIDDEN.length) : undefined;

/** What Castle's step would be handed if the workflow ran now. */
export interface StageStep {
  appUrl: string | undefined;
  jobToken: JobToken;
  isSandboxOff: boolean;
  env: Record<string, string>;
}

/** `undefined` if this token may not list the repository's secrets and variables. */
export async function predictStep(
  { api, repo }: GitHubRepo,
  workflow: Workflow,
  stage: WorkflowJob,
): Promise<StageStep | undefined> {
  const environment = typeof stage.environment === "string" ? stage.environment : stage.environment?.name;
  const [secrets, vars] = await Promise.all([
    storedIn(api, repo, "secrets", environment),
    storedIn(api, repo, "variables", environment),
  ]);
  if (!secrets || !vars) return undefined;
  const contexts = { vars, secrets: { ...secrets, GITHUB_TOKEN: OWN_TOKEN.name }, github: { token: OWN_TOKEN.name } };
  const step = castleStep(stage);
  const input = (name: string, usual = "") => interpolate(step?.with?.[name] ?? usual, contexts);
  const variables = Object.entries({ ...workflow.env, ...stage.env, ...step?.env });
  const appUrl = input("app-url") || undefined;
  return {
    appUrl,
    jobToken: appUrl ? APP_TOKEN : jobTokenOf(input("github-token", OWN_TOKEN.name)),
    isSandboxOff: /^(off|false)$/i.test(input("sandbox")),
    env: Object.fromEntries(variables.map(([name, template]) => [name, interpolate(template, contexts)])),
  };
}

function jobTokenOf(token: string): JobToken {
  const secret = secretBehind(token);
  if (secret) return { kind: "personal", name: `the token in the secret ${secret}` };
  return token === OWN_TOKEN.name ? OWN_TOKEN : UNKNOWN_TOKEN;
}

/** The organisation's, the repository's and the environment's, each winning over the one before. */
export async function storedIn(api: Api, repo: Repo, kind: "secrets" | "variables", environment: string | undefined) {
  const list = (path: string, more = {}) =>
    ifAllowed(
      api.paginate<{ name: string; value?: string }>(`GET /repos/{owner}/{repo}/${path}`, {
        ...repo,
        ...more,
        per_page: 30,
      }),
    );
  // A person's repository has no organisation, and GitHub makes the environment only at the first run.
  const [shared = [], own, inner = []] = await Promise.all([
    list(`actions/organization-${kind}`),
    list(`actions/${kind}`),
    environment ? list(`environments/{environment_name}/${kind}`, { environment_name: environment }) : [],
  ]);
  return (
    own && Object.fromEntries([...shared, ...own, ...inner].map(({ name, value }) => [name, value ?? HIDDEN + name]))
  );
}
