import { mkdtemp, realpath } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { remove } from "../gates/bench/files.ts";
import { borrow } from "../git/borrow.ts";
import { FleetStore } from "../git/fleet-store.ts";
import { GitError } from "../git/git.ts";
import { Remote, type Address } from "../git/remote.ts";
import { Repository } from "../git/repository.ts";
import { Shelf } from "../git/shelf.ts";
import { FLEET_REF, LOCAL_FLEET_REF } from "../pipeline/fleet.ts";
import { PROVEN_REF } from "./proven.ts";
import type { Setting } from "./setting.ts";

export type Origin = Pick<
  Setting,
  "address" | "at" | "organisation" | "recordRef" | "isHosted" | "lender" | "temp" | "env" | "log"
>;

export interface Fetched {
  /** The default branch's commit, which an empty repository lacks. */
  head: string | undefined;
  record: Shelf;
  fleet: FleetStore;
  /** Only a hosted repository remembers that its preflight has passed. */
  proven: Shelf | undefined;
}

/** A job's folder, and the fetches that every job starts with. */
export interface Store {
  dir: string;
  repository: Repository;
  remote: Remote;
  fetching: Promise<Fetched>;
  /** The owner's `.github` repository, if there is one that this token can read. */
  organisation: Promise<{ repository: Repository; commit: string } | undefined>;
}

/** `use` is called as soon as git is at work, so that it can load code meanwhile. The folder is removed afterwards. */
export async function withStore<T>(origin: Origin, use: (store: Store) => Promise<T>): Promise<T> {
  const dir = await realpath(await mkdtemp(join(origin.temp ?? tmpdir(), "castle-")));
  let fetches: Promise<unknown> | undefined;
  try {
    const create = (name: string) => Repository.create(join(dir, name), origin.env);
    const [repository, owners] = await Promise.all([create("git"), origin.organisation && create("organisation")]);
    await borrow(repository, origin.lender);
    const remote = new Remote(repository.git, origin.address);
    const fetching = fetchAll(repository, remote, origin);
    // Until git knows a new token, every repository is "not found".
    const organisation = fetching.then(() => fetchOrganisation(owners, origin.organisation));
    fetches = Promise.allSettled([fetching, organisation]);
    await setImmediate();
    return await use({ dir, repository, remote, fetching, organisation });
  } finally {
    await fetches;
    await remove(dir).catch((error: Error) => origin.log("warning", `${dir} is left behind: ${error.message}`));
  }
}

async function fetchAll(
  repository: Repository,
  remote: Remote,
  { at, recordRef, isHosted, log }: Origin,
): Promise<Fetched> {
  const fleetRef = isHosted ? FLEET_REF : LOCAL_FLEET_REF;
  const refs = [recordRef, fleetRef, ...(isHosted ? [PROVEN_REF] : [])];
  const [head, ...commits] = await remote.fetchWith(at?.code ?? "HEAD", refs);
  if (at && at.config !== at.code) await remote.fetch(at.config);
  // Every stage needs it, and now it costs no process of its own.
  if (head) repository.treeOf(head).catch(() => undefined);
  const shelf = (ref: string) => new Shelf(repository, remote, ref).hold(commits[refs.indexOf(ref)]);
  const fleet = new FleetStore(shelf(fleetRef), (message) => log("warning", message));
  return { head, record: shelf(recordRef), fleet, proven: isHosted ? shelf(PROVEN_REF) : undefined };
}

async function fetchOrganisation(repository: Repository | undefined, address: Address | undefined) {
  if (!repository || !address) return undefined;
  const commit = await new Remote(repository.git, address).fetch("HEAD").catch((error: unknown) => {
    if (error instanceof GitError && /not found|error: 403/i.test(error.stderr)) return undefined;
    throw error;
  });
  return commit === undefined ? undefined : { repository, commit };
}
