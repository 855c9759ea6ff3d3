import type { Config } from "../config/schema.ts";
import { found, repoNamed, type Api, type Repo } from "./api.ts";
import { readConfig } from "./route/stored.ts";

/** The repository whose issue is being worked on. */
export interface Requester {
  name: string;
  visibility: string;
}

/** What another repository's default branch allows a requester to do. The App and a job without one both use this. */
export interface RepoAccess {
  name: string;
  defaultBranch: string;
  isPublic: boolean;
  isMoreVisible: boolean;
  hasSameOwner: boolean;
  isAllowed: boolean;
  /** Comments, logs and the record would show its code to people who cannot read it, and it has not agreed. */
  wouldLeak: boolean;
}

const VISIBILITIES = ["private", "internal", "public"];

/** Nothing, if the token cannot see the repository. */
export async function readAccess(api: Api, repo: Repo, requester: Requester): Promise<RepoAccess | undefined> {
  const data = (await found(api.rest.repos.get(repo)))?.data;
  if (!data) return undefined;
  const { access } = (await readConfig(api, repo)).config;
  const wider =
    VISIBILITIES.indexOf(data.visibility ?? (data.private ? "private" : "public")) -
    VISIBILITIES.indexOf(VISIBILITIES.includes(requester.visibility) ? requester.visibility : "public");
  return {
    name: data.full_name,
    defaultBranch: data.default_branch,
    isPublic: !data.private,
    isMoreVisible: wider > 0,
    hasSameOwner: haveSameOwner(data.full_name, requester.name),
    isAllowed: isAmong(access.allow, requester),
    wouldLeak: wider < 0 && !isAmong(access.expose, requester),
  };
}

export const haveSameOwner = (one: string, other: string): boolean =>
  repoNamed(one).owner.toLowerCase() === repoNamed(other).owner.toLowerCase();

function isAmong(names: Config["access"]["allow"], { name }: Requester): boolean {
  const forms = [name, name.replace(/\/.*/, "/*")].map((form) => form.toLowerCase());
  return names.some((each) => forms.includes(each.toLowerCase()));
}

export const howToAllow = (other: string, { name }: Pick<Requester, "name">): string =>
  `list ${name} under \`access.allow\` in the .github/castle.yml of ${other}`;

export const leakWarning = (other: string, { name, visibility }: Requester): string =>
  `More people can read ${name} (${visibility}) than ${other}, whose code Castle's comments, logs and record would show. To accept that, list ${name} under \`access.expose\` in the .github/castle.yml of ${other}.`;
