import type { CrewOrder } from "../../pipeline/crew.ts";
import type { Request } from "../../pipeline/tracker.ts";
import { clip } from "../../tools/lines.ts";
import type { Member } from "../../tools/toolbox.ts";

const LINE_CHARS = 160;

/** The children and background jobs that are at work in a job, for a person to see, steer and stop. */
export class Crew {
  readonly #sources = new Set<() => Member[]>();
  readonly #activities = new Map<string, string>();
  readonly #answers = new Map<string, string>();

  /** Counts these in until the returned function is called. Their text must be masked already. */
  add(members: () => Member[]): () => void {
    this.#sources.add(members);
    return () => void this.#sources.delete(members);
  }

  /** What a child is doing now. */
  note(id: string, activity: string): void {
    this.#activities.set(id, activity);
  }

  /** One for each, which opens with its id. */
  lines(): string[] {
    return this.#members.map(({ id, text }) =>
      clip([`${id} ${text}`, this.#activities.get(id)].filter(Boolean).join(" · ").replace(/\s+/g, " "), LINE_CHARS),
    );
  }

  /** Carries out the orders among these requests, each only once. Gives what came of them, by the request's id. */
  take(requests: Request[]): Record<string, string> {
    for (const { id, by, command } of requests)
      if (command.kind === "crew" && !this.#answers.has(id)) this.#answers.set(id, this.obey(command, by));
    return Object.fromEntries(this.#answers);
  }

  /** Says what came of the order. */
  obey(order: CrewOrder, by: string): string {
    return order.member
      .split(" ")
      .map((member) => this.#obeyOne({ ...order, member }, by))
      .join(" ");
  }

  #obeyOne({ action, member: id, words }: CrewOrder, by: string): string {
    const member = this.#members.find((each) => each.id === id);
    const others = this.#members.map((each) => each.id).join(", ") || "no child or job";
    if (!member) return `Nothing was done, since ${id} is not at work. At work now: ${others}.`;
    if (action === "stop") {
      member.stop(words ? `${by} (who adds: ${words})` : by);
      return `${id} is stopped, as ${by} asked. The rest of the work goes on.`;
    }
    if (!member.steer) return `Nothing was done: ${id} is a command, which can only be stopped.`;
    if (words === "") return `Nothing was done: say what ${id} should do, after its id.`;
    member.steer(words, by);
    return `${id} gets the words from ${by} after its current call.`;
  }

  get #members(): Member[] {
    return [...this.#sources]
      .flatMap((members) => members())
      .sort((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
  }
}
