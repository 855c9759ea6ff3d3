import { NOTE } from "../sandbox/notes.ts";

/** What the sandbox did to a command that failed, and the remedy. Nothing, if its digest shows no such cause. */
export function sandboxCause(digest: string): string | undefined {
  const notes = digest.split("\n").flatMap((line) => (line.startsWith(NOTE) ? line.slice(NOTE.length) : []));
  return notes.length > 0 ? `Castle's sandbox stood in its way. ${notes.join(" ")}` : undefined;
}
