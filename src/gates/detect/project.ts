import type { Edit, Formatter, Gate, Installer } from "../plan.ts";

/** A package, crate or module. */
export interface Project {
  dir: string;
  language: string;
  /** The folders of the repository's projects that it depends on. */
  uses: string[];
  commands: Partial<Record<Gate["kind"], string>>;
}

/** What one language's detection finds. */
export interface Found {
  projects: Project[];
  installers: Installer[];
  formatters: Formatter[];
}

/** The entries that `list` finds after the edits and not before. */
export const addedBy = (edits: Edit[], list: (text: string, path: string) => string[]): string[] => [
  ...new Set(
    edits.flatMap(({ path, before, after }) => {
      const old = new Set(list(before, path));
      return list(after, path).filter((entry) => !old.has(entry));
    }),
  ),
];

/** One script that tries every command, whatever fails. */
export const eachOf = (commands: string[]) => commands.join("\n") || "true";
