import { styleText } from "node:util";
import { clipped } from "../admin/status/display.ts";
import type { LogKind } from "../pipeline/log.ts";
import { logText } from "../render/log-text.ts";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const CLEAR_DOWN = "\r\x1b[J";
const UP = "\x1b[A";

/** What is shown below the live line. */
interface Panel {
  lines(): string[];
  close(): void;
}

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
  readonly #panel: Panel | undefined;
  #activity = "";
  /** The lines of the panel that are on the screen. */
  #below = 0;

  constructor(stream: NodeJS.WriteStream, panel?: Panel) {
    this.#panel = panel;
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
    this.#panel?.close();
    this.clear();
  }

  /** Wipes the live line, for output that goes to the same terminal by another stream. */
  clear(): void {
    if (this.#timer) this.#stream.write(this.#wipe());
  }

  #wipe(): string {
    const codes = UP.repeat(this.#below) + CLEAR_DOWN;
    this.#below = 0;
    return codes;
  }

  #styled(colour: "yellow" | "cyan", text: string): string {
    return this.#timer && this.#stream.hasColors() ? styleText(colour, text) : text;
  }

  #print(text: string): void {
    this.#stream.write(`${this.#timer ? this.#wipe() : ""}${text}\n`);
  }

  #draw(): void {
    const elapsed = Date.now() - this.#started;
    const line = `${FRAMES[Math.floor(elapsed / 100) % FRAMES.length]} ${Math.floor(elapsed / 1000)} s  ${this.#activity}`;
    const { columns, rows } = this.#stream;
    // A line that wrapped, or scrolled out of sight, could not be wiped.
    const below = (this.#panel?.lines() ?? []).slice(-Math.max(1, (rows || 24) - 2));
    const lines = [line, ...below].map((text) => clipped(logText(text), (columns || 80) - 1));
    this.#stream.write(this.#wipe() + lines.join("\n"));
    this.#below = below.length;
  }
}
