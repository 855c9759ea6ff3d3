import { LRUCache } from "lru-cache";

const OBJECT_ID = /^[0-9a-f]{40,}$/;

/** Keeps the latest results by key. Callers of one key share one load, and a load that fails is not kept. */
export class Cache<T extends {}> {
  readonly #results: LRUCache<string, T, () => Promise<T>>;

  constructor(max = 1000) {
    // Without `ignoreFetchAbort`, a load that is evicted before it ends would fail.
    this.#results = new LRUCache({ max, ignoreFetchAbort: true, fetchMethod: (_key, _old, { context }) => context() });
  }

  get(key: string, load: () => Promise<T>): Promise<T> {
    return this.#results.forceFetch(key, { context: load });
  }

  /** Keeps the result only if every name is a git object id, since any other name may come to mean another object. */
  getByIds(names: string[], load: () => Promise<T>): Promise<T> {
    return names.every((name) => OBJECT_ID.test(name)) ? this.get(names.join(), load) : load();
  }
}
