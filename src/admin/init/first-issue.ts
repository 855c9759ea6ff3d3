import type { Config } from "../../config/schema.ts";
import { once } from "../../github/api.ts";
import type { Connection } from "../locate.ts";
import type { Asker } from "./options.ts";

const NEWEST = `query FirstIssues($owner: String!, $repo: String!) {
  repository(owner: $owner, name: $repo) { issues(states: OPEN, last: 8) { nodes { number title url } } }
}`;

interface Issue {
  number: number;
  title: string;
  url: string;
}

/** Offers to start Castle on an open issue or a new one. Resolves to its address, if one was chosen. */
export async function offerFirstIssue({ api, repo }: Connection, config: Config, asker: Asker) {
  const { repository } = await api.graphql<{ repository: { issues: { nodes: Issue[] } } }>(NEWEST, repo);
  const issues = repository.issues.nodes.toReversed();
  const choice = await asker.choose<Issue | "new" | undefined>(
    `Start Castle on a first issue? It may spend up to $${config.budget.usd}.`,
    [
      { value: undefined, label: "Not now" },
      ...issues.map((issue) => ({ value: issue, label: `#${issue.number} ${issue.title}` })),
      { value: "new", label: "Write one" },
    ],
  );
  if (!choice) return undefined;
  const { number, url } = choice === "new" ? await writeIssue({ api, repo }, asker) : choice;
  await api.rest.issues.createComment({ ...repo, issue_number: number, body: "/castle run", ...once() });
  return url;
}

async function writeIssue({ api, repo }: Pick<Connection, "api" | "repo">, asker: Asker): Promise<Issue> {
  const title = await asker.text("What should change?", (typed) => /^.{1,256}$/.test(typed), "Give a short title.");
  const { data } = await api.rest.issues.create({ ...repo, title, ...once() });
  return { number: data.number, title, url: data.html_url };
}
