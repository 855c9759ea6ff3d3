import pLimit from "p-limit";
import type { Config } from "../../config/schema.ts";
import { GITLINK } from "../../git/modes.ts";
import type { BranchMove, CommitDraft } from "../../pipeline/tracker.ts";
import { statusOf, tolerating, type Api, type Repo } from "../api.ts";

const UPLOADS_AT_ONCE = 4;

/** The rules that a branch is under, whether or not it exists yet. A plan without rulesets answers 403. */
export async function rulesOf(api: Api, repo: Repo, branch: string) {
  const rules = api.paginate(api.rest.repos.getBranchRules, { ...repo, branch, per_page: 100 });
  return (await tolerating([403, 404], rules)) ?? [];
}

/** Throws if commits on these branches must be signed and the token cannot have that done. */
export async function mustSign(
  api: Api,
  repo: Repo,
  { branches, config, isPersonal }: { branches: string[]; config: Config; isPersonal: boolean },
): Promise<boolean> {
  const rules = config.commit.sign ? [] : await Promise.all(branches.map((branch) => rulesOf(api, repo, branch)));
  const ruled = branches.find((_, index) => rules[index]?.some(({ type }) => type === "required_signatures"));
  if (!config.commit.sign && !ruled) return false;
  if (!isPersonal) return true;
  const demand = ruled ? `The rule "Require signed commits" covers ${ruled}` : "The config has `commit.sign`";
  throw new Error(
    `${demand}, and GitHub signs no commit that is made with a personal token. Use \`app-url\` or the workflow's own token.`,
  );
}

/** GitHub signs a commit that an App makes without naming an author. Unlike GraphQL, this route keeps file modes. */
export async function signCommit(
  api: Api,
  repo: Repo,
  { tree, baseTree, parents, message, files }: CommitDraft,
): Promise<string> {
  await pLimit(UPLOADS_AT_ONCE).map(files, async ({ content }) => {
    if (content) await api.rest.git.createBlob({ ...repo, content: content.toString("base64"), encoding: "base64" });
  });
  const entries = files.map(({ path, mode, sha }) => ({
    path,
    sha,
    mode: (sha === null ? "100644" : mode) as "100644",
    type: mode === GITLINK ? ("commit" as const) : ("blob" as const),
  }));
  const made =
    entries.length > 0
      ? (await api.rest.git.createTree({ ...repo, base_tree: baseTree, tree: entries })).data.sha
      : baseTree;
  if (made !== tree)
    throw new Error(`GitHub made the tree ${made} where the gates checked ${tree}, so nothing was published.`);
  return (await api.rest.git.createCommit({ ...repo, tree, parents, message })).data.sha;
}

/** Makes or moves a branch. `false` if someone else has moved it. */
export async function pointBranch(
  api: Api,
  repo: Repo,
  branch: { name: string; sha: string; how: BranchMove },
): Promise<boolean> {
  const { name, sha, how } = branch;
  try {
    await (how === "create"
      ? api.rest.git.createRef({ ...repo, ref: `refs/heads/${name}`, sha })
      : api.rest.git.updateRef({ ...repo, ref: `heads/${name}`, sha, force: how === "replace" }));
    return true;
  } catch (error) {
    if (statusOf(error) !== 422 || !/fast.forward|already exists/i.test((error as Error).message)) throw error;
    // A first try whose answer was lost makes the second one fail.
    return (await api.rest.git.getRef({ ...repo, ref: `heads/${name}` })).data.object.sha === sha;
  }
}
