import type { Api, Repo } from "../api.ts";

/** A repository that a link leads to, and that may be read. */
export interface Target {
  api: Api;
  repo: Repo;
  /** It is the issue's own. */
  isHome: boolean;
  /** It has the same owner. Anyone else's code is a stranger's text. */
  isOurs: boolean;
  /** What its default branch's .castleignore hides. */
  hidden(): Promise<(path: string) => boolean>;
}
