import { once, statusOf } from "../../github/api.ts";
import type { Credentials } from "../../github/credentials.ts";
import { checkPermissions, NO_REF } from "../../github/preflight.ts";
import { POLICY } from "../../github/writes/pulls.ts";
import { attempt, fault, ok, type Diagnosis, type Finding } from "./finding.ts";
import { tryGates } from "./gates.ts";
import { examineHosted } from "./hosted.ts";
import { checkModels } from "./models.ts";
import { withProject, type Means, type Source } from "./project.ts";
import { APP_TOKEN, MAY_NOT_OPEN_PULLS, OWN_TOKEN, viewerOf, WITHOUT_APP, type Bearer, type Site } from "./site.ts";

/** Doctor with a job's real token, keys and runner. */
export const examineInJob = (means: Means, source: Source, site: Site, credentials: Credentials): Promise<Diagnosis> =>
  withProject(means, source, async (job) => {
    const checkWork = async () => (await Promise.all([checkModels(job, means.env), tryGates(job)])).flat();
    const diagnosis = await examineHosted(job, site, async () => ({
      ...(await checkToken(site, credentials)),
      isJobs: !credentials.appDown,
      checkWork,
    }));
    return { subject: `${site.repo.owner}/${site.repo.repo}, from inside a job`, ...diagnosis };
  });

async function checkToken(site: Site, credentials: Credentials): Promise<{ bearer: Bearer; findings: Finding[] }> {
  const { appLogin, appDown, refusal } = credentials;
  if (appLogin)
    return {
      bearer: APP_TOKEN,
      findings: [ok("App", `${appLogin} gave this job a token with every permission that it needs.`)],
    };
  if (appDown) {
    const cause = refusal ?? `It cannot be reached (${credentials.takeOutage()}). Start it, or correct \`app-url\`.`;
    return { bearer: APP_TOKEN, findings: [fault("App", `${cause} ${WITHOUT_APP}`)] };
  }
  const login = await viewerOf(site.api);
  const given: Bearer = { kind: login.endsWith("[bot]") ? "unknown" : "personal", name: `${login}'s token` };
  const bearer = /^github-actions(\[bot\])?$/.test(login) ? OWN_TOKEN : given;
  return { bearer, findings: await attempt("Token", () => tryWrites(site, bearer)) };
}

/** Each call names what cannot exist, so it is refused either way, and only the reason tells. */
async function tryWrites({ api, repo }: Site, bearer: Bearer): Promise<Finding[]> {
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
        `Jobs use ${bearer.name}, which cannot write here. It needs the scope \`repo\`, and a writer as its owner.`,
      ),
    ];
  if (bearer.kind !== "workflow")
    return [ok("Token", `Jobs use ${bearer.name}, which has every permission that they need.`)];
  const said = await api.rest.pulls
    .create({ ...repo, ...once(), title: NO_REF, head: NO_REF, base: NO_REF })
    .catch((error: Error) => error);
  if (said instanceof Error && POLICY.test(said.message)) return [MAY_NOT_OPEN_PULLS];
  return [ok("Token", `Jobs use ${bearer.name}. It has every permission that they need, but its pushes start no CI.`)];
}
