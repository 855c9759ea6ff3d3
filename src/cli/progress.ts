import { styleText } from "node:util";
import type { LogKind } from "../pipeline/log.ts";
import { logText } from "../render/log-text.ts";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const CLEAR_LINE = "\r\x1b[K";

/** Text behind a bar, broken between words where a terminal would break it within one. */
export function quoted(text: string, { isTTY, columns }: NodeJS.WriteStream): string {
  const width = Math.max((columns || 80) - 2, 20);
  const overlong = new RegExp(`^(?=.{${width + 1}}).+`, "gm");
  const wrap = (line: string) => line.replace(new RegExp(`(.{1,${width}})(?: |$)`, "g"), "$1\n").trimEnd();
  return (isTTY ? text.trim().replace(overlong, wrap) : text.trim()).replace(/^/gm, "│ ");
}

/** Shows a run as it goes. On a terminal, tool calls pass by on one live line; elsewhere each gets its own. */
export class Progress {
  readonly #stream: NodeJS.WriteStream;
  readonly #started = Date.now();
  readonly #timer: NodeJS.Timeout | undefined;
  #activity = "";

  constructor(stream: NodeJS.WriteStream) {
    this.#stream = stream;
    this.#timer = stream.isTTY ? setInterval(() => this.#draw(), 100).unref() : undefined;
  }

  log(kind: LogKind, raw: string): void {
    const text = logText(raw);
    if (kind === "result") return;
    this.#activity = kind === "step" || kind === "warning" ? "" : text.replace(/\s+/g, " ");
    if (kind === "warning") this.#print(this.#styled("yellow", `! ${text}`));
    else if (kind === "step") this.#print(text);
    else if (!this.#timer) this.#print(`  ${this.#activity}`);
  }

  /** Markdown that a hosted run would have posted, less what it would have folded away. */
  show(markdown: string): void {
    const open = markdown.replace(/<details>[^]*<\/details>|<\/?sub>/g, "");
    this.#print(`\n${this.#styled("cyan", quoted(logText(open), this.#stream))}\n`);
  }

  close(): void {
    clearInterval(this.#timer);
    this.clear();
  }

  /** Wipes the live line, for output that goes to the same terminal by another stream. */
  clear(): void {
    if (this.#timer) this.#stream.write(CLEAR_LINE);
  }

  #styled(colour: "yellow" | "cyan", text: string): string {
    return this.#timer && this.#stream.hasColors() ? styleText(colour, text) : text;
  }

  #print(text: string): void {
    this.#stream.write(`${this.#timer ? CLEAR_LINE : ""}${text}\n`);
  }

  #draw(): void {
    const elapsed = Date.now() - this.#started;
    const line = `${FRAMES[Math.floor(elapsed / 100) % FRAMES.length]} ${Math.floor(elapsed / 1000)} s  ${this.#activity}`;
    this.#stream.write(CLEAR_LINE + line.slice(0, (this.#stream.columns || 80) - 1));
  }
}
