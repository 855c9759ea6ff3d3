import { rmSync } from "node:fs";
import { basename, join } from "node:path";
import { Digester, withoutColour } from "./digest.ts";
import { clip } from "./lines.ts";
import { CappedLog, pruneLogs } from "./log.ts";

const OUTPUT_CHARS = 10_000;
const TAIL_CHARS = 3000;
const LOGS = "logs";
const LOG_BYTES = { start: 4_000_000, end: 1_000_000 };
const ALL_LOGS_BYTES = 50_000_000;
const SHOWS_TEXT =
  /^(?:cd|echo|cat|sed|awk|head|tail|nl|e?grep|rg|ls|find|tree|diff|jq|sort|uniq|wc|cut|git(?: --no-pager)? (?:diff|show|log|grep|blame|status|ls-files))(?:\s|$)/;

/** A log's failures matter more than its first page. */
const SHOWS_LOG = /\b(?:cat|tail) [^|;&]*\.log\b/;
const ENDS_IN_GREP = /[^|]\| *(?:e?grep|rg) [^;&]*$/;
const FRAME = /^[ \t]*(?:at:? |File "|location: ).*|^.*:\d+:\d+\)$/gm;

const unquoted = (script: string) => script.replace(/'[^']*'|"(?:\\.|[^"\\])*"/g, "''");

/** Whether a script only prints text that was asked for, in which no line matters less than another. */
const showsText = (script: string) =>
  unquoted(script)
    .split(/&&|[;|\n]/)
    .every((command) => command.trim() === "" || SHOWS_TEXT.test(command.trim()));

/** What a command has printed: a digest for its end, the last lines until then, and a log for whatever those omit. */
export class Output {
  readonly #digester = new Digester(OUTPUT_CHARS);
  readonly #log: CappedLog;
  readonly #script: string;
  readonly #root: string;
  #start = "";
  #tail = "";
  #length = 0;
  #isLogNamed = false;

  constructor({ root, home }: { root: string; home: string }, script: string) {
    this.#script = script;
    this.#root = root;
    pruneLogs(join(home, LOGS), ALL_LOGS_BYTES);
    this.#log = new CappedLog(join(home, LOGS, `${Math.random().toString(16).slice(2, 10)}.log`), LOG_BYTES);
  }

  get length(): number {
    return this.#length;
  }

  push(printed: string): void {
    // Colour in the log would keep a search from matching what the digest shows.
    const text = withoutColour(printed);
    this.#digester.push(text);
    this.#log.push(text);
    this.#start += text.slice(0, OUTPUT_CHARS - this.#start.length);
    this.#tail = (this.#tail + text).slice(-TAIL_CHARS);
    this.#length += text.length;
  }

  tail(): string {
    const text = withoutColour(this.#tail).trimEnd();
    if (this.#length <= TAIL_CHARS) return text;
    return `${text.replace(/^(.*\n|[\udc00-\udfff])/, "")}\n${this.#nameLog()}`;
  }

  finish(): string {
    const isText = showsText(this.#script);
    const digest = this.#digester.finish({ isBrief: !isText && !ENDS_IN_GREP.test(unquoted(this.#script)) }).trimEnd();
    const isPaged = isText && this.#digester.isPartial && !SHOWS_LOG.test(this.#script);
    const text = isPaged ? this.#firstPage() : isText ? digest : this.#withShortFrames(digest);
    const note = this.#digester.isPartial ? `\n${this.#nameLog()}` : "";
    this.#log.close();
    if (!this.#isLogNamed) rmSync(this.#log.path, { force: true });
    return text + note;
  }

  /** Stack frames name files as the tools do. Other paths stay whole, since a test may be about them. */
  #withShortFrames(text: string): string {
    return text.replace(FRAME, (frame) => frame.replace(`file://${this.#root}/`, "").replace(`${this.#root}/`, ""));
  }

  #firstPage(): string {
    const lines = withoutColour(this.#start).split("\n");
    if (lines.length === 1) return clip(lines[0] ?? "", TAIL_CHARS);
    return [...lines.slice(0, -1), `[cut here; read the log from offset ${lines.length}]`].join("\n");
  }

  #nameLog(): string {
    this.#isLogNamed = true;
    return `[${this.#log.isWhole ? "full log" : "start and end of the log"}: ~/${LOGS}/${basename(this.#log.path)}]`;
  }
}
