import { isDeepStrictEqual } from "node:util";
import { statusOf, type Api } from "./api.ts";

/** Conditional requests. An answer of "unchanged" costs no quota. */
export class Etags {
  readonly #known = new Map<string, { etag: string | undefined; body: unknown }>();

  last<Body>(path: string): Body | undefined {
    return this.#known.get(path)?.body as Body | undefined;
  }

  /** Nothing, if it is as it last was. */
  async news<Body>(api: Api, path: string): Promise<Body | undefined> {
    const known = this.#known.get(path);
    const condition = known?.etag ? { "if-none-match": known.etag } : {};
    try {
      const { headers, data } = await api.request(`GET ${path}`, { headers: condition });
      this.#known.set(path, { etag: headers.etag, body: data });
      return isDeepStrictEqual(data, known?.body) ? undefined : (data as Body);
    } catch (error) {
      if (statusOf(error) === 304) return undefined;
      throw error;
    }
  }
}
