import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import { memberIn } from "../../pipeline/crew.ts";
import { logText } from "../../render/log-text.ts";
import type { Overview } from "./overview.ts";
import { displayFor } from "./display.ts";
import { ConversationView } from "./conversation-view.ts";
import { frameOf, pageIn, roomIn, type Prompt, type View } from "./screen.ts";
import { isCurrent, isSameIssue, type IssueStatus } from "./scanner.ts";

/** The alternate screen, no cursor, no wrapping, and pasted text told apart from keys. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
const LEAVE = "\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
const ESCAPE_MS = 50;
const READING = "Fetching the conversation…";

/** Takes over the terminal until the user quits, which ends the process. */
export async function watch(overview: Overview, showsAll: boolean): Promise<never> {
  const { stdin, stdout } = process;
  const session = new Session(overview, showsAll, stdout);
  process.prependOnceListener("exit", () => stdout.write(LEAVE));
  stdout.write(ENTER);
  stdin.setRawMode(true);
  // Node would wait half a second to tell the escape key from the start of an arrow's code.
  emitKeypressEvents(stdin, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
  stdin.on("keypress", (_, key: Key) => session.press(key));
  stdout.on("resize", () => session.resize());
  await overview.follow(() => session.update());
  return process.exit(0);
}

/** What the user has selected, opened and typed, and what each key does to that. */
class Session implements View {
  readonly overview: Overview;
  shown: IssueStatus[] = [];
  selected: IssueStatus | undefined;
  member: string | undefined;
  reading: ConversationView | undefined;
  prompt: Prompt | undefined;
  notice = "";
  readonly #out: NodeJS.WriteStream;
  #showsAll: boolean;
  #isPasting = false;
  #frame = "";
  /** What is being sent. Quitting waits for it. */
  #sending = Promise.resolve();
  #isRefreshing = false;

  constructor(overview: Overview, showsAll: boolean, out: NodeJS.WriteStream) {
    this.overview = overview;
    this.#showsAll = showsAll;
    this.#out = out;
  }

  get #height(): number {
    return this.#out.rows || 24;
  }

  /** Shows the latest scan. The selection stays with its issue, wherever that is now. */
  async update(): Promise<void> {
    const before = this.selected;
    this.shown = this.overview.issues.filter(
      (issue) => this.#showsAll || isCurrent(issue) || (this.reading && isSameIssue(issue, before)),
    );
    this.selected = this.shown.find((issue) => isSameIssue(issue, before)) ?? this.shown[0];
    if (!this.selected || !isSameIssue(this.selected, before)) this.reading = this.member = undefined;
    this.#draw();
    const { reading, selected } = this;
    if (!reading || !selected) return;
    try {
      if (await reading.load(selected)) reading.layOut(displayFor(this.#out));
      if (this.notice === READING) this.notice = "";
    } catch (error) {
      this.notice = `The conversation cannot be read: ${(error as Error).message}`;
    }
    this.#draw();
  }

  resize(): void {
    this.reading?.layOut(displayFor(this.#out), true);
    this.#frame = "";
    this.#draw();
  }

  press(key: Key): void {
    if (key.ctrl && key.name === "c") process.exit(0);
    if (key.name?.startsWith("paste-")) this.#isPasting = key.name === "paste-start";
    else if (this.prompt?.kind === "steer") this.#type(this.prompt, key);
    else if (this.#isPasting) return;
    else if (this.prompt) this.#confirm(this.prompt, key);
    else this.#command(/^[!-~]$/.test(key.sequence ?? "") ? key.sequence : key.name);
    if (!this.#isPasting) this.#draw();
  }

  #command(key = ""): void {
    const { reading, selected } = this;
    const page = reading ? roomIn(this.#height) : pageIn(displayFor(this.#out), this.#height);
    const steps = { up: -1, k: -1, down: 1, j: 1, pageup: -page, b: -page, pagedown: page, space: page };
    const step = new Map(Object.entries({ ...steps, home: -Infinity, g: -Infinity, end: Infinity, G: Infinity })).get(
      key,
    );
    this.notice = "";
    if (step !== undefined) return reading ? reading.scroll(step, this.#height) : this.#select(step);
    if (key === "r") return void this.#refresh();
    if (selected && (key === "s" || key === "x")) return this.#ask(key === "s" ? "steer" : "stop", selected);
    if (reading) return this.#whileReading(reading, key);
    if (key === "q") return void this.#sending.then(() => process.exit(0));
    if (key === "tab" || key === "escape") return this.#selectMember(key === "tab");
    if (key === "a") this.#showsAll = !this.#showsAll;
    else if (selected && ["return", "enter", "right"].includes(key))
      [this.reading, this.notice] = [new ConversationView(), READING];
    else return;
    void this.update();
  }

  #whileReading(reading: ConversationView, key: string): void {
    if (["q", "escape", "left"].includes(key)) this.reading = undefined;
    if (key === "[" || key === "]") reading.jump(key === "]" ? 1 : -1, this.#height);
    if (key !== "f") return;
    reading.isFull = !reading.isFull;
    reading.layOut(displayFor(this.#out), true);
  }

  #select(step: number): void {
    const index = this.selected ? this.shown.indexOf(this.selected) : 0;
    this.selected = this.shown[Math.max(0, Math.min(this.shown.length - 1, index + step))];
    this.member = undefined;
  }

  /** After the last child or job, the issue as a whole is selected again. */
  #selectMember(isNext: boolean): void {
    const ids = this.selected?.row.crew.map(memberIn) ?? [];
    this.member = isNext ? ids[ids.indexOf(this.member ?? "") + 1] : undefined;
  }

  #ask(kind: Prompt["kind"], issue: IssueStatus): void {
    const { status } = issue.row;
    const isOver = kind === "stop" ? ["done", "stopped", "failed", "idle"].includes(status) : status === "done";
    const member = this.reading ? undefined : this.member;
    // A key that was meant for a child must not fall to the whole issue.
    if (member && !issue.row.crew.map(memberIn).includes(member))
      [this.notice, this.member] = [`There is nothing to ${kind}: ${member} has ended.`, undefined];
    else if (kind === "steer" && member?.includes("j")) this.notice = "A job is a command, which can only be stopped.";
    else if (isOver) this.notice = `There is nothing to ${kind}: this issue is ${status}.`;
    else this.prompt = { kind, issue, member, text: "" };
  }

  #confirm({ issue, member }: Prompt, key: Key): void {
    this.prompt = undefined;
    if (key.name === "y")
      this.#send(() =>
        member
          ? issue.source.order(issue, { kind: "crew", action: "stop", member, words: "" })
          : issue.source.stop(issue),
      );
  }

  #type(prompt: Prompt, { name, ctrl, meta, sequence = "" }: Key): void {
    this.notice = "";
    const isEnter = name === "return" || name === "enter";
    if (name === "escape" || (isEnter && !this.#isPasting)) this.prompt = undefined;
    if (isEnter && !this.#isPasting && prompt.text.trim() !== "") {
      // It may have parked or ended while the words were typed.
      const issue = this.overview.issues.find((each) => isSameIssue(each, prompt.issue)) ?? prompt.issue;
      const [{ member }, { source }, words] = [prompt, issue, prompt.text.trim()];
      this.#send(
        () =>
          member ? source.order(issue, { kind: "crew", action: "steer", member, words }) : source.steer(issue, words),
        prompt,
      );
    } else if (name === "backspace") prompt.text = prompt.text.replace(/.$/u, "");
    else if (ctrl && name === "u") prompt.text = "";
    else if (ctrl && name === "w") prompt.text = prompt.text.replace(/\S*\s*$/, "");
    else if (!ctrl && !meta && !sequence.startsWith("\x1b")) prompt.text += logText(sequence).replace(/\s/g, " ");
  }

  /** Words that could not be sent are kept for another try. */
  #send(act: () => Promise<string>, unsent?: Prompt): void {
    this.notice = "Sending…";
    this.#sending = this.#sending.then(async () => {
      this.notice = await act().catch((error: Error) => {
        this.prompt ??= unsent;
        return `Not sent: ${error.message}`;
      });
      this.#draw();
    });
  }

  async #refresh(): Promise<void> {
    if (this.#isRefreshing) return;
    this.#isRefreshing = true;
    await Promise.all(this.overview.scanners.map((scanner) => this.overview.refresh(scanner)));
    this.#isRefreshing = false;
    await this.update();
  }

  #draw(): void {
    const lines = frameOf(this, displayFor(this.#out), this.#height);
    // Each line is cleared before it is written: after a full line, clearing would take its last character.
    const frame = lines.map((line, index) => `\x1b[${index + 1};1H\x1b[2K${line}`).join("");
    if (frame !== this.#frame) this.#out.write(frame);
    this.#frame = frame;
  }
}
