import { addPull, happening, type Pull, type PullOpening } from "./issues.ts";
import type { Files, Repository } from "./repository.ts";
import type { Site } from "./site.ts";

// A fork as its parent sees it: its commits are under `refs/pull/<number>/head`, and its branch is not there.

export interface Fork {
  owner: string;
  pushedAt: string;
  isDeleted?: boolean;
}

export async function openForkPull(site: Site, repository: Repository, opening: PullOpening, files: Files) {
  const ref = `refs/pull/${repository.nextNumber}/head`;
  const baseSha = await repository.git("rev-parse", opening.base);
  await repository.git("update-ref", ref, baseSha);
  const headSha = await repository.commit(ref, files, { by: opening.author, message: opening.title });
  const fork = { owner: opening.author, pushedAt: site.now() };
  return addPull(site, repository, opening, { headSha, baseSha, fork });
}

export async function pushToFork(site: Site, pull: Pull, files: Files, by: string) {
  const before = pull.headSha;
  pull.headSha = await site.repository(pull.repository).commit(`refs/pull/${pull.number}/head`, files, { by });
  pull.fork!.pushedAt = happening(site, pull, by).createdAt;
  site.announce({ type: "pull", action: "synchronize", pull, by, before });
  return pull.headSha;
}
