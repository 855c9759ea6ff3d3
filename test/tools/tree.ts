import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder with these files, removed after the test. A file that starts with `#!` is executable. */
export function tree(files = {}, parent = tmpdir()) {
  const folder = realpathSync(mkdtempSync(join(parent, "castle-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: String(content).startsWith("#!") ? 0o755 : 0o644 });
  }
  return folder;
}

export const numbered = (count, line) => Array.from({ length: count }, (_, at) => `${line(at + 1)}\n`).join("");

/** Text as `read` shows it, from line `first` on. */
export const asRead = (text, first = 1) =>
  text
    .replace(/\n$/, "")
    .split("\n")
    .map((line, at) => `${first + at}\t${line}`)
    .join("\n");
