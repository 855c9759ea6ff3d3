import { ToolError } from "../tools/workspace.ts";

type Change = { name: "write" | "edit"; args: Record<string, unknown> };

const SECTION = /^\*\*\* (Add|Update|Delete) File: (.+)\n/m;

/** The calls of `write` and `edit` that do what a patch for Codex's `apply_patch` does. */
export function callsForPatch(patch: string): Change[] {
  const body = /^\*\*\* Begin Patch\n([^]*)^\*\*\* End Patch/m.exec(patch.replaceAll("\r\n", "\n"))?.[1];
  const [, ...parts] = (body ?? "").split(SECTION);
  if (parts.length === 0) throw new ToolError("That patch cannot be read. Use edit {path, old, new}, or write.");
  const calls: Change[] = [];
  while (parts.length > 0) {
    const [action, name = "", text = ""] = parts.splice(0, 3);
    const path = name.trim();
    if (action === "Delete" || text.startsWith("*** Move to: "))
      throw new ToolError(`Nothing was changed. Delete or move ${path} with bash, and send the rest again.`);
    if (action === "Add") calls.push({ name: "write", args: { path, content: text.replace(/^\+/gm, "") } });
    else calls.push(editFor(path, text));
  }
  return calls;
}

function editFor(path: string, text: string): Change {
  const hunks = text.replace(/^\*\*\* End of File\n/m, "").split(/^@@.*\n/m);
  const [first, ...more] = hunks
    .filter((hunk) => /^[+-]/m.test(hunk))
    .map((hunk) => {
      const lines = hunk.replace(/\n+$/, "").split("\n");
      if (lines.some((line) => /^[^ +-]/.test(line)))
        throw new ToolError(`Nothing was changed: each line of a hunk for ${path} must start with a space, + or -.`);
      const without = (sign: string) => lines.filter((line) => !line.startsWith(sign)).map((line) => line.slice(1));
      const [old, next] = [without("+"), without("-")];
      if (old.length === 0)
        throw new ToolError(`Nothing was changed: a hunk for ${path} has no line of context to say where it goes.`);
      return { old: old.join("\n") + (next.length === 0 ? "\n" : ""), new: next.join("\n") };
    });
  return { name: "edit", args: { path, ...first, ...(more.length > 0 && { more }) } };
}
