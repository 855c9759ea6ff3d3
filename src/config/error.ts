import { CONFIG_PATH } from "./schema.ts";

export interface Mistake {
  line?: number;
  /** The path to the key, such as `limits.stageMinutes`. */
  key?: string;
  problem: string;
}

const MOST_LISTED = 20;

/** Everything that is wrong with a config file, one mistake to a line. */
export class ConfigError extends Error {
  override readonly name = "ConfigError";
  readonly mistakes: readonly Mistake[];

  constructor(mistakes: readonly Mistake[], file: string = CONFIG_PATH) {
    const lines = mistakes.slice(0, MOST_LISTED).map((mistake) => describe(mistake, file));
    if (mistakes.length > MOST_LISTED) lines.push(`...and ${mistakes.length - MOST_LISTED} more.`);
    super(lines.join("\n"));
    this.mistakes = mistakes;
  }
}

const describe = ({ line, key, problem }: Mistake, file: string) =>
  [line ? `${file}:${line}` : file, key, problem].filter(Boolean).join(": ");
