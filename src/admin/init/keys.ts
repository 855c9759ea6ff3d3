import { DEFAULT_MODELS, splitName } from "../../agent/model-names.ts";
import { modelsNamedIn } from "../../agent/role-models.ts";
import type { Config } from "../../config/schema.ts";
import type { Login } from "./keyless.ts";

/** The secrets that the config's own choices need: those of the models that it names, and of its web search. */
export function keysFor(config: Config, logins: Login[] = []): string[] {
  const { providers, web } = config;
  const ofModels = modelsNamedIn(config).flatMap((name) => {
    const { provider = "" } = splitName(name);
    if (Object.hasOwn(providers, provider)) return providers[provider]?.keyEnv ?? [];
    if (logins.some((login) => login.provider === provider)) return [];
    return Object.entries(DEFAULT_MODELS).find(([, usual]) => usual.startsWith(`${provider}/`))?.[0] ?? [];
  });
  return [...new Set([...ofModels, ...(web.search?.keyEnv ? [web.search.keyEnv] : [])])];
}
