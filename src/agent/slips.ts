/** A reply that achieved nothing: it had no call, an invalid report, or only calls that fit no tool. */
export type Slip = { kind: "no-report" } | { kind: "invalid-report" | "invalid-calls"; problem: string };

/** A model may try out which tools it has, so it gets longer for those than for its report. */
const MOST_IN_A_ROW = { ofReport: 3, ofAnyKind: 6 };
const PROBLEM_CHARS = 600;

/** Counts a model's slips in a row. Any reply that achieves something starts the count again. */
export class SlipCounter {
  #inARow: Slip[] = [];

  /** Why the conversation must end, once the model has slipped too often. */
  add(slip: Slip | undefined): string | undefined {
    this.#inARow = slip ? [...this.#inARow, slip] : [];
    const ofReport = this.#inARow.filter(({ kind }) => kind !== "invalid-calls").length;
    if (!slip || (ofReport < MOST_IN_A_ROW.ofReport && this.#inARow.length < MOST_IN_A_ROW.ofAnyKind)) return undefined;
    const what = {
      "no-report": "stopped without a report",
      "invalid-report": "submitted an invalid report",
      "invalid-calls": "made no valid tool call",
    }[slip.kind];
    const problem = slip.kind === "no-report" ? "" : ` ${slip.problem.slice(0, PROBLEM_CHARS)}`;
    const advice = `If a retry ends the same way, set "model" to a stronger one.`;
    return `${what} after a warning, with ${this.#inARow.length} unusable replies in a row. ${advice}${problem}`;
  }
}
