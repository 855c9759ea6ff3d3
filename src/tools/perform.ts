import { edit, write } from "./edit.ts";
import { map } from "./map.ts";
import { read } from "./read.ts";
import { find, search } from "./search.ts";
import { structuralSearch } from "./structural-search.ts";
import type { Call, ToolResult } from "./toolbox.ts";
import { explain, type Workspace } from "./workspace.ts";

/** Carries out a valid call. The same code serves in process and inside the sandbox. */
export async function perform(workspace: Workspace, call: Call, signal?: AbortSignal): Promise<ToolResult> {
  signal?.throwIfAborted();
  try {
    const answer = await dispatch(workspace, call, signal);
    return { ...(typeof answer === "string" ? { text: answer } : answer), isError: false };
  } catch (error) {
    signal?.throwIfAborted();
    return { text: explain(error, "path" in call.args ? call.args.path : undefined), isError: true };
  }
}

function dispatch(workspace: Workspace, { name, args }: Call, signal?: AbortSignal) {
  switch (name) {
    case "read":
      return read(workspace, args);
    case "search":
      return search(workspace, args, signal);
    case "find":
      return find(workspace, args, signal);
    case "edit":
      return edit(workspace, args);
    case "write":
      return write(workspace, args);
    case "map":
      return map(workspace, args, signal);
    case "structural_search":
      return structuralSearch(workspace, args, signal);
  }
}
