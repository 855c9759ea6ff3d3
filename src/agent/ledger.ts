import { Type } from "typebox";
import type { LedgerEntry } from "../pipeline/state.ts";
import type { Tool } from "../tools/toolbox.ts";
import { section } from "./briefing.ts";

const MOST_ENTRIES = 40;
const ENTRY_CHARS = 300;

export const ledgerBrief = (ledger: LedgerEntry[]): string =>
  section("The developer's ledger", ledger.map(({ kind, text }) => `- ${kind}: ${text}`).join("\n"));

/** `ledger` is asked for each time, since the state that holds it is replaced as the job goes on. */
export const noteTool = (ledger: () => LedgerEntry[]): Tool => ({
  name: "note",
  description: "Add a line to your ledger, which outlives this context and which the auditor reads.",
  parameters: Type.Object({ kind: Type.Enum(["decision", "progress"], { type: "string" }), text: Type.String() }),
  async call({ kind, text }: LedgerEntry) {
    const entries = ledger();
    entries.push({ kind, text: text.replace(/\s+/g, " ").slice(0, ENTRY_CHARS) });
    // Old progress is the first to go, since a decision holds for longer.
    const oldest = entries.findIndex((entry) => entry.kind === "progress");
    if (entries.length > MOST_ENTRIES) entries.splice(Math.max(0, oldest), 1);
    return { text: "Noted.", isError: false };
  },
});
