import type { Config } from "../config/schema.ts";
import { AccessError, type ResolveRepo, type RepoRequest } from "../git/other-repo.ts";
import { GitError } from "../git/git.ts";
import { Remote } from "../git/remote.ts";
import { SIBLINGS } from "../pipeline/repos.ts";
import { block } from "../render/code.ts";
import { loadTrusted } from "./trusted.ts";
import { Repo, type Shared } from "./repo.ts";

// Opening a submodule or a sibling. Each refusal is an `AccessError`.

export async function openRepo(
  shared: Shared & { resolveRepo: ResolveRepo },
  wanted: RepoRequest,
  { follows, hasSiblings }: { follows?: string; hasSiblings: boolean },
): Promise<Repo> {
  const { repository } = shared;
  const found = await shared.resolveRepo(wanted);
  const remote = new Remote(repository.git, found.address);
  const trusted = found.isOurs ? await loadTrusted(repository, await remote.fetch("HEAD")) : undefined;
  if (trusted?.configError)
    throw new AccessError(`The config of ${found.name} has a mistake.\n\n${block(trusted.configError.message)}\n\n`);
  const { folder } = wanted;
  const isMisplaced = "url" in wanted && folder.startsWith(`${SIBLINGS}/`) && !hasSiblings;
  const whyNot = shared.record.state.theirPull
    ? "a fix goes only to the pull request's own branch"
    : isMisplaced && `Castle keeps ${SIBLINGS} for siblings`;
  const writing = whyNot ? { whyNot } : found.writing;
  return new Repo(shared, { ...found, folder, writing, remote, trusted, follows });
}

/** A sibling's commands run in this job, so they get no variable, port or host that this repository has not opened. */
export function checkFit({ name, config: theirs }: Repo, ours: Config): void {
  const lists = ({ env, services, network }: Config) => ({
    env,
    services: Object.values(services).map(String),
    "network.allow": network.allow,
  });
  for (const key of ["env", "services", "network.allow"] as const) {
    const missing = lists(theirs)[key].filter((each) => !lists(ours)[key].includes(each));
    if (missing.length > 0)
      throw new AccessError(
        `${name} needs ${missing.join(", ")} under \`${key}\`. Add that to this repository's config too.`,
      );
  }
}

export function refuseFetch({ name }: Repo, pin: string, error: unknown): never {
  if (!(error instanceof GitError)) throw error;
  throw new AccessError(
    error.isMissingCommit
      ? `${name} does not have the pinned commit ${pin.slice(0, 7)}. Push it there.`
      : `${name} cannot be read: ${error.stderr.split("\n").at(-1)}`,
  );
}
