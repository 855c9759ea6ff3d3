import { GitError } from "../../git/git.ts";
import { bundleFile } from "../../git/record.ts";
import { changedWorks } from "../../pipeline/repos.ts";
import { HOME } from "../../pipeline/state.ts";
import type { Work } from "../../pipeline/work.ts";
import type { IssueStatus } from "../status/scanner.ts";
import { conversationsIn, type Conversation } from "./conversation.ts";

/** The work in one repository against its base, or why that cannot be shown. */
export interface Change {
  /** Missing for the issue's own repository. */
  repo: string | undefined;
  patch: string;
  problem?: string;
}

/** Reads the transcripts of one issue. */
export async function conversationsOf({ source: { records }, tree }: IssueStatus): Promise<Conversation[]> {
  const files = (await records.files(tree)).filter(({ path }) => path.startsWith("transcripts/"));
  const contents = await records.contents(files.map(({ sha }) => sha));
  return conversationsIn(new Map(files.map(({ path }, index) => [path, contents[index]?.toString() ?? ""])));
}

/** The work as it stands, published or not, with the issue's own repository first. */
export function changesOf(issue: IssueStatus): Promise<Change[]> {
  const works = changedWorks(issue.state).toReversed();
  return Promise.all(
    works.map(async ([folder, work]) => ({ repo: work.repo, ...(await patchOf(issue, folder, work)) })),
  );
}

async function patchOf({ source, tree }: IssueStatus, folder: string, work: Work): Promise<Omit<Change, "repo">> {
  const { base, head, published } = work;
  try {
    const there = folder === HOME ? source.records : await source.recordsOf(folder, work.repo);
    if (!there) return { patch: "", problem: "This repository cannot be reached from here." };
    const files = published.includes(head.sha) ? [] : await source.records.files(tree);
    const stored = files.filter(({ path }) => path === bundleFile(folder));
    const [bundle] = await source.records.contents(stored.map(({ sha }) => sha));
    return { patch: await there.diff(base, head.sha, bundle ? [base] : [base, head.sha], bundle) };
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    return { patch: "", problem: `Its commits cannot be read. Git says: ${error.stderr}` };
  }
}
