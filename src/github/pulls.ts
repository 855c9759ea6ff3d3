import { TEMPLATE_MARKER, type PullRequest } from "../pipeline/tracker.ts";
import type { Pull, Work } from "../pipeline/work.ts";
import { once, statusOf, type Api, type Repo } from "./api.ts";
import { createOnce } from "./client.ts";
import { readUntil } from "./stale.ts";

const MARKER = "<!-- castle:pull -->";
const END_MARKER = "<!-- castle:end -->";
const LONGEST_BODY = 65_536;

const SET_DRAFT = `mutation Draft($id: ID!) { convertPullRequestToDraft(input: { pullRequestId: $id }) { clientMutationId } }`;
const SET_READY = `mutation Ready($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId } }`;

export const POLICY = /not permitted to create/i;
export const ALLOW_PULLS =
  'Switch on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General.';

interface Found {
  number: number;
  node_id: string;
  html_url: string;
  body: string | null;
  draft?: boolean;
}

/**
 * The description with Castle's part renewed. All around it is people's, and so is the template once it is there.
 * Someone may have opened the pull request by hand from the compare link, and then all of it is theirs.
 */
export function described(
  current: string | undefined,
  wanted: string,
  issue: number | string,
  wasReady: boolean,
): string {
  const text = current ?? MARKER;
  const start = text.indexOf(MARKER);
  if (start < 0) return text;
  const end = text.indexOf(END_MARKER, start);
  const theirs = end < 0 ? "" : text.slice(end + END_MARKER.length);
  const [own = "", template] = wanted.replaceAll(END_MARKER, "").split(`\n\n${TEMPLATE_MARKER}\n\n`);
  const added =
    template && !wasReady && !theirs.includes(TEMPLATE_MARKER) ? `\n\n${TEMPLATE_MARKER}\n\n${template}` : "";
  const part = `${MARKER}\n<!-- castle:issue ${issue} -->\n${own}\n\n${END_MARKER}`;
  return (text.slice(0, start) + part + theirs + added).slice(0, LONGEST_BODY);
}

/** Opens the branch's pull request, or brings the open one up to date. */
export async function upsertPull(
  api: Api,
  repo: Repo & { url: string; issue: number | string },
  work: Work,
  wanted: PullRequest,
): Promise<Pull> {
  const { url, issue, ...where } = repo;
  const look = async (): Promise<Found | undefined> =>
    (await api.rest.pulls.list({ ...where, head: `${where.owner}:${work.branch}`, state: "open" })).data[0];
  const existing = await look();
  const body = described(existing && (existing.body ?? ""), wanted.body, issue, work.readyTree !== undefined);
  const create = async (draft: boolean): Promise<Found> => {
    const pull = { title: wanted.title, body, draft, head: work.branch, base: work.target };
    return (await api.rest.pulls.create({ ...where, ...once(), ...pull })).data;
  };

  if (!existing && work.pull)
    throw new Error(`Pull request ${work.pull.number} is closed. Reopen it, or start afresh with \`/castle run\`.`);
  const pull =
    existing ??
    (await createOnce(() => create(wanted.draft), look).catch(async (error: Error) => {
      // Some plans have no drafts. The banner still says what this is.
      if (wanted.draft && statusOf(error) === 422 && /draft/i.test(error.message))
        return createOnce(() => create(false), look);
      // The list was out of date, or someone has opened it since.
      if (/already exists/i.test(error.message) && (await readUntil(look, Boolean))) return undefined;
      throw new Error(explain(error, `${url}/compare/${work.target}...${work.branch}?expand=1`), { cause: error });
    }));
  if (!pull) return upsertPull(api, repo, work, wanted);

  if (existing?.body && existing.body !== body)
    await api.rest.pulls.update({ ...where, pull_number: pull.number, body });
  if (existing && Boolean(existing.draft) !== wanted.draft)
    await api.graphql(wanted.draft ? SET_DRAFT : SET_READY, { id: pull.node_id });
  return { number: pull.number, url: pull.html_url, draft: wanted.draft };
}

function explain(error: Error, compare: string): string {
  const cause = POLICY.test(error.message) ? ALLOW_PULLS : `GitHub answered ${statusOf(error)}: ${error.message}`;
  return `The branch is pushed, but its pull request could not be opened. ${cause}\n\nYou can also [open it yourself](${compare}).`;
}
