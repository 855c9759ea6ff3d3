import { createReadStream } from "node:fs";
import { chmod, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { Redactor } from "../../redact/redact.ts";
import type { SandboxFolders } from "../../sandbox/boundary.ts";
import { isWithin } from "../plan.ts";
import { filesWith, statsOf } from "./files.ts";
import { watch } from "./snapshot.ts";

const CHUNK_BYTES = 16_000_000;
const OVERLAP_CHARS = 20_000;
const FOLDERS = ["root", "home"] as const;

const USER_NAME = /(^|_)(USER|USER_?NAME|LOGIN)$/i;
const BARE_ADDRESS = /^[\w+]+:\/\/[^/@\s]+(\/[^@?#\s]*)?$/;
/** Some registries take their token as the user name, or as a folder of the address. */
const RANDOM_WORD = /(?=[\w-]*[\dA-Z])[\w-]{16,}/;

interface Original {
  folder: keyof SandboxFolders;
  path: string;
  content: Buffer;
}

/** Each name with an empty value. Yarn refuses to start when its settings name a variable that is not set. */
export const blanked = (env: Record<string, string>) => Object.fromEntries(Object.keys(env).map((name) => [name, ""]));

/** `setup-env`, and the traces that commands which had it leave on disk. */
export class Secrets {
  readonly env: Record<string, string>;
  readonly #redactor: Redactor;
  readonly #log: (line: string) => void;
  readonly #needles: string[];
  readonly #shapesOnly = new Redactor();
  /** Files in which set-up put a secret, such as an .npmrc. A later fetch needs them as they were. */
  #originals: Original[] | undefined;

  constructor(env: Record<string, string>, log: (line: string) => void) {
    this.env = env;
    this.#log = log;
    const inAddress = (value: string) => value.match(/(?<=\/\/(?:[^/:@]*:)?)[^/:@]+(?=@)/g) ?? [];
    const values = Object.entries(env).flatMap(([name, value]) =>
      isPublic(name, value) ? [] : [value, ...inAddress(value)],
    );
    this.#needles = values.flatMap((value) => value.split("\n")).flatMap(needlesOf);
    // Files are read as Latin-1, which keeps every byte.
    this.#redactor = new Redactor(values.flatMap((value) => [value, Buffer.from(value).toString("latin1")]));
  }

  get exist(): boolean {
    return Object.keys(this.env).length > 0;
  }

  redact(text: string): string {
    return this.#redactor.redact(text);
  }

  /** Runs `use`, which must close its sandbox, and then takes the secrets out of every file that it wrote. */
  async lend<T>(folders: SandboxFolders, use: () => Promise<T>): Promise<T> {
    if (!this.exist) return use();
    const watched = FOLDERS.map((folder) => ({ folder, changes: watch(folders[folder]) }));
    for (const { folder, path, content } of this.#originals ?? []) {
      if (statsOf(join(folders[folder], path))?.isFile()) await overwrite(join(folders[folder], path), content);
    }
    try {
      return await use();
    } finally {
      const originals: Original[] = [];
      for (const { folder, changes } of watched) {
        const changed = changes().map(({ path }) => path);
        originals.push(...(await this.#scrub(folders, folder, changed)));
      }
      this.#originals ??= originals;
    }
  }

  async #scrub(folders: SandboxFolders, folder: keyof SandboxFolders, changed: string[]): Promise<Original[]> {
    const originals: Original[] = [];
    for (const file of await filesWith(this.#needles, [folders[folder]], "any")) {
      const path = relative(folders[folder], file);
      if (!changed.some((start) => isWithin(start, path)) || !(await this.#holdsSecret(file))) continue;
      const content = (await stat(file)).size > CHUNK_BYTES ? undefined : await readFile(file);
      const shown = this.redact(folder === "home" ? `~/${path}` : path);
      if (content && !content.includes(0)) {
        originals.push({ folder, path, content });
        await overwrite(file, Buffer.from(this.redact(content.toString("latin1")), "latin1"));
        this.#log(`Masked a value of \`setup-env\` in ${shown}`);
      } else {
        await rm(file);
        this.#log(`Deleted ${shown}, which holds a value of \`setup-env\` and is binary or too large to mask`);
      }
    }
    return originals;
  }

  async #holdsSecret(file: string): Promise<boolean> {
    const { size } = await stat(file);
    let text = "";
    for await (const chunk of createReadStream(file, {
      encoding: "latin1",
      highWaterMark: Math.min(size + 1, CHUNK_BYTES),
    })) {
      text = text.slice(-OVERLAP_CHARS) + chunk;
      // Packages hold sample keys of their own, which have to stay.
      const kinds = this.#redactor.find(text).length;
      if (kinds > 0 && kinds > this.#shapesOnly.find(text).length) return true;
    }
    return false;
  }
}

/**
 * Whether a value is only an address or a user name. Installed packages hold such values too, and masking would break
 * them.
 */
function isPublic(name: string, value: string): boolean {
  const address = BARE_ADDRESS.exec(value);
  if (address) return !RANDOM_WORD.test(address[1] ?? "");
  return USER_NAME.test(name) && /^[\w.@+-]+$/.test(value) && !RANDOM_WORD.test(value);
}

/** Substrings that the secret's plain, URL and base64 forms contain. grep uses them to find candidate files quickly. */
function needlesOf(secret: string): string[] {
  const inBase64 = ["", " ", "  "].map((before) =>
    Buffer.from(before + secret)
      .toString("base64")
      .slice(4, -4),
  );
  const longestWord = (text: string) => text.split(/[^\w.-]|_/).toSorted((a, b) => b.length - a.length)[0] ?? "";
  return secret.trim().length < 8 ? [] : [secret, ...inBase64].map(longestWord);
}

async function overwrite(file: string, content: Buffer): Promise<void> {
  await chmod(file, (await stat(file)).mode | 0o200);
  await writeFile(file, content);
}
