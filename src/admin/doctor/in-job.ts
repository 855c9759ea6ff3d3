import { once, statusOf } from "../../github/api.ts";
import type { Credentials } from "../../github/credentials.ts";
import { isWorkflowLogin } from "../../github/people.ts";
import { checkPermissions, NO_REF } from "../../github/preflight.ts";
import { POLICY } from "../../github/writes/pulls.ts";
import { attempt, fault, ok, type Diagnosis, type Finding } from "./finding.ts";
import { tryGates } from "./gates.ts";
import { examineHosted } from "./hosted.ts";
import { tryServers } from "./mcp.ts";
import { checkModels } from "./models.ts";
import { withProject, type ProjectOptions, type Source } from "./project.ts";
import {
  APP_TOKEN,
  MAY_NOT_OPEN_PULLS,
  OWN_TOKEN,
  viewerOf,
  WITHOUT_APP,
  type JobToken,
  type GitHubRepo,
} from "./github-repo.ts";

/** Doctor with a job's real token, keys and runner. */
export const examineInJob = (
  projectOptions: ProjectOptions,
  source: Source,
  github: GitHubRepo,
  credentials: Credentials,
): Promise<Diagnosis> =>
  withProject(projectOptions, source, async (job) => {
    const checkWork = async () =>
      (await Promise.all([checkModels(job, projectOptions.env), tryGates(job), tryServers(job)])).flat();
    const diagnosis = await examineHosted(job, github, async () => ({
      ...(await checkToken(github, credentials)),
      hasJobToken: !credentials.appDown,
      checkWork,
    }));
    return { subject: `${github.repo.owner}/${github.repo.repo}, from inside a job`, ...diagnosis };
  });

async function checkToken(
  github: GitHubRepo,
  credentials: Credentials,
): Promise<{ jobToken: JobToken; findings: Finding[] }> {
  const { appLogin, appDown, refusal } = credentials;
  if (appLogin)
    return {
      jobToken: APP_TOKEN,
      findings: [ok("App", `${appLogin} gave this job a token with every permission that it needs.`)],
    };
  if (appDown) {
    const cause = refusal ?? `It cannot be reached (${credentials.takeOutage()}). Start it, or correct \`app-url\`.`;
    return { jobToken: APP_TOKEN, findings: [fault("App", `${cause} ${WITHOUT_APP}`)] };
  }
  const login = await viewerOf(github.api);
  const given: JobToken = { kind: login.endsWith("[bot]") ? "unknown" : "personal", name: `${login}'s token` };
  const jobToken = isWorkflowLogin(login) ? OWN_TOKEN : given;
  return { jobToken, findings: await attempt("Token", () => tryWrites(github, jobToken)) };
}

/** Each call is invalid, so it changes nothing. GitHub's reason for refusing it shows whether the token may write. */
async function tryWrites({ api, repo }: GitHubRepo, jobToken: JobToken): Promise<Finding[]> {
  const ref = api.rest.git.createRef({ ...repo, ...once(), ref: NO_REF, sha: "0".repeat(40) });
  await checkPermissions(api, repo, {
    "contents: write": ref,
    "issues: write": api.rest.issues.create({ ...repo, ...once(), title: "" }),
  });
  // A classic token that may not write is told that there is no such repository.
  if ((await ref.catch(statusOf)) === 404)
    return [
      fault(
        "Token",
        `Jobs use ${jobToken.name}, which cannot write here. It needs the scope \`repo\`, and a writer as its owner.`,
      ),
    ];
  if (jobToken.kind !== "workflow")
    return [ok("Token", `Jobs use ${jobToken.name}, which has every permission that they need.`)];
  const said = await api.rest.pulls
    .create({ ...repo, ...once(), title: NO_REF, head: NO_REF, base: NO_REF })
    .catch((error: Error) => error);
  if (said instanceof Error && POLICY.test(said.message)) return [MAY_NOT_OPEN_PULLS];
  return [
    ok("Token", `Jobs use ${jobToken.name}. It has every permission that they need, but its pushes start no CI.`),
  ];
}
