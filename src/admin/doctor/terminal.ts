import { readFile } from "node:fs/promises";
import { CONFIG_PATH } from "../../config/schema.ts";
import { organisationOf } from "../../git/other-repo.ts";
import { statusOf } from "../../github/api.ts";
import { causesOf, Credentials } from "../../github/credentials.ts";
import { RepoResolver } from "../../github/repo-resolver.ts";
import { WORKFLOW_PATH } from "../../github/route/events.ts";
import type { Job } from "../../job/job.ts";
import type { Checkout } from "../../local/checkout.ts";
import type { Connection } from "../locate.ts";
import { attempt, fault, ok, warning, type Diagnosis, type Finding } from "./finding.ts";
import { ifAllowed, viewerOf, type GitHubRepo } from "./github-repo.ts";
import { examineHosted } from "./hosted.ts";
import { inWorkingCopy } from "./local.ts";
import { predictJob } from "./predict-job.ts";
import { withProject, type ProjectOptions, type Source } from "./project.ts";

/** The repository as this token finds it. Throws, with the remedy, if it does not. */
export async function sourceOf(connection: Connection) {
  const { api, repo, name, url, serverUrl, apiUrl, tokenSource } = connection;
  const { data } = await api.rest.repos.get(repo).catch((error: unknown) => {
    const [status, yours] = [statusOf(error) ?? 500, `The token from ${tokenSource}`];
    if (status === 401) throw new Error(`${yours} is wrong or has expired. Replace it, or run \`gh auth login\`.`);
    if (status === 404)
      throw new Error(`${yours} cannot see ${name}. Check the name, and that the token has the scope \`repo\`.`);
    if (status < 500) throw new Error(`${yours} was refused: ${causesOf(error)}`);
    throw new Error(`${apiUrl} cannot be reached (${causesOf(error)}). Check the network and HTTPS_PROXY.`);
  });
  const token = async () => connection.token;
  const credentials = new Credentials({
    appUrl: undefined,
    githubToken: connection.token,
    idToken: token,
    onSecret() {},
  });
  const context = {
    api,
    repo,
    url,
    credentials,
    clientFor: () => api,
    visibility: data.visibility ?? "",
    issue: 0,
    warn() {},
  };
  const source: Source = {
    resolveRepo: new RepoResolver(context, () => "").resolve,
    address: { url: `${url}.git`, token },
    organisation: organisationOf(serverUrl, repo, token),
    defaultBranch: data.default_branch,
    isHosted: true,
    isPublic: !data.private,
  };
  return { source, isArchived: data.archived, hasIssues: data.has_issues };
}

type Found = Awaited<ReturnType<typeof sourceOf>>;

/** Looks at the default branch, since that is what jobs obey, or at the working copy if Castle is not pushed yet. */
export async function examineFromTerminal(
  projectOptions: ProjectOptions,
  connection: Connection & GitHubRepo,
  found: Found,
  checkout: Checkout | undefined,
): Promise<Diagnosis> {
  const { defaultBranch } = found.source;
  const examine = async (job: Job, subject: string, more: Finding[]): Promise<Diagnosis> => {
    const [own, { findings, triggers }] = await Promise.all([
      attempt("Repository", () => checkRepository(connection, found)),
      examineHosted(job, connection, (installed) => predictJob(job, connection, installed)),
    ]);
    const isOff = own.some(({ check, level }) => check === "Actions" && level === "fault");
    const barred = triggers.map(({ name }) => ({ name, works: false, how: "see Actions" }));
    return { subject, findings: [...own, ...findings, ...more], triggers: isOff ? barred : triggers };
  };
  const paths = [WORKFLOW_PATH, CONFIG_PATH];
  const onDisk = (path: string) =>
    checkout && readFile(new URL(`${checkout.url}/${path}`), "utf8").catch(() => undefined);
  const mine = await Promise.all(paths.map(async (path) => onDisk(path)));

  return withProject(projectOptions, found.source, async (job) => {
    const pushed = await job.repos.repository.read(job.trusted.commit, paths);
    if (checkout && pushed[0] === undefined && mine[0] !== undefined)
      return inWorkingCopy(
        projectOptions,
        checkout,
        (copy) => examine(copy, `${connection.name}, as in your working copy`, []),
        found.source,
      );
    const words = (text = "") => text.replace(/\s+/g, " ").trim();
    const unpushed = paths
      .filter((_, index) => mine[index] !== undefined && words(mine[index]) !== words(pushed[index]))
      .map((path) =>
        warning(
          "Working copy",
          `Your ${path} differs from the one on ${defaultBranch}, which is what jobs obey and was checked. Push or pull.`,
        ),
      );
    return examine(job, `${connection.name} at ${defaultBranch}`, unpushed);
  });
}

async function checkRepository(
  { api, repo, name, tokenSource }: Connection,
  { isArchived, hasIssues }: Found,
): Promise<Finding[]> {
  const [login, actions] = await Promise.all([
    viewerOf(api),
    ifAllowed(api.rest.actions.getGithubActionsPermissionsRepository(repo)),
  ]);
  const access = await ifAllowed(api.rest.repos.getCollaboratorPermissionLevel({ ...repo, username: login }));
  const mayWrite = login.endsWith("[bot]") || ["admin", "write"].includes(access?.data.permission ?? "");
  return [
    mayWrite
      ? ok("You", `${login}, by the token from ${tokenSource}.`)
      : warning(
          "You",
          `${login} cannot write to ${name}. Castle obeys only writers, and those listed under \`trusted\`.`,
        ),
    ...(isArchived ? [fault("Repository", `${name} is archived. Unarchive it in Settings > General.`)] : []),
    ...(hasIssues
      ? []
      : [fault("Repository", `${name} has issues switched off. Switch them on in Settings > General.`)]),
    ...(actions?.data.enabled === false
      ? [fault("Actions", "They are switched off. Allow them in Settings > Actions > General.")]
      : []),
  ];
}
