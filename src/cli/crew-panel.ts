import { execFileSync } from "node:child_process";
import { createInterface, type Interface } from "node:readline";
import type { Crew } from "../agent/role/crew.ts";
import { orElse } from "../base/or-else.ts";
import { crewOrderIn } from "../pipeline/crew.ts";

const USAGE = "Type stop <id>, or steer <id> <words>.";

/** Shows a run's children and jobs below its progress, and takes orders for them from the keyboard. */
export class CrewPanel {
  readonly #crew: Crew;
  readonly #say: (text: string) => void;
  /** Null once it is known that the keyboard is not this run's. */
  #input: Interface | null | undefined;

  constructor(crew: Crew, say: (text: string) => void) {
    this.#crew = crew;
    this.#say = say;
  }

  /** Listens only while there is someone to give an order to, or an order is being typed. */
  lines(): string[] {
    const lines = this.#crew.lines().map((line) => `  ${line}`);
    if (lines.length === 0 && !this.#input?.line) {
      this.close();
      return [];
    }
    if (this.#input === undefined) this.#input = this.#listen();
    return this.#input ? [...lines, `> ${this.#input.line || USAGE}`] : lines;
  }

  close(): void {
    this.#input?.close();
    this.#input = undefined;
  }

  #listen(): Interface | null {
    if (!process.stdin.isTTY || !isInForeground()) return null;
    // With no output, readline edits the line and leaves the drawing to the progress.
    const input = createInterface({ input: process.stdin, terminal: true });
    input.on("line", (line) => {
      const order = crewOrderIn(line.replace(/^\s*\/?castle\s/i, ""));
      if (line.trim() !== "") this.#say(order ? this.#crew.obey(order, "you") : `Nothing was done. ${USAGE}`);
    });
    // These keys send no signal while readline has the terminal.
    for (const signal of ["SIGINT", "SIGTSTP"])
      input.on(signal, () => {
        input.close();
        process.kill(0, signal);
      });
    return input.on("close", () => (this.#input = undefined));
  }
}

/** A job in the background of a shell would be suspended as soon as it read the terminal. */
function isInForeground(): boolean {
  const groups = orElse(
    () => execFileSync("ps", ["-o", "pgid=", "-o", "tpgid=", "-p", String(process.pid)], { encoding: "utf8" }),
    "",
  );
  const [own, foreground] = groups.trim().split(/\s+/);
  return own === foreground;
}
