import { CONFIG_PATH, type Config } from "../config/schema.ts";
import { ModelError } from "./model-error.ts";
import { splitName } from "./model-names.ts";
import { resolveModel, providersWithKey, type ChosenModel } from "./models.ts";
import type { Role } from "./roster.ts";

export interface RoleModels {
  model: ChosenModel;
  /** Takes over when `model` cannot go on. */
  fallback?: ChosenModel;
  /** Takes over from a developer whose work has failed twice. */
  stronger?: ChosenModel;
}

/** A model that a person chose over the config's, for one local run or, in a comment, for one issue. */
interface Chosen {
  forRun?: string;
  forIssue?: string;
}

/** Every model that a role may call. Throws `ModelError`, so that a missing key shows before anything is spent. */
export async function modelsFor(
  role: Pick<Role, "model" | "access" | "keepsModel">,
  config: Config,
  env: NodeJS.ProcessEnv,
  { forRun, forIssue }: Chosen = {},
): Promise<RoleModels> {
  const choose = (name?: string) => resolveModel(name, config, env);
  // Role files written for other tools say "inherit" for the usual model.
  const own = role.model?.toLowerCase() === "inherit" ? undefined : role.model;
  const model = await (forIssue && !forRun ? issueModel(forIssue, config, env) : choose(forRun ?? own ?? config.model));
  const other = async (name?: string) => {
    const chosen = name === undefined ? undefined : await choose(name);
    return chosen?.name === model.name ? undefined : chosen;
  };
  const mayEscalate = role.access === "write" && !forRun && !forIssue && !role.keepsModel;
  return {
    model,
    fallback: await other(config.fallbackModel),
    stronger: await other(mayEscalate ? config.escalate : undefined),
  };
}

/** The models that the config itself names. */
export const modelsNamedIn = ({ model, fallbackModel, escalate, roles }: Config): string[] =>
  [model, fallbackModel, escalate, ...Object.values(roles).map((role) => role?.model)].flatMap((name) => name ?? []);

/** The model that a comment names. */
async function issueModel(name: string, config: Config, env: NodeJS.ProcessEnv): Promise<ChosenModel> {
  try {
    return await modelInUse(name, config, env, [...Object.keys(config.providers), ...providersWithKey(env)]);
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    throw new ModelError(
      `${error.message} To change this issue's model, comment \`/castle model <name>\` or \`/castle model default\`.`,
    );
  }
}

/**
 * A model that a comment or a role names. It must be at one of `providers`, or at that of a model in the config: a job
 * can hold other credentials, such as for AWS or Hugging Face, which must not be put to use or be sent the code.
 */
export async function modelInUse(
  name: string,
  config: Config,
  env: NodeJS.ProcessEnv,
  providers: string[],
): Promise<ChosenModel> {
  const named = [...modelsNamedIn(config), ...Object.keys(config.models)].flatMap(
    (each) => splitName(each).provider ?? [],
  );
  const allowed = [...new Set([...named, ...providers])];
  const check = (provider?: string) => {
    if (provider === undefined || allowed.includes(provider)) return;
    throw new ModelError(
      `This repository does not use the provider "${provider}" (it uses: ${allowed.join(", ") || "none"}). ` +
        `To allow it, list the model under "models" in ${CONFIG_PATH}.`,
    );
  };
  check(splitName(name).provider);
  const model = await resolveModel(name, config, env);
  check(model.spec.provider);
  return model;
}

/** For the log: the model, the short name that stood for it, and a price that is only assumed. */
export function describeModel({ name, shortName, priced, spec: { cost } }: ChosenModel): string {
  const price = `, counted at an assumed $${cost.input} in and $${cost.output} out per million tokens`;
  return name + (shortName ? ` (for "${shortName}")` : "") + (priced ? "" : price);
}
