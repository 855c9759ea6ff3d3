import { splitName } from "../../agent/model-names.ts";
import { found, tolerating } from "../../github/api.ts";
import { ifAllowed } from "../doctor/github-repo.ts";
import { storedIn } from "../doctor/stage-step.ts";
import type { Connection } from "../locate.ts";
import { keysFor } from "./keys.ts";
import type { Asker, SetUpStep } from "./options.ts";
import type { InitPlan } from "./plan.ts";

const ENVIRONMENT = "castle";
/** What a config that names no model can work with. */
export const USUAL_KEYS = ["ANTHROPIC_API_KEY", "OPENAI_API_KEY"] as const;
export const BOARD_TOKEN = "CASTLE_TOKEN";

interface Inputs {
  plan: InitPlan;
  connection: Connection;
  branch: string;
  env: NodeJS.ProcessEnv;
  asker?: Asker;
}

export const needsUsualKey = ({ config, variant }: InitPlan): boolean =>
  !splitName(config.model ?? "").provider && !variant.logins?.length;

export const keysNamedIn = ({ config, variant }: InitPlan): string[] =>
  keysFor(config, variant.logins).filter((name) => /^\w+$/.test(name));

export const tokenPage = ({ location, board }: InitPlan): string =>
  `${location.serverUrl}/settings/tokens/new?scopes=${board ? "repo,project" : "repo"}&description=Castle`;

/** A step for each secret and variable that is missing and can be had. One that GitHub has is never replaced. */
export async function secretSteps(given: Inputs): Promise<{ steps: SetUpStep[]; present: string[] }> {
  const { plan, connection, env, asker } = given;
  const { api, repo } = connection;
  const [secrets, variables] = await Promise.all([
    storedIn(api, repo, "secrets", ENVIRONMENT),
    storedIn(api, repo, "variables", ENVIRONMENT),
  ]);
  if (!secrets || !variables) return { steps: [], present: [] };
  const store = secretStore(given);
  const own = (name: string) => env[name]?.trim() || undefined;
  const steps: SetUpStep[] = [];

  function addVariable(name: string, value = own(name)): void {
    if (!variables || name in variables || !(value ?? asker)) return;
    steps.push({
      title: `Set the variable ${name}${value ? ` to ${value}` : ", which you will be asked for"}`,
      async run() {
        const typed = value ?? (await asker?.text(`${name}? Enter skips it.`, () => true, ""));
        if (typed) await api.rest.actions.createRepoVariable({ ...repo, name, value: typed });
        return typed ? { done: name, said: `Set ${name}.` } : undefined;
      },
    });
  }

  function addSecret(names: readonly string[], ask: (asker: Asker) => Promise<string>): void {
    if (!secrets || names.some((name) => name in secrets)) return;
    const known = names.find(own);
    if (!known && !asker) return;
    steps.push({
      title: known ? `Store the secret ${known}, from your environment` : `Ask for ${names.join(" or ")}, and store it`,
      async run() {
        const value = known ? own(known) : asker && (await ask(asker));
        const name = known ?? (value?.startsWith("sk-ant-") ? names[0] : names.at(-1));
        return name && value ? { done: name, said: await store(name, value) } : undefined;
      },
    });
    // A gateway's key is of no use without its address.
    const address = known?.replace(/^(ANTHROPIC|OPENAI)_API_KEY$/, "$1_BASE_URL");
    if (address && address !== known && isShareable(own(address))) addVariable(address);
  }

  if (needsUsualKey(plan))
    addSecret(USUAL_KEYS, (person) =>
      person.secret(
        "Paste an API key of Anthropic or OpenAI. Enter skips it.",
        (key) => /^(sk-(?!ant-oat)\S+)?$/.test(key),
        "An API key starts with sk-. A Claude subscription's token cannot be used.",
      ),
    );
  for (const name of keysNamedIn(plan))
    addSecret([name], (person) => person.secret(`Paste ${name}. Enter skips it.`, () => true, ""));
  if (!plan.variant.hasApp && (plan.board ?? own(BOARD_TOKEN)))
    addSecret([BOARD_TOKEN], (person) => askForToken(given, person));
  for (const name of plan.variant.logins?.flatMap((login) => login.variables) ?? []) addVariable(name);
  if (plan.appUrl) addVariable("CASTLE_APP_URL", plan.appUrl);
  return { steps, present: Object.keys({ ...secrets, ...variables }) };
}

