import type { Redactor } from "../../redact/redact.ts";
import type { Progress } from "../progress.ts";

/** Results go to stdout, as text or as one JSON object, and all else to stderr. Secrets are masked in both. */
export class Output {
  readonly #progress: Progress;
  readonly #redactor: Redactor;
  readonly #isJson: boolean;

  constructor(progress: Progress, redactor: Redactor, isJson: boolean) {
    this.#progress = progress;
    this.#redactor = redactor;
    this.#isJson = isJson;
    // When the output is piped to `head`, which closes the pipe early, Castle must still clean up.
    process.stdout.on("error", () => undefined);
  }

  note(text: string): void {
    this.#progress.log("step", this.#redactor.redact(text));
  }

  /** Prints nothing with `--json`. */
  text(text: string): void {
    if (!this.#isJson) this.#print(this.#redactor.redact(text));
  }

  result(text: string, json: object): void {
    this.text(text);
    this.#json(json);
  }

  error(reason: string, json: object = { status: "error", reason }): void {
    this.note(reason);
    this.#json(json);
  }

  #json(json: object): void {
    const masked = (_: string, value: unknown) => (typeof value === "string" ? this.#redactor.redact(value) : value);
    if (this.#isJson) this.#print(JSON.stringify(json, masked));
  }

  #print(text: string): void {
    this.#progress.clear();
    process.stdout.write(`${text}\n`);
  }
}
