import { parseBoard, type BoardAddress } from "../../config/board.ts";
import { ConfigError, parseConfig } from "../../config/parse.ts";
import { CONFIG_PATH, type Config } from "../../config/schema.ts";
import { salvageState } from "../../pipeline/damage.ts";
import { QUOTA_FILE, QUOTA_REF, parseQuota, type RepoQuota } from "../../pipeline/quota.ts";
import { recordRef, State } from "../../pipeline/state.ts";
import { Damage, parseStored, RecordError } from "../../pipeline/stored.ts";
import { found, type Api, type Repo } from "../api.ts";

/** A config with a mistake is routed by the defaults, so that a job starts and reports the mistake. */
export function configFrom(text: string | undefined): { config: Config; board?: BoardAddress; isBroken: boolean } {
  try {
    const config = parseConfig(text);
    return { config, board: config.board === undefined ? undefined : parseBoard(config.board), isBroken: false };
  } catch (error) {
    if (error instanceof ConfigError) return { config: parseConfig(undefined), isBroken: true };
    throw error;
  }
}

export const readConfig = async (api: Api, repo: Repo) => configFrom(await readFile(api, repo, CONFIG_PATH));

export const readRecord = async (api: Api, repo: Repo, issue: number) =>
  recordFrom(await readFile(api, repo, "state.json", recordRef(issue)), issue);

/**
 * An issue's state, or why this version cannot read its record. With no record, neither. A damaged record is routed by
 * what can be read of it, so that a job starts and reports the damage.
 */
export function recordFrom(
  text: string | undefined,
  issue: number,
): { state?: State; problem?: string; damage?: string } {
  try {
    return text === undefined ? {} : { state: parseStored(State, text, `${recordRef(issue)}:state.json`) };
  } catch (error) {
    if (error instanceof Damage) return { state: salvageState(text, issue), damage: error.message };
    if (error instanceof RecordError) return { problem: error.message };
    throw error;
  }
}

export const readQuota = async (api: Api, repo: Repo): Promise<RepoQuota> =>
  parseQuota(await readFile(api, repo, QUOTA_FILE, QUOTA_REF)).quota;

/** One request, for a custom ref too. Only the raw form holds a file of over 1 MB. */
export async function readFile(api: Api, repo: Repo, path: string, ref?: string): Promise<string | undefined> {
  const answer = await found(api.rest.repos.getContent({ ...repo, path, ref, mediaType: { format: "raw" } }));
  const text: unknown = answer?.data;
  return typeof text === "string" ? text : undefined;
}
