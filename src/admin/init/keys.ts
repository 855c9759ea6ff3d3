import { variablesOf } from "../../agent/mcp/settings.ts";
import { DEFAULT_MODELS, splitName } from "../../agent/model-names.ts";
import { modelsNamedIn } from "../../agent/role-models.ts";
import type { Config } from "../../config/schema.ts";
import type { Login } from "./keyless.ts";

/** The secrets that the config's own choices need: those of the models that it names, its web search and its MCP servers. */
export function keysFor(config: Config, logins: Login[] = []): string[] {
  const { providers, web } = config;
  const ofModels = modelsNamedIn(config).flatMap((name) => {
    const { provider = "" } = splitName(name);
    if (Object.hasOwn(providers, provider)) return providers[provider]?.keyEnv ?? [];
    if (logins.some((login) => login.provider === provider)) return [];
    return Object.entries(DEFAULT_MODELS).find(([, usual]) => usual.startsWith(`${provider}/`))?.[0] ?? [];
  });
  // GitHub allows no secret of such a name, and its own GITHUB_TOKEN can push.
  const ofServers = Object.values(config.mcp)
    .flatMap(variablesOf)
    .filter((name) => !/^GITHUB_/i.test(name));
  return [...new Set([...ofModels, ...ofServers, ...(web.search?.keyEnv ? [web.search.keyEnv] : [])])];
}
