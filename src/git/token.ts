import { setTimeout as sleep } from "node:timers/promises";

/** Gives the token to use now. `renew` says that the last one was turned down. */
export type TokenSource = (options: { renew: boolean }) => Promise<string>;

/** GitHub's support advises trying a new token again after 3, 10 and 30 seconds. */
const LONGEST_LAG_MS = 45_000;
const PAUSE_MS = { least: 500, most: 10_000 };

/** An App's token, or a workflow's own. A personal token was not made a moment ago. */
const isInstallationToken = (token: string) => token.startsWith("ghs_");

/**
 * Makes calls to one service with a token. A new installation token is unknown to git and to the API for some seconds,
 * each in its own time. A replacement would be just as new, so such a token is waited for. One that has worked, or
 * that stays unknown, is renewed once. A refused call had no effect, so any call is safe to repeat.
 */
export class TokenCaller {
  readonly #source: TokenSource;
  #latest = { token: "", since: 0, hasWorked: false };

  constructor(source: TokenSource) {
    this.#source = source;
  }

  async call<T>(send: (token: string) => Promise<T>, isRefusal: (error: unknown) => boolean): Promise<T> {
    for (let renew = false, hasRenewed = false; ; hasRenewed ||= renew) {
      const token = await this.#source({ renew });
      if (token !== this.#latest.token) this.#latest = { token, since: Date.now(), hasWorked: false };
      const held = this.#latest;
      try {
        const answer = await send(token);
        held.hasWorked = true;
        return answer;
      } catch (error) {
        // Any other failure, such as a missing file, has got past the check of the token.
        if (!isRefusal(error)) {
          held.hasWorked = true;
          throw error;
        }
        const age = Date.now() - held.since;
        const mayLag: boolean = isInstallationToken(token) && age < LONGEST_LAG_MS && (hasRenewed || !held.hasWorked);
        if (!mayLag && hasRenewed) throw error;
        renew = !mayLag;
        if (mayLag) await sleep(Math.min(Math.max(age / 2, PAUSE_MS.least), PAUSE_MS.most));
      }
    }
  }
}
