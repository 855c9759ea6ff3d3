import { ConfigError } from "../../config/error.ts";
import type { Config } from "../../config/schema.ts";
import type { Redactor } from "../../redact/redact.ts";
import type { Tool } from "../../tools/toolbox.ts";
import { DOCUMENTATION_HOSTS, webTools } from "../../tools/web/tools.ts";

/** A URL can carry code out, so in a private repository only listed hosts are reached. */
export function webToolsOf(
  web: Config["web"],
  { env, redactor, isPublic }: { env: NodeJS.ProcessEnv; redactor: Redactor; isPublic: boolean },
): Tool[] {
  if (!web.enabled) return [];
  const { search } = web;
  const key = search && keyFor(search, env);
  if (key) redactor.add(key);
  const known = [...DOCUMENTATION_HOSTS, ...web.allow];
  return webTools({
    search: search && { ...search, key },
    allow: isPublic ? "any" : known,
    known,
    extraHosts: web.intranet,
  });
}

function keyFor({ provider, keyEnv, url }: NonNullable<Config["web"]["search"]>, env: NodeJS.ProcessEnv) {
  const mistake = (key: string, problem: string) => new ConfigError([{ key: `web.search.${key}`, problem }]);
  if (provider === "searxng" && !url) throw mistake("url", "searxng needs its address. Add it.");
  if (provider !== "searxng" && !keyEnv) throw mistake("keyEnv", `${provider} needs a key. Name its variable.`);
  if (keyEnv && !env[keyEnv]) throw mistake("keyEnv", `${keyEnv} is not set. Add it to the \`env\` of Castle's step.`);
  return keyEnv && env[keyEnv];
}
