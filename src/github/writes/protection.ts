import { found, type Api, type Repo } from "../api.ts";
import { rulesOf } from "./signing.ts";

/** Rules about what commits and names look like. They often cover every branch, and keep no one from pushing. */
const OF_FORM = /_pattern$|^required_signatures$|^(file_|max_file_)/;

/** Whether branch protection or a ruleset guards a branch, even if this token may bypass that. */
export async function isProtected(api: Api, repo: Repo, branch: string): Promise<boolean> {
  const { data } = (await found(api.rest.repos.getBranch({ ...repo, branch }))) ?? {};
  if (!data?.protected) return false;
  if (data.protection.enabled !== false) return true;
  const rules = await rulesOf(api, repo, branch);
  return rules.length === 0 || rules.some(({ type }) => !OF_FORM.test(type));
}
