import { withOffersKept } from "../../pipeline/memory/offers.ts";
import { TEMPLATE_MARKER, type PullRequest } from "../../pipeline/tracker.ts";
import type { Pull, Work } from "../../pipeline/work.ts";
import { once, statusOf, type Api, type Repo } from "../api.ts";
import { createOnce } from "../client.ts";
import { mutate } from "../graphql.ts";
import { readUntil } from "../read-until.ts";

const MARKER = "<!-- castle:pull -->";
const END_MARKER = "<!-- castle:end -->";
const LONGEST_BODY = 65_536;

/** In the message with which GitHub refuses a pull request because of the setting that `ALLOW_PULLS` names. */
export const POLICY = /not permitted to create/i;
export const ALLOW_PULLS =
  'Switch on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General.';

interface OpenPull {
  number: number;
  node_id: string;
  html_url: string;
  title: string;
  body: string | null;
  draft?: boolean;
}

/**
 * The description with Castle's part renewed. The text around that part belongs to people, as does the template
 * once it is there.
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
  const [before, theirs] =
    end < 0 ? [text.slice(start), ""] : [text.slice(start, end), text.slice(end + END_MARKER.length)];
  const [own = "", template] = wanted.replaceAll(END_MARKER, "").split(`\n\n${TEMPLATE_MARKER}\n\n`);
  const added =
    template && !wasReady && !theirs.includes(TEMPLATE_MARKER) ? `\n\n${TEMPLATE_MARKER}\n\n${template}` : "";
  const part = `${MARKER}\n<!-- castle:issue ${issue} -->\n${withOffersKept(own, before)}\n\n${END_MARKER}`;
  return (text.slice(0, start) + part + theirs + added).slice(0, LONGEST_BODY);
}

const WARNING_MARKER = "<!-- castle:warning -->";
const WARNING = /<!-- castle:warning -->\r?\n(?:>.*\r?\n)+\r?\n/;

/** The description with this warning, or with none, at the top of Castle's part. Under a warning nothing is ticked. */
export function withWarning(body: string, warning: string | undefined): string {
  const [start, end] = [body.indexOf(MARKER), body.indexOf(END_MARKER)];
  if (start < 0 || end < start) return body;
  const plain = body.slice(start, end).replace(WARNING, "").replaceAll("| ⚪ earlier: ", "| ✅ ");
  const banner = `${WARNING_MARKER}\n> [!WARNING]\n> ${warning}\n\n`;
  const own = warning
    ? plain.replace(/^(?:<!-- castle:.*\r?\n)+/, (markers) => markers + banner).replaceAll("| ✅ ", "| ⚪ earlier: ")
    : plain;
  return (body.slice(0, start) + own + body.slice(end)).slice(0, LONGEST_BODY);
}

export async function warnInDescription(
  api: Api,
  repo: Repo,
  { number }: Pull,
  warning: string | undefined,
): Promise<void> {
  const current = (await api.rest.pulls.get({ ...repo, pull_number: number })).data.body ?? "";
  const body = withWarning(current, warning);
  if (body !== current) await api.rest.pulls.update({ ...repo, pull_number: number, body });
}

/** Opens the branch's pull request, or brings the open one up to date. */
export async function upsertPull(
  api: Api,
  repo: Repo & { url: string; issue: number | string },
  work: Work,
  wanted: PullRequest,
): Promise<Pull> {
  const { url, issue, ...where } = repo;
  const findOpen = async (): Promise<OpenPull | undefined> =>
    (await api.rest.pulls.list({ ...where, head: `${where.owner}:${work.branch}`, state: "open" })).data[0];
  const existing = await findOpen();
  const body = described(existing && (existing.body ?? ""), wanted.body, issue, work.readyTree !== undefined);
  const create = async (draft: boolean): Promise<OpenPull> => {
    const pull = { title: wanted.title, body, draft, head: work.branch, base: work.target };
    return (await api.rest.pulls.create({ ...where, ...once(), ...pull })).data;
  };

  if (!existing && work.pull)
    throw new Error(`Pull request ${work.pull.number} is closed. Reopen it, or start afresh with \`/castle run\`.`);
  const pull =
    existing ??
    (await createOnce(() => create(wanted.draft), findOpen).catch(async (error: Error) => {
      // Some plans have no drafts. The banner still says what this is.
      if (wanted.draft && statusOf(error) === 422 && /draft/i.test(error.message))
        return createOnce(() => create(false), findOpen);
      // The list was out of date, or someone has opened it since.
      if (/already exists/i.test(error.message) && (await readUntil(findOpen, Boolean))) return undefined;
      throw new Error(explain(error, `${url}/compare/${work.target}...${work.branch}?expand=1`), { cause: error });
    }));
  if (!pull) return upsertPull(api, repo, work, wanted);

  const isOwnTitle = !existing || existing.title === work.pull?.draftTitle;
  const change = {
    ...(existing?.body && existing.body !== body && { body }),
    ...(existing && isOwnTitle && existing.title !== wanted.title && { title: wanted.title }),
  };
  if (Object.keys(change).length > 0) await api.rest.pulls.update({ ...where, pull_number: pull.number, ...change });
  if (existing && Boolean(existing.draft) !== wanted.draft)
    await mutate(api, {
      name: wanted.draft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview",
      input: { pullRequestId: pull.node_id },
    });
  const draftTitle = wanted.draft && isOwnTitle && { draftTitle: wanted.title };
  return { number: pull.number, url: pull.html_url, draft: wanted.draft, ...draftTitle };
}

function explain(error: Error, compare: string): string {
  const cause = POLICY.test(error.message) ? ALLOW_PULLS : `GitHub answered ${statusOf(error)}: ${error.message}`;
  return `The branch is pushed, but its pull request could not be opened. ${cause}\n\nYou can also [open it yourself](${compare}).`;
}

/** Returns the names that GitHub turns down. One of those would fail a whole request, so each is sent by itself. */
export async function requestReviewers(
  api: Api,
  repo: Repo,
  { number }: Pick<Pull, "number">,
  names: readonly string[],
  warn: (message: string) => void,
): Promise<string[]> {
  const refused: string[] = [];
  for (const name of names.map((each) => each.replace(/^@/, ""))) {
    const [, team] = name.split("/");
    const who = team ? { team_reviewers: [team] } : { reviewers: [name] };
    await api.rest.pulls.requestReviewers({ ...repo, pull_number: number, ...who }).catch((error: Error) => {
      if (statusOf(error) !== 422) throw error;
      warn(`${name} cannot be requested as a reviewer: ${error.message}`);
      refused.push(name);
    });
  }
  return refused;
}
