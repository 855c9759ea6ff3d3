import pRetry from "p-retry";

export const AUDIENCE = "castle";

export const RENEW_BEFORE_MS = 5 * 60_000;
/** The App may have to wait until GitHub knows the token that it has made. */
const EXCHANGE_MS = 60_000;
const PAUSE_AFTER_OUTAGE_MS = 60_000;

/** The App's answer to a job that asks for a token. */
export interface Grant {
  token: string;
  expiresAt: string;
  /** The App's slug. Its login is `<slug>[bot]`. */
  app: string;
  /** Whether the token reaches the organization's boards. */
  board: boolean;
}

interface CredentialSources {
  appUrl: string | undefined;
  githubToken: string;
  idToken: (audience: string) => Promise<string>;
  /** Told of each new secret before it is used. */
  onSecret: (secret: string) => void;
}

class Refusal extends Error {}

/** `fetch` says only that it failed, and keeps the reason in `cause`. */
export function causesOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const said = error.message || ((error as NodeJS.ErrnoException).code ?? error.name);
  return error.cause ? `${said}: ${causesOf(error.cause)}` : said;
}

/** The job's token: the App's, renewed before it expires, or `github-token` when there is no App or it is down. */
export class Credentials {
  /** Why the App gives this job no token, when asking again will not help. */
  refusal: string | undefined;
  readonly #sources: CredentialSources;
  readonly #issued: string[];
  readonly #path: string;
  #grant: Grant | undefined;
  #failedAt = 0;
  #outage: string | undefined;
  #exchange: Promise<void> | undefined;

  constructor(sources: CredentialSources, other?: { name: string; issued: string[] }) {
    this.#sources = sources;
    this.#issued = other?.issued ?? [];
    this.#path = other ? `/api/token/${other.name}` : "/api/token";
  }

  /** The App's token for another repository. It is revoked along with this one. */
  forRepository(name: string): Credentials {
    return new Credentials(this.#sources, { name, issued: this.#issued });
  }

  get hasApp(): boolean {
    return this.#sources.appUrl !== undefined;
  }

  /** The App's login, once it has answered. */
  get appLogin(): string | undefined {
    return this.#grant && `${this.#grant.app}[bot]`;
  }

  get appDown(): boolean {
    return this.hasApp && this.#grant === undefined;
  }

  /** Why the App could not be reached. Each outage is returned only once. */
  takeOutage(): string | undefined {
    const outage = this.#outage;
    this.#outage = undefined;
    return outage;
  }

  /** `renew` says that the last token was turned down. */
  readonly token = async ({ renew } = { renew: false }): Promise<string> => {
    const { appUrl, githubToken } = this.#sources;
    const isDue = this.#grant
      ? renew || Date.parse(this.#grant.expiresAt) - Date.now() < RENEW_BEFORE_MS
      : !this.refusal && Date.now() - this.#failedAt > PAUSE_AFTER_OUTAGE_MS;
    if (appUrl !== undefined && isDue)
      await (this.#exchange ??= this.#renew(appUrl).finally(() => (this.#exchange = undefined)));
    return this.#grant?.token ?? githubToken;
  };

  /** Ends every App token that the job was given. One that cannot be revoked expires within the hour. */
  async revoke(send: (token: string) => Promise<unknown>): Promise<void> {
    await Promise.allSettled(this.#issued.splice(0).map(send));
  }

  async #renew(appUrl: string): Promise<void> {
    try {
      this.#grant = await pRetry(() => this.#ask(appUrl), {
        retries: 2,
        minTimeout: 500,
        shouldRetry: ({ error }) => !(error instanceof Refusal) && error.name !== "TimeoutError",
      });
      this.#sources.onSecret(this.#grant.token);
      this.#issued.push(this.#grant.token);
    } catch (error) {
      this.#grant = undefined;
      this.#failedAt = Date.now();
      if (error instanceof Refusal) this.refusal = error.message;
      else this.#outage = causesOf(error);
    }
  }

  async #ask(appUrl: string): Promise<Grant> {
    const idToken = await this.#sources.idToken(AUDIENCE);
    this.#sources.onSecret(idToken);
    const response = await fetch(`${appUrl.replace(/\/+$/, "")}${this.#path}`, {
      method: "POST",
      headers: { authorization: `Bearer ${idToken}` },
      signal: AbortSignal.timeout(EXCHANGE_MS),
    });
    if (response.ok) return (await response.json()) as Grant;
    if (response.status >= 500 || response.status === 429) throw new Error(`The App answered ${response.status}.`);
    const { error = "Check that `app-url` is the App's address." } = (await response.json().catch(() => ({}))) as {
      error?: string;
    };
    throw new Refusal(`The Castle App gave this job no token (HTTP ${response.status}). ${error}`);
  }
}
