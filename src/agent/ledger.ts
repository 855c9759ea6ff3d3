import { Type } from "typebox";
import type { LedgerEntry } from "../pipeline/state.ts";
import type { Tool } from "../tools/toolbox.ts";
import { section } from "./briefing.ts";

const ENTRY_CHARS = 300;

export const ledgerBrief = (ledger: readonly LedgerEntry[]): string =>
  section("The developer's ledger", ledger.map(({ kind, text }) => `- ${kind}: ${text}`).join("\n"));

export const noteTool = (add: (entry: LedgerEntry) => void): Tool => ({
  name: "note",
  description: "Add a line to your ledger, which outlives this context and which the auditor reads.",
  parameters: Type.Object({ kind: Type.Enum(["decision", "progress"], { type: "string" }), text: Type.String() }),
  async call({ kind, text }: LedgerEntry) {
    add({ kind, text: text.replace(/\s+/g, " ").slice(0, ENTRY_CHARS) });
    return { text: "Noted.", isError: false };
  },
});
