import { realpath } from "node:fs/promises";
import { parseCall } from "./call.ts";
import { perform } from "./perform.ts";
import type { Toolbox } from "./toolbox.ts";

/** Needs no sandbox: no code from the tree runs, so nothing can swap a link between the check of a path and its use. */
export function readOnlyToolbox(root: string): Toolbox {
  return {
    async call(name, args, signal) {
      const call = parseCall("read", name, args);
      if ("isError" in call) return call;
      return perform({ root: await realpath(root), env: { PATH: process.env.PATH ?? "" } }, call, signal);
    },
  };
}
