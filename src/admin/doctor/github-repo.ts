import { tolerating, type Api, type Repo } from "../../github/api.ts";
import { ALLOW_PULLS } from "../../github/writes/pulls.ts";
import { fault } from "./finding.ts";

/** A repository on GitHub, and a client for it. */
export interface GitHubRepo {
  api: Api;
  repo: Repo;
  /** The repository's page. */
  url: string;
  isEnterpriseServer: boolean;
  /** The App itself, where its private key is at hand. */
  app?: Api;
}

/** The token that jobs work with. */
export interface JobToken {
  kind: "app" | "personal" | "workflow" | "unknown";
  name: string;
}

export const OWN_TOKEN: JobToken = { kind: "workflow", name: "the workflow's own token" };
export const APP_TOKEN: JobToken = { kind: "app", name: "the App's token" };
export const UNKNOWN_TOKEN: JobToken = { kind: "unknown", name: "the job's token" };

export const IN_WORKFLOW = "Run the Castle workflow with the command `doctor`";

/** A call's answer, or `undefined` where it is closed to this token. */
export const ifAllowed = <T>(call: Promise<T>) => tolerating([403, 404, 422], call);

export const viewerOf = async (api: Api): Promise<string> =>
  (await api.graphql<{ viewer: { login: string } }>("query Viewer { viewer { login } }")).viewer.login;

export const WITHOUT_APP = "To go without an App, delete the variable CASTLE_APP_URL.";

export const MAY_NOT_OPEN_PULLS = fault(
  "Token",
  `Jobs use ${OWN_TOKEN.name}, which may not open pull requests. ${ALLOW_PULLS}`,
);
