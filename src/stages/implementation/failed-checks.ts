import { brief, section } from "../../agent/briefing.ts";
import type { Implementation } from "../../pipeline/reports.ts";
import type { Check } from "../../pipeline/review.ts";
import { HOME, type State } from "../../pipeline/state.ts";
import { asConventional } from "../../pipeline/style/from-commitlint.ts";
import { readPrefix } from "../../pipeline/style/header.ts";
import { visibleTitle } from "../../pipeline/visible-text.ts";
import type { Work } from "../../pipeline/work.ts";
import { pullTitle, titleInStyle } from "../../render/pull.ts";
import { digest } from "../../tools/digest.ts";
import type { Repo } from "../../workspace/repo.ts";
import type { Repos } from "../../workspace/repos.ts";

// The repository's own checks that fail on the pull request. Some fault its title or description, and not its code.

export interface FailedCheck extends Check {
  repo: Repo;
  log: string;
  /** The pull request's title as it is now. Missing where its text is not Castle's to change. */
  title?: string;
}

export async function failedChecks(repos: Repos): Promise<FailedCheck[]> {
  const { rework, theirPull } = repos.state;
  const titles = new Map<Repo, Promise<string | undefined> | undefined>();
  const read = async (check: Check) => {
    const repo = await repos.at(check.folder ?? HOME);
    const [{ github }, { pull }] = [repo.pullRequests, repo.work];
    if (pull && !theirPull && !titles.has(repo))
      titles.set(
        repo,
        github?.titleOf(pull).catch(() => undefined),
      );
    const log = check.job ? await github?.jobLog(check.job).catch(() => "(Its log cannot be read.)") : undefined;
    return { ...check, repo, log: repos.redactor.redact(log ?? ""), title: await titles.get(repo) };
  };
  return Promise.all((rework?.open ? rework.checks : []).map(read));
}

/** A model's words must not reach a repository that more people can read than can read the issue. */
export const rewordable = (checks: FailedCheck[]): FailedCheck[] =>
  checks.filter(({ title, repo }) => title !== undefined && !repo.work.isMoreVisible);

const NOT_OURS =
  "The title and the description are the author's. If a check faults those and not the code, change no file for it: say in your summary exactly what the author should write.";

export function checksBrief(checks: FailedCheck[], { theirPull }: State): string {
  const titles = new Set(rewordable(checks).map(({ title = "" }) => visibleTitle(title).text));
  const advice = `Its title is: ${[...titles].join(" | ")}\nIf a check faults the title or the description and not the code, change no file for it: submit \`pull\`. Claim nothing there that only a person can, such as a signed agreement.`;
  return brief(
    ...checks.map(
      ({ name, summary, log }) =>
        `## The repository's check "${name}" fails on this branch\n${brief(summary, log && digest(log))}`,
    ),
    section("The pull request", titles.size > 0 ? advice : theirPull && checks.length > 0 && NOT_OURS),
  );
}

const ABOUT_TITLE = /\b(?:pr|pull.request)(?:'s)?.?titles?\b|\btitle of (?:the|this|your) p|semantic.(?:pr|pull)\b/i;
const CONVENTIONAL = /conventional.?commit|semantic.(?:pr|pull|commit)|release type|\btype-(?:empty|enum)\b/i;

/** A log also names the steps that passed, so where it marks its errors, only those say what failed. */
function wantsConventionalTitle({ name, summary, log }: FailedCheck): boolean {
  const errors = log.match(/^(?:##\[error\]|::error).*/gm)?.join("\n") ?? log;
  return ABOUT_TITLE.test(`${name}\n${summary}\n${errors}`) && CONVENTIONAL.test(`${name}\n${summary}\n${log}`);
}

/** Mends the title with no model, if all that fails is the demand for a Conventional Commit. Returns whether it did. */
export function retitleUnaided(repos: Repos, checks: FailedCheck[]): boolean {
  const { state } = repos;
  const isPlain = (check: FailedCheck) =>
    check.title !== undefined &&
    !readPrefix(check.title, {}) &&
    !check.repo.work.wording &&
    wantsConventionalTitle(check);
  if (checks.length === 0 || state.rework?.asked || state.rework?.threads.length || !checks.every(isPlain))
    return false;
  for (const check of checks) {
    const { folder, config, work } = check.repo;
    const theirs = check.title === pullTitle(state, config, folder) ? undefined : check.title;
    answer(repos, check, { title: titleInStyle(state, work, asConventional(work.style), theirs) });
  }
  return true;
}

/** Takes the developer's new title or addition for the checks that it names. */
export function reword(repos: Repos, checks: FailedCheck[], pull: Implementation["pull"]): void {
  const [title, addition] = [pull?.title?.trim(), pull?.addition?.trim()];
  const isNew = (check: FailedCheck) =>
    (title && title !== check.title) || (addition && addition !== check.repo.work.wording?.addition);
  for (const check of rewordable(checks).filter((each) => pull?.checks.includes(each.name) && isNew(each)))
    answer(repos, check, { ...(title && { title }), ...(addition && { addition }) });
}

function answer({ home }: Repos, { repo, run, title }: FailedCheck, wording: Work["wording"]): void {
  const { pull } = repo.work;
  repo.update({
    wording: { ...repo.work.wording, ...wording },
    // The title is renewed only if no one changes it in the meantime.
    ...(pull && wording?.title && { pull: { ...pull, draftTitle: title } }),
  });
  if (run) home.update({ answeredRuns: [...(home.work.answeredRuns ?? []), run] });
}
