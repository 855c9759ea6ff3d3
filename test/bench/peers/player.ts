import type { Block } from "./count.ts";
import type { Span, Step } from "./steps.ts";

export interface Call {
  name: string;
  /** A string is the input of a freeform tool. */
  args: object | string;
}

/** The calls with which one agent does each kind of step. */
export interface Hands {
  read(path: string, range?: { offset: number; limit: number }): Call;
  search(pattern: string, path?: string): Call;
  find(glob: string): Call;
  /** `lines` are the whole lines that hold `old`. */
  edit(path: string, old: string, next: string, lines: string): Call;
  write(path: string, content: string): Call;
  run(command: string): Call;
  finish?(report: object): Call;
}

type Turns = Generator<Call, void, Block[]>;

/** A model does not know where a span ends, so it asks for more. */
const MARGIN = { before: 5, after: 25 };
const LOG = /~?\/\S+\/\S+\.(?:log|txt)\b/;
const FAILURES = "grep -E -A24 '^ *(not ok|✖)'";

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
const linesOf = (text: string) => text.split("\n").map((line) => line.trim());
/** Each line with the one before it, so that a line that was only shown in some other place does not count. */
const inOrder = (lines: string[]) => lines.map((_, at) => lines.slice(Math.max(0, at - 1), at + 1).join("\n"));

/**
 * A model that follows a script. When an agent holds back a fact that a step needs, it asks again as a real one
 * would, and the agent pays for those requests. What it still has not been shown is listed in `missed`. It skips a
 * look-up if its first request held all that the look-up needs.
 */
export class Player {
  readonly missed: string[] = [];
  facts = 0;
  readonly #hands: Hands;
  readonly #files: Record<string, string | Buffer>;
  #blocks: Block[] = [];

  /** `files` is kept as the edits leave it. */
  constructor(hands: Hands, files: Record<string, string | Buffer>) {
    this.#hands = hands;
    this.#files = files;
  }

  *play(steps: Step[], opening: Block[]): Turns {
    this.#blocks = opening;
    const handed = { text: this.#context, code: this.#code };
    for (const step of steps) {
      const needs = this.#needsOf(step);
      const known = step.kind === "read" ? handed.code : handed.text;
      if (needs.length > 0 && needs.every((fact) => known.includes(fact))) this.#expect(needs, known);
      else if (step.kind === "read") yield* this.#read(step);
      else if (step.kind === "search") yield* this.#search(step);
      else if (step.kind === "run") yield* this.#run(step);
      else if (step.kind === "find") this.#expect(step.needs, yield* this.#ask(this.#hands.find(step.glob)));
      else yield* this.#change(step);
    }
  }

  #needsOf(step: Step): string[] {
    if (step.kind === "read") return step.needs.flatMap((span) => inOrder(this.#locate(step.path, span).lines));
    return step.kind === "search" || step.kind === "find" ? Object.values(step.needs) : [];
  }

  get #context(): string {
    return this.#blocks.flatMap(({ kind, text }) => (kind === "told" || kind === "result" ? text : [])).join("\n");
  }

  get #written(): string {
    return this.#blocks.flatMap(({ kind, text }) => (kind === "said" ? text.replaceAll('\\"', '"') : [])).join("\n");
  }

  /** The context without indentation or line numbers. */
  get #code(): string {
    return linesOf(this.#context.replace(/^ *\d+\t/gm, "")).join("\n");
  }

  *#ask(call: Call): Generator<Call, string, Block[]> {
    this.#blocks = yield call;
    return this.#blocks.findLast(({ kind }) => kind === "result")!.text;
  }

  #expect(facts: string[], shown: string) {
    this.facts += facts.filter(Boolean).length;
    this.missed.push(...facts.filter((fact) => !shown.includes(fact)));
  }

  #locate(path: string, [from, to]: Span) {
    const lines = linesOf(String(this.#files[path]));
    const first = lines.findIndex((line) => line.includes(from));
    const last = lines.findIndex((line, at) => at >= first && line.includes(to));
    if (first < 0 || last < 0) throw new Error(`${path} has no span from "${from}" to "${to}".`);
    const offset = Math.max(1, first + 1 - MARGIN.before);
    const range = { offset, limit: Math.min(last + 1 + MARGIN.after, lines.length) - offset };
    return { number: first + 1, lines: lines.slice(first, last + 1), range };
  }

  *#read({ path, needs, isRanged }: Step & { kind: "read" }): Turns {
    const spans = needs.map((span) => this.#locate(path, span));
    const known = this.#code;
    if (isRanged && known.includes(spans[0].lines.join("\n"))) return this.#expect(inOrder(spans[0].lines), known);
    yield* this.#ask(this.#hands.read(path, isRanged ? spans[0].range : undefined));
    for (const { number, lines, range } of spans) {
      const code = this.#code;
      if (!inOrder(lines).every((pair) => code.includes(pair))) {
        const start = escaped(lines[0].replace(/ ?\{$/, "").slice(0, 30));
        const isPlaced = new RegExp(`^\\s*${number}[:\\t]\\s*${start}`, "m").test(this.#context);
        if (!isPlaced) yield* this.#ask(this.#hands.search(start, path));
        yield* this.#ask(this.#hands.read(path, range));
      }
      this.#expect(inOrder(lines), this.#code);
    }
  }

  *#search({ pattern, path, needs }: Step & { kind: "search" }): Turns {
    const shown = yield* this.#ask(this.#hands.search(pattern, path));
    for (const [file, line] of Object.entries(needs)) {
      // It can only narrow the search to a file that it has been told of.
      const isHeldBack = !shown.includes(line) && this.#context.includes(file);
      this.#expect([line], isHeldBack ? yield* this.#ask(this.#hands.search(pattern, file)) : shown);
    }
  }

  *#run({ command, needs }: Step & { kind: "run" }): Turns {
    let shown = yield* this.#ask(this.#hands.run(command));
    if (!needs.every((fact) => shown.includes(fact))) {
      const log = LOG.exec(shown)?.[0];
      const again = log ? "" : `{ ${command}; } >"\${TMPDIR:-/tmp}/run.log" 2>&1; `;
      const path = log ?? '"${TMPDIR:-/tmp}/run.log"';
      shown += yield* this.#ask(this.#hands.run(`${again}${FAILURES} ${path} | head -n 100; tail -n 12 ${path}`));
    }
    this.#expect(needs, shown);
  }

  *#change(step: Step & { kind: "edit" | "write" }): Turns {
    const { path } = step;
    const text = String(this.#files[path]);
    if (step.kind === "write") {
      this.#files[path] = step.content;
      yield* this.#ask(this.#hands.write(path, step.content));
    } else {
      const [before, after, ...more] = text.split(step.old);
      if (after === undefined || more.length > 0) throw new Error(`${path} must hold this once: ${step.old}`);
      const [old, written] = [linesOf(step.old), this.#written];
      // It cannot replace lines that it has not seen, as when it skipped a read of the file.
      if (!old.every((line) => `${this.#context}${written}`.includes(line)))
        yield* this.#read({ kind: "read", path, needs: [[old[0], old.at(-1)!]], isRanged: true });
      this.#expect(old, `${this.#context}\n${written}`);
      this.#files[path] = before + step.next + after;
      const lines = before.slice(before.lastIndexOf("\n") + 1) + step.old + after.split("\n", 1)[0];
      yield* this.#ask(this.#hands.edit(path, step.old, step.next, lines));
    }
    const result = this.#blocks.findLast(({ kind }) => kind === "result")!;
    if (result.isError) throw new Error(`The change to ${path} was refused: ${result.text}`);
  }
}
