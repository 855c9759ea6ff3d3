import { haveSameOwner, leakOf, standingOf, toAllow, type Asker } from "../github/access.ts";
import { found, repoNamed, statusOf, type Api } from "../github/api.ts";
import { isUnauthorised } from "../github/client.ts";
import { checkInstallation, checkRepository, checkRun, checkWorkflow, readRun } from "./job-checks.ts";
import { extrasOf, Minter, type Grant, type Installation } from "./minter.ts";
import type { Claims } from "./oidc.ts";
import type { OwnTokens } from "./own-tokens.ts";
import { Refusal } from "./refusal.ts";
import type { Settings } from "./settings.ts";

/** Trades a job's verified claims for a token to another repository, if that one's own config allows it. */
export async function exchangeFor(
  name: string,
  claims: Claims,
  settings: Settings,
  ownTokens: OwnTokens,
): Promise<Grant> {
  checkWorkflow(claims);
  const minter = new Minter(settings);
  const [installation] = await Promise.all([minter.installationOn(name), checkJob(minter, claims, ownTokens)]);
  const asker: Asker = { name: claims.repository, visibility: claims.repository_visibility ?? "public" };
  // One answer for both, so that a job cannot find out which private repositories exist.
  const closed = new Refusal("other", undefined, `Install the App on ${name}, and ${toAllow(name, asker)}.`);
  const grant = installation && (await mint(minter, installation, name, haveSameOwner(name, asker.name)));
  if (!grant) throw closed;
  try {
    const standing = await standingOf(minter.apiWithNew(grant.token), repoNamed(name), asker);
    if (!standing?.isAllowed) throw closed;
    if (standing.wouldLeak) throw new Refusal("other", undefined, leakOf(name, asker));
    return grant;
  } catch (error) {
    await minter.revoke(grant);
    throw error;
  }
}

/** A job must pass every check that it would for its own repository. */
async function checkJob(minter: Minter, claims: Claims, ownTokens: OwnTokens): Promise<void> {
  const installation = await minter.installationOn(claims.repository);
  checkInstallation(installation);
  const read = (api: Api) =>
    Promise.all([found(api.rest.repos.get(repoNamed(claims.repository))), readRun(api, claims)]);
  const readAfresh = async () => read(minter.apiWithNew(await ownTokens.get(installation.id, { renew: true })));
  const held = ownTokens.atHand(installation.id);
  const [repository, run] = await (held
    ? read(minter.apiWith(held)).catch((error: unknown) =>
        isUnauthorised(error) ? readAfresh() : Promise.reject(error),
      )
    : readAfresh());
  checkRepository(repository?.data, claims);
  checkRun(run, claims);
}

/** At most it can push and open pull requests there. It starts no workflow and reaches no issue or board. */
async function mint(minter: Minter, installation: Installation, name: string, mayWrite: boolean) {
  const writing = { ...extrasOf(installation), contents: "write", pull_requests: "write" } as const;
  const permissions = mayWrite ? writing : ({ contents: "read" } as const);
  try {
    return (await minter.mint(installation, { repositories: [repoNamed(name).repo], permissions })).grant;
  } catch (error) {
    if (statusOf(error) !== 422) throw error;
    return undefined;
  }
}
