import { Redactor } from "../redact/redact.ts";

/** Each one costs a search of every transcript at every save. */
const MOST_LINES = 300;

/**
 * The text of files that a filter such as git-crypt would have encrypted. The record is pushed to the same repository,
 * so a transcript must not show what the commit leaves out. It is no secret to the models, nor a fault in a commit.
 */
export class Withheld {
  readonly #lines = new Set<string>();
  readonly #redactor = new Redactor();

  add(text: string): void {
    for (const line of text.split("\n", MOST_LINES)) {
      if (this.#lines.size >= MOST_LINES || this.#lines.has(line)) continue;
      this.#lines.add(line);
      this.#redactor.add(line);
    }
  }

  mask(text: string): string {
    return this.#lines.size > 0 ? this.#redactor.redact(text) : text;
  }
}
