import { isDeepStrictEqual } from "node:util";
import { found, repoNamed, statusOf } from "../github/api.ts";
import { JOB_PERMISSIONS } from "../github/permissions.ts";
import { parseRunName } from "../pipeline/wake.ts";
import { checkInstallation, checkRepository, checkRun, checkWorkflow, readRun, type JobRun } from "./job-checks.ts";
import { extrasOf, Minter, type Grant, type Installation } from "./minter.ts";
import type { Claims } from "./oidc.ts";
import type { OwnTokens } from "./own-tokens.ts";
import { Refusal } from "./refusal.ts";
import { mayUseBoard, type Settings } from "./settings.ts";

const isHandOver = ({ run_attempt, display_title }: JobRun) =>
  run_attempt === 1 && parseRunName(display_title)?.request.startsWith("next:");

/** Trades a job's verified claims for a token to its own repository. */
export class Exchange {
  readonly #settings: Settings;
  readonly #ownTokens: OwnTokens;
  /**
   * Each repository's installation as last read. GitHub judges every token request afresh, so an old entry can give a
   * job less than it might have, and never more.
   */
  readonly #known = new Map<string, Installation>();

  constructor(settings: Settings, ownTokens: OwnTokens) {
    this.#settings = settings;
    this.#ownTokens = ownTokens;
  }

  async trade(claims: Claims): Promise<Grant> {
    checkWorkflow(claims);
    return (await this.#attempt(claims)) ?? this.trade(claims);
  }

  /** Nothing, if the installation turns out to have changed. */
  async #attempt(claims: Claims): Promise<Grant | undefined> {
    const minter = new Minter(this.#settings);
    const earlier = this.#known.get(claims.repository);
    const installation = earlier ?? (await this.#read(minter, claims));
    const isOutdated = async () =>
      earlier !== undefined && !isDeepStrictEqual(await this.#read(minter, claims), earlier);
    const earlyRun = this.#readRunEarly(minter, installation, claims);
    const minted = await this.#mint(minter, installation, claims).catch(async (error: unknown) => {
      if (![403, 404, 422].includes(statusOf(error) ?? 0)) throw error;
      if (await isOutdated()) return undefined;
      throw statusOf(error) === 422 ? new Refusal("installation", error) : error;
    });
    if (!minted) return undefined;

    const { grant, repositories } = minted;
    let isGiven = false;
    try {
      const api = minter.apiWithNew(grant.token);
      const [repository] = repositories;
      // A run keeps the name that its repository had when it started. GitHub redirects that until it is used again.
      const isRenamed = repository?.full_name.toLowerCase() !== claims.repository.toLowerCase();
      const named = isRenamed ? (await found(api.rest.repos.get(repoNamed(claims.repository))))?.data : repository;
      checkRepository(named, claims);
      const run = (await earlyRun) ?? (await readRun(api, claims));
      checkRun(run, claims);
      // Someone who has granted a permission tries again by hand, and then it must count.
      isGiven = isHandOver(run) || !(await isOutdated());
      return isGiven ? grant : undefined;
    } finally {
      if (!isGiven) await minter.revoke(grant);
    }
  }

  async #read(minter: Minter, { repository }: Claims): Promise<Installation> {
    this.#known.delete(repository);
    const installation = await minter.installationOn(repository);
    checkInstallation(installation);
    this.#known.set(repository, installation);
    return installation;
  }

  /** With a token of its own at hand, the App need not wait for the job's. Should this fail, the job's will do. */
  async #readRunEarly(minter: Minter, { id }: Installation, claims: Claims): Promise<JobRun | undefined> {
    const token = this.#ownTokens.atHand(id);
    return token ? readRun(minter.apiWith(token), claims).catch(() => undefined) : undefined;
  }

  #mint(minter: Minter, installation: Installation, claims: Claims) {
    // Narrowing to a repository does not narrow this permission: it opens every board of the organization.
    const hasBoards = ["write", "admin"].includes(installation.held.organization_projects ?? "");
    const board = hasBoards && mayUseBoard(this.#settings, claims.repository);
    return minter.mint(installation, {
      repository_ids: [Number(claims.repository_id)],
      permissions: { ...extrasOf(installation), ...JOB_PERMISSIONS, ...(board && { organization_projects: "write" }) },
    });
  }
}
