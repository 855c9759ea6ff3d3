/** The base cannot be worked on. The message is Markdown that names the cause and the remedy. */
export class PreflightError extends Error {
  override name = "PreflightError";
  readonly kind: "setup" | "baseline";

  constructor(kind: "setup" | "baseline", explanation: string, output = "") {
    const longestRun = Math.max(2, ...(output.match(/`+/g) ?? []).map((run) => run.length));
    const fence = "`".repeat(longestRun + 1);
    super(output.trim() ? `${explanation}\n\n${fence}\n${output.trim()}\n${fence}` : explanation);
    this.kind = kind;
  }
}
