import { variablesOf } from "../../agent/mcp/settings.ts";
import type { Job } from "../../job/job.ts";
import { plural } from "../../pipeline/plural.ts";
import { attempt, fault, inWords, ok, untried, warning, type Finding } from "./finding.ts";

const CHECK = "MCP";

/** Starts each MCP server that a role would get, as a job does. No tool is called. */
export const tryServers = (job: Job): Promise<Finding[]> =>
  attempt(CHECK, async () => {
    const roles = (await job.roles.context()).roster.roles.filter(({ enabled }) => enabled);
    const servers = await job.roles.startServers(roles, job.machine, job.options.cancel);
    await servers.close();
    const working = servers.running.flatMap((server) => {
      const counts = roles.map((role) => ({ role, count: server.toolsFor(role).tools.length }));
      const users = counts.flatMap(({ role, count }) => (count > 0 ? `the ${role.name} ${plural(count, "tool")}` : []));
      return users.length > 0 ? ok(CHECK, `${server.name} starts, and gives ${inWords(users)}.`) : [];
    });
    const problems = servers.problems.map(({ message, output }) =>
      output === undefined ? warning(CHECK, message) : { ...fault(CHECK, message), output: output || undefined },
    );
    return [...problems, ...working];
  });

/** What can be told without a job's secrets. `env` is that of Castle's step. */
export const predictServers = ({ config }: Job, env: NodeJS.ProcessEnv): Finding[] =>
  Object.entries(config.mcp).map(([name, settings]) => {
    const missing = variablesOf(settings).filter((variable) => !env[variable]);
    return missing.length > 0
      ? warning(
          CHECK,
          `${name} will not start without ${inWords(missing)}. Create the secret, and add it to the \`env\` of Castle's step.`,
        )
      : untried(CHECK, `${name} was not started. Try it with \`castle doctor --local\`, or with doctor in a job.`);
  });
