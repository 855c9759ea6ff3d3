import { Cache } from "../git/cache.ts";
import { AccessError, type RepoRequest } from "../git/other-repo.ts";
import { GITLINK } from "../git/modes.ts";
import { modulesOf, resolveUrl, type Module } from "../git/modules.ts";
import type { Entry, Repository } from "../git/repository.ts";
import { inFolder, isSubmodule } from "../pipeline/repos.ts";
import { refuseFetch } from "./access.ts";
import type { Repo, Skippable } from "./repo.ts";

const DEEPEST = 8;

interface Submodule {
  repo: Repo;
  /** Within its parent. */
  path: string;
  pin: string;
}

/** What `Submodules` needs of the job's repositories. */
interface Opener {
  repository: Repository;
  open(wanted: RepoRequest, follows?: string): Promise<Repo>;
  around(path: string): Repo[];
  isSkipped(kind: Skippable, path: string): boolean;
}

/** Which submodules the commits of a job's repositories have. Asking opens them. */
export class Submodules {
  /** The folders that `submodules.skip` leaves empty, as far as anyone has asked. */
  readonly skipped = new Set<string>();
  readonly #repos: Opener;
  readonly #modules = new Cache<Module[]>();
  readonly #pinned = new Cache<Submodule[]>();

  constructor(repos: Opener) {
    this.#repos = repos;
  }

  /** Each has its pinned commit in the store. */
  of(parent: Repo, commit: string): Promise<Submodule[]> {
    return this.#pinned.get(`${parent.folder} ${commit}`, async () => {
      const modules = await this.#modulesOf(parent, commit);
      const paths = modules.map(({ path }) => path);
      const entries = await this.#repos.repository.entriesAt(commit, paths);
      const isOurHead = commit === parent.workSoFar?.head.sha && !parent.work.published.includes(commit);
      return Promise.all(
        modules.flatMap((module) => {
          const entry = entries.get(module.path);
          return entry?.mode === GITLINK ? this.#open(parent, module, entry.sha, isOurHead) : [];
        }),
      );
    });
  }

  /** The pointers to its submodules' latest commits that a repository's head lacks. */
  async pointersDue(parent: Repo): Promise<Entry[]> {
    return (await this.of(parent, parent.work.head.sha)).flatMap(({ repo, path, pin }) => {
      const sha = repo.workSoFar?.head.sha ?? pin;
      return sha === pin ? [] : { path, mode: GITLINK, sha };
    });
  }

  /** Where a submodule comes from is read from a default branch, or from a commit that one pins. Never from the work. */
  #modulesOf({ folder, workSoFar, trusted }: Repo, commit: string): Promise<Module[]> {
    const repos = this.#repos;
    const { repository } = repos;
    const source = (isSubmodule(folder) ? workSoFar?.base : trusted?.commit) ?? commit;
    return this.#modules.get(`${folder} ${source}`, async () => {
      const modules = await modulesOf(repository, source);
      for (const inner of modules.map(({ path }) => inFolder(folder, path)))
        if (repos.isSkipped("submodules", `${inner}/`)) this.skipped.add(inner);
      return modules.filter(({ path }) => !this.skipped.has(inFolder(folder, path)));
    });
  }

  async #open(parent: Repo, { path, url, branch }: Module, pin: string, isOurHead: boolean): Promise<Submodule> {
    const repos = this.#repos;
    const { repository } = repos;
    const folder = inFolder(parent.folder, path);
    try {
      if (repos.around(parent.folder).length >= DEEPEST)
        throw new AccessError(`Submodules are nested more than ${DEEPEST} deep.`);
      const follows = branch === "." ? (await parent.target().catch(() => undefined))?.name : branch;
      const repo = await repos.open({ folder, url: resolveUrl(parent.url, url) }, follows);
      if (repo.workSoFar) await repo.restore();
      const [held] = await repository.objects([pin]);
      // A run that died between two commits leaves a pointer to one that is gone. Catching up moves that pointer.
      if (!held && !(isOurHead && repo.workSoFar))
        await repo.remote.fetch(pin).catch((error: unknown) => refuseFetch(repo, pin, error));
      return { repo, path, pin };
    } catch (error) {
      if (!(error instanceof AccessError)) throw error;
      const remedy = `To go without it, list ${folder} under \`submodules.skip\`.`;
      throw new AccessError(`The submodule ${folder} cannot be checked out. ${error.message} ${remedy}`);
    }
  }
}
