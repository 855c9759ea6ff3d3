import { clip } from "../tools/lines.ts";

const OUTPUT_CHARS = 1500;

/** Why a page cannot be shown, with the remedy. It never ends a stage. */
export class PreviewError extends Error {
  /** The end of what the server or the browser printed. */
  readonly output: string | undefined;

  constructor(message: string, output = "") {
    super(message);
    this.output = output.trim().slice(-OUTPUT_CHARS) || undefined;
  }
}

/** The driver's own errors go on with a stack or a log. */
export const problemIn = (error: unknown): { problem: string; output?: string } =>
  error instanceof PreviewError
    ? { problem: error.message, output: error.output }
    : { problem: clip((error instanceof Error ? error.message : String(error)).split("\n")[0] ?? "", 300) };
