import { epicOfOrder, type Order } from "../../pipeline/epic.ts";
import { recordRef, type State } from "../../pipeline/state.ts";
import { statusOf, type Api, type Repo } from "../api.ts";
import { recordFrom } from "../route/stored.ts";

/**
 * Reads what an issue's epics ask of it. A dispatch only names the epic: the order itself must be in that one's record.
 * The requests are conditional, so polling for a stop costs no quota.
 */
export class EpicOrders {
  readonly #api: Api;
  readonly #issue: number;
  readonly #known = new Map<number, { etag?: string; order?: Order }>();
  #given = "";

  constructor(api: Api, issue: number) {
    this.#api = api;
    this.#issue = issue;
  }

  async read(repo: Repo, state: State, wake: string): Promise<Order[]> {
    for (const epic of [...(state.partOf?.epics ?? []), epicOfOrder(wake)])
      if (epic && !this.#known.has(epic)) this.#known.set(epic, {});
    const orders = await this.#current(repo);
    this.#given = JSON.stringify(orders);
    return orders;
  }

  /** Whether `read` would now find something else. */
  async changed(repo: Repo): Promise<boolean> {
    return this.#known.size > 0 && JSON.stringify(await this.#current(repo)) !== this.#given;
  }

  async #current(repo: Repo): Promise<Order[]> {
    for (const [epic, { etag }] of this.#known) {
      const file = { ...repo, path: "state.json", ref: recordRef(epic), mediaType: { format: "raw" } };
      try {
        const answer = await this.#api.rest.repos.getContent({
          ...file,
          headers: etag ? { "if-none-match": etag } : {},
        });
        const { state } = recordFrom(answer.data as unknown as string, epic);
        this.#known.set(epic, { etag: answer.headers.etag, order: state?.epic?.tasks[`#${this.#issue}`]?.order });
      } catch (error) {
        if (![304, 404].includes(statusOf(error) ?? 0)) throw error;
      }
    }
    return [...this.#known.values()].flatMap(({ order }) => order ?? []);
  }
}
