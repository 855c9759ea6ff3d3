import type { Config } from "../config/schema.ts";
import { found, type Api, type Repo } from "./api.ts";

/**
 * Tells whose text and commands count: people with write permission, and those listed in `trusted`.
 * Give a bot's login as REST spells it, `name[bot]`. GraphQL drops the suffix, which leaves some person's name.
 */
export function trustedAmong(
  octokit: Api,
  repo: Repo,
  config: Pick<Config, "trusted">,
): (login: string) => Promise<boolean> {
  const listed = new Set(config.trusted.map(bare));
  const answers = new Map<string, Promise<boolean>>();

  // `author_association` would be free, but a member may be read-only and a writer may show as NONE.
  async function mayWrite(username: string): Promise<boolean> {
    try {
      const answer = await found(octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username }));
      return answer?.data.permission === "admin" || answer?.data.permission === "write";
    } catch (error) {
      answers.delete(username);
      throw error;
    }
  }

  return async (login) => {
    const name = bare(login);
    if (listed.has(name)) return true;
    if (name === "" || name.endsWith("[bot]")) return false;
    const answer = answers.get(name) ?? mayWrite(name);
    answers.set(name, answer);
    return answer;
  };
}

const bare = (login: string) => login.trim().replace(/^@/, "").toLowerCase();