/** Whether a runner could reach the address, and every reader of the repository may see it. */
function isShareable(address = ""): boolean {
  const url = URL.parse(address);
  return !!url && !url.username && !url.password && !url.search && !/^(localhost|127\.|\[::1\])/.test(url.hostname);
}

async function askForToken({ plan, connection }: Inputs, asker: Asker): Promise<string> {
  const choice = await asker.choose("The workflow needs a token of yours to see the board. Which?", [
    { value: "own", label: `The one from ${connection.tokenSource}, with all that it may do` },
    { value: "new", label: `A new one: ${tokenPage(plan)}` },
    { value: "none", label: "None for now" },
  ]);
  if (choice !== "new") return choice === "own" ? connection.token : "";
  return asker.secret("Paste it. Enter skips it.", (token) => /^(gh[po]_\w+)?$/.test(token), "It starts with ghp_.");
}

/** Gives a function that stores a secret, and says where. */
function secretStore({ connection, branch }: Inputs): (name: string, value: string) => Promise<string> {
  const { api, repo } = connection;
  let isInEnvironment: Promise<boolean> | undefined;
  return async (name, value) => {
    const secret = { ...repo, secret_name: name };
    if (await (isInEnvironment ??= prepareEnvironment(connection, branch))) {
      const where = { ...secret, environment_name: ENVIRONMENT };
      const { data } = await api.rest.actions.getEnvironmentPublicKey({ ...repo, environment_name: ENVIRONMENT });
      await api.rest.actions.createOrUpdateEnvironmentSecret({ ...where, ...(await sealed(value, data)) });
      return `Stored ${name} in the environment "${ENVIRONMENT}".`;
    }
    const { data } = await api.rest.actions.getRepoPublicKey(repo);
    await api.rest.actions.createOrUpdateRepoSecret({ ...secret, ...(await sealed(value, data)) });
    return `Stored ${name} in the repository, where any branch's workflow can read it. Your rights or your plan allow no environment.`;
  };
}

/** Limits the environment to the default branch, unless someone has given it rules. Resolves to whether it can be used. */
async function prepareEnvironment({ api, repo }: Connection, branch: string): Promise<boolean> {
  const where = { ...repo, environment_name: ENVIRONMENT };
  const limit = { deployment_branch_policy: { protected_branches: false, custom_branch_policies: true } };
  const known = await found(api.rest.repos.getEnvironment(where));
  const hasRules = known?.data.deployment_branch_policy ?? known?.data.protection_rules?.[0];
  const environment = hasRules
    ? known
    : await ifAllowed(api.rest.repos.createOrUpdateEnvironment({ ...where, ...limit }));
  if (!environment?.data.deployment_branch_policy?.custom_branch_policies) return environment !== undefined;
  // With an empty list, which an interrupted call can leave, no job could start.
  const policies = await tolerating([403], api.rest.repos.listDeploymentBranchPolicies(where));
  if (policies?.data.total_count === 0) await api.rest.repos.createDeploymentBranchPolicy({ ...where, name: branch });
  return true;
}

async function sealed(value: string, { key, key_id }: { key: string; key_id: string }) {
  const { default: sodium } = await import("libsodium-wrappers");
  await sodium.ready;
  const box = sodium.crypto_box_seal(value, Buffer.from(key, "base64"));
  return { key_id, encrypted_value: Buffer.from(box).toString("base64") };
}
