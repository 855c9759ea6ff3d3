import { found, repoNamed, type Api } from "../github/api.ts";
import { newTokenApi, promptApi } from "./client.ts";
import type { Settings } from "./settings.ts";

export interface Grant {
  token: string;
  expiresAt: string;
  /** The App's slug. Its login is `<slug>[bot]`. */
  app: string;
  /** Whether the token reaches the organization's boards. */
  board: boolean;
}

export interface Installation {
  id: number;
  slug: string;
  held: Record<string, string | undefined>;
}

type Permissions = Record<string, "read" | "write">;

type Scope = { permissions: Permissions } & ({ repository_ids: number[] } | { repositories: string[] });

const DEADLINE_MS = 10_000;

/** Makes and ends tokens for one exchange. No request is repeated or takes long, since a job is waiting. */
export class Minter {
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  get #app(): Api {
    return promptApi(this.#settings, AbortSignal.timeout(DEADLINE_MS));
  }

  apiWith(token: string): Api {
    return promptApi(this.#settings, AbortSignal.timeout(DEADLINE_MS), token);
  }

  apiWithNew(token: string): Api {
    return newTokenApi(this.#settings, DEADLINE_MS, token);
  }

  /** Nothing, if the App is not installed on the repository, or is suspended. */
  async installationOn(repository: string): Promise<Installation | undefined> {
    const installation = (await found(this.#app.rest.apps.getRepoInstallation(repoNamed(repository))))?.data;
    if (!installation || installation.suspended_at) return undefined;
    return { id: installation.id, slug: installation.app_slug, held: installation.permissions };
  }

  async mint({ id, slug }: Installation, scope: Scope) {
    const { data } = await this.#app.rest.apps.createInstallationAccessToken({ installation_id: id, ...scope });
    const board = "organization_projects" in scope.permissions;
    const grant: Grant = { token: data.token, expiresAt: data.expires_at, app: slug, board };
    return { grant, repositories: data.repositories ?? [] };
  }

  /** For a token that no one has seen, so it does no harm if this fails. */
  async revoke({ token }: Grant): Promise<void> {
    await this.apiWithNew(token)
      .rest.apps.revokeInstallationAccessToken()
      .catch(() => undefined);
  }
}

/** What a job can do without, as far as the installation has it. */
export function extrasOf({ held }: Installation): Permissions {
  // GitHub finds a team to request as a reviewer only for a token that can read the organization's members.
  const readable = ["actions", "checks", "statuses", "members"].filter((name) => held[name]);
  return {
    ...Object.fromEntries(readable.map((name) => [name, "read"])),
    ...(held.workflows === "write" && { workflows: "write" }),
  };
}
