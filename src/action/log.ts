import * as core from "@actions/core";
import type { LogKind } from "../pipeline/log.ts";
import { logText } from "../render/log-text.ts";

const PREFIXES = { step: "", say: "  ", tool: "  > ", result: "    " };

export function log(kind: LogKind, text: string): void {
  if (kind === "warning") core.warning(logText(text));
  else core.info(logText(text.replace(/^/gm, PREFIXES[kind])));
}

export const warn = (message: string): void => log("warning", message);
