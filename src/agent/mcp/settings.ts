import { looseName } from "../../config/nearest.ts";
import type { Config } from "../../config/schema.ts";
import type { ConfigProblem, Role, Roster } from "../roster.ts";

export type ServerSettings = Config["mcp"][string];

/** `${NAME}` or `${NAME:-default}`, as in .mcp.json. */
const VARIABLE = /\$\{([A-Za-z_]\w*)(?::-([^{}]*))?\}/g;
const EVERY_ROLE = "all";

const referencesOf = ({ args, env, url = "", headers }: ServerSettings) =>
  [...args, ...Object.values(env), url, ...Object.values(headers)].flatMap((text) => [...text.matchAll(VARIABLE)]);

/** The job's variables that a server cannot start without. */
export const variablesOf = (settings: ServerSettings): string[] => [
  ...new Set(referencesOf(settings).flatMap(([, name = "", fallback]) => (fallback === undefined ? name : []))),
];

/** The values that a server gets from the job. Each counts as a secret. */
export const secretsOf = (settings: ServerSettings, env: NodeJS.ProcessEnv): string[] =>
  referencesOf(settings).flatMap(([, name = ""]) => env[name] ?? []);

/** The settings with the job's variables filled in. Actions gives a secret that does not exist as an empty variable. */
export function filledIn(settings: ServerSettings, env: NodeJS.ProcessEnv): ServerSettings {
  const missing = variablesOf(settings).filter((name) => !env[name]?.trim());
  if (missing.length > 0)
    throw new Error(
      `It needs ${missing.join(", ")}, which the job does not set. Add that to the \`env\` of Castle's step.`,
    );
  const fill = (text: string) =>
    text.replace(VARIABLE, (_, name: string, fallback: string) => env[name]?.trim() || fallback);
  const fillAll = (values: Record<string, string>) =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, fill(value)]));
  const { args, url, headers } = settings;
  return {
    ...settings,
    args: args.map(fill),
    env: fillAll(settings.env),
    url: url && fill(url),
    headers: fillAll(headers),
  };
}

/** The names and patterns that the config lists for a role. */
export const patternsFor = ({ tools }: ServerSettings, role: Role): string[] =>
  Object.entries(tools).flatMap(([name, patterns]) =>
    name === EVERY_ROLE || looseName(name) === looseName(role.name) ? patterns : [],
  );

/** What the schema cannot see to be wrong under `mcp`. */
export function mcpProblems(roster: Roster, config: Config): ConfigProblem[] {
  return Object.entries(config.mcp).flatMap(([name, settings]) => {
    const problems: ConfigProblem[] = [];
    const add = (problem: string, ...path: string[]) => problems.push({ path: ["mcp", name, ...path], problem });
    const { command, url, tools, env } = settings;
    if (!/^[a-z\d][\w-]{0,29}$/.test(name)) add("name the server in at most 30 letters, digits and hyphens.");
    if (!command === !url) add("give either `command` or `url`.");
    else
      for (const key of command ? (["headers"] as const) : (["args", "env", "allow"] as const))
        if (Object.keys(settings[key]).length > 0) add(`this goes only with \`${command ? "url" : "command"}\`.`, key);
    for (const role of Object.keys(tools).filter((each) => each !== EVERY_ROLE && !roster.find(each)))
      add(`there is no such role. ${roster.hintFor(role)}`, "tools", role);
    for (const variable of Object.keys(env).filter((each) => !/^[A-Za-z_]\w*$/.test(each)))
      add("this is no variable's name.", "env", variable);
    for (const variable of new Set(referencesOf(settings).map(([, each = ""]) => each)))
      if (config.env.includes(variable))
        add(
          `${variable} is also under the top-level \`env\`, where roles can read it. Give the server its own variable.`,
        );
    if (/\$\{\{/.test(JSON.stringify(settings)))
      add("`${{ }}` works only in a workflow. Write `${NAME}` here, and set NAME in the `env` of Castle's step.");
    return problems;
  });
}
