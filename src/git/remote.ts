import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import pRetry from "p-retry";
import { GitError, isDiskFull, type Git } from "./git.ts";
import { TokenCaller, type TokenSource } from "./token.ts";

/** Where a repository lives. `token` is asked before each call, so that it can be renewed. */
export interface Address {
  url: string;
  token?: TokenSource;
  /** "Not found" is an answer here, and no sign of a token that GitHub does not know yet. */
  mayBeAbsent?: boolean;
  /** Someone waits at a terminal, so an outage is not waited out. */
  isAwaited?: boolean;
}

/** The remote said no to a push. `stale` means that the ref is not where Castle left it. */
export class PushRefused extends Error {
  readonly stale: boolean;

  constructor(ref: string, reason: string, stale: boolean) {
    super(`The push to ${ref} was refused: ${reason}`);
    this.stale = stale;
  }
}

// Git reports every fault with the same exit code, so its words are all there is to go by.
const UNAUTHORISED = /Authentication failed|could not read Username|error: 401|HTTP 401/;
const NOT_FOUND = /repository( '.*')? not found/i;
const PASSING =
  /error: (429|5\d\d)|HTTP (429|5\d\d)|hung up|early EOF|RPC failed|Empty reply|timed out|reset by peer|Failed to connect|Could not resolve|unexpected disconnect|transfer closed/i;
/** GitHub reports some faults of its own as a refusal of the ref. */
const PASSING_REFUSAL =
  /Internal Server Error|fatal error in commit_refs?|due to timeout|Timed out validating|\[remote rejected\] \(failure\)/i;
const REJECTED = /^!\t[^:]*:\S+\t(.*rejected.*)/m;
const STALE =
  /stale info|fetch first|non-fast-forward|cannot lock ref|failed to update ref|incorrect old value|already exists/;

/** Whether the same call may well succeed later. A refused push can also end in a hang-up. */
const isOutage = ({ stdout, stderr }: GitError): boolean =>
  REJECTED.test(stdout) ? PASSING_REFUSAL.test(stdout + stderr) : PASSING.test(stderr) && !/HTTP 40[34]/.test(stderr);

export class Remote {
  readonly #git: Git;
  readonly address: Address;
  readonly #caller: TokenCaller | undefined;

  constructor(git: Git, address: Address) {
    this.#git = git;
    this.address = address;
    this.#caller = address.token && new TokenCaller(address.token);
  }

  /** Fetches a ref's or an id's commit without its history. Returns its id, or `undefined` if there is no such ref. */
  async fetch(source: string, options = ["--depth=1"]): Promise<string | undefined> {
    return (await this.fetchWith(source, [], options))[0];
  }

  /** As `fetch`, and in the same round trips the commits of `refs`, any of which may be missing. */
  fetchWith(source: string, refs: string[], options = ["--depth=1"]): Promise<(string | undefined)[]> {
    const targetOf = (name: string) =>
      `refs/fetched/${createHash("sha256").update(`${this.address.url} ${name}`).digest("hex")}`;
    // Git gives up over a missing ref, but not over a pattern that matches none.
    const patterns = refs.map((ref) => `+${dirname(ref)}*/${basename(ref)}:${targetOf(ref)}*`);
    return this.#git.oneFetch(async () => {
      try {
        const refspecs = [`+${source}:${targetOf(source)}`, ...patterns];
        await this.#call(["fetch", "--no-tags", ...options, this.address.url, ...refspecs]);
      } catch (error) {
        if (error instanceof GitError && error.stderr.includes("couldn't find remote ref")) return [];
        throw error;
      }
      // Nothing packs the refs of Castle's store, so each is a file.
      const files = [source, ...refs].map((name) => join(this.#git.dir, targetOf(name)));
      return files.map((file) => (existsSync(file) ? readFileSync(file, "utf8").trim() : undefined));
    });
  }

  /** Fetches all the commits behind one, less what `filter` leaves out. Git adds the tags that point at them. */
  async fetchHistory(commit: string, filter: string): Promise<void> {
    // This depth means all of it. With no depth, a filtered fetch from a shallow clone starts further fetches without end.
    await this.#call(["fetch", `--filter=${filter}`, "--depth=2147483647", this.address.url, `${commit}:refs/history`]);
  }

  async branchesStartingWith(prefix: string): Promise<string[]> {
    const listing = await this.#call(["ls-remote", "--heads", this.address.url, `refs/heads/${prefix}*`]);
    return [...listing.matchAll(/\trefs\/heads\/(.+)/g)].map(([, name = ""]) => name);
  }

  async tipOf(branch: string): Promise<string | undefined> {
    const ref = `refs/heads/${branch}`;
    const lines = (await this.#call(["ls-remote", this.address.url, ref])).split("\n");
    return lines.find((line) => line.endsWith(`\t${ref}`))?.split("\t")[0];
  }

  /** Fast-forwards `ref`. With a lease (`""` for "must not exist") it replaces exactly that commit instead. */
  async push(commit: string, ref: string, lease?: string): Promise<void> {
    await this.#push(commit, ref, lease).catch((error: unknown) => {
      // When a connection drops, curl sends the push again by itself, and the server refuses that if the first landed.
      if (error instanceof PushRefused && error.stale && error.message.includes("[remote rejected]"))
        return this.#push(commit, ref, lease);
      throw error;
    });
  }

  async #push(commit: string, ref: string, lease: string | undefined): Promise<void> {
    const options = lease === undefined ? [] : [`--force-with-lease=${ref}:${lease}`];
    try {
      await this.#call(["push", "--porcelain", ...options, this.address.url, `${commit}:${ref}`]);
    } catch (error) {
      if (!(error instanceof GitError) || isDiskFull(error)) throw error;
      const [, reason] = REJECTED.exec(error.stdout) ?? [];
      if (reason === undefined) throw error;
      const said = [...error.stderr.matchAll(/^remote: *(\S.*?) *$/gm)].map(([, line]) => line);
      throw new PushRefused(ref, [reason, ...said].join(" "), STALE.test(reason));
    }
  }

  /** A repeat is safe: a push that did land is found up to date. */
  #call(args: string[]): Promise<string> {
    const send = (token?: string) => this.#git.text(args, { env: token === undefined ? {} : credentialsFor(token) });
    const isRefusal = (error: unknown) =>
      error instanceof GitError &&
      (UNAUTHORISED.test(error.stderr) || (NOT_FOUND.test(error.stderr) && !this.address.mayBeAbsent));
    return pRetry(() => this.#caller?.call(send, isRefusal) ?? send(), {
      // About five minutes: what waits to be pushed is paid for, and may exist only in this process.
      retries: this.address.isAwaited ? 1 : 11,
      minTimeout: 500,
      maxTimeout: 60_000,
      shouldRetry: ({ error }) => error instanceof GitError && isOutage(error) && !isDiskFull(error),
    });
  }
}

export const basicAuthorization = (token: string) => `Basic ${btoa(`x-access-token:${token}`)}`;

/** In the environment, the token is neither on disk nor in the process list. */
export const credentialsFor = (token: string): Record<string, string> => ({
  GIT_CONFIG_COUNT: "1",
  GIT_CONFIG_KEY_0: "http.extraheader",
  GIT_CONFIG_VALUE_0: `Authorization: ${basicAuthorization(token)}`,
});
