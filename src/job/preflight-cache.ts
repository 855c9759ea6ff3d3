import { createHash } from "node:crypto";
import { basename } from "node:path/posix";
import { CONFIG_PATH } from "../config/schema.ts";
import type { RefStore } from "../git/ref-store.ts";
import { IGNORE_PATH } from "../pipeline/protected.ts";
import { totalUsage } from "../pipeline/spend.ts";
import type { State } from "../pipeline/state.ts";
import { WORKFLOW_FILE } from "../pipeline/wake.ts";
import { isLockFile } from "../languages/lock-files.ts";
import type { Repos } from "../workspace/repos.ts";

export const PREFLIGHT_REF = "refs/castle/preflight";
const FILE = "passed";
const OWN_FILES = [CONFIG_PATH, IGNORE_PATH, `.github/workflows/${WORKFLOW_FILE}`];
const MANIFEST =
  /^(package\.json|pyproject\.toml|setup\.(py|cfg)|requirements.*\.txt|go\.mod|Cargo\.toml|Gemfile|.+\.gemspec|composer\.json|pom\.xml|.+\.[cf]sproj|Makefile|\.npmrc|\.nvmrc|\..+-versions?)$/;

/**
 * Whether set-up has been seen to work with the files that shape it as they are now. While it has, an issue's first
 * job need not start a sandbox or a toolchain only to see that again. A local run has no store, and always checks.
 */
export class PreflightCache {
  readonly #repos: Repos;
  readonly #store: RefStore | undefined;
  #holds: Promise<boolean> | undefined;

  constructor(repos: Repos, store: RefStore | undefined) {
    this.#repos = repos;
    this.#store = store;
  }

  holds(): Promise<boolean> {
    const read = async () => {
      const [stored] = (await this.#store?.read([FILE])) ?? [];
      return stored?.toString() === (await this.#fingerprint());
    };
    return (this.#holds ??= read());
  }

  /** A note that is lost costs one more check, or one less, so it never fails the job. */
  async note(works: boolean): Promise<void> {
    try {
      if (!this.#store || (await this.holds()) === works) return;
      await this.#store.write({ [FILE]: works ? await this.#fingerprint() : "" });
      this.#holds = Promise.resolve(works);
    } catch (error) {
      this.#repos.log("step", `The preflight's result was not noted: ${(error as Error).message}`);
    }
  }

  /** Of the workflow, the config, the manifests, the lock files, and any file that the config names. */
  async #fingerprint(): Promise<string> {
    const { repository, trusted } = this.#repos;
    const named = new Set(JSON.stringify(trusted.config).match(/(?!\.\/)[\w.-][\w./-]*/g));
    const shaping = (await repository.files(trusted.commit)).filter(
      ({ path }) => OWN_FILES.includes(path) || named.has(path) || isLockFile(path) || MANIFEST.test(basename(path)),
    );
    return createHash("sha256").update(JSON.stringify(shaping)).digest("hex");
  }
}

/** Whether the issue is past its preflight. A question to one role has had none, and a pull request needs none. */
export const isPastPreflight = ({ spend, theirPull }: State): boolean =>
  theirPull !== undefined || totalUsage(spend).calls > (spend.stages.ask?.calls ?? 0);
