import { KEY_ID, publicKey, unseal, type Environment } from "../actions-settings.ts";
import { notFound, refuse } from "../reply.ts";
import { notAccessible } from "../tokens.ts";
import { created, ok, paged, repositoryFor, type Call, type Routes } from "./call.ts";

const WRITERS = ["admin", "maintain", "write"];
const ENVIRONMENT = "/repos/{owner}/{repo}/environments/{environment_name}";

/** A person's token handles secrets and variables with write access, and the settings only as an administrator. */
function demandRole(call: Call, ...roles: string[]) {
  const { collaborators, actions } = repositoryFor(call, "read", "metadata");
  const { token } = call;
  if (!token.scopes?.includes("repo") || !roles.includes(collaborators[token.login] ?? ""))
    refuse(403, notAccessible(token));
  return actions;
}

/** The repository's own. The rig has none in the organization, and no variables in an environment. */
const storeOf = (call: Call) => (demandRole(call, ...WRITERS), call.github.runner.options);

const environmentFor = (call: Call, ...roles: string[]) =>
  demandRole(call, ...roles).environments.get(call.params.environment_name) ?? notFound();

const names = (secrets: object) => Object.keys(secrets).map((name) => ({ name }));

const environmentView = ({ params }: Call, { branches }: Environment) => ({
  name: params.environment_name,
  protection_rules: branches ? [{ id: 1, node_id: "GA_1", type: "branch_policy" }] : [],
  deployment_branch_policy: branches ? { protected_branches: false, custom_branch_policies: true } : null,
});

async function putSecret({ params, body }: Call, secrets: Record<string, string>) {
  const name = params.secret_name.toUpperCase();
  const isNew = !(name in secrets);
  secrets[name] = await unseal(body);
  return isNew ? created({}) : { status: 204 };
}

const keyView = async () => ok({ key_id: KEY_ID, key: await publicKey() });

export const settingRoutes: Routes = {
  "GET /repos/{owner}/{repo}/actions/secrets": (call) => paged(call, names(storeOf(call).secrets), "secrets"),

  "GET /repos/{owner}/{repo}/actions/secrets/public-key": (call) => (storeOf(call), keyView()),

  "PUT /repos/{owner}/{repo}/actions/secrets/{secret_name}": (call) => putSecret(call, storeOf(call).secrets),

  "GET /repos/{owner}/{repo}/actions/variables"(call) {
    const all = Object.entries(storeOf(call).vars).map(([name, value]) => ({ name, value }));
    return paged(call, all, "variables");
  },

  "POST /repos/{owner}/{repo}/actions/variables"(call) {
    const [{ vars }, name] = [storeOf(call), call.body.name.toUpperCase()];
    if (name in vars) refuse(409, "Already exists - Variable already exists");
    vars[name] = call.body.value;
    return created({});
  },

  "GET /repos/{owner}/{repo}/actions/organization-secrets": (call) => (storeOf(call), paged(call, [], "secrets")),

  "GET /repos/{owner}/{repo}/actions/organization-variables": (call) => (storeOf(call), paged(call, [], "variables")),

  [`GET ${ENVIRONMENT}`]: (call) => ok(environmentView(call, environmentFor(call, ...WRITERS, "triage", "read"))),

  [`PUT ${ENVIRONMENT}`](call) {
    const { environments, hasFreePlan } = demandRole(call, "admin");
    if (hasFreePlan && repositoryFor(call, "read", "metadata").private)
      refuse(422, "Failed to create the environment protection rule. Please ensure the billing plan supports it.");
    const environment = environments.get(call.params.environment_name) ?? { secrets: {} };
    const isLimited = call.body.deployment_branch_policy?.custom_branch_policies;
    environment.branches = isLimited ? (environment.branches ?? []) : undefined;
    environments.set(call.params.environment_name, environment);
    return ok(environmentView(call, environment));
  },

  [`GET ${ENVIRONMENT}/deployment-branch-policies`](call) {
    const branches = environmentFor(call, ...WRITERS).branches ?? notFound();
    const policies = branches.map((name) => ({ name, type: "branch" }));
    return paged(call, policies, "branch_policies");
  },

  [`POST ${ENVIRONMENT}/deployment-branch-policies`](call) {
    const branches = environmentFor(call, "admin").branches ?? notFound();
    if (branches.includes(call.body.name)) return { status: 303 };
    branches.push(call.body.name);
    return ok({ name: call.body.name, type: "branch" });
  },

  [`GET ${ENVIRONMENT}/secrets`]: (call) => paged(call, names(environmentFor(call, ...WRITERS).secrets), "secrets"),

  [`GET ${ENVIRONMENT}/secrets/public-key`]: (call) => (environmentFor(call, ...WRITERS), keyView()),

  [`PUT ${ENVIRONMENT}/secrets/{secret_name}`]: (call) => putSecret(call, environmentFor(call, "admin").secrets),

  [`GET ${ENVIRONMENT}/variables`]: (call) => (environmentFor(call, ...WRITERS), paged(call, [], "variables")),

  "GET /repos/{owner}/{repo}/actions/permissions"(call) {
    const { allowed, needsPinning } = demandRole(call, "admin");
    return ok({ enabled: true, allowed_actions: allowed, sha_pinning_required: needsPinning });
  },

  "GET /repos/{owner}/{repo}/actions/permissions/selected-actions": (call) =>
    ok({ github_owned_allowed: true, verified_allowed: false, patterns_allowed: demandRole(call, "admin").patterns }),

  "GET /repos/{owner}/{repo}/actions/permissions/access": (call) =>
    ok({ access_level: demandRole(call, "admin").access }),

  "PUT /repos/{owner}/{repo}/actions/permissions/access"(call) {
    demandRole(call, "admin").access = call.body.access_level;
    return { status: 204 };
  },

  "GET /repos/{owner}/{repo}/actions/permissions/workflow"(call) {
    demandRole(call, "admin");
    const { actionsMayCreatePulls } = call.github.settings;
    return ok({ default_workflow_permissions: "read", can_approve_pull_request_reviews: actionsMayCreatePulls });
  },

  "PUT /repos/{owner}/{repo}/actions/permissions/workflow"(call) {
    if (demandRole(call, "admin").isPullSettingLocked)
      refuse(409, "The organization does not allow GitHub Actions to create or approve pull requests");
    call.github.settings.actionsMayCreatePulls = call.body.can_approve_pull_request_reviews;
    return { status: 204 };
  },
};
