import { CONFIG_PATH } from "../config/schema.ts";
import type { Boundary } from "./boundary.ts";
import type { Network } from "./network.ts";

/** Starts each line in which Castle says that its sandbox, and not the project, stood in a command's way. */
export const NOTE = "[Castle's sandbox] ";

const HOST = String.raw`((?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,63})\b`;
/** How programs say that a name could not be looked up, which is what one meets that does not use the proxy. */
const UNRESOLVED = new RegExp(
  String.raw`(?:ENOTFOUND|EAI_AGAIN|[Cc]ould(?: not|n't) resolve host(?:name)?:?|unable to resolve host address|dial tcp: lookup|UnknownHostException:|Failed to resolve|Failed to open TCP connection to|getaddrinfo for) ['‘"]?${HOST}`,
  "g",
);
/** For `grep -E`. It also finds those that do not name the host. */
export const LOOKUP_FAILED =
  "ENOTFOUND|EAI_AGAIN|resolve host|dial tcp: lookup|UnknownHost|Name or service not known|in name resolution|dns error";
const NO_DOCKER =
  /connect to the [Dd]ocker (daemon|API)|docker\.sock|valid Docker environment|working container runtime|Error while fetching server API version|docker(-compose)?: (command )?not found|Docker not found/;
const NO_PROGRAM =
  /(?<![^\s'‘"])([\w.+-]{1,60})['’"]?: (?:(?:command )?not found|No such file|executable file not found)|spawn(?:Sync)? ([\w.+-]{1,60}) ENOENT/g;
const MOST_HOSTS = 10;

export const DOCKER_REMEDY =
  `Start the containers in the workflow and list their ports under \`services\` in \`${CONFIG_PATH}\`, ` +
  "or set `gates.test` to the tests that need no Docker.";

/** What was refused since the last call, and what a failed command's output shows to have been. */
export function networkNotes(network: Network, { allow, allowKey }: Boundary, failure: string): string[] {
  const unresolved = [...failure.matchAll(UNRESOLVED)].map(([, host = ""]) => host);
  const unlisted = unresolved.filter((host) => !network.list.names(host));
  const refused = [...new Set([...network.refused, ...unlisted])].slice(0, MOST_HOSTS);
  network.refused.clear();
  if (refused.length > 0) {
    const line = `network: { allow: [${[...allow, ...refused].map((entry) => JSON.stringify(entry)).join(", ")}] }`;
    const remedy = allowKey
      ? `add it to \`${allowKey}\` in \`${CONFIG_PATH}\` on the default branch.`
      : `put this line in \`${CONFIG_PATH}\` on the default branch: \`${line}\``;
    return [
      `A connection to ${refused.map((host) => `\`${host}\``).join(", ")} was refused. ` + `To allow it, ${remedy}`,
    ];
  }
  const [direct] = unresolved;
  return direct
    ? [`\`${direct}\` can be reached only through the proxy in \`HTTPS_PROXY\`, which this program did not use.`]
    : [];
}

/** `isWithheld` says whether the machine has a program on PATH that the sandbox does not show. */
export function programNotes(isWithheld: (program: string) => boolean, failure: string): string[] {
  const missing = [...failure.matchAll(NO_PROGRAM)].map(([, inShell, spawned]) => inShell ?? spawned ?? "");
  return [...new Set(missing)]
    .filter(isWithheld)
    .map(
      (program) =>
        `\`${program}\` is on this machine's PATH, but commands see only toolchains and the programs that the project's commands name. ` +
        `To show it, add it under \`programs\` in \`${CONFIG_PATH}\` on the default branch: \`programs: ["${program}"]\``,
    );
}

export const dockerNotes = (failure: string): string[] =>
  NO_DOCKER.test(failure)
    ? [`Docker is not available, since it would give commands the machine. ${DOCKER_REMEDY}`]
    : [];

export const withNotes = (text: string, notes: string[]): string =>
  [text, ...notes.map((note) => NOTE + note)].filter(Boolean).join("\n");
