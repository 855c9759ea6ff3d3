import { realpath } from "node:fs/promises";
import { awaitAstGrep } from "./ast-grep/install.ts";
import { perform } from "./perform.ts";
import { fileTools, READING, STRUCTURE, type Tool } from "./toolbox.ts";

// These need no sandbox: no code from the tree runs, so nothing can swap a link between the check of a path and its use.

const workspaceAt = async (root: string) => ({ root: await realpath(root), env: { PATH: process.env.PATH ?? "" } });

export const readOnlyTools = (root: string): Tool[] =>
  fileTools(READING, async (call, signal) => perform(await workspaceAt(root), call, signal));

/** `map` and `structural_search`, or nothing without ast-grep. */
export function structureTools(options: { astGrep: string | undefined; root: string; issueText: string }): Tool[] {
  const { astGrep, root, issueText } = options;
  if (!astGrep) return [];
  return fileTools(
    STRUCTURE,
    async (call, signal) =>
      (await awaitAstGrep(astGrep)) ?? perform({ ...(await workspaceAt(root)), astGrep, issueText }, call, signal),
  );
}
