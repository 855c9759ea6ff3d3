import { stripVTControlCharacters } from "node:util";

// Invisible characters go too, as they could hide a command from the patterns below but not from the runner.
const UNPRINTABLE = /[^\P{Cc}\n\t]|\p{Default_Ignorable_Code_Point}/gu;

/** Text for a job log or a terminal, which can issue no runner command and no terminal escape. */
export function logText(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
    .replace(UNPRINTABLE, "")
    .replace(/^([^\S\n]*)::/gm, "$1: :")
    .replaceAll("##[", "## [");
}
