import { BEDROCK_MODEL, splitName } from "../../agent/model-names.ts";
import { modelsNamedIn } from "../../agent/role-models.ts";
import type { Config } from "../../config/schema.ts";
import { UsageError } from "../../local/usage-error.ts";

/** A way to log in to a model provider with the job's OIDC token, so that no key is stored. */
export interface Login {
  provider: string;
  /** For a config that names no model, where the variables alone would choose none. */
  model?: string;
  /** The repository's variables that a person must set. The first shows whether a workflow has this log-in. */
  variables: [string, ...string[]];
  /** The cloud's own action, by commit, since it runs in the job that holds the keys. */
  step?: { uses: string; with: Record<string, string> };
  /** For the `env` of Castle's step. */
  env: Record<string, string>;
  /** Its section in docs/providers.md. */
  anchor: string;
}

const variable = (name: string) => `\${{ vars.${name} }}`;
const FEDERATION = [
  "ANTHROPIC_FEDERATION_RULE_ID",
  "ANTHROPIC_ORGANIZATION_ID",
  "ANTHROPIC_SERVICE_ACCOUNT_ID",
] as const;

const LOGINS: Record<string, Login> = {
  anthropic: {
    provider: "anthropic",
    variables: [...FEDERATION],
    env: Object.fromEntries([...FEDERATION, "ANTHROPIC_WORKSPACE_ID"].map((name) => [name, variable(name)])),
    anchor: "anthropic",
  },
  bedrock: {
    provider: "amazon-bedrock",
    model: BEDROCK_MODEL,
    variables: ["AWS_ROLE_ARN", "AWS_REGION"],
    step: {
      uses: "aws-actions/configure-aws-credentials@8df5847569e6427dd6c4fb1cf565c83acfa8afa7 # v6.0.0",
      with: { "role-to-assume": variable("AWS_ROLE_ARN"), "aws-region": variable("AWS_REGION") },
    },
    env: { AWS_REGION: variable("AWS_REGION"), AWS_BEARER_TOKEN_BEDROCK: "${{ secrets.AWS_BEARER_TOKEN_BEDROCK }}" },
    anchor: "amazon-bedrock",
  },
  vertex: {
    provider: "google-vertex",
    model: "google-vertex/claude-sonnet-5-6",
    variables: ["GOOGLE_WORKLOAD_IDENTITY_PROVIDER", "GOOGLE_CLOUD_PROJECT"],
    step: {
      uses: "google-github-actions/auth@7c6bc770dae815cd3e89ee6cdf493a5fab2cc093 # v3.0.0",
      with: {
        workload_identity_provider: variable("GOOGLE_WORKLOAD_IDENTITY_PROVIDER"),
        project_id: variable("GOOGLE_CLOUD_PROJECT"),
        service_account: variable("GOOGLE_SERVICE_ACCOUNT"),
      },
    },
    env: { GOOGLE_CLOUD_LOCATION: "${{ vars.GOOGLE_CLOUD_LOCATION || 'global' }}" },
    anchor: "google-vertex-ai",
  },
};

/** The log-in that `--keyless` names. */
export function loginNamed(typed: string | undefined): Login | undefined {
  const name = typed?.trim().toLowerCase();
  const found = Object.entries(LOGINS).find(([short, { provider }]) => name === short || name === provider)?.[1];
  if (found || typed === undefined) return found;
  throw new UsageError(`--keyless takes one of ${Object.keys(LOGINS).join(", ")}, not ${JSON.stringify(typed)}.`);
}

/** The one asked for, those that the workflow has already, and those of the clouds whose models the config names. */
export function loginsFor(asked: Login | undefined, config: Config, workflow: string): Login[] {
  const providers = modelsNamedIn(config).map((name) => splitName(name).provider);
  return Object.values(LOGINS).filter(
    (login) =>
      login === asked ||
      workflow.includes(`vars.${login.variables[0]} `) ||
      (login.step !== undefined && providers.includes(login.provider) && !(login.provider in config.providers)),
  );
}

/** The log-in steps come last before Castle's, so that no other step gets their credentials. */
export function withLogins(workflow: string, { logins = [] }: { logins?: Login[] }): string {
  const lines = (values: Record<string, string>) =>
    Object.entries(values)
      .map(([name, value]) => `          ${name}: ${value}\n`)
      .join("");
  const stepOf = ({ step, variables: [first] }: Login) =>
    step
      ? `      - uses: ${step.uses}\n        if: \${{ !cancelled() && vars.${first} }}\n        with:\n${lines(step.with)}`
      : "";
  return workflow
    .replace(/^ {8}env:\n( {10}.*\n)+/m, (env) => env + logins.map((login) => lines(login.env)).join(""))
    .replace(/^ {6}# .*Castle fetches the repository itself/m, (comment) => logins.map(stepOf).join("") + comment);
}
