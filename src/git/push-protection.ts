import { PushRefused } from "./remote.ts";
import type { Files } from "./ref-store.ts";

/** GitHub names only a few lines in each refusal. */
const MOST_REFUSALS = 20;

/** What a line of JSON needs to stay valid and to be resumed from: escapes, keys, and the values that link things. */
const KEPT = String.raw`\\u[\da-f]{4}|\\.|"(?:id|\w+Id|\w*[sS]ignature|role|type|model|api|provider)": ?"[^"]*"|"\w+":`;
const WORDS = new RegExp(String.raw`${KEPT}|([\w+/=~.-]{12,})`, "g");

/** Tried in turn, for as long as GitHub names the same line. */
const SUSPECTS = [
  (word: string) => word.length >= 16 && /\d/.test(word) && /[a-z]/i.test(word),
  (word: string) => /[a-z]/i.test(word),
];

const masked = (line: string, isSuspect: (word: string) => boolean) =>
  line.replace(WORDS, (match, word?: string) => (word && isSuspect(word) ? "[redacted]" : match));

// Latin-1 gives every byte back as it was.
const linesOf = (content: string | Buffer) => Buffer.from(content).toString("latin1").split("\n");

function refusedLines(error: unknown): { path: string; line: number }[] {
  if (!(error instanceof PushRefused) || !/cannot contain secrets|Secrets detected/i.test(error.message)) return [];
  return [...error.message.matchAll(/path: +(\S+):(\d+)/g)].map(([, path = "", line]) => ({
    path,
    line: Number(line),
  }));
}

/**
 * GitHub's push protection scans the record too, and knows kinds of secret that Castle does not. It names only the
 * line, so whatever in that line could be a secret is masked, in this write and in the job's later ones.
 */
export class PushProtection {
  /** By path and line, how often GitHub has refused it. */
  readonly #refusals = new Map<string, Map<string, number>>();

  async write(files: Files, send: (files: Files) => Promise<void>): Promise<void> {
    for (let refusals = 0; ; refusals++) {
      try {
        return await send(this.#mask(files));
      } catch (error) {
        if (refusals === MOST_REFUSALS || !this.#learn(files, refusedLines(error))) throw error;
      }
    }
  }

  /** Says whether there is anything new to try. */
  #learn(files: Files, lines: ReturnType<typeof refusedLines>): boolean {
    const before = structuredClone(this.#refusals);
    let hasLearnt = false;
    for (const { path, line } of lines) {
      const text = linesOf(files[path] ?? "")[line - 1];
      const count = text ? (before.get(path)?.get(text) ?? 0) : SUSPECTS.length;
      if (!text || count === SUSPECTS.length) continue;
      this.#refusals.set(path, (this.#refusals.get(path) ?? new Map<string, number>()).set(text, count + 1));
      hasLearnt = true;
    }
    return hasLearnt;
  }

  #mask(files: Files): Files {
    const changed = [...this.#refusals].flatMap(([path, counts]) => {
      const content = files[path];
      if (!content) return [];
      const lines = linesOf(content).map((line) => {
        const isSuspect = SUSPECTS[(counts.get(line) ?? 0) - 1];
        return isSuspect ? masked(line, isSuspect) : line;
      });
      return [[path, Buffer.from(lines.join("\n"), "latin1")] as const];
    });
    return { ...files, ...Object.fromEntries(changed) };
  }
}
