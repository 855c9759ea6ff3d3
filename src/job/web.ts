import type { Tool } from "../tools/toolbox.ts";
import { DOCUMENTATION_HOSTS, webTools } from "../tools/web/tools.ts";
import type { Job } from "./job.ts";

/** A URL can carry code out, so in a private repository only listed hosts are reached. */
export function webToolsOf({ config: { web }, setting }: Job): Tool[] {
  if (!web.enabled) return [];
  const { search } = web;
  const key = search?.keyEnv && setting.env[search.keyEnv];
  if (search?.keyEnv && !key)
    throw new Error(`The config's \`web.search.keyEnv\` names ${search.keyEnv}, which the job does not set.`);
  if (key) setting.redactor.add(key);
  return webTools({
    search: search && { ...search, key },
    allow: setting.isPublic ? "any" : [...DOCUMENTATION_HOSTS, ...web.allow],
    extraHosts: web.intranet,
  });
}
