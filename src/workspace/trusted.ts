import ignore from "ignore";
import { ConfigError, parseConfig } from "../config/parse.ts";
import { CONFIG_PATH, type Config } from "../config/schema.ts";
import type { Repository } from "../git/repository.ts";
import { IGNORE_PATH } from "../pipeline/protected.ts";

/** What the default branch says. Nothing here is ever read from the work. */
export interface Trusted {
  commit: string;
  /** The defaults, if the file has a mistake. */
  config: Config;
  configError?: ConfigError;
  /** With no .castleignore, nothing. */
  isHidden?: (path: string) => boolean;
}

/** `commit` is the remote's HEAD, which an empty repository lacks. */
export async function loadTrusted(
  repository: Repository,
  commit: string | undefined,
  configAt?: string,
): Promise<Trusted> {
  if (commit === undefined) throw new Error("The repository has no commit yet. Make a first one, then try again.");
  const [configText, ignoreText] = await repository.read(configAt ?? commit, [CONFIG_PATH, IGNORE_PATH]);
  const hidden = ignore({ allowRelativePaths: true }).add(ignoreText ?? "");
  return {
    commit,
    ...configFrom(configText),
    isHidden: ignoreText === undefined ? undefined : (path) => hidden.ignores(path),
  };
}

function configFrom(text: string | undefined): Pick<Trusted, "config" | "configError"> {
  try {
    return { config: parseConfig(text) };
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    return { config: parseConfig(undefined), configError: error };
  }
}
