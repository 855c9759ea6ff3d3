import type { PullRequest } from "../pipeline/tracker.ts";
import type { Pull, Work } from "../pipeline/work.ts";
import { once, statusOf, type Api, type Repo } from "./api.ts";
import { createOnce } from "./client.ts";

const MARKER = "<!-- castle:pull -->";

const SET_DRAFT = `mutation Draft($id: ID!) { convertPullRequestToDraft(input: { pullRequestId: $id }) { clientMutationId } }`;
const SET_READY = `mutation Ready($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId } }`;

const POLICY = /not permitted to create/i;

interface Found {
  number: number;
  node_id: string;
  html_url: string;
  body: string | null;
  draft?: boolean;
}

/** Opens the branch's pull request, or brings the open one up to date. */
export async function upsertPull(
  api: Api,
  repo: Repo & { url: string; issue: number },
  work: Work,
  wanted: PullRequest,
): Promise<Pull> {
  const { url, issue, ...where } = repo;
  const body = `${MARKER}\n<!-- castle:issue ${issue} -->\n${wanted.body}`;
  const look = async (): Promise<Found | undefined> =>
    (await api.rest.pulls.list({ ...where, head: `${where.owner}:${work.branch}`, state: "open" })).data[0];
  const create = async (draft: boolean): Promise<Found> =>
    (
      await api.rest.pulls.create({
        ...where,
        ...once(),
        title: wanted.title,
        body,
        draft,
        head: work.branch,
        base: work.target,
      })
    ).data;

  const existing = await look();
  if (!existing && work.pull)
    throw new Error(`Pull request ${work.pull.number} is closed. Reopen it, or start afresh with \`/castle run\`.`);
  const pull =
    existing ??
    (await createOnce(() => create(wanted.draft), look).catch((error: Error) => {
      // Some plans have no drafts. The banner still says what this is.
      if (wanted.draft && statusOf(error) === 422 && /draft/i.test(error.message))
        return createOnce(() => create(false), look);
      throw new Error(explain(error, `${url}/compare/${work.target}...${work.branch}?expand=1`), { cause: error });
    }));

  // Someone may have opened it by hand from the compare link, and their words are not Castle's to replace.
  if (existing?.body?.startsWith(MARKER) && existing.body !== body)
    await api.rest.pulls.update({ ...where, pull_number: pull.number, body });
  if (existing && Boolean(existing.draft) !== wanted.draft)
    await api.graphql(wanted.draft ? SET_DRAFT : SET_READY, { id: pull.node_id });
  return { number: pull.number, url: pull.html_url, draft: wanted.draft };
}

function explain(error: Error, compare: string): string {
  const cause = POLICY.test(error.message)
    ? 'Switch on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General.'
    : `GitHub answered ${statusOf(error)}: ${error.message}`;
  return `The branch is pushed, but its pull request could not be opened. ${cause}\n\nYou can also [open it yourself](${compare}).`;
}
